//! The dominator tree, by the iterative method of Cooper, Harvey and Kennedy.

use super::{Cfg, Lists};
use crate::{Block, Entity, Table};

/// Which blocks lie on every path from the root to which others.
pub struct Dominators {
    /// The blocks that each one dominates immediately, in reverse postorder.
    pub children: Lists<Block, Block>,
    parents: Table<Block, Option<Block>>,
    /// The place of a block in a preorder walk of the tree, and the size of its subtree.
    spans: Table<Block, (u32, u32)>,
}

impl Dominators {
    /// The dominators of a body's reachable blocks.
    pub fn new(cfg: &Cfg) -> Self {
        Self::of_graph(&cfg.order, |block| cfg.preds[block].iter().map(|pred| pred.0))
    }

    /// The dominators of any graph, given its reverse postorder. Predecessors outside the order
    /// are ignored.
    pub fn of_graph<I: Iterator<Item = Block>>(
        order: &[Block],
        preds: impl Fn(Block) -> I,
    ) -> Self {
        const NONE: usize = usize::MAX;
        let len = order.iter().map(|block| block.index() + 1).max().unwrap_or(0);
        let mut ranks = Table::filled(len, NONE);
        order.iter().enumerate().for_each(|(rank, &block)| ranks[block] = rank);
        let mut up = vec![NONE; order.len()];
        up[0] = 0;
        let (mut climbed, mut visit) = (vec![0usize; order.len()], 0);
        let mut sweep = |up: &mut [usize]| {
            let mut changed = false;
            for (rank, &block) in order.iter().enumerate().skip(1) {
                // What was climbed for this block lies below the common ancestor already, so many
                // predecessors along one chain cost one climb in all.
                visit += 1;
                let known = preds(block).map(|pred| ranks[pred]);
                let mut known = known.filter(|&pred| pred != NONE && up[pred] != NONE);
                let mut common = known.next().unwrap_or(NONE);
                for mut other in known {
                    while other != common && climbed[other] != visit {
                        let lower = if other > common { &mut other } else { &mut common };
                        climbed[*lower] = visit;
                        *lower = up[*lower];
                    }
                }
                changed |= std::mem::replace(&mut up[rank], common) != common;
            }
            changed
        };
        // The first sweep sees no back edges. One that leads to a dominator would change nothing,
        // and following it would take as long as the loop is deep.
        sweep(&mut up);
        let tree = Self::of_parents(order, len, &up);
        let is_settled = |&block: &Block| {
            let mut back = preds(block).filter(|&pred| (ranks[block]..NONE).contains(&ranks[pred]));
            back.all(|pred| tree.dominates(block, pred))
        };
        if order.iter().all(is_settled) {
            return tree;
        }
        while sweep(&mut up) {}
        Self::of_parents(order, len, &up)
    }

    /// `up` has the rank of each block's parent, by its own rank.
    fn of_parents(order: &[Block], len: usize, up: &[usize]) -> Self {
        let mut parents = Table::filled(len, None);
        let mut spans = Table::filled(len, (0, 0));
        let links: Vec<_> = (1..order.len()).map(|rank| (order[up[rank]], order[rank])).collect();
        order.iter().for_each(|&block| spans[block].1 = 1);
        for &(parent, child) in links.iter().rev() {
            parents[child] = Some(parent);
            spans[parent].1 += spans[child].1;
        }
        let children = Lists::group(len, &links);
        for &block in order {
            let mut next = spans[block].0 + 1;
            for &child in &children[block] {
                spans[child].0 = next;
                next += spans[child].1;
            }
        }
        Self { children, parents, spans }
    }

    /// The immediate dominator; none for the root and for unreachable blocks.
    #[inline]
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.parents[block]
    }

    /// Whether `a` dominates the reachable block `b`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, a: Block, b: Block) -> bool {
        let (start, size) = self.spans[a];
        self.spans[b].0.wrapping_sub(start) < size
    }
}
