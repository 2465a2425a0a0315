//! Operations on constants, and loads of them.

use smallvec::SmallVec;
use spirant_ir::{
    BinaryOp, CastOp, Global, GlobalFlags, Inst, Linkage, Op, Properties, Reloc, Space, Symbol,
    TernaryOp, Type, TypeKind, UnaryOp, Value, eval,
};

use super::Folder;
use super::vectors::MAX_LANES;

/// Whether every device gives the one result that IEEE 754 defines, given ordinary numbers.
fn is_exact(op: Op) -> bool {
    use BinaryOp::*;
    match op {
        Op::Unary(op) => op <= UnaryOp::RoundEven && op != UnaryOp::Sqrt,
        Op::Binary(op) => !matches!(op, FDiv | Pow | Atan2),
        Op::Ternary(op) => op != TernaryOp::MulAdd,
        _ => true,
    }
}

/// Whether the bits are not a float that devices treat differently: a subnormal or a NaN.
fn is_ordinary(ty: Type, words: &[u64]) -> bool {
    use std::num::FpCategory::{Nan, Subnormal};
    let bits = words.first().copied().unwrap_or(0);
    match ty {
        Type::F32 => !matches!(f32::from_bits(bits as u32).classify(), Nan | Subnormal),
        Type::F64 => !matches!(f64::from_bits(bits).classify(), Nan | Subnormal),
        _ => true,
    }
}

impl Folder<'_> {
    /// Reads `undef` as 0, and puts a constant on the right.
    pub(super) fn normalize(&mut self, inst: &mut Inst) {
        let read = match inst.op {
            Op::Vector | Op::Insert => 0,
            Op::Select => 1,
            _ => inst.args.len(),
        };
        for arg in &mut inst.args[..read] {
            if let Inst { op: Op::Undef, ty, .. } = self.body[*arg]
                && !ty.is_vector()
                && !matches!(ty.kind(), TypeKind::Opaque(_))
            {
                *arg = self.body.constant(ty, 0);
            }
        }
        let is_constant = |value: Value| self.body.const_words(value).is_some();
        if matches!(inst.args[..], [a, b] if is_constant(a) && !is_constant(b)) {
            match inst.op {
                Op::Binary(op) if op.is_commutative() => {}
                Op::ICmp(cond) => inst.op = Op::ICmp(cond.swapped()),
                _ => return,
            }
            inst.args.swap(0, 1);
        }
    }

    pub(super) fn evaluate(&mut self, inst: &Inst) -> Option<Value> {
        let body = &*self.body;
        // Constants are on the right, so this is mostly the only test.
        let &first = inst.args.first().filter(|&&first| body.const_words(first).is_some())?;
        let words = inst.args.iter().map(|&arg| body.const_words(arg));
        let words: SmallVec<[&[u64]; 3]> = words.collect::<Option<_>>()?;
        let operand_ty = body.ty(first);
        let orders_pointers =
            operand_ty.is_ptr() && matches!(inst.op, Op::ICmp(cond) if cond.is_signed());
        if !is_exact(inst.op) || orders_pointers || inst.op == Op::Cast(CastOp::SpaceCast) {
            return None;
        }
        let result = eval::scalar(inst.op, inst.ty, operand_ty, &words)?;
        let moves_bits = matches!(inst.op, Op::Select | Op::Cast(CastOp::Bitcast));
        let ordinary =
            words.iter().zip(&inst.args).all(|(words, &arg)| is_ordinary(body.ty(arg), words));
        drop(words);
        (moves_bits || ordinary && is_ordinary(inst.ty, &result))
            .then(|| self.scalar(inst.ty, &result))
    }

    pub(super) fn scalar(&mut self, ty: Type, words: &[u64]) -> Value {
        match *words {
            [bits] => self.body.constant(ty, bits),
            _ => self.body.wide_constant(ty, words),
        }
    }

    /// The value at an offset into a global, if it is fixed.
    pub(super) fn load_constant(&mut self, global: Global, offset: u64, ty: Type) -> Option<Value> {
        let (data, pointer_bits) = (&self.module[global], self.module.pointer_bits);
        let is_fixed = data.flags.contains(GlobalFlags::READ_ONLY) && data.linkage != Linkage::Weak;
        let init = data.init.as_ref().filter(|_| is_fixed && data.binding.is_none())?;
        let end = offset
            .checked_add(ty.store_size(pointer_bits).into())
            .filter(|&end| end <= data.size)?;
        let reloc_end = |reloc: &Reloc| {
            reloc.offset + u64::from(if reloc.relative { 4 } else { pointer_bits / 8 })
        };
        let first = init.relocs.partition_point(|reloc| reloc_end(reloc) <= offset);
        if let Some(reloc) = init.relocs.get(first).filter(|reloc| reloc.offset < end) {
            let is_whole = reloc.offset == offset && reloc_end(reloc) == end && !reloc.relative;
            return is_whole.then(|| self.address(reloc, ty))?;
        }
        let lane_ty = ty.element();
        let is_packed = ty.is_vector() && !ty.bits().is_multiple_of(8);
        if is_packed || ty.lanes() > MAX_LANES || matches!(ty.kind(), TypeKind::Opaque(_)) {
            return None;
        }
        let size = u64::from(lane_ty.store_size(pointer_bits));
        let lanes = (0..u64::from(ty.lanes())).map(|lane| {
            let mut words = eval::Bits::from_elem(0, size.div_ceil(8) as usize);
            let bytes = init.bytes.iter().skip((offset + lane * size) as usize).take(size as usize);
            bytes.enumerate().for_each(|(n, &byte)| words[n / 8] |= u64::from(byte) << (n % 8 * 8));
            self.scalar(lane_ty, &words)
        });
        let lanes: SmallVec<[Value; 4]> = lanes.collect();
        Some(if ty.is_vector() { self.make(Op::Vector, ty, &lanes) } else { lanes[0] })
    }

    /// What a relocation holds, as a pointer or an integer.
    fn address(&mut self, reloc: &Reloc, ty: Type) -> Option<Value> {
        let space = match ty.kind() {
            _ if ty.is_vector() || self.has(Properties::LOGICAL) || self.has(Properties::LEGAL) => {
                return None;
            }
            TypeKind::Ptr(space) => space,
            _ if ty == self.module.size_type() => Space::FUNCTION,
            _ => return None,
        };
        let base = match reloc.target {
            Symbol::Global(global) => self.body.global(global, space),
            Symbol::Func(func) => self.body.intern(Op::Func(func), Type::ptr(space)),
        };
        let addend = self.body.signed_constant(self.module.size_type(), reloc.addend);
        let pointer = self.make(Op::PtrAdd, self.ty(base), &[base, addend]);
        Some(self.cast(CastOp::PtrToInt, ty, pointer))
    }
}
