//! Pure scalar operations on bits, shared by the constant folder and the interpreter.
//!
//! Where the IR leaves a result unspecified, it is fixed here: a shift by the width or more shifts
//! everything out, a float that is out of an integer's range saturates, `muladd` rounds twice, and
//! a NaN result is the first NaN operand made quiet, or else the positive quiet NaN.

mod float;
mod narrow;
#[cfg(test)]
mod tests;
mod wide;

use smallvec::SmallVec;

use crate::{CastOp, Op, Type, TypeKind};

/// A scalar's bits, lowest word first. Words that are missing on top are zero.
pub type Bits = SmallVec<[u64; 2]>;

/// The result of `op`, in exactly as many words as `ty` needs.
///
/// `operand_ty` is the first operand's type, and operands are zero above their width. A pointer
/// counts as 64 bits. There is no result for an operation that is not pure and scalar, for `f80`
/// and `f128` arithmetic, and for a division by zero or one that overflows.
pub fn scalar(op: Op, ty: Type, operand_ty: Type, args: &[&[u64]]) -> Option<Bits> {
    let (to, from) = (width(ty)?, width(operand_ty)?);
    let mut result = match (op, args) {
        (Op::Select, &[condition, yes, no]) => {
            Bits::from_slice(if low(condition) & 1 == 1 { yes } else { no })
        }
        (Op::Cast(cast), &[value]) => convert(cast, ty, operand_ty, value)?,
        _ if args.len() != arity(op)? => return None,
        _ => match operand_ty.kind() {
            TypeKind::Float(format) => {
                split(float::apply(op, format, operands(args).map(|arg| arg as u64))?.into())
            }
            _ if from <= 128 => split(narrow::apply(op, from, operands(args))?),
            _ => wide::apply(op, from, args)?,
        },
    };
    fit(&mut result, to);
    Some(result)
}

fn arity(op: Op) -> Option<usize> {
    match op {
        Op::Unary(_) => Some(1),
        Op::Binary(_) | Op::Overflows(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Ldexp => Some(2),
        Op::Ternary(_) => Some(3),
        _ => None,
    }
}

fn convert(cast: CastOp, ty: Type, operand_ty: Type, value: &[u64]) -> Option<Bits> {
    use CastOp::*;
    let (to, from) = (width(ty)?, width(operand_ty)?);
    let word = low(value) as u64;
    Some(match (cast, ty.kind(), operand_ty.kind()) {
        (Trunc | ZExt | PtrToInt | IntToPtr | Bitcast | SpaceCast, ..) => {
            value.iter().copied().take(to.div_ceil(64) as usize).collect()
        }
        (SExt, ..) if is_negative(value, from) => {
            let mut bits = negated(value, from);
            negate(&mut bits, to);
            bits
        }
        (SExt, ..) => Bits::from_slice(value),
        (FpTrunc | FpExt, TypeKind::Float(to), TypeKind::Float(from)) => {
            split(float::resize(to, from, word)?.into())
        }
        (FpToUi | FpToUiSat | FpToSi | FpToSiSat, _, TypeKind::Float(format)) => {
            float::to_int(format, word, to, matches!(cast, FpToSi | FpToSiSat))?
        }
        (SiToFp, TypeKind::Float(format), _) if is_negative(value, from) => {
            split(float::from_int(format, true, &negated(value, from))?.into())
        }
        (UiToFp | SiToFp, TypeKind::Float(format), _) => {
            split(float::from_int(format, false, value)?.into())
        }
        _ => return None,
    })
}

fn width(ty: Type) -> Option<u32> {
    match ty.kind() {
        _ if ty.is_vector() => None,
        TypeKind::Int(_) | TypeKind::Float(_) => Some(ty.bits()),
        TypeKind::Ptr(_) => Some(64),
        _ => None,
    }
}

fn operands(args: &[&[u64]]) -> [u128; 3] {
    std::array::from_fn(|n| args.get(n).map_or(0, |arg| low(arg)))
}

fn low(words: &[u64]) -> u128 {
    match *words {
        [] => 0,
        [low] => low.into(),
        [low, high, ..] => u128::from(high) << 64 | u128::from(low),
    }
}

fn split(value: u128) -> Bits {
    Bits::from_buf([value as u64, (value >> 64) as u64])
}

/// Cuts or zero-extends to `width` bits.
fn fit(bits: &mut Bits, width: u32) {
    bits.resize(width.div_ceil(64) as usize, 0);
    if let Some(partial) = bits.get_mut(width as usize / 64) {
        *partial &= (1 << (width % 64)) - 1;
    }
}

fn is_negative(words: &[u64], width: u32) -> bool {
    words.get((width as usize - 1) / 64).is_some_and(|word| word >> ((width - 1) % 64) & 1 == 1)
}

fn negate(bits: &mut Bits, width: u32) {
    fit(bits, width);
    let mut carry = true;
    for word in bits.iter_mut() {
        (*word, carry) = (!*word).overflowing_add(carry.into());
    }
    fit(bits, width);
}

fn negated(words: &[u64], width: u32) -> Bits {
    let mut bits = Bits::from_slice(words);
    negate(&mut bits, width);
    bits
}
