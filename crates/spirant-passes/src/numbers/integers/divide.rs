//! Multiplication and division: in place when that is short, and otherwise in a routine.

use smallvec::smallvec;
use spirant_ir::{BinaryOp, Block, Func, Op, Type, Value};

use super::limbs::{Limbs, limb_count};
use super::operations::Arithmetic;
use crate::numbers::expr::Expr;

/// The most products of limbs that one multiplication makes in place.
const MAX_INLINE_PRODUCTS: usize = 20;
/// The widest multiplication whose routine has no loop.
const MAX_UNROLLED_BITS: u32 = 256;
/// The bits of quotient that one step of long division finds: the most for which a division of
/// words is never more than one short.
const DIGIT: u32 = 15;

/// The latest call to the division routine, since quotient and remainder often come together.
pub struct LastDivision {
    block: Block,
    operands: Limbs,
    results: Limbs,
}

impl Arithmetic<'_, '_> {
    /// The product in `len` limbs.
    pub fn multiply(&mut self, a: &[Value], b: &[Value], len: usize) -> Limbs {
        let rows = |x: &[Value]| x.iter().filter(|&&limb| self.w.ones(limb) != 0).count();
        let (a, b) = if rows(a) < rows(b) { (b, a) } else { (a, b) };
        if rows(b) <= 1 || rows(a) * rows(b) <= MAX_INLINE_PRODUCTS {
            return self.w.product(a, b, len);
        }
        let ty = Type::int(32 * len as u32);
        let func = self.routines.get(self.module, "mul", [ty; 2], [ty], long_multiplication);
        let operands = self.side_by_side(a, b, len);
        self.call(func, &operands, len)
    }

    fn side_by_side(&mut self, a: &[Value], b: &[Value], len: usize) -> Limbs {
        let mut both = self.w.resized(a, len);
        both.extend(self.w.resized(b, len));
        both
    }

    /// Calls a routine of two operands, and gives this many limbs.
    fn call(&mut self, func: Func, operands: &[Value], results: usize) -> Limbs {
        let len = operands.len() / 2;
        let ty = Type::int(32 * len as u32);
        if self.target.has_int(ty) {
            let args: Limbs = operands.chunks(len).map(|x| self.w.put_together(ty, x)).collect();
            let wholes = self.w.b.call(func, &vec![ty; results / len], &args);
            return wholes.into_iter().flat_map(|whole| self.w.taken_apart(whole)).collect();
        }
        self.w.b.emit_results(Op::Call(func), &vec![Type::I32; results], operands)
    }

    /// The unsigned quotient or remainder.
    pub fn divide(&mut self, a: &[Value], b: &[Value], remainder: bool) -> Limbs {
        let (a_bits, b_bits) = (self.w.significant_bits(a), self.w.significant_bits(b));
        let divisor = self.small_constant(b).filter(|&divisor| divisor != 0);
        let op = if remainder { BinaryOp::URem } else { BinaryOp::UDiv };
        let mut out = match divisor {
            Some(1) if remainder => Limbs::new(),
            Some(d) if d.is_power_of_two() && remainder => self.w.wrapped(a, d.ilog2()),
            Some(d) if d.is_power_of_two() => self.w.shifted_right_by(a, d.ilog2()),
            _ if a_bits.max(b_bits) <= 32 => smallvec![self.w.binary(op, a[0], b[0])],
            _ if a_bits.max(b_bits) <= 64 && self.target.has_int(Type::I64) => {
                let [a, b] = [a, b].map(|x| self.w.put_together(Type::I64, &x[..2]));
                let whole = self.w.b.binary(op, a, b);
                self.w.taken_apart(whole)
            }
            Some(d) if a_bits <= 128 => {
                let quotient = self.divide_by_constant(a, d);
                if remainder {
                    let len = limb_count(b_bits);
                    let whole = self.w.product(&quotient, b, len);
                    self.w.difference(&a[..len], &whole)
                } else {
                    quotient
                }
            }
            _ => self.divide_by_routine(a, b, limb_count(a_bits.max(b_bits)), remainder),
        };
        out.truncate(limb_count(if remainder { a_bits.min(b_bits) } else { a_bits }));
        self.w.resized(&out, a.len())
    }

    pub fn divide_signed(&mut self, a: &[Value], b: &[Value], remainder: bool) -> Limbs {
        if a.len() == 1 {
            let [a, b] = [a, b].map(|x| self.w.sign_extended(x, self.bits).0[0]);
            let quotient = self.w.binary(BinaryOp::SDiv, a, b);
            if !remainder {
                return smallvec![quotient];
            }
            let whole = self.w.binary(BinaryOp::Mul, quotient, b);
            return smallvec![self.w.sub(a, whole)];
        }
        let ((a, a_negative), (b, b_negative)) = (self.magnitude(a), self.magnitude(b));
        let out = self.divide(&a, &b, remainder);
        let negative = if remainder { a_negative } else { self.w.xor(a_negative, b_negative) };
        self.w.negated_if(negative, &out, self.bits)
    }

