//! Masks, shifts, and integers that were packed into others.

use spirant_ir::BinaryOp::{self, *};
use spirant_ir::{CastOp, FloatCond, Op, Type, Value};

use super::Folder;
use crate::optimize::facts::{mask, width};

/// How many instructions a search for a field may look at.
const SEARCH_STEPS: u32 = 32;
/// How many operations in a row may be skipped for not touching the bits that matter.
const SKIP_STEPS: u32 = 4;

/// At most 64 bits of a value, zero-extended.
#[derive(Clone, Copy)]
struct Field {
    value: Value,
    offset: u32,
    len: u32,
}

enum Found {
    Constant(u64),
    /// With whether the way there left other parts of a pack behind.
    Field(Field, bool),
}

fn inverse(cond: FloatCond) -> FloatCond {
    // The conditions are listed so that each mirrors its inverse.
    FloatCond::ALL[FloatCond::ALL.len() - 1 - cond as usize]
}

impl Folder<'_> {
    pub(super) fn logic(&mut self, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
        let ty = self.ty(a);
        let constant = self.body.as_const(b);
        if let (And, Some(low)) = (op, constant.filter(|low| low & low.wrapping_add(1) == 0))
            && let Some(value) = self.unpack(ty, a, 0, low.count_ones())
        {
            return Some(value);
        }
        let all = mask(width(ty)?);
        for (a, b) in [(a, b), (b, a)] {
            if self.leaves_alone(op, a, b, all) {
                return Some(a);
            }
            if self.are_opposites(a, b) {
                return Some(self.body.constant(ty, if op == And { 0 } else { all }));
            }
            if let (Op::Binary(inner), &[x, y]) = (self.body[a].op, &self.body[a].args[..])
                && (x == b || y == b)
            {
                match (op, inner) {
                    (And, And) | (Or, Or) => return Some(a),
                    (And, Or) | (Or, And) => return Some(b),
                    (Xor, Xor) => return Some(if x == b { y } else { x }),
                    _ => {}
                }
            }
        }
        match (op, constant, self.body[a].op) {
            (And | Or, Some(bits), _) => {
                let simpler = self.skip_unused(a, if op == And { bits } else { !bits & all })?;
                Some(self.binary(op, simpler, b))
            }
            (Xor, Some(1), Op::ICmp(_) | Op::FCmp(_)) => {
                let opposite = match self.body[a].op {
                    Op::ICmp(cond) => Op::ICmp(cond.inverse()),
                    Op::FCmp(cond) => Op::FCmp(inverse(cond)),
                    _ => return None,
                };
                Some(self.make(opposite, ty, &[self.body[a].args[0], self.body[a].args[1]]))
            }
            (Or, None, _) => {
                let masked = |value| self.as_binary_imm(And, value).unwrap_or((value, all));
                let ((x, first), (y, second)) = (masked(a), masked(b));
                (x == y).then(|| self.binary_imm(And, x, first | second))
            }
            _ => None,
        }
    }

    pub(super) fn are_opposites(&self, a: Value, b: Value) -> bool {
        match (self.body[a].op, self.body[b].op) {
            (Op::ICmp(x), Op::ICmp(y)) => {
                x == y.inverse() && self.body[a].args == self.body[b].args
            }
            _ => self.as_not(a) == Some(b),
        }
    }

    /// Whether `a op b` has the bits of `a` wherever `used` is set.
    fn leaves_alone(&self, op: BinaryOp, a: Value, b: Value, used: u64) -> bool {
        let (a, b) = (self.fact(a), self.fact(b));
        let untouched = match op {
            And => b.ones | a.zeros,
            Or => b.zeros | a.ones,
            Xor => b.zeros,
            Add if a.is_disjoint(b) => b.zeros,
            Add => mask(b.trailing_zeros()),
            _ => 0,
        };
        used & !untouched == 0
    }

    /// An operand from further back that has the same bits wherever `used` is set.
    pub(super) fn skip_unused(&self, start: Value, used: u64) -> Option<Value> {
        width(self.ty(start))?;
        let mut value = start;
        for _ in 0..SKIP_STEPS {
            value = match (self.body[value].op, &self.body[value].args[..]) {
                (Op::Binary(op @ (And | Or | Xor | Add)), &[a, b])
                    if self.leaves_alone(op, a, b, used) =>
                {
                    a
                }
                (Op::Binary(op @ (And | Or | Xor | Add)), &[a, b])
                    if self.leaves_alone(op, b, a, used) =>
                {
                    b
                }
                _ => break,
            };
        }
        (value != start).then_some(value)
    }

    pub(super) fn shift(&mut self, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
        let (ty, bits) = (self.ty(a), self.ty(a).bits());
        if op == AShr && width(ty).is_some() && self.fact(a).is_non_negative(bits) {
            return Some(self.binary(LShr, a, b));
        }
        let n = self.as_amount(b)?;
        if let Some((x, m)) = self.as_shift(op, a) {
            return Some(match op {
                _ if m + n < bits => self.binary_imm(op, x, (m + n).into()),
                AShr => self.binary_imm(op, x, (bits - 1).into()),
                _ => self.body.constant(ty, 0),
            });
        }
        if op == LShr
            && let Some(value) = self.unpack(ty, a, n, bits - n)
        {
            return Some(value);
        }
        let all = mask(width(ty)?);
        if let Some(simpler) =
            self.skip_unused(a, if op == Shl { all >> n } else { all << n & all })
        {
            return Some(self.binary(op, simpler, b));
        }
        match op {
            Shl => self.shift_left(a, n, all),
            LShr => self.shift_right(a, n, all),
            _ => None,
        }
    }

    fn shift_left(&mut self, a: Value, n: u32, all: u64) -> Option<Value> {
        let (shifted, kept) = self.as_binary_imm(And, a).unwrap_or((a, all));
        let (x, m) = self.as_shift(LShr, shifted)?;
        if m == n {
            return Some(self.binary_imm(And, x, kept << n));
        }
        let loses_nothing = kept == all && self.fact(x).trailing_zeros() >= m;
        loses_nothing.then(|| self.shift_by(x, n, m))
    }

    fn shift_right(&mut self, a: Value, n: u32, all: u64) -> Option<Value> {
        if let Some((x, m)) = self.as_shift(Shl, a) {
            let loses_nothing = self.fact(x).max <= all >> m;
            return (loses_nothing || m == n).then(|| {
                let moved = self.shift_by(x, m, n);
                self.binary_imm(And, moved, all >> n)
            });
        }
        // A byte offset becomes an index: each term that was scaled up is scaled down again.
        if !self.is_used_once(a) {
            return None;
        }
        let is_scaled = |value| match self.body.as_const(value) {
            Some(bits) => bits.trailing_zeros() >= n,
            None => self
                .as_shift(Shl, value)
                .is_some_and(|(x, m)| m >= n && self.fact(x).max <= all >> m),
        };
        if let Some((x, factor)) = self.as_binary_imm(Mul, a) {
            let fits = self.fact(x).max.checked_mul(factor).is_some_and(|max| max <= all);
            return (fits && factor.trailing_zeros() >= n)
                .then(|| self.binary_imm(Mul, x, factor >> n));
        }
        let (x, y) = self.as_sum(a)?;
        ((is_scaled(x) || is_scaled(y)) && self.scopes.sum_fits(self.body, x, y, self.ty(a).bits()))
            .then(|| {
                let [x, y] = [x, y].map(|term| self.binary_imm(LShr, term, n.into()));
                self.binary(Add, x, y)
            })
    }

    /// Shifts by the difference of two amounts.
    fn shift_by(&mut self, value: Value, left: u32, right: u32) -> Value {
        self.binary_imm(if left > right { Shl } else { LShr }, value, left.abs_diff(right).into())
    }

    fn as_amount(&self, value: Value) -> Option<u32> {
        self.body.as_const(value).filter(|&n| n < self.ty(value).bits().into()).map(|n| n as u32)
    }

    pub(super) fn as_shift(&self, op: BinaryOp, value: Value) -> Option<(Value, u32)> {
        let (a, b) = self.as_binary(op, value)?;
        Some((a, self.as_amount(b)?))
    }

    /// Some bits of a value, as a `ty`, if they come from one part of a pack.
    pub(super) fn unpack(
        &mut self,
        ty: Type,
        value: Value,
        offset: u32,
        len: u32,
    ) -> Option<Value> {
        if len > 64 {
            return None;
        }
        let Field { value, offset, len } =
            match self.search(Field { value, offset, len }, &mut { SEARCH_STEPS }) {
                Found::Constant(bits) => return Some(self.body.constant(ty, bits)),
                Found::Field(field, true) => field,
                Found::Field(field, _)
                    if field.value != value && field.len == self.ty(field.value).bits() =>
                {
                    field
                }
                Found::Field(..) => return None,
            };
        let has_more = offset + len < self.ty(value).bits() && len < ty.bits();
        let moved = self.binary_imm(LShr, value, offset.into());
        let resized = self.resize(ty, moved);
        Some(if has_more { self.binary_imm(And, resized, mask(len)) } else { resized })
    }

    fn known_bits(&self, Field { value, offset, len }: Field) -> Option<u64> {
        if let Some(words) = self.body.const_words(value) {
            let word = |n: u32| u128::from(words.get(n as usize).copied().unwrap_or(0));
            let both = word(offset / 64) | word(offset / 64 + 1) << 64;
            return Some((both >> (offset % 64)) as u64 & mask(len));
        }
        width(self.ty(value))?;
        Some(self.fact(value).known(mask(len) << offset)? >> offset)
    }

    /// Follows a field back to where its bits come from.
    fn search(&self, mut field: Field, steps: &mut u32) -> Found {
        let mut left_a_pack = false;
        loop {
            field.len = field.len.min(self.ty(field.value).bits().saturating_sub(field.offset));
            if let Some(bits) = if field.len == 0 { Some(0) } else { self.known_bits(field) } {
                return Found::Constant(bits);
            }
            let Some(rest) = steps.checked_sub(1) else { break };
            *steps = rest;
            let (inst, of) = (&self.body[field.value], |value| Field { value, ..field });
            field = match (inst.op, &inst.args[..]) {
                (Op::Cast(CastOp::ZExt | CastOp::Trunc), &[a]) => of(a),
                (Op::Binary(op @ (Shl | LShr)), &[a, b]) => match self.as_amount(b) {
                    Some(n) if op == LShr => Field { offset: field.offset + n, ..of(a) },
                    Some(n) if n <= field.offset => Field { offset: field.offset - n, ..of(a) },
                    Some(n) if n >= field.offset + field.len => return Found::Constant(0),
                    _ => break,
                },
                (Op::Binary(And), &[a, b]) => match self.known_bits(of(b)) {
                    Some(kept) if kept & kept.wrapping_add(1) == 0 => {
                        Field { len: kept.count_ones(), ..of(a) }
                    }
                    _ => break,
                },
                (Op::Binary(op @ (Or | Xor | Add)), &[a, b]) => {
                    let mut is_zero = |part| match width(inst.ty) {
                        Some(_) => self.known_bits(of(part)) == Some(0),
                        None => matches!(self.search(of(part), steps), Found::Constant(0)),
                    };
                    let may_carry = op == Add && !self.fact(a).is_disjoint(self.fact(b));
                    let part = match () {
                        () if may_carry => break,
                        () if is_zero(b) => a,
                        () if is_zero(a) => b,
                        () => break,
                    };
                    left_a_pack = true;
                    of(part)
                }
                _ => break,
            };
        }
        Found::Field(field, left_a_pack)
    }
}
