//! The private variables in which values wait while control goes round a dispatch loop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use spirant_ir::analysis::{Cfg, reverse_postorder};
use spirant_ir::{
    Args, BinaryOp, Block, Body, Builder, CastOp, IntCond, Module, Op, Table, Type, Value,
};

use super::spans::{Span, waiting_spans};
use super::waiting::{Waiting, foreign_users};
use crate::common::Variable;

/// How many words hold a value of a legal type.
fn words(ty: Type) -> u32 {
    ty.bits().div_ceil(32) * ty.lanes()
}

/// Gives `next`, and moves it past the words of a `ty`.
pub(super) fn take(next: &mut u32, ty: Type) -> u32 {
    std::mem::replace(next, *next + words(ty))
}

/// Private words, made when first used.
pub(super) struct Bank {
    name: &'static str,
    variables: Vec<Variable>,
}

impl Bank {
    pub fn new(name: &'static str) -> Self {
        Self { name, variables: Vec::new() }
    }

    pub fn get(&mut self, module: &mut Module, index: u32) -> Variable {
        while self.variables.len() <= index as usize {
            self.variables.push(Variable::new(module, self.name));
        }
        self.variables[index as usize]
    }

    pub fn store(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        mut first: u32,
        values: &[Value],
    ) {
        for &value in values {
            let ty = b.ty(value);
            let op = if ty == Type::BOOL { CastOp::ZExt } else { CastOp::Bitcast };
            let whole = b.cast(op, Type::I32.with_lanes(words(ty)), value);
            for lane in 0..words(ty) {
                let word = b.extract(whole, lane);
                self.get(module, first + lane).store(b, word);
            }
            first += words(ty);
        }
    }

    pub fn load(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        mut first: u32,
        types: &[Type],
    ) -> Args {
        let mut load = |&ty: &Type| {
            let lanes: Args =
                (first..first + words(ty)).map(|index| self.get(module, index).load(b)).collect();
            first += words(ty);
            let whole = b.vector(&lanes);
            match ty {
                Type::BOOL => b.icmp_imm(IntCond::Ne, whole, 0),
                _ => b.cast(CastOp::Bitcast, ty, whole),
            }
        };
        types.iter().map(&mut load).collect()
    }
}

/// The values of one body that are live across a trip round the loop, and the first register of each.
pub(super) struct Registers {
    of: Table<Value, Option<u32>>,
    pub count: u32,
}

/// The longest chain of operations that is repeated to save a register.
const REPEATED: u32 = 3;

/// Repeats a value in the builder's block, if it comes from elsewhere and is a cheap function of one
/// other value. Many addresses then wait as their one base.
fn repeat(
    b: &mut Builder<'_>,
    homes: &Table<Value, Option<Block>>,
    value: Value,
    depth: u32,
) -> Value {
    use BinaryOp::{Add, And, LShr, Or, Shl};
    let inst = &b.body[value];
    let cheap = matches!(inst.op, Op::Binary(Add | And | LShr | Or | Shl) | Op::ICmp(_));
    if !cheap
        || depth == 0
        || homes[value] == Some(b.block)
        || b.body.as_const(inst.args[1]).is_none()
    {
        return value;
    }
    let (op, ty, base, constant) = (inst.op, inst.ty, inst.args[0], inst.args[1]);
    let base = repeat(b, homes, base, depth - 1);
    b.emit(op, ty, &[base, constant])
}

fn repeat_cheap_values(body: &mut Body, order: &[Block]) {
    let mut homes = Table::default();
    for &block in order {
        let (insts, mut term) =
            (std::mem::take(&mut body[block].insts), std::mem::take(&mut body[block].term));
        let mut b = Builder::new(body, block);
        for value in insts {
            for n in 0..b.body[value].args.len() {
                let arg = b.body[value].args[n];
                b.body[value].args[n] = repeat(&mut b, &homes, arg, REPEATED);
            }
            b.body[block].insts.push(value);
            homes[value] = Some(block);
        }
        term.uses_mut().for_each(|arg| *arg = repeat(&mut b, &homes, *arg, REPEATED));
        body[block].term = term;
    }
}

