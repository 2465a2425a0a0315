//! The instructions on floats: which formula each has, and where its code goes.

use std::f64::consts::PI;

use smallvec::smallvec;
use spirant_ir::BinaryOp::{CopySign, FRem, MaxNum, MinNum};
use spirant_ir::{
    Access, Args, BinaryOp, CastOp, Flags, Op, Rewrite, TernaryOp, Type, UnaryOp, Value,
};
use spirv::OpenclStd100Op as Std;

use super::math::inverse::Unit::{HalfTurns, Radians};
use super::math::{exact, exponential, geometry, inverse, roots, special, trigonometric};
use super::routines::Routines;
use super::site::{Exprs, Site, compute, each_lane, lanes, map};
use crate::numbers::expr::Expr;
use crate::numbers::floats::format::Format;

/// A formula on scalars. One with two results stores the second through the last operand.
#[derive(Clone, Copy)]
enum Code {
    One(for<'a> fn(Expr<'a>) -> Expr<'a>),
    Two(for<'a> fn(Expr<'a>, Expr<'a>) -> Expr<'a>),
    Three(for<'a> fn(Expr<'a>, Expr<'a>, Expr<'a>) -> Expr<'a>),
    Pair(for<'a> fn(Expr<'a>) -> [Expr<'a>; 2]),
    PairOfTwo(for<'a> fn(Expr<'a>, Expr<'a>) -> [Expr<'a>; 2]),
    /// From all the lanes of all the operands.
    Length(for<'a> fn(&[Expr<'a>]) -> Expr<'a>),
    Direction(for<'a> fn(&[Expr<'a>]) -> Vec<Expr<'a>>),
}

#[derive(Clone, Copy)]
struct Formula {
    code: Code,
    /// See [`Site::fits`].
    types: &'static str,
    is_routine: bool,
    /// Whether the code takes `f16` itself. If not, it gets `f32` and its results are rounded.
    takes_half: bool,
}

impl Formula {
    fn typed(self, types: &'static str) -> Self {
        Self { types, ..self }
    }

    fn with_half(self) -> Self {
        Self { takes_half: true, ..self }
    }

    fn apply<'a>(self, x: &[Expr<'a>]) -> Exprs<'a> {
        let widens = x[0].ty() == Type::F16 && !self.takes_half;
        let convert =
            |x: Expr<'a>, op, from, to| if widens && x.ty() == from { x.cast(op, to) } else { x };
        let x: Exprs<'_> =
            x.iter().map(|&x| convert(x, CastOp::FpExt, Type::F16, Type::F32)).collect();
        let results: Exprs<'_> = match self.code {
            Code::One(code) => smallvec![code(x[0])],
            Code::Two(code) => smallvec![code(x[0], x[1])],
            Code::Three(code) => smallvec![code(x[0], x[1], x[2])],
            Code::Pair(code) => code(x[0])[..].into(),
            Code::PairOfTwo(code) => code(x[0], x[1])[..].into(),
            Code::Length(code) => smallvec![code(&x)],
            Code::Direction(code) => code(&x).into(),
        };
        results.into_iter().map(|x| convert(x, CastOp::FpTrunc, Type::F32, Type::F16)).collect()
    }
}

fn inline(code: Code) -> Formula {
    let types = match code {
        Code::One(_) | Code::Direction(_) => "TT",
        Code::Two(_) => "TTT",
        Code::Three(_) => "TTTT",
        Code::Pair(_) => "TTp",
        Code::PairOfTwo(_) => "TTTp",
        Code::Length(_) => "eT",
    };
    Formula { code, types, is_routine: false, takes_half: false }
}

fn routine(code: Code) -> Formula {
    Formula { is_routine: true, ..inline(code) }
}

fn clamp<'a>(x: Expr<'a>, low: Expr<'a>, high: Expr<'a>) -> Expr<'a> {
    x.binary(MaxNum, low).binary(MinNum, high)
}

