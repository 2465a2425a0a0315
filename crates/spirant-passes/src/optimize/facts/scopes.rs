//! What is known at one point of a walk down the dominator tree: the facts of values, sharpened by
//! the conditions of the branches that lead there.

use rustc_hash::FxHashMap;
use spirant_ir::{
    BinaryOp, Block, Body, CastOp, Exit, IntCond, Module, Op, OverflowOp, Table, Type, UnaryOp,
    Value,
};
use spirv::BuiltIn;

use super::fact::{Fact, mask, width};
use crate::optimize::shape::{Cycles, Shape, goes_back};

/// How far a condition is followed into the values that it is made of.
const MAX_DEPTH: u32 = 4;
/// How many of a value's offsets are refined along with it.
const MAX_OFFSETS: usize = 4;

// The ways in which one value may compare with another.
const LESS: u8 = 1;
const EQUAL: u8 = 2;
const GREATER: u8 = 4;
const ANY_ORDER: u8 = LESS | EQUAL | GREATER;

fn orders(cond: IntCond) -> u8 {
    use IntCond::*;
    match cond {
        Eq => EQUAL,
        Ne => LESS | GREATER,
        Ult | Slt => LESS,
        Ule | Sle => LESS | EQUAL,
        Ugt | Sgt => GREATER,
        Uge | Sge => GREATER | EQUAL,
    }
}

fn mirror(orders: u8) -> u8 {
    orders & EQUAL | (orders & LESS) << 2 | orders >> 2
}

/// Two values, the lower handle first, and whether they are read as signed.
type Pair = (Value, Value, bool);

enum Undo {
    Fact(Value, Fact),
    Order(Pair, u8),
}

/// The forward edges that have led to a block so far: how many, and the last.
#[derive(Clone, Copy, Default)]
pub struct Arrivals {
    pub count: u32,
    pub from: Block,
    pub edge: usize,
}

/// The length for a table of a body's values, if a walk may add a few.
pub fn with_room(values: usize) -> usize {
    values + values / 8 + 16
}

pub struct Scopes {
    facts: Table<Value, Fact>,
    orders: FxHashMap<Pair, u8>,
    /// For each value the latest that adds a constant to it, and for that the one before.
    last_offset: Table<Value, Option<Value>>,
    earlier_offset: Table<Value, Option<Value>>,
    log: Vec<Undo>,
    /// The length of the log at the start of each open block.
    marks: Vec<usize>,
    pub arrivals: Table<Block, Arrivals>,
    /// For each parameter, the join of what edges have passed to it so far.
    pub passed: Table<Value, Fact>,
    /// The largest workgroup of any entry, by axis.
    workgroup: Option<[u64; 3]>,
}

impl Scopes {
    pub fn new(module: &Module, body: &Body) -> Self {
        let sizes = module.entries.iter().map(|entry| entry.largest_size().map(u64::from));
        let len = with_room(body.values.len());
        Self {
            facts: Table::filled(len, Fact::NONE),
            orders: FxHashMap::default(),
            last_offset: Table::filled(len, None),
            earlier_offset: Table::filled(len, None),
            log: Vec::new(),
            marks: Vec::new(),
            arrivals: Table::filled(body.blocks.len(), Arrivals::default()),
            passed: Table::filled(0, Fact::NONE),
            workgroup: sizes.reduce(|a, b| [0, 1, 2].map(|n| a[n].max(b[n]))),
        }
    }

    /// Gets ready for another walk.
    pub fn restart(&mut self) {
        self.undo_to(0);
        self.marks.clear();
        self.last_offset.clear();
        self.arrivals.clear();
        self.passed.clear();
    }

    /// The fact of a value, here. It says nothing about a type that facts do not describe.
    #[inline]
    pub fn get(&self, body: &Body, value: Value) -> Fact {
        let (inst, fact) = (&body[value], self.facts[value]);
        match inst.op {
            _ if fact.min > fact.max => match (inst.op, width(inst.ty)) {
                (Op::Const(bits), Some(_)) => Fact::exactly(bits),
                (_, bits) => bits.map_or(Fact::ANY, Fact::any),
            },
            // A condition may have been about the narrow form.
            Op::Cast(CastOp::ZExt) => fact.meet(self.facts[inst.args[0]]),
            _ => fact,
        }
    }

    /// Sets the fact of a value at its definition.
    pub fn define(&mut self, body: &Body, value: Value, fact: Fact) {
        let inst = &body[value];
        if width(inst.ty).is_none() {
            return;
        }
        self.facts[value] = fact;
        if matches!(inst.op, Op::Binary(BinaryOp::Add)) && body.as_const(inst.args[1]).is_some() {
            self.earlier_offset[value] = self.last_offset[inst.args[0]].replace(value);
        }
    }

