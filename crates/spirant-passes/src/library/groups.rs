//! Collective functions and copies. A subgroup has instructions for them; a workgroup goes through
//! its memory, between barriers.

use smallvec::smallvec;
use spirant_ir::{
    Access, Args, BinaryOp, Builder, CastOp, Global, GlobalData, IntCond, Op, Result, Rewrite,
    Space, Type, Value,
};
use spirv::{GroupOperation, MemorySemantics as Semantics, Op as Spirv, Scope};

use super::items;
use super::site::{Site, each_lane, lanes};
use crate::Context;

/// The values that one work-item scans by itself.
const ROW: u64 = 16;

fn barrier(b: &mut Builder<'_>, memory: Semantics) {
    let semantics = Semantics::ACQUIRE_RELEASE | memory;
    let [scope, semantics] = [Scope::Workgroup as u32, semantics.bits()].map(|bits| b.word(bits));
    b.emit(Op::Spirv(Spirv::ControlBarrier), Type::VOID, &[scope, scope, semantics]);
}

/// Workgroup memory with a slot for each work-item.
#[derive(Clone, Copy)]
struct Slots {
    start: Value,
    ty: Type,
    size_type: Type,
}

impl Slots {
    /// Whole words, so that neighbours do not share one.
    fn stride(ty: Type) -> u64 {
        ty.store_size(64).next_multiple_of(4).into()
    }

    fn at(self, b: &mut Builder<'_>, index: Value) -> Value {
        let offset = b.binary_imm(BinaryOp::Mul, index, Self::stride(self.ty));
        let offset = b.resize(self.size_type, offset);
        b.ptr_add(self.start, offset)
    }

    fn load(self, b: &mut Builder<'_>, index: Value) -> Value {
        let at = self.at(b, index);
        b.load(self.ty, at, Access::aligned(4))
    }

    fn store(self, b: &mut Builder<'_>, index: Value, value: Value) {
        let at = self.at(b, index);
        b.store(at, value, Access::aligned(4));
    }

