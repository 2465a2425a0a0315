//! The arithmetic that has a direct form in SPIR-V or `OpenCL.std`, and vectors.

use spirant_ir::{
    BinaryOp, CastOp, Error, Flags, Float, FloatCond, Inst, Op as Ir, Result, TernaryOp, Type,
    UnaryOp, Value,
};
use spirv::{Decoration, FPFastMathMode, Op, OpenclStd100Op as Std};

use super::function::Writer;
use super::plan::shuffle;
use crate::arithmetic::core;
use crate::binary::{Id, Words};

fn library(op: Ir) -> Option<Std> {
    Some(match op {
        Ir::Unary(op) => match op {
            UnaryOp::Abs => Std::s_abs,
            UnaryOp::Ctlz => Std::clz,
            UnaryOp::Cttz => Std::ctz,
            UnaryOp::FAbs => Std::fabs,
            UnaryOp::Sqrt => Std::sqrt,
            UnaryOp::InverseSqrt => Std::rsqrt,
            UnaryOp::Floor => Std::floor,
            UnaryOp::Ceil => Std::ceil,
            UnaryOp::FTrunc => Std::trunc,
            UnaryOp::Round => Std::round,
            UnaryOp::RoundEven => Std::rint,
            UnaryOp::Sin => Std::sin,
            UnaryOp::Cos => Std::cos,
            UnaryOp::Tan => Std::tan,
            UnaryOp::Asin => Std::asin,
            UnaryOp::Acos => Std::acos,
            UnaryOp::Atan => Std::atan,
            UnaryOp::Sinh => Std::sinh,
            UnaryOp::Cosh => Std::cosh,
            UnaryOp::Tanh => Std::tanh,
            UnaryOp::Exp => Std::exp,
            UnaryOp::Exp2 => Std::exp2,
            UnaryOp::Exp10 => Std::exp10,
            UnaryOp::Log => Std::log,
            UnaryOp::Log2 => Std::log2,
            UnaryOp::Log10 => Std::log10,
            _ => return None,
        },
        Ir::Binary(op) => match op {
            BinaryOp::UMin => Std::u_min,
            BinaryOp::UMax => Std::u_max,
            BinaryOp::SMin => Std::s_min,
            BinaryOp::SMax => Std::s_max,
            BinaryOp::UMulHi => Std::u_mul_hi,
            BinaryOp::SMulHi => Std::s_mul_hi,
            BinaryOp::UAddSat => Std::u_add_sat,
            BinaryOp::SAddSat => Std::s_add_sat,
            BinaryOp::USubSat => Std::u_sub_sat,
            BinaryOp::SSubSat => Std::s_sub_sat,
            // `OpFRem` need be no more exact than a division.
            BinaryOp::FRem => Std::fmod,
            BinaryOp::MinNum => Std::fmin,
            BinaryOp::MaxNum => Std::fmax,
            BinaryOp::CopySign => Std::copysign,
            BinaryOp::Pow => Std::pow,
            BinaryOp::Atan2 => Std::atan2,
            _ => return None,
        },
        // As llc does. `mad` may have any accuracy on an embedded device, and PoCL never fuses it.
        Ir::Ternary(TernaryOp::Fma | TernaryOp::MulAdd) => Std::fma,
        Ir::Ldexp => Std::ldexp,
        _ => return None,
    })
}

/// The instructions that kernels have and shaders lack, or take with another meaning.
fn kernel_only(op: Ir) -> Option<Op> {
    Some(match op {
        Ir::Binary(BinaryOp::SRem) => Op::SRem,
        Ir::FCmp(FloatCond::Ord) => Op::Ordered,
        Ir::FCmp(FloatCond::Uno) => Op::Unordered,
        Ir::Cast(CastOp::FpToUiSat) => Op::ConvertFToU,
        Ir::Cast(CastOp::FpToSiSat) => Op::ConvertFToS,
        _ => return None,
    })
}

