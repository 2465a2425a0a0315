//! The inverse trigonometric functions. Each finds a multiple of π/4 and a small angle to add to it.

use std::f64::consts::FRAC_1_PI;

use super::long::{self, Long};
use super::roots::quotient;
use super::{TINY, at_most, negated_if, ratio, tables, with_sign};
use crate::numbers::expr::Expr;
use crate::numbers::floats::domain::{angle, inverse_sine};

/// The unit of a result.
#[derive(Clone, Copy)]
pub enum Unit {
    Radians,
    HalfTurns,
}

impl Unit {
    /// `base` half turns and `small` radians, or that many less if `back`.
    fn angle<'a>(self, base: Expr<'a>, small: Long<'a>, back: Expr<'a>) -> Expr<'a> {
        let small = small.map(|part| negated_if(part, back));
        let pi = Long::constant(base, long::PI, 2);
        match self {
            Self::HalfTurns => base + small.rounded() * FRAC_1_PI,
            Self::Radians => {
                (base * pi.high + small.high) + (base * pi.low_or_zero() + small.low_or_zero())
            }
        }
    }
}

/// Whether the magnitude of `x` is above a half; and its inverse cosine if so, else its inverse sine.
fn small_arc(x: Expr<'_>) -> (Expr<'_>, Long<'_>) {
    let (size, is_far) = (x.abs(), x.abs().gt(0.5));
    let square = is_far.select((x.lit(1.0) - size) * 0.5, x * x);
    let side = Long::from(size).unless(is_far, Long::from(square).root().map(|part| part * 2.0));
    (is_far, side.and(side.rounded() * square * tables::ASIN.at(square)))
}

pub fn asin(x: Expr<'_>, unit: Unit) -> Expr<'_> {
    let (is_far, arc) = small_arc(x);
    inverse_sine(x, with_sign(unit.angle(is_far.select(x.lit(0.5), 0.0), arc, is_far), x))
}

pub fn acos(x: Expr<'_>, unit: Unit) -> Expr<'_> {
    let ((is_far, arc), behind) = (small_arc(x), x.is_negative());
    let base = is_far.select(behind.select(x.lit(1.0), 0.0), 0.5);
    inverse_sine(x, unit.angle(base, arc, !(is_far ^ behind)))
}

/// The angle of a point above the x axis, from the ratio of its shorter side to its longer.
fn arc<'a>(slope: Expr<'a>, steep: Expr<'a>, behind: Expr<'a>, unit: Unit) -> Expr<'a> {
    let diagonal = slope.eq(1.0);
    let slope = slope.unless(diagonal, 0.0);
    let square = slope * slope;
    let base = diagonal.select(slope.lit(0.25), steep.select(slope.lit(0.5), 0.0));
    let small = Long::new(slope, slope * square * tables::ATAN.at(square));
    unit.angle(base.unless(behind, slope.lit(1.0) - base), small, steep ^ behind)
}

pub fn atan(x: Expr<'_>, unit: Unit) -> Expr<'_> {
    let (size, steep) = (x.abs(), x.abs().gt(1.0));
    let slope = size.unless(steep, ratio(x.lit(1.0), at_most(size, TINY.recip())));
    with_sign(arc(slope, steep, steep.lit(0), unit), x)
}

pub fn atan2<'a>(y: Expr<'a>, x: Expr<'a>, unit: Unit) -> Expr<'a> {
    angle(y, x, |up, x| {
        let (across, steep) = (x.abs(), up.gt(x.abs()));
        let slope = quotient(steep.select(across, up), steep.select(up, across));
        arc(slope, steep, x.is_negative(), unit)
    })
}
