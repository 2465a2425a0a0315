//! `fit-numbers`, with and without the extensions that add types.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::eval::Bits;
use spirant_ir::text::{parse, print};
use spirant_ir::{
    AtomicOp, BinaryOp, CastOp, Exit, FloatCond, IntCond, Module, Op, OverflowOp, Target,
    TernaryOp, Type, UnaryOp,
};

use crate::floats::{BF16, FORMATS, check_within, decode, float, specials};
use crate::integers::{check_all, check_folding};
use crate::vectors::{lanes, vector};
use crate::{Draw, Subject, rounds, small};

const PLAIN: Target = Target::OPENCL64;

fn with(extensions: &[&str]) -> Target {
    let mut target = PLAIN;
    assert!(extensions.iter().all(|name| target.extensions.set(name, true)));
    target
}

fn any_type() -> Target {
    with(&[
        "SPV_INTEL_arbitrary_precision_integers",
        "SPV_INTEL_vector_compute",
        "SPV_KHR_bfloat16",
    ])
}

/// Whether the module is all that the pass guarantees.
pub fn fits(target: &Target, module: &Module) -> bool {
    module.bodies().all(|(_, body)| {
        reverse_postorder(body).into_iter().map(|block| &body[block]).all(|block| {
            let mut insts = block.params.iter().chain(&block.insts).map(|&value| &body[value]);
            let has_types = |value| target.has_type(body.ty(value));
            let switches = matches!(block.term.exit, Exit::Switch(_));
            insts
                .all(|inst| target.has_inst(body, inst) && inst.args.iter().copied().all(has_types))
                && block.term.uses().all(has_types)
                && !(switches && body.ty(block.term.args[0]) == Type::BOOL)
        })
    })
}

fn of(target: Target, op: Op, ty: Type, params: &[Type]) -> Subject {
    Subject::new(target, params, |b, args| b.emit(op, ty, args))
}

#[test]
fn every_integer_operation() {
    check_all(PLAIN, &[1, 5, 8, 16, 24, 32, 40, 64, 128]);
    check_folding(PLAIN, &[8, 16, 32, 33, 64, 96]);
    check_all(any_type(), &[7, 40, 200]);
    check_all(with(&["SPV_INTEL_int4"]), &[4]);
}

#[test]
fn rotations_stay_rotations() {
    let mut draw = Draw::new();
    for ty in [Type::I8, Type::I64, vector(32, 4)] {
        for op in [TernaryOp::FShl, TernaryOp::FShr] {
            let subject = Subject::new(PLAIN, &[ty; 2], |b, x| {
                b.emit(Op::Ternary(op), ty, &[x[0], x[0], x[1]])
            });
            assert!(print(&subject.after).contains("fshl"));
            rounds(4).for_each(|_| {
                subject.check(&[lanes(&mut draw, ty), lanes(&mut draw, ty)].concat())
            });
        }
    }
}

#[test]
fn conversions_of_integers() {
    let (mut draw, widths) = (Draw::new(), [1, 7, 8, 32, 33, 64, 100]);
    for target in [PLAIN, any_type()] {
        for (from, to) in widths.into_iter().flat_map(|from| widths.map(|to| (from, to))) {
            let ops = if to < from { &[CastOp::Trunc][..] } else { &[CastOp::ZExt, CastOp::SExt] };
            for &op in ops.iter().filter(|_| from != to) {
                let subject = of(target, Op::Cast(op), Type::int(to), &[Type::int(from)]);
                rounds(3).for_each(|_| subject.check(&[draw.int(from)]));
            }
        }
    }
}

