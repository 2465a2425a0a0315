//! An OpenCL device need not take a launch that its workgroups do not divide.
//!
//! Gives direct kernels the chosen workgroup size. If that does not divide the chosen launch size, it
//! becomes a hint, and the built-ins that describe the launch are worked out from the invocation's
//! id. The host can then enqueue the smaller workgroups at the edges by themselves.

use spirant_ir::{
    BinaryOp, Builder, FuncFlags, Module, Op, Operand, Result, Rewrite, Type, Value, rewrite,
};
use spirv::{BuiltIn, ExecutionMode};

use crate::{Context, Pass};

/// See the module.
pub const FIX_LAUNCH: Pass = Pass { name: "fix-launch", run };

/// A launch whose last workgroups are smaller.
#[derive(Clone, Copy)]
struct Uneven {
    threads: [u32; 3],
    workgroup: [u32; 3],
}

impl Uneven {
    fn builtin(self, b: &mut Builder<'_>, builtin: BuiltIn, axis: u8, ty: Type) -> Option<Value> {
        let (threads, side) = (*self.threads.get(axis as usize)?, self.workgroup[axis as usize]);
        let id = |b: &mut Builder<'_>, axis| {
            b.emit(Op::Builtin(BuiltIn::GlobalInvocationId, axis), ty, &[])
        };
        Some(match builtin {
            BuiltIn::GlobalSize => b.constant(ty, threads.into()),
            BuiltIn::GlobalOffset => b.constant(ty, 0),
            BuiltIn::NumWorkgroups => b.constant(ty, threads.div_ceil(side).into()),
            BuiltIn::EnqueuedWorkgroupSize => b.constant(ty, side.into()),
            BuiltIn::WorkgroupId => {
                let id = id(b, axis);
                b.binary_imm(BinaryOp::UDiv, id, side.into())
            }
            BuiltIn::GlobalLinearId => [1, 0].into_iter().fold(id(b, 2), |rows, axis| {
                let before = b.binary_imm(BinaryOp::Mul, rows, self.threads[axis as usize].into());
                let within = id(b, axis);
                b.add(before, within)
            }),
            _ => return None,
        })
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let settings = &context.settings;
    let mut kernels = module.funcs.values_mut().filter(|it| it.flags.contains(FuncFlags::KERNEL));
    let mut uneven = None;
    for kernel in &mut kernels {
        kernel.workgroup_size = settings.workgroup_size.or(kernel.workgroup_size);
        let (Some(threads), Some(workgroup)) = (settings.launch_size, kernel.workgroup_size) else {
            continue;
        };
        if !workgroup.contains(&0) && (0..3).any(|axis| threads[axis] % workgroup[axis] != 0) {
            let hint = super::execution_mode(ExecutionMode::LocalSizeHint, &workgroup);
            let is_hint = |operands: &[Operand]| operands.starts_with(&hint.operands[..2]);
            kernel.declared.notes.retain(|note| note.op != hint.op || !is_hint(&note.operands));
            kernel.declared.notes.push(hint);
            kernel.workgroup_size = None;
            uneven = Some(Uneven { threads, workgroup });
        }
    }
    let Some(uneven) = uneven else { return Ok(()) };
    for body in module.bodies_mut() {
        rewrite(body, |b, value| match b.body[value].op {
            Op::Builtin(builtin, axis) => (uneven.builtin(b, builtin, axis, b.ty(value)))
                .map_or(Rewrite::Keep, Rewrite::Replace),
            _ => Rewrite::Keep,
        });
    }
    Ok(())
}
