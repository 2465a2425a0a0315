//! LLVM unrolls as suits a CPU. On a device each iteration also costs a vote on who goes on, and
//! drivers differ in which counters they understand.
//!
//! Needs legal code. In a small kernel with no calls, a loop of one block with a low constant count
//! becomes straight code. No convergent instruction is copied.

use spirant_ir::{Block, Body, Edge, Exit, Module, Op, Result, Table, Terminator, Value};

use super::graph::{Graph, forwarder, has_convergent};
use super::simulate::Simulator;
use crate::{Context, Pass};

/// See the module.
pub const UNROLL_LOOPS: Pass = Pass { name: "unroll-loops", run };

const MOST_ITERATIONS: u32 = 16;
/// The most instructions that one loop may become.
const LARGEST_LOOP: usize = 512;
/// The most instructions that a function may have afterwards.
const LARGEST_BODY: usize = 2048;

fn size(body: &Body, block: Block) -> usize {
    body[block].insts.iter().filter(|&&it| !matches!(body[it].op, Op::Watch { .. })).count()
}

/// The edge by which the block goes round, if it is a loop on its own.
fn back_edge(body: &Body, block: Block) -> Option<usize> {
    let term = Some(&body[block].term).filter(|term| term.exit == Exit::Branch)?;
    term.successors().position(|to| to == block).filter(|&n| term.edges[1 - n].to != block)
}

/// Puts the iterations before the last in a new block. The last keeps the values that later code uses.
fn unroll(body: &mut Body, graph: &Graph, block: Block, back: usize, repeats: u32) {
    let ahead = forwarder(body, block);
    for from in graph.preds(block).filter(|&from| from != block) {
        let edges = body[from].term.edges.iter_mut();
        edges.filter(|edge| edge.to == block).for_each(|edge| edge.to = ahead);
    }
    let old = body[block].clone();
    let (mut carried, mut copies) =
        (body[ahead].params.clone(), Table::<Value, Option<Value>>::default());
    for _ in 0..repeats {
        old.params.iter().zip(&carried).for_each(|(&param, &now)| copies[param] = Some(now));
        for &value in &old.insts {
            let mut inst = body[value].clone();
            inst.args.iter_mut().for_each(|arg| *arg = copies[*arg].unwrap_or(*arg));
            let copy = body.values.push(inst);
            body[ahead].insts.push(copy);
            copies[value] = Some(copy);
        }
        carried = old.term.edges[back].args.iter().map(|&arg| copies[arg].unwrap_or(arg)).collect();
    }
    body[ahead].term = Terminator::jump(Edge::new(block, &carried), old.term.loc);
    body[block].term = Terminator::jump(old.term.edges[1 - back].clone(), old.term.loc);
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let is_small = module.bodies().count() == 1;
    for body in module.bodies_mut().filter(|_| is_small) {
        let mut total: usize = body.blocks.keys().map(|block| size(body, block)).sum();
        if total > LARGEST_BODY || body.blocks.keys().all(|it| back_edge(body, it).is_none()) {
            continue;
        }
        let graph = Graph::new(body);
        if !graph.is_reducible() {
            continue;
        }
        let simulator = Simulator::new(body, &graph);
        let chosen = |&block: &Block| {
            let back = back_edge(body, block).filter(|_| !has_convergent(body, block))?;
            graph.latches(block).eq([block]).then_some(())?;
            let repeats = simulator.trips(block, MOST_ITERATIONS, &|_| None)?;
            let unrolled = size(body, block) * (repeats as usize + 1);
            let fits = unrolled <= LARGEST_LOOP && total + unrolled <= LARGEST_BODY;
            (repeats < MOST_ITERATIONS && fits).then(|| total += unrolled)?;
            Some((block, back, repeats))
        };
        for (block, back, repeats) in Vec::from_iter(graph.cfg.order.iter().filter_map(chosen)) {
            unroll(body, &graph, block, back, repeats);
        }
    }
    Ok(())
}
