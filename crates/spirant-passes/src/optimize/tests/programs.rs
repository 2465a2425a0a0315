//! Random programs that end, and whose every result is specified. Each draws on only a few kinds
//! of statement, operation and constant, so that they meet in the patterns that rules look for.

use spirant_ir::BinaryOp::{self, *};
use spirant_ir::{
    Access, Args, Block, Builder, Edge, Func, Function, Global, GlobalData, Init, IntCond, Module,
    Op, OverflowOp, Properties, Space, Target, Type, Value,
};

use super::Random;

const WORD: Access = Access::aligned(4);

struct Generator<'a> {
    b: Builder<'a>,
    random: &'a mut Random,
    is_legal: bool,
    types: &'static [Type],
    /// The values in scope.
    pool: Vec<Value>,
    /// Blocks that may be jumped to from here, each with an `i32` parameter.
    exits: Vec<Block>,
    /// Two for elements, and one that sums up the values on the way.
    globals: [Global; 3],
    kinds: [usize; 5],
    ops: [BinaryOp; 4],
    amounts: [u64; 2],
    constants: [u64; 3],
}

pub fn generate(random: &mut Random, properties: Properties) -> (Module, Func) {
    const WIDE: Type = Type::int(128);
    let mut module = Module { properties, ..Module::default() };
    let globals = ["a", "b", "trace"].map(|name| {
        let data = GlobalData::new(name, Space::PRIVATE, 32, 4);
        module.globals.push(GlobalData { init: Some(Init::default()), ..data })
    });
    let is_legal = properties.contains(Properties::LEGAL);
    let types: &[Type] = match random.below(4) {
        _ if is_legal => &[Type::I32],
        0 => &[Type::I8],
        1 => &[Type::I8, Type::I32, Type::I64, WIDE],
        _ => &[Type::I32, Type::I64, Type::I64],
    };
    let params = [Type::I32, Type::I32, types[0], random.one_of(types)];
    let mut function = Function::new("f", &params, &[Type::I32]);
    let b = Builder::new(function.body.as_mut().unwrap(), Block::ENTRY);
    let pool = b.body[Block::ENTRY].params.clone();
    let common = [Add, Add, Sub, Mul, And, And, Or, Or, Xor, Shl, Shl, LShr, LShr];
    let kinds = [(); 5].map(|()| random.below(24));
    let ops =
        [&common, &common, &common, &BinaryOp::ALL[..FAdd as usize]].map(|ops| random.one_of(ops));
    let amounts = [(); 2].map(|()| random.one_of(&[1, 2, 2, 4, 8, 16, 24, 32, 64, 127]));
    let constants = [(); 3].map(|()| random.bits());
    let depth = random.below(3) as u32;
    let exits = Vec::new();
    let mut generator = Generator {
        b,
        random,
        is_legal,
        types,
        pool,
        exits,
        globals,
        kinds,
        ops,
        amounts,
        constants,
    };
    let result = generator.labelled(depth);
    generator.pool.push(result);
    for (global, index) in [(0, 0), (0, 1), (0, 2), (1, 1), (1, 3)] {
        let index = generator.b.word(index);
        let at = generator.b.element(globals[global], Space::PRIVATE, Type::I32, index);
        generator.pool.push(generator.b.load(Type::I32, at, WORD));
    }
    let result = generator.digest(0);
    generator.b.ret(&[result]);
    let func = module.funcs.push(function);
    (module, func)
}

