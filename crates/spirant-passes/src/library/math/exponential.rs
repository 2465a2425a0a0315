//! Exponentials, logarithms, powers and the hyperbolic functions.

use std::f64::consts::{LN_2, LOG2_E, SQRT_2};

use spirant_ir::{BinaryOp, CastOp, Type};

use super::long::{self, Constant, Long};
use super::{
    TINY, at_most, by_type, format, is_infinite, is_nan, nearest, negated_if, power_of_two, ratio,
    scale, split, tables, to_word, with_sign,
};
use crate::numbers::expr::Expr;
use crate::numbers::floats::domain::{bounded, logarithm, power};

const TWO_THIRDS: Constant = [2.0 / 3.0, 3.700_743_415_417_188e-17];
/// Beyond this, `e^-x` is lost beside one.
const SATURATED: f64 = 40.0;

/// Beyond this, every exponential is zero or infinite.
fn limit(x: Expr<'_>) -> f64 {
    by_type(x, 160.0, 1100.0)
}

/// ln 2, to be multiplied by an exponent.
fn ln_2(near: Expr<'_>) -> Long<'_> {
    Long::constant(near, long::LN_2, by_type(near, 8, 11))
}

/// `(1 + excess) * 2^power`.
#[derive(Clone, Copy)]
pub struct Exponential<'a> {
    excess: Long<'a>,
    pub power: Expr<'a>,
}

impl<'a> Exponential<'a> {
    /// `e^r * 2^k`, for a whole `k` and an `r` within ln(2)/2 of zero.
    fn reduced(r: Long<'a>, k: Expr<'a>) -> Self {
        let whole = r.rounded();
        Self { excess: r.and(whole * whole * tables::EXP.at(whole)), power: to_word(k) }
    }

    pub fn of(x: impl Into<Long<'a>>) -> Self {
        let x = x.into();
        let high = bounded(x.high, limit(x.high));
        let x = Long { high, low: x.low.map(|low| high.eq(x.high).select(low, 0.0)) };
        let (k, ln_2) = (nearest(x.rounded() * LOG2_E), ln_2(high));
        Self::reduced(Long { high: high - k * ln_2.high, ..x }.and(-k * ln_2.low_or_zero()), k)
    }

    /// `1 + excess`.
    pub fn factor(self) -> Expr<'a> {
        let Long { high, .. } = self.excess;
        Long::ordered(high.lit(1.0), high).and(self.excess.low_or_zero()).rounded()
    }

    pub fn value(self) -> Expr<'a> {
        scale(self.factor(), self.power)
    }
}

