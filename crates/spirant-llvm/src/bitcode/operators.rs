//! The fields that instructions and constant expressions share: operators, flags and orderings.

use spirant_ir::{Access, AtomicOp, BinaryOp, CastOp, Flags, FloatCond, IntCond, Order, Result};

use super::stream::malformed;
use crate::ast::{Op, Ty, Type, Types, fast_math};

fn pick<T: Copy>(table: &[T], code: u64) -> Result<T> {
    let found = usize::try_from(code).ok().and_then(|code| table.get(code));
    found.copied().ok_or_else(|| malformed("an operator is unknown"))
}

/// `flag` if a bit of `field` is set.
fn flag(field: u64, bit: u32, flag: Flags) -> Flags {
    if field >> bit & 1 == 1 { flag } else { Flags::empty() }
}

fn no_wrap(field: u64) -> Flags {
    flag(field, 0, Flags::NUW) | flag(field, 1, Flags::NSW)
}

pub fn volatile(field: u64) -> Flags {
    flag(field, 0, Flags::VOLATILE)
}

pub fn gep_flags(field: u64) -> Flags {
    flag(field, 0, Flags::INBOUNDS) | flag(field, 1, Flags::NSW) | flag(field, 2, Flags::NUW)
}

pub fn binary(types: &Types, ty: Ty, code: u64, flags: Option<u64>) -> Result<(Op, Flags)> {
    use BinaryOp::*;
    let op = pick(&[Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor], code)?;
    let flags = flags.unwrap_or(0);
    let is_int = matches!(types[types.element(ty)], Type::Int(_));
    let (op, flags) = match op {
        Add | Sub | Mul | Shl if is_int => (op, no_wrap(flags)),
        UDiv | SDiv | LShr | AShr if is_int => (op, flag(flags, 0, Flags::EXACT)),
        Or if is_int => (op, flag(flags, 0, Flags::DISJOINT)),
        _ if is_int => (op, Flags::empty()),
        Add => (FAdd, fast_math(flags)),
        Sub => (FSub, fast_math(flags)),
        Mul => (FMul, fast_math(flags)),
        SDiv => (FDiv, fast_math(flags)),
        SRem => (FRem, fast_math(flags)),
        _ => return Err(malformed("an integer operation has another type")),
    };
    Ok((Op::Binary(op), flags))
}

pub fn cast(code: u64, flags: Option<u64>) -> Result<(Op, Flags)> {
    use CastOp::*;
    const CASTS: &[CastOp] = &[
        Trunc, ZExt, SExt, FpToUi, FpToSi, UiToFp, SiToFp, FpTrunc, FpExt, PtrToInt, IntToPtr,
        Bitcast, SpaceCast, PtrToInt,
    ];
    let op = pick(CASTS, code)?;
    let flags = match (op, flags) {
        (Trunc, Some(flags)) => no_wrap(flags),
        (FpTrunc | FpExt, Some(flags)) => fast_math(flags),
        _ => Flags::empty(),
    };
    Ok((Op::Cast(op), flags))
}

pub fn compare(code: u64, flags: Option<u64>) -> Result<(Op, Flags)> {
    let op = match code {
        0 | 15 => Op::FCmpAlways(code != 0),
        1..15 => {
            use FloatCond::*;
            let conds = [Oeq, Ogt, Oge, Olt, Ole, One, Ord, Uno, Ueq, Ugt, Uge, Ult, Ule, Une];
            Op::FCmp(pick(&conds, code - 1)?)
        }
        _ => {
            use IntCond::*;
            let cond =
                pick(&[Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle], code.wrapping_sub(32));
            return Ok((Op::ICmp(cond?), Flags::empty()));
        }
    };
    Ok((op, fast_math(flags.unwrap_or(0))))
}

pub fn atomic(code: u64) -> Result<AtomicOp> {
    use AtomicOp::*;
    const OPS: &[AtomicOp] = &[
        Exchange, Add, Sub, And, Nand, Or, Xor, SMax, SMin, UMax, UMin, FAdd, FSub, FMax, FMin,
        UIncWrap, UDecWrap, USubCond, USubSat, FMaximum, FMinimum,
    ];
    pick(OPS, code)
}

pub fn order(code: u64) -> Result<Order> {
    use Order::*;
    pick(&[Relaxed, Relaxed, Acquire, Release, AcqRel, SeqCst], code.wrapping_sub(1))
}

/// An alignment, which is stored as its logarithm plus one.
pub fn alignment(field: u64) -> Result<Option<Access>> {
    match field {
        0 => Ok(None),
        1..=33 => Ok(Some(Access::aligned(1 << (field - 1)))),
        _ => Err(malformed("an alignment is too large")),
    }
}
