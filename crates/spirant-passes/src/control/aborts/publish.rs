//! Lets the living tell the dead what to do, through workgroup memory.
//!
//! All clear a flag and wait; the living set it, write their word, and all wait again; then all read.
//! Two such pairs of words take turns, so that a slow reader never meets the next clearing.

use spirant_ir::{
    Access, AtomicOp, BinaryOp, Block, Body, Builder, CastOp, Edge, Global, GlobalData, Init,
    IntCond, Module, Op, Order, Scope, Space, Type, Value,
};
use spirv::MemorySemantics;

/// Loops look for survivors once in this many iterations, a power of two.
const PERIOD: u64 = 256;
const BYTES: u32 = 16;
const WORD: Access = Access::aligned(4);

/// The variables, made when first needed. The private ones are alike in every invocation.
#[derive(Default)]
pub struct Channel {
    words: Option<Global>,
    turn: Option<Global>,
    iterations: Option<Global>,
}

impl Channel {
    pub fn workgroup_bytes(&self) -> u32 {
        self.words.map_or(0, |_| BYTES)
    }

    /// Has the dead follow the living out of `block`.
    pub fn publish_decision(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        block: Block,
        dead: Value,
        exit: &Edge,
    ) {
        let mut term = std::mem::take(&mut body[block].term);
        let mut b = Builder { body, block, loc: term.loc };
        let own = term.args[0];
        let word = b.cast(CastOp::ZExt, Type::I32, own);
        let at = self.exchange(module, &mut b, dead, Some(word), exit);
        let mut told = atomic(&mut b, AtomicOp::Load, &[at]);
        if b.ty(own) == Type::BOOL {
            told = b.icmp_imm(IntCond::Ne, told, 0);
        }
        term.args[0] = b.select(dead, told, own);
        b.body[b.block].term = term;
    }

    /// Has the loop that `header` heads end, sooner or later, once every invocation is dead.
    pub fn look_for_survivors(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        header: Block,
        dead: Value,
        exit: &Edge,
    ) {
        let term = std::mem::take(&mut body[header].term);
        let mut b = Builder { body, block: header, loc: term.loc };
        let counter = private_word(module, &mut self.iterations, "abort.iterations");
        let count = update(&mut b, counter, BinaryOp::Add, 1);
        let phase = b.binary_imm(BinaryOp::And, count, PERIOD - 1);
        let is_due = b.icmp_imm(IntCond::Eq, phase, 0);
        b.when(is_due, |b| _ = self.exchange(module, b, dead, None, exit));
        b.body[b.block].term = term;
    }

    /// Leaves by `exit` if nobody is alive. Otherwise gives the address of the word of the living.
    pub fn exchange(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        dead: Value,
        word: Option<Value>,
        exit: &Edge,
    ) -> Value {
        let new = || {
            module.globals.push(GlobalData::new("abort.words", Space::WORKGROUP, BYTES.into(), 4))
        };
        let words = *self.words.get_or_insert_with(new);
        let first = update(b, private_word(module, &mut self.turn, "abort.turn"), BinaryOp::Xor, 2);
        let second = b.binary_imm(BinaryOp::Or, first, 1);
        let [flag, at] = [first, second].map(|n| b.element(words, Space::WORKGROUP, Type::I32, n));
        let [zero, one] = [0, 1].map(|bits| b.word(bits));
        atomic(b, AtomicOp::Store, &[flag, zero]);
        barrier(b);
        let alive = b.not(dead);
        b.when(alive, |b| {
            atomic(b, AtomicOp::Store, &[flag, one]);
            word.into_iter().for_each(|word| _ = atomic(b, AtomicOp::Store, &[at, word]));
        });
        barrier(b);
        let anyone = atomic(b, AtomicOp::Load, &[flag]);
        let (nobody, onward) = (b.icmp(IntCond::Eq, anyone, zero), b.body.add_block(&[]));
        b.branch(nobody, exit.clone(), onward);
        b.block = onward;
        at
    }
}

fn private_word(module: &mut Module, known: &mut Option<Global>, name: &str) -> Global {
    *known.get_or_insert_with(|| {
        let data = GlobalData::new(name, Space::PRIVATE, 4, 4);
        module.globals.push(GlobalData { init: Some(Init::default()), ..data })
    })
}

/// Changes a private word, and gives its new value.
fn update(b: &mut Builder<'_>, global: Global, op: BinaryOp, operand: u64) -> Value {
    let zero = b.word(0);
    let at = b.element(global, Space::PRIVATE, Type::I32, zero);
    let old = b.load(Type::I32, at, WORD);
    let new = b.binary_imm(op, old, operand);
    b.store(at, new, WORD);
    new
}

fn atomic(b: &mut Builder<'_>, op: AtomicOp, args: &[Value]) -> Value {
    let ty = if op == AtomicOp::Store { Type::VOID } else { Type::I32 };
    b.emit(Op::Atomic(op, Order::Relaxed, Scope::Workgroup), ty, args)
}

fn barrier(b: &mut Builder<'_>) {
    let semantics = MemorySemantics::ACQUIRE_RELEASE | MemorySemantics::WORKGROUP_MEMORY;
    let [scope, semantics] = [spirv::Scope::Workgroup as u32, semantics.bits()].map(|n| b.word(n));
    b.emit(Op::Spirv(spirv::Op::ControlBarrier), Type::VOID, &[scope, scope, semantics]);
}
