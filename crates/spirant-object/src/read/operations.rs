//! Arithmetic, conversions, composites and calls.

use smallvec::smallvec;
use spirant_ir::{Args, BinaryOp, CastOp, IntCond, Op, Result, Type, Value};
use spirv::{Decoration, Op as Spirv};

use super::body::{Code, Val};
use super::misfit;
use crate::plain;

/// A lane of a shuffle that may be anything.
const ANY_LANE: u32 = u32::MAX;

/// Where indices lead in a composite.
struct Part {
    leaves: std::ops::Range<usize>,
    /// The lane of the one leaf, if they go on into a vector.
    lane: Option<u32>,
}

impl Code<'_, '_> {
    pub fn operation(&mut self, op: Spirv, operands: &[u32]) -> Result<()> {
        use Spirv::*;
        let is_hint = matches!(
            op,
            Nop | SelectionMerge
                | LoopMerge
                | LoopControlINTEL
                | LifetimeStart
                | LifetimeStop
                | AssumeTrueKHR
        );
        if is_hint || self.memory(op, operands)? {
            return Ok(());
        }
        let entry = spirant_grammar::instruction(op as u32).ok_or_else(|| misfit(op))?;
        let (&[ty, id, ref inputs @ ..], true) = (operands, entry.has_result_type()) else {
            return self.instruction(entry, None, operands).map(drop);
        };
        let is_decorated = [Decoration::SaturatedConversion, Decoration::FPRoundingMode]
            .into_iter()
            .any(|decoration| self.reader.remarks.has(id, decoration));
        let leaves = match self.composite(op, ty, inputs)? {
            Some(leaves) => leaves,
            None => match self.reader.ty(ty)?.leaf().filter(|_| !is_decorated) {
                Some(result) => match self.arithmetic(op, result, inputs)? {
                    Some(value) => smallvec![value],
                    None => self.instruction(entry, Some([ty, id]), inputs)?,
                },
                None => self.instruction(entry, Some([ty, id]), inputs)?,
            },
        };
        // Or a value could double in size with each instruction.
        if self.reader.ty(ty)?.leaves != leaves.len() as u64 {
            return Err(misfit(op));
        }
        self.define(id, ty, leaves)
    }

    /// The instructions that may give an aggregate.
    fn composite(&mut self, op: Spirv, ty: u32, inputs: &[u32]) -> Result<Option<Args>> {
        use Spirv::*;
        Ok(Some(match (op, inputs) {
            (Undef, []) => {
                self.reader.leaves(ty)?.iter().map(|&it| self.b.body.undef(it)).collect()
            }
            (CopyObject | CopyLogical | ExpectKHR | ArithmeticFenceEXT, &[value, ..]) => {
                self.get(value)?.leaves
            }
            (FunctionCall, [callee, args @ ..]) => {
                let (callee, args) = (self.reader.func(*callee)?, self.all(args.iter().copied())?);
                let position = self.b.body[self.b.block].insts.len();
                let results = self.b.call(callee, &self.reader.leaves(ty)?, &args);
                let call = self.b.body[self.b.block].insts[position];
                self.b.body[call].flags = std::mem::take(&mut self.flags);
                results
            }
            (Select, &[condition, yes, no]) => {
                let (condition, yes, no) = (self.one(condition)?, self.get(yes)?, self.get(no)?);
                let pairs = yes.leaves.into_iter().zip(no.leaves);
                pairs
                    .map(|(a, b)| self.emit(Op::Select, self.b.ty(a), &[condition, a, b]))
                    .collect()
            }
            (CompositeConstruct, _) => {
                self.reader.leaf_count(ty)?;
                let leaves = self.all(inputs.iter().copied())?;
                let Some(vector) = self.reader.ty(ty)?.leaf() else { return Ok(Some(leaves)) };
                if !vector.is_vector() {
                    return Ok(None);
                }
                let mut lanes = Args::new();
                for leaf in leaves {
                    let count = self.b.ty(leaf).lanes().min(vector.lanes() - lanes.len() as u32);
                    lanes.extend((0..count).map(|n| self.b.extract(leaf, n)));
                }
                smallvec![self.emit(Op::Vector, vector, &lanes)]
            }
            (CompositeExtract, [whole, indices @ ..]) => {
                let whole = self.get(*whole)?;
                match self.part(op, &whole, indices)? {
                    Part { leaves, lane: None } => whole.leaves[leaves].into(),
                    Part { leaves, lane: Some(n) } => {
                        smallvec![self.b.extract(whole.leaves[leaves.start], n)]
                    }
                }
            }
            (CompositeInsert, [part, whole, indices @ ..]) => {
                let (mut whole, new) = (self.get(*whole)?, self.get(*part)?.leaves);
                match (self.part(op, &whole, indices)?, &new[..]) {
                    (Part { leaves, lane: Some(n) }, &[lane]) => {
                        let args = [whole.leaves[leaves.start], lane, self.b.word(n)];
                        whole.leaves[leaves.start] =
                            self.emit(Op::Insert, self.b.ty(args[0]), &args);
                    }
                    (Part { leaves, lane: None }, _) if leaves.len() == new.len() => {
                        whole.leaves[leaves].copy_from_slice(&new);
                    }
                    _ => return Err(misfit(op)),
                }
                whole.leaves
            }
            _ => return Ok(None),
        }))
    }