    fn undo_to(&mut self, mark: usize) {
        for undo in self.log.drain(mark..).rev() {
            match undo {
                Undo::Fact(value, fact) => self.facts[value] = fact,
                Undo::Order(pair, ANY_ORDER) => _ = self.orders.remove(&pair),
                Undo::Order(pair, orders) => _ = self.orders.insert(pair, orders),
            }
        }
    }

    /// Moves to the next block of the preorder, and says whether any edge can lead there.
    pub fn enter(&mut self, body: &Body, shape: &Shape, block: Block, depth: usize) -> bool {
        if depth > self.marks.len() {
            return false;
        }
        if let Some(&mark) = self.marks.get(depth) {
            self.undo_to(mark);
            self.marks.truncate(depth);
        }
        let arrivals = self.arrivals[block];
        let has_side_door = shape.cycles[block] == Cycles::Irreducible;
        if arrivals.count == 0 && !has_side_door && block != Block::ENTRY {
            return false;
        }
        self.marks.push(self.log.len());
        if arrivals.count == 1 && !has_side_door {
            self.assume_edge(body, arrivals.from, arrivals.edge);
        }
        true
    }

    /// Follows the edges out of a block.
    pub fn leave(&mut self, body: &Body, shape: &Shape, block: Block) {
        let term = &body[block].term;
        for (n, edge) in term.edges.iter().enumerate() {
            if !goes_back(&shape.cfg, block, edge.to) {
                let count = self.arrivals[edge.to].count + 1;
                self.arrivals[edge.to] = Arrivals { count, from: block, edge: n };
            } else if term.exit == Exit::Branch
                && self.get(body, term.args[0]).constant() == Some(n as u64)
            {
                // The loop does not go round this way. A forward edge always counts, or else each
                // loop in a row would take one more walk to be reached.
                continue;
            }
            if edge.args.is_empty() {
                continue;
            }
            let mark = self.log.len();
            self.assume_edge(body, block, n);
            for (&param, &arg) in body[edge.to].params.iter().zip(&edge.args) {
                self.passed[param] = self.passed[param].join(self.get(body, arg));
            }
            self.undo_to(mark);
        }
    }

    fn assume_edge(&mut self, body: &Body, from: Block, edge: usize) {
        let term = &body[from].term;
        let value = match &term.exit {
            Exit::Branch => (edge == 0).into(),
            Exit::Switch(cases) if edge > 0 => cases[edge - 1],
            _ => return,
        };
        self.assume(body, term.args[0], Fact::exactly(value), MAX_DEPTH);
    }

    /// Adds to the fact of a value, until the walk leaves the current block's subtree.
    pub fn refine(&mut self, body: &Body, value: Value, fact: Fact) -> Option<Fact> {
        if body[value].op.is_constant() || width(body.ty(value)).is_none() {
            return None;
        }
        let old = self.get(body, value);
        let new = old.meet(fact);
        if new == old {
            return None;
        }
        self.log.push(Undo::Fact(value, std::mem::replace(&mut self.facts[value], new)));
        Some(new)
    }

    /// Refines a value, and then its offsets and operands.
    fn assume(&mut self, body: &Body, value: Value, fact: Fact, depth: u32) {
        let (Some(fact), Some(depth)) = (self.refine(body, value, fact), depth.checked_sub(1))
        else {
            return;
        };
        let (inst, bits) = (&body[value], body.ty(value).bits());
        // A counter is often stepped before the test that keeps the step from wrapping.
        let mut next = self.last_offset[value];
        for _ in 0..MAX_OFFSETS {
            let Some(sum) = next else { break };
            let step = self.get(body, body[sum].args[1]);
            self.refine(body, sum, Fact::binary(BinaryOp::Add, fact, step, bits));
            next = self.earlier_offset[sum];
        }
        let operand_fact = match (inst.op, &inst.args[..]) {
            (Op::ICmp(cond), &[a, b]) => {
                let cond = if fact.min == 1 { cond } else { cond.inverse() };
                return self.assume_order(body, orders(cond), cond.is_signed(), a, b, depth);
            }
            (Op::Binary(BinaryOp::And), _) => Fact { ones: fact.ones, min: fact.min, ..Fact::ANY },
            (Op::Binary(BinaryOp::Or), _) => Fact { zeros: fact.zeros, max: fact.max, ..Fact::ANY },
            (Op::Binary(op @ (BinaryOp::Add | BinaryOp::Xor)), &[a, b]) => {
                let inverse = if op == BinaryOp::Add { BinaryOp::Sub } else { op };
                let fact = Fact::binary(inverse, fact, self.get(body, b), bits);
                return self.assume(body, a, fact, depth);
            }
            (Op::Cast(CastOp::ZExt), _) => fact,
            (Op::Cast(CastOp::Trunc), _) if self.source(body, value) != value => fact,
            _ => return,
        };
        inst.args.iter().for_each(|&arg| self.assume(body, arg, operand_fact, depth));
    }

