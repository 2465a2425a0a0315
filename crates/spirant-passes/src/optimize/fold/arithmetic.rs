//! Identities of scalar integer arithmetic.

use spirant_ir::BinaryOp::{self, *};
use spirant_ir::{CastOp, Flags, IntCond, Op, OverflowOp, Properties, Type, Value};

use super::Folder;
use crate::optimize::facts::{mask, unsigned_form, width};

impl Folder<'_> {
    pub(super) fn arithmetic(
        &mut self,
        op: BinaryOp,
        a: Value,
        b: Value,
        flags: Flags,
    ) -> Option<Value> {
        let ty = self.ty(a);
        let zero = |folder: &mut Self| Some(folder.body.constant(ty, 0));
        match (op, self.body.as_const(b)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr | UMax, Some(0)) => return Some(a),
            (UAddSat | SAddSat | USubSat | SSubSat, Some(0)) => return Some(a),
            (Mul | And | UMin | UMulHi | SMulHi, Some(0)) => return Some(b),
            (Mul | UDiv, Some(1)) => return Some(a),
            (Shl | LShr | AShr, Some(n)) if n >= ty.bits().into() => return zero(self),
            (And | Or | UMin | UMax | SMin | SMax, _) if a == b => return Some(a),
            (Sub | Xor, _) if a == b => return zero(self),
            (Add | Sub, _) if ty == Type::BOOL => return Some(self.binary(Xor, a, b)),
            (Mul, _) if ty == Type::BOOL => return Some(self.binary(And, a, b)),
            (Mul | UDiv | URem, Some(n)) if n.is_power_of_two() => {
                return Some(match op {
                    URem => self.binary_imm(And, a, n - 1),
                    _ => self.binary_imm(if op == Mul { Shl } else { LShr }, a, n.ilog2().into()),
                });
            }
            (SDiv, Some(n))
                if n.is_power_of_two()
                    && n.ilog2() + 1 < ty.bits()
                    && (n == 1 || flags.contains(Flags::EXACT)) =>
            {
                return Some(self.binary_imm(AShr, a, n.ilog2().into()));
            }
            _ => {}
        }
        if let Some(value) = self.gather_constants(op, a, b) {
            return Some(value);
        }
        match op {
            Add => [(a, b), (b, a)]
                .into_iter()
                .find_map(|(a, b)| self.add(a, b).or_else(|| self.constant_last(a, b))),
            Sub => self.sub(a, b),
            And | Or | Xor => self.logic(op, a, b),
            Shl | LShr | AShr => self.shift(op, a, b),
            _ => self.by_range(op, a, b),
        }
    }

    /// `(x + 1) + 2` is `x + 3`, and the like.
    fn gather_constants(&mut self, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
        self.body.const_words(b)?;
        let (x, c) = match op {
            Add => self.as_sum(a)?,
            Mul | And | Or | Xor | UMin | UMax | SMin | SMax => self.as_binary(op, a)?,
            Shl => self.as_binary(Mul, a).filter(|_| self.is_used_once(a))?,
            _ => return None,
        };
        self.body.const_words(c)?;
        let both = self.binary(op, c, b);
        Some(self.binary(if op == Shl { Mul } else { op }, x, both))
    }

    /// `(x + 1) + y` is `(x + y) + 1`, so that accesses share `x + y` and carry the rest as an
    /// offset. Until numbers are legal, what is known of `x + 1` is worth more.
    fn constant_last(&mut self, a: Value, y: Value) -> Option<Value> {
        let pays = self.has(Properties::LEGAL)
            && self.is_used_once(a)
            && self.places[a].block == self.here.block
            && !self.body[y].op.is_constant();
        let (x, c) = pays.then(|| self.as_offset(a)).filter(|&(_, c)| c != 0)?;
        let shared = self.binary(Add, x, y);
        Some(self.binary_imm(Add, shared, c))
    }

    fn add(&mut self, a: Value, b: Value) -> Option<Value> {
        let (x, y) = self.as_binary(Sub, a)?;
        if y == b {
            return Some(x);
        }
        (self.body.as_const(x) == Some(0)).then(|| self.binary(Sub, b, y))
    }

    fn sub(&mut self, a: Value, b: Value) -> Option<Value> {
        let zero = self.body.constant(self.ty(a), 0);
        if self.body.const_words(b).is_some() {
            let negated = self.binary(Sub, zero, b);
            return Some(self.binary(Add, a, negated));
        }
        if let Some((_, y)) = self.as_binary(Sub, b).filter(|&(x, _)| x == a) {
            return Some(y);
        }
        let pointers = self.as_cast(CastOp::PtrToInt, a).zip(self.as_cast(CastOp::PtrToInt, b));
        let (x, y) = match pointers {
            Some((p, q)) => self.offsets_from_one_base(p, q)?,
            None => self.cancel_terms(a, b)?.1,
        };
        Some(self.binary(Sub, x, y))
    }

    /// A term that two sums share, and what is left of each. Any value is itself plus 0.
    pub(super) fn cancel_terms(&mut self, a: Value, b: Value) -> Option<(Value, (Value, Value))> {
        let (left, right) = (self.as_sum(a), self.as_sum(b));
        left.or(right)?;
        let zero = self.body.constant(self.ty(a), 0);
        let readings = |whole, sum: Option<(Value, Value)>| {
            sum.into_iter().flat_map(|(x, y)| [(x, y), (y, x)]).chain([(whole, zero)])
        };
        readings(a, left).find_map(|(shared, x)| {
            let (_, y) = readings(b, right).find(|other| other.0 == shared)?;
            Some((shared, (x, y)))
        })
    }

    /// Operations that do less when the operands are in range.
    fn by_range(&mut self, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
        let bits = width(self.ty(a))?;
        if let Some(unsigned) = unsigned_form(op)
            && self.fact(a).join(self.fact(b)).is_non_negative(bits)
        {
            return Some(self.binary(unsigned, a, b));
        }
        let is_safe = |check| self.scopes.overflows(self.body, check, a, b) == Some(false);
        let cond = match op {
            URem => return self.holds(IntCond::Ult, a, b).then_some(a),
            UAddSat => return is_safe(OverflowOp::UAdd).then(|| self.binary(Add, a, b)),
            USubSat => return is_safe(OverflowOp::USub).then(|| self.binary(Sub, a, b)),
            Mul if self.body[b].op == Op::Const(mask(bits)) => {
                let zero = self.body.constant(self.ty(a), 0);
                return Some(self.binary(Sub, zero, a));
            }
            UMin => IntCond::Ule,
            UMax => IntCond::Uge,
            SMin => IntCond::Sle,
            SMax => IntCond::Sge,
            _ => return None,
        };
        [(a, b), (b, a)].into_iter().find(|&(x, y)| self.holds(cond, x, y)).map(|pair| pair.0)
    }
}
