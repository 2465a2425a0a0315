//! A Vulkan entry point has no parameters, and runs in whole workgroups.
//!
//! Makes the entry point for [`Context::root`]. Parameters become buffers, push constants and
//! specialisation constants, as `spirant-reflect` describes; workgroup memory is zeroed; invocations
//! beyond the launch or past the end of a `&mut T` buffer abort; and built-ins describe the launch
//! rather than the dispatch.

use smallvec::smallvec;
use spirant_ir::limits::{KERNEL_PARAMETERS, PARAMETER_BYTES, WORKGROUP_INVOCATIONS};
use spirant_ir::{
    Access, Args, BinaryOp, Block, Builder, CastOp, Entry, Error, Flags, Function, Global,
    GlobalData, GlobalFlags, IntCond, Module, Op, Result, Space, Symbol, Type, Value,
};
use spirant_reflect::{Param, ParamKind, THREADS_OFFSET};
use spirv::BuiltIn;

use super::launch::{DIMENSIONS_OFFSET, Launch, WORD};
use super::whole::is_whole;
use crate::common::descriptor::{DEFAULT_WORKGROUP_SIZE, Descriptor, Parameter, Passing, root};
use crate::common::{Element, WorkgroupSize, is_opencl, kernel_name};
use crate::library::images;
use crate::{Context, Pass};

/// See the module.
pub const WRAP_ENTRY: Pass = Pass { name: "wrap-entry", run };

const MAX_CONSTANT_BYTES: u64 = 64;

