//! Foresees which conditions WGSL's analysis will not take to be uniform.

use spirant_ir::analysis::{Lists, postorder};
use spirant_ir::{Block, Body, Effect, Module, Op, Space, Table, Value};

use super::regions::{Regions, agreed};
use crate::control::skeleton::{Role, Skeleton};

pub fn doubted_decisions(module: &Module, body: &Body, skeleton: &Skeleton) -> Table<Block, bool> {
    let regions = Regions::new(skeleton);
    let is_steady = steady_blocks(body, skeleton, &regions);
    let (mut sources, mut flows) = (Vec::new(), Vec::new());
    for &block in &skeleton.graph.cfg.order {
        if skeleton.roles[block].is_point() {
            for edges in regions.arrivals(block) {
                for (n, &param) in body[block].params.iter().enumerate() {
                    match agreed(body, &edges, n) {
                        Some(arg) => flows.push((arg, param)),
                        None => sources.push(param),
                    }
                }
            }
        } else {
            sources.extend(&body[block].params);
        }
        for &value in &body[block].insts {
            sources
                .extend((!is_steady[block] || !is_trusted(module, body, value)).then_some(value));
            flows.extend(body[value].args.iter().map(|&arg| (arg, value)));
        }
    }
    let users = Lists::group(body.values.len(), &flows);
    let mut varies = Table::filled(body.values.len(), false);
    for value in postorder(body.values.len(), sources, |value| users[value].iter().copied()) {
        varies[value] = true;
    }
    let mut is_doubted = Table::filled(body.blocks.len(), false);
    for block in skeleton.with_role(Role::Decision) {
        is_doubted[block] = varies[body[block].term.args[0]];
    }
    is_doubted
}

/// Whether an instruction is uniform if its operands are.
fn is_trusted(module: &Module, body: &Body, value: Value) -> bool {
    let inst = &body[value];
    // No private variable is trusted. The writer reads some float constants from one.
    let is_float_constant = |&arg: &Value| body[arg].op.is_constant() && body.ty(arg).is_float();
    match inst.op {
        // naga keeps these in private variables too.
        Op::Builtin(..) => false,
        Op::Element(_) => matches!(body[inst.args[0]].op,
            Op::Global(global) if module[global].space == Space::PUSH_CONSTANT),
        Op::Load(_) => true,
        _ => inst.effect() == Effect::Pure && !inst.args.iter().any(is_float_constant),
    }
}

/// The points, and the straight code that leads to them or follows them.
fn steady_blocks(body: &Body, skeleton: &Skeleton, regions: &Regions<'_>) -> Table<Block, bool> {
    let (cfg, roles) = (&skeleton.graph.cfg, &skeleton.roles);
    let is_straight = |block: Block| body[block].term.edges.len() == 1;
    let mut is_steady = Table::filled(body.blocks.len(), false);
    for &point in cfg.order.iter().filter(|&&block| roles[block].is_point()) {
        is_steady[point] = true;
        for edges in regions.arrivals(point) {
            let mut edges = &edges[..];
            while let [(from, _)] = *edges
                && is_straight(from)
                && roles[from] == Role::Segment
            {
                (is_steady[from], edges) = (true, &cfg.preds[from]);
            }
        }
    }
    for &block in &cfg.order {
        if let [(from, _)] = cfg.preds[block] {
            is_steady[block] |=
                is_steady[from] && (is_straight(from) || roles[from] == Role::Decision);
        }
    }
    is_steady
}
