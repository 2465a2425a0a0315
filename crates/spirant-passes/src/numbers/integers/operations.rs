//! Each integer operation, on limbs. Operands and results are zero above their width, even when a
//! promise is broken or a shift is too long, since nothing else would stop such bits spreading.

use smallvec::smallvec;
use spirant_ir::{BinaryOp, IntCond, Module, OverflowOp, Target, TernaryOp, UnaryOp, Value};

use super::divide::LastDivision;
use super::limbs::{Limbs, spare};
use super::words::Words;
use crate::numbers::expr::Routines;

/// Computes with integers of one width.
pub struct Arithmetic<'a, 'b> {
    pub w: Words<'a, 'b>,
    pub bits: u32,
    pub target: Target,
    pub module: &'a mut Module,
    pub routines: &'a mut Routines,
    pub last_division: &'a mut Option<LastDivision>,
}

impl Arithmetic<'_, '_> {
    pub fn unary(&mut self, op: UnaryOp, a: &[Value]) -> Limbs {
        match op {
            UnaryOp::Abs => self.magnitude(a).0,
            UnaryOp::Bswap | UnaryOp::BitReverse => self.w.reversed(op, a, self.bits),
            _ => {
                let count = self.w.count(op, a, self.bits);
                self.w.resized(&[count], a.len())
            }
        }
    }

    pub fn binary(&mut self, op: BinaryOp, a: &[Value], b: &[Value]) -> Limbs {
        use BinaryOp::*;
        let bits = self.bits;
        let out = match op {
            Add => self.w.sum(a, b),
            Sub => self.w.difference(a, b),
            Mul => self.multiply(a, b, a.len()),
            UMulHi | SMulHi => self.high_product(a, b, op == SMulHi),
            UDiv | URem => self.divide(a, b, op == URem),
            SDiv | SRem => self.divide_signed(a, b, op == SRem),
            Shl => self.w.shifted_left(a, b[0]),
            LShr => return self.w.shifted_right(a, b[0], None),
            AShr => {
                let (extended, sign) = self.w.sign_extended(a, bits);
                self.w.shifted_right(&extended, b[0], Some(sign))
            }
            UMin | UMax | SMin | SMax => return self.extreme(op, a, b),
            UAddSat => return self.saturated(OverflowOp::UAdd, a, b),
            SAddSat => return self.saturated(OverflowOp::SAdd, a, b),
            USubSat => return self.saturated(OverflowOp::USub, a, b),
            SSubSat => return self.saturated(OverflowOp::SSub, a, b),
            _ => return self.w.bitwise(op, a, b),
        };
        self.w.wrapped(&out, bits)
    }

    /// The absolute value, and the sign.
    pub fn magnitude(&mut self, a: &[Value]) -> (Limbs, Value) {
        let negative = self.w.is_negative(a, self.bits);
        (self.w.negated_if(negative, a, self.bits), negative)
    }

    fn extreme(&mut self, op: BinaryOp, a: &[Value], b: &[Value]) -> Limbs {
        let (a_bits, b_bits) = (self.w.significant_bits(a), self.w.significant_bits(b));
        let signed =
            matches!(op, BinaryOp::SMin | BinaryOp::SMax) && a_bits.max(b_bits) == self.bits;
        let least = matches!(op, BinaryOp::UMin | BinaryOp::SMin);
        if !signed && a_bits.max(b_bits) <= 32 {
            let low =
                self.w.binary(if least { BinaryOp::UMin } else { BinaryOp::UMax }, a[0], b[0]);
            return self.w.resized(&[low], a.len());
        }
        let less =
            self.w.compare(if signed { IntCond::Slt } else { IntCond::Ult }, a, b, self.bits);
        let mut out = if least { self.w.choose(less, a, b) } else { self.w.choose(less, b, a) };
        if least && !signed {
            out.truncate(a_bits.min(b_bits).div_ceil(32) as usize);
        }
        self.w.resized(&out, a.len())
    }

    fn high_product(&mut self, a: &[Value], b: &[Value], signed: bool) -> Limbs {
        if signed && self.bits == 32 {
            return smallvec![self.w.binary(BinaryOp::SMulHi, a[0], b[0])];
        }
        let full = self.multiply(a, b, (2 * self.bits).div_ceil(32) as usize);
        let mut high = self.w.shifted_right_by(&full, self.bits);
        high.truncate(a.len());
        if signed {
            // Read as unsigned, a negative factor is too large by two to the width.
            let zero = self.w.resized(&[], a.len());
            for (factor, other) in [(a, b), (b, a)] {
                let negative = self.w.is_negative(factor, self.bits);
                let excess = self.w.choose(negative, other, &zero);
                high = self.w.difference(&high, &excess);
            }
        }
        high
    }