impl Writer<'_, '_> {
    pub fn arithmetic(&mut self, value: Value, inst: &Inst) -> Result<Id> {
        let (op, ty) = (inst.op, inst.ty);
        let operand_ty = inst.args.first().map_or(ty, |&arg| self.body.ty(arg));
        let illegal =
            || Error::bug(format!("{op:?} from {operand_ty:?} to {ty:?} was not lowered"));
        match op {
            Ir::Vector => return self.vector(value, inst),
            Ir::Extract | Ir::Insert => return self.lane(inst),
            Ir::Select => return self.select(value, inst),
            Ir::Cast(CastOp::Bitcast) if ty == operand_ty => return self.value(inst.args[0]),
            Ir::Cast(op) if operand_ty.element() == Type::BOOL => {
                return self.widen_bool(op, inst)?.ok_or_else(illegal);
            }
            Ir::Ternary(TernaryOp::FShl) if inst.args[0] == inst.args[1] => {
                let args = self.values(&inst.args[1..])?;
                return self.library(Std::rotate, ty, &args);
            }
            _ if !self.unit.out.target.has_op(op, ty, operand_ty) => return Err(illegal()),
            _ => {}
        }
        if operand_ty.element() == Type::float(Float::BF16) && !matches!(op, Ir::Cast(_)) {
            self.unit.out.needs.named("BFloat16ArithmeticINTEL", &"arithmetic on bfloat16")?;
        }
        let args = match operand_ty.is_ptr() {
            true => inst.args.iter().map(|&arg| self.address(arg)).collect::<Result<_>>()?,
            false => self.values(&inst.args)?,
        };
        let Some(opcode) = core(op, operand_ty).or_else(|| kernel_only(op)) else {
            return self.library(library(op).ok_or_else(illegal)?, ty, &args);
        };
        if opcode == Op::BitReverse {
            self.unit
                .out
                .needs
                .capability(spirv::Capability::BitInstructions, &"reversing bits")?;
        }
        let id = self.emit(opcode, ty, &args)?;
        if let Ir::Cast(CastOp::FpToUiSat | CastOp::FpToSiSat) = op {
            self.unit.out.decorate(id, Decoration::SaturatedConversion, &[]);
        }
        if !inst.flags.is_empty() {
            self.promise(id, opcode, inst.flags)?;
        }
        Ok(id)
    }

    /// Passes on the flags that let a driver make better code.
    fn promise(&mut self, id: Id, op: Op, flags: Flags) -> Result<()> {
        let out = &mut self.unit.out;
        match op {
            Op::IAdd | Op::ISub | Op::IMul | Op::ShiftLeftLogical
                if self.unit.physical.says_no_wrap =>
            {
                for (flag, decoration) in [
                    (Flags::NSW, Decoration::NoSignedWrap),
                    (Flags::NUW, Decoration::NoUnsignedWrap),
                ] {
                    if flags.contains(flag) {
                        out.needs.operand(spirant_grammar::Kind::Decoration, decoration as u32)?;
                        out.decorate(id, decoration, &[]);
                    }
                }
            }
            Op::FAdd | Op::FSub | Op::FMul | Op::FDiv if flags.contains(Flags::FAST) => {
                let mut mode = FPFastMathMode::NOT_NAN
                    | FPFastMathMode::NOT_INF
                    | FPFastMathMode::NSZ
                    | FPFastMathMode::ALLOW_RECIP;
                // That extension forbids the bit.
                mode.set(FPFastMathMode::FAST, !self.unit.physical.has_float_controls2);
                out.decorate(id, Decoration::FPFastMathMode, &[mode.bits()]);
            }
            _ => {}
        }
        Ok(())
    }

    fn library(&mut self, op: Std, ty: Type, args: &[Id]) -> Result<Id> {
        let mut operands = Words::from_slice(&[self.unit.out.import("OpenCL.std"), op as u32]);
        operands.extend_from_slice(args);
        self.emit(Op::ExtInst, ty, &operands)
    }

    fn widen_bool(&mut self, op: CastOp, inst: &Inst) -> Result<Option<Id>> {
        let (ty, bits) = (inst.ty, inst.ty.bits());
        let one = match ty.element() {
            Type::F16 => 0x3c00,
            Type::F32 => 1f32.to_bits().into(),
            Type::F64 => 1f64.to_bits(),
            _ if ty.is_float() => 0x3f80,
            _ => 1,
        };
        let yes = match op {
            CastOp::ZExt | CastOp::UiToFp => self.unit.constant(ty, one)?,
            CastOp::SiToFp => self.unit.constant(ty, one | 1 << (bits - 1))?,
            CastOp::SExt => {
                let mut ones = vec![u64::MAX; bits.div_ceil(64) as usize];
                ones.last_mut().into_iter().for_each(|top| *top >>= bits.wrapping_neg() % 64);
                self.unit.wide_constant(ty, &ones)?
            }
            _ => return Ok(None),
        };
        let operands = [self.value(inst.args[0])?, yes, self.unit.constant(ty, 0)?];
        self.emit(Op::Select, ty, &operands).map(Some)
    }

