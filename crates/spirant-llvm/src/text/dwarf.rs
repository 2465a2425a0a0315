//! Debug information: specialised nodes, and the records among a body's instructions.

use spirant_ir::Result;

use super::lexer::{Kind, Lexer};
use super::types::starts_type;
use super::{Index, Parser, literals};
use crate::ast::{
    Body, DebugLoc, Dwarf, DwarfKind, Location, Node, Value, Watch, Watched, dwarf_number,
};

fn kind_named(name: &[u8]) -> Option<DwarfKind> {
    use DwarfKind::*;
    Some(match name {
        b"DIFile" => File,
        b"DICompileUnit" => Unit,
        b"DISubprogram" => Subprogram,
        b"DILexicalBlock" => Block,
        b"DILexicalBlockFile" => BlockFile,
        b"DINamespace" => Namespace,
        b"DIBasicType" => Basic,
        b"DIDerivedType" => Derived,
        b"DICompositeType" => Composite,
        b"DISubroutineType" => Signature,
        b"DISubrange" => Subrange,
        b"DIEnumerator" => Enumerator,
        b"DILocalVariable" => Local,
        b"DIGlobalVariable" => Global,
        b"DIGlobalVariableExpression" => GlobalExpression,
        _ => return None,
    })
}

/// Reads a number, or the word for one. Anything else, such as a variable, has none.
fn constant(lex: &mut Lexer<'_>) -> Result<Option<i64>> {
    let word = lex.word();
    let digits = || Some(literals::integer(str::from_utf8(word).ok()?, 64)?[0] as i64);
    let number = dwarf_number(word).or_else(digits);
    lex.skip_item().map(|()| number)
}

/// Reads `A | B`.
fn flags(lex: &mut Lexer<'_>) -> Result<u32> {
    let (mut all, mut rest) = (0, lex.clone());
    loop {
        all |= dwarf_number(rest.bump().text).unwrap_or(0) as u32;
        if !rest.eat(b'|') {
            return lex.skip_item().map(|()| all);
        }
    }
}

impl Index<'_> {
    /// Reads the parentheses after a name such as `!DIFile`.
    pub(super) fn specialised(&self, name: &[u8], lex: &mut Lexer<'_>) -> Result<Node> {
        let (mut node, mut inlined_at, mut first) = (Dwarf::default(), None, true);
        let mut operations = Vec::new();
        lex.expect(b'(')?;
        while lex.more(&mut first, b')')? {
            match lex.take(Kind::Label).map_or(&[][..], |label| label.text) {
                b"line" => node.line = lex.number()?,
                b"column" => node.column = lex.number()?,
                b"scope" => node.scope = self.operand(lex)?,
                b"inlinedAt" => inlined_at = self.operand(lex)?,
                b"name" | b"filename" | b"producer" => node.name = self.operand(lex)?,
                b"linkageName" => node.linkage_name = self.operand(lex)?,
                b"file" => node.file = self.operand(lex)?,
                b"directory" => node.directory = self.operand(lex)?,
                b"source" => node.source = self.operand(lex)?,
                b"unit" => node.unit = self.operand(lex)?,
                b"type" | b"baseType" | b"var" => node.ty = self.operand(lex)?,
                b"elements" | b"types" => node.elements = self.operand(lex)?,
                b"discriminator" if name == b"DICompositeType" => {
                    node.discriminator = self.operand(lex)?;
                }
                b"tag" => node.tag = constant(lex)?.unwrap_or(0) as u32,
                b"size" => node.bits = constant(lex)?.unwrap_or(0) as u64,
                b"offset" => node.offset = constant(lex)?.unwrap_or(0) as u64,
                b"language" | b"scopeLine" | b"encoding" | b"dwarfAddressSpace" | b"count"
                | b"value" | b"arg" => node.number = constant(lex)?.unwrap_or(0),
                b"flags" => node.flags = flags(lex)?,
                b"" if name == b"DIExpression" => {
                    operations.push(constant(lex)?.unwrap_or(-1) as u64);
                }
                _ => lex.skip_item()?,
            }
        }
        let Dwarf { line, column, scope, .. } = node;
        Ok(match name {
            b"DILocation" => Node::Location(Location { line, column, scope, inlined_at }),
            b"DIExpression" => Node::Expression(operations),
            _ => kind_named(name).map_or(Node::Other, |kind| Node::Dwarf(Dwarf { kind, ..node })),
        })
    }
}

impl Parser<'_, '_> {
    /// Reads the records before an instruction. They have no effect, and are kept only on request.
    pub(super) fn debug_records(&mut self, body: &mut Body) -> Result<()> {
        while let Some(name) = self.lex.take(Kind::Hash) {
            let kind = name.text.strip_prefix(b"dbg_").filter(|_| self.module.wants_watches);
            let Some(in_memory) = kind.and_then(Watch::is_in_memory) else {
                self.lex.skip_group()?;
                continue;
            };
            self.lex.expect(b'(')?;
            let values = self.watched_values()?;
            let (mut nodes, mut first) = (smallvec::SmallVec::<[_; 6]>::new(), false);
            while self.lex.more(&mut first, b')')? {
                nodes.push(self.index.handle(&self.lex)?);
                self.lex.skip_item()?;
            }
            let [variable, expression, .., loc] = nodes[..] else {
                return Err(self.lex.error_at(name.offset, "a debug record has too few operands"));
            };
            let (before, loc) = (body.insts.len() as u32, DebugLoc::Node(loc));
            body.watches.push(Watch { before, in_memory, values, variable, expression, loc });
        }
        Ok(())
    }

    /// Reads one value, or a list of them.
    fn watched_values(&mut self) -> Result<Watched> {
        if self.lex.token.kind != Kind::Metadata || self.lex.token.text != b"DIArgList" {
            return Ok(self.watched_value()?.into_iter().collect());
        }
        self.lex.bump();
        self.lex.expect(b'(')?;
        let (mut values, mut first) = (Vec::new(), true);
        while self.lex.more(&mut first, b')')? {
            values.push(self.watched_value()?);
        }
        Ok(values.into_iter().collect::<Option<_>>().unwrap_or_default())
    }

    /// Reads an operand of the type `metadata`, and gives the value that it wraps, if it does.
    pub(super) fn watched_value(&mut self) -> Result<Option<Value>> {
        let is_typed = matches!(self.lex.token.kind, Kind::Local | Kind::Punct(b'<'));
        if !is_typed && !starts_type(self.lex.word()) {
            return self.lex.skip_item().map(|()| None);
        }
        let ty = self.ty()?;
        self.value(ty).map(Some)
    }
}
