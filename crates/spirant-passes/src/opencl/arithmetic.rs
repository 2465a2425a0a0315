//! SPIR-V's instructions on scalars and vectors, called by their names.

use smallvec::smallvec;
use spirant_ir::{BinaryOp, CastOp, FloatCond, IntCond, Op, OverflowOp, Space, Type, UnaryOp};
use spirv::Op as Spirv;

use super::conversions::Conversion;
use super::math;
use super::plan::Slot::{self, Generic, Int, Is, Mask, Pointer, Splat, Truth};
use super::plan::{Declaration, Found, Miss, Plan, ensure, floats, ints};

/// The operation of the IR that means the same.
fn plain(op: Spirv) -> Option<Op> {
    use Op::{Binary, FCmp, ICmp, Unary};
    use Spirv::*;
    Some(match op {
        FNegate => Unary(UnaryOp::FNeg),
        BitReverse => Unary(UnaryOp::BitReverse),
        IAdd => Binary(BinaryOp::Add),
        ISub => Binary(BinaryOp::Sub),
        IMul => Binary(BinaryOp::Mul),
        UDiv => Binary(BinaryOp::UDiv),
        SDiv => Binary(BinaryOp::SDiv),
        UMod => Binary(BinaryOp::URem),
        SRem => Binary(BinaryOp::SRem),
        FAdd => Binary(BinaryOp::FAdd),
        FSub => Binary(BinaryOp::FSub),
        FMul => Binary(BinaryOp::FMul),
        FDiv => Binary(BinaryOp::FDiv),
        FRem => Binary(BinaryOp::FRem),
        BitwiseAnd | LogicalAnd => Binary(BinaryOp::And),
        BitwiseOr | LogicalOr => Binary(BinaryOp::Or),
        BitwiseXor | LogicalNotEqual => Binary(BinaryOp::Xor),
        IEqual | LogicalEqual => ICmp(IntCond::Eq),
        INotEqual => ICmp(IntCond::Ne),
        UGreaterThan => ICmp(IntCond::Ugt),
        SGreaterThan => ICmp(IntCond::Sgt),
        UGreaterThanEqual => ICmp(IntCond::Uge),
        SGreaterThanEqual => ICmp(IntCond::Sge),
        ULessThan => ICmp(IntCond::Ult),
        SLessThan => ICmp(IntCond::Slt),
        ULessThanEqual => ICmp(IntCond::Ule),
        SLessThanEqual => ICmp(IntCond::Sle),
        Ordered => FCmp(FloatCond::Ord),
        Unordered => FCmp(FloatCond::Uno),
        FOrdEqual => FCmp(FloatCond::Oeq),
        FUnordEqual => FCmp(FloatCond::Ueq),
        FOrdNotEqual | LessOrGreater => FCmp(FloatCond::One),
        FUnordNotEqual => FCmp(FloatCond::Une),
        FOrdLessThan => FCmp(FloatCond::Olt),
        FUnordLessThan => FCmp(FloatCond::Ult),
        FOrdGreaterThan => FCmp(FloatCond::Ogt),
        FUnordGreaterThan => FCmp(FloatCond::Ugt),
        FOrdLessThanEqual => FCmp(FloatCond::Ole),
        FUnordLessThanEqual => FCmp(FloatCond::Ule),
        FOrdGreaterThanEqual => FCmp(FloatCond::Oge),
        FUnordGreaterThanEqual => FCmp(FloatCond::Uge),
        _ => return None,
    })
}

/// The instructions whose result is a pair: the low part, and the carry or the high part.
fn wide(d: &Declaration<'_>, op: Spirv) -> Found {
    let ty = ints(d.param(0))?;
    ensure(d.results[..] == [ty; 2])?;
    Plan::general(Slot::Any, &[Is(ty); 2], move |c, args| {
        let (low, high) = match op {
            Spirv::IAddCarry => (BinaryOp::Add, Op::Overflows(OverflowOp::UAdd)),
            Spirv::ISubBorrow => (BinaryOp::Sub, Op::Overflows(OverflowOp::USub)),
            Spirv::UMulExtended => (BinaryOp::Mul, Op::Binary(BinaryOp::UMulHi)),
            _ => (BinaryOp::Mul, Op::Binary(BinaryOp::SMulHi)),
        };
        let high_type = if low == BinaryOp::Mul { ty } else { Type::BOOL.with_lanes(ty.lanes()) };
        let (low, high) = (c.binary(low, args[0], args[1]), c.emit(high, high_type, args));
        Ok(smallvec![low, c.resize(ty, high)])
    })
}

