//! C's results where GLSL gives none. Each function wraps one that is right for ordinary numbers.

use spirant_ir::{FloatCond, UnaryOp};

use super::exact::copy_sign;
use super::format::Format;
use crate::numbers::expr::Expr;

/// Beyond this, `tanh` rounds to one in every format.
pub const TANH_LIMIT: f64 = 20.0;

/// A logarithm of `x`, given its value for positive, finite numbers.
pub fn logarithm<'a>(x: Expr<'a>, usual: Expr<'a>) -> Expr<'a> {
    let not_positive = x.eq(0.0).select(x.lit(f64::NEG_INFINITY), f64::NAN);
    x.gt(0.0).select(usual.unless(x.eq(f64::INFINITY), x), not_positive)
}

/// `asin` or `acos` of `x`, given its value from -1 to 1.
pub fn inverse_sine<'a>(x: Expr<'a>, usual: Expr<'a>) -> Expr<'a> {
    x.abs().le(1.0).select(usual, f64::NAN)
}

/// `sinh` or `tanh` of an `f32`. Devices subtract exponentials, which loses a small argument.
pub fn hyperbolic<'a>(x: Expr<'a>, usual: Expr<'a>) -> Expr<'a> {
    usual.unless(x.abs().lt(1.0 / 4096.0), x)
}

/// Keeps an argument within `limit` of zero, and NaN as it is.
pub fn bounded(x: Expr<'_>, limit: f64) -> Expr<'_> {
    x.unless(x.gt(limit), limit).unless(x.lt(-limit), -limit)
}

/// `x` to the `y`, given that for a finite `y` and a positive, finite `x`.
pub fn power<'a>(
    x: Expr<'a>,
    y: Expr<'a>,
    usual: impl FnOnce(Expr<'a>, Expr<'a>) -> Expr<'a>,
) -> Expr<'a> {
    let size = x.abs();
    let is_whole = |n: Expr<'a>| n.unary(UnaryOp::Floor).eq(n);
    let extreme_base = size.eq(0.0) | size.eq(f64::INFINITY);
    let limit = (size.gt(1.0) ^ y.lt(0.0)).select(x.lit(f64::INFINITY), 0.0);
    let magnitude = usual(size, y)
        .unless(extreme_base | y.abs().eq(f64::INFINITY), limit)
        .unless(size.eq(1.0), 1.0);
    let is_odd = is_whole(y) & !is_whole(y * 0.5) & y.abs().ge(1.0);
    let invalid = x.fcmp(FloatCond::Uno, y) | x.lt(0.0) & !extreme_base & !is_whole(y);
    magnitude
        .unless(x.is_negative() & is_odd, -magnitude)
        .unless(invalid, f64::NAN)
        .unless(y.eq(0.0) | x.eq(1.0), 1.0)
}

/// An `f32` to a small, whole and constant power. Products are faster and closer than a device's
/// `pow`, and have no special cases.
pub fn whole_power<'a>(x: Expr<'a>, y: Expr<'a>) -> Option<Expr<'a>> {
    let y = f32::from_bits(y.as_const()? as u32);
    let power = (1..=8u8).find(|&power| f32::from(power) == y)?;
    let step = |so_far: Expr<'a>, bit| match power >> bit & 1 {
        0 => so_far * so_far,
        _ => so_far * so_far * x,
    };
    Some((0..power.ilog2()).rev().fold(x, step))
}

/// The angle of the point (`x`, `y`), given that for finite points other than the origin whose `y`
/// is not negative.
pub fn angle<'a>(
    y: Expr<'a>,
    x: Expr<'a>,
    usual: impl FnOnce(Expr<'a>, Expr<'a>) -> Expr<'a>,
) -> Expr<'a> {
    let f = Format::of(x.ty());
    let (up, across) = (y.abs(), x.abs());
    // A point at infinity, or on the x axis, is swapped for a near one in the same direction.
    let (high, far) = (up.eq(f64::INFINITY), across.eq(f64::INFINITY));
    let height = up.unless(far, 0.0).unless(high, 1.0);
    let distance = across.unless(high, 0.0).unless(far | up.eq(0.0), 1.0);
    let angle = usual(height, copy_sign(f, distance, x));
    copy_sign(f, angle, y).unless(x.fcmp(FloatCond::Uno, y), f64::NAN)
}