impl Generator<'_> {
    fn ty(&mut self) -> Type {
        self.random.one_of(self.types)
    }

    fn constant(&mut self, ty: Type) -> Value {
        let fresh = self.random.bits();
        let usual = self.random.one_of(&self.constants);
        self.b.body.signed_constant(ty, self.random.one_of(&[fresh, usual]) as i64)
    }

    /// A value in scope, most often a recent one.
    fn value(&mut self, ty: Type) -> Value {
        let reach = self.random.one_of(&[1, 2, 3, 6, usize::MAX]).min(self.pool.len());
        let value = self.pool[self.pool.len() - 1 - self.random.below(reach)];
        match self.random.below(6) {
            _ if ty == Type::BOOL && self.b.ty(value) != ty => self.condition(),
            0 if !self.is_legal => self.b.resize_signed(ty, value),
            _ => self.b.resize(ty, value),
        }
    }

    fn operand(&mut self, ty: Type) -> Value {
        if self.random.below(2) == 0 { self.constant(ty) } else { self.value(ty) }
    }

    fn condition(&mut self) -> Value {
        let ty = self.ty();
        let (x, y) = (self.value(ty), self.operand(ty));
        let cond = match self.random.below(10) {
            0 if !self.is_legal => {
                self.b.emit(Op::Overflows(self.random.one_of(OverflowOp::ALL)), Type::BOOL, &[x, y])
            }
            _ => self.b.icmp(self.random.one_of(IntCond::ALL), x, y),
        };
        if self.random.below(3) > 0 {
            return cond;
        }
        let other = self.operand(Type::BOOL);
        self.b.binary(self.random.one_of(&[And, Or, Xor]), cond, other)
    }

    fn arithmetic(&mut self) -> Value {
        let ty = self.ty();
        let op = self.random.one_of(&self.ops);
        let (x, y) = (self.value(ty), self.operand(ty));
        let last = u64::from(ty.bits() - 1);
        let y = match op {
            _ if self.is_legal && !Target::DEFAULT.has_op(Op::Binary(op), ty, ty) => return x,
            Shl | LShr | AShr if self.random.below(4) == 0 => self.b.binary_imm(And, y, last),
            Shl | LShr | AShr => self.b.constant(ty, self.random.one_of(&self.amounts) & last),
            _ if op.is_division() => {
                let positive = self.b.binary_imm(LShr, y, 1);
                self.b.binary_imm(UMax, positive, 1)
            }
            _ => y,
        };
        self.b.binary(op, x, y)
    }

    fn element(&mut self) -> Value {
        let offset = self.b.word(self.random.below(2) as u32);
        let base = self.random.one_of(&[offset, self.pool[0], self.pool[0], self.pool[1]]);
        let base = self.b.binary_imm(And, base, 1);
        let index = self.b.add(base, offset);
        self.b.element(self.random.one_of(&self.globals[..2]), Space::PRIVATE, Type::I32, index)
    }

    /// Adds some of the values from `start` on to the trace, and gives it.
    fn digest(&mut self, start: usize) -> Value {
        let zero = self.b.word(0);
        let trace = self.b.element(self.globals[2], Space::PRIVATE, Type::I32, zero);
        let mut digest = self.b.load(Type::I32, trace, WORD);
        for n in start..self.pool.len() {
            let value = self.pool[n];
            for shift in (0..self.b.ty(value).bits()).step_by(32).filter(|_| n % 3 != 0) {
                let moved =
                    if shift > 0 { self.b.binary_imm(LShr, value, shift.into()) } else { value };
                let word = self.b.resize(Type::I32, moved);
                let scaled = self.b.binary_imm(Mul, digest, 31);
                digest = self.b.add(scaled, word);
            }
        }
        self.b.store(trace, digest, WORD);
        digest
    }

    fn statements(&mut self, depth: u32) {
        let most = self.random.one_of(&[2, 8, 20]);
        for _ in 0..self.random.below(most) {
            let ty = self.ty();
            let kind = self.random.one_of(&self.kinds);
            let value = match if depth > 0 || kind < 19 { kind } else { self.random.below(19) } {
                0 => self.condition(),
                1 => {
                    let ty = self.random.one_of(&[ty, ty, Type::BOOL]);
                    let args = [self.value(Type::BOOL), self.operand(ty), self.operand(ty)];
                    self.b.select(args[0], args[1], args[2])
                }
                2..6 if self.random.below(2) == 0 => {
                    let at = self.element();
                    self.b.load(Type::I32, at, WORD)
                }
                2..6 => {
                    let (at, value) = (self.element(), self.operand(Type::I32));
                    self.b.store(at, value, WORD);
                    continue;
                }
                6 | 7 => self.value(ty),
                8..18 => self.arithmetic(),
                18 => self.check(),
                19 | 20 => self.choice(depth - 1),
                21 => self.labelled(depth - 1),
                _ => self.repeat(depth - 1),
            };
            self.pool.push(value);
        }
    }

    /// Statements whose values go out of scope, and then one value of each type.
    fn scope(&mut self, depth: u32, types: &[Type]) -> Args {
        let len = self.pool.len();
        self.statements(depth);
        let mut results: Args = types.iter().map(|&ty| self.operand(ty)).collect();
        if self.random.below(3) > 0 {
            results[0] = self.digest(len);
        }
        self.pool.truncate(len);
        results
    }

    fn labelled(&mut self, depth: u32) -> Value {
        let exit = self.b.body.add_block(&[Type::I32]);
        self.exits.push(exit);
        let len = self.pool.len();
        self.statements(depth);
        let result = self.digest(len);
        self.pool.truncate(len);
        self.exits.pop();
        self.b.jump(exit, &[result]);
        self.b.enter(exit)[0]
    }

    /// Leaves unless a condition holds.
    fn check(&mut self) -> Value {
        let (cond, value) = (self.condition(), self.operand(Type::I32));
        if self.random.below(2) == 0 {
            self.digest(self.pool.len().saturating_sub(4));
        }
        let (next, exit) = (self.b.body.add_block(&[]), self.random.one_of(&self.exits));
        self.b.branch(cond, next, Edge::new(exit, &[value]));
        self.b.enter(next);
        cond
    }

    fn choice(&mut self, depth: u32) -> Value {
        let other = self.ty();
        let types = [Type::I32, self.ty(), self.random.one_of(&[other, Type::BOOL])];
        let join = self.b.body.add_block(&types);
        let arms: Vec<_> =
            (0..self.random.one_of(&[2, 2, 4])).map(|_| self.b.body.add_block(&[])).collect();
        if let [yes, no] = arms[..] {
            let cond = self.value(Type::BOOL);
            self.b.branch(cond, yes, no);
        } else {
            let selector = self.value(self.types[self.types.len().min(2) - 1]);
            let selector = self.b.binary_imm(And, selector, self.random.one_of(&[1, 3, 5, 0xff]));
            let cases: Vec<_> =
                (0..4).map(|case| (case, self.random.one_of(&arms).into())).collect();
            self.b.switch(selector, arms[0], cases);
        }
        for arm in arms {
            self.b.enter(arm);
            let results = self.scope(depth, &types);
            self.b.jump(join, &results);
        }
        let params = self.b.enter(join);
        self.pool.extend(&params[1..]);
        params[0]
    }

    /// A loop whose counter takes a few steps from anywhere, and may wrap or miss its end.
    fn repeat(&mut self, depth: u32) -> Value {
        let ty = self.ty();
        let (start, trips) = (self.operand(ty), self.operand(ty));
        let trips = self.b.binary_imm(And, trips, 3);
        let trips = self.b.binary_imm(Add, trips, 1);
        let step = self.b.body.signed_constant(ty, self.random.one_of(&[1, 1, 1, 3, 4, -1, -4]));
        let distance = self.b.mul(trips, step);
        let may_miss = self.random.below(2) == 0;
        let distance = if may_miss { trips } else { distance };
        let end = self.b.add(start, distance);
        let types = [Type::I32, self.ty(), self.ty()];
        let mut state: Args = types.iter().map(|&ty| self.operand(ty)).collect();
        state.extend([start, self.b.word(0)]);
        let stride = self.operand(types[2]);
        let [header, latch] = [(); 2].map(|()| self.b.block_for(&state));
        let after = self.b.body.add_block(&[]);
        // A second way in makes the loop irreducible.
        let has_side_door = self.random.below(6) == 0;
        if has_side_door {
            let cond = self.condition();
            self.b.branch(cond, Edge::new(header, &state), Edge::new(latch, &state));
        } else {
            self.b.jump(header, &state);
        }

        let state = self.b.enter(header);
        self.pool.extend(&state);
        let mut next = self.scope(depth, &types);
        next[1] = self.random.one_of(&[next[1], state[1]]);
        next[2] = self.b.add(state[2], stride);
        next.extend([state[3], state[4]]);
        self.digest(self.pool.len() - state.len());
        self.pool.truncate(self.pool.len() - state.len());
        self.b.jump(latch, &next);
        let mut next = self.b.enter(latch);
        let counter = next[3];
        next[3] = self.b.add(counter, step);
        let done = self.b.icmp(IntCond::Eq, self.random.one_of(&[next[3], next[3], counter]), end);
        next[4] = self.b.binary_imm(Add, next[4], 1);
        if may_miss {
            let (may_go_on, test) =
                (self.b.icmp_imm(IntCond::Ult, next[4], 5), self.b.body.add_block(&[]));
            self.b.branch(may_go_on, test, after);
            self.b.enter(test);
        }
        self.b.branch(done, after, Edge::new(header, &next));
        self.b.enter(after);
        self.pool.extend(&next[1..]);
        next[0]
    }
}
