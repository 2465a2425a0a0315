//! The operands and types of each operation.

use smallvec::SmallVec;

use super::{Check, ensure, is_value};
use crate::{AtomicOp, BinaryOp, Body, CastOp, Inst, Module, Op, TernaryOp, Type, UnaryOp, Value};

pub(super) fn types<'a>(body: &'a Body, values: &'a [Value]) -> impl Iterator<Item = Type> + 'a {
    values.iter().map(|&value| body.ty(value))
}

fn is_pointer(ty: Type) -> bool {
    ty.is_ptr() && !ty.is_vector()
}

fn is_integer(ty: Type) -> bool {
    ty.is_int() && !ty.is_vector()
}

pub(super) fn constant(module: &Module, body: &Body, inst: &Inst) -> Check {
    let ty = inst.ty;
    let width = if ty.is_ptr() { module.pointer_bits } else { ty.bits() };
    let fits = |words: &[u64]| {
        let spare = words.last().map_or(0, |top| top.leading_zeros());
        !ty.is_vector() && width > 0 && words.len() as u32 * 64 - spare <= width
    };
    let valid = match inst.op {
        Op::Const(bits) => fits(&[bits]),
        Op::WideConst(wide) => fits(body.wide(wide)),
        Op::Global(global) => {
            (is_pointer(ty) || ty == Type::TEXT) && module.globals.get(global).is_some()
        }
        Op::Func(func) => is_pointer(ty) && module.funcs.get(func).is_some(),
        Op::Text(_) => ty == Type::TEXT,
        _ => is_value(ty),
    };
    ensure(valid, "a constant does not fit its type, or names no symbol")
}