    fn part(&self, op: Spirv, whole: &Val, indices: &[u32]) -> Result<Part> {
        let (mut ty, mut first, mut lane) = (whole.ty, 0, None);
        self.reader.leaf_count(ty)?;
        for &index in indices {
            match (self.reader.ty(ty)?.leaf(), lane) {
                (None, _) => {
                    let member = self.reader.member(ty, index.into())?;
                    (ty, first) = (member.ty, first + member.first_leaf as usize);
                }
                (Some(leaf), None) if leaf.is_vector() => lane = Some(index),
                _ => return Err(spirant_ir::Error::unsupported("a part of this type")),
            }
        }
        let leaves = first..first + self.reader.leaf_count(ty)?;
        if leaves.end > whole.leaves.len() { Err(misfit(op)) } else { Ok(Part { leaves, lane }) }
    }

    /// An integer in another width. `extend` is the way to a wider one.
    pub fn resize(&mut self, value: Value, ty: Type, extend: CastOp) -> Value {
        let op = if ty.bits() < self.b.ty(value).bits() { CastOp::Trunc } else { extend };
        if self.b.ty(value) == ty { value } else { self.emit(Op::Cast(op), ty, &[value]) }
    }

    /// The same bits as another type, or the same address as another pointer or an integer.
    pub fn reinterpret(&mut self, value: Value, to: Type) -> Value {
        let from = self.b.ty(value);
        let size = self.reader.module.size_type();
        match (from.is_ptr(), to.is_ptr()) {
            _ if from == to => value,
            (true, true) => self.b.cast(CastOp::SpaceCast, to, value),
            (true, false) => {
                let bits = self.b.cast(CastOp::PtrToInt, size.with_lanes(from.lanes()), value);
                self.b.cast(CastOp::Bitcast, to, bits)
            }
            (false, true) => {
                let bits = self.b.cast(CastOp::Bitcast, size.with_lanes(to.lanes()), value);
                self.b.cast(CastOp::IntToPtr, to, bits)
            }
            (false, false) => self.emit(Op::Cast(CastOp::Bitcast), to, &[value]),
        }
    }

