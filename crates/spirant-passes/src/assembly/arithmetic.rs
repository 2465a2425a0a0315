//! Arithmetic becomes the IR's own, which is optimised, has every width, and runs on every target.

use smallvec::smallvec;
use spirant_ir::{
    Args, BinaryOp, CastOp, Error, FloatCond, IntCond, Op as Ir, OverflowOp, Result, Type, UnaryOp,
    Value,
};
use spirv::Op;

use super::emit::{Emitter, Operation};
use crate::shader::glsl::Math;

/// The operation that takes the same operands.
fn counterpart(op: Op) -> Option<Ir> {
    use {BinaryOp as B, FloatCond as F, IntCond as I, Op::*};
    Some(match op {
        FNegate => Ir::Unary(UnaryOp::FNeg),
        BitReverse => Ir::Unary(UnaryOp::BitReverse),
        IAdd => Ir::Binary(B::Add),
        ISub => Ir::Binary(B::Sub),
        IMul => Ir::Binary(B::Mul),
        UDiv => Ir::Binary(B::UDiv),
        SDiv => Ir::Binary(B::SDiv),
        UMod => Ir::Binary(B::URem),
        SRem => Ir::Binary(B::SRem),
        BitwiseAnd | LogicalAnd => Ir::Binary(B::And),
        BitwiseOr | LogicalOr => Ir::Binary(B::Or),
        BitwiseXor | LogicalNotEqual => Ir::Binary(B::Xor),
        FAdd => Ir::Binary(B::FAdd),
        FSub => Ir::Binary(B::FSub),
        FMul => Ir::Binary(B::FMul),
        FDiv => Ir::Binary(B::FDiv),
        FRem => Ir::Binary(B::FRem),
        ConvertFToU => Ir::Cast(CastOp::FpToUi),
        ConvertFToS => Ir::Cast(CastOp::FpToSi),
        ConvertUToF => Ir::Cast(CastOp::UiToFp),
        ConvertSToF => Ir::Cast(CastOp::SiToFp),
        IEqual | LogicalEqual => Ir::ICmp(I::Eq),
        INotEqual => Ir::ICmp(I::Ne),
        UGreaterThan => Ir::ICmp(I::Ugt),
        SGreaterThan => Ir::ICmp(I::Sgt),
        UGreaterThanEqual => Ir::ICmp(I::Uge),
        SGreaterThanEqual => Ir::ICmp(I::Sge),
        ULessThan => Ir::ICmp(I::Ult),
        SLessThan => Ir::ICmp(I::Slt),
        ULessThanEqual => Ir::ICmp(I::Ule),
        SLessThanEqual => Ir::ICmp(I::Sle),
        FOrdEqual => Ir::FCmp(F::Oeq),
        FUnordEqual => Ir::FCmp(F::Ueq),
        FOrdNotEqual => Ir::FCmp(F::One),
        FUnordNotEqual => Ir::FCmp(F::Une),
        FOrdLessThan => Ir::FCmp(F::Olt),
        FUnordLessThan => Ir::FCmp(F::Ult),
        FOrdGreaterThan => Ir::FCmp(F::Ogt),
        FUnordGreaterThan => Ir::FCmp(F::Ugt),
        FOrdLessThanEqual => Ir::FCmp(F::Ole),
        FUnordLessThanEqual => Ir::FCmp(F::Ule),
        FOrdGreaterThanEqual => Ir::FCmp(F::Oge),
        FUnordGreaterThanEqual => Ir::FCmp(F::Uge),
        _ => return None,
    })
}

/// The remainder that has the divisor's sign.
fn modulo(math: &mut Math<'_, '_>, x: Value, y: Value) -> Value {
    use BinaryOp::{Add, FAdd, FRem, SRem};
    let (divide, add) = if math.b.ty(x).is_float() { (FRem, FAdd) } else { (SRem, Add) };
    let rest = math.binary(divide, x, y);
    let [is_below, should_be] =
        [rest, y].map(|it| math.sign_test(FloatCond::Olt, IntCond::Slt, it));
    let (differs, is_some) =
        (math.b.xor(is_below, should_be), math.sign_test(FloatCond::One, IntCond::Ne, rest));
    let (is_wrong, moved) = (math.b.and(differs, is_some), math.binary(add, rest, y));
    math.b.select(is_wrong, moved, rest)
}

/// `args` end with the offset and the count.
fn bit_field(math: &mut Math<'_, '_>, op: Op, args: &[Value]) -> Value {
    let ty = math.b.ty(args[0]);
    let [offset, count] = [2, 1].map(|n| {
        let scalar = math.b.resize(ty.element(), args[args.len() - n]);
        math.splat(ty, scalar)
    });
    let (width, is_empty) =
        (math.number(ty, ty.bits().into()), math.sign_test(FloatCond::Oeq, IntCond::Eq, count));
    let spare = math.b.sub(width, count);
    let (field, empty) = if op == Op::BitFieldInsert {
        let ones = math.number(ty, -1.0);
        let (mask, moved) = (math.b.lshr(ones, spare), math.b.shl(args[1], offset));
        let (mask, change) = (math.b.shl(mask, offset), math.b.xor(args[0], moved));
        let change = math.b.and(change, mask);
        (math.b.xor(args[0], change), args[0])
    } else {
        let above = math.b.sub(spare, offset);
        let top = math.b.shl(args[0], above);
        let down = if op == Op::BitFieldSExtract { BinaryOp::AShr } else { BinaryOp::LShr };
        (math.binary(down, top, spare), math.number(ty, 0.0))
    };
    math.b.select(is_empty, empty, field)
}