/// The operands exist.
pub(super) fn check(module: &Module, body: &Body, inst: &Inst) -> Check {
    let args: SmallVec<[Type; 4]> = types(body, &inst.args).collect();
    let (ty, size) = (inst.ty, module.size_type());
    let uniform = |count: usize, float: bool| {
        let kind_fits = if float { ty.is_float() } else { ty.is_int() };
        kind_fits && args.len() == count && args.iter().all(|&arg| arg == ty)
    };
    let compares = |a: Type, b: Type| a == b && ty == Type::BOOL.with_lanes(a.lanes());
    let void = ty == Type::VOID;
    let fits = match (inst.op, &args[..]) {
        (Op::Unary(UnaryOp::Bswap), _) => uniform(1, false) && ty.bits().is_multiple_of(8),
        (Op::Unary(op), _) => uniform(1, op >= UnaryOp::FNeg),
        (Op::Binary(op), _) => uniform(2, op >= BinaryOp::FAdd),
        (Op::Ternary(op), _) => uniform(3, op >= TernaryOp::Fma),
        (Op::Overflows(_), &[a, b]) => a.is_int() && compares(a, b),
        (Op::ICmp(_), &[a, b]) => (a.is_int() || a.is_ptr()) && compares(a, b),
        (Op::FCmp(_), &[a, b]) => a.is_float() && compares(a, b),
        (Op::Select, &[cond, a, b]) => {
            (cond == Type::BOOL || cond == Type::BOOL.with_lanes(ty.lanes())) && a == ty && b == ty
        }
        (Op::Cast(op), &[from]) => cast_fits(op, from, ty, size),
        (Op::Ldexp, &[a, n]) => ty.is_float() && a == ty && n == Type::I32.with_lanes(ty.lanes()),
        (Op::Vector, lanes) => {
            let counted = ty.is_vector() && lanes.len() == ty.lanes() as usize;
            counted && lanes.iter().all(|&lane| lane == ty.element())
        }
        (Op::Extract, &[vector, n]) => {
            vector.is_vector() && ty == vector.element() && is_integer(n)
        }
        (Op::Insert, &[vector, lane, n]) => {
            ty.is_vector() && vector == ty && lane == ty.element() && is_integer(n)
        }
        (Op::Alloca { .. }, count) => is_pointer(ty) && (count.is_empty() || count == [size]),
        (Op::PtrAdd, &[base, n]) => ty.is_ptr() && base == ty && n == size.with_lanes(ty.lanes()),
        (Op::Element(view), &[base, Type::I32]) => {
            is_value(view) && base == ty && matches!(body[inst.args[0]].op, Op::Global(_))
        }
        (Op::Pointee(_), &[at]) => is_pointer(at) && ty == at,
        (Op::Load(_), &[at]) => is_pointer(at) && is_value(ty),
        (Op::Store(_), &[at, _]) => is_pointer(at) && void,
        (Op::Copy { .. }, &[to, from, len]) => {
            is_pointer(to) && is_pointer(from) && len == size && void
        }
        (Op::Fill(_), &[to, Type::I8, len]) => is_pointer(to) && len == size && void,
        (Op::Atomic(op, ..), &[at, ref values @ ..]) => {
            is_pointer(at) && atomic_fits(op, values, ty)
        }
        (Op::Fence(..), []) => void,
        (Op::Call(func) | Op::Report { writer: func, .. }, args) => {
            let signature = &module.funcs.get(func).ok_or("the function does not exist")?.signature;
            let is_call = matches!(inst.op, Op::Call(_));
            let variadic = module[func].flags.contains(crate::FuncFlags::VARIADIC);
            (args == signature.params || variadic && args.starts_with(&signature.params))
                && if is_call { ty == signature.call_type() } else { void }
        }
        (Op::CallIndirect, &[callee, ..]) => is_pointer(callee),
        (Op::Result(n), [Type::TUPLE]) => match body[inst.args[0]].op {
            Op::Call(func) => module[func].signature.results.get(n as usize) == Some(&ty),
            _ => is_value(ty),
        },
        (Op::Builtin(..), []) => ty == Type::I32 || ty == size,
        (Op::Watch { in_memory: true, .. }, &[address]) => ty == Type::VOID && address.is_ptr(),
        (Op::Watch { in_memory: false, .. }, [] | [_]) => ty == Type::VOID,
        (Op::SpecConstant(_), [] | [Type::I32]) => ty == Type::I32,
        (Op::Spirv(spirv::Op::ExtInst), [Type::TEXT, ..]) => {
            let is_own = matches!(body[inst.args[0]].op,
                Op::Text(set) if module[set].starts_with(crate::OWN_SET_PREFIX));
            return ensure(!is_own, "Spirant's own instructions are for its linker alone");
        }
        (Op::Spirv(_) | Op::Asm { .. } | Op::Unsupported(_), _) => true,
        _ => false,
    };
    ensure(fits, "the operands or the type do not fit the operation")
}

fn cast_fits(op: CastOp, from: Type, to: Type, size: Type) -> bool {
    use CastOp::*;
    let (ints, floats) = (from.is_int() && to.is_int(), from.is_float() && to.is_float());
    let lanes_fit = match op {
        Trunc => ints && to.bits() < from.bits(),
        ZExt | SExt => ints && to.bits() > from.bits(),
        FpTrunc => floats && to.bits() < from.bits(),
        FpExt => floats && to.bits() > from.bits(),
        FpToUi | FpToSi | FpToUiSat | FpToSiSat => from.is_float() && to.is_int(),
        UiToFp | SiToFp => from.is_int() && to.is_float(),
        PtrToInt => from.is_ptr() && to.element() == size,
        IntToPtr => from.element() == size && to.is_ptr(),
        SpaceCast => from.is_ptr() && to.is_ptr(),
        Bitcast => return to.bits() > 0 && from.bits() * from.lanes() == to.bits() * to.lanes(),
    };
    lanes_fit && from.lanes() == to.lanes()
}

fn atomic_fits(op: AtomicOp, values: &[Type], ty: Type) -> bool {
    use AtomicOp::*;
    match op {
        Load => values.is_empty() && is_value(ty),
        Store => values.len() == 1 && ty == Type::VOID,
        Exchange => values == [ty],
        CompareExchange => values == [ty, ty] && (ty.is_int() || ty.is_ptr()),
        FAdd | FSub | FMin | FMax | FMinimum | FMaximum => values == [ty] && ty.is_float(),
        _ => values == [ty] && ty.is_int(),
    }
}
