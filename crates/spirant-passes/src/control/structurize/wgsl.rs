//! Shapes that SPIR-V allows and naga misreads.
//!
//! WGSL's `break` leaves the innermost switch or loop, where SPIR-V may leave a loop from within a
//! switch. And a case that shares the default's block would fall into the next case.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Args, Block, Body, Builder, Edge, Exit, Merge, Table, Terminator, Type};

use super::route::Port;

/// The constructs around a block.
#[derive(Clone, Copy, Default)]
struct Around {
    /// The innermost loop's header.
    header: Option<Block>,
    /// Whether there is a switch inside that loop.
    in_switch: bool,
}

/// The edges to a loop's latch, and those that leave the loop from within a switch.
#[derive(Clone, Default)]
struct Ends {
    continues: Vec<Port>,
    trapped: Vec<Port>,
}

/// Takes both shapes out of what `emit` drew. It leaves SSA to be repaired.
pub fn reshape(body: &mut Body) {
    let order = reverse_postorder(body);
    let mut around = Table::<Block, Option<Around>>::default();
    let mut ends = Table::<Block, Ends>::default();
    for &block in &order {
        drop_default_cases(&mut body[block].term);
        let mut inside = around[block].unwrap_or_default();
        match body[block].merge {
            Merge::None => {}
            Merge::Selection(merge) => {
                around[merge] = Some(inside);
                inside.in_switch |= matches!(body[block].term.exit, Exit::Switch(_));
            }
            Merge::Loop { merge, latch } => {
                around[merge] = Some(inside);
                inside = Around { header: Some(block), in_switch: false };
                around[latch] = Some(inside);
            }
        }
        for (edge, to) in body[block].term.successors().enumerate() {
            around[to].get_or_insert(inside);
            if let Some(header) = inside.header
                && let Merge::Loop { merge, latch } = body[header].merge
            {
                let port = Port { from: block, edge };
                ends[header].continues.extend((to == latch).then_some(port));
                ends[header].trapped.extend((to == merge && inside.in_switch).then_some(port));
            }
        }
    }
    for &header in order.iter().filter(|&&header| !ends[header].trapped.is_empty()) {
        leave_by_the_latch(body, header, &ends[header]);
    }
}

fn drop_default_cases(term: &mut Terminator) {
    if let Exit::Switch(cases) = &mut term.exit {
        let default = term.edges[0].clone();
        let mut edges = term.edges[1..].iter();
        cases.retain(|_| edges.next().is_some_and(|edge| edge.to != default.to));
        term.edges.retain(|edge| edge.to != default.to);
        term.edges.insert(0, default);
    }
}

/// Sends the trapped edges to the latch, with a flag on which it then leaves the loop.
fn leave_by_the_latch(body: &mut Body, header: Block, ends: &Ends) {
    let Merge::Loop { merge, latch } = body[header].merge else { return };
    let blanks = |body: &mut Body, block: Block| -> Args {
        body[block].params.clone().into_iter().map(|param| body.undef(body.ty(param))).collect()
    };
    let (no_state, no_results) = (blanks(body, latch), blanks(body, merge));
    let [stays, leaves] = [0, 1].map(|bit| body.constant(Type::BOOL, bit));
    for port in &ends.continues {
        let args = &mut body[port.from].term.edges[port.edge].args;
        args.push(stays);
        args.extend_from_slice(&no_results);
    }
    for port in &ends.trapped {
        let results = &body[port.from].term.edges[port.edge].args;
        let args = no_state.iter().chain([&leaves]).chain(results).copied().collect();
        port.connect(body, latch, args);
    }
    let flag = body.add_param(latch, Type::BOOL);
    let results = no_results.iter().map(|&blank| body.add_param(latch, body.ty(blank))).collect();
    let (back, loc) = (body[latch].term.edges[0].clone(), body[latch].term.loc);
    Builder { body, block: latch, loc }.branch(flag, Edge { to: merge, args: results }, back);
}
