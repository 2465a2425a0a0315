//! Casts of casts, and truncations of what was only just widened.

use spirant_ir::CastOp::{self, *};
use spirant_ir::{BinaryOp, Op, Properties, Type, Value};

use super::Folder;
use crate::optimize::facts::{mask, width};

impl Folder<'_> {
    /// Any scalar cast but a bitcast.
    pub(super) fn convert(&mut self, op: CastOp, ty: Type, a: Value) -> Option<Value> {
        let is_natural = width(self.ty(a)).is_some_and(|bits| self.fact(a).is_non_negative(bits));
        match op {
            SExt if is_natural => return Some(self.cast(ZExt, ty, a)),
            Trunc => return self.truncate(ty, a),
            _ => {}
        }
        let Op::Cast(inner) = self.body[a].op else { return None };
        let x = self.body[a].args[0];
        let from = self.ty(x);
        let op = match (op, inner) {
            (ZExt | SExt, ZExt) | (SExt, SExt) => inner,
            (ZExt, Trunc) => {
                let kept = mask(width(self.ty(a))?);
                return if width(from).is_some() && self.fact(x).max <= kept {
                    Some(self.resize(ty, x))
                } else {
                    (from == ty).then(|| self.binary_imm(BinaryOp::And, x, kept))
                };
            }
            (UiToFp | SiToFp, ZExt) if from != Type::BOOL => UiToFp,
            (SiToFp, SExt) if from != Type::BOOL => SiToFp,
            (PtrToInt, IntToPtr) | (IntToPtr, PtrToInt) | (SpaceCast, SpaceCast) => {
                return (from == ty).then_some(x);
            }
            _ => return None,
        };
        Some(self.cast(op, ty, x))
    }

    fn truncate(&mut self, ty: Type, a: Value) -> Option<Value> {
        use BinaryOp::*;
        if let Some(value) = self.unpack(ty, a, 0, ty.bits()) {
            return Some(value);
        }
        let is_free = |value: Value| match self.body[value].op {
            Op::Cast(ZExt | SExt) => self.ty(self.body[value].args[0]) == ty,
            op => op.is_constant(),
        };
        match (self.body[a].op, &self.body[a].args[..]) {
            (Op::Cast(op @ (Trunc | ZExt | SExt)), &[x]) => {
                Some(self.cast(if self.ty(x).bits() > ty.bits() { Trunc } else { op }, ty, x))
            }
            (Op::Binary(op @ (Add | Sub | Mul | And | Or | Xor)), &[x, y])
                if is_free(x) && is_free(y) =>
            {
                let [x, y] = [x, y].map(|operand| self.cast(Trunc, ty, operand));
                Some(self.binary(op, x, y))
            }
            _ => self.skip_unused(a, mask(ty.bits())).map(|x| self.cast(Trunc, ty, x)),
        }
    }

    /// Whether a freeze of the value must stay. Lowering memory settles what is left of them.
    fn may_become_undef(&self, value: Value) -> bool {
        use Op::*;
        !self.has(Properties::LOGICAL)
            && matches!(
                self.body[value].op,
                Param | Load(_) | Call(_) | CallIndirect | Result(_) | Select | Extract
            )
    }

    pub(super) fn bitcast(&mut self, ty: Type, a: Value) -> Option<Value> {
        let inst = &self.body[a];
        let whole = match inst.op {
            _ if inst.ty == ty => return (!self.may_become_undef(a)).then_some(a),
            Op::Vector => self.whole_vector(inst.ty, &inst.args),
            _ => None,
        };
        match self.as_cast(Bitcast, whole.unwrap_or(a)) {
            Some(x) if self.ty(x) == ty => self.is_in_reach(x).then_some(x),
            // A legal target has only a few bitcasts.
            Some(x) if !self.has(Properties::LEGAL) && self.is_in_reach(x) => {
                Some(self.cast(Bitcast, ty, x))
            }
            _ => self.pack_constants(ty, a),
        }
    }
}
