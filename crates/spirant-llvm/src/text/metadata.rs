//! Metadata. A node's handle is the offset at which its text starts.

use spirant_ir::Result;

use super::lexer::{Kind, Lexer};
use super::{Index, Parser};
use crate::ast::{Location, Md, Node};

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
        self.lex.skip_metadata()
    }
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
    fn operand(&self, lex: &mut Lexer<'_>) -> Result<Option<Md>> {
        let node = if lex.word() == b"null" { None } else { Some(self.handle(lex)?) };
        lex.skip_item()?;
        Ok(node)
    }

    pub(super) fn node(&self, lex: &mut Lexer<'_>) -> Result<Node> {
        lex.eat_word("distinct");
        lex.eat(b'!');
        let token = lex.bump();
        Ok(match token.kind {
            Kind::String => Node::String(token.string()),
            Kind::Punct(b'{') => {
                let (mut members, mut first) = (Vec::new(), true);
                while lex.more(&mut first, b'}')? {
                    members.push(self.operand(lex)?);
                }
                Node::Tuple(members)
            }
            Kind::Metadata => self.specialised(token.text, lex)?,
            Kind::Word if token.text.starts_with(b"i") => match lex.word() {
                b"true" => Node::Int(-1),
                b"false" => Node::Int(0),
                digits => String::from_utf8_lossy(digits).parse().map_or(Node::Other, Node::Int),
            },
            _ => Node::Other,
        })
    }

    fn specialised(&self, kind: &[u8], lex: &mut Lexer<'_>) -> Result<Node> {
        let (mut line, mut column, mut first) = (0, 0, true);
        let [mut scope, mut inlined_at, mut name, mut file, mut directory] = [None; 5];
        lex.expect(b'(')?;
        while lex.more(&mut first, b')')? {
            match lex.take(Kind::Label).map_or(&[][..], |label| label.text) {
                b"line" => line = lex.number()?,
                b"column" => column = lex.number()?,
                b"scope" => scope = self.operand(lex)?,
                b"inlinedAt" => inlined_at = self.operand(lex)?,
                b"name" | b"filename" => name = self.operand(lex)?,
                b"file" => file = self.operand(lex)?,
                b"directory" => directory = self.operand(lex)?,
                _ => lex.skip_item()?,
            }
        }
        Ok(match kind {
            b"DILocation" => Node::Location(Location { line, column, scope, inlined_at }),
            b"DISubprogram" => Node::Subprogram { name, file, line },
            b"DILexicalBlock" | b"DILexicalBlockFile" => Node::LexicalBlock { scope, file },
            b"DIFile" => Node::File { name, directory },
            _ => Node::Other,
        })
    }
}
