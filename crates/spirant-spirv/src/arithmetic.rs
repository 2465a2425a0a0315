//! The arithmetic that [`Target::has_op`](spirant_ir::Target::has_op) allows, and vectors.

use spirant_ir::{
    BinaryOp, CastOp, Error, Flags, FloatCond, Inst, IntCond, Op as Ir, Result, Type, UnaryOp,
};
use spirv::{Decoration, GlslStd450Op as Glsl, Op};

use crate::binary::{Id, Words};
use crate::function::Writer;

/// An instruction that does the whole of an operation.
enum Direct {
    Core(Op),
    Glsl(Glsl),
}

fn direct(op: Ir, operand_ty: Type) -> Option<Direct> {
    let is_bool = operand_ty == Type::BOOL;
    let core = |op| Some(Direct::Core(op));
    let glsl = |op| Some(Direct::Glsl(op));
    match op {
        Ir::Unary(op) => match op {
            UnaryOp::Ctpop => core(Op::BitCount),
            UnaryOp::BitReverse => core(Op::BitReverse),
            UnaryOp::FNeg => core(Op::FNegate),
            UnaryOp::Abs => glsl(Glsl::SAbs),
            UnaryOp::FAbs => glsl(Glsl::FAbs),
            UnaryOp::Sqrt => glsl(Glsl::Sqrt),
            UnaryOp::InverseSqrt => glsl(Glsl::InverseSqrt),
            UnaryOp::Floor => glsl(Glsl::Floor),
            UnaryOp::Ceil => glsl(Glsl::Ceil),
            UnaryOp::FTrunc => glsl(Glsl::Trunc),
            UnaryOp::RoundEven => glsl(Glsl::RoundEven),
            UnaryOp::Sin => glsl(Glsl::Sin),
            UnaryOp::Cos => glsl(Glsl::Cos),
            UnaryOp::Tan => glsl(Glsl::Tan),
            UnaryOp::Asin => glsl(Glsl::Asin),
            UnaryOp::Acos => glsl(Glsl::Acos),
            UnaryOp::Atan => glsl(Glsl::Atan),
            UnaryOp::Sinh => glsl(Glsl::Sinh),
            UnaryOp::Cosh => glsl(Glsl::Cosh),
            UnaryOp::Tanh => glsl(Glsl::Tanh),
            UnaryOp::Exp => glsl(Glsl::Exp),
            UnaryOp::Exp2 => glsl(Glsl::Exp2),
            UnaryOp::Log => glsl(Glsl::Log),
            UnaryOp::Log2 => glsl(Glsl::Log2),
            _ => None,
        },
        Ir::Binary(op) => match op {
            BinaryOp::And if is_bool => core(Op::LogicalAnd),
            BinaryOp::Or if is_bool => core(Op::LogicalOr),
            BinaryOp::Xor if is_bool => core(Op::LogicalNotEqual),
            BinaryOp::And => core(Op::BitwiseAnd),
            BinaryOp::Or => core(Op::BitwiseOr),
            BinaryOp::Xor => core(Op::BitwiseXor),
            BinaryOp::Add => core(Op::IAdd),
            BinaryOp::Sub => core(Op::ISub),
            BinaryOp::Mul => core(Op::IMul),
            BinaryOp::UDiv => core(Op::UDiv),
            BinaryOp::SDiv => core(Op::SDiv),
            BinaryOp::URem => core(Op::UMod),
            BinaryOp::Shl => core(Op::ShiftLeftLogical),
            BinaryOp::LShr => core(Op::ShiftRightLogical),
            BinaryOp::AShr => core(Op::ShiftRightArithmetic),
            BinaryOp::FAdd => core(Op::FAdd),
            BinaryOp::FSub => core(Op::FSub),
            BinaryOp::FMul => core(Op::FMul),
            BinaryOp::FDiv => core(Op::FDiv),
            BinaryOp::UMin => glsl(Glsl::UMin),
            BinaryOp::UMax => glsl(Glsl::UMax),
            BinaryOp::SMin => glsl(Glsl::SMin),
            BinaryOp::SMax => glsl(Glsl::SMax),
            BinaryOp::MinNum => glsl(Glsl::NMin),
            BinaryOp::MaxNum => glsl(Glsl::NMax),
            BinaryOp::Pow => glsl(Glsl::Pow),
            BinaryOp::Atan2 => glsl(Glsl::Atan2),
            _ => None,
        },
        Ir::Ternary(_) => glsl(Glsl::Fma),
        Ir::ICmp(cond) => core(match cond {
            IntCond::Eq if is_bool => Op::LogicalEqual,
            IntCond::Ne if is_bool => Op::LogicalNotEqual,
            IntCond::Eq => Op::IEqual,
            IntCond::Ne => Op::INotEqual,
            IntCond::Ult => Op::ULessThan,
            IntCond::Ule => Op::ULessThanEqual,
            IntCond::Ugt => Op::UGreaterThan,
            IntCond::Uge => Op::UGreaterThanEqual,
            IntCond::Slt => Op::SLessThan,
            IntCond::Sle => Op::SLessThanEqual,
            IntCond::Sgt => Op::SGreaterThan,
            IntCond::Sge => Op::SGreaterThanEqual,
        }),
        Ir::FCmp(cond) => core(match cond {
            FloatCond::Oeq => Op::FOrdEqual,
            FloatCond::One => Op::FOrdNotEqual,
            FloatCond::Ogt => Op::FOrdGreaterThan,
            FloatCond::Oge => Op::FOrdGreaterThanEqual,
            FloatCond::Olt => Op::FOrdLessThan,
            FloatCond::Ole => Op::FOrdLessThanEqual,
            FloatCond::Ueq => Op::FUnordEqual,
            FloatCond::Une => Op::FUnordNotEqual,
            FloatCond::Ugt => Op::FUnordGreaterThan,
            FloatCond::Uge => Op::FUnordGreaterThanEqual,
            FloatCond::Ult => Op::FUnordLessThan,
            FloatCond::Ule => Op::FUnordLessThanEqual,
            FloatCond::Ord | FloatCond::Uno => return None,
        }),
        Ir::Cast(op) if !is_bool => core(match op {
            CastOp::Trunc | CastOp::ZExt => Op::UConvert,
            CastOp::SExt => Op::SConvert,
            CastOp::FpTrunc | CastOp::FpExt => Op::FConvert,
            CastOp::FpToUi => Op::ConvertFToU,
            CastOp::FpToSi => Op::ConvertFToS,
            CastOp::UiToFp => Op::ConvertUToF,
            CastOp::SiToFp => Op::ConvertSToF,
            CastOp::Bitcast => Op::Bitcast,
            _ => return None,
        }),
        Ir::Select => core(Op::Select),
        Ir::Vector => core(Op::CompositeConstruct),
        _ => None,
    }
}

