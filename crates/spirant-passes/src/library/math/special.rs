//! The error and gamma functions.

use spirant_ir::UnaryOp;

use super::exponential::{Exponential, long_log};
use super::long::{Constant, Long};
use super::trigonometric::sinpi;
use super::{
    TINY, at_most, by_type, format, nearest, negated_if, reciprocal, scale, tables, with_sign, word,
};
use crate::numbers::expr::Expr;

const LN_PI: Constant = [1.144_729_885_849_400_2, 1.026_595_116_270_782_6e-17];
const HALF_LN_TAU: Constant = [0.918_938_533_204_672_8, -3.878_294_158_067_241_4e-17];
/// Where the error function changes its formula.
const TAIL: f64 = 0.75;
/// Where Stirling's series starts. Lower arguments are brought near 2 by the recurrence.
const STIRLING: f64 = 8.5;

fn central(x: Expr<'_>) -> Expr<'_> {
    x * tables::ERF.at(x * x)
}

/// `erfc` of the magnitude.
fn tail(x: Expr<'_>) -> Expr<'_> {
    let (size, two) = (at_most(x.abs(), by_type(x, 10.5, 27.5)), x.lit(2.0));
    let t = Long::from(two).over(Long::sum(two, size)).rounded();
    let bell = Exponential::of(Long::from(size).times(-size));
    scale(bell.factor() * (t * tables::ERFC.at(t - 0.375)), bell.power)
}

pub fn erf(x: Expr<'_>) -> Expr<'_> {
    x.abs().lt(TAIL).select(central(x), with_sign(x.lit(1.0) - tail(x), x))
}

pub fn erfc(x: Expr<'_>) -> Expr<'_> {
    let tail = tail(x);
    let far = tail.unless(x.lt(0.0), x.lit(2.0) - tail);
    x.abs().lt(TAIL).select(x.lit(1.0) - central(x), far)
}

/// `ln |Γ(x)|` above -½, as `rest + weight * ln(base)`.
fn direct(x: Expr<'_>) -> Long<'_> {
    let (n, one) = (nearest(x), x.lit(1.0));
    let t = x - n;
    let product = (0..STIRLING as u32).map(f64::from).fold(one, |product, step| {
        let between = if step < 2.0 { n.le(step) } else { n.gt(step) };
        product * between.select(t + step, 1.0)
    });
    let inverse = reciprocal(at_most(x, TINY.recip()));
    let series = inverse * tables::STIRLING.at(inverse * inverse);
    let stirling = Long::constant(x, HALF_LN_TAU, 0).and(series).plus(-x);

    let large = x.ge(STIRLING);
    let log = long_log(large.select(x, product.abs()), true);
    let weight = large.select(x - 0.5, negated_if(one, n.lt(2.0)));
    let sum = log.times(weight).plus(Long::from(t * tables::LGAMMA.at(t)).unless(large, stirling));
    // The parts of the sum overflow before the whole does.
    sum.unless(x.gt(TINY.recip()), x * (log.high - 1.0))
}

/// `ln |Γ(x)|`, and whether `Γ(x)` is negative, away from its poles.
fn log_gamma(x: Expr<'_>) -> (Long<'_>, Expr<'_>) {
    let reflects = x.le(-0.5);
    let size = negated_if(x, reflects);
    let log = direct(size);
    // Γ(x) Γ(-x) is -π / (x sin πx).
    let reflected = || {
        let product = size * sinpi(size);
        let sum = Long::constant(x, LN_PI, 0).plus(-long_log(product.abs(), false)).plus(-log);
        [sum.high, sum.low_or_zero(), product.gt(0.0)]
    };
    let [high, low, is_negative] =
        reflects.branch(reflected, || [log.high, log.low_or_zero(), x.is_negative()]);
    (Long::new(high, low), is_negative)
}

fn is_pole(x: Expr<'_>) -> Expr<'_> {
    x.le(0.0) & x.unary(UnaryOp::Floor).eq(x)
}

/// `ln |Γ(x)|`, and the sign of `Γ(x)` as an `i32`.
pub fn lgamma(x: Expr<'_>) -> [Expr<'_>; 2] {
    let (log, is_negative) = log_gamma(x);
    let sign = is_negative.select(word(x, -1), 1);
    [log.rounded().unless(is_pole(x), f64::INFINITY), sign.unless(is_pole(x), 0)]
}

pub fn tgamma(x: Expr<'_>) -> Expr<'_> {
    let (log, is_negative) = log_gamma(x);
    let size = Exponential::of(log).value().unless(x.eq(0.0), f64::INFINITY);
    negated_if(size, is_negative)
        .unless(is_pole(x) & x.lt(0.0) | format(x).is_nan(x.bits()), f64::NAN)
}