    /// The instructions on scalars and vectors that need no more than the IR's operations.
    fn arithmetic(&mut self, op: Spirv, ty: Type, inputs: &[u32]) -> Result<Option<Value>> {
        use Spirv::*;
        let same = plain::operation(op).or(match op {
            LogicalAnd => Some(Op::Binary(BinaryOp::And)),
            LogicalOr => Some(Op::Binary(BinaryOp::Or)),
            LogicalNotEqual => Some(Op::Binary(BinaryOp::Xor)),
            LogicalEqual | PtrEqual => Some(Op::ICmp(IntCond::Eq)),
            PtrNotEqual => Some(Op::ICmp(IntCond::Ne)),
            PtrCastToGeneric | GenericCastToPtr => Some(Op::Cast(CastOp::SpaceCast)),
            _ => None,
        });
        if let Some(same) = same {
            let mut args = self.all(inputs.iter().copied())?;
            if let (ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic, [_, count]) =
                (op, &mut args[..])
            {
                *count = self.b.resize(ty, *count);
            }
            return Ok(Some(self.emit(same, ty, &args)));
        }
        let size = self.reader.module.size_type().with_lanes(ty.lanes());
        Ok(Some(match (op, inputs) {
            (UConvert | SConvert | FConvert | Bitcast | ConvertPtrToU | ConvertUToPtr, &[a]) => {
                let a = self.one(a)?;
                match op {
                    UConvert => self.resize(a, ty, CastOp::ZExt),
                    SConvert => self.resize(a, ty, CastOp::SExt),
                    FConvert if ty.bits() < self.b.ty(a).bits() => {
                        self.emit(Op::Cast(CastOp::FpTrunc), ty, &[a])
                    }
                    FConvert => self.emit(Op::Cast(CastOp::FpExt), ty, &[a]),
                    ConvertPtrToU => {
                        let bits = self.reinterpret(a, size);
                        self.b.resize(ty, bits)
                    }
                    ConvertUToPtr => {
                        let bits = self.b.resize(size, a);
                        self.reinterpret(bits, ty)
                    }
                    _ => self.reinterpret(a, ty),
                }
            }
            (SNegate, &[a]) if ty.is_int() => {
                let (a, zero) = (self.one(a)?, self.splat(ty, 0));
                self.b.sub(zero, a)
            }
            (Not | LogicalNot, &[a]) if ty.is_int() => {
                let (a, ones) = (self.one(a)?, self.splat(ty, -1));
                self.b.xor(ones, a)
            }
            (SMod, &[a, b]) if ty.is_int() => self.modulo(ty, [a, b])?,
            (VectorTimesScalar, &[vector, scalar]) => {
                let (vector, scalar) = (self.one(vector)?, self.one(scalar)?);
                let lanes = self.b.emit(Op::Vector, ty, &vec![scalar; ty.lanes() as usize]);
                self.b.binary(BinaryOp::FMul, lanes, vector)
            }
            (VectorShuffle, &[a, b, ref picks @ ..]) => {
                let (a, b) = (self.one(a)?, self.one(b)?);
                let lane = |&pick: &u32| match pick.checked_sub(self.b.ty(a).lanes()) {
                    _ if pick == ANY_LANE => self.b.body.undef(ty.element()),
                    Some(lane) => self.b.extract(b, lane),
                    None => self.b.extract(a, pick),
                };
                let lanes: Args = picks.iter().map(lane).collect();
                self.b.emit(Op::Vector, ty, &lanes)
            }
            _ => return Ok(None),
        }))
    }

    /// The remainder that has the sign of the divisor.
    fn modulo(&mut self, ty: Type, [a, b]: [u32; 2]) -> Result<Value> {
        let (a, b, zero) = (self.one(a)?, self.one(b)?, self.splat(ty, 0));
        let rest = self.b.binary(BinaryOp::SRem, a, b);
        let signs = self.b.xor(rest, b);
        let differ = self.b.icmp(IntCond::Slt, signs, zero);
        let is_left = self.b.icmp(IntCond::Ne, rest, zero);
        let (is_off, moved) = (self.b.and(differ, is_left), self.b.add(rest, b));
        Ok(self.b.select(is_off, moved, rest))
    }
}