#[test]
fn conversions_with_floats() {
    use CastOp::*;
    let mut draw = Draw::new();
    for (target, ty) in FORMATS.map(|ty| (PLAIN, ty)).into_iter().chain([(any_type(), BF16)]) {
        for int in [1, 7, 40, 64, 128].map(Type::int) {
            for (up, down, saturating) in [(UiToFp, FpToUi, FpToUiSat), (SiToFp, FpToSi, FpToSiSat)]
            {
                let up = of(target, Op::Cast(up), ty, &[int]);
                let [down, saturating] =
                    [down, saturating].map(|op| of(target, Op::Cast(op), int, &[ty]));
                for _ in rounds(4) {
                    let (n, x) = ([draw.int(int.bits())], [float(&mut draw, ty)]);
                    up.check(&n);
                    saturating.check(&x);
                    if (0.0..2f64.powi(int.bits() as i32 - 1)).contains(&decode(ty, &x[0])) {
                        down.check(&x);
                    }
                }
            }
        }
    }
}

#[test]
fn float_operations() {
    use BinaryOp::*;
    let mut draw = Draw::new();
    for ty in FORMATS {
        for op in [Minimum, Maximum] {
            let subject = of(PLAIN, Op::Binary(op), ty, &[ty; 2]);
            for x in specials(ty) {
                for y in
                    specials(ty).into_iter().step_by(3).chain([small(64, 1 << (ty.bits() - 1))])
                {
                    check_within(&subject, ty, &[x.clone(), y], 0);
                }
            }
        }
    }
    let unary = [UnaryOp::FNeg, UnaryOp::Round, UnaryOp::Exp10].map(|op| (Op::Unary(op), 1));
    let binary = [FAdd, FDiv, FRem, CopySign].map(|op| (Op::Binary(op), 2));
    let ternary = [TernaryOp::Fma, TernaryOp::MulAdd].map(|op| (Op::Ternary(op), 3));
    for target in [PLAIN, any_type()] {
        for &(op, count) in unary.iter().chain(&binary).chain(&ternary) {
            let subject = of(target, op, BF16, &vec![BF16; count]);
            for _ in rounds(6) {
                let args: Vec<_> = (0..count).map(|_| float(&mut draw, BF16)).collect();
                check_within(&subject, BF16, &args, 0);
            }
        }
        let less = of(target, Op::FCmp(FloatCond::Olt), Type::BOOL, &[BF16; 2]);
        rounds(8).for_each(|_| less.check(&[(); 2].map(|()| float(&mut draw, BF16))));
    }
}

#[test]
fn operations_on_vectors() {
    let mut draw = Draw::new();
    let shapes = [(1, 4), (1, 5), (4, 8), (16, 3), (32, 6), (40, 2), (65, 3)];
    for (target, (bits, count)) in
        [PLAIN, any_type()].into_iter().flat_map(|t| shapes.map(|s| (t, s)))
    {
        let (ty, flags) = (vector(bits, count), vector(1, count));
        let ops = [
            (Op::Binary(BinaryOp::Add), ty, vec![ty; 2]),
            (Op::Binary(BinaryOp::SMax), ty, vec![ty; 2]),
            (Op::Unary(UnaryOp::BitReverse), ty, vec![ty]),
            (Op::ICmp(IntCond::Slt), flags, vec![ty; 2]),
            (Op::Overflows(OverflowOp::SMul), flags, vec![ty; 2]),
            (Op::Select, ty, vec![flags, ty, ty]),
            (Op::Extract, ty.element(), vec![ty, Type::BOOL]),
            (Op::Insert, ty, vec![ty, ty.element(), Type::BOOL]),
            (Op::Cast(CastOp::Bitcast), Type::int(bits * count), vec![ty]),
            (Op::Cast(CastOp::Bitcast), ty, vec![Type::int(bits * count)]),
            (Op::Cast(CastOp::Trunc), flags, vec![vector(bits + 7, count)]),
        ];
        for (op, result, params) in ops {
            let subject = of(target, op, result, &params);
            for _ in rounds(2) {
                subject
                    .check(&params.iter().flat_map(|&ty| lanes(&mut draw, ty)).collect::<Vec<_>>());
            }
        }
    }
}

