//! The functions of `GLSL.std.450` as plain IR, which every target and the interpreter can run.

use std::f64::consts::PI;

use spirant_ir::{
    Args, BinaryOp, Builder, CastOp, Flags, FloatCond, IntCond, Op, TernaryOp, Type, UnaryOp, Value,
};

/// Arithmetic on scalars and vectors alike, with the liberties that the source allows.
pub(crate) struct Math<'a, 'b> {
    pub b: &'a mut Builder<'b>,
    pub flags: Flags,
}

/// The operation that is just the function with this name.
fn operation(name: &str) -> Option<Op> {
    use {BinaryOp::*, UnaryOp::*};
    Some(match name {
        "SAbs" => Op::Unary(Abs),
        "Trunc" => Op::Unary(FTrunc),
        "Round" | "RoundEven" => Op::Unary(RoundEven),
        "FAbs" | "Floor" | "Ceil" | "Sqrt" | "InverseSqrt" | "Exp" | "Exp2" | "Log" | "Log2"
        | "Sin" | "Cos" | "Tan" | "Asin" | "Acos" | "Atan" | "Sinh" | "Cosh" | "Tanh" => {
            Op::Unary(UnaryOp::from_keyword(&name.to_lowercase())?)
        }
        "FMin" | "NMin" => Op::Binary(MinNum),
        "FMax" | "NMax" => Op::Binary(MaxNum),
        "UMin" | "UMax" | "SMin" | "SMax" | "Pow" | "Atan2" => {
            Op::Binary(BinaryOp::from_keyword(&name.to_lowercase())?)
        }
        "Fma" => Op::Ternary(TernaryOp::MulAdd),
        _ => return None,
    })
}

impl Math<'_, '_> {
    pub fn lanes(&mut self, value: Value) -> Args {
        (0..self.b.ty(value).lanes()).map(|lane| self.b.extract(value, lane)).collect()
    }

    /// A scalar in each lane of `like`.
    pub fn splat(&mut self, like: Type, scalar: Value) -> Value {
        self.b.vector(&vec![scalar; like.lanes() as usize])
    }

    /// A constant in each lane.
    pub fn number(&mut self, ty: Type, number: f64) -> Value {
        let scalar = match ty.element() {
            Type::F64 => self.b.constant(Type::F64, number.to_bits()),
            lane if lane.is_float() => {
                let single = self.b.constant(Type::F32, (number as f32).to_bits().into());
                self.b.cast(CastOp::FpTrunc, lane, single)
            }
            lane => self.b.body.signed_constant(lane, number as i64),
        };
        self.splat(ty, scalar)
    }

    pub fn binary(&mut self, op: BinaryOp, x: Value, y: Value) -> Value {
        let flags = if op >= BinaryOp::FAdd { self.flags } else { Flags::empty() };
        self.b.emit_with(Op::Binary(op), self.b.ty(x), &[x, y], flags)
    }

    /// `y` is a constant.
    fn with(&mut self, op: BinaryOp, x: Value, y: f64) -> Value {
        let y = self.number(self.b.ty(x), y);
        self.binary(op, x, y)
    }

    /// `y` is a scalar.
    pub fn scaled(&mut self, op: BinaryOp, x: Value, y: Value) -> Value {
        let y = self.splat(self.b.ty(x), y);
        self.binary(op, x, y)
    }

    /// Joins the lanes of a vector.
    pub fn reduce(&mut self, op: BinaryOp, vector: Value) -> Value {
        let lanes = self.lanes(vector);
        lanes[1..].iter().fold(lanes[0], |sum, &lane| self.binary(op, sum, lane))
    }

    pub fn dot(&mut self, x: Value, y: Value) -> Value {
        use BinaryOp::{Add, FAdd, FMul, Mul};
        let (multiply, add) = if self.b.ty(x).is_float() { (FMul, FAdd) } else { (Mul, Add) };
        let products = self.binary(multiply, x, y);
        self.reduce(add, products)
    }

    /// Compares with zero.
    pub fn sign_test(&mut self, float: FloatCond, int: IntCond, x: Value) -> Value {
        let zero = self.number(self.b.ty(x), 0.0);
        if self.b.ty(x).is_float() {
            self.b.fcmp(float, x, zero)
        } else {
            self.b.icmp(int, x, zero)
        }
    }

    pub fn is_infinite(&mut self, x: Value) -> Value {
        let (size, most) =
            (self.b.unary(UnaryOp::FAbs, x), self.number(self.b.ty(x), f64::INFINITY));
        self.b.fcmp(FloatCond::Oeq, size, most)
    }

    /// -1, 0 or 1 as a `ty`.
    pub fn sign(&mut self, ty: Type, x: Value) -> Value {
        let above = self.sign_test(FloatCond::Ogt, IntCond::Sgt, x);
        let below = self.sign_test(FloatCond::Olt, IntCond::Slt, x);
        let [minus, zero, plus] = [-1.0, 0.0, 1.0].map(|number| self.number(ty, number));
        let rest = self.b.select(below, minus, zero);
        self.b.select(above, plus, rest)
    }

    pub fn saturate(&mut self, x: Value) -> Value {
        let x = self.with(BinaryOp::MaxNum, x, 0.0);
        self.with(BinaryOp::MinNum, x, 1.0)
    }

    fn length(&mut self, x: Value) -> Value {
        let square = self.dot(x, x);
        self.b.emit_with(Op::Unary(UnaryOp::Sqrt), self.b.ty(square), &[square], self.flags)
    }

    fn clamp(&mut self, max: BinaryOp, min: BinaryOp, [x, low, high]: [Value; 3]) -> Value {
        let x = self.binary(max, x, low);
        self.binary(min, x, high)
    }

