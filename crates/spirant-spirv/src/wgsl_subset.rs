//! Arithmetic for a module that naga will read, which keeps only what WGSL can say.
//!
//! naga takes signedness from types and not from opcodes, and makes every float comparison the
//! ordered one. WGSL has no wide product, no test for NaN and no constant that is not finite; and it
//! evaluates constant expressions early, where overflow and division by zero are errors.

use spirant_ir::{BinaryOp, CastOp, FloatCond, Inst, Op as Ir, Result, Type, UnaryOp, Value};
use spirv::{GlslStd450Op as Glsl, Op};

use crate::binary::{Id, Words};
use crate::function::Writer;

const WORD: Type = Type::I32;

/// Whether WGSL has a literal that is sure to keep these bits of an `f32`.
pub fn has_literal(bits: u64) -> bool {
    bits == 0 || f32::from_bits(bits as u32).is_normal()
}

impl Writer<'_, '_> {
    /// A scalar with these bits that is no constant expression. Drivers fold it all the same.
    pub fn opaque(&mut self, ty: Type, bits: u64) -> Result<Id> {
        let variable = self.variables.zero(&mut self.unit.out)?;
        self.uses(variable);
        let zero = self.emit(Op::Load, WORD, &[variable.id])?;
        let word = self.with_word(Op::BitwiseOr, zero, bits as u32)?;
        match ty {
            WORD => Ok(word),
            Type::BOOL => self.emit(Op::INotEqual, ty, &[word, zero]),
            _ => self.emit(Op::Bitcast, ty, &[word]),
        }
    }

    /// The bits of a scalar that WGSL sees as a constant.
    pub fn literal_bits(&self, value: Value) -> Option<u64> {
        let Inst { op, ty, .. } = self.body[value];
        match op {
            Ir::Const(bits) if !ty.is_float() || has_literal(bits) => Some(bits),
            Ir::Undef if !ty.is_vector() => Some(0),
            _ => None,
        }
    }

    /// The operands, less any constant that could make the operation an error in WGSL.
    pub fn runtime_operands(&mut self, inst: &Inst) -> Result<Words> {
        use BinaryOp::{AShr, LShr, Shl};
        let mut args = self.values(&inst.args)?;
        let Some(&last) = inst.args.last() else { return Ok(args) };
        let Some(bits) = self.literal_bits(last) else { return Ok(args) };
        let is_refused = match inst.op {
            Ir::Binary(Shl | LShr | AShr) => bits >= 32,
            Ir::Binary(op) if op.is_division() => bits == 0,
            _ => false,
        };
        if is_refused || inst.args.iter().all(|&arg| self.literal_bits(arg).is_some()) {
            args[inst.args.len() - 1] = self.opaque(self.body.ty(last), bits)?;
        }
        Ok(args)
    }

    /// Writes an operation whose usual form naga refuses or misreads; `None` for any other.
    pub fn for_naga(&mut self, inst: &Inst, args: &[Id]) -> Result<Option<Id>> {
        let ty = inst.ty;
        let id = match inst.op {
            Ir::Binary(BinaryOp::SDiv) => self.as_signed(Op::SDiv, &[], args)?,
            Ir::Binary(BinaryOp::AShr) => self.as_signed(Op::ShiftRightArithmetic, &[], args)?,
            Ir::Binary(BinaryOp::SMin) => self.signed_glsl(Glsl::SMin, args)?,
            Ir::Binary(BinaryOp::SMax) => self.signed_glsl(Glsl::SMax, args)?,
            Ir::Unary(UnaryOp::Abs) => self.signed_glsl(Glsl::SAbs, args)?,
            Ir::Cast(CastOp::SiToFp) => {
                let signed = self.signed(Op::Bitcast, args);
                self.emit(Op::ConvertSToF, ty, &[signed])?
            }
            Ir::Cast(CastOp::FpToSi) => {
                let signed = self.signed(Op::ConvertFToS, args);
                self.emit(Op::Bitcast, ty, &[signed])?
            }
            Ir::Binary(BinaryOp::UMulHi) => self.high_product(args[0], args[1])?,
            Ir::Binary(BinaryOp::SMulHi) => self.signed_high_product(args[0], args[1])?,
            Ir::Binary(op @ (BinaryOp::MinNum | BinaryOp::MaxNum)) => {
                let usual = if op == BinaryOp::MinNum { Glsl::FMin } else { Glsl::FMax };
                let mut chosen = self.glsl(usual, ty, args)?;
                for n in [0, 1] {
                    if self.literal_bits(inst.args[n]).is_none() {
                        let nan = self.is_nan(args[n])?;
                        chosen = self.emit(Op::Select, ty, &[nan, args[1 - n], chosen])?;
                    }
                }
                chosen
            }
            Ir::FCmp(cond) => self.compare(cond, args)?,
            _ => return Ok(None),
        };
        Ok(Some(id))
    }

