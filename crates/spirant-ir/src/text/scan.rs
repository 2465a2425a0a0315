//! A cursor over the text, which reads its words.

use std::borrow::Cow;

use crate::{Access, Error, Float, Names, Result, Space, Type};

/// A symbol's name, and its number among those that share the name.
pub(super) type SymbolKey<'a> = (Cow<'a, str>, u64);

pub(super) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$')
}

/// It always stands at the start of a word or at the end of a line.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut scanner = Self { text: text.strip_prefix('\u{feff}').unwrap_or(text), at: 0 };
        scanner.advance(0);
        scanner
    }

    /// An error at the cursor.
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        let before = &self.text[..self.at];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Error::invalid(format!("line {line}, column {column} of the IR: {message}"))
    }

    pub fn expected(&self, what: &str) -> Error {
        self.error(format_args!("expected {what}"))
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn span(&self, accept: impl Fn(u8) -> bool) -> usize {
        self.rest().iter().position(|&byte| !accept(byte)).unwrap_or(self.rest().len())
    }

    fn advance(&mut self, len: usize) -> &'a str {
        let taken = &self.text[self.at..self.at + len];
        self.at += len;
        self.at += self.span(|byte| matches!(byte, b' ' | b'\t' | b'\r'));
        if self.peek() == b';' {
            self.at += self.span(|byte| byte != b'\n');
        }
        taken
    }

    /// The next byte. The end of the text looks like the end of a line.
    pub fn peek(&self) -> u8 {
        self.rest().first().copied().unwrap_or(b'\n')
    }

    /// Moves past empty lines, and says whether any text is left.
    pub fn next_line(&mut self) -> bool {
        while self.rest().first() == Some(&b'\n') {
            self.advance(1);
        }
        !self.rest().is_empty()
    }

    pub fn skip_line(&mut self) {
        self.at += self.text[self.at..].find('\n').unwrap_or(self.rest().len());
    }

    pub fn end_line(&self) -> Result<()> {
        if self.peek() == b'\n' { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    /// Takes this punctuation, if it is next.
    pub fn eat(&mut self, mark: &str) -> bool {
        let found = self.rest().starts_with(mark.as_bytes());
        if found {
            self.advance(mark.len());
        }
        found
    }

    pub fn expect(&mut self, mark: &str) -> Result<()> {
        if self.eat(mark) { Ok(()) } else { Err(self.expected(&format!("`{mark}`"))) }
    }

    /// Takes the next word if `read` makes something of it.
    pub fn word_as<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let len = self.span(is_word_byte);
        if len == 0 {
            return None;
        }
        let found = read(&self.text[self.at..self.at + len])?;
        self.advance(len);
        Some(found)
    }

    pub fn expect_as<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T> {
        self.word_as(read).ok_or_else(|| self.expected(what))
    }

    pub fn word(&mut self) -> Result<&'a str> {
        self.expect_as("a name", Some)
    }

    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.word_as(|word| (word == keyword).then_some(())).is_some()
    }

    /// Takes any flags that come next.
    pub fn flags<F: bitflags::Flags + Copy>(&mut self) -> F {
        let named = |word| F::FLAGS.iter().find(|flag| flag.name().eq_ignore_ascii_case(word));
        let mut flags = F::empty();
        while let Some(flag) = self.word_as(named) {
            flags.insert(*flag.value());
        }
        flags
    }

    /// The text of a constant.
    pub fn literal(&mut self) -> Result<&'a str> {
        match self.span(|byte| is_word_byte(byte) || byte == b'-' || byte == b'+') {
            0 => Err(self.expected("an operand")),
            len => Ok(self.advance(len)),
        }
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        self.expect_as("a number in range", |word| {
            let (radix, digits) = word.strip_prefix("0x").map_or((10, word), |hex| (16, hex));
            u64::from_str_radix(digits, radix).ok()?.try_into().ok()
        })
    }

    pub fn access(&mut self) -> Result<Access> {
        let read = |word: &str| word.parse().ok().filter(|bytes: &u64| bytes.is_power_of_two());
        self.expect_as("a power of two", read).map(Access::aligned)
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        let hex = |pair: &[u8]| {
            let digit = |n: usize| char::from(*pair.get(n)?).to_digit(16);
            Some((digit(0)? * 16 + digit(1)?) as u8)
        };
        let (all_hex, mut rest) = match self.rest() {
            [b'"', rest @ ..] => (false, rest),
            [b'x', b'"', rest @ ..] => (true, rest),
            _ => return Err(self.expected("a string")),
        };
        let mut bytes = Vec::new();
        loop {
            let (byte, len) = match rest {
                [b'"', ..] => break,
                [] | [b'\n', ..] => return Err(self.error("the string does not end")),
                _ if all_hex => (hex(rest), 2),
                [b'\\', byte @ (b'\\' | b'"'), ..] => (Some(*byte), 2),
                [b'\\', pair @ ..] => (hex(pair), 3),
                [byte, ..] => (Some(*byte), 1),
            };
            bytes.push(byte.ok_or_else(|| self.expected("two hex digits in the string"))?);
            rest = &rest[len..];
        }
        self.advance(self.rest().len() - rest.len() + 1);
        Ok(bytes)
    }

    pub fn string(&mut self) -> Result<String> {
        let start = *self;
        String::from_utf8(self.bytes()?).map_err(|_| start.error("the string is not UTF-8"))
    }

    pub fn symbol(&mut self) -> Result<SymbolKey<'a>> {
        self.expect("@")?;
        let name = if self.peek() == b'"' { self.string()?.into() } else { self.word()?.into() };
        Ok((name, if self.eat("#") { self.number()? } else { 1 }))
    }

    pub fn ty(&mut self, names: &mut Names) -> Result<Type> {
        if !self.keyword("opaque") {
            return self.expect_as("a type", type_named);
        }
        self.expect("(")?;
        let name = names.intern(&self.string()?);
        self.expect(")")?;
        Ok(Type::opaque(name))
    }

    /// Reads `(item, item)`.
    pub fn list(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.expect("(")?;
        let mut more = self.peek() != b')';
        while more {
            item(self)?;
            more = self.eat(",");
        }
        self.expect(")")
    }
}

fn type_named(word: &str) -> Option<Type> {
    let count = |text: &str, max| text.parse().ok().filter(|count| (1..=max).contains(count));
    let (scalar, lanes) = match word {
        "void" => return Some(Type::VOID),
        "tuple" => return Some(Type::TUPLE),
        _ => word.split_once('x').unwrap_or((word, "1")),
    };
    let element = match (scalar.strip_prefix('i'), scalar.strip_prefix("ptr")) {
        (Some(bits), _) => Type::int(count(bits, Type::MAX_BITS)?),
        (_, Some("")) => Type::PTR,
        (_, Some(space)) => Type::ptr(Space(space.parse().ok()?)),
        _ => Type::float(Float::from_keyword(scalar)?),
    };
    Some(element.with_lanes(count(lanes, Type::MAX_LANES)?))
}
