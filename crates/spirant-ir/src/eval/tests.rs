use proptest::prelude::*;

use super::*;
use crate::{BinaryOp as B, CastOp as C, Float, FloatCond, IntCond, OverflowOp as O};
use crate::{TernaryOp as T, UnaryOp as U};

const BF16: Type = Type::float(Float::BF16);

fn run(op: Op, ty: Type, operand_ty: Type, args: &[u128]) -> Option<u128> {
    let args: Vec<_> = args.iter().map(|&arg| split(arg)).collect();
    let args: Vec<_> = args.iter().map(|arg| &arg[..]).collect();
    scalar(op, ty, operand_ty, &args).map(|bits| low(&bits))
}

fn cast(op: C, ty: Type, from: Type, value: u128) -> u128 {
    run(Op::Cast(op), ty, from, &[value]).unwrap()
}

/// Random bits, and the edges of every width.
fn bits() -> impl Strategy<Value = u128> {
    prop_oneof![
        any::<u128>(),
        (any::<u128>(), 0..128u32).prop_map(|(bits, shift)| bits >> shift),
        (0..128u32, -2..3i128).prop_map(|(shift, near)| (1u128 << shift).wrapping_add_signed(near)),
        (-2..130i128).prop_map(|small| small as u128),
    ]
}

macro_rules! like_rust {
    ($($name:ident $u:ty, $i:ty;)*) => {proptest! {$(
        #[test]
        fn $name(a in bits(), b in bits()) {
            let (ty, (a, b)) = (Type::int(<$u>::BITS), (a as $u, b as $u));
            let (x, y, shift) = (a as $i, b as $i, b % <$u>::BITS as $u);
            let at = |op, args: &[$u]| {
                let args: Vec<_> = args.iter().map(|&arg| arg as u128).collect();
                run(op, ty, ty, &args).map(|bits| <$u>::try_from(bits).unwrap())
            };
            for (op, expected) in [
                (U::Abs, x.unsigned_abs()), (U::Ctpop, a.count_ones() as $u),
                (U::Ctlz, a.leading_zeros() as $u), (U::Cttz, a.trailing_zeros() as $u),
                (U::Bswap, a.swap_bytes()), (U::BitReverse, a.reverse_bits()),
            ] {
                prop_assert_eq!(at(Op::Unary(op), &[a]), Some(expected), "{:?}", op);
            }
            for (op, expected) in [
                (B::Add, a.wrapping_add(b)), (B::Sub, a.wrapping_sub(b)), (B::Mul, a.wrapping_mul(b)),
                (B::And, a & b), (B::Or, a | b), (B::Xor, a ^ b), (B::UMin, a.min(b)),
                (B::UMax, a.max(b)), (B::SMin, x.min(y) as $u), (B::SMax, x.max(y) as $u),
                (B::UAddSat, a.saturating_add(b)), (B::USubSat, a.saturating_sub(b)),
                (B::SAddSat, x.saturating_add(y) as $u), (B::SSubSat, x.saturating_sub(y) as $u),
            ] {
                prop_assert_eq!(at(Op::Binary(op), &[a, b]), Some(expected), "{:?}", op);
            }
            for (op, b, expected) in [
                (B::UDiv, b, a.checked_div(b)), (B::URem, b, a.checked_rem(b)),
                (B::SDiv, b, x.checked_div(y).map(|n| n as $u)),
                (B::SRem, b, x.checked_rem(y).map(|n| n as $u)),
                (B::Shl, shift, Some(a << shift)), (B::LShr, shift, Some(a >> shift)),
                (B::AShr, shift, Some((x >> shift) as $u)),
            ] {
                prop_assert_eq!(at(Op::Binary(op), &[a, b]), expected, "{:?}", op);
            }
            prop_assert_eq!(at(Op::Ternary(T::FShl), &[a, a, b]), Some(a.rotate_left(shift as u32)));
            prop_assert_eq!(at(Op::Ternary(T::FShr), &[a, a, b]), Some(a.rotate_right(shift as u32)));
            let overflows = [
                a.checked_add(b).is_none(), x.checked_add(y).is_none(), a.checked_sub(b).is_none(),
                x.checked_sub(y).is_none(), a.checked_mul(b).is_none(), x.checked_mul(y).is_none(),
            ];
            let holds = [a == b, a != b, a < b, a <= b, a > b, a >= b, x < y, x <= y, x > y, x >= y];
            let ops = O::ALL.iter().map(|&op| Op::Overflows(op));
            let ops = ops.chain(IntCond::ALL.iter().map(|&cond| Op::ICmp(cond)));
            for (op, expected) in ops.zip(overflows.into_iter().chain(holds)) {
                let result = run(op, Type::BOOL, ty, &[a as u128, b as u128]);
                prop_assert_eq!(result, Some(expected.into()), "{:?}", op);
            }
            prop_assert_eq!(cast(C::SExt, Type::int(128), ty, a as u128), x as u128);
            prop_assert_eq!(cast(C::UiToFp, Type::F32, ty, a as u128), (a as f32).to_bits().into());
            prop_assert_eq!(cast(C::SiToFp, Type::F64, ty, a as u128), (x as f64).to_bits().into());
            for float in [x as f64 * 1.5, a as f64, -(a as f64), f64::from_bits(b as u64)] {
                let bits = float.to_bits().into();
                prop_assert_eq!(cast(C::FpToUiSat, ty, Type::F64, bits), float as $u as u128);
                prop_assert_eq!(cast(C::FpToSiSat, ty, Type::F64, bits), float as $i as $u as u128);
            }
        }
    )*}};
}