    /// Combines `total` with the slots from `start`, a `step` apart, that are below `end`.
    fn fold(
        self,
        b: &mut Builder<'_>,
        op: BinaryOp,
        total: Value,
        (start, end, step): (Value, Value, u64),
        each: impl FnOnce(&mut Builder<'_>, Value, Value),
    ) -> Value {
        let more = |b: &mut Builder<'_>, state: &[Value]| b.icmp(IntCond::Ult, state[0], end);
        b.repeat(&[start, total], more, |b, state| {
            let next = self.load(b, state[0]);
            let total = b.binary(op, state[1], next);
            each(b, state[0], total);
            smallvec![b.binary_imm(BinaryOp::Add, state[0], step), total]
        })[1]
    }

    /// Each row is scanned in place, and then each work-item adds the totals of the rows before.
    fn scan(self, b: &mut Builder<'_>, op: BinaryOp, operation: GroupOperation, x: Value) -> Value {
        let (index, count, identity) = (items::index(b), items::count(b), identity(b, op, self.ty));
        self.store(b, index, x);
        barrier(b, Semantics::WORKGROUP_MEMORY);
        let start = b.binary_imm(BinaryOp::Mul, index, ROW);
        let end = b.binary_imm(BinaryOp::Add, start, ROW);
        let end = b.binary(BinaryOp::UMin, end, count);
        self.fold(b, op, identity, (start, end, 1), |b, at, total| self.store(b, at, total));
        barrier(b, Semantics::WORKGROUP_MEMORY);
        let covered = match operation {
            GroupOperation::Reduce => count,
            GroupOperation::InclusiveScan => b.binary_imm(BinaryOp::Add, index, 1),
            _ => index,
        };
        let last = b.binary_imm(BinaryOp::USubSat, covered, 1);
        let first_total = b.constant(Type::I32, ROW - 1);
        let rows = self.fold(b, op, identity, (first_total, last, ROW), |_, _, _| {});
        let own_row = self.load(b, last);
        let total = b.binary(op, rows, own_row);
        barrier(b, Semantics::WORKGROUP_MEMORY);
        if operation != GroupOperation::ExclusiveScan {
            return total;
        }
        let is_first = b.icmp_imm(IntCond::Eq, index, 0);
        b.select(is_first, identity, total)
    }

    fn broadcast(self, b: &mut Builder<'_>, from: Value, x: Value) -> Value {
        let (index, first) = (items::index(b), b.word(0));
        let is_source = b.icmp(IntCond::Eq, index, from);
        b.when(is_source, |b| self.store(b, first, x));
        barrier(b, Semantics::WORKGROUP_MEMORY);
        let value = self.load(b, first);
        barrier(b, Semantics::WORKGROUP_MEMORY);
        value
    }
}

fn identity(b: &mut Builder<'_>, op: BinaryOp, ty: Type) -> Value {
    let ones = u64::MAX >> (64 - ty.bits());
    let float = |x: f64| if ty == Type::F32 { (x as f32).to_bits().into() } else { x.to_bits() };
    let bits = match op {
        BinaryOp::Mul => 1,
        BinaryOp::And | BinaryOp::UMin => ones,
        BinaryOp::SMin => ones >> 1,
        BinaryOp::SMax => ones ^ ones >> 1,
        BinaryOp::FMul => float(1.0),
        BinaryOp::MinNum => float(f64::INFINITY),
        BinaryOp::MaxNum => float(f64::NEG_INFINITY),
        _ => 0,
    };
    b.constant(ty, bits)
}

#[derive(Clone, Copy)]
enum Kind {
    Vote(BinaryOp),
    Broadcast,
    Combine(BinaryOp),
    /// Vulkan has it, though not for every type.
    Native,
}

/// An instruction on a value from each member of a group, and what does the same in a subgroup.
#[derive(Clone, Copy)]
pub struct Collective(Kind, Spirv);

impl Collective {
    pub fn of(op: Spirv) -> Option<Self> {
        use {BinaryOp as B, Kind::*, Spirv::*};
        let combine = |op, native| Self(Combine(op), native);
        Some(match op {
            GroupAll => Self(Vote(B::And), GroupNonUniformAll),
            GroupAny => Self(Vote(B::Or), GroupNonUniformAny),
            GroupBroadcast => Self(Broadcast, GroupNonUniformShuffle),
            GroupIAdd => combine(B::Add, GroupNonUniformIAdd),
            GroupFAdd => combine(B::FAdd, GroupNonUniformFAdd),
            GroupIMulKHR => combine(B::Mul, GroupNonUniformIMul),
            GroupFMulKHR => combine(B::FMul, GroupNonUniformFMul),
            GroupSMin => combine(B::SMin, GroupNonUniformSMin),
            GroupUMin => combine(B::UMin, GroupNonUniformUMin),
            GroupFMin => combine(B::MinNum, GroupNonUniformFMin),
            GroupSMax => combine(B::SMax, GroupNonUniformSMax),
            GroupUMax => combine(B::UMax, GroupNonUniformUMax),
            GroupFMax => combine(B::MaxNum, GroupNonUniformFMax),
            GroupBitwiseAndKHR => combine(B::And, GroupNonUniformBitwiseAnd),
            GroupBitwiseOrKHR => combine(B::Or, GroupNonUniformBitwiseOr),
            GroupBitwiseXorKHR => combine(B::Xor, GroupNonUniformBitwiseXor),
            GroupLogicalAndKHR => combine(B::And, GroupNonUniformLogicalAnd),
            GroupLogicalOrKHR => combine(B::Or, GroupNonUniformLogicalOr),
            GroupLogicalXorKHR => combine(B::Xor, GroupNonUniformLogicalXor),
            GroupNonUniformBroadcast | GroupNonUniformBroadcastFirst => Self(Native, op),
            GroupNonUniformShuffle | GroupNonUniformShuffleXor => Self(Native, op),
            GroupNonUniformShuffleUp | GroupNonUniformShuffleDown => Self(Native, op),
            GroupNonUniformFAdd | GroupNonUniformFMul | GroupNonUniformRotateKHR => {
                Self(Native, op)
            }
            GroupNonUniformFMin | GroupNonUniformFMax => Self(Native, op),
            _ => return None,
        })
    }

