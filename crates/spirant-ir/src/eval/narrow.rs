//! Integers of up to 128 bits, with no allocation.

use std::cmp::Ordering;

use crate::{BinaryOp, IntCond, Op, OverflowOp, TernaryOp, UnaryOp};

/// The result may have stray bits above the width.
pub(super) fn apply(op: Op, width: u32, [a, b, c]: [u128; 3]) -> Option<u128> {
    let spare = 128 - width;
    let signed = |value: u128| (value as i128) << spare >> spare;
    let (x, y) = (signed(a), signed(b));
    let (umax, smax, smin) = (u128::MAX >> spare, i128::MAX >> spare, i128::MIN >> spare);
    let shift = b.min(128) as u32;
    // The bits of a 256-bit product that start at `width`.
    let upper = |high: u128| high << spare | shr(a.wrapping_mul(b), width);
    Some(match op {
        Op::Unary(op) => match op {
            UnaryOp::Abs => x.unsigned_abs(),
            UnaryOp::Ctpop => a.count_ones().into(),
            UnaryOp::Ctlz => a.leading_zeros().saturating_sub(spare).into(),
            UnaryOp::Cttz => a.trailing_zeros().min(width).into(),
            UnaryOp::Bswap => a.swap_bytes() >> spare,
            UnaryOp::BitReverse => a.reverse_bits() >> spare,
            _ => return None,
        },
        Op::Binary(op) => match op {
            BinaryOp::Add => a.wrapping_add(b),
            BinaryOp::Sub => a.wrapping_sub(b),
            BinaryOp::Mul => a.wrapping_mul(b),
            BinaryOp::UDiv => a.checked_div(b)?,
            BinaryOp::URem => a.checked_rem(b)?,
            BinaryOp::SDiv | BinaryOp::SRem if x == smin && y == -1 => return None,
            BinaryOp::SDiv => x.checked_div(y)? as u128,
            BinaryOp::SRem => x.checked_rem(y)? as u128,
            BinaryOp::And => a & b,
            BinaryOp::Or => a | b,
            BinaryOp::Xor => a ^ b,
            BinaryOp::Shl => shl(a, shift),
            BinaryOp::LShr => shr(a, shift),
            BinaryOp::AShr => (x >> shift.min(127)) as u128,
            BinaryOp::UMin => a.min(b),
            BinaryOp::UMax => a.max(b),
            BinaryOp::SMin => x.min(y) as u128,
            BinaryOp::SMax => x.max(y) as u128,
            BinaryOp::UMulHi => upper(high_product(a, b)),
            BinaryOp::SMulHi => upper(high_product(a, b))
                .wrapping_sub(if x < 0 { b } else { 0 })
                .wrapping_sub(if y < 0 { a } else { 0 }),
            BinaryOp::UAddSat => a.saturating_add(b).min(umax),
            BinaryOp::USubSat => a.saturating_sub(b),
            BinaryOp::SAddSat => x.saturating_add(y).clamp(smin, smax) as u128,
            BinaryOp::SSubSat => x.saturating_sub(y).clamp(smin, smax) as u128,
            _ => return None,
        },
        Op::Ternary(op) => {
            let count = (c % u128::from(width)) as u32;
            match op {
                TernaryOp::FShl => a << count | shr(b, width - count),
                TernaryOp::FShr => shl(a, width - count) | b >> count,
                _ => return None,
            }
        }
        Op::Overflows(op) => {
            let unsigned = |exact: Option<u128>| exact.is_none_or(|exact| exact > umax);
            let signed = |exact: Option<i128>| exact.is_none_or(|n| n < smin || n > smax);
            u128::from(match op {
                OverflowOp::UAdd => unsigned(a.checked_add(b)),
                OverflowOp::USub => unsigned(a.checked_sub(b)),
                OverflowOp::UMul => unsigned(a.checked_mul(b)),
                OverflowOp::SAdd => signed(x.checked_add(y)),
                OverflowOp::SSub => signed(x.checked_sub(y)),
                OverflowOp::SMul => signed(x.checked_mul(y)),
            })
        }
        Op::ICmp(cond) => holds(cond, if cond.is_signed() { x.cmp(&y) } else { a.cmp(&b) }).into(),
        _ => return None,
    })
}

pub(super) fn holds(cond: IntCond, order: Ordering) -> bool {
    match cond {
        IntCond::Eq => order.is_eq(),
        IntCond::Ne => order.is_ne(),
        IntCond::Ult | IntCond::Slt => order.is_lt(),
        IntCond::Ule | IntCond::Sle => order.is_le(),
        IntCond::Ugt | IntCond::Sgt => order.is_gt(),
        IntCond::Uge | IntCond::Sge => order.is_ge(),
    }
}

fn shl(value: u128, count: u32) -> u128 {
    value.checked_shl(count).unwrap_or(0)
}

fn shr(value: u128, count: u32) -> u128 {
    value.checked_shr(count).unwrap_or(0)
}

/// The upper 128 bits of the product.
fn high_product(a: u128, b: u128) -> u128 {
    const LOW: u128 = u64::MAX as u128;
    let middle = (a >> 64) * (b & LOW) + (((a & LOW) * (b & LOW)) >> 64);
    let other = (a & LOW) * (b >> 64) + (middle & LOW);
    (a >> 64) * (b >> 64) + (middle >> 64) + (other >> 64)
}
