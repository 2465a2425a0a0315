//! Labels and branches. Merge instructions are dropped, since the structurizer finds its own.

use rustc_hash::FxHashMap;
use spirant_grammar::Kind;
use spirant_ir::analysis::{Cfg, Dominators, reverse_postorder};
use spirant_ir::{Args, Block, Body, Edge, Entity, Error, Exit, Result, Type};
use spirv::Op;

use super::check::is_declaration;
use super::emit::Emitter;
use super::parse::{self, Arg, Id, Statement};

/// The blocks of one `asm!`. The first has no label, and each `OpLabel` starts the next.
pub struct Flow<'a> {
    /// The number of each label's block, and the statement that starts it.
    labels: FxHashMap<&'a str, (usize, usize)>,
    /// Their counterparts in the function, once something has named them.
    blocks: FxHashMap<usize, Block>,
    dominators: Dominators,
    is_reached: Vec<bool>,
    pub current: usize,
    /// The statement at hand.
    pub position: usize,
    has_ended: bool,
}

fn ends_invocation(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        Kill | TerminateInvocation | IgnoreIntersectionKHR | TerminateRayKHR | EmitMeshTasksEXT
    )
}

/// The labels that a terminator can go to.
fn targets<'s, 'a>(statement: &'s Statement<'a>) -> Option<Vec<&'s Arg<'a>>> {
    let ids = statement.args.iter().filter(|arg| arg.0 == Kind::IdRef).map(|arg| &arg.1);
    match statement.op {
        Op::Branch => Some(ids.collect()),
        Op::BranchConditional | Op::Switch => Some(ids.skip(1).collect()),
        op => (op == Op::Unreachable || ends_invocation(op)).then(Vec::new),
    }
}

impl<'a> Flow<'a> {
    pub fn new(statements: &[Statement<'a>]) -> Self {
        let (mut labels, mut graph) = (FxHashMap::default(), Body::new(&[]));
        for (n, statement) in statements.iter().enumerate() {
            if let (Op::Label, Some(Id::Local(name))) = (statement.op, statement.result) {
                labels.insert(name, (graph.add_block(&[]).index(), n));
            }
        }
        let (mut block, mut has_ended) = (Block::ENTRY, false);
        for statement in statements {
            if statement.op == Op::Label {
                let next = Block::new(block.index() + 1);
                graph[block].term.edges.extend((!has_ended).then(|| next.into()));
                (block, has_ended) = (next, false);
            } else if let Some(targets) = targets(statement) {
                let edge = |arg: &Arg<'_>| match arg {
                    Arg::Id(Id::Local(name)) => Some(Edge::from(Block::new(labels.get(name)?.0))),
                    _ => None,
                };
                graph[block].term.edges.extend(targets.into_iter().filter_map(edge));
                has_ended = true;
            }
        }
        let mut is_reached = vec![false; graph.blocks.len()];
        reverse_postorder(&graph).into_iter().for_each(|block| is_reached[block.index()] = true);
        let (dominators, blocks) = (Dominators::new(&Cfg::new(&graph)), FxHashMap::default());
        Self { labels, blocks, dominators, is_reached, current: 0, position: 0, has_ended: false }
    }

    /// Whether every way to the block at hand passes through `block`.
    pub fn dominates(&self, block: usize) -> bool {
        !self.is_reached[self.current]
            || self.is_reached[block]
                && self.dominators.dominates(Block::new(block), Block::new(self.current))
    }

    /// The statements before the one at hand.
    pub fn done<'s>(&self, statements: &'s [Statement<'a>]) -> &'s [Statement<'a>] {
        &statements[..self.position]
    }

    fn label(&self, arg: &Arg<'_>) -> Result<(usize, usize)> {
        let found = if let Arg::Id(Id::Local(name)) = arg { self.labels.get(name) } else { None };
        found
            .copied()
            .ok_or_else(|| Error::invalid("a branch or an OpPhi names something that is no label"))
    }
}

impl<'a> Emitter<'a, '_> {
    /// The `OpPhi`s after the label in this statement, and the types of their leaves.
    fn phis(&self, label: usize) -> Vec<(&'a Statement<'a>, Vec<Type>)> {
        let rest = self.asm.statements.iter().zip(&self.asm.results).skip(label + 1);
        let leaves = |ty| self.asm.types.leaves(ty).into_iter().map(|leaf| leaf.0).collect();
        let phis = rest.take_while(|(statement, _)| statement.op == Op::Phi);
        phis.map(|(statement, ty)| (statement, ty.map_or_else(Vec::new, leaves))).collect()
    }

    fn block(&mut self, (number, start): (usize, usize)) -> Block {
        let params: Vec<Type> = self.phis(start).into_iter().flat_map(|phi| phi.1).collect();
        *self.flow.blocks.entry(number).or_insert_with(|| self.b.body.add_block(&params))
    }

