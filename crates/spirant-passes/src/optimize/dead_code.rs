//! Removes what no effect depends on, cycles of block parameters included.

use spirant_ir::analysis::Cfg;
use spirant_ir::{Block, Body, Effect, Op, Table, Value};

use super::shape::incoming;

/// Removes dead instructions and parameters, and counts the parameters, whose loss may
/// leave more to simplify.
pub(super) fn remove(body: &mut Body, cfg: &Cfg) -> usize {
    let mut live = Table::filled(body.values.len(), false);
    let mut params = Table::<Value, (Block, u32)>::filled(body.values.len(), Default::default());
    let mut work = body[Block::ENTRY].params.clone();
    for &block in &cfg.order {
        let data = &body[block];
        (0..).zip(&data.params).for_each(|(n, &param)| params[param] = (block, n));
        work.extend(data.insts.iter().filter(|&&value| body[value].effect() >= Effect::Shows));
        work.extend(&data.term.args);
    }
    while let Some(value) = work.pop() {
        if std::mem::replace(&mut live[value], true) {
            continue;
        }
        work.extend(&body[value].args);
        if body[value].op == Op::Param {
            let (block, n) = params[value];
            work.extend(incoming(body, cfg, block, n as usize));
        }
    }

    let mut removed = 0;
    for &block in &cfg.order {
        body[block].insts.retain(|&value| live[value]);
        removed += retain_params(body, cfg, block, |param| live[param]);
    }
    removed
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
