//! Appends instructions to a body. It folds nothing: the simplifier does that.

use smallvec::{SmallVec, smallvec};

use crate::{
    Access, Args, BinaryOp, Block, Body, CastOp, Edge, Exit, Flags, FloatCond, Func, Global, Inst,
    IntCond, Loc, Op, Space, Terminator, Type, UnaryOp, Value,
};

/// A cursor at the end of a block.
pub struct Builder<'a> {
    /// The body being built.
    pub body: &'a mut Body,
    /// Where instructions go.
    pub block: Block,
    /// The location that they get.
    pub loc: Loc,
}

macro_rules! binary_ops {
    ($($method:ident $op:ident),*) => {$(
        #[doc = concat!("Appends [`BinaryOp::", stringify!($op), "`].")]
        pub fn $method(&mut self, a: Value, b: Value) -> Value {
            self.binary(BinaryOp::$op, a, b)
        }
    )*};
}

impl<'a> Builder<'a> {
    /// A cursor at the end of `block`.
    pub fn new(body: &'a mut Body, block: Block) -> Self {
        Self { body, block, loc: Loc::NONE }
    }

    /// A value's type.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.body.ty(value)
    }

    /// Appends any instruction.
    #[inline]
    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, Flags::empty())
    }

    /// Appends any instruction, with flags.
    #[inline]
    pub fn emit_with(&mut self, op: Op, ty: Type, args: &[Value], flags: Flags) -> Value {
        let inst = Inst { op, ty, args: Args::from_slice(args), flags, loc: self.loc };
        let value = self.body.values.push(inst);
        self.body[self.block].insts.push(value);
        value
    }

    /// A scalar constant.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        self.body.constant(ty, bits)
    }

    /// An `i32` constant.
    pub fn word(&mut self, bits: u32) -> Value {
        self.body.constant(Type::I32, bits.into())
    }

    /// An `i1` constant.
    pub fn bool(&mut self, value: bool) -> Value {
        self.body.constant(Type::BOOL, value.into())
    }

    /// Appends a unary operation.
    pub fn unary(&mut self, op: UnaryOp, a: Value) -> Value {
        self.emit(Op::Unary(op), self.ty(a), &[a])
    }

    /// Appends a binary operation.
    pub fn binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        self.emit(Op::Binary(op), self.ty(a), &[a, b])
    }

    /// Appends a binary operation on a scalar and a constant of its type.
    pub fn binary_imm(&mut self, op: BinaryOp, a: Value, bits: u64) -> Value {
        let b = self.constant(self.ty(a), bits);
        self.binary(op, a, b)
    }

    binary_ops!(add Add, sub Sub, mul Mul, and And, or Or, xor Xor, shl Shl, lshr LShr, ashr AShr);

    /// Inverts every bit of a scalar integer.
    pub fn not(&mut self, a: Value) -> Value {
        let ones = self.body.signed_constant(self.ty(a), -1);
        self.xor(a, ones)
    }

    /// Compares integers or pointers.
    pub fn icmp(&mut self, cond: IntCond, a: Value, b: Value) -> Value {
        self.emit(Op::ICmp(cond), Type::BOOL.with_lanes(self.ty(a).lanes()), &[a, b])
    }

    /// Compares a scalar with a constant of its type.
    pub fn icmp_imm(&mut self, cond: IntCond, a: Value, bits: u64) -> Value {
        let b = self.constant(self.ty(a), bits);
        self.icmp(cond, a, b)
    }

    /// Compares floats.
    pub fn fcmp(&mut self, cond: FloatCond, a: Value, b: Value) -> Value {
        self.emit(Op::FCmp(cond), Type::BOOL.with_lanes(self.ty(a).lanes()), &[a, b])
    }

    /// Chooses between two values.
    pub fn select(&mut self, cond: Value, yes: Value, no: Value) -> Value {
        self.emit(Op::Select, self.ty(yes), &[cond, yes, no])
    }

    /// Converts a value, unless it has the type already.
    pub fn cast(&mut self, op: CastOp, ty: Type, a: Value) -> Value {
        if self.ty(a) == ty { a } else { self.emit(Op::Cast(op), ty, &[a]) }
    }

    /// Truncates or zero-extends an integer.
    pub fn resize(&mut self, ty: Type, a: Value) -> Value {
        self.cast(if ty.bits() < self.ty(a).bits() { CastOp::Trunc } else { CastOp::ZExt }, ty, a)
    }

    /// Truncates or sign-extends an integer.
    pub fn resize_signed(&mut self, ty: Type, a: Value) -> Value {
        self.cast(if ty.bits() < self.ty(a).bits() { CastOp::Trunc } else { CastOp::SExt }, ty, a)
    }

    /// One lane of a vector; a scalar is its own lane.
    pub fn extract(&mut self, vector: Value, lane: u32) -> Value {
        if !self.ty(vector).is_vector() {
            return vector;
        }
        let index = self.word(lane);
        self.emit(Op::Extract, self.ty(vector).element(), &[vector, index])
    }

    /// The vector of these lanes; one lane is itself.
    pub fn vector(&mut self, lanes: &[Value]) -> Value {
        match lanes {
            [only] => *only,
            _ => self.emit(Op::Vector, self.ty(lanes[0]).with_lanes(lanes.len() as u32), lanes),
        }
    }

    /// Moves a pointer within its object.
    pub fn ptr_add(&mut self, pointer: Value, bytes: Value) -> Value {
        self.emit_with(Op::PtrAdd, self.ty(pointer), &[pointer, bytes], Flags::INBOUNDS)
    }

    /// The address of one element of a global.
    pub fn element(&mut self, global: Global, space: Space, view: Type, index: Value) -> Value {
        let base = self.body.global(global, space);
        self.emit(Op::Element(view), Type::ptr(space), &[base, index])
    }

    /// Loads a value.
    pub fn load(&mut self, ty: Type, pointer: Value, access: Access) -> Value {
        self.emit(Op::Load(access), ty, &[pointer])
    }

    /// Stores a value.
    pub fn store(&mut self, pointer: Value, value: Value, access: Access) {
        self.emit(Op::Store(access), Type::VOID, &[pointer, value]);
    }

    /// Appends an instruction with any number of results, and gives them.
    pub fn emit_results(&mut self, op: Op, results: &[Type], args: &[Value]) -> Args {
        match *results {
            [] => {
                self.emit(op, Type::VOID, args);
                Args::new()
            }
            [ty] => smallvec![self.emit(op, ty, args)],
            _ => {
                let tuple = self.emit(op, Type::TUPLE, args);
                (0..).zip(results).map(|(n, &ty)| self.emit(Op::Result(n), ty, &[tuple])).collect()
            }
        }
    }

    /// Calls a function, and gives its results.
    pub fn call(&mut self, func: Func, results: &[Type], args: &[Value]) -> Args {
        self.emit_results(Op::Call(func), results, args)
    }

    /// Ends the block.
    pub fn terminate(&mut self, exit: Exit, args: &[Value], edges: SmallVec<[Edge; 2]>) {
        self.body[self.block].term = Terminator { exit, args: args.into(), edges, loc: self.loc };
    }

    /// Ends the block with a jump.
    pub fn jump(&mut self, to: Block, args: &[Value]) {
        self.terminate(Exit::Jump, &[], smallvec![Edge::new(to, args)]);
    }

    /// Ends the block with a two-way branch.
    pub fn branch(&mut self, cond: Value, yes: impl Into<Edge>, no: impl Into<Edge>) {
        self.terminate(Exit::Branch, &[cond], smallvec![yes.into(), no.into()]);
    }

    /// Ends the block with a switch.
    pub fn switch(
        &mut self,
        selector: Value,
        default: impl Into<Edge>,
        cases: impl IntoIterator<Item = (u64, Edge)>,
    ) {
        let (mut values, mut edges) = (Vec::new(), smallvec![default.into()]);
        for (value, edge) in cases {
            values.push(value);
            SmallVec::push(&mut edges, edge);
        }
        self.terminate(Exit::Switch(values), &[selector], edges);
    }

    /// Ends the block with a return.
    pub fn ret(&mut self, results: &[Value]) {
        self.terminate(Exit::Return, results, SmallVec::new());
    }

    /// Ends the block and the invocation.
    pub fn abort(&mut self) {
        self.terminate(Exit::Abort, &[], SmallVec::new());
    }

    /// Adds a block with parameters of the same types as `values`.
    pub fn block_for(&mut self, values: &[Value]) -> Block {
        let types: SmallVec<[Type; 8]> = values.iter().map(|&value| self.ty(value)).collect();
        self.body.add_block(&types)
    }

    /// Moves the cursor to a block, and gives its parameters.
    pub fn enter(&mut self, block: Block) -> Args {
        self.block = block;
        Args::from_slice(&self.body[block].params)
    }

    /// Runs `then` only when `cond` holds.
    pub fn when(&mut self, cond: Value, then: impl FnOnce(&mut Self)) {
        let then = |b: &mut Self| {
            then(b);
            Args::new()
        };
        self.if_else(cond, then, |_| Args::new());
    }

    /// Runs one of two arms, and gives the values of the one that ran.
    pub fn if_else(
        &mut self,
        cond: Value,
        yes: impl FnOnce(&mut Self) -> Args,
        no: impl FnOnce(&mut Self) -> Args,
    ) -> Args {
        let (first, second) = (self.body.add_block(&[]), self.body.add_block(&[]));
        self.branch(cond, first, second);
        self.block = first;
        let results = yes(self);
        let join = self.block_for(&results);
        self.jump(join, &results);
        self.block = second;
        let results = no(self);
        self.jump(join, &results);
        self.enter(join)
    }

    /// While `test` holds of the state, replaces it with what `step` gives. Gives the last state.
    pub fn repeat(
        &mut self,
        state: &[Value],
        test: impl FnOnce(&mut Self, &[Value]) -> Value,
        step: impl FnOnce(&mut Self, &[Value]) -> Args,
    ) -> Args {
        let header = self.block_for(state);
        let (inside, after) = (self.body.add_block(&[]), self.body.add_block(&[]));
        self.jump(header, state);
        let state = self.enter(header);
        let go_on = test(self, &state);
        self.branch(go_on, inside, after);
        self.block = inside;
        let next = step(self, &state);
        self.jump(header, &next);
        self.block = after;
        state
    }

    /// Runs `each` for `start`, `start + step` and so on, while that is below `end`.
    pub fn count(
        &mut self,
        start: Value,
        end: Value,
        step: u64,
        each: impl FnOnce(&mut Self, Value),
    ) {
        self.repeat(
            &[start],
            |b, state| b.icmp(IntCond::Ult, state[0], end),
            |b, state| {
                each(b, state[0]);
                smallvec![b.binary_imm(BinaryOp::Add, state[0], step)]
            },
        );
    }
}
