//! A Vulkan entry point has no parameters, and runs in whole workgroups.
//!
//! Makes the entry point for [`Context::root`]. Parameters become buffers, push constants and
//! specialisation constants, as `spirant-reflect` describes; workgroup memory is zeroed; invocations
//! beyond the launch or past the end of a `&mut T` buffer abort; and built-ins describe the launch
//! rather than the dispatch.

use smallvec::smallvec;
use spirant_ir::{
    Access, Args, BinaryOp, Block, Builder, CastOp, Entry, Error, Flags, Function, Global,
    GlobalData, GlobalFlags, IntCond, Module, Op, Result, Rewrite, Space, Symbol, Type, Value,
    rewrite,
};
use spirant_reflect::{BASE_GROUP_OFFSET, Param, ParamKind, THREADS_OFFSET};
use spirv::BuiltIn;

use super::descriptor::{Descriptor, Parameter, Passing};
use super::{WorkgroupSize, kernel_name};
use crate::memory::Element;
use crate::{Context, Pass};

/// See the module.
pub const WRAP_ENTRY: Pass = Pass { name: "wrap-entry", run };

const DEFAULT_WORKGROUP_SIZE: [u32; 3] = [64, 1, 1];
const MAX_WORKGROUP_INVOCATIONS: u64 = 1 << 16;
const MAX_PARAMETER_BYTES: u64 = 1 << 28;
const MAX_CONSTANT_BYTES: u64 = 64;
const WORD: Access = Access::aligned(4);

/// Reads the block of push constants.
#[derive(Clone, Copy)]
struct Launch {
    global: Global,
    size_type: Type,
    workgroup: WorkgroupSize,
}

impl Launch {
    fn offset(self, b: &mut Builder<'_>, base: Value, offset: u32) -> Value {
        let offset = b.constant(self.size_type, offset.into());
        b.ptr_add(base, offset)
    }

    fn word(self, b: &mut Builder<'_>, offset: u32) -> Value {
        let base = b.body.global(self.global, Space::PUSH_CONSTANT);
        let at = self.offset(b, base, offset);
        b.load(Type::I32, at, WORD)
    }

    fn threads(self, b: &mut Builder<'_>, axis: u8) -> Value {
        self.word(b, THREADS_OFFSET + 4 * u32::from(axis))
    }

    /// What a built-in is for the whole launch, if that differs from what the device gives.
    fn builtin(self, b: &mut Builder<'_>, builtin: BuiltIn, axis: u8) -> Option<Value> {
        Some(match builtin {
            _ if axis > 2 => return None,
            BuiltIn::WorkgroupSize => self.workgroup.side(b, axis),
            BuiltIn::GlobalSize => self.threads(b, axis),
            BuiltIn::NumWorkgroups => {
                let threads = self.threads(b, axis);
                let last = b.binary_imm(BinaryOp::Sub, threads, 1);
                let side = self.workgroup.side(b, axis);
                let last = b.binary(BinaryOp::UDiv, last, side);
                b.binary_imm(BinaryOp::Add, last, 1)
            }
            BuiltIn::WorkgroupId | BuiltIn::GlobalInvocationId => {
                let base = self.word(b, BASE_GROUP_OFFSET + 4 * u32::from(axis));
                let is_group = builtin == BuiltIn::WorkgroupId;
                let scale = if is_group { b.word(1) } else { self.workgroup.side(b, axis) };
                let base = b.mul(base, scale);
                let within = b.emit(Op::Builtin(builtin, axis), Type::I32, &[]);
                b.add(base, within)
            }
            _ => return None,
        })
    }

