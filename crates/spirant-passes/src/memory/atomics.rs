//! Atomic accesses. Vulkan has them for whole integers in shared memory, and only some operations.

use spirant_ir::{AtomicOp, BinaryOp, Builder, Flags, Op, Scope, Space, Type, Value};

use super::access::{Place, Skew, bit_in_word, word_at};
use crate::common::Backing;
use crate::numbers::Atomic;

impl Atomic<'_> {
    fn is_native(self) -> bool {
        use AtomicOp::*;
        matches!(self.op, Load | Store | Exchange | CompareExchange | Add | Sub | And | Or | Xor)
            || matches!(self.op, UMin | UMax | SMin | SMax)
    }

    /// Whether the access can be made in this place.
    pub(super) fn fits(self, place: Place) -> bool {
        let in_buffer = place.backing.space == Space::STORAGE_BUFFER;
        !place.shared || self.bits.bits() <= if in_buffer { 64 } else { 32 }
    }

    /// Makes the access, and gives the old value.
    pub(super) fn emit(self, b: &mut Builder<'_>, place: Place, offset: Value) -> Value {
        let len = self.bits.bits() / 8;
        if !place.shared {
            let skew = Skew::new(None, len.into(), len.into());
            let old = place.load(b, offset, len, skew, Flags::empty());
            if self.op != AtomicOp::Load {
                let new = self.result(b, old);
                place.store(b, offset, new, skew, Flags::empty());
            }
            return old;
        }
        let unit = if len == 8 { Type::I64 } else { Type::I32 };
        let at = match place.backing {
            Backing { global, space } if len == 8 => {
                let index = b.binary_imm(BinaryOp::LShr, offset, 3);
                b.element(global, space, unit, index)
            }
            backing => {
                let index = word_at(b, offset, 0);
                backing.element(b, index)
            }
        };
        let scope = self.scope.clamp(Scope::Workgroup, place.scope());
        if self.bits == unit && self.is_native() {
            let ty = if self.op == AtomicOp::Store { Type::VOID } else { unit };
            let old = b.emit(
                Op::Atomic(self.op, self.order, scope),
                ty,
                &[&[at], self.operands].concat(),
            );
            return if self.op == AtomicOp::Store { b.body.undef(unit) } else { old };
        }
        let shift = if self.bits == unit { b.constant(unit, 0) } else { bit_in_word(b, offset) };
        Self { scope, ..self }.emulate(b, at, unit, shift)
    }
}
