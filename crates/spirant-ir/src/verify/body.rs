//! Where values stand, what dominates what, and how blocks end.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Check, ensure, is_value, operands, properties};
use crate::analysis::{Cfg, Dominators, postorder};
use crate::{
    Block, Body, Exit, Func, Inst, Loc, Module, Op, Properties, Table, Target, Terminator, Type,
    Value,
};

/// A broken rule, at a value or else at the end of the block.
pub(super) struct Fault {
    pub block: Block,
    pub value: Option<Value>,
    pub rule: &'static str,
}

pub(super) fn at(block: Block, value: Option<Value>) -> impl Fn(&'static str) -> Fault {
    move |rule| Fault { block, value, rule }
}

struct Checker<'a> {
    module: &'a Module,
    body: &'a Body,
    dominators: Dominators,
    /// The block of each value, and its position there. Parameters are at 0.
    places: Table<Value, Option<(Block, usize)>>,
    constants: FxHashMap<(Op, Type), Value>,
    constant_is_checked: Table<Value, bool>,
}

pub(super) fn check(
    module: &Module,
    target: &Target,
    entries: &FxHashSet<Func>,
    func: Func,
    body: &Body,
) -> Result<(), Fault> {
    let exists = |block: &Block| body.blocks.get(*block).is_some();
    let successors = |block: Block| body[block].term.successors().filter(exists);
    let mut places = Table::filled(body.values.len(), None);
    for block in postorder(body.blocks.len(), [Block::ENTRY], successors) {
        let data = &body[block];
        let leads_somewhere = data.term.successors().all(|to| exists(&to));
        ensure(leads_somewhere, "the target does not exist").map_err(at(block, None))?;
        let params = data.params.iter().map(|param| (0, param));
        for (position, &value) in params.chain((1..).zip(&data.insts)) {
            place(body, &mut places, value, block, position).map_err(at(block, Some(value)))?;
        }
    }

    let cfg = Cfg::new(body);
    let mut checker = Checker {
        module,
        body,
        dominators: Dominators::new(&cfg),
        places,
        constants: FxHashMap::default(),
        constant_is_checked: Table::filled(body.values.len(), false),
    };
    for &block in &cfg.order {
        let data = &body[block];
        for &param in &data.params {
            properties::plain_type(module, target, body.ty(param))
                .map_err(at(block, Some(param)))?;
        }
        for (n, &value) in data.insts.iter().enumerate() {
            let inst = &body[value];
            let calls_entry = matches!(inst.op, Op::Call(callee) if entries.contains(&callee));
            ensure(!calls_entry, "an entry's function is called")
                .and_then(|()| checker.instruction(inst, block, n))
                .and_then(|()| operands::check(module, body, inst))
                .and_then(|()| properties::instruction(module, target, body, inst))
                .map_err(at(block, Some(value)))?;
        }
        checker
            .terminator(&data.term, block, &module[func].signature.results)
            .and_then(|()| properties::terminator(module, target, body, &data.term))
            .map_err(at(block, None))?;
    }
    if module.properties.contains(Properties::STRUCTURED) {
        properties::structure(body, &cfg, &checker.dominators)?;
    }
    Ok(())
}

fn place(
    body: &Body,
    places: &mut Table<Value, Option<(Block, usize)>>,
    value: Value,
    block: Block,
    position: usize,
) -> Check {
    let inst = body.values.get(value).ok_or("the value does not exist")?;
    ensure(!inst.op.is_constant(), "a constant stands in a block")?;
    ensure((inst.op == Op::Param) == (position == 0), "parameters and instructions are mixed")?;
    ensure(position > 0 || is_value(inst.ty), "a parameter is void or a tuple")?;
    ensure(places[value].replace((block, position)).is_none(), "the value stands in two places")
}

impl Checker<'_> {
    fn location(&self, loc: Loc) -> Check {
        ensure(self.module.locations.get(loc).is_some(), "the location does not exist")
    }

    fn operand(&mut self, value: Value, block: Block, position: usize) -> Check {
        let inst = self.body.values.get(value).ok_or("an operand does not exist")?;
        if inst.op.is_constant() {
            if std::mem::replace(&mut self.constant_is_checked[value], true) {
                return Ok(());
            }
            let is_first = self.constants.insert((inst.op, inst.ty), value).is_none();
            ensure(is_first, "a constant is not interned")?;
            return operands::constant(self.module, self.body, inst);
        }
        let (home, place) = self.places[value].ok_or("an operand stands in no reachable block")?;
        let dominates =
            if home == block { place < position } else { self.dominators.dominates(home, block) };
        ensure(dominates, "an operand does not dominate its use")
    }

    fn instruction(&mut self, inst: &Inst, block: Block, index: usize) -> Check {
        self.location(inst.loc)?;
        inst.args.iter().try_for_each(|&arg| self.operand(arg, block, index + 1))?;
        match inst.op {
            Op::Result(_) => {
                let before = index.checked_sub(1).map(|n| self.body[block].insts[n]);
                let tuple = before.and_then(|before| match self.body[before].op {
                    Op::Result(_) => self.body[before].args.first().copied(),
                    _ => Some(before),
                });
                ensure(tuple == inst.args.first().copied(), "a result must follow its tuple")
            }
            Op::Alloca { .. } if inst.args.is_empty() => {
                ensure(block == Block::ENTRY, "a fixed alloca must be in the entry block")
            }
            _ => {
                let are_values = inst.args.iter().all(|&arg| is_value(self.body.ty(arg)));
                ensure(are_values, "an operand is void or a tuple")
            }
        }
    }

    fn terminator(&mut self, term: &Terminator, block: Block, results: &[Type]) -> Check {
        self.location(term.loc)?;
        term.uses().try_for_each(|arg| self.operand(arg, block, usize::MAX))?;
        let body = self.body;
        let types = |values| operands::types(body, values);
        let (fits, edges) = match &term.exit {
            Exit::Jump => (term.args.is_empty(), 1),
            Exit::Branch => (types(&term.args).eq([Type::BOOL]), 2),
            Exit::Switch(cases) => {
                let ty = term.args.first().map_or(Type::VOID, |&arg| body.ty(arg));
                let mut seen = FxHashSet::default();
                ensure(cases.iter().all(|case| seen.insert(case)), "two cases are equal")?;
                let fit = cases.iter().all(|case| case.checked_shr(ty.bits()).unwrap_or(0) == 0);
                let is_selector = ty.is_int() && !ty.is_vector() && ty.bits() <= 64;
                (term.args.len() == 1 && is_selector && fit, cases.len() + 1)
            }
            Exit::Return => (types(&term.args).eq(results.iter().copied()), 0),
            Exit::Abort | Exit::Unreachable => (term.args.is_empty(), 0),
        };
        ensure(fits, "the operands do not fit the terminator")?;
        ensure(term.edges.len() == edges, "the number of edges is wrong")?;
        for edge in &term.edges {
            ensure(edge.to != Block::ENTRY, "an edge leads to the entry block")?;
            let fits = types(&edge.args).eq(types(&body[edge.to].params));
            ensure(fits, "the values on an edge do not fit the target's parameters")?;
        }
        Ok(())
    }
}
