//! Instructions from their words. The grammar says what each operand must be.

use std::fmt;

use rustc_hash::FxHashMap;
use spirant_grammar::{Category, Cursor, Entry, Kind, Set};
use spirant_ir::{Error, Loc, Result};
use spirv::Op;

use super::Located;
use super::lex::{Line, Token};
use crate::signatures;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id<'a> {
    /// A name, with its `%`.
    Local(&'a str),
    /// An operand of the `asm!`.
    Register(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg<'a> {
    Id(Id<'a>),
    /// `typeof{x}`.
    TypeOf(usize),
    /// `typeof*{p}`.
    PointeeOf(usize),
    /// `_`.
    Infer,
    /// A literal or enumerants, which may also stand for a scope or memory semantics.
    Word(u32),
    /// A literal whose meaning depends on its type.
    Number(&'a str),
    Text(String),
}

pub struct Statement<'a> {
    pub op: Op,
    /// For `OpExtInst`, the instruction in its set.
    pub entry: &'static Entry,
    /// The name of that set.
    pub set: Option<String>,
    pub result: Option<Id<'a>>,
    pub ty: Option<Arg<'a>>,
    /// For `OpExtInst`, those of the instruction in the set.
    pub args: Vec<(Kind, Arg<'a>)>,
    pub loc: Loc,
}

impl fmt::Display for Statement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.set.is_some() { "" } else { "Op" }, self.entry.name())
    }
}

impl Statement<'_> {
    /// The letters for its types, if they are known.
    pub fn signature(&self) -> Option<String> {
        let mut letters = match self.glsl() {
            Some(name) => signatures::glsl(name),
            None if self.set.as_ref().is_some_and(|set| set.starts_with("NonSemantic.")) => "v",
            None => signatures::of(self.op, self.entry)?,
        }
        .to_owned();
        for arg in &self.args {
            if let &(Kind::ImageOperands, Arg::Word(mask)) = arg {
                letters.extend(signatures::image_operands(self.op, mask));
            }
        }
        Some(letters)
    }

    /// The operands from the `first` on that are literal words.
    pub fn words(&self, first: usize) -> Vec<u32> {
        let word =
            |(_, arg): &(Kind, Arg<'_>)| if let Arg::Word(word) = arg { Some(*word) } else { None };
        self.args.iter().skip(first).filter_map(word).collect()
    }

    /// Its name in `GLSL.std.450`, if it is from there.
    pub fn glsl(&self) -> Option<&'static str> {
        (self.set.as_deref() == Some("GLSL.std.450")).then(|| self.entry.name())
    }
}

/// A decimal or hexadecimal integer.
pub fn integer(text: &str) -> Option<i128> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let size = match digits.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16),
        None => digits.parse(),
    };
    size.ok().map(|size| if digits == text { size.into() } else { -i128::from(size) })
}

fn word(text: &str) -> Option<u32> {
    integer(text).filter(|number| (-1 << 31..1 << 32).contains(number)).map(|number| number as u32)
}

fn register(text: &str) -> Option<usize> {
    let number = text.strip_prefix('$')?;
    let braced = number.strip_prefix('{').and_then(|it| it.strip_suffix('}')?.split(':').next());
    braced.unwrap_or(number).parse().ok()
}

fn id(text: &str) -> Option<Id<'_>> {
    let is_name = text.len() > 1 && text.starts_with('%');
    is_name.then_some(Id::Local(text)).or_else(|| register(text).map(Id::Register))
}

fn id_or_type(text: &str) -> Option<Arg<'_>> {
    match text.strip_prefix("typeof") {
        Some(rest) => match rest.strip_prefix('*') {
            Some(rest) => register(rest).map(Arg::PointeeOf),
            None => register(rest).map(Arg::TypeOf),
        },
        None => id(text).map(Arg::Id),
    }
}

fn found(token: &Token<'_>) -> String {
    match token {
        Token::Word(text) if register(text).is_some() => "an operand in a register".into(),
        Token::Word(text) => format!("`{text}`"),
        Token::Text(_) => "a string".into(),
        Token::Broken => "a string with no end".into(),
    }
}

fn expected(kind: Kind) -> String {
    match (kind, kind.category()) {
        (Kind::IdResultType, _) => "a result type".into(),
        (Kind::LiteralString, _) => "a string".into(),
        (_, Category::Id) => "an id".into(),
        (_, Category::Literal) => "a number".into(),
        _ => format!("a value of {}", kind.name()),
    }
}

/// Reads one enumerant, or flags that are joined by `|`.
fn enumerants(kind: Kind, first: &str, rest: &mut &[Token<'_>]) -> Result<u32> {
    let one = |text: &str| {
        // rust-gpu puts the kind before a name that starts with a digit.
        let name = text.strip_prefix("Dim").filter(|_| kind == Kind::Dim).unwrap_or(text);
        let number = kind.enumerant_named(name).map(Entry::number).or_else(|| word(text));
        let known = number.filter(|&number| kind.enumerants_in(number).all(|it| it.is_some()));
        known.ok_or_else(|| Error::invalid(format!("`{text}` is no {}", kind.name())))
    };
    let mut bits = one(first)?;
    while let ([Token::Word("|"), Token::Word(next), tail @ ..], true) = (*rest, kind.is_mask()) {
        (bits, *rest) = (bits | one(next)?, tail);
    }
    Ok(bits)
}

/// Takes the next operand, if it is of this kind.
fn operand<'a>(kind: Kind, rest: &mut &[Token<'a>]) -> Result<Option<Arg<'a>>> {
    let text = match rest.split_off_first() {
        Some(Token::Text(text)) if kind == Kind::LiteralString => {
            return Ok(Some(Arg::Text(text.clone())));
        }
        Some(&Token::Word(text)) if kind != Kind::LiteralString => text,
        _ => return Ok(None),
    };
    Ok(match (kind, id_or_type(text)) {
        (Kind::IdResultType, None) => (text == "_").then_some(Arg::Infer),
        (Kind::IdScope, None) => Some(Arg::Word(enumerants(Kind::Scope, text, rest)?)),
        (Kind::IdMemorySemantics, None) => {
            Some(Arg::Word(enumerants(Kind::MemorySemantics, text, rest)?))
        }
        (_, found) if kind.is_id() => found,
        (_, Some(_)) => None,
        (Kind::LiteralContextDependentNumber, _) => Some(Arg::Number(text)),
        (Kind::LiteralFloat, _) => text.parse().ok().map(f32::to_bits).map(Arg::Word),
        (Kind::LiteralSpecConstantOpInteger, _) => {
            spirant_grammar::instruction_named(text).map(|entry| Arg::Word(entry.number()))
        }
        _ if kind.category() == Category::Literal => word(text).map(Arg::Word),
        _ => Some(Arg::Word(enumerants(kind, text, rest)?)),
    })
}

