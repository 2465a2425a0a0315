//! The table of intrinsics.

use spirant_ir::{BinaryOp, CastOp, Op, OverflowOp, TernaryOp, UnaryOp};

use super::Intrinsic::{self, *};
use super::{float, integer, memory, vector};

/// Whether a part of a name spells one of the types that the intrinsic is overloaded on.
fn is_type(part: &str) -> bool {
    let (letters, rest) =
        part.split_at(part.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(part.len()));
    match rest.as_bytes().first() {
        Some(b'0'..=b'9') => matches!(letters, "i" | "f" | "bf" | "p" | "v" | "nxv" | "a" | "ppcf"),
        Some(b'_') => matches!(letters, "s" | "sl" | "f"),
        _ => matches!(part, "half" | "bfloat" | "float" | "double" | "tspirv" | "tdx"),
    }
}

/// An intrinsic's symbol without `llvm.` and the types.
pub fn stem(symbol: &str) -> Option<&str> {
    let name = symbol.strip_prefix("llvm.")?;
    let name = name.get(..80).unwrap_or(name);
    let len: usize =
        name.split('.').take_while(|part| !is_type(part)).map(|part| part.len() + 1).sum();
    let name = &name[..len.checked_sub(1)?];
    // Most were `experimental` first.
    Some(name.strip_prefix("experimental.").unwrap_or(name))
}

/// The pattern of operands and the meaning of the intrinsic with this stem.
pub fn find(name: &str) -> Option<(&'static str, Intrinsic)> {
    // The strict forms differ only in a mode that no device has.
    if let Some(name) = name.strip_prefix("constrained.") {
        return strict(name).or_else(|| floats(name));
    }
    if let Some(name) = name.strip_prefix("vector.reduce.") {
        return reduction(name);
    }
    hints(name).or_else(|| integers(name)).or_else(|| floats(name)).or_else(|| others(name))
}

fn hints(name: &str) -> Option<(&'static str, Intrinsic)> {
    let intrinsic = match name {
        "lifetime.start" | "lifetime.end" | "invariant.end" | "assume" | "prefetch" => Nothing,
        "dbg.declare" | "dbg.value" | "dbg.label" | "dbg.assign" | "dbg.addr" => Nothing,
        "noalias.scope.decl" | "sideeffect" | "donothing" | "fake.use" | "pseudoprobe" => Nothing,
        "convergence.entry" | "convergence.anchor" | "convergence.loop" => Nothing,
        "var.annotation" | "codeview.annotation" | "pcmarker" | "va_end" => Nothing,
        "instrprof.increment" | "instrprof.increment.step" | "instrprof.value.profile" => Nothing,
        "invariant.start" => Number(0),
        // Null says that the frame is not known.
        "returnaddress" | "frameaddress" => Number(0),
        "expect" | "expect.with.probability" | "ssa.copy" | "arithmetic.fence" => First,
        "launder.invariant.group" | "strip.invariant.group" | "threadlocal.address" => First,
        "annotation" | "ptr.annotation" => First,
        "allow.runtime.check" | "allow.ubsan.check" | "widenable.condition" => Number(1),
        // To nearest.
        "get.rounding" | "flt.rounds" => Number(1),

        "vscale" => Unsupported("a scalable vector"),
        _ => return None,
    };
    Some(("*:?", intrinsic))
}