    /// Whether this invocation is part of the launch, and its place when they are put in a row.
    fn place(self, b: &mut Builder<'_>) -> (Value, Value) {
        let (mut inside, mut index) = (b.bool(true), b.word(0));
        for axis in [2, 1, 0] {
            let id = self.builtin(b, BuiltIn::GlobalInvocationId, axis).expect("an axis below 3");
            let threads = self.threads(b, axis);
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

/// Gives each parameter its place in the push constants or its binding.
fn lay_out(params: &[Parameter], context: &mut Context) -> Result<()> {
    let limit = context.settings.target.push_constant_bytes;
    let counted = |kind| matches!(kind, Some(ParamKind::Slice | ParamKind::Element));
    let mut next_count = THREADS_OFFSET + 12;
    let mut end = next_count + 4 * params.iter().filter(|param| counted(param.kind)).count() as u32;
    if end > limit {
        let most = (limit - next_count) / 4;
        return Err(Error::unsupported(format!("a kernel can take at most {most} buffers")));
    }
    let mut next_id = Entry::SIZE_IDS.len() as u32;
    for param in params {
        if param.size > MAX_PARAMETER_BYTES {
            let message = format!("the type of parameter `{}` is larger than 256 MiB", param.name);
            return Err(Error::unsupported(message));
        }
        let Some(kind) = param.kind else { continue };
        let mut out = Param::default();
        (out.name, out.type_name) = (param.name.clone(), param.type_name.clone());
        (out.kind, out.size) = (kind, param.size as u32);
        out.writable = kind == ParamKind::Element || (kind != ParamKind::Value && !param.read_only);
        if param.is_constant && context.settings.target.has_spec_constants {
            if param.size > MAX_CONSTANT_BYTES {
                let (name, most) = (&param.name, MAX_CONSTANT_BYTES);
                let message = format!("the constant `{name}` is larger than {most} bytes");
                return Err(Error::unsupported(message).help("pass it as a plain value"));
            }
            out.constant_id = Some(next_id);
            next_id += out.size.div_ceil(4);
        } else if kind == ParamKind::Value && end + out.size <= limit {
            out.push_offset = Some(end);
            end += out.size.next_multiple_of(4);
        } else {
            out.binding = Some(context.next_binding());
        }
        if counted(param.kind) {
            out.push_offset = Some(next_count);
            next_count += 4;
        }
        context.kernel.params.push(out);
    }
    context.kernel.push_constant_bytes = end;
    Ok(())
}

struct Wrapper<'a> {
    module: &'a mut Module,
    b: Builder<'a>,
    launch: Launch,
    inside: Value,
    index: Value,
    /// Workgroup memory to zero: its address, and its size in words.
    to_zero: Vec<(Value, u64)>,
}

impl Wrapper<'_> {
    fn workgroup_memory(&mut self, param: &Parameter) -> Value {
        let size = param.size.next_multiple_of(4);
        let data = GlobalData::new(&param.name, Space::WORKGROUP, size, param.align.max(4));
        let address = self.b.body.global(self.module.globals.push(data), Space::WORKGROUP);
        self.to_zero.push((address, size / 4));
        address
    }

    /// A private copy of a value in the push or specialisation constants, which cannot be indexed.
    fn unbound_value(&mut self, param: &Parameter, place: &Param) -> Value {
        let offset = place.push_offset.unwrap_or_default();
        let size = param.size.next_multiple_of(4);
        let copy = self.alloca(size, param.align);
        for at in (0..size as u32).step_by(4) {
            let word = match place.constant_id {
                Some(id) => self.b.emit(Op::SpecConstant(id + at / 4), Type::I32, &[]),
                None => self.launch.word(&mut self.b, offset + at),
            };
            let to = self.launch.offset(&mut self.b, copy, at);
            self.b.store(to, word, WORD);
        }
        copy
    }

    fn alloca(&mut self, size: u64, align: u64) -> Value {
        self.b.emit(Op::Alloca { size, access: Access::aligned(align.max(4)) }, Type::PTR, &[])
    }

    /// The address of a parameter that the host supplies, and its number of elements.
    fn supplied(
        &mut self,
        param: &Parameter,
        place: &Param,
        context: &mut Context,
    ) -> (Value, Value) {
        let one = self.b.word(1);
        let Some(binding) = place.binding else {
            return (self.unbound_value(param, place), one);
        };
        let mut data = crate::memory::buffer(&param.name, binding);
        data.flags.set(GlobalFlags::READ_ONLY, !place.writable);
        let global = self.module.globals.push(data);
        let start = self.b.body.global(global, Space::STORAGE_BUFFER);
        let count = place.push_offset.map_or(one, |offset| self.launch.word(&mut self.b, offset));
        let size = self.b.constant(self.launch.size_type, param.size);
        match place.kind {
            ParamKind::Value => {
                let copy = self.alloca(param.size, param.align);
                let op = Op::Copy { to: WORD, from: WORD, overlap: false };
                self.b.emit(op, Type::VOID, &[copy, start, size]);
                (copy, one)
            }
            ParamKind::Element => {
                let present = self.b.icmp(IntCond::Ult, self.index, count);
                self.inside = self.b.and(self.inside, present);
                let index = self.b.resize(self.launch.size_type, self.index);
                let offset = self.b.mul(index, size);
                let noted = self.note_index(context);
                context.elements.push(Element { global, size: place.size, index: noted });
                (self.b.ptr_add(start, offset), one)
            }
            _ => (start, count),
        }
    }

    /// Keeps the invocation's index where a report can find it.
    fn note_index(&mut self, context: &Context) -> Global {
        if let Some(element) = context.elements.first() {
            return element.index;
        }
        let global = self.module.globals.push(GlobalData::new("index", Space::PRIVATE, 4, 4));
        let address = self.b.body.global(global, Space::PRIVATE);
        self.b.store(address, self.index, WORD);
        global
    }

    fn arguments(&mut self, param: &Parameter, address: Value, count: Value) -> Args {
        let b = &mut self.b;
        match param.passing {
            Passing::Pair => {
                smallvec![b.cast(CastOp::SpaceCast, Type::PTR, address), b.resize(Type::I64, count)]
            }
            Passing::Address(ty) => smallvec![b.cast(CastOp::SpaceCast, ty, address)],
            Passing::Loaded(ty) => smallvec![b.load(ty, address, WORD)],
        }
    }

    /// Safe Rust must never see memory that was not initialised.
    fn zero_workgroup_memory(&mut self) {
        if self.to_zero.is_empty() {
            return;
        }
        let (b, size_type) = (&mut self.b, self.launch.size_type);
        let invocations = self.launch.workgroup.invocations(b);
        let lane = b.emit(Op::Builtin(BuiltIn::LocalInvocationIndex, 0), Type::I32, &[]);
        for &(address, words) in &self.to_zero {
            let clear = |b: &mut Builder<'_>, index| {
                let (index, four, zero) =
                    (b.resize(size_type, index), b.constant(size_type, 4), b.word(0));
                let offset =
                    b.emit_with(Op::Binary(BinaryOp::Mul), size_type, &[index, four], Flags::NUW);
                let at = b.ptr_add(address, offset);
                b.store(at, zero, WORD);
            };
            let end = b.constant(Type::I32, words);
            if b.body.as_const(invocations).is_some_and(|invocations| words <= invocations) {
                let mine = b.icmp(IntCond::Ult, lane, end);
                b.when(mine, |b| clear(b, lane));
            } else {
                let more = |b: &mut Builder<'_>, at: &[Value]| b.icmp(IntCond::Ult, at[0], end);
                b.repeat(&[lane], more, |b, at| {
                    clear(b, at[0]);
                    smallvec![b.add(at[0], invocations)]
                });
            }
        }
        let scope = b.word(spirv::Scope::Workgroup as u32);
        let semantics =
            spirv::MemorySemantics::ACQUIRE_RELEASE | spirv::MemorySemantics::WORKGROUP_MEMORY;
        let semantics = b.word(semantics.bits());
        b.emit(Op::Spirv(spirv::Op::ControlBarrier), Type::VOID, &[scope, scope, semantics]);
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let root = context.root.ok_or_else(|| Error::bug("no kernel was chosen"))?;
    let Descriptor { run, workgroup_size, params } = Descriptor::of(module, root)?;
    let chosen = context.settings.workgroup_size.or(workgroup_size);
    let resizable = chosen.is_none() && context.settings.resizable_workgroup;
    let workgroup_size = chosen.unwrap_or(DEFAULT_WORKGROUP_SIZE);
    let workgroup = WorkgroupSize { fixed: (!resizable).then_some(workgroup_size) };
    let invocations = workgroup_size.iter().fold(1u64, |n, &side| n.saturating_mul(side.into()));
    if !(1..=MAX_WORKGROUP_INVOCATIONS).contains(&invocations) {
        let message = format!("a workgroup needs 1 to {MAX_WORKGROUP_INVOCATIONS} invocations");
        return Err(Error::unsupported(format!(
            "{message}, and {workgroup_size:?} has {invocations}"
        )));
    }
    context.kernel.workgroup_size = workgroup_size;
    context.kernel.workgroup_size_ids = resizable.then_some(Entry::SIZE_IDS);
    if let Symbol::Global(global) = root {
        context.kernel.path = kernel_name(&module[global].name).map(|(path, _)| path.to_owned());
    }
    lay_out(&params, context).map_err(|error| error.at(module, module[run].loc))?;

    let push_bytes = context.kernel.push_constant_bytes.into();
    let mut block = GlobalData::new("launch", Space::PUSH_CONSTANT, push_bytes, 4);
    block.flags = GlobalFlags::READ_ONLY;
    let global = module.globals.push(block);
    let launch = Launch { global, size_type: module.size_type(), workgroup };
    for body in module.bodies_mut() {
        if body.values.values().any(|inst| matches!(inst.op, Op::Builtin(..))) {
            rewrite(body, |b, value| match b.body[value].op {
                Op::Builtin(builtin, axis) => {
                    launch.builtin(b, builtin, axis).map_or(Rewrite::Keep, Rewrite::Replace)
                }
                _ => Rewrite::Keep,
            });
        }
    }

    let mut function = Function::new(&context.kernel.name, &[], &[]);
    let results = module[run].signature.results.clone();
    let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
    let (inside, index) = launch.place(&mut b);
    let mut wrapper = Wrapper { module, b, launch, inside, index, to_zero: Vec::new() };
    let mut places = context.kernel.params.clone().into_iter();
    let mut args = Args::new();
    for param in &params {
        let (address, count) = match param.kind.and_then(|_| places.next()) {
            Some(place) => wrapper.supplied(param, &place, context),
            None => (wrapper.workgroup_memory(param), wrapper.b.word(1)),
        };
        args.extend(wrapper.arguments(param, address, count));
    }
    wrapper.zero_workgroup_memory();
    let Wrapper { mut b, inside, .. } = wrapper;
    let (work, idle) = (b.body.add_block(&[]), b.body.add_block(&[]));
    b.branch(inside, work, idle);
    b.block = idle;
    b.abort();
    b.block = work;
    b.call(run, &results, &args);
    b.ret(&[]);
    let func = module.funcs.push(function);
    let name = context.kernel.name.clone();
    module.entries = vec![Entry { name, func, workgroup_size, resizable }];
    Ok(())
}