/// Runs `code` on 64 random bytes at `%p`, and compares all of them afterwards. It has `%x`, of the
/// type `ty`, and gives `%r`, of that type too.
fn check_memory(draw: &mut Draw, ty: Type, code: &str, x: &[Bits]) {
    let text = format!(
        "func @f(%bytes: i32x16, %x: {ty:?}) -> i32x16, {ty:?} {{
           %p = alloca 64 align 64
           store %p, %bytes align 64
           {code}
           %after: i32x16 = load %p align 64
           ret %after, %r
         }}"
    );
    let subject = Subject::from(PLAIN, parse(&text).unwrap());
    let bytes = (0..16).map(|_| small(32, draw.any(0..1u64 << 32)));
    subject.check(&bytes.chain(x.iter().cloned()).collect::<Vec<_>>());
}

#[test]
fn accesses_touch_only_their_bytes() {
    let mut draw = Draw::new();
    let scalars = [1, 5, 9, 24, 33, 48, 56].map(Type::int);
    let vectors = [(1, 3), (1, 16), (4, 2), (8, 3), (24, 2), (32, 3), (16, 7)]
        .map(|(bits, n)| vector(bits, n));
    for ty in scalars.into_iter().chain(vectors) {
        // The first load ends where the object does.
        let (last, x) = (64 - ty.store_size(64), lanes(&mut draw, ty));
        let code = format!(
            "%q = ptradd %p, {last}\n%r: {ty:?} = load %q\n%s = ptradd %p, 3\nstore %s, %x"
        );
        check_memory(&mut draw, ty, &code, &x);
    }
    let code = "%w: i88 = load %p\n%q = ptradd %p, 17\nstore %q, %w\n%r: i8 = trunc %w";
    check_memory(&mut draw, Type::I8, code, &[small(8, 0)]);
}

#[test]
fn copies_overlap_either_way_and_fills_end_in_time() {
    let mut draw = Draw::new();
    for (to, from, align) in [(0, 4, 4), (4, 0, 4), (3, 2, 1), (2, 8, 2), (8, 8, 8)] {
        let start = format!("%to = ptradd %p, {to}\n%from = ptradd %p, {from}\n%r: i64 = or %x, 0");
        for (len, x) in [("0", 0), ("6", 0), ("37", 0), ("48", 0), ("%x", 0), ("%x", 21)] {
            let copy = format!("{start}\ncopy overlap %to, %from, {len} align {align} {align}");
            check_memory(&mut draw, Type::I64, &copy, &[small(64, x)]);
            let fill =
                format!("{start}\n%byte: i8 = load %from\nfill %to, %byte, {len} align {align}");
            check_memory(&mut draw, Type::I64, &fill, &[small(64, x)]);
        }
    }
}

#[test]
fn every_atomic() {
    use AtomicOp::*;
    let mut draw = Draw::new();
    for &op in AtomicOp::ALL {
        let types = match op {
            FAdd | FSub | FMin | FMax | FMinimum | FMaximum => FORMATS,
            _ => [Type::I8, Type::I16, Type::I32, Type::I64],
        };
        for (ty, at) in types.into_iter().zip([7, 2, 4, 8]) {
            let at = at & !(ty.store_size(64) - 1);
            let access = format!("atomic {} seqcst device %q", op.keyword());
            let code = match op {
                Load => format!("%r: {ty:?} = {access}"),
                Store => format!("{access}, %x\n%r: {ty:?} = load %q"),
                CompareExchange => {
                    format!("%old: {ty:?} = {access}, %x, %x\n%r: {ty:?} = {access}, %old, %x")
                }
                _ if ty.is_float() => {
                    format!("%n = fneg %x\nstore %q, %n\n%r: {ty:?} = {access}, %x")
                }
                _ => format!("%r: {ty:?} = {access}, %x"),
            };
            let x = small(64, draw.any(1..1u64 << (ty.bits() - 2)));
            check_memory(&mut draw, ty, &format!("%q = ptradd %p, {at}\n{code}"), &[x]);
        }
    }
}
