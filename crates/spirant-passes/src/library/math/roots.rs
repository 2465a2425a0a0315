//! Quotients and roots. The device's own give a guess, which is then corrected.

use spirant_ir::{BinaryOp, CastOp, IntCond, Type, UnaryOp};

use super::long::Long;
use super::{
    digits_offset, format, is_nan, normalise, power_of_two, reciprocal, reciprocal_root, split,
    with_sign,
};
use crate::numbers::expr::Expr;
use crate::numbers::floats::format::Scaled;

/// The digits of a number that should be from 1 to 2.
fn digits_of(x: Expr<'_>) -> Expr<'_> {
    x.binary(BinaryOp::MaxNum, 1.0).binary(BinaryOp::MinNum, 2.0).bits() - digits_offset(format(x))
}

/// 1 if a signed `x` is above `high`, -1 if it is below `low`, and otherwise 0.
fn side<'a>(x: Expr<'a>, low: Expr<'a>, high: Expr<'a>) -> Expr<'a> {
    x.lit(0).unless(x.icmp(IntCond::Sgt, high), 1).unless(x.icmp(IntCond::Slt, low), -1)
}

/// Whether it is zero, on a device that flushes subnormals too.
fn is_zero(x: Expr<'_>) -> Expr<'_> {
    format(x).magnitude(x.bits()).eq(0)
}

/// The correctly rounded quotient of two finite magnitudes, the second not zero.
pub fn quotient<'a>(a: Expr<'a>, b: Expr<'a>) -> Expr<'a> {
    let (f, x, y) = (format(a), normalise(a), normalise(b));
    let is_less = x.digits.lt(y.digits);
    let [above, below] = [x, y].map(|part| f.value(part.digits + digits_offset(f)));
    let (above, inverse) = (above.unless(is_less, above * 2.0), reciprocal(below));
    let guess = above * inverse;
    let guess = digits_of(guess + (above - guess * below) * inverse);
    // The guess is within one of the answer, so the low bits of the remainder are all of it.
    let shift = is_less.resize(32) + f.fraction;
    let rest = (x.digits << shift) - guess * y.digits;
    let step = side(rest << 1, -y.digits, y.digits);
    let rest = rest - step * y.digits;
    let digits = ((guess + step) << 2) + side(rest, rest.lit(0), rest.lit(0));
    let exponent = x.exponent - y.exponent - shift - 2;
    f.value(f.pack(Scaled { digits, exponent }).unless(is_zero(a), 0))
}

/// `a / b` as OpenCL wants it: within 2.5 ULP for any `f32`, and correctly rounded for `f64`.
pub fn divide<'a>(a: Expr<'a>, b: Expr<'a>) -> Expr<'a> {
    let f = format(a);
    if f.ty == Type::F32 {
        // Vulkan promises nothing for a divisor whose reciprocal is subnormal.
        let factor = b.abs().gt(2f64.powi(126)).select(b.lit(0.25), 1.0);
        return (a * factor) / (b * factor);
    }
    let [endless, vanishing] = [a, b].map(|x| f.is_special(x.bits()));
    let size = quotient(a, b).unless(vanishing, 0.0).unless(endless | is_zero(b), f64::INFINITY);
    let invalid = is_zero(a) & is_zero(b) | endless & vanishing | is_nan(a) | is_nan(b);
    f.value(size.bits() | f.sign(a.bits() ^ b.bits())).unless(invalid, f64::NAN)
}

/// A positive, finite number as one from 1 up to 4, and an `i32` power of 4.
fn split_even(x: Expr<'_>) -> (Expr<'_>, Expr<'_>) {
    let (m, power) = split(x);
    (m.unless((power & 1).ne(0), m * 2.0), power.binary(BinaryOp::AShr, 1))
}

/// Correctly rounded.
pub fn sqrt(x: Expr<'_>) -> Expr<'_> {
    let (f, (m, power), whole) = (format(x), split_even(x), normalise(x));
    let inverse = reciprocal_root(m);
    let guess = m * inverse;
    let guess = digits_of(guess + (m - guess * guess) * (inverse * 0.5));
    let shift = ((whole.exponent + f.fraction) & 1) + f.fraction;
    let step = side((whole.digits << shift) - guess * guess, guess.lit(1) - guess, guess);
    let root = f.value(guess + step + digits_offset(f)) * power_of_two(f, power);
    let infinity = f.infinity(x);
    root.unless(x.bits().gt(infinity), f64::NAN).unless(is_zero(x) | x.bits().eq(infinity), x)
}

pub fn rsqrt(x: Expr<'_>) -> Expr<'_> {
    let usual = if x.ty() == Type::F32 {
        x.unary(UnaryOp::InverseSqrt)
    } else {
        let (m, power) = split_even(x);
        Long::from(x.lit(1.0)).over(Long::from(m).root()).rounded()
            * power_of_two(format(x), -power)
    };
    let not_positive = x.eq(0.0).select(with_sign(x.lit(f64::INFINITY), x), f64::NAN);
    x.gt(0.0).select(usual.unless(x.eq(f64::INFINITY), 0.0), not_positive)
}

pub fn cbrt(x: Expr<'_>) -> Expr<'_> {
    /// Makes every exponent positive.
    const OFFSET: u32 = 400;
    let (f, (m, power)) = (format(x), split(x));
    let thirds = (power + 3 * OFFSET) / 3;
    let m = m * power_of_two(f, power + 3 * OFFSET - thirds * 3);
    let log = m.cast(CastOp::FpTrunc, Type::F32).unary(UnaryOp::Log2);
    let mut root = (log * (1.0 / 3.0)).unary(UnaryOp::Exp2).cast(CastOp::FpExt, f.ty);
    // Each step of Newton's method doubles the correct digits.
    for _ in 0..f.width / 32 {
        let cube = Long::from(root).times(root).times(root);
        root = root + (m - cube.high - cube.low_or_zero()) / (root * root * 3.0);
    }
    let root = with_sign(root * power_of_two(f, thirds - OFFSET), x);
    root.unless(is_zero(x) | f.is_special(x.bits()), x)
}
