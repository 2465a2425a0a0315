//! OpenCL's barriers name memory otherwise than Vulkan's, and few of its devices have subgroup
//! operations that only some lanes may reach.
//!
//! Needs a legal, logical module. Afterwards barriers are OpenCL's. Without
//! [`Settings::subgroups`](crate::Settings::subgroups), each invocation is a subgroup of its own.

use spirant_ir::{
    Builder, Error, Module, Note, Op, Operand, Properties, Result, Rewrite, Type, Value,
    try_rewrite,
};
use spirv::{BuiltIn, Capability, GroupOperation, MemorySemantics as Semantics, Scope};

use crate::common::WorkgroupSize;
use crate::{Context, Pass};

/// See the module.
pub const FIT_GROUPS: Pass = Pass { name: "fit-groups", run };

/// What an exclusive scan gives its first lane, if `op` is a scan.
fn identity(op: spirv::Op, ty: Type) -> Option<u64> {
    use spirv::Op::*;
    let float = |x: f32| if ty == Type::F32 { x.to_bits().into() } else { f64::from(x).to_bits() };
    let sign = 1u64.checked_shl(ty.bits().wrapping_sub(1)).unwrap_or(0);
    Some(match op {
        GroupNonUniformIAdd | GroupNonUniformFAdd | GroupNonUniformUMax => 0,
        GroupNonUniformBitwiseOr | GroupNonUniformBitwiseXor => 0,
        GroupNonUniformLogicalOr | GroupNonUniformLogicalXor => 0,
        GroupNonUniformIMul | GroupNonUniformLogicalAnd => 1,
        GroupNonUniformUMin | GroupNonUniformBitwiseAnd => u64::MAX,
        GroupNonUniformSMin => sign.wrapping_sub(1),
        GroupNonUniformSMax => sign,
        GroupNonUniformFMul => float(1.0),
        GroupNonUniformFMin => float(f32::INFINITY),
        GroupNonUniformFMax => float(f32::NEG_INFINITY),
        _ => return None,
    })
}

/// What a subgroup operation gives in a subgroup of one lane.
fn alone(b: &mut Builder<'_>, value: Value, workgroup: WorkgroupSize) -> Option<Rewrite> {
    use spirv::Op::*;
    let (ty, args) = (b.ty(value), b.body[value].args.clone());
    let op = match b.body[value].op {
        Op::Spirv(op) => op,
        Op::Builtin(builtin, _) => {
            return Some(Rewrite::Replace(match builtin {
                BuiltIn::SubgroupSize => b.word(1),
                BuiltIn::SubgroupLocalInvocationId => b.word(0),
                BuiltIn::SubgroupId => workgroup.local_index(b),
                BuiltIn::NumSubgroups => workgroup.invocations(b),
                _ => return None,
            }));
        }
        _ => return None,
    };
    let result = match (op, &args[..]) {
        (ControlBarrier, _) => return Some(Rewrite::Remove),
        (GroupNonUniformElect | GroupNonUniformAllEqual, _) => b.bool(true),
        (GroupNonUniformAll | GroupNonUniformAny | GroupNonUniformBroadcastFirst, &[_, own])
        | (GroupNonUniformBroadcast | GroupNonUniformShuffle, &[_, own, _])
        | (GroupNonUniformShuffleUp | GroupNonUniformShuffleDown, &[_, own, _])
        | (GroupNonUniformShuffleXor | GroupNonUniformRotateKHR, &[_, own, ..]) => own,
        (GroupNonUniformBallot, &[_, vote]) if b.ty(vote) == Type::BOOL => {
            let (low, zero) = (b.resize(Type::I32, vote), b.word(0));
            b.vector(&[low, zero, zero, zero])
        }
        (_, &[_, kind, own, ..]) if !ty.is_vector() => {
            let first = identity(op, ty)?;
            let is_exclusive = b.body.as_const(kind)? == GroupOperation::ExclusiveScan as u64;
            if is_exclusive { b.constant(ty, first) } else { own }
        }
        _ => return None,
    };
    (b.ty(result) == ty).then_some(Rewrite::Replace(result))
}

fn concerns_subgroups(b: &Builder<'_>, value: Value) -> bool {
    use BuiltIn::*;
    let inst = &b.body[value];
    match inst.op {
        Op::Spirv(spirv::Op::ControlBarrier) => {
            inst.args.first().and_then(|&it| b.body.as_const(it)) == Some(Scope::Subgroup as u64)
        }
        Op::Spirv(op) => format!("{op:?}").starts_with("GroupNonUniform"),
        Op::Builtin(SubgroupSize | SubgroupLocalInvocationId | SubgroupId | NumSubgroups, _)
        | Op::Builtin(SubgroupEqMask | SubgroupGeMask | SubgroupGtMask, _)
        | Op::Builtin(SubgroupLeMask | SubgroupLtMask, _) => true,
        _ => false,
    }
}

/// Buffers are uniform memory in Vulkan, and cross-workgroup memory here.
fn fit_barrier(b: &mut Builder<'_>, barrier: Value) {
    let Some(&last) = b.body[barrier].args.last() else { return };
    let Some(bits) = b.body.as_const(last) else { return };
    let mut semantics = Semantics::from_bits_retain(bits as u32);
    if semantics.contains(Semantics::UNIFORM_MEMORY) {
        semantics = (semantics - Semantics::UNIFORM_MEMORY) | Semantics::CROSS_WORKGROUP_MEMORY;
    }
    let semantics = b.word(semantics.bits());
    b.body[barrier].args.pop();
    b.body[barrier].args.push(semantics);
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let workgroup = WorkgroupSize::of(&module.entries[0]);
    // From here on the target is OpenCL, for which `fit-numbers` has yet to run.
    module.properties.remove(Properties::LEGAL);
    let mut uses_subgroups = false;
    module.edit_bodies(|module, _, body| {
        if !body.values.values().any(|inst| matches!(inst.op, Op::Spirv(_) | Op::Builtin(..))) {
            return Ok(());
        }
        try_rewrite(body, |b, value| {
            if concerns_subgroups(b, value) {
                if !context.settings.subgroups {
                    return alone(b, value, workgroup).ok_or_else(|| {
                        Error::unsupported("this operation needs a device with subgroups")
                            .at(module, b.loc)
                    });
                }
                uses_subgroups = true;
            }
            match &mut b.body[value].op {
                Op::Spirv(spirv::Op::ControlBarrier | spirv::Op::MemoryBarrier) => {
                    fit_barrier(b, value);
                }
                // OpenCL's own counts only the lanes that exist, which may be fewer in the last.
                Op::Builtin(builtin @ BuiltIn::SubgroupSize, _) => {
                    *builtin = BuiltIn::SubgroupMaxSize;
                }
                _ => {}
            }
            Ok(Rewrite::Keep)
        })
    })?;
    // It tells a host that lanes may diverge, even if the only operation is a barrier.
    if uses_subgroups {
        let operands = vec![Operand::Word(Capability::GroupNonUniform as u32)];
        module.notes.push(Note { op: spirv::Op::Capability, operands });
    }
    Ok(())
}
