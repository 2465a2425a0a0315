//! The functions on pointers: vector loads and stores, group copies, address spaces and `printf`.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use spirant_ir::{
    Access, Allow, Args, BinaryOp, Builder, CastOp, Error, Flags, GlobalData, GlobalFlags, Linkage,
    Note, Op, Operand, Space, Type, TypeKind, Value,
};
use spirv::{MemoryAccess, Op as Spirv, StorageClass};

use super::conversions::rounding;
use super::math::{Extended, is_bfloat};
use super::plan::Slot::{self, Generic, Is, Literal, Out, Pointer, Unused, Word};
use super::plan::{Declaration, Found, Miss, Plan, bits_of, ensure, floats, numbers};

const GLOBAL: Type = Type::ptr(Space::CROSS_WORKGROUP);
const LOCAL: Type = Type::ptr(Space::WORKGROUP);
const CONSTANT: Type = Type::ptr(Space::UNIFORM_CONSTANT);

/// `vloadn` and its kin. `last` gives the lane count or the rounding mode, where there is one.
fn vector_access(d: &mut Declaration<'_>, name: &str, last: Slot) -> Found {
    // PoCL's aligned store of three halves writes a fourth.
    let is_padded = name.starts_with("vstorea_") && d.param(0).lanes() == 3;
    let instruction =
        Extended::named(d, &if is_padded { name.replacen("a_", "_", 1) } else { name.into() })?;
    let is_load = name.starts_with("vload");
    let ty = numbers(if is_load { d.result() } else { d.param(0) })?;
    let is_half = name.contains("half");
    ensure(ty.is_vector() == name.trim_end_matches("_r").ends_with('n'))?;
    ensure(!is_half || floats(ty)?.bits() == 32 || !is_load && ty.bits() == 64)?;
    // The set has no `bfloat16`.
    let data = if is_bfloat(ty) { bits_of(ty) } else { ty };
    let pointee = if is_half { Type::F16 } else { data.element() };
    if !is_load {
        let count = if name.ends_with("_r") { 4 } else { 3 };
        let operands = [Is(ty), d.size(), Out(pointee), last];
        return Plan::new(Slot::VOID, &operands[..count], move |c, args| {
            let mut args = Args::from_slice(args);
            args[0] = c.cast(CastOp::Bitcast, data, args[0]);
            if is_padded {
                let bytes = c.binary_imm(BinaryOp::Mul, args[1], 8);
                let start = c.ptr_add(args[2], bytes);
                let size_type = c.module.size_type();
                (args[1], args[2]) = (c.constant(size_type, 0), c.pointee(pointee, start));
            }
            instruction.emit(c, &args)
        });
    }
    // The result's type gives the count, whatever the argument says.
    let operands = [d.size(), Pointer(pointee), Word(ty.lanes()), Unused];
    let count = if ty.is_vector() { 3 + usize::from(last == Literal) } else { 2 };
    Plan::new(Is(ty), &operands[..count], move |c, args| {
        c.ty = data;
        let loaded = instruction.emit(c, args);
        c.cast(CastOp::Bitcast, ty, loaded)
    })
}

/// `vload4`, `vstorea_half8_rtz` and so on.
fn load_or_store(d: &mut Declaration<'_>, name: &str) -> Found {
    let (name, mode) = match name.rsplit_once('_').and_then(|(a, b)| Some((a, rounding(b)?))) {
        Some((name, mode)) => (name, Some(mode)),
        None => (name, None),
    };
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (stem, lanes) = match (stem, &name[stem.len()..]) {
        // One half is aligned as any half is.
        ("vloada_half", "") => ("vload_half", 1),
        ("vstorea_half", "") => ("vstore_half", 1),
        (_, "") if stem.ends_with("half") => (stem, 1),
        (_, lanes @ ("2" | "3" | "4" | "8" | "16")) => (stem, lanes.parse().unwrap_or(0)),
        _ => return Err(Miss::Foreign),
    };
    let name = [stem, if lanes > 1 { "n" } else { "" }, mode.map_or("", |_| "_r")].concat();
    let plan = vector_access(d, &name, Word(mode.map_or(0, |mode| mode as u32)))?;
    let data = if name.starts_with("vload") { d.result() } else { d.param(0) };
    ensure(data.lanes() == lanes).map(|()| plan)
}