/// Gives each parameter its place in the push constants or its binding, and gives the first id
/// that no specialisation constant has.
fn lay_out(params: &[Parameter], context: &mut Context) -> Result<u32> {
    if params.len() > KERNEL_PARAMETERS {
        let message = format!("a kernel can take at most {KERNEL_PARAMETERS} parameters");
        return Err(Error::unsupported(message).help("pass them in a buffer"));
    }
    let limit = context.settings.target.push_constant_bytes;
    let has_constants = context.settings.target.has_spec_constants;
    let mut next_count = context.kernel.dimensions_offset.map_or(THREADS_OFFSET + 12, |at| at + 4);
    // The sides of images are specialisation constants only if they must be, since sizes vary.
    let images = params.iter().filter(|param| param.kind == Some(ParamKind::Image));
    let sides_fit = images.map(|image| image.size).sum::<u64>() <= (limit - next_count).into();
    // What must be in the push constants: a buffer's count, an image's sides, or a sampler.
    let pinned = |param: &Parameter| match param.kind {
        Some(ParamKind::Slice | ParamKind::Element) => 4,
        Some(ParamKind::Image) if !has_constants => param.size as u32 + 4,
        Some(ParamKind::Image) if sides_fit => param.size as u32,
        Some(ParamKind::Sampler) if !has_constants => 4,
        _ => 0,
    };
    let mut end = next_count + params.iter().map(pinned).sum::<u32>();
    if end > limit {
        let most = (limit - next_count) / 4;
        let what = match params.iter().any(|param| param.kind == Some(ParamKind::Image)) {
            true => "words of samplers and of images' sides and formats",
            false => "buffers",
        };
        return Err(Error::unsupported(format!("a kernel can take at most {most} {what}")));
    }
    let mut next_id = Entry::SIZE_IDS.len() as u32;
    let mut local_sizes = context.settings.local_sizes.clone().into_iter();
    for param in params {
        if param.size > PARAMETER_BYTES {
            let message = format!(
                "the type of parameter `{}` is larger than {} MiB",
                param.name,
                PARAMETER_BYTES >> 20
            );
            return Err(Error::unsupported(message));
        }
        let Some(kind) = param.kind else { continue };
        let mut out = Param::default();
        (out.name, out.type_name) = (param.name.clone(), param.type_name.clone());
        (out.kind, out.size) = (kind, param.size as u32);
        let is_buffer =
            !matches!(kind, ParamKind::Value | ParamKind::Workgroup | ParamKind::Sampler);
        out.writable = kind == ParamKind::Element || (is_buffer && !param.read_only);
        if kind == ParamKind::Workgroup {
            out.size = local_sizes.next().ok_or_else(|| {
                let name = &param.name;
                Error::unsupported(format!(
                    "parameter `{name}` is workgroup memory of no fixed size"
                ))
                .help("give its bytes with `--local-sizes`, or to `run` as `--arg local=BYTES`")
            })?;
        } else if param.is_constant && has_constants {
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
        } else if kind != ParamKind::Sampler {
            out.binding = Some(context.next_binding());
        }
        if kind == ParamKind::Image && has_constants {
            out.constant_id = Some(next_id);
            next_id += 1 + if sides_fit { 0 } else { out.size / 4 };
        }
        if pinned(param) > 0 {
            out.push_offset = Some(next_count);
            next_count += pinned(param);
        }
        context.kernel.params.push(out);
    }
    context.kernel.push_constant_bytes = end;
    Ok(next_id)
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
    fn workgroup_memory(&mut self, param: &Parameter, size: u64) -> Value {
        let size = size.next_multiple_of(4);
        let data = GlobalData::new(&param.name, Space::WORKGROUP, size, param.align.max(4));
        self.b.body.global(self.module.globals.push(data), Space::WORKGROUP)
    }

    /// Finds the source's own workgroup variables whose initial value is zero.
    fn note_zeroed_variables(&mut self) {
        let is_zero = |init: &spirant_ir::Init| {
            init.relocs.is_empty() && init.bytes.iter().all(|&it| it == 0)
        };
        for global in self.module.globals.keys() {
            let data = &mut self.module[global];
            if data.space == Space::WORKGROUP && data.init.as_ref().is_some_and(is_zero) {
                (data.size, data.access) = (data.size.next_multiple_of(4), data.access.max(WORD));
                data.flags.remove(GlobalFlags::READ_ONLY);
                self.to_zero.push((self.b.body.global(global, Space::WORKGROUP), data.size / 4));
            }
        }
    }

    fn zeroed_workgroup_memory(&mut self, param: &Parameter) -> Value {
        let address = self.workgroup_memory(param, param.size);
        self.to_zero.push((address, param.size.div_ceil(4)));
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
        if place.kind == ParamKind::Workgroup {
            return (self.workgroup_memory(param, place.size.into()), one);
        }
        let Some(binding) = place.binding else {
            return (self.unbound_value(param, place), one);
        };
        let mut data = crate::common::buffer(&param.name, binding);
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
            ParamKind::Image => (self.image(place, start), one),
            _ => (start, count),
        }
    }

    fn image(&mut self, place: &Param, pixels: Value) -> Value {
        let (b, launch) = (&mut self.b, self.launch);
        let first = place.push_offset.unwrap_or_default();
        let constant = |b: &mut Builder<'_>, id| b.emit(Op::SpecConstant(id), Type::I32, &[]);
        let side = |n: u32| match (place.push_offset, place.constant_id) {
            (None, Some(id)) => constant(b, id + 1 + n),
            _ => launch.word(b, first + 4 * n),
        };
        let sides: Args = (0..place.size / 4).map(side).collect();
        let format = match place.constant_id {
            Some(id) => constant(b, id),
            None => launch.word(b, first + place.size),
        };
        images::describe(b, launch.size_type, pixels, &sides, format)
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
            Passing::Handle(ty) if param.kind == Some(ParamKind::Sampler) => {
                let flags = b.load(Type::I32, address, WORD);
                smallvec![images::handle(b, ty, flags)]
            }
            Passing::Handle(ty) => smallvec![images::handle(b, ty, address)],
        }
    }

    /// Safe Rust must never see memory that was not initialised.
    fn zero_workgroup_memory(&mut self) {
        if self.to_zero.is_empty() {
            return;
        }
        let (b, size_type) = (&mut self.b, self.launch.size_type);
        let invocations = self.launch.workgroup.invocations(b);
        let lane = self.launch.workgroup.local_index(b);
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

fn has_opencl_subgroups(module: &Module) -> bool {
    use BuiltIn::{SubgroupId, SubgroupLocalInvocationId, SubgroupMaxSize};
    let operations =
        spirv::Op::GroupNonUniformElect as u32..=spirv::Op::GroupNonUniformQuadSwap as u32;
    let mut code = module.bodies().flat_map(|(_, body)| body.values.values());
    is_opencl(module)
        && code.any(|inst| match inst.op {
            Op::Builtin(it, _) => {
                matches!(it, SubgroupId | SubgroupLocalInvocationId | SubgroupMaxSize)
            }
            Op::Spirv(op) => operations.contains(&(op as u32)),
            _ => false,
        })
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if let Some(entry) = module.entries.first().filter(|entry| entry.is_explicit) {
        (context.kernel.workgroup_size, context.kernel.explicit) = (entry.workgroup_size, true);
        return Ok(());
    }
    let root = root(context)?;
    let Descriptor { run, workgroup_size, params } = Descriptor::of(module, root)?;
    let chosen = context.settings.workgroup_size.or(workgroup_size);
    let resizable = chosen.is_none() && context.settings.resizable_workgroup;
    let workgroup_size = chosen.unwrap_or(DEFAULT_WORKGROUP_SIZE);
    let workgroup = WorkgroupSize { fixed: (!resizable).then_some(workgroup_size) };
    let invocations = workgroup_size.iter().fold(1u64, |n, &side| n.saturating_mul(side.into()));
    if !(1..=WORKGROUP_INVOCATIONS).contains(&invocations) {
        let message = format!("a workgroup needs 1 to {WORKGROUP_INVOCATIONS} invocations");
        return Err(Error::unsupported(format!(
            "{message}, and {workgroup_size:?} has {invocations}"
        )));
    }
    context.kernel.workgroup_size = workgroup_size;
    context.kernel.workgroup_size_ids = resizable.then_some(Entry::SIZE_IDS);
    context.kernel.resizable = resizable;
    let mut code = module.bodies().flat_map(|(_, body)| body.values.values());
    if code.any(|inst| matches!(inst.op, Op::Builtin(BuiltIn::WorkDim, _))) {
        context.kernel.dimensions_offset = Some(DIMENSIONS_OFFSET);
    }
    drop(code);
    if let Symbol::Global(global) = root {
        context.kernel.path = kernel_name(&module[global].name).map(|(path, _)| path.to_owned());
    }
    let free_id = lay_out(&params, context).map_err(|error| error.at(module, module[run].loc))?;

    let push_bytes = context.kernel.push_constant_bytes.into();
    let mut block = GlobalData::new("launch", Space::PUSH_CONSTANT, push_bytes, 4);
    block.flags = GlobalFlags::READ_ONLY;
    let global = module.globals.push(block);
    let is_row = workgroup.fixed.is_some_and(|size| size[1..] == [1, 1]);
    let is_packed = !is_row && matches!(root, Symbol::Func(_)) && has_opencl_subgroups(module);
    let launch = Launch { global, size_type: module.size_type(), workgroup, is_packed };
    module.bodies_mut().for_each(|body| launch.adapt(body));

    let mut function = Function::new(&context.kernel.name, &[], &[]);
    function.loc = module[run].loc;
    let results = module[run].signature.results.clone();
    let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
    let (inside, index) = launch.place(&mut b);
    let mut wrapper = Wrapper { module, b, launch, inside, index, to_zero: Vec::new() };
    wrapper.note_zeroed_variables();
    let mut places = context.kernel.params.clone().into_iter();
    let mut args = Args::new();
    for param in &params {
        let (address, count) = match param.kind.and_then(|_| places.next()) {
            Some(place) => wrapper.supplied(param, &place, context),
            None => (wrapper.zeroed_workgroup_memory(param), wrapper.b.word(1)),
        };
        args.extend(wrapper.arguments(param, address, count));
    }
    wrapper.zero_workgroup_memory();
    let Wrapper { mut b, inside, .. } = wrapper;
    let is_whole = is_whole(&mut b, context, free_id);
    let inside = b.or(inside, is_whole);
    let (work, idle) = (b.body.add_block(&[]), b.body.add_block(&[]));
    b.branch(inside, work, idle);
    b.block = idle;
    b.abort();
    b.block = work;
    b.call(run, &results, &args);
    b.ret(&[]);
    let func = module.funcs.push(function);
    let name = context.kernel.name.clone();
    module.entries = vec![Entry {
        name,
        func,
        workgroup_size,
        resizable,
        stage: spirv::ExecutionModel::GLCompute,
        is_explicit: false,
    }];
    Ok(())
}
