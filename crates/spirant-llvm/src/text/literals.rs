//! The bits of integer and floating-point literals.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{CastOp, Float, Op, Type, eval};

/// Lowest word first.
pub type Words = SmallVec<[u64; 2]>;

/// An integer in two's complement, with enough words for `width` bits.
pub fn integer(text: &str, width: u32) -> Option<Words> {
    let (digits, radix, negative) = match text.as_bytes() {
        [b'u' | b's', b'0', b'x', digits @ ..] => (digits, 16, false),
        [b'-', digits @ ..] => (digits, 10, true),
        digits => (digits, 10, false),
    };
    // The widest integer has 19,729 decimal digits.
    if digits.is_empty() || digits.len() > 20_000 {
        return None;
    }
    let mut words: Words = smallvec![0; width.min(Type::MAX_BITS).div_ceil(64) as usize];
    for chunk in digits.chunks(15) {
        let (mut scale, mut carry) = (1u128, 0u128);
        for &digit in chunk {
            scale *= u128::from(radix);
            carry = carry * u128::from(radix) + u128::from(char::from(digit).to_digit(radix)?);
        }
        for word in &mut words {
            carry += u128::from(*word) * scale;
            *word = carry as u64;
            carry >>= 64;
        }
    }
    if negative {
        let mut carry = true;
        for word in &mut words {
            (*word, carry) = (!*word).overflowing_add(carry.into());
        }
    }
    // The highest set bit of an `s0x` literal is its sign.
    if let Some(top) = words.iter().rposition(|&word| word != 0).filter(|_| text.starts_with('s')) {
        words[top] |= u64::MAX << words[top].ilog2();
        words[top + 1..].fill(u64::MAX);
    }
    Some(words)
}

/// The bits of a float.
pub fn float(text: &str, format: Float) -> Option<u128> {
    let hex = |digits| u128::from_str_radix(digits, 16).ok();
    if let Some(digits) = text.strip_prefix("f0x") {
        return hex(digits);
    }
    let double = match text.strip_prefix("0x") {
        Some(digits) => match (digits.split_at_checked(1)?, format) {
            (("H", rest), Float::F16) | (("R", rest), Float::BF16) | (("K", rest), Float::F80) => {
                return hex(rest);
            }
            // The low word is written first.
            (("L", rest), Float::F128) => return Some(hex(rest)?.rotate_left(64)),
            _ => hex(digits)?.try_into().ok()?,
        },
        None if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') => return None,
        None => text.replace("qnan", "nan").parse::<f64>().ok()?.to_bits(),
    };
    narrow(double, format).map(u128::from)
}

/// Narrower floats are written as the double of the same value.
fn narrow(double: u64, format: Float) -> Option<u64> {
    let fraction = match format {
        Float::F64 => return Some(double),
        Float::F32 => 23,
        Float::F16 => 10,
        Float::BF16 => 7,
        Float::F80 | Float::F128 => return None,
    };
    if !f64::from_bits(double).is_nan() {
        let to = Type::float(format);
        let bits = eval::scalar(Op::Cast(CastOp::FpTrunc), to, Type::F64, &[&[double]])?;
        return Some(bits.first().copied().unwrap_or(0));
    }
    // A conversion would make a signalling NaN quiet.
    let payload = (double & ((1 << 52) - 1)) >> (52 - fraction);
    let sign = format.bits() - 1;
    (payload != 0).then_some(double >> 63 << sign | ((1 << sign) - (1 << fraction)) | payload)
}
