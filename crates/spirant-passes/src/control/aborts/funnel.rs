//! Merges decisions that follow one another with no barrier between, where the dead must be told.
//!
//! Telling takes barriers, so it cannot happen in a loop or under a branch where invocations may have
//! parted. Such code becomes one segment that yields a number, and one switch on that follows it.

use rustc_hash::FxHashMap;
use spirant_ir::{Args, Block, Body, Builder, Edge, Loc, Table, Type};

use crate::control::skeleton::{Role, Skeleton};

/// Returns whether it changed anything, and so left SSA to be repaired.
pub fn merge_decisions(
    body: &mut Body,
    skeleton: &Skeleton,
    is_undecided: impl Fn(Block) -> bool,
) -> bool {
    let (graph, roles) = (&skeleton.graph, &skeleton.roles);
    let barrier_loop = |block| graph.outer[skeleton.free_loop[block].unwrap_or(block)];
    let mut heads = Table::<Block, Option<Block>>::default();
    let mut members = Table::<Block, Vec<Block>>::default();
    for &block in &graph.cfg.order {
        if !matches!(roles[block], Role::Segment | Role::Decision | Role::DecidingLoop) {
            continue;
        }
        let forward = graph.preds(block).filter(|&from| !graph.is_back_edge(from, block));
        let mut above = forward.map(|from| heads[from]);
        let inherited = (above.next().flatten())
            .filter(|&head| above.all(|other| other == Some(head)))
            .filter(|&head| barrier_loop(head) == barrier_loop(block));
        let is_head = roles[block] == Role::DecidingLoop || is_undecided(block);
        heads[block] = inherited.or(is_head.then_some(block));
        heads[block].into_iter().for_each(|head| members[head].push(block));
    }

    let mut changed = false;
    for &head in &graph.cfg.order {
        let members = &members[head];
        if members.iter().skip(1).all(|&block| !roles[block].is_point())
            && (members.is_empty() || roles[head] != Role::DecidingLoop)
        {
            continue;
        }
        let leaves = |to: Block| heads[to] != Some(head) && roles[to] != Role::Doomed;
        let mut exits = Vec::new();
        for &block in members {
            let edges = (0..).zip(body[block].term.successors());
            exits.extend(edges.filter(|&(_, to)| leaves(to)).map(|(edge, _)| (block, edge)));
        }
        funnel(body, &exits, body[head].term.loc);
        changed = true;
    }
    changed
}

/// Leads some edges, at least one, through one new switch. It leaves SSA to be repaired.
pub fn funnel(body: &mut Body, edges: &[(Block, u32)], loc: Loc) {
    let funnel = body.add_block(&[Type::I32]);
    let mut numbers = FxHashMap::<(Block, Args), u64>::default();
    let mut cases = Vec::new();
    for &(from, n) in edges {
        let edge = &body[from].term.edges[n as usize];
        let number = *numbers.entry((edge.to, edge.args.clone())).or_insert_with(|| {
            cases.push((cases.len() as u64, edge.clone()));
            cases.len() as u64 - 1
        });
        let number = body.constant(Type::I32, number);
        body[from].term.edges[n as usize] = Edge::new(funnel, &[number]);
    }
    let (selector, (_, default)) = (body[funnel].params[0], cases.remove(0));
    Builder { body, block: funnel, loc }.switch(selector, default, cases);
}
