//! Which arithmetic has a direct form in SPIR-V, GLSL.std.450 or OpenCL.std.

mod physical;

use crate::{BinaryOp, CastOp, IntCond, Op, Target, TernaryOp, Type, UnaryOp};

impl Target {
    /// Whether arithmetic may have this scalar integer type. `i1` is a Boolean, and does not count.
    #[inline]
    pub fn has_int(&self, ty: Type) -> bool {
        let bits = ty.int_bits().filter(|&bits| bits > 1);
        bits.is_some_and(|bits| self.int_widths.contains(&bits) || self.has_odd_width(bits))
    }

    /// Whether values may have this scalar float type.
    #[inline]
    pub fn has_float(&self, ty: Type) -> bool {
        ty == Type::F32 || ty == Type::F64 && self.has_f64 || self.has_short_float(ty)
    }

    /// Whether the writer has `op` with the result type `ty` and the first operand's type
    /// `operand_ty`. Operations that are not arithmetic are not this table's concern: it is `true`
    /// for them.
    ///
    /// On Vulkan, `pow`, `atan2`, the logarithms and the inverse sines may be wrong outside the
    /// domain that GLSL gives them. `legalize-floats` sees to it that such a result is never used.
    pub fn has_op(&self, op: Op, ty: Type, operand_ty: Type) -> bool {
        if self.is_physical() {
            return self.has_physical_op(op, ty, operand_ty);
        }
        let (int, float) = (self.has_int(ty), self.has_float(ty));
        match op {
            Op::Unary(op) => {
                use UnaryOp::*;
                match op {
                    Abs | Ctpop | Ctlz | Cttz | BitReverse => ty == Type::I32,
                    FNeg | FAbs | Sqrt | InverseSqrt | Floor | Ceil => float,
                    // Lavapipe 26 leaves a large `f64` as it is, fraction and all.
                    FTrunc | RoundEven => ty == Type::F32,
                    Sin | Cos | Tan | Asin | Acos | Atan | Sinh | Cosh | Tanh => ty == Type::F32,
                    Exp | Exp2 | Log | Log2 => ty == Type::F32,
                    Bswap | Round | Exp10 | Log10 => false,
                }
            }
            Op::Binary(op) => {
                use BinaryOp::*;
                match op {
                    And | Or | Xor => int || ty == Type::BOOL,
                    Add | Sub | Mul | UDiv | SDiv | URem | Shl | LShr | AShr => int,
                    UMin | UMax | SMin | SMax | UMulHi | SMulHi => int,
                    FAdd | FSub | FMul | FDiv | MinNum | MaxNum => float,
                    Pow | Atan2 => ty == Type::F32,
                    // Vulkan leaves `OpSRem` undefined for negative operands.
                    SRem | UAddSat | SAddSat | USubSat | SSubSat => false,
                    FRem | Minimum | Maximum | CopySign => false,
                }
            }
            Op::Ternary(op) => op == TernaryOp::MulAdd && float,
            Op::Overflows(_) | Op::Ldexp => false,
            Op::ICmp(cond) => {
                self.has_int(operand_ty)
                    || operand_ty == Type::BOOL && matches!(cond, IntCond::Eq | IntCond::Ne)
            }
            Op::FCmp(_) => self.has_float(operand_ty),
            Op::Select => int || float || ty == Type::BOOL,
            Op::Cast(op) => self.has_cast(op, ty, operand_ty),
            _ => true,
        }
    }

    fn has_cast(&self, op: CastOp, to: Type, from: Type) -> bool {
        use CastOp::*;
        match op {
            ZExt => self.has_int(to) && (self.has_int(from) || from == Type::BOOL),
            Trunc | SExt => self.has_int(to) && self.has_int(from),
            FpTrunc | FpExt => self.has_float(to) && self.has_float(from),
            FpToUi | FpToSi => self.has_int(to) && self.has_float(from),
            UiToFp | SiToFp => self.has_float(to) && self.has_int(from),
            Bitcast => {
                const PAIR: Type = Type::I32.with_lanes(2);
                let packs = |bits, value| {
                    matches!((bits, value), (Type::I32, Type::F32) | (PAIR, Type::F64 | Type::I64))
                };
                packs(to, from) || packs(from, to)
            }
            FpToUiSat | FpToSiSat | PtrToInt | IntToPtr | SpaceCast => false,
        }
    }
}
