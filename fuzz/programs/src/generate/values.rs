//! Expressions, none of which can be poison or undefined.

use super::Generator;
use super::code::value;
use super::types::{I1, I32, I64, Type, integer};

pub const COMPARISONS: [&str; 10] =
    ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

impl Generator {
    pub fn expression(&mut self, ty: Type, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1).filter(|_| !self.one_in(6)) else {
            return self.leaf(ty);
        };
        match self.rng.u32(0..12) {
            0 | 1 => {
                let from = self.any_type();
                let value = self.expression(from, depth);
                self.convert(&value, from, ty)
            }
            2 => {
                let cond = self.comparison(ty.lanes, depth);
                let (yes, no) = (self.expression(ty, depth), self.operand(ty, depth));
                self.select(&cond, ty, &yes, &no)
            }
            3 | 4 if ty.lanes > 1 => self.rearrangement(ty, depth),
            _ if ty.is_float => self.float_operation(ty, depth),
            _ => self.integer_operation(ty, depth),
        }
    }

    /// An expression, or often a constant.
    pub fn operand(&mut self, ty: Type, depth: u32) -> String {
        if self.one_in(3) { ty.constant(&mut self.rng) } else { self.expression(ty, depth) }
    }

    fn leaf(&mut self, ty: Type) -> String {
        let (value, from) = match self.rng.u32(0..12) {
            0 => return ty.constant(&mut self.rng),
            1 | 2 => return self.load(ty),
            3 => (self.term(I32), I32),
            _ => {
                let [first, second] = [self.any_variable(), self.any_variable()];
                let variable = if first.ty == ty { first } else { second };
                (self.get(&variable), variable.ty)
            }
        };
        self.convert(&value, from, ty)
    }

    /// An id, an argument, a loop's counter or a small constant: what indices are made of.
    pub fn term(&mut self, ty: Type) -> String {
        let counter = self.rng.choice(&self.function.scope.counters).cloned();
        let (value, from) = match (self.rng.u32(0..8), counter) {
            (0..4, Some((counter, _))) => (self.get(&counter), counter.ty),
            (0 | 4, _) => (self.pick(&["%global", "%local", "%group"]).into(), I32),
            (1 | 5 | 6, _) => (self.argument(4), I32),
            _ => (self.rng.u32(0..5).to_string(), I32),
        };
        self.resize(&value, from, ty, false)
    }

    /// One of the first `count` words that are passed by value. The first two are below 6.
    pub fn argument(&mut self, count: u32) -> String {
        let at = value!(self, "getelementptr i32, ptr %args, i64 {}", self.rng.u32(0..count));
        value!(self, "load i32, ptr {at}")
    }

    /// A word that is the same in the whole workgroup, if the scope is uniform.
    pub fn uniform(&mut self, depth: u32) -> String {
        let counter = self.function.scope.counters.iter().rfind(|it| it.1).cloned();
        match (self.rng.u32(0..if depth > 0 { 10 } else { 6 }), counter) {
            (0 | 1, Some((counter, _))) => {
                let value = self.get(&counter);
                self.resize(&value, counter.ty, I32, false)
            }
            (0 | 2, _) => self.argument(4),
            (1 | 3, _) => value!(self, "load i32, ptr {}", self.function.uniform),
            (4, _) => "%group".into(),
            // The compiler cannot tell that this is uniform.
            (5, _) => value!(self, "load i32, ptr %counters"),
            _ => {
                let op = self.pick(&["add", "xor", "mul", "sub"]);
                let a = self.uniform(depth - 1);
                let b = if self.one_in(2) { self.uniform(0) } else { I32.constant(&mut self.rng) };
                value!(self, "{op} i32 {a}, {b}")
            }
        }
    }

    /// A condition that goes either way about as often.
    pub fn condition(&mut self, is_uniform: bool) -> String {
        let word = match self.rng.u32(0..4) {
            _ if is_uniform => self.uniform(1),
            0 => self.expression(I32, 1),
            1 => self.term(I32),
            _ => return self.comparison(1, 1),
        };
        if self.one_in(2) {
            return value!(
                self,
                "icmp {} i32 {word}, {}",
                self.pick(&COMPARISONS),
                self.rng.u32(0..5)
            );
        }
        let bit = value!(self, "and i32 {word}, {}", 1 << self.rng.u32(0..3));
        value!(self, "icmp {} i32 {bit}, 0", self.pick(&["eq", "ne"]))
    }

    fn comparison(&mut self, lanes: u32, depth: u32) -> String {
        let ty = self.any_type();
        let ty = if lanes > 1 && ty.lanes == 1 { I32 } else { ty }.with_lanes(lanes);
        let (a, b) = (self.expression(ty, depth), self.operand(ty, depth));
        if ty.is_float {
            let order = self.pick(&["o", "u"]);
            let test = self.pick(&["eq", "ne", "lt", "le", "gt", "ge"]);
            return value!(self, "fcmp {order}{test} {ty} {a}, {b}");
        }
        value!(self, "icmp {} {ty} {a}, {b}", self.pick(&COMPARISONS))
    }

    /// A 64-bit multiple of `step` up to `most`, which the compiler may or may not know.
    pub fn up_to(&mut self, most: u32, step: u32) -> String {
        let choices = most / step + 1;
        if choices == 1 || self.one_in(2) {
            return (self.rng.u32(0..choices) * step).to_string();
        }
        let variable = self.any_variable();
        let word = if variable.ty.is_float || variable.ty.lanes > 1 || self.one_in(3) {
            self.term(I32)
        } else {
            let value = self.get(&variable);
            self.resize(&value, variable.ty, I32, false)
        };
        let count = match self.rng.u32(0..3) {
            0 => value!(self, "urem i32 {word}, {choices}"),
            1 => self.intrinsic("umin", I32, &[&word, &(choices - 1).to_string()]),
            _ => value!(self, "and i32 {word}, {}", (1 << choices.ilog2()) - 1),
        };
        let count = self.resize(&count, I32, I64, false);
        if step == 1 { count } else { value!(self, "mul i64 {count}, {step}") }
    }

    fn integer_operation(&mut self, ty: Type, depth: u32) -> String {
        let (a, suffix) = (self.expression(ty, depth), ty.suffix());
        match self.rng.u32(0..20) {
            0..3 => {
                let amount = if self.one_in(2) {
                    ty.splat(self.rng.u32(0..ty.bits))
                } else {
                    let amount = self.expression(ty, depth);
                    value!(self, "urem {ty} {amount}, {}", ty.splat(ty.bits))
                };
                value!(self, "{} {ty} {a}, {amount}", self.pick(&["shl", "lshr", "ashr"]))
            }
            3 | 4 if (2..=128).contains(&ty.bits) => {
                let op = self.pick(&["udiv", "urem", "sdiv", "srem"]);
                let divisor = self.divisor(ty, depth);
                value!(self, "{op} {ty} {a}, {divisor}")
            }
            5 => {
                let name = self.pick(&["ctlz", "cttz", "abs"]);
                value!(self, "call {ty} @llvm.{name}.{suffix}({ty} {a}, i1 false)")
            }
            6 if ty.bits.is_multiple_of(16) && self.one_in(2) => self.intrinsic("bswap", ty, &[&a]),
            6 => {
                let name = self.pick(&["ctpop", "bitreverse"]);
                self.intrinsic(name, ty, &[&a])
            }
            7..10 => {
                let saturating = ["uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"];
                let name = self.pick(&[saturating, ["umin", "umax", "smin", "smax"]].concat());
                let b = self.operand(ty, depth);
                self.intrinsic(name, ty, &[&a, &b])
            }
            // For other types, LLVM has no native code or gets it wrong.
            10 if ty.bits <= 128 && ty.lanes.is_power_of_two() => {
                let name = self.pick(&["fshl", "fshr"]);
                let b = if self.one_in(2) { a.clone() } else { self.expression(ty, depth) };
                let amount = self.operand(ty, 0);
                self.intrinsic(name, ty, &[&a, &b, &amount])
            }
            11 if ty.bits <= 64 || ty.bits == 128 => {
                let name = self.pick(&["uadd", "sadd", "usub", "ssub", "umul", "smul"]);
                let b = self.operand(ty, depth);
                let (result, wraps) = self.with_overflow(name, ty, &a, &b);
                let other = ty.constant(&mut self.rng);
                self.select(&wraps, ty, &other, &result)
            }
            12 => {
                let cond = self.comparison(ty.lanes, depth);
                let is_signed = self.one_in(2);
                let bit = self.resize(&cond, ty.as_bool(), ty, is_signed);
                value!(self, "{} {ty} {a}, {bit}", self.pick(&["add", "sub", "and", "or"]))
            }
            _ => {
                let b = self.operand(ty, depth);
                let op = self.pick(&["add", "add", "sub", "mul", "and", "or", "xor"]);
                value!(self, "{op} {ty} {a}, {b}")
            }
        }
    }

    pub fn with_overflow(&mut self, name: &str, ty: Type, a: &str, b: &str) -> (String, String) {
        let (pair, suffix) = (format!("{{ {ty}, {} }}", ty.as_bool()), ty.suffix());
        let both =
            value!(self, "call {pair} @llvm.{name}.with.overflow.{suffix}({ty} {a}, {ty} {b})");
        (
            value!(self, "extractvalue {pair} {both}, 0"),
            value!(self, "extractvalue {pair} {both}, 1"),
        )
    }

    /// Neither 0 nor -1.
    fn divisor(&mut self, ty: Type, depth: u32) -> String {
        let constant = integer(&mut self.rng, ty.bits);
        if !matches!(constant, -1 | 0) && self.one_in(2) {
            return ty.splat(constant);
        }
        let (divisor, one) = (self.expression(ty, depth), ty.splat(1));
        let next = value!(self, "add {ty} {divisor}, {one}");
        let is_bad = value!(self, "icmp ule {ty} {next}, {one}");
        self.select(&is_bad, ty, &one, &divisor)
    }

    fn rearrangement(&mut self, ty: Type, depth: u32) -> String {
        let a = self.expression(ty, depth);
        if self.one_in(2) {
            let b = self.operand(ty, depth);
            return self.shuffle([&a, &b], ty, ty.lanes);
        }
        let (lane, index) = (self.expression(ty.element(), depth), self.up_to(ty.lanes - 1, 1));
        value!(self, "insertelement {ty} {a}, {} {lane}, i64 {index}", ty.element())
    }

    fn shuffle(&mut self, [a, b]: [&str; 2], from: Type, lanes: u32) -> String {
        let mask = (0..lanes).map(|_| format!("i32 {}", self.rng.u32(0..2 * from.lanes)));
        let mask = Vec::from_iter(mask).join(", ");
        value!(self, "shufflevector {from} {a}, {from} {b}, <{lanes} x i32> <{mask}>")
    }

    /// Between integers with the same lanes.
    pub fn resize(&mut self, value: &str, from: Type, to: Type, is_signed: bool) -> String {
        let op = match from.bits.cmp(&to.bits) {
            std::cmp::Ordering::Equal => return value.into(),
            std::cmp::Ordering::Greater => "trunc",
            std::cmp::Ordering::Less if is_signed => "sext",
            std::cmp::Ordering::Less => "zext",
        };
        value!(self, "{op} {from} {value} to {to}")
    }

    /// Any of the ways from one type to another.
    pub fn convert(&mut self, value: &str, from: Type, to: Type) -> String {
        let whole = |ty: Type| Type::int(ty.bits * ty.lanes);
        let is_plain = |ty: Type| !ty.is_float && whole(ty).bits <= 256;
        if from.lanes == to.lanes {
            let is_signed = self.one_in(2);
            return match from.is_float || to.is_float {
                true => self.convert_float(value, from, to),
                false => self.resize(value, from, to, is_signed),
            };
        }
        if is_plain(from) && is_plain(to) && self.one_in(3) {
            let bits = value!(self, "bitcast {from} {value} to {}", whole(from));
            let bits = self.resize(&bits, whole(from), whole(to), true);
            return value!(self, "bitcast {} {bits} to {to}", whole(to));
        }
        if from.lanes == 1 {
            let (lane, rest) =
                (self.convert(value, from, to.element()), to.constant(&mut self.rng));
            let vector = value!(self, "insertelement {to} {rest}, {} {lane}, i32 0", to.element());
            return self.shuffle([&vector, &vector], to, to.lanes);
        }
        let (part, ty) = match self.rng.u32(0..3) {
            _ if to.lanes > 1 => {
                (self.shuffle([value; 2], from, to.lanes), from.with_lanes(to.lanes))
            }
            0 if !from.is_float => {
                let op =
                    self.pick(&["add", "mul", "and", "or", "xor", "umax", "umin", "smax", "smin"]);
                let (lane, suffix) = (from.element(), from.suffix());
                (
                    value!(self, "call {lane} @llvm.vector.reduce.{op}.{suffix}({from} {value})"),
                    lane,
                )
            }
            1 if !from.is_float => {
                let (signs, mask) = (I1.with_lanes(from.lanes), Type::int(from.lanes));
                let negative = value!(self, "icmp slt {from} {value}, zeroinitializer");
                (value!(self, "bitcast {signs} {negative} to {mask}"), mask)
            }
            _ => {
                let index = self.up_to(from.lanes - 1, 1);
                (value!(self, "extractelement {from} {value}, i64 {index}"), from.element())
            }
        };
        self.convert(&part, ty, to)
    }

    /// Folds a value into some variable, so that it shows in the result.
    pub fn absorb(&mut self, value: &str, from: Type) {
        let variable = self.any_variable();
        let (ty, old) = (variable.ty, self.get(&variable));
        let value = self.convert(value, from, ty);
        let new = if ty.is_float {
            self.arithmetic("fadd", ty, [&old, &value])
        } else if self.one_in(2) {
            let scaled =
                value!(self, "mul {ty} {old}, {}", ty.splat(if ty.bits > 5 { 31 } else { 1 }));
            value!(self, "add {ty} {scaled}, {value}")
        } else {
            value!(self, "{} {ty} {old}, {value}", self.pick(&["add", "xor", "sub"]))
        };
        self.set(&variable, &new);
    }
}
