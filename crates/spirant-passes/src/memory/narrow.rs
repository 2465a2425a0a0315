//! Where pointers have 32 bits, an address must shrink to be stored or made an integer. Its top bits
//! then tell apart the arrays whose addresses escape, and the rest are its offset.

use spirant_ir::{
    BinaryOp, Body, Builder, CastOp, Error, IntCond, Op, Rewrite, Type, Value, rewrite,
};

use super::layout::Home;
use super::points_to::PointsTo;

pub(super) struct Tags {
    /// The number that each tag stands for. The first is null's.
    numbers: Vec<u32>,
    offset_bits: u32,
    has_warned: bool,
}

impl Tags {
    pub fn new(homes: &[Home], points: &PointsTo) -> Self {
        let escaped = points.objects_of(PointsTo::escaped()).into_iter();
        let mut numbers: Vec<u32> = escaped.map(|n| homes[n as usize].number).chain([0]).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let offset_bits = 32 - numbers.len().next_power_of_two().ilog2().max(1);
        Self { numbers, offset_bits, has_warned: false }
    }

    pub fn pack(&self, address: u64) -> u64 {
        let tag = self.numbers.binary_search(&((address >> 32) as u32)).unwrap_or(0) as u32;
        (tag << self.offset_bits).wrapping_add(address as u32).into()
    }

    pub fn unpack(&self, integer: u64) -> u64 {
        let tag = integer >> self.offset_bits;
        let number = self.numbers.get(tag as usize);
        number.map_or(integer, |&it| u64::from(it) << 32 | (integer ^ (tag << self.offset_bits)))
    }

    /// Each tag but null's, in place, with its number.
    fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(&self.numbers).skip(1).map(|(tag, &number)| (tag << self.offset_bits, number))
    }

    pub fn emit_pack(&self, b: &mut Builder<'_>, address: Value) -> Value {
        let number = b.binary_imm(BinaryOp::LShr, address, 32);
        let (number, offset) = (b.resize(Type::I32, number), b.resize(Type::I32, address));
        let tag = look_up(b, number, self.pairs().map(|(tag, number)| (number, tag)));
        b.add(tag, offset)
    }

    pub fn emit_unpack(&self, b: &mut Builder<'_>, integer: Value) -> Value {
        let tag = b.binary_imm(BinaryOp::And, integer, u64::MAX << self.offset_bits);
        let (number, offset) = (look_up(b, tag, self.pairs()), b.xor(integer, tag));
        // A pointer may carry any integer, such as -1, and must give it back whole.
        let is_plain = b.icmp_imm(IntCond::Eq, number, 0);
        let offset = b.select(is_plain, integer, offset);
        let [number, offset] = [number, offset].map(|word| b.resize(Type::I64, word));
        let number = b.binary_imm(BinaryOp::Shl, number, 32);
        b.or(number, offset)
    }

    /// Once, if the offsets are too short for a buffer that a 32-bit program could have.
    pub fn take_warning(&mut self) -> Option<Error> {
        (!std::mem::replace(&mut self.has_warned, true) && self.offset_bits < 31).then(|| {
            let most = 1 << self.offset_bits.saturating_sub(20);
            let message = "a 32-bit pointer that is kept in memory or an integer reaches only";
            Error::unsupported(format!("{message} the first {most} MiB of a buffer"))
                .help("compile for a target with 64-bit pointers")
        })
    }
}

/// The word that is paired with `key`, or zero.
fn look_up(b: &mut Builder<'_>, key: Value, pairs: impl Iterator<Item = (u32, u32)>) -> Value {
    pairs.fold(b.word(0), |found, (candidate, word)| {
        let (matches, word) = (b.icmp_imm(IntCond::Eq, key, candidate.into()), b.word(word));
        b.select(matches, word, found)
    })
}

/// Has every access to a pointer in memory be one to an integer.
pub(super) fn access_as_integers(body: &mut Body) {
    rewrite(body, |b, value| {
        let (Op::Load(_) | Op::Store(_) | Op::Atomic(..)) = b.body[value].op else {
            return Rewrite::Keep;
        };
        for n in 1..b.body[value].args.len() {
            let arg = b.body[value].args[n];
            if b.ty(arg).is_ptr() {
                b.body[value].args[n] = b.cast(CastOp::PtrToInt, Type::I32, arg);
            }
        }
        if !b.ty(value).is_ptr() {
            return Rewrite::Keep;
        }
        let inst = b.body[value].clone();
        let integer = b.emit_with(inst.op, Type::I32, &inst.args, inst.flags);
        Rewrite::Replace(b.cast(CastOp::IntToPtr, inst.ty, integer))
    });
}
