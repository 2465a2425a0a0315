//! Removes what no effect depends on, cycles of block parameters included.

use spirant_ir::analysis::Cfg;
use spirant_ir::{Block, Body, Effect, Op, Table, Value};

use super::shape::incoming;

/// Removes dead instructions and parameters. Gives the number of those parameters, whose loss may
/// leave more to simplify, and how often each parameter that is left is used.
pub(super) fn remove(body: &mut Body, cfg: &Cfg) -> (usize, Table<Value, u32>) {
    let mut uses = Table::filled(body.values.len(), 0);
    let mut params = Table::<Value, (Block, u32)>::filled(body.values.len(), Default::default());
    body[Block::ENTRY].params.iter().for_each(|&param| uses[param] = 1);
    let mut work = Vec::new();
    let mut note = |work: &mut Vec<Value>, value: Value| {
        uses[value] += 1;
        if uses[value] == 1 {
            work.push(value);
        }
    };
    for &block in &cfg.order {
        (0..).zip(&body[block].params).for_each(|(n, &param)| params[param] = (block, n));
    }
    // Block by block, so that most of what is visited is still in the cache.
    for &block in &cfg.order {
        let data = &body[block];
        let stay = data.insts.iter().filter(|&&value| body[value].effect() >= Effect::Shows);
        stay.chain(&data.term.args).for_each(|&value| note(&mut work, value));
        while let Some(value) = work.pop() {
            body[value].args.iter().for_each(|&arg| note(&mut work, arg));
            if let Op::Param = body[value].op {
                let (block, n) = params[value];
                incoming(body, cfg, block, n as usize).for_each(|arg| note(&mut work, arg));
            }
        }
    }

    let mut removed = 0;
    for &block in &cfg.order {
        body[block].insts.retain(|&value| uses[value] > 0);
        removed += retain_params(body, cfg, block, |param| uses[param] > 0);
    }
    (removed, uses)
}

/// Removes the parameters that `keep` refuses, with their values on edges, and counts them.
pub(super) fn retain_params(
    body: &mut Body,
    cfg: &Cfg,
    block: Block,
    keep: impl Fn(Value) -> bool,
) -> usize {
    let removed = body[block].params.iter().filter(|&&param| !keep(param)).count();
    if removed == 0 {
        return 0;
    }
    let mut params = std::mem::take(&mut body[block].params);
    for &(from, edge) in &cfg.preds[block] {
        let mut receivers = params.iter();
        let args = &mut body[from].term.edges[edge as usize].args;
        args.retain(|_| receivers.next().is_some_and(|&param| keep(param)));
    }
    params.retain(|&param| keep(param));
    body[block].params = params;
    removed
}
