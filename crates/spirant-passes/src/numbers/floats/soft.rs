//! IEEE arithmetic on the bits of an `f64`, for a target that has none. Each result is the nearest,
//! ties to even, subnormals included.

use spirant_ir::{BinaryOp, FloatCond, Type};

use super::exact::compare;
use super::format::{Format, Scaled};
use crate::numbers::expr::Expr;

fn double() -> Format {
    Format::of(Type::F64)
}

/// A finite magnitude whose top bit is set, unless it is zero.
fn normal(bits: Expr<'_>) -> Scaled<'_> {
    let Scaled { digits, exponent } = double().unpack(bits);
    let zeros = (digits | 1).leading_zeros();
    Scaled { digits: digits << zeros, exponent: exponent - zeros }
}

/// Digits whose lowest bit stands for all that was dropped below it.
fn sticky<'a>(digits: Expr<'a>, inexact: Expr<'a>) -> Expr<'a> {
    digits | inexact.resize(64)
}

fn is_zero(bits: Expr<'_>) -> Expr<'_> {
    double().magnitude(bits).eq(0)
}

pub fn add([a, b]: [Expr<'_>; 2]) -> Expr<'_> {
    const GUARD: u32 = 9;
    let f = double();
    let swap = f.magnitude(a).lt(f.magnitude(b));
    let (large, small) = (swap.select(b, a), swap.select(a, b));
    let (x, y, opposed) = (f.unpack(large), f.unpack(small), (a ^ b).is_negative());
    let shift = (x.exponent - y.exponent).binary(BinaryOp::UMin, 63);
    // Bits are lost only when too few cancel for it to matter which they were.
    let aligned = (y.digits << GUARD) >> shift;
    let aligned = sticky(aligned, (aligned << shift).ne(y.digits << GUARD));
    let digits = (x.digits << GUARD) + aligned.unless(opposed, -aligned);
    let sign = f.sign(large).unless(opposed & digits.eq(0), 0);
    (f.pack(Scaled { digits, exponent: x.exponent - GUARD }) | sign)
        .unless(f.is_special(large), large)
        .unless(f.is_nan(large) | f.is_special(small) & opposed, f.nan(a))
}

pub fn multiply([a, b]: [Expr<'_>; 2]) -> Expr<'_> {
    let (f, x, y) = (double(), normal(a), normal(b));
    let product = x.digits.resize(128) * y.digits.resize(128);
    let digits = sticky((product >> 64).resize(64), product.resize(64).ne(0));
    let special = f.is_special(a) | f.is_special(b);
    let size = f.pack(Scaled { digits, exponent: x.exponent + y.exponent + 64 });
    (size.unless(special, f.infinity(a)) | f.sign(a ^ b))
        .unless(f.is_nan(a) | f.is_nan(b) | special & digits.eq(0), f.nan(a))
}

pub fn divide([a, b]: [Expr<'_>; 2]) -> Expr<'_> {
    const EXTRA: u32 = 62;
    let (f, x, y) = (double(), normal(a), normal(b));
    let (dividend, divisor) = (x.digits.resize(128) << EXTRA, y.digits | f.sign_bit(b));
    let quotient = (dividend / divisor.resize(128)).resize(64);
    // The remainder is below the divisor, so the low halves show whether there is one.
    let digits = sticky(quotient, (quotient * divisor).ne(dividend.resize(64)));
    let size = f.pack(Scaled { digits, exponent: x.exponent - y.exponent - EXTRA });
    let size = size.unless(f.is_special(b), 0).unless(f.is_special(a) | is_zero(b), f.infinity(a));
    let invalid = is_zero(a) & is_zero(b) | f.is_special(a) & f.is_special(b);
    (size | f.sign(a ^ b)).unless(invalid | f.is_nan(a) | f.is_nan(b), f.nan(a))
}

pub fn square_root([a]: [Expr<'_>; 1]) -> Expr<'_> {
    /// Each takes two bits of the number and gives one of the root.
    const STEPS: u32 = 56;
    let (f, x) = (double(), normal(a));
    let odd = x.exponent & 1;
    let start = [x.digits >> odd, a.lit(0), a.lit(0), odd.lit(STEPS)];
    let [_, rest, root, _] = Expr::repeat(start, |[digits, rest, root, left]| {
        let (rest, trial) = (rest << 2 | digits >> 62, root << 2 | 1);
        let fits = rest.ge(trial);
        let next = [digits << 2, rest.unless(fits, rest - trial), root << 1 | fits.resize(64)];
        ([next[0], next[1], next[2], left - 1], left.ne(1))
    });
    let exponent = (x.exponent + odd).binary(BinaryOp::AShr, 1) - (STEPS - 32 + 1);
    f.pack(Scaled { digits: sticky(root << 1, rest.ne(0)), exponent })
        .unless(a.gt(f.infinity(a)), f.nan(a))
        .unless(is_zero(a) | a.eq(f.infinity(a)), a)
}

/// The ceiling if `up`, and otherwise the floor.
pub fn whole(up: bool, a: Expr<'_>) -> Expr<'_> {
    let f = double();
    let away = if up { !a.is_negative() } else { a.is_negative() };
    let one = a.lit(1f64.to_bits());
    let fraction = (a.lit(1) << (-f.unpack(a).exponent).clamp(0, 63)) - 1;
    let rounded = (a + away.select(fraction, 0)) & !fraction;
    rounded.unless(f.magnitude(a).lt(one), f.sign(a) | (away & !is_zero(a)).select(one, 0))
}

/// The lesser or greater, with a NaN ignored.
pub fn extreme<'a>(least: bool, a: Expr<'a>, b: Expr<'a>) -> Expr<'a> {
    let wins = compare(double(), if least { FloatCond::Olt } else { FloatCond::Ogt }, b, a);
    a.unless(wins | double().is_nan(a), b)
}

/// From the bits of an `f32`.
pub fn from_single([bits]: [Expr<'_>; 1]) -> Expr<'_> {
    let (single, f) = (Format::of(Type::F32), double());
    let size = f.pack(single.unpack(bits)).unless(single.is_special(bits), f.infinity(bits));
    f.signed(size.unless(single.is_nan(bits), f.nan(bits)), bits.is_negative())
}

pub fn from_word(signed: bool, word: Expr<'_>) -> Expr<'_> {
    let f = double();
    let size = if signed { word.abs() } else { word };
    let zeros = (size | 1).leading_zeros();
    // The leading bit adds one to the exponent.
    let field = (zeros.lit(f.bias() + 30) - zeros).resize(64) << f.fraction;
    let bits = (field + ((size << zeros).resize(64) << (f.fraction - 31))).unless(size.eq(0), 0);
    if signed { f.signed(bits, word.is_negative()) } else { bits }
}

/// Rounded towards zero, if that fits in a signed or an unsigned word.
pub fn to_word(a: Expr<'_>) -> Expr<'_> {
    let Scaled { digits, exponent } = double().unpack(a);
    let size = (digits >> (-exponent).clamp(0, 63)).resize(32);
    size.unless(a.is_negative(), -size)
}
