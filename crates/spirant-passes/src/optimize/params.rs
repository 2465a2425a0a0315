//! Removes block parameters that only ever hold one value, or the same as another parameter, or
//! the condition of the branch that they join.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};
use spirant_ir::analysis::Lists;
use spirant_ir::{Block, Body, Builder, Exit, Op, Replacements, Table, Type, Value};

use super::dead_code::retain_params;
use super::selects::is_cheap;
use super::shape::{Cycles, Shape, incoming};

/// Each sweep gets through one more level of joins and loops within each other.
const MAX_SWEEPS: usize = 4;
/// The most instructions that are moved up to do away with one parameter.
const MAX_HOISTED: u32 = 8;

/// The values that reach a parameter, apart from `undef`.
#[derive(Clone, Copy, Default, PartialEq)]
enum Sources {
    #[default]
    None,
    One(Value),
    Many,
}

impl Sources {
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::None, only) | (only, Self::None) => only,
            _ if self == other => self,
            _ => Self::Many,
        }
    }
}

/// Passes the sources of the parameters in `work` on to all that receive them.
fn spread(
    sources: &mut Table<Value, Sources>,
    receivers: &Lists<Value, Value>,
    mut work: Vec<Value>,
) {
    while let Some(param) = work.pop() {
        for &receiver in &receivers[param] {
            let both = sources[receiver].and(sources[param]);
            if std::mem::replace(&mut sources[receiver], both) != both {
                work.push(receiver);
            }
        }
    }
}

/// What an edge passes, in terms that two equal parameters share.
#[derive(PartialEq, Hash)]
enum Passed {
    Itself,
    /// The parameter, combined with another value.
    Stepped(Op, Value),
    Other(Value),
}

struct Merger<'a> {
    body: &'a mut Body,
    shape: &'a Shape,
    joins: Vec<Block>,
    /// The block of each value. Constants count as the entry's. An instruction that has moved up
    /// stands in its old block too, until the end.
    homes: Table<Value, Block>,
    replaced: Replacements,
    gone: Table<Value, bool>,
    count: usize,
}

/// Gives the number of parameters removed. Edges keep their places.
pub(super) fn merge(body: &mut Body, shape: &Shape) -> usize {
    let order = &shape.cfg.order;
    let joins: Vec<_> =
        order[1..].iter().copied().filter(|&b| !body[b].params.is_empty()).collect();
    if joins.is_empty() {
        return 0;
    }
    let mut homes = Table::filled(body.values.len(), Block::ENTRY);
    for &block in order {
        body[block].params.iter().chain(&body[block].insts).for_each(|&value| homes[value] = block);
    }
    let (replaced, gone) = Default::default();
    let mut merger = Merger { body, shape, joins, homes, replaced, gone, count: 0 };
    if shape.has_loops() {
        merger.webs();
    }
    for sweep in 0..MAX_SWEEPS {
        let before = merger.count;
        for n in 0..merger.joins.len() {
            let n = if sweep % 2 == 0 { n } else { merger.joins.len() - 1 - n };
            merger.copies(merger.joins[n]);
        }
        if merger.count == before || !shape.has_loops() {
            break;
        }
    }
    (0..merger.joins.len()).for_each(|n| merger.conditions(merger.joins[n]));
    merger.duplicates();
    let Merger { joins, homes, mut replaced, gone, count, .. } = merger;
    if count == 0 {
        return 0;
    }
    for &block in order {
        body[block].insts.retain(|&value| homes[value] == block);
    }
    for block in joins {
        retain_params(body, &shape.cfg, block, |param| !gone[param]);
    }
    replaced.apply(body);
    count
}

