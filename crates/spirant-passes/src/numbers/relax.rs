//! Rust rounds each float operation by itself, which keeps a driver from fusing or reordering them.
//!
//! If the user asks, every float operation is marked as one that may be.

use spirant_ir::{Flags, Module, Op, Result};

use crate::{Context, Pass};

/// See the module.
pub const RELAX_FLOATS: Pass = Pass { name: "relax-floats", run };

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if !context.settings.fast_math {
        return Ok(());
    }
    for inst in module.bodies_mut().flat_map(|body| body.values.values_mut()) {
        if inst.ty.is_float() && matches!(inst.op, Op::Unary(_) | Op::Binary(_) | Op::Ternary(_)) {
            inst.flags |= Flags::CONTRACT | Flags::FAST;
        }
    }
    Ok(())
}
