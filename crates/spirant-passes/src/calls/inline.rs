//! Drivers inline every call, and their compile time grows faster than the code.
//!
//! Inlines all calls when the result is small enough. Otherwise the functions whose copies would
//! add most stay shared, for the dispatch loop. A function with a barrier or a subgroup operation
//! is always inlined, unless it is recursive. Functions that nothing reaches lose their bodies.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::limits::INLINED_VALUES;
use spirant_ir::{
    Arena, Block, Body, Edge, Error, Exit, Func, FuncFlags, Inst, Loc, Location, Module, Op,
    Replacements, Result, Symbol, Table, Terminator, Type,
};

use super::ports::is_variable;
use crate::common::{CallGraph, drop_unreached, each_reference, instructions, splice};
use crate::{Context, Pass};

/// See the module.
pub const INLINE: Pass = Pass { name: "inline", run };

// Weights follow a driver's compile time, in units of one arithmetic instruction.
const BRANCH: u64 = 20;
const ACCESS: u64 = 40;
const CALL: u64 = 100;
/// The weight up to which a kernel is inlined whole.
const BUDGET: u64 = 20_000;

fn weight(module: &Module, body: &Body) -> u64 {
    let of_inst = |inst: &Inst| match inst.op {
        Op::Load(_) | Op::Store(_) if is_variable(module, body, inst.args[0]) => 1,
        Op::Load(_) | Op::Store(_) | Op::Atomic(..) => {
            let ty = inst.args.get(1).map_or(inst.ty, |&value| body.ty(value));
            ACCESS * u64::from(ty.store_size(64).div_ceil(4))
        }
        Op::Copy { .. } | Op::Fill(_) => 4 * ACCESS,
        Op::Binary(op) if op.is_division() => BRANCH,
        Op::Call(_) => 0,
        _ => 1,
    };
    let blocks = reverse_postorder(body).into_iter().map(|block| &body[block]);
    blocks
        .map(|block| {
            let insts: u64 = block.insts.iter().map(|&value| of_inst(&body[value])).sum();
            insts + BRANCH * (block.term.edges.len() as u64).saturating_sub(1)
        })
        .sum()
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Rule {
    #[default]
    Never,
    Always,
    /// When its copies add no more than the allowance, divided by this.
    IfCheap(u64),
}

struct Planner {
    graph: CallGraph,
    rules: Table<Func, Rule>,
    weights: Table<Func, u64>,
    sites: Table<Func, u64>,
    /// Functions that keep their body even when every call is inlined.
    pinned: FxHashSet<Func>,
}

impl Planner {
    fn new(module: &Module, roots: &[Symbol]) -> Self {
        let graph = CallGraph::new(module);
        let convergent = graph.leads_to(module, super::is_collective);
        let (mut rules, mut weights, mut sites) =
            (Table::default(), Table::default(), Table::default());
        let mut pinned = FxHashSet::default();
        let mut pin = |symbol| {
            if let Symbol::Func(func) = symbol {
                pinned.insert(func);
            }
        };
        roots.iter().copied().for_each(&mut pin);
        let relocs =
            module.globals.values().flat_map(|global| &global.init).flat_map(|init| &init.relocs);
        relocs.for_each(|reloc| pin(reloc.target));
        for (func, body) in module.bodies() {
            // Or any number of copies of an empty function would be free.
            weights[func] = weight(module, body).max(1);
            graph.callees[func].iter().for_each(|&callee| sites[callee] += 1);
            each_reference(body, |op, symbol, _| {
                if matches!(op, Op::Func(_)) {
                    pin(symbol);
                }
            });
            // Inlined into a loop, such an alloca would never be given back.
            let grows_stack = instructions(body).any(|value| {
                matches!(body[value].op, Op::Alloca { .. }) && !body[value].args.is_empty()
            });
            let flags = module[func].flags;
            rules[func] = match () {
                () if graph.recursive[func] => Rule::Never,
                () if convergent[func] => Rule::Always,
                () if grows_stack => Rule::Never,
                () if flags.contains(FuncFlags::COLD) => Rule::IfCheap(4),
                () => Rule::IfCheap(1),
            };
        }
        Self { graph, rules, weights, sites, pinned }
    }

    /// The functions to inline when each may add `allowance`, and the weight that results.
    fn plan(&self, allowance: u64) -> (Table<Func, bool>, u64) {
        let (mut inlined, mut sizes) = (Table::default(), Table::<Func, u64>::default());
        let mut total = 0u64;
        for func in self.graph.bottom_up() {
            let calls = self.graph.callees[func].iter();
            let calls = calls.map(|&callee| if inlined[callee] { sizes[callee] } else { CALL });
            let size = calls.fold(self.weights[func], u64::saturating_add);
            let sites = self.sites[func];
            let growth = size.saturating_mul(sites.saturating_sub(1)).saturating_sub(sites * CALL);
            sizes[func] = size;
            inlined[func] = match self.rules[func] {
                Rule::Never => false,
                Rule::Always => true,
                Rule::IfCheap(divisor) => growth <= allowance / divisor,
            };
            if !inlined[func] || self.pinned.contains(&func) {
                total = total.saturating_add(size);
            }
        }
        (inlined, total)
    }

    /// Refuses a plan that makes too many copies.
    fn check_growth(&self, module: &Module, inlined: &Table<Func, bool>) -> Result<()> {
        let (mut sizes, mut before, mut after) = (Table::<Func, u64>::default(), 0, 0u64);
        for func in self.graph.bottom_up() {
            let own = module[func].body.as_ref().map_or(0, |it| it.values.len() + it.blocks.len());
            let copies = self.graph.callees[func].iter().filter(|&&callee| inlined[callee]);
            sizes[func] = copies.map(|&callee| sizes[callee]).fold(own as u64, u64::saturating_add);
            before += own as u64;
            if !inlined[func] || self.pinned.contains(&func) {
                after = after.saturating_add(sizes[func]);
            }
        }
        if after <= 2 * before + INLINED_VALUES {
            return Ok(());
        }
        let message = format!(
            "functions with barriers or subgroup operations are called too many times: their copies have more than {INLINED_VALUES} instructions"
        );
        Err(Error::unsupported(message).help("each call of one needs its own copy"))
    }

    fn choose(&self) -> Table<Func, bool> {
        let (leanest, least) = self.plan(0);

        // A kernel that is over the budget anyway may still grow by a little.
        let budget = BUDGET.max(least.saturating_add(least / 16));
        let allowances = [budget.saturating_mul(4), 4000, 1000, 250];
        let mut plans = allowances.into_iter().map(|allowance| self.plan(allowance));
        plans.find(|plan| plan.1 <= budget).map_or(leanest, |plan| plan.0)
    }
}

/// Extends chains of locations with one call.
struct Relocator<'a> {
    locations: &'a mut Arena<Loc, Location>,
    call: Loc,
    done: FxHashMap<Loc, Loc>,
    chain: Vec<Loc>,
}

