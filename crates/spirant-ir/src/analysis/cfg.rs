//! The reachable blocks of a body, their order and their predecessors.

use super::{Lists, postorder};
use crate::{Block, Body, Table};

/// The reachable blocks, each before its successors except around a cycle.
pub fn reverse_postorder(body: &Body) -> Vec<Block> {
    let successors = |block: Block| body[block].term.successors().rev();
    let mut order = postorder(body.blocks.len(), [Block::ENTRY], successors);
    order.reverse();
    order
}

/// The control-flow graph.
pub struct Cfg {
    /// The reachable blocks, in [`reverse_postorder`].
    pub order: Vec<Block>,
    /// For each block, the reachable edges into it: the source, and the edge's index there.
    pub preds: Lists<Block, (Block, u32)>,
    ranks: Table<Block, u32>,
}

impl Cfg {
    /// Walks the body.
    pub fn new(body: &Body) -> Self {
        let order = reverse_postorder(body);
        let mut ranks = Table::filled(body.blocks.len(), u32::MAX);
        let mut edges = Vec::with_capacity(order.len() * 2);
        for (rank, &block) in (0..).zip(&order) {
            ranks[block] = rank;
            edges.extend((0..).zip(body[block].term.successors()).map(|(n, to)| (to, (block, n))));
        }
        Self { preds: Lists::group(body.blocks.len(), &edges), order, ranks }
    }

    /// A reachable block's place in [`Self::order`].
    #[inline]
    pub fn rank(&self, block: Block) -> u32 {
        self.ranks[block]
    }

    /// Whether the entry leads to the block.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.ranks[block] != u32::MAX
    }
}