impl Writer<'_> {
    pub fn arithmetic(&mut self, inst: &Inst) -> Result<Id> {
        let (op, ty, target) = (inst.op, inst.ty, self.out.target);
        let operand_ty = inst.args.first().map_or(ty, |&arg| self.body.ty(arg));
        let illegal = || {
            let target = target.name;
            Error::bug(format!("{op:?} from {operand_ty:?} to {ty:?} was not lowered for {target}"))
        };
        if !target.has_op(op, ty, operand_ty) || ty.is_ptr() || operand_ty.is_ptr() {
            return Err(illegal());
        }
        if op == Ir::Extract {
            let lane = self.body.as_const(inst.args[1]).ok_or_else(illegal)?;
            let operands = [self.value(inst.args[0])?, (lane as u32).min(operand_ty.lanes() - 1)];
            return self.emit(Op::CompositeExtract, ty, &operands);
        }
        let args = if target.wgsl_subset {
            let args = self.runtime_operands(inst)?;
            if let Some(id) = self.for_naga(inst, &args)? {
                return Ok(id);
            }
            args
        } else {
            self.values(&inst.args)?
        };
        match (op, direct(op, operand_ty)) {
            (Ir::Binary(BinaryOp::Xor), _)
                if self.body.as_signed(inst.args[1]).is_some_and(|mask| mask == -1) =>
            {
                self.emit(if ty == Type::BOOL { Op::LogicalNot } else { Op::Not }, ty, &args[..1])
            }
            (_, Some(Direct::Core(opcode))) => {
                let id = self.emit(opcode, ty, &args)?;
                let rounds = matches!(opcode, Op::FAdd | Op::FSub | Op::FMul | Op::FDiv);
                if rounds && !inst.flags.intersects(Flags::CONTRACT | Flags::FAST) {
                    self.out.decorate(id, Decoration::NoContraction, &[]);
                }
                Ok(id)
            }
            (_, Some(Direct::Glsl(opcode))) => self.glsl(opcode, ty, &args),
            // Both searches give -1 for zero.
            (Ir::Unary(UnaryOp::Ctlz), _) => {
                let operands = [self.out.word(31), self.glsl(Glsl::FindUMsb, ty, &args)?];
                self.emit(Op::ISub, ty, &operands)
            }
            (Ir::Unary(UnaryOp::Cttz), _) => {
                let operands = [self.glsl(Glsl::FindILsb, ty, &args)?, self.out.word(32)];
                self.glsl(Glsl::UMin, ty, &operands)
            }
            (Ir::Binary(op @ (BinaryOp::UMulHi | BinaryOp::SMulHi)), _) => {
                let opcode =
                    if op == BinaryOp::UMulHi { Op::UMulExtended } else { Op::SMulExtended };
                let halves = self.out.results_type(&[ty, ty])?;
                let product = self.emit_typed(opcode, halves, &args);
                self.emit(Op::CompositeExtract, ty, &[product, 1])
            }
            // Shaders have no `OpOrdered`.
            (Ir::FCmp(cond), _) => {
                let mut nan = self.emit(Op::IsNan, ty, &args[..1])?;
                if args[0] != args[1] && self.body.as_const(inst.args[1]) != Some(0) {
                    let other = self.emit(Op::IsNan, ty, &args[1..])?;
                    nan = self.emit(Op::LogicalOr, ty, &[nan, other])?;
                }
                if cond == FloatCond::Ord { self.emit(Op::LogicalNot, ty, &[nan]) } else { Ok(nan) }
            }
            (Ir::Cast(CastOp::ZExt), _) => {
                let operands = [args[0], self.out.constant(ty, 1)?, self.out.constant(ty, 0)?];
                self.emit(Op::Select, ty, &operands)
            }
            _ => Err(illegal()),
        }
    }

    pub fn glsl(&mut self, op: Glsl, ty: Type, args: &[Id]) -> Result<Id> {
        let mut operands = Words::from_slice(&[self.out.glsl(), op as u32]);
        operands.extend_from_slice(args);
        self.emit(Op::ExtInst, ty, &operands)
    }
}
