//! The control flow of a body, as the walks over it need it.

use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{Block, Body, Table, Value};

/// Whether cycles close at a block.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cycles {
    #[default]
    None,
    /// It dominates the source of every edge that comes back to it.
    Natural,
    Irreducible,
}

pub(super) struct Shape {
    pub cfg: Cfg,
    pub dominators: Dominators,
    /// The dominator tree in preorder, with depths. A block follows all its forward edges.
    pub preorder: Vec<(Block, usize)>,
    pub cycles: Table<Block, Cycles>,
    /// The blocks at which cycles close.
    pub headers: Vec<Block>,
}

impl Shape {
    pub fn new(cfg: Cfg) -> Self {
        let dominators = Dominators::new(&cfg);
        let (mut preorder, mut stack) =
            (Vec::with_capacity(cfg.order.len()), vec![(Block::ENTRY, 0)]);
        let (mut cycles, mut headers) = (Table::default(), Vec::new());
        while let Some((block, depth)) = stack.pop() {
            preorder.push((block, depth));
            stack.extend(dominators.children[block].iter().rev().map(|&child| (child, depth + 1)));
            let back = cfg.preds[block].iter().filter(|pred| goes_back(&cfg, pred.0, block));
            let kinds = back.map(|pred| match dominators.dominates(block, pred.0) {
                true => Cycles::Natural,
                false => Cycles::Irreducible,
            });
            if let Some(kind) = kinds.max() {
                cycles[block] = kind;
                headers.push(block);
            }
        }
        Self { cfg, dominators, preorder, cycles, headers }
    }

    pub fn has_loops(&self) -> bool {
        !self.headers.is_empty()
    }

    /// The back edge of a loop that has one edge in and one edge back.
    pub fn only_back_edge(&self, header: Block) -> Option<(Block, u32)> {
        match self.cfg.preds[header] {
            [_, back] if self.cycles[header] == Cycles::Natural => Some(back),
            _ => None,
        }
    }
}

pub(super) fn goes_back(cfg: &Cfg, from: Block, to: Block) -> bool {
    cfg.rank(to) <= cfg.rank(from)
}

/// What the edges into `block` pass to its `n`th parameter.
pub(super) fn incoming(
    body: &Body,
    cfg: &Cfg,
    block: Block,
    n: usize,
) -> impl Iterator<Item = Value> {
    cfg.preds[block].iter().map(move |&(from, edge)| body[from].term.edges[edge as usize].args[n])
}

/// How often each value is used in these blocks.
pub(super) fn count_uses(body: &Body, blocks: &[Block]) -> Table<Value, u32> {
    let mut uses = Table::filled(body.values.len(), 0);
    for &block in blocks {
        for &value in &body[block].insts {
            body[value].args.iter().for_each(|&arg| uses[arg] += 1);
        }
        body[block].term.uses().for_each(|arg| uses[arg] += 1);
    }
    uses
}
