//! Blocks and terminators. Phis become block parameters, and their operands the edges' values.

use std::ops::Range;

use rustc_hash::FxHashSet;
use spirant_ir::analysis::{Lists, postorder};
use spirant_ir::limits::Budget;
use spirant_ir::{Args, Block, CastOp, Edge, Entity, Error, Exit, IntCond, Result, Value};

use super::function::{Translator, mismatch};
use crate::ast::{self, Inst, Op};

/// The source's blocks. Here a [`Block`] is a number of the source's, unless it is a counterpart.
pub struct Graph {
    /// Those that can be reached, in reverse postorder.
    pub order: Vec<Block>,
    blocks: Vec<SourceBlock>,
    /// What each block passes on: the target and the value, in the order of the phis.
    passed: Lists<Block, (Block, ast::Value)>,
}

struct SourceBlock {
    insts: Range<usize>,
    phis: usize,
    counterpart: Block,
}

impl Graph {
    pub fn counterpart(&self, block: Block) -> Block {
        self.blocks[block.index()].counterpart
    }

    pub fn after_phis(&self, block: Block) -> Range<usize> {
        let SourceBlock { insts, phis, .. } = &self.blocks[block.index()];
        insts.start + phis..insts.end
    }
}

impl<'a> Translator<'a> {
    /// The blocks that a terminator leads to in the IR.
    fn targets(&self, inst: &Inst) -> &'a [u32] {
        let targets = inst.numbers.of(&self.body.pool.numbers);
        match inst.op {
            Op::Invoke(_) | Op::CallBr => &targets[..targets.len().min(1)],
            Op::Br | Op::Switch | Op::IndirectBr => targets,
            _ => &[],
        }
    }

    fn split(&mut self) -> Result<Vec<SourceBlock>> {
        let (insts, mut blocks, mut start) = (&self.body.insts, Vec::new(), 0);
        for run in insts.split_inclusive(|inst| inst.op.is_terminator()) {
            let phis = run.iter().take_while(|inst| inst.op == Op::Phi).count();
            blocks.push(SourceBlock {
                insts: start..start + run.len(),
                phis,
                counterpart: Block::ENTRY,
            });
            start += run.len();
        }
        if !insts.last().is_some_and(|inst| inst.op.is_terminator()) {
            return Err(Error::invalid("a block has no terminator"));
        }
        for block in &blocks {
            self.at = Some(block.insts.end - 1);
            for &target in self.targets(&insts[block.insts.end - 1]) {
                if target == 0 || target as usize >= blocks.len() {
                    return Err(Error::invalid("a branch leads to the entry block, or to none"));
                }
            }
        }
        if blocks[0].phis > 0 {
            self.at = Some(0);
            return Err(Error::invalid("the entry block has a phi"));
        }
        Ok(blocks)
    }

    /// Finds the blocks, adds their counterparts and defines the phis.
    pub fn graph(&mut self) -> Result<Graph> {
        let (mut blocks, pool) = (self.split()?, &self.body.pool);
        let mut order = postorder(blocks.len(), [Block::ENTRY], |block| {
            let last = &self.body.insts[blocks[block.index()].insts.end - 1];
            self.targets(last).iter().rev().map(|&target| Block::new(target as usize))
        });
        order.reverse();
        let (mut passed, mut last_phi) = (Vec::new(), vec![usize::MAX; blocks.len()]);
        for &to in &order[1..] {
            let block = &mut blocks[to.index()];
            block.counterpart = self.b.body.add_block(&[]);
            for index in block.insts.clone().take(block.phis) {
                let phi = &self.body.insts[index];
                self.at = Some(index);
                let types = self.leaf_types(phi.ty)?;
                self.out.budget.spend_on(types.len(), Budget::VALUE)?;
                let add = |&ty| self.b.body.add_param(block.counterpart, ty);
                let params: Args = types.iter().map(add).collect();
                let val = self.pack(phi.ty, &params)?;
                self.define(phi.result.ok_or_else(mismatch)?, phi.ty, val)?;
                let incoming = phi.numbers.of(&pool.numbers).iter();
                for (&from, &value) in incoming.zip(phi.operands.of(&pool.operands)) {
                    let last = last_phi.get_mut(from as usize).ok_or_else(mismatch)?;
                    // A block is listed once for each of its edges.
                    if std::mem::replace(last, index) != index {
                        passed.push((Block::new(from as usize), (block.counterpart, value)));
                    }
                }
            }
        }
        Ok(Graph { order, passed: Lists::group(blocks.len(), &passed), blocks })
    }

    /// For each block in the graph's order, whether no edge leads back over it.
    pub fn outside_loops(&self, graph: &Graph) -> Vec<bool> {
        let (mut outside, mut earliest) = (vec![false; graph.order.len()], usize::MAX);
        for (n, block) in graph.order.iter().enumerate().rev() {
            let last = &self.body.insts[graph.blocks[block.index()].insts.end - 1];
            // Counterparts are numbered in that order.
            let targets =
                self.targets(last).iter().map(|&to| graph.blocks[to as usize].counterpart);
            earliest = targets.map(Block::index).fold(earliest, usize::min);
            outside[n] = earliest > n;
        }
        outside
    }

    fn edge(&mut self, graph: &Graph, from: Block, target: u32) -> Result<Edge> {
        let SourceBlock { phis, counterpart: to, .. } = graph.blocks[target as usize];
        let passed = &graph.passed[from];
        let passed = &passed[passed.partition_point(|pair| pair.0 < to)..];
        if passed.partition_point(|pair| pair.0 == to) != phis {
            return Err(Error::invalid("a phi has no value for this branch"));
        }
        self.out.budget.spend_on(phis, Budget::PART)?;
        let mut args = Args::new();
        for &(_, value) in &passed[..phis] {
            self.pass(value, &mut args)?;
        }
        Ok(Edge { to, args })
    }

    /// Appends a terminator's operand, with a stand-in if it cannot be compiled.
    fn pass(&mut self, value: ast::Value, args: &mut Args) -> Result<()> {
        match self.flatten(value, args) {
            Err(error) if self.can_wait(&error) => {
                let val = self.unsupported(&error.message, self.type_of(value)?)?;
                self.append(val, args)
            }
            done => done,
        }
    }

    pub fn terminator(&mut self, graph: &Graph, from: Block, inst: &Inst) -> Result<()> {
        let mut args = Args::new();
        if matches!(inst.op, Op::Ret | Op::Br | Op::Switch | Op::IndirectBr) {
            for &operand in inst.operands.of(&self.body.pool.operands) {
                self.pass(operand, &mut args)?;
            }
        }
        let targets = self.targets(inst);
        let edges = targets.iter().map(|&target| self.edge(graph, from, target));
        let edges = edges.collect::<Result<smallvec::SmallVec<[Edge; 2]>>>()?;
        match (inst.op, &args[..], edges.len()) {
            (Op::Ret, ..) => self.b.ret(&args),
            // A driver would take the check that leads here to pass.
            (Op::Unreachable, ..) if self.trapped == Some(self.b.block) => self.b.abort(),
            (Op::Unreachable | Op::Unwind, ..) => self.b.terminate(Exit::Unreachable, &[], edges),
            (Op::Br | Op::Invoke(_) | Op::CallBr, [], 1) => {
                self.b.terminate(Exit::Jump, &[], edges)
            }
            (Op::Br, [_], 2) => self.b.terminate(Exit::Branch, &args, edges),
            (Op::Switch, [selector, cases @ ..], count) if count == args.len() => {
                self.switch(*selector, cases, edges)?;
            }
            (Op::IndirectBr, &[address], _) => {
                // The address of a block is its number plus one.
                let selector = self.b.cast(CastOp::PtrToInt, self.size_type, address);
                let (nowhere, mut seen) = (self.b.body.add_block(&[]), FxHashSet::default());
                let cases = targets.iter().map(|&target| u64::from(target) + 1).zip(edges);
                self.b.switch(selector, nowhere, cases.filter(|case| seen.insert(case.0)));
            }
            _ => return Err(mismatch()),
        }
        Ok(())
    }

    fn switch(
        &mut self,
        selector: Value,
        cases: &[Value],
        mut edges: smallvec::SmallVec<[Edge; 2]>,
    ) -> Result<()> {
        let ty = self.b.ty(selector);
        if let spirant_ir::TypeKind::Opaque(_) = ty.kind() {
            self.unsupported("a switch on so wide an integer", ast::Ty::VOID)?;
        } else if ty.bits() <= 64 {
            let cases = cases.iter().map(|&case| self.b.body.as_const(case));
            let cases = cases.collect::<Option<_>>().ok_or_else(mismatch)?;
            self.b.terminate(Exit::Switch(cases), &[selector], edges);
        } else {
            for (&case, edge) in cases.iter().zip(edges.drain(1..)) {
                let equal = self.b.icmp(IntCond::Eq, selector, case);
                let next = self.b.body.add_block(&[]);
                self.b.branch(equal, edge, next);
                self.b.block = next;
            }
            self.b.terminate(Exit::Jump, &[], edges);
        }
        Ok(())
    }
}
