//! Brings any graph to the form that the passes here work on.
//!
//! Afterwards every cycle has one entry, a conditional exit has two different targets or more, and
//! all edges between two blocks pass the same values. No block is copied, and every definition
//! still dominates its uses.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{components, reverse_postorder};
use spirant_ir::limits::spirv::NESTING;
use spirant_ir::{
    Args, Block, Body, Builder, Edge, Entity, Error, Exit, IntCond, Merge, Result, Table,
    Terminator, Type,
};

use super::graph::{Graph, forwarder, has_barrier};
use super::slots::{Layout, Slots};
use super::switches::split_switch;

pub fn prepare(body: &mut Body) -> Result<Graph> {
    normalize(body);
    let mut graph = Graph::new(body);
    if !graph.is_reducible() {
        add_dispatch_headers(body, &graph)?;
        normalize(body);
        graph = Graph::new(body);
    }
    if separate_barrier_loops(body, &graph) {
        graph = Graph::new(body);
    }
    Ok(graph)
}

fn normalize(body: &mut Body) {
    for block in reverse_postorder(body) {
        body[block].merge = Merge::None;
        if matches!(body[block].term.exit, Exit::Branch | Exit::Switch(_)) {
            drop_impossible_edges(body, block);
            give_arguments_blocks(body, block);
            narrow_switch(body, block);
        }
    }
}

/// Replaces each edge that is never taken with another, so that it makes no join.
fn drop_impossible_edges(body: &mut Body, block: Block) {
    let mut term = std::mem::take(&mut body[block].term);
    let is_possible = |edge: &Edge| {
        let to = &body[edge.to];
        edge.to == block || !to.insts.is_empty() || to.term.exit != Exit::Unreachable
    };
    let stand_in =
        term.edges.iter().find(|edge| is_possible(edge)).unwrap_or(&term.edges[0]).clone();
    for edge in term.edges.iter_mut().filter(|edge| !is_possible(edge)) {
        edge.clone_from(&stand_in);
    }
    body[block].term = term;
}

/// `OpPhi` tells predecessors apart, not edges.
fn give_arguments_blocks(body: &mut Body, block: Block) {
    let term = &body[block].term;
    if term.edges.iter().all(|edge| edge.args.is_empty())
        || matches!(&term.edges[..], [yes, no] if yes.to != no.to)
    {
        return;
    }
    let mut term = std::mem::take(&mut body[block].term);
    let mut first = FxHashMap::<Block, Args>::default();
    let mut others = FxHashMap::<(Block, Args), Block>::default();
    for edge in &mut term.edges {
        if *first.entry(edge.to).or_insert_with(|| edge.args.clone()) != edge.args {
            let between = others.entry((edge.to, edge.args.clone())).or_insert_with(|| {
                let between = body.add_block(&[]);
                body[between].term = Terminator::jump(edge.clone(), term.loc);
                between
            });
            *edge = Edge::from(*between);
        }
    }
    body[block].term = term;
}

/// Turns an exit with one target into a jump, and a switch with one case into a branch.
fn narrow_switch(body: &mut Body, block: Block) {
    let term = &body[block].term;
    let (default, selector, loc) = (term.edges[0].clone(), term.args[0], term.loc);
    let Exit::Switch(values) = &term.exit else {
        if term.edges[1].to == default.to {
            body[block].term = Terminator::jump(default, loc);
        }
        return;
    };
    let mut cases: Vec<_> = values.iter().copied().zip(term.edges[1..].iter().cloned()).collect();
    cases.retain(|(_, edge)| edge.to != default.to);
    let mut b = Builder { body, block, loc };
    if b.ty(selector) == Type::BOOL {
        let edge = |bit| cases.iter().find(|case| case.0 == bit).map_or(&default, |case| &case.1);
        b.branch(selector, edge(1).clone(), edge(0).clone());
        return narrow_switch(body, block);
    }
    match &cases[..] {
        [] => b.jump(default.to, &default.args),
        [(value, edge)] => {
            let cond = b.icmp_imm(IntCond::Eq, selector, *value);
            b.branch(cond, edge.clone(), default);
        }
        _ => b.switch(selector, default, cases),
    }
}

