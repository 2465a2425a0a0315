//! Loads and stores of any size and alignment, made of accesses to words.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{
    Args, AtomicOp, BinaryOp, Builder, CastOp, Flags, IntCond, Op, Order, Scope, Space, TernaryOp,
    Type, Value,
};

use crate::common::Backing;

/// An array that an access may touch.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    /// The high word of its addresses.
    pub number: u32,
    pub backing: Backing,
    /// Whether other invocations may write the same words.
    pub shared: bool,
}

/// What is known of where in a word an access starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Skew {
    Known(u8),
    /// The access is aligned to its size, and so stays within one word.
    WithinWord,
    Unknown,
}

impl Skew {
    pub fn new(proved: Option<u8>, align: u64, len: u64) -> Self {
        match proved {
            Some(skew) => Self::Known(skew),
            None if align >= 4 => Self::Known(0),
            None if align >= len => Self::WithinWord,
            None => Self::Unknown,
        }
    }
}

/// The bits of a scalar, as an integer of whole bytes.
pub(super) fn to_bits(b: &mut Builder<'_>, value: Value, pointer_bits: u32) -> Value {
    let ty = b.ty(value);
    let whole = Type::int(ty.store_size(pointer_bits) * 8);
    let op = match () {
        () if ty.is_ptr() => CastOp::PtrToInt,
        () if ty.is_int() => CastOp::ZExt,
        () => CastOp::Bitcast,
    };
    b.cast(op, whole, value)
}

/// The scalar whose bits are the low ones of an integer.
pub(super) fn from_bits(b: &mut Builder<'_>, bits: Value, ty: Type, pointer_bits: u32) -> Value {
    let bits = b.resize(Type::int(if ty.is_ptr() { pointer_bits } else { ty.bits() }), bits);
    b.cast(if ty.is_ptr() { CastOp::IntToPtr } else { CastOp::Bitcast }, ty, bits)
}

/// An integer with a byte in each of its `len` bytes.
pub(super) fn splat(b: &mut Builder<'_>, byte: Value, len: u32) -> Value {
    let ty = Type::int(len * 8);
    let (byte, ones) = (b.resize(ty, byte), [0x0101_0101_0101_0101; 8]);
    let ones = b.body.wide_constant(ty, &ones);
    b.mul(byte, ones)
}