    fn assume_order(
        &mut self,
        body: &Body,
        orders: u8,
        signed: bool,
        a: Value,
        b: Value,
        depth: u32,
    ) {
        self.record(body, orders, signed, a, b);
        let Some(bits) = width(body.ty(a)) else { return };
        for (orders, value, other) in [(orders, a, b), (mirror(orders), b, a)] {
            let fact = self.bounded(body, value, orders, signed, other);
            self.assume(body, value, fact, depth);
            // `x + c < n` shows that `x < n`, unless the sum wraps.
            if let (Op::Binary(BinaryOp::Add), &[x, c]) = (body[value].op, &body[value].args[..])
                && orders & GREATER == 0
                && !signed
                && self.sum_fits(body, x, c, bits)
            {
                let orders = if self.get(body, c).min > 0 { LESS } else { orders | LESS };
                self.record(body, orders, false, x, other);
            }
        }
    }

    /// The fact of `value` when it compares with `other` in one of these ways.
    fn bounded(&self, body: &Body, value: Value, orders: u8, signed: bool, other: Value) -> Fact {
        let bits = body.ty(value).bits();
        let read = |fact: Fact| if signed { fact.flip_sign(bits) } else { fact };
        let (fact, other) = (read(self.get(body, value)), read(self.get(body, other)));
        let gap = u64::from(orders & EQUAL == 0);
        let (min, max) = match (orders & !EQUAL, other.constant()) {
            (0, _) => return read(fact.meet(other)),
            (LESS, _) => (0, other.max.saturating_sub(gap)),
            (GREATER, _) => (other.min.saturating_add(gap), u64::MAX),
            (_, Some(not)) if not == fact.min => (not.saturating_add(gap), u64::MAX),
            (_, Some(not)) if not == fact.max => (0, not.saturating_sub(gap)),
            _ => (0, u64::MAX),
        };
        read(fact.meet(Fact { min, max, ..Fact::ANY }))
    }

    /// The value that has the same unsigned value in another width.
    fn source(&self, body: &Body, value: Value) -> Value {
        let inst = &body[value];
        match (inst.op, &inst.args[..]) {
            (Op::Cast(CastOp::ZExt), &[narrow]) => narrow,
            (Op::Cast(CastOp::Trunc), &[wide])
                if width(body.ty(wide)).is_some()
                    && self.get(body, wide).max <= mask(inst.ty.bits()) =>
            {
                wide
            }
            _ => value,
        }
    }

    /// The key of two values, and whether they are swapped in it.
    fn pair(&self, body: &Body, signed: bool, a: Value, b: Value) -> (Pair, bool) {
        let [a, b] = [a, b].map(|value| if signed { value } else { self.source(body, value) });
        ((a.min(b), a.max(b), signed), b < a)
    }

    fn record(&mut self, body: &Body, orders: u8, signed: bool, a: Value, b: Value) {
        // Each use of `undef` may be another value.
        if body[a].op == Op::Undef || body[b].op == Op::Undef {
            return;
        }
        let (pair, swapped) = self.pair(body, signed, a, b);
        let known = self.orders.entry(pair).or_insert(ANY_ORDER);
        self.log.push(Undo::Order(pair, *known));
        *known &= if swapped { mirror(orders) } else { orders };
    }

    pub fn sum_fits(&self, body: &Body, a: Value, b: Value, bits: u32) -> bool {
        let sum = self.get(body, a).max.checked_add(self.get(body, b).max);
        bits <= 64 && sum.is_some_and(|sum| sum <= mask(bits))
    }

    /// The ways in which two scalars may compare.
    fn order(&self, body: &Body, signed: bool, a: Value, b: Value) -> u8 {
        let (pair, swapped) = self.pair(body, signed, a, b);
        if pair.0 == pair.1 && body[pair.0].op != Op::Undef {
            return EQUAL;
        }
        let known = self.orders.get(&pair).copied().unwrap_or(ANY_ORDER);
        let mut orders = if swapped { mirror(known) } else { known };
        let Some(bits) = width(body.ty(a)) else { return orders };
        let read = |fact: Fact| if signed { fact.flip_sign(bits) } else { fact };
        let (x, y) = (read(self.get(body, a)), read(self.get(body, b)));
        let may_be_equal =
            x.min <= y.max && y.min <= x.max && (x.ones & y.zeros | x.zeros & y.ones) == 0;
        orders &= (u8::from(x.min < y.max) * LESS)
            | (u8::from(may_be_equal) * EQUAL)
            | (u8::from(x.max > y.min) * GREATER);
        if !signed && self.is_at_least(body, a, b, bits) {
            orders &= !LESS;
        }
        if !signed && self.is_at_least(body, b, a, bits) {
            orders &= !GREATER;
        }
        orders
    }