pub fn exp(x: Expr<'_>) -> Expr<'_> {
    Exponential::of(x).value()
}

pub fn exp2(x: Expr<'_>) -> Expr<'_> {
    let x = bounded(x, limit(x));
    let k = nearest(x);
    Exponential::reduced(((x - k) * LN_2).into(), k).value()
}

pub fn exp10(x: Expr<'_>) -> Expr<'_> {
    Exponential::of(Long::constant(x, long::LN_10, 0).times(bounded(x, limit(x)))).value()
}

pub fn expm1(x: Expr<'_>) -> Expr<'_> {
    let Exponential { excess, power } = Exponential::of(x.unless(x.lt(-SATURATED), -SATURATED));
    let one = power_of_two(format(x), -power.binary(BinaryOp::SMin, 100));
    let factor = (x.lit(1.0) - one + excess.high) + excess.low_or_zero();
    with_sign(scale(factor, power), x)
}

/// The natural logarithm of a positive, finite number in normal form. It has 5 bits more than the
/// format, or 10 if `precise`.
pub fn long_log<'a>(x: impl Into<Long<'a>>, precise: bool) -> Long<'a> {
    // x is m * 2^k with m within a factor of √2 of one, and ln(m) is 2 atanh(s).
    let x = x.into();
    let (f, (m, power)) = (format(x.high), split(x.high));
    let large = m.gt(SQRT_2);
    let (m, power) = (m.unless(large, m * 0.5), power + large.resize(32));
    let (mut above, mut below) = (Long::from(m - 1.0), Long::ordered(m.lit(1.0), m));
    if let Some(low) = x.low {
        let low = low * power_of_two(f, -power.binary(BinaryOp::SMin, f.bias() - 1));
        (above, below) = (Long::ordered(above.high, low), below.and(low));
    }
    let s = above.over(below);
    let (k, ln_2) = (power.cast(CastOp::SiToFp, f.ty), ln_2(m));
    let linear = Long::ordered(k * ln_2.high, s.high * 2.0)
        .and(s.low_or_zero() * 2.0 + k * ln_2.low_or_zero());
    let square = s.rounded() * s.rounded();
    let rest = square * tables::LOG.at(square);
    if precise {
        let factor = Long::constant(m, TWO_THIRDS, 0).and(rest);
        linear.plus(s.times(s).times(s).times(factor)).normal()
    } else {
        linear.and(s.rounded() * square * (rest + TWO_THIRDS[0])).normal()
    }
}

pub fn log(x: Expr<'_>) -> Expr<'_> {
    logarithm(x, long_log(x, false).high)
}

fn scaled_log(x: Expr<'_>, factor: Constant) -> Expr<'_> {
    logarithm(x, long_log(x, false).times(Long::constant(x, factor, 0)).rounded())
}

pub fn log2(x: Expr<'_>) -> Expr<'_> {
    scaled_log(x, long::LOG2_E)
}

pub fn log10(x: Expr<'_>) -> Expr<'_> {
    scaled_log(x, long::LOG10_E)
}

pub fn log1p(x: Expr<'_>) -> Expr<'_> {
    let sum = Long::sum(x.lit(1.0), x);
    logarithm(sum.high, long_log(sum, false).high).unless(x.abs().lt(TINY), x)
}

/// A power multiplies the logarithm's error by up to 88 for an `f32`, and 709 for an `f64`.
fn log_for_power(x: Expr<'_>) -> Long<'_> {
    long_log(x, x.ty() == Type::F64)
}

pub fn pow<'a>(x: Expr<'a>, y: Expr<'a>) -> Expr<'a> {
    power(x, y, |x, y| Exponential::of(log_for_power(x).times(bounded(y, 2f64.powi(70)))).value())
}

pub fn powr<'a>(x: Expr<'a>, y: Expr<'a>) -> Expr<'a> {
    let no_limit = y.eq(0.0) & (x.eq(0.0) | is_infinite(x)) | x.eq(1.0) & is_infinite(y);
    pow(x.abs(), y).unless(no_limit | x.lt(0.0) | is_nan(x) | is_nan(y), f64::NAN)
}

/// A power of `x` whose sign and parity are those of the `i32` `n`. `exponent` makes its logarithm
/// from that of `x`, and `n`.
fn whole_power<'a>(
    x: Expr<'a>,
    n: Expr<'a>,
    exponent: fn(Long<'a>, Long<'a>) -> Long<'a>,
) -> Expr<'a> {
    let (size, float) = (x.abs(), |part: Expr<'a>| part.cast(CastOp::SiToFp, x.ty()));
    let count = Long::ordered(float(n & !0xff), float(n & 0xff));
    let extreme = (size.gt(1.0) ^ n.is_negative()).select(x.lit(f64::INFINITY), 0.0);
    let magnitude = Exponential::of(exponent(log_for_power(size), count)).value();
    let magnitude = magnitude.unless(size.eq(0.0) | is_infinite(x), extreme);
    negated_if(magnitude, x.is_negative() & (n & 1).ne(0)).unless(is_nan(x), x)
}

pub fn pown<'a>(x: Expr<'a>, n: Expr<'a>) -> Expr<'a> {
    whole_power(x, n, Long::times).unless(n.eq(0), 1.0)
}

pub fn rootn<'a>(x: Expr<'a>, n: Expr<'a>) -> Expr<'a> {
    whole_power(x, n, Long::over).unless(n.eq(0) | x.lt(0.0) & (n & 1).eq(0), f64::NAN)
}

/// Half of `e^|x|` and half of `e^-|x|`, or something as negligible.
fn halves(x: Expr<'_>) -> (Expr<'_>, Expr<'_>) {
    let whole = Exponential::of(x.abs());
    let rising = scale(whole.factor(), whole.power - 1);
    (rising, ratio(x.lit(0.25), at_most(rising, TINY.recip())))
}

pub fn sinh(x: Expr<'_>) -> Expr<'_> {
    let ((rising, falling), size, square) = (halves(x), x.abs(), x * x);
    let near_zero = size + size * square * tables::SINH.at(square);
    with_sign((rising - falling).unless(size.lt(1.0), near_zero), x)
}

pub fn cosh(x: Expr<'_>) -> Expr<'_> {
    let (rising, falling) = halves(x);
    (rising + falling).unless(x.abs().lt(TINY), 1.0)
}

pub fn tanh(x: Expr<'_>) -> Expr<'_> {
    let excess = expm1(at_most(x.abs() * 2.0, SATURATED));
    let size = Long::from(excess).over(Long::sum(excess, x.lit(2.0))).rounded();
    with_sign(size, x).unless(x.abs().lt(TINY), x)
}

/// `ln(x + √square)`, for an `x` that is not negative and a `square` within one of `x²`.
fn area<'a>(x: Expr<'a>, square: Long<'a>) -> Expr<'a> {
    // There the sum is `2x`, which may overflow.
    let large = x.gt(f64::from(1 << 30));
    let log = long_log(square.root().plus(x).normal().unless(large, x), false);
    log.and(large.select(x.lit(LN_2), 0.0)).rounded().unless(is_infinite(x) | is_nan(x), x)
}

pub fn asinh(x: Expr<'_>) -> Expr<'_> {
    let size = x.abs();
    let log = area(size, Long::from(size).times(size).plus(x.lit(1.0)));
    with_sign(log, x).unless(size.lt(by_type(x, 2f64.powi(-12), 2f64.powi(-26))), x)
}

pub fn acosh(x: Expr<'_>) -> Expr<'_> {
    area(x, Long::from(x - 1.0).times(Long::ordered(x, x.lit(1.0)))).unless(x.lt(1.0), f64::NAN)
}

pub fn atanh(x: Expr<'_>) -> Expr<'_> {
    let (size, one) = (x.abs(), x.lit(1.0));
    let excess = Long::from(size * 2.0).over(Long::ordered(one, -size)).normal();
    let log = long_log(excess.plus(one).normal(), false).high * 0.5;
    let beyond = size.eq(1.0).select(x.lit(f64::INFINITY), f64::NAN);
    with_sign(size.lt(1.0).select(log, beyond), x).unless(size.lt(TINY), x)
}
