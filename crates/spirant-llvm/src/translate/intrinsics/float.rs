//! Expansions of floating-point intrinsics. Those that tell subnormal numbers apart work on the
//! bits, since a device may flush them to zero.

use smallvec::smallvec;
use spirant_ir::{
    Args, BinaryOp, Builder, CastOp, Error, Float, FloatCond, IntCond, Op, Result, Type, TypeKind,
    UnaryOp, Value,
};

use super::{Call, one, splat};

/// The fields of a format whose leading bit is implied.
#[derive(Clone, Copy)]
struct Format {
    float: Type,
    int: Type,
    fraction: u32,
}

impl Format {
    fn of(float: Type) -> Result<Self> {
        let fraction = match float.kind() {
            TypeKind::Float(Float::F16) => 10,
            TypeKind::Float(Float::BF16) => 7,
            TypeKind::Float(Float::F32) => 23,
            TypeKind::Float(Float::F64) => 52,
            TypeKind::Float(Float::F128) => 112,
            _ => return Err(Error::unsupported("arithmetic on `x86_fp80`")),
        };
        Ok(Self { float, int: Type::int(float.bits()), fraction })
    }

    fn sign(self) -> u128 {
        1 << (self.int.bits() - 1)
    }

    fn least_normal(self) -> u128 {
        1 << self.fraction
    }

    fn infinity(self) -> u128 {
        self.sign() - self.least_normal()
    }

    fn bias(self) -> u128 {
        self.infinity() >> self.fraction >> 1
    }

    fn one(self, b: &mut Builder<'_>) -> Value {
        bits(b, self.float, self.bias() << self.fraction)
    }

    /// Whether `low <= value < high`.
    fn within(self, b: &mut Builder<'_>, mut value: Value, low: u128, high: u128) -> Value {
        if low > 0 {
            let low = bits(b, self.int, low);
            value = b.sub(value, low);
        }
        let len = bits(b, self.int, high.wrapping_sub(low));
        b.icmp(IntCond::Ult, value, len)
    }

    fn mask(self, b: &mut Builder<'_>, value: Value, mask: u128) -> Value {
        let mask = bits(b, self.int, mask);
        b.and(value, mask)
    }
}

fn bits(b: &mut Builder<'_>, ty: Type, bits: u128) -> Value {
    b.body.wide_constant(ty, &[bits as u64, (bits >> 64) as u64])
}

/// Ignores a NaN, and has -0 below +0.
pub fn extreme_number<const MAX: bool>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let [x, y] = [0, 1].map(|n| {
        let is_nan = b.fcmp(FloatCond::Uno, call.args[n], call.args[n]);
        b.select(is_nan, call.args[1 - n], call.args[n])
    });
    let op = if MAX { BinaryOp::Maximum } else { BinaryOp::Minimum };
    one(b.emit_with(Op::Binary(op), call.results[0], &[x, y], call.flags))
}

pub fn to_integer<const EVEN: bool>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let whole = b.unary(if EVEN { UnaryOp::RoundEven } else { UnaryOp::Round }, call.args[0]);
    one(b.cast(CastOp::FpToSi, call.results[0], whole))
}

pub fn sincos(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let apply = |op| b.emit_with(Op::Unary(op), call.results[0], call.args, call.flags);
    Ok([UnaryOp::Sin, UnaryOp::Cos].map(apply).into_iter().collect())
}

/// Squares and multiplies in the order of LLVM's own library, so that it rounds the same.
pub fn powi(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (base, exponent) = (call.args[0], call.args[1]);
    let unit = Format::of(call.results[0])?.one(b);
    if let Some(exponent) = b.body.as_signed(exponent) {
        let (mut product, mut square, mut rest) = (None, base, exponent.unsigned_abs());
        while rest > 0 {
            if rest & 1 == 1 {
                product =
                    Some(product.map_or(square, |so_far| b.binary(BinaryOp::FMul, so_far, square)));
            }
            rest >>= 1;
            if rest > 0 {
                square = b.binary(BinaryOp::FMul, square, square);
            }
        }
        let product = product.unwrap_or(unit);
        return one(if exponent < 0 { b.binary(BinaryOp::FDiv, unit, product) } else { product });
    }
    let magnitude = b.unary(UnaryOp::Abs, exponent);
    let state = b.repeat(
        &[unit, base, magnitude],
        |b, state| b.icmp_imm(IntCond::Ne, state[2], 0),
        |b, state| {
            let (odd, product) =
                (b.resize(Type::BOOL, state[2]), b.binary(BinaryOp::FMul, state[0], state[1]));
            let product = b.select(odd, product, state[0]);
            let square = b.binary(BinaryOp::FMul, state[1], state[1]);
            smallvec![product, square, b.binary_imm(BinaryOp::LShr, state[2], 1)]
        },
    );
    let (negative, inverse) =
        (b.icmp_imm(IntCond::Slt, exponent, 0), b.binary(BinaryOp::FDiv, unit, state[0]));
    one(b.select(negative, inverse, state[0]))
}