    pub fn overflows(&mut self, op: OverflowOp, a: &[Value], b: &[Value]) -> Value {
        match op {
            OverflowOp::USub => self.w.compare(IntCond::Ult, a, b, self.bits),
            OverflowOp::UMul | OverflowOp::SMul => {
                let signed = op == OverflowOp::SMul;
                let needed = self.w.significant_bits(a) + self.w.significant_bits(b);
                if needed + u32::from(signed) <= self.bits {
                    return self.w.b.bool(false);
                }
                let mut high = self.high_product(a, b, signed);
                if signed {
                    let low = self.binary(BinaryOp::Mul, a, b);
                    let (_, sign) = self.w.sign_extended(&low, self.bits);
                    high.iter_mut().for_each(|limb| *limb = self.w.xor(*limb, sign));
                }
                let high = self.w.wrapped(&high, self.bits);
                self.w.is_nonzero(&high)
            }
            _ => self.checked(op, a, b).1,
        }
    }

    /// A sum or difference, and whether it overflowed.
    fn checked(&mut self, op: OverflowOp, a: &[Value], b: &[Value]) -> (Limbs, Value) {
        use OverflowOp::*;
        let adds = matches!(op, UAdd | SAdd);
        let out = self.binary(if adds { BinaryOp::Add } else { BinaryOp::Sub }, a, b);
        let longer = self.w.significant_bits(a).max(self.w.significant_bits(b));
        let overflowed = match op {
            UAdd if longer < self.bits => self.w.b.bool(false),
            UAdd => self.w.compare(IntCond::Ult, &out, b, self.bits),
            USub => self.w.compare(IntCond::Ult, a, b, self.bits),
            _ => {
                let top = a.len() - 1;
                let changed = self.w.xor(out[top], a[top]);
                let unlike = self.w.xor(if adds { out[top] } else { a[top] }, b[top]);
                let both = self.w.and(changed, unlike);
                self.w.is_negative(&[both], self.bits)
            }
        };
        (out, overflowed)
    }

    fn saturated(&mut self, op: OverflowOp, a: &[Value], b: &[Value]) -> Limbs {
        let (out, overflowed) = self.checked(op, a, b);
        let (len, spare) = (a.len(), spare(self.bits));
        let ones = |top: u32| move |n| if n + 1 == len { top >> spare } else { u32::MAX };
        let limit = match op {
            OverflowOp::UAdd => self.w.number(len, ones(u32::MAX)),
            OverflowOp::USub => self.w.resized(&[], len),
            _ => {
                let max = self.w.number(len, ones(u32::MAX >> 1));
                let min = self.w.number(len, |n| if n + 1 == len { 1 << (31 - spare) } else { 0 });
                let negative = self.w.is_negative(a, self.bits);
                self.w.choose(negative, &min, &max)
            }
        };
        self.w.choose(overflowed, &limit, &out)
    }

    pub fn funnel(&mut self, op: TernaryOp, high: &[Value], low: &[Value], by: &[Value]) -> Limbs {
        let bits = self.bits;
        let width = self.w.number(by.len(), |n| if n == 0 { bits } else { 0 });
        let amount = self.divide(by, &width, true)[0];
        let (high, low) = match (op == TernaryOp::FShl, self.w.constant(amount)) {
            (true, Some(0)) => return high.into(),
            (false, Some(0)) => return low.into(),
            (left, Some(amount)) => {
                let up = if left { amount } else { bits - amount };
                let by = self.w.word(up);
                (self.w.shifted_left(high, by), self.w.shifted_right_by(low, bits - up))
            }
            // The opposite shift is made in two steps, since it may be by the whole width.
            (left, None) => {
                let (one, last) = (self.w.word(1), self.w.word(bits - 1));
                let rest = self.w.sub(last, amount);
                if left {
                    let low = self.w.shifted_right(low, one, None);
                    (self.w.shifted_left(high, amount), self.w.shifted_right(&low, rest, None))
                } else {
                    let high = self.w.shifted_left(high, one);
                    (self.w.shifted_left(&high, rest), self.w.shifted_right(low, amount, None))
                }
            }
        };
        let out = self.w.bitwise(BinaryOp::Or, &high, &low);
        self.w.wrapped(&out, bits)
    }
}
