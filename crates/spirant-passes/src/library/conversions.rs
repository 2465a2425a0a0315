//! Conversions to floats that round in a given direction. Each corrects the usual one by a step.

use spirant_ir::{BinaryOp, CastOp, Rewrite, Type, Value};
use spirv::FPRoundingMode::{self, RTE, RTN, RTP};

use super::site::{Site, map};
use crate::numbers::expr::Expr;
use crate::numbers::floats::format::Format;

fn direction(mode: Option<u64>) -> Option<FPRoundingMode> {
    mode.map_or(Some(RTE), |mode| FPRoundingMode::from_u32(mode.try_into().ok()?))
}

/// Whether an inexact number of this sign rounds away from zero.
fn is_outward(mode: FPRoundingMode, is_negative: Expr<'_>) -> Expr<'_> {
    match mode {
        RTP => !is_negative,
        RTN => is_negative,
        _ => is_negative.lit(0),
    }
}

fn from_float(to: Type, x: Expr<'_>, mode: FPRoundingMode) -> Expr<'_> {
    let (f, nearest) = (Format::of(x.ty()), x.cast(CastOp::FpTrunc, to));
    if mode == RTE {
        return nearest;
    }
    let [size, kept] = [x, nearest.cast(CastOp::FpExt, f.ty)].map(|x| f.magnitude(x.bits()));
    let outward = is_outward(mode, x.is_negative());
    let is_wrong = outward.select(kept.lt(size), kept.gt(size)) & !f.is_nan(size);
    let bits = nearest.bits();
    bits.unless(is_wrong, outward.select(bits + 1, bits - 1)).cast(CastOp::Bitcast, to)
}

fn from_integer(to: Type, x: Expr<'_>, signed: bool, mode: FPRoundingMode) -> Expr<'_> {
    let f = Format::of(to);
    if mode == RTE || x.width() <= f.fraction + 1 {
        return x.cast(if signed { CastOp::SiToFp } else { CastOp::UiToFp }, to);
    }
    let is_negative = if signed { x.is_negative() } else { x.words(Type::BOOL, &[]) };
    let (size, outward) = (x.unless(is_negative, -x), is_outward(mode, is_negative));
    let below = (x.lit(-1) >> (f.fraction + 1)) >> (size | 1).leading_zeros();
    let inward = (size & !below).cast(CastOp::UiToFp, to).bits();
    let bits = inward + (outward & (size & below).ne(0)).resize(f.width);
    // Only rounding outward gives infinity.
    let bits = bits.binary(BinaryOp::UMin, f.infinity(x) - (!outward).resize(f.width));
    f.signed(bits, is_negative).cast(CastOp::Bitcast, to)
}

fn is_float(ty: Type) -> bool {
    ty.is_float() && ty.bits() <= 64
}

/// The first operand with lanes of a float type that is no wider; none if it is no float.
pub fn narrow(site: &mut Site<'_, '_>, to: Type, mode: Option<u64>) -> Option<Value> {
    let (from, mode) = (site.operand_ty(0), direction(mode)?);
    (is_float(from) && (from.bits() > to.bits() || from.element() == to))
        .then(|| map(site.b, &site.args[..1], |x| from_float(to, x[0], mode)))
}

/// `OpFConvert`, `OpConvertSToF` or `OpConvertUToF`; none if the types are wrong.
pub fn lower(site: &mut Site<'_, '_>, op: spirv::Op, mode: Option<u64>) -> Option<Rewrite> {
    let (to, from) = (site.ty, site.operand_ty(0));
    (is_float(to) && site.args.len() == 1 && from.lanes() == to.lanes()).then_some(())?;
    Some(Rewrite::Replace(match op {
        spirv::Op::FConvert if is_float(from) && from.bits() < to.bits() => {
            site.b.cast(CastOp::FpExt, to, site.args[0])
        }
        spirv::Op::FConvert => narrow(site, to.element(), mode)?,
        _ => {
            let (signed, mode) = (op == spirv::Op::ConvertSToF, direction(mode)?);
            from.is_int().then_some(())?;
            map(site.b, &site.args, |x| from_integer(to.element(), x[0], signed, mode))
        }
    }))
}