fn prefetch(d: &mut Declaration<'_>) -> Found {
    ensure(d.param(0) == GLOBAL)?;
    let pointer = Pointer(d.pointee(0).unwrap_or(Type::I8));
    Extended::named(d, "prefetch")?.plan(Slot::VOID, &[pointer, d.size()])
}

fn printf(d: &mut Declaration<'_>) -> Found {
    const RELAXED: &str = "SPV_EXT_relaxed_printf_string_address_space";
    let instruction = Extended::named(d, "printf")?;
    let is_anywhere = !d.target.is_physical() || d.param(0) == CONSTANT;
    let is_relaxed = !is_anywhere && d.has_extension(RELAXED);
    let copies = RefCell::new(FxHashMap::default());
    let mut operands = vec![Slot::Any; d.params.len().max(1)];
    operands[0] = Pointer(Type::VOID);
    Plan::general(Slot::I32, &operands, move |c, args| {
        let mut args = SmallVec::<[Value; 8]>::from_slice(args);
        let text = c.uncast(args[0]);
        match c.body[text].op {
            _ if is_anywhere => {}
            _ if c.ty(text) == CONSTANT => args[0] = text,
            _ if is_relaxed => {
                let operands = vec![Operand::Text(c.module.names.intern(RELAXED))];
                let note = Note { op: Spirv::Extension, operands };
                if !c.module.notes.contains(&note) {
                    c.module.notes.push(note);
                }
            }
            Op::Global(global)
                if c.module[global].flags == GlobalFlags::READ_ONLY
                    && c.module[global].init.is_some() =>
            {
                let copy = *copies.borrow_mut().entry(global).or_insert_with(|| {
                    let (space, linkage) = (Space::UNIFORM_CONSTANT, Linkage::Internal);
                    let mut copy = GlobalData { space, linkage, ..c.module[global].clone() };
                    copy.declared.notes.clear();
                    c.module.globals.push(copy)
                });
                args[0] = c.body.global(copy, Space::UNIFORM_CONSTANT);
            }
            _ => {
                let what = "a format for `printf` outside constant memory";
                return Err(Error::forbidden(what, Allow::Extension(RELAXED)));
            }
        }
        args[0] = c.pointee(Type::I8, args[0]);
        Ok(smallvec![instruction.emit(c, &args)])
    })
}

/// The instructions of `OpenCL.std` that work on memory, by the names that the set gives them.
pub(super) fn extended(d: &mut Declaration<'_>, name: &str) -> Found {
    match name {
        "printf" => printf(d),
        "prefetch" => prefetch(d),
        _ => vector_access(d, name, Literal),
    }
}

/// From the generic space to the result's. A checked cast gives null for a pointer into another.
pub(super) fn generic_cast(d: &Declaration<'_>, is_checked: bool) -> Found {
    let ty = d.result();
    let class = match ty.kind() {
        TypeKind::Ptr(Space::FUNCTION) => StorageClass::Function,
        TypeKind::Ptr(Space::CROSS_WORKGROUP) => StorageClass::CrossWorkgroup,
        TypeKind::Ptr(Space::WORKGROUP) => StorageClass::Workgroup,
        _ => return Err(Miss::Types),
    };
    ensure(!ty.is_vector())?;
    let count = d.params.len().clamp(1, 2);
    if is_checked {
        let operands = [Generic(Type::I8), Word(class as u32), Unused];
        return Plan::core(Spirv::GenericCastToPtrExplicit, Is(ty), &operands[..=count]);
    }
    Plan::plain(Op::Cast(CastOp::SpaceCast), Is(ty), &[Generic(Type::VOID), Unused][..count])
}