impl Registers {
    /// `resumed` marks the blocks that will be reached only through the loop.
    pub fn new(body: &mut Body, resumed: &Table<Block, bool>) -> Self {
        let cfg = Cfg::new(body);
        repeat_cheap_values(body, &cfg.order);
        let users = foreign_users(body, &cfg);
        match Waiting::new(body, &cfg, &users, resumed) {
            Some(waiting) => Self::by_blocks(body, &waiting),
            None => Self::by_spans(body, &waiting_spans(body, &cfg, &users, resumed)),
        }
    }

    /// A register is busy in every block where its value is live, which is coarse but quick. Of two
    /// values that are live in one block, the earlier is live where the later is defined, so only
    /// that block need be asked.
    fn by_blocks(body: &Body, waiting: &Waiting) -> Self {
        let mut this = Self { of: Table::default(), count: 0 };
        // For each register, the last block in which it was found busy.
        let (mut current, mut busy_in, mut lowest_free) = (None, Vec::new(), 0);
        for (value, home) in waiting.values() {
            if current.replace(home) != Some(home) {
                for other in waiting.live_at(home) {
                    let first = this.of[other].expect("a live value is defined earlier");
                    busy_in[first as usize..][..words(body.ty(other)) as usize].fill(current);
                }
                lowest_free = 0;
            }
            let width = words(body.ty(value));
            let is_free = |n: u32| busy_in.get(n as usize) != Some(&current);
            lowest_free = (lowest_free..).find(|&n| is_free(n)).unwrap_or_default();
            let first = (lowest_free..).find(|&n| (n..n + width).all(is_free)).unwrap_or_default();
            this.of[value] = Some(first);
            this.count = this.count.max(first + width);
            busy_in.resize(this.count as usize, None);
            busy_in[first as usize..][..width as usize].fill(current);
        }
        this
    }

    /// A value takes over the registers of one as wide whose span has ended.
    fn by_spans(body: &Body, spans: &[Span]) -> Self {
        let mut this = Self { of: Table::default(), count: 0 };
        let mut ends = FxHashMap::<u32, BinaryHeap<Reverse<(u32, u32)>>>::default();
        for &Span { value, first, last } in spans {
            let ends = ends.entry(words(body.ty(value))).or_default();
            let register = match ends.peek() {
                Some(&Reverse((end, register))) if end < first => {
                    ends.pop();
                    register
                }
                _ => take(&mut this.count, body.ty(value)),
            };
            ends.push(Reverse((last, register)));
            this.of[value] = Some(register);
        }
        this
    }

    /// The first register of a value, if it has to wait.
    pub fn of(&self, value: Value) -> Option<u32> {
        self.of[value]
    }

    /// Stores the waiting values where they are defined, and loads them in each block that uses
    /// them. The registers start at `base` in the bank.
    pub fn spill(&self, module: &mut Module, body: &mut Body, bank: &mut Bank, base: u32) {
        let mut loaded: Table<Value, Option<(Block, Value)>> = Table::default();
        for block in reverse_postorder(body) {
            let (insts, params) =
                (std::mem::take(&mut body[block].insts), body[block].params.clone());
            let mut b = Builder::new(body, block);
            let mut step = |b: &mut Builder<'_>, value: Value, defines: bool| {
                let Some(register) = self.of[value] else { return value };
                let known = match loaded[value] {
                    Some((known_in, known)) if known_in == block => known,
                    _ if defines => {
                        bank.store(module, b, base + register, &[value]);
                        value
                    }
                    _ => bank.load(module, b, base + register, &[b.ty(value)])[0],
                };
                loaded[value] = Some((block, known));
                known
            };
            params.into_iter().for_each(|param| _ = step(&mut b, param, true));
            for value in insts {
                for n in 0..b.body[value].args.len() {
                    let arg = b.body[value].args[n];
                    b.body[value].args[n] = step(&mut b, arg, false);
                }
                b.body[block].insts.push(value);
                step(&mut b, value, true);
            }
            let mut term = std::mem::take(&mut b.body[block].term);
            term.uses_mut().for_each(|arg| *arg = step(&mut b, *arg, false));
            b.body[block].term = term;
        }
    }
}
