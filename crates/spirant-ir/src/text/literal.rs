//! Constants: their spelling, and the types that their places call for.

use std::fmt::{self, Write};

use smallvec::{SmallVec, smallvec};

use crate::{AtomicOp, Body, CastOp, Edge, Exit, Inst, Module, Op, Terminator, Type, Value};

/// Whether the operation is written as a number or a word, and not as a name.
pub(super) fn is_literal(op: Op) -> bool {
    matches!(op, Op::Const(_) | Op::WideConst(_) | Op::Undef)
}

/// The type of a constant that has no suffix, as the operand at `index`.
pub(super) fn operand_type(module: &Module, body: &Body, inst: &Inst, index: usize) -> Type {
    let peer = |n: usize| body.values.get(*inst.args.get(n)?).map(|peer| peer.ty);
    let ty = match (inst.op, index) {
        (Op::Unary(_) | Op::Binary(_) | Op::Ternary(_), _) | (Op::Select, 1..) => Some(inst.ty),
        (Op::Ldexp | Op::Insert | Op::PtrAdd, 0) => Some(inst.ty),
        (Op::ICmp(_) | Op::FCmp(_) | Op::Overflows(_), _) => peer(index ^ 1),
        (Op::Select, 0) => Some(Type::BOOL),
        (Op::Vector, _) | (Op::Insert, 1) => Some(inst.ty.element()),
        (Op::PtrAdd | Op::Alloca { .. } | Op::Cast(CastOp::IntToPtr), _)
        | (Op::Copy { .. } | Op::Fill(_), 2) => {
            Some(if module.pointer_bits == 32 { Type::I32 } else { Type::I64 })
        }
        (Op::Fill(_), 1) => Some(Type::I8),
        (Op::Load(_) | Op::Store(_) | Op::Fill(_) | Op::Atomic(..) | Op::CallIndirect, 0)
        | (Op::Copy { .. }, _) => Some(Type::PTR),
        (Op::Atomic(op, ..), _) if op != AtomicOp::Store => Some(inst.ty),
        (Op::Call(func) | Op::Report { writer: func, .. }, _) => {
            module.funcs.get(func).and_then(|callee| callee.signature.params.get(index).copied())
        }
        _ => None,
    };
    ty.unwrap_or(Type::I32)
}

/// The same for an operand of a terminator, in a function with these results.
pub(super) fn exit_type(term: &Terminator, results: &[Type], index: usize) -> Type {
    match term.exit {
        Exit::Branch => Type::BOOL,
        Exit::Return => results.get(index).copied().unwrap_or(Type::I32),
        _ => Type::I32,
    }
}

/// The same for a value on an edge.
pub(super) fn edge_type(body: &Body, edge: &Edge, index: usize) -> Type {
    let param = body.blocks.get(edge.to).and_then(|block| block.params.get(index));
    param.and_then(|&param| body.values.get(param)).map_or(Type::I32, |param| param.ty)
}

/// Writes the constant with these bits, without its type.
pub(super) fn write(out: &mut String, ty: Type, words: &[u64]) -> fmt::Result {
    const SMALL: u64 = 1 << 20;
    let &[bits] = words else {
        out.push_str("0x");
        let mut words = words.iter().rev();
        write!(out, "{:x}", words.next().unwrap_or(&0))?;
        return words.try_for_each(|word| write!(out, "{word:016x}"));
    };
    let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits));
    let negated = bits.wrapping_neg() & u64::MAX >> 64u32.saturating_sub(ty.bits()).min(63);
    match ty {
        Type::BOOL => write!(out, "{}", bits != 0),
        Type::F32 if !single.is_nan() => write!(out, "{single:?}"),
        Type::F64 if !double.is_nan() => write!(out, "{double:?}"),
        _ if ty.is_ptr() && bits == 0 => out.write_str("null"),
        _ if ty.is_int() && bits < SMALL => write!(out, "{bits}"),
        _ if ty.is_int() && ty.bits() <= 64 && negated < SMALL => write!(out, "-{negated}"),
        _ => write!(out, "{bits:#x}"),
    }
}

/// The constant of type `ty` that `text` spells, if it spells one.
pub(super) fn read(body: &mut Body, ty: Type, text: &str) -> Option<Value> {
    if text == "undef" {
        return Some(body.undef(ty));
    }
    let width = if ty.is_ptr() { 64 } else { ty.bits() };
    if ty.is_vector() || width == 0 {
        return None;
    }
    let bits = match (text, ty) {
        ("true" | "false", Type::BOOL) => (text == "true").into(),
        ("null", _) if ty.is_ptr() => 0,
        ("nan", Type::F32) => 0x7fc0_0000,
        ("nan", Type::F64) => 0x7ff8 << 48,
        _ if text.starts_with("0x") || !ty.is_float() => {
            let words = read_integer(text, width)?;
            return Some(match words[..] {
                [bits] => body.constant(ty, bits),
                _ => body.wide_constant(ty, &words),
            });
        }
        (_, Type::F32) => text.parse::<f32>().ok()?.to_bits().into(),
        (_, Type::F64) => text.parse::<f64>().ok()?.to_bits(),
        _ => return None,
    };
    Some(body.constant(ty, bits))
}

/// The words of an integer whose magnitude fits in `width` bits.
fn read_integer(text: &str, width: u32) -> Option<SmallVec<[u64; 2]>> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (radix, digits) = digits.strip_prefix("0x").map_or((10, digits), |hex| (16, hex));
    let len = width.div_ceil(64) as usize;
    let mut words: SmallVec<[u64; 2]> = smallvec![0];
    for digit in digits.chars() {
        let mut carry = u128::from(digit.to_digit(radix)?);
        for word in &mut words {
            carry += u128::from(*word) * u128::from(radix);
            *word = carry as u64;
            carry >>= 64;
        }
        if carry != 0 {
            (words.len() < len).then(|| words.push(carry as u64))?;
        }
    }
    let too_wide = words.get(width as usize / 64).is_some_and(|top| top >> (width % 64) != 0);
    if digits.is_empty() || too_wide {
        return None;
    }
    if text.starts_with('-') {
        words.resize(len, 0);
        let mut carry = true;
        for word in &mut words {
            (*word, carry) = (!*word).overflowing_add(carry.into());
        }
    }
    Some(words)
}
