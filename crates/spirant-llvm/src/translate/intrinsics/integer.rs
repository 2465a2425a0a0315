//! Expansions of integer intrinsics.

use smallvec::smallvec;
use spirant_ir::{Args, BinaryOp, Builder, CastOp, Error, IntCond, Op, Result, Type, Value};

use super::{Call, mismatch, one};

/// The constant whose lowest `count` bits are set.
fn low_ones(b: &mut Builder<'_>, ty: Type, count: u32) -> Value {
    let mut words = vec![u64::MAX; count as usize / 64];
    words.push((1 << (count % 64)) - 1);
    b.body.wide_constant(ty, &words)
}

fn shift_right(signed: bool) -> BinaryOp {
    if signed { BinaryOp::AShr } else { BinaryOp::LShr }
}

pub fn shift_saturating<const SIGNED: bool>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (value, count, ty) = (call.args[0], call.args[1], call.results[0]);
    let shifted = b.shl(value, count);
    let back = b.binary(shift_right(SIGNED), shifted, count);
    let fits = b.icmp(IntCond::Eq, back, value);
    let mut limit = low_ones(b, ty, ty.bits() - u32::from(SIGNED));
    if SIGNED {
        let sign = b.binary_imm(BinaryOp::AShr, value, (ty.bits() - 1).into());
        limit = b.xor(limit, sign);
    }
    one(b.select(fits, shifted, limit))
}

pub fn three_way<const SIGNED: bool>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let above = if SIGNED { IntCond::Sgt } else { IntCond::Ugt };
    let [above, below] = [above, above.swapped()].map(|cond| {
        let holds = b.icmp(cond, call.args[0], call.args[1]);
        b.cast(CastOp::ZExt, call.results[0], holds)
    });
    one(b.sub(above, below))
}

pub fn carryless_product(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let zero = b.constant(call.results[0], 0);
    let state = b.repeat(
        &[zero, call.args[1]],
        |b, state| b.icmp(IntCond::Ne, state[1], zero),
        |b, state| {
            let negated = b.sub(zero, state[1]);
            let lowest = b.and(state[1], negated);
            let term = b.mul(call.args[0], lowest);
            smallvec![b.xor(state[0], term), b.xor(state[1], lowest)]
        },
    );
    one(state[0])
}

/// The operands of a fixed-point operation at twice their width, and the scale.
fn widen(b: &mut Builder<'_>, call: &Call<'_>, signed: bool) -> Result<(Value, Value, u64)> {
    let (bits, scale) = (call.results[0].bits(), call.number(b, 2));
    if scale > bits.into() {
        return Err(mismatch());
    }
    if bits * 2 > Type::MAX_BITS {
        return Err(Error::unsupported("so wide a fixed-point number"));
    }
    let (extend, wide) = (if signed { CastOp::SExt } else { CastOp::ZExt }, Type::int(bits * 2));
    Ok((b.cast(extend, wide, call.args[0]), b.cast(extend, wide, call.args[1]), scale))
}

fn narrow(b: &mut Builder<'_>, ty: Type, mut value: Value, signed: bool, saturate: bool) -> Value {
    if saturate {
        let max = low_ones(b, b.ty(value), ty.bits() - u32::from(signed));
        value = b.binary(if signed { BinaryOp::SMin } else { BinaryOp::UMin }, value, max);
        if signed {
            let min = b.not(max);
            value = b.binary(BinaryOp::SMax, value, min);
        }
    }
    b.resize(ty, value)
}

pub fn fixed_product<const SIGNED: bool, const SATURATE: bool>(
    b: &mut Builder<'_>,
    call: &Call<'_>,
) -> Result<Args> {
    let (x, y, scale) = widen(b, call, SIGNED)?;
    let product = b.mul(x, y);
    let scaled = b.binary_imm(shift_right(SIGNED), product, scale);
    one(narrow(b, call.results[0], scaled, SIGNED, SATURATE))
}

/// Rounds down, as LLVM's own expansion does.
pub fn fixed_quotient<const SIGNED: bool, const SATURATE: bool>(
    b: &mut Builder<'_>,
    call: &Call<'_>,
) -> Result<Args> {
    let (x, y, scale) = widen(b, call, SIGNED)?;
    let x = b.binary_imm(BinaryOp::Shl, x, scale);
    let mut quotient = b.binary(if SIGNED { BinaryOp::SDiv } else { BinaryOp::UDiv }, x, y);
    if SIGNED {
        let (whole, signs) = (b.mul(quotient, y), b.xor(x, y));
        let (inexact, negative) =
            (b.icmp(IntCond::Ne, whole, x), b.icmp_imm(IntCond::Slt, signs, 0));
        let too_high = b.and(inexact, negative);
        let excess = b.resize(b.ty(x), too_high);
        quotient = b.sub(quotient, excess);
    }
    one(narrow(b, call.results[0], quotient, SIGNED, SATURATE))
}

pub fn is_constant(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let is_number =
        |&value: &Value| matches!(b.body[value].op, Op::Const(_) | Op::WideConst(_) | Op::Undef);
    let known = call.args.iter().all(|arg| match &b.body[*arg] {
        inst if inst.op == Op::Vector => inst.args.iter().all(is_number),
        _ => is_number(arg),
    });
    one(b.bool(known))
}
