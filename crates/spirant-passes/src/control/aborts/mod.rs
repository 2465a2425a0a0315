//! A compute shader cannot end an invocation except by returning from its entry point.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Args, Builder, Edge, Exit, Module, Properties, Result, Terminator};

use crate::{Context, Pass};

/// Leads every abort and return to one returning block.
pub const LOWER_ABORTS: Pass = Pass { name: "lower-aborts", run };

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    for function in module.funcs.values_mut() {
        let Some(body) = &mut function.body else { continue };
        let exit = body.add_block(&function.signature.results);
        let results = body[exit].params.clone();
        let undefined: Args = function.signature.results.iter().map(|&ty| body.undef(ty)).collect();
        for block in reverse_postorder(body) {
            let term = &mut body[block].term;
            match term.exit {
                Exit::Return => *term = Terminator::jump(Edge::new(exit, &term.args), term.loc),
                Exit::Abort => *term = Terminator::jump(Edge::new(exit, &undefined), term.loc),
                _ => {}
            }
        }
        Builder::new(body, exit).ret(&results);
    }
    module.properties |= Properties::NO_PANICS;
    Ok(())
}
