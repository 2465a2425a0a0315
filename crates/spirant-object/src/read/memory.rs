//! Variables, loads, stores, copies and access chains, which become offsets in bytes.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{Access, Args, BinaryOp, CastOp, Flags, Op, Result, Type, Value};
use spirv::{MemoryAccess, Op as Spirv};

use super::body::Code;
use super::misfit;
use super::types::Shape;

/// The alignment and the flags that memory operands ask for, and the operands of a second pointer.
fn access(operands: &[u32], natural: u64) -> (Access, Flags, &[u32]) {
    let Some((&mask, mut rest)) = operands.split_first() else {
        return (Access::aligned(natural), Flags::empty(), &[]);
    };
    let (mask, mut flags) = (MemoryAccess::from_bits_retain(mask), Flags::empty());
    flags.set(Flags::VOLATILE, mask.contains(MemoryAccess::VOLATILE));
    flags.set(Flags::NONTEMPORAL, mask.contains(MemoryAccess::NONTEMPORAL));
    let asked = mask.contains(MemoryAccess::ALIGNED).then(|| rest.split_off_first()).flatten();
    let align = asked.map_or(natural, |&bytes| bytes.max(1).into());
    // Each of the other bits has one operand.
    let others = (mask.bits() >> 3 & !(MemoryAccess::NON_PRIVATE_POINTER.bits() >> 3)).count_ones();
    (Access::aligned(align), flags, rest.get(others as usize..).unwrap_or_default())
}

impl Code<'_, '_> {
    /// Gives whether the instruction is one of these.
    pub fn memory(&mut self, op: Spirv, operands: &[u32]) -> Result<bool> {
        use Spirv::*;
        match (op, operands) {
            (Variable, &[ty, id, _, ref value @ ..]) => {
                let pointee = self.reader.pointee(ty)?;
                let (size, access) =
                    (self.reader.ty(pointee)?.size, self.reader.alignment(id, pointee)?);
                let slot = self.b.emit(Op::Alloca { size, access }, Type::PTR, &[]);
                if let &[value] = value {
                    self.store(slot, value, &[])?;
                }
                self.define(id, ty, smallvec![slot])?;
            }
            (Load, &[ty, id, pointer, ref rest @ ..]) => {
                let (pointer, mut leaves) = (self.one(pointer)?, Args::new());
                let (access, flags, _) = access(rest, self.reader.ty(ty)?.align);
                let flags = flags | std::mem::take(&mut self.flags);
                for (leaf, offset) in self.places(ty)? {
                    let address = [self.offset(pointer, offset)];
                    leaves.push(self.b.emit_with(
                        Op::Load(access.at(offset)),
                        leaf,
                        &address,
                        flags,
                    ));
                }
                self.define(id, ty, leaves)?;
            }
            (Store, &[pointer, value, ref rest @ ..]) => {
                let pointer = self.one(pointer)?;
                self.store(pointer, value, rest)?;
            }
            (CopyMemory, &[to, from, ref rest @ ..]) => {
                let pointer = self.get(to)?.ty;
                let pointee = self.reader.ty(self.reader.pointee(pointer)?)?;
                let (size, align) = (pointee.size, pointee.align);
                let size = self.size(size);
                self.copy([to, from], size, rest, align)?;
            }
            (CopyMemorySized, &[to, from, size, ref rest @ ..]) => {
                let size = self.one(size)?;
                let size = self.resize(size, self.reader.module.size_type(), CastOp::ZExt);
                self.copy([to, from], size, rest, 1)?;
            }
            (
                AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain,
                &[ty, id, base, ref indices @ ..],
            ) => {
                let pointer = self.chain(op, base, indices)?;
                self.define(id, ty, smallvec![pointer])?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn offset(&mut self, pointer: Value, bytes: u64) -> Value {
        if bytes == 0 {
            return pointer;
        }
        let bytes = self.size(bytes);
        self.b.ptr_add(pointer, bytes)
    }

    fn places(&self, ty: u32) -> Result<SmallVec<[(Type, u64); 2]>> {
        let mut places = SmallVec::new();
        self.reader.each_leaf(ty, 0, &mut |leaf, offset| places.push((leaf, offset)))?;
        Ok(places)
    }

    fn store(&mut self, pointer: Value, value: u32, operands: &[u32]) -> Result<()> {
        let val = self.get(value)?;
        let (access, flags, _) = access(operands, self.reader.ty(val.ty)?.align);
        let flags = flags | std::mem::take(&mut self.flags);
        for ((_, offset), leaf) in self.places(val.ty)?.into_iter().zip(val.leaves) {
            let args = [self.offset(pointer, offset), leaf];
            self.b.emit_with(Op::Store(access.at(offset)), Type::VOID, &args, flags);
        }
        Ok(())
    }

    fn copy(&mut self, ends: [u32; 2], size: Value, operands: &[u32], natural: u64) -> Result<()> {
        let (to, flags, rest) = access(operands, natural);
        let (from, more, _) = access(if rest.is_empty() { operands } else { rest }, natural);
        let args = [self.one(ends[0])?, self.one(ends[1])?, size];
        self.b.emit_with(Op::Copy { to, from, overlap: false }, Type::VOID, &args, flags | more);
        Ok(())
    }

    fn chain(&mut self, op: Spirv, base: u32, indices: &[u32]) -> Result<Value> {
        let (mut pointer, base) = (self.one(base)?, self.get(base)?.ty);
        // None at a vector's lane, which has no id for its type.
        let mut ty = Some(self.reader.pointee(base)?);
        let is_inside = matches!(op, Spirv::InBoundsAccessChain | Spirv::InBoundsPtrAccessChain);
        let flags = if is_inside { Flags::INBOUNDS } else { Flags::empty() };
        let steps_over = matches!(op, Spirv::PtrAccessChain | Spirv::InBoundsPtrAccessChain);
        let (size_type, mut fixed) = (self.reader.module.size_type(), 0u64);
        for (n, &index) in indices.iter().enumerate() {
            let (index, outer) = (self.one(index)?, ty.ok_or_else(|| misfit(op))?);
            let (known, whole) = (self.b.body.as_signed(index), self.reader.ty(outer)?);
            let stride;
            (ty, stride) = match (&whole.shape, known) {
                _ if n == 0 && steps_over => (ty, whole.size),
                (&Shape::Array(element, _), _) => (Some(element), self.reader.ty(element)?.size),
                (Shape::Leaf(vector), _) if vector.is_vector() => {
                    (None, whole.size / u64::from(vector.lanes().next_power_of_two()))
                }
                (Shape::Struct(_), Some(index)) => {
                    let member = self.reader.member(outer, index as u64)?;
                    (ty, fixed) = (Some(member.ty), fixed.wrapping_add(member.offset));
                    continue;
                }
                _ => return Err(spirant_ir::Error::unsupported("an access into this type")),
            };
            if let Some(index) = known {
                fixed = fixed.wrapping_add(stride.wrapping_mul(index as u64));
                continue;
            }
            let index = self.resize(index, size_type, CastOp::SExt);
            let bytes =
                if stride == 1 { index } else { self.b.binary_imm(BinaryOp::Mul, index, stride) };
            pointer = self.b.emit_with(Op::PtrAdd, self.b.ty(pointer), &[pointer, bytes], flags);
        }
        if fixed != 0 {
            let args = [pointer, self.size(fixed)];
            pointer = self.b.emit_with(Op::PtrAdd, self.b.ty(pointer), &args, flags);
        }
        Ok(pointer)
    }
}
