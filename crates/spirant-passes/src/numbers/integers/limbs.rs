//! Arithmetic on lists of words, lowest first. Results wrap at the length of the list.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{BinaryOp, IntCond, Type, UnaryOp, Value};

use super::words::Words;

/// An integer as words. Where it has a width, the bits above that are zero.
pub type Limbs = SmallVec<[Value; 4]>;

/// The number of limbs that hold this many bits.
pub fn limb_count(bits: u32) -> usize {
    bits.div_ceil(32) as usize
}

/// The unused bits of the top limb.
pub fn spare(bits: u32) -> u32 {
    bits.wrapping_neg() % 32
}

impl Words<'_, '_> {
    /// The limbs of an integer that the target has whole.
    pub fn taken_apart(&mut self, whole: Value) -> Limbs {
        let bits = self.b.ty(whole).bits();
        let limb = |at: u32| {
            let low =
                if at == 0 { whole } else { self.b.binary_imm(BinaryOp::LShr, whole, at.into()) };
            let limb = self.b.resize(Type::I32, low);
            self.zeros[limb] |= u32::MAX.checked_shl(bits - at).unwrap_or(0);
            limb
        };
        (0..bits).step_by(32).map(limb).collect()
    }

    /// The reverse of [`Self::taken_apart`].
    pub fn put_together(&mut self, ty: Type, a: &[Value]) -> Value {
        let mut whole = self.b.resize(ty, a[0]);
        for (at, &limb) in (32..).step_by(32).zip(&a[1..]) {
            if self.ones(limb) != 0 {
                let wide = self.b.resize(ty, limb);
                let high = self.b.binary_imm(BinaryOp::Shl, wide, at);
                whole = self.b.or(whole, high);
            }
        }
        whole
    }

    /// The same number in `len` limbs, cut or zero-extended.
    pub fn resized(&mut self, a: &[Value], len: usize) -> Limbs {
        let mut out = Limbs::from_slice(&a[..len.min(a.len())]);
        if out.len() < len {
            out.resize(len, self.word(0));
        }
        out
    }

    /// The low `bits` bits.
    pub fn wrapped(&mut self, a: &[Value], bits: u32) -> Limbs {
        let top = limb_count(bits) - 1;
        let mut out = self.resized(a, top + 1);
        out[top] = self.imm(BinaryOp::And, out[top], u32::MAX >> spare(bits));
        out
    }

    /// The constant whose `len` limbs are `limb(0)`, `limb(1)` and so on.
    pub fn number(&mut self, len: usize, limb: impl Fn(usize) -> u32) -> Limbs {
        (0..len).map(|n| self.word(limb(n))).collect()
    }

    /// How many bits the number may need.
    pub fn significant_bits(&self, a: &[Value]) -> u32 {
        let top = a.iter().rposition(|&limb| self.ones(limb) != 0);
        top.map_or(0, |top| 32 * (top as u32 + 1) - self.ones(a[top]).leading_zeros())
    }

    /// The sign bit of a `bits`-wide number.
    pub fn is_negative(&mut self, a: &[Value], bits: u32) -> Value {
        let top = a[a.len() - 1];
        match spare(bits) {
            0 => self.icmp_imm(IntCond::Slt, top, 0),
            spare => self.test(top, 1 << (31 - spare)),
        }
    }

    /// A `bits`-wide number with its sign spread through its top limb, and a word of sign bits.
    pub fn sign_extended(&mut self, a: &[Value], bits: u32) -> (Limbs, Value) {
        let (mut out, top) = (Limbs::from_slice(a), a.len() - 1);
        if self.significant_bits(a) < bits {
            return (out, self.word(0));
        }
        let raised = self.imm(BinaryOp::Shl, a[top], spare(bits));
        out[top] = self.imm(BinaryOp::AShr, raised, spare(bits));
        (out, self.imm(BinaryOp::AShr, raised, 31))
    }

    pub fn bitwise(&mut self, op: BinaryOp, a: &[Value], b: &[Value]) -> Limbs {
        a.iter().zip(b).map(|(&a, &b)| self.binary(op, a, b)).collect()
    }

    pub fn choose(&mut self, cond: Value, yes: &[Value], no: &[Value]) -> Limbs {
        yes.iter().zip(no).map(|(&yes, &no)| self.select(cond, yes, no)).collect()
    }

    pub fn sum(&mut self, a: &[Value], b: &[Value]) -> Limbs {
        let (mut out, mut carry, top) = (Limbs::new(), self.word(0), a.len() - 1);
        for n in 0..top {
            let (partial, first) = self.add_carry(a[n], b[n]);
            let (limb, second) = self.add_carry(partial, carry);
            let either = self.or(first, second);
            carry = self.widen(either);
            out.push(limb);
        }
        let partial = self.add(a[top], b[top]);
        out.push(self.add(partial, carry));
        out
    }

