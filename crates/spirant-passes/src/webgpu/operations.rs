//! WGSL has relaxed atomics on writable words of one signedness, and barriers for a workgroup. It has
//! no fences, and subgroups are an optional feature.
//!
//! Needs legal, logical code. Afterwards there is nothing else of those kinds: signed minima and maxima
//! are loops, fences are gone with a warning, and the rest is an error at the user's line.

use smallvec::smallvec;
use spirant_ir::{
    Access, AtomicOp, BinaryOp, Builder, Compound, Error, GlobalFlags, Inst, IntCond, Module, Op,
    Operand, Order, Result, Rewrite, Scope, Type, Value, try_rewrite,
};
use spirant_reflect::ParamKind;
use spirv::{BuiltIn, MemorySemantics as Semantics};

use crate::{Context, Pass};

/// See the module.
pub const RESTRICT_OPERATIONS: Pass = Pass { name: "restrict-operations", run };

const WORKGROUP: u64 = spirv::Scope::Workgroup as u64;

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if !context.settings.target.wgsl_subset {
        return Ok(());
    }
    let target = context.settings.target.name;
    let shares_buffers = module.is_explicit()
        || context.kernel.params.iter().any(|it| it.writable && it.kind != ParamKind::Element);
    let mut ordered = None;
    module.edit_bodies(|module, _, body| {
        try_rewrite(body, |b, value| {
            if orders_memory(b.body[value].op) {
                ordered.get_or_insert(b.loc);
            }
            restrict(module, b, value, shares_buffers).map_err(|(what, help)| {
                Error::unsupported(format!("{target} has no {what}")).help(help).at(module, b.loc)
            })
        })
    })?;
    context.warnings.extend(ordered.map(|loc| {
        Error::unsupported(format!("{target} has only relaxed atomics, so this orders nothing"))
            .help("use `Ordering::Relaxed`, and pass data across a barrier or to a later launch")
            .at(module, loc)
    }));
    Ok(())
}

/// Whether WGSL has an instruction that shaders name themselves.
fn is_in_wgsl(op: spirv::Op) -> bool {
    use spirv::Op::*;
    matches!(
        op,
        ImageSampleImplicitLod
            | ImageSampleExplicitLod
            | ImageSampleDrefImplicitLod
            | ImageSampleDrefExplicitLod
    ) || matches!(op, ImageFetch | ImageGather | ImageDrefGather | ImageRead | ImageWrite)
        || matches!(op, ImageQuerySize | ImageQuerySizeLod | ImageQueryLevels | ImageQuerySamples)
        || (DPdx as u32..=FwidthCoarse as u32).contains(&(op as u32))
        || matches!(op, Kill | ArrayLength | ExtInst | Dot | CompositeExtract)
}

fn orders_memory(op: Op) -> bool {
    match op {
        Op::Atomic(_, order, scope) | Op::Fence(order, scope) => {
            order != Order::Relaxed && scope != Scope::Invocation
        }
        _ => op == Op::Spirv(spirv::Op::MemoryBarrier),
    }
}

