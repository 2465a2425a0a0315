//! Every invocation asks whether it is part of the launch, and ahead of a barrier the answer guards
//! all that follows. Mostly the host knows that they all are.
//!
//! It says so with a specialisation constant, and the driver drops the tests. A program whose
//! launches differ then has the kernel compiled twice, so only a small kernel keeps the constant.

use spirant_ir::{Builder, IntCond, Module, Op, Result, Rewrite, Type, Value, rewrite};

use crate::common::instructions;
use crate::{Context, Pass};

/// Takes the constant from a kernel that is slow to compile. Needs its calls to have been inlined.
pub const LIMIT_VARIANTS: Pass = Pass { name: "limit-variants", run };

/// The most instructions in a kernel that keeps it.
const LARGEST: usize = 3000;

/// Whether the host has said that the launch is whole. `id` is the first that nothing else has.
pub(super) fn is_whole(b: &mut Builder<'_>, context: &mut Context, id: u32) -> Value {
    let settings = &context.settings;
    if !settings.target.has_spec_constants
        || settings.target.is_physical()
        || settings.is_interpreted
    {
        return b.bool(false);
    }
    context.kernel.whole_launch_id = Some(id);
    let word = b.emit(Op::SpecConstant(id), Type::I32, &[]);
    b.icmp_imm(IntCond::Ne, word, 0)
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let Some(id) = context.kernel.whole_launch_id else { return Ok(()) };
    let sizes = || module.bodies().map(|(_, body)| instructions(body).count());
    if sizes().sum::<usize>() <= LARGEST {
        return Ok(());
    }
    context.kernel.whole_launch_id = None;
    let entry = module.entries[0].func;
    if let Some(body) = &mut module[entry].body {
        rewrite(body, |b, value| match b.body[value].op {
            Op::SpecConstant(it) if it == id => Rewrite::Replace(b.word(0)),
            _ => Rewrite::Keep,
        });
    }
    Ok(())
}
