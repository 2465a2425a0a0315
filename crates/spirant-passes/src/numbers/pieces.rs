//! One value as several pieces: in memory, and bit by bit.

use spirant_ir::{Access, BinaryOp, Builder, CastOp, Flags, Module, Op, Type, Value};

use super::split::Parts;

/// Steps through the pieces of a value in memory.
pub struct Cursor {
    start: Value,
    access: Access,
    flags: Flags,
    offset: u64,
    size_type: Type,
}

impl Cursor {
    pub fn new(module: &Module, start: Value, access: Access, flags: Flags) -> Self {
        Self { start, access, flags, offset: 0, size_type: module.size_type() }
    }

    pub fn load(&mut self, b: &mut Builder<'_>, piece: Type) -> Value {
        let (address, access) = self.advance(b, piece);
        b.emit_with(Op::Load(access), piece, &[address], self.flags)
    }

    pub fn store(&mut self, b: &mut Builder<'_>, piece: Value) {
        let (address, access) = self.advance(b, b.ty(piece));
        b.emit_with(Op::Store(access), Type::VOID, &[address, piece], self.flags);
    }

    fn advance(&mut self, b: &mut Builder<'_>, piece: Type) -> (Value, Access) {
        let offset = self.offset;
        self.offset += u64::from(piece.store_size(self.size_type.bits()));
        if offset == 0 {
            return (self.start, self.access);
        }
        let args = [self.start, b.constant(self.size_type, offset)];
        let flags = Flags::INBOUNDS | Flags::NUW;
        (b.emit_with(Op::PtrAdd, b.ty(self.start), &args, flags), self.access.at(offset))
    }
}

/// The same bits, lowest first, as scalars of other types.
pub fn regroup(b: &mut Builder<'_>, values: &[Value], types: &[Type]) -> Parts {
    if values.iter().map(|&value| b.ty(value).bits()).eq(types.iter().map(|ty| ty.bits())) {
        return values.iter().zip(types).map(|(&v, &ty)| b.cast(CastOp::Bitcast, ty, v)).collect();
    }
    // Cut wherever a source or a target ends, then glue each target's fragments together.
    let mut fragments = Vec::new();
    let mut targets = types.iter().map(|ty| ty.bits());
    let (mut widths, mut room) = (Vec::new(), 0);
    for &value in values {
        let mut left = b.ty(value).bits();
        let bits = b.cast(CastOp::Bitcast, Type::int(left), value);
        widths.clear();
        while left > 0 {
            if room == 0 {
                room = targets.next().unwrap_or(left);
            }
            let width = left.min(room);
            widths.push(width);
            (left, room) = (left - width, room - width);
        }
        cut(b, bits, &widths, &mut fragments);
    }
    let mut rest = &fragments[..];
    let gather = |&ty: &Type| {
        let (mut count, mut bits) = (0, 0);
        while bits < ty.bits() {
            bits += b.ty(rest[count]).bits();
            count += 1;
        }
        let whole = glue(b, &rest[..count]);
        rest = &rest[count..];
        b.cast(CastOp::Bitcast, ty, whole)
    };
    types.iter().map(gather).collect()
}

/// More fragments than this are cut and glued by halves, so that few operations are wide.
const FLAT: usize = 32;

fn cut(b: &mut Builder<'_>, bits: Value, widths: &[u32], out: &mut Vec<Value>) {
    if widths.len() > FLAT {
        let (low, high) = widths.split_at(widths.len() / 2);
        let mut halves = Vec::new();
        cut(b, bits, &[low.iter().sum(), high.iter().sum()], &mut halves);
        cut(b, halves[0], low, out);
        return cut(b, halves[1], high, out);
    }
    let mut at = 0;
    for &width in widths {
        let moved = if at == 0 { bits } else { b.binary_imm(BinaryOp::LShr, bits, at) };
        out.push(b.resize(Type::int(width), moved));
        at += u64::from(width);
    }
}

fn glue(b: &mut Builder<'_>, fragments: &[Value]) -> Value {
    if fragments.len() > FLAT {
        let (low, high) = fragments.split_at(fragments.len() / 2);
        let halves = [glue(b, low), glue(b, high)];
        return glue(b, &halves);
    }
    let ty = Type::int(fragments.iter().map(|&fragment| b.ty(fragment).bits()).sum());
    let mut whole = b.resize(ty, fragments[0]);
    let mut at = b.ty(fragments[0]).bits();
    for &fragment in &fragments[1..] {
        let wide = b.resize(ty, fragment);
        let moved = b.binary_imm(BinaryOp::Shl, wide, at.into());
        whole = b.emit_with(Op::Binary(BinaryOp::Or), ty, &[whole, moved], Flags::DISJOINT);
        at += b.ty(fragment).bits();
    }
    whole
}