/// Runs `each` for whichever of `places` the address leads into. With no places nothing valid can
/// be accessed, and the result is undefined values of the types `results`.
pub(super) fn switch(
    b: &mut Builder<'_>,
    places: &[Place],
    address: Value,
    results: &[Type],
    mut each: impl FnMut(&mut Builder<'_>, Place, Value) -> Args,
) -> Args {
    let offset = b.resize(Type::I32, address);
    let (last, others) = match places {
        [] => return results.iter().map(|&ty| b.body.undef(ty)).collect(),
        [only] => return each(b, *only, offset),
        [others @ .., last] => (*last, others),
    };
    let number = b.binary_imm(BinaryOp::LShr, address, 32);
    let number = b.resize(Type::I32, number);
    let join = b.body.add_block(results);
    for &place in others {
        let (this, other) = (b.body.add_block(&[]), b.body.add_block(&[]));
        let chosen = b.icmp_imm(IntCond::Eq, number, place.number.into());
        b.branch(chosen, this, other);
        b.block = this;
        let results = each(b, place, offset);
        b.jump(join, &results);
        b.block = other;
    }
    let results = each(b, last, offset);
    b.jump(join, &results);
    b.enter(join)
}

/// The index of the word that holds the byte `bytes` past `offset`.
pub(super) fn word_at(b: &mut Builder<'_>, offset: Value, bytes: u32) -> Value {
    let offset =
        if bytes == 0 { offset } else { b.binary_imm(BinaryOp::Add, offset, bytes.into()) };
    b.binary_imm(BinaryOp::LShr, offset, 2)
}

/// The position in its word of the byte at `offset`, in bits.
pub(super) fn bit_in_word(b: &mut Builder<'_>, offset: Value) -> Value {
    let byte = b.binary_imm(BinaryOp::And, offset, 3);
    b.binary_imm(BinaryOp::Shl, byte, 3)
}

/// The words that `len` bytes at `offset` touch, and the bit at which they start in the first.
/// When the skew is unknown the last word may repeat the one before.
fn span(b: &mut Builder<'_>, offset: Value, len: u32, skew: Skew) -> (SmallVec<[Value; 4]>, Value) {
    let first = word_at(b, offset, 0);
    let (count, shift) = match skew {
        Skew::Known(skew) => ((u32::from(skew) + len).div_ceil(4), b.word(u32::from(skew) * 8)),
        _ => (len.div_ceil(4), bit_in_word(b, offset)),
    };
    let mut words: SmallVec<_> = smallvec![first];
    words.extend((1..count).map(|n| b.binary_imm(BinaryOp::Add, first, n.into())));
    if skew == Skew::Unknown {
        words.push(word_at(b, offset, len - 1));
    }
    (words, shift)
}

impl Place {
    fn word(self, b: &mut Builder<'_>, index: Value, flags: Flags) -> Value {
        // No other array is in this space: it has handles, each of which is its own address.
        if self.backing.space != Space::UNIFORM_CONSTANT {
            return self.backing.load_with(b, index, flags);
        }
        let (odd, offset) =
            (b.binary_imm(BinaryOp::And, index, 1), b.binary_imm(BinaryOp::Shl, index, 2));
        let (is_high, number) = (b.icmp_imm(IntCond::Ne, odd, 0), b.word(self.number));
        b.select(is_high, number, offset)
    }

    /// Loads a word of which only some bytes may be wanted.
    pub fn word_for_part(self, b: &mut Builder<'_>, index: Value, flags: Flags) -> Value {
        if !self.shared || self.backing.space == Space::TASK_PAYLOAD {
            return self.word(b, index, flags);
        }
        // A neighbour may be merging into the others, and that races with all but an atomic.
        let at = self.backing.element(b, index);
        b.emit(Op::Atomic(AtomicOp::Load, Order::Relaxed, self.scope()), Type::I32, &[at])
    }

    /// Loads `len` bytes as an integer.
    pub fn load(
        self,
        b: &mut Builder<'_>,
        offset: Value,
        len: u32,
        skew: Skew,
        flags: Flags,
    ) -> Value {
        let (indices, shift) = span(b, offset, len, skew);
        let is_whole = skew == Skew::Known(0) && len.is_multiple_of(4);
        let read = if is_whole { Self::word } else { Self::word_for_part };
        let words: Args = indices.iter().map(|&index| read(self, b, index, flags)).collect();
        let ty = Type::int(len * 8);
        let mut whole = None;
        for n in 0..len.div_ceil(4) as usize {
            let word = match words.get(n + 1) {
                _ if skew == Skew::Known(0) => words[n],
                Some(&next) => {
                    b.emit(Op::Ternary(TernaryOp::FShr), Type::I32, &[next, words[n], shift])
                }
                None => b.lshr(words[n], shift),
            };
            let word = b.resize(ty, word);
            whole = Some(whole.map_or(word, |whole| {
                let word = b.binary_imm(BinaryOp::Shl, word, n as u64 * 32);
                b.emit_with(Op::Binary(BinaryOp::Or), ty, &[whole, word], Flags::DISJOINT)
            }));
        }
        whole.expect("an access has a byte")
    }

    /// Stores an integer of whole bytes.
    pub fn store(self, b: &mut Builder<'_>, offset: Value, value: Value, skew: Skew, flags: Flags) {
        let len = b.ty(value).bits() / 8;
        let (indices, shift) = span(b, offset, len, skew);
        let zero = b.word(0);
        let (mut low_bits, mut low_mask) = (zero, 0);
        for (n, index) in (0..).zip(indices) {
            let bytes = len.saturating_sub(n * 4).min(4);
            let high_mask = ((1u64 << (bytes * 8)) - 1) as u32;
            let high_bits = match (bytes, n) {
                (0, _) => zero,
                (_, 0) => b.resize(Type::I32, value),
                _ => {
                    let rest = b.binary_imm(BinaryOp::LShr, value, u64::from(n) * 32);
                    b.resize(Type::I32, rest)
                }
            };
            let funnel = |b: &mut Builder<'_>, high, low| match n {
                _ if skew == Skew::Known(0) => high,
                0 => b.shl(high, shift),
                _ => b.emit(Op::Ternary(TernaryOp::FShl), Type::I32, &[high, low, shift]),
            };
            let bits = funnel(b, high_bits, low_bits);
            let whole = match skew {
                Skew::Known(skew) => {
                    (u64::from(high_mask) << 32 | u64::from(low_mask)) << (skew * 8) >> 32
                        == 0xffff_ffff
                }
                _ => high_mask & low_mask == u32::MAX,
            };
            if whole {
                self.backing.store_with(b, index, bits, flags);
            } else {
                let (high, low) = (b.word(high_mask), b.word(low_mask));
                let mask = funnel(b, high, low);
                self.merge(b, index, bits, mask, flags);
            }
            (low_bits, low_mask) = (high_bits, high_mask);
        }
    }

    /// Replaces the `mask` bits of a word with `bits`, which has no others set.
    pub fn merge(self, b: &mut Builder<'_>, index: Value, bits: Value, mask: Value, flags: Flags) {
        let keep = b.not(mask);
        if self.shared {
            // A neighbour may be writing the rest of the word.
            let at = self.backing.element(b, index);
            for (op, operand) in [(AtomicOp::And, keep), (AtomicOp::Or, bits)] {
                b.emit(Op::Atomic(op, Order::Relaxed, self.scope()), Type::I32, &[at, operand]);
            }
        } else {
            let old = self.backing.load_with(b, index, flags);
            let kept = b.and(old, keep);
            let new = b.or(kept, bits);
            self.backing.store_with(b, index, new, flags);
        }
    }

    /// The invocations that can see it.
    pub fn scope(self) -> Scope {
        match self.backing.space {
            Space::WORKGROUP | Space::TASK_PAYLOAD => Scope::Workgroup,
            _ => Scope::Device,
        }
    }
}
