//! A barrier that covers buffers makes a GPU wait for its writes to them, and may flush a cache.
//!
//! Needs logical code. Where no invocation writes a buffer that another may read, barriers cover
//! only the other kinds of memory.

use spirant_ir::{AtomicOp, Global, Module, Op, Result, Space, Type};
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

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let shares = module.bodies().any(|(_, body)| {
        instructions(body).map(|value| &body[value]).any(|inst| {
            let only_reads = matches!(inst.op, Op::Load(_) | Op::Atomic(AtomicOp::Load, ..));
            let mut pointers = inst.args.iter().map(|&arg| &body[arg]);
            !only_reads
                && pointers.any(|pointer| {
                    matches!(pointer.op, Op::Element(_))
                        && matches!(body[pointer.args[0]].op, Op::Global(global)
                            if module[global].space == Space::STORAGE_BUFFER
                                && !is_unshared(module, context, global))
                })
        })
    });
    if shares || module.is_explicit() {
        return Ok(());
    }
    for body in module.bodies_mut() {
        for value in instructions(body).collect::<Vec<_>>() {
            if body[value].op == Op::Spirv(spirv::Op::ControlBarrier)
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
