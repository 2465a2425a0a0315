//! Metadata. A node's handle is the offset at which its text starts.

use spirant_ir::{Float, Result};

use super::lexer::{Kind, Lexer};
use super::types::simple_type;
use super::{Index, Parser, literals};
use crate::ast::{Def, Md, MdKind, Module, Node, SymbolId, Type, is_wanted};

impl Lexer<'_> {
    /// Skips a reference, string, tuple or specialised node.
    pub fn skip_metadata(&mut self) -> Result<()> {
        self.eat_word("distinct");
        if self.eat(b'!') {
            return if self.take(Kind::String).is_some() { Ok(()) } else { self.skip_group() };
        }
        match self.need(Kind::Metadata, "metadata")?.number() {
            Some(_) => Ok(()),
            None => self.skip_group(),
        }
    }
}

impl Parser<'_, '_> {
    /// `!12 = ...` or `!name = ...`
    pub(super) fn metadata_definition(&mut self) -> Result<()> {
        let name = self.lex.bump();
        self.lex.expect(b'=')?;
        let start = self.lex.token.offset;
        if name.number().is_some_and(|number| self.index.nodes.insert(number, start).is_some()) {
            return Err(self.lex.name_error(name.offset, "defined twice"));
        }
        if is_wanted(name.text) {
            self.index.named.push((name.string(), start));
        }
        self.lex.skip_metadata()
    }

    /// Reads an attachment of the symbol that is being defined, if one is next.
    pub(super) fn symbol_attachment(&mut self) -> Result<bool> {
        let Some(name) = self.lex.take(Kind::Metadata) else { return Ok(false) };
        if let Some(kind) = MdKind::named(name.text) {
            let symbol = SymbolId(self.module.symbols.len() as u32);
            self.index.attached.push((symbol, kind, self.lex.token.offset));
        }
        self.lex.skip_metadata().map(|()| true)
    }
}

/// A number, or an undefined scalar or vector.
fn number(lex: &mut Lexer<'_>) -> Option<Node> {
    let lanes = if lex.eat(b'<') { Some(lex.number().ok()?) } else { None };
    lex.eat_word("x");
    let ty = simple_type(lex.bump().text)?;
    lex.eat(b'>');
    let word = str::from_utf8(lex.word()).ok()?;
    Some(Node::Int(match (word, &ty) {
        ("undef" | "poison", _) => return Some(Node::undef(&ty, lanes.unwrap_or(1))),
        _ if lanes.is_some() => return None,
        ("true", _) => 1,
        ("false", _) => 0,
        (_, Type::Int(1)) => literals::integer(word, 1)?[0] as i64 & 1,
        (_, &Type::Int(bits @ 2..=64)) => {
            (literals::integer(word, bits)?[0] as i64) << (64 - bits) >> (64 - bits)
        }
        (_, Type::Float(Float::F32)) => literals::float(word, Float::F32)? as i64,
        _ => return None,
    }))
}

impl Index<'_> {
    /// The node that the lexer's token names or starts.
    pub(super) fn handle(&self, lex: &Lexer<'_>) -> Result<Md> {
        let Some(number) = lex.token.number().filter(|_| lex.token.kind == Kind::Metadata) else {
            return Ok(Md(lex.token.offset));
        };
        let start = self.nodes.get(&number);
        start.map(|&start| Md(start)).ok_or_else(|| lex.name_error(lex.token.offset, "not defined"))
    }

    /// Reads a field's value or a tuple's member.
    pub(super) fn operand(&self, lex: &mut Lexer<'_>) -> Result<Option<Md>> {
        let node = if lex.word() == b"null" { None } else { Some(self.handle(lex)?) };
        lex.skip_item()?;
        Ok(node)
    }

    /// Reads the rest of a tuple.
    pub(super) fn members(&self, lex: &mut Lexer<'_>) -> Result<Vec<Option<Md>>> {
        let (mut members, mut first) = (Vec::new(), true);
        while lex.more(&mut first, b'}')? {
            members.push(self.operand(lex)?);
        }
        Ok(members)
    }

    /// A type and a symbol's name. Only the type of a typed pointer has brackets.
    fn address(&self, module: &Module, lex: &mut Lexer<'_>) -> Option<Node> {
        loop {
            match lex.token.kind {
                Kind::Global => break,
                Kind::Punct(b'(' | b'[' | b'{') => lex.skip_group().ok()?,
                Kind::Word | Kind::Local | Kind::Punct(b'*' | b'<' | b'>') => drop(lex.bump()),
                _ => return None,
            }
        }
        match module.pool.get(self.globals.get(&lex.token.key())?.item)? {
            (_, Def::Symbol(symbol)) => Some(Node::Symbol(symbol)),
            _ => None,
        }
    }

    pub(super) fn node(&self, module: &Module, lex: &mut Lexer<'_>) -> Result<Node> {
        lex.eat_word("distinct");
        if !lex.eat(b'!') && lex.token.kind != Kind::Metadata && lex.token.kind != Kind::String {
            let constant = number(&mut lex.clone()).or_else(|| self.address(module, lex));
            return Ok(constant.unwrap_or(Node::Other));
        }
        let token = lex.bump();
        Ok(match token.kind {
            Kind::String => Node::String(token.string()),
            Kind::Punct(b'{') => Node::Tuple(self.members(lex)?),
            Kind::Metadata => self.specialised(token.text, lex)?,
            _ => Node::Other,
        })
    }
}
