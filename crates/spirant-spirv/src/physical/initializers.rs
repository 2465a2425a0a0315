//! The types and initial values of globals, from their bytes and relocations.
//!
//! A global has the type that the source declared if its value can be cut up that way. Otherwise it
//! is an array of integers, or a packed struct of such arrays and pointers.

use spirant_ir::{Compound, Error, GlobalData, Init, Reloc, Result, Space, Symbol, Type, TypeKind};
use spirv::{Op, StorageClass};

use crate::binary::{Id, Words, limit};
use crate::unit::Unit;

/// A type, and a constant of it.
type Part = (Id, Id);

const MOST_ELEMENTS: u64 = limit::INSTRUCTION_WORDS as u64 - 3;

struct Cutter<'u, 'a> {
    unit: &'u mut Unit<'a>,
    init: &'a Init,
    used: &'u mut Vec<Id>,
    /// How many constants so far were made of an address.
    addresses: usize,
}

impl<'a> Unit<'a> {
    /// A global's type and initial value. Adds the variables and functions that it names to `used`.
    pub(super) fn contents(
        &mut self,
        data: &'a GlobalData,
        used: &mut Vec<Id>,
    ) -> Result<(Id, Option<Id>)> {
        static NOTHING: Init = Init { bytes: Vec::new(), relocs: Vec::new() };
        let ty = data.declared.ty;
        let size = self.module.natural_layout(ty).map(|(size, _)| size);
        let is_typed = size == Some(data.size) && self.is_writable(ty);
        let init = data.init.as_ref().unwrap_or(&NOTHING);
        let mut cutter = Cutter { unit: self, init, used, addresses: 0 };
        let (ty, value) = match if is_typed { cutter.typed(ty, 0)? } else { None } {
            Some(part) => part,
            None => cutter.untyped(data)?,
        };
        Ok((ty, data.init.as_ref().map(|_| value)))
    }
}

