//! Mesa's drivers test the cases of a switch one by one, each nested in the last, and lavapipe
//! silently ignores conditions that are nested more than 80 deep.
//!
//! A switch with many destinations becomes a binary search over small ones.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Block, Body, Builder, Edge, Exit, IntCond, Module, Properties, Result, Value};

use crate::{Context, Pass};

/// See the module.
pub const SPLIT_SWITCHES: Pass = Pass { name: "split-switches", run };

/// The most runs of cases with one destination that a switch may have and stay whole.
pub(super) const LARGEST_SWITCH: usize = 24;
/// The most in each part of one that is split.
const MOST_RUNS: usize = 16;

/// Ends the block with a search among `runs`, which are in rising order.
fn search(b: &mut Builder<'_>, selector: Value, runs: &[&[(u64, Edge)]], default: Option<&Edge>) {
    if runs.len() <= MOST_RUNS {
        let (default, runs) = match (default, runs) {
            (None, [others @ .., last]) => (&last[0].1, others),
            _ => (default.expect("a switch has somewhere to go"), runs),
        };
        return b.switch(selector, default.clone(), runs.concat());
    }
    let (low, high) = runs.split_at(runs.len() / 2);
    let [first, second] = [(); 2].map(|()| b.body.add_block(&[]));
    let below = b.icmp_imm(IntCond::Ult, selector, high[0][0].0);
    b.branch(below, first, second);
    for (block, half) in [(first, low), (second, high)] {
        b.block = block;
        search(b, selector, half, default);
    }
}

/// Splits the block's switch, if it ends in a large one.
pub(super) fn split_switch(body: &mut Body, block: Block) {
    let term = &body[block].term;
    let Exit::Switch(values) = &term.exit else { return };
    let mut cases: Vec<(u64, Edge)> =
        values.iter().copied().zip(term.edges[1..].iter().cloned()).collect();
    cases.sort_by_key(|case| case.0);
    let runs: Vec<_> = cases.chunk_by(|a, b| a.1 == b.1).collect();
    if runs.len() <= LARGEST_SWITCH {
        return;
    }
    let (selector, default, loc) = (term.args[0], term.edges[0].clone(), term.loc);
    let mut b = Builder { body, block, loc };
    // Values outside the cases are sent away first, so that dense cases need no default.
    let (least, most) = (cases[0].0, cases[cases.len() - 1].0);
    let dense = most - least == cases.len() as u64 - 1;
    if dense {
        let offset = b.binary_imm(spirant_ir::BinaryOp::Sub, selector, least);
        let (inside, cases) =
            (b.icmp_imm(IntCond::Ule, offset, most - least), b.body.add_block(&[]));
        b.branch(inside, cases, default.clone());
        b.block = cases;
    }
    search(&mut b, selector, &runs, (!dense).then_some(&default));
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    module.properties.remove(Properties::STRUCTURED);
    for body in module.bodies_mut() {
        reverse_postorder(body).into_iter().for_each(|block| split_switch(body, block));
    }
    Ok(())
}
