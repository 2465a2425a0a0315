//! Every integer operation at every kind of width.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use spirant_ir::eval::{self, Bits};
use spirant_ir::text::{parse, print};
use spirant_ir::{
    BinaryOp, Builder, CastOp, IntCond, Op, OverflowOp, Target, TernaryOp, Type, UnaryOp, Value,
};

use crate::{Draw, Subject, rounds, small};

pub const WIDTHS: [u32; 19] =
    [1, 2, 5, 7, 8, 16, 24, 31, 32, 33, 56, 63, 64, 65, 96, 127, 128, 200, 256];

/// Each operation, with its result type and its number of operands.
fn operations(ty: Type) -> Vec<(Op, Type, usize)> {
    let unary = UnaryOp::ALL.iter().filter(|&&op| op < UnaryOp::FNeg);
    let unary = unary.filter(|&&op| op != UnaryOp::Bswap || ty.bits().is_multiple_of(16));
    let binary = BinaryOp::ALL.iter().filter(|&&op| op < BinaryOp::FAdd);
    (unary.map(|&op| (Op::Unary(op), ty, 1)))
        .chain(binary.map(|&op| (Op::Binary(op), ty, 2)))
        .chain([TernaryOp::FShl, TernaryOp::FShr].map(|op| (Op::Ternary(op), ty, 3)))
        .chain(OverflowOp::ALL.iter().map(|&op| (Op::Overflows(op), Type::BOOL, 2)))
        .chain(IntCond::ALL.iter().map(|&cond| (Op::ICmp(cond), Type::BOOL, 2)))
        .collect()
}

/// How an operand reaches the operation, which decides what folds.
#[derive(Clone)]
enum Source {
    /// A parameter of this width, zero-extended.
    Param(u32),
    Constant(Bits),
}

fn operand(draw: &mut Draw, op: Op, n: usize, bits: u32, width: u32) -> Bits {
    let is_amount =
        n == 1 && matches!(op, Op::Binary(BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr));
    if is_amount {
        small(bits, draw.any(0..u64::from(width).min(1 << bits.min(32))))
    } else {
        draw.int(bits)
    }
}

fn check(draw: &mut Draw, target: Target, op: Op, result: Type, ty: Type, sources: &[Source]) {
    let width = |source: &Source| if let Source::Param(bits) = source { *bits } else { 1 };
    let params: Vec<_> = sources.iter().map(|source| Type::int(width(source))).collect();
    let subject = Subject::new(target, &params, |b, params| {
        let value = |(source, &param): (&Source, &Value)| match source {
            Source::Param(_) => b.resize(ty, param),
            Source::Constant(bits) => b.body.wide_constant(ty, bits),
        };
        let args: Vec<_> = sources.iter().zip(params).map(value).collect();
        b.emit(op, result, &args)
    });
    for round in rounds(6) {
        let draw = |(n, param): (usize, &Type)| operand(draw, op, n, param.bits(), ty.bits());
        let mut args: Vec<_> = params.iter().enumerate().map(draw).collect();
        if round % 6 == 0 && matches!(op, Op::ICmp(_)) && params[0] == params[1] {
            args[1] = args[0].clone();
        }
        let values = sources.iter().zip(&args).map(|(source, arg)| match source {
            Source::Param(_) => &arg[..],
            Source::Constant(bits) => &bits[..],
        });
        // There is nothing to check where a division must not be executed.
        if let Some(expected) = eval::scalar(op, result, ty, &values.collect::<Vec<_>>()) {
            let (expected, found) = ([expected], subject.run(&args));
            assert!(found == expected, "{}", subject.describe(&args, &expected, &found));
        }
    }
}

pub fn check_all(target: Target, widths: &[u32]) {
    let mut draw = Draw::new();
    for ty in widths.iter().map(|&bits| Type::int(bits)) {
        for (op, result, count) in operations(ty) {
            check(&mut draw, target, op, result, ty, &vec![Source::Param(ty.bits()); count]);
        }
    }
}