impl<'a> Cutter<'_, 'a> {
    fn bytes(&self, start: u64, size: u64) -> &'a [u8] {
        let bytes = &self.init.bytes;
        let clamp = |offset: u64| offset.min(bytes.len() as u64) as usize;
        &bytes[clamp(start)..clamp(start + size)]
    }

    fn relocs(&self, start: u64, size: u64) -> &'a [Reloc] {
        let (relocs, width) = (&self.init.relocs, u64::from(self.unit.module.pointer_bits / 8));
        let first = relocs.partition_point(|reloc| reloc.offset + width <= start);
        &relocs[first..relocs.partition_point(|reloc| reloc.offset < start + size).max(first)]
    }

    fn is_zero(&self, start: u64, size: u64) -> bool {
        self.relocs(start, size).is_empty() && self.bytes(start, size).iter().all(|&byte| byte == 0)
    }

    fn null(&mut self, ty: Id) -> Part {
        (ty, self.unit.out.declare_constant(Op::ConstantNull, ty, &[]))
    }

    /// `addresses` is the count from before the members were made.
    fn composite(&mut self, ty: Id, members: &[Id], addresses: usize) -> Part {
        let is_plain = addresses == self.addresses;
        let op = if is_plain { Op::ConstantComposite } else { Op::SpecConstantComposite };
        (ty, self.unit.out.declare_constant(op, ty, members))
    }

    /// The value at `start` as a `ty`, which has a layout, unless it cannot be seen as one.
    fn typed(&mut self, ty: Type, start: u64) -> Result<Option<Part>> {
        let module = self.unit.module;
        let layout = |ty| module.natural_layout(ty).unwrap_or((0, 1));
        let (id, size, addresses) = (self.unit.ty(ty)?, layout(ty).0, self.addresses);
        let is_number = ty.bits() > 0 && !ty.is_vector();
        if !is_number && self.is_zero(start, size) {
            return Ok(Some(self.null(id)));
        }
        let (element, len) = match module.compound(ty) {
            Some(Compound::Struct { members, packed }) => {
                let (mut offset, mut values) = (0u64, Words::new());
                for &member in members {
                    let (size, align) = layout(member);
                    let next = if *packed { offset } else { offset.next_multiple_of(align) };
                    let value = self.typed(member, start + next)?;
                    let (Some((_, value)), true) =
                        (value, self.is_zero(start + offset, next - offset))
                    else {
                        return Ok(None);
                    };
                    values.push(value);
                    offset = next + size;
                }
                return Ok(Some(self.composite(id, &values, addresses)));
            }
            Some(&Compound::Array(element, len)) if len <= MOST_ELEMENTS => (element, len),
            None if ty.is_vector() => (ty.element(), ty.lanes().into()),
            None | Some(Compound::Pointer(..)) => {
                return Ok(self.scalar(ty, start, size)?.map(|it| (id, it)));
            }
            Some(_) => return Ok(None),
        };
        let (stride, mut values) = (layout(element).0, Words::new());
        for n in 0..len {
            let Some((_, value)) = self.typed(element, start + n * stride)? else {
                return Ok(None);
            };
            values.push(value);
        }
        Ok(Some(self.composite(id, &values, addresses)))
    }

    fn scalar(&mut self, ty: Type, start: u64, size: u64) -> Result<Option<Id>> {
        let module = self.unit.module;
        let pointer = match (ty.kind(), module.compound(ty)) {
            (TypeKind::Ptr(space), _) => Some((space, Type::I8)),
            (_, Some(&Compound::Pointer(space, pointee))) => Some((space, pointee)),
            _ => None,
        };
        let id = self.unit.ty(ty)?;
        Ok(Some(match (self.relocs(start, size), pointer) {
            ([], None) => self.number(ty, start)?,
            ([], Some(_)) => {
                self.addresses += 1;
                let address = self.number(module.size_type(), start)?;
                self.unit.constant_op(Op::ConvertUToPtr, id, &[address])
            }
            ([reloc], Some((space, pointee))) if reloc.offset == start => {
                let (class, pointee) = (self.unit.class(space)?, self.unit.pointee(pointee)?);
                self.address(reloc, Some((class, pointee)))?.1
            }
            ([reloc], None) if reloc.offset == start && ty == module.size_type() => {
                let (_, address) = self.address(reloc, None)?;
                self.unit.constant_op(Op::ConvertPtrToU, id, &[address])
            }
            _ => return Ok(None),
        }))
    }

    fn number(&mut self, ty: Type, start: u64) -> Result<Id> {
        let word =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let words = self.bytes(start, (ty.bits() / 8).into()).chunks(8).map(word);
        self.unit.wide_constant(ty, &words.collect::<smallvec::SmallVec<[u64; 2]>>())
    }

    /// An address as a pointer of the `wanted` class and pointee, or else as one to bytes.
    fn address(&mut self, reloc: &Reloc, wanted: Option<(StorageClass, Id)>) -> Result<Part> {
        if reloc.relative {
            return Err(Error::unsupported(
                "a table of relative addresses is not supported on OpenCL",
            ));
        }
        self.addresses += 1;
        let unit = &mut *self.unit;
        let (mut pointer, used) = match reloc.target {
            Symbol::Global(global) => unit.variable(global).map(|it| (it, it.id))?,
            Symbol::Func(func) => {
                unit.function_pointer(func, wanted.map_or(StorageClass::Function, |it| it.0))?
            }
        };
        self.used.push(used);
        let byte = unit.ty(Type::I8)?;
        if reloc.addend != 0 {
            let size_type = unit.module.size_type();
            let base = unit.convert_constant(pointer, pointer.class, byte)?;
            let offset = unit.constant(size_type, reloc.addend as u64)?;
            let ty = unit.out.pointer_type(pointer.class, byte);
            pointer.id = unit.constant_op(Op::PtrAccessChain, ty, &[base, offset]);
            pointer.pointee = byte;
        }
        let natural = match reloc.target {
            Symbol::Global(global) if unit.module[global].space == Space::FUNCTION => {
                unit.class(Space::FUNCTION)?
            }
            _ => pointer.class,
        };
        let (class, pointee) = wanted.unwrap_or((natural, byte));
        Ok((unit.out.pointer_type(class, pointee), unit.convert_constant(pointer, class, pointee)?))
    }

    fn untyped(&mut self, data: &GlobalData) -> Result<Part> {
        let width = u64::from(self.unit.module.pointer_bits / 8);
        let (mut parts, mut offset) = (Vec::new(), 0);
        for reloc in &self.init.relocs {
            self.run(offset, reloc.offset, data, &mut parts)?;
            parts.push(self.address(reloc, None)?);
            offset = reloc.offset + width;
        }
        self.run(offset, data.size.max(1), data, &mut parts)?;
        while parts.len() > 1 {
            let groups = parts.chunks(limit::STRUCT_MEMBERS).map(|group| {
                let (types, values): (Words, Words) = group.iter().copied().unzip();
                let ty = self.unit.struct_of(&types, true)?;
                Ok(self.composite(ty, &values, 0))
            });
            parts = groups.collect::<Result<_>>()?;
        }
        parts.pop().ok_or_else(|| Error::bug("a global has no parts"))
    }

    /// Adds arrays for the plain bytes from `start` to `end`.
    fn run(
        &mut self,
        mut start: u64,
        end: u64,
        data: &GlobalData,
        parts: &mut Vec<Part>,
    ) -> Result<()> {
        let step = if (start | end | data.access.align()).is_multiple_of(4) { 4 } else { 1 };
        let element = Type::int(step as u32 * 8);
        while start < end {
            let is_blank = start >= self.init.bytes.len() as u64;
            let len = ((end - start) / step).min(if is_blank { u64::MAX } else { MOST_ELEMENTS });
            let element_id = self.unit.ty(element)?;
            let ty = self.unit.array_of(element_id, len)?;
            parts.push(if self.is_zero(start, len * step) {
                self.null(ty)
            } else {
                let values = (0..len).map(|n| self.number(element, start + n * step));
                let values = values.collect::<Result<Words>>()?;
                self.composite(ty, &values, self.addresses)
            });
            start += len * step;
        }
        Ok(())
    }
}