fn smooth_step<'a>(start: Expr<'a>, end: Expr<'a>, x: Expr<'a>) -> Expr<'a> {
    let t = clamp((x - start) / (end - start), x.lit(0.0), x.lit(1.0));
    t * t * (x.lit(3.0) - t * 2.0)
}

fn formula(op: Std) -> Option<Formula> {
    use {Code::*, Std::*, UnaryOp::*};
    Some(match op {
        acos => routine(One(|x| inverse::acos(x, Radians))),
        acospi => routine(One(|x| inverse::acos(x, HalfTurns))),
        asin => routine(One(|x| inverse::asin(x, Radians))),
        asinpi => routine(One(|x| inverse::asin(x, HalfTurns))),
        atan => routine(One(|x| inverse::atan(x, Radians))),
        atanpi => routine(One(|x| inverse::atan(x, HalfTurns))),
        atan2 => routine(Two(|y, x| inverse::atan2(y, x, Radians))),
        atan2pi => routine(Two(|y, x| inverse::atan2(y, x, HalfTurns))),
        sin | half_sin => routine(One(|x| trigonometric::sin_cos(x)[0])),
        cos | half_cos => routine(One(|x| trigonometric::sin_cos(x)[1])),
        sincos => routine(Pair(trigonometric::sin_cos)),
        tan | half_tan => routine(One(trigonometric::tan)),
        sinpi => routine(One(trigonometric::sinpi)),
        cospi => routine(One(trigonometric::cospi)),
        tanpi => routine(One(trigonometric::tanpi)),

        exp => routine(One(exponential::exp)),
        exp2 => routine(One(exponential::exp2)),
        exp10 => routine(One(exponential::exp10)),
        expm1 => routine(One(exponential::expm1)),
        log | half_log => routine(One(exponential::log)),
        log2 | half_log2 => routine(One(exponential::log2)),
        log10 | half_log10 => routine(One(exponential::log10)),
        log1p => routine(One(exponential::log1p)),
        pow => routine(Two(exponential::pow)),
        powr | half_powr => routine(Two(exponential::powr)),
        pown => routine(Two(exponential::pown)).typed("TTn"),
        rootn => routine(Two(exponential::rootn)).typed("TTn"),
        sinh => routine(One(exponential::sinh)),
        cosh => routine(One(exponential::cosh)),
        tanh => routine(One(exponential::tanh)),
        asinh => routine(One(exponential::asinh)),
        acosh => routine(One(exponential::acosh)),
        atanh => routine(One(exponential::atanh)),

        sqrt | half_sqrt => routine(One(roots::sqrt)),
        rsqrt | half_rsqrt => routine(One(roots::rsqrt)),
        cbrt => routine(One(roots::cbrt)),
        half_divide => routine(Two(roots::divide)),
        half_recip => routine(One(|x| roots::divide(x.lit(1.0), x))),
        erf => routine(One(special::erf)),
        erfc => routine(One(special::erfc)),
        lgamma => routine(One(|x| special::lgamma(x)[0])),
        lgamma_r => routine(Pair(special::lgamma)),
        tgamma => routine(One(special::tgamma)),

        native_sin => inline(One(|x| x.unary(Sin))),
        native_cos => inline(One(|x| x.unary(Cos))),
        native_tan => inline(One(|x| x.unary(Tan))),
        native_exp | half_exp => inline(One(|x| x.unary(Exp))),
        native_exp2 | half_exp2 => inline(One(|x| x.unary(Exp2))),
        native_exp10 | half_exp10 => inline(One(|x| x.unary(Exp10))),
        native_log => inline(One(|x| x.unary(Log))),
        native_log2 => inline(One(|x| x.unary(Log2))),
        native_log10 => inline(One(|x| x.unary(Log10))),
        native_powr => inline(Two(|x, y| (x.unary(Log2) * y).unary(Exp2))),
        native_sqrt => inline(One(|x| x.unary(Sqrt))),
        native_rsqrt => inline(One(|x| x.unary(InverseSqrt))),
        native_divide => inline(Two(|x, y| x / y)),
        native_recip => inline(One(|x| x.lit(1.0) / x)),

        fabs => inline(One(|x| x.abs())).with_half(),
        copysign => inline(Two(|x, y| x.binary(CopySign, y))).with_half(),
        ceil => inline(One(|x| x.unary(Ceil))),
        floor => inline(One(|x| x.unary(Floor))),
        rint => inline(One(|x| x.unary(RoundEven))),
        round => inline(One(|x| x.unary(Round))),
        trunc => inline(One(|x| x.unary(FTrunc))),
        fmax | fmax_common => inline(Two(|x, y| x.binary(MaxNum, y))),
        fmin | fmin_common => inline(Two(|x, y| x.binary(MinNum, y))),
        maxmag => inline(Two(|x, y| exact::by_magnitude(x, y, false))),
        minmag => inline(Two(|x, y| exact::by_magnitude(x, y, true))),
        fdim => inline(Two(|x, y| (x - y).unless(x.le(y), 0.0))),
        mad => inline(Three(|a, b, c| Expr::apply(Op::Ternary(TernaryOp::MulAdd), &[a, b, c])))
            .with_half(),
        fma => routine(Three(|a, b, c| Expr::apply(Op::Ternary(TernaryOp::Fma), &[a, b, c])))
            .with_half(),
        fmod => routine(Two(|x, y| x.binary(FRem, y))),
        remainder => routine(Two(|x, y| exact::remquo(x, y)[0])),
        remquo => routine(PairOfTwo(exact::remquo)),
        fract => inline(Pair(exact::fract)).with_half(),
        modf => inline(Pair(exact::modf)),
        frexp => routine(Pair(exact::frexp)),
        ldexp => routine(Two(|x, n| Expr::apply(Op::Ldexp, &[x, n]))).typed("TTn"),
        ilogb => routine(One(exact::ilogb)).typed("nT"),
        logb => routine(One(exact::logb)),
        nan => inline(One(exact::nan)).typed("Tu"),
        nextafter => inline(Two(exact::nextafter)).with_half(),

        fclamp => inline(Three(clamp)),
        degrees => inline(One(|x| x * (180.0 / PI))),
        radians => inline(One(|x| x * (PI / 180.0))),
        mix => inline(Three(|x, y, share| x + (y - x) * share)),
        step => inline(Two(|edge, x| x.lt(edge).select(x.lit(0.0), 1.0))),
        smoothstep => inline(Three(smooth_step)),
        sign => inline(One(exact::sign)),

        hypot => routine(Two(|x, y| geometry::length(&[x, y]))),
        length => routine(Length(geometry::length)),
        distance => routine(Length(|x| geometry::length(&geometry::difference(x)))).typed("eTT"),
        normalize => routine(Direction(geometry::normalize)),
        fast_length => inline(Length(geometry::fast_length)),
        fast_distance => {
            inline(Length(|x| geometry::fast_length(&geometry::difference(x)))).typed("eTT")
        }
        fast_normalize => inline(Direction(geometry::fast_normalize)),
        cross => inline(Direction(geometry::cross)).typed("TTT"),
        _ => return None,
    })
}

