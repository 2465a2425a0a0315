//! Float operations that have one right answer on every back end.
//!
//! A device may flush subnormals, and the bits of a NaN are unspecified. So no `float` or `double`
//! is left tiny, and a NaN's bits are never looked at.

use super::Generator;
use super::code::value;
use super::types::Type;

impl Generator {
    /// Makes a tiny value a zero of the same sign.
    pub fn tame(&mut self, value: &str, ty: Type) -> String {
        if ty.bits == 16 {
            return value.into();
        }
        let least = 2f64.powi(if ty.bits == 32 { -100 } else { -900 });
        let size = self.intrinsic("fabs", ty, &[value]);
        let least = ty.splat(format_args!("0x{:016X}", least.to_bits()));
        let is_tiny = value!(self, "fcmp olt {ty} {size}, {least}");
        let zero = self.intrinsic("copysign", ty, &["zeroinitializer", value]);
        self.select(&is_tiny, ty, &zero, value)
    }

    /// The bits of a float, which are all ones for any NaN.
    pub fn bits_of(&mut self, value: &str, ty: Type) -> String {
        let bits = value!(self, "bitcast {ty} {value} to {}", ty.as_int());
        let is_nan = value!(self, "fcmp uno {ty} {value}, zeroinitializer");
        self.select(&is_nan, ty.as_int(), &ty.as_int().splat(-1), &bits)
    }

    /// The float with these bits. Signalling NaNs, which minima may treat otherwise, become quiet.
    pub fn with_bits(&mut self, bits: &str, ty: Type) -> String {
        let value = value!(self, "bitcast {} {bits} to {ty}", ty.as_int());
        let is_nan = value!(self, "fcmp uno {ty} {value}, zeroinitializer");
        let value = self.select(&is_nan, ty, &ty.splat("0x7FF8000000000000"), &value);
        self.tame(&value, ty)
    }

    /// WebGPU lets a device assume that no operand is infinite or NaN and ignore a zero's sign,
    /// unless it is a `double`. Lavapipe gives anything for a division with a side known to be zero.
    pub fn arithmetic(&mut self, op: &str, ty: Type, sides: [&str; 2]) -> String {
        let [a, b] = sides.map(|side| {
            if ty.bits == 64 && op != "fdiv" {
                return side.to_owned();
            }
            let (int, fraction) = (ty.as_int(), [10, 23, 52][ty.bits.ilog2() as usize - 4]);
            let sign = 1u64 << (ty.bits - 1);
            let bits = value!(self, "bitcast {ty} {side} to {int}");
            let size = value!(self, "and {int} {bits}, {}", int.splat(sign - 1));
            let less = value!(self, "sub {int} {size}, {}", int.splat(1));
            let greatest = int.splat(sign - (1 << fraction) - 1);
            let is_ordinary = value!(self, "icmp ult {int} {less}, {greatest}");
            self.select(&is_ordinary, ty, side, &ty.splat("3.0"))
        });
        let result = value!(self, "{op} {ty} {a}, {b}");
        self.tame(&result, ty)
    }

    pub fn float_operation(&mut self, ty: Type, depth: u32) -> String {
        let a = self.expression(ty, depth);
        let result = match self.rng.u32(0..16) {
            0 => return value!(self, "fneg {ty} {a}"),
            1..4 => {
                let names =
                    ["fabs", "floor", "ceil", "trunc", "round", "roundeven", "rint", "sqrt"];
                let name = self.pick(&names);
                return self.intrinsic(name, ty, &[&a]);
            }
            4 => {
                let b = self.operand(ty, depth);
                let is_nan = value!(self, "fcmp uno {ty} {b}, zeroinitializer");
                let b = self.select(&is_nan, ty, "zeroinitializer", &b);
                return self.intrinsic("copysign", ty, &[&a, &b]);
            }
            5 => {
                let (name, b) = (self.pick(&["minimum", "maximum"]), self.operand(ty, depth));
                return self.intrinsic(name, ty, &[&a, &b]);
            }
            6 => {
                let (name, b) = (self.pick(&["minnum", "maxnum"]), self.operand(ty, depth));
                let either = self.intrinsic(name, ty, &[&a, &b]);
                // These may give either zero.
                let is_zero = value!(self, "fcmp oeq {ty} {either}, zeroinitializer");
                return self.select(&is_zero, ty, &ty.splat("0.5"), &either);
            }
            // Native code rounds a `half`'s twice.
            7 if ty.bits > 16 && ty.lanes == 1 => {
                let (b, c) = (self.operand(ty, depth), self.operand(ty, depth));
                self.intrinsic("fma", ty, &[&a, &b, &c])
            }
            8 if ty.lanes == 1 => {
                let b = self.operand(ty, depth);
                value!(self, "frem {ty} {a}, {b}")
            }
            _ => {
                let (op, b) =
                    (self.pick(&["fadd", "fsub", "fmul", "fdiv"]), self.operand(ty, depth));
                return self.arithmetic(op, ty, [&a, &b]);
            }
        };
        self.tame(&result, ty)
    }

    /// Between types with the same lanes, one or both of which are floats.
    pub fn convert_float(&mut self, value: &str, from: Type, to: Type) -> String {
        let by_bits = from.bits.max(to.bits) > 128 || self.one_in(4);
        match (from.is_float, to.is_float) {
            _ if from == to => value.into(),
            (true, true) if from.bits < to.bits => value!(self, "fpext {from} {value} to {to}"),
            (true, true) => {
                let narrow = value!(self, "fptrunc {from} {value} to {to}");
                self.tame(&narrow, to)
            }
            (true, false) if by_bits => {
                let bits = self.bits_of(value, from);
                self.resize(&bits, from.as_int(), to, false)
            }
            (true, false) => {
                let name = format!("{}.sat.{}", self.pick(&["fptosi", "fptoui"]), to.suffix());
                value!(self, "call {to} @llvm.{name}.{}({from} {value})", from.suffix())
            }
            _ if by_bits => {
                let bits = self.resize(value, from, to.as_int(), true);
                self.with_bits(&bits, to)
            }
            _ => value!(self, "{} {from} {value} to {to}", self.pick(&["sitofp", "uitofp"])),
        }
    }
}
