//! Terminators whose way is known, and the tests that end counted loops.

use spirant_ir::{BinaryOp, Block, CastOp, Edge, Exit, IntCond, Op, Terminator, Type, Value};

use super::{FUEL, Folder, Goal};
use crate::optimize::facts::{Fact, mask, width};
use crate::optimize::narrow::is_wide;

/// The most parameters that a loop may have for its counter to be looked for.
const MAX_PARAMS: usize = 256;

impl Folder<'_> {
    pub(super) fn terminator(&mut self) {
        let block = self.here.block;
        let mut term = std::mem::take(&mut self.body[block].term);
        (self.loc, self.fuel) = (term.loc, FUEL);
        term.uses_mut().for_each(|arg| *arg = self.resolve(*arg));
        term.args.iter_mut().for_each(|arg| *arg = self.sharpest(*arg));
        let selector = term.args.first().and_then(|&arg| match self.body[arg].op {
            Op::Undef => Some(0),
            _ => self.body.as_const(arg),
        });
        let taken = match (&term.exit, selector) {
            (Exit::Branch, Some(truth)) => Some(usize::from(truth == 0)),
            (Exit::Switch(cases), Some(bits)) => {
                Some(cases.iter().position(|&case| case == bits).map_or(0, |n| n + 1))
            }
            _ => None,
        };
        match (taken, &term.exit) {
            (Some(n), _) => {
                term = Terminator::jump(term.edges.swap_remove(n), term.loc);
                self.changes.edges += 1;
            }
            (None, Exit::Branch) => self.branch(&mut term),
            (None, Exit::Switch(_)) => self.switch(&mut term),
            _ => {}
        }
        self.body[block].term = term;
    }

    fn branch(&mut self, term: &mut Terminator) {
        if let Some(opposite) = self.as_not(term.args[0]) {
            term.args[0] = opposite;
            term.edges.swap(0, 1);
        }
        for (side, edge) in term.edges.iter_mut().enumerate() {
            edge.args
                .iter_mut()
                .for_each(|arg| *arg = self.taken_arm(*arg, term.args[0], side == 0));
        }
        let cond = &self.body[term.args[0]];
        let (Op::ICmp(test @ (IntCond::Eq | IntCond::Ne)), &[a, b]) = (cond.op, &cond.args[..])
        else {
            return;
        };
        let goes_on = &term.edges[usize::from(test == IntCond::Eq)];
        let counts_up = |&(counter, end): &(Value, Value)| {
            self.counts_up_to(counter, end, goes_on) == Some(true)
        };
        if let Some((counter, end)) = [(a, b), (b, a)].into_iter().find(counts_up) {
            let test = if test == IntCond::Eq { IntCond::Uge } else { IntCond::Ult };
            term.args[0] = self.icmp(test, counter, end);
            self.changes.minor += 1;
        }
    }

    /// Whether `counter` rises round a loop that goes on only along `goes_on`, and must hit `end`
    /// before passing it. LLVM tests such a counter with `!=`, but only `<` gives it a range.
    fn counts_up_to(&self, counter: Value, end: Value, goes_on: &Edge) -> Option<bool> {
        let (body, shape) = (&*self.body, self.shape);
        width(self.ty(counter)).filter(|&bits| bits > 1)?;
        let (param, ahead) = self.as_binary_imm(BinaryOp::Add, counter).unwrap_or((counter, 0));
        let header = Some(self.places[param].block).filter(|_| body[param].op == Op::Param)?;
        let (latch, back_index) = shape.only_back_edge(header)?;
        let n = body[header].params.iter().take(MAX_PARAMS).position(|&other| other == param)?;
        let is_only_way =
            |to: Block| shape.cfg.preds[to].len() == 1 && shape.dominators.dominates(to, latch);
        let back = match goes_on.to {
            to if to == header => goes_on,
            to if is_only_way(to) => &body[latch].term.edges[back_index as usize],
            _ => return None,
        };
        let (stepped, step) = self.as_binary_imm(BinaryOp::Add, self.resolve(back.args[n]))?;
        let home = self.places[end].block;
        let is_invariant = home != header && shape.dominators.dominates(home, header);
        if self.resolve(stepped) != param
            || step == 0
            || ahead != 0 && ahead != step
            || !is_invariant
        {
            return None;
        }
        let entry = self.scopes.arrivals[header];
        let start = body[entry.from].term.edges[entry.edge].args[n];
        let distance = self.fact(end).sub(self.fact(start), self.ty(end).bits());
        let lands = match distance.constant() {
            Some(distance) => distance.is_multiple_of(step),
            None => step.is_power_of_two() && distance.trailing_zeros() >= step.ilog2(),
        };
        Some(lands && self.holds(if ahead == 0 { IntCond::Ule } else { IntCond::Ult }, start, end))
    }

    fn switch(&mut self, term: &mut Terminator) {
        let Exit::Switch(cases) = &mut term.exit else { return };
        let selector = term.args[0];
        let (fact, before) = (self.fact(selector), cases.len());
        let is_possible = |case| fact.join(Fact::exactly(case)) == fact;
        let mut verdicts = [true].into_iter().chain(cases.iter().map(|&case| is_possible(case)));
        term.edges.retain(|_| verdicts.next() == Some(true));
        cases.retain(|&case| is_possible(case));
        if cases.len() as u64 > fact.max - fact.min {
            cases.pop();
            term.edges.swap_remove(0);
        }
        self.changes.edges += before - cases.len();
        if let Some(narrow) =
            self.as_cast(CastOp::ZExt, selector).filter(|&x| self.ty(x) != Type::BOOL)
        {
            term.args[0] = narrow;
        } else if self.goal == Goal::Narrow && is_wide(self.ty(selector)) && fact.max <= mask(32) {
            term.args[0] = self.cast(CastOp::Trunc, Type::I32, selector);
        }
    }
}