    fn select(&mut self, value: Value, inst: &Inst) -> Result<Id> {
        let (ty, mut condition) = (inst.ty, self.value(inst.args[0])?);
        if ty.is_ptr() && !ty.is_vector() {
            let (class, pointee) = (self.class_of(ty)?, self.wish(value)?);
            let yes = self.convert(inst.args[1], class, pointee)?;
            let operands = [condition, yes, self.convert(inst.args[2], class, pointee)?];
            return Ok(self.emit_pointer(value, Op::Select, (class, pointee), &operands));
        }
        if ty.bits() == 0 {
            return Err(Error::unsupported("SPIR-V cannot choose between two opaque objects"));
        }
        // Before SPIR-V 1.4, each lane needs a condition of its own.
        if ty.lanes() != self.body.ty(inst.args[0]).lanes() {
            let lanes = Words::from_elem(condition, ty.lanes() as usize);
            condition =
                self.emit(Op::CompositeConstruct, Type::BOOL.with_lanes(ty.lanes()), &lanes)?;
        }
        let operands = [condition, self.value(inst.args[1])?, self.value(inst.args[2])?];
        self.emit(Op::Select, ty, &operands)
    }

    fn vector(&mut self, value: Value, inst: &Inst) -> Result<Id> {
        if let Some(shuffle) = shuffle(self.body, inst) {
            let mut operands = self.values(&shuffle.sources)?;
            operands.extend(shuffle.lanes);
            return self.emit(Op::VectorShuffle, inst.ty, &operands);
        }
        let (lanes, ty) = (self.values(&inst.args)?, self.unit.value_type(inst.ty)?);
        if inst.args.iter().all(|&lane| self.body[lane].op.is_constant()) {
            self.is_constant[value] = true;
            return Ok(self.unit.out.declare_constant(Op::ConstantComposite, ty, &lanes));
        }
        Ok(self.emit_typed(Op::CompositeConstruct, ty, &lanes))
    }

    /// An index past the last lane is undefined behaviour in SPIR-V. To LLVM it only spoils the
    /// result, so LLVM may run such an access ahead of the test that guards it.
    fn lane_within(&mut self, index: Id, ty: Type, lanes: u32) -> Result<Id> {
        if (lanes - 1).checked_shr(ty.bits()).is_some_and(|above| above != 0) {
            return Ok(index);
        }
        let last = self.unit.constant(ty, (lanes - 1).into())?;
        if lanes.is_power_of_two() {
            return self.emit(Op::BitwiseAnd, ty, &[index, last]);
        }
        let is_inside = self.emit(Op::ULessThan, Type::BOOL, &[index, last])?;
        self.emit(Op::Select, ty, &[is_inside, index, last])
    }

    /// An `extract` or an `insert`.
    fn lane(&mut self, inst: &Inst) -> Result<Id> {
        let (&index, rest) = inst.args.split_last().ok_or_else(|| Error::bug("no index"))?;
        let (mut operands, is_insert) = (self.values(rest)?, inst.op == Ir::Insert);
        let op = if let Some(lane) = self.body.as_const(index) {
            operands.reverse();
            operands.push(lane.min((self.body.ty(rest[0]).lanes() - 1).into()) as u32);
            if is_insert { Op::CompositeInsert } else { Op::CompositeExtract }
        } else {
            let mut id = self.value(index)?;
            if self.body.ty(index) == Type::BOOL {
                let choices = [id, self.unit.out.word(1), self.unit.out.word(0)];
                id = self.emit(Op::Select, Type::I32, &choices)?;
            } else {
                id = self.lane_within(id, self.body.ty(index), self.body.ty(rest[0]).lanes())?;
            }
            operands.push(id);
            if is_insert { Op::VectorInsertDynamic } else { Op::VectorExtractDynamic }
        };
        self.emit(op, inst.ty, &operands)
    }
}
