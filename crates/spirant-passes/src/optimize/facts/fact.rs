//! What is known about one integer of at most 64 bits, and what arithmetic makes of it.

use spirant_ir::{BinaryOp, Type};

/// The width of a type that facts describe.
#[inline]
pub fn width(ty: Type) -> Option<u32> {
    ty.int_bits().filter(|&bits| bits <= 64)
}

/// The lowest `bits` bits.
pub fn mask(bits: u32) -> u64 {
    u64::MAX.checked_shr(64u32.saturating_sub(bits)).unwrap_or(0)
}

/// Known bits and an unsigned range. The bits above the width are known zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub zeros: u64,
    pub ones: u64,
    pub min: u64,
    pub max: u64,
}

impl Default for Fact {
    fn default() -> Self {
        Self::ANY
    }
}

impl Fact {
    /// Any 64 bits.
    pub const ANY: Self = Self { zeros: 0, ones: 0, min: 0, max: u64::MAX };
    /// No value at all, which adds nothing to a join.
    pub const NONE: Self = Self { zeros: u64::MAX, ones: u64::MAX, min: u64::MAX, max: 0 };

    pub fn any(bits: u32) -> Self {
        Self { zeros: !mask(bits), max: mask(bits), ..Self::ANY }
    }

    pub fn exactly(value: u64) -> Self {
        Self { zeros: !value, ones: value, min: value, max: value }
    }

    pub fn between(min: u64, max: u64) -> Self {
        Self { min, max, ..Self::ANY }.fit(64)
    }

    pub fn constant(self) -> Option<u64> {
        (self.min == self.max).then_some(self.min)
    }

    pub fn trailing_zeros(self) -> u32 {
        self.zeros.trailing_ones()
    }

    /// The number of lowest bits that are known.
    pub fn known_low(self) -> u32 {
        (self.zeros | self.ones).trailing_ones()
    }

    /// The value of some bits, if they are all known.
    pub fn known(self, bits: u64) -> Option<u64> {
        (bits & !(self.zeros | self.ones) == 0).then_some(self.ones & bits)
    }

    pub fn is_non_negative(self, bits: u32) -> bool {
        self.max <= mask(bits - 1)
    }

    /// Whether no bit can be set in both.
    pub fn is_disjoint(self, other: Self) -> bool {
        self.zeros | other.zeros == u64::MAX
    }

    /// Lets the bits and the range sharpen each other. There is no result if they conflict.
    fn sharpen(mut self) -> Option<Self> {
        let aligned = mask(self.trailing_zeros());
        self.min = self.min.max(self.ones).checked_add(aligned)? & !aligned;
        self.max = self.max.min(!self.zeros) & !aligned;
        let shared = !mask(64 - (self.min ^ self.max).leading_zeros());
        self.zeros |= !self.min & shared;
        self.ones |= self.min & shared;
        (self.min <= self.max && self.zeros & self.ones == 0).then_some(self)
    }

    /// Finishes a fact about a result of this width. Only code that never runs has conflicts.
    fn fit(mut self, bits: u32) -> Self {
        self.zeros |= !mask(bits);
        self.ones &= mask(bits);
        self.sharpen().unwrap_or(Self::any(bits))
    }

