//! The types of number that an argument can be made of.

use std::fmt;

use half::f16;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Bool,
    Unsigned,
    Signed,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scalar {
    pub name: &'static str,
    pub class: Class,
    pub size: usize,
}

#[derive(Clone, Copy)]
pub enum Number {
    Bool(bool),
    Unsigned(u128),
    Signed(i128),
    F32(f32),
    F64(f64),
}

impl Scalar {
    pub const BYTE: Self = Self::new("u8", Class::Unsigned, 1);
    pub const ALL: &[Self] = &[
        Self::BYTE,
        Self::new("u16", Class::Unsigned, 2),
        Self::new("u32", Class::Unsigned, 4),
        Self::new("u64", Class::Unsigned, 8),
        Self::new("u128", Class::Unsigned, 16),
        Self::new("usize", Class::Unsigned, size_of::<usize>()),
        Self::new("i8", Class::Signed, 1),
        Self::new("i16", Class::Signed, 2),
        Self::new("i32", Class::Signed, 4),
        Self::new("i64", Class::Signed, 8),
        Self::new("i128", Class::Signed, 16),
        Self::new("isize", Class::Signed, size_of::<isize>()),
        Self::new("f16", Class::Float, 2),
        Self::new("f32", Class::Float, 4),
        Self::new("f64", Class::Float, 8),
        Self::new("bool", Class::Bool, 1),
    ];

    const fn new(name: &'static str, class: Class, size: usize) -> Self {
        Self { name, class, size }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|scalar| scalar.name == name)
    }

    pub fn find(class: Class, size: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|scalar| scalar.class == class && scalar.size == size)
    }

    fn spare_bits(self) -> usize {
        128 - 8 * self.size
    }

    /// Appends the bytes of the number that `text` spells.
    pub fn parse(self, text: &str, bytes: &mut Vec<u8>) -> Result<(), String> {
        let bits = match self.class {
            Class::Bool => match text {
                "false" | "0" => 0,
                "true" | "1" => 1,
                _ => return Err(format!("`{text}` is not `true` or `false`")),
            },
            Class::Unsigned | Class::Signed => self.parse_integer(text)?,
            Class::Float => self.parse_float(text)?,
        };
        bytes.extend_from_slice(&u128::to_le_bytes(bits)[..self.size]);
        Ok(())
    }

    fn parse_integer(self, text: &str) -> Result<u128, String> {
        let (negative, digits) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
        let (radix, digits) = digits.strip_prefix("0x").map_or((10, digits), |rest| (16, rest));
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return Err(format!("`{text}` is not a whole number"));
        }
        let top = u128::MAX >> self.spare_bits();
        let (below, above) =
            if self.class == Class::Signed { (top / 2 + 1, top / 2) } else { (0, top) };
        match u128::from_str_radix(digits, radix) {
            Ok(number) if negative && number <= below => Ok(number.wrapping_neg()),
            Ok(number) if !negative && number <= above => Ok(number),
            _ => {
                let sign = if below > 0 { "-" } else { "" };
                Err(format!("{text} is out of range for {} ({sign}{below} to {above})", self.name))
            }
        }
    }

    fn parse_float(self, text: &str) -> Result<u128, String> {
        let parsed = match self.size {
            2 => text.parse().map(f16::from_f64).map(|x| (x.to_bits().into(), x.is_infinite())),
            4 => text.parse().map(|x: f32| (x.to_bits().into(), x.is_infinite())),
            _ => text.parse().map(|x: f64| (x.to_bits().into(), x.is_infinite())),
        };
        match parsed {
            Err(_) => Err(format!("`{text}` is not a number")),
            Ok((_, true)) if text.contains(|c: char| c.is_ascii_digit()) => {
                Err(format!("{text} is out of range for {}", self.name))
            }
            Ok((bits, _)) => Ok(bits),
        }
    }

    /// `bytes` are those of one number.
    pub fn read(self, bytes: &[u8]) -> Number {
        let mut wide = [0; 16];
        wide[..self.size].copy_from_slice(bytes);
        let (bits, spare) = (u128::from_le_bytes(wide), self.spare_bits());
        match (self.class, self.size) {
            (Class::Bool, _) => Number::Bool(bits != 0),
            (Class::Unsigned, _) => Number::Unsigned(bits),
            (Class::Signed, _) => Number::Signed((bits << spare).cast_signed() >> spare),
            (Class::Float, 2) => Number::F32(f16::from_bits(bits as u16).to_f32()),
            (Class::Float, 4) => Number::F32(f32::from_bits(bits as u32)),
            (Class::Float, _) => Number::F64(f64::from_bits(bits as u64)),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(x) => write!(f, "{x}"),
            Self::Unsigned(x) => write!(f, "{x}"),
            Self::Signed(x) => write!(f, "{x}"),
            Self::F32(x) => write!(f, "{x:?}"),
            Self::F64(x) => write!(f, "{x:?}"),
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Bool(x) => out.serialize_bool(x),
            Self::Unsigned(x) => out.serialize_u128(x),
            Self::Signed(x) => out.serialize_i128(x),
            Self::F32(x) if x.is_finite() => out.serialize_f32(x),
            Self::F64(x) if x.is_finite() => out.serialize_f64(x),
            // JSON has no such numbers.
            Self::F32(_) | Self::F64(_) => out.collect_str(self),
        }
    }
}
