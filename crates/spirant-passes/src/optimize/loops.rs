//! LLVM makes two nested loops of one that has a `continue`. On a device, invocations that leave
//! the inner one then wait for all the others.
//!
//! A loop whose header does nothing but enter another becomes one loop with it. Bodies with
//! barriers or subgroup operations are left alone, since it changes where invocations meet.

use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{Args, Block, Body, Exit, Module, Op};

use super::each_body;
use crate::Pass;

/// See the module.
pub const JOIN_LOOPS: Pass = Pass { name: "join-loops", run: |module, _| each_body(module, join) };

fn join(_: &Module, body: &mut Body) {
    if body.values.values().any(|inst| matches!(inst.op, Op::Spirv(_))) {
        return;
    }
    let cfg = Cfg::new(body);
    let dominators = Dominators::new(&cfg);
    let mut joined = spirant_ir::Table::<Block, bool>::default();
    for &outer in cfg.order.iter().skip(1) {
        if !body[outer].insts.is_empty() || body[outer].term.exit != Exit::Jump {
            continue;
        }
        let entry = body[outer].term.edges[0].clone();
        let inner = entry.to;
        let heads_loop = cfg.preds[outer].iter().any(|pred| dominators.dominates(inner, pred.0));
        let only_entry = cfg.preds[inner]
            .iter()
            .all(|&(pred, _)| pred == outer || dominators.dominates(inner, pred));
        if inner == outer || joined[outer] || !heads_loop || !only_entry {
            continue;
        }
        joined[inner] = true;
        // The inner header takes over the outer's parameters, which its own back edges keep.
        let moved = std::mem::take(&mut body[outer].params);
        for &(pred, edge) in cfg.preds[inner].iter().filter(|pred| pred.0 != outer) {
            body[pred].term.edges[edge as usize].args.extend_from_slice(&moved);
        }
        for &(pred, edge) in &cfg.preds[outer] {
            let edge = &mut body[pred].term.edges[edge as usize];
            let given =
                |arg| moved.iter().position(|&param| param == arg).map_or(arg, |n| edge.args[n]);
            let args: Args =
                entry.args.iter().map(|&arg| given(arg)).chain(edge.args.iter().copied()).collect();
            (edge.to, edge.args) = (inner, args);
        }
        body[inner].params.extend(moved);
    }
}
