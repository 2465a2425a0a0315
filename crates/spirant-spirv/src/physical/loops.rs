//! Hints on loops. The IR has them before a loop's back edge, and SPIR-V in its header.
//!
//! An `OpLoopMerge` can carry them only for a loop that is shaped as in C, with one back edge and a
//! test at its top or bottom. Any other needs an extension, and without it has no hints.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_grammar::Kind;
use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{Block, Body, Exit, Op as Ir, Result, Value};
use spirv::{Capability, Op};

use super::function::Writer;
use crate::binary::Words;

pub struct Loop {
    /// The instruction that has the hints.
    hints: Value,
    /// The block after the loop and the one with the back edge, if it has that shape.
    shape: Option<[Block; 2]>,
}

/// The loops that have hints, by their headers.
pub fn hinted(body: &Body, cfg: &Cfg) -> FxHashMap<Block, Loop> {
    let (mut loops, mut merges, mut dominators) =
        (FxHashMap::default(), FxHashSet::default(), None);
    for &latch in &cfg.order {
        let is_hint = |&&last: &&Value| body[last].op == Ir::Spirv(Op::LoopControlINTEL);
        let Some(&hints) = body[latch].insts.last().filter(is_hint) else { continue };
        let tree: &Dominators = dominators.get_or_insert_with(|| Dominators::new(cfg));
        let successors = |block: Block| body[block].term.successors();
        // Where one branch closes two loops, the hints are the inner one's.
        let headers = successors(latch).filter(|&to| tree.dominates(to, latch));
        let Some(header) = headers.max_by_key(|&header| cfg.rank(header)) else { continue };
        if !matches!(body[header].term.exit, Exit::Jump | Exit::Branch) {
            continue;
        }
        // At the top, the test has one way that every iteration takes, and the other leads out.
        let is_always = |&to: &Block| {
            tree.dominates(to, latch)
                && cfg.preds[to].iter().all(|it| tree.dominates(to, it.0) || it.0 == header)
        };
        let inside = successors(header).find(is_always);
        let at_top = inside.and_then(|inside| successors(header).find(|&to| to != inside));
        let merge = successors(latch).find(|&to| to != header).or(at_top);
        let mut back_edges = cfg.preds[header].iter().filter(|it| tree.dominates(header, it.0));
        let has_one_latch = back_edges.all(|edge| edge.0 == latch);
        let merge = merge.filter(|&merge| has_one_latch && !tree.dominates(merge, latch));
        let merge = merge.filter(|&merge| merges.insert(merge));
        loops.insert(header, Loop { hints, shape: merge.map(|merge| [merge, latch]) });
    }
    loops
}

impl Writer<'_, '_> {
    /// Writes the hints of the loop that a block starts, which go just before its branch.
    pub fn loop_hints(&mut self, found: Loop) -> Result<()> {
        let args = self.body[found.hints].args.iter();
        let mut words: Words =
            args.filter_map(|&arg| Some(self.body.as_const(arg)? as u32)).collect();
        let needs = &mut self.unit.out.needs;
        let op = match found.shape {
            Some(_) => Op::LoopMerge,
            None if needs.allows("SPV_INTEL_unstructured_loop_controls") => {
                needs.capability(Capability::UnstructuredLoopControlsINTEL, &"a loop's hint")?;
                Op::LoopControlINTEL
            }
            None => return Ok(()),
        };
        needs.operand(Kind::LoopControl, words.first().copied().unwrap_or_default())?;
        words.insert_many(0, found.shape.into_iter().flatten().map(|block| self.labels[block]));
        self.emit_void(op, &words);
        Ok(())
    }
}
