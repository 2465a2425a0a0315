//! The arithmetic of compiler-rt and libgcc. Each name is an operation, the machine modes of its
//! operands and result, and mostly a digit: `__udivti3` divides unsigned 128-bit integers.

use smallvec::smallvec;
use spirant_ir::{BinaryOp, Builder, CastOp, Float, IntCond, Type, UnaryOp, Value};

use super::expansion::{Declared, Expansion, float};

const MODES: [(&str, Type); 9] = [
    ("si", Type::I32),
    ("di", Type::I64),
    ("ti", Type::int(128)),
    ("hf", Type::F16),
    ("bf", Type::float(Float::BF16)),
    ("sf", Type::F32),
    ("df", Type::F64),
    ("xf", Type::float(Float::F80)),
    ("tf", Type::float(Float::F128)),
];

/// The name before its last mode, and that mode's type.
fn split_mode(name: &str) -> Option<(&str, Type)> {
    MODES.iter().find_map(|&(mode, ty)| Some((name.strip_suffix(mode)?, ty)))
}

pub fn find(d: &Declared<'_>) -> Option<Expansion> {
    let name = match d.name.strip_prefix("__")? {
        "gnu_h2f_ieee" => "extendhfsf",
        "gnu_f2h_ieee" => "truncsfhf",
        name => name.trim_end_matches(['2', '3']),
    };
    let (name, ty) = split_mode(name)?;
    if let Some((name, from)) = split_mode(name) {
        return convert(d, name, from, ty);
    }
    let binary = |op, right| {
        d.value(&[ty, right], ty, move |b, args| {
            let right = b.resize(ty, args[1]);
            b.binary(op, args[0], right)
        })
    };
    let unary = |op, result| {
        d.value(&[ty], result, move |b, args| {
            let value = b.unary(op, args[0]);
            b.resize(result, value)
        })
    };
    match (name, ty.is_int()) {
        ("mul", true) => binary(BinaryOp::Mul, ty),
        ("div", true) => binary(BinaryOp::SDiv, ty),
        ("udiv", true) => binary(BinaryOp::UDiv, ty),
        ("mod", true) => binary(BinaryOp::SRem, ty),
        ("umod", true) => binary(BinaryOp::URem, ty),
        ("ashl", true) => binary(BinaryOp::Shl, Type::I32),
        ("ashr", true) => binary(BinaryOp::AShr, Type::I32),
        ("lshr", true) => binary(BinaryOp::LShr, Type::I32),
        ("clz", true) => unary(UnaryOp::Ctlz, Type::I32),
        ("ctz", true) => unary(UnaryOp::Cttz, Type::I32),
        ("popcount", true) => unary(UnaryOp::Ctpop, Type::I32),
        ("bswap", true) => unary(UnaryOp::Bswap, ty),
        ("add", false) => binary(BinaryOp::FAdd, ty),
        ("sub", false) => binary(BinaryOp::FSub, ty),
        ("mul", false) => binary(BinaryOp::FMul, ty),
        ("div", false) => binary(BinaryOp::FDiv, ty),
        ("neg", false) => unary(UnaryOp::FNeg, ty),
        ("powi", false) if matches!(ty, Type::F32 | Type::F64) => {
            d.value(&[ty, Type::I32], ty, |b, args| integer_power(b, args[0], args[1]))
        }
        _ => None,
    }
}

fn convert(d: &Declared<'_>, name: &str, from: Type, to: Type) -> Option<Expansion> {
    let op = match (name, from.is_int(), to.is_int()) {
        ("float", true, false) => CastOp::SiToFp,
        ("floatun" | "floatuns", true, false) => CastOp::UiToFp,
        ("fix", false, true) => CastOp::FpToSiSat,
        ("fixuns", false, true) => CastOp::FpToUiSat,
        ("extend", false, false) if from.bits() < to.bits() => CastOp::FpExt,
        ("trunc", false, false) if from.bits() > to.bits() => CastOp::FpTrunc,
        _ => return None,
    };
    // Some targets pass a 16-bit float as an integer.
    let passed = |ty: Type, declared: &[Type]| {
        if ty.bits() == 16 && declared == [Type::I16] { Type::I16 } else { ty }
    };
    let result = passed(to, d.results);
    d.value(&[passed(from, d.params)], result, move |b, args| {
        let value = b.cast(CastOp::Bitcast, from, args[0]);
        let value = b.cast(op, to, value);
        b.cast(CastOp::Bitcast, result, value)
    })
}

/// Squares and multiplies from the lowest bit up, which fixes how the result is rounded.
fn integer_power(b: &mut Builder<'_>, base: Value, exponent: Value) -> Value {
    let (one, bits) = (float(b, b.ty(base), 1.0), b.unary(UnaryOp::Abs, exponent));
    let power = b.repeat(
        &[one, base, bits],
        |b, state| b.icmp_imm(IntCond::Ne, state[2], 0),
        |b, state| {
            let (power, square, bits) = (state[0], state[1], state[2]);
            let (odd, product) =
                (b.resize(Type::BOOL, bits), b.binary(BinaryOp::FMul, power, square));
            let power = b.select(odd, product, power);
            let square = b.binary(BinaryOp::FMul, square, square);
            smallvec![power, square, b.binary_imm(BinaryOp::LShr, bits, 1)]
        },
    )[0];
    let negative = b.icmp_imm(IntCond::Slt, exponent, 0);
    let inverse = b.binary(BinaryOp::FDiv, one, power);
    b.select(negative, inverse, power)
}
