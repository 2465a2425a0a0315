//! The C library's functions on floats.

use spirant_ir::{Access, BinaryOp, Builder, CastOp, Op, TernaryOp, Type, UnaryOp, Value};

use super::expansion::{Declared, Expansion};
use super::formulas;

pub fn find(d: &Declared<'_>) -> Option<Expansion> {
    let ty = *d.params.first()?;
    let name = match ty {
        Type::F32 => d.name.strip_suffix('f')?,
        Type::F64 => d.name,
        _ => return None,
    };
    if let Some(op) = unary(name) {
        return d.value(&[ty], ty, move |b, args| b.unary(op, args[0]));
    } else if let Some(op) = binary(name) {
        return d.value(&[ty, ty], ty, move |b, args| b.binary(op, args[0], args[1]));
    }
    let one = |formula: fn(&mut Builder<'_>, Value) -> Value| {
        d.value(&[ty], ty, move |b, args| formula(b, args[0]))
    };
    match name {
        "cbrt" => one(formulas::cbrt),
        "expm1" => one(formulas::expm1),
        "log1p" => one(formulas::log1p),
        "asinh" => one(formulas::asinh),
        "acosh" => one(formulas::acosh),
        "atanh" => one(formulas::atanh),
        "hypot" => d.value(&[ty, ty], ty, |b, args| formulas::hypot(b, args[0], args[1])),
        "fdim" => d.value(&[ty, ty], ty, |b, args| formulas::fdim(b, args[0], args[1])),
        "fma" => {
            d.value(&[ty; 3], ty, move |b, args| b.emit(Op::Ternary(TernaryOp::Fma), ty, args))
        }
        "ldexp" | "scalbn" => {
            d.value(&[ty, Type::I32], ty, move |b, args| b.emit(Op::Ldexp, ty, args))
        }
        "lround" | "llround" | "lrint" | "llrint" => {
            let int = *d.results.first().filter(|int| matches!(**int, Type::I32 | Type::I64))?;
            let op = if name.ends_with("round") { UnaryOp::Round } else { UnaryOp::RoundEven };
            d.value(&[ty], int, move |b, args| {
                let whole = b.unary(op, args[0]);
                b.cast(CastOp::FpToSi, int, whole)
            })
        }
        "modf" | "frexp" => {
            let split = if name == "modf" { formulas::modf } else { formulas::frexp };
            d.value(&[ty, Type::PTR], ty, move |b, args| {
                let (fraction, rest) = split(b, args[0]);
                store(b, args[1], rest);
                fraction
            })
        }
        "sincos" => d.effect(&[ty, Type::PTR, Type::PTR], |b, args| {
            for (op, &place) in [UnaryOp::Sin, UnaryOp::Cos].into_iter().zip(&args[1..]) {
                let value = b.unary(op, args[0]);
                store(b, place, value);
            }
        }),
        _ => None,
    }
}

/// Stores a word or two. Some 32-bit targets align a `double` to 4 bytes only.
fn store(b: &mut Builder<'_>, place: Value, value: Value) {
    b.store(place, value, Access::aligned(4));
}

fn unary(name: &str) -> Option<UnaryOp> {
    match name {
        "trunc" => Some(UnaryOp::FTrunc),
        "rint" | "nearbyint" => Some(UnaryOp::RoundEven),
        "fabs" | "sqrt" | "floor" | "ceil" | "round" | "roundeven" | "sin" | "cos" | "tan"
        | "asin" | "acos" | "atan" | "sinh" | "cosh" | "tanh" | "exp" | "exp2" | "exp10"
        | "log" | "log2" | "log10" => UnaryOp::from_keyword(name),
        _ => None,
    }
}

fn binary(name: &str) -> Option<BinaryOp> {
    Some(match name {
        "fmod" => BinaryOp::FRem,
        "fmin" => BinaryOp::MinNum,
        "fmax" => BinaryOp::MaxNum,
        "fminimum" => BinaryOp::Minimum,
        "fmaximum" => BinaryOp::Maximum,
        "copysign" => BinaryOp::CopySign,
        "pow" => BinaryOp::Pow,
        "atan2" => BinaryOp::Atan2,
        _ => return None,
    })
}
