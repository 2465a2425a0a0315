//! What an invocation knows of its launch, which the host may have cut into several dispatches.

use spirant_ir::{
    Access, BinaryOp, Body, Builder, CastOp, Global, IntCond, Op, Rewrite, Space, Type, Value,
    rewrite,
};
use spirant_reflect::{BASE_GROUP_OFFSET, THREADS_OFFSET};
use spirv::BuiltIn;

use crate::common::WorkgroupSize;

/// Where the block has the launch's number of dimensions, if the kernel asks for it.
pub(super) const DIMENSIONS_OFFSET: u32 = THREADS_OFFSET + 12;
pub(super) const WORD: Access = Access::aligned(4);

/// Reads the block of push constants.
#[derive(Clone, Copy)]
pub(super) struct Launch {
    pub global: Global,
    pub size_type: Type,
    pub workgroup: WorkgroupSize,
    /// Whether the work-items of a partial workgroup are its first invocations, with none idle
    /// between them. OpenCL's subgroups need that.
    pub is_packed: bool,
}

impl Launch {
    pub fn offset(self, b: &mut Builder<'_>, base: Value, offset: u32) -> Value {
        let offset = b.constant(self.size_type, offset.into());
        b.ptr_add(base, offset)
    }

    pub fn word(self, b: &mut Builder<'_>, offset: u32) -> Value {
        let base = b.body.global(self.global, Space::PUSH_CONSTANT);
        let at = self.offset(b, base, offset);
        b.load(Type::I32, at, WORD)
    }

    fn threads(self, b: &mut Builder<'_>, axis: u8) -> Value {
        self.word(b, THREADS_OFFSET + 4 * u32::from(axis))
    }

    /// What a built-in is for the whole launch, if that differs from what the device gives.
    fn builtin(self, b: &mut Builder<'_>, builtin: BuiltIn, axis: u8) -> Option<Value> {
        let own = |b: &mut Builder<'_>, it| b.emit(Op::Builtin(it, axis), Type::I32, &[]);
        Some(match builtin {
            _ if axis > 2 => return None,
            BuiltIn::WorkgroupSize | BuiltIn::EnqueuedWorkgroupSize => self.workgroup.side(b, axis),
            BuiltIn::GlobalOffset => b.word(0),
            BuiltIn::GlobalLinearId => self.place(b).1,
            BuiltIn::WorkDim => self.word(b, DIMENSIONS_OFFSET),
            BuiltIn::SubgroupMaxSize => own(b, BuiltIn::SubgroupSize),
            BuiltIn::NumEnqueuedSubgroups => own(b, BuiltIn::NumSubgroups),
            BuiltIn::GlobalSize => self.threads(b, axis),
            BuiltIn::NumWorkgroups => {
                let threads = self.threads(b, axis);
                let last = b.binary_imm(BinaryOp::Sub, threads, 1);
                let side = self.workgroup.side(b, axis);
                let last = b.binary(BinaryOp::UDiv, last, side);
                b.binary_imm(BinaryOp::Add, last, 1)
            }
            BuiltIn::LocalInvocationId if self.is_packed => self.packed_id(b, axis),
            BuiltIn::GlobalInvocationId if self.is_packed => {
                let (first, within) = (self.first_id(b, axis), self.packed_id(b, axis));
                b.add(first, within)
            }
            BuiltIn::WorkgroupId | BuiltIn::GlobalInvocationId => {
                let base = self.word(b, BASE_GROUP_OFFSET + 4 * u32::from(axis));
                let is_group = builtin == BuiltIn::WorkgroupId;
                let scale = if is_group { b.word(1) } else { self.workgroup.side(b, axis) };
                let base = b.mul(base, scale);
                let within = own(b, builtin);
                b.add(base, within)
            }
            _ => return None,
        })
    }

    /// The global id of the workgroup's first invocation.
    fn first_id(self, b: &mut Builder<'_>, axis: u8) -> Value {
        let group = self.builtin(b, BuiltIn::WorkgroupId, axis).expect("an axis below 3");
        let side = self.workgroup.side(b, axis);
        b.mul(group, side)
    }

    /// A local id within the part of the workgroup that is in the launch. The idle invocations lie
    /// past that along z.
    fn packed_id(self, b: &mut Builder<'_>, axis: u8) -> Value {
        let mut id = b.emit(Op::Builtin(BuiltIn::LocalInvocationIndex, 0), Type::I32, &[]);
        for lower in 0..=axis.min(1) {
            let (threads, first) = (self.threads(b, lower), self.first_id(b, lower));
            let (left, most) = (b.sub(threads, first), self.workgroup.side(b, lower));
            let side = b.binary(BinaryOp::UMin, left, most);
            id = b.binary(if lower == axis { BinaryOp::URem } else { BinaryOp::UDiv }, id, side);
        }
        id
    }

    /// Has built-ins describe the launch, and reads the clock in halves, which needs no `Int64`.
    pub fn adapt(self, body: &mut Body) {
        const CLOCK: Op = Op::Spirv(spirv::Op::ReadClockKHR);
        if !body.values.values().any(|inst| matches!(inst.op, Op::Builtin(..) | CLOCK)) {
            return;
        }
        rewrite(body, |b, value| match b.body[value].op {
            Op::Builtin(builtin, axis) => {
                self.builtin(b, builtin, axis).map_or(Rewrite::Keep, Rewrite::Replace)
            }
            CLOCK if b.ty(value) == Type::I64 => {
                let scope = b.body[value].args.clone();
                let halves = b.emit(CLOCK, Type::I32.with_lanes(2), &scope);
                Rewrite::Replace(b.cast(CastOp::Bitcast, Type::I64, halves))
            }
            _ => Rewrite::Keep,
        });
    }

    /// Whether this invocation is part of the launch, and its place when they are put in a row.
    pub fn place(self, b: &mut Builder<'_>) -> (Value, Value) {
        let (mut inside, mut index) = (b.bool(true), b.word(0));
        for axis in [2, 1, 0] {
            let id = self.builtin(b, BuiltIn::GlobalInvocationId, axis).expect("an axis below 3");
            let threads = self.threads(b, axis);
            if self.is_packed && axis == 2 {
                let (local, side) = (self.packed_id(b, axis), self.workgroup.side(b, axis));
                inside = b.icmp(IntCond::Ult, local, side);
            }
            if self.workgroup.fixed.is_none_or(|size| size[usize::from(axis)] > 1) {
                let within = b.icmp(IntCond::Ult, id, threads);
                inside = b.and(inside, within);
            }
            let rows = b.mul(index, threads);
            index = b.add(rows, id);
        }
        (inside, index)
    }
}
