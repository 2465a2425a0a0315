//! Removes edges and blocks that make no difference.

use spirant_ir::analysis::Cfg;
use spirant_ir::{
    Block, Body, Builder, Edge, Effect, Exit, IntCond, Module, Properties, Replacements, Table,
    Terminator, Value,
};

use super::shape::goes_back;
use super::{Changes, selects};

/// Skipping an empty block copies its edge for each edge into it: at most this many more values.
const MAX_EXTRA_ARGS: usize = 8;
/// From the bottom up only blocks this small are merged, since each merge copies all that follows.
const SMALL_BLOCK: usize = 16;

/// Brings `cfg` up to date too. `uses` counts those of parameters.
pub(super) fn simplify(
    module: &Module,
    body: &mut Body,
    cfg: &mut Cfg,
    uses: &Table<Value, u32>,
) -> Changes {
    let keeps_checks = module.properties.contains(Properties::ASSUMES_CHECKS);
    let shortened = shorten_edges(body, cfg, uses, keeps_checks);
    if shortened.total() > 0 {
        *cfg = Cfg::new(body);
    }
    let joined = join_blocks(module, body, cfg);
    if joined.total() > 0 {
        *cfg = Cfg::new(body);
    }
    shortened + joined
}

/// Skips empty blocks, and removes the edges that lead nowhere or that repeat another.
fn shorten_edges(
    body: &mut Body,
    cfg: &Cfg,
    uses: &Table<Value, u32>,
    keeps_checks: bool,
) -> Changes {
    let mut headers = Table::filled(body.blocks.len(), false);
    for &block in &cfg.order {
        body[block].term.successors().for_each(|to| headers[to] |= goes_back(cfg, block, to));
    }
    let mut skipped = Table::filled(body.blocks.len(), false);
    let mut doomed = Table::filled(body.blocks.len(), false);
    let mut passed = Table::filled(body.values.len(), Value::default());
    let mut local_uses = Table::filled(body.values.len(), 0);
    let mut changes = Changes::default();
    for &block in cfg.order.iter().rev() {
        let mut term = std::mem::take(&mut body[block].term);
        // A parameter that is used further on needs its block. Skipping more blocks only moves
        // uses up to here, so counting before that is safe.
        term.uses().for_each(|arg| local_uses[arg] += 1);
        let self_contained =
            body[block].params.iter().all(|&param| local_uses[param] == uses[param]);
        term.uses().for_each(|arg| local_uses[arg] = 0);

        for edge in term.edges.iter_mut().filter(|edge| skipped[edge.to]) {
            let data = &body[edge.to];
            let mut next = data.term.edges[0].clone();
            next.args.iter().for_each(|&arg| passed[arg] = arg);
            data.params.iter().zip(&edge.args).for_each(|(&param, &arg)| passed[param] = arg);
            next.args.iter_mut().for_each(|arg| *arg = passed[*arg]);
            *edge = next;
            changes.minor += 1;
        }
        changes.edges += usize::from(prune(&mut term, |edge| doomed[edge.to]));
        body[block].term = term;
        changes.edges += usize::from(switch_to_branch(body, block));

        let data = &body[block];
        doomed[block] = !keeps_checks
            && data.term.exit == Exit::Unreachable
            && data.insts.iter().all(|&value| body[value].effect() < Effect::Writes);
        if let (Exit::Jump, [next], []) = (&data.term.exit, &data.term.edges[..], &data.insts[..]) {
            // A loop keeps its header, and the joins before it, so that it stays one loop with
            // the same places for invocations to meet.
            let may_spread =
                !headers[next.to] && next.args.len() <= data.params.len() + MAX_EXTRA_ARGS;
            skipped[block] =
                self_contained && !headers[block] && (cfg.preds[block].len() == 1 || may_spread);
        }
    }
    changes
}

/// Removes the edges that are never taken, and those that do what the default does.
fn prune(term: &mut Terminator, is_dead: impl Fn(&Edge) -> bool) -> bool {
    let before = term.edges.len();
    let Some(default) = term.edges.iter().position(|edge| !is_dead(edge)) else {
        if before > 0 {
            *term = Terminator { loc: term.loc, ..Terminator::default() };
        }
        return before > 0;
    };
    if before == 1 && term.exit == Exit::Jump {
        return false;
    }
    let mut kept = 1;
    term.edges.swap(0, default);
    for n in default + 1..before {
        if !is_dead(&term.edges[n]) && term.edges[n] != term.edges[0] {
            term.edges.swap(kept, n);
            if let Exit::Switch(cases) = &mut term.exit {
                cases[kept - 1] = cases[n - 1];
            }
            kept += 1;
        }
    }
    term.edges.truncate(kept);
    match &mut term.exit {
        _ if kept == 1 => *term = Terminator::jump(term.edges.swap_remove(0), term.loc),
        Exit::Switch(cases) => cases.truncate(kept - 1),
        _ => {}
    }
    kept < before
}

fn switch_to_branch(body: &mut Body, block: Block) -> bool {
    let term = &body[block].term;
    let (Exit::Switch(cases), [default, edge]) = (&term.exit, &term.edges[..]) else {
        return false;
    };
    let (selector, case, default, edge) = (term.args[0], cases[0], default.clone(), edge.clone());
    let mut b = Builder { loc: term.loc, body, block };
    let is_case = b.icmp_imm(IntCond::Eq, selector, case);
    b.branch(is_case, edge, default);
    true
}

/// Turns small branches into selects, and appends each block to the only one that leads to it.
fn join_blocks(module: &Module, body: &mut Body, cfg: &Cfg) -> Changes {
    let mut edge_counts = Table::filled(body.blocks.len(), 0);
    cfg.order.iter().for_each(|&block| edge_counts[block] = cfg.preds[block].len());
    let mut replaced = Replacements::default();
    let mut changes = Changes::default();
    for &block in cfg.order.iter().rev() {
        changes.edges += usize::from(selects::flatten(module, body, block, &mut edge_counts));
        changes.minor +=
            usize::from(append_next(body, block, &edge_counts, &mut replaced, SMALL_BLOCK));
    }
    for &block in &cfg.order {
        while append_next(body, block, &edge_counts, &mut replaced, usize::MAX) {
            changes.minor += 1;
        }
    }
    replaced.apply(body);
    changes
}

fn append_next(
    body: &mut Body,
    block: Block,
    edge_counts: &Table<Block, usize>,
    replaced: &mut Replacements,
    max_len: usize,
) -> bool {
    let term = &body[block].term;
    let (Exit::Jump, [edge]) = (&term.exit, &term.edges[..]) else { return false };
    let to = edge.to;
    if edge_counts[to] != 1 || body[to].insts.len() > max_len {
        return false;
    }
    body[to].params.iter().zip(&edge.args).for_each(|(&param, &arg)| replaced.insert(param, arg));
    let mut next = std::mem::take(&mut body[to]);
    body[block].insts.append(&mut next.insts);
    body[block].term = next.term;
    true
}