fn integers(name: &str) -> Option<(&'static str, Intrinsic)> {
    use BinaryOp::*;
    let unary = |op| ("i*:=", Op(Op::Unary(op)));
    let binary = |op| ("i=:=", Op(Op::Binary(op)));
    let overflow = |op, overflow| ("i=:=b", WithOverflow(op, overflow));
    let fixed = |expansion| ("i=n:=", Lanewise(expansion));
    Some(match name {
        "abs" => unary(UnaryOp::Abs),
        "ctpop" => unary(UnaryOp::Ctpop),
        "ctlz" => unary(UnaryOp::Ctlz),
        "cttz" => unary(UnaryOp::Cttz),
        "bswap" => unary(UnaryOp::Bswap),
        "bitreverse" => unary(UnaryOp::BitReverse),
        "umin" => binary(UMin),
        "umax" => binary(UMax),
        "smin" => binary(SMin),
        "smax" => binary(SMax),
        "uadd.sat" => binary(UAddSat),
        "sadd.sat" => binary(SAddSat),
        "usub.sat" => binary(USubSat),
        "ssub.sat" => binary(SSubSat),
        "fshl" => ("i==:=", Op(Op::Ternary(TernaryOp::FShl))),
        "fshr" => ("i==:=", Op(Op::Ternary(TernaryOp::FShr))),
        "uadd.with.overflow" => overflow(Add, OverflowOp::UAdd),
        "sadd.with.overflow" => overflow(Add, OverflowOp::SAdd),
        "usub.with.overflow" => overflow(Sub, OverflowOp::USub),
        "ssub.with.overflow" => overflow(Sub, OverflowOp::SSub),
        "umul.with.overflow" => overflow(Mul, OverflowOp::UMul),
        "smul.with.overflow" => overflow(Mul, OverflowOp::SMul),
        "ushl.sat" => ("i=:=", Lanewise(integer::shift_saturating::<false>)),
        "sshl.sat" => ("i=:=", Lanewise(integer::shift_saturating::<true>)),
        "ucmp" => ("i=:i", Lanewise(integer::three_way::<false>)),
        "scmp" => ("i=:i", Lanewise(integer::three_way::<true>)),
        "clmul" => ("i=:=", Lanewise(integer::carryless_product)),
        // Overflow is undefined in the plain forms, so they may wrap.
        "umul.fix" => fixed(integer::fixed_product::<false, false>),
        "smul.fix" => fixed(integer::fixed_product::<true, false>),
        "umul.fix.sat" => fixed(integer::fixed_product::<false, true>),
        "smul.fix.sat" => fixed(integer::fixed_product::<true, true>),
        "udiv.fix" => fixed(integer::fixed_quotient::<false, false>),
        "sdiv.fix" => fixed(integer::fixed_quotient::<true, false>),
        "udiv.fix.sat" => fixed(integer::fixed_quotient::<false, true>),
        "sdiv.fix.sat" => fixed(integer::fixed_quotient::<true, true>),
        "is.constant" => ("*:b", Whole(integer::is_constant)),
        _ => return None,
    })
}

fn floats(name: &str) -> Option<(&'static str, Intrinsic)> {
    let unary = |op| ("f:=", Op(Op::Unary(op)));
    let binary = |op| ("f=:=", Op(Op::Binary(op)));
    Some(match name {
        "fabs" | "sqrt" | "floor" | "ceil" | "round" | "roundeven" | "sin" | "cos" | "tan"
        | "asin" | "acos" | "atan" | "sinh" | "cosh" | "tanh" | "exp" | "exp2" | "exp10"
        | "log" | "log2" | "log10" => unary(UnaryOp::from_keyword(name)?),
        "trunc" => unary(UnaryOp::FTrunc),
        "rint" | "nearbyint" => unary(UnaryOp::RoundEven),
        "minnum" | "maxnum" | "minimum" | "maximum" | "copysign" | "pow" | "atan2" => {
            binary(BinaryOp::from_keyword(name)?)
        }
        "fma" => ("f==:=", Op(Op::Ternary(TernaryOp::Fma))),
        "fmuladd" => ("f==:=", Op(Op::Ternary(TernaryOp::MulAdd))),
        "fptoui.sat" => ("f:i", Op(Op::Cast(CastOp::FpToUiSat))),
        "fptosi.sat" => ("f:i", Op(Op::Cast(CastOp::FpToSiSat))),
        "minimumnum" => ("f=:=", Whole(float::extreme_number::<false>)),
        "maximumnum" => ("f=:=", Whole(float::extreme_number::<true>)),
        "lround" | "llround" => ("f:i", Whole(float::to_integer::<false>)),
        "lrint" | "llrint" => ("f:i", Whole(float::to_integer::<true>)),
        "sincos" => ("f:==", Whole(float::sincos)),
        "powi" => ("fi:=", Lanewise(float::powi)),
        "ldexp" => ("fi:=", Whole(float::ldexp)),
        "frexp" => ("f:=i", Lanewise(float::frexp)),
        "modf" => ("f:==", Lanewise(float::modf)),
        "is.fpclass" => ("fn:b", Lanewise(float::is_class)),
        "canonicalize" => ("f:=", Lanewise(float::canonicalize)),
        "convert.to.fp16" => ("f:i", Lanewise(float::to_half)),
        "convert.from.fp16" => ("i:f", Lanewise(float::from_half)),
        _ => return None,
    })
}

