//! LLVM's types, and constants that lean towards their edges.

use std::fmt;

use fastrand::Rng;

/// A number, or a vector of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    pub is_float: bool,
    pub bits: u32,
    /// 1 for a scalar.
    pub lanes: u32,
}

pub const I1: Type = Type::int(1);
pub const I8: Type = Type::int(8);
pub const I32: Type = Type::int(32);
pub const I64: Type = Type::int(64);

impl Type {
    pub const fn int(bits: u32) -> Self {
        Self { is_float: false, bits, lanes: 1 }
    }

    pub const fn float(bits: u32) -> Self {
        Self { is_float: true, bits, lanes: 1 }
    }

    pub fn with_lanes(self, lanes: u32) -> Self {
        Self { lanes, ..self }
    }

    pub fn element(self) -> Self {
        self.with_lanes(1)
    }

    pub fn as_int(self) -> Self {
        Self { is_float: false, ..self }
    }

    pub fn as_bool(self) -> Self {
        I1.with_lanes(self.lanes)
    }

    /// Integers of whole bytes, which is how it is put in memory that others read.
    pub fn in_memory(self) -> Self {
        Self { bits: self.bits.next_multiple_of(8), ..self.as_int() }
    }

    pub fn bytes(self) -> u32 {
        self.in_memory().bits / 8 * self.lanes
    }

    /// As it is in an intrinsic's name.
    pub fn suffix(self) -> String {
        let element = format!("{}{}", if self.is_float { 'f' } else { 'i' }, self.bits);
        if self.lanes == 1 { element } else { format!("v{}{element}", self.lanes) }
    }

    /// The constant with `lane` in each lane.
    pub fn splat(self, lane: impl fmt::Display) -> String {
        match self.lanes {
            1 => lane.to_string(),
            _ => format!("splat ({} {lane})", self.element()),
        }
    }

    pub fn constant(self, rng: &mut Rng) -> String {
        let lane = |rng: &mut Rng| match self.is_float {
            true => float(rng, self.bits),
            false => integer(rng, self.bits).to_string(),
        };
        if self.lanes == 1 || rng.bool() {
            return self.splat(lane(rng));
        }
        let lanes = (0..self.lanes).map(|_| format!("{} {}", self.element(), lane(rng)));
        format!("<{}>", Vec::from_iter(lanes).join(", "))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.lanes, self.is_float, self.bits) {
            (1, false, bits) => write!(f, "i{bits}"),
            (1, true, 16) => f.write_str("half"),
            (1, true, 32) => f.write_str("float"),
            (1, true, _) => f.write_str("double"),
            (lanes, ..) => write!(f, "<{lanes} x {}>", self.element()),
        }
    }
}

/// A number that fits in `bits` as a signed one.
pub fn integer(rng: &mut Rng, bits: u32) -> i128 {
    let bits = bits.min(128);
    let power = |at: u32| 1i128 << at.min(bits - 1);
    let value = match rng.u32(0..10) {
        0..3 => rng.i128(0..9),
        3 => rng.i128(-4..0),
        4 => power(bits).wrapping_add(rng.i128(-1..2)),
        5 => power(rng.u32(1..4) * 32).wrapping_add(rng.i128(-1..2)),
        6 => power(rng.u32(0..bits)).wrapping_sub(rng.i128(0..2)),
        7 => rng.i128(..) >> rng.u32(0..128),
        _ => rng.i128(..),
    };
    value << (128 - bits) >> (128 - bits)
}

/// Never a subnormal `float` or `double`, nor a NaN.
fn float(rng: &mut Rng, bits: u32) -> String {
    if bits == 16 {
        let edges = [0, 1, 0x3ff, 0x400, 0x3800, 0x3c00, 0x4100, 0x7bff, 0x7c00];
        let size = rng.choice(edges).filter(|_| rng.bool()).unwrap_or(rng.u16(0..0x7c00));
        return format!("0xH{:04X}", size | u16::from(rng.bool()) << 15);
    }
    let size = match rng.u32(0..8) {
        0 => 0.0,
        1 => [f64::INFINITY, f32::MAX.into(), 0.5 - 0.5f64.powi(25), 65520.0][rng.usize(0..4)],
        2 => {
            2f64.powi([7, 8, 23, 24, 31, 32, 52, 63, 64][rng.usize(0..9)]) - f64::from(rng.u8(..2))
        }
        3..6 => f64::from(rng.u8(1..12)) / 2.0,
        _ => (1.0 + rng.f64()) * 2f64.powi(rng.i32(-30..40)),
    };
    let size = if bits == 32 { f64::from(size as f32) } else { size };
    format!("0x{:016X}", if rng.bool() { size } else { -size }.to_bits())
}