/// The low and the high half of a result, or the result and its carry.
fn extended(math: &mut Math<'_, '_>, op: Op, x: Value, y: Value) -> Args {
    let (ty, b) = (math.b.ty(x), &mut *math.b);
    let (low, overflow) = match op {
        Op::IAddCarry => (b.add(x, y), OverflowOp::UAdd),
        Op::ISubBorrow => (b.sub(x, y), OverflowOp::USub),
        Op::UMulExtended => return smallvec![b.mul(x, y), b.binary(BinaryOp::UMulHi, x, y)],
        _ => return smallvec![b.mul(x, y), b.binary(BinaryOp::SMulHi, x, y)],
    };
    let carry = b.emit(Ir::Overflows(overflow), Type::BOOL.with_lanes(ty.lanes()), &[x, y]);
    smallvec![low, b.resize(ty, carry)]
}

impl Emitter<'_, '_> {
    fn bitcast(&mut self, operation: &Operation<'_>) -> Result<Value> {
        let (value, to) = (operation.one(0)?, self.result_type(operation));
        let (from, types) = (self.b.ty(value), &self.asm.types);
        let both = || operation.result.into_iter().chain([operation.operands[0].1]);
        if both().all(|ty| types.pointee(ty).is_some()) {
            return Ok(value);
        }
        let size = |ty: Type| Some(ty.bits() * ty.lanes()).filter(|_| ty.bits() > 1);
        if size(from).is_none()
            || size(from) != size(to)
            || types.value(operation.operands[0].1).is_none()
        {
            let names: Vec<_> = both().map(|ty| types.describe(ty)).collect();
            return Err(Error::invalid(format!(
                "OpBitcast cannot make {} of {}",
                names[0], names[1]
            )));
        }
        Ok(self.b.cast(CastOp::Bitcast, to, value))
    }

    pub fn arithmetic(&mut self, operation: &Operation<'_>) -> Result<Option<Args>> {
        use Op::*;
        let (statement, ty) = (operation.statement, self.result_type(operation));
        if statement.op == Bitcast {
            return Ok(Some(smallvec![self.bitcast(operation)?]));
        }
        let Ok(args) = operation.all() else { return Ok(None) };
        let mut math = self.math();
        if let Some(name) = statement.glsl() {
            if name == "Cross" && ty.lanes() != 3 {
                return Err(Error::invalid("Cross needs vectors of 3 components"));
            }
            return Ok(math.call(name, &args).map(|value| smallvec![value]));
        }
        if let Some(op) = counterpart(statement.op) {
            return Ok(Some(smallvec![math.b.emit(op, ty, &args)]));
        }
        Ok(Some(smallvec![match (statement.op, &args[..]) {
            (SNegate, &[x]) => {
                let zero = math.number(ty, 0.0);
                math.b.sub(zero, x)
            }
            (Not | LogicalNot, &[x]) => {
                let ones = math.number(ty, -1.0);
                math.b.xor(x, ones)
            }
            (ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic, &[x, by]) => {
                let by = math.b.resize(ty, by);
                match statement.op {
                    ShiftLeftLogical => math.b.shl(x, by),
                    ShiftRightLogical => math.b.lshr(x, by),
                    _ => math.b.ashr(x, by),
                }
            }
            (SMod | FMod, &[x, y]) => modulo(&mut math, x, y),
            (BitCount, &[x]) => {
                let count = math.b.unary(UnaryOp::Ctpop, x);
                math.b.resize(ty, count)
            }
            (BitFieldInsert | BitFieldSExtract | BitFieldUExtract, _) =>
                bit_field(&mut math, statement.op, &args),
            (IAddCarry | ISubBorrow | UMulExtended | SMulExtended, &[x, y]) => {
                return Ok(Some(extended(&mut math, statement.op, x, y)));
            }
            (UConvert, &[x]) => math.b.resize(ty, x),
            (SConvert, &[x]) => math.b.resize_signed(ty, x),
            (FConvert, &[x]) if ty.bits() < math.b.ty(x).bits() =>
                math.b.cast(CastOp::FpTrunc, ty, x),
            (FConvert, &[x]) => math.b.cast(CastOp::FpExt, ty, x),
            (Dot, &[x, y]) => math.dot(x, y),
            (IsNan, &[x]) => math.b.fcmp(FloatCond::Uno, x, x),
            (IsInf, &[x]) => math.is_infinite(x),
            (Any, &[x]) => math.reduce(BinaryOp::Or, x),
            (All, &[x]) => math.reduce(BinaryOp::And, x),
            _ => return Ok(None),
        }]))
    }
}