impl<'a> Statement<'a> {
    fn operand(&self, kind: Kind, rest: &mut &[Token<'a>]) -> Result<Arg<'a>> {
        let Some(token) = rest.first() else {
            return Err(Error::invalid(format!(
                "{self} has too few operands: {} is missing",
                expected(kind)
            )));
        };
        operand(kind, rest)?.ok_or_else(|| {
            let error = Error::invalid(format!(
                "{self} needs {} here, not {}",
                expected(kind),
                found(token)
            ));
            match token {
                Token::Word(text) if register(text).is_some() => error.help("pass it as `const`"),
                Token::Word(text) if kind.is_id() && text.parse::<f64>().is_ok() => {
                    error.help("declare the number with OpConstant")
                }
                _ => error,
            }
        })
    }

    /// Reads the set and the instruction of an `OpExtInst`.
    fn extend(&mut self, sets: &FxHashMap<&str, String>, rest: &mut &[Token<'a>]) -> Result<()> {
        let Some([Token::Word(import), Token::Word(which)]) = rest.split_off(..2) else {
            return Err(Error::invalid("OpExtInst needs an instruction set and an instruction"));
        };
        let name = sets.get(import).ok_or_else(|| {
            Error::invalid(format!("`{import}` is not an instruction set that was imported above"))
        })?;
        let set = Set::named(name).ok_or_else(|| {
            Error::unsupported(format!("the instruction set `{name}` is not known"))
        })?;
        let all = set.instructions();
        let entry = all.named(which).or_else(|| all.get(word(which)?));
        self.entry =
            entry.ok_or_else(|| Error::invalid(format!("{name} has no instruction `{which}`")))?;
        self.set = Some(name.clone());
        Ok(())
    }
}

fn statement<'a>(
    line: &Line<'a>,
    loc: Loc,
    sets: &FxHashMap<&str, String>,
) -> Result<Statement<'a>> {
    let (result, name, mut rest) = match &line[..] {
        [first @ Token::Word(result), Token::Word("="), Token::Word(name), rest @ ..] => {
            let misfit = || Error::invalid(format!("{} cannot be given a value", found(first)));
            (Some(id(result).ok_or_else(misfit)?), name, rest)
        }
        [Token::Word(name), rest @ ..] if id(name).is_none() => (None, name, rest),
        _ => {
            return Err(Error::invalid("a line must have an opcode, after any result and its `=`"));
        }
    };
    let entry = name.strip_prefix("Op").and_then(spirant_grammar::instruction_named);
    let entry = entry.ok_or_else(|| Error::invalid(format!("unknown opcode `{name}`")))?;
    let op = Op::from_u32(entry.number())
        .ok_or_else(|| Error::unsupported(format!("{name} is not supported")))?;
    match (entry.has_result(), result) {
        (true, None) => {
            return Err(Error::invalid(format!("{name} needs a result: `%name = {name}`")));
        }
        (false, Some(_)) => return Err(Error::invalid(format!("{name} has no result"))),
        _ => {}
    }
    let mut this = Statement { op, entry, set: None, result, ty: None, args: Vec::new(), loc };
    this.ty =
        entry.has_result_type().then(|| this.operand(Kind::IdResultType, &mut rest)).transpose()?;
    if op == Op::ExtInst {
        this.extend(sets, &mut rest)?;
    }
    let mut cursor = Cursor::new(this.entry.inputs());
    while !rest.is_empty() || !cursor.is_complete() {
        let extra = || Error::invalid(format!("{this} has too many operands"));
        let kind = cursor.peek().ok_or_else(extra)?;
        let arg = this.operand(kind, &mut rest)?;
        let word = if let Arg::Word(word) = arg { word } else { 0 };
        cursor.advance(word).map_err(|fault| Error::invalid(format!("in {this}, {fault}")))?;
        this.args.push((kind, arg));
    }
    Ok(this)
}

pub fn statements<'a>(lines: &[Line<'a>], locs: &[Loc]) -> Located<Vec<Statement<'a>>> {
    let (mut sets, mut all) = (FxHashMap::default(), Vec::new());
    for (line, &loc) in lines.iter().zip(locs) {
        let next = statement(line, loc, &sets).map_err(|error| (error, loc))?;
        if let (Op::ExtInstImport, Some(Id::Local(id)), [(_, Arg::Text(name))]) =
            (next.op, next.result, &next.args[..])
        {
            sets.insert(id, name.clone());
        }
        all.push(next);
    }
    Ok(all)
}
