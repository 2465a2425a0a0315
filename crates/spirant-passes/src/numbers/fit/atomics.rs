//! The atomics that OpenCL lacks. One of 8 or 16 bits works on the aligned word that holds it.

use spirant_ir::{
    Args, AtomicOp, BinaryOp, Builder, CastOp, Error, Inst, Module, Op, Order, Result, Scope,
    Target, Type, UnaryOp, Value,
};

use crate::numbers::Atomic;

/// Makes the access, and gives the old value.
pub fn emulate(
    module: &Module,
    target: &Target,
    b: &mut Builder<'_>,
    inst: &Inst,
    (op, order, scope): (AtomicOp, Order, Scope),
) -> Result<Value> {
    let (pointer, values) = (inst.args[0], &inst.args[1..]);
    let ty = values.first().map_or(inst.ty, |&value| b.ty(value));
    let direct = |op| Op::Atomic(op, order, scope);
    if op == AtomicOp::FSub && target.has_atomic(AtomicOp::FAdd, ty) {
        let args = [pointer, b.unary(UnaryOp::FNeg, values[0])];
        return Ok(b.emit_with(direct(AtomicOp::FAdd), ty, &args, inst.flags));
    }
    let width @ (8 | 16 | 32 | 64) = ty.bits() * ty.lanes() else {
        return Err(Error::unsupported(format!("an atomic access to {ty:?} is not supported"))
            .help("use a value of 8, 16, 32 or 64 bits"));
    };
    let bits = Type::int(width);
    let operands: Args = values.iter().map(|&value| b.cast(CastOp::Bitcast, bits, value)).collect();
    let atomic = Atomic { op, order, scope, ty, bits, operands: &operands };
    let old = if width >= 32 {
        let shift = b.constant(bits, 0);
        atomic.emulate(b, pointer, bits, shift)
    } else {
        let address = b.cast(CastOp::PtrToInt, module.size_type(), pointer);
        let (offset, zero) =
            (b.binary_imm(BinaryOp::And, address, 3), b.constant(b.ty(address), 0));
        let back = b.sub(zero, offset);
        let word = b.emit(Op::PtrAdd, b.ty(pointer), &[pointer, back]);
        let offset = b.resize(Type::I32, offset);
        let shift = b.binary_imm(BinaryOp::Shl, offset, 3);
        atomic.emulate(b, word, Type::I32, shift)
    };
    Ok(b.cast(CastOp::Bitcast, ty, old))
}
