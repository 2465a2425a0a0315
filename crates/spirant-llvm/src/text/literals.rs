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
        _ if text.contains(['p', 'P']) => hexadecimal(text)?.to_bits(),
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

/// C's form, as in `-0x1.8p+3`, with no more digits than a double holds.
fn hexadecimal(text: &str) -> Option<f64> {
    let magnitude = text.strip_prefix(['+', '-']).unwrap_or(text).strip_prefix("0x")?;
    let (digits, exponent) = magnitude.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let digits = u64::from_str_radix(&[whole, fraction].concat(), 16).ok()?;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - 4 * fraction.len().min(4096) as i32;
    // In two steps, since the power alone may be out of range.
    let power = |exponent: i32| f64::from_bits(((exponent.clamp(-1022, 1023) + 1023) as u64) << 52);
    let value = digits as f64 * power(exponent / 2) * power(exponent - exponent / 2);
    (digits as f64 as u64 == digits).then_some(if text.starts_with('-') { -value } else { value })
}

fn fraction_bits(format: Float) -> Option<u32> {
    match format {
        Float::F64 => Some(52),
        Float::F32 => Some(23),
        Float::F16 => Some(10),
        Float::BF16 => Some(7),
        Float::F80 | Float::F128 => None,
    }
}

/// The bits of a NaN, from a name such as `+nan` or `-snan` and a payload in hexadecimal.
pub fn nan(name: &[u8], payload: &str, format: Float) -> Option<u64> {
    let (quiet, sign) = (1u64 << (fraction_bits(format)? - 1), 1u64 << (format.bits() - 1));
    let payload = u64::from_str_radix(payload.strip_prefix("0x")?, 16).ok();
    let fraction = match (name.get(1..)?, payload.filter(|&payload| payload < quiet)?) {
        (b"nan", payload) => quiet | payload,
        (b"snan", payload @ 1..) => payload,
        _ => return None,
    };
    Some(if name[0] == b'-' { sign } else { 0 } | (sign - 2 * quiet) | fraction)
}

/// Narrower floats are written as the double of the same value.
fn narrow(double: u64, format: Float) -> Option<u64> {
    let fraction = fraction_bits(format)?;
    if format == Float::F64 {
        return Some(double);
    }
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
