//! Atomics, barriers and fences.
//!
//! An order, scope or set of flags that is known only at run time is taken to be the strongest.

use spirant_ir::{
    Access, AtomicOp, CastOp, Flags, IntCond, Op, Order, Scope, Type, TypeKind, Value,
};
use spirv::{MemorySemantics as Semantics, Op as Spirv};

use super::plan::Slot::{self, Int, Is, Out, Truth, Unused, Word};
use super::plan::{Call, Declaration, Found, Miss, Plan, bits_of, ensure, numbers};

const POINTER: Slot = Out(Type::VOID);
const ENUM: Slot = Int(Type::I32);
/// OpenCL C's `memory_scope`, and SPIR-V's number for each.
const SCOPES: [(Scope, spirv::Scope); 5] = [
    (Scope::Invocation, spirv::Scope::Invocation),
    (Scope::Workgroup, spirv::Scope::Workgroup),
    (Scope::Device, spirv::Scope::Device),
    (Scope::System, spirv::Scope::CrossDevice),
    (Scope::Subgroup, spirv::Scope::Subgroup),
];
const WORKGROUP: u32 = 1;
const DEVICE: u32 = 2;
const SUBGROUP: u32 = 4;
/// OpenCL C's `memory_order`, and SPIR-V's bit for each.
const ORDERS: [(Order, Semantics); 6] = [
    (Order::Relaxed, Semantics::empty()),
    (Order::Acquire, Semantics::ACQUIRE),
    (Order::Acquire, Semantics::ACQUIRE),
    (Order::Release, Semantics::RELEASE),
    (Order::AcqRel, Semantics::ACQUIRE_RELEASE),
    (Order::SeqCst, Semantics::SEQUENTIALLY_CONSISTENT),
];
const RELAXED: u32 = 0;
const ACQUIRE: u32 = 2;
const RELEASE: u32 = 3;
const ACQ_REL: u32 = 4;
const SEQ_CST: u32 = 5;

fn c_order(c: &Call<'_, '_>, order: Value) -> (Order, Semantics) {
    *c.body.as_const(order).and_then(|n| ORDERS.get(n as usize)).unwrap_or(&ORDERS[5])
}

fn c_scope(c: &Call<'_, '_>, scope: Value) -> (Scope, spirv::Scope) {
    *c.body.as_const(scope).and_then(|n| SCOPES.get(n as usize)).unwrap_or(&SCOPES[3])
}

/// The type that an operation works on, if it can.
fn operand_type(op: AtomicOp, ty: Type) -> Found<Type> {
    use AtomicOp::*;
    let is_number = numbers(ty).is_ok();
    ensure(match op {
        Load | Store | Exchange | CompareExchange => (is_number || ty.is_ptr()) && !ty.is_vector(),
        FAdd | FSub | FMin | FMax => is_number && ty.is_float(),
        _ => is_number && ty.is_int() && !ty.is_vector(),
    })?;
    Ok(ty)
}

/// The operands are the pointer and the values.
fn access(c: &mut Call<'_, '_>, op: Op, ty: Type, args: &[Value], flags: Flags) -> Value {
    let Op::Atomic(kind, order, scope) = op else { return c.emit(op, ty, args) };
    let order = match (kind, order) {
        (AtomicOp::Load, Order::Release) | (AtomicOp::Store, Order::Acquire) => Order::Relaxed,
        (AtomicOp::Load, Order::AcqRel) => Order::Acquire,
        (AtomicOp::Store, Order::AcqRel) => Order::Release,
        _ => order,
    };
    let op = Op::Atomic(kind, order, scope);
    if kind == AtomicOp::CompareExchange && ty.is_float() {
        let [old, new] = [args[1], args[2]].map(|x| c.cast(CastOp::Bitcast, bits_of(ty), x));
        let found = c.emit_with(op, bits_of(ty), &[args[0], old, new], flags);
        return c.cast(CastOp::Bitcast, ty, found);
    }
    c.emit_with(op, ty, args, flags)
}

