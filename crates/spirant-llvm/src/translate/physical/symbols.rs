//! The decorations and execution modes of functions and variables.

use spirant_ir::{Error, Note, Operand, Result, Symbol, TypeKind};
use spirv::{Decoration, ExecutionMode, Op};

use super::{Attached, Describer, note};
use crate::ast::{self, Attachment, Md, MdKind, Node, SymbolId};
use crate::translate::plain_name;

/// The attributes that are decorations, and whether the value is an operand.
const SETTINGS: &[(&str, Decoration, bool)] = &[
    ("referenced-indirectly", Decoration::ReferencedIndirectlyINTEL, false),
    ("VCFunction", Decoration::VectorComputeFunctionINTEL, false),
    ("VCStackCall", Decoration::StackCallINTEL, false),
    ("VCCallable", Decoration::VectorComputeCallableFunctionINTEL, false),
    ("VCSIMTCall", Decoration::SIMTCallINTEL, true),
    ("VCGlobalVariable", Decoration::VectorComputeVariableINTEL, false),
    ("VCByteOffset", Decoration::GlobalVariableOffsetINTEL, true),
    ("VCVolatile", Decoration::Volatile, false),
];

/// The attributes that are execution modes with one operand.
const MODE_SETTINGS: &[(&str, ExecutionMode)] = &[
    ("VCSLMSize", ExecutionMode::SharedLocalMemorySizeINTEL),
    ("VCNamedBarrierCount", ExecutionMode::NamedBarrierCountINTEL),
];

pub fn mode(mode: ExecutionMode, words: &[u32]) -> Note {
    let words = [mode as u32].into_iter().chain(words.iter().copied());
    note(Op::ExecutionMode, Operand::This, words.map(Operand::Word))
}

fn number((key, value): &ast::Setting) -> Result<u32> {
    value.parse().map_err(|_| Error::invalid(format!("the attribute `{key}` is not a number")))
}

/// The operand of `VecTypeHint`.
fn vector_hint(ty: spirant_ir::Type) -> Option<u32> {
    let lane = match (ty.kind(), ty.bits()) {
        (TypeKind::Int(_), bits @ (8 | 16 | 32 | 64)) => bits.ilog2() - 3,
        (TypeKind::Float(_), bits @ (16 | 32 | 64)) => bits.ilog2(),
        _ => return None,
    };
    Some(if ty.is_vector() { ty.lanes() << 16 | lane } else { lane })
}

