//! Shapes that SPIR-V allows and naga misreads.
//!
//! WGSL's `break` leaves the innermost switch or loop, where SPIR-V may leave a loop from within a
//! switch. And a case that shares the default's block would fall into the next case.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Block, Body, Exit, Merge, Table, Terminator};

use super::detour::{detour, walk};
use super::route::Port;

/// The edges to a loop's latch, and those that leave the loop from within a switch.
#[derive(Clone, Default)]
struct Ends {
    continues: Vec<Port>,
    trapped: Vec<Port>,
}

/// Takes both shapes out of what `emit` drew. It leaves SSA to be repaired.
pub fn reshape(body: &mut Body) {
    let order = reverse_postorder(body);
    order.iter().for_each(|&block| drop_default_cases(&mut body[block].term));
    let mut ends = Table::<Block, Ends>::default();
    walk(body, &order, |port, to, inside| {
        if let Some(header) = inside.header
            && let Merge::Loop { merge, latch } = body[header].merge
        {
            ends[header].continues.extend((to == latch).then_some(port));
            ends[header].trapped.extend((to == merge && inside.switch.is_some()).then_some(port));
        }
    });
    for &header in order.iter().filter(|&&header| !ends[header].trapped.is_empty()) {
        if let Merge::Loop { merge, latch } = body[header].merge {
            detour(body, latch, &ends[header].continues, merge, &ends[header].trapped);
        }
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
