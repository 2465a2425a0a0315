//! The sine, cosine and tangent, of radians and of half turns.

use std::f64::consts::{FRAC_2_PI, PI};

use spirant_ir::{CastOp, Type, UnaryOp};

use super::long::{self, Long};
use super::{TINY, by_type, format, is_infinite, nearest, negated_if, tables, to_word, with_sign};
use crate::numbers::expr::Expr;
use crate::numbers::floats::double::TWO_OVER_PI;
use crate::numbers::floats::format::Scaled;

// π/2 as a sum. All but the last term have exact products with whole numbers below the limit.
const HALF_PI_SINGLE: ([f64; 4], f64) = (
    [1.570_800_781_25, -4.454_515_874_385_834e-6, 6.077_272_018_956_137e-11, -1.715_124_5e-15],
    512.0,
);
const HALF_PI_DOUBLE: ([f64; 4], f64) = (
    [
        1.570_796_326_734_125_6,
        6.077_100_506_303_966e-11,
        2.022_266_248_711_166_5e-21,
        8.478_427_660_368_9e-32,
    ],
    1_048_576.0,
);

/// An angle's magnitude as a number of quarter turns, an `i32`, and at most π/4 more or less.
#[derive(Clone, Copy)]
struct Reduced<'a> {
    turns: Expr<'a>,
    rest: Expr<'a>,
}

impl<'a> Reduced<'a> {
    fn radians(x: Expr<'a>) -> Self {
        let (x, f) = (x.abs(), format(x));
        let ([first, second, third, fourth], limit) = by_type(x, HALF_PI_SINGLE, HALF_PI_DOUBLE);
        let near = || {
            let k = nearest(x * FRAC_2_PI);
            let rest = Long::sum(x - k * first, k * -second);
            [
                k.cast(CastOp::FpToSi, Type::I32),
                (rest.high - k * third) + (rest.low_or_zero() - k * fourth),
            ]
        };
        // Higher bits of 2/π than this window's give whole turns, and lower ones too little to matter.
        let far = || {
            let Scaled { digits, exponent } = f.unpack(x.bits());
            let (table, width) = (&TWO_OVER_PI[by_type(x, 15, 0)..], 3 * f.width);
            let table = x.words(Type::int(64 * table.len() as u32), table);
            let window = table >> (exponent.lit(table.width() + 2 - width) - exponent);
            let turns = window.resize(width) * digits.resize(width);
            let rest = (turns >> (f.width - 2)).resize(2 * f.width).cast(CastOp::SiToFp, f.ty);
            let rest = Long::constant(x, long::PI, 0).times(rest).rounded();
            let rest = rest * 0.5f64.powi(2 * f.width as i32 + 1);
            let turns = ((turns >> (width - 3)).resize(32) + 1) >> 1;
            [turns, rest.unless(f.is_special(x.bits()), f64::NAN)]
        };
        let [turns, rest] = x.lt(limit).branch(near, far);
        Self { turns, rest }
    }

    fn half_turns(x: Expr<'a>) -> Self {
        // From here on, every number is even.
        let size = x.abs().unless(x.abs().ge(2f64.powi(format(x).fraction as i32 + 1)), 0.0);
        let size = size - (size * 0.5).unary(UnaryOp::Floor) * 2.0;
        let k = nearest(size * 2.0);
        Self { turns: to_word(k), rest: ((size - k * 0.5) * PI).unless(is_infinite(x), f64::NAN) }
    }

    fn has_turns(self, bit: i32) -> Expr<'a> {
        (self.turns & bit).ne(0)
    }

    /// The sine and cosine of the rest.
    fn sides(self) -> [Long<'a>; 2] {
        let (r, square) = (self.rest, self.rest * self.rest);
        [
            Long::new(r, r * square * tables::SIN.at(square)),
            Long::new(r.lit(1.0), square * (square * tables::COS.at(square) - 0.5)),
        ]
    }

    /// The sine and cosine of the magnitude.
    fn sin_cos(self) -> [Expr<'a>; 2] {
        let ([sin, cos], is_odd) = (self.sides().map(Long::rounded), self.has_turns(1));
        [
            negated_if(is_odd.select(cos, sin), self.has_turns(2)),
            negated_if(is_odd.select(sin, cos), is_odd ^ self.has_turns(2)),
        ]
    }

    /// The tangent of the magnitude, away from its poles.
    fn tan(self) -> Expr<'a> {
        let ([sin, cos], is_odd) = (self.sides().map(Long::normal), self.has_turns(1));
        let quotient = sin.unless(is_odd, -cos).over(cos.unless(is_odd, sin)).rounded();
        quotient.unless(!is_odd & self.rest.abs().lt(TINY), self.rest)
    }
}

/// Makes an odd function from its value at the magnitude of `x`.
fn odd<'a>(x: Expr<'a>, value: Expr<'a>) -> Expr<'a> {
    format(x).value(value.bits() ^ format(x).sign(x.bits()))
}

pub fn sin_cos(x: Expr<'_>) -> [Expr<'_>; 2] {
    let [sin, cos] = Reduced::radians(x).sin_cos();
    [odd(x, sin.unless(x.eq(0.0), 0.0)), cos]
}

pub fn tan(x: Expr<'_>) -> Expr<'_> {
    odd(x, Reduced::radians(x).tan().unless(x.eq(0.0), 0.0))
}

pub fn sinpi(x: Expr<'_>) -> Expr<'_> {
    let [sin, _] = Reduced::half_turns(x).sin_cos();
    odd(x, sin.unless(sin.eq(0.0), 0.0))
}

pub fn cospi(x: Expr<'_>) -> Expr<'_> {
    let [_, cos] = Reduced::half_turns(x).sin_cos();
    cos.unless(cos.eq(0.0), 0.0)
}

pub fn tanpi(x: Expr<'_>) -> Expr<'_> {
    let angle = Reduced::half_turns(x);
    let on_axis = angle.has_turns(1).select(x.lit(f64::INFINITY), 0.0);
    let on_axis = with_sign(on_axis, angle.has_turns(2).select(x.lit(-1.0), 1.0));
    odd(x, angle.tan().unless(angle.rest.eq(0.0), on_axis))
}
