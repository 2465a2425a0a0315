//! Functions of `f32` and `f64` that the IR has no operation for, good to a few units in the last
//! place.
//!
//! A device's `log` has only an absolute error bound near 1, so the usual tricks that cancel its
//! rounding error do not work there. Small arguments use series instead.

use std::f64::consts::LN_2;

use spirant_ir::BinaryOp::{self, CopySign, FAdd, FDiv, FMul, FSub, MaxNum};
use spirant_ir::FloatCond::{self, Oeq, Oge, Ogt, Ole, Olt};
use spirant_ir::UnaryOp::{Exp, Exp2, FAbs, FTrunc, Log, Log2, Sqrt};
use spirant_ir::{Builder, CastOp, Type, Value};

use super::expansion::float;

/// Above this, `x * x + 1` rounds to `x * x`.
const LARGE: f64 = (1 << 28) as f64;

/// `x op constant`.
fn with(b: &mut Builder<'_>, x: Value, op: BinaryOp, constant: f64) -> Value {
    let constant = float(b, b.ty(x), constant);
    b.binary(op, x, constant)
}

fn is(b: &mut Builder<'_>, x: Value, cond: FloatCond, constant: f64) -> Value {
    let constant = float(b, b.ty(x), constant);
    b.fcmp(cond, x, constant)
}

fn constant_if(b: &mut Builder<'_>, cond: Value, constant: f64, otherwise: Value) -> Value {
    let constant = float(b, b.ty(otherwise), constant);
    b.select(cond, constant, otherwise)
}

/// Whether a magnitude is neither zero, infinite nor NaN.
fn is_ordinary(b: &mut Builder<'_>, magnitude: Value) -> Value {
    let (positive, finite) = (is(b, magnitude, Ogt, 0.0), is(b, magnitude, Olt, f64::INFINITY));
    b.and(positive, finite)
}

/// `first + first * x * (c(1) + x * (c(2) + ...))`, with more terms for `f64`.
fn series(
    b: &mut Builder<'_>,
    first: Value,
    x: Value,
    terms: [u32; 2],
    c: fn(u32) -> f64,
) -> Value {
    let terms = terms[usize::from(b.ty(x) == Type::F64)];
    let mut sum = with(b, x, FMul, c(terms));
    for n in (1..terms).rev() {
        sum = with(b, sum, FAdd, c(n));
        sum = b.binary(FMul, sum, x);
    }
    let rest = b.binary(FMul, first, sum);
    let total = b.binary(FAdd, first, rest);
    b.binary(CopySign, total, first)
}

pub fn expm1(b: &mut Builder<'_>, x: Value) -> Value {
    let near = series(b, x, x, [10, 18], |n| (2..=n + 1).map(f64::from).product::<f64>().recip());
    let power = b.unary(Exp, x);
    let far = with(b, power, FSub, 1.0);
    let magnitude = b.unary(FAbs, x);
    let small = is(b, magnitude, Olt, 1.0);
    b.select(small, near, far)
}

pub fn log1p(b: &mut Builder<'_>, x: Value) -> Value {
    // log(1 + x) = 2 atanh(t / 2), where t = x / (1 + x / 2).
    let half = with(b, x, FMul, 0.5);
    let divisor = with(b, half, FAdd, 1.0);
    let t = b.binary(FDiv, x, divisor);
    let square = b.binary(FMul, t, t);
    let near = series(b, t, square, [7, 16], |n| {
        (f64::from(2 * n + 1) * (1u64 << (2 * n)) as f64).recip()
    });
    let sum = with(b, x, FAdd, 1.0);
    let far = b.unary(Log, sum);
    let (above, below) = (is(b, x, Oge, -0.5), is(b, x, Ole, 1.0));
    let small = b.and(above, below);
    b.select(small, near, far)
}

/// `log1p(t)`, or `log(2 * x)` where that is the same and `t` may have overflowed.
fn log_of_sum(b: &mut Builder<'_>, x: Value, t: Value) -> Value {
    let (near, log) = (log1p(b, t), b.unary(Log, x));
    let (far, large) = (with(b, log, FAdd, LN_2), is(b, x, Ogt, LARGE));
    b.select(large, far, near)
}

pub fn asinh(b: &mut Builder<'_>, x: Value) -> Value {
    let (magnitude, square) = (b.unary(FAbs, x), b.binary(FMul, x, x));
    let sum = with(b, square, FAdd, 1.0);
    let root = b.unary(Sqrt, sum);
    let divisor = with(b, root, FAdd, 1.0);
    let root_less_one = b.binary(FDiv, square, divisor);
    let t = b.binary(FAdd, magnitude, root_less_one);
    let result = log_of_sum(b, magnitude, t);
    b.binary(CopySign, result, x)
}

pub fn acosh(b: &mut Builder<'_>, x: Value) -> Value {
    let (less, more) = (with(b, x, FSub, 1.0), with(b, x, FAdd, 1.0));
    let product = b.binary(FMul, less, more);
    let root = b.unary(Sqrt, product);
    let t = b.binary(FAdd, less, root);
    let (result, outside) = (log_of_sum(b, x, t), is(b, x, Olt, 1.0));
    constant_if(b, outside, f64::NAN, result)
}

