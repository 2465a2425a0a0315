//! Any atomic access, made from loads and compare-exchanges of the integer that holds its value.

use smallvec::smallvec;
use spirant_ir::{AtomicOp, BinaryOp, Builder, CastOp, IntCond, Op, Order, Scope, Type, Value};

/// An atomic access, with pointers and floats among its operands as integers of the type `bits`.
#[derive(Clone, Copy)]
pub struct Atomic<'a> {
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
    pub fn result(self, b: &mut Builder<'_>, old: Value) -> Value {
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

    /// Makes the access to the `unit` at `at`, whose bits from `shift` up are the value. Gives the
    /// old value.
    pub fn emulate(self, b: &mut Builder<'_>, at: Value, unit: Type, shift: Value) -> Value {
        let access = |b: &mut Builder<'_>, op, order, args: &[Value]| {
            b.emit(Op::Atomic(op, order, self.scope), unit, args)
        };
        let field = |b: &mut Builder<'_>, word| {
            let low = b.lshr(word, shift);
            b.resize(self.bits, low)
        };
        let first_order = if self.op == AtomicOp::Load { self.order } else { Order::Relaxed };
        let seen = access(b, AtomicOp::Load, first_order, &[at]);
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
                let seen =
                    access(b, AtomicOp::CompareExchange, self.order, &[at, state[0], wanted]);
                smallvec![seen, b.icmp(IntCond::Ne, seen, state[0])]
            },
        );
        field(b, last[0])
    }
}
