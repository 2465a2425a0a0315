//! Loads, stores and atomics of the integers that are split.

use spirant_ir::{BinaryOp, Builder, Inst, Module, Op, Result, Type, Value};

use super::limbs::{Limbs, limb_count};
use super::words::Words;
use super::{pack_pair, unpack_pair, unusable};
use crate::numbers::pieces::Cursor;
use crate::numbers::split::Operands;

fn accessed(inst: &Inst, operands: &Operands<'_>) -> Type {
    if inst.ty == Type::VOID { operands.ty(1) } else { inst.ty }
}

/// Keeps the access as it is. Lowering memory for Vulkan leaves only those to an `i64`.
pub fn whole(b: &mut Builder<'_>, inst: &Inst, operands: &Operands<'_>) -> Result<Limbs> {
    let ty = accessed(inst, operands);
    if ty != Type::I64 {
        return Err(unusable(ty, "a memory access"));
    }
    let whole = |(ty, parts): (Type, &[Value])| match parts {
        &[pointer] => pointer,
        _ => pack_pair(b, ty, parts),
    };
    let args: Limbs = operands.iter().map(whole).collect();
    let result = b.emit_with(inst.op, inst.ty, &args, inst.flags);
    Ok(if inst.ty == Type::VOID { Limbs::new() } else { unpack_pair(b, result) })
}

/// Loads or stores through a real pointer, and touches only the bytes that hold the integer.
pub fn by_bytes(
    module: &Module,
    w: &mut Words<'_, '_>,
    inst: &Inst,
    operands: &Operands<'_>,
) -> Limbs {
    let (Op::Load(access) | Op::Store(access)) = inst.op else { return Limbs::new() };
    let bits = accessed(inst, operands).bits();
    let mut cursor = Cursor::new(module, operands.parts(0)[0], access, inst.flags);
    // Each piece of a limb, with the place of its lowest bit.
    let pieces = |limb: usize| match bits.div_ceil(8) - 4 * limb as u32 {
        1 => &[(Type::I8, 0)][..],
        2 => &[(Type::I16, 0)],
        3 => &[(Type::I16, 0), (Type::I8, 16)],
        _ => &[(Type::I32, 0)],
    };
    if inst.ty == Type::VOID {
        for (n, &limb) in operands.parts(1).iter().enumerate() {
            for &(ty, at) in pieces(n) {
                let low = w.imm(BinaryOp::LShr, limb, at);
                let piece = w.b.resize(ty, low);
                cursor.store(w.b, piece);
            }
        }
        return Limbs::new();
    }
    let mut limbs = w.resized(&[], limb_count(bits));
    for (n, limb) in limbs.iter_mut().enumerate() {
        for &(ty, at) in pieces(n) {
            let piece = cursor.load(w.b, ty);
            let low = w.taken_apart(piece)[0];
            let moved = w.imm(BinaryOp::Shl, low, at);
            *limb = w.or(*limb, moved);
        }
    }
    w.wrapped(&limbs, bits)
}