like_rust! {
    like_u8 u8, i8;
    like_u32 u32, i32;
    like_u64 u64, i64;
    like_u128 u128, i128;
}

proptest! {
    #[test]
    fn wide_and_narrow_integers_agree(width in 1..=128u32, args in [bits(), bits(), bits()]) {
        let args = args.map(|arg| arg & u128::MAX >> (128 - width));
        let words = args.map(split);
        let ops = (U::ALL.iter().map(|&op| Op::Unary(op)))
            .chain(B::ALL.iter().map(|&op| Op::Binary(op)))
            .chain(T::ALL.iter().map(|&op| Op::Ternary(op)))
            .chain(O::ALL.iter().map(|&op| Op::Overflows(op)))
            .chain(IntCond::ALL.iter().map(|&cond| Op::ICmp(cond)));
        let cut = |mut bits: Bits| {
            fit(&mut bits, width);
            bits
        };
        for op in ops {
            let wide = wide::apply(op, width, &[&words[0], &words[1], &words[2]]).map(cut);
            prop_assert_eq!(wide, narrow::apply(op, width, args).map(split).map(cut), "{:?}", op);
        }
    }

    #[test]
    fn floats_are_like_rusts(a: f32, b: f32, c: f32, wide: f64, scale in -100..100i32) {
        let at = |op, ty, args: &[f32]| {
            let args: Vec<_> = args.iter().map(|arg| arg.to_bits().into()).collect();
            run(op, ty, Type::F32, &args).unwrap()
        };
        let same = |bits: u128, expected: f32| {
            bits == expected.to_bits().into() || f32::from_bits(bits as u32).is_nan() && expected.is_nan()
        };
        for (op, expected) in [
            (B::FAdd, a + b), (B::FSub, a - b), (B::FMul, a * b), (B::FDiv, a / b), (B::FRem, a % b),
            (B::CopySign, a.copysign(b)),
        ] {
            prop_assert!(same(at(Op::Binary(op), Type::F32, &[a, b]), expected), "{:?}", op);
        }
        prop_assert!(same(at(Op::Ternary(T::Fma), Type::F32, &[a, b, c]), a.mul_add(b, c)));
        prop_assert!(same(at(Op::Ternary(T::MulAdd), Type::F32, &[a, b, c]), a * b + c));
        prop_assert_eq!(at(Op::FCmp(FloatCond::Olt), Type::BOOL, &[a, b]), (a < b).into());
        prop_assert_eq!(at(Op::Cast(C::FpExt), Type::F64, &[a]), f64::from(a).to_bits().into());
        for wide in [wide, f64::from(a) * f64::from(b), f64::from(a) + f64::from(b)] {
            prop_assert!(same(cast(C::FpTrunc, Type::F32, Type::F64, wide.to_bits().into()), wide as f32));
        }
        let scaled = (f64::from(a) * 2f64.powi(scale)) as f32;
        let args = [a.to_bits().into(), (scale as u32).into()];
        prop_assert!(same(run(Op::Ldexp, Type::F32, Type::F32, &args).unwrap(), scaled));
        let rounded = (a.to_bits() + 0x7fff + (a.to_bits() >> 16 & 1)) >> 16;
        prop_assert_eq!(at(Op::Cast(C::FpTrunc), BF16, &[a]), rounded.into());
    }
}

