//! Parameters shared by edges that have different destinations.
//!
//! A block that such edges pass through needs only as many parameters of each type as the neediest
//! destination has: the `n`th argument of a type travels in the `n`th slot of that type.

use smallvec::SmallVec;
use spirant_ir::{Args, Body, Type, Value};

/// Values in the order of their types, and otherwise as they were given.
#[derive(Clone, Default)]
pub struct Slots(Args);

/// The types of some slots, sorted.
pub type Layout = SmallVec<[Type; 8]>;

impl Slots {
    pub fn new(body: &Body, values: &[Value]) -> Self {
        let mut values = Args::from_slice(values);
        values.sort_by_key(|&value| body.ty(value));
        Self(values)
    }

    /// Extends a layout until these slots fit.
    pub fn widen(&self, body: &Body, layout: &mut Layout) {
        for run in self.0.chunk_by(|&a, &b| body.ty(a) == body.ty(b)) {
            let ty = body.ty(run[0]);
            let start = layout.partition_point(|&other| other < ty);
            let present = layout.partition_point(|&other| other <= ty) - start;
            layout.insert_many(start, std::iter::repeat_n(ty, run.len().saturating_sub(present)));
        }
    }

    /// A value for each slot of a layout, undefined where there is none.
    pub fn fill(&self, body: &mut Body, layout: &[Type]) -> Args {
        let mut values = self.0.iter().copied().peekable();
        let mut next = |ty| {
            while values.next_if(|&value| body.ty(value) < ty).is_some() {}
            values.next_if(|&value| body.ty(value) == ty).unwrap_or_else(|| body.undef(ty))
        };
        layout.iter().map(|&ty| next(ty)).collect()
    }

    /// The arguments for a destination with these parameters.
    pub fn arguments(&self, body: &mut Body, params: &[Value]) -> Args {
        let mut order: SmallVec<[usize; 8]> = (0..params.len()).collect();
        order.sort_by_key(|&n| body.ty(params[n]));
        let layout: Layout = order.iter().map(|&n| body.ty(params[n])).collect();
        let mut args = Args::from_slice(params);
        order.iter().zip(self.fill(body, &layout)).for_each(|(&n, value)| args[n] = value);
        args
    }
}
