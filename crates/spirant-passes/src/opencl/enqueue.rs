//! Pipes, and kernels that launch kernels: queues, events, ranges and blocks.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{
    Access, Args, CastOp, Compound, Error, Func, Module, Op, Operand, Result, Space, Symbol, Table,
    Type, Value,
};
use spirv::{Op as Spirv, Scope};

use super::plan::Slot::{self, Any, Generic, Handle, Int, Literal, Out, Pointer, Truth, Word};
use super::plan::{Call, Declaration, Found, Miss, Plan, ensure};

const UINT: Slot = Int(Type::I32);
const ADDRESS: Slot = Pointer(Type::VOID);
const GENERIC: Type = Type::ptr(Space::GENERIC);

/// A pipe's instruction. Those for a group take a scope first, which has this slot.
pub(super) fn pipe(d: &mut Declaration<'_>, op: Spirv, scope: Slot, writes: bool) -> Found {
    use Spirv::*;
    let (id, packet) = (d.handle(TypeReserveId), Generic(Type::I8));
    let (result, between): (_, &[Slot]) = match op {
        ReadPipe | WritePipe => (Slot::I32, &[packet]),
        ReadPipeBlockingALTERA | WritePipeBlockingALTERA => (Slot::VOID, &[packet]),
        ReservedReadPipe | ReservedWritePipe => (Slot::I32, &[id, UINT, packet]),
        ReserveReadPipePackets | GroupReserveReadPipePackets => (id, &[UINT]),
        ReserveWritePipePackets | GroupReserveWritePipePackets => (id, &[UINT]),
        CommitReadPipe | GroupCommitReadPipe => (Slot::VOID, &[id]),
        CommitWritePipe | GroupCommitWritePipe => (Slot::VOID, &[id]),
        GetNumPipePackets | GetMaxPipePackets => (Slot::I32, &[]),
        _ => return Err(Miss::Foreign),
    };
    let is_group = (GroupReserveReadPipePackets..=GroupCommitWritePipe).contains(&op);
    let given = d.param(usize::from(is_group && !matches!(scope, Word(_))));
    // The queries take a pipe of either direction.
    let is_query = between.is_empty() && !given.is_ptr();
    let [read, write] = [0, 1].map(|access| d.declare(TypePipe, &[Operand::Word(access)]));
    let pipe = Handle(if writes || is_query && given == write { write } else { read });
    let head = &[scope, pipe][usize::from(!is_group)..];
    Plan::core(op, result, &[head, between, &[UINT, UINT]].concat())
}

fn range_type(d: &mut Declaration<'_>) -> Type {
    let sides = d.module.define_unnamed(Compound::Array(d.module.size_type(), 3));
    let members = vec![Type::I32, sides, sides, sides];
    d.module.define_unnamed(Compound::Struct { members, packed: false })
}

fn load_whole(c: &mut Call<'_, '_>, ty: Type, pointer: Value) -> Value {
    let pointer = c.pointee(ty, pointer);
    c.spirv(Spirv::Load, ty, &[pointer])
}

/// `ndrange_2D` and its kin. The instruction takes the global size, the local size and the offset;
/// `order` has the place among those of each argument.
pub(super) fn build_range(d: &mut Declaration<'_>, axes: u64, order: &'static [usize]) -> Found {
    let (range, size) = (range_type(d), d.module.size_type());
    let sides = d.module.define_unnamed(Compound::Array(size, axes));
    let mut operands = vec![if axes == 1 { d.size() } else { ADDRESS }; order.len() + 1];
    operands[0] = Out(range);
    Plan::new(Slot::VOID, &operands, move |c, args| {
        let operands = [0, 1, 2].map(|n| match order.iter().position(|&place| place == n) {
            Some(arg) if axes == 1 => args[arg + 1],
            Some(arg) => load_whole(c, sides, args[arg + 1]),
            None if axes == 1 => c.constant(size, 0),
            None => c.spirv(Spirv::ConstantNull, sides, &[]),
        });
        let built = c.spirv(Spirv::BuildNDRange, range, &operands);
        c.spirv(Spirv::Store, Type::VOID, &[args[0], built])
    })
}