#[test]
fn halves_round_once() {
    let half = |value: f64| cast(C::FpTrunc, Type::F16, Type::F64, value.to_bits().into());
    let tie = 1.0 + 2f64.powi(-11);
    assert_eq!([half(tie), half(tie.next_up()), half(-2.0)], [0x3c00, 0x3c01, 0xc000]);
    assert_eq!([half(65519.9), half(65520.0)], [0x7bff, 0x7c00]);
    assert_eq!([half(2f64.powi(-25)), half(2f64.powi(-25).next_up())], [0, 1]);
    // 1.5 * (1 + 2^-7) is a tie, which only the tiny addend breaks.
    let fma = |addend| run(Op::Ternary(T::Fma), BF16, BF16, &[0x3fc0, 0x3f81, addend]);
    assert_eq!([fma(0), fma(0x8001)], [Some(0x3fc2), Some(0x3fc1)]);
}

#[test]
fn nans_and_zeros_follow_llvm() {
    const NAN: u128 = 0x7fc0_0000;
    const ONE: u128 = 0x3f80_0000;
    const MINUS_ZERO: u128 = 0x8000_0000;
    let at = |op, a, b| run(Op::Binary(op), Type::F32, Type::F32, &[a, b]).unwrap();
    assert_eq!([at(B::FDiv, 0, 0), at(B::FAdd, ONE, 0xff80_0001)], [NAN, 0xffc0_0001]);
    assert_eq!([at(B::MinNum, NAN, ONE), at(B::MaxNum, ONE, NAN)], [ONE, ONE]);
    assert_eq!([at(B::Minimum, ONE, NAN), at(B::Maximum, NAN, ONE)], [NAN, NAN]);
    assert_eq!([at(B::Minimum, 0, MINUS_ZERO), at(B::Maximum, MINUS_ZERO, 0)], [MINUS_ZERO, 0]);
    for &cond in FloatCond::ALL {
        let unordered = run(Op::FCmp(cond), Type::BOOL, Type::F32, &[NAN, ONE]);
        assert_eq!(unordered, Some(cond.keyword().starts_with('u').into()), "{cond:?}");
    }
}

#[test]
fn wide_integers_convert() {
    let wide = Type::int(200);
    let at = |op, ty, from, value: &[u64]| scalar(Op::Cast(op), ty, from, &[value]).unwrap();
    assert_eq!(at(C::SExt, wide, Type::I8, &[0x80])[..], [!0x7f, !0, !0, 0xff]);
    let power = 2f64.powi(191);
    assert_eq!(at(C::FpToUi, wide, Type::F64, &[power.to_bits()])[..], [0, 0, 1 << 63, 0]);
    assert_eq!(at(C::FpToSiSat, wide, Type::F64, &[f64::MIN.to_bits()])[..], [0, 0, 0, 0x80]);
    // A tie, and the same with a lowest bit that breaks it.
    assert_eq!(at(C::UiToFp, Type::F64, wide, &[0, 0, 1 << 63 | 1 << 10])[0], power.to_bits());
    assert_eq!(at(C::UiToFp, Type::F64, wide, &[1, 0, 1 << 63 | 1 << 10])[0], power.to_bits() + 1);
}

#[test]
fn some_operations_have_no_result() {
    let quad = Type::float(Float::F128);
    assert_eq!(run(Op::Binary(B::FAdd), quad, quad, &[0, 0]), None);
    assert_eq!(run(Op::Binary(B::SDiv), Type::BOOL, Type::BOOL, &[1, 1]), None);
    assert_eq!(run(Op::Binary(B::URem), Type::int(256), Type::int(256), &[1, 0]), None);
    assert_eq!(run(Op::CallIndirect, Type::I32, Type::PTR, &[0]), None);
}
