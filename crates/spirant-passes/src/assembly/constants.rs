//! Constants, and the decorations that say what they and variables are.

use smallvec::smallvec;
use spirant_ir::{Args, CastOp, Error, IntCond, Op as Ir, Result, Type, Value};
use spirv::{Decoration, Op};

use super::emit::{Emitter, Operation};
use super::parse::{self, Arg, Id, Statement};
use crate::shader::glsl::Math;

/// The bits of a number, if it fits an integer type as signed or as unsigned.
pub fn bits(number: i128, ty: Type) -> Option<u64> {
    let size = 1i128 << ty.bits().min(64);
    (-size / 2..size).contains(&number).then(|| number.rem_euclid(size) as u64)
}

/// Whether a decoration only allows what the compiler may also leave undone, or asks for what it
/// does anyway.
fn is_hint(decoration: Decoration) -> bool {
    use Decoration::*;
    matches!(decoration, RelaxedPrecision | NoContraction | NonUniform | Uniform | UniformId | Flat)
        || matches!(decoration, NoSignedWrap | NoUnsignedWrap | Restrict | Aliased | UserSemantic)
}

impl Emitter<'_, '_> {
    /// The operand of a decoration on a statement's result.
    pub fn decoration(&self, statement: &Statement<'_>, wanted: Decoration) -> Option<u32> {
        let target = Arg::Id(statement.result?);
        let mut all =
            self.asm.statements.iter().filter(|it| it.op == Op::Decorate && it.args[0].1 == target);
        all.find_map(|it| it.words(1).strip_prefix(&[wanted as u32])?.first().copied())
    }

    /// Refuses a decoration that would be lost.
    pub fn check_decoration(&mut self, n: usize) -> Result<()> {
        use Op::*;
        let statement = &self.asm.statements[n];
        if !matches!(statement.op, Decorate | DecorateId | DecorateString) {
            return Ok(());
        }
        let target = match statement.args[0].1 {
            Arg::Id(Id::Local(name)) => self.asm.statements[self.asm.local(name)?.1].op,
            _ => Nop,
        };
        match (Decoration::from_u32(statement.words(1)[0]), target) {
            (Some(Decoration::BuiltIn), Variable) => Ok(()),
            (Some(Decoration::SpecId), SpecConstant | SpecConstantTrue | SpecConstantFalse) => {
                Ok(())
            }
            (Some(decoration), _) if is_hint(decoration) => Ok(()),
            (decoration, _) => {
                let name = decoration.map_or("given".into(), |it| format!("{it:?}"));
                Err(Error::unsupported(format!(
                    "the decoration {name} cannot be applied to this in `asm!`"
                )))
            }
        }
    }

    fn number(&mut self, text: &str, ty: Type) -> Option<Value> {
        Some(match ty {
            Type::F32 => self.b.constant(ty, text.parse::<f32>().ok()?.to_bits().into()),
            _ if ty.is_float() => {
                Math { b: self.b, flags: Default::default() }.number(ty, text.parse().ok()?)
            }
            _ => self.b.constant(ty, bits(parse::integer(text)?, ty)?),
        })
    }

    pub fn constant(&mut self, operation: &Operation<'_>) -> Result<Option<Args>> {
        use Op::*;
        let (statement, ty) = (operation.statement, self.result_type(operation));
        let value = match (statement.op, statement.args.first(), operation.result) {
            (Undef | ConstantNull, _, Some(result)) => {
                let leaves = self.asm.types.leaves(result);
                let leaf = |(ty, _): (Type, u64)| match statement.op {
                    Undef => self.b.body.undef(ty),
                    _ if ty.bits() == 0 && !ty.is_ptr() => self.trusted(ConstantNull, ty, &[]),
                    _ => {
                        let zero = self.b.constant(ty.element(), 0);
                        self.b.vector(&vec![zero; ty.lanes() as usize])
                    }
                };

                return Ok(Some(leaves.into_iter().map(leaf).collect()));
            }
            (ConstantTrue | SpecConstantTrue, ..) => self.b.bool(true),
            (ConstantFalse | SpecConstantFalse, ..) => self.b.bool(false),
            (Constant | SpecConstant, Some((_, Arg::Number(text))), _) => {
                self.number(text, ty).ok_or_else(|| {
                    Error::invalid(format!("`{text}` is not a number of the type {ty:?}"))
                })?
            }
            _ => return Ok(None),
        };
        let id = self
            .decoration(statement, Decoration::SpecId)
            .filter(|_| self.target.has_spec_constants);
        let Some(id) = id else { return Ok(Some(smallvec![value])) };
        let Some(default) = self.b.body.as_const(value).filter(|_| matches!(ty.bits(), 1 | 32))
        else {
            return Err(Error::unsupported(
                "a specialisation constant must be a `bool` or have 32 bits",
            ));
        };
        let default = self.b.word(default as u32);
        let word = self.b.emit(Ir::SpecConstant(id), Type::I32, &[default]);
        Ok(Some(smallvec![match ty {
            Type::BOOL => self.b.icmp_imm(IntCond::Ne, word, 0),
            _ => self.b.cast(CastOp::Bitcast, ty, word),
        }]))
    }
}