/// The operands for a block: its kernel, and its literal with the size and alignment.
fn block(c: &mut Call<'_, '_>, kernel: Value, literal: Value) -> Result<[Value; 4]> {
    let Op::Func(func) = c.body[c.uncast(kernel)].op else {
        return Err(Error::unsupported("the block of this built-in is known only at run time"));
    };
    let [size, align] = match c.body[c.uncast(literal)].op {
        Op::Alloca { size, access } => [size, access.align()].map(|n| c.word(n as u32)),
        Op::Global(global) => {
            [c.module[global].size, c.module[global].access.align()].map(|n| c.word(n as u32))
        }
        // A literal starts with both.
        _ => [0, 4].map(|offset| {
            let at = c.offset(literal, offset);
            c.load(Type::I32, at, Access::aligned(4))
        }),
    };
    Ok([c.body.func(func), c.pointee(Type::I8, literal), size, align])
}

fn enqueue_kernel(d: &mut Declaration<'_>, has_events: bool, has_sizes: bool) -> Found {
    let (range, event) = (range_type(d), d.declare(Spirv::TypeDeviceEvent, &[]));
    let mut operands = vec![d.handle(Spirv::TypeQueue), UINT, ADDRESS];
    operands.extend([UINT, Generic(event), Generic(event)].iter().filter(|_| has_events));
    operands.extend([Any, Generic(Type::VOID)]);
    operands.extend([Literal, ADDRESS].iter().filter(|_| has_sizes));
    Plan::general(Slot::I32, &operands, move |c, args| {
        let mut all: SmallVec<[Value; 12]> =
            smallvec![args[0], args[1], load_whole(c, range, args[2])];
        let (events, rest) = args[3..].split_at(if has_events { 3 } else { 0 });
        all.extend_from_slice(events);
        if !has_events {
            let null = c.constant(GENERIC, 0);
            let none = c.pointee(event, null);
            all.extend([c.word(0), none, none]);
        }
        all.extend(block(c, rest[0], rest[1])?);
        let count = rest.get(2).and_then(|&count| c.body.as_const(count)).unwrap_or(0);
        if count > 255 {
            return Err(Error::invalid("a block can have at most 255 parameters"));
        }
        let size = c.module.size_type();
        for n in 0..count {
            let width = u64::from(size.bits() / 8);
            let at = c.offset(rest[3], n * width);
            let bytes = c.load(size, at, Access::aligned(width));
            all.push(c.resize(Type::I32, bytes));
        }
        Ok(smallvec![c.spirv(Spirv::EnqueueKernel, Type::I32, &all)])
    })
}

fn kernel_query(d: &mut Declaration<'_>, op: Spirv, has_range: bool) -> Found {
    let range = range_type(d);
    let operands = &[ADDRESS, Any, Generic(Type::VOID)][usize::from(!has_range)..];
    Plan::general(Slot::I32, operands, move |c, args| {
        let (first, rest) = args.split_at(has_range.into());
        let mut all: Args = first.iter().map(|&at| load_whole(c, range, at)).collect();
        all.extend(block(c, rest[0], rest[1])?);
        Ok(smallvec![c.spirv(op, Type::I32, &all)])
    })
}

/// The instructions on queues, events and reservations.
pub(super) fn instruction(d: &mut Declaration<'_>, op: Spirv) -> Found {
    use Spirv::*;
    let ty = d.declare(TypeDeviceEvent, &[]);
    let event = Handle(ty);
    let (result, operands): (_, &[Slot]) = match op {
        IsValidReserveId => (Truth(1), &[d.handle(TypeReserveId)]),
        GetDefaultQueue => (d.handle(TypeQueue), &[]),
        EnqueueMarker => (Slot::I32, &[d.handle(TypeQueue), UINT, Generic(ty), Generic(ty)]),
        CreateUserEvent => (event, &[]),
        RetainEvent | ReleaseEvent => (Slot::VOID, &[event]),
        IsValidEvent => (Truth(1), &[event]),
        SetUserEventStatus => (Slot::VOID, &[event, UINT]),
        CaptureEventProfilingInfo => (Slot::VOID, &[event, UINT, Out(Type::I8)]),
        _ => return Err(Miss::Foreign),
    };
    Plan::core(op, result, operands)
}

pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    let op = match name {
        "is_valid_reserve_id" => Spirv::IsValidReserveId,
        "get_default_queue" => Spirv::GetDefaultQueue,
        "enqueue_marker" => Spirv::EnqueueMarker,
        "create_user_event" => Spirv::CreateUserEvent,
        "retain_event" => Spirv::RetainEvent,
        "release_event" => Spirv::ReleaseEvent,
        "is_valid_event" => Spirv::IsValidEvent,
        "set_user_event_status" => Spirv::SetUserEventStatus,
        "capture_event_profiling_info" => Spirv::CaptureEventProfilingInfo,
        "ndrange_1D" | "ndrange_2D" | "ndrange_3D" => {
            ensure((2..=4).contains(&d.params.len()))?;
            let order = [&[0][..], &[0, 1], &[2, 0, 1]][d.params.len() - 2];
            return build_range(d, (name.as_bytes()[8] - b'0').into(), order);
        }
        _ => return Err(Miss::Foreign),
    };
    instruction(d, op)
}

