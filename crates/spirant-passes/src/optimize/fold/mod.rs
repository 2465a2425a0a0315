//! One walk down the dominator tree that folds, rewrites and numbers values.
//!
//! A rule gives the value that takes an instruction's place, and builds it with [`Folder::make`],
//! which applies the rules again. Rules make only integer arithmetic, logic, comparisons and selects
//! on types that are there already, which every target has; those that make more ask first.

mod arithmetic;
mod bits;
mod casts;
mod compare;
mod constants;
mod exits;
mod halves;
mod memory;
mod numbers;
mod pointers;
mod vectors;

use spirant_ir::{
    Args, BinaryOp, Block, Body, CastOp, Effect, Flags, Inst, IntCond, Loc, Module, Op, Properties,
    Table, Type, Value,
};

use self::numbers::{Key, Numbers};
use super::Changes;
use super::facts::{Fact, KnownBits, Scopes, mask, width, with_room};
use super::shape::{Cycles, Shape, count_uses};

/// How many times the rules may be tried for one instruction. It bounds the recursion too.
const FUEL: u32 = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Simplify,
    /// Also does wide arithmetic in 32 bits wherever that gives the same result.
    Narrow,
}

/// Where a value is defined.
#[derive(Clone, Copy, Default)]
struct Place {
    block: Block,
    /// Counts the blocks and calls before it.
    stretch: u32,
}

struct Folder<'a> {
    module: &'a Module,
    body: &'a mut Body,
    shape: &'a Shape,
    goal: Goal,
    scopes: Scopes,
    memory: memory::Memory,
    /// The value that stands for each one that has been removed.
    replaced: Table<Value, Option<Value>>,
    /// Estimates, which only decide whether a rule pays.
    uses: Table<Value, u32>,
    places: Table<Value, Place>,
    numbers: Numbers,
    here: Place,
    loc: Loc,
    /// The instructions of the current block so far.
    out: Vec<Value>,
    fuel: u32,
    changes: Changes,
}

/// `known` need only describe block parameters.
pub(super) fn run(
    module: &Module,
    body: &mut Body,
    shape: &Shape,
    known: &KnownBits,
    goal: Goal,
) -> Changes {
    let len = with_room(body.values.len());
    let size = shape.cfg.order.iter().map(|&block| body[block].insts.len()).sum();
    let mut folder = Folder {
        module,
        shape,
        goal,
        scopes: Scopes::new(module, body),
        memory: memory::Memory::default(),
        replaced: Table::filled(len, None),
        uses: count_uses(body, &shape.cfg.order),
        places: Table::filled(len, Place::default()),
        numbers: Numbers::new(len, size),
        here: Place::default(),
        loc: Loc::NONE,
        out: Vec::new(),
        fuel: 0,
        changes: Changes::default(),
        body,
    };
    for &(block, depth) in &shape.preorder {
        if folder.scopes.enter(folder.body, shape, block, depth) {
            folder.block(block, depth, known);
        }
    }
    folder.changes
}

