//! The instructions that move lanes: to and from memory, and between vectors.

use spirant_ir::{Access, Args, BinaryOp, CastOp, Op, Rewrite, Type, Value};
use spirv::OpenclStd100Op as Std;

use super::conversions::narrow;
use super::site::{Site, lanes, map};

/// Where the vector of type `ty` with the index `site.args[first]` lies after `site.args[first + 1]`.
/// An `aligned` one is a whole OpenCL vector, in which three lanes take the room of four.
fn locate(site: &mut Site<'_, '_>, first: usize, ty: Type, aligned: bool) -> (Value, Access) {
    let lane = u64::from(ty.bits() / 8);
    let size = lane * u64::from(if aligned { ty.lanes().next_power_of_two() } else { ty.lanes() });
    let index = site.b.resize(site.module.size_type(), site.args[first]);
    let offset = site.b.binary_imm(BinaryOp::Mul, index, size);
    (
        site.b.ptr_add(site.args[first + 1], offset),
        Access::aligned(if aligned { size } else { lane }),
    )
}

fn is_number(ty: Type) -> bool {
    matches!(ty.bits(), 8 | 16 | 32 | 64)
}

fn load(site: &mut Site<'_, '_>, op: Std) -> Option<Rewrite> {
    let (t, is_half) = (site.ty, op != Std::vloadn);
    let types = if op == Std::vload_half { "Tip" } else { "Tipw" };
    let is_wider = t.is_float() && t.bits() > 16;
    (is_number(t) && (is_wider || !is_half) && site.fits(types, t)).then_some(())?;
    let stored = if is_half { Type::F16.with_lanes(t.lanes()) } else { t };
    let (place, access) = locate(site, 0, stored, op == Std::vloada_halfn);
    let value = site.b.load(stored, place, access);
    Some(Rewrite::Replace(site.b.cast(CastOp::FpExt, t, value)))
}

fn store(site: &mut Site<'_, '_>, op: Std) -> Option<Rewrite> {
    use Std::*;
    let rounds = matches!(op, vstore_half_r | vstore_halfn_r | vstorea_halfn_r);
    let t = site.operand_ty(0);
    (is_number(t) && site.fits(if rounds { "vTipw" } else { "vTip" }, t)).then_some(())?;
    let mode = if rounds { Some(site.literal(3)?) } else { None };
    let value = if op == vstoren { site.args[0] } else { narrow(site, Type::F16, mode)? };
    let aligned = matches!(op, vstorea_halfn | vstorea_halfn_r);
    let (place, access) = locate(site, 1, site.b.ty(value), aligned);
    site.b.store(place, value, access);
    Some(Rewrite::Remove)
}

fn shuffle(site: &mut Site<'_, '_>, types: &str) -> Option<Rewrite> {
    let (t, (&mask, sources)) = (site.operand_ty(0), site.args.split_last()?);
    let (count, mask_ty) = (t.lanes() * sources.len() as u32, site.b.ty(mask));
    let picks = mask_ty.is_int() && mask_ty.lanes() == site.ty.lanes();
    let has_lanes = (2..=32).contains(&count) && count.is_power_of_two() && is_number(t);
    (picks && has_lanes && site.ty.element() == t.element() && site.fits(types, t)).then_some(())?;
    let b = &mut *site.b;
    let all: Args = sources.iter().flat_map(|&source| lanes(b, source)).collect();
    let all = b.vector(&all);
    let indices = lanes(b, mask);
    let pick = |index| {
        let index = b.resize(Type::I32, index);
        let index = b.binary_imm(BinaryOp::And, index, (count - 1).into());
        b.emit(Op::Extract, t.element(), &[all, index])
    };
    let picked: Args = indices.into_iter().map(pick).collect();
    Some(Rewrite::Replace(b.vector(&picked)))
}

/// None if it is another kind of instruction, or the types are wrong.
pub fn lower(site: &mut Site<'_, '_>, op: Std) -> Option<Rewrite> {
    use Std::*;
    let t = site.ty;
    match op {
        vloadn | vload_half | vload_halfn | vloada_halfn => load(site, op),
        vstoren | vstore_half | vstore_halfn | vstorea_halfn => store(site, op),
        vstore_half_r | vstore_halfn_r | vstorea_halfn_r => store(site, op),
        Std::shuffle => self::shuffle(site, "?T?"),
        shuffle2 => self::shuffle(site, "?TT?"),
        select if is_number(t) && site.fits("TTTu", t) => {
            Some(Rewrite::Replace(map(site.b, &site.args, |x| {
                x[0].unless(if t.is_vector() { x[2].is_negative() } else { x[2].ne(0) }, x[1])
            })))
        }
        bitselect if is_number(t) && site.fits("TTTT", t) => {
            Some(Rewrite::Replace(map(site.b, &site.args, |x| {
                let [a, b, mask] = [0, 1, 2].map(|n| x[n].bits());
                (a ^ (a ^ b) & mask).cast(CastOp::Bitcast, t.element())
            })))
        }
        _ => None,
    }
}

/// `OpAny` or `OpAll`.
pub fn reduce(site: &mut Site<'_, '_>, op: spirv::Op) -> Option<Rewrite> {
    let t = site.operand_ty(0);
    (site.ty == Type::BOOL && site.fits("eT", t)).then_some(())?;
    let op = if op == spirv::Op::Any { BinaryOp::Or } else { BinaryOp::And };
    let lanes = lanes(site.b, site.args[0]);
    lanes.into_iter().reduce(|all, lane| site.b.binary(op, all, lane)).map(Rewrite::Replace)
}
