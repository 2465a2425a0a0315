//! The functions on numbers: the `OpenCL.std` instruction set, and the relational functions.

use smallvec::SmallVec;
use spirant_grammar::Set;
use spirant_ir::{BinaryOp, CastOp, Float, FloatCond, IntCond, Name, Op, Type, UnaryOp, Value};
use spirv::Op as Spirv;

use super::plan::Slot::{self, Is, Mask, Out, Splat, Truth};
use super::plan::{Call, Declaration, Found, Miss, Plan, bits_of, ensure, floats, ints, numbers};

/// An instruction of `OpenCL.std`.
#[derive(Clone, Copy)]
pub(super) struct Extended {
    set: Name,
    number: u32,
}

impl Extended {
    pub fn named(d: &mut Declaration<'_>, name: &str) -> Found<Self> {
        let number = Set::OpenClStd.instructions().named(name).ok_or(Miss::Foreign)?.number();
        Ok(Self { set: d.module.names.intern("OpenCL.std"), number })
    }

    pub fn emit(self, c: &mut Call<'_, '_>, args: &[Value]) -> Value {
        let head = [c.body.intern(Op::Text(self.set), Type::TEXT), c.word(self.number)];
        let args: SmallVec<[Value; 8]> = head.iter().chain(args).copied().collect();
        c.finish(Op::Spirv(Spirv::ExtInst), &args)
    }

    pub fn plan(self, result: Slot, operands: &[Slot]) -> Found {
        Plan::new(result, operands, move |c, args| self.emit(c, args))
    }
}

/// The operation that means the same as an instruction of the set.
fn plain(name: &str) -> Option<Op> {
    Some(Op::Binary(match name {
        "s_abs" => return Some(Op::Unary(UnaryOp::Abs)),
        "clz" => return Some(Op::Unary(UnaryOp::Ctlz)),
        "ctz" => return Some(Op::Unary(UnaryOp::Cttz)),
        "popcount" => return Some(Op::Unary(UnaryOp::Ctpop)),
        "s_min" => BinaryOp::SMin,
        "u_min" => BinaryOp::UMin,
        "s_max" => BinaryOp::SMax,
        "u_max" => BinaryOp::UMax,
        "s_add_sat" => BinaryOp::SAddSat,
        "u_add_sat" => BinaryOp::UAddSat,
        "s_sub_sat" => BinaryOp::SSubSat,
        "u_sub_sat" => BinaryOp::USubSat,
        "s_mul_hi" => BinaryOp::SMulHi,
        "u_mul_hi" => BinaryOp::UMulHi,
        _ => return None,
    }))
}

/// The operands of an instruction of the set whose result has the type `ty`.
fn operands(d: &Declaration<'_>, name: &str, ty: Type) -> Found<SmallVec<[Slot; 4]>> {
    let (same, first) = (Is(ty), d.param(0));
    let intn = Type::I32.with_lanes(ty.lanes());
    let count = Set::OpenClStd.instructions().named(name).map_or(0, |entry| entry.inputs().len());
    let all = |slot| Ok(SmallVec::from_elem(slot, count));
    let slots: &[Slot] = match name.strip_prefix("s_").or(name.strip_prefix("u_")).unwrap_or(name) {
        "abs" | "abs_diff" | "add_sat" | "sub_sat" | "hadd" | "rhadd" | "clamp" | "min" | "max"
        | "mad_hi" | "mad_sat" | "mul_hi" | "clz" | "ctz" | "popcount" | "rotate" => {
            return all(Splat(ints(ty)?));
        }
        "mad24" | "mul24" => return ensure(ty == intn).and(all(same)),
        "upsample" => {
            ensure(ints(ty)?.bits() > 8)?;
            return all(Is(Type::int(ty.bits() / 2).with_lanes(ty.lanes())));
        }
        "bitselect" => return all(Is(numbers(ty)?)),
        "select" => &[same, same, Is(bits_of(numbers(ty)?))],
        "shuffle" | "shuffle2" => {
            let is_whole = |ty: Type| matches!(ty.lanes(), 2 | 4 | 8 | 16);
            ensure(is_whole(first) && is_whole(ty) && first.element() == ty.element())?;
            &[Is(first), Is(first), Is(bits_of(numbers(ty)?))][3 - count..]
        }
        "ilogb" => {
            ensure(ty == intn && floats(first)?.lanes() == ty.lanes())?;
            &[Is(first)]
        }
        _ if floats(ty).is_err() => return Err(Miss::Types),
        "nan" => &[Is(bits_of(ty))],
        "fract" | "modf" | "sincos" => &[same, Out(ty)],
        "frexp" | "lgamma_r" => &[same, Out(intn)],
        "remquo" => &[same, same, Out(intn)],
        "ldexp" | "pown" | "rootn" => &[same, Splat(intn)],
        "cross" => return ensure(matches!(ty.lanes(), 3 | 4)).and(all(same)),
        "normalize" | "fast_normalize" => return ensure(ty.lanes() <= 4).and(all(same)),
        "length" | "distance" | "fast_length" | "fast_distance" => {
            return ensure(first.element() == ty && first.lanes() <= 4).and(all(Is(first)));
        }
        _ => return all(Splat(ty)),
    };
    Ok(slots.into())
}