    fn highest_bit(&mut self, x: Value) -> Value {
        let top = self.number(self.b.ty(x), f64::from(self.b.ty(x).bits() - 1));
        let zeros = self.b.unary(UnaryOp::Ctlz, x);
        self.b.sub(top, zeros)
    }

    fn cross(&mut self, x: Value, y: Value) -> Value {
        let (x, y) = (self.lanes(x), self.lanes(y));
        let lanes = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| {
            let [left, right] =
                [(i, j), (j, i)].map(|(i, j)| self.binary(BinaryOp::FMul, x[i], y[j]));
            self.binary(BinaryOp::FSub, left, right)
        });
        self.b.vector(&lanes)
    }

    fn refract(&mut self, incident: Value, normal: Value, eta: Value) -> Value {
        use BinaryOp::{FAdd, FMul, FSub};
        let cosine = self.dot(normal, incident);
        let one = self.number(self.b.ty(eta), 1.0);
        let [cosine2, eta2] = [cosine, eta].map(|x| self.binary(FMul, x, x));
        let sine2 = self.binary(FSub, one, cosine2);
        let bent = self.binary(FMul, eta2, sine2);
        let k = self.binary(FSub, one, bent);
        let (root, along) = (self.b.unary(UnaryOp::Sqrt, k), self.binary(FMul, eta, cosine));
        let along = self.binary(FAdd, along, root);
        let (ahead, back) = (self.scaled(FMul, incident, eta), self.scaled(FMul, normal, along));
        let (ray, none) = (self.binary(FSub, ahead, back), self.number(self.b.ty(normal), 0.0));
        let is_reflected = self.sign_test(FloatCond::Olt, IntCond::Slt, k);
        self.b.select(is_reflected, none, ray)
    }

    /// The function with this name, if it is known. The operands have the types that it takes.
    pub fn call(&mut self, name: &str, args: &[Value]) -> Option<Value> {
        use BinaryOp::*;
        let ty = self.b.ty(*args.first()?);
        if let Some(op) = operation(name) {
            let flags = if ty.is_float() { self.flags } else { Flags::empty() };
            return Some(self.b.emit_with(op, ty, args, flags));
        }
        Some(match (name, args) {
            ("FSign" | "SSign", &[x]) => self.sign(ty, x),
            ("Fract", &[x]) => {
                let whole = self.b.unary(UnaryOp::Floor, x);
                self.binary(FSub, x, whole)
            }
            ("Radians", &[x]) => self.with(FMul, x, PI / 180.0),
            ("Degrees", &[x]) => self.with(FMul, x, 180.0 / PI),
            ("FClamp" | "NClamp", &[x, low, high]) => self.clamp(MaxNum, MinNum, [x, low, high]),
            ("UClamp", &[x, low, high]) => self.clamp(UMax, UMin, [x, low, high]),
            ("SClamp", &[x, low, high]) => self.clamp(SMax, SMin, [x, low, high]),
            ("FMix", &[x, y, part]) => {
                let one = self.number(ty, 1.0);
                let rest = self.binary(FSub, one, part);
                let (x, y) = (self.binary(FMul, x, rest), self.binary(FMul, y, part));
                self.binary(FAdd, x, y)
            }
            ("Step", &[edge, x]) => {
                let [zero, one] = [0.0, 1.0].map(|number| self.number(ty, number));
                let is_below = self.b.fcmp(FloatCond::Olt, x, edge);
                self.b.select(is_below, zero, one)
            }
            ("SmoothStep", &[low, high, x]) => {
                let [part, whole] = [x, high].map(|end| self.binary(FSub, end, low));
                let t = self.binary(FDiv, part, whole);
                let t = self.saturate(t);
                let (square, slope) = (self.binary(FMul, t, t), self.with(FMul, t, -2.0));
                let slope = self.with(FAdd, slope, 3.0);
                self.binary(FMul, square, slope)
            }
            ("Length", &[x]) => self.length(x),
            ("Distance", &[x, y]) => {
                let between = self.binary(FSub, x, y);
                self.length(between)
            }
            ("Normalize", &[x]) => {
                let length = self.length(x);
                self.scaled(FDiv, x, length)
            }
            ("Cross", &[x, y]) if ty.lanes() == 3 => self.cross(x, y),
            ("FaceForward", &[normal, incident, reference]) => {
                let cosine = self.dot(reference, incident);
                let faces = self.sign_test(FloatCond::Olt, IntCond::Slt, cosine);
                let flipped = self.b.unary(UnaryOp::FNeg, normal);
                self.b.select(faces, normal, flipped)
            }
            ("Reflect", &[incident, normal]) => {
                let cosine = self.dot(normal, incident);
                let twice = self.with(FMul, cosine, 2.0);
                let back = self.scaled(FMul, normal, twice);
                self.binary(FSub, incident, back)
            }
            ("Refract", &[incident, normal, eta]) => self.refract(incident, normal, eta),
            ("FindILsb", &[x]) => {
                let (zeros, none) = (self.b.unary(UnaryOp::Cttz, x), self.number(ty, -1.0));
                let is_zero = self.sign_test(FloatCond::Oeq, IntCond::Eq, x);
                self.b.select(is_zero, none, zeros)
            }
            ("FindUMsb", &[x]) => self.highest_bit(x),
            ("FindSMsb", &[x]) => {
                let sign = self.with(AShr, x, f64::from(ty.bits() - 1));
                let x = self.b.xor(x, sign);
                self.highest_bit(x)
            }
            ("UnpackHalf2x16", &[x]) => {
                let halves = self.b.cast(CastOp::Bitcast, Type::F16.with_lanes(2), x);
                self.b.cast(CastOp::FpExt, Type::F32.with_lanes(2), halves)
            }
            _ => return None,
        })
    }
}
