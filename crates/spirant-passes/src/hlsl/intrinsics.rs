//! HLSL's arithmetic, wave operations and derivatives.

use spirant_ir::{BinaryOp, Builder, CastOp, FloatCond, Inst, IntCond, Op, Rewrite, Type, Value};
use spirv::{BuiltIn, GroupOperation, Op as Spirv, Scope};

use crate::Context;
use crate::shader::glsl::Math;

const DEMOTE: &str = "SPV_EXT_demote_to_helper_invocation";

#[derive(Clone, Copy)]
enum Meaning {
    /// A function of `GLSL.std.450`.
    Glsl(&'static str),
    /// An instruction with the same operands.
    Plain(Spirv),
    /// One that takes the subgroup's scope first.
    Wave(Spirv),
    /// The instructions for integers and for floats.
    Reduce(Spirv, Spirv),
    Builtin(BuiltIn),
    Other,
}

/// The types of an intrinsic's result and operands, a letter each, and its meaning.
///
/// `T`, `F` and `I` are the first operand's type, of any numbers, floats or integers. `e` is its
/// lane, and `l` and `n` a boolean and a word for each lane. Besides: `v`oid, `b`oolean, `w`ord,
/// `B`allot and `2` floats.
fn find(name: &str) -> Option<(&'static str, Meaning)> {
    use {Meaning::*, Spirv::*};
    Some(match name {
        "frac" => ("FF", Glsl("Fract")),
        "degrees" => ("FF", Glsl("Degrees")),
        "radians" => ("FF", Glsl("Radians")),
        "rsqrt" => ("FF", Glsl("InverseSqrt")),
        "normalize" => ("FF", Glsl("Normalize")),
        "length" => ("eF", Glsl("Length")),
        "distance" => ("eFF", Glsl("Distance")),
        "step" => ("FFF", Glsl("Step")),
        "cross" => ("FFF", Glsl("Cross")),
        "reflect" => ("FFF", Glsl("Reflect")),
        "refract" => ("FFFe", Glsl("Refract")),
        "lerp" => ("FFFF", Glsl("FMix")),
        "smoothstep" => ("FFFF", Glsl("SmoothStep")),
        "faceforward" => ("FFFF", Glsl("FaceForward")),
        "nclamp" => ("FFFF", Glsl("NClamp")),
        "uclamp" => ("IIII", Glsl("UClamp")),
        "sclamp" => ("IIII", Glsl("SClamp")),
        "firstbitlow" => ("nI", Glsl("FindILsb")),
        "firstbituhigh" => ("nI", Glsl("FindUMsb")),
        "firstbitshigh" => ("nI", Glsl("FindSMsb")),
        "unpackhalf2x16" => ("2w", Glsl("UnpackHalf2x16")),
        "ddx" => ("FF", Plain(DPdx)),
        "ddy" => ("FF", Plain(DPdy)),
        "ddx.coarse" => ("FF", Plain(DPdxCoarse)),
        "ddy.coarse" => ("FF", Plain(DPdyCoarse)),
        "ddx.fine" => ("FF", Plain(DPdxFine)),
        "ddy.fine" => ("FF", Plain(DPdyFine)),
        "fwidth" => ("FF", Plain(Fwidth)),
        "wave.is.first.lane" => ("b", Wave(GroupNonUniformElect)),
        "wave.all" => ("bb", Wave(GroupNonUniformAll)),
        "wave.any" => ("bb", Wave(GroupNonUniformAny)),
        "wave.ballot" => ("Bb", Wave(GroupNonUniformBallot)),
        "wave.readlane" => ("TTw", Wave(GroupNonUniformShuffle)),
        "wave.reduce.sum" => ("TT", Reduce(GroupNonUniformIAdd, GroupNonUniformFAdd)),
        "wave.reduce.min" => ("TT", Reduce(GroupNonUniformSMin, GroupNonUniformFMin)),
        "wave.reduce.max" => ("TT", Reduce(GroupNonUniformSMax, GroupNonUniformFMax)),
        "wave.reduce.umin" => ("TT", Reduce(GroupNonUniformUMin, GroupNonUniformFMin)),
        "wave.reduce.umax" => ("TT", Reduce(GroupNonUniformUMax, GroupNonUniformFMax)),
        "wave.get.lane.count" => ("w", Builtin(BuiltIn::SubgroupSize)),
        "__hlsl_wave_get_lane_index" => ("w", Builtin(BuiltIn::SubgroupLocalInvocationId)),
        "wave.active.countbits" => ("wb", Other),
        "all" | "any" => ("bT", Other),
        "fdot" | "sdot" | "udot" => ("eTT", Other),
        "dot4add.i8packed" | "dot4add.u8packed" => ("wwww", Other),
        "isinf" | "isnan" => ("lF", Other),
        "saturate" => ("FF", Other),
        "sign" => ("nT", Other),
        "discard" => ("v", Other),
        _ => return None,
    })
}

fn fits(b: &Builder<'_>, signature: &str, inst: &Inst) -> bool {
    let first = inst.args.first().map_or(Type::VOID, |&arg| b.ty(arg));
    let types = [inst.ty].into_iter().chain(inst.args.iter().map(|&arg| b.ty(arg)));
    let fits = |(letter, ty): (u8, Type)| match letter {
        b'T' => ty == first && (1..=64).contains(&ty.bits()),
        b'F' => ty == first && ty.is_float() && ty.bits() <= 64,
        b'I' => ty == first && ty.is_int(),
        b'e' => ty == first.element(),
        b'l' => ty == Type::BOOL.with_lanes(first.lanes()),
        b'n' => ty == Type::I32.with_lanes(first.lanes()),
        b'v' => ty == Type::VOID,
        b'b' => ty == Type::BOOL,
        b'B' => ty == Type::I32.with_lanes(4),
        b'2' => ty == Type::F32.with_lanes(2),
        _ => ty == Type::I32,
    };
    signature.len() == inst.args.len() + 1 && signature.bytes().zip(types).all(fits)
}

/// `[[vk::constant_id]]`. The host sets one word, so wider ones keep their default.
fn specialisation_constant(b: &mut Builder<'_>, inst: &Inst) -> Option<Value> {
    let &[id, default] = &inst.args[..] else { return None };
    if ![Type::I32, Type::F32, Type::BOOL].contains(&inst.ty) || b.ty(default) != inst.ty {
        return None;
    }
    let (id, default) = (b.body.as_const(id)?, b.body.as_const(default)?);
    let default = b.word(default as u32);
    let word = b.emit(Op::SpecConstant(id as u32), Type::I32, &[default]);
    Some(match inst.ty {
        Type::BOOL => b.icmp_imm(IntCond::Ne, word, 0),
        ty => b.cast(CastOp::Bitcast, ty, word),
    })
}

fn wave(b: &mut Builder<'_>, op: Spirv, ty: Type, reduces: bool, args: &[Value]) -> Value {
    let mut all = vec![b.word(Scope::Subgroup as u32)];
    all.extend(reduces.then(|| b.word(GroupOperation::Reduce as u32)));
    all.extend(args);
    b.emit(Op::Spirv(op), ty, &all)
}

/// What stands for a call of the function `symbol`, if that is known and the types fit.
pub fn lower(b: &mut Builder<'_>, symbol: &str, inst: &Inst, context: &Context) -> Option<Rewrite> {
    let target = &context.settings.target;
    if symbol.starts_with("_Z20__spirv_SpecConstant") && target.has_spec_constants {
        return specialisation_constant(b, inst).map(Rewrite::Replace);
    }
    let name = super::stem(symbol).or(symbol.starts_with("__hlsl_").then_some(symbol))?;
    let (_, meaning) = find(name).filter(|(signature, _)| fits(b, signature, inst))?;
    let (ty, args, mut math) = (inst.ty, &inst.args[..], Math { b, flags: inst.flags });
    Some(Rewrite::Replace(match (meaning, name) {
        (Meaning::Glsl(function), _) => {
            let result = math.call(function, args)?;
            if ty.is_int() { b.resize_signed(ty, result) } else { result }
        }
        (Meaning::Plain(op), _) => b.emit(Op::Spirv(op), ty, args),
        (Meaning::Wave(op), _) => wave(b, op, ty, false, args),
        (Meaning::Reduce(int, float), _) => {
            wave(b, if ty.is_float() { float } else { int }, ty, true, args)
        }
        (Meaning::Builtin(builtin), _) => b.emit(Op::Builtin(builtin, 0), ty, &[]),
        (_, "wave.active.countbits") => {
            let all = wave(b, Spirv::GroupNonUniformBallot, Type::I32.with_lanes(4), false, args);
            wave(b, Spirv::GroupNonUniformBallotBitCount, ty, true, &[all])
        }
        (_, "all" | "any") => {
            let is_set = math.sign_test(FloatCond::Une, IntCond::Ne, args[0]);
            math.reduce(if name == "all" { BinaryOp::And } else { BinaryOp::Or }, is_set)
        }
        (_, "dot4add.i8packed" | "dot4add.u8packed") => {
            let widen = if name.ends_with("i8packed") { CastOp::SExt } else { CastOp::ZExt };
            let [x, y] = [args[1], args[2]].map(|word| {
                let bytes = math.b.cast(CastOp::Bitcast, Type::I8.with_lanes(4), word);
                math.b.cast(widen, Type::I32.with_lanes(4), bytes)
            });
            let sum = math.dot(x, y);
            b.add(args[0], sum)
        }
        (_, "fdot" | "sdot" | "udot") => math.dot(args[0], args[1]),
        (_, "isinf") => math.is_infinite(args[0]),
        (_, "isnan") => b.fcmp(FloatCond::Uno, args[0], args[0]),
        (_, "saturate") => math.saturate(args[0]),
        (_, "sign") => math.sign(ty, args[0]),
        _ => {
            // A discarded pixel goes on helping its neighbours with derivatives, where it can.
            let demotes = !target.wgsl_subset && target.extensions.contains(DEMOTE);
            let op = if demotes { Spirv::DemoteToHelperInvocation } else { Spirv::Kill };
            b.emit(Op::Spirv(op), ty, &[]);
            return Some(Rewrite::Remove);
        }
    }))
}