/// The strict forms of instructions.
fn strict(name: &str) -> Option<(&'static str, Intrinsic)> {
    Some(match name {
        "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => {
            ("f=:=", Op(Op::Binary(BinaryOp::from_keyword(name)?)))
        }
        "fptrunc" | "fpext" | "fptoui" | "fptosi" | "uitofp" | "sitofp" => {
            ("?:?", Op(Op::Cast(CastOp::from_keyword(name)?)))
        }
        "fcmp" | "fcmps" => ("f=:b", StrictCompare),
        _ => return None,
    })
}

fn reduction(name: &str) -> Option<(&'static str, Intrinsic)> {
    let (pattern, op) = match name {
        "add" | "mul" | "and" | "or" | "xor" | "umin" | "umax" | "smin" | "smax" => {
            ("i:i", BinaryOp::from_keyword(name)?)
        }
        "fadd" => ("ff:=", BinaryOp::FAdd),
        "fmul" => ("ff:=", BinaryOp::FMul),
        "fmin" => ("f:f", BinaryOp::MinNum),
        "fmax" => ("f:f", BinaryOp::MaxNum),
        "fminimum" => ("f:f", BinaryOp::Minimum),
        "fmaximum" => ("f:f", BinaryOp::Maximum),
        _ => return None,
    };
    Some((pattern, Reduce(op)))
}

fn others(name: &str) -> Option<(&'static str, Intrinsic)> {
    let (pattern, expansion): (_, super::Expansion) = match name {
        "memcpy" | "memcpy.inline" => ("ppin:", memory::copy::<false>),
        "memcpy.element.unordered.atomic" => ("ppin:", memory::copy::<false>),
        "memmove" | "memmove.element.unordered.atomic" => ("ppin:", memory::copy::<true>),
        "memset" | "memset.inline" | "memset.element.unordered.atomic" => ("piin:", memory::fill),
        "memset.pattern" => ("p?in:", memory::fill_pattern),
        "objectsize" => ("pn*:i", memory::object_size),
        "ptrmask" => return Some(("pi:=", Lanewise(memory::mask_pointer))),
        // Before LLVM 22 the alignment was an operand.
        "masked.load" => ("p??*:?", memory::masked_load::<{ memory::ADJACENT }>),
        "masked.gather" => ("p??*:?", memory::masked_load::<{ memory::SCATTERED }>),
        "masked.expandload" => ("pb?:?", memory::masked_load::<{ memory::PACKED }>),
        "masked.store" => ("?p?*:", memory::masked_store::<{ memory::ADJACENT }>),
        "masked.scatter" => ("?p?*:", memory::masked_store::<{ memory::SCATTERED }>),
        "masked.compressstore" => ("?pb:", memory::masked_store::<{ memory::PACKED }>),
        "vector.insert" => ("??n:=", vector::insert),
        "vector.extract" => ("?n:?", vector::extract),
        "vector.reverse" => ("?:=", vector::reverse),
        "vector.splice" => ("?=n:=", vector::splice),
        "vector.splice.left" => ("?=i:=", vector::splice_by::<false>),
        "vector.splice.right" => ("?=i:=", vector::splice_by::<true>),
        "vector.compress" => ("?b=:=", vector::compress),
        "vector.extract.last.active" => ("?b?:?", vector::last_active),
        "vector.match" => ("iib:b", vector::matches),
        "vector.partial.reduce.add" => ("ii:=", vector::partial_sum),
        "stepvector" => (":i", vector::steps),
        "get.active.lane.mask" => ("i=:b", vector::active_lanes),
        "cttz.elts" => ("in:i", vector::trailing_zero_lanes),
        _ => match name.strip_suffix(|factor| matches!(factor, '2'..='8'))? {
            "vector.interleave" => ("?=*:?", vector::interleave),
            "vector.deinterleave" => ("?:??*", vector::deinterleave),
            _ => return None,
        },
    };
    Some((pattern, Whole(expansion)))
}
