//! A recursive function saves on the stack each value that it needs after a call. If watches added
//! to those, debug information would make the stack overflow sooner.
//!
//! There, `confine-watches` makes unknown every value that may be from before a call.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::debug::Level;
use spirant_ir::{Block, Body, Effect, Module, Op, Result, Table, Value};

use crate::common::CallGraph;
use crate::optimize::simplify_body;
use crate::{Context, Pass};

/// See the module.
pub const CONFINE_WATCHES: Pass = Pass { name: "confine-watches", run };

fn confine(body: &mut Body) {
    // A stretch is a run of code with no call or label in it. Each value that is at hand throughout
    // the rest of one has its number.
    let (mut stretches, mut stretch) = (Table::<Value, u32>::filled(body.values.len(), 0), 0);
    body[Block::ENTRY].params.iter().for_each(|&param| stretches[param] = 1);
    for block in reverse_postorder(body) {
        stretch += 1;
        for &value in &body.blocks[block].insts {
            let inst = &body.values[value];
            let is_near =
                |&arg: &Value| stretches[arg] == stretch || body.values[arg].op.is_constant();
            let all_near = inst.args.iter().all(is_near);
            stretch += u32::from(matches!(inst.op, Op::Call(_)));
            if all_near || inst.effect() >= Effect::Writes {
                stretches[value] = stretch;
            } else if matches!(inst.op, Op::Watch { .. }) {
                body.values[value].args.clear();
            }
        }
    }
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    if module.debug.level != Level::Full {
        return Ok(());
    }
    let recursive = CallGraph::new(module).recursive;
    module.edit_bodies(|module, func, body| {
        if recursive[func] {
            confine(body);
            simplify_body(module, body);
        }
        Ok(())
    })
}