impl Describer<'_> {
    /// Fills in what a symbol declares. `own` holds the metadata of its body.
    pub fn symbol(&mut self, id: SymbolId, symbol: Symbol, own: &[Attachment]) -> Result<()> {
        let source = &self.input.symbols[id.0 as usize];
        self.describe(id, symbol, own).map_err(|mut error| {
            error.message += &format!(" in the declaration of `{}`", plain_name(source));
            error
        })
    }

    fn describe(&mut self, id: SymbolId, symbol: Symbol, own: &[Attachment]) -> Result<()> {
        let source = &self.input.symbols[id.0 as usize];
        let (mut attached, mut notes) =
            (self.out.attached.remove(&id).unwrap_or_default(), Vec::new());
        for found in own.iter().take_while(|found| found.inst.is_none()) {
            if found.kind != MdKind::Debug {
                attached.push((found.kind, self.members(Some(found.node))?));
            }
        }
        let ty = match symbol {
            Symbol::Func(func) => self.parameters(source, func, &attached, &mut notes)?,
            Symbol::Global(_) => self.out.declared_memory(&self.input.types, source.ty)?,
        };
        for setting in &source.settings {
            if let Some(&(_, decoration, has_value)) =
                SETTINGS.iter().find(|row| row.0 == setting.0)
            {
                let value = has_value.then(|| number(setting)).transpose()?;
                notes.push(Note::decorate(Operand::This, decoration, value.as_slice()));
            } else if let Some(row) = MODE_SETTINGS.iter().find(|row| row.0 == setting.0) {
                notes.push(mode(row.1, &[number(setting)?]));
            }
        }
        for (kind, members) in &attached {
            self.attachment(*kind, members, &attached, &mut notes)?;
        }
        for found in notes.extract_if(.., |note| is_size(note)) {
            if let Symbol::Func(func) = symbol {
                self.out.module[func].workgroup_size = Some(sides(&found.operands[2..])?);
            }
        }
        notes.retain(|note| note.op != Op::ExecutionMode || source.is_kernel());
        let declared = self.out.module.declared_mut(symbol);
        (declared.ty, declared.notes) = (ty.unwrap_or_default(), notes);
        Ok(())
    }

    fn attachment(
        &mut self,
        kind: MdKind,
        members: &[Option<Md>],
        all: &Attached,
        notes: &mut Vec<Note>,
    ) -> Result<()> {
        use ExecutionMode::*;
        let first = members.first().copied().flatten();
        match kind {
            MdKind::Decorations => {
                let list = self.decorations(members)?.into_iter();
                notes.extend(list.map(|rest| note(Op::Decorate, Operand::This, rest)));
            }
            MdKind::AnyMode => {
                notes.push(note(Op::ExecutionMode, Operand::This, self.operands(members)?))
            }
            MdKind::Mode(kind @ (LocalSize | LocalSizeHint | MaxWorkgroupSizeINTEL)) => {
                notes.push(mode(kind, &sides(&self.operands(members)?)?));
            }
            MdKind::Mode(VecTypeHint) => {
                if let Node::Undef(ty) = self.node(first)? {
                    notes.extend(vector_hint(ty).map(|hint| mode(VecTypeHint, &[hint])));
                }
            }
            MdKind::Mode(NoGlobalOffsetINTEL) => notes.push(mode(NoGlobalOffsetINTEL, &[])),
            MdKind::Mode(MaximumRegistersINTEL) => match self.node(first)? {
                Node::Int(count) => notes.push(mode(MaximumRegistersINTEL, &[count as u32])),
                Node::String(name) if name == "AutoINTEL" => {
                    notes.push(mode(NamedMaximumRegistersINTEL, &[0]));
                }
                Node::Tuple(count) => {
                    notes.push(mode(MaximumRegistersIdINTEL, &[]));
                    let last = notes.len() - 1;
                    notes[last].operands.extend(self.operands(&count)?);
                }
                _ => {}
            },
            MdKind::Mode(kind) => {
                let mut found = mode(kind, &[]);
                found.operands.extend(self.operands(members)?);
                notes.push(found);
            }
            MdKind::Interface => {
                let flag = u32::from(members.len() > 1);
                match &self.text(first)?[..] {
                    "csr" => notes.push(mode(RegisterMapInterfaceINTEL, &[flag])),
                    "streaming" => notes.push(mode(StreamingInterfaceINTEL, &[flag])),
                    _ => {}
                }
            }
            MdKind::Decoration(decoration) => {
                notes.extend(self.decoration(decoration, members, all)?)
            }
            _ => {}
        }
        Ok(())
    }

    fn decoration(
        &mut self,
        decoration: Decoration,
        members: &[Option<Md>],
        all: &Attached,
    ) -> Result<Option<Note>> {
        use Decoration::*;
        let (mut found, mut operands) =
            (Note::decorate(Operand::This, decoration, &[]), self.operands(members)?);
        match decoration {
            StallEnableALTERA | StallFreeALTERA | InitiationIntervalALTERA
                if operands.first() == Some(&Operand::Word(0)) =>
            {
                return Ok(None);
            }
            StallEnableALTERA | StallFreeALTERA => operands.clear(),
            MathOpDSPModeALTERA => match all.iter().find(|found| found.0 == MdKind::PropagateDsp) {
                Some((_, members)) => operands.extend(self.operands(members)?),
                None => operands.push(Operand::Word(0)),
            },
            _ => {}
        }
        found.operands.append(&mut operands);
        Ok(Some(found))
    }
}

fn is_size(note: &Note) -> bool {
    const SIZES: [Operand; 2] = [
        Operand::Word(ExecutionMode::LocalSize as u32),
        Operand::Word(ExecutionMode::LocalSizeId as u32),
    ];
    note.op == Op::ExecutionMode && note.operands.get(1).is_some_and(|mode| SIZES.contains(mode))
}

/// Those left out are 1.
fn sides(operands: &[Operand]) -> Result<[u32; 3]> {
    let mut sides = [1; 3];
    for (side, operand) in sides.iter_mut().zip(operands) {
        let Operand::Word(size @ 1..) = *operand else {
            return Err(Error::invalid("a workgroup size is not positive"));
        };
        *side = size;
    }
    Ok(sides)
}
