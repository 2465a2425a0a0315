//! Each operation, before and after the passes of `numbers`, on the interpreter. Inputs are seeded
//! and lean towards edges. `NUMBERS_ROUNDS=N` multiplies their number.

mod floats;
mod integers;
mod opencl;
mod vectors;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use spirant_interp::{Called, call};
use spirant_ir::eval::Bits;
use spirant_ir::text::print;
use spirant_ir::{Block, Builder, Entity, Func, Function, Module, Op, Target, Type, Value, verify};
use spirant_passes::{Context, numbers};

/// A function, and what the passes make of it.
struct Subject {
    before: Module,
    after: Module,
    target: Target,
}

impl Subject {
    fn new(
        target: Target,
        params: &[Type],
        code: impl FnOnce(&mut Builder<'_>, &[Value]) -> Value,
    ) -> Self {
        let mut function = Function::new("f", params, &[]);
        let mut b = Builder::new(function.body.as_mut().unwrap(), Block::ENTRY);
        let params = b.enter(Block::ENTRY);
        let result = code(&mut b, &params);
        b.ret(&[result]);
        function.signature.results = vec![b.ty(result)];
        let mut before = Module::default();
        before.funcs.push(function);
        Self::from(target, before)
    }

    fn from(target: Target, before: Module) -> Self {
        let mut after = before.clone();
        let mut context = Context::default();
        context.settings.target = target;
        let passes = if target.is_physical() { &[numbers::FIT_NUMBERS] } else { numbers::PASSES };
        for pass in passes {
            (pass.run)(&mut after, &mut context).unwrap();
        }
        if let Err(error) = verify(&after, &target) {
            panic!("{error}\n{}\n{}", print(&before), print(&after));
        }
        assert!(!target.is_physical() || opencl::fits(&target, &after), "{}", print(&after));
        Self { before, after, target }
    }

    fn of(op: Op, ty: Type, params: &[Type]) -> Self {
        Self::new(Target::DEFAULT, params, |b, args| b.emit(op, ty, args))
    }

    /// Whether values of this scalar type are dealt out in words.
    fn in_words(&self, ty: Type) -> bool {
        if self.target.is_physical() {
            return !self.target.has_type(ty) && ty.bits() > 64;
        }
        !self.target.has_float(ty) && !self.target.has_int(Type::int(ty.bits()))
    }

    /// The result after the passes. Bits above a narrow result's width are kept, to be caught.
    fn run(&self, args: &[Bits]) -> Vec<Bits> {
        let signature = &self.before[Func::new(0)].signature;
        let lanes = signature.params.iter().flat_map(|ty| vec![ty.element(); ty.lanes() as usize]);
        let mut parts = Vec::new();
        for (ty, arg) in lanes.zip(args) {
            if self.in_words(ty) {
                let word = |n| Bits::from_elem(arg[n / 2] >> (n % 2 * 32) & 0xffff_ffff, 1);
                parts.extend((0..ty.bits().div_ceil(32) as usize).map(word));
            } else if self.target.is_physical() && ty.is_int() && !self.target.has_type(ty) {
                // A caller may leave anything above the width.
                parts.push(small(64, arg[0] | u64::MAX << ty.bits()));
            } else {
                parts.push(arg.clone());
            }
        }
        let (results, ty) = (returned(&self.after, &parts), signature.results[0].element());
        if !self.in_words(ty) {
            return results;
        }
        let pair = |words: &[Bits]| words[0][0] | words.get(1).map_or(0, |high| high[0] << 32);
        let lanes = results.chunks(ty.bits().div_ceil(32) as usize);
        lanes.map(|lane| lane.chunks(2).map(pair).collect()).collect()
    }

    fn expected(&self, args: &[Bits]) -> Vec<Bits> {
        returned(&self.before, args)
    }

    fn check(&self, args: &[Bits]) {
        let (expected, found) = (self.expected(args), self.run(args));
        assert!(expected == found, "{}", self.describe(args, &expected, &found));
    }

    fn describe(&self, args: &[Bits], expected: &[Bits], found: &[Bits]) -> String {
        format!("{args:x?} gives {found:x?}, not {expected:x?}, in\n{}", print(&self.before))
    }
}

fn returned(module: &Module, args: &[Bits]) -> Vec<Bits> {
    match call(module, Func::new(0), args).unwrap() {
        Called::Returned(results) => results,
        Called::Aborted(messages) => panic!("{messages:?}"),
    }
}

fn rounds(usual: usize) -> std::ops::Range<usize> {
    0..usual * std::env::var("NUMBERS_ROUNDS").map_or(1, |factor| factor.parse().unwrap())
}

/// Draws inputs, the same ones on every run.
struct Draw(TestRunner);

impl Draw {
    fn new() -> Self {
        Self(TestRunner::deterministic())
    }

    fn any<S: Strategy>(&mut self, strategy: S) -> S::Value {
        strategy.new_tree(&mut self.0).unwrap().current()
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.any(0..items.len())]
    }

    /// An integer of any length, whose limbs are often at the edges of carries.
    fn int(&mut self, bits: u32) -> Bits {
        let length = if self.any(0..3) == 0 { self.any(0..=bits) } else { bits };
        let (style, bit) = (self.any(0..10), self.any(0..bits));
        let limb = |n: u32| {
            let (random, top) = (self.any(any::<u32>()), (bits - 1) / 32 == n);
            let sign = if top { 1 << ((bits - 1) % 32) } else { 0 };
            let limb = match style {
                0 => u32::MAX,
                1 => sign,
                2 => !sign,
                3 => u32::from(bit / 32 == n) << (bit % 32),
                4..7 => {
                    self.pick(&[0, 0, 1, u32::MAX, u32::MAX - 1, 1 << 31, (1 << 31) - 1, random])
                }
                _ => random,
            };
            u64::from(limb) & ((1 << length.saturating_sub(32 * n).min(32)) - 1)
        };
        let limbs: Vec<u64> = (0..bits.div_ceil(64) * 2).map(limb).collect();
        limbs.chunks(2).map(|pair| pair[0] | pair[1] << 32).collect()
    }
}

/// A small number in as many words as `bits` take.
fn small(bits: u32, value: u64) -> Bits {
    (0..bits.div_ceil(64)).map(|n| if n == 0 { value } else { 0 }).collect()
}
