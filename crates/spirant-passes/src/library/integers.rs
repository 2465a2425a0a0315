//! The instructions on integers.

use spirant_ir::BinaryOp::{self, *};
use spirant_ir::{Op, Rewrite, TernaryOp, UnaryOp};
use spirv::OpenclStd100Op as Std;

use super::site::{Site, map};
use crate::numbers::expr::Expr;

type Code = for<'a> fn(&[Expr<'a>]) -> Expr<'a>;

fn gap<'a>(x: &[Expr<'a>], max: BinaryOp, min: BinaryOp) -> Expr<'a> {
    x[0].binary(max, x[1]) - x[0].binary(min, x[1])
}

/// The mean, rounded down.
fn mean<'a>(x: &[Expr<'a>], shift: BinaryOp) -> Expr<'a> {
    (x[0] & x[1]) + (x[0] ^ x[1]).binary(shift, 1)
}

fn mean_up<'a>(x: &[Expr<'a>], shift: BinaryOp) -> Expr<'a> {
    (x[0] | x[1]) - (x[0] ^ x[1]).binary(shift, 1)
}

fn unsigned_mad_sat<'a>(x: &[Expr<'a>]) -> Expr<'a> {
    (x[0] * x[1]).binary(UAddSat, x[2]).unless(x[0].binary(UMulHi, x[1]).ne(0), -1)
}

fn signed_mad_sat<'a>(x: &[Expr<'a>]) -> Expr<'a> {
    let width = x[0].width();
    let [a, b, c] = [0, 1, 2].map(|n| x[n].resize_signed(2 * width));
    let (exact, most) = (a * b + c, a.lit(u64::MAX >> (65 - width)));
    exact.binary(SMin, most).binary(SMax, !most).resize(width)
}

fn upsample<'a>(x: &[Expr<'a>]) -> Expr<'a> {
    let width = x[0].width();
    x[0].resize(2 * width) << width | x[1].resize(2 * width)
}

/// The types, as [`Site::fits`] takes them, and the formula.
fn formula(op: Std) -> Option<(&'static str, Code)> {
    use Std::*;
    let one = |code: Code| ("TT", code);
    let two = |code: Code| ("TTT", code);
    let three = |code: Code| ("TTTT", code);
    Some(match op {
        s_abs => one(|x| x[0].abs()),
        u_abs => one(|x| x[0]),
        clz => one(|x| x[0].unary(UnaryOp::Ctlz)),
        ctz => one(|x| x[0].unary(UnaryOp::Cttz)),
        popcount => one(|x| x[0].unary(UnaryOp::Ctpop)),
        s_abs_diff => two(|x| gap(x, SMax, SMin)),
        u_abs_diff => two(|x| gap(x, UMax, UMin)),
        s_add_sat => two(|x| x[0].binary(SAddSat, x[1])),
        u_add_sat => two(|x| x[0].binary(UAddSat, x[1])),
        s_sub_sat => two(|x| x[0].binary(SSubSat, x[1])),
        u_sub_sat => two(|x| x[0].binary(USubSat, x[1])),
        s_hadd => two(|x| mean(x, AShr)),
        u_hadd => two(|x| mean(x, LShr)),
        s_rhadd => two(|x| mean_up(x, AShr)),
        u_rhadd => two(|x| mean_up(x, LShr)),
        s_max => two(|x| x[0].binary(SMax, x[1])),
        u_max => two(|x| x[0].binary(UMax, x[1])),
        s_min => two(|x| x[0].binary(SMin, x[1])),
        u_min => two(|x| x[0].binary(UMin, x[1])),
        s_mul_hi => two(|x| x[0].binary(SMulHi, x[1])),
        u_mul_hi => two(|x| x[0].binary(UMulHi, x[1])),
        // For operands beyond 24 bits the result is the implementation's to choose.
        s_mul24 | u_mul24 => two(|x| x[0] * x[1]),
        rotate => two(|x| Expr::apply(Op::Ternary(TernaryOp::FShl), &[x[0], x[0], x[1]])),
        s_clamp => three(|x| x[0].binary(SMax, x[1]).binary(SMin, x[2])),
        u_clamp => three(|x| x[0].binary(UMax, x[1]).binary(UMin, x[2])),
        s_mad_hi => three(|x| x[0].binary(SMulHi, x[1]) + x[2]),
        u_mad_hi => three(|x| x[0].binary(UMulHi, x[1]) + x[2]),
        s_mad_sat => three(signed_mad_sat),
        u_mad_sat => three(unsigned_mad_sat),
        s_mad24 | u_mad24 => three(|x| x[0] * x[1] + x[2]),
        s_upsample | u_upsample => ("dTT", upsample),
        _ => return None,
    })
}

/// None if it is another kind of instruction, or the types are wrong.
pub fn lower(site: &mut Site<'_, '_>, op: Std) -> Option<Rewrite> {
    let ((types, code), t) = (formula(op)?, site.operand_ty(0));
    (t.is_int() && (8..=64).contains(&t.bits()) && site.fits(types, t))
        .then(|| Rewrite::Replace(map(site.b, &site.args, code)))
}