/// What may stand for a function of an `f32` under `-cl-fast-relaxed-math`, whose bounds for these
/// are no tighter than Vulkan's.
fn relaxed(op: Std) -> Std {
    use Std::*;
    match op {
        sin => native_sin,
        cos => native_cos,
        tan => native_tan,
        exp => native_exp,
        exp2 => native_exp2,
        exp10 => native_exp10,
        log => native_log,
        log2 => native_log2,
        log10 => native_log10,
        sqrt => native_sqrt,
        fma => mad,
        _ => op,
    }
}

fn is_float(ty: Type) -> bool {
    matches!(ty.element(), Type::F16 | Type::F32 | Type::F64)
}

/// The results of a formula whose operands have the right types.
fn emit(site: &mut Site<'_, '_>, routines: &mut Routines, name: Std, formula: Formula) -> Args {
    let whole = matches!(formula.code, Code::Length(_) | Code::Direction(_));
    let mut args: Args = site.args[..formula.types.trim_end_matches('p').len() - 1].into();
    if whole {
        args = args.iter().flat_map(|&arg| lanes(site.b, arg)).collect();
    }
    let results = if formula.is_routine {
        let params: Vec<Type> = args.iter().map(|&arg| site.b.ty(arg).element()).collect();
        let name = format!("opencl.{name:?}.{:?}", params[0]);
        let func = routines.get(site.module, name, &params, |x| formula.apply(x));
        site.call_each(func, &args)
    } else {
        each_lane(site.b, &args, |b, args| compute(b, args, |x| formula.apply(x)))
    };
    if whole { smallvec![site.b.vector(&results)] } else { results }
}

