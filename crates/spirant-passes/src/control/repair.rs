//! Restores SSA after new joins have left uses that their definitions do not dominate.
//!
//! The paths that are really taken must still pass the definition after they last pass any block
//! that dominates it. So every other path may bring an undefined value, and nothing new is carried
//! round a loop.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{Block, Body, Op, Replacements, Table, Value};

pub fn repair(body: &mut Body) {
    let cfg = Cfg::new(body);
    let mut repair = Repair::new(body, &cfg);
    for &block in &cfg.order {
        let insts = std::mem::take(&mut body[block].insts);
        body[block].insts.reserve(insts.len());
        for value in insts {
            for n in 0..body[value].args.len() {
                body[value].args[n] = repair.operand(body, body[value].args[n], block);
            }
            body[block].insts.push(value);
        }
        let mut term = std::mem::take(&mut body[block].term);
        term.uses_mut().for_each(|arg| *arg = repair.reaching(body, *arg, block));
        body[block].term = term;
    }
    // In the order of their making, so that arguments line up with parameters.
    let mut done = 0;
    while let Some(&(value, join)) = repair.added.get(done) {
        for &(from, n) in &cfg.preds[join] {
            let arg = repair.reaching(body, value, from);
            body[from].term.edges[n as usize].args.push(arg);
        }
        done += 1;
    }
    drop_needless_params(body, &cfg);
}

struct Repair<'a> {
    cfg: &'a Cfg,
    doms: Dominators,
    /// A far ancestor in the dominator tree, chosen so that any climb takes logarithmic time.
    leaps: Table<Block, Block>,
    homes: Table<Value, Block>,
    params: FxHashMap<(Value, Block), Value>,
    added: Vec<(Value, Block)>,
}

impl<'a> Repair<'a> {
    fn new(body: &Body, cfg: &'a Cfg) -> Self {
        let doms = Dominators::new(cfg);
        let mut homes = Table::filled(body.values.len(), Block::ENTRY);
        let mut leaps = Table::filled(body.blocks.len(), Block::ENTRY);
        let mut depths = Table::filled(body.blocks.len(), 0u32);
        for &block in &cfg.order {
            body[block].params.iter().chain(&body[block].insts).for_each(|&v| homes[v] = block);
            if let Some(parent) = doms.parent(block) {
                let (near, far) = (leaps[parent], leaps[leaps[parent]]);
                let is_even = depths[parent] - depths[near] == depths[near] - depths[far];
                leaps[block] = if is_even { far } else { parent };
                depths[block] = depths[parent] + 1;
            }
        }
        Self { cfg, doms, leaps, homes, params: FxHashMap::default(), added: Vec::new() }
    }

    /// Like [`Self::reaching`], but an address is computed again: it cannot be a parameter.
    fn operand(&mut self, body: &mut Body, value: Value, block: Block) -> Value {
        if self.doms.dominates(self.homes[value], block) {
            return value;
        }
        if !matches!(body[value].op, Op::Element(_)) {
            return self.reaching(body, value, block);
        }
        let mut element = body[value].clone();
        element.args[1] = self.reaching(body, element.args[1], block);
        let element = body.values.push(element);
        body[block].insts.push(element);
        element
    }

    /// What holds `value` in `block`.
    fn reaching(&mut self, body: &mut Body, value: Value, block: Block) -> Value {
        let home = self.homes[value];
        if self.doms.dominates(home, block) {
            return value;
        }
        // Every path from the definition enters the highest dominator that is not above it too.
        let is_apart = |block| !self.doms.dominates(block, home);
        let mut join = block;
        while let Some(parent) = self.doms.parent(join).filter(|&parent| is_apart(parent)) {
            join = if is_apart(self.leaps[join]) { self.leaps[join] } else { parent };
        }
        let rank = |block| self.cfg.rank(block);
        if !is_apart(join) || rank(join) < rank(home) || self.cfg.preds[join].len() < 2 {
            return body.undef(body.ty(value));
        }
        *self.params.entry((value, join)).or_insert_with(|| {
            self.added.push((value, join));
            let param = body.add_param(join, body.ty(value));
            self.homes[param] = join;
            param
        })
    }
}

/// Removes the parameters that always get one value, and those that nothing needs.
fn drop_needless_params(body: &mut Body, cfg: &Cfg) {
    let mut replaced = Replacements::default();
    let mut places = Table::<Value, Option<(Block, usize)>>::default();
    let incoming = |block: Block, n: usize| {
        let body = &*body;
        cfg.preds[block].iter().map(move |&(from, e)| body[from].term.edges[e as usize].args[n])
    };
    for &block in &cfg.order[1..] {
        for (n, &param) in body[block].params.iter().enumerate() {
            let args = incoming(block, n).map(|arg| replaced.resolve(arg));
            let mut args = args.filter(|&arg| arg != param);
            match args.next().filter(|&first| args.all(|arg| arg == first)) {
                Some(only) => replaced.insert(param, only),
                None => places[param] = Some((block, n)),
            }
        }
    }

    let mut needed = Table::filled(body.values.len(), false);
    let mut work = Vec::new();
    for &block in &cfg.order {
        let operands = body[block].insts.iter().flat_map(|&value| &body[value].args);
        work.extend(operands.chain(&body[block].term.args).copied());
        while let Some(value) = work.pop() {
            let value = replaced.resolve(value);
            if let Some((block, n)) = places[value].filter(|_| !needed[value]) {
                needed[value] = true;
                work.extend(incoming(block, n));
            }
        }
    }

    for &block in &cfg.order[1..] {
        let mut params = std::mem::take(&mut body[block].params);
        if params.iter().any(|&param| !needed[param]) {
            for &(from, n) in &cfg.preds[block] {
                let mut keep = params.iter().map(|&param| needed[param]);
                body[from].term.edges[n as usize].args.retain(|_| keep.next() == Some(true));
            }
            params.retain(|&param| needed[param]);
        }
        body[block].params = params;
    }
    replaced.apply(body);
}
