//! Wide operations that need only the lower halves of their operands.

use spirant_ir::BinaryOp::*;
use spirant_ir::{Args, CastOp, Inst, Op, Type, UnaryOp, Value};

use super::Folder;
use super::compare::unsigned;
use crate::optimize::facts::Fact;
use crate::optimize::narrow::{is_wide, upper_half};

impl Folder<'_> {
    /// The instruction done in 32 bits, if that gives the same result. `fact` is the result's.
    pub(super) fn lower_half(&mut self, inst: &Inst, fact: Fact) -> Option<Value> {
        let last = *inst.args.last().filter(|&&last| is_wide(self.ty(last)))?;
        let upper = |value| upper_half(self.fact(value));
        let all_fit = inst.args.iter().all(|&arg| upper(arg) == Some(0));
        let is_short_shift = self.fact(last).max < 32;
        let op = match inst.op {
            // No bit of these depends on a higher one.
            Op::Binary(Add | Sub | Mul | And | Or | Xor) | Op::Select => inst.op,
            Op::Binary(Shl) if is_short_shift => inst.op,
            Op::Binary(LShr) if is_short_shift && all_fit => inst.op,
            Op::Binary(UDiv | URem | UMin | UMax | USubSat) if all_fit => inst.op,
            Op::Unary(UnaryOp::Ctpop) if all_fit => inst.op,
            Op::Cast(CastOp::UiToFp | CastOp::SiToFp) if all_fit => Op::Cast(CastOp::UiToFp),
            Op::ICmp(cond) if upper(inst.args[0])? == upper(last)? => Op::ICmp(unsigned(cond)),
            _ => return None,
        };
        let upper = if is_wide(inst.ty) { Some(upper_half(fact)?) } else { None };
        let halve = |&arg: &Value| match self.ty(arg) {
            Type::BOOL => arg,
            _ => self.cast(CastOp::Trunc, Type::I32, arg),
        };
        let args: Args = inst.args.iter().map(halve).collect();
        let Some(upper) = upper else { return Some(self.make(op, inst.ty, &args)) };
        let lower = self.make(op, Type::I32, &args);
        self.scopes.refine(self.body, lower, fact.truncate(32));
        let extended = self.cast(CastOp::ZExt, inst.ty, lower);
        Some(self.binary_imm(Or, extended, upper))
    }
}
