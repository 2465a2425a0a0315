//! Vectors of awkward lengths and lanes, through all three passes.

use spirant_ir::eval::Bits;
use spirant_ir::{BinaryOp, CastOp, IntCond, Op, Target, Type};

use crate::{Draw, Subject, rounds, small};

pub fn vector(bits: u32, lanes: u32) -> Type {
    Type::int(bits).with_lanes(lanes)
}

pub fn lanes(draw: &mut Draw, ty: Type) -> Vec<Bits> {
    (0..ty.lanes()).map(|_| draw.int(ty.bits())).collect()
}

#[test]
fn bitcasts_between_all_shapes() {
    let mut draw = Draw::new();
    let shapes = [1, 3, 8, 24, 32, 64, 96, 192].map(|bits| vector(bits, 192 / bits));
    let floats = [Type::F16.with_lanes(12), Type::F32.with_lanes(6), Type::F64.with_lanes(3)];
    let shapes = [&shapes[..], &floats].concat();
    for &from in &shapes {
        for &to in shapes.iter().filter(|&&to| to != from) {
            let subject = Subject::of(Op::Cast(CastOp::Bitcast), to, &[from]);
            rounds(2).for_each(|_| subject.check(&lanes(&mut draw, from)));
        }
    }
}

#[test]
fn lanes_chosen_at_run_time() {
    let mut draw = Draw::new();
    for (ty, index) in
        [(vector(1, 2), 1), (vector(8, 5), 8), (vector(64, 3), 64), (vector(7, 9), 2)]
    {
        let index_ty = Type::int(index);
        let extract = Subject::of(Op::Extract, ty.element(), &[ty, index_ty]);
        let insert = Subject::of(Op::Insert, ty, &[ty, ty.element(), index_ty]);
        for lane in (0..ty.lanes().min(1 << index.min(8))).map(|n| small(index, n.into())) {
            extract.check(&[lanes(&mut draw, ty), vec![lane.clone()]].concat());
            insert.check(&[lanes(&mut draw, ty), vec![draw.int(ty.bits()), lane]].concat());
        }
    }
}

#[test]
fn operations_and_loops_go_lane_by_lane() {
    let mut draw = Draw::new();
    for ty in [vector(1, 3), vector(8, 16), vector(32, 5), vector(65, 2)] {
        let subject = Subject::new(Target::DEFAULT, &[ty, ty, Type::BOOL], |b, args| {
            let start = [args[0], b.word(0)];
            let state = b.repeat(
                &start,
                |b, state| b.icmp_imm(IntCond::Ult, state[1], 3),
                |b, state| {
                    let (less, sum) =
                        (b.icmp(IntCond::Slt, state[0], args[1]), b.add(state[0], args[1]));
                    let product = b.mul(state[0], sum);
                    let next =
                        [b.select(less, sum, product), b.binary_imm(BinaryOp::Add, state[1], 1)];
                    next[..].into()
                },
            );
            b.select(args[2], state[0], args[1])
        });
        for round in rounds(4) {
            let flag = vec![small(1, (round % 4 != 0).into())];
            subject.check(&[lanes(&mut draw, ty), lanes(&mut draw, ty), flag].concat());
        }
    }
}