fn arithmetic(d: &Declaration<'_>, name: &str) -> Found<AtomicOp> {
    let is_float = d.result().is_float();
    let by_type = |float, signed, unsigned| match is_float {
        true => Ok(float),
        false => d.is_signed(0).map(|is_signed| if is_signed { signed } else { unsigned }),
    };
    match name {
        "add" => by_type(AtomicOp::FAdd, AtomicOp::Add, AtomicOp::Add),
        "sub" => by_type(AtomicOp::FSub, AtomicOp::Sub, AtomicOp::Sub),
        "min" => by_type(AtomicOp::FMin, AtomicOp::SMin, AtomicOp::UMin),
        "max" => by_type(AtomicOp::FMax, AtomicOp::SMax, AtomicOp::UMax),
        "and" => Ok(AtomicOp::And),
        "or" => Ok(AtomicOp::Or),
        "xor" => Ok(AtomicOp::Xor),
        _ => Err(Miss::Foreign),
    }
}

/// The atomics of OpenCL 1, which are relaxed.
fn legacy(d: &Declaration<'_>, name: &str) -> Found {
    let (op, values) = match name {
        "inc" => (AtomicOp::Add, 0),
        "dec" => (AtomicOp::Sub, 0),
        "xchg" => (AtomicOp::Exchange, 1),
        "cmpxchg" => (AtomicOp::CompareExchange, 2),
        _ => (arithmetic(d, name)?, 1),
    };
    let ty = operand_type(op, d.result())?;
    let is_local = d.param(0).kind() == TypeKind::Ptr(spirant_ir::Space::WORKGROUP);
    let op =
        Op::Atomic(op, Order::Relaxed, if is_local { Scope::Workgroup } else { Scope::Device });
    Plan::new(Is(ty), &[POINTER, Is(ty), Is(ty)][..=values], move |c, args| {
        let by_one = [args[0], c.constant(Type::int(ty.bits().max(1)), 1)];
        access(c, op, ty, if values == 0 { &by_one } else { args }, Flags::empty())
    })
}

/// Gives the result of `compare_exchange`, and stores what it found if that was not expected.
fn compare_exchange(c: &mut Call<'_, '_>, op: Op, args: &[Value]) -> Value {
    let ty = c.ty(args[2]);
    let (bits, aligned) = match ty.is_ptr() {
        true => (ty, Access::aligned((c.module.pointer_bits / 8).into())),
        false => (bits_of(ty), Access::aligned((ty.bits() / 8).into())),
    };
    let (expected, new) = (c.load(bits, args[1], aligned), c.cast(CastOp::Bitcast, bits, args[2]));
    let found = c.emit(op, bits, &[args[0], expected, new]);
    let differs = c.icmp(IntCond::Ne, found, expected);
    c.when(differs, |b| b.store(args[1], found, aligned));
    c.icmp(IntCond::Eq, found, expected)
}

/// The atomics of C11.
fn c11(d: &Declaration<'_>, name: &str) -> Found {
    use AtomicOp::{CompareExchange, Exchange, Load, Store};
    let stem = name.strip_suffix("_explicit").unwrap_or(name);
    let (result, value) = (d.result(), d.param(1));
    let (op, ty, gives, takes): (_, _, _, &[Slot]) = match stem {
        "load" => (Load, result, Is(result), &[]),
        "store" => (Store, value, Slot::VOID, &[Is(value)]),
        "exchange" => (Exchange, result, Is(result), &[Is(result)]),
        "flag_test_and_set" => (Exchange, Type::I32, Truth(1), &[Word(1)]),
        "flag_clear" => (Store, Type::I32, Slot::VOID, &[Word(0)]),
        "compare_exchange_strong" | "compare_exchange_weak" => {
            (CompareExchange, d.param(2), Truth(1), &[POINTER, Is(d.param(2))])
        }
        _ => {
            let op = arithmetic(d, stem.strip_prefix("fetch_").ok_or(Miss::Foreign)?)?;
            (op, result, Is(result), &[if result.is_int() { Int(result) } else { Is(result) }])
        }
    };
    operand_type(op, ty)?;
    let mut operands = [&[POINTER], takes].concat();
    match (stem == name, op) {
        (true, _) => operands.push(Word(SEQ_CST)),
        // The order on failure may be no stronger than that on success.
        (false, CompareExchange) => operands.extend([ENUM, Unused]),
        (false, _) => operands.push(ENUM),
    }
    let count = operands.iter().filter(|slot| !matches!(slot, Word(_))).count();
    operands.push(if stem != name && d.params.len() > count { ENUM } else { Word(DEVICE) });
    Plan::new(gives, &operands, move |c, args| {
        let (args, rest) = args.split_at(args.len() - 2);
        let atomic = Op::Atomic(op, c_order(c, rest[0]).0, c_scope(c, rest[1]).0);
        if op == CompareExchange {
            return compare_exchange(c, atomic, args);
        }
        let old =
            access(c, atomic, if op == Store { Type::VOID } else { ty }, args, Flags::empty());
        if gives == Truth(1) { c.icmp_imm(IntCond::Ne, old, 0) } else { old }
    })
}

pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    if let Some(name) = name.strip_prefix("atom_") {
        return legacy(d, name);
    }
    match name.strip_prefix("atomic_").ok_or(Miss::Foreign)? {
        "init" => {
            let ty = numbers(d.param(1))?;
            let store = Op::Store(Access::aligned((ty.bits() / 8).into()));
            Plan::plain(store, Slot::VOID, &[POINTER, Is(ty)])
        }
        name if name.contains('_') || matches!(name, "load" | "store" | "exchange") => c11(d, name),
        name => legacy(d, name),
    }
}

/// `__spirv_AtomicIAdd` and its kin.
pub(super) fn instruction(d: &Declaration<'_>, instruction: Spirv) -> Found {
    use AtomicOp::*;
    let result = d.result();
    let same = Is(result);
    let (op, ty, takes): (_, _, &[Slot]) = match instruction {
        Spirv::AtomicLoad => (Load, result, &[]),
        Spirv::AtomicStore => (Store, d.param(3), &[Is(d.param(3))]),
        Spirv::AtomicExchange => (Exchange, result, &[same]),
        Spirv::AtomicCompareExchange | Spirv::AtomicCompareExchangeWeak => {
            (CompareExchange, result, &[Unused, same, same])
        }
        Spirv::AtomicIIncrement => (Add, result, &[]),
        Spirv::AtomicIDecrement => (Sub, result, &[]),
        Spirv::AtomicIAdd => (Add, result, &[same]),
        Spirv::AtomicISub => (Sub, result, &[same]),
        Spirv::AtomicSMin => (SMin, result, &[same]),
        Spirv::AtomicUMin => (UMin, result, &[same]),
        Spirv::AtomicSMax => (SMax, result, &[same]),
        Spirv::AtomicUMax => (UMax, result, &[same]),
        Spirv::AtomicAnd => (And, result, &[same]),
        Spirv::AtomicOr => (Or, result, &[same]),
        Spirv::AtomicXor => (Xor, result, &[same]),
        Spirv::AtomicFAddEXT => (FAdd, result, &[same]),
        Spirv::AtomicFMinEXT => (FMin, result, &[same]),
        Spirv::AtomicFMaxEXT => (FMax, result, &[same]),
        Spirv::AtomicFlagTestAndSet => (Exchange, Type::I32, &[Word(1)]),
        Spirv::AtomicFlagClear => (Store, Type::I32, &[Word(0)]),
        _ => return Err(Miss::Foreign),
    };
    operand_type(op, ty)?;
    let is_test = instruction == Spirv::AtomicFlagTestAndSet;
    let (gives, ty) = match op {
        Store => (Slot::VOID, Type::VOID),
        _ => (if is_test { Truth(1) } else { same }, ty),
    };
    // Atomic loads may be from constant memory.
    let pointer = if op == Load { Slot::Pointer(Type::VOID) } else { POINTER };
    Plan::new(gives, &[&[pointer, ENUM, ENUM], takes].concat(), move |c, args| {
        let scope = c.body.as_const(args[1]);
        let scope = SCOPES.iter().find(|&&(_, known)| Some(known as u64) == scope);
        let bits = c.body.as_const(args[2]).map(|bits| Semantics::from_bits_retain(bits as u32));
        let bits = bits.unwrap_or(Semantics::SEQUENTIALLY_CONSISTENT);
        let order = match ORDERS.iter().rfind(|&&(_, bit)| bits.contains(bit)) {
            Some((Order::Release, _)) if bits.contains(Semantics::ACQUIRE) => Order::AcqRel,
            found => found.map_or(Order::Relaxed, |&(order, _)| order),
        };
        let atomic = Op::Atomic(op, order, scope.map_or(Scope::System, |&(scope, _)| scope));
        let flags =
            if bits.contains(Semantics::VOLATILE) { Flags::VOLATILE } else { Flags::empty() };
        let args: &[Value] = match args[3..] {
            [] if op == Load => &args[..1],
            [] => &[args[0], c.constant(ty, 1)],
            [new, expected] => &[args[0], expected, new],
            _ => &[args[0], args[3]],
        };
        let old = access(c, atomic, ty, args, flags);
        if is_test { c.icmp_imm(IntCond::Ne, old, 0) } else { old }
    })
}

