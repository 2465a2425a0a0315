//! Integers of more than 128 bits: the exact result, wrapped to the width.

use num_bigint::{BigInt, Sign};

use super::narrow::holds;
use super::{Bits, is_negative, negate};
use crate::{BinaryOp, Op, OverflowOp, TernaryOp, UnaryOp};

pub(super) fn apply(op: Op, width: u32, args: &[&[u64]]) -> Option<Bits> {
    let modulus = BigInt::from(1) << width;
    let unsigned = |n: usize| {
        let words = args.get(n).copied().unwrap_or_default();
        let digits: Vec<_> = words.iter().flat_map(|&w| [w as u32, (w >> 32) as u32]).collect();
        BigInt::from_slice(Sign::Plus, &digits)
    };
    let signed = |n: usize| unsigned(n) - &modulus * u8::from(is_negative(args[n], width));
    let range = |is_signed: bool| -> (BigInt, BigInt) {
        let min = if is_signed { -(&modulus >> 1u8) } else { BigInt::ZERO };
        let max = &min + &modulus - 1;
        (min, max)
    };
    let saturate = |exact: BigInt, is_signed: bool| {
        let (min, max) = range(is_signed);
        exact.clamp(min, max)
    };
    let (a, b) = (unsigned(0), unsigned(1));
    let shift = u32::try_from(&b).map_or(width, |shift| shift.min(width));
    let reversed = |reverse: fn(u64) -> u64| {
        let words = width.div_ceil(64);
        let word = |n: u32| args[0].get(n as usize).copied().unwrap_or(0);
        (0..words).fold(BigInt::ZERO, |all, n| (all << 64) + reverse(word(n)))
            >> (words * 64 - width)
    };
    let exact = match op {
        Op::Unary(op) => match op {
            UnaryOp::Abs => signed(0).into_parts().1.into(),
            UnaryOp::Ctpop => a.magnitude().count_ones().into(),
            UnaryOp::Ctlz => u64::from(width).saturating_sub(a.bits()).into(),
            UnaryOp::Cttz => a.trailing_zeros().unwrap_or(width.into()).into(),
            UnaryOp::Bswap => reversed(u64::swap_bytes),
            UnaryOp::BitReverse => reversed(u64::reverse_bits),
            _ => return None,
        },
        Op::Binary(op) if op.is_division() && b == BigInt::ZERO => return None,
        Op::Binary(op) => match op {
            BinaryOp::Add => a + b,
            BinaryOp::Sub => a - b,
            BinaryOp::Mul => a * b,
            BinaryOp::UDiv => a / b,
            BinaryOp::URem => a % b,
            BinaryOp::SDiv | BinaryOp::SRem
                if signed(0) == range(true).0 && b == range(false).1 =>
            {
                return None;
            }
            BinaryOp::SDiv => signed(0) / signed(1),
            BinaryOp::SRem => signed(0) % signed(1),
            BinaryOp::And => a & b,
            BinaryOp::Or => a | b,
            BinaryOp::Xor => a ^ b,
            BinaryOp::Shl => a << shift,
            BinaryOp::LShr => a >> shift,
            BinaryOp::AShr => signed(0) >> shift,
            BinaryOp::UMin => a.min(b),
            BinaryOp::UMax => a.max(b),
            BinaryOp::SMin => signed(0).min(signed(1)),
            BinaryOp::SMax => signed(0).max(signed(1)),
            BinaryOp::UMulHi => (a * b) >> width,
            BinaryOp::SMulHi => (signed(0) * signed(1)) >> width,
            BinaryOp::UAddSat => saturate(a + b, false),
            BinaryOp::USubSat => saturate(a - b, false),
            BinaryOp::SAddSat => saturate(signed(0) + signed(1), true),
            BinaryOp::SSubSat => saturate(signed(0) - signed(1), true),
            _ => return None,
        },
        Op::Ternary(op) => {
            let count = u32::try_from(unsigned(2) % width).ok()?;
            match op {
                TernaryOp::FShl => ((a << width) | b) >> (width - count),
                TernaryOp::FShr => ((a << width) | b) >> count,
                _ => return None,
            }
        }
        Op::Overflows(op) => {
            let (exact, is_signed) = match op {
                OverflowOp::UAdd => (a + b, false),
                OverflowOp::USub => (a - b, false),
                OverflowOp::UMul => (a * b, false),
                OverflowOp::SAdd => (signed(0) + signed(1), true),
                OverflowOp::SSub => (signed(0) - signed(1), true),
                OverflowOp::SMul => (signed(0) * signed(1), true),
            };
            (saturate(exact.clone(), is_signed) != exact).into()
        }
        Op::ICmp(cond) if cond.is_signed() => holds(cond, signed(0).cmp(&signed(1))).into(),
        Op::ICmp(cond) => holds(cond, a.cmp(&b)).into(),
        _ => return None,
    };
    let mut bits: Bits = exact.iter_u64_digits().collect();
    if exact.sign() == Sign::Minus {
        negate(&mut bits, width);
    }
    Some(bits)
}
