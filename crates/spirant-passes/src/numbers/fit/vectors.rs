//! The vectors that OpenCL lacks become their lanes, and so do the operations that it lacks on others.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{Body, Builder, Inst, Module, Op, Result, Target, Type, Value};

use crate::numbers::scalarize::{Lanes, by_lanes, lane_types};
use crate::numbers::split::{Operands, Parts, Scheme, Step};

pub struct OddVectors(pub Target);

impl Scheme for OddVectors {
    fn shape(&self, ty: Type) -> Option<(Type, u32)> {
        Lanes.shape(ty).filter(|_| !self.0.has_type(ty))
    }

    fn constant(&self, body: &mut Body, value: Value) -> Parts {
        Lanes.constant(body, value)
    }

    fn step(&mut self, b: &mut Builder<'_>, value: Value) -> Step {
        let inst = &b.body[value];
        let has_vectors = inst.ty.is_vector() || inst.args.iter().any(|&arg| b.ty(arg).is_vector());
        if has_vectors && !self.0.has_inst(b.body, inst) { Step::Lower } else { Step::Keep }
    }

    fn lower(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        operands: &Operands<'_>,
    ) -> Result<Parts> {
        let is_whole = |ty: Type| ty.is_vector() && self.0.has_type(ty);
        let lanes = if operands.iter().any(|(ty, _)| is_whole(ty)) {
            let (mut pool, mut spans) = (SmallVec::<[_; 32]>::new(), SmallVec::<[_; 3]>::new());
            for (n, (ty, parts)) in operands.iter().enumerate() {
                // Equal operands get equal lanes, so that a rotation stays one.
                if n == 1 && inst.args[0] == inst.args[1] {
                    spans.push((ty, 0..pool.len()));
                    continue;
                }
                let start = pool.len();
                match &b.body[parts[0]] {
                    _ if !is_whole(ty) => pool.extend_from_slice(parts),
                    Inst { op: Op::Vector, args, .. } => pool.extend_from_slice(args),
                    _ => pool.extend((0..ty.lanes()).map(|lane| b.extract(parts[0], lane))),
                }
                spans.push((ty, start..pool.len()));
            }
            by_lanes(module, b, inst, &Operands::new(&pool, &spans), piece_types)?
        } else {
            by_lanes(module, b, inst, operands, piece_types)?
        };
        Ok(if is_whole(inst.ty) { smallvec![b.vector(&lanes)] } else { lanes })
    }
}

/// The scalars in which a vector is loaded and stored: its lanes, or bytes if they are not whole ones.
fn piece_types(ty: Type) -> Vec<Type> {
    match ty.bits() % 8 {
        0 => lane_types(ty),
        _ => vec![Type::I8; ty.store_size(0) as usize],
    }
}