    pub fn difference(&mut self, a: &[Value], b: &[Value]) -> Limbs {
        let (mut out, mut borrow) = (Limbs::new(), self.word(0));
        for n in 0..a.len() {
            let partial = self.sub(a[n], b[n]);
            out.push(self.sub(partial, borrow));
            if n + 1 < a.len() {
                let first = self.icmp(IntCond::Ult, a[n], b[n]);
                let second = self.icmp(IntCond::Ult, partial, borrow);
                let either = self.or(first, second);
                borrow = self.widen(either);
            }
        }
        out
    }

    /// A `bits`-wide number, negated if `cond` holds.
    pub fn negated_if(&mut self, cond: Value, a: &[Value], bits: u32) -> Limbs {
        if self.constant(cond) == Some(0) {
            return a.into();
        }
        let zero = self.resized(&[], a.len());
        let negated = self.difference(&zero, a);
        let negated = self.wrapped(&negated, bits);
        self.choose(cond, &negated, a)
    }

    /// The schoolbook product in `len` limbs, with one row for each limb of `b`.
    pub fn product(&mut self, a: &[Value], b: &[Value], len: usize) -> Limbs {
        let mut out = self.resized(&[], len);
        let a = &a[..limb_count(self.significant_bits(a))];
        for (row, &factor) in b.iter().enumerate().take(len) {
            if self.ones(factor) == 0 {
                continue;
            }
            let mut carry = self.word(0);
            for (at, &limb) in (row..len).zip(a) {
                let low = self.binary(BinaryOp::Mul, limb, factor);
                if at + 1 == len {
                    let partial = self.add(out[at], low);
                    out[at] = self.add(partial, carry);
                    break;
                }
                let mut high = self.binary(BinaryOp::UMulHi, limb, factor);
                for addend in [low, carry] {
                    let (sum, wrapped) = self.add_carry(out[at], addend);
                    let wrapped = self.widen(wrapped);
                    (out[at], high) = (sum, self.add(high, wrapped));
                }
                carry = high;
            }
            if let Some(next) = out.get_mut(row + a.len()) {
                *next = carry;
            }
        }
        out
    }

    /// Compares `bits`-wide numbers.
    pub fn compare(&mut self, cond: IntCond, a: &[Value], b: &[Value], bits: u32) -> Value {
        use IntCond::*;
        if let Eq | Ne = cond {
            let combine = if cond == Eq { BinaryOp::And } else { BinaryOp::Or };
            let start = self.b.bool(cond == Eq);
            return a.iter().zip(b).fold(start, |so_far, (&a, &b)| {
                let here = self.icmp(cond, a, b);
                self.binary(combine, so_far, here)
            });
        }
        let unsigned = match cond {
            Slt => Ult,
            Sle => Ule,
            Sgt => Ugt,
            Sge => Uge,
            _ => cond,
        };
        let mut below = None;
        for (n, (&x, &y)) in a.iter().zip(b).enumerate() {
            let here = if cond.is_signed() && n + 1 == a.len() {
                let [x, y] = [x, y].map(|top| self.imm(BinaryOp::Shl, top, spare(bits)));
                self.icmp(cond, x, y)
            } else {
                self.icmp(unsigned, x, y)
            };
            // Lower limbs that only repeat what a tie gives can be ignored, as in `x < 0`.
            let tie = u32::from(matches!(unsigned, Ule | Uge));
            below = below.filter(|&below| self.constant(below) != Some(tie));
            below = Some(below.map_or(here, |below| {
                let same = self.icmp(Eq, x, y);
                self.select(same, below, here)
            }));
        }
        below.unwrap_or_else(|| self.b.bool(false))
    }

    pub fn is_nonzero(&mut self, a: &[Value]) -> Value {
        let any = a[1..].iter().fold(a[0], |any, &limb| self.or(any, limb));
        self.icmp_imm(IntCond::Ne, any, 0)
    }

    /// The bits of `from` that a shift by `amount`, which is below 32, moves to its neighbour.
    fn spilled(&mut self, back: BinaryOp, from: Value, amount: Value) -> Value {
        match self.constant(amount) {
            Some(0) => self.word(0),
            Some(amount) => self.imm(back, from, 32 - amount),
            None if self.ones(from) == 0 => from,
            // In two steps, since a shift by 32 is not defined.
            None => {
                let (first, rest) = (self.imm(back, from, 1), self.imm(BinaryOp::Xor, amount, 31));
                self.binary(back, first, rest)
            }
        }
    }

