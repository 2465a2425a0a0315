//! Without checks, every panic is taken to be unreachable. A check also tells the optimiser how
//! large an index can be, though, so it stays until integers have been narrowed.

use spirant_ir::{Exit, Inst, Module, Op, Order, Result, Scope, Terminator, Type};

use crate::optimize::simplify_body;
use crate::{Context, Pass};

/// Takes out the reports, unless checks are wanted. An explicit shader has nowhere to report to,
/// and keeps only the aborts unless it is to print them.
pub const REMOVE_CHECKS: Pass = Pass { name: "remove-checks", run: remove };

/// Takes out the branches that [`REMOVE_CHECKS`] left.
pub const FORGET_CHECKS: Pass = Pass { name: "forget-checks", run: forget };

/// Stands for a panic. `simplify` keeps the branch to an unreachable block that has an effect.
const PLACEHOLDER: Op = Op::Fence(Order::Relaxed, Scope::Invocation);

fn remove(module: &mut Module, context: &mut Context) -> Result<()> {
    let (checks, is_explicit) = (context.settings.checks, module.is_explicit());
    for body in module.bodies_mut().filter(|_| !checks || is_explicit) {
        for block in body.blocks.keys() {
            if let Some(&last) = body[block].insts.last().filter(|_| !checks)
                && matches!(body[last].op, Op::Report { panic: true, .. })
            {
                body[last] = Inst::new(PLACEHOLDER, Type::VOID, &[]);
                body[block].term = Terminator::default();
            }
            if is_explicit {
                let values = &body.values;
                body.blocks[block].insts.retain(|&it| match values[it].op {
                    Op::Report { panic, .. } => panic && context.settings.print_panics,
                    _ => true,
                });
            }
        }
    }
    Ok(())
}

fn forget(module: &mut Module, context: &mut Context) -> Result<()> {
    if context.settings.checks {
        return Ok(());
    }
    module.edit_bodies(|module, _, body| {
        let mut any = false;
        for data in body.blocks.values_mut().filter(|data| data.term.exit == Exit::Unreachable) {
            let before = data.insts.len();
            data.insts.retain(|&value| body.values[value].op != PLACEHOLDER);
            any |= data.insts.len() < before;
        }
        if any {
            simplify_body(module, body);
        }
        Ok(())
    })
}
