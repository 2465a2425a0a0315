//! Numbers and strings, spelt so that the assembler gives back the same bits.

use std::fmt::Write;

/// A scalar type.
#[derive(Clone, Copy)]
pub enum Number {
    Int { bits: u32, signed: bool },
    Float { bits: u32 },
}

impl Number {
    /// How many words a literal has.
    pub fn words(self) -> usize {
        let (Self::Int { bits, .. } | Self::Float { bits }) = self;
        bits.div_ceil(32) as usize
    }

    /// Gives `None` for more than 64 bits, and for unused bits that are not as they should be.
    pub fn write(self, out: &mut String, words: &[u32]) -> Option<()> {
        let (unsigned, signed) = match *words {
            _ if words.len() != self.words() => return None,
            [low] => (u64::from(low), i64::from(low as i32)),
            [low, high] => {
                let both = u64::from(high) << 32 | u64::from(low);
                (both, both as i64)
            }
            _ => return None,
        };
        let fits = |bits: u32| unsigned.checked_shr(bits).unwrap_or(0) == 0;
        match self {
            Self::Int { bits, signed: false } if fits(bits) => write!(out, "{unsigned}"),
            Self::Int { bits, signed: true } if matches!(signed >> (bits - 1), 0 | -1) => {
                write!(out, "{signed}")
            }
            Self::Float { bits: 16 } if fits(16) => hexadecimal(out, unsigned, 5, 10),
            Self::Float { bits: 32 } => match f32::from_bits(unsigned as u32) {
                value if value.is_normal() || value == 0.0 => write!(out, "{value:?}"),
                _ => hexadecimal(out, unsigned, 8, 23),
            },
            Self::Float { bits: 64 } => match f64::from_bits(unsigned) {
                value if value.is_normal() || value == 0.0 => write!(out, "{value:?}"),
                _ => hexadecimal(out, unsigned, 11, 52),
            },
            _ => return None,
        }
        .ok()
    }
}

/// The assembler spells infinities and NaNs as if their exponent were an ordinary one.
fn hexadecimal(
    out: &mut String,
    bits: u64,
    exponent_bits: u32,
    fraction_bits: u32,
) -> std::fmt::Result {
    let low = |value: u64, count: u32| value & ((1 << count) - 1);
    let sign = if bits >> (exponent_bits + fraction_bits) != 0 { "-" } else { "" };
    let mut exponent = low(bits >> fraction_bits, exponent_bits) as i32;
    let mut fraction = low(bits, fraction_bits);
    if exponent == 0 {
        let Some(top) = fraction.checked_ilog2() else { return write!(out, "{sign}0x0p+0") };
        let shift = fraction_bits - top;
        (exponent, fraction) = (1 - shift as i32, low(fraction << shift, fraction_bits));
    }
    let width = fraction_bits.div_ceil(4);
    let digits = format!(".{:01$x}", fraction << (width * 4 - fraction_bits), width as usize);
    let bias = (1 << (exponent_bits - 1)) - 1;
    write!(out, "{sign}0x1{}p{:+}", digits.trim_end_matches(['0', '.']), exponent - bias)
}

/// A literal string, if it is UTF-8 with zeros after it, and cannot control a terminal.
pub fn text(words: &[u32]) -> Option<String> {
    let text = String::from_utf8(spirant_grammar::string(words)).ok()?;
    let padding = words.last()? >> (text.len() % 4 * 8);
    let is_plain = text.chars().all(|c| !c.is_control() || c.is_ascii_whitespace());
    (padding == 0 && is_plain).then_some(text)
}

pub fn quote(out: &mut String, text: &str) {
    out.push('"');
    for c in text.chars() {
        out.extend(matches!(c, '"' | '\\').then_some('\\'));
        out.push(c);
    }
    out.push('"');
}
