//! The operands of an instruction that the IR names by its opcode. The grammar gives their kinds.

use smallvec::SmallVec;
use spirant_grammar::{Cursor, Kind, Set};
use spirant_ir::{Body, Error, Inst, Op as Ir, Result, Type, Value};
use spirv::Op;

use crate::binary::literal;
use crate::notes::grammar_of;
use crate::unit::Unit;

/// One word of an instruction.
#[derive(Clone, Copy)]
pub enum Piece {
    Word(u32),
    /// The id of a value, which is the writer's to find.
    Id(Value),
}

pub fn wrong_operands(name: &str) -> Error {
    Error::invalid(format!("{name} has the wrong operands"))
        .help("call it as the SPIR-V specification says")
}

impl Unit<'_> {
    /// The words for `args`. Declares what the instruction and its enumerants need.
    pub fn pieces(
        &mut self,
        body: &Body,
        op: Op,
        mut args: &[Value],
    ) -> Result<SmallVec<[Piece; 8]>> {
        let (module, mut entry, mut pieces) = (self.module, grammar_of(op)?, SmallVec::new());
        if op == Op::ExtInst {
            let found = args.split_first_chunk().and_then(|(&[set, number], rest)| {
                let Ir::Text(name) = body[set].op else { return None };
                let set = Set::named(&module[name])?;
                Some((set, set.instructions().get(body.as_const(number)? as u32)?, rest))
            });
            let set;
            (set, entry, args) = found.ok_or_else(|| wrong_operands("OpExtInst"))?;
            pieces.extend([self.out.import_checked(set.name())?, entry.number()].map(Piece::Word));
        }
        let prefix = if op == Op::ExtInst { "" } else { "Op" };
        self.out.needs.entry(entry, &format_args!("{prefix}{}", entry.name()))?;
        let name = || format!("{prefix}{}", entry.name());
        let mut cursor = Cursor::new(entry.inputs());
        for (n, &arg) in args.iter().enumerate() {
            let (kind, ty) = (cursor.peek().ok_or_else(|| wrong_operands(&name()))?, body.ty(arg));
            match (kind, body[arg].op, body.const_words(arg)) {
                (Kind::LiteralString, Ir::Text(text), _) => {
                    pieces.extend(literal(&module[text])?.into_iter().map(Piece::Word));
                }
                (Kind::LiteralContextDependentNumber, _, Some(bits)) => {
                    let halves = bits.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
                    let words =
                        halves.chain(std::iter::repeat(0)).take(ty.bits().div_ceil(32) as usize);
                    pieces.extend(words.map(Piece::Word));
                }
                (_, Ir::Undef, _) if takes_type(op) => pieces.push(Piece::Word(self.ty(ty)?)),
                (_, Ir::Text(text), _) if kind.is_id() => {
                    pieces.push(Piece::Word(self.string(&module[text])?))
                }
                _ if kind.is_id() => pieces.push(Piece::Id(arg)),
                (_, _, Some(&[bits])) if kind != Kind::LiteralString => {
                    self.operand_needs(op, kind, bits as u32)?;
                    pieces.push(Piece::Word(bits as u32));
                }
                _ => {
                    return Err(Error::invalid(format!(
                        "operand {} of {} is not a constant",
                        n + 1,
                        name()
                    )));
                }
            }
            let word = body.as_const(arg).unwrap_or(0) as u32;
            cursor.advance(word).map_err(|_| wrong_operands(&name()))?;
        }
        if cursor.is_complete() { Ok(pieces) } else { Err(wrong_operands(&name())) }
    }
}

/// Whether an operand is a type.
fn takes_type(op: Op) -> bool {
    matches!(op, Op::CooperativeMatrixLengthKHR | Op::CooperativeMatrixLengthNV)
}

/// The types of the results that follow an instruction.
pub fn result_types(body: &Body, inst: &Inst, following: &[Value]) -> Vec<Type> {
    if inst.ty != Type::TUPLE {
        return (inst.ty != Type::VOID).then_some(inst.ty).into_iter().collect();
    }
    let mut types = Vec::new();
    for result in following.iter().map(|&value| &body[value]) {
        let Ir::Result(n) = result.op else { break };
        types.resize(types.len().max(n as usize + 1), Type::I32);
        types[n as usize] = result.ty;
    }
    types
}
