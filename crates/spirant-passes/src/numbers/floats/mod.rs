//! Float operations become the ones that the target has, with LLVM's results.
//!
//! GLSL.std.450 lacks some operations, leaves others undefined where C does not, and has no
//! transcendentals for `f64`; and a device need not have `f16`. The pass needs scalars. Afterwards
//! the only floats are `f32` and `f64`, other formats are integers that hold their bits, and
//! `Target::has_op` holds of every float operation. It uses integers of any width.
//!
//! On a target with no `f64`, a second walk does the basic operations that the first leaves on bits.
//! For OpenCL the same walk takes only what `fit-numbers` finds lacking.

pub(crate) mod convert;
pub(crate) mod domain;
pub(crate) mod double;
pub(crate) mod exact;
pub(crate) mod format;
mod soft;

use std::f64::consts::{LOG2_10, LOG10_2};

use smallvec::{SmallVec, smallvec};
use spirant_ir::{
    AtomicOp, BinaryOp, Body, Builder, CastOp, Error, Flags, Inst, Module, Op, Result, Target,
    TernaryOp, Type, UnaryOp, Value,
};

use self::format::Format;
use super::expr::{Expr, Routines, write};
use super::split::{Operands, Parts, Scheme, Step, split};
use crate::Pass;

/// Rewrites float arithmetic in the target's formats and operations.
pub const LEGALIZE_FLOATS: Pass = Pass {
    name: "legalize-floats",
    run: |module, context| {
        let target = context.settings.target;
        let mut walk =
            |target, is_soft| split(module, &mut Floats { is_soft, ..Floats::new(target) });
        walk(Target { has_f64: true, ..target }, false)?;
        if target.has_f64 { Ok(()) } else { walk(target, true) }
    },
};

pub(super) struct Floats {
    target: Target,
    /// Whether this is the walk that takes `f64` away.
    is_soft: bool,
    routines: Routines,
}

impl Floats {
    pub(super) fn new(target: Target) -> Self {
        Self { target, is_soft: false, routines: Routines::default() }
    }
}

/// Whether the device's own form is right only for some arguments.
fn has_narrow_domain(op: Op) -> bool {
    use UnaryOp::*;
    matches!(op, Op::Unary(Asin | Acos | Sinh | Tanh | Log | Log2))
        || matches!(op, Op::Binary(BinaryOp::Pow | BinaryOp::Atan2))
}

impl Scheme for Floats {
    fn shape(&self, ty: Type) -> Option<(Type, u32)> {
        let is_split = ty.is_float() && !ty.is_vector() && !self.target.has_float(ty);
        is_split.then(|| (Type::int(ty.bits()), 1))
    }

    fn constant(&self, body: &mut Body, value: Value) -> Parts {
        smallvec![body.intern(body[value].op, Type::int(body.ty(value).bits()))]
    }

    fn step(&mut self, b: &mut Builder<'_>, value: Value) -> Step {
        let Inst { op, ty, ref args, .. } = b.body[value];
        let Some(from) = args.first().map(|&arg| b.ty(arg)) else { return Step::Keep };
        let is_ours = (ty.is_float() || from.is_float()) && op != Op::Cast(CastOp::Bitcast);
        let is_doubtful = has_narrow_domain(op) && !self.target.is_physical();
        if is_ours && !self.is_soft && (is_doubtful || !self.target.has_op(op, ty, from)) {
            Step::Lower
        } else {
            Step::Keep
        }
    }