/// Finds the cycles from the outside in, and gives a header to each that has several entries.
fn add_dispatch_headers(body: &mut Body, graph: &Graph) -> Result<()> {
    // A member's place in the set being searched, and the cycle that a block was last found in.
    let mut places = Table::<Block, Option<Block>>::default();
    let (mut cycles, mut cycle) = (Table::<Block, u32>::default(), 0);
    let mut sets = vec![(graph.cfg.order.clone(), 0)];
    while let Some((set, depth)) = sets.pop() {
        if depth > NESTING {
            let message = format!("loops nest more than {NESTING} deep, which is SPIR-V's limit");
            return Err(Error::unsupported(message).help("split the kernel"));
        }
        let all = || (0..set.len()).map(Block::new);
        set.iter().zip(all()).for_each(|(&block, place)| places[block] = Some(place));
        let found = components(set.len(), all(), |place| {
            body[set[place.index()]].term.successors().filter_map(|to| places[to])
        });
        set.iter().for_each(|&block| places[block] = None);

        for component in found.iter().filter(|component| component.len() > 1) {
            let mut members: Vec<Block> = component.iter().map(|at| set[at.index()]).collect();
            members.sort_by_key(|&block| graph.cfg.rank(block));
            cycle += 1;
            members.iter().for_each(|&block| cycles[block] = cycle);
            let is_entry = |&block: &Block| graph.preds(block).any(|from| cycles[from] != cycle);
            let entries: Vec<Block> = members.iter().copied().filter(is_entry).collect();
            match entries[..] {
                [header] => members.retain(|&block| block != header),
                _ => add_dispatch_header(body, graph, &entries),
            }
            sets.push((members, depth + 1));
        }
    }
    Ok(())
}

/// Sends the edges into `entries` through one new block. An entry keeps the loop that it heads.
///
/// The entries have the same dominators, so every value that one of them needs is available there.
fn add_dispatch_header(body: &mut Body, graph: &Graph, entries: &[Block]) {
    let mut layout = Layout::new();
    for &entry in entries {
        Slots::new(body, &body[entry].params).widen(body, &mut layout);
    }
    let header = body.add_block(&layout);
    let slots = Slots::new(body, &body[header].params);
    let selector = body.add_param(header, Type::I32);
    let mut cases = Vec::new();
    for (number, &entry) in (0..).zip(entries) {
        for &(from, n) in &graph.cfg.preds[entry] {
            if !graph.doms.dominates(entry, from) {
                let args = Slots::new(body, &body[from].term.edges[n as usize].args);
                let mut args = args.fill(body, &layout);
                args.push(body.constant(Type::I32, number));
                body[from].term.edges[n as usize] = Edge { to: header, args };
            }
        }
        let params = body[entry].params.clone();
        cases.push((number, Edge { to: entry, args: slots.arguments(body, &params) }));
    }
    let ((_, default), loc) = (cases.remove(0), body[entries[0]].term.loc);
    Builder { body, block: header, loc }.switch(selector, default, cases);
    split_switch(body, header);
}

/// Parts two loops that share a header, when the outer one has a barrier and the inner has none.
///
/// As one loop, invocations that go round the inner one a different number of times would reach the
/// barrier in different iterations.
fn separate_barrier_loops(body: &mut Body, graph: &Graph) -> bool {
    let holds = graph.loops_holding(|block| has_barrier(body, block));
    // The rank of the latest barrier, or loop with one, on every path to a block and on some path.
    let mut latest = Table::<Block, (u32, u32)>::default();
    for &block in &graph.cfg.order {
        let preds = graph.preds(block).filter(|&from| !graph.is_back_edge(from, block));
        latest[block] = if holds[block] || has_barrier(body, block) {
            (graph.cfg.rank(block), graph.cfg.rank(block))
        } else {
            let both = |a: (u32, u32), b: (u32, u32)| (a.0.min(b.0), a.1.max(b.1));
            preds.map(|from| latest[from]).reduce(both).unwrap_or_default()
        };
    }
    let mut changed = false;
    for &header in graph.cfg.order.iter().filter(|&&block| holds[block]) {
        let rank = graph.cfg.rank(header);
        let (always, never) = (|from| latest[from].0 > rank, |from| latest[from].1 <= rank);
        let latches = graph.latches(header);
        if has_barrier(body, header)
            || !latches.clone().any(never)
            || !latches.clone().all(|from| always(from) || never(from))
        {
            continue;
        }
        let outer = forwarder(body, header);
        for &(from, n) in &graph.cfg.preds[header] {
            if !graph.is_back_edge(from, header) || always(from) {
                body[from].term.edges[n as usize].to = outer;
            }
        }
        changed = true;
    }
    changed
}
