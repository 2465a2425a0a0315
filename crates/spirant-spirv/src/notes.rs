//! Decorations, execution modes and the other instructions that stand outside functions.

use spirant_grammar::{Cursor, Entry, Kind};
use spirant_ir::{Declared, Error, Extensions, Note, Operand, Result};
use spirv::ExecutionModel::{TessellationEvaluation, Vertex};
use spirv::{BuiltIn, Capability, Decoration, ExecutionMode, Op};

use crate::binary::{Id, Words, literal};
use crate::unit::Unit;

pub fn grammar_of(op: Op) -> Result<&'static Entry> {
    spirant_grammar::instruction(op as u32)
        .ok_or_else(|| Error::unsupported(format!("Op{op:?} is not supported")))
}

fn has(declared: &Declared, op: Op, word: u32) -> bool {
    let start = [Operand::This, Operand::Word(word)];
    declared.notes.iter().any(|note| note.op == op && note.operands.starts_with(&start))
}

pub fn has_decoration(declared: &Declared, decoration: Decoration) -> bool {
    has(declared, Op::Decorate, decoration as u32)
}

pub fn has_mode(declared: &Declared, mode: ExecutionMode) -> bool {
    has(declared, Op::ExecutionMode, mode as u32)
}

pub fn is_mode(note: &Note) -> bool {
    matches!(note.op, Op::ExecutionMode | Op::ExecutionModeId)
}

impl Unit<'_> {
    pub fn string(&mut self, text: &str) -> Result<Id> {
        Ok(self.out.string(literal(text)?))
    }

    /// The operands of a note on `this`, whose parameters are `params`.
    pub fn note_operands(&mut self, note: &Note, this: Id, params: &[Id]) -> Result<Words> {
        let (op, module) = (note.op, self.module);
        let entry = grammar_of(op)?;
        self.out.needs.entry(entry, &format_args!("Op{op:?}"))?;
        let (mut cursor, mut words) = (Cursor::new(entry.inputs()), Words::new());
        let misfit = || {
            let name = match (op, note.operands.get(1)) {
                (Op::Decorate, Some(&Operand::Word(word))) => Kind::Decoration.enumerant(word),
                (Op::ExecutionMode, Some(&Operand::Word(word))) => {
                    Kind::ExecutionMode.enumerant(word)
                }
                _ => None,
            };
            let name = name.map_or(String::new(), |entry| format!(" {}", entry.name()));
            Error::invalid(format!("Op{op:?}{name} has the wrong operands"))
        };
        for &operand in &note.operands {
            let kind = cursor.peek().ok_or_else(misfit)?;
            let word = match (operand, kind.is_id(), kind == Kind::LiteralString) {
                (Operand::Text(text), _, true) => {
                    words.extend(literal(&module[text])?);
                    cursor.advance(0).map_err(|_| misfit())?;
                    continue;
                }
                (Operand::Word(word), false, false) => {
                    self.operand_needs(op, kind, word)?;
                    word
                }
                // Metadata does not say which of its numbers are ids.
                (Operand::Word(word), true, _) => self.out.word(word),
                (Operand::String(text) | Operand::Text(text), true, _) => {
                    self.string(&module[text])?
                }
                (Operand::Type(ty), true, _) => self.value_type(ty)?,
                (Operand::Constant(ty, bits), true, _) => self.constant(ty, bits)?,
                (Operand::This, true, _) if this != 0 => this,
                (Operand::Param(n), true, _) => *params.get(n as usize).ok_or_else(misfit)?,
                _ => return Err(misfit()),
            };
            words.push(word);
            cursor.advance(word).map_err(|_| misfit())?;
        }
        if cursor.is_complete() { Ok(words) } else { Err(misfit()) }
    }

    /// Declares what a literal operand needs.
    pub fn operand_needs(&mut self, op: Op, kind: Kind, word: u32) -> Result<()> {
        match (op, kind) {
            (Op::Capability, _) => self.out.needs.numbered(word, &"a capability of the module"),
            // The grammar has a geometry shader's capability first.
            (_, Kind::BuiltIn)
                if matches!(
                    BuiltIn::from_u32(word),
                    Some(BuiltIn::Layer | BuiltIn::ViewportIndex)
                ) && self
                    .module
                    .entries
                    .iter()
                    .any(|it| matches!(it.stage, Vertex | TessellationEvaluation)) =>
            {
                self.out.require(Capability::ShaderViewportIndexLayerEXT)
            }
            _ => self.out.needs.operand(kind, word),
        }
    }

    /// Writes a note into the section that its opcode belongs to.
    pub fn note(&mut self, note: &Note, this: Id, params: &[Id]) -> Result<()> {
        let words = self.note_operands(note, this, params)?;
        match (note.op, &note.operands[..]) {
            (Op::Capability, _) => {}
            (Op::Extension, &[Operand::Text(name)]) => {
                let name = &self.module[name];
                let known = Extensions::registered().find(|&known| known == name);
                let unknown = || Error::unsupported(format!("there is no extension {name}"));
                self.out.needs.extension(known.ok_or_else(unknown)?, &"the module")?;
            }
            // The pointers' width is the target's, whatever the module says.
            (Op::MemoryModel, _) => self.out.memory_model[1] = words[1],
            (Op::String, _) => drop(self.out.string(words)),
            (Op::Source | Op::SourceExtension | Op::SourceContinued, _) => {
                self.out.sources.push(note.op, &words, &[])
            }
            (Op::Name | Op::MemberName, _) => self.out.names.push(note.op, &words, &[]),
            (Op::ModuleProcessed, _) => self.out.processes.push(note.op, &words, &[]),
            (Op::ExecutionMode | Op::ExecutionModeId, _) => {
                let op = self.form_for_ids(note.op, Kind::ExecutionMode, words[1])?;
                self.out.execution_modes.push(op, &words, &[])
            }
            (Op::Decorate | Op::DecorateId | Op::DecorateString, _) => {
                self.decorate(note.op, &words)?
            }
            (Op::MemberDecorate | Op::MemberDecorateString, _) => {
                self.out.decorations.push(note.op, &words, &[])
            }
            (op, _) => {
                return Err(Error::invalid(format!("Op{op:?} cannot stand outside a function")));
            }
        }
        Ok(())
    }

    /// Writes a decoration, given its target, its number and its operands.
    pub fn decorate(&mut self, op: Op, words: &[u32]) -> Result<()> {
        let op = self.form_for_ids(op, Kind::Decoration, words[1])?;
        // Several sources may say the same, and SPIR-V allows it to be said once.
        if self.out.decorated.insert(words.into()) {
            self.out.decorations.push(op, words, &[]);
        }
        Ok(())
    }

    /// A decoration or mode whose operands are ids has an instruction of its own.
    fn form_for_ids(&mut self, op: Op, kind: Kind, word: u32) -> Result<Op> {
        let entry =
            kind.enumerant(word).ok_or_else(|| Error::bug("an enumerant was not checked"))?;
        if !entry.operands().iter().any(|operand| operand.kind.is_id()) {
            return Ok(op);
        }
        let op = if kind == Kind::Decoration { Op::DecorateId } else { Op::ExecutionModeId };
        self.out.needs.entry(grammar_of(op)?, &entry.name())?;
        Ok(op)
    }

    pub fn module_notes(&mut self) -> Result<()> {
        self.module.notes.iter().try_for_each(|note| self.note(note, 0, &[]))
    }
}