/// Its error is what the target lacks, and what to do about it.
fn restrict(
    module: &Module,
    b: &mut Builder<'_>,
    value: Value,
    shares_buffers: bool,
) -> Result<Rewrite, (String, &'static str)> {
    use BuiltIn::*;
    const PORTABLE: &str = "share values through workgroup memory, or compile for Vulkan";
    let inst = &b.body[value];
    Ok(match inst.op {
        Op::Fence(..) | Op::Spirv(spirv::Op::MemoryBarrier) => Rewrite::Remove,
        Op::Spirv(spirv::Op::ControlBarrier) => {
            let literal = |n: usize| b.body.as_const(*inst.args.get(n)?);
            match (literal(0), literal(2), inst.args.len()) {
                (Some(WORKGROUP), Some(asked), 3) => {
                    barrier(module, b, asked as u32, shares_buffers)
                }
                (Some(_), Some(_), 3) => return Err(("subgroup barriers".into(), PORTABLE)),
                // The writer says what is wrong with it.
                _ => Rewrite::Keep,
            }
        }
        Op::Spirv(op) if format!("{op:?}").starts_with("Group") => {
            return Err((format!("subgroup operations (Op{op:?})"), PORTABLE));
        }
        Op::Spirv(op) if is_in_wgsl(op) => Rewrite::Keep,
        Op::Spirv(op) => {
            return Err((format!("Op{op:?}"), "write it as plain code, or compile for Vulkan"));
        }
        Op::Builtin(LocalInvocationIndex | LocalInvocationId | GlobalInvocationId, _)
        | Op::Builtin(WorkgroupId | WorkgroupSize | NumWorkgroups, _) => Rewrite::Keep,
        Op::Builtin(builtin, _) => return Err((format!("built-in {builtin:?}"), PORTABLE)),
        Op::Atomic(..) if b.body[inst.args[0]].op != Op::Element(Type::I32) => {
            return Err(("64-bit atomics".into(), "use 32-bit atomics, or compile for Vulkan"));
        }
        Op::Atomic(AtomicOp::Load, ..)
            if b.body
                .base(inst.args[0])
                .is_some_and(|global| module[global].flags.contains(GlobalFlags::READ_ONLY)) =>
        {
            let at = inst.args[0];
            Rewrite::Replace(b.load(Type::I32, at, Access::aligned(4)))
        }
        Op::Atomic(op @ (AtomicOp::SMin | AtomicOp::SMax), order, scope) => {
            let op = if op == AtomicOp::SMin { BinaryOp::SMin } else { BinaryOp::SMax };
            let inst = inst.clone();
            Rewrite::Replace(update_in_a_loop(b, &inst, op, order, scope))
        }
        _ => Rewrite::Keep,
    })
}

/// naga writes one WGSL barrier for each kind of memory named, so with none it would not wait, and
/// with both it waits twice.
fn barrier(module: &Module, b: &mut Builder<'_>, asked: u32, shares_buffers: bool) -> Rewrite {
    let (asked, images) = (Semantics::from_bits_truncate(asked), Semantics::IMAGE_MEMORY);
    let mut buffers = Semantics::UNIFORM_MEMORY | Semantics::CROSS_WORKGROUP_MEMORY;
    // A kernel's images are buffers.
    buffers.set(images, !module.is_explicit());
    let mut semantics = Semantics::ACQUIRE_RELEASE | Semantics::WORKGROUP_MEMORY;
    semantics.set(Semantics::UNIFORM_MEMORY, shares_buffers && asked.intersects(buffers));
    semantics.set(images, asked.contains(images) && has_storage_image(module));
    let [scope, semantics] = [WORKGROUP as u32, semantics.bits()].map(|bits| b.word(bits));
    b.emit(Op::Spirv(spirv::Op::ControlBarrier), Type::VOID, &[scope, scope, semantics]);
    Rewrite::Remove
}

fn has_storage_image(module: &Module) -> bool {
    const STORAGE: Operand = Operand::Word(2);
    module.globals.values().any(|data| {
        matches!(module.compound(data.declared.ty), Some(Compound::Spirv(note))
            if note.op == spirv::Op::TypeImage && note.operands.get(5) == Some(&STORAGE))
    })
}

fn update_in_a_loop(
    b: &mut Builder<'_>,
    inst: &Inst,
    op: BinaryOp,
    order: Order,
    scope: Scope,
) -> Value {
    let (at, operand) = (inst.args[0], inst.args[1]);
    let seen = b.emit(Op::Atomic(AtomicOp::Load, Order::Relaxed, scope), Type::I32, &[at]);
    let again = b.bool(true);
    let step = |b: &mut Builder<'_>, state: &[Value]| {
        let new = b.binary(op, state[0], operand);
        let exchange = Op::Atomic(AtomicOp::CompareExchange, order, scope);
        let seen = b.emit(exchange, Type::I32, &[at, state[0], new]);
        smallvec![seen, b.icmp(IntCond::Ne, seen, state[0])]
    };
    b.repeat(&[seen, again], |_, state| state[1], step)[0]
}
