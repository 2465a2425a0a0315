//! A shape that SPIR-V allows and Mesa's drivers misread.
//!
//! Mesa makes a loop of each case that has a `break`. A `continue` from within two of those leaves
//! only the inner one, and runs on through the outer. So a `continue` breaks out of one switch at a
//! time, until only one is left.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Block, Body, Builder, Merge, Table, Target, Terminator, Type};

use super::detour::{detour, walk};
use super::route::Port;

/// The edges that leave a switch, from anywhere but a switch inside it.
#[derive(Clone, Default)]
struct Ends {
    breaks: Vec<Port>,
    continues: Vec<Port>,
}

/// Takes the shape out of what `emit` drew. It leaves SSA to be repaired.
pub fn reshape(body: &mut Body, target: &Target) {
    let order = reverse_postorder(body);
    let mut ends = Table::<Block, Ends>::default();
    let around = walk(body, &order, |port, to, inside| {
        let (Some(header), Some(switch)) = (inside.header, inside.switch) else { return };
        if body[switch].merge == Merge::Selection(to) {
            ends[switch].breaks.push(port);
        } else if matches!(body[header].merge, Merge::Loop { latch, .. } if latch == to) {
            ends[switch].continues.push(port);
        }
    });
    for &switch in order.iter().rev() {
        let Some(outer) = around[switch].and_then(|around| around.switch) else { continue };
        let own = std::mem::take(&mut ends[switch]);
        let port = break_first(body, switch, &own, target);
        ends[outer].continues.extend(port);
    }
}

/// Gives the switch a new merge block, which makes its continues for it. Returns that edge.
fn break_first(body: &mut Body, switch: Block, ends: &Ends, target: &Target) -> Option<Port> {
    let (first, Merge::Selection(merge)) = (ends.continues.first()?, body[switch].merge) else {
        return None;
    };
    let (latch, loc) = (body[first.from].term.edges[first.edge].to, body[switch].term.loc);
    let types: Vec<Type> = body[merge].params.iter().map(|&param| body.ty(param)).collect();
    let via = body.add_block(&types);
    let args = body[via].params.clone();
    Builder { body, block: via, loc }.jump(merge, &args);
    body[switch].merge = Merge::Selection(via);
    for port in &ends.breaks {
        body[port.from].term.edges[port.edge].to = via;
    }
    detour(body, via, &ends.breaks, latch, &ends.continues);
    let port = Port { from: via, edge: 0 };
    if ends.breaks.is_empty() {
        let args = std::mem::take(&mut body[via].term.edges[0].args);
        body[via].term = Terminator::jump(latch, loc);
        port.connect(body, latch, args);
    } else if target.wgsl_subset {
        body[via].merge = Merge::Selection(merge);
    }
    Some(port)
}
