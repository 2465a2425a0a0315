//! The transcendental functions of `f64`, which GLSL.std.450 lacks. Each reduces its argument and
//! sums a Taylor series. None needs a fused multiply-add, and some need that nothing is fused.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2, LN_2, LN_10, LOG2_E, LOG10_E, PI, SQRT_2};

use spirant_ir::{CastOp, Type, UnaryOp};

use super::convert::from_int;
use super::domain;
use super::exact::copy_sign;
use super::format::{Format, Scaled};
use crate::numbers::expr::Expr;

// Each constant is the sum of its terms. The leading terms of the `_SHORT` ones end in at least 20
// zeros, so their products with small whole numbers are exact.
const LN_2_SHORT: [f64; 2] = [0.693_147_180_369_123_8, 1.908_214_929_270_587_7e-10];
const HALF_PI_SHORT: [f64; 4] = [
    1.570_796_326_734_125_6,
    6.077_100_506_303_966e-11,
    2.022_266_248_711_166_5e-21,
    8.478_427_660_368_9e-32,
];
const PI_LONG: [f64; 2] = [PI, 1.224_646_799_147_353_2e-16];
const LN_10_LONG: [f64; 2] = [LN_10, -2.170_756_223_382_249_4e-16];
const LOG2_E_LONG: [f64; 2] = [LOG2_E, 2.035_527_374_093_103_3e-17];
const LOG10_E_LONG: [f64; 2] = [LOG10_E, 1.098_319_650_216_765e-17];
const TWO_THIRDS_LONG: [f64; 2] = [2.0 / 3.0, 3.700_743_415_417_188e-17];

/// 2/π times 2^1216, lowest word first.
#[rustfmt::skip]
pub(crate) const TWO_OVER_PI: [u64; 19] = [
    0x5603_3046_fc7b_6bab, 0x6bfb_5fb1_1f8d_5d08, 0x3d07_39f7_8a52_92ea, 0x7527_bac7_ebe5_f17b,
    0x4f46_3f66_9e5f_ea2d, 0x6d36_7ecf_27cb_09b7, 0xef2f_118b_5a0a_6d1f, 0x1ff8_97ff_de05_980f,
    0x9c84_5f8b_bdf9_283b, 0x3991_d639_8353_39f4, 0xe99c_7026_b45f_7e41, 0xe882_35f5_2ebb_4484,
    0xfe1d_eb1c_b129_a73e, 0x0649_2eea_09d1_921c, 0xb724_6e3a_424d_d2e0, 0xfe51_63ab_debb_c561,
    0xdb62_9599_3c43_9041, 0xfc27_57d1_f534_ddc0, 0xa2f9_836e_4e44_1529,
];

/// Beyond this, every exponential is zero or infinite.
const EXP_LIMIT: f64 = 1100.0;

fn double() -> Format {
    Format::of(Type::F64)
}

/// A number with about twice the precision, as a sum.
#[derive(Clone, Copy)]
struct Long<'a> {
    high: Expr<'a>,
    low: Expr<'a>,
}

impl<'a> Long<'a> {
    fn constant(near: Expr<'a>, [high, low]: [f64; 2]) -> Self {
        Self { high: near.lit(high), low: near.lit(low) }
    }

    fn sum(a: Expr<'a>, b: Expr<'a>) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self { high, low: (a - (high - from_b)) + (b - from_b) }
    }

    fn product(a: Expr<'a>, b: Expr<'a>) -> Self {
        let [(a1, a0), (b1, b0)] = [a, b].map(|x| {
            let upper = double().value(x.bits() & u64::MAX << 27);
            (upper, x - upper)
        });
        let high = a * b;
        Self { high, low: a1 * b1 - high + a1 * b0 + a0 * b1 + a0 * b0 }
    }

    fn plus(self, other: Self) -> Self {
        Self::sum(self.high, other.high).and(self.low + other.low)
    }

    fn times(self, other: Self) -> Self {
        Self::product(self.high, other.high).and(self.high * other.low + self.low * other.high)
    }

    /// Adds a small term.
    fn and(self, term: Expr<'a>) -> Self {
        Self { low: self.low + term, ..self }
    }

    fn rounded(self) -> Expr<'a> {
        self.high + self.low
    }
}

