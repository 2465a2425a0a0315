//! Every float operation in every format: exact where LLVM's is, and otherwise within a few ULP.

use proptest::prelude::any;
use spirant_ir::eval::{self, Bits};
use spirant_ir::{BinaryOp, CastOp, Float, FloatCond, Op, Target, TernaryOp, Type, UnaryOp};

use crate::integers::WIDTHS;
use crate::{Draw, Subject, rounds, small};

pub const BF16: Type = Type::float(Float::BF16);
pub const FORMATS: [Type; 4] = [Type::F16, BF16, Type::F32, Type::F64];

fn cast(op: CastOp, to: Type, from: Type, bits: &[u64]) -> Bits {
    if to == from { bits.into() } else { eval::scalar(Op::Cast(op), to, from, &[bits]).unwrap() }
}

fn encode(ty: Type, value: f64) -> Bits {
    cast(CastOp::FpTrunc, ty, Type::F64, &[value.to_bits()])
}

pub fn decode(ty: Type, bits: &[u64]) -> f64 {
    f64::from_bits(cast(CastOp::FpExt, Type::F64, ty, bits)[0])
}

pub fn specials(ty: Type) -> Vec<Bits> {
    let infinity = encode(ty, f64::INFINITY)[0];
    let plain = [0.0, 0.5, 1.0, 2.0, 3.0, f64::INFINITY].map(|value| encode(ty, value)[0]);
    let signed = plain
        .into_iter()
        .chain([1, infinity - 1])
        .flat_map(|bits| [bits, bits | 1 << (ty.bits() - 1)]);
    signed.chain(encode(ty, f64::NAN)).map(|bits| small(64, bits)).collect()
}

/// A float, often at or next to a tie, a power of two or the end of a range.
pub fn float(draw: &mut Draw, ty: Type) -> Bits {
    let bits = match draw.any(0..8) {
        0 => specials(ty).swap_remove(draw.any(0..17usize)),
        1 => encode(ty, f64::from(draw.any(-40..40)) / 2.0),
        2 => encode(ty, 2f64.powi(draw.any(-30..130)) * draw.pick(&[1.0, -1.0, 1.5])),
        3 => encode(ty, draw.any(-1.5..1.5)),
        4 => encode(ty, draw.any(-1.0..1.0) * 2f64.powi(draw.any(0..24))),
        5 => small(64, draw.any(any::<u64>())),
        _ => draw.int(ty.bits()),
    };
    let nudge = draw.pick(&[0, 0, 1, u64::MAX]);
    small(64, bits[0].wrapping_add(nudge) & u64::MAX >> (64 - ty.bits()))
}

/// Any NaN matches any other, and a zero or an infinity must have the right sign.
pub fn check_within(subject: &Subject, ty: Type, args: &[Bits], ulps: u64) {
    let (expected, found) = (subject.expected(args), subject.run(args));
    let is_close = match [&expected, &found].map(|bits| decode(ty, &bits[0]).is_nan()) {
        [false, false] => expected[0][0].abs_diff(found[0][0]) <= ulps,
        [expected, found] => expected && found,
    };
    assert!(is_close, "{}", subject.describe(args, &expected, &found));
}

/// How far a result may be from the host's, which is itself up to an ULP or two out.
fn tolerance(op: Op, ty: Type) -> u64 {
    use UnaryOp::*;
    match (op, ty) {
        (Op::Unary(Exp10), Type::F32) => 128,
        (Op::Unary(Tan | Tanh), Type::F64) => 4,
        (Op::Unary(op), _) if op >= InverseSqrt => 3,
        (Op::Binary(BinaryOp::Pow | BinaryOp::Atan2), _) => 3,
        _ => 0,
    }
}

#[test]
fn unary_operations() {
    let mut draw = Draw::new();
    for ty in FORMATS {
        for op in UnaryOp::ALL.iter().filter(|&&op| op >= UnaryOp::FNeg).map(|&op| Op::Unary(op)) {
            let subject = Subject::of(op, ty, &[ty]);
            let random =
                rounds(if ty == Type::F64 { 60 } else { 15 }).map(|_| float(&mut draw, ty));
            for x in specials(ty).into_iter().chain(random) {
                check_within(&subject, ty, &[x], tolerance(op, ty));
            }
        }
    }
}