    /// The way from the block at hand to a label.
    fn edge(&mut self, label: &Arg<'_>) -> Result<Edge> {
        let label = self.flow.label(label)?;
        let mut args = Args::new();
        for (phi, types) in self.phis(label.1) {
            let mut value = None;
            for pair in phi.args.chunks(2) {
                if self.flow.label(&pair[1].1)?.0 == self.flow.current {
                    value = Some(self.value(&pair[0].1)?);
                }
            }
            let fits = |leaves: &Args| {
                leaves.iter().map(|&leaf| self.b.ty(leaf)).eq(types.iter().copied())
            };
            args.extend(value.filter(fits).ok_or_else(|| {
                Error::invalid("an OpPhi in the next block has no value for this one")
            })?);
        }
        Ok(Edge { to: self.block(label), args })
    }

    fn enter(&mut self, statement: &Statement<'a>) -> Result<()> {
        let name = Arg::Id(statement.result.ok_or_else(|| Error::bug("a label has no name"))?);
        if !self.flow.has_ended {
            let edge = self.edge(&name)?;
            self.b.jump(edge.to, &edge.args);
        }
        let label = self.flow.label(&name)?;
        let block = self.block(label);
        (self.flow.current, self.flow.has_ended) = (label.0, false);
        let mut params = self.b.enter(block).into_iter();
        for (phi, types) in self.phis(label.1) {
            self.assign(phi, params.by_ref().take(types.len()).collect())?;
        }
        Ok(())
    }

    fn switch(&mut self, statement: &Statement<'a>) -> Result<()> {
        let selector = self.value(&statement.args[0].1)?[0];
        let (default, mut cases) =
            (self.edge(&statement.args[1].1)?, std::collections::BTreeMap::new());
        for pair in statement.args[2..].chunks(2) {
            let number = match pair[0].1 {
                Arg::Number(text) => parse::integer(text),
                Arg::Word(word) => Some(word.into()),
                _ => None,
            };
            let bits =
                number.and_then(|number| super::constants::bits(number, self.b.ty(selector)));
            let bits =
                bits.ok_or_else(|| Error::invalid("a case does not fit the selector's type"))?;
            if cases.insert(bits, self.edge(&pair[1].1)?).is_some() {
                return Err(Error::invalid(format!("OpSwitch has the case {bits} twice")));
            }
        }
        self.b.switch(selector, default, cases);
        Ok(())
    }

    /// Emits a statement if it is about control flow, and gives whether it was.
    pub fn control(&mut self, statement: &Statement<'a>) -> Result<bool> {
        let arg = |n: usize| &statement.args[n].1;
        match statement.op {
            Op::Label => self.enter(statement)?,
            _ if is_declaration(statement) => return Ok(false),
            _ if self.flow.has_ended => {
                return Err(Error::invalid(format!("{statement} follows the end of a block"))
                    .help("start another with OpLabel"));
            }
            Op::Phi => {
                let before =
                    self.flow.done(self.asm.statements).iter().rfind(|it| it.op != Op::Phi);
                if before.is_none_or(|before| before.op != Op::Label) {
                    return Err(Error::invalid("OpPhi must follow a label"));
                }
            }
            Op::SelectionMerge | Op::LoopMerge => {
                let mut ids = statement.args.iter().filter(|arg| arg.0 == Kind::IdRef);
                ids.try_for_each(|(_, label)| self.flow.label(label).map(drop))?
            }
            Op::Branch => {
                let edge = self.edge(arg(0))?;
                self.b.jump(edge.to, &edge.args);
            }
            Op::BranchConditional => {
                let (condition, yes, no) =
                    (self.value(arg(0))?[0], self.edge(arg(1))?, self.edge(arg(2))?);
                self.b.branch(condition, yes, no);
            }
            Op::Switch => self.switch(statement)?,
            Op::Unreachable => self.b.terminate(Exit::Unreachable, &[], Default::default()),
            _ => return Ok(false),
        }
        self.flow.has_ended = targets(statement).is_some();
        Ok(true)
    }

    /// Ends the block, if the instruction that was just emitted ends the invocation.
    pub fn after(&mut self, statement: &Statement<'_>) {
        if ends_invocation(statement.op) {
            self.b.abort();
            self.flow.has_ended = true;
        }
    }

    /// Leaves the builder where the code after the `asm!` goes on.
    pub fn finish(&mut self, is_noreturn: bool) -> Result<()> {
        if self.flow.has_ended {
            self.b.block = self.b.body.add_block(&[]);
        } else if is_noreturn && self.flow.is_reached[self.flow.current] {
            return Err(Error::invalid("assembly with `noreturn` runs past its end")
                .help("end it with an instruction such as OpKill or OpUnreachable"));
        }
        Ok(())
    }
}
