//! A check in a loop is paid for in every iteration, and ahead of a barrier it makes the rest of the
//! loop ask whether the invocation is dead.
//!
//! Needs logical code. A small entry with such a check gets a second copy without those checks that
//! one test, the same for the whole workgroup, shows cannot fail. A workgroup that fails the test
//! runs the first copy, so each panic happens as it would have.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    BinaryOp, Block, Body, Builder, CastOp, Effect, Exit, IntCond, Module, Op, OverflowOp, Result,
    Table, Terminator, Type, Value,
};
use spirv::BuiltIn;

use super::graph::{Graph, is_barrier, is_shared_input};
use super::skeleton::{Role, fates};
use crate::common::{WorkgroupSize, splice};
use crate::optimize::KnownBits;
use crate::{Context, Pass};

/// See the module.
pub const HOIST_CHECKS: Pass = Pass { name: "hoist-checks", run };

/// The most instructions and the most blocks that are copied: drivers compile both copies.
const LARGEST: (usize, usize) = (1500, 100);
/// How far an index is followed into the values that it is made of.
const DEEPEST: u32 = 16;
/// The bound of a value that may be anything, even wider than a word.
const UNBOUNDED: u32 = u32::MAX;

/// What an unsigned comparison says.
#[derive(Clone, Copy)]
struct Order {
    low: Value,
    high: Value,
    is_strict: bool,
}

fn order(body: &Body, cond: Value, truth: bool) -> Option<Order> {
    let (Op::ICmp(test), &[a, b]) = (body[cond].op, &body[cond].args[..]) else { return None };
    let (is_strict, low, high) = match if truth { test } else { test.inverse() } {
        IntCond::Ult => (true, a, b),
        IntCond::Ule => (false, a, b),
        IntCond::Ugt => (true, b, a),
        IntCond::Uge => (false, b, a),
        _ => return None,
    };
    Some(Order { low, high, is_strict })
}

fn order_on_edge(body: &Body, from: Block, edge: u32) -> Option<Order> {
    let term = Some(&body[from].term).filter(|term| term.exit == Exit::Branch)?;
    order(body, term.args[0], edge == 0)
}

/// Builds, ahead of the old body, values that are the same for the whole workgroup.
struct Prologue<'a> {
    module: &'a Module,
    old: &'a Body,
    known: KnownBits,
    graph: &'a Graph,
    places: Table<Value, Option<(Block, usize)>>,
    workgroup: WorkgroupSize,
    b: Builder<'a>,
    copies: FxHashMap<Value, Option<Value>>,
    /// What holds at the check in hand, and the bounds there.
    guards: Vec<Order>,
    bounds: FxHashMap<Value, Option<Value>>,
}

