//! Replaces a branch around a little arithmetic with the arithmetic itself. On a device a branch
//! costs more than that, and drivers take more than linear time in the number of branches.

use spirant_ir::{
    BinaryOp, Block, Body, Builder, CastOp, Edge, Exit, Module, Op, Properties, Table, TernaryOp,
    Type, TypeKind, UnaryOp, Value,
};

/// The most instructions, selects included, that may take the place of a branch.
const MAX_COST: usize = 12;
/// The most instructions to run early for the second condition of `a && b`.
const MAX_CONDITION_COST: usize = 4;

/// Removes the branch that ends `block`, or the one after it, if that is cheap.
pub(super) fn flatten(
    module: &Module,
    body: &mut Body,
    block: Block,
    edge_counts: &mut Table<Block, usize>,
) -> bool {
    if body[block].term.exit != Exit::Branch {
        return false;
    }
    let arms = [0, 1].map(|n| {
        let arm = body[block].term.edges[n].to;
        let data = &body[arm];
        let is_small =
            edge_counts[arm] == 1 && data.params.is_empty() && data.insts.len() <= MAX_COST;
        (is_small && data.insts.iter().all(|&value| is_cheap(body, value))).then_some(arm)
    });
    let mut b = Builder { loc: body[block].term.loc, body, block };
    let mut choices = [arms, [arms[0], None], [None, arms[1]], [None, None]].into_iter();
    // Until integers are legal, the analysis of loops needs their conditions one by one.
    let is_late = module.properties.contains(Properties::LEGAL);
    let lost_an_edge = choices.find_map(|arms| select_arms(&mut b, arms)).or_else(|| {
        (0..2).filter(|_| is_late).find_map(|side| join_conditions(&mut b, side, arms[side]?))
    });
    lost_an_edge.map(|target| edge_counts[target] -= 1).is_some()
}

/// Whether an instruction is harmless and quick wherever it runs. Wide arithmetic stays under its
/// condition, which may be what proves that it can be narrowed.
pub(super) fn is_cheap(body: &Body, value: Value) -> bool {
    use BinaryOp::*;
    let inst = &body[value];
    let is_word = |ty: Type| !ty.is_vector() && (1..=32).contains(&ty.bits());
    let is_quick = match inst.op {
        Op::Binary(op) => !op.is_division() && !matches!(op, FDiv | FRem | Pow | Atan2),
        Op::Unary(op) => op <= UnaryOp::FAbs,
        Op::Ternary(op) => op != TernaryOp::Fma,
        Op::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::SExt) => return !inst.ty.is_vector(),
        Op::ICmp(_)
        | Op::FCmp(_)
        | Op::Select
        | Op::Cast(_)
        | Op::Builtin(..)
        | Op::SpecConstant(_) => true,
        _ => false,
    };
    is_quick && is_word(inst.ty) && inst.args.iter().all(|&arg| is_word(body.ty(arg)))
}

fn hoist(b: &mut Builder<'_>, arm: Block) {
    let mut data = std::mem::take(&mut b.body[arm]);
    b.body[b.block].insts.append(&mut data.insts);
}

/// Flattens a branch whose edges meet, each directly or after its arm. Gives where they meet.
fn select_arms(b: &mut Builder<'_>, arms: [Option<Block>; 2]) -> Option<Block> {
    let body = &*b.body;
    let last_edge = |side: usize| match arms[side] {
        Some(arm) => (body[arm].term.exit == Exit::Jump).then(|| &body[arm].term.edges[0]),
        None => Some(&body[b.block].term.edges[side]),
    };
    let (yes, no) = (last_edge(0)?, last_edge(1)?);
    if yes.to != no.to {
        return None;
    }
    let mut cost: usize = arms.iter().flatten().map(|&arm| body[arm].insts.len()).sum();
    for (&value, _) in yes.args.iter().zip(&no.args).filter(|(a, b)| a != b) {
        cost += match body.ty(value).kind() {
            TypeKind::Opaque(_) => return None,
            _ => body.ty(value).store_size(32).div_ceil(4) as usize,
        };
    }
    if cost > MAX_COST {
        return None;
    }
    let (mut edge, others, cond) = (yes.clone(), no.args.clone(), body[b.block].term.args[0]);
    arms.into_iter().flatten().for_each(|arm| hoist(b, arm));
    for (arg, other) in edge.args.iter_mut().zip(others).filter(|(arg, other)| *arg != other) {
        *arg = b.select(cond, *arg, other);
    }
    b.jump(edge.to, &edge.args);
    Some(edge.to)
}

/// Joins a branch with the one in its arm, if they share an edge. Gives that edge's target.
fn join_conditions(b: &mut Builder<'_>, side: usize, arm: Block) -> Option<Block> {
    let (outer, inner) = (&b.body[b.block].term, &b.body[arm].term);
    if inner.exit != Exit::Branch || b.body[arm].insts.len() > MAX_CONDITION_COST {
        return None;
    }
    let shared_side = inner.edges.iter().position(|edge| *edge == outer.edges[1 - side])?;
    let (first, second) = (outer.args[0], inner.args[0]);
    let [yes, no]: [Edge; 2] = [0, 1].map(|n| inner.edges[n].clone());
    let shared = inner.edges[shared_side].to;
    hoist(b, arm);
    let first = if side == shared_side { b.not(first) } else { first };
    let cond = if shared_side == 0 { b.or(first, second) } else { b.and(first, second) };
    b.branch(cond, yes, no);
    Some(shared)
}
