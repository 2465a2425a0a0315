//! The arithmetic that [`Target::has_op`](spirant_ir::Target::has_op) allows, and vectors.

use spirant_ir::{
    BinaryOp, CastOp, Error, Flags, FloatCond, Inst, IntCond, Op as Ir, Result, Type, UnaryOp,
};
use spirv::{Decoration, GlslStd450Op as Glsl, Op};

use crate::binary::{Id, Words};
use crate::function::Writer;

/// The core instruction that does the whole of an operation, in shaders and kernels alike.
pub fn core(op: Ir, operand_ty: Type) -> Option<Op> {
    let is_bool = operand_ty.element() == Type::BOOL;
    match op {
        Ir::Unary(op) => match op {
            UnaryOp::Ctpop => Some(Op::BitCount),
            UnaryOp::BitReverse => Some(Op::BitReverse),
            UnaryOp::FNeg => Some(Op::FNegate),
            _ => None,
        },
        Ir::Binary(op) => match op {
            BinaryOp::And if is_bool => Some(Op::LogicalAnd),
            BinaryOp::Or if is_bool => Some(Op::LogicalOr),
            BinaryOp::Xor if is_bool => Some(Op::LogicalNotEqual),
            BinaryOp::And => Some(Op::BitwiseAnd),
            BinaryOp::Or => Some(Op::BitwiseOr),
            BinaryOp::Xor => Some(Op::BitwiseXor),
            BinaryOp::Add => Some(Op::IAdd),
            BinaryOp::Sub => Some(Op::ISub),
            BinaryOp::Mul => Some(Op::IMul),
            BinaryOp::UDiv => Some(Op::UDiv),
            BinaryOp::SDiv => Some(Op::SDiv),
            BinaryOp::URem => Some(Op::UMod),
            BinaryOp::Shl => Some(Op::ShiftLeftLogical),
            BinaryOp::LShr => Some(Op::ShiftRightLogical),
            BinaryOp::AShr => Some(Op::ShiftRightArithmetic),
            BinaryOp::FAdd => Some(Op::FAdd),
            BinaryOp::FSub => Some(Op::FSub),
            BinaryOp::FMul => Some(Op::FMul),
            BinaryOp::FDiv => Some(Op::FDiv),
            _ => None,
        },
        Ir::ICmp(cond) => Some(match cond {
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
        Ir::FCmp(cond) => Some(match cond {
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
        Ir::Cast(op) if !is_bool => Some(match op {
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
        Ir::Select => Some(Op::Select),
        Ir::Vector => Some(Op::CompositeConstruct),
        _ => None,
    }
}

fn extended(op: Ir) -> Option<Glsl> {
    Some(match op {
        Ir::Unary(op) => match op {
            UnaryOp::Abs => Glsl::SAbs,
            UnaryOp::FAbs => Glsl::FAbs,
            UnaryOp::Sqrt => Glsl::Sqrt,
            UnaryOp::InverseSqrt => Glsl::InverseSqrt,
            UnaryOp::Floor => Glsl::Floor,
            UnaryOp::Ceil => Glsl::Ceil,
            UnaryOp::FTrunc => Glsl::Trunc,
            UnaryOp::RoundEven => Glsl::RoundEven,
            UnaryOp::Sin => Glsl::Sin,
            UnaryOp::Cos => Glsl::Cos,
            UnaryOp::Tan => Glsl::Tan,
            UnaryOp::Asin => Glsl::Asin,
            UnaryOp::Acos => Glsl::Acos,
            UnaryOp::Atan => Glsl::Atan,
            UnaryOp::Sinh => Glsl::Sinh,
            UnaryOp::Cosh => Glsl::Cosh,
            UnaryOp::Tanh => Glsl::Tanh,
            UnaryOp::Exp => Glsl::Exp,
            UnaryOp::Exp2 => Glsl::Exp2,
            UnaryOp::Log => Glsl::Log,
            UnaryOp::Log2 => Glsl::Log2,
            _ => return None,
        },
        Ir::Binary(op) => match op {
            BinaryOp::UMin => Glsl::UMin,
            BinaryOp::UMax => Glsl::UMax,
            BinaryOp::SMin => Glsl::SMin,
            BinaryOp::SMax => Glsl::SMax,
            BinaryOp::MinNum => Glsl::NMin,
            BinaryOp::MaxNum => Glsl::NMax,
            BinaryOp::Pow => Glsl::Pow,
            BinaryOp::Atan2 => Glsl::Atan2,
            _ => return None,
        },
        Ir::Ternary(_) => Glsl::Fma,
        _ => return None,
    })
}

impl Writer<'_, '_> {
    pub fn arithmetic(&mut self, inst: &Inst) -> Result<Id> {
        let (op, ty, target) = (inst.op, inst.ty, self.unit.out.target);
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
        // Some operands of instructions on images must be constants.
        if op == Ir::Vector
            && ty.is_int()
            && inst.args.iter().all(|&it| self.body[it].op.is_constant())
        {
            let (lanes, ty) = (self.values(&inst.args)?, self.unit.ty(ty)?);
            return Ok(self.unit.out.declare_constant(Op::ConstantComposite, ty, &lanes));
        }
        if self.unit.assumes_finite
            && let Some(id) = self.bounded(inst)?
        {
            return Ok(id);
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
        if let Some(opcode) = extended(op) {
            return self.glsl(opcode, ty, &args);
        }
        match (op, core(op, operand_ty)) {
            (Ir::Binary(BinaryOp::Xor), _)
                if self.body.as_signed(inst.args[1]).is_some_and(|mask| mask == -1) =>
            {
                self.emit(if ty == Type::BOOL { Op::LogicalNot } else { Op::Not }, ty, &args[..1])
            }
            (_, Some(opcode)) => {
                let id = self.emit(opcode, ty, &args)?;
                let rounds = matches!(opcode, Op::FAdd | Op::FSub | Op::FMul | Op::FDiv);
                if rounds && !inst.flags.intersects(Flags::CONTRACT | Flags::FAST) {
                    self.unit.out.decorate(id, Decoration::NoContraction, &[]);
                }
                Ok(id)
            }
            // Both searches give -1 for zero.
            (Ir::Unary(UnaryOp::Ctlz), _) => {
                let operands = [self.unit.out.word(31), self.glsl(Glsl::FindUMsb, ty, &args)?];
                self.emit(Op::ISub, ty, &operands)
            }
            (Ir::Unary(UnaryOp::Cttz), _) => {
                let operands = [self.glsl(Glsl::FindILsb, ty, &args)?, self.unit.out.word(32)];
                self.glsl(Glsl::UMin, ty, &operands)
            }
            (Ir::Binary(op @ (BinaryOp::UMulHi | BinaryOp::SMulHi)), _) => {
                let opcode =
                    if op == BinaryOp::UMulHi { Op::UMulExtended } else { Op::SMulExtended };
                let halves = self.unit.out.results_type(&[ty, ty])?;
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
                let operands =
                    [args[0], self.unit.out.constant(ty, 1)?, self.unit.out.constant(ty, 0)?];
                self.emit(Op::Select, ty, &operands)
            }
            _ => Err(illegal()),
        }
    }

    pub fn glsl(&mut self, op: Glsl, ty: Type, args: &[Id]) -> Result<Id> {
        let mut operands = Words::from_slice(&[self.unit.out.import("GLSL.std.450"), op as u32]);
        operands.extend_from_slice(args);
        self.emit(Op::ExtInst, ty, &operands)
    }
}
