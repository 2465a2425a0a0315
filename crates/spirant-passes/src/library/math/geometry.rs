//! Lengths and directions, from a vector's lanes.

use spirant_ir::{BinaryOp, UnaryOp};

use super::long::Long;
use super::{format, is_infinite, power_of_two, with_sign};
use crate::numbers::expr::Expr;

fn fold<'a>(op: BinaryOp, terms: impl Iterator<Item = Expr<'a>>) -> Expr<'a> {
    terms.reduce(|all, term| all.binary(op, term)).expect("a vector has a lane")
}

pub fn dot<'a>(a: &[Expr<'a>], b: &[Expr<'a>]) -> Expr<'a> {
    fold(BinaryOp::FAdd, a.iter().zip(b).map(|(&a, &b)| a * b))
}

/// The first half of the lanes less the second.
pub fn difference<'a>(lanes: &[Expr<'a>]) -> Vec<Expr<'a>> {
    let (a, b) = lanes.split_at(lanes.len() / 2);
    a.iter().zip(b).map(|(&a, &b)| a - b).collect()
}

/// The lanes divided by a power of two that brings the largest near one, and that power.
fn scaled<'a>(lanes: &[Expr<'a>]) -> (Vec<Expr<'a>>, Expr<'a>) {
    let f = format(lanes[0]);
    let fields = lanes.iter().map(|lane| (f.magnitude(lane.bits()) >> f.fraction).resize(32));
    let power = fold(BinaryOp::UMax, fields).clamp(1, 2 * f.bias() as i32 - 1) - f.bias();
    let factor = power_of_two(f, -power);
    (lanes.iter().map(|&lane| lane * factor).collect(), power_of_two(f, power))
}

fn has_infinity<'a>(lanes: &[Expr<'a>]) -> Expr<'a> {
    fold(BinaryOp::Or, lanes.iter().copied().map(is_infinite))
}

pub fn length<'a>(lanes: &[Expr<'a>]) -> Expr<'a> {
    let (small, factor) = scaled(lanes);
    let root = Long::from(dot(&small, &small)).root().rounded();
    (root * factor).unless(has_infinity(lanes), f64::INFINITY)
}

pub fn normalize<'a>(lanes: &[Expr<'a>]) -> Vec<Expr<'a>> {
    let (endless, one) = (has_infinity(lanes), lanes[0].lit(1.0));
    let limit = |x: Expr<'a>| is_infinite(x).select(one, x * 0.0);
    let finite: Vec<_> = lanes.iter().map(|&x| x.unless(endless, limit(x))).collect();
    let (small, _) = scaled(&finite);
    let square = dot(&small, &small);
    let inverse = Long::from(one).over(Long::from(square).root()).normal();
    let lane = |(&x, small): (&Expr<'a>, Expr<'a>)| {
        with_sign(inverse.map(|part| part * small).rounded(), x).unless(square.eq(0.0), x)
    };
    lanes.iter().zip(small).map(lane).collect()
}

pub fn fast_length<'a>(lanes: &[Expr<'a>]) -> Expr<'a> {
    dot(lanes, lanes).unary(UnaryOp::Sqrt)
}

pub fn fast_normalize<'a>(lanes: &[Expr<'a>]) -> Vec<Expr<'a>> {
    let square = dot(lanes, lanes);
    let factor = square.unary(UnaryOp::InverseSqrt).unless(square.eq(0.0), 1.0);
    lanes.iter().map(|&lane| lane * factor).collect()
}

/// Of two vectors with three lanes, or with four of which the last is unused.
pub fn cross<'a>(lanes: &[Expr<'a>]) -> Vec<Expr<'a>> {
    let (a, b) = lanes.split_at(lanes.len() / 2);
    let lane = |n: usize| match ((n + 1) % 3, (n + 2) % 3) {
        _ if n > 2 => a[0].lit(0.0),
        (next, last) => a[next] * b[last] - a[last] * b[next],
    };
    (0..a.len()).map(lane).collect()
}
