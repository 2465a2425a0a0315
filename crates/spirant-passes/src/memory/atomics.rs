//! Atomic accesses. Vulkan has them for whole integers in shared memory, and only some operations.

use smallvec::smallvec;
use spirant_ir::{
    AtomicOp, BinaryOp, Builder, CastOp, Flags, IntCond, Op, Order, Scope, Space, Type, Value,
};

use super::Backing;
use super::access::{Place, Skew, bit_in_word, word_at};

/// An atomic access, with pointers and floats among its operands as integers of the type `bits`.
#[derive(Clone, Copy)]
pub(super) struct Atomic<'a> {
    pub op: AtomicOp,
    pub order: Order,
    pub scope: Scope,
    /// The type that the operation works in.
    pub ty: Type,
    pub bits: Type,
    pub operands: &'a [Value],
}

impl Atomic<'_> {
    /// What memory holds afterwards, if it held `old`.
    fn result(self, b: &mut Builder<'_>, old: Value) -> Value {
        use AtomicOp as A;
        let Some(&operand) = self.operands.first() else { return old };
        let plain = match self.op {
            A::Load | A::Store | A::Exchange => return operand,
            A::CompareExchange => {
                let equal = b.icmp(IntCond::Eq, old, operand);
                return b.select(equal, self.operands[1], old);
            }
            A::Nand => {
                let both = b.and(old, operand);
                return b.not(both);
            }
            A::UIncWrap => {
                let (wraps, zero) = (b.icmp(IntCond::Uge, old, operand), b.constant(self.bits, 0));
                let next = b.binary_imm(BinaryOp::Add, old, 1);
                return b.select(wraps, zero, next);
            }
            A::UDecWrap => {
                let next = b.binary_imm(BinaryOp::Sub, old, 1);
                return b.binary(BinaryOp::UMin, next, operand);
            }
            A::USubCond => {
                let (enough, less) = (b.icmp(IntCond::Uge, old, operand), b.sub(old, operand));
                return b.select(enough, less, old);
            }
            A::FMin => BinaryOp::MinNum,
            A::FMax => BinaryOp::MaxNum,
            A::FMinimum => BinaryOp::Minimum,
            A::FMaximum => BinaryOp::Maximum,
            same => BinaryOp::from_keyword(same.keyword()).expect("the rest are named alike"),
        };
        let [old, operand] = [old, operand].map(|value| b.cast(CastOp::Bitcast, self.ty, value));
        let new = b.binary(plain, old, operand);
        b.cast(CastOp::Bitcast, self.bits, new)
    }

    fn is_native(self) -> bool {
        use AtomicOp::*;
        matches!(self.op, Load | Store | Exchange | CompareExchange | Add | Sub | And | Or | Xor)
            || matches!(self.op, UMin | UMax | SMin | SMax)
    }

    /// Whether the access can be made in this place.
    pub fn fits(self, place: Place) -> bool {
        let in_buffer = place.backing.space == Space::STORAGE_BUFFER;
        !place.shared || self.bits.bits() <= if in_buffer { 64 } else { 32 }
    }

    /// Makes the access, and gives the old value.
    pub fn emit(self, b: &mut Builder<'_>, place: Place, offset: Value) -> Value {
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
        let access = |b: &mut Builder<'_>, op, order, operands: &[Value]| {
            let ty = if op == AtomicOp::Store { Type::VOID } else { unit };
            b.emit(Op::Atomic(op, order, scope), ty, &[&[at], operands].concat())
        };
        if self.bits == unit && self.is_native() {
            let old = access(b, self.op, self.order, self.operands);
            return if self.op == AtomicOp::Store { b.body.undef(unit) } else { old };
        }
        let shift = if self.bits == unit { b.constant(unit, 0) } else { bit_in_word(b, offset) };
        let field = |b: &mut Builder<'_>, word| {
            let low = b.lshr(word, shift);
            b.resize(self.bits, low)
        };
        let first_order = if self.op == AtomicOp::Load { self.order } else { Order::Relaxed };
        let seen = access(b, AtomicOp::Load, first_order, &[]);
        if self.op == AtomicOp::Load {
            return field(b, seen);
        }
        let again = b.bool(true);
        let last = b.repeat(
            &[seen, again],
            |_, state| state[1],
            |b, state| {
                let old = field(b, state[0]);
                let new = self.result(b, old);
                let change = b.xor(old, new);
                let change = b.resize(unit, change);
                let change = b.shl(change, shift);
                let wanted = b.xor(state[0], change);
                let seen = access(b, AtomicOp::CompareExchange, self.order, &[state[0], wanted]);
                smallvec![seen, b.icmp(IntCond::Ne, seen, state[0])]
            },
        );
        field(b, last[0])
    }
}