    /// What holds of a value that has either fact.
    pub fn join(self, other: Self) -> Self {
        let (zeros, ones) = (self.zeros & other.zeros, self.ones & other.ones);
        Self { zeros, ones, min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// What holds of a value that has both facts; the first alone if they conflict.
    pub fn meet(self, other: Self) -> Self {
        let (zeros, ones) = (self.zeros | other.zeros, self.ones | other.ones);
        let both = Self { zeros, ones, min: self.min.max(other.min), max: self.max.min(other.max) };
        if both == self { self } else { both.sharpen().unwrap_or(self) }
    }

    /// A join that jumps ahead, so that a loop settles in a few steps: a bound that moves goes to
    /// the end of its 32-bit half, and then to the end of the type.
    pub fn widen(self, next: Self, bits: u32) -> Self {
        const HALF: u64 = u32::MAX as u64;
        let both = self.join(next);
        let max = match both.max {
            max if max == self.max => max,
            max if max >> 32 == self.max >> 32 => max | HALF,
            _ => u64::MAX,
        };
        let min = match both.min {
            min if min == self.min => min,
            min if min >> 32 == self.min >> 32 => (min & !HALF).max(min.min(1)),
            _ => 0,
        };
        let low = mask(both.known_low());
        Self { zeros: both.zeros & low, ones: both.ones & low, min, max }.fit(bits)
    }

    /// The same value with its sign bit inverted, which turns signed order into unsigned order.
    pub fn flip_sign(self, bits: u32) -> Self {
        self.add(Self::exactly(1 << (bits - 1)), 0, bits)
    }

    pub fn truncate(self, bits: u32) -> Self {
        let keeps_order = (self.min ^ self.max) & !mask(bits) == 0;
        let (min, max) = if keeps_order { (self.min, self.max) } else { (0, u64::MAX) };
        Self { min: min & mask(bits), max: max & mask(bits), ..self }.fit(bits)
    }

    pub fn sign_extend(self, from: u32, to: u32) -> Self {
        self.flip_sign(from).sub(Self::exactly(1 << (from - 1)), to)
    }

    fn add(self, other: Self, carry: u64, bits: u32) -> Self {
        let sum = |a: u64, b: u64| u128::from(a) + u128::from(b) + u128::from(carry);
        let (most, least) =
            (sum(!self.zeros, !other.zeros) as u64, sum(self.ones, other.ones) as u64);
        // A carry is known where the largest and the smallest sum have the same one.
        let carries = !(most ^ self.zeros ^ other.zeros) | (least ^ self.ones ^ other.ones);
        let known = (self.zeros | self.ones) & (other.zeros | other.ones) & carries;
        let (min, max) = (sum(self.min, other.min), sum(self.max, other.max));
        let (min, max) =
            if min >> bits == max >> bits { (min as u64, max as u64) } else { (0, !0) };
        let (min, max) = (min & mask(bits), max & mask(bits));
        Self { zeros: !most & known, ones: least & known, min, max }.fit(bits)
    }

    pub fn sub(self, other: Self, bits: u32) -> Self {
        let all = mask(bits);
        let (zeros, ones) = (other.ones | !all, other.zeros & all);
        self.add(Self { zeros, ones, min: !other.max & all, max: !other.min & all }, 1, bits)
    }

    fn mul(self, other: Self, bits: u32) -> Self {
        let known = mask(self.known_low().min(other.known_low()));
        let low = self.ones.wrapping_mul(other.ones);
        let zeros = !low & known | mask(self.trailing_zeros() + other.trailing_zeros());
        let (min, max) = match self.max.checked_mul(other.max) {
            Some(max) if max <= mask(bits) => (self.min * other.min, max),
            _ => (0, u64::MAX),
        };
        Self { zeros, ones: low & known, min, max }.fit(bits)
    }

    /// Too large a shift is taken to move the bits the right way, by any amount.
    fn shift(self, op: BinaryOp, amount: Self, bits: u32) -> Self {
        let in_range = amount.max < bits.into();
        let (least, most) = if in_range { (amount.min, amount.max) } else { (0, 63) };
        let Self { zeros, ones, min, max } = self;
        let min = if in_range { min } else { 0 };
        let result = match op {
            BinaryOp::Shl => {
                let fits = max <= mask(bits) >> most;
                let (min, max) = if fits { (min << least, max << most) } else { (0, u64::MAX) };
                match least == most {
                    true => Self { zeros: !(!zeros << least), ones: ones << least, min, max },
                    false => Self {
                        zeros: mask(self.trailing_zeros() + least as u32),
                        ones: 0,
                        min,
                        max,
                    },
                }
            }
            _ if op == BinaryOp::AShr && !self.is_non_negative(bits) => Self::ANY,
            _ if least == most => Self {
                zeros: !(!zeros >> least),
                ones: ones >> least,
                min: min >> most,
                max: max >> most,
            },
            _ => Self { min: min >> most, max: max >> least, ..Self::ANY },
        };
        result.fit(bits)
    }

    pub fn binary(op: BinaryOp, a: Self, b: Self, bits: u32) -> Self {
        use BinaryOp::*;
        let range = |min, max| Self { min, max, ..Self::ANY };
        let high = |a: u64, b: u64| ((u128::from(a) * u128::from(b)) >> bits) as u64;
        let (a_is_natural, b_is_natural) = (a.is_non_negative(bits), b.is_non_negative(bits));
        let result = match unsigned_form(op).filter(|_| a_is_natural && b_is_natural).unwrap_or(op)
        {
            Add => return a.add(b, 0, bits),
            Sub => return a.sub(b, bits),
            Mul => return a.mul(b, bits),
            Shl | LShr | AShr => return a.shift(op, b, bits),
            And => Self {
                zeros: a.zeros | b.zeros,
                ones: a.ones & b.ones,
                min: 0,
                max: a.max.min(b.max),
            },
            Or if a.is_disjoint(b) => return a.add(b, 0, bits),
            Or => {
                let bounds = range(a.min.max(b.min), a.max.saturating_add(b.max));
                Self { zeros: a.zeros & b.zeros, ones: a.ones | b.ones, ..bounds }
            }
            Xor => {
                let zeros = a.zeros & b.zeros | a.ones & b.ones;
                Self { zeros, ones: a.zeros & b.ones | a.ones & b.zeros, ..Self::ANY }
            }
            UDiv => range(a.min / b.max.max(1), a.max / b.min.max(1)),
            URem => range(0, a.max.min(b.max.saturating_sub(1))),
            UMin => Self { max: a.max.min(b.max), ..a.join(b) },
            UMax => Self { min: a.min.max(b.min), ..a.join(b) },
            SMax if a_is_natural || b_is_natural => Self { max: mask(bits - 1), ..a.join(b) },
            SMin | SMax => a.join(b),
            UMulHi => range(high(a.min, b.min), high(a.max, b.max)),
            UAddSat => range(a.min.max(b.min), a.max.saturating_add(b.max)),
            USubSat => range(a.min.saturating_sub(b.max), a.max.saturating_sub(b.min)),
            _ => Self::ANY,
        };
        result.fit(bits)
    }
}

/// The unsigned operation that does the same as a signed one when no operand is negative.
pub fn unsigned_form(op: BinaryOp) -> Option<BinaryOp> {
    use BinaryOp::*;
    Some(match op {
        SDiv => UDiv,
        SRem => URem,
        SMin => UMin,
        SMax => UMax,
        _ => return None,
    })
}
