//! Known bits and unsigned ranges of integers.
//!
//! The analysis is optimistic: a loop's parameters start with what enters the loop, and are widened
//! until what comes back fits. A last walk then starts from what did come back, which is tighter.

mod fact;
mod scopes;

use std::ops::RangeInclusive;

pub(super) use fact::{Fact, mask, unsigned_form, width};
pub(super) use scopes::{Scopes, with_room};
use smallvec::SmallVec;
use spirant_ir::analysis::{Cfg, Lists, postorder};
use spirant_ir::{BinaryOp, Block, Body, Effect, Module, Op, Table, Value};

use super::shape::{Cycles, Shape, incoming};

/// After this many walks, only alignment is assumed of what still moves or is computed from it, and
/// after one more, nothing.
const PATIENT_WALKS: usize = 4;
/// After this many, nothing is assumed of any loop.
const MAX_WALKS: usize = 7;

/// What holds of each scalar integer of at most 64 bits, at its definition.
///
/// Of any other value, and of one that is newer than the analysis, nothing is known.
#[derive(Default)]
pub struct KnownBits {
    pub(super) facts: Table<Value, Fact>,
}

impl KnownBits {
    /// Analyses a body, which may have been taken out of the module.
    pub fn new(module: &Module, body: &Body) -> Self {
        Self::of(module, body, &Shape::new(Cfg::new(body)))
    }

    /// How many of the lowest bits are surely zero; 64 for zero itself.
    pub fn trailing_zeros(&self, value: Value) -> u32 {
        self.facts[value].trailing_zeros()
    }

    /// The unsigned values that its lowest 64 bits may have.
    pub fn range(&self, value: Value) -> RangeInclusive<u64> {
        self.facts[value].min..=self.facts[value].max
    }

    /// Whether anything is known of a parameter of a loop.
    pub(super) fn bounds_a_loop(&self, body: &Body, shape: &Shape) -> bool {
        let mut params = shape.headers.iter().flat_map(|&header| &body[header].params);
        params.any(|&it| width(body.ty(it)).is_some_and(|bits| self.facts[it] != Fact::any(bits)))
    }

    /// Only the facts of the parameters of loops, which one walk cannot find by itself.
    pub(super) fn of_loops(module: &Module, body: &Body, shape: &Shape) -> Self {
        let mut analysis = Analysis::new(module, body, shape);
        let mut facts = Table::filled(0, Fact::ANY);
        if !analysis.loop_params.is_empty() {
            analysis.settle();
            analysis.walk(true, analysis.last_latch);
            analysis.scopes.restart();
            analysis.loop_params.iter().for_each(|&it| facts[it] = analysis.scopes.get(body, it));
        }
        Self { facts }
    }

    pub(super) fn of(module: &Module, body: &Body, shape: &Shape) -> Self {
        let mut analysis = Analysis::new(module, body, shape);
        if !analysis.loop_params.is_empty() {
            analysis.settle();
        }
        analysis.walk(true, u32::MAX);
        analysis.scopes.restart();
        let mut facts = Table::filled(body.values.len(), Fact::ANY);
        body.values.keys().for_each(|value| facts[value] = analysis.scopes.get(body, value));
        Self { facts }
    }
}

struct Analysis<'a> {
    body: &'a Body,
    shape: &'a Shape,
    scopes: Scopes,
    loop_params: Vec<Value>,
    /// The rank of the last block that leads back. Those after it pass nothing to a loop.
    last_latch: u32,
    assumed: Table<Value, Fact>,
}

impl<'a> Analysis<'a> {
    fn new(module: &Module, body: &'a Body, shape: &'a Shape) -> Self {
        let params = shape.headers.iter().flat_map(|&header| &body[header].params).copied();
        let latches = shape.headers.iter().flat_map(|&header| &shape.cfg.preds[header]);
        Self {
            body,
            shape,
            scopes: Scopes::new(module, body),
            loop_params: params.filter(|&param| width(body.ty(param)).is_some()).collect(),
            last_latch: latches.map(|pred| shape.cfg.rank(pred.0)).max().unwrap_or(0),
            assumed: Table::filled(0, Fact::NONE),
        }
    }

    /// Makes `assumed` true of every loop's parameters.
    fn settle(&mut self) {
        let any = |body: &Body, param| Fact::any(body.ty(param).bits());
        for walks in 1..=MAX_WALKS {
            self.walk(false, self.last_latch);
            let (assumed, passed) = (&mut self.assumed, &self.scopes.passed);
            let params = self.loop_params.iter().copied();
            let moving: Vec<_> =
                params.filter(|&p| assumed[p].join(passed[p]) != assumed[p]).collect();
            if moving.is_empty() {
                return self
                    .loop_params
                    .iter()
                    .for_each(|&p| assumed[p] = assumed[p].meet(passed[p]));
            }
            if walks < PATIENT_WALKS {
                for param in moving {
                    assumed[param] =
                        assumed[param].widen(passed[param], self.body.ty(param).bits());
                }
            } else {
                for value in self.dependents(moving) {
                    let so_far = self.assumed[value].join(self.scopes.passed[value]);
                    let zeros =
                        if walks == PATIENT_WALKS { mask(so_far.trailing_zeros()) } else { 0 };
                    if so_far != Fact::NONE {
                        self.assumed[value] =
                            any(self.body, value).meet(Fact { zeros, ..Fact::ANY });
                    }
                }
            }
        }
        self.loop_params.iter().for_each(|&param| self.assumed[param] = any(self.body, param));
        // What the last walk found rests on assumptions that failed.
        self.walk(false, self.last_latch);
    }

