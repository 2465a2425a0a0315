//! Registers, and how uninitialised data is followed through them.
//!
//! Uninitialised bytes read as zero. Each value also knows what it would have been had they been
//! all ones, and counts as undefined only in the bits that differ. So padding that is masked off,
//! or a speculated result that is not selected, leaves no trace, with no rule for each operation.

use spirant_ir::eval::{self, Bits};
use spirant_ir::{IntCond, Op, Type, TypeKind};

/// Stands for a value that SPIR-V leaves undefined. No program can be right by expecting it.
pub(crate) const JUNK: u64 = 0x5a3c_96e1_a5c3_691d;

/// Up to 64 bits of one lane, zero above the lane's width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Word {
    pub bits: u64,
    /// The bits that depend on uninitialised memory.
    pub undefined: u64,
}

impl Word {
    #[inline(always)]
    pub fn new(bits: u64) -> Self {
        Self { bits, undefined: 0 }
    }

    /// The value had uninitialised memory held ones.
    #[inline(always)]
    pub fn twin(self) -> u64 {
        self.bits ^ self.undefined
    }

    #[inline(always)]
    pub fn with_twin(bits: u64, twin: u64) -> Self {
        Self { bits, undefined: bits ^ twin }
    }

    #[inline(always)]
    pub fn combine(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let bits = op(self.bits, other.bits);
        if self.undefined | other.undefined == 0 {
            return Self::new(bits);
        }
        Self::with_twin(bits, op(self.twin(), other.twin()))
    }

    /// Applies a shift or mask to both fields.
    #[inline(always)]
    pub fn map(self, op: impl Fn(u64) -> u64) -> Self {
        Self { bits: op(self.bits), undefined: op(self.undefined) }
    }

    /// Whether the undefined bits could change a comparison. The twin alone would miss `x == 5`.
    /// A signed comparison has the sign bit flipped first.
    #[cold]
    pub fn comparison_is_open(self, other: Self, cond: IntCond) -> bool {
        let range = |word: Self| (word.bits & !word.undefined, word.bits | word.undefined);
        let ((a_min, a_max), (b_min, b_max)) = (range(self), range(other));
        match cond {
            _ if self == other => false,
            IntCond::Eq | IntCond::Ne => {
                (self.bits ^ other.bits) & !(self.undefined | other.undefined) == 0
            }
            IntCond::Ult | IntCond::Slt | IntCond::Uge | IntCond::Sge => {
                a_min < b_max && a_max >= b_min
            }
            _ => a_min <= b_max && a_max > b_min,
        }
    }
}

/// A value in a frame: its lanes one after another, each in whole words, lowest first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operand {
    pub slot: u32,
    pub ty: Type,
}

impl Operand {
    #[inline]
    pub fn range(self) -> std::ops::Range<usize> {
        self.slot as usize..self.slot as usize + words(self.ty)
    }

    /// One lane; a scalar stands for every lane.
    pub fn lane(self, lane: u32) -> Self {
        let skipped = if self.ty.is_vector() { lane * lane_words(self.ty) as u32 } else { 0 };
        Self { slot: self.slot + skipped, ty: self.ty.element() }
    }

    /// The lowest word.
    #[inline]
    pub fn get(self, regs: &[Word]) -> Word {
        regs[self.slot as usize]
    }
}

#[inline]
pub(crate) fn lane_bits(ty: Type) -> u32 {
    match ty.kind() {
        TypeKind::Ptr(_) | TypeKind::Opaque(_) => 64,
        _ => ty.bits(),
    }
}

#[inline]
pub(crate) fn lane_words(ty: Type) -> usize {
    lane_bits(ty).div_ceil(64) as usize
}

#[inline]
pub(crate) fn words(ty: Type) -> usize {
    lane_words(ty) * ty.lanes() as usize
}

/// Runs a pure scalar operation; none if it has no result.
pub(crate) fn scalar(regs: &mut [Word], op: Op, result: Operand, args: &[Operand]) -> Option<()> {
    let run = |read: fn(Word) -> u64| {
        let mut values: [Bits; 3] = Default::default();
        for (value, arg) in values.iter_mut().zip(args) {
            value.extend(regs[arg.range()].iter().copied().map(read));
        }
        let values = [&values[0][..], &values[1][..], &values[2][..]];
        eval::scalar(op, result.ty, args[0].ty, &values[..args.len()])
    };
    let bits = run(|word| word.bits)?;
    let is_defined = args.iter().flat_map(|arg| &regs[arg.range()]).all(|word| word.undefined == 0);
    let twin = match op {
        _ if is_defined => None,
        // The twin would be a NaN, which often compares as zero does.
        Op::FCmp(_) => Some(Bits::from_elem(bits[0] ^ 1, 1)),
        _ => run(Word::twin),
    };
    for (n, word) in regs[result.range()].iter_mut().enumerate() {
        *word = Word::with_twin(bits[n], twin.as_ref().map_or(bits[n], |twin| twin[n]));
    }
    Some(())
}

/// Copies the bits of one value into another with different lanes, as far as both reach.
pub(crate) fn repack(regs: &mut [Word], to: Operand, from: Operand) {
    // The register that holds a bit, the bit's place there, and the lane's bits from there up.
    let find = |value: Operand, bit: u32| {
        let width = lane_bits(value.ty);
        let within = bit % width;
        let slot = value.lane(bit / width).slot + within / 64;
        (slot as usize, within % 64, (width - within).min(64 - within % 64))
    };
    let total = |value: Operand| lane_bits(value.ty) * value.ty.lanes();
    regs[to.range()].fill(Word::default());
    let (mut bit, end) = (0, total(to).min(total(from)));
    while bit < end {
        let ((target, up, room), (source, down, left)) = (find(to, bit), find(from, bit));
        let count = room.min(left);
        let part = regs[source].map(|bits| (bits >> down & u64::MAX >> (64 - count)) << up);
        regs[target].bits |= part.bits;
        regs[target].undefined |= part.undefined;
        bit += count;
    }
}