    fn small_constant(&self, a: &[Value]) -> Option<u128> {
        a.iter().rev().try_fold(0u128, |high, &limb| {
            Some(high.checked_mul(1 << 32)? | u128::from(self.w.constant(limb)?))
        })
    }

    /// Multiplies by 2^p / d, rounded up, and drops p bits. That is exact for n-bit numbers when
    /// the rounding adds at most 2^(p - n) / d. Here d is not a power of two.
    fn divide_by_constant(&mut self, a: &[Value], d: u128) -> Limbs {
        let (bits, length) = (self.w.significant_bits(a), d.ilog2() + 1);
        if bits < length {
            return self.w.resized(&[], 1);
        }
        let (mut a, mut shift) = (Limbs::from_slice(a), bits + length - 1);
        let (mut factor, excess) = reciprocal(d, shift);
        if excess > 1 << (length - 1) {
            // One more bit always suffices, and an even divisor makes room for it.
            let twos = d.trailing_zeros();
            a = self.w.shifted_right_by(&a, twos);
            shift = bits + length - 2 * twos;
            factor = reciprocal(d >> twos, shift).0;
        }
        let factor = self.w.number(factor.len(), |n| factor[n]);
        let len = limb_count(self.w.significant_bits(&a) + self.w.significant_bits(&factor));
        let product = self.w.product(&a, &factor, len);
        let quotient = self.w.shifted_right_by(&product, shift);
        self.w.resized(&quotient, limb_count(bits - length + 1))
    }

    fn divide_by_routine(
        &mut self,
        a: &[Value],
        b: &[Value],
        len: usize,
        remainder: bool,
    ) -> Limbs {
        let (block, operands) = (self.w.b.block, self.side_by_side(a, b, len));
        let last = self.last_division.take();
        let last = last.filter(|last| last.block == block && last.operands == operands);
        let last = last.unwrap_or_else(|| {
            let ty = Type::int(32 * len as u32);
            let func = self.routines.get(self.module, "divide", [ty; 2], [ty; 2], long_division);
            LastDivision { block, results: self.call(func, &operands, 2 * len), operands }
        });
        let (quotient, rest) = self.last_division.insert(last).results.split_at(len);
        Limbs::from_slice(if remainder { rest } else { quotient })
    }
}

/// 2^p / d rounded up, as limbs, and by how much it times d exceeds 2^p.
fn reciprocal(d: u128, p: u32) -> ([u32; 5], u128) {
    let (mut quotient, mut rest) = ([0u32; 5], 1);
    for bit in (0..p as usize).rev() {
        if rest >= d - rest {
            rest -= d - rest;
            quotient[bit / 32] |= 1 << (bit % 32);
        } else {
            rest *= 2;
        }
    }
    for limb in &mut quotient {
        *limb = limb.wrapping_add(1);
        if *limb != 0 {
            break;
        }
    }
    (quotient, d - rest)
}

fn long_multiplication([a, b]: [Expr<'_>; 2]) -> [Expr<'_>; 1] {
    let width = a.width();
    if width <= MAX_UNROLLED_BITS {
        let row = |at: u32| {
            let factor = (b >> at).resize(32).resize(width - at);
            (a.resize(width - at) * factor).resize(width) << at
        };
        return [(32..width).step_by(32).fold(row(0), |total, at| total + row(at))];
    }
    let rows = a.words(Type::I32, &[u64::from(width / 32)]);
    let [total, ..] = Expr::repeat([a.lit(0), b, rows], |[total, b, rows]| {
        let rows = rows - 1;
        ([(total << 32) + a * (b >> (width - 32)), b << 32, rows], rows.ne(0))
    });
    [total]
}

/// The quotient and the remainder. The divisor is shifted up until its top bit is set, and the
/// dividend follows it one digit at a time, so the loop runs once for each digit of the quotient.
fn long_division([a, b]: [Expr<'_>; 2]) -> [Expr<'_>; 2] {
    let width = a.width();
    let words = || {
        let (a, b) = (a.resize(32), b.resize(32));
        let quotient = a / b;
        [quotient, a - quotient * b].map(|word| word.resize(width))
    };
    ((a | b) >> 32).eq(0).branch(words, || {
        let shift = b.leading_zeros();
        let divisor = (b << shift).resize(width + 32);
        let leading = |x| Expr::resize(x >> (width + DIGIT - 32), 32);
        let estimate = leading(divisor) + 1;
        let start = [a.resize(width + 32) << (shift % DIGIT), a.lit(0), shift / DIGIT];
        let [rest, quotient, _] = Expr::repeat(start, |[rest, quotient, steps]| {
            let digit = leading(rest) / estimate;
            let rest = rest - divisor * digit.resize(width + 32);
            let less = rest - divisor;
            let short = !less.is_negative();
            let quotient = quotient << DIGIT | (digit + short.resize(32)).resize(width);
            let rest = rest.unless(short, less).resize(width).resize(width + 32);
            ([rest << DIGIT, quotient, steps - 1], steps.ne(0))
        });
        [quotient, (rest >> DIGIT).resize(width) >> shift]
    })
}