/// The sum of `coefficient(n) * x^n` for `n` below `terms`.
fn series(x: Expr<'_>, terms: u32, coefficient: impl Fn(u32) -> f64) -> Expr<'_> {
    (0..terms - 1).rev().fold(x.lit(coefficient(terms - 1)), |sum, n| sum * x + coefficient(n))
}

/// A whole number within about a half of `x`.
fn nearest(x: Expr<'_>) -> Expr<'_> {
    (x + 0.5).unary(UnaryOp::Floor)
}

fn over_factorial(n: u32) -> f64 {
    (1..=n).map(f64::from).product::<f64>().recip()
}

/// `e^r * 2^k`, for a whole `k` and an `r` within ln(2)/2 of zero.
fn scaled_exp<'a>(r: Expr<'a>, k: Expr<'a>) -> Expr<'a> {
    let value = (r + r * r * series(r, 12, |n| over_factorial(n + 2))) + 1.0;
    // In two factors, since the result may be subnormal or overflow.
    let fields = k.eq(k).select(k + 2046.0, 0.0).cast(CastOp::FpToSi, Type::I32);
    let factor = |field: Expr<'a>| double().value(field.resize(64) << 52);
    value * factor(fields >> 1) * factor(fields - (fields >> 1))
}

/// `e^x * 2^extra`.
fn long_exp(x: Long<'_>, extra: f64) -> Expr<'_> {
    let high = domain::bounded(x.high, EXP_LIMIT);
    let k = nearest(high * LOG2_E);
    let low = high.eq(x.high).select(x.low, 0.0);
    scaled_exp((high - k * LN_2_SHORT[0]) + (low - k * LN_2_SHORT[1]), k + extra)
}

fn plain_exp(x: Expr<'_>, extra: f64) -> Expr<'_> {
    long_exp(Long { high: x, low: x.lit(0.0) }, extra)
}

/// The natural logarithm of a positive, finite number: to 58 bits, or to 65 if `precise`.
fn long_log(x: Expr<'_>, precise: bool) -> Long<'_> {
    // x is m * 2^k with m within a factor of √2 of one, and ln(m) is 2 atanh(s).
    let Scaled { digits, exponent } = double().unpack(x.bits());
    let whole = from_int(double(), digits, false).bits();
    let field = (whole + (2f64.to_bits() - SQRT_2.to_bits())) >> 52;
    let m = double().value(whole - ((field - 1023) << 52));
    let k = (field.resize(32) - 1023 + exponent).cast(CastOp::SiToFp, Type::F64);
    let (above, below) = (m - 1.0, Long::sum(m, x.lit(1.0)));
    let high = above / below.high;
    let back = Long::product(high, below.high).and(high * below.low);
    let s = Long { high, low: (above - back.high - back.low) / below.high };

    let square = high * high;
    let rest = square * series(square, 11, |n| 2.0 / f64::from(2 * n + 5));
    let first = Long::sum(k * LN_2_SHORT[0], high * 2.0).and(s.low * 2.0);
    let log = if precise {
        let factor = Long::sum(x.lit(TWO_THIRDS_LONG[0]), rest + TWO_THIRDS_LONG[1]);
        first.plus(s.times(s).times(s).times(factor))
    } else {
        first.and(high * square * (rest + TWO_THIRDS_LONG[0]))
    };
    Long::sum(log.high, log.low + k * LN_2_SHORT[1])
}

/// A number of quarter turns, as an `i32`, and the angle of at most π/4 that is left.
fn quarter_turns(x: Expr<'_>) -> [Expr<'_>; 2] {
    let near = || {
        let k = nearest(x * FRAC_2_PI);
        let [first, second, third, fourth] = HALF_PI_SHORT;
        let rest = Long::sum(x - k * first, k * -second);
        [k.cast(CastOp::FpToSi, Type::I32), (rest.high - k * third) + (rest.low - k * fourth)]
    };
    // Higher bits of 2/π than this window's give whole turns, and lower ones too little to matter.
    let far = || {
        let Scaled { digits, exponent } = double().unpack(x.bits());
        let window =
            x.words(Type::int(1216), &TWO_OVER_PI) >> (exponent.lit(1216 - 190) - exponent);
        let turns = window.resize(192) * digits.resize(192);
        let rest = from_int(double(), (turns >> 62).resize(128), true);
        let rest =
            (rest * (FRAC_PI_2 * 0.5f64.powi(128))).unless(x.ne(x) | x.eq(f64::INFINITY), f64::NAN);
        [(((turns >> 189).resize(32) + 1) >> 1), rest]
    };
    x.lt(f64::from(1 << 20)).branch(near, far)
}

/// The sine and the cosine.
pub fn sin_cos([x]: [Expr<'_>; 1]) -> [Expr<'_>; 2] {
    let [turns, r] = quarter_turns(x.abs());
    let square = -(r * r);
    let sin = r + r * square * series(square, 8, |n| over_factorial(2 * n + 3));
    let cos = square * series(square, 8, |n| over_factorial(2 * n + 2)) + 1.0;
    let is_odd = (turns & 1).ne(0);
    let (sin, cos) = (is_odd.select(cos, sin), is_odd.select(sin, cos));
    [
        sin.unless((turns & 2).ne(0) ^ x.is_negative(), -sin),
        cos.unless(((turns + 1) & 2).ne(0), -cos),
    ]
}

pub fn atan2([y, x]: [Expr<'_>; 2]) -> [Expr<'_>; 1] {
    [domain::angle(y, x, |y, x| {
        // The angle is a multiple of π/4, plus or minus one of at most π/8.
        let (steep, behind) = (y.gt(x.abs()), x.lt(0.0));
        let slope = steep.select(x.abs(), y) / steep.select(y, x.abs());
        let large = slope.gt(SQRT_2 - 1.0);
        let t = large.select((slope - 1.0) / (slope + 1.0), slope);
        let square = -(t * t);
        let small = t + t * square * series(square, 20, |n| f64::from(2 * n + 3).recip());
        let base = large.select(x.lit(0.25), 0.0);
        let base = base.unless(steep, x.lit(0.5) - base);
        let base = base.unless(behind, x.lit(1.0) - base);
        base * PI_LONG[0] + (base * PI_LONG[1] + small.unless(steep ^ behind, -small))
    })]
}

pub fn pow([x, y]: [Expr<'_>; 2]) -> [Expr<'_>; 1] {
    [domain::power(x, y, |x, y| {
        let log = long_log(x, true);
        long_exp(Long::product(log.high, y).and(log.low * y), 0.0)
    })]
}

/// The hyperbolic sine and cosine of a number that is not negative.
fn hyperbolic(x: Expr<'_>) -> (Expr<'_>, Expr<'_>) {
    let half = plain_exp(x, -1.0);
    let (square, other) = (x * x, x.lit(0.25) / half);
    let near_zero = x + x * square * series(square, 9, |n| over_factorial(2 * n + 3));
    (x.lt(1.0).select(near_zero, half - other), half + other)
}

/// An exponential, logarithm or hyperbolic function.
pub fn exponential(op: UnaryOp, x: Expr<'_>) -> Expr<'_> {
    let log =
        |scale| domain::logarithm(x, long_log(x, false).times(Long::constant(x, scale)).rounded());
    match op {
        UnaryOp::Exp => plain_exp(x, 0.0),
        UnaryOp::Exp2 => {
            let x = domain::bounded(x, EXP_LIMIT);
            let k = nearest(x);
            scaled_exp((x - k) * LN_2, k)
        }
        UnaryOp::Exp10 => {
            long_exp(Long::product(x, x.lit(LN_10_LONG[0])).and(x * LN_10_LONG[1]), 0.0)
        }
        UnaryOp::Log => domain::logarithm(x, long_log(x, false).high),
        UnaryOp::Log2 => log(LOG2_E_LONG),
        UnaryOp::Log10 => log(LOG10_E_LONG),
        UnaryOp::Sinh => copy_sign(double(), hyperbolic(x.abs()).0, x),
        UnaryOp::Cosh => hyperbolic(x.abs()).1,
        _ => {
            let (sinh, cosh) = hyperbolic(domain::bounded(x, domain::TANH_LIMIT).abs());
            copy_sign(double(), sinh / cosh, x)
        }
    }
}
