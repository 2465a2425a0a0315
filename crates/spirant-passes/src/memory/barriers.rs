//! A barrier that covers buffers makes a GPU wait for its writes to them, and may flush a cache.
//!
//! Needs logical code. Where no invocation writes a buffer that another may read, barriers cover
//! only the other kinds of memory.

use spirant_ir::{AtomicOp, Global, Inst, Module, Op, Result, Space, Type};
use spirant_reflect::ParamKind;
use spirv::MemorySemantics;

use crate::common::instructions;
use crate::{Context, Pass};

/// See the module.
pub const NARROW_BARRIERS: Pass = Pass { name: "narrow-barriers", run };

/// Whether each word of the buffer is written by one invocation, and read by no other.
fn is_unshared(module: &Module, context: &Context, global: Global) -> bool {
    let (binding, kernel) = (module[global].binding.map(|at| at.binding), &context.kernel);
    kernel.reports.as_ref().is_some_and(|reports| Some(reports.binding) == binding)
        || kernel.params.iter().any(|it| it.kind == ParamKind::Element && it.binding == binding)
}

fn writes_shared_buffer(module: &Module, context: &Context) -> bool {
    let is_shared = |global: Global| {
        module[global].space == Space::STORAGE_BUFFER && !is_unshared(module, context, global)
    };
    module.bodies().any(|(_, body)| {
        let may_write = |inst: &&Inst| {
            !matches!(inst.op, Op::Element(_) | Op::Load(_) | Op::Atomic(AtomicOp::Load, ..))
        };
        let writers = instructions(body).map(|value| &body[value]).filter(may_write);
        writers.flat_map(|inst| &inst.args).filter_map(|&arg| body.base(arg)).any(is_shared)
    })
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let is_barrier = |inst: &Inst| inst.op == Op::Spirv(spirv::Op::ControlBarrier);
    let has_barrier = module.bodies().any(|(_, body)| body.values.values().any(is_barrier));
    if !has_barrier || module.is_explicit() || writes_shared_buffer(module, context) {
        return Ok(());
    }
    for body in module.bodies_mut() {
        for value in instructions(body).collect::<Vec<_>>() {
            if is_barrier(&body[value])
                && let Some(semantics) = body.as_const(body[value].args[2])
                // An ordering must cover some memory.
                && semantics as u32 & MemorySemantics::WORKGROUP_MEMORY.bits() != 0
            {
                let narrower = semantics & !u64::from(MemorySemantics::UNIFORM_MEMORY.bits());
                body[value].args[2] = body.constant(Type::I32, narrower);
            }
        }
    }
    Ok(())
}