pub fn ldexp(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (mut exponent, ty) = (call.args[1], b.ty(call.args[1]));
    if ty.bits() > 32 {
        for (op, limit) in [(BinaryOp::SMin, i32::MAX), (BinaryOp::SMax, i32::MIN)] {
            let limit = splat(b, ty, limit.into());
            exponent = b.binary(op, exponent, limit);
        }
    }
    let exponent = b.resize_signed(Type::I32.with_lanes(ty.lanes()), exponent);
    one(b.emit_with(Op::Ldexp, call.results[0], &[call.args[0], exponent], call.flags))
}

pub fn frexp(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let format = Format::of(call.results[0])?;
    let raw = b.cast(CastOp::Bitcast, format.int, call.args[0]);
    let magnitude = format.mask(b, raw, format.sign() - 1);
    // A subnormal number is shifted up until its leading bit is that of the least normal one.
    let zeros = b.unary(UnaryOp::Ctlz, magnitude);
    let shift =
        b.binary_imm(BinaryOp::USubSat, zeros, (format.int.bits() - 1 - format.fraction).into());
    let normal = b.shl(magnitude, shift);
    let field = b.binary_imm(BinaryOp::LShr, normal, format.fraction.into());
    let exponent = b.sub(field, shift);
    let exponent = b.binary_imm(BinaryOp::Sub, exponent, format.bias() as u64 - 1);
    let exponent = b.resize_signed(call.results[1], exponent);

    let (sign, fraction) =
        (format.mask(b, raw, format.sign()), format.mask(b, normal, format.least_normal() - 1));
    let (signed, half) =
        (b.or(sign, fraction), bits(b, format.int, (format.bias() - 1) << format.fraction));
    let scaled = b.or(signed, half);
    let scaled = b.cast(CastOp::Bitcast, format.float, scaled);
    let (ordinary, zero) =
        (format.within(b, magnitude, 1, format.infinity()), b.constant(call.results[1], 0));
    Ok(smallvec![b.select(ordinary, scaled, call.args[0]), b.select(ordinary, exponent, zero)])
}

pub fn modf(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (value, zero) = (call.args[0], b.constant(call.results[0], 0));
    let whole = b.unary(UnaryOp::FTrunc, value);
    // Infinity less itself would be NaN.
    let (is_whole, rest) =
        (b.fcmp(FloatCond::Oeq, value, whole), b.binary(BinaryOp::FSub, value, whole));
    let rest = b.select(is_whole, zero, rest);
    Ok(smallvec![b.binary(BinaryOp::CopySign, rest, value), whole])
}

pub fn is_class(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (format, asked) = (Format::of(b.ty(call.args[0]))?, call.number(b, 1));
    let (normal, infinity) = (format.least_normal(), format.infinity());
    // By rising magnitude: where each class starts, and its bit if positive and if negative.
    let classes = [(0, 6, 5), (1, 7, 4), (normal, 8, 3), (infinity, 9, 2)]
        .into_iter()
        .chain([(infinity + 1, 0, 0), (infinity + normal / 2, 1, 1)])
        .map(|(start, plus, minus)| (start, (asked >> plus & 1 == 1, asked >> minus & 1 == 1)));
    let mut runs: Vec<(u128, (bool, bool))> = classes.collect();
    runs.dedup_by_key(|run| run.1);
    let raw = b.cast(CastOp::Bitcast, format.int, call.args[0]);
    let (magnitude, mut result) = (format.mask(b, raw, format.sign() - 1), None);
    for (n, &(start, signs)) in runs.iter().enumerate() {
        let end = runs.get(n + 1).map_or(format.sign(), |next| next.0);
        let test = match signs {
            (true, true) => format.within(b, magnitude, start, end),
            (true, false) => format.within(b, raw, start, end),
            (false, true) => format.within(b, raw, format.sign() + start, format.sign() + end),
            (false, false) => continue,
        };
        result = Some(result.map_or(test, |so_far| b.or(so_far, test)));
    }
    one(result.unwrap_or_else(|| b.bool(false)))
}

pub fn canonicalize(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let unit = Format::of(call.results[0])?.one(b);
    one(b.binary(BinaryOp::FMul, call.args[0], unit))
}

pub fn to_half(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let half = b.cast(CastOp::FpTrunc, Type::F16, call.args[0]);
    one(b.cast(CastOp::Bitcast, Type::I16, half))
}

pub fn from_half(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let half = b.cast(CastOp::Bitcast, Type::F16, call.args[0]);
    one(b.cast(CastOp::FpExt, call.results[0], half))
}
