//! WGSL refuses a barrier unless a simple analysis shows that the whole workgroup reaches it. That
//! analysis trusts constants, uniform buffers and `workgroupUniformLoad`, and sees invocations meet
//! again only after a statement that has no other way out.
//!
//! Needs code with no aborts, and nothing but `structurize` may change its graph afterwards. Each
//! decision of the [`skeleton`](super::skeleton) that the analysis would not trust takes its condition
//! through a call of [`UNIFORM_FUNCTION`], and each segment ends in a join of its own.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{Lists, postorder, reverse_postorder};
use spirant_ir::{
    Args, Block, Body, Builder, CastOp, Effect, Func, Function, IntCond, Module, Op, Result, Space,
    Table, Type, Value,
};
use spirv::BuiltIn;

use super::aborts::{merge_decisions, segments};
use super::graph::{has_barrier, is_barrier};
use super::repair::repair;
use super::skeleton::{Role, Skeleton};
use crate::{Context, Pass};

/// See the module.
pub const SHOW_UNIFORMITY: Pass = Pass { name: "show-uniformity", run };

/// The function that takes a word that is the same in the whole workgroup, and the invocation's local
/// index. It gives the word back, which costs SPIR-V nothing; in WGSL it gets a body that the
/// analysis trusts, which needs a word of workgroup memory.
pub const UNIFORM_FUNCTION: &str = "spirant.uniform";

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if !context.settings.target.wgsl_subset {
        return Ok(());
    }
    let mut uniform = None;
    module.edit_bodies(|module, func, body| {
        if !reverse_postorder(body).into_iter().any(|block| has_barrier(body, block)) {
            return Ok(());
        }
        show(module, body, &mut uniform).map_err(|error| error.at(module, module[func].loc))
    })
}

fn show(module: &mut Module, body: &mut Body, uniform: &mut Option<Func>) -> Result<()> {
    let mut skeleton = Skeleton::new(body, &is_barrier)?;
    let mut is_doubted = doubted_decisions(module, body, &skeleton);
    // In WGSL the call waits, so it must not stand where invocations may have parted.
    if merge_decisions(body, &skeleton, |block| is_doubted[block]) {
        repair(body);
        skeleton = Skeleton::new(body, &is_barrier)?;
        is_doubted = doubted_decisions(module, body, &skeleton);
    }
    for block in skeleton.with_role(Role::Decision).filter(|&block| is_doubted[block]) {
        let uniform = *uniform.get_or_insert_with(|| module.funcs.push(identity()));
        let (own, loc) = (body[block].term.args[0], body[block].term.loc);
        let mut b = Builder { body, block, loc };
        let word = b.cast(CastOp::ZExt, Type::I32, own);
        let index = b.emit(Op::Builtin(BuiltIn::LocalInvocationIndex, 0), Type::I32, &[]);
        let word = b.call(uniform, &[Type::I32], &[word, index])[0];
        let shared = if b.ty(own) == Type::BOOL { b.icmp_imm(IntCond::Ne, word, 0) } else { word };
        body[block].term.args[0] = shared;
    }
    join_segments(body, &skeleton);
    Ok(())
}

fn identity() -> Function {
    let mut function = Function::new(UNIFORM_FUNCTION, &[Type::I32; 2], &[Type::I32]);
    if let Some(body) = &mut function.body {
        let mut b = Builder::new(body, Block::ENTRY);
        let word = b.enter(Block::ENTRY)[0];
        b.ret(&[word]);
    }
    function
}

/// The edges into a point, as a list for each segment or point that they come from.
fn arrivals(
    skeleton: &Skeleton,
    groups: &Table<Block, Block>,
    point: Block,
) -> Vec<Vec<(Block, u32)>> {
    let (mut places, mut lists) = (FxHashMap::default(), Vec::<Vec<_>>::new());
    for &edge in &skeleton.graph.cfg.preds[point] {
        let place = *places.entry(groups[edge.0]).or_insert(lists.len());
        lists.resize_with(lists.len().max(place + 1), Vec::new);
        lists[place].push(edge);
    }
    lists
}

