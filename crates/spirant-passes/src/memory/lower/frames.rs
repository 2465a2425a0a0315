//! Allocas that have no fixed place: those of recursive functions, and those of no fixed size.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    BinaryOp, Block, Body, Builder, Exit, Func, Inst, IntCond, Module, Op, Type, Value,
};

use super::Lowering;
use crate::common::Stack;
use crate::memory::arena::ARENA_NUMBER;
use crate::memory::layout::{Home, Kind};

/// The invocation's stack pointer on entry to a function, and where its frame starts.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    stack: Stack,
    old_top: Value,
    start: Value,
}

impl Frame {
    /// Starts the lowered body with the prologue, and gives the frame back at each return.
    pub fn finish(self, body: &mut Body, prologue: Vec<Value>) {
        body[Block::ENTRY].insts.splice(..0, prologue);
        for block in reverse_postorder(body) {
            if body[block].term.exit == Exit::Return {
                self.stack.top.store(&mut Builder::new(body, block), self.old_top);
            }
        }
    }
}

fn arena_address(b: &mut Builder<'_>, offset: Value) -> Value {
    let offset = b.resize(Type::I64, offset);
    b.binary_imm(BinaryOp::Or, offset, u64::from(ARENA_NUMBER) << 32)
}

fn align_up(b: &mut Builder<'_>, offset: Value, align: u64) -> Value {
    if align <= 4 {
        return offset;
    }
    let past = b.binary_imm(BinaryOp::Add, offset, align - 1);
    b.binary_imm(BinaryOp::And, past, align.wrapping_neg())
}

impl Lowering<'_> {
    /// The function's frame, if it has one, and the prologue that makes it. That stands in no block
    /// yet, since it must not be lowered.
    pub(super) fn open_frame(&self, func: Func, body: &mut Body) -> Option<(Frame, Vec<Value>)> {
        let (extent, stack) = self.layout.frames[func].zip(self.context.stack)?;
        let code = std::mem::take(&mut body[Block::ENTRY].insts);
        let mut b = Builder::new(body, Block::ENTRY);
        let old_top = stack.top.load(&mut b);
        let start = align_up(&mut b, old_top, extent.align);
        let end = b.binary_imm(BinaryOp::Add, start, extent.size);
        stack.top.store(&mut b, end);
        let prologue = std::mem::replace(&mut body[Block::ENTRY].insts, code);
        Some((Frame { stack, old_top, start }, prologue))
    }

    pub(super) fn alloca(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        home: Home,
        frame: Option<Frame>,
    ) -> Value {
        let (Kind::Stacked, Some(Frame { stack, start, .. }), Op::Alloca { size, .. }) =
            (home.kind, frame, inst.op)
        else {
            return b.constant(Type::I64, home.address());
        };
        let Some(&count) = inst.args.first() else {
            let offset = b.binary_imm(BinaryOp::Add, start, home.offset);
            return arena_address(b, offset);
        };
        let top = stack.top.load(b);
        let start = align_up(b, top, home.align);
        let count = b.resize(Type::I64, count);
        let too_many = b.icmp_imm(IntCond::Ugt, count, u64::from(stack.size) / size.max(1));
        let count = b.resize(Type::I32, count);
        let bytes = b.binary_imm(BinaryOp::Mul, count, size);
        let end = b.add(start, bytes);
        let end = b.binary_imm(BinaryOp::Add, end, 3);
        let end = b.binary_imm(BinaryOp::And, end, !3);
        let past = b.icmp_imm(IntCond::Ugt, end, stack.limit.into());
        let full = b.or(too_many, past);
        self.context.recorder.check(module, b, full, stack.overflow_message(), inst.loc);
        stack.top.store(b, end);
        arena_address(b, start)
    }
}