    fn lower(
        &mut self,
        module: &mut Module,
        b: &mut Builder<'_>,
        inst: &Inst,
        operands: &Operands<'_>,
    ) -> Result<Parts> {
        use AtomicOp::{Exchange, Load, Store};
        let args: Parts = operands.iter().map(|(_, parts)| parts[0]).collect();
        let held = self.shape(inst.ty).map_or(inst.ty, |(ty, _)| ty);
        let from = operands.ty(0);
        Ok(smallvec![match inst.op {
            Op::Select | Op::Load(_) | Op::Store(_) | Op::Atomic(Load | Store | Exchange, ..) => {
                b.emit_with(inst.op, held, &args, inst.flags)
            }
            Op::Cast(CastOp::Bitcast) => b.cast(CastOp::Bitcast, held, args[0]),
            Op::Atomic(..) => return Err(unusable(inst.ty, "atomic arithmetic")),
            Op::Vector | Op::Extract =>
                return Err(unusable(from.element(), "a SPIR-V instruction")),
            op if self.target.is_physical() => {
                let mut lowering =
                    Lowering { module, routines: &mut self.routines, is_opencl: true };
                let result = write(b, &args, |x| lowering.lacking(op, inst.ty, from, x))?;
                b.cast(CastOp::Bitcast, held, result)
            }
            Op::Ternary(TernaryOp::Fma) if inst.flags.contains(Flags::FAST) && held == inst.ty => {
                b.emit_with(Op::Ternary(TernaryOp::MulAdd), held, &args, inst.flags)
            }
            op => {
                let mut lowering =
                    Lowering { module, routines: &mut self.routines, is_opencl: false };
                write(b, &args, |x| match self.is_soft {
                    true => lowering.soft(op, x),
                    false => lowering.operation(op, inst.ty, from, x),
                })?
            }
        }])
    }
}

fn unusable(ty: Type, what: &str) -> Error {
    Error::unsupported(format!("{what} on {ty:?} is not supported on this target"))
        .help("use f32 or f64 (float or double in C)")
}

/// Chooses each operation's expansion, and whether it goes in place or in a routine.
struct Lowering<'m> {
    module: &'m mut Module,
    routines: &'m mut Routines,
    /// Whether the device has C's library.
    is_opencl: bool,
}

