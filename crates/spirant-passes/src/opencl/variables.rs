//! Built-in variables, whether they are called as functions or loaded from globals.

use smallvec::SmallVec;
use spirant_grammar::Kind;
use spirant_ir::{
    BinaryOp, Builder, CastOp, Error, Global, IntCond, Module, Op, Result, Rewrite, Table, Target,
    Type, Value, try_rewrite,
};
use spirv::BuiltIn::{self, *};

use super::plan::{Declaration, Found, Miss, Plan, Slot, ensure};
use super::{Unpublished, place};

const PREFIX: &str = "__spirv_BuiltIn";

#[derive(Clone, Copy)]
struct Variable {
    builtin: BuiltIn,
    /// The type of one component on the target.
    ty: Type,
    components: u8,
}

impl Variable {
    fn new(builtin: BuiltIn, module: &Module, target: &Target) -> Self {
        let size = if target.is_physical() { module.size_type() } else { Type::I32 };
        let (ty, components) = match builtin {
            GlobalInvocationId
            | LocalInvocationId
            | WorkgroupId
            | NumWorkgroups
            | WorkgroupSize
            | GlobalSize
            | EnqueuedWorkgroupSize
            | GlobalOffset => (size, 3),
            GlobalLinearId | LocalInvocationIndex => (size, 1),
            SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask => {
                (Type::I32, 4)
            }
            _ => (Type::I32, 1),
        };
        Self { builtin, ty, components }
    }

    /// One component. Past the last, OpenCL gives 1 for a size and 0 for the others.
    fn component(self, b: &mut Builder<'_>, n: u64) -> Value {
        if n < self.components.into() {
            return b.emit(Op::Builtin(self.builtin, n as u8), self.ty, &[]);
        }
        let is_size = [NumWorkgroups, WorkgroupSize, GlobalSize, EnqueuedWorkgroupSize];
        b.constant(self.ty, is_size.contains(&self.builtin).into())
    }

    fn index(self, b: &mut Builder<'_>, index: Value) -> Value {
        if let Some(n) = b.body.as_const(index) {
            return self.component(b, n);
        }
        let beyond = self.component(b, u64::MAX);
        (0..self.components.into()).fold(beyond, |other, n| {
            let (is_this, this) = (b.icmp_imm(IntCond::Eq, index, n), self.component(b, n));
            b.select(is_this, this, other)
        })
    }

    /// As many components as `ty` has lanes, from `first` on.
    fn read(self, b: &mut Builder<'_>, ty: Type, first: u64) -> Value {
        let lane = |n: u32| {
            let component = self.component(b, first + u64::from(n));
            b.resize(ty.element(), component)
        };
        let lanes: SmallVec<[Value; 4]> = (0..ty.lanes()).map(lane).collect();
        b.vector(&lanes)
    }
}

/// Those that a kernel can read. The others belong to graphics stages.
fn named(name: &str) -> Option<BuiltIn> {
    let builtin = BuiltIn::from_u32(Kind::BuiltIn.enumerant_named(name)?.number())?;
    let is_compute = matches!(builtin as u32, 24..=41 | 4160..=4164 | 4416..=4420 | 5374..=5377);
    is_compute.then_some(builtin)
}

fn function(d: &Declaration<'_>, builtin: BuiltIn) -> Found {
    let (variable, ty) = (Variable::new(builtin, d.module, d.target), d.result());
    if d.params.is_empty() {
        ensure(ty.is_int() && ty.lanes() == u32::from(variable.components))?;
        return Plan::new(Slot::Is(ty), &[], move |c, _| variable.read(c, ty, 0));
    }
    ensure(variable.components > 1)?;
    let index = [Slot::Int(Type::I32)];
    Plan::new(Slot::Int(variable.ty), &index, move |c, args| variable.index(c, args[0]))
}