pub(super) fn runtime(d: &mut Declaration<'_>, name: &str) -> Found {
    use Spirv::*;
    let name = name.strip_prefix("__").ok_or(Miss::Foreign)?;
    let scope = if name.starts_with("sub_") { Scope::Subgroup } else { Scope::Workgroup };
    let op = match name {
        "read_pipe_2" => ReadPipe,
        "write_pipe_2" => WritePipe,
        "read_pipe_2_bl" => ReadPipeBlockingALTERA,
        "write_pipe_2_bl" => WritePipeBlockingALTERA,
        "read_pipe_4" => ReservedReadPipe,
        "write_pipe_4" => ReservedWritePipe,
        "reserve_read_pipe" => ReserveReadPipePackets,
        "reserve_write_pipe" => ReserveWritePipePackets,
        "commit_read_pipe" => CommitReadPipe,
        "commit_write_pipe" => CommitWritePipe,
        "work_group_reserve_read_pipe" | "sub_group_reserve_read_pipe" => {
            GroupReserveReadPipePackets
        }
        "work_group_reserve_write_pipe" | "sub_group_reserve_write_pipe" => {
            GroupReserveWritePipePackets
        }
        "work_group_commit_read_pipe" | "sub_group_commit_read_pipe" => GroupCommitReadPipe,
        "work_group_commit_write_pipe" | "sub_group_commit_write_pipe" => GroupCommitWritePipe,
        "get_pipe_num_packets_ro" | "get_pipe_num_packets_wo" => GetNumPipePackets,
        "get_pipe_max_packets_ro" | "get_pipe_max_packets_wo" => GetMaxPipePackets,
        "enqueue_kernel_basic" => return enqueue_kernel(d, false, false),
        "enqueue_kernel_basic_events" => return enqueue_kernel(d, true, false),
        "enqueue_kernel_varargs" => return enqueue_kernel(d, false, true),
        "enqueue_kernel_events_varargs" => return enqueue_kernel(d, true, true),
        "get_kernel_work_group_size_impl" => return kernel_query(d, GetKernelWorkGroupSize, false),
        "get_kernel_preferred_work_group_size_multiple_impl" => {
            return kernel_query(d, GetKernelPreferredWorkGroupSizeMultiple, false);
        }
        "get_kernel_max_sub_group_size_for_ndrange_impl" => {
            return kernel_query(d, GetKernelNDrangeMaxSubGroupSize, true);
        }
        "get_kernel_sub_group_count_for_ndrange_impl" => {
            return kernel_query(d, GetKernelNDrangeSubGroupCount, true);
        }
        _ => return Err(Miss::Foreign),
    };
    pipe(d, op, Word(scope as u32), name.contains("write") || name.ends_with("_wo"))
}

/// The literal of a block holds the address of its code, which SPIR-V cannot express. Clang calls
/// blocks directly, so where no call is indirect that address may be null.
pub(super) fn clear_block_pointers(module: &mut Module) {
    let mut is_block: Table<Func, bool> = Table::default();
    let mut any = false;
    for (func, function) in module.funcs.iter() {
        if function.body.is_some() && function.name.contains("_block_invoke") {
            (is_block[func], any) = (true, true);
        }
    }
    let mut insts = module.bodies().flat_map(|(_, body)| body.values.values());
    if !any || insts.any(|inst| inst.op == Op::CallIndirect) {
        return;
    }
    drop(insts);
    for init in module.globals.values_mut().filter_map(|global| global.init.as_mut()) {
        init.relocs.retain(|reloc| !matches!(reloc.target, Symbol::Func(func) if is_block[func]));
    }
    for body in module.bodies_mut() {
        for value in body.values.keys() {
            if let (Op::Store(_) | Op::Cast(CastOp::SpaceCast), Some(&last)) =
                (body[value].op, body[value].args.last())
                && matches!(body[last].op, Op::Func(func) if is_block[func])
            {
                let (null, count) = (body.constant(body.ty(last), 0), body[value].args.len());
                body[value].args[count - 1] = null;
            }
        }
    }
}