impl Relocator<'_> {
    fn relocate(&mut self, loc: Loc) -> Loc {
        if self.call == Loc::NONE {
            return loc;
        }
        let mut next = loc;
        while next != Loc::NONE && !self.done.contains_key(&next) {
            self.chain.push(next);
            next = self.locations[next].inlined_at;
        }
        let mut inlined_at = self.done.get(&next).copied().unwrap_or(self.call);
        while let Some(old) = self.chain.pop() {
            inlined_at = self.locations.push(Location { inlined_at, ..self.locations[old] });
            self.done.insert(old, inlined_at);
        }
        inlined_at
    }
}

/// Inlines into `body` the calls of the functions that `inlined` accepts, and the calls in those.
pub(super) fn inline_calls(module: &mut Module, body: &mut Body, inlined: impl Fn(Func) -> bool) {
    let mut pending = reverse_postorder(body);
    let (mut replaced, mut allocas) = (Replacements::default(), Vec::new());
    while let Some(block) = pending.pop() {
        // From the last call to the first, so that each instruction is moved once.
        for at in (0..body[block].insts.len()).rev() {
            let call = body[block].insts[at];
            let Op::Call(callee) = body[call].op else { continue };
            let (true, Some(from)) = (inlined(callee), &module.funcs[callee].body) else {
                continue;
            };
            let after = body.add_block(&module.funcs[callee].signature.results);
            let mut rest = body[block].insts.split_off(at + 1);
            body[block].insts.pop();
            if body.ty(call) == Type::TUPLE {
                rest.retain(|&value| match body[value].op {
                    Op::Result(n) if body[value].args[0] == call => {
                        replaced.insert(value, body[after].params[n as usize]);
                        false
                    }
                    _ => true,
                });
            } else if let Some(&result) = body[after].params.first() {
                replaced.insert(call, result);
            }
            body[after].insts = rest;
            body[after].term = std::mem::take(&mut body[block].term);

            let (locations, loc) = (&mut module.locations, body[call].loc);
            let mut relocator =
                Relocator { locations, call: loc, done: FxHashMap::default(), chain: Vec::new() };
            let blocks = splice(body, from, false, |op, loc| (op, relocator.relocate(loc)));
            // On an edge, a pointer would keep its object in memory until the next `simplify`.
            let params = std::mem::take(&mut body[blocks[0]].params);
            for (param, &arg) in params.into_iter().zip(&body[call].args) {
                replaced.insert(param, arg);
            }
            body[block].term = Terminator::jump(blocks[0], loc);
            let mut first = std::mem::take(&mut body[blocks[0]].insts);
            allocas.extend(first.extract_if(.., |&mut value| {
                matches!(body[value].op, Op::Alloca { .. }) && body[value].args.is_empty()
            }));
            body[blocks[0]].insts = first;
            for &block in &blocks {
                let term = &mut body[block].term;
                if term.exit == Exit::Return {
                    *term = Terminator::jump(Edge::new(after, &term.args), term.loc);
                }
            }
            pending.extend(blocks);
        }
    }
    body[Block::ENTRY].insts.splice(..0, allocas);
    replaced.apply(body);
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let roots: Vec<_> = module.entries.iter().map(|entry| Symbol::Func(entry.func)).collect();
    let has_callees = |module: &Module| module.bodies().count() != roots.len();
    if has_callees(module) {
        drop_unreached(module, &roots);
    }
    if !has_callees(module) {
        return Ok(());
    }
    let planner = Planner::new(module, &roots);
    let inlined = planner.choose();
    planner.check_growth(module, &inlined)?;
    // Callers first, so that each copy is made from a body that has not grown yet.
    for func in planner.graph.bottom_up().rev() {
        if (!inlined[func] || planner.pinned.contains(&func))
            && let Some(mut body) = module[func].body.take()
        {
            inline_calls(module, &mut body, |callee| inlined[callee]);
            module[func].body = Some(body);
        }
    }
    drop_unreached(module, &roots);
    Ok(())
}
