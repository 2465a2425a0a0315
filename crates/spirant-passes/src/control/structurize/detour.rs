//! What the repairs for faulty readers of SPIR-V share: they send edges by way of another block.

use spirant_ir::{Args, Block, Body, Builder, Edge, Exit, Merge, Table, Type};

use super::route::Port;

/// The constructs around a block.
#[derive(Clone, Copy, Default)]
pub struct Around {
    /// The innermost loop's header.
    pub header: Option<Block>,
    /// The header of the innermost switch inside that loop.
    pub switch: Option<Block>,
}

/// Shows each edge to `visit`, with its target and the constructs that it starts in. Returns those
/// around each block. `order` is the reverse postorder.
pub fn walk(
    body: &Body,
    order: &[Block],
    mut visit: impl FnMut(Port, Block, Around),
) -> Table<Block, Option<Around>> {
    let mut around = Table::<Block, Option<Around>>::default();
    for &block in order {
        let mut inside = around[block].unwrap_or_default();
        match body[block].merge {
            Merge::None => {}
            Merge::Selection(merge) => {
                around[merge] = Some(inside);
                if let Exit::Switch(_) = body[block].term.exit {
                    inside.switch = Some(block);
                }
            }
            Merge::Loop { merge, latch } => {
                around[merge] = Some(inside);
                inside = Around { header: Some(block), switch: None };
                around[latch] = Some(inside);
            }
        }
        for (edge, to) in body[block].term.successors().enumerate() {
            around[to].get_or_insert(inside);
            visit(Port { from: block, edge }, to, inside);
        }
    }
    around
}

/// Sends the `diverted` edges, which lead to `to`, by way of `via`, with a flag on which its first
/// edge then takes them there. `via` ends in a jump, and `own` are all the edges to it.
pub fn detour(body: &mut Body, via: Block, own: &[Port], to: Block, diverted: &[Port]) {
    let blanks = |body: &mut Body, block: Block| -> Args {
        body[block].params.clone().into_iter().map(|param| body.undef(body.ty(param))).collect()
    };
    let (no_own_args, no_args) = (blanks(body, via), blanks(body, to));
    let [no, yes] = [0, 1].map(|bit| body.constant(Type::BOOL, bit));
    for port in own {
        let args = &mut body[port.from].term.edges[port.edge].args;
        args.push(no);
        args.extend_from_slice(&no_args);
    }
    for port in diverted {
        let args = &body[port.from].term.edges[port.edge].args;
        let args = no_own_args.iter().chain([&yes]).chain(args).copied().collect();
        port.connect(body, via, args);
    }
    let flag = body.add_param(via, Type::BOOL);
    let args = no_args.iter().map(|&blank| body.add_param(via, body.ty(blank))).collect();
    let (onward, loc) = (body[via].term.edges[0].clone(), body[via].term.loc);
    Builder { body, block: via, loc }.branch(flag, Edge { to, args }, onward);
}
