//! Vectors become their lanes.
//!
//! Vulkan's vectors have at most four lanes and none of pointers, and devices compute lane by lane
//! anyway. The pass needs nothing. Afterwards vectors remain only as the operands and results of
//! SPIR-V instructions and assembly, made and taken apart on the spot.

use std::iter::repeat_n;

use smallvec::smallvec;
use spirant_ir::{
    Access, BinaryOp, Body, Builder, CastOp, Error, Flags, Inst, IntCond, Module, Op, Properties,
    Result, Type, Value,
};

use super::split::{Operands, Parts, Scheme, split};
use crate::Pass;

/// Splits vectors into scalars.
pub const SCALARIZE: Pass = Pass {
    name: "scalarize",
    run: |module, _| {
        split(module, &mut Lanes)?;
        module.properties |= Properties::SCALAR;
        Ok(())
    },
};

struct Lanes;

impl Scheme for Lanes {
    fn shape(&self, ty: Type) -> Option<(Type, u32)> {
        ty.is_vector().then(|| (ty.element(), ty.lanes()))
    }

    /// The only vector that is a constant is the undefined one.
    fn constant(&self, body: &mut Body, value: Value) -> Parts {
        let ty = body.ty(value);
        smallvec![body.undef(ty.element()); ty.lanes() as usize]
    }

    fn lower(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        operands: &Operands<'_>,
    ) -> Result<Parts> {
        let first = operands.parts(0);
        Ok(match inst.op {
            Op::Vector => operands.iter().map(|(_, lane)| lane[0]).collect(),
            Op::Extract => smallvec![extract(b, first, operands.parts(1)[0])],
            Op::Insert => insert(b, first, operands.parts(1)[0], operands.parts(2)[0]),
            Op::Cast(CastOp::Bitcast) => regroup(b, first, &lane_types(inst.ty)),
            Op::Load(access) => {
                let mut cursor = Cursor::new(module, first[0], access);
                let load = |&ty: &Type| {
                    let (address, access) = cursor.advance(b, ty);
                    b.emit_with(Op::Load(access), ty, &[address], inst.flags)
                };
                let pieces: Parts = piece_types(inst.ty).iter().map(load).collect();
                regroup(b, &pieces, &lane_types(inst.ty))
            }
            Op::Store(access) => {
                let mut cursor = Cursor::new(module, first[0], access);
                for piece in regroup(b, operands.parts(1), &piece_types(operands.ty(1))) {
                    let (address, access) = cursor.advance(b, b.ty(piece));
                    b.emit_with(Op::Store(access), Type::VOID, &[address, piece], inst.flags);
                }
                Parts::new()
            }
            Op::Atomic(..) => {
                return Err(Error::unsupported("an atomic access to a vector is not supported")
                    .help("access each lane by itself, or use an integer of the same size"));
            }
            op => (0..inst.ty.lanes() as usize)
                .map(|lane| {
                    // A scalar operand serves every lane.
                    let pick = |(_, lanes): (_, &[Value])| lanes[lane.min(lanes.len() - 1)];
                    let args: Parts = operands.iter().map(pick).collect();
                    b.emit_with(op, inst.ty.element(), &args, inst.flags)
                })
                .collect(),
        })
    }

    fn carrier(&self, ty: Type) -> Result<Type> {
        Ok(ty)
    }

    fn join(&mut self, b: &mut Builder<'_>, _: Op, _: Type, lanes: &[Value]) -> Value {
        b.vector(lanes)
    }

    fn part(&mut self, b: &mut Builder<'_>, _: Op, ty: Type, whole: Value) -> Parts {
        (0..ty.lanes()).map(|lane| b.extract(whole, lane)).collect()
    }
}

fn extract(b: &mut Builder<'_>, lanes: &[Value], index: Value) -> Value {
    if let Some(index) = b.body.as_const(index) {
        return lanes[index.min(lanes.len() as u64 - 1) as usize];
    }
    let index = b.resize(Type::I32, index);
    (1..).zip(&lanes[1..]).fold(lanes[0], |found, (n, &lane)| {
        let here = b.icmp_imm(IntCond::Eq, index, n);
        b.select(here, lane, found)
    })
}

fn insert(b: &mut Builder<'_>, lanes: &[Value], new: Value, index: Value) -> Parts {
    if let Some(index) = b.body.as_const(index) {
        let mut lanes = Parts::from_slice(lanes);
        let last = lanes.len() as u64 - 1;
        lanes[index.min(last) as usize] = new;
        return lanes;
    }
    let index = b.resize(Type::I32, index);
    let choose = |(n, &old)| {
        let here = b.icmp_imm(IntCond::Eq, index, n);
        b.select(here, new, old)
    };
    (0..).zip(lanes).map(choose).collect()
}

fn lane_types(ty: Type) -> Vec<Type> {
    vec![ty.element(); ty.lanes() as usize]
}

/// The scalars in which a vector is loaded and stored: its lanes, or words if the lanes are
/// smaller than a word or are not whole bytes.
fn piece_types(ty: Type) -> Vec<Type> {
    if ty.is_ptr() || ty.bits() >= 32 && ty.bits().is_multiple_of(8) {
        return lane_types(ty);
    }
    let bits = ty.bits() * ty.lanes();
    let rest = (!bits.is_multiple_of(32)).then(|| Type::int(bits % 32));
    repeat_n(Type::I32, bits as usize / 32).chain(rest).collect()
}

/// Steps through the pieces of a vector in memory.
struct Cursor {
    start: Value,
    access: Access,
    offset: u64,
    size_type: Type,
}

impl Cursor {
    fn new(module: &Module, start: Value, access: Access) -> Self {
        Self { start, access, offset: 0, size_type: module.size_type() }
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
fn regroup(b: &mut Builder<'_>, values: &[Value], types: &[Type]) -> Parts {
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