fn points(skeleton: &Skeleton) -> impl Iterator<Item = Block> {
    skeleton.graph.cfg.order.iter().copied().filter(|&block| skeleton.roles[block].is_point())
}

/// What every one of the edges passes as its `n`th argument, if they agree.
fn agreed(body: &Body, edges: &[(Block, u32)], n: usize) -> Option<Value> {
    let mut args = edges.iter().map(|&(from, edge)| body[from].term.edges[edge as usize].args[n]);
    args.next().filter(|&first| args.all(|arg| arg == first))
}

/// Without these, an `if` at the end of a loop could become a `continue` that only some take.
fn join_segments(body: &mut Body, skeleton: &Skeleton) {
    let groups = segments(body, skeleton);
    for point in points(skeleton) {
        for edges in arrivals(skeleton, &groups, point) {
            if edges.len() == 1 || skeleton.roles[edges[0].0] != Role::Segment {
                continue;
            }
            let (join, params) = (body.add_block(&[]), body[point].params.clone());
            let same: Vec<_> = (0..params.len()).map(|n| agreed(body, &edges, n)).collect();
            let mut onward = Args::new();
            for (&param, same) in params.iter().zip(&same) {
                onward.push(same.unwrap_or_else(|| body.add_param(join, body.ty(param))));
            }
            for (from, edge) in edges {
                let (edge, mut same) = (&mut body[from].term.edges[edge as usize], same.iter());
                edge.args.retain(|_| same.next() == Some(&None));
                edge.to = join;
            }
            Builder::new(body, join).jump(point, &onward);
        }
    }
}

/// The points, and the straight code that leads to them or follows them.
fn steady_blocks(
    body: &Body,
    skeleton: &Skeleton,
    groups: &Table<Block, Block>,
) -> Table<Block, bool> {
    let cfg = &skeleton.graph.cfg;
    let is_straight = |block: Block| body[block].term.edges.len() == 1;
    let mut is_steady = Table::filled(body.blocks.len(), false);
    for point in points(skeleton) {
        is_steady[point] = true;
        for edges in arrivals(skeleton, groups, point) {
            let mut edges = &edges[..];
            while let [(from, _)] = *edges
                && is_straight(from)
                && skeleton.roles[from] == Role::Segment
            {
                (is_steady[from], edges) = (true, &cfg.preds[from]);
            }
        }
    }
    for &block in &cfg.order {
        if let [(from, _)] = cfg.preds[block] {
            is_steady[block] |=
                is_steady[from] && (is_straight(from) || skeleton.roles[from] == Role::Decision);
        }
    }
    is_steady
}

/// The decisions whose condition WGSL might not see to be uniform.
fn doubted_decisions(module: &Module, body: &Body, skeleton: &Skeleton) -> Table<Block, bool> {
    let groups = segments(body, skeleton);
    let is_steady = steady_blocks(body, skeleton, &groups);
    let (mut sources, mut flows) = (Vec::new(), Vec::new());
    for &block in &skeleton.graph.cfg.order {
        if skeleton.roles[block].is_point() {
            for edges in arrivals(skeleton, &groups, block) {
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
            let inst = &body[value];
            let is_trusted = match inst.op {
                // naga keeps built-ins in private variables, which the analysis never trusts.
                Op::Builtin(..) => false,
                Op::Element(_) => matches!(body[inst.args[0]].op,
                    Op::Global(global) if module[global].space == Space::PUSH_CONSTANT),
                Op::Load(_) => true,
                _ => inst.effect() == Effect::Pure,
            };
            // The writer may read a constant from a private variable, so that WGSL does not fold it.
            let reads_constant = inst.args.iter().any(|&arg| body[arg].op.is_constant());
            let may_hide = reads_constant && inst.args.iter().any(|&arg| body.ty(arg).is_float());
            sources.extend((!is_trusted || !is_steady[block] || may_hide).then_some(value));
            flows.extend(inst.args.iter().map(|&arg| (arg, value)));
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
