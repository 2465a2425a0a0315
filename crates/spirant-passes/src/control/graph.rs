//! A body's graph with its dominators and natural loops, and small edits that passes here share.

use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{
    Block, Body, Edge, Effect, Inst, Module, Op, Space, Table, Terminator, Type, Value,
};

/// The facts about a body's control flow. Loops are complete only if it is reducible.
pub struct Graph {
    pub cfg: Cfg,
    pub doms: Dominators,
    /// Whether the block heads a loop.
    pub is_header: Table<Block, bool>,
    /// The header of the innermost loop around the block, other than the one that it heads.
    pub outer: Table<Block, Option<Block>>,
}

impl Graph {
    pub fn new(body: &Body) -> Self {
        let cfg = Cfg::new(body);
        let doms = Dominators::new(&cfg);
        let mut is_header = Table::filled(body.blocks.len(), false);
        let mut outer = Table::filled(body.blocks.len(), None);
        // Leads towards the outermost loop found so far, and is shortened as it is followed.
        let mut shortcut = Table::<Block, Option<Block>>::filled(body.blocks.len(), None);
        let mut work = Vec::new();
        for &header in cfg.order.iter().rev() {
            let preds = cfg.preds[header].iter().map(|pred| pred.0);
            work.extend(preds.filter(|&pred| doms.dominates(header, pred)));
            is_header[header] = !work.is_empty();
            while let Some(mut block) = work.pop() {
                while let Some(next) = shortcut[block] {
                    shortcut[block] = shortcut[next].or(Some(next));
                    block = next;
                }
                if block != header {
                    (outer[block], shortcut[block]) = (Some(header), Some(header));
                    work.extend(cfg.preds[block].iter().map(|pred| pred.0));
                }
            }
        }
        Self { cfg, doms, is_header, outer }
    }

    /// The header of the innermost loop that holds the block.
    pub fn innermost(&self, block: Block) -> Option<Block> {
        if self.is_header[block] { Some(block) } else { self.outer[block] }
    }

    /// Whether the edge goes back to a loop's header.
    pub fn is_back_edge(&self, from: Block, to: Block) -> bool {
        self.cfg.rank(to) <= self.cfg.rank(from)
    }

    /// Whether an edge leaves the innermost loop around its source.
    pub fn is_exit(&self, from: Block, to: Block) -> bool {
        let around = self.innermost(from);
        around.is_some() && around != Some(to) && around != self.outer[to]
    }

    /// Whether every cycle has one entry.
    pub fn is_reducible(&self) -> bool {
        self.cfg.order.iter().all(|&to| {
            self.preds(to).all(|from| !self.is_back_edge(from, to) || self.doms.dominates(to, from))
        })
    }

    /// The blocks with an edge to this one, each once.
    pub fn preds(&self, block: Block) -> impl Iterator<Item = Block> + Clone {
        self.cfg.preds[block].chunk_by(|a, b| a.0 == b.0).map(|edges| edges[0].0)
    }

    /// The blocks with an edge back to this one.
    pub fn latches(&self, header: Block) -> impl Iterator<Item = Block> + Clone {
        self.preds(header).filter(move |&from| self.is_back_edge(from, header))
    }

    /// Whether every iteration of the loop passes the block.
    pub fn is_in_each_iteration(&self, block: Block, header: Block) -> bool {
        self.latches(header).all(|latch| self.doms.dominates(block, latch))
    }

    /// The block of each parameter, and its index there.
    pub fn param_places(&self, body: &Body) -> Table<Value, Option<(Block, usize)>> {
        let mut places = Table::default();
        for &block in &self.cfg.order {
            (0..).zip(&body[block].params).for_each(|(n, &param)| places[param] = Some((block, n)));
        }
        places
    }

    /// For each header, whether its loop holds a block that passes the test.
    pub fn loops_holding(&self, test: impl Fn(Block) -> bool) -> Table<Block, bool> {
        let mut holds = Table::<Block, bool>::default();
        for &block in self.cfg.order.iter().rev() {
            if holds[block] || test(block) {
                holds[block] = self.is_header[block];
                self.outer[block].into_iter().for_each(|header| holds[header] = true);
            }
        }
        holds
    }
}

/// Whether the whole workgroup must reach the instruction together.
pub fn is_barrier(body: &Body, inst: &Inst) -> bool {
    let scope = || inst.args.first().and_then(|&scope| body.as_const(scope));
    match inst.op {
        Op::Spirv(spirv::Op::ControlBarrier) => scope() != Some(spirv::Scope::Subgroup as u64),
        Op::Spirv(spirv::Op::EmitMeshTasksEXT | spirv::Op::SetMeshOutputsEXT) => true,
        _ => false,
    }
}

/// Whether it reads a built-in or a push constant that the whole workgroup shares, given operands
/// that it shares.
pub fn is_shared_input(module: &Module, body: &Body, inst: &Inst) -> bool {
    use spirv::BuiltIn::{NumSubgroups, NumWorkgroups, WorkgroupId, WorkgroupSize};
    match inst.op {
        Op::Builtin(it, _) => {
            matches!(it, WorkgroupId | NumWorkgroups | WorkgroupSize | NumSubgroups)
        }
        Op::Load(_) => {
            body.base(inst.args[0]).is_some_and(|it| module[it].space == Space::PUSH_CONSTANT)
        }
        _ => false,
    }
}

pub fn has_barrier(body: &Body, block: Block) -> bool {
    body[block].insts.iter().any(|&value| is_barrier(body, &body[value]))
}

pub fn has_convergent(body: &Body, block: Block) -> bool {
    body[block].insts.iter().any(|&value| body[value].effect() == Effect::Convergent)
}

/// A new block that takes the parameters of `block` and passes them on to it.
pub fn forwarder(body: &mut Body, block: Block) -> Block {
    let types: Vec<Type> = body[block].params.iter().map(|&param| body.ty(param)).collect();
    let new = body.add_block(&types);
    body[new].term = Terminator::jump(Edge::new(block, &body[new].params), body[block].term.loc);
    new
}

/// Moves the instructions from `at` on, and the terminator, to a new block that follows.
pub fn split(body: &mut Body, block: Block, at: usize) -> Block {
    let rest = body.add_block(&[]);
    let jump = Terminator::jump(rest, body[block].term.loc);
    body[rest].insts = body[block].insts.split_off(at);
    body[rest].term = std::mem::replace(&mut body[block].term, jump);
    rest
}