impl Lowering<'_> {
    fn call<'a, const A: usize, const R: usize>(
        &mut self,
        name: &'static str,
        args: [Expr<'a>; A],
        results: [Type; R],
        code: impl for<'c> FnOnce([Expr<'c>; A]) -> [Expr<'c>; R],
    ) -> [Expr<'a>; R] {
        let func = self.routines.get(self.module, name, args.map(Expr::ty), results, code);
        Expr::call(func, args, results)
    }

    /// Calls a routine that takes bits and gives the bits of a value in the format `f`.
    fn on_bits<'a, const A: usize>(
        &mut self,
        name: &'static str,
        f: Format,
        args: [Expr<'a>; A],
        code: impl for<'c> FnOnce([Expr<'c>; A]) -> Expr<'c>,
    ) -> Expr<'a> {
        let (args, results) = (args.map(Expr::bits), [f.int()]);
        let params = args.map(Expr::ty);
        let func = self.routines.get_for(self.module, name, f.ty, params, results, |x| [code(x)]);
        f.value(Expr::call(func, args, results)[0])
    }

    fn operation<'a>(&mut self, op: Op, ty: Type, from: Type, x: &[Expr<'a>]) -> Result<Expr<'a>> {
        let f = Format::of(from);
        Ok(match op {
            Op::Unary(UnaryOp::FNeg) => x[0] ^ f.sign_bit(x[0]),
            Op::Unary(UnaryOp::FAbs) => f.magnitude(x[0]),
            Op::Binary(BinaryOp::CopySign) => exact::copy_sign(f, x[0], x[1]),
            Op::FCmp(cond) => exact::compare(f, cond, x[0], x[1]),
            _ if ty.is_float() && ty.bits() > 64 => return Err(unusable(ty, "arithmetic")),
            _ if from.is_float() && from.bits() > 64 => return Err(unusable(from, "arithmetic")),
            Op::Cast(op) => self.conversion(op, ty, from, x[0]),
            Op::Ldexp => self.on_bits("ldexp", f, [x[0], x[1]], |[x, n]| exact::ldexp(f, x, n)),
            Op::Ternary(TernaryOp::Fma) => {
                self.on_bits("fma", f, [x[0], x[1], x[2]], |[a, b, c]| exact::fused(f, a, b, c))
            }
            Op::Ternary(_) => {
                let product = self.operation(Op::Binary(BinaryOp::FMul), ty, ty, &x[..2])?;
                self.operation(Op::Binary(BinaryOp::FAdd), ty, ty, &[product, x[2]])?
            }
            _ if f.is_native() => self.native(op, x),
            // An `f32` has over twice the digits, so rounding twice changes no basic operation.
            _ => {
                let wide: Vec<_> = x.iter().map(|&bits| convert::widen(f, bits)).collect();
                convert::narrow(f, self.native(op, &wide))
            }
        })
    }

    /// An operation that OpenCL lacks. A 16-bit float may come as itself, and is given as bits.
    fn lacking<'a>(&mut self, op: Op, ty: Type, from: Type, x: &[Expr<'a>]) -> Result<Expr<'a>> {
        if ty == Type::F16 && from == ty {
            return Ok(self.native(op, x));
        }
        let held = |&x: &Expr<'a>| if x.width() == 16 { x.bits() } else { x };
        self.operation(op, ty, from, &x.iter().map(held).collect::<SmallVec<[_; 3]>>())
    }

    /// One of the operations on `f64` that a device would have.
    fn soft<'a>(&mut self, op: Op, x: &[Expr<'a>]) -> Result<Expr<'a>> {
        use {BinaryOp::*, CastOp::*, UnaryOp::*};
        let (f, single, a) = (Format::of(Type::F64), Format::of(Type::F32), x[0]);
        let bits = [f.int()];
        Ok(match op {
            Op::Unary(FNeg | FAbs) | Op::FCmp(_) => self.operation(op, f.ty, f.ty, x)?,
            Op::Binary(FAdd) => self.call("fadd", [a, x[1]], bits, |x| [soft::add(x)])[0],
            Op::Binary(FSub) => self.soft(Op::Binary(FAdd), &[a, x[1] ^ f.sign_bit(a)])?,
            Op::Binary(FMul) => self.call("fmul", [a, x[1]], bits, |x| [soft::multiply(x)])[0],
            Op::Binary(FDiv) => self.call("fdiv", [a, x[1]], bits, |x| [soft::divide(x)])[0],
            Op::Binary(op @ (MinNum | MaxNum)) => soft::extreme(op == MinNum, a, x[1]),
            Op::Ternary(TernaryOp::MulAdd) => {
                let product = self.soft(Op::Binary(FMul), x)?;
                self.soft(Op::Binary(FAdd), &[product, x[2]])?
            }
            Op::Unary(Sqrt) => self.call("sqrt", [a], bits, |x| [soft::square_root(x)])[0],
            Op::Unary(InverseSqrt) => {
                let root = self.soft(Op::Unary(Sqrt), x)?;
                self.soft(Op::Binary(FDiv), &[a.lit(1.0), root])?
            }
            Op::Unary(op @ (Floor | Ceil)) => soft::whole(op == Ceil, a),
            Op::Cast(FpExt) => self.call("fpext", [a.bits()], bits, |x| [soft::from_single(x)])[0],
            Op::Cast(FpTrunc) => {
                self.on_bits("fptrunc", single, [a], |[a]| convert::narrow_double(single, a))
            }
            Op::Cast(op @ (UiToFp | SiToFp)) => soft::from_word(op == SiToFp, a),
            Op::Cast(FpToUi | FpToSi) => soft::to_word(a),
            _ => return Err(Error::bug(format!("{op:?} on f64 was not expanded"))),
        })
    }

    fn conversion<'a>(&mut self, op: CastOp, to: Type, from: Type, x: Expr<'a>) -> Expr<'a> {
        use CastOp::*;
        let (source, f, bits) = (Format::of(from), Format::of(to), to.bits());
        let x = if from.is_float() && !source.is_native() { convert::widen(source, x) } else { x };
        let signed = matches!(op, SiToFp | FpToSi | FpToSiSat);
        match op {
            UiToFp | SiToFp if f.is_native() && x.width() <= 64 => convert::from_int(f, x, signed),
            UiToFp | SiToFp => {
                self.on_bits(op.keyword(), f, [x], |[x]| convert::from_int(f, x, signed).bits())
            }
            FpToUi | FpToSi | FpToUiSat | FpToSiSat => {
                let saturates = matches!(op, FpToUiSat | FpToSiSat);
                let to_int = if saturates { convert::to_int_saturating } else { convert::to_int };
                if bits <= 64 {
                    return to_int(x, bits, signed);
                }
                self.call(op.keyword(), [x], [to], |[x]| [to_int(x, bits, signed)])[0]
            }
            _ if f.is_native() => x.cast(FpExt, to),
            _ if x.ty() == Type::F32 => convert::narrow(f, x),
            _ => self.on_bits("fptrunc", f, [x], |[x]| convert::narrow_double(f, x)),
        }
    }

    /// A unary or binary operation on `f32` or `f64`.
    fn native<'a>(&mut self, op: Op, args: &[Expr<'a>]) -> Expr<'a> {
        use BinaryOp::*;
        let (x, y, f) = (args[0], args[args.len() - 1], Format::of(args[0].ty()));
        let is_double = f.ty == Type::F64;
        match op {
            Op::Binary(op @ (Minimum | Maximum)) => exact::extreme(op == Minimum, x, y),
            _ if self.is_opencl => Expr::apply(op, args),
            Op::Unary(op @ UnaryOp::Round) => exact::whole(op, x),
            Op::Unary(op @ (UnaryOp::FTrunc | UnaryOp::RoundEven)) if is_double => {
                exact::whole(op, x)
            }
            Op::Unary(op) if is_double => self.double(op, x),
            Op::Unary(op) => single(op, x),
            Op::Binary(FRem) => self.on_bits("frem", f, [x, y], |[x, y]| exact::remainder(f, x, y)),
            Op::Binary(Pow) if is_double => self.call("pow", [x, y], [f.ty], double::pow)[0],
            Op::Binary(Pow) => domain::whole_power(x, y)
                .unwrap_or_else(|| domain::power(x, y, |x, y| x.binary(Pow, y))),
            Op::Binary(Atan2) if is_double => self.call("atan2", [x, y], [f.ty], double::atan2)[0],
            Op::Binary(Atan2) => domain::angle(x, y, |y, x| y.binary(Atan2, x)),
            _ => Expr::apply(op, args),
        }
    }

    /// A transcendental function of an `f64`.
    fn double<'a>(&mut self, op: UnaryOp, x: Expr<'a>) -> Expr<'a> {
        use UnaryOp::*;
        let atan2 = Op::Binary(BinaryOp::Atan2);
        match op {
            Sin | Cos | Tan => {
                let [sin, cos] = self.call("sincos", [x], [Type::F64; 2], double::sin_cos);
                if op == Tan { sin / cos } else { [cos, sin][usize::from(op == Sin)] }
            }
            Atan => self.native(atan2, &[x, x.lit(1.0)]),
            Asin | Acos => {
                let other = ((x.lit(1.0) - x) * (x + 1.0)).unary(Sqrt);
                let sides = if op == Asin { [x, other] } else { [other, x] };
                domain::inverse_sine(x, self.native(atan2, &sides))
            }
            _ => self.call(op.keyword(), [x], [Type::F64], |[x]| [double::exponential(op, x)])[0],
        }
    }
}

/// A function of an `f32`, from the device's own.
fn single(op: UnaryOp, x: Expr<'_>) -> Expr<'_> {
    use UnaryOp::*;
    match op {
        Asin | Acos => domain::inverse_sine(x, x.unary(op)),
        Sinh => domain::hyperbolic(x, x.unary(op)),
        Tanh => domain::hyperbolic(x, domain::bounded(x, domain::TANH_LIMIT).unary(op)),
        Log | Log2 => domain::logarithm(x, x.unary(op)),
        Log10 => domain::logarithm(x, x.unary(Log2) * LOG10_2),
        Exp10 => (x * LOG2_10).unary(Exp2),
        _ => x.unary(op),
    }
}