/// `OpGroupAsyncCopy`. The slots are those of the scope and the stride.
pub(super) fn group_copy(d: &mut Declaration<'_>, scope: Slot, stride: Slot) -> Found {
    let first = usize::from(!matches!(scope, Word(_)));
    let ty = d.pointee(first).ok_or(Miss::Types)?;
    let ty = ty.with_lanes(ty.lanes().next_power_of_two());
    ensure(matches!((d.param(first), d.param(first + 1)), (GLOBAL, LOCAL) | (LOCAL, GLOBAL)))?;
    let (event, size_type) = (d.handle(Spirv::TypeEvent), d.module.size_type());
    let operands = [scope, Out(ty), Pointer(ty), d.size(), stride, event];
    Plan::new(event, &operands, move |c, args| {
        let mut args = SmallVec::<[Value; 6]>::from_slice(args);
        if let Word(stride) = stride {
            args[4] = c.constant(size_type, stride.into());
        }
        c.finish(Op::Spirv(Spirv::GroupAsyncCopy), &args)
    })
}

pub(super) fn wait_for_events(d: &mut Declaration<'_>, scope: Slot) -> Found {
    let events = Out(d.declare(Spirv::TypeEvent, &[]));
    Plan::core(Spirv::GroupWaitEvents, Slot::VOID, &[scope, Slot::Int(Type::I32), events])
}

pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    let workgroup = Word(spirv::Scope::Workgroup as u32);
    match name {
        "async_work_group_copy" => group_copy(d, workgroup, Word(1)),
        "async_work_group_strided_copy" => group_copy(d, workgroup, d.size()),
        "wait_group_events" => wait_for_events(d, workgroup),
        "prefetch" | "printf" => extended(d, name),
        "to_global" | "to_local" | "to_private" => generic_cast(d, true),
        "get_fence" => Plan::new(Slot::I32, &[Generic(Type::I8)], |c, args| {
            // The bits for local and global memory are OpenCL C's flags, eight places up.
            let semantics = c.spirv(Spirv::GenericPtrMemSemantics, Type::I32, args);
            c.binary_imm(BinaryOp::LShr, semantics, 8)
        }),
        _ if name.starts_with("vload") || name.starts_with("vstore") => load_or_store(d, name),
        _ => Err(Miss::Foreign),
    }
}

pub(super) fn runtime(d: &mut Declaration<'_>, name: &str) -> Found {
    // In code for a host, or with other types, `printf` is some library's.
    let is_device = d.module.triple.is_empty() || d.module.triple.starts_with("spir");
    match name {
        "printf" if is_device && d.result() == Type::I32 && d.param(0).is_ptr() => printf(d),
        "__to_global" | "__to_local" | "__to_private" => generic_cast(d, true),
        _ => Err(Miss::Foreign),
    }
}

/// `PredicatedLoadINTEL` and `PredicatedStoreINTEL`, as the branches that they stand for.
pub(super) fn predicated(d: &Declaration<'_>, is_load: bool) -> Found {
    let ty = numbers(if is_load { d.result() } else { d.param(1) })?;
    let (result, mut operands) = match is_load {
        true => (Is(ty), vec![Pointer(Type::VOID), Slot::Truth(1), Is(ty)]),
        false => (Slot::VOID, vec![Out(Type::VOID), Is(ty), Slot::Truth(1)]),
    };
    operands.resize(d.params.len().clamp(3, 5), Literal);
    Plan::general(result, &operands, move |c, args| {
        let word = |n: usize| args.get(n).and_then(|&arg| c.body.as_const(arg));
        let mask = MemoryAccess::from_bits_retain(word(3).unwrap_or(0) as u32);
        let align = word(4).filter(|_| mask.contains(MemoryAccess::ALIGNED));
        let access = Access::aligned(align.unwrap_or((ty.bits() / 8).into()).max(1));
        let mut flags = Flags::empty();
        flags.set(Flags::VOLATILE, mask.contains(MemoryAccess::VOLATILE));
        flags.set(Flags::NONTEMPORAL, mask.contains(MemoryAccess::NONTEMPORAL));
        if is_load {
            let load = |b: &mut Builder<'_>| {
                smallvec![b.emit_with(Op::Load(access), ty, &args[..1], flags)]
            };
            return Ok(c.if_else(args[1], load, |_| smallvec![args[2]]));
        }
        c.when(args[2], |b| _ = b.emit_with(Op::Store(access), Type::VOID, &args[..2], flags));
        Ok(Args::new())
    })
}
