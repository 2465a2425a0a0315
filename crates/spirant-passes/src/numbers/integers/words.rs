//! Emits operations on words and Booleans, folding as it goes.
//!
//! Most limbs of most wide integers are zero. Knowing which bits can be set lets the general
//! algorithms shrink to what the operands need, and leaves little for the simplifier.

use smallvec::SmallVec;
use spirant_ir::{BinaryOp, Builder, CastOp, IntCond, Op, Table, Type, UnaryOp, Value, eval};

/// A builder that knows which bits of each word are zero.
pub struct Words<'a, 'b> {
    pub b: &'a mut Builder<'b>,
    pub zeros: &'a mut Table<Value, u32>,
}

macro_rules! binary_ops {
    ($($method:ident $op:ident),*) => {$(
        pub fn $method(&mut self, a: Value, b: Value) -> Value {
            self.binary(BinaryOp::$op, a, b)
        }
    )*};
}

/// All the bits that a number up to `max` can have.
fn up_to(max: u64) -> u32 {
    u64::MAX.checked_shr(max.leading_zeros()).unwrap_or(0) as u32
}

impl Words<'_, '_> {
    pub fn word(&mut self, bits: u32) -> Value {
        self.b.word(bits)
    }

    pub fn constant(&self, value: Value) -> Option<u32> {
        self.b.body.as_const(value).map(|bits| bits as u32)
    }