impl Merger<'_> {
    fn replace(&mut self, param: Value, value: Value) {
        self.replaced.insert(param, value);
        self.gone[param] = true;
        self.count += 1;
    }

    fn settle(&mut self, param: Value, sources: Sources) {
        let value = match sources {
            Sources::None => self.body.undef(self.body.ty(param)),
            Sources::One(value) => value,
            Sources::Many => return,
        };
        let value = self.replaced.resolve(value);
        if let Some(above) = self.place_above(param, value) {
            self.hoist(value, above);
            self.replace(param, value);
        }
    }

    /// The block above a parameter's, if the value can be had there. Where some edge passes
    /// `undef`, the value need not be there on every path.
    fn place_above(&mut self, param: Value, value: Value) -> Option<Block> {
        let above = self.shape.dominators.parent(self.homes[param])?;
        self.can_hoist(value, above, &mut { MAX_HOISTED }).then_some(above)
    }

    fn is_available(&self, value: Value, block: Block) -> bool {
        self.shape.dominators.dominates(self.homes[value], block)
    }

    /// Whether a value is there at the end of `block`, or could be with a little arithmetic.
    fn can_hoist(&mut self, value: Value, block: Block, budget: &mut u32) -> bool {
        if self.is_available(value, block) {
            return true;
        }
        let is_below = self.shape.dominators.dominates(block, self.homes[value]);
        if *budget == 0 || !is_below || !is_cheap(self.body, value) {
            return false;
        }
        *budget -= 1;
        (0..self.body[value].args.len()).all(|n| {
            let arg = self.replaced.resolve(self.body[value].args[n]);
            self.can_hoist(arg, block, budget)
        })
    }

    fn hoist(&mut self, value: Value, block: Block) {
        if self.is_available(value, block) {
            return;
        }
        for n in 0..self.body[value].args.len() {
            let arg = self.replaced.resolve(self.body[value].args[n]);
            self.hoist(arg, block);
        }
        self.homes[value] = block;
        self.body[block].insts.push(value);
    }

    /// Finds the flags that say only which way the branch above the block went.
    fn conditions(&mut self, block: Block) {
        let Shape { cfg, dominators, cycles, .. } = self.shape;
        let Some(above) = dominators.parent(block) else { return };
        if self.body[above].term.exit != Exit::Branch || cycles[block] != Cycles::None {
            return;
        }
        for n in 0..self.body[block].params.len() {
            let (param, term) = (self.body[block].params[n], &self.body[above].term);
            if self.gone[param] || self.body.ty(param) != Type::BOOL {
                continue;
            }
            // For each edge in, whether it passes the opposite of the condition.
            let mut inverts = cfg.preds[block].iter().map(|&(from, edge)| {
                let leads_here =
                    |to: Block| cfg.preds[to].len() == 1 && dominators.dominates(to, from);
                let side = if from == above {
                    edge as usize
                } else {
                    term.successors().position(leads_here)?
                };
                Some(
                    self.body.as_const(self.body[from].term.edges[edge as usize].args[n])?
                        == side as u64,
                )
            });
            let Some(first) =
                inverts.next().flatten().filter(|&first| inverts.all(|next| next == Some(first)))
            else {
                continue;
            };
            let mut value = term.args[0];
            if first {
                value = Builder { loc: term.loc, body: self.body, block: above }.not(value);
                self.homes[value] = above;
            }
            self.replace(param, value);
        }
    }

    /// Finds webs of parameters that pass one value among themselves, in any cycles.
    fn webs(&mut self) {
        let body = &*self.body;
        let mut sources = Table::filled(body.values.len(), Sources::None);
        let (mut links, mut params) = (Vec::new(), Vec::new());
        for &block in &self.joins {
            for (n, &param) in body[block].params.iter().enumerate() {
                for arg in incoming(body, &self.shape.cfg, block, n) {
                    match body[arg].op {
                        Op::Param if self.homes[arg] != Block::ENTRY => links.push((arg, param)),
                        Op::Undef => {}
                        _ => sources[param] = sources[param].and(Sources::One(arg)),
                    }
                }
                params.push(param);
            }
        }
        let receivers = Lists::group(body.values.len(), &links);
        spread(&mut sources, &receivers, params.clone());
        // A parameter that starts as `undef`, above the value, holds it from an earlier iteration.
        let mut stale = params.clone();
        stale.retain(|&param| match sources[param] {
            Sources::One(value) => self.place_above(param, value).is_none(),
            _ => false,
        });
        stale.iter().for_each(|&param| sources[param] = Sources::Many);
        spread(&mut sources, &receivers, stale);
        params.into_iter().for_each(|param| self.settle(param, sources[param]));
    }

    /// Finds the parameters that get only one value besides themselves.
    fn copies(&mut self, block: Block) {
        for n in 0..self.body[block].params.len() {
            let param = self.body[block].params[n];
            if self.gone[param] {
                continue;
            }
            let mut sources = Sources::None;
            for arg in incoming(self.body, &self.shape.cfg, block, n) {
                let arg = self.replaced.resolve(arg);
                if arg != param && self.body[arg].op != Op::Undef {
                    sources = sources.and(Sources::One(arg));
                }
                if sources == Sources::Many {
                    break;
                }
            }
            self.settle(param, sources);
        }
    }

    fn column(&mut self, block: Block, n: usize, column: &mut Vec<Passed>) {
        let (body, replaced) = (&*self.body, &mut self.replaced);
        let param = body[block].params[n];
        column.clear();
        column.extend(incoming(body, &self.shape.cfg, block, n).map(|arg| {
            let arg = replaced.resolve(arg);
            match (body[arg].op, &body[arg].args[..]) {
                _ if arg == param => Passed::Itself,
                (op @ Op::Binary(_), &[a, b])
                    if replaced.resolve(a) == param && body[arg].ty.is_int() =>
                {
                    Passed::Stepped(op, replaced.resolve(b))
                }
                _ => Passed::Other(arg),
            }
        }));
    }

    fn duplicates(&mut self) {
        let mut seen = FxHashMap::default();
        let (mut column, mut other) = (Vec::new(), Vec::new());
        for join in 0..self.joins.len() {
            let block = self.joins[join];
            let count = self.body[block].params.len();
            for n in (0..count).filter(|_| count > 1) {
                let param = self.body[block].params[n];
                if self.gone[param] {
                    continue;
                }
                self.column(block, n, &mut column);
                let mut hasher = FxHasher::default();
                column.hash(&mut hasher);
                let first = *seen.entry((block, hasher.finish())).or_insert(n);
                if first == n {
                    continue;
                }
                self.column(block, first, &mut other);
                if column == other {
                    self.replace(param, self.body[block].params[first]);
                    self.drop_promises(block, first);
                }
            }
        }
    }

    /// The steps of a parameter that now stands for two keep neither's promises.
    fn drop_promises(&mut self, block: Block, n: usize) {
        for &(from, edge) in &self.shape.cfg.preds[block] {
            let arg = self.replaced.resolve(self.body[from].term.edges[edge as usize].args[n]);
            if matches!(self.body[arg].op, Op::Binary(_)) && self.body.ty(arg).is_int() {
                self.body[arg].flags = Default::default();
            }
        }
    }
}
