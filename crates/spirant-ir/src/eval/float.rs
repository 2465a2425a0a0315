//! Floats of up to 64 bits.
//!
//! Every format widens exactly to `f64`, which has enough digits that rounding the result of a
//! basic operation a second time changes nothing.

use super::{Bits, fit, negate};
use crate::{BinaryOp, Float, FloatCond, Op, TernaryOp, UnaryOp};

/// An IEEE interchange format.
#[derive(Clone, Copy)]
struct Format {
    bits: u32,
    fraction_bits: u32,
}

const DOUBLE: Format = Format { bits: 64, fraction_bits: 52 };

impl Format {
    fn of(format: Float) -> Option<Self> {
        let fraction_bits = match format {
            Float::F16 => 10,
            Float::BF16 => 7,
            Float::F32 => 23,
            Float::F64 => 52,
            Float::F80 | Float::F128 => return None,
        };
        Some(Self { bits: format.bits(), fraction_bits })
    }

    fn sign(self) -> u64 {
        1 << (self.bits - 1)
    }

    fn infinity(self) -> u64 {
        self.sign() - (1 << self.fraction_bits)
    }

    fn quiet_nan(self) -> u64 {
        self.infinity() | 1 << (self.fraction_bits - 1)
    }

    fn magnitude(self, value: u64) -> u64 {
        value & (self.sign() - 1)
    }

    fn is_nan(self, value: u64) -> bool {
        self.magnitude(value) > self.infinity()
    }

    /// The power of two of the smallest subnormal.
    fn min_exponent(self) -> i64 {
        2 - (1 << (self.bits - self.fraction_bits - 2)) - i64::from(self.fraction_bits)
    }

    /// A finite value's magnitude as `digits * 2^exponent`.
    fn unpack(self, value: u64) -> (u128, i64) {
        let scale = (self.magnitude(value) >> self.fraction_bits).saturating_sub(1);
        let digits = self.magnitude(value) - (scale << self.fraction_bits);
        (digits.into(), self.min_exponent() + scale as i64)
    }

    /// The value nearest to `digits * 2^exponent`, with ties to even.
    fn pack(self, negative: bool, digits: u128, exponent: i64) -> u64 {
        let sign = if negative { self.sign() } else { 0 };
        let Some(top) = digits.checked_ilog2() else { return sign };
        let unit = exponent + i64::from(top) - i64::from(self.fraction_bits);
        let unit = unit.max(self.min_exponent());
        let rounded = match unit - exponent {
            dropped @ ..=0 => digits << -dropped,
            dropped @ 1..=128 => {
                let halves = digits >> (dropped - 1);
                let sticky = halves << (dropped - 1) != digits;
                (halves >> 1) + u128::from(halves & 1 == 1 && (sticky || halves & 2 == 2))
            }
            _ => 0,
        };
        let scale = (unit - self.min_exponent()) as u128;
        sign | ((scale << self.fraction_bits) + rounded).min(self.infinity().into()) as u64
    }

    /// `value`, of the format `from`, times `2^scale`.
    fn convert(self, from: Self, value: u64, scale: i64) -> u64 {
        let negative = value & from.sign() != 0;
        let sign = if negative { self.sign() } else { 0 };
        match from.magnitude(value).checked_sub(from.infinity()) {
            Some(0) => sign | self.infinity(),
            Some(payload) => {
                let payload = payload << (64 - from.fraction_bits) >> (64 - self.fraction_bits);
                sign | self.quiet_nan() | payload
            }
            None => {
                let (digits, exponent) = from.unpack(value);
                self.pack(negative, digits, exponent + scale)
            }
        }
    }

    fn read(self, value: u64) -> f64 {
        match self.bits {
            64 => f64::from_bits(value),
            32 => f32::from_bits(value as u32).into(),
            _ => f64::from_bits(DOUBLE.convert(self, value, 0)),
        }
    }

    fn write(self, value: f64) -> u64 {
        match self.bits {
            64 => value.to_bits(),
            32 => (value as f32).to_bits().into(),
            _ => self.convert(DOUBLE, value.to_bits(), 0),
        }
    }
}

/// Arithmetic in one of the host's formats.
macro_rules! arithmetic {
    ($name:ident, $float:ty) => {
        fn $name(op: Op, [a, b, c]: [$float; 3]) -> Option<$float> {
            Some(match op {
                Op::Unary(op) => match op {
                    UnaryOp::Sqrt => a.sqrt(),
                    UnaryOp::Floor => a.floor(),
                    UnaryOp::Ceil => a.ceil(),
                    UnaryOp::FTrunc => a.trunc(),
                    UnaryOp::Round => a.round(),
                    UnaryOp::RoundEven => a.round_ties_even(),
                    UnaryOp::InverseSqrt => a.sqrt().recip(),
                    UnaryOp::Sin => a.sin(),
                    UnaryOp::Cos => a.cos(),
                    UnaryOp::Tan => a.tan(),
                    UnaryOp::Asin => a.asin(),
                    UnaryOp::Acos => a.acos(),
                    UnaryOp::Atan => a.atan(),
                    UnaryOp::Sinh => a.sinh(),
                    UnaryOp::Cosh => a.cosh(),
                    UnaryOp::Tanh => a.tanh(),
                    UnaryOp::Exp => a.exp(),
                    UnaryOp::Exp2 => a.exp2(),
                    UnaryOp::Exp10 => <$float>::powf(10.0, a),
                    UnaryOp::Log => a.ln(),
                    UnaryOp::Log2 => a.log2(),
                    UnaryOp::Log10 => a.log10(),
                    _ => return None,
                },
                Op::Binary(op) => match op {
                    BinaryOp::FAdd => a + b,
                    BinaryOp::FSub => a - b,
                    BinaryOp::FMul => a * b,
                    BinaryOp::FDiv => a / b,
                    BinaryOp::FRem => a % b,
                    BinaryOp::MinNum | BinaryOp::MaxNum if a.is_nan() => b,
                    BinaryOp::MinNum | BinaryOp::MaxNum if b.is_nan() => a,
                    BinaryOp::Minimum | BinaryOp::Maximum if a.is_nan() || b.is_nan() => a + b,
                    BinaryOp::MinNum | BinaryOp::Minimum => {
                        std::cmp::min_by(a, b, <$float>::total_cmp)
                    }
                    BinaryOp::MaxNum | BinaryOp::Maximum => {
                        std::cmp::max_by(a, b, <$float>::total_cmp)
                    }
                    BinaryOp::Pow => a.powf(b),
                    BinaryOp::Atan2 => a.atan2(b),
                    _ => return None,
                },
                Op::Ternary(TernaryOp::Fma) => a.mul_add(b, c),
                _ => return None,
            })
        }
    };
}
arithmetic!(single, f32);
arithmetic!(double, f64);

