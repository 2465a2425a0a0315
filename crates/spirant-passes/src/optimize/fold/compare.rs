//! Comparisons of integers, and selects. Those that facts decide are gone by now.

use spirant_ir::IntCond::{self, *};
use spirant_ir::{BinaryOp, CastOp, Op, Type, Value};

use super::Folder;
use crate::optimize::facts::{mask, width};

pub(super) fn unsigned(cond: IntCond) -> IntCond {
    match cond {
        Slt => Ult,
        Sle => Ule,
        Sgt => Ugt,
        Sge => Uge,
        _ => cond,
    }
}

impl Folder<'_> {
    pub(super) fn compare(&mut self, cond: IntCond, a: Value, b: Value) -> Option<Value> {
        let (ty, constant) = (self.ty(a), self.body.as_const(b));
        match (cond, constant) {
            (Ult, Some(1)) | (Ule, Some(0)) => return Some(self.icmp_imm(Eq, a, 0)),
            (Uge, Some(1)) | (Ugt, Some(0)) => return Some(self.icmp_imm(Ne, a, 0)),
            (Eq | Ne, Some(bit)) if ty == Type::BOOL => {
                return Some(if (cond == Eq) == (bit == 1) { a } else { self.not(a) });
            }
            _ => {}
        }
        if let (Op::Select, &[choice, yes, no], Some(_)) =
            (self.body[a].op, &self.body[a].args[..], constant)
            && let [Some(yes), Some(no)] =
                [yes, no].map(|arm| self.scopes.decide(self.body, cond, arm, b))
        {
            let [yes, no] = [yes, no].map(|truth| self.body.constant(Type::BOOL, truth.into()));
            return Some(self.make(Op::Select, Type::BOOL, &[choice, yes, no]));
        }
        if let Some(value) = self.compare_extended(cond, a, b) {
            return Some(value);
        }
        let bits = width(ty)?;
        if cond.is_signed() {
            let are_natural = self.fact(a).join(self.fact(b)).is_non_negative(bits);
            return are_natural.then(|| self.icmp(unsigned(cond), a, b));
        }
        let is_equality = matches!(cond, Eq | Ne);
        if let Some((shared, (x, y))) = self.cancel_terms(a, b)
            && (is_equality
                || [x, y].iter().all(|&rest| self.scopes.sum_fits(self.body, shared, rest, bits)))
        {
            return Some(self.icmp(cond, x, y));
        }
        let constant = constant.filter(|_| is_equality && self.is_used_once(a))?;
        let (Op::Binary(op), &[x, y]) = (self.body[a].op, &self.body[a].args[..]) else {
            return None;
        };
        match (op, self.body.as_const(y)) {
            (BinaryOp::Add, Some(c)) => Some(self.icmp_imm(cond, x, constant.wrapping_sub(c))),
            (BinaryOp::Xor, Some(c)) => Some(self.icmp_imm(cond, x, constant ^ c)),
            (BinaryOp::Sub | BinaryOp::Xor, _) if constant == 0 => Some(self.icmp(cond, x, y)),
            (BinaryOp::Shl, Some(n)) if n < bits.into() && constant & mask(n as u32) == 0 => {
                (self.fact(x).max <= mask(bits) >> n).then(|| self.icmp_imm(cond, x, constant >> n))
            }
            _ => None,
        }
    }

    /// Compares before the extension, which is cheaper.
    fn compare_extended(&mut self, cond: IntCond, a: Value, b: Value) -> Option<Value> {
        let Op::Cast(cast @ (CastOp::ZExt | CastOp::SExt)) = self.body[a].op else { return None };
        let x = self.body[a].args[0];
        let ty = self.ty(x);
        if ty == Type::BOOL && !matches!(cond, Eq | Ne) {
            return None;
        }
        let y = match self.as_cast(cast, b) {
            Some(y) => Some(y).filter(|&y| self.ty(y) == ty)?,
            None => {
                self.body.const_words(b)?;
                let y = self.cast(CastOp::Trunc, ty, b);
                (self.cast(cast, self.ty(b), y) == b).then_some(y)?
            }
        };
        Some(self.icmp(if cast == CastOp::ZExt { unsigned(cond) } else { cond }, x, y))
    }

    /// What a value is when `cond` has this truth: an arm, if it is a select on `cond`.
    pub(super) fn taken_arm(&self, value: Value, cond: Value, truth: bool) -> Value {
        match (self.body[value].op, &self.body[value].args[..]) {
            (Op::Select, &[own, yes, no]) if own == cond => {
                if truth {
                    yes
                } else {
                    no
                }
            }
            _ => value,
        }
    }

    pub(super) fn select(&mut self, ty: Type, cond: Value, yes: Value, no: Value) -> Option<Value> {
        match self.body.as_const(cond) {
            Some(truth) => return Some(if truth == 1 { yes } else { no }),
            None if yes == no || self.body[no].op == Op::Undef => return Some(yes),
            None if self.body[yes].op == Op::Undef => return Some(no),
            None => {}
        }
        if let Some(opposite) = self.as_not(cond) {
            return Some(self.make(Op::Select, ty, &[opposite, no, yes]));
        }
        let arms = [self.taken_arm(yes, cond, true), self.taken_arm(no, cond, false)];
        if arms != [yes, no] {
            return Some(self.make(Op::Select, ty, &[cond, arms[0], arms[1]]));
        }
        if !ty.is_int() || ty.is_vector() {
            return None;
        }
        if let (Op::ICmp(test @ (Eq | Ne)), &[a, b]) =
            (self.body[cond].op, &self.body[cond].args[..])
            && (arms == [a, b] || arms == [b, a])
        {
            return Some(if test == Eq { no } else { yes });
        }
        let (op, inverts, other) = match (self.body.as_const(yes), self.body.as_const(no)) {
            (Some(1), Some(0)) => return Some(self.cast(CastOp::ZExt, ty, cond)),
            _ if ty != Type::BOOL => return None,
            (Some(1), _) => (BinaryOp::Or, false, no),
            (Some(_), _) => (BinaryOp::And, true, no),
            (_, Some(0)) => (BinaryOp::And, false, yes),
            (_, Some(_)) => (BinaryOp::Or, true, yes),
            _ if yes == cond => (BinaryOp::Or, false, no),
            _ if no == cond => (BinaryOp::And, false, yes),
            _ if self.are_opposites(yes, cond) => (BinaryOp::And, true, no),
            _ if self.are_opposites(no, cond) => (BinaryOp::Or, true, yes),
            _ => return None,
        };
        let cond = if inverts { self.not(cond) } else { cond };
        Some(self.binary(op, cond, other))
    }
}
