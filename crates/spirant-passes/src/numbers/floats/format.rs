//! The layout of a floating-point format, and the way between its bits and integer arithmetic.

use spirant_ir::{BinaryOp, CastOp, Float, Type, TypeKind};

use crate::numbers::expr::Expr;

/// A binary format. Its methods take and give its bits as an integer.
#[derive(Clone, Copy)]
pub struct Format {
    pub ty: Type,
    pub width: u32,
    /// The bits below the exponent.
    pub fraction: u32,
}

/// The magnitude `digits` times two to the `exponent`, which is an `i32`.
#[derive(Clone, Copy)]
pub struct Scaled<'a> {
    pub digits: Expr<'a>,
    pub exponent: Expr<'a>,
}

impl Format {
    pub fn of(ty: Type) -> Self {
        let fraction = match ty.kind() {
            TypeKind::Float(Float::BF16) => 7,
            TypeKind::Float(Float::F16) => 10,
            TypeKind::Float(Float::F32) => 23,
            TypeKind::Float(Float::F80) => 64,
            TypeKind::Float(Float::F128) => 112,
            _ => 52,
        };
        Self { ty, width: ty.bits(), fraction }
    }

    pub fn int(self) -> Type {
        Type::int(self.width)
    }

    /// Whether values keep their type. Others are held as their bits.
    pub fn is_native(self) -> bool {
        matches!(self.ty, Type::F32 | Type::F64)
    }

    /// The value that holds these bits.
    pub fn value(self, bits: Expr<'_>) -> Expr<'_> {
        if self.is_native() { bits.cast(CastOp::Bitcast, self.ty) } else { bits }
    }

    pub fn bias(self) -> u32 {
        (1 << (self.width - self.fraction - 2)) - 1
    }

    fn constant(self, near: Expr<'_>, bits: u128) -> Expr<'_> {
        near.words(self.int(), &[bits as u64, (bits >> 64) as u64])
    }

    pub fn sign_bit(self, near: Expr<'_>) -> Expr<'_> {
        self.constant(near, 1 << (self.width - 1))
    }

    pub fn infinity(self, near: Expr<'_>) -> Expr<'_> {
        // The x87's format stores its leading bit.
        let leading = if self.width == 80 { 1 << 63 } else { 0 };
        self.constant(near, u128::from(2 * self.bias() + 1) << self.fraction | leading)
    }

    pub fn nan(self, near: Expr<'_>) -> Expr<'_> {
        self.constant(near, u128::from(4 * self.bias() + 3) << (self.fraction - 1))
    }

    pub fn sign(self, bits: Expr<'_>) -> Expr<'_> {
        bits & self.sign_bit(bits)
    }

    pub fn magnitude(self, bits: Expr<'_>) -> Expr<'_> {
        bits & self.constant(bits, (1 << (self.width - 1)) - 1)
    }

    pub fn is_nan(self, bits: Expr<'_>) -> Expr<'_> {
        self.magnitude(bits).gt(self.infinity(bits))
    }

    /// Whether it is infinite or NaN.
    pub fn is_special(self, bits: Expr<'_>) -> Expr<'_> {
        self.magnitude(bits).ge(self.infinity(bits))
    }

    /// A magnitude, made negative if `negative` holds.
    pub fn signed<'a>(self, bits: Expr<'a>, negative: Expr<'a>) -> Expr<'a> {
        bits | negative.select(self.sign_bit(bits), 0)
    }

    /// The magnitude of a finite number, with digits as wide as the format.
    pub fn unpack(self, bits: Expr<'_>) -> Scaled<'_> {
        let field = (self.magnitude(bits) >> self.fraction).resize(32);
        let leading = field.ne(0).resize(self.width) << self.fraction;
        Scaled {
            digits: bits & ((1u64 << self.fraction) - 1) | leading,
            exponent: field.binary(BinaryOp::UMax, 1) - (self.bias() + self.fraction),
        }
    }

    /// The nearest magnitude, ties to even, from zero through the subnormals to infinity.
    pub fn pack(self, number: Scaled<'_>) -> Expr<'_> {
        let room = self.width.max(32);
        let wide = number.digits.width().max(room);
        let digits = number.digits.resize(wide);
        let zeros = digits.leading_zeros();
        let field = number.exponent - zeros + (wide - 1 + self.bias());
        // Two bits stay clear on top, so that a shift within the word can round everything away.
        let (raised, dropped) = (digits << zeros, wide - room + 2);
        let inexact = raised.resize(dropped).ne(0);
        let top = (raised >> dropped).resize(room) | inexact.resize(room);
        let usual = (room - 3 - self.fraction) as i32;
        let shift = (field.lit(usual + 1) - field).clamp(usual, room as i32 - 1);
        let below_half = (top.lit(1) << (shift - 1)) - 1;
        let rounded = (top + below_half + (top >> shift & 1)) >> shift;
        // The leading bit adds one to the exponent, as does a carry out of the rounding.
        let base = (field - 1).clamp(0, 2 * self.bias() as i32).resize(room) << self.fraction;
        let bits = (base + rounded).binary(BinaryOp::UMin, self.infinity(top).resize(room));
        bits.resize(self.width).unless(digits.eq(0), 0)
    }
}
