//! Expansions of the intrinsics that move or combine the lanes of vectors.

use spirant_ir::{Args, BinaryOp, Builder, Error, IntCond, Op, Result, Type, Value};

use super::{Call, Lanes, mismatch, one, vector};
use crate::translate::values::lanes;

fn finish(b: &mut Builder<'_>, call: &Call<'_>, lanes: &[Value]) -> Result<Args> {
    one(vector(b, call.results[0], lanes)?)
}

/// The lanes of several values, one after another.
fn joined(b: &mut Builder<'_>, values: &[Value]) -> Lanes {
    values.iter().flat_map(|&value| lanes(b, value)).collect()
}

/// Combines from the first lane to the last, which is the order that floats need.
pub fn reduce(b: &mut Builder<'_>, op: BinaryOp, call: &Call<'_>) -> Result<Args> {
    let all = joined(b, call.args).into_iter();
    let combine = |x, y| b.emit_with(Op::Binary(op), call.results[0], &[x, y], call.flags);
    one(all.reduce(combine).ok_or_else(mismatch)?)
}

/// Finishes with as many of `all` as the result has lanes, from `start` on.
fn window(b: &mut Builder<'_>, call: &Call<'_>, all: &[Value], start: u64) -> Result<Args> {
    let rest = usize::try_from(start).ok().and_then(|start| all.get(start..));
    let part = rest.and_then(|rest| rest.get(..call.results[0].lanes() as usize));
    finish(b, call, part.ok_or_else(mismatch)?)
}

pub fn insert(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (mut all, new) = (lanes(b, call.args[0]), lanes(b, call.args[1]));
    let rest = usize::try_from(call.number(b, 2)).ok().and_then(|start| all.get_mut(start..));
    rest.and_then(|rest| rest.get_mut(..new.len())).ok_or_else(mismatch)?.copy_from_slice(&new);
    finish(b, call, &all)
}

pub fn extract(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let all = lanes(b, call.args[0]);
    window(b, call, &all, call.number(b, 1))
}

pub fn reverse(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let mut all = lanes(b, call.args[0]);
    all.reverse();
    finish(b, call, &all)
}

/// A negative start counts from the end of the first vector.
pub fn splice(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let start = b.body.as_signed(call.args[2]).ok_or_else(mismatch)?;
    let start = if start < 0 { start + i64::from(call.results[0].lanes()) } else { start };
    let all = joined(b, &call.args[..2]);
    window(b, call, &all, start as u64)
}

pub fn splice_by<const RIGHT: bool>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let shift = b.body.as_const(call.args[2]);
    let shift = shift.ok_or_else(|| Error::unsupported("a splice of vectors at a varying lane"))?;
    let start = if RIGHT { u64::from(call.results[0].lanes()).wrapping_sub(shift) } else { shift };
    let all = joined(b, &call.args[..2]);
    window(b, call, &all, start)
}

pub fn interleave(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (all, count) = (joined(b, call.args), call.args.len());
    let width = all.len() / count;
    let pick = |n: usize| all.get(n % count * width + n / count).copied();
    let mixed: Option<Lanes> = (0..all.len()).map(pick).collect();
    finish(b, call, &mixed.ok_or_else(mismatch)?)
}

pub fn deinterleave(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (all, count) = (lanes(b, call.args[0]), call.results.len());
    let part = |n: usize| all.iter().copied().skip(n).step_by(count).collect::<Lanes>();
    call.results.iter().enumerate().map(|(n, &ty)| vector(b, ty, &part(n))).collect()
}

pub fn steps(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let ty = call.results[0];
    let all: Lanes = (0..ty.lanes()).map(|n| b.constant(ty.element(), n.into())).collect();
    finish(b, call, &all)
}

pub fn compress(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (ty, mut result, mut next) = (call.results[0], call.args[2], b.word(0));
    for (value, active) in lanes(b, call.args[0]).into_iter().zip(lanes(b, call.args[1])) {
        let with =
            if ty.is_vector() { b.emit(Op::Insert, ty, &[result, value, next]) } else { value };
        result = b.select(active, with, result);
        let taken = b.resize(Type::I32, active);
        next = b.add(next, taken);
    }
    one(result)
}

pub fn last_active(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let pairs = lanes(b, call.args[0]).into_iter().zip(lanes(b, call.args[1]));
    one(pairs.fold(call.args[2], |so_far, (value, active)| b.select(active, value, so_far)))
}

/// Whether each active lane of the first vector equals any of the second.
pub fn matches(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (mut all, needles) = (lanes(b, call.args[0]), lanes(b, call.args[1]));
    if all.len() * needles.len() > 1 << 16 {
        return Err(Error::unsupported("a match of such long vectors"));
    }
    for value in &mut all {
        let none = b.bool(false);
        *value = needles.iter().fold(none, |so_far, &needle| {
            let equal = b.icmp(IntCond::Eq, *value, needle);
            b.or(so_far, equal)
        });
    }
    let found = vector(b, call.results[0], &all)?;
    one(b.and(found, call.args[2]))
}

/// Only the sum of the result's lanes is defined.
pub fn partial_sum(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let mut sums = lanes(b, call.args[0]);
    for (n, value) in (0..sums.len()).cycle().zip(lanes(b, call.args[1])) {
        sums[n] = b.add(sums[n], value);
    }
    finish(b, call, &sums)
}

/// Whether `base + lane < end`, without wrapping.
pub fn active_lanes(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let left = b.binary(BinaryOp::USubSat, call.args[1], call.args[0]);
    let left = if b.ty(left).bits() < 32 { b.resize(Type::I32, left) } else { left };
    let active = |n: u32| b.icmp_imm(IntCond::Ugt, left, n.into());
    let all: Lanes = (0..call.results[0].lanes()).map(active).collect();
    finish(b, call, &all)
}

pub fn trailing_zero_lanes(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (ty, all) = (call.results[0], lanes(b, call.args[0]));
    let none = b.constant(ty, all.len() as u64);
    one(all.iter().enumerate().rfold(none, |later, (n, &value)| {
        let (is_set, index) = (b.icmp_imm(IntCond::Ne, value, 0), b.constant(ty, n as u64));
        b.select(is_set, index, later)
    }))
}
