//! Vectors become their lanes.
//!
//! Vulkan's vectors have at most four lanes and none of pointers, and devices compute lane by lane
//! anyway. The pass needs nothing. Afterwards vectors remain only as the operands and results of
//! SPIR-V instructions and assembly, made and taken apart on the spot.

use std::iter::repeat_n;

use smallvec::smallvec;
use spirant_ir::{
    Body, Builder, CastOp, Error, Inst, IntCond, Module, Op, Properties, Result, Type, Value,
};

use super::pieces::{Cursor, regroup};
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

pub struct Lanes;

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
        by_lanes(module, b, inst, operands, piece_types)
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

/// The lanes of an instruction's result. Memory is accessed in the `pieces` of a vector's type.
pub fn by_lanes(
    module: &Module,
    b: &mut Builder<'_>,
    inst: &Inst,
    operands: &Operands<'_>,
    pieces: fn(Type) -> Vec<Type>,
) -> Result<Parts> {
    let first = operands.parts(0);
    Ok(match inst.op {
        Op::Vector => operands.iter().map(|(_, lane)| lane[0]).collect(),
        Op::Extract => smallvec![extract(b, first, operands.parts(1)[0])],
        Op::Insert => insert(b, first, operands.parts(1)[0], operands.parts(2)[0]),
        // A freeze.
        Op::Cast(CastOp::Bitcast) if operands.ty(0) == inst.ty => {
            first.iter().map(|&lane| b.emit(inst.op, inst.ty.element(), &[lane])).collect()
        }
        Op::Cast(CastOp::Bitcast) => regroup(b, first, &lane_types(inst.ty)),
        Op::Load(access) => {
            let (pieces, mut types) = (pieces(inst.ty), lane_types(inst.ty));
            types.extend(repeat_n(Type::BOOL, padding(inst.ty, &pieces)));
            let mut cursor = Cursor::new(module, first[0], access, inst.flags);
            let pieces: Parts = pieces.iter().map(|&ty| cursor.load(b, ty)).collect();
            let mut lanes = regroup(b, &pieces, &types);
            lanes.truncate(inst.ty.lanes() as usize);
            lanes
        }
        Op::Store(access) => {
            let (pieces, mut lanes) = (pieces(operands.ty(1)), Parts::from(operands.parts(1)));
            lanes.extend((0..padding(operands.ty(1), &pieces)).map(|_| b.bool(false)));
            let mut cursor = Cursor::new(module, first[0], access, inst.flags);
            regroup(b, &lanes, &pieces).into_iter().for_each(|piece| cursor.store(b, piece));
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

/// The bits that the pieces have beyond a vector's own.
fn padding(ty: Type, pieces: &[Type]) -> usize {
    (pieces.iter().map(|piece| piece.bits()).sum::<u32>() - ty.bits() * ty.lanes()) as usize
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

pub fn lane_types(ty: Type) -> Vec<Type> {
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