impl Prologue<'_> {
    /// The value itself, if the workgroup shares it and it can be computed at the start.
    fn copy(&mut self, value: Value, depth: u32) -> Option<Value> {
        if let Some(&known) = self.copies.get(&value) {
            return known;
        }
        let (old, depth) = (self.old, depth.checked_sub(1)?);
        let inst = &old[value];
        let is_shared = match inst.op {
            Op::Undef => false,
            op if op.is_constant() => return Some(self.b.body.import_constant(old, value)),
            Op::Builtin(..) | Op::Load(_) => is_shared_input(self.module, old, inst),
            // Whatever loads from it is shared, so it is a push constant.
            Op::Element(_) => old.as_const(inst.args[1]).is_some(),
            Op::Binary(op) if op.is_division() => false,
            // A device may round the two copies of a float operation differently.
            _ => {
                let is_exact = |ty: Type| ty.is_int();
                inst.effect() == Effect::Pure
                    && is_exact(inst.ty)
                    && inst.args.iter().all(|&arg| is_exact(old.ty(arg)))
            }
        };
        let args = inst.args.iter().map(|&arg| self.copy(arg, depth));
        let args: Option<Vec<Value>> = is_shared.then(|| args.collect()).flatten();
        let copy = args.map(|args| self.b.emit(inst.op, inst.ty, &args));
        *self.copies.entry(value).or_insert(copy)
    }

    /// A shared value as a word, or [`UNBOUNDED`] if it is too large for one.
    fn clamped(&mut self, value: Value, depth: u32) -> Option<Value> {
        let mut copy = self.copy(value, depth)?;
        if self.b.ty(copy).bits() > 32 {
            copy = self.b.binary_imm(BinaryOp::UMin, copy, UNBOUNDED.into());
        }
        Some(self.b.resize(Type::I32, copy))
    }

    /// A word that the value does not exceed anywhere in the workgroup, or else [`UNBOUNDED`].
    /// Sums and products saturate, so it holds even where the value itself wraps.
    fn bound(&mut self, value: Value, depth: u32) -> Option<Value> {
        if let Some(&known) = self.bounds.get(&value) {
            return known;
        }
        let depth = depth.checked_sub(1)?;
        let guards: Vec<Order> = self.guards.iter().copied().filter(|it| it.low == value).collect();
        let mut bounds = Vec::from_iter(self.derive(value, depth));
        bounds.extend(guards.into_iter().filter_map(|guard| self.limit(guard, depth)));
        let bound = bounds.into_iter().reduce(|a, b| self.b.binary(BinaryOp::UMin, a, b));
        *self.bounds.entry(value).or_insert(bound)
    }

    fn derive(&mut self, value: Value, depth: u32) -> Option<Value> {
        let (old, most) = (self.old, *self.known.range(value).end());
        let inst = Some(&old[value]).filter(|inst| inst.ty.is_int() && inst.ty.bits() <= 64)?;
        // A bound this high, such as a negative number's, would fail the test in every launch.
        let by_range = |this: &mut Self| (most < 1 << 30).then(|| this.b.word(most as u32));
        if inst.op.is_constant() {
            return by_range(self).filter(|_| inst.op != Op::Undef);
        }
        let mut from_parts = || match (inst.op, &inst.args[..]) {
            (Op::Builtin(BuiltIn::LocalInvocationId, axis @ 0..3), _) => {
                let side = self.workgroup.side(&mut self.b, axis);
                Some(self.b.binary_imm(BinaryOp::Sub, side, 1))
            }
            (Op::Builtin(BuiltIn::GlobalInvocationId, axis @ 0..3), _) => {
                let side = self.workgroup.side(&mut self.b, axis);
                let group = self.b.emit(Op::Builtin(BuiltIn::WorkgroupId, axis), Type::I32, &[]);
                let (first, last) =
                    (self.b.mul(group, side), self.b.binary_imm(BinaryOp::Sub, side, 1));
                Some(self.b.binary(BinaryOp::UAddSat, first, last))
            }
            (Op::Param, _) => self.bound_param(value, depth),
            (Op::Cast(CastOp::ZExt | CastOp::Trunc), &[a]) => self.bound(a, depth),
            (Op::Binary(BinaryOp::Add | BinaryOp::Or), &[a, b]) => {
                let (a, b) = (self.bound(a, depth)?, self.bound(b, depth)?);
                Some(self.b.binary(BinaryOp::UAddSat, a, b))
            }
            (Op::Binary(op @ (BinaryOp::Mul | BinaryOp::Shl)), &[a, b]) => {
                let a = self.bound(a, depth)?;
                let b = match op {
                    BinaryOp::Mul => self.bound(b, depth)?,
                    _ => self.b.word(1u32.checked_shl(old.as_const(b)?.try_into().ok()?)?),
                };
                let wraps = self.b.emit(Op::Overflows(OverflowOp::UMul), Type::BOOL, &[a, b]);
                let (product, unbounded) = (self.b.mul(a, b), self.b.word(UNBOUNDED));
                Some(self.b.select(wraps, unbounded, product))
            }
            _ => None,
        };
        let from_parts = from_parts();
        self.clamped(value, depth).or(from_parts).or_else(|| by_range(self))
    }

    /// The bound that a comparison with a shared value puts on its lower side.
    fn limit(&mut self, order: Order, depth: u32) -> Option<Value> {
        let high = self.clamped(order.high, depth)?;
        if !order.is_strict {
            return Some(high);
        }
        let is_bounded = self.b.icmp_imm(IntCond::Ne, high, UNBOUNDED.into());
        let step = self.b.resize(Type::I32, is_bounded);
        Some(self.b.binary(BinaryOp::USubSat, high, step))
    }

    /// A condition under which the check passes everywhere in the workgroup.
    fn rules_out(&mut self, check: &Check) -> Option<Value> {
        let (old, graph) = (self.old, self.graph);
        let above = std::iter::successors(Some(check.block), |&block| graph.doms.parent(block));
        let guards = above.filter_map(|block| match graph.cfg.preds[block] {
            [(from, edge)] => order_on_edge(old, from, edge),
            _ => None,
        });
        (self.guards, self.bounds) = (guards.collect(), FxHashMap::default());
        self.ensures(old[check.block].term.args[0], check.passes == 0, 4)
    }

    /// The greatest of the bounds on the edges. A loop's back edge needs a test that gives one.
    fn bound_param(&mut self, param: Value, depth: u32) -> Option<Value> {
        let (old, graph, (block, n)) = (self.old, self.graph, self.places[param]?);
        let mut most = self.b.word(0);
        for &(from, edge) in &graph.cfg.preds[block] {
            let term = &old[from].term;
            let arg = term.edges[edge as usize].args[n];
            let test = order_on_edge(old, from, edge).filter(|order| order.low == arg);
            let bound = match test.and_then(|test| self.limit(test, depth)) {
                Some(limit) => limit,
                None if graph.is_back_edge(from, block) => return None,
                None => self.bound(arg, depth)?,
            };
            most = self.b.binary(BinaryOp::UMax, most, bound);
        }
        Some(most)
    }

    /// A condition under which `cond` is `truth` everywhere in the workgroup.
    fn ensures(&mut self, cond: Value, truth: bool, depth: u32) -> Option<Value> {
        if let Some(copy) = self.copy(cond, DEEPEST) {
            return Some(if truth { copy } else { self.b.not(copy) });
        }
        let (old, depth) = (self.old, depth.checked_sub(1)?);
        match (old[cond].op, &old[cond].args[..]) {
            (Op::Binary(op @ (BinaryOp::And | BinaryOp::Or)), &[a, b])
                if truth == (op == BinaryOp::And) =>
            {
                let (a, b) = (self.ensures(a, truth, depth)?, self.ensures(b, truth, depth)?);
                Some(self.b.and(a, b))
            }
            (Op::Binary(BinaryOp::And | BinaryOp::Or), &[a, b]) => {
                let either = [a, b].map(|part| self.ensures(part, truth, depth));
                either.into_iter().flatten().reduce(|a, b| self.b.or(a, b))
            }
            _ => {
                let Order { low, high, is_strict } = order(old, cond, truth)?;
                let (low, high) = (self.bound(low, DEEPEST)?, self.clamped(high, DEEPEST)?);
                let is_bounded = self.b.icmp_imm(IntCond::Ne, low, UNBOUNDED.into());
                let fits =
                    self.b.icmp(if is_strict { IntCond::Ult } else { IntCond::Ule }, low, high);
                Some(self.b.and(is_bounded, fits))
            }
        }
    }
}

