//! Conversions between floats, and between floats and integers. Each rounds at most once.

use spirant_ir::{BinaryOp, CastOp, Type, UnaryOp};

use super::format::{Format, Scaled};
use crate::numbers::expr::Expr;

const TWO_TO_THE_32: f64 = (1u64 << 32) as f64;
/// The smallest subnormal `f16` is one over this.
const HALF_SUBNORMALS: f64 = (1 << 24) as f64;
/// The difference between the exponent fields of `f32` and `f16`, in place in an `f32`.
const HALF_REBIAS: u32 = (127 - 15) << 23;

/// The `f32` equal to the bits of an `f16` or `bf16`.
pub fn widen(from: Format, bits: Expr<'_>) -> Expr<'_> {
    let (single, word) = (Format::of(Type::F32), bits.resize(32));
    if from.ty != Type::F16 {
        return single.value(word << 16);
    }
    let size = word & 0x7fff;
    let subnormal = size.cast(CastOp::UiToFp, Type::F32) * HALF_SUBNORMALS.recip();
    let rebias = size.ge(0x7c00).select(size.lit(2 * HALF_REBIAS), HALF_REBIAS);
    let magnitude = size.lt(0x400).select(subnormal.bits(), (size << 13) + rebias);
    single.value(magnitude | (word & 0x8000) << 16)
}

/// The bits of the `f16` or `bf16` nearest to an `f32`.
pub fn narrow<'a>(to: Format, x: Expr<'a>) -> Expr<'a> {
    let single = Format::of(Type::F32);
    let size = single.magnitude(x.bits());
    let dropped = single.fraction - to.fraction;
    let round =
        |bits: Expr<'a>| (bits + (bits >> dropped & 1) + ((1 << (dropped - 1)) - 1)) >> dropped;
    let magnitude = if to.ty == Type::F16 {
        let is_subnormal = size.lt(HALF_REBIAS + (1 << 23));
        let steps = is_subnormal.select(x.abs(), 0.0) * HALF_SUBNORMALS;
        let subnormal = steps.unary(UnaryOp::RoundEven).cast(CastOp::FpToSi, Type::I32);
        is_subnormal.select(subnormal, round(size - HALF_REBIAS).binary(BinaryOp::UMin, 0x7c00))
    } else {
        round(size)
    };
    let nan = (size >> dropped).resize(15).resize(16) | to.nan(x);
    let magnitude = magnitude.resize(16).unless(size.gt(single.infinity(x)), nan);
    magnitude | to.sign((x.bits() >> 16).resize(16))
}

/// The bits of the narrower float nearest to the bits of an `f64`.
pub fn narrow_double(to: Format, bits: Expr<'_>) -> Expr<'_> {
    let from = Format::of(Type::F64);
    to.signed(
        to.pack(from.unpack(bits)).unless(from.is_nan(bits), to.nan(bits)),
        bits.is_negative(),
    )
}

/// The float nearest to an integer, as its bits if the format is not native.
pub fn from_int(to: Format, x: Expr<'_>, signed: bool) -> Expr<'_> {
    let op = if signed { CastOp::SiToFp } else { CastOp::UiToFp };
    let extend = |bits| if signed { x.resize_signed(bits) } else { x.resize(bits) };
    match (to.ty, x.width()) {
        (Type::F32 | Type::F64, ..=32) => extend(32).cast(op, to.ty),
        (Type::F64, ..=64) => {
            let high = (extend(64) >> 32).resize(32).cast(op, to.ty);
            high * TWO_TO_THE_32 + x.resize(32).cast(CastOp::UiToFp, to.ty)
        }
        _ if signed => to.value(to.signed(from_int(to, x.abs(), false).bits(), x.is_negative())),
        (Type::F32 | Type::F64, width) => {
            // The leading bits round as the whole does, once the lowest stands for all the rest.
            let (kept, rest) = (to.width, width - to.width);
            let zeros = (x >> kept).resize(rest).leading_zeros();
            let raised = x << zeros;
            let top = (raised >> rest).resize(kept) | raised.resize(rest).ne(0).resize(kept);
            let power = (zeros.lit(rest) - zeros).binary(BinaryOp::UMin, to.bias());
            from_int(to, top, false) * to.value((power + to.bias()).resize(kept) << to.fraction)
        }
        _ => to.pack(Scaled { digits: x, exponent: x.words(Type::I32, &[]) }),
    }
}

/// An `f32` or `f64` rounded towards zero, if that is in range.
pub fn to_int(x: Expr<'_>, bits: u32, signed: bool) -> Expr<'_> {
    let f = Format::of(x.ty());
    match bits {
        32 if !signed => x.cast(CastOp::FpToUi, Type::I32),
        ..=32 => x.cast(CastOp::FpToSi, Type::I32).resize(bits),
        // The unsigned forms below ignore the sign.
        _ if signed => {
            let size = to_int(x, bits, false);
            size.unless(x.is_negative(), -size)
        }
        33..=64 => {
            let x = x.abs();
            let high = (x * TWO_TO_THE_32.recip()).unary(UnaryOp::Floor);
            let word = |part| to_int(part, 32, false).resize(bits);
            word(high) << 32 | word(x - high * TWO_TO_THE_32)
        }
        _ => {
            let Scaled { digits, exponent } = f.unpack(x.bits());
            let whole = digits >> (-exponent).clamp(0, f.width as i32 - 1);
            whole.resize(bits) << exponent.binary(BinaryOp::SMax, 0)
        }
    }
}

/// Like [`to_int`], but a number out of range gives the nearest limit, and NaN zero.
pub fn to_int_saturating(x: Expr<'_>, bits: u32, signed: bool) -> Expr<'_> {
    // Past the format's range, this is infinity.
    let limit = 2f64.powi((bits - u32::from(signed)) as i32);
    if !signed {
        let too_large = x.ge(limit);
        let safe = (x.gt(0.0) & !too_large).select(x, 0.0);
        return to_int(safe, bits, false).unless(too_large, -1);
    }
    let mut top = vec![0; bits.div_ceil(64) as usize];
    top[(bits as usize - 1) / 64] = 1 << ((bits - 1) % 64);
    let min = x.words(Type::int(bits), &top);
    let safe = x.abs().lt(limit).select(x, 0.0);
    to_int(safe, bits, true).unless(x.ge(limit), !min).unless(x.le(-limit), min)
}