pub(super) fn work_item(d: &mut Declaration<'_>, name: &str) -> Found {
    let builtin = match name.strip_prefix("get_").ok_or(Miss::Foreign)? {
        "global_id" => GlobalInvocationId,
        "global_size" => GlobalSize,
        "global_offset" => GlobalOffset,
        "global_linear_id" => GlobalLinearId,
        "local_id" => LocalInvocationId,
        "local_size" => WorkgroupSize,
        "local_linear_id" => LocalInvocationIndex,
        "enqueued_local_size" => EnqueuedWorkgroupSize,
        "group_id" => WorkgroupId,
        "num_groups" => NumWorkgroups,
        "work_dim" => WorkDim,
        "sub_group_size" => SubgroupSize,
        "max_sub_group_size" => SubgroupMaxSize,
        "num_sub_groups" => NumSubgroups,
        "enqueued_num_sub_groups" => NumEnqueuedSubgroups,
        "sub_group_id" => SubgroupId,
        "sub_group_local_id" => SubgroupLocalInvocationId,
        "sub_group_eq_mask" => SubgroupEqMask,
        "sub_group_ge_mask" => SubgroupGeMask,
        "sub_group_gt_mask" => SubgroupGtMask,
        "sub_group_le_mask" => SubgroupLeMask,
        "sub_group_lt_mask" => SubgroupLtMask,
        _ => return Err(Miss::Foreign),
    };
    function(d, builtin)
}

fn on_axis(d: &Declaration<'_>, builtin: BuiltIn, axis: &str) -> Found {
    let axis = ["x", "y", "z"].iter().position(|&known| known == axis).ok_or(Miss::Foreign)?;
    let variable = Variable::new(builtin, d.module, d.target);
    Plan::new(Slot::Int(variable.ty), &[], move |c, _| variable.component(c, axis as u64))
}

/// The intrinsics of NVIDIA's and AMD's targets, the only ones for which Zig writes kernels.
fn foreign_intrinsic(d: &Declaration<'_>, name: &str) -> Found {
    let (name, axis) = name.rsplit_once('.').ok_or(Miss::Foreign)?;
    let builtin = match name {
        "llvm.nvvm.read.ptx.sreg.tid" | "llvm.amdgcn.workitem.id" => LocalInvocationId,
        "llvm.nvvm.read.ptx.sreg.ctaid" | "llvm.amdgcn.workgroup.id" => WorkgroupId,
        "llvm.nvvm.read.ptx.sreg.ntid" => WorkgroupSize,
        "llvm.nvvm.read.ptx.sreg.nctaid" => NumWorkgroups,
        _ => return Err(Miss::Foreign),
    };
    on_axis(d, builtin, axis)
}

/// What clang makes of `__builtin_spirv_*`, and the launch's size as Rust kernels ask for it.
pub(super) fn intrinsic(d: &mut Declaration<'_>, name: &str) -> Found {
    if name == "__spirant_launch_size" {
        return function(d, GlobalSize);
    }
    let Some(name) = name.strip_prefix("llvm.spv.") else { return foreign_intrinsic(d, name) };
    // The types at the end are the only parts with a digit.
    let types = name.find(|c: char| c.is_ascii_digit()).and_then(|at| name[..at].rfind('.'));
    let builtin = match &name[..types.unwrap_or(name.len())] {
        "thread.id" => GlobalInvocationId,
        "thread.id.in.group" => LocalInvocationId,
        "flattened.thread.id.in.group" => LocalInvocationIndex,
        "group.id" => WorkgroupId,
        "num.workgroups" => NumWorkgroups,
        "workgroup.size" => WorkgroupSize,
        "global.size" => GlobalSize,
        "global.offset" => GlobalOffset,
        "subgroup.size" => SubgroupSize,
        "subgroup.max.size" => SubgroupMaxSize,
        "num.subgroups" => NumSubgroups,
        "subgroup.id" => SubgroupId,
        "subgroup.local.invocation.id" => SubgroupLocalInvocationId,
        "generic.cast.to.ptr.explicit" => return super::memory::generic_cast(d, true),
        name @ ("distance" | "length" | "normalize" | "smoothstep") => {
            return super::math::extended(d, name);
        }
        _ => return Err(Miss::Foreign),
    };
    function(d, builtin)
}

/// `BuiltInWorkgroupId`, or SYCL's `WorkgroupId_x`.
pub(super) fn spirv_function(d: &Declaration<'_>, name: &str) -> Found {
    if let Some(name) = name.strip_prefix("BuiltIn") {
        return function(d, named(name).ok_or(Miss::Unknown)?);
    }
    let (name, axis) = name.split_once('_').unwrap_or((name, ""));
    let builtin = named(name).ok_or(Miss::Foreign)?;
    if axis.is_empty() { function(d, builtin) } else { on_axis(d, builtin, axis) }
}