    /// The bits of a word or Boolean that may be set, which is also the most that it can be.
    pub fn ones(&self, value: Value) -> u32 {
        match self.constant(value) {
            Some(bits) => bits,
            None if self.b.ty(value) == Type::BOOL => 1,
            None => !self.zeros[value],
        }
    }

    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.fold(op, ty, args).unwrap_or_else(|| {
            let value = self.b.emit(op, ty, args);
            self.note(value);
            value
        })
    }

    /// Records what is known of an instruction that was appended.
    pub fn note(&mut self, value: Value) {
        let inst = &self.b.body[value];
        if inst.ty == Type::I32 {
            self.zeros[value] = !self.ones_of(inst.op, &inst.args);
        }
    }

    pub fn unary(&mut self, op: UnaryOp, a: Value) -> Value {
        self.emit(Op::Unary(op), Type::I32, &[a])
    }

    pub fn binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        self.emit(Op::Binary(op), self.b.ty(a), &[a, b])
    }

    pub fn imm(&mut self, op: BinaryOp, a: Value, bits: u32) -> Value {
        let b = self.word(bits);
        self.binary(op, a, b)
    }

    binary_ops!(add Add, sub Sub, and And, or Or, xor Xor);

    pub fn icmp(&mut self, cond: IntCond, a: Value, b: Value) -> Value {
        self.emit(Op::ICmp(cond), Type::BOOL, &[a, b])
    }

    pub fn icmp_imm(&mut self, cond: IntCond, a: Value, bits: u32) -> Value {
        let b = self.word(bits);
        self.icmp(cond, a, b)
    }

    /// Whether a word has any bit of `mask`.
    pub fn test(&mut self, a: Value, mask: u32) -> Value {
        let masked = self.imm(BinaryOp::And, a, mask);
        self.icmp_imm(IntCond::Ne, masked, 0)
    }

    pub fn select(&mut self, cond: Value, yes: Value, no: Value) -> Value {
        self.emit(Op::Select, self.b.ty(yes), &[cond, yes, no])
    }

    /// A Boolean as 0 or 1.
    pub fn widen(&mut self, cond: Value) -> Value {
        self.emit(Op::Cast(CastOp::ZExt), Type::I32, &[cond])
    }

    /// The sum of two words, and whether it wrapped.
    pub fn add_carry(&mut self, a: Value, b: Value) -> (Value, Value) {
        let sum = self.add(a, b);
        if self.ones(a).checked_add(self.ones(b)).is_some() {
            return (sum, self.b.bool(false));
        }
        let addend = if self.constant(a).is_some() { a } else { b };
        (sum, self.icmp(IntCond::Ult, sum, addend))
    }

    /// The bits that may be set in a word that is computed like this.
    fn ones_of(&self, op: Op, args: &[Value]) -> u32 {
        use BinaryOp::*;
        let op = match op {
            Op::Binary(op) => op,
            Op::Select => return self.ones(args[1]) | self.ones(args[2]),
            Op::Cast(CastOp::ZExt) if self.b.ty(args[0]) == Type::BOOL => return 1,
            Op::Unary(UnaryOp::Ctpop | UnaryOp::Ctlz | UnaryOp::Cttz) => return 63,
            _ => return u32::MAX,
        };
        let (a, b) = (self.ones(args[0]), self.ones(args[1]));
        let product = u64::from(a) * u64::from(b);
        let from = |bit: u32| u32::MAX.checked_shl(bit).unwrap_or(0);
        match (op, self.constant(args[1])) {
            (And, _) => a & b,
            (Or | Xor | UMax, _) => a | b,
            (Add, _) => up_to(u64::from(a) + u64::from(b)) & from((a | b).trailing_zeros()),
            (Mul, _) => up_to(product) & from(a.trailing_zeros() + b.trailing_zeros()),
            (UMulHi, _) => up_to(product >> 32),
            (Shl, Some(0..32)) => a << b,
            (LShr, Some(0..32)) => a >> b,
            (Shl, _) if b < 32 => up_to(u64::from(a) << b),
            (LShr, _) if b < 32 => up_to(a.into()),
            (UDiv, Some(1..)) => up_to((a / b).into()),
            (UMin, _) | (URem, Some(1..)) => up_to(a.min(b).into()),
            _ => u32::MAX,
        }
    }

    /// A simpler way to a result of a legal operation, if there is one.
    pub fn fold(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        if let Some(bits) = self.evaluate(op, ty, args) {
            return Some(self.b.body.wide_constant(ty, &bits));
        }
        if ty == Type::I32 && self.ones_of(op, args) == 0 {
            return Some(self.word(0));
        }
        match (op, args) {
            (Op::Binary(op), &[a, b]) if op.is_commutative() && self.constant(a).is_some() => {
                self.fold_binary(op, b, a)
            }
            (Op::Binary(op), &[a, b]) => self.fold_binary(op, a, b),
            (Op::ICmp(cond), &[a, b]) if self.b.ty(a) == Type::I32 => self.fold_icmp(cond, a, b),
            (Op::Select, &[cond, yes, no]) => self.fold_select(cond, yes, no),
            _ => None,
        }
    }

    fn evaluate(&self, op: Op, ty: Type, args: &[Value]) -> Option<eval::Bits> {
        let constants: Option<SmallVec<[&[u64]; 3]>> =
            args.iter().map(|&arg| self.b.body.const_words(arg)).collect();
        eval::scalar(op, ty, self.b.ty(args[0]), &constants?)
    }

    fn fold_binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
        use BinaryOp::*;
        let ones = self.ones(a);
        Some(match (op, self.constant(b)) {
            (And | Or, _) if a == b => a,
            (Sub | Xor, _) if a == b => self.b.constant(self.b.ty(a), 0),
            (Add | Sub | Or | Xor | Shl | LShr | AShr, Some(0)) | (Mul | UDiv, Some(1)) => a,
            (And, Some(0)) => b,
            (And, Some(mask)) if ones & !mask == 0 => a,
            (Or, Some(mask)) if ones & !mask == 0 => b,
            (Shl | LShr, _) if ones == 0 => a,
            (AShr, _) if ones >> 31 == 0 => self.binary(LShr, a, b),
            (Mul, Some(n)) if n.is_power_of_two() => self.imm(Shl, a, n.ilog2()),
            (UMulHi, Some(n @ 2..)) if n.is_power_of_two() => self.imm(LShr, a, 32 - n.ilog2()),
            _ => return None,
        })
    }

    fn fold_icmp(&mut self, cond: IntCond, a: Value, b: Value) -> Option<Value> {
        use IntCond::*;
        if a == b {
            return Some(self.b.bool(matches!(cond, Eq | Ule | Uge | Sle | Sge)));
        }
        let source = &self.b.body[a];
        if cond == Ne
            && self.constant(b) == Some(0)
            && source.op == Op::Cast(CastOp::ZExt)
            && self.b.ty(source.args[0]) == Type::BOOL
        {
            return Some(source.args[0]);
        }
        let range = |value| (self.constant(value).unwrap_or(0), self.ones(value));
        let ((a_min, a_max), (b_min, b_max)) = (range(a), range(b));
        if cond.is_signed() && (a_max | b_max) >> 31 != 0 {
            return None;
        }
        let holds = match cond {
            Eq | Ne if a_max < b_min || b_max < a_min => cond == Ne,
            Ult | Slt | Uge | Sge if a_max < b_min => matches!(cond, Ult | Slt),
            Ult | Slt | Uge | Sge if a_min >= b_max => matches!(cond, Uge | Sge),
            Ugt | Sgt | Ule | Sle if b_max < a_min => matches!(cond, Ugt | Sgt),
            Ugt | Sgt | Ule | Sle if b_min >= a_max => matches!(cond, Ule | Sle),
            _ => return None,
        };
        Some(self.b.bool(holds))
    }

    fn fold_select(&mut self, cond: Value, yes: Value, no: Value) -> Option<Value> {
        match self.constant(cond) {
            Some(0) => return Some(no),
            Some(_) => return Some(yes),
            None if yes == no => return Some(yes),
            None if self.b.ty(yes) != Type::BOOL => return None,
            None => {}
        }
        match (self.constant(yes), self.constant(no)) {
            (_, Some(0)) => Some(self.and(cond, yes)),
            (Some(1), _) => Some(self.or(cond, no)),
            _ => None,
        }
    }
}
