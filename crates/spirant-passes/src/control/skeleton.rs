//! The parts of a function that decide which barrier comes next.
//!
//! The *points* of the skeleton are the entry, the barriers, the headers of the loops around them,
//! and the *decisions*: branches whose arms lead to different points. Edges into code that can only
//! abort do not count. Between the points lie *segments*, each with one point that it must lead to.

use spirant_ir::analysis::{Cfg, postorder};
use spirant_ir::{Block, Body, Edge, Exit, Inst, Result, Table};

use super::graph::{Graph, split};
use super::prepare::prepare;

/// Tells whether an instruction counts as a barrier.
pub type IsBarrier<'a> = &'a dyn Fn(&Body, &Inst) -> bool;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It leads to neither a barrier nor a return.
    #[default]
    Doomed,
    /// It leads to a return, but to no barrier.
    Past,
    Segment,
    /// The entry, or the header of a loop with a barrier.
    Start,
    Barrier,
    Decision,
    /// The header of a loop that has no barrier, and whose exits lead to different points.
    DecidingLoop,
}

impl Role {
    pub fn is_point(self) -> bool {
        matches!(self, Self::Start | Self::Barrier | Self::Decision | Self::DecidingLoop)
    }
}

pub struct Skeleton {
    pub graph: Graph,
    pub roles: Table<Block, Role>,
    /// The first point on the way from a block, itself included.
    pub next: Table<Block, Option<Block>>,
    /// The outermost loop around a block that has no barrier.
    pub free_loop: Table<Block, Option<Block>>,
}

impl Skeleton {
    /// Splits blocks so that each point is one of its own, and finds the points.
    pub fn new(body: &mut Body, is_barrier: IsBarrier<'_>) -> Result<Self> {
        let cfg = prepare(body)?.cfg;
        let roles = fates(body, &cfg, is_barrier);
        for &block in cfg.order.iter().filter(|&&block| roles[block] > Role::Past) {
            isolate(body, &cfg, &roles, block, is_barrier);
        }

        let graph = Graph::new(body);
        let order = &graph.cfg.order;
        let mut roles = fates(body, &graph.cfg, is_barrier);
        let has_barrier = graph.loops_holding(|block| roles[block] == Role::Barrier);
        let mut free_loop = Table::<Block, Option<Block>>::default();
        for &block in order {
            let own = Some(block).filter(|_| graph.is_header[block] && !has_barrier[block]);
            free_loop[block] = graph.outer[block].and_then(|outer| free_loop[outer]).or(own);
            if has_barrier[block] || block == Block::ENTRY {
                roles[block] = Role::Start;
            }
        }

        // With each free loop as one node, and loop headers as points, no cycle is left.
        let unit = |block| free_loop[block].unwrap_or(block);
        let mut onward = Table::<Block, Vec<Block>>::default();
        let mut next = Table::<Block, Option<Block>>::default();
        order.iter().for_each(|&block| next[block] = roles[block].is_point().then_some(block));
        for &block in order.iter().rev() {
            if roles[block] != Role::Segment {
                continue;
            }
            let targets = body[block].term.successors().filter(|&to| roles[to] != Role::Doomed);
            onward[unit(block)].extend(targets.map(unit).filter(|&to| to != unit(block)));
            if unit(block) == block {
                let mut points = onward[block].iter().map(|&to| next[to]);
                let only = points.next().filter(|&first| points.all(|point| point == first));
                next[block] = only.unwrap_or(Some(block));
                if only.is_none() {
                    let is_loop = graph.is_header[block];
                    roles[block] = if is_loop { Role::DecidingLoop } else { Role::Decision };
                }
            }
        }
        order.iter().for_each(|&block| next[block] = next[unit(block)]);
        Ok(Self { graph, roles, next, free_loop })
    }

    /// The blocks with this role, in reverse postorder.
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = Block> {
        self.graph.cfg.order.iter().copied().filter(move |&block| self.roles[block] == role)
    }
}

/// Which blocks are doomed, past every barrier, or barriers. The rest count as segments.
pub fn fates(body: &Body, cfg: &Cfg, is_barrier: IsBarrier<'_>) -> Table<Block, Role> {
    let mut roles = Table::filled(body.blocks.len(), Role::Doomed);
    let blocks = cfg.order.iter().copied();
    let returns = blocks.clone().filter(|&block| body[block].term.exit == Exit::Return);
    let has_barrier =
        |&block: &Block| body[block].insts.iter().any(|&v| is_barrier(body, &body[v]));
    let barriers: Vec<Block> = blocks.filter(has_barrier).collect();
    let preds = |block| cfg.preds[block].iter().map(|pred| pred.0);
    let len = body.blocks.len();
    postorder(len, returns, preds).into_iter().for_each(|block| roles[block] = Role::Past);
    let ahead = postorder(len, barriers.iter().copied(), preds);
    ahead.into_iter().for_each(|block| roles[block] = Role::Segment);
    barriers.into_iter().for_each(|block| roles[block] = Role::Barrier);
    roles
}

/// Gives a join's parameters, each barrier and a conditional exit a block each.
fn isolate(
    body: &mut Body,
    cfg: &Cfg,
    roles: &Table<Block, Role>,
    block: Block,
    is_barrier: IsBarrier<'_>,
) {
    let mut term = body[block].term.clone();
    let is_doomed = |edge: &Edge| roles[edge.to] == Role::Doomed;
    let mut live = term.edges.iter().filter(|edge| !is_doomed(edge));
    if let Some(first) = live.next().cloned()
        && live.any(|edge| edge.to != first.to)
    {
        let choice = split(body, block, body[block].insts.len());
        // A switch may both check and choose. The check comes first, on its own.
        if term.edges.iter().any(is_doomed) {
            for (check, choose) in term.edges.iter_mut().zip(&mut body[choice].term.edges) {
                if is_doomed(check) {
                    choose.clone_from(&first);
                } else {
                    *check = Edge::from(choice);
                }
            }
            body[block].term = term;
        }
    }
    for at in (0..body[block].insts.len()).rev() {
        if is_barrier(body, &body[body[block].insts[at]]) {
            split(body, block, at + 1);
            split(body, block, at);
        }
    }
    if cfg.preds[block].len() != 1 {
        split(body, block, 0);
    }
}
