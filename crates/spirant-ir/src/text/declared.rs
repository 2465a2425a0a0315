//! The text of compound types and notes.

use std::fmt::{self, Write};

use super::parse::Parser;
use super::print::{Printer, Quoted};
use super::scan::Scanner;
use crate::{Compound, Declared, Note, Operand, Result, Space, Symbol, Type};

impl Printer<'_> {
    /// The lines that define types, and that say what is declared about the module and its symbols.
    pub(super) fn declarations(&mut self) -> fmt::Result {
        let module = self.module;
        let mut compounds: Vec<_> = module.compounds.iter().collect();
        compounds.sort_by_key(|&(&name, _)| &module[name]);
        for (&name, compound) in compounds {
            write!(self.out, "type {} = ", Quoted(&module[name]))?;
            self.compound(compound)?;
            self.out.push('\n');
        }
        for note in &module.notes {
            self.out.push_str("note ");
            self.note(note)?;
            self.out.push('\n');
        }
        let globals = module.globals.iter().map(|(g, data)| (Symbol::Global(g), &data.declared));
        let funcs = module.funcs.iter().map(|(f, data)| (Symbol::Func(f), &data.declared));
        for (symbol, Declared { ty, notes }) in globals.chain(funcs) {
            if *ty != Type::VOID {
                self.out.push_str("declare ");
                self.symbol(symbol)?;
                self.out.push(' ');
                self.ty(*ty)?;
                self.out.push('\n');
            }
            for note in notes {
                self.out.push_str("note ");
                self.symbol(symbol)?;
                self.out.push(' ');
                self.note(note)?;
                self.out.push('\n');
            }
        }
        Ok(())
    }

    fn compound(&mut self, compound: &Compound) -> fmt::Result {
        let (head, types) = match compound {
            Compound::Struct { members, packed } => {
                (if *packed { "packed" } else { "struct" }.to_owned(), members.clone())
            }
            Compound::Array(element, len) => (format!("array {len}"), vec![*element]),
            Compound::Pointer(space, pointee) => (format!("pointer {}", space.0), vec![*pointee]),
            Compound::Function(result, params) => {
                ("function".to_owned(), [&[*result], &params[..]].concat())
            }
            Compound::Spirv(note) => return self.note(note),
        };
        write!(self.out, "{head} (")?;
        for (n, ty) in types.into_iter().enumerate() {
            self.out.push_str(if n > 0 { ", " } else { "" });
            self.ty(ty)?;
        }
        self.out.write_char(')')
    }

    fn note(&mut self, note: &Note) -> fmt::Result {
        write!(self.out, "{:?} (", note.op)?;
        for (n, &operand) in note.operands.iter().enumerate() {
            self.out.push_str(if n > 0 { ", " } else { "" });
            match operand {
                Operand::Word(word) => write!(self.out, "{word}")?,
                Operand::Text(text) => write!(self.out, "{}", Quoted(&self.module[text]))?,
                Operand::String(text) => write!(self.out, "string {}", Quoted(&self.module[text]))?,
                Operand::Type(ty) => self.out.write_str("type ").and_then(|()| self.ty(ty))?,
                Operand::Constant(ty, bits) => {
                    write!(self.out, "constant {bits} ").and_then(|()| self.ty(ty))?
                }
                Operand::This => self.out.push_str("this"),
                Operand::Param(n) => write!(self.out, "param {n}")?,
            }
        }
        self.out.write_char(')')
    }
}

impl<'a> Parser<'a> {
    /// What follows `type`.
    pub(super) fn compound(&mut self, s: &mut Scanner<'a>) -> Result<()> {
        let name = self.name(s)?;
        s.expect("=")?;
        let start = *s;
        let kinds = ["struct", "packed", "array", "pointer", "function"];
        let compound = match s.word_as(|word| kinds.contains(&word).then_some(word)) {
            None => Compound::Spirv(self.note(s)?),
            Some(kind) => {
                let number = if s.peek() == b'(' { 0 } else { s.number::<u64>()? };
                let mut types = Vec::new();
                s.list(|s| s.ty(&mut self.module.names).map(|ty| types.push(ty)))?;
                match (kind, &types[..]) {
                    ("struct" | "packed", _) => {
                        Compound::Struct { members: types, packed: kind == "packed" }
                    }
                    ("array", &[element]) => Compound::Array(element, number),
                    ("pointer", &[pointee]) => Compound::Pointer(Space(number as u16), pointee),
                    ("function", [result, params @ ..]) => {
                        Compound::Function(*result, params.to_vec())
                    }
                    _ => return Err(start.error("the type has the wrong number of parts")),
                }
            }
        };
        self.module.compounds.insert(name, compound);
        Ok(())
    }

    /// What follows `declare`, or else `note`.
    pub(super) fn declaration(&mut self, s: &mut Scanner<'a>, is_note: bool) -> Result<()> {
        if is_note && s.peek() != b'@' {
            let note = self.note(s)?;
            self.module.notes.push(note);
            return Ok(());
        }
        let symbol = self.symbol(s)?;
        if is_note {
            let note = self.note(s)?;
            self.module.declared_mut(symbol).notes.push(note);
        } else {
            self.module.declared_mut(symbol).ty = s.ty(&mut self.module.names)?;
        }
        Ok(())
    }

    fn note(&mut self, s: &mut Scanner<'a>) -> Result<Note> {
        let op = s.expect_as("a SPIR-V instruction", super::parse_body::opcode_named)?;
        let mut operands = Vec::new();
        s.list(|s| {
            operands.push(match () {
                () if s.peek() == b'"' => Operand::Text(self.name(s)?),
                () if s.keyword("string") => Operand::String(self.name(s)?),
                () if s.keyword("type") => Operand::Type(s.ty(&mut self.module.names)?),
                () if s.keyword("constant") => {
                    let bits = s.number()?;
                    Operand::Constant(s.ty(&mut self.module.names)?, bits)
                }
                () if s.keyword("this") => Operand::This,
                () if s.keyword("param") => Operand::Param(s.number()?),
                () => Operand::Word(s.number()?),
            });
            Ok(())
        })?;
        Ok(Note { op, operands })
    }
}
