//! Cuts LLVM text into tokens, and skips whole bracketed runs without doing so.

use std::borrow::Cow;

use spirant_ir::{Error, Frame, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    End,
    /// A keyword, type name or number.
    Word,
    /// A word or string, and the colon after it.
    Label,
    String,
    /// `@name`.
    Global,
    /// `%name`.
    Local,
    /// `!name` or `!12`.
    Metadata,
    /// `#12` or `#dbg_value`.
    Hash,
    /// `$name` or `^12`.
    Other,
    Punct(u8),
    /// A string or comment that does not end.
    Unclosed,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without its sigil, quotes or colon, but with its escapes.
    pub text: &'a [u8],
    pub quoted: bool,
    pub starts_line: bool,
    pub offset: u32,
}

/// What a local, global or type is known by. `%1` and `%"1"` differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key<'a> {
    Number(u32),
    Name(Cow<'a, [u8]>),
}

impl<'a> Token<'a> {
    /// The text as a decimal number.
    pub fn number(&self) -> Option<u64> {
        if self.quoted { None } else { decimal(self.text) }
    }

    /// The text with its escapes replaced.
    pub fn bytes(&self) -> Cow<'a, [u8]> {
        if !self.quoted || !self.text.contains(&b'\\') {
            return Cow::Borrowed(self.text);
        }
        let hex = |digit: u8| char::from(digit).to_digit(16);
        let (mut bytes, mut rest) = (Vec::with_capacity(self.text.len()), self.text);
        while let [first, ..] = *rest {
            let (byte, len) = match *rest {
                [b'\\', b'\\', ..] => (first, 2),
                [b'\\', high, low, ..] => match (hex(high), hex(low)) {
                    (Some(high), Some(low)) => ((high << 4 | low) as u8, 3),
                    _ => (first, 1),
                },
                _ => (first, 1),
            };
            bytes.push(byte);
            rest = &rest[len..];
        }
        Cow::Owned(bytes)
    }

    pub fn string(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }

    /// The name; empty for a number.
    pub fn name(&self) -> String {
        if self.number().is_some() { String::new() } else { self.string() }
    }

    pub fn key(&self) -> Key<'a> {
        match self.number().map(u32::try_from) {
            Some(Ok(number)) => Key::Number(number),
            _ => Key::Name(self.bytes()),
        }
    }
}

pub fn decimal(digits: &[u8]) -> Option<u64> {
    digits.first()?;
    digits.iter().try_fold(0u64, |number, digit| {
        number.checked_mul(10)?.checked_add(char::from(*digit).to_digit(10)?.into())
    })
}

const IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 128u8 {
        table[byte as usize] = byte.is_ascii_alphanumeric()
            || matches!(byte, b'_' | b'.' | b'$' | b'-' | b'+' | b'\\');
        byte += 1;
    }
    table
};