    /// The conditional moves by 1, 2, 4... limbs that make up a shift of `len` limbs.
    fn limb_moves(&mut self, amount: Value, len: usize) -> SmallVec<[(usize, Value); 4]> {
        if let Some(amount) = self.constant(amount) {
            return smallvec![(amount as usize / 32, self.b.bool(true))];
        }
        let steps = (0..).map(|n| 1 << n).take_while(|&step| step < len);
        steps.map(|step| (step, self.test(amount, 32 * step as u32))).collect()
    }

    pub fn shifted_left(&mut self, a: &[Value], amount: Value) -> Limbs {
        let (zero, within) = (self.word(0), self.imm(BinaryOp::And, amount, 31));
        let mut out = Limbs::from_slice(a);
        let skipped = self.constant(amount).map_or(0, |amount| amount as usize / 32);
        for n in 0..a.len().saturating_sub(skipped) {
            out[n] = self.binary(BinaryOp::Shl, a[n], within);
            if n > 0 {
                let spilled = self.spilled(BinaryOp::LShr, a[n - 1], within);
                out[n] = self.or(out[n], spilled);
            }
        }
        for (step, cond) in self.limb_moves(amount, a.len()) {
            for n in (0..a.len()).rev() {
                let moved = n.checked_sub(step).map_or(zero, |from| out[from]);
                out[n] = self.select(cond, moved, out[n]);
            }
        }
        out
    }

    /// Shifts in zeros, or the word of `sign` bits if there is one.
    pub fn shifted_right(&mut self, a: &[Value], amount: Value, sign: Option<Value>) -> Limbs {
        let fill = sign.unwrap_or_else(|| self.word(0));
        let mut out = Limbs::from_slice(a);
        // Long moves come first, so that most of the rest is dead when only low limbs are used.
        for (step, cond) in self.limb_moves(amount, a.len()).into_iter().rev() {
            for n in 0..a.len() {
                let moved = out.get(n + step).copied().unwrap_or(fill);
                out[n] = self.select(cond, moved, out[n]);
            }
        }
        let within = self.imm(BinaryOp::And, amount, 31);
        let kept = a.len().saturating_sub(self.constant(amount).map_or(0, |n| n as usize / 32));
        for n in 0..kept {
            out[n] = if n + 1 < kept {
                let own = self.binary(BinaryOp::LShr, out[n], within);
                let spilled = self.spilled(BinaryOp::Shl, out[n + 1], within);
                self.or(own, spilled)
            } else {
                let op = if sign.is_some() { BinaryOp::AShr } else { BinaryOp::LShr };
                self.binary(op, out[n], within)
            };
        }
        out
    }

    pub fn shifted_right_by(&mut self, a: &[Value], amount: u32) -> Limbs {
        let amount = self.word(amount);
        self.shifted_right(a, amount, None)
    }

    /// The number of set bits, or of zeros at one end, in a `bits`-wide number.
    pub fn count(&mut self, op: UnaryOp, a: &[Value], bits: u32) -> Value {
        if op == UnaryOp::Ctpop {
            let zero = self.word(0);
            return a.iter().fold(zero, |total, &limb| {
                let here = self.unary(op, limb);
                self.add(total, here)
            });
        }
        // From the far end inwards: a limb's own count, plus those beyond if it is all zeros.
        let mut limbs = Limbs::from_slice(a);
        if op == UnaryOp::Cttz {
            limbs.reverse();
            limbs[0] = self.imm(BinaryOp::Or, limbs[0], !(u32::MAX >> spare(bits)));
        }
        let mut total = self.word(0);
        for limb in limbs {
            let (here, zero) = (self.unary(op, limb), self.word(0));
            let beyond = if self.ones(total) == 0 {
                zero
            } else {
                let empty = self.icmp_imm(IntCond::Eq, limb, 0);
                self.select(empty, total, zero)
            };
            total = self.add(here, beyond);
        }
        self.imm(BinaryOp::Sub, total, if op == UnaryOp::Ctlz { spare(bits) } else { 0 })
    }

    /// The bits or the bytes of a `bits`-wide number in the opposite order.
    pub fn reversed(&mut self, op: UnaryOp, a: &[Value], bits: u32) -> Limbs {
        let reverse = |&limb| match op {
            UnaryOp::Bswap => self.bytes_swapped(limb),
            _ => self.unary(op, limb),
        };
        let out: Limbs = a.iter().rev().map(reverse).collect();
        self.shifted_right_by(&out, spare(bits))
    }

    fn bytes_swapped(&mut self, word: Value) -> Value {
        use BinaryOp::{And, LShr, Shl};
        let (second, third) = (self.imm(And, word, 0xff00), self.imm(And, word, 0xff_0000));
        let moves = [(Shl, second, 8), (LShr, third, 8), (LShr, word, 24)];
        let first = self.imm(Shl, word, 24);
        moves.into_iter().fold(first, |so_far, (op, byte, amount)| {
            let moved = self.imm(op, byte, amount);
            self.or(so_far, moved)
        })
    }
}
