//! What OpenCL lacks on its own scalar types, as a few instructions on the same types.

use std::convert::Infallible;

use smallvec::smallvec;
use spirant_ir::{
    BinaryOp, Body, Builder, CastOp, Inst, Module, Op, OverflowOp, Rewrite, Target, TernaryOp,
    Type, TypeKind, UnaryOp, Value, rewrite,
};

use super::bulk;
use crate::numbers::expr::{Expr, write};

/// Whether an integer operation that OpenCL lacks is expanded here.
pub fn has_short_form(op: Op, ty: Type, operand_ty: Type) -> bool {
    matches!(operand_ty, Type::I8 | Type::I16 | Type::I32 | Type::I64)
        && match op {
            Op::Unary(_) | Op::Ternary(_) | Op::Overflows(_) => true,
            _ => op == Op::Cast(CastOp::Trunc) && ty == Type::BOOL,
        }
}

/// Whether an instruction that OpenCL lacks is expanded here.
pub fn takes(body: &Body, inst: &Inst) -> bool {
    match (inst.op, &inst.args[..]) {
        (Op::Copy { .. } | Op::Fill(_), _) => true,
        (Op::Select, _) => matches!(inst.ty.kind(), TypeKind::Opaque(_)),
        (Op::Load(_), _) => inst.ty == Type::BOOL,
        (Op::Store(_), &[_, value]) => body.ty(value) == Type::BOOL,
        (op, &[first, ..]) => has_short_form(op, inst.ty, body.ty(first)),
        _ => false,
    }
}

pub fn body(module: &Module, target: &Target, body: &mut Body) {
    rewrite(body, |b, value| {
        let inst = &b.body[value];
        if !takes(b.body, inst) || target.has_inst(b.body, inst) {
            return Rewrite::Keep;
        }
        instruction(module, b, &inst.clone()).map_or(Rewrite::Remove, Rewrite::Replace)
    });
}

fn instruction(module: &Module, b: &mut Builder<'_>, inst: &Inst) -> Option<Value> {
    match inst.op {
        Op::Copy { .. } | Op::Fill(_) if b.body.as_const(inst.args[2]) == Some(0) => {}
        Op::Copy { to, from, .. } => bulk::copy(module, b, inst, to, from),
        Op::Fill(access) => bulk::fill(b, inst, access),
        Op::Store(_) => {
            let args = [inst.args[0], b.resize(Type::I8, inst.args[1])];
            b.emit_with(inst.op, Type::VOID, &args, inst.flags);
        }
        Op::Load(_) => {
            let byte = b.emit_with(inst.op, Type::I8, &inst.args, inst.flags);
            return Some(arithmetic(b, Op::Cast(CastOp::Trunc), &[byte]));
        }
        Op::Select => {
            let [yes, no] = [1, 2].map(|n| move |_: &mut Builder<'_>| smallvec![inst.args[n]]);
            return Some(b.if_else(inst.args[0], yes, no)[0]);
        }
        op => return Some(arithmetic(b, op, &inst.args)),
    }
    None
}

fn arithmetic(b: &mut Builder<'_>, op: Op, args: &[Value]) -> Value {
    let amount = args.get(2).and_then(|&amount| b.body.as_const(amount));
    let rotates = args.get(1) == args.first();
    let Ok(value) = write::<Infallible>(b, args, |x| {
        Ok(match op {
            Op::Unary(op) => reversed(x[0], if op == UnaryOp::Bswap { 8 } else { 1 }),
            Op::Overflows(op) => overflows(op, x[0], x[1]),
            Op::Ternary(_) if rotates => {
                Expr::apply(Op::Ternary(TernaryOp::FShl), &[x[0], x[0], -x[2]])
            }
            Op::Ternary(op) => funnel(op == TernaryOp::FShl, [x[0], x[1], x[2]], amount),
            _ => (x[0] & 1).ne(0),
        })
    });
    value
}

/// Puts the groups of this many bits in the opposite order, by swapping ever larger neighbours.
fn reversed(x: Expr<'_>, group: u32) -> Expr<'_> {
    (group.ilog2()..x.width().ilog2()).map(|n| 1u32 << n).fold(x, |x, step| {
        let lower = u64::MAX / ((1 << step) + 1);
        if 2 * step == x.width() {
            x >> step | x << step
        } else {
            x >> step & lower | (x & lower) << step
        }
    })
}

fn overflows<'a>(op: OverflowOp, a: Expr<'a>, b: Expr<'a>) -> Expr<'a> {
    match op {
        OverflowOp::UAdd => (a + b).lt(a),
        OverflowOp::USub => a.lt(b),
        OverflowOp::SAdd => (((a + b) ^ a) & !(a ^ b)).is_negative(),
        OverflowOp::SSub => (((a - b) ^ a) & (a ^ b)).is_negative(),
        OverflowOp::UMul => a.binary(BinaryOp::UMulHi, b).ne(0),
        OverflowOp::SMul => {
            a.binary(BinaryOp::SMulHi, b).ne((a * b).binary(BinaryOp::AShr, a.width() - 1))
        }
    }
}

fn funnel(left: bool, [high, low, by]: [Expr<'_>; 3], constant: Option<u64>) -> Expr<'_> {
    let width = high.width();
    match constant.map(|amount| amount as u32 % width) {
        Some(0) => {
            if left {
                high
            } else {
                low
            }
        }
        Some(amount) => {
            let up = if left { amount } else { width - amount };
            high << up | low >> (width - up)
        }
        // The opposite shift is made in two steps, since it may be by the whole width.
        None => {
            let by = by & (width - 1);
            let rest = by ^ (width - 1);
            if left { high << by | low >> 1 >> rest } else { high << 1 << rest | low >> by }
        }
    }
}