#[test]
fn binary_operations() {
    use BinaryOp::*;
    let mut draw = Draw::new();
    for ty in FORMATS {
        for &op in BinaryOp::ALL.iter().filter(|&&op| op >= FAdd) {
            let subject = Subject::of(Op::Binary(op), ty, &[ty; 2]);
            let mut pairs: Vec<_> =
                rounds(40).map(|_| [0; 2].map(|_| float(&mut draw, ty))).collect();
            if matches!(op, FRem | Minimum | Maximum | Pow | Atan2) && ty.bits() > 16 {
                let with = |x: Bits| specials(ty).into_iter().map(move |y| [x.clone(), y]);
                pairs.extend(specials(ty).into_iter().flat_map(with));
            }
            for pair in pairs {
                // Which of two zeros these give is left open, and so is a signalling NaN's effect.
                let is_open = |x: &Bits| decode(ty, x) == 0.0 || decode(ty, x).is_nan();
                if !(matches!(op, MinNum | MaxNum) && pair.iter().all(is_open)) {
                    check_within(&subject, ty, &pair, tolerance(Op::Binary(op), ty));
                }
            }
        }
    }
}

#[test]
fn doubles_stay_accurate_where_errors_are_magnified() {
    let mut draw = Draw::new();
    let ty = Type::F64;
    let pow = Subject::of(Op::Binary(BinaryOp::Pow), ty, &[ty; 2]);
    let [sin, cos] = [UnaryOp::Sin, UnaryOp::Cos].map(|op| Subject::of(Op::Unary(op), ty, &[ty]));
    for _ in rounds(50) {
        let x: f64 = draw.any(0.6..1.5);
        check_within(&pow, ty, &[x, draw.any(-700.0..700.0) / x.ln()].map(|x| encode(ty, x)), 2);
        let length = draw.any(1..40);
        let turns = draw.any(1u64..1u64 << length) as f64 * std::f64::consts::FRAC_PI_2;
        check_within(&sin, ty, &[encode(ty, turns)], 2);
        check_within(&cos, ty, &[encode(ty, turns)], 2);
    }
    // The double that is nearest of all to a multiple of π/2. The host's own answer may be 8 ULP out.
    let nearest = encode(ty, 6_381_956_970_095_103.0 * 2f64.powi(797));
    assert_eq!(cos.run(&[nearest]), [encode(ty, -4.687_165_924_254_628e-19)]);
}

#[test]
fn doubles_give_whole_results_exactly() {
    let ty = Type::F64;
    let [log2, log10, exp2] = [UnaryOp::Log2, UnaryOp::Log10, UnaryOp::Exp2]
        .map(|op| Subject::of(Op::Unary(op), ty, &[ty]));
    let pow = Subject::of(Op::Binary(BinaryOp::Pow), ty, &[ty; 2]);
    for n in 0..=22 {
        let [whole, two, ten] = [n.into(), 2f64.powi(n), 10f64.powi(n)].map(|x| [encode(ty, x)]);
        assert_eq!(log2.run(&two), whole);
        assert_eq!(log10.run(&ten), whole);
        assert_eq!(exp2.run(&whole), two);
        assert_eq!(pow.run(&[encode(ty, 2.0), whole[0].clone()]), two);
        assert_eq!(pow.run(&[encode(ty, 10.0), whole[0].clone()]), ten);
    }
}