/// A cursor with one token of lookahead.
#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a [u8],
    /// Where the token ends.
    at: usize,
    pub token: Token<'a>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], offset: u32) -> Self {
        let token = Token { kind: Kind::End, text: &[], quoted: false, starts_line: true, offset };
        let mut lexer = Self { text, at: offset as usize, token };
        lexer.bump();
        lexer
    }

    /// Gives the token and moves to the next.
    pub fn bump(&mut self) -> Token<'a> {
        let next = self.scan();
        std::mem::replace(&mut self.token, next)
    }

    /// Where the token ends.
    pub fn end(&self) -> usize {
        self.at
    }

    /// The token after this one.
    pub fn peek(&self) -> Token<'a> {
        self.clone().scan()
    }

    fn scan(&mut self) -> Token<'a> {
        let mut token =
            Token { kind: Kind::End, text: &[], quoted: false, starts_line: false, offset: 0 };
        let first = loop {
            token.offset = self.at as u32;
            match self.text.get(self.at) {
                None => return token,
                Some(b' ' | b'\t' | b'\r') => self.at += 1,
                Some(b'\n') => (token.starts_line, self.at) = (true, self.at + 1),
                Some(b';') => self.skip_line(),
                Some(b'/') if self.text.get(self.at + 1) == Some(&b'*') => {
                    if !self.skip_comment() {
                        return Token { kind: Kind::Unclosed, ..token };
                    }
                }
                Some(&byte) => break byte,
            }
        };
        let in_word = |byte: &u8| IN_WORD[*byte as usize];
        token.kind = match first {
            b'@' => Kind::Global,
            b'%' => Kind::Local,
            b'#' => Kind::Hash,
            b'$' | b'^' => Kind::Other,
            b'!' if self.text.get(self.at + 1).is_some_and(in_word) => Kind::Metadata,
            b'"' => Kind::String,
            _ if in_word(&first) => Kind::Word,
            _ => {
                self.at += 1;
                return Token { kind: Kind::Punct(first), ..token };
            }
        };
        let bare = matches!(token.kind, Kind::String | Kind::Word);
        self.at += usize::from(!bare);
        let start = self.at;
        if self.text.get(start) == Some(&b'"') {
            if !self.skip_string() {
                return Token { kind: Kind::Unclosed, ..token };
            }
            (token.text, token.quoted) = (&self.text[start + 1..self.at - 1], true);
        } else {
            while self.at < self.text.len() && IN_WORD[self.text[self.at] as usize] {
                self.at += 1;
            }
            token.text = &self.text[start..self.at];
        }
        if (bare || first == b'$') && self.text.get(self.at) == Some(&b':') {
            if first == b'$' {
                token.text = &self.text[start - 1..self.at];
            }
            (token.kind, self.at) = (Kind::Label, self.at + 1);
        }
        token
    }

    fn skip_line(&mut self) {
        let rest = &self.text[self.at..];
        self.at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    }

    fn skip_string(&mut self) -> bool {
        let len = memchr::memchr(b'"', &self.text[self.at + 1..]);
        self.at = len.map_or(self.text.len(), |len| self.at + len + 2);
        len.is_some()
    }

    fn skip_comment(&mut self) -> bool {
        let len = memchr::memmem::find(&self.text[self.at + 2..], b"*/");
        self.at = len.map_or(self.text.len(), |len| self.at + len + 4);
        len.is_some()
    }

    /// Skips from the opening bracket that is the token to past its partner.
    pub fn skip_group(&mut self) -> Result<()> {
        let (open, close) = match self.token.kind {
            Kind::Punct(b'(') => (b'(', b')'),
            Kind::Punct(b'[') => (b'[', b']'),
            Kind::Punct(b'{') => (b'{', b'}'),
            _ => return Err(self.expected("an opening bracket")),
        };
        let mut depth = 1u32;
        while self.at < self.text.len() {
            match self.text[self.at] {
                b'"' => drop(self.skip_string()),
                b';' => self.skip_line(),
                b'/' if self.text.get(self.at + 1) == Some(&b'*') => drop(self.skip_comment()),
                byte => {
                    self.at += 1;
                    if byte == open {
                        depth += 1;
                    } else if byte == close {
                        depth -= 1;
                        if depth == 0 {
                            self.bump();
                            return Ok(());
                        }
                    }
                }
            }
        }
        Err(self.error(format!("the text ends before this `{}` is closed", char::from(open))))
    }

    /// Skips to the comma or closing bracket that ends an item of a list.
    pub fn skip_item(&mut self) -> Result<()> {
        let mut angles = 0u32;
        loop {
            match self.token.kind {
                Kind::Punct(b'(' | b'[' | b'{') => {
                    self.skip_group()?;
                    continue;
                }
                Kind::Punct(b'<') => angles += 1,
                Kind::Punct(b'>') => angles = angles.saturating_sub(1),
                Kind::Punct(b',') if angles > 0 => {}
                Kind::Punct(b',' | b')' | b']' | b'}') => return Ok(()),
                Kind::End | Kind::Unclosed => return Err(self.expected("the rest of a list")),
                _ => {}
            }
            self.bump();
        }
    }

    /// The token's text if it is a word, or else nothing.
    pub fn word(&self) -> &'a [u8] {
        if self.token.kind == Kind::Word { self.token.text } else { &[] }
    }

    pub fn is(&self, punct: u8) -> bool {
        self.token.kind == Kind::Punct(punct)
    }

    pub fn eat(&mut self, punct: u8) -> bool {
        self.take(Kind::Punct(punct)).is_some()
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.word() == word.as_bytes() && self.take(Kind::Word).is_some()
    }

    pub fn take(&mut self, kind: Kind) -> Option<Token<'a>> {
        (self.token.kind == kind).then(|| self.bump())
    }

    pub fn need(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        self.take(kind).ok_or_else(|| self.expected(what))
    }

    pub fn expect(&mut self, punct: u8) -> Result<()> {
        if self.eat(punct) { Ok(()) } else { Err(self.expected(&format!("`{}`", punct as char))) }
    }

    pub fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// Reads a word that `meaning` knows.
    pub fn keyword<T>(&mut self, what: &str, meaning: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        let found = str::from_utf8(self.word()).ok().and_then(meaning);
        let found = found.ok_or_else(|| self.expected(what))?;
        self.bump();
        Ok(found)
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let number = decimal(self.word()).ok_or_else(|| self.expected("a number"))?;
        let number = T::try_from(number).map_err(|_| self.error("this number is too large"))?;
        self.bump();
        Ok(number)
    }

    /// Whether a list that `close` ends has another item; reads the comma or the bracket.
    pub fn more(&mut self, first: &mut bool, close: u8) -> Result<bool> {
        if self.eat(close) {
            Ok(false)
        } else if std::mem::take(first) || self.eat(b',') {
            Ok(true)
        } else {
            Err(self.expected(&format!("`,` or `{}`", char::from(close))))
        }
    }

    /// A token as it was written, cut short if it is long.
    pub fn quote(&self, offset: u32) -> String {
        let text = &self.text[offset as usize..Self::new(self.text, offset).at];
        String::from_utf8_lossy(&text[..text.len().min(200)]).replace(char::is_control, "?")
    }

    pub fn expected(&self, what: &str) -> Error {
        let found = match self.token.kind {
            Kind::End => "the end of the text".to_owned(),
            Kind::Unclosed => "a string or comment that does not end".to_owned(),
            _ => format!("`{}`", self.quote(self.token.offset)),
        };
        self.error(format!("expected {what}, found {found}"))
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        self.error_at(self.token.offset, message)
    }

    pub fn error_at(&self, offset: u32, message: impl Into<String>) -> Error {
        let (line, column) = place(self.text, offset);
        let mut error = Error::invalid(message);
        error.frames.push(Frame { line, column, ..Frame::default() });
        error
    }

    /// The error that the name at `offset` `is` something.
    pub fn name_error(&self, offset: u32, is: &str) -> Error {
        self.error_at(offset, format!("`{}` is {is}", self.quote(offset)))
    }
}

/// The line and column of an offset.
pub fn place(text: &[u8], offset: u32) -> (u32, u32) {
    let before = &text[..offset as usize];
    let line = &before[memchr::memrchr(b'\n', before).map_or(0, |end| end + 1)..];
    let lines = memchr::memchr_iter(b'\n', before).count();
    (lines as u32 + 1, String::from_utf8_lossy(line).chars().count() as u32 + 1)
}