/// A pointer into a built-in variable.
#[derive(Clone, Copy)]
struct Address {
    global: Global,
    offset: u64,
    /// Further bytes, which are known only at run time.
    more: Option<Value>,
}

fn load(
    b: &mut Builder<'_>,
    module: &Module,
    target: &Target,
    at: Address,
    ty: Type,
) -> Result<Value> {
    let name = &module[at.global].name;
    let builtin = named(&name[PREFIX.len()..])
        .ok_or_else(|| Error::unsupported(format!("unknown built-in `{name}`")))?;
    let variable = Variable::new(builtin, module, target);
    // Front ends disagree on the width of a component. Three of them take the room of four.
    let width = module[at.global].size / u64::from(variable.components.next_power_of_two());
    let (bytes, within) = (u64::from(ty.bits() / 8), at.offset % width.max(1));
    let fits = if ty.is_vector() { bytes == width && at.more.is_none() } else { true };
    let is_inside = at.offset < module[at.global].size && within + bytes <= width;
    if !(ty.is_int() && matches!(width, 1 | 2 | 4 | 8) && fits && is_inside) {
        return Err(Error::invalid(format!("the built-in `{name}` cannot be read as {ty:?}")));
    }
    if ty.is_vector() {
        return Ok(variable.read(b, ty, at.offset / width));
    }
    let mut value = match at.more {
        None => variable.component(b, at.offset / width),
        Some(more) => {
            let offset = b.binary_imm(BinaryOp::Add, more, at.offset);
            let index = b.binary_imm(BinaryOp::LShr, offset, width.ilog2().into());
            variable.index(b, index)
        }
    };
    if within > 0 {
        value = b.resize(Type::int(width as u32 * 8), value);
        value = b.binary_imm(BinaryOp::LShr, value, within * 8);
    }
    Ok(b.resize(ty, value))
}

/// Replaces the loads from `__spirv_BuiltIn*`, and removes the arithmetic on their addresses.
pub(super) fn lower_loads(
    module: &mut Module,
    target: &Target,
    unpublished: &mut Unpublished<'_>,
) -> Result<()> {
    let mut is_builtin: Table<Global, bool> = Table::default();
    let mut any = false;
    for (global, data) in module.globals.iter().filter(|(_, data)| data.init.is_none()) {
        if let Some(name) = data.name.strip_prefix(PREFIX)
            && (named(name).is_some() || !unpublished.leaves(&data.name))
        {
            (is_builtin[global], any) = (true, true);
        }
    }
    if !any {
        return Ok(());
    }
    module.edit_bodies(|module, func, body| {
        let mut addresses: Table<Value, Option<Address>> = Table::default();
        let mut any = false;
        for (value, inst) in body.values.iter() {
            if let Op::Global(global) = inst.op
                && is_builtin[global]
            {
                addresses[value] = Some(Address { global, offset: 0, more: None });
                any = true;
            }
        }
        if !any {
            return Ok(());
        }
        let escape = |at: Address, loc| {
            let message = format!("the built-in `{}` can only be read", module[at.global].name);
            place(Error::unsupported(message), module, func, loc)
        };
        try_rewrite(body, |b, value| {
            let inst = &b.body[value];
            let Some(mut at) = inst.args.iter().find_map(|&arg| addresses[arg]) else {
                return Ok(Rewrite::Keep);
            };
            match inst.op {
                Op::Load(_) => {
                    let loaded = load(b, module, target, at, b.ty(value));
                    return loaded.map(Rewrite::Replace).map_err(|e| place(e, module, func, b.loc));
                }
                Op::PtrAdd => match (inst.args[1], b.body.as_signed(inst.args[1])) {
                    (_, Some(bytes)) => at.offset = at.offset.wrapping_add_signed(bytes),
                    (bytes, None) => at.more = Some(at.more.map_or(bytes, |n| b.add(n, bytes))),
                },
                Op::Cast(CastOp::SpaceCast) => {}
                _ => return Err(escape(at, b.loc)),
            }
            addresses[value] = Some(at);
            Ok(Rewrite::Remove)
        })?;
        let mut ends = body.blocks.values().map(|block| &block.term);
        let passed =
            ends.find_map(|end| Some((end.uses().find_map(|arg| addresses[arg])?, end.loc)));
        passed.map_or(Ok(()), |(at, loc)| Err(escape(at, loc)))
    })
}