    fn with_word(&mut self, op: Op, a: Id, word: u32) -> Result<Id> {
        let word = self.unit.out.word(word);
        self.emit(op, WORD, &[a, word])
    }

    /// Appends an instruction whose result has the signed type.
    fn signed(&mut self, op: Op, operands: &[u32]) -> Id {
        let ty = self.unit.out.declare_type(Op::TypeInt, &[32, 1]);
        self.emit_typed(op, ty, operands)
    }

    /// Does an operation on words in the signed type. Its operands are `head` and then `args`.
    fn as_signed(&mut self, op: Op, head: &[u32], args: &[Id]) -> Result<Id> {
        let mut operands = Words::from_slice(head);
        operands.extend(args.iter().map(|&arg| self.signed(Op::Bitcast, &[arg])));
        let result = self.signed(op, &operands);
        self.emit(Op::Bitcast, WORD, &[result])
    }

    fn signed_glsl(&mut self, op: Glsl, args: &[Id]) -> Result<Id> {
        let head = [self.unit.out.import("GLSL.std.450"), op as u32];
        self.as_signed(Op::ExtInst, &head, args)
    }

    fn high_product(&mut self, a: Id, b: Id) -> Result<Id> {
        let low = |this: &mut Self, x| this.with_word(Op::BitwiseAnd, x, 0xffff);
        let high = |this: &mut Self, x| this.with_word(Op::ShiftRightLogical, x, 16);
        let product_plus = |this: &mut Self, x, y, term| {
            let product = this.emit(Op::IMul, WORD, &[x, y])?;
            this.emit(Op::IAdd, WORD, &[product, term])
        };
        let [a0, a1, b0, b1] = [low(self, a)?, high(self, a)?, low(self, b)?, high(self, b)?];
        // A product of two halves plus one more half fits in a word.
        let lowest = self.emit(Op::IMul, WORD, &[a0, b0])?;
        let carry = high(self, lowest)?;
        let first = product_plus(self, a1, b0, carry)?;
        let kept = low(self, first)?;
        let second = product_plus(self, a0, b1, kept)?;
        let carries = [high(self, first)?, high(self, second)?];
        let carry = self.emit(Op::IAdd, WORD, &carries)?;
        product_plus(self, a1, b1, carry)
    }

    fn signed_high_product(&mut self, a: Id, b: Id) -> Result<Id> {
        let mut high = self.high_product(a, b)?;
        for (factor, other) in [(a, b), (b, a)] {
            let sign = self.with_word(Op::ShiftRightLogical, factor, 31)?;
            let excess = self.emit(Op::IMul, WORD, &[sign, other])?;
            high = self.emit(Op::ISub, WORD, &[high, excess])?;
        }
        Ok(high)
    }

    /// By its bits, so that a driver which takes all floats to be finite cannot fold it.
    fn is_nan(&mut self, x: Id) -> Result<Id> {
        let bits = self.emit(Op::Bitcast, WORD, &[x])?;
        let size = self.with_word(Op::BitwiseAnd, bits, !0 >> 1)?;
        let infinity = self.unit.out.word(f32::INFINITY.to_bits());
        self.emit(Op::UGreaterThan, Type::BOOL, &[size, infinity])
    }

    fn compare(&mut self, cond: FloatCond, args: &[Id]) -> Result<Id> {
        use FloatCond::*;
        let ty = Type::BOOL;
        let holds = match cond {
            Oeq | Une => self.emit(Op::FOrdEqual, ty, args)?,
            Olt | Uge => self.emit(Op::FOrdLessThan, ty, args)?,
            Ole | Ugt => self.emit(Op::FOrdLessThanEqual, ty, args)?,
            Ogt | Ule => self.emit(Op::FOrdGreaterThan, ty, args)?,
            Oge | Ult => self.emit(Op::FOrdGreaterThanEqual, ty, args)?,
            One | Ueq => {
                let either = [self.compare(Olt, args)?, self.compare(Ogt, args)?];
                self.emit(Op::LogicalOr, ty, &either)?
            }
            Uno | Ord => {
                let either = [self.is_nan(args[0])?, self.is_nan(args[1])?];
                self.emit(Op::LogicalOr, ty, &either)?
            }
        };
        let is_inverse = matches!(cond, Une | Uge | Ugt | Ule | Ult | Ueq | Ord);
        if is_inverse { self.emit(Op::LogicalNot, ty, &[holds]) } else { Ok(holds) }
    }
}
