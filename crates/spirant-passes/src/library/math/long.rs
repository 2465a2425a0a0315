//! Numbers with about half as many digits again as their format, held as a sum of two.

use std::f64::consts;
use std::ops::Neg;

use spirant_ir::BinaryOp;

use super::{TINY, format, reciprocal, reciprocal_root};
use crate::numbers::expr::Expr;

/// A constant as the nearest `f64` and what that lacks.
pub type Constant = [f64; 2];

pub const PI: Constant = [consts::PI, 1.224_646_799_147_353_2e-16];
pub const LN_2: Constant = [consts::LN_2, 2.319_046_813_846_299_6e-17];
pub const LN_10: Constant = [consts::LN_10, -2.170_756_223_382_249_4e-16];
pub const LOG2_E: Constant = [consts::LOG2_E, 2.035_527_374_093_103_3e-17];
pub const LOG10_E: Constant = [consts::LOG10_E, 1.098_319_650_216_765e-17];

/// `high + low`. Products and quotients leave a `low` of up to half the digits of `high`, which
/// saves exact products; they need operands like that too.
#[derive(Clone, Copy)]
pub struct Long<'a> {
    pub high: Expr<'a>,
    pub low: Option<Expr<'a>>,
}

impl<'a> From<Expr<'a>> for Long<'a> {
    fn from(high: Expr<'a>) -> Self {
        Self { high, low: None }
    }
}

impl Neg for Long<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        self.map(|part| -part)
    }
}

/// The nearest number with half the digits, so that the product of two such is exact.
fn upper(x: Expr<'_>) -> Expr<'_> {
    let dropped = format(x).fraction / 2 + 1;
    format(x).value((x.bits() + (1u64 << (dropped - 1))) & u64::MAX << dropped)
}

impl<'a> Long<'a> {
    pub fn new(high: Expr<'a>, low: Expr<'a>) -> Self {
        Self { high, low: Some(low) }
    }

    /// A constant whose `high` can be multiplied exactly by a whole number of `spare` bits.
    pub fn constant(near: Expr<'a>, [first, second]: Constant, spare: u32) -> Self {
        let high =
            f64::from_bits(first.to_bits() & u64::MAX << (52 - format(near).fraction + spare));
        Self::new(near.lit(high), near.lit(first - high + second))
    }

    /// The exact sum.
    pub fn sum(a: Expr<'a>, b: Expr<'a>) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self::new(high, (a - (high - from_b)) + (b - from_b))
    }

    /// The exact sum, if `large` is zero or has no lower exponent than `small`.
    pub fn ordered(large: Expr<'a>, small: Expr<'a>) -> Self {
        let high = large + small;
        Self::new(high, small - (high - large))
    }

    pub fn map(self, change: impl Fn(Expr<'a>) -> Expr<'a>) -> Self {
        Self { high: change(self.high), low: self.low.map(change) }
    }

    pub fn low_or_zero(self) -> Expr<'a> {
        self.low.unwrap_or_else(|| self.high.lit(0.0))
    }

    /// This, or `other` when `cond` holds.
    pub fn unless(self, cond: Expr<'a>, other: impl Into<Self>) -> Self {
        let other = other.into();
        let low = self.low_or_zero().unless(cond, other.low_or_zero());
        Self::new(self.high.unless(cond, other.high), low)
    }

    fn with_low(self, term: Expr<'a>) -> Expr<'a> {
        self.low.map_or(term, |low| term + low)
    }

    /// Adds a small term.
    pub fn and(self, term: Expr<'a>) -> Self {
        Self::new(self.high, self.with_low(term))
    }

    pub fn rounded(self) -> Expr<'a> {
        self.with_low(self.high)
    }

    /// The same number, with `low` below the last place of `high`.
    pub fn normal(self) -> Self {
        self.low.map_or(self, |low| Self::ordered(self.high, low))
    }

    pub fn plus(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        let sum = Self::sum(self.high, other.high);
        Self::new(sum.high, self.with_low(other.with_low(sum.low_or_zero())))
    }

    fn halves(self) -> (Expr<'a>, Expr<'a>) {
        let first = upper(self.high);
        (first, self.with_low(self.high - first))
    }

    pub fn times(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        let ((a1, a0), (b1, b0)) = (self.halves(), other.halves());
        Self::new(a1 * b1, a1 * b0 + a0 * other.rounded())
    }

    pub fn over(self, divisor: impl Into<Self>) -> Self {
        let divisor = divisor.into();
        let (inverse, (d1, d0)) = (reciprocal(divisor.rounded()), divisor.halves());
        let high = upper(self.rounded() * inverse);
        Self::new(high, self.with_low((self.high - high * d1) - high * d0) * inverse)
    }

    /// The square root of zero, or of a number of at least `TINY` squared.
    pub fn root(self) -> Self {
        let whole = self.rounded();
        let inverse = reciprocal_root(whole.binary(BinaryOp::MaxNum, TINY * TINY));
        let high = whole * inverse;
        let (first, rest) = Self::from(high).halves();
        let excess = self.with_low((self.high - first * first) - rest * (high + first));
        Self::new(high, excess * (inverse * 0.5))
    }
}