impl Folder<'_> {
    fn block(&mut self, block: Block, depth: usize, known: &KnownBits) {
        self.here = Place { block, stretch: self.here.stretch + 1 };
        let arrivals = self.scopes.arrivals[block];
        let is_plain = self.shape.cycles[block] == Cycles::None && block != Block::ENTRY;
        let only_edge = (is_plain && arrivals.count == 1).then_some((arrivals.from, arrivals.edge));
        let parent = self.shape.dominators.parent(block);
        self.memory.enter(depth, only_edge.is_some_and(|(from, _)| Some(from) == parent));
        for n in 0..self.body[block].params.len() {
            let param = self.body[block].params[n];
            let fact =
                if is_plain { self.scopes.passed[param] } else { Fact::any(self.ty(param).bits()) };
            let fact = fact.meet(known.facts[param]);
            self.places[param] = self.here;
            self.scopes.define(self.body, param, fact);
            if let (Some(bits), Some(_)) = (fact.constant(), width(self.ty(param))) {
                let constant = self.body.constant(self.ty(param), bits);
                self.replace(param, constant);
            } else if let Some((from, edge)) = only_edge {
                self.replace(param, self.body[from].term.edges[edge].args[n]);
            }
        }

        let insts = std::mem::take(&mut self.body[block].insts);
        self.out.reserve(insts.len());
        for (n, &value) in insts.iter().enumerate() {
            self.instruction(value, &insts[n + 1..]);
        }
        self.terminator();
        self.memory.leave(&mut self.out);
        self.body[block].insts = std::mem::replace(&mut self.out, insts);
        self.out.clear();
        self.scopes.leave(self.body, self.shape, block);
    }

    fn replace(&mut self, old: Value, new: Value) {
        self.replaced[old] = Some(new);
        self.uses[new] = self.uses[new].saturating_add(self.uses[old]);
        self.changes.minor += 1;
    }

    fn resolve(&self, value: Value) -> Value {
        self.replaced[value].unwrap_or(value)
    }

    /// The constant that an operand is here, or else the operand.
    fn sharpest(&mut self, value: Value) -> Value {
        let inst = &self.body[value];
        if inst.op.is_constant() || width(inst.ty).is_none() {
            return value;
        }
        self.fact(value).constant().map_or(value, |bits| self.body.constant(self.ty(value), bits))
    }

    fn instruction(&mut self, value: Value, rest: &[Value]) {
        let mut args = std::mem::take(&mut self.body[value].args);
        args.iter_mut().for_each(|arg| *arg = self.sharpest(self.resolve(*arg)));
        let inst = Inst { args, ..self.body[value] };
        (self.loc, self.fuel) = (inst.loc, FUEL);
        let new = match inst.op {
            _ if inst.effect() == Effect::Pure => self.pure(inst, Some(value)),
            _ => {
                self.body[value] = inst;
                self.make_direct(value, rest);
                self.access(value)
            }
        };
        if new != value {
            self.replace(value, new);
        }
    }

    /// Appends an instruction as it is.
    fn keep(&mut self, value: Value, fact: Fact) -> Value {
        if matches!(self.body[value].op, Op::Call(_) | Op::CallIndirect) {
            self.here.stretch += 1;
        }
        self.places[value] = self.here;
        self.scopes.define(self.body, value, fact);
        self.out.push(value);
        value
    }

    /// The value of a pure instruction, which takes the handle `old` if it has to be appended.
    fn pure(&mut self, mut inst: Inst, old: Option<Value>) -> Value {
        self.normalize(&mut inst);
        if let Some(constant) = self.evaluate(&inst) {
            return constant;
        }
        let fact = self.scopes.evaluate(self.body, inst.op, inst.ty, &inst.args);
        if let Some(bits) = fact.constant() {
            return self.body.constant(inst.ty, bits);
        }
        let narrows = self.goal == Goal::Narrow && old.is_some();
        let found = if narrows { self.lower_half(&inst, fact) } else { None };
        let key = Key::of(&inst);
        if let Some(found) =
            found.or_else(|| self.rewrite(&inst)).or_else(|| self.lookup(&key?, inst.flags))
        {
            self.scopes.refine(self.body, found, fact);
            return found;
        }
        let value = match old {
            Some(old) => {
                self.body[old] = inst;
                old
            }
            None => self.body.values.push(inst),
        };
        if let Some(key) = key {
            self.numbers.insert(self.body, key, value);
        }
        self.keep(value, fact)
    }

    fn rewrite(&mut self, inst: &Inst) -> Option<Value> {
        self.fuel = self.fuel.checked_sub(1)?;
        let ty = inst.ty;
        match (inst.op, &inst.args[..]) {
            (Op::Extract, &[vector, lane]) => self.extract(ty, vector, lane),
            (Op::Insert, &[vector, item, lane]) => self.insert(vector, item, lane),
            (Op::Vector, lanes) => self.whole_vector(ty, lanes).filter(|&v| self.is_in_reach(v)),
            (Op::Cast(CastOp::Bitcast), &[a]) => self.bitcast(ty, a),
            (Op::Select, &[cond, yes, no]) => self.select(ty, cond, yes, no),
            _ if ty.is_vector() => None,
            (Op::Binary(op), &[a, b]) if ty.is_int() => self.arithmetic(op, a, b, inst.flags),
            (Op::ICmp(cond), &[a, b]) if self.ty(a).is_ptr() => self.compare_pointers(cond, a, b),
            (Op::ICmp(cond), &[a, b]) => self.compare(cond, a, b),
            (Op::Cast(op), &[a]) => self.convert(op, ty, a),
            (Op::PtrAdd, &[base, offset]) => self.offset_pointer(base, offset, inst.flags),
            _ => None,
        }
    }

    /// An earlier value with this key. It keeps only the promises that both make.
    fn lookup(&mut self, key: &Key, flags: Flags) -> Option<Value> {
        let found = self.numbers.get(self.body, key)?;
        let usable = self.dominates_here(self.places[found].block) && self.is_in_reach(found);
        usable.then(|| self.body[found].flags &= flags).map(|()| found)
    }

    fn dominates_here(&self, block: Block) -> bool {
        self.shape.dominators.dominates(block, self.here.block)
    }

    /// Whether a value may get a new use here. One that no parameter may hold stays near its
    /// definition, since later passes carry values across edges and calls in parameters.
    fn is_in_reach(&self, value: Value) -> bool {
        let ty = self.ty(value);
        let is_bound = ty.is_vector() && self.has(Properties::SCALAR)
            || ty == Type::I64 && self.has(Properties::LEGAL);
        !is_bound || self.places[value].stretch == self.here.stretch
    }

    fn has(&self, property: Properties) -> bool {
        self.module.properties.contains(property)
    }

    fn make(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.make_with(op, ty, args, Flags::empty())
    }

    fn make_with(&mut self, op: Op, ty: Type, args: &[Value], flags: Flags) -> Value {
        self.pure(Inst { op, ty, args: Args::from_slice(args), flags, loc: self.loc }, None)
    }

    fn binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        self.make(Op::Binary(op), self.ty(a), &[a, b])
    }

    fn binary_imm(&mut self, op: BinaryOp, a: Value, bits: u64) -> Value {
        let b = self.body.constant(self.ty(a), bits);
        self.binary(op, a, b)
    }

    fn icmp(&mut self, cond: IntCond, a: Value, b: Value) -> Value {
        self.make(Op::ICmp(cond), Type::BOOL, &[a, b])
    }

    fn icmp_imm(&mut self, cond: IntCond, a: Value, bits: u64) -> Value {
        let b = self.body.constant(self.ty(a), bits);
        self.icmp(cond, a, b)
    }

    fn not(&mut self, cond: Value) -> Value {
        self.binary_imm(BinaryOp::Xor, cond, 1)
    }

    fn cast(&mut self, op: CastOp, ty: Type, a: Value) -> Value {
        if self.ty(a) == ty { a } else { self.make(Op::Cast(op), ty, &[a]) }
    }

    fn resize(&mut self, ty: Type, a: Value) -> Value {
        self.cast(if ty.bits() < self.ty(a).bits() { CastOp::Trunc } else { CastOp::ZExt }, ty, a)
    }

    fn ty(&self, value: Value) -> Type {
        self.body.ty(value)
    }

    fn fact(&self, value: Value) -> Fact {
        self.scopes.get(self.body, value)
    }

    fn holds(&self, cond: IntCond, a: Value, b: Value) -> bool {
        self.scopes.decide(self.body, cond, a, b) == Some(true)
    }

    fn is_used_once(&self, value: Value) -> bool {
        self.uses[value] <= 1
    }

    /// The operands of a value that is this operation.
    fn as_binary(&self, op: BinaryOp, value: Value) -> Option<(Value, Value)> {
        let inst = &self.body[value];
        matches!(inst.op, Op::Binary(found) if found == op).then(|| (inst.args[0], inst.args[1]))
    }

    /// The same, where the second is a constant.
    fn as_binary_imm(&self, op: BinaryOp, value: Value) -> Option<(Value, u64)> {
        let (a, b) = self.as_binary(op, value)?;
        Some((a, self.body.as_const(b)?))
    }

    fn as_cast(&self, op: CastOp, value: Value) -> Option<Value> {
        let inst = &self.body[value];
        matches!(inst.op, Op::Cast(found) if found == op).then(|| inst.args[0])
    }

    /// The scalar that a value inverts.
    fn as_not(&self, value: Value) -> Option<Value> {
        let (a, bits) = self.as_binary_imm(BinaryOp::Xor, value)?;
        (bits == mask(width(self.ty(a))?)).then_some(a)
    }

    /// The terms of an `add`, or of an `or` that does the same.
    fn as_sum(&self, value: Value) -> Option<(Value, Value)> {
        self.as_binary(BinaryOp::Add, value).or_else(|| {
            self.as_binary(BinaryOp::Or, value)
                .filter(|&(a, b)| self.fact(a).is_disjoint(self.fact(b)))
        })
    }

    /// An integer of at most 64 bits as another plus a constant, which may be 0.
    fn as_offset(&self, value: Value) -> (Value, u64) {
        self.as_sum(value)
            .and_then(|(a, b)| Some((a, self.body.as_const(b)?)))
            .unwrap_or((value, 0))
    }
}