/// None if the types are wrong.
pub fn lower(site: &mut Site<'_, '_>, routines: &mut Routines, op: Std) -> Option<Rewrite> {
    let t = if op == Std::nan { site.ty } else { site.operand_ty(0) };
    let is_relaxed = site.flags.contains(Flags::FAST) && t.element() == Type::F32;
    let op = if is_relaxed { relaxed(op) } else { op };
    let formula = formula(op).filter(|formula| is_float(t) && site.fits(formula.types, t))?;
    if op == Std::cross && !matches!(t.lanes(), 3 | 4) {
        return None;
    }
    let results = emit(site, routines, op, formula);
    if let (Some(&second), Some(&place)) = (results.get(1), site.args.last()) {
        site.b.store(place, second, Access::aligned((site.b.ty(second).bits() / 8).into()));
    }
    Some(Rewrite::Replace(results[0]))
}

/// OpenCL C's `/`. Without `has_f64`, that of doubles is done on integers, and is already exact.
pub fn divide(site: &mut Site<'_, '_>, routines: &mut Routines, has_f64: bool) -> Rewrite {
    let is_modest = |divisor: u64| f32::from_bits(divisor as u32).abs() < 2f32.powi(126);
    let formula = match site.ty.element() {
        _ if site.flags.contains(Flags::FAST) => return Rewrite::Keep,
        Type::F32 if !site.literal(1).is_some_and(is_modest) => inline(Code::Two(roots::divide)),
        Type::F64 if has_f64 => routine(Code::Two(roots::divide)),
        _ => return Rewrite::Keep,
    };
    Rewrite::Replace(emit(site, routines, Std::half_divide, formula)[0])
}

pub fn dot(site: &mut Site<'_, '_>) -> Option<Rewrite> {
    let t = site.operand_ty(0);
    (is_float(t) && site.fits("eTT", t)).then_some(())?;
    let products = site.b.binary(BinaryOp::FMul, site.args[0], site.args[1]);
    let terms = lanes(site.b, products);
    let add = |sum: Value, term| site.b.binary(BinaryOp::FAdd, sum, term);
    terms.into_iter().reduce(add).map(Rewrite::Replace)
}

/// The tests of a number's class. They look at its bits, which no device can flush or fold.
pub fn classify(site: &mut Site<'_, '_>, op: spirv::Op) -> Option<Rewrite> {
    let t = site.operand_ty(0);
    (is_float(t) && site.fits("bT", t)).then_some(())?;
    let f = Format::of(t.element());
    Some(Rewrite::Replace(map(site.b, &site.args, |x| {
        let bits = x[0].bits();
        match op {
            spirv::Op::IsNan => f.is_nan(bits),
            spirv::Op::IsInf => f.magnitude(bits).eq(f.infinity(bits)),
            spirv::Op::IsFinite => !f.is_special(bits),
            spirv::Op::IsNormal => !f.is_special(bits) & f.magnitude(bits).ge(1u64 << f.fraction),
            _ => bits.is_negative(),
        }
    })))
}