#[test]
fn every_operation_at_every_width() {
    check_all(Target::DEFAULT, &WIDTHS);
}

/// An operation, a width to do it at, whether operands are widened with their signs, and which
/// earlier values they are.
type Step = (Index, u32, bool, [Index; 3]);

fn add_step(b: &mut Builder<'_>, values: &[Value], (op, bits, is_signed, from): Step) -> Value {
    let ty = Type::int(bits);
    let &(op, result, count) = op.get(&operations(ty));
    let mut args = Vec::from_iter(from[..count].iter().map(|from| match *from.get(values) {
        value if is_signed && b.ty(value).bits() < bits => b.cast(CastOp::SExt, ty, value),
        value => b.resize(ty, value),
    }));
    match op {
        Op::Binary(BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr) => {
            args[1] = b.binary_imm(BinaryOp::URem, args[1], bits.into());
        }
        // Odd and positive, so neither 0 nor -1.
        Op::Binary(op) if op.is_division() => {
            let half = b.binary_imm(BinaryOp::LShr, args[1], 1);
            args[1] = b.binary_imm(BinaryOp::Or, half, 1);
        }
        _ => {}
    }
    b.emit(op, result, &args)
}

/// What one operation leaves above its width, or knows of its limbs, matters to the next.
#[test]
fn any_chain_of_operations_keeps_its_result_and_survives_as_text() {
    let width = || prop_oneof![select(&WIDTHS[1..]), 2..200u32];
    let step = (any::<Index>(), width(), any::<bool>(), any::<[Index; 3]>());
    let property = |(widths, steps): ([u32; 2], Vec<Step>)| {
        let subject = Subject::new(Target::DEFAULT, &widths.map(Type::int), |b, params| {
            let (mut values, mut sum) = (params.to_vec(), b.constant(Type::int(256), 0));
            for &step in &steps {
                let value = add_step(b, &values, step);
                let wide = b.resize(Type::int(256), value);
                sum = b.add(sum, wide);
                values.push(value);
            }
            sum
        });
        for text in [&subject.before, &subject.after].map(print) {
            prop_assert_eq!(print(&parse(&text).unwrap()), text);
        }
        let mut draw = Draw::new();
        rounds(6).for_each(|_| subject.check(&widths.map(|bits| draw.int(bits))));
        Ok(())
    };
    TestRunner::deterministic().run(&([width(), width()], vec(step, 2..5)), property).unwrap();
}

#[test]
fn very_wide_integers() {
    check_all(Target::DEFAULT, &[1024]);
}

#[test]
fn constants_and_known_zeros_fold_correctly() {
    check_folding(Target::DEFAULT, &WIDTHS);
}

pub fn check_folding(target: Target, widths: &[u32]) {
    let mut draw = Draw::new();
    for &bits in rounds(1).flat_map(|_| widths) {
        let ty = Type::int(bits);
        for (op, result, count) in operations(ty) {
            let source = |n| match draw.any(0..3) {
                0 => Source::Constant(operand(&mut draw, op, n, bits, bits)),
                1 => Source::Param(bits.min(32)),
                _ => Source::Param(draw.any(1..=bits)),
            };
            let sources: Vec<_> = (0..count).map(source).collect();
            check(&mut draw, target, op, result, ty, &sources);
        }
    }
}

