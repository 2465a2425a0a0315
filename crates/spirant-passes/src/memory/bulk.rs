//! Copies and fills of any length, as functions that loop over the target's words.

use smallvec::smallvec;
use spirant_ir::{
    Args, BinaryOp, Block, Builder, Flags, Function, IntCond, Op, TernaryOp, Type, Value,
};

use super::access::{Place, bit_in_word, splat, word_at};

/// One kind of copy or fill. Its function takes the target's offset, the source's offset or the
/// byte, and the length.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bulk {
    pub target: Place,
    /// None for a fill.
    pub source: Option<Place>,
    /// Whether both offsets and the length are multiples of 4.
    pub whole_words: bool,
    pub overlap: bool,
    pub volatile: bool,
}

impl Bulk {
    pub fn function(self) -> Function {
        let second = if self.source.is_some() { Type::I32 } else { Type::I8 };
        let name = if self.source.is_some() { "copy" } else { "fill" };
        let mut function = Function::new(name, &[Type::I32, second, Type::I32], &[]);
        let mut b = Builder::new(function.body.as_mut().expect("a new function"), Block::ENTRY);
        let params = b.enter(Block::ENTRY);
        self.emit(&mut b, params[0], params[1], params[2]);
        b.ret(&[]);
        function
    }

    fn emit(self, b: &mut Builder<'_>, to: Value, from: Value, len: Value) {
        let flags = if self.volatile { Flags::VOLATILE } else { Flags::empty() };
        let (zero, one, all) = (b.word(0), b.word(1), b.word(u32::MAX));
        let span = b.sub(len, one);
        let (first, last_byte) = (word_at(b, to, 0), b.add(to, span));
        let words = if self.whole_words {
            word_at(b, len, 0)
        } else {
            let last = word_at(b, last_byte, 0);
            let (others, empty) = (b.sub(last, first), b.icmp(IntCond::Eq, len, zero));
            let words = b.add(others, one);
            b.select(empty, zero, words)
        };
        let last_step = b.sub(words, one);
        let backwards = if self.overlap { b.icmp(IntCond::Ugt, to, from) } else { b.bool(false) };
        b.count(zero, words, 1, |b, step| {
            let mirrored = b.sub(last_step, step);
            let n = b.select(backwards, mirrored, step);
            let bits = match self.source {
                None => splat(b, from, 4),
                Some(source) => self.read(b, source, [to, from, span], n, flags),
            };
            let index = b.add(first, n);
            if self.whole_words {
                return self.target.backing.store_with(b, index, bits, flags);
            }
            let (head, tail) = (bit_in_word(b, to), b.not(last_byte));
            let tail = bit_in_word(b, tail);
            let (head, tail) = (b.shl(all, head), b.lshr(all, tail));
            let (is_first, is_last) =
                (b.icmp(IntCond::Eq, n, zero), b.icmp(IntCond::Eq, n, last_step));
            let (head, tail) = (b.select(is_first, head, all), b.select(is_last, tail, all));
            let mask = b.and(head, tail);
            let bits = b.and(bits, mask);
            let merge = |b: &mut Builder<'_>| {
                self.target.merge(b, index, bits, mask, flags);
                Args::new()
            };
            if self.target.shared {
                let whole = b.icmp(IntCond::Eq, mask, all);
                let store = |b: &mut Builder<'_>| {
                    self.target.backing.store_with(b, index, bits, flags);
                    smallvec![]
                };
                b.if_else(whole, store, merge);
            } else {
                merge(b);
            }
        });
    }

    /// The source's bytes for word `n` of the target. `span` is the length less one.
    fn read(
        self,
        b: &mut Builder<'_>,
        source: Place,
        [to, from, span]: [Value; 3],
        n: Value,
        flags: Flags,
    ) -> Value {
        let first = word_at(b, from, 0);
        let index = b.add(first, n);
        if self.whole_words {
            return source.backing.load_with(b, index, flags);
        }
        let (to_bit, from_bit) = (bit_in_word(b, to), bit_in_word(b, from));
        let behind = b.icmp(IntCond::Ult, from_bit, to_bit);
        let behind = b.resize(Type::I32, behind);
        let low = b.sub(index, behind);
        let high = b.binary_imm(BinaryOp::Add, low, 1);
        // A word outside the source would give only bytes that are masked off.
        let last = b.add(from, span);
        let last = word_at(b, last, 0);
        let [low, high] = [low, high].map(|index| {
            let index = b.binary(BinaryOp::SMax, index, first);
            let index = b.binary(BinaryOp::SMin, index, last);
            source.word_for_part(b, index, flags)
        });
        let shift = b.sub(from_bit, to_bit);
        b.emit(Op::Ternary(TernaryOp::FShr), Type::I32, &[high, low, shift])
    }
}
