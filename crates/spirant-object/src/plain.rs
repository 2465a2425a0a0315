//! The instructions of SPIR-V that mean the same as one operation of the IR.

use spirant_ir::{BinaryOp, CastOp, FloatCond, IntCond, Op, UnaryOp};

macro_rules! both_ways {
    ($($opcode:ident $variant:ident $(($inner:path))?,)*) => {
        /// The operation for an instruction.
        pub fn operation(opcode: spirv::Op) -> Option<Op> {
            match opcode {
                $(spirv::Op::$opcode => Some(Op::$variant $(($inner))?),)*
                _ => None,
            }
        }

        /// The instruction for an operation, if its operands are numbers.
        pub fn opcode(op: Op) -> Option<spirv::Op> {
            match op {
                $(Op::$variant $(($inner))? => Some(spirv::Op::$opcode),)*
                _ => None,
            }
        }
    };
}

both_ways! {
    FNegate Unary(UnaryOp::FNeg),
    BitReverse Unary(UnaryOp::BitReverse),
    IAdd Binary(BinaryOp::Add),
    ISub Binary(BinaryOp::Sub),
    IMul Binary(BinaryOp::Mul),
    UDiv Binary(BinaryOp::UDiv),
    SDiv Binary(BinaryOp::SDiv),
    UMod Binary(BinaryOp::URem),
    SRem Binary(BinaryOp::SRem),
    BitwiseAnd Binary(BinaryOp::And),
    BitwiseOr Binary(BinaryOp::Or),
    BitwiseXor Binary(BinaryOp::Xor),
    ShiftLeftLogical Binary(BinaryOp::Shl),
    ShiftRightLogical Binary(BinaryOp::LShr),
    ShiftRightArithmetic Binary(BinaryOp::AShr),
    FAdd Binary(BinaryOp::FAdd),
    FSub Binary(BinaryOp::FSub),
    FMul Binary(BinaryOp::FMul),
    FDiv Binary(BinaryOp::FDiv),
    FRem Binary(BinaryOp::FRem),
    IEqual ICmp(IntCond::Eq),
    INotEqual ICmp(IntCond::Ne),
    ULessThan ICmp(IntCond::Ult),
    ULessThanEqual ICmp(IntCond::Ule),
    UGreaterThan ICmp(IntCond::Ugt),
    UGreaterThanEqual ICmp(IntCond::Uge),
    SLessThan ICmp(IntCond::Slt),
    SLessThanEqual ICmp(IntCond::Sle),
    SGreaterThan ICmp(IntCond::Sgt),
    SGreaterThanEqual ICmp(IntCond::Sge),
    FOrdEqual FCmp(FloatCond::Oeq),
    FOrdNotEqual FCmp(FloatCond::One),
    FOrdLessThan FCmp(FloatCond::Olt),
    FOrdLessThanEqual FCmp(FloatCond::Ole),
    FOrdGreaterThan FCmp(FloatCond::Ogt),
    FOrdGreaterThanEqual FCmp(FloatCond::Oge),
    FUnordEqual FCmp(FloatCond::Ueq),
    FUnordNotEqual FCmp(FloatCond::Une),
    FUnordLessThan FCmp(FloatCond::Ult),
    FUnordLessThanEqual FCmp(FloatCond::Ule),
    FUnordGreaterThan FCmp(FloatCond::Ugt),
    FUnordGreaterThanEqual FCmp(FloatCond::Uge),
    Ordered FCmp(FloatCond::Ord),
    Unordered FCmp(FloatCond::Uno),
    ConvertFToU Cast(CastOp::FpToUi),
    ConvertFToS Cast(CastOp::FpToSi),
    ConvertUToF Cast(CastOp::UiToFp),
    ConvertSToF Cast(CastOp::SiToFp),
    VectorExtractDynamic Extract,
    VectorInsertDynamic Insert,
}
