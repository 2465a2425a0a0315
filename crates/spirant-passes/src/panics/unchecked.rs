//! Without checks, every panic is taken to be unreachable. A check also tells the optimiser how
//! large an index can be, though, so it stays until integers have been narrowed.

use spirant_ir::{Module, Op, Properties, Result, Terminator};

use crate::optimize::SIMPLIFY;
use crate::{Context, Pass};

/// Takes out the reports, unless checks are wanted. An explicit shader has nowhere to report to,
/// and keeps only the aborts unless it is to print them.
pub const REMOVE_CHECKS: Pass = Pass { name: "remove-checks", run: remove };

/// Takes out the branches that [`REMOVE_CHECKS`] left.
pub const FORGET_CHECKS: Pass = Pass { name: "forget-checks", run: forget };

fn remove(module: &mut Module, context: &mut Context) -> Result<()> {
    let (checks, is_explicit) = (context.settings.checks, module.is_explicit());
    let mut assumes = false;
    for body in module.bodies_mut().filter(|_| !checks || is_explicit) {
        for block in body.blocks.keys() {
            if let Some(&last) = body[block].insts.last().filter(|_| !checks)
                && matches!(body[last].op, Op::Report { panic: true, .. })
            {
                body[block].insts.pop();
                body[block].term = Terminator::default();
                assumes = true;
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
    module.properties.set(Properties::ASSUMES_CHECKS, assumes);
    Ok(())
}

fn forget(module: &mut Module, context: &mut Context) -> Result<()> {
    if !module.properties.contains(Properties::ASSUMES_CHECKS) {
        return Ok(());
    }
    module.properties.remove(Properties::ASSUMES_CHECKS);
    (SIMPLIFY.run)(module, context)
}
