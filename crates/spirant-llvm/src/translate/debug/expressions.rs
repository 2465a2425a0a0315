//! When LLVM removes arithmetic that only a variable needed, it keeps it as an expression for a
//! stack machine. Few debuggers for shaders run those, so it becomes instructions again.

use spirant_ir::{BinaryOp, Builder, Type, Value};

use crate::ast::{encoding, operation};

/// The longest expression that is computed.
const MAX_WORDS: usize = 64;

/// What an expression says.
pub struct Expression<'a> {
    /// The offset and size of the part of the variable that it is about; zeros for all of it.
    pub part: (u32, u32),
    steps: &'a [u64],
}

/// What is on the stack. A number takes the type of what it is combined with.
#[derive(Clone, Copy)]
enum Entry {
    Value(Value),
    Number(i64),
}

fn binary(code: u64) -> Option<BinaryOp> {
    Some(match code {
        operation::AND => BinaryOp::And,
        operation::MINUS => BinaryOp::Sub,
        operation::MULTIPLY => BinaryOp::Mul,
        operation::OR => BinaryOp::Or,
        operation::PLUS => BinaryOp::Add,
        operation::SHIFT_LEFT => BinaryOp::Shl,
        operation::SHIFT_RIGHT => BinaryOp::LShr,
        operation::SHIFT_RIGHT_SIGNED => BinaryOp::AShr,
        operation::XOR => BinaryOp::Xor,
        _ => return None,
    })
}

fn combine(b: &mut Builder<'_>, op: BinaryOp, operands: [Entry; 2]) -> Option<Entry> {
    let ([Entry::Value(typed), _] | [_, Entry::Value(typed)]) = operands else { return None };
    let ty = b.ty(typed);
    let [x, y] = operands.map(|operand| match operand {
        Entry::Value(value) => value,
        Entry::Number(number) => b.body.signed_constant(ty, number),
    });
    (b.ty(x) == b.ty(y)).then(|| Entry::Value(b.binary(op, x, y)))
}

impl<'a> Expression<'a> {
    pub fn new(words: &'a [u64]) -> Option<Self> {
        let (steps, offset, bits) = match *words {
            [ref steps @ .., operation::FRAGMENT, offset, bits] => (steps, offset, bits),
            ref steps => (steps, 0, 0),
        };
        Some(Self { part: (offset.try_into().ok()?, bits.try_into().ok()?), steps })
    }

    /// Whether its value is its one operand.
    pub fn is_plain(&self) -> bool {
        use operation::*;
        // Clang says which address space a variable is in.
        matches!(self.steps, [] | [STACK_VALUE] | [CONSTANT, _, SWAP, DEREFERENCE_IN_SPACE])
    }

    /// Appends its arithmetic, if it is all on integers. Some may be left even if it is not.
    pub fn compute(&self, b: &mut Builder<'_>, operands: &[Value]) -> Option<Value> {
        use operation::*;
        let is_integer = |ty: Type| ty.is_int() && !ty.is_vector() && ty.bits() <= 128;
        let mut steps =
            self.steps.strip_suffix(&[STACK_VALUE]).filter(|it| it.len() < MAX_WORDS)?;
        if !operands.iter().all(|&operand| is_integer(b.ty(operand))) {
            return None;
        }
        let mut stack = Vec::new();
        if let ([only], false) = (operands, steps.starts_with(&[ARGUMENT])) {
            stack.push(Entry::Value(*only));
        }
        // A conversion is two steps, of which the first says how to read the operand.
        let mut is_signed = false;
        while let [code, ref rest @ ..] = *steps {
            let (entry, used) = match (code, rest) {
                (ARGUMENT, &[n, ..]) => (Entry::Value(*operands.get(usize::try_from(n).ok()?)?), 1),
                (CONSTANT | SIGNED_CONSTANT, &[number, ..]) => (Entry::Number(number as i64), 1),
                (PLUS_CONSTANT, &[number, ..]) => {
                    (combine(b, BinaryOp::Add, [stack.pop()?, Entry::Number(number as i64)])?, 1)
                }
                (CONVERT, &[bits @ 1..=128, kind, ..]) => {
                    let (Entry::Value(value), ty) = (stack.pop()?, Type::int(bits as u32)) else {
                        return None;
                    };
                    let value =
                        if is_signed { b.resize_signed(ty, value) } else { b.resize(ty, value) };
                    is_signed = kind as i64 == encoding::SIGNED;
                    (Entry::Value(value), 2)
                }
                _ => {
                    let (second, first) = (stack.pop()?, stack.pop()?);
                    (combine(b, binary(code)?, [first, second])?, 0)
                }
            };
            stack.push(entry);
            steps = &rest[used..];
        }
        if let [Entry::Value(result)] = stack[..] { Some(result) } else { None }
    }
}