pub(super) fn apply(op: Op, float: Float, args: [u64; 3]) -> Option<u64> {
    let format = Format::of(float)?;
    let [a, b, c] = args;
    let result = match op {
        Op::Unary(UnaryOp::FNeg) => return Some(a ^ format.sign()),
        Op::Unary(UnaryOp::FAbs) => return Some(format.magnitude(a)),
        Op::Binary(BinaryOp::CopySign) => return Some(format.magnitude(a) | b & format.sign()),
        Op::FCmp(cond) => return Some(compare(cond, format.read(a), format.read(b)).into()),
        Op::Ldexp => return Some(format.convert(format, a, (b as i32).into())),
        Op::Ternary(TernaryOp::MulAdd) => {
            let product = apply(Op::Binary(BinaryOp::FMul), float, [a, b, 0])?;
            return apply(Op::Binary(BinaryOp::FAdd), float, [product, c, 0]);
        }
        Op::Ternary(TernaryOp::Fma) if format.bits == 16 => {
            format.write(add_to_odd(format.read(a) * format.read(b), format.read(c)))
        }
        _ if float == Float::F32 => {
            single(op, args.map(|arg| f32::from_bits(arg as u32)))?.to_bits().into()
        }
        _ => format.write(double(op, args.map(|arg| format.read(arg)))?),
    };
    if format.is_nan(result) {
        let operand = args.into_iter().find(|&arg| format.is_nan(arg));
        return Some(operand.unwrap_or(0) | format.quiet_nan());
    }
    Some(result)
}

/// The sum, with its last bit set if it is inexact, so that it can be rounded again without harm.
fn add_to_odd(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let part = sum - a;
    let error = (a - (sum - part)) + (b - part);
    match error.partial_cmp(&0.0) {
        Some(std::cmp::Ordering::Less) if sum.to_bits() & 1 == 0 => sum.next_down(),
        Some(std::cmp::Ordering::Greater) if sum.to_bits() & 1 == 0 => sum.next_up(),
        _ => sum,
    }
}

fn compare(cond: FloatCond, a: f64, b: f64) -> bool {
    use FloatCond::*;
    let Some(order) = a.partial_cmp(&b) else { return cond >= Uno };
    match cond {
        Oeq | Ueq => order.is_eq(),
        Ogt | Ugt => order.is_gt(),
        Oge | Uge => order.is_ge(),
        Olt | Ult => order.is_lt(),
        Ole | Ule => order.is_le(),
        One | Une => order.is_ne(),
        Ord => true,
        Uno => false,
    }
}

pub(super) fn resize(to: Float, from: Float, value: u64) -> Option<u64> {
    Some(Format::of(to)?.convert(Format::of(from)?, value, 0))
}

pub(super) fn from_int(to: Float, negative: bool, magnitude: &[u64]) -> Option<u64> {
    // The top two words hold more than enough digits; the rest only break ties.
    let below = magnitude.iter().rposition(|&word| word != 0).unwrap_or(0).saturating_sub(1);
    let (rest, top) = magnitude.split_at(below);
    let digits = super::low(top) | u128::from(rest.iter().any(|&word| word != 0));
    Some(Format::of(to)?.pack(negative, digits, 64 * below as i64))
}

/// Rounds towards zero and saturates. NaN gives 0.
pub(super) fn to_int(from: Float, value: u64, width: u32, signed: bool) -> Option<Bits> {
    let value = Format::of(from)?.read(value).trunc();
    let mut bits = Bits::from_elem(0, width.div_ceil(64) as usize);
    if value.is_nan() || value == 0.0 || (value < 0.0 && !signed) {
        return Some(bits);
    }
    let (digits, exponent) = DOUBLE.unpack(value.to_bits());
    let room = width - u32::from(signed);
    if value.is_infinite() || exponent + i64::from(digits.ilog2()) >= room.into() {
        bits.fill(u64::MAX);
        fit(&mut bits, room);
        fit(&mut bits, width);
        if value < 0.0 {
            bits.iter_mut().for_each(|word| *word = !*word);
        }
        return Some(bits);
    }
    let shift = exponent.max(0) as usize;
    let digits = digits >> (-exponent).max(0) << (shift % 64);
    bits.iter_mut().skip(shift / 64).zip(super::split(digits)).for_each(|(to, word)| *to = word);
    if value < 0.0 {
        negate(&mut bits, width);
    }
    Some(bits)
}
