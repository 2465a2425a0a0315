//! Vectors that are made only to be taken apart.

use spirant_ir::{Args, CastOp, Op, Properties, Type, Value};

use super::Folder;

/// The longest vector that is rebuilt lane by lane.
pub(super) const MAX_LANES: u32 = 16;

impl Folder<'_> {
    fn as_lane(&self, vector: Value, index: Value) -> Option<usize> {
        self.body
            .as_const(index)
            .filter(|&n| n < self.ty(vector).lanes().into())
            .map(|n| n as usize)
    }

    pub(super) fn extract(&mut self, ty: Type, vector: Value, index: Value) -> Option<Value> {
        let lane = self.as_lane(vector, index)?;
        match (self.body[vector].op, &self.body[vector].args[..]) {
            (Op::Undef, _) => Some(self.body.undef(ty)),
            (Op::Vector, lanes) => Some(lanes[lane]),
            (Op::Insert, &[rest, item, at]) => Some(match self.as_lane(vector, at)? == lane {
                true => item,
                false => self.make(Op::Extract, ty, &[rest, index]),
            }),
            (Op::Cast(CastOp::Bitcast), &[source]) => {
                let (from, bits) = (self.ty(source), ty.bits());
                let piece = match self.body[source].op {
                    Op::Vector if from.bits() == bits => self.body[source].args[lane],
                    Op::Const(whole) if bits <= 64 => {
                        let piece = whole.checked_shr(lane as u32 * bits).unwrap_or(0);
                        return Some(self.body.constant(ty, piece));
                    }
                    _ if from.is_int() && !from.is_vector() && !self.has(Properties::LEGAL) => {
                        self.unpack(Type::int(bits), source, lane as u32 * bits, bits)?
                    }
                    _ => return None,
                };
                Some(self.cast(CastOp::Bitcast, ty, piece))
            }
            _ => None,
        }
    }

    pub(super) fn insert(&mut self, vector: Value, item: Value, index: Value) -> Option<Value> {
        let (lane, ty) = (self.as_lane(vector, index)?, self.ty(vector));
        let mut lanes = match self.body[vector].op {
            _ if ty.lanes() > MAX_LANES => return None,
            Op::Vector => self.body[vector].args.clone(),
            Op::Undef => Args::from_elem(self.body.undef(ty.element()), ty.lanes() as usize),
            _ => return None,
        };
        lanes[lane] = item;
        Some(self.make(Op::Vector, ty, &lanes))
    }

    /// The vector whose lanes these are, in order.
    pub(super) fn whole_vector(&self, ty: Type, lanes: &[Value]) -> Option<Value> {
        let whole = *self.body[lanes[0]].args.first().filter(|&&whole| self.ty(whole) == ty)?;
        let is_lane = |(n, &lane): (usize, &Value)| {
            let inst = &self.body[lane];
            inst.op == Op::Extract
                && inst.args[0] == whole
                && self.as_lane(whole, inst.args[1]) == Some(n)
        };
        lanes.iter().enumerate().all(is_lane).then_some(whole)
    }

    /// The scalar with the bits of a vector of constants.
    pub(super) fn pack_constants(&mut self, ty: Type, vector: Value) -> Option<Value> {
        let inst = &self.body[vector];
        if inst.op != Op::Vector || ty.is_vector() || ty.bits() > 64 {
            return None;
        }
        let append = |bits: u64, &lane| Some(bits << inst.ty.bits() | self.body.as_const(lane)?);
        let bits = inst.args.iter().rev().try_fold(0, append)?;
        Some(self.body.constant(ty, bits))
    }
}