/// Arithmetic, tests and conversions of scalars and vectors.
pub(super) fn instruction(d: &Declaration<'_>, op: Spirv, suffixes: &str) -> Found {
    use Spirv::*;
    let (ty, given) = (d.result(), d.param(0));
    let convert = |from_float, from_signed, to_float, to_signed| {
        ensure(given.is_float() == from_float && ty.is_float() == to_float)?;
        let mut conversion = Conversion::from_suffixes(suffixes);
        conversion.saturates |= matches!(op, SatConvertSToU | SatConvertUToS);
        Conversion { from_signed, to_signed, ..conversion }.plan(d)
    };
    let kind = |is_float: bool| ensure(if is_float { given.is_float() } else { given.is_int() });
    match (op, plain(op)) {
        (_, Some(test @ Op::FCmp(_))) => math::predicate(d, test),
        (_, Some(test @ Op::ICmp(_))) => {
            kind(false).and(Plan::plain(test, Mask(given.lanes()), &[Is(given); 2]))
        }
        (_, Some(plain @ Op::Binary(binary))) => {
            kind(binary >= BinaryOp::FAdd).and(Plan::plain(plain, Is(given), &[Is(given); 2]))
        }
        (_, Some(plain)) => kind(op == FNegate).and(Plan::plain(plain, Is(given), &[Is(given)])),
        (IsNan | IsInf | IsFinite | IsNormal | SignBitSet, _) => math::predicate(d, Op::Spirv(op)),
        (Any | All, _) if given.is_vector() => Plan::core(op, Truth(1), &[Truth(given.lanes())]),
        (Any | All, _) => Plan::new(Truth(1), &[Truth(1)], |_, args| args[0]),
        (Dot, _) => {
            ensure(floats(given)?.is_vector())?;
            Plan::core(op, Is(given.element()), &[Is(given); 2])
        }
        (Select, _) => {
            ensure(ty != Type::VOID && (!given.is_vector() || given.lanes() == ty.lanes()))?;
            Plan::plain(Op::Select, Is(ty), &[Truth(given.lanes()), Is(ty), Is(ty)])
        }
        (BitCount, _) => {
            ensure(ints(ty)?.lanes() == ints(given)?.lanes())?;
            Plan::new(Is(ty), &[Is(given)], move |c, args| {
                let count = c.unary(UnaryOp::Ctpop, args[0]);
                c.resize(ty, count)
            })
        }
        (LogicalNot, _) => Plan::core(op, Truth(given.lanes()), &[Truth(given.lanes())]),
        (FmaKHR, _) => Plan::core(op, Is(floats(ty)?), &[Is(ty); 3]),
        (VectorTimesScalar, _) => {
            Plan::plain(Op::Binary(BinaryOp::FMul), Is(floats(ty)?), &[Is(ty), Splat(ty)])
        }
        (VectorExtractDynamic | CompositeExtract, _) if given.is_vector() => {
            Plan::plain(Op::Extract, Is(given.element()), &[Is(given), Int(Type::I32)])
        }
        (VectorInsertDynamic, _) if given.is_vector() => {
            Plan::plain(Op::Insert, Is(given), &[Is(given), Is(given.element()), Int(Type::I32)])
        }
        (PtrCastToGeneric, _) => {
            let generic = Is(Type::ptr(Space::GENERIC));
            Plan::new(generic, &[Generic(Type::VOID)], |_, args| args[0])
        }
        (ConvertPtrToU, _) => {
            Plan::plain(Op::Cast(CastOp::PtrToInt), d.size(), &[Pointer(Type::VOID)])
        }
        (ConvertUToPtr, _) => {
            Plan::plain(Op::Cast(CastOp::IntToPtr), Pointer(Type::VOID), &[d.size()])
        }
        (SNegate | Not, _) => Plan::core(op, Is(ints(ty)?), &[Is(ty)]),
        (SMod, _) => Plan::core(op, Is(ints(ty)?), &[Is(ty); 2]),
        (FMod, _) => Plan::core(op, Is(floats(ty)?), &[Is(ty); 2]),
        (ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic, _) => {
            ensure(ints(d.param(1))?.lanes() == ints(ty)?.lanes())?;
            Plan::core(op, Is(ty), &[Is(ty), Slot::Any])
        }
        (Bitcast, _) if ty.bits() > 0 && given.bits() > 0 => {
            ensure(ty.bits() * ty.lanes() == given.bits() * given.lanes())?;
            Plan::new(Is(ty), &[Is(given)], move |c, args| c.cast(CastOp::Bitcast, ty, args[0]))
        }
        (IAddCarry | ISubBorrow | UMulExtended | SMulExtended, _) => wide(d, op),
        (ConvertFToU, _) => convert(true, false, false, false),
        (ConvertFToS, _) => convert(true, false, false, true),
        (ConvertSToF, _) => convert(false, true, true, false),
        (ConvertUToF, _) => convert(false, false, true, false),
        (FConvert, _) => convert(true, false, true, false),
        (UConvert, _) => convert(false, false, false, false),
        (SConvert, _) => convert(false, true, false, true),
        (SatConvertSToU, _) => convert(false, true, false, false),
        (SatConvertUToS, _) => convert(false, false, false, true),
        _ => Err(Miss::Foreign),
    }
}