    /// These values and the integers that are computed from them.
    fn dependents(&self, values: Vec<Value>) -> Vec<Value> {
        let (body, cfg) = (self.body, &self.shape.cfg);
        let mut links = Vec::new();
        for &block in &cfg.order {
            for (n, &param) in body[block].params.iter().enumerate() {
                links.extend(incoming(body, cfg, block, n).map(|arg| (arg, param)));
            }
            for &value in body[block].insts.iter().filter(|&&v| body[v].effect() == Effect::Pure) {
                links.extend(body[value].args.iter().map(|&arg| (arg, value)));
            }
        }
        links.retain(|link| width(body.ty(link.1)).is_some());
        let users = Lists::group(body.values.len(), &links);
        postorder(body.values.len(), values, |value| users[value].iter().copied())
    }

    /// Visits the blocks up to the rank `end`.
    fn walk(&mut self, is_last: bool, end: u32) {
        let (body, shape) = (self.body, self.shape);
        self.scopes.restart();
        for &(block, depth) in shape.preorder.iter().filter(|it| shape.cfg.rank(it.0) <= end) {
            self.scopes.enter(body, shape, block, depth);
            for &param in &body[block].params {
                let passed = self.scopes.passed[param];
                let fact = match shape.cycles[block] {
                    _ if block == Block::ENTRY => Fact::any(body.ty(param).bits()),
                    Cycles::None => passed,
                    _ if is_last => self.assumed[param],
                    _ => {
                        self.assumed[param] = self.assumed[param].join(passed);
                        self.assumed[param]
                    }
                };
                self.scopes.define(body, param, fact);
            }
            if is_last {
                self.bound_by_trips(block);
            }
            for &value in &body[block].insts {
                let inst = &body[value];
                let fact = self.scopes.evaluate(body, inst.op, inst.ty, &inst.args);
                self.scopes.define(body, value, fact);
            }
            self.scopes.leave(body, shape, block);
        }
    }

    /// A counter with a range limits how often its loop goes round, and so limits the others.
    fn bound_by_trips(&mut self, header: Block) {
        let body = self.body;
        let Some((latch, edge)) = self.shape.only_back_edge(header) else { return };
        let pairs = body[header].params.iter().zip(&body[latch].term.edges[edge as usize].args);
        // Each counter with its width and step. The fact of a step from inside the loop is from
        // the walk before, which had settled.
        let counters = pairs.clone().filter_map(|(&param, &next)| {
            match (body[next].op, &body[next].args[..]) {
                (Op::Binary(BinaryOp::Add), &[a, step]) if a == param => {
                    Some((param, width(body.ty(a))?, step))
                }
                _ => None,
            }
        });
        let trips = counters.clone().filter_map(|(param, bits, step)| {
            let (fact, step) = (self.assumed[param], body.as_signed(step)?.unsigned_abs());
            let span = fact.max - fact.min;
            // It cannot wrap round and land in its range again.
            span.checked_add(step).filter(|&reach| reach <= mask(bits))?;
            span.checked_div(step)
        });
        let Some(trips) = trips.min() else { return };
        let mut before_last = SmallVec::<[_; 4]>::new();
        for (param, bits, step) in counters {
            let (start, step) = (self.scopes.passed[param], self.scopes.get(body, step).max);
            let growth = step.checked_mul(trips);
            let end = growth.and_then(|growth| start.max.checked_add(growth));
            if let Some(end) = end.filter(|&end| end <= mask(bits)) {
                let fact = self.assumed[param].meet(Fact::between(start.min, end));
                self.scopes.define(body, param, fact);
                if trips > 0 && before_last.len() < before_last.inline_size() {
                    before_last.push((param, end - step));
                }
            }
        }
        // A parameter that trails a counter has its bounds too, but never its last value.
        for (&param, &next) in pairs.filter(|pair| body[*pair.1].op == Op::Param) {
            let mut earlier = self.scopes.get(body, next);
            if let Some(&(_, most)) = before_last.iter().find(|it| it.0 == next) {
                earlier = earlier.meet(Fact::between(0, most));
            }
            let either = self.scopes.passed[param].join(earlier);
            self.scopes.define(body, param, self.scopes.get(body, param).meet(either));
        }
    }
}