/// The instruction of `OpenCL.std` with this name, if it is a function on numbers.
pub(super) fn extended(d: &mut Declaration<'_>, name: &str) -> Found {
    if name.starts_with('v') || matches!(name, "printf" | "prefetch") {
        return Err(Miss::Foreign);
    }
    let (instruction, ty) = (Extended::named(d, name)?, d.result());
    if d.params.iter().chain([&ty]).any(|&ty| is_bfloat(ty)) {
        return through_f32(d, name, instruction);
    }
    let operands = operands(d, name, ty)?;
    match plain(name) {
        Some(op) => Plan::plain(op, Is(ty), &operands),
        None if name == "u_abs" => Plan::new(Is(ty), &operands, |_, args| args[0]),
        None => instruction.plan(Is(ty), &operands),
    }
}

pub(super) fn is_bfloat(ty: Type) -> bool {
    ty.element() == Type::float(Float::BF16)
}

/// The set has no `bfloat16`, but an `f32` holds each exactly.
fn through_f32(d: &Declaration<'_>, name: &str, instruction: Extended) -> Found {
    let ty = d.result();
    if name == "nan" {
        // The code need not be kept.
        return Plan::new(Is(ty), &[Slot::Unused], move |c, _| c.filled(ty, 0x7FC0));
    }
    let operands = operands(d, name, ty)?;
    ensure(!matches!(name, "nextafter" | "select" | "bitselect" | "shuffle" | "shuffle2"))?;
    ensure(!operands.contains(&Out(ty)))?;
    let widen = |ty: Type| if is_bfloat(ty) { Type::F32.with_lanes(ty.lanes()) } else { ty };
    Plan::new(Is(ty), &operands, move |c, args| {
        let mut args = SmallVec::<[Value; 4]>::from_slice(args);
        for arg in &mut args {
            let wide = widen(c.ty(*arg));
            *arg = c.cast(CastOp::FpExt, wide, *arg);
        }
        c.ty = widen(ty);
        let result = instruction.emit(c, &args);
        c.cast(CastOp::FpTrunc, ty, result)
    })
}

/// OpenCL C's names, which leave the sign to the types.
pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    let first = d.param(0);
    match name {
        "min" if first.is_float() => extended(d, "fmin_common"),
        "max" if first.is_float() => extended(d, "fmax_common"),
        "clamp" if first.is_float() => extended(d, "fclamp"),
        // As C++ has it.
        "abs" if first.is_float() => extended(d, "fabs"),
        "dot" if first.is_float() => {
            let op =
                if first.is_vector() { Op::Spirv(Spirv::Dot) } else { Op::Binary(BinaryOp::FMul) };
            Plan::plain(op, Is(floats(first)?.element()), &[Is(first); 2])
        }
        "abs" | "abs_diff" | "add_sat" | "sub_sat" | "hadd" | "rhadd" | "clamp" | "min" | "max"
        | "mad_hi" | "mad_sat" | "mul_hi" | "mad24" | "mul24" | "upsample" => {
            let sign = if d.is_signed(0)? { "s_" } else { "u_" };
            extended(d, &[sign, name].concat())
        }
        "fmin_common" | "fmax_common" | "fclamp" => Err(Miss::Foreign),
        _ if name.starts_with("s_") || name.starts_with("u_") => Err(Miss::Foreign),
        _ => extended(d, name),
    }
}

/// A test of floats.
pub(super) fn predicate(d: &Declaration<'_>, op: Op) -> Found {
    let ty = floats(d.param(0))?;
    let count = if matches!(op, Op::FCmp(_)) { 2 } else { 1 };
    Plan::plain(op, Mask(ty.lanes()), &[Is(ty); 2][..count])
}

pub(super) fn relational(d: &mut Declaration<'_>, name: &str) -> Found {
    let op = match name {
        "isequal" => Op::FCmp(FloatCond::Oeq),
        "isnotequal" => Op::FCmp(FloatCond::Une),
        "isgreater" => Op::FCmp(FloatCond::Ogt),
        "isgreaterequal" => Op::FCmp(FloatCond::Oge),
        "isless" => Op::FCmp(FloatCond::Olt),
        "islessequal" => Op::FCmp(FloatCond::Ole),
        "islessgreater" => Op::FCmp(FloatCond::One),
        "isordered" => Op::FCmp(FloatCond::Ord),
        "isunordered" => Op::FCmp(FloatCond::Uno),
        "isfinite" => Op::Spirv(Spirv::IsFinite),
        "isinf" => Op::Spirv(Spirv::IsInf),
        "isnan" => Op::Spirv(Spirv::IsNan),
        "isnormal" => Op::Spirv(Spirv::IsNormal),
        "signbit" => Op::Spirv(Spirv::SignBitSet),
        "any" | "all" => {
            let (op, ty) = (if name == "any" { Spirv::Any } else { Spirv::All }, ints(d.param(0))?);
            return Plan::new(Truth(1), &[Is(ty)], move |c, args| {
                let zero = c.filled(ty, 0);
                let tops = c.icmp(IntCond::Slt, args[0], zero);
                if ty.is_vector() { c.spirv(op, Type::BOOL, &[tops]) } else { tops }
            });
        }
        _ => return Err(Miss::Foreign),
    };
    predicate(d, op)
}