pub fn atanh(b: &mut Builder<'_>, x: Value) -> Value {
    let (magnitude, one) = (b.unary(FAbs, x), float(b, b.ty(x), 1.0));
    let (twice, gap) = (b.binary(FAdd, magnitude, magnitude), b.binary(FSub, one, magnitude));
    let t = b.binary(FDiv, twice, gap);
    let log = log1p(b, t);
    let result = with(b, log, FMul, 0.5);
    b.binary(CopySign, result, x)
}

pub fn cbrt(b: &mut Builder<'_>, x: Value) -> Value {
    let magnitude = b.unary(FAbs, x);
    let log = b.unary(Log2, magnitude);
    let third = with(b, log, FMul, 1.0 / 3.0);
    let guess = b.unary(Exp2, third);
    // One step of Newton's method doubles the correct digits.
    let square = b.binary(FMul, guess, guess);
    let quotient = b.binary(FDiv, magnitude, square);
    let error = b.binary(FSub, quotient, guess);
    let step = with(b, error, FMul, 1.0 / 3.0);
    let root = b.binary(FAdd, guess, step);
    let (root, ordinary) = (b.binary(CopySign, root, x), is_ordinary(b, magnitude));
    b.select(ordinary, root, x)
}

/// Two to a power, exactly.
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

pub fn hypot(b: &mut Builder<'_>, x: Value, y: Value) -> Value {
    // A power of two brings the larger side to where its square is a normal number.
    let (limit, shift) = if b.ty(x) == Type::F32 { (50, 100) } else { (400, 700) };
    let (x, y) = (b.unary(FAbs, x), b.unary(FAbs, y));
    let larger = b.binary(MaxNum, x, y);
    let (huge, tiny) =
        (is(b, larger, Ogt, power_of_two(limit)), is(b, larger, Olt, power_of_two(-limit)));
    let [scale, unscale] = [shift, -shift].map(|shift| {
        let one = float(b, b.ty(x), 1.0);
        let factor = constant_if(b, tiny, power_of_two(shift), one);
        constant_if(b, huge, power_of_two(-shift), factor)
    });
    let [xx, yy] = [x, y].map(|side| {
        let side = b.binary(FMul, side, scale);
        b.binary(FMul, side, side)
    });
    let sum = b.binary(FAdd, xx, yy);
    let root = b.unary(Sqrt, sum);
    let (result, infinite) = (b.binary(FMul, root, unscale), is(b, larger, Oeq, f64::INFINITY));
    b.select(infinite, larger, result)
}

pub fn fdim(b: &mut Builder<'_>, x: Value, y: Value) -> Value {
    let (difference, none) = (b.binary(FSub, x, y), b.fcmp(Ole, x, y));
    constant_if(b, none, 0.0, difference)
}

/// The fraction and the whole part.
pub fn modf(b: &mut Builder<'_>, x: Value) -> (Value, Value) {
    let whole = b.unary(FTrunc, x);
    let (fraction, exact) = (b.binary(FSub, x, whole), b.fcmp(Oeq, x, whole));
    let fraction = constant_if(b, exact, 0.0, fraction);
    (b.binary(CopySign, fraction, x), whole)
}

/// The fraction, from a half up to one, and the exponent.
pub fn frexp(b: &mut Builder<'_>, x: Value) -> (Value, Value) {
    const SUBNORMAL_SHIFT: i32 = 64;
    let ty = b.ty(x);
    let (fraction_bits, bias) = if ty == Type::F32 { (23, 127) } else { (52, 1023) };
    let (half, exponent_mask) = (bias as u64 - 1, 2 * bias as u64 + 1);
    let magnitude = b.unary(FAbs, x);
    let subnormal = is(b, magnitude, Olt, power_of_two(1 - bias));
    let scaled = with(b, x, FMul, power_of_two(SUBNORMAL_SHIFT));
    let normal = b.select(subnormal, scaled, x);
    let bits = b.cast(CastOp::Bitcast, Type::int(ty.bits()), normal);

    let fraction = b.binary_imm(BinaryOp::And, bits, !(exponent_mask << fraction_bits));
    let fraction = b.binary_imm(BinaryOp::Or, fraction, half << fraction_bits);
    let fraction = b.cast(CastOp::Bitcast, ty, fraction);

    let field = b.binary_imm(BinaryOp::LShr, bits, fraction_bits);
    let field = b.binary_imm(BinaryOp::And, field, exponent_mask);
    let field = b.resize(Type::I32, field);
    let (plain, shifted) = (b.word(half as u32), b.word(half as u32 + SUBNORMAL_SHIFT as u32));
    let offset = b.select(subnormal, shifted, plain);
    let (exponent, zero) = (b.sub(field, offset), b.word(0));

    let ordinary = is_ordinary(b, magnitude);
    (b.select(ordinary, fraction, x), b.select(ordinary, exponent, zero))
}