#[test]
fn division_by_constants_is_exact_next_to_multiples() {
    let mut draw = Draw::new();
    let words = |n: u128, bits: u32| -> Bits {
        [n as u64, (n >> 64) as u64].into_iter().take(bits.div_ceil(64) as usize).collect()
    };
    for bits in [33, 63, 64, 96, 128] {
        let (ty, max) = (Type::int(bits), u128::MAX >> (128 - bits));
        let tens = [1, 2, 4, 8, 9, 16, 19, 38].map(|n| 10u128.pow(n));
        let others = [3, 7, 14, 641, u32::MAX.into(), (1 << 32) + 1, max / 2, max / 2 + 2, max];
        for d in tens.into_iter().chain(others).filter(|&d| d <= max) {
            for op in [BinaryOp::UDiv, BinaryOp::URem] {
                let subject = Subject::new(Target::DEFAULT, &[ty], |b, args| {
                    let d = b.body.wide_constant(ty, &words(d, bits));
                    b.binary(op, args[0], d)
                });
                assert_eq!(subject.after.funcs.len(), 1, "{op:?} by {d} calls a routine");
                let (last, some) = (max / d * d, draw.any(0..=max) / d * d);
                for n in [0, d - 1, d, some.saturating_sub(1), some, last - 1, last, max] {
                    subject.check(&[words(n, bits)]);
                }
            }
        }
    }
}

#[test]
fn long_division_with_divisors_of_every_length() {
    let mut draw = Draw::new();
    for bits in [64, 128] {
        for op in [BinaryOp::UDiv, BinaryOp::URem] {
            let subject = Subject::of(Op::Binary(op), Type::int(bits), &[Type::int(bits); 2]);
            for length in rounds(1).flat_map(|_| 1..=bits) {
                let mut divisor = draw.int(length);
                divisor[(length as usize - 1) / 64] |= 1 << ((length - 1) % 64);
                divisor.resize(bits as usize / 64, 0);
                subject.check(&[draw.int(bits), divisor]);
            }
        }
    }
}

#[test]
fn conversions_between_all_widths() {
    let mut draw = Draw::new();
    for from in WIDTHS {
        for to in WIDTHS.into_iter().filter(|&to| to != from) {
            let ops = if to < from { &[CastOp::Trunc][..] } else { &[CastOp::ZExt, CastOp::SExt] };
            for &op in ops {
                let subject = Subject::of(Op::Cast(op), Type::int(to), &[Type::int(from)]);
                rounds(4).for_each(|_| subject.check(&[draw.int(from)]));
            }
        }
    }
}

#[test]
fn switches_on_every_width() {
    let mut draw = Draw::new();
    let top = 1 << 63;
    let tables: [(u32, &[u64]); 9] = [
        (1, &[1]),
        (8, &[0, 255]),
        (33, &[1, 1 << 32]),
        (64, &[]),
        (64, &[0, 1, 7]),
        (64, &[0, 0xffff_ffff]),
        (64, &[u64::MAX, 0, 1]),
        (64, &[top - 1, top, top + 1]),
        (64, &[5, 5 << 32 | 5, top, u64::MAX]),
    ];
    for (bits, cases) in tables {
        let subject = Subject::new(Target::DEFAULT, &[Type::int(bits)], |b, args| {
            let end = b.body.add_block(&[Type::I64]);
            let mut edge = |n: u64| spirant_ir::Edge::new(end, &[b.constant(Type::I64, n << 30)]);
            let edges: Vec<_> = cases.iter().zip(1..).map(|(&case, n)| (case, edge(n))).collect();
            let default = edge(0);
            b.switch(args[0], default, edges);
            b.enter(end)[0]
        });
        let near =
            |&case: &u64| [0, 1, u64::MAX, 1 << 32, 0xffff_ffff].map(|n| case.wrapping_add(n));
        for selector in cases.iter().flat_map(near).chain([draw.int(bits)[0]]) {
            subject.check(&[small(bits, selector & u64::MAX >> (64 - bits))]);
        }
    }
}

#[test]
fn code_grows_about_linearly_with_the_width() {
    for op in [BinaryOp::Mul, BinaryOp::UDiv, BinaryOp::SRem, BinaryOp::AShr] {
        let ty = Type::int(4096);
        let after = Subject::of(Op::Binary(op), ty, &[ty; 2]).after;
        let size: usize = after.bodies().map(|(_, body)| body.values.len()).sum();
        assert!(size < 128 * 120, "{op:?} takes {size} values");
    }
}
