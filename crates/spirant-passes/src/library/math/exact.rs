//! Functions that have one right answer.

use spirant_ir::{BinaryOp, CastOp, IntCond, Type, UnaryOp};

use super::{format, is_infinite, is_nan, normalise, split, with_sign, word};
use crate::numbers::expr::Expr;
use crate::numbers::floats::format::Scaled;

/// The fraction and the floor. It takes `f16` too, whose largest fraction is not an `f32`'s.
pub fn fract(narrow: Expr<'_>) -> [Expr<'_>; 2] {
    let f = format(narrow);
    let x = narrow.cast(CastOp::FpExt, if f.is_native() { f.ty } else { Type::F32 });
    let (whole, most) = (x.unary(UnaryOp::Floor), 1.0 - 0.5f64.powi(f.fraction as i32 + 1));
    let part = super::at_most(x - whole, most);
    let part = part.unless(x.eq(0.0) | is_infinite(x), with_sign(x.lit(0.0), x));
    [part, whole].map(|result| result.cast(CastOp::FpTrunc, f.ty))
}

/// The fraction and the whole part.
pub fn modf(x: Expr<'_>) -> [Expr<'_>; 2] {
    let whole = x.unary(UnaryOp::FTrunc);
    [with_sign((x - whole).unless(is_infinite(x), 0.0), x), whole]
}

/// Whether it is zero, and whether it is infinite or NaN.
fn extremes(x: Expr<'_>) -> (Expr<'_>, Expr<'_>) {
    (format(x).magnitude(x.bits()).eq(0), format(x).is_special(x.bits()))
}

/// The fraction, from a half up to one, and the exponent.
pub fn frexp(x: Expr<'_>) -> [Expr<'_>; 2] {
    let ((m, power), (is_zero, is_special)) = (split(x), extremes(x));
    let stays = is_zero | is_special;
    [with_sign(m * 0.5, x).unless(stays, x), (power + 1).unless(stays, 0)]
}

pub fn ilogb(x: Expr<'_>) -> Expr<'_> {
    let (is_zero, is_special) = extremes(x);
    split(x).1.unless(is_zero, i32::MIN).unless(is_special, i32::MAX)
}

pub fn logb(x: Expr<'_>) -> Expr<'_> {
    let (is_zero, is_special) = extremes(x);
    let power = split(x).1.cast(CastOp::SiToFp, x.ty());
    power.unless(is_zero, f64::NEG_INFINITY).unless(is_special, x.abs())
}

/// It takes `f16` too.
pub fn nextafter<'a>(from: Expr<'a>, to: Expr<'a>) -> Expr<'a> {
    let (f, x, y) = (format(from), from.bits(), to.bits());
    let (size, goal) = (f.magnitude(x), f.magnitude(y));
    let inwards = (x ^ y).is_negative() | goal.lt(size);
    let next = inwards.select(x - 1, x + 1).unless(size.eq(0), f.sign(y) | 1);
    next.unless(x.eq(y) | (size | goal).eq(0), y)
        .unless(f.is_nan(x) | f.is_nan(y), f.nan(x))
        .cast(CastOp::Bitcast, f.ty)
}

/// A quiet NaN with the low bits of `code`.
pub fn nan(code: Expr<'_>) -> Expr<'_> {
    let ty = [Type::F16, Type::F32].into_iter().find(|ty| ty.bits() == code.width());
    let f = super::Format::of(ty.unwrap_or(Type::F64));
    (f.magnitude(code) | f.nan(code)).cast(CastOp::Bitcast, f.ty)
}

/// The remainder of a division that rounds to nearest, and the sign and low 7 bits of its quotient.
pub fn remquo<'a>(x: Expr<'a>, y: Expr<'a>) -> [Expr<'a>; 2] {
    let (f, dividend, divisor) = (format(x), normalise(x), normalise(y));
    let invalid = extremes(x).1 | extremes(y).0 | is_nan(y);
    // In halves of the divisor's unit, since a dividend just below it still rounds up.
    let (unit, exponent) = (divisor.digits << 1, divisor.exponent - 1);
    let distance = dividend.exponent - exponent;
    let divide = || {
        let start = [dividend.digits, word(x, 0), distance];
        let [rest, count, _] = Expr::repeat(start, |[rest, count, distance]| {
            let step = distance.binary(BinaryOp::UMin, f.width - f.fraction - 2);
            let digit = (rest << step) / unit;
            let count = (count << step) + digit.resize(32);
            ([(rest << step) - digit * unit, count, distance - step], distance.ne(step))
        });
        let up = ((rest << 1) + (count & 1).resize(f.width)).gt(unit);
        let size = f.pack(Scaled { digits: rest.unless(up, unit - rest), exponent });
        let count = (count + up.resize(32)) & 0x7f;
        [
            f.value(f.signed(size, up ^ x.is_negative())),
            count.unless(x.is_negative() ^ y.is_negative(), -count),
        ]
    };
    let is_small = distance.icmp(IntCond::Slt, 0) | extremes(x).0 | extremes(y).1;
    (invalid | is_small).branch(|| [x.unless(invalid, f64::NAN), word(x, 0)], divide)
}

/// The one of greater magnitude, or if `least` of lesser.
pub fn by_magnitude<'a>(x: Expr<'a>, y: Expr<'a>, least: bool) -> Expr<'a> {
    let tied = x.binary(if least { BinaryOp::MinNum } else { BinaryOp::MaxNum }, y);
    let (above, below) = if least { (y, x) } else { (x, y) };
    tied.unless(x.abs().gt(y.abs()), above).unless(x.abs().lt(y.abs()), below)
}

pub fn sign(x: Expr<'_>) -> Expr<'_> {
    with_sign(x.lit(1.0), x).unless(x.eq(0.0), x).unless(is_nan(x), 0.0)
}