    /// None if the operands are wrong.
    pub fn lower(
        self,
        site: &mut Site<'_, '_>,
        context: &mut Context,
        scratch: &mut Option<Global>,
    ) -> Result<Option<Rewrite>> {
        let (Self(kind, native), t) = (self, site.ty);
        let is_number = matches!(t.element(), Type::F16 | Type::F32 | Type::F64)
            || t.is_int() && t.bits() <= 64;
        let (fits, at) = match kind {
            Kind::Vote(_) => (t == Type::BOOL && site.fits("TwT", t), 1),
            Kind::Broadcast => {
                let id = site.operand_ty(2);
                (site.fits("TwT?", t) && id.is_int() && id.lanes() <= 3, 1)
            }
            Kind::Combine(op) => {
                use BinaryOp::{FAdd, FMul, MaxNum, MinNum};
                let on_floats = matches!(op, FAdd | FMul | MinNum | MaxNum);
                (site.fits("TwwT", t) && t.is_float() == on_floats && site.literal(1) <= Some(2), 2)
            }
            Kind::Native => match (1..3).find(|&n| site.operand_ty(n) == t) {
                Some(at) if t.element() == Type::F16 || t.lanes() > 4 => (true, at),
                _ => return Ok(Some(Rewrite::Keep)),
            },
        };
        let operation = site.literal(1).and_then(|n| GroupOperation::from_u32(n as u32));
        let (mut args, held) = (site.args.clone(), t.element());
        let held = if held == Type::F16 { Type::F32 } else { held };
        let slots = match site.literal(0).and_then(|scope| Scope::from_u32(scope as u32)) {
            _ if !fits || !is_number => return Ok(None),
            _ if matches!(kind, Kind::Combine(_)) && operation.is_none() => return Ok(None),
            Some(Scope::Subgroup) => None,
            Some(Scope::Workgroup) if !matches!(kind, Kind::Native) => {
                Some(reserve(site, context, scratch, held)?)
            }
            _ => return Ok(None),
        };
        if let Kind::Broadcast = kind {
            let id = lanes(site.b, args[2]);
            let id: Args = id.into_iter().map(|lane| site.b.resize(Type::I32, lane)).collect();
            args[2] = if slots.is_some() { items::linear(site.b, &id) } else { id[0] };
        }
        let results = each_lane(site.b, &site.args[at..=at], |b, x| {
            let x = b.cast(CastOp::FpExt, held, x[0]);
            let result = match (kind, slots, operation) {
                (Kind::Vote(op), Some(slots), _) => slots.scan(b, op, GroupOperation::Reduce, x),
                (Kind::Combine(op), Some(slots), Some(operation)) => {
                    slots.scan(b, op, operation, x)
                }
                (_, Some(slots), _) => slots.broadcast(b, args[2], x),
                (_, None, _) => {
                    args[at] = x;
                    b.emit(Op::Spirv(native), held, &args)
                }
            };
            smallvec![b.cast(CastOp::FpTrunc, t.element(), result)]
        });
        Ok(Some(Rewrite::Replace(results[0])))
    }
}

/// `OpGroupNonUniformAllEqual`, which gets an `f32` for an `f16`.
pub fn all_equal(site: &mut Site<'_, '_>) -> Rewrite {
    if !site.fits("bwT", Type::F16) {
        return Rewrite::Keep;
    }
    let args = [site.args[0], site.b.cast(CastOp::FpExt, Type::F32, site.args[1])];
    Rewrite::Replace(site.b.emit(Op::Spirv(Spirv::GroupNonUniformAllEqual), site.ty, &args))
}

/// Makes the module's scratch memory large enough, which fixes the size of a workgroup.
fn reserve(
    site: &mut Site<'_, '_>,
    context: &mut Context,
    scratch: &mut Option<Global>,
    ty: Type,
) -> Result<Slots> {
    let sides = crate::common::descriptor::workgroup_size(site.module, context)?;
    context.settings.resizable_workgroup = false;
    let size = sides.into_iter().map(u64::from).fold(Slots::stride(ty), u64::saturating_mul);
    let new = || site.module.globals.push(GlobalData::new("collective", Space::WORKGROUP, 0, 8));
    let global = *scratch.get_or_insert_with(new);
    site.module[global].size = site.module[global].size.max(size);
    let start = site.b.body.global(global, Space::WORKGROUP);
    Ok(Slots { start, ty, size_type: site.module.size_type() })
}

/// `OpGroupAsyncCopy`: each work-item copies its share at once. None if the operands are wrong.
pub fn copy(site: &mut Site<'_, '_>, element: Type) -> Option<Rewrite> {
    let is_for_workgroup = site.literal(0) == Some(Scope::Workgroup as u64);
    (is_for_workgroup && site.fits("TwppiiT", site.ty)).then_some(())?;
    let ((size, align), size_type) =
        (site.module.natural_layout(element)?, site.module.size_type());
    let (b, &[_, to, from, count, stride, event]) = (&mut *site.b, &site.args[..]) else {
        return None;
    };
    let (first, step, count) = (items::index(b), items::count(b), b.resize(Type::I32, count));
    let (stride, access) = (b.resize(size_type, stride), Access::aligned(align));
    let size = b.constant(size_type, size);
    let more = |b: &mut Builder<'_>, state: &[Value]| b.icmp(IntCond::Ult, state[0], count);
    b.repeat(&[first], more, |b, state| {
        let index = b.resize(size_type, state[0]);
        let near = b.mul(index, size);
        let far = b.mul(near, stride);
        let [to, from] = [to, from].map(|start| {
            let is_local = b.ty(start) == Type::ptr(Space::WORKGROUP);
            b.ptr_add(start, if is_local { near } else { far })
        });
        b.emit(
            Op::Copy { to: access, from: access, overlap: false },
            Type::VOID,
            &[to, from, size],
        );
        smallvec![b.add(state[0], step)]
    });
    Some(Rewrite::Replace(event))
}

/// `OpGroupWaitEvents`: the others may still be copying their shares.
pub fn wait(site: &mut Site<'_, '_>) -> Rewrite {
    barrier(site.b, Semantics::WORKGROUP_MEMORY | Semantics::CROSS_WORKGROUP_MEMORY);
    Rewrite::Remove
}
