//! Loads and stores pixels of any format.
//!
//! The format is a specialisation constant where the target has those, so a driver keeps one path.

use std::array::from_fn;

use spirant_ir::BinaryOp::{MaxNum, MinNum, UMin};
use spirant_ir::{CastOp, Type, UnaryOp};
use spirant_reflect::image::{ABSENT, Class, ORDERS, TYPES, channels};

use crate::numbers::expr::Expr;
use crate::numbers::floats::format::Format;

/// Red, green, blue and alpha, as `f32` or `i32`.
pub type Texel<'a> = [Expr<'a>; 4];

// The code of an order has 3 bits for the place of each channel, then 3 for the channel at each
// place, and then the number of places. That of a type has the bytes, and then the class.
const SOURCES: u32 = 4;
const COUNT: u32 = 8;
const CLASS: u32 = 1;

#[derive(Clone, Copy)]
pub struct Image<'a> {
    pub pixels: Expr<'a>,
    /// Those that it lacks are 1.
    pub sides: [Expr<'a>; 3],
    /// The first of [`codes`].
    pub order: Expr<'a>,
    /// The second.
    pub kind: Expr<'a>,
    pub offset_bits: u32,
}

fn code(digits: impl IntoIterator<Item = u32>) -> u32 {
    digits.into_iter().zip(0..).map(|(digit, n)| digit << (3 * n)).sum()
}

fn digit(code: Expr<'_>, n: u32) -> Expr<'_> {
    (code >> (3 * n)) & 7
}

fn look_up<'a>(key: Expr<'a>, rows: &[(u32, u32)]) -> Expr<'a> {
    let first = key.lit(rows[0].1);
    rows[1..].iter().fold(first, |found, &(wanted, code)| found.unless(key.eq(wanted), code))
}

/// What a format's order and type mean, each as a word.
pub fn codes(format: Expr<'_>) -> [Expr<'_>; 2] {
    let orders = ORDERS.map(|(order, places)| {
        let source = |place| places.iter().position(|&it| it == place).unwrap_or(0) as u32;
        (order, code(places.into_iter().chain((0..4).map(source)).chain([channels(places)])))
    });
    let types = TYPES.map(|(ty, class, bytes)| (ty, code([bytes, class as u32])));
    [look_up(format >> 16, &orders), look_up(format & 0xffff, &types)]
}

/// The least and greatest signed integer of this width, and the greatest unsigned one.
fn limits(bits: u32) -> [i32; 3] {
    [-1 << (bits - 1), (1 << (bits - 1)) - 1, (1 << bits) - 1]
}

/// Runs `arm` for whichever of 1, 2 and 4 `size` is.
fn by_size<'a, const N: usize>(
    size: Expr<'a>,
    arm: impl Fn(u32) -> [Expr<'a>; N],
) -> [Expr<'a>; N] {
    size.eq(4).branch(|| arm(4), || size.eq(2).branch(|| arm(2), || arm(1)))
}

impl<'a> Image<'a> {
    fn is(self, class: Class) -> Expr<'a> {
        digit(self.kind, CLASS).eq(class as u32)
    }

    /// The address of a channel, counted from the start of the image.
    fn address(self, channel: Expr<'a>, bytes: u32) -> Expr<'a> {
        self.pixels.offset((channel * bytes).resize(self.offset_bits))
    }

    fn decode(self, stored: Expr<'a>, to: Type) -> Expr<'a> {
        if stored.width() == 32 {
            return stored.cast(CastOp::Bitcast, to);
        }
        let is_signed = self.is(Class::Signed);
        let whole = is_signed.select(stored.resize_signed(32), stored.resize(32));
        if to == Type::I32 {
            return whole;
        }
        // The product of each greatest value and its rounded reciprocal rounds to exactly one.
        let [_, signed, unsigned] = limits(stored.width()).map(|most| f64::from(most).recip());
        let whole = whole.cast(CastOp::SiToFp, to);
        let share = (whole * is_signed.select(whole.lit(signed), unsigned)).binary(MaxNum, -1.0);
        if stored.width() == 8 {
            return share;
        }
        let half = stored.cast(CastOp::Bitcast, Type::F16);
        share.unless(self.is(Class::Float), half.cast(CastOp::FpExt, to))
    }

    fn encode(self, x: Expr<'a>, bits: u32) -> Expr<'a> {
        if bits == 32 {
            return x.bits();
        }
        let (is_signed, [least, most, unsigned]) = (self.is(Class::Signed), limits(bits));
        if x.ty() == Type::I32 {
            return is_signed.select(x.clamp(least, most), x.binary(UMin, unsigned)).resize(bits);
        }
        let [low, high] = [(least, 0), (most, unsigned)]
            .map(|(signed, other)| is_signed.select(x.lit(f64::from(signed)), f64::from(other)));
        let scaled = x.unless(Format::of(Type::F32).is_nan(x.bits()), 0.0) * high;
        let whole = scaled.binary(MaxNum, low).binary(MinNum, high).unary(UnaryOp::RoundEven);
        let whole = whole.cast(CastOp::FpToSi, Type::I32).resize(bits);
        if bits == 8 {
            return whole;
        }
        whole.unless(self.is(Class::Float), x.cast(CastOp::FpTrunc, Type::F16).bits())
    }

    /// The pixel with this number. The channels that it lacks are left to [`Self::complete`].
    pub fn load(self, pixel: Expr<'a>, to: Type) -> Texel<'a> {
        let first = pixel * digit(self.order, COUNT);
        by_size(digit(self.kind, 0), |bytes| {
            from_fn(|n| {
                let at = self.address(first + (digit(self.order, n as u32) % ABSENT), bytes);
                self.decode(at.load(Type::int(8 * bytes)), to)
            })
        })
    }

    /// Makes a colour that the image lacks zero, and such an alpha one.
    pub fn complete(self, texel: Texel<'a>) -> Texel<'a> {
        let one = if texel[0].ty() == Type::F32 { 1f32.to_bits() } else { 1 };
        from_fn(|n| {
            texel[n].unless(digit(self.order, n as u32).eq(ABSENT), if n == 3 { one } else { 0 })
        })
    }

    /// A pixel is stored at once, since a part of a word costs atomic operations.
    pub fn store(self, pixel: Expr<'a>, texel: Texel<'a>) {
        let placed: Texel<'a> = from_fn(|place| {
            let source = digit(self.order, SOURCES + place as u32);
            (1..4).fold(texel[0], |found, n| found.unless(source.eq(n as u32), texel[n]))
        });
        by_size(digit(self.kind, 0), |bytes| {
            let bits = 8 * bytes;
            let [r, g, b, a] = placed.map(|x| self.encode(x, bits).resize(4 * bits));
            let packed = r | g << bits | b << (2 * bits) | a << (3 * bits);
            by_size(digit(self.order, COUNT), |count| {
                self.address(pixel, count * bytes).store(packed.resize(count * bits));
                []
            })
        });
    }
}
