//! Operations that have one right answer. Those that take a [`Format`] work on its bits, so a
//! device that flushes subnormals gets them right too.

use spirant_ir::{BinaryOp, FloatCond, IntCond, UnaryOp};

use super::format::{Format, Scaled};
use crate::numbers::expr::Expr;

/// `x` with the sign of `sign`, for values or bits.
pub fn copy_sign<'a>(f: Format, x: Expr<'a>, sign: Expr<'a>) -> Expr<'a> {
    f.value(f.magnitude(x.bits()) | f.sign(sign.bits()))
}

/// `ftrunc`, `round` or `roundeven`.
pub fn whole(op: UnaryOp, x: Expr<'_>) -> Expr<'_> {
    let below = x.abs().unary(UnaryOp::Floor);
    let up_if = |cond| below.unless(cond, below + 1.0);
    let size = match op {
        UnaryOp::Round => up_if((x.abs() - below).ge(0.5)),
        UnaryOp::RoundEven => {
            let (rest, half) = (x.abs() - below, below * 0.5);
            up_if(rest.gt(0.5) | rest.eq(0.5) & half.unary(UnaryOp::Floor).lt(half))
        }
        _ => below,
    };
    copy_sign(Format::of(x.ty()), size, x)
}

/// The lesser or greater, with NaN passed on and -0 below +0.
pub fn extreme<'a>(least: bool, a: Expr<'a>, b: Expr<'a>) -> Expr<'a> {
    let is_less = a.lt(b) | a.eq(b) & a.is_negative();
    let chosen = if least { is_less.select(a, b) } else { is_less.select(b, a) };
    chosen.unless(a.fcmp(FloatCond::Uno, b), f64::NAN)
}

pub fn compare<'a>(f: Format, cond: FloatCond, a: Expr<'a>, b: Expr<'a>) -> Expr<'a> {
    use FloatCond::*;
    let unordered = f.is_nan(a) | f.is_nan(b);
    let order = match cond {
        Ord => return !unordered,
        Uno => return unordered,
        Oeq | Ueq => IntCond::Eq,
        One | Une => IntCond::Ne,
        Olt | Ult => IntCond::Slt,
        Ole | Ule => IntCond::Sle,
        Ogt | Ugt => IntCond::Sgt,
        Oge | Uge => IntCond::Sge,
    };
    let rank = |x: Expr<'a>| x.unless(x.is_negative(), -f.magnitude(x));
    let holds = rank(a).icmp(order, rank(b));
    if cond > Uno { holds | unordered } else { holds & !unordered }
}

pub fn ldexp<'a>(f: Format, x: Expr<'a>, power: Expr<'a>) -> Expr<'a> {
    let Scaled { digits, exponent } = f.unpack(x);
    let exponent = exponent + power.clamp(-4096, 4096);
    (f.pack(Scaled { digits, exponent }) | f.sign(x)).unless(f.is_special(x), x)
}

/// The remainder of a division that rounds towards zero.
pub fn remainder<'a>(f: Format, x: Expr<'a>, y: Expr<'a>) -> Expr<'a> {
    let invalid = f.is_special(x) | f.is_nan(y) | f.magnitude(y).eq(0);
    let divide = || {
        let (dividend, divisor) = (f.unpack(x), f.unpack(y));
        let start = [dividend.digits, dividend.exponent - divisor.exponent];
        let [digits, _] = Expr::repeat(start, |[rest, distance]| {
            let step = distance.binary(BinaryOp::UMin, f.width - f.fraction - 1);
            ([(rest << step) % divisor.digits, distance - step], distance.ne(step))
        });
        [f.pack(Scaled { digits, ..divisor }) | f.sign(x)]
    };
    let is_small = f.magnitude(x).lt(f.magnitude(y));
    let [rest] = (invalid | is_small).branch(|| [x.unless(invalid, f.nan(x))], divide);
    rest
}

/// `a * b + c`, rounded once.
pub fn fused<'a>(f: Format, a: Expr<'a>, b: Expr<'a>, c: Expr<'a>) -> Expr<'a> {
    let wide = 2 * f.width;
    // The leading bit goes one below the top, which leaves room for a carry.
    let normal = |digits: Expr<'a>, exponent: Expr<'a>| {
        let shift = digits.leading_zeros() - 1;
        Scaled { digits: digits << shift, exponent: (exponent - shift).unless(digits.eq(0), -9999) }
    };
    let [x, y, z] = [a, b, c].map(|bits| f.unpack(bits));
    let product = normal(x.digits.resize(wide) * y.digits.resize(wide), x.exponent + y.exponent);
    let addend = normal(z.digits.resize(wide), z.exponent);
    let (product_sign, addend_sign) = (f.sign(a ^ b), f.sign(c));
    let opposed = product_sign.ne(addend_sign);

    let gap = product.exponent - addend.exponent;
    let swap = gap.eq(0).select(product.digits.lt(addend.digits), gap.is_negative());
    let large = swap.select(addend.digits, product.digits);
    let small = swap.select(product.digits, addend.digits);
    let shift = gap.abs().binary(BinaryOp::UMin, wide - 1);
    // Bits are lost only when too few cancel for it to matter which they were.
    let aligned = small >> shift;
    let aligned = aligned | (aligned << shift).ne(small).resize(wide);
    let digits = opposed.select(large - aligned, large + aligned);
    let sign = swap.select(addend_sign, product_sign).unless(opposed & digits.eq(0), 0);
    let exponent = swap.select(addend.exponent, product.exponent);
    let finite = f.pack(Scaled { digits, exponent }) | sign;

    let overflowed = f.is_special(a) | f.is_special(b);
    let invalid = overflowed & (product.digits.eq(0) | f.is_special(c) & opposed);
    finite
        .unless(f.is_special(c), c)
        .unless(overflowed, f.infinity(a) | product_sign)
        .unless(invalid | f.is_nan(a) | f.is_nan(b) | f.is_nan(c), f.nan(a))
}
