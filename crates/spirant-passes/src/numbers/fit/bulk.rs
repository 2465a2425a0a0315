//! Copies that may overlap, and fills that are not a copy of a small constant.

use spirant_ir::{
    Access, Args, BinaryOp, Builder, CastOp, Inst, IntCond, Module, Op, Space, Type, TypeKind,
    Value,
};

use crate::numbers::pieces::Cursor;

/// The most pieces that a copy reads before it writes any.
const MAX_HELD: u64 = 16;

/// The widest integer that suits the alignment and divides the length. It stops at 32 bits, since
/// more would ask for a capability.
fn unit(b: &Builder<'_>, access: Access, len: Value) -> (Type, Access) {
    let access = access.at(b.body.as_const(len).unwrap_or(1)).at(4);
    (Type::int(8 * access.align() as u32), access)
}

pub fn fill(b: &mut Builder<'_>, inst: &Inst, access: Access) {
    let (to, byte, len) = (inst.args[0], inst.args[1], inst.args[2]);
    let (unit, access) = unit(b, access, len);
    let wide = b.resize(unit, byte);
    let pattern =
        if unit == Type::I8 { byte } else { b.binary_imm(BinaryOp::Mul, wide, 0x0101_0101) };
    let zero = b.constant(b.ty(len), 0);
    b.count(zero, len, access.align(), |b, offset| {
        let args = [b.ptr_add(to, offset), pattern];
        b.emit_with(Op::Store(access), Type::VOID, &args, inst.flags);
    });
}

pub fn copy(
    module: &Module,
    b: &mut Builder<'_>,
    inst: &Inst,
    to_align: Access,
    from_align: Access,
) {
    let (to, from, len) = (inst.args[0], inst.args[1], inst.args[2]);
    let Some(common) = common_type(b.ty(to), b.ty(from)) else {
        let op = Op::Copy { to: to_align, from: from_align, overlap: false };
        b.emit_with(op, Type::VOID, &inst.args, inst.flags);
        return;
    };
    let (unit, access) = unit(b, to_align.min(from_align), len);
    let count = b.body.as_const(len).map(|len| len / access.align());
    if let Some(count @ ..=MAX_HELD) = count {
        let mut source = Cursor::new(module, from, from_align, inst.flags);
        let pieces: Args = (0..count).map(|_| source.load(b, unit)).collect();
        let mut target = Cursor::new(module, to, to_align, inst.flags);
        return pieces.into_iter().for_each(|piece| target.store(b, piece));
    }
    let [high, low] = [to, from].map(|pointer| {
        let pointer = b.cast(CastOp::SpaceCast, common, pointer);
        b.cast(CastOp::PtrToInt, module.size_type(), pointer)
    });
    let backwards = b.icmp(IntCond::Ugt, high, low);
    let (zero, last) = (b.constant(b.ty(len), 0), b.binary_imm(BinaryOp::Sub, len, access.align()));
    b.count(zero, len, access.align(), |b, step| {
        let mirrored = b.sub(last, step);
        let offset = b.select(backwards, mirrored, step);
        let [to, from] = [to, from].map(|pointer| b.ptr_add(pointer, offset));
        let piece = b.emit_with(Op::Load(access), unit, &[from], inst.flags);
        b.emit_with(Op::Store(access), Type::VOID, &[to, piece], inst.flags);
    });
}

/// The type in which two pointers can be compared, unless what they point to cannot overlap.
fn common_type(to: Type, from: Type) -> Option<Type> {
    let (TypeKind::Ptr(a), TypeKind::Ptr(b)) = (to.kind(), from.kind()) else { return None };
    // The spaces of device and host allocations are parts of the global one.
    let is_global = |space| matches!(space, Space::CROSS_WORKGROUP | Space(5 | 6));
    match (a, b) {
        (_, Space::UNIFORM_CONSTANT) => None,
        _ if a == b => Some(to),
        (Space::GENERIC, _) | (_, Space::GENERIC) => Some(Type::ptr(Space::GENERIC)),
        _ => (is_global(a) && is_global(b)).then_some(Type::ptr(Space::CROSS_WORKGROUP)),
    }
}