/// The barriers of other targets, which concern all the memory that a workgroup shares.
pub(super) fn intrinsic(_: &mut Declaration<'_>, name: &str) -> Found {
    let barriers = [
        "llvm.nvvm.barrier0",
        "llvm.amdgcn.s.barrier",
        "llvm.spv.group.memory.barrier.with.group.sync",
    ];
    if !barriers.contains(&name) {
        return Err(Miss::Foreign);
    }
    let memory = Semantics::WORKGROUP_MEMORY | Semantics::CROSS_WORKGROUP_MEMORY;
    let semantics = Word((memory | Semantics::SEQUENTIALLY_CONSISTENT).bits());
    let scope = Word(spirv::Scope::Workgroup as u32);
    Plan::core(Spirv::ControlBarrier, Slot::VOID, &[scope, scope, semantics])
}

pub(super) fn barrier(d: &mut Declaration<'_>, name: &str) -> Found {
    use spirv::Scope::{Subgroup, Workgroup};
    let scope = |default| if d.params.len() > 1 { ENUM } else { Word(default) };
    let (op, execution, order, scope) = match name {
        "barrier" | "work_group_barrier" => {
            (Spirv::ControlBarrier, Some(Workgroup), Word(SEQ_CST), scope(WORKGROUP))
        }
        "sub_group_barrier" => {
            (Spirv::ControlBarrier, Some(Subgroup), Word(SEQ_CST), scope(SUBGROUP))
        }
        "intel_work_group_barrier_arrive" => {
            (Spirv::ControlBarrierArriveINTEL, Some(Workgroup), Word(RELEASE), scope(WORKGROUP))
        }
        "intel_work_group_barrier_wait" => {
            (Spirv::ControlBarrierWaitINTEL, Some(Workgroup), Word(ACQUIRE), scope(WORKGROUP))
        }
        "mem_fence" => (Spirv::MemoryBarrier, None, Word(ACQ_REL), Word(WORKGROUP)),
        "read_mem_fence" => (Spirv::MemoryBarrier, None, Word(ACQUIRE), Word(WORKGROUP)),
        "write_mem_fence" => (Spirv::MemoryBarrier, None, Word(RELEASE), Word(WORKGROUP)),
        "atomic_work_item_fence" => (Spirv::MemoryBarrier, None, ENUM, ENUM),
        _ => return Err(Miss::Foreign),
    };
    Plan::new(Slot::VOID, &[ENUM, order, scope], move |c, args| {
        // The flags for local, global and image memory are 1, 2 and 4.
        let flags = c.body.as_const(args[0]).unwrap_or(7) as u32;
        let memory = (flags & 3) << 8 | (flags & 4) << 9;
        let order = if memory == 0 { ORDERS[RELAXED as usize] } else { c_order(c, args[1]) };
        let (scope, semantics) = (c_scope(c, args[2]).1 as u32, memory | order.1.bits());
        let operands = [execution.map_or(0, |scope| scope as u32), scope, semantics];
        let operands = operands.map(|word| c.word(word));
        c.spirv(op, Type::VOID, &operands[execution.is_none().into()..])
    })
}
