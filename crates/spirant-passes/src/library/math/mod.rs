//! Functions of `f32` and `f64` that rely only on what Vulkan promises.
//!
//! That is: correctly rounded sums and products, with nothing fused; a quotient within 2.5 ULP if
//! the divisor is not huge; and a reciprocal root within 2 ULP. For `f64` the last two may be only as
//! good as an `f32`'s. Subnormals may be flushed, so no term that matters may become one.

pub mod exact;
pub mod exponential;
pub mod geometry;
pub mod inverse;
mod long;
pub mod roots;
pub mod special;
mod tables;
pub mod trigonometric;

use spirant_ir::{BinaryOp, CastOp, Type, UnaryOp};

use crate::numbers::expr::Expr;
use crate::numbers::floats::exact::copy_sign;
use crate::numbers::floats::format::{Format, Scaled};

/// 2⁻⁶⁰. Below it a series is its first term, and above it no part of a `Long` is subnormal.
const TINY: f64 = 1.0 / (1u64 << 60) as f64;

/// Coefficients for each format.
struct Polynomial {
    single: &'static [f32],
    double: &'static [f64],
}

impl Polynomial {
    fn at<'a>(&self, x: Expr<'a>) -> Expr<'a> {
        let single: Vec<f64> = self.single.iter().copied().map(f64::from).collect();
        let (&last, rest) = by_type(x, &single[..], self.double).split_last().expect("a term");
        rest.iter().rev().fold(x.lit(last), |sum, &coefficient| sum * x + coefficient)
    }
}

fn format(x: Expr<'_>) -> Format {
    Format::of(x.ty())
}

fn by_type<T>(x: Expr<'_>, single: T, double: T) -> T {
    if x.ty() == Type::F32 { single } else { double }
}

/// An `i32` constant.
fn word(near: Expr<'_>, value: i32) -> Expr<'_> {
    near.words(Type::I32, &[value as u64])
}

fn with_sign<'a>(x: Expr<'a>, sign: Expr<'a>) -> Expr<'a> {
    copy_sign(format(x), x, sign)
}

fn negated_if<'a>(x: Expr<'a>, cond: Expr<'a>) -> Expr<'a> {
    x.unless(cond, -x)
}

/// Keeps a number that is not negative below `limit`, and NaN as it is.
fn at_most(x: Expr<'_>, limit: f64) -> Expr<'_> {
    x.unless(x.gt(limit), limit)
}

/// A whole number within about a half of `x`.
fn nearest(x: Expr<'_>) -> Expr<'_> {
    (x + 0.5).unary(UnaryOp::Floor)
}

/// A small whole number as an `i32`. Special arguments give NaN or a huge one, which nothing depends
/// on but which SPIR-V does not allow a conversion to see.
fn to_word(x: Expr<'_>) -> Expr<'_> {
    x.abs().lt(f64::from(1 << 30)).select(x, 0.0).cast(CastOp::FpToSi, Type::I32)
}

fn is_infinite(x: Expr<'_>) -> Expr<'_> {
    x.abs().eq(f64::INFINITY)
}

fn is_nan(x: Expr<'_>) -> Expr<'_> {
    format(x).is_nan(x.bits())
}

/// Two to an `i32` power, which must give a normal number.
fn power_of_two(f: Format, power: Expr<'_>) -> Expr<'_> {
    f.value((power + f.bias()).resize(f.width) << f.fraction)
}

/// `x` times two to the `power`, in two factors since the result may be subnormal or overflow.
fn scale<'a>(x: Expr<'a>, power: Expr<'a>) -> Expr<'a> {
    let half = power.binary(BinaryOp::AShr, 1);
    x * power_of_two(format(x), half) * power_of_two(format(x), power - half)
}

/// The magnitude of a finite number, with the leading bit just above the fraction unless it is zero.
fn normalise(x: Expr<'_>) -> Scaled<'_> {
    let f = format(x);
    let Scaled { digits, exponent } = f.unpack(x.bits());
    let zeros = (digits | 1).leading_zeros() - (f.width - 1 - f.fraction);
    Scaled { digits: digits << zeros, exponent: exponent - zeros }
}

/// What the bits of a number from 1 to 2 exceed its digits by.
fn digits_offset(f: Format) -> u64 {
    u64::from(f.bias() - 1) << f.fraction
}

/// A finite magnitude other than zero, as a number from 1 up to 2 and an `i32` power of two.
fn split(x: Expr<'_>) -> (Expr<'_>, Expr<'_>) {
    let (f, Scaled { digits, exponent }) = (format(x), normalise(x));
    (f.value(digits + digits_offset(f)), exponent + f.fraction)
}

/// `1 / x`, to all but 3 bits of an `f32` or 10 of an `f64`.
fn reciprocal(x: Expr<'_>) -> Expr<'_> {
    let guess = x.lit(1.0) / x;
    if x.ty() == Type::F32 { guess } else { guess + guess * (x.lit(1.0) - x * guess) }
}

/// `1 / √x`, as precise as [`reciprocal`].
fn reciprocal_root(x: Expr<'_>) -> Expr<'_> {
    let guess = x.unary(UnaryOp::InverseSqrt);
    if x.ty() == Type::F32 { guess } else { guess * (x.lit(1.5) - x * guess * guess * 0.5) }
}

/// `a / b` within 2.5 ULP, for a `b` that is not huge.
fn ratio<'a>(a: Expr<'a>, b: Expr<'a>) -> Expr<'a> {
    if a.ty() == Type::F32 {
        return a / b;
    }
    let inverse = reciprocal(b);
    let guess = a * inverse;
    guess + (a - guess * b) * inverse
}