    /// Whether `a >= b`, because one is computed from the other.
    fn is_at_least(&self, body: &Body, a: Value, b: Value, bits: u32) -> bool {
        use BinaryOp::*;
        let grows = match (body[a].op, &body[a].args[..]) {
            (Op::Binary(Add), &[x, y]) => (x == b || y == b) && self.sum_fits(body, x, y, bits),
            (Op::Binary(UMax | Or), &[x, y]) => x == b || y == b,
            _ => false,
        };
        grows || matches!(body[b].op, Op::Binary(UMin | And)) && body[b].args.contains(&a)
    }

    /// The result of a comparison of scalars, if it is known here.
    pub fn decide(&self, body: &Body, cond: IntCond, a: Value, b: Value) -> Option<bool> {
        let possible = self.order(body, cond.is_signed(), a, b);
        let (may_hold, may_fail) = (possible & orders(cond) != 0, possible & !orders(cond) != 0);
        (may_hold != may_fail).then_some(may_hold)
    }

    pub fn overflows(&self, body: &Body, op: OverflowOp, a: Value, b: Value) -> Option<bool> {
        let bits = width(body.ty(a))?;
        let (x, y) = (self.get(body, a), self.get(body, b));
        let signed = matches!(op, OverflowOp::SAdd | OverflowOp::SSub | OverflowOp::SMul);
        let largest = match op {
            OverflowOp::USub => return self.decide(body, IntCond::Ult, a, b),
            OverflowOp::UAdd | OverflowOp::SAdd => x.max.checked_add(y.max)?,
            OverflowOp::UMul | OverflowOp::SMul => x.max.checked_mul(y.max)?,
            OverflowOp::SSub => 0,
        };
        (largest.max(x.max).max(y.max) <= mask(bits - u32::from(signed))).then_some(false)
    }

    /// The fact of an instruction's result, here.
    pub fn evaluate(&self, body: &Body, op: Op, ty: Type, args: &[Value]) -> Fact {
        let Some(bits) = width(ty) else { return Fact::ANY };
        let get = |value| self.get(body, value);
        let truth =
            |truth: Option<bool>| truth.map_or(Fact::any(1), |truth| Fact::exactly(truth.into()));
        match (op, args) {
            (Op::Binary(op), &[a, b]) => {
                let (x, y) = (get(a), get(b));
                let fact = Fact::binary(op, x, y, bits);
                if op == BinaryOp::Sub && self.decide(body, IntCond::Uge, a, b) == Some(true) {
                    return fact.meet(Fact::between(0, x.max.saturating_sub(y.min)));
                }
                fact
            }
            (Op::ICmp(cond), &[a, b]) => truth(self.decide(body, cond, a, b)),
            (Op::Overflows(op), &[a, b]) => truth(self.overflows(body, op, a, b)),
            (Op::Select, &[cond, yes, no]) => match get(cond).constant() {
                Some(truth) => get(if truth == 1 { yes } else { no }),
                None => self.arm(body, cond, true, yes).join(self.arm(body, cond, false, no)),
            },
            (Op::Cast(CastOp::ZExt), &[a]) => get(a),
            (Op::Cast(CastOp::SExt), &[a]) => get(a).sign_extend(body.ty(a).bits(), bits),
            (Op::Cast(CastOp::Trunc), &[a]) => get(a).truncate(bits),
            (Op::Unary(UnaryOp::Ctpop | UnaryOp::Ctlz | UnaryOp::Cttz), _) => {
                Fact::between(0, bits.into())
            }
            (Op::Builtin(builtin, axis), _) => {
                let count = self.workgroup.and_then(|size| match builtin {
                    BuiltIn::LocalInvocationId => size.get(usize::from(axis)).copied(),
                    BuiltIn::LocalInvocationIndex => size[2].checked_mul(size[0] * size[1]),
                    _ => None,
                });
                Fact::any(bits).meet(Fact::between(0, count.unwrap_or(0).wrapping_sub(1)))
            }
            _ => Fact::any(bits),
        }
    }

    /// The fact of the arm that a select takes when its condition is `truth`.
    fn arm(&self, body: &Body, cond: Value, truth: bool, arm: Value) -> Fact {
        let (Op::ICmp(cond), &[a, b]) = (body[cond].op, &body[cond].args[..]) else {
            return self.get(body, arm);
        };
        let cond = if truth { cond } else { cond.inverse() };
        match arm {
            _ if body[arm].op.is_constant() => self.get(body, arm),
            _ if arm == a => self.bounded(body, a, orders(cond), cond.is_signed(), b),
            _ if arm == b => self.bounded(body, b, mirror(orders(cond)), cond.is_signed(), a),
            _ => self.get(body, arm),
        }
    }
}