#[test]
fn fused_multiply_add_rounds_once() {
    let mut draw = Draw::new();
    for ty in FORMATS {
        let [fma, muladd] = [TernaryOp::Fma, TernaryOp::MulAdd]
            .map(|op| Subject::of(Op::Ternary(op), ty, &[ty; 3]));
        for round in rounds(240) {
            let mut args = [0; 3].map(|_| float(&mut draw, ty));
            match round % 4 {
                0 => args[2] = encode(ty, -decode(ty, &args[0]) * decode(ty, &args[1])),
                1 => args = args.map(|_| specials(ty).swap_remove(draw.any(0..17usize))),
                2 => check_within(&muladd, ty, &args, 0),
                _ => {}
            }
            check_within(&fma, ty, &args, 0);
        }
    }
}

#[test]
fn ldexp_rounds_into_subnormals_and_overflows() {
    let mut draw = Draw::new();
    for (ty, range) in FORMATS.into_iter().zip([40, 280, 280, 2200]) {
        let subject = Subject::of(Op::Ldexp, ty, &[ty, Type::I32]);
        for _ in rounds(100) {
            let powers = [draw.any(-range..range), draw.any(-12..4), draw.int(32)[0] as i32];
            let power = small(32, (draw.pick(&powers) as u32).into());
            check_within(&subject, ty, &[float(&mut draw, ty), power], 0);
        }
    }
}

#[test]
fn comparisons_of_formats_held_as_bits() {
    let mut draw = Draw::new();
    for ty in [Type::F16, BF16] {
        for &cond in FloatCond::ALL {
            let subject = Subject::of(Op::FCmp(cond), Type::BOOL, &[ty; 2]);
            for x in specials(ty) {
                for y in [x.clone(), encode(ty, -0.0), float(&mut draw, ty)] {
                    subject.check(&[x.clone(), y]);
                }
            }
        }
    }
}

#[test]
fn conversions_between_formats() {
    let mut draw = Draw::new();
    for narrow in [Type::F16, BF16] {
        for wide in [Type::F32, Type::F64] {
            let extend = Subject::of(Op::Cast(CastOp::FpExt), wide, &[narrow]);
            let truncate = Subject::of(Op::Cast(CastOp::FpTrunc), narrow, &[wide]);
            for x in specials(narrow).into_iter().chain(rounds(60).map(|_| draw.int(16))) {
                let above = decode(narrow, &[(x[0] + 1) & 0xffff]);
                let tie = encode(wide, (decode(narrow, &x) + above) / 2.0)[0];
                for bits in [tie - 1, tie, tie + 1] {
                    check_within(&truncate, narrow, &[small(64, bits)], 0);
                }
                check_within(&extend, wide, &[x], 0);
            }
            for x in specials(wide).into_iter().chain(rounds(60).map(|_| float(&mut draw, wide))) {
                check_within(&truncate, narrow, &[x], 0);
            }
        }
    }
}

#[test]
fn conversions_from_integers() {
    let mut draw = Draw::new();
    for (ty, digits) in FORMATS.into_iter().zip([11, 8, 24, 53]) {
        for bits in WIDTHS.into_iter().chain([1100]) {
            for op in [CastOp::UiToFp, CastOp::SiToFp] {
                let subject = Subject::of(Op::Cast(op), ty, &[Type::int(bits)]);
                for round in rounds(8) {
                    let mut x = draw.int(bits);
                    if round % 2 == 0 && bits > digits {
                        // A tie, or just above one.
                        let top = draw.any(digits..bits);
                        x = small(bits, draw.any(0..2u64));
                        for bit in [top, top - digits] {
                            x[bit as usize / 64] |= 1 << (bit % 64);
                        }
                    }
                    subject.check(&[x]);
                }
            }
        }
    }
}

#[test]
fn conversions_to_integers() {
    use CastOp::*;
    let mut draw = Draw::new();
    for ty in FORMATS {
        for bits in WIDTHS {
            for (plain, saturating, signed) in [(FpToUi, FpToUiSat, 0), (FpToSi, FpToSiSat, 1)] {
                let [plain, saturating] =
                    [plain, saturating].map(|op| Subject::of(Op::Cast(op), Type::int(bits), &[ty]));
                let high = 2f64.powi(bits as i32 - signed);
                let low = if signed == 1 { -high } else { 0.0 };
                let edges = [high, -high].map(|x| encode(ty, x)[0]).map(|bits| [bits - 1, bits]);
                let mut inputs: Vec<_> = edges.concat().into_iter().map(|x| small(64, x)).collect();
                inputs.push(encode(ty, f64::NAN));
                for _ in rounds(2) {
                    inputs.extend([float(&mut draw, ty), encode(ty, draw.any(-high..high))]);
                }
                for x in inputs {
                    if (low..high).contains(&decode(ty, &x).trunc()) {
                        plain.check(std::slice::from_ref(&x));
                    }
                    saturating.check(&[x]);
                }
            }
        }
    }
}

