//! Expansions of the intrinsics that take pointers.

use smallvec::smallvec;
use spirant_ir::{Access, Args, BinaryOp, Builder, CastOp, Error, Flags, Op, Result, Type, Value};

use super::{Call, Lanes, lane, mismatch, one, splat, vector};
use crate::translate::memory::{Place, offset_by};

/// The fourth operand says whether the access is volatile, except that in the forms for atomic
/// elements it is their size.
fn volatility(b: &Builder<'_>, call: &Call<'_>) -> Flags {
    let volatile = b.ty(call.args[3]) == Type::BOOL && call.number(b, 3) == 1;
    if volatile { Flags::VOLATILE } else { Flags::empty() }
}

fn bulk(b: &mut Builder<'_>, op: Op, call: &Call<'_>) -> Result<Args> {
    let args = [call.args[0], call.args[1], b.resize(call.size_type, call.args[2])];
    b.emit_with(op, Type::VOID, &args, volatility(b, call));
    Ok(Args::new())
}

pub fn copy<const OVERLAP: bool>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    bulk(b, Op::Copy { to: call.aligns[0], from: call.aligns[1], overlap: OVERLAP }, call)
}

pub fn fill(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    bulk(b, Op::Fill(call.aligns[0]), call)
}

/// The distance between values that lie side by side with no padding.
fn stride(ty: Type, call: &Call<'_>) -> Result<u64> {
    let size = ty.store_size(call.size_type.bits());
    if size.is_power_of_two() && ty.bits().is_multiple_of(8) {
        return Ok(size.into());
    }
    Err(Error::unsupported("a masked or repeated access to values of an odd size"))
}

pub fn fill_pattern(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (stride, flags) = (stride(b.ty(call.args[1]), call)?, volatility(b, call));
    let (start, count) = (b.constant(call.size_type, 0), b.resize(call.size_type, call.args[2]));
    let end = b.binary_imm(BinaryOp::Mul, count, stride);
    b.count(start, end, stride, |b, offset| {
        let args = [b.ptr_add(call.args[0], offset), call.args[1]];
        b.emit_with(Op::Store(call.aligns[0].at(stride)), Type::VOID, &args, flags);
    });
    Ok(Args::new())
}

/// The size is not known, which is 0 as a lower bound and -1 as an upper.
pub fn object_size(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let bound = if call.number(b, 1) == 1 { 0 } else { -1 };
    one(splat(b, call.results[0], bound))
}

/// Moves the pointer, so that it keeps its object.
pub fn mask_pointer(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let address = b.cast(CastOp::PtrToInt, call.size_type, call.args[0]);
    let mask = b.resize(call.size_type, call.args[1]);
    let masked = b.and(address, mask);
    let distance = b.sub(masked, address);
    one(b.emit(Op::PtrAdd, call.results[0], &[call.args[0], distance]))
}

/// The lanes lie side by side.
pub const ADJACENT: u8 = 0;
/// Each lane has its own pointer.
pub const SCATTERED: u8 = 1;
/// Only the active lanes have a place, side by side.
pub const PACKED: u8 = 2;

/// Runs `access` for each lane with its index, its mask bit and its place. `operands` are the
/// pointer, perhaps an alignment, and the mask.
fn each_lane<const KIND: u8>(
    b: &mut Builder<'_>,
    call: &Call<'_>,
    (ty, align): (Type, Access),
    operands: &[Value],
    mut access: impl FnMut(&mut Builder<'_>, u32, Value, Place),
) -> Result<()> {
    let (mut pointer, align, mask) = match *operands {
        [pointer, mask] => (pointer, align, mask),
        [pointer, align, mask] => {
            let bytes = b.body.as_const(align).map(|bytes| bytes.max(1));
            let bytes = bytes.filter(|bytes| bytes.is_power_of_two()).ok_or_else(mismatch)?;
            (pointer, Access::aligned(bytes), mask)
        }
        _ => return Err(mismatch()),
    };
    let pointers = if KIND == SCATTERED { ty.lanes() } else { 1 };
    if b.ty(mask) != Type::BOOL.with_lanes(ty.lanes()) || b.ty(pointer).lanes() != pointers {
        return Err(mismatch());
    }
    let stride = if KIND == SCATTERED { 0 } else { stride(ty.element(), call)? };
    for n in 0..ty.lanes() {
        let active = lane(b, mask, n);
        let place = match KIND {
            ADJACENT => {
                let place = offset_by(b, call.size_type, (pointer, align), u64::from(n) * stride);
                if place.0 != pointer {
                    // An inactive lane may lie outside the object.
                    b.body[place.0].flags = Flags::empty();
                }
                place
            }
            SCATTERED => (lane(b, pointer, n), align),
            _ => (pointer, align.at(stride)),
        };
        access(b, n, active, place);
        if KIND == PACKED {
            let taken = b.resize(call.size_type, active);
            let bytes = b.binary_imm(BinaryOp::Mul, taken, stride);
            pointer = b.ptr_add(pointer, bytes);
        }
    }
    Ok(())
}

pub fn masked_load<const KIND: u8>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (ty, mut lanes) = (call.results[0], Lanes::new());
    let (&otherwise, operands) = call.args.split_last().ok_or_else(mismatch)?;
    each_lane::<KIND>(
        b,
        call,
        (ty, call.aligns[0]),
        operands,
        |b, n, active, (pointer, access)| {
            let load = |b: &mut Builder<'_>| smallvec![b.load(ty.element(), pointer, access)];
            let keep = |b: &mut Builder<'_>| smallvec![lane(b, otherwise, n)];
            lanes.extend(match b.body.as_const(active) {
                Some(0) => keep(b),
                Some(_) => load(b),
                None => b.if_else(active, load, keep),
            });
        },
    )?;
    one(vector(b, ty, &lanes)?)
}

pub fn masked_store<const KIND: u8>(b: &mut Builder<'_>, call: &Call<'_>) -> Result<Args> {
    let (value, operands) = (call.args[0], &call.args[1..]);
    let stored = (b.ty(value), call.aligns[1]);
    each_lane::<KIND>(b, call, stored, operands, |b, n, active, (pointer, access)| {
        let store = |b: &mut Builder<'_>| {
            let value = lane(b, value, n);
            b.store(pointer, value, access);
        };
        match b.body.as_const(active) {
            Some(0) => {}
            Some(_) => store(b),
            None => b.when(active, store),
        }
    })?;
    Ok(Args::new())
}