/// A branch that aborts on one side.
struct Check {
    block: Block,
    /// The edge that goes on.
    passes: usize,
    is_in_loop: bool,
}

fn checks(body: &Body, graph: &Graph) -> Vec<Check> {
    let fates = fates(body, &graph.cfg, &|_, _| false);
    let check = |&block: &Block| {
        let term = Some(&body[block].term).filter(|term| term.exit == Exit::Branch)?;
        let [first, second] = [0, 1].map(|n| fates[term.edges[n].to] == Role::Doomed);
        let is_in_loop = graph.innermost(block).is_some();
        (first != second).then_some(Check { block, passes: first.into(), is_in_loop })
    };
    graph.cfg.order.iter().rev().filter_map(check).collect()
}

fn with_unchecked_copy(module: &Module, old: &Body) -> Option<Body> {
    let order = reverse_postorder(old);
    if order.len() > LARGEST.1 || !old[Block::ENTRY].params.is_empty() {
        return None;
    }
    let mut has_barriers = false;
    for (n, &value) in order.iter().flat_map(|&block| &old[block].insts).enumerate() {
        if n == LARGEST.0 || matches!(old[value].op, Op::Call(_)) {
            return None;
        }
        has_barriers |= is_barrier(old, &old[value]);
    }
    let graph = Graph::new(old);
    let mut checks = checks(old, &graph);
    checks.iter().find(|check| check.is_in_loop)?;
    let (mut body, entry) = (Body::new(&[]), &module.entries[0]);
    let mut prologue = Prologue {
        module,
        old,
        known: KnownBits::new(module, old),
        graph: &graph,
        places: graph.param_places(old),
        workgroup: WorkgroupSize::of(entry),
        b: Builder::new(&mut body, Block::ENTRY),
        copies: FxHashMap::default(),
        guards: Vec::new(),
        bounds: FxHashMap::default(),
    };
    let mut conditions = Vec::new();
    checks.retain(|check| {
        prologue.rules_out(check).inspect(|&holds| conditions.push(holds)).is_some()
    });
    checks.iter().find(|check| check.is_in_loop)?;

    let mut unchecked = old.clone();
    for check in checks {
        let term = &mut unchecked[check.block].term;
        *term = Terminator::jump(term.edges.swap_remove(check.passes), term.loc);
    }
    let [fast, slow] =
        [&unchecked, old].map(|it| splice(&mut body, it, false, |op, at| (op, at))[0]);
    let mut b = Builder::new(&mut body, Block::ENTRY);
    // Lavapipe runs the second arm faster if there are barriers, and the first if there are none.
    if has_barriers {
        let doubts: Vec<Value> = conditions.into_iter().map(|holds| b.not(holds)).collect();
        let may_fail = doubts.into_iter().reduce(|x, y| b.or(x, y))?;
        b.branch(may_fail, slow, fast);
    } else {
        let safe = conditions.into_iter().reduce(|x, y| b.and(x, y))?;
        b.branch(safe, fast, slow);
    }
    Some(body)
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let [entry] = &module.entries[..] else { return Ok(()) };
    let (func, is_compute) = (entry.func, entry.stage == spirv::ExecutionModel::GLCompute);
    let old = module[func].body.as_ref().filter(|_| is_compute);
    if let Some(body) = old.and_then(|old| with_unchecked_copy(module, old)) {
        module[func].body = Some(body);
    }
    Ok(())
}
