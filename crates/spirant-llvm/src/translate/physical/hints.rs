//! The intrinsics that have an instruction in the OpenCL flavour, and little or no meaning elsewhere.

use spirant_ir::{Access, Args, BinaryOp, Error, Op, Operand, Result, Type, UnaryOp};
use spirv::{Decoration, FPRoundingMode};

use crate::ast::{self, Def, Inst, Node};
use crate::translate::declared::is_storable;
use crate::translate::function::{Translator, mismatch};
use crate::translate::operations::MATH;
use crate::translate::values::Val;

/// The `llvm.fpbuiltin` functions that the IR has no operation for, with their numbers in
/// `OpenCL.std` and how many operands they take.
const EXTENDED: &[(&str, u32, usize)] = &[
    ("acosh", 1, 1),
    ("asinh", 4, 1),
    ("atanh", 8, 1),
    ("erfc", 17, 1),
    ("erf", 18, 1),
    ("expm1", 22, 1),
    ("hypot", 32, 2),
    ("log1p", 40, 1),
];

impl Translator<'_> {
    /// `name` is without `llvm.` and the types. Gives `None` to leave it its general meaning.
    pub fn physical_intrinsic(
        &mut self,
        name: &str,
        inst: &Inst,
        operands: &[ast::Value],
    ) -> Result<Option<Val>> {
        use spirv::Op::*;
        match name.split_once('.') {
            Some(("fpbuiltin", name)) => return self.math(name, inst, operands),
            Some(("constrained", name)) => return self.rounded_conversion(name, inst, operands),
            _ => {}
        }
        let flavour = self.out.flavour;
        let (op, count) = match name {
            "ptr.annotation" => return self.annotate(operands, false).map(Some),
            "var.annotation" => return self.annotate(operands, true).map(Some),
            "fptrunc.round" => return self.rounded_conversion("fptrunc", inst, operands),
            // OpenCL has no way to stop a kernel.
            "trap" | "debugtrap" | "ubsantrap" => {
                self.trapped = Some(self.b.block);
                return Ok(Some(Val::NOTHING));
            }
            "lifetime.start" => return self.lifetime(LifetimeStart, operands),
            "lifetime.end" => return self.lifetime(LifetimeStop, operands),
            "assume" if flavour.assume => (AssumeTrueKHR, 1),
            "expect" | "expect.with.probability" if flavour.assume => (ExpectKHR, 2),
            "arithmetic.fence" if flavour.fence => (ArithmeticFenceEXT, 1),
            "stacksave" if flavour.stack_arrays => (SaveMemoryINTEL, 0),
            "stackrestore" if flavour.stack_arrays => (RestoreMemoryINTEL, 1),
            _ => return Ok(None),
        };
        let operands = operands.get(..count).ok_or_else(mismatch)?;
        self.check_known(inst.ty, operands)?;
        let mut args =
            operands.iter().map(|&operand| self.one(operand)).collect::<Result<Args>>()?;
        let results = self.leaf_types(inst.ty)?;
        if !results.iter().all(|&ty| ty == Type::BOOL || is_storable(ty)) {
            return Ok(None);
        }
        if op == RestoreMemoryINTEL {
            args[0] = self.b.emit(Op::Pointee(Type::I8), self.b.ty(args[0]), &args);
        }
        let results = self.b.emit_results(Op::Spirv(op), &results, &args);
        self.pack(inst.ty, &results).map(Some)
    }

    /// Before LLVM 22 a size came before the pointer.
    fn lifetime(&mut self, op: spirv::Op, operands: &[ast::Value]) -> Result<Option<Val>> {
        let args = operands.iter().map(|&operand| self.one(operand)).collect::<Result<Args>>()?;
        let (&pointer, size) = args.split_last().ok_or_else(mismatch)?;
        if let Some(variable) = self.variable(pointer)
            && let Op::Alloca { size: whole, .. } = self.b.body[variable].op
            && size.iter().all(|&size| self.b.body.as_const(size).is_some_and(|size| size >= whole))
        {
            let args = [variable, self.b.word(0)];
            self.b.emit(Op::Spirv(op), Type::VOID, &args);
        }
        Ok(Some(Val::NOTHING))
    }

    /// A conversion to a float whose last or last but one operand names a direction.
    fn rounded_conversion(
        &mut self,
        name: &str,
        inst: &Inst,
        operands: &[ast::Value],
    ) -> Result<Option<Val>> {
        let ("fptrunc" | "sitofp" | "uitofp", &[value, mode, ..]) = (name, operands) else {
            return Ok(None);
        };
        let Def::Metadata(mode) = self.values.get(mode)?.1 else { return Err(mismatch()) };
        let Node::String(mode) = self.node(mode)? else { return Err(mismatch()) };
        let mode = match &mode[..] {
            "round.dynamic" | "round.tonearest" => None,
            "round.towardzero" => Some(FPRoundingMode::RTZ),
            "round.upward" => Some(FPRoundingMode::RTP),
            "round.downward" => Some(FPRoundingMode::RTN),
            _ => return Err(Error::unsupported(format!("the rounding mode `{mode}`"))),
        };
        for ty in [self.type_of(value)?, inst.ty] {
            // Later passes expand any other conversion, and would round to nearest.
            if mode.is_some() && !self.shape(ty)?.leaf().is_some_and(is_storable) {
                return Err(Error::unsupported(format!(
                    "directed rounding of `{}`",
                    self.types.spell(ty)
                )));
            }
        }
        let cast = spirant_ir::CastOp::from_keyword(name).ok_or_else(mismatch)?;
        let val = self.operation(ast::Op::Cast(cast), inst.ty, inst.flags, &[value])?;
        if let (Some(mode), Val::One(result)) = (mode, val) {
            self.decorate(
                result,
                &[Decoration::FPRoundingMode as u32, mode as u32].map(Operand::Word),
            )?;
        }
        Ok(Some(val))
    }

    /// A function whose error the caller bounds. The full-precision one is used.
    fn math(&mut self, name: &str, inst: &Inst, operands: &[ast::Value]) -> Result<Option<Val>> {
        self.check_known(inst.ty, operands)?;
        let args = operands.iter().map(|&operand| self.one(operand)).collect::<Result<Args>>()?;
        let (ty, flags) = (self.b.ty(*args.first().ok_or_else(mismatch)?), inst.flags & MATH);
        let op = match name {
            "rsqrt" => Some(Op::Unary(UnaryOp::InverseSqrt)),
            "ldexp" => Some(Op::Ldexp),
            _ => UnaryOp::from_keyword(name)
                .map(Op::Unary)
                .or(BinaryOp::from_keyword(name).map(Op::Binary)),
        };
        let result = match (op, &args[..]) {
            _ if !ty.is_float() => return Err(mismatch()),
            (None, &[angle, sine, cosine]) if name == "sincos" => {
                for (op, pointer) in [(UnaryOp::Sin, sine), (UnaryOp::Cos, cosine)] {
                    let value = self.b.emit_with(Op::Unary(op), ty, &[angle], flags);
                    self.b.store(pointer, value, Access::aligned((ty.bits() / 8).into()));
                }
                return Ok(Some(Val::NOTHING));
            }
            (Some(op), _) => self.b.emit_with(op, ty, &args, flags),
            _ => {
                let Some(&(_, number, count)) = EXTENDED.iter().find(|row| row.0 == name) else {
                    return Ok(None);
                };
                if args.len() != count || args.iter().any(|&arg| self.b.ty(arg) != ty) {
                    return Err(mismatch());
                }
                let set = Op::Text(self.out.module.names.intern("OpenCL.std"));
                let head = [self.b.body.intern(set, Type::TEXT), self.b.word(number)];
                let args: Args = head.into_iter().chain(args).collect();
                self.b.emit_with(Op::Spirv(spirv::Op::ExtInst), ty, &args, flags)
            }
        };
        self.pack(inst.ty, &[result]).map(Some)
    }
}