fn soft(op: Op, ty: Type, params: &[Type]) -> Subject {
    Subject::new(Target::WEBGPU, params, |b, args| b.emit(op, ty, args))
}

#[test]
fn soft_doubles_round_as_hardware_does() {
    use BinaryOp::*;
    let (mut draw, ty) = (Draw::new(), Type::F64);
    for op in [FAdd, FSub, FMul, FDiv, MinNum, MaxNum, Minimum] {
        let subject = soft(Op::Binary(op), ty, &[ty; 2]);
        let with = |x: Bits| specials(ty).into_iter().map(move |y| [x.clone(), y]);
        let mut pairs: Vec<_> = specials(ty).into_iter().flat_map(with).collect();
        for round in rounds(300) {
            let (a, b) = (float(&mut draw, ty), float(&mut draw, ty));
            // Exponents that are close together, or whose sum is near an end of the range.
            let field = a[0] >> 52 & 0x7ff;
            let near = [field, 1023u64.wrapping_sub(field), field + 1023, b[0] >> 52][round % 4];
            let field = near.wrapping_add_signed(draw.any(-55..56i64) >> draw.any(0..6u32)) & 0x7ff;
            pairs.push([a, small(64, b[0] & !(0x7ff << 52) | field << 52)]);
        }
        for pair in pairs {
            let is_open = |x: &Bits| decode(ty, x) == 0.0 || decode(ty, x).is_nan();
            if !(matches!(op, MinNum | MaxNum) && pair.iter().all(is_open)) {
                check_within(&subject, ty, &pair, 0);
            }
        }
    }
    for op in UnaryOp::ALL.iter().filter(|&&op| op >= UnaryOp::FNeg).map(|&op| Op::Unary(op)) {
        let (subject, ulps) = (soft(op, ty, &[ty]), tolerance(op, ty));
        let random = rounds(if ulps == 0 { 60 } else { 2 }).map(|_| float(&mut draw, ty));
        for x in specials(ty).into_iter().chain(random) {
            check_within(&subject, ty, &[x], ulps);
        }
    }
}

#[test]
fn soft_doubles_compare_and_convert() {
    use CastOp::*;
    let (mut draw, ty) = (Draw::new(), Type::F64);
    for &cond in FloatCond::ALL {
        let subject = soft(Op::FCmp(cond), Type::BOOL, &[ty; 2]);
        for x in specials(ty) {
            [x.clone(), float(&mut draw, ty)]
                .into_iter()
                .for_each(|y| subject.check(&[x.clone(), y]));
        }
    }
    for narrow in [Type::F16, Type::F32] {
        for (op, to, from) in [(FpExt, ty, narrow), (FpTrunc, narrow, ty)] {
            let subject = soft(Op::Cast(op), to, &[from]);
            for x in specials(from).into_iter().chain(rounds(60).map(|_| float(&mut draw, from))) {
                check_within(&subject, to, &[x], 0);
            }
        }
    }
    for int in [8, 32, 64, 128].map(Type::int) {
        for (from_int, to_int) in [(UiToFp, FpToUiSat), (SiToFp, FpToSiSat)] {
            let (up, down) =
                (soft(Op::Cast(from_int), ty, &[int]), soft(Op::Cast(to_int), int, &[ty]));
            for _ in rounds(30) {
                up.check(&[draw.int(int.bits())]);
                down.check(&[float(&mut draw, ty)]);
            }
        }
    }
}
