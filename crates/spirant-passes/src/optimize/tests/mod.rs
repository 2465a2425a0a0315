//! Checks against the interpreter and the evaluator. The rest are in `tests/filetests/optimize`.

mod facts;
mod programs;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use spirant_interp::call;
use spirant_ir::eval::Bits;
use spirant_ir::text::print;
use spirant_ir::{Properties, Target, verify};

use super::{NARROW_INTEGERS, SIMPLIFY};
use crate::{Context, Pass};

struct Random(TestRng);

impl Random {
    fn new(seed: u64) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed.to_le_bytes(); 4].concat()))
    }

    fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Bits of the kinds that rules look for, and near which they go wrong.
    fn bits(&mut self) -> u64 {
        let power = 1u64 << self.one_of(&[1, 2, 4, 7, 8, 16, 24, 31, 32, 33, 63]);
        let (small, any) = (self.below(10) as u64, self.0.random());
        let byte = 0xff << (8 * self.below(8));
        let edges = [power, power - 1, power - 1, power + small, power.wrapping_neg()];
        let edge = self.one_of(&edges);
        self.one_of(&[0, 1, small, small, !small, byte, !byte, edge, edge, edge, any])
    }
}

/// `SPIRANT_PROGRAMS` asks for a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SPIRANT_PROGRAMS").map_or(500, |count| count.parse().unwrap())
}

fn agrees(properties: Properties, passes: &[Pass]) {
    for seed in seeds() {
        let mut random = Random::new(seed);
        let (before, func) = programs::generate(&mut random, properties);
        verify(&before, &Target::DEFAULT).unwrap();
        let mut after = before.clone();
        let both = |after: &_| format!("seed {seed}\n{}\n{}", print(&before), print(after));
        for pass in passes {
            (pass.run)(&mut after, &mut Context::default()).unwrap();
            if let Err(error) = verify(&after, &Target::DEFAULT) {
                panic!("{error}\n{}", both(&after));
            }
        }
        for _ in 0..6 {
            let params = before[func].signature.params.iter();
            let args: Vec<_> = params.map(|_| Bits::from_elem(random.bits(), 1)).collect();
            let [old, new] = [&before, &after].map(|module| call(module, func, &args));
            assert!(old.is_ok() && old == new, "{args:x?}: {old:x?} {new:x?}\n{}", both(&after));
        }
    }
}

#[test]
fn simplified_programs_give_the_same_results() {
    agrees(Properties::empty(), &[SIMPLIFY]);
}

#[test]
fn narrowed_programs_give_the_same_results() {
    agrees(Properties::empty(), &[NARROW_INTEGERS, NARROW_INTEGERS]);
}

#[test]
fn legal_programs_stay_legal() {
    agrees(Properties::SCALAR | Properties::LOGICAL | Properties::LEGAL, &[SIMPLIFY]);
}
