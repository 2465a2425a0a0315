//! Types: how they lie in memory, as in OpenCL C, and the values that they are flattened to.

use smallvec::SmallVec;
use spirant_grammar::{Kind, walk};
use spirant_ir::limits::{Budget, LEAVES, SPIRV_DEPTH, TYPE_BYTES, VECTOR_BITS, too_large_a_type};
use spirant_ir::{Compound, Error, Float, Note, Operand, Result, Space, Type};
use spirv::{Decoration, FPEncoding, Op, StorageClass};

use super::{Def, Reader, misfit, not_a};
use crate::binary::malformed;

pub(super) type Leaves = SmallVec<[Type; 4]>;

/// Types refer to each other by id.
pub(super) enum Shape {
    /// A type of the IR, which may be void.
    Leaf(Type),
    /// The pointee is 0 until a pointer that was declared ahead is defined.
    Pointer(Space, u32),
    Struct(Vec<Member>),
    Array(u32, u64),
    Function(u32, Vec<u32>),
}

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub ty: u32,
    pub offset: u64,
    /// The leaves of the members before it.
    pub first_leaf: u64,
}

pub(super) struct Ty {
    pub shape: Shape,
    pub size: u64,
    pub align: u64,
    pub leaves: u64,
    depth: u32,
}

impl Ty {
    /// The type of the one value that it is, unless it is an aggregate.
    pub fn leaf(&self) -> Option<Type> {
        match self.shape {
            Shape::Leaf(ty) => Some(ty),
            Shape::Pointer(space, _) => Some(Type::ptr(space)),
            _ => None,
        }
    }
}

/// The space of the storage classes that a library's functions can use.
pub(super) fn space_of(class: u32) -> Option<Space> {
    use StorageClass::*;
    Some(match StorageClass::from_u32(class)? {
        CrossWorkgroup | DeviceOnlyALTERA | HostOnlyALTERA => Space::CROSS_WORKGROUP,
        Generic => Space::GENERIC,
        class @ (Function | UniformConstant | Workgroup | Input | Private) => Space::of(class),
        _ => return None,
    })
}

impl Reader<'_> {
    pub(super) fn ty(&self, id: u32) -> Result<&Ty> {
        match self.defs.get(&id) {
            Some(Def::Type(ty)) => Ok(ty),
            _ => Err(not_a(id, "a type")),
        }
    }

    pub(super) fn leaf(&self, id: u32) -> Result<Type> {
        self.ty(id)?.leaf().ok_or_else(|| not_a(id, "the type of a scalar or vector"))
    }

    pub(super) fn pointee(&self, id: u32) -> Result<u32> {
        match self.ty(id)?.shape {
            Shape::Pointer(_, pointee) => Ok(pointee),
            _ => Err(Error::unsupported("an access through a pointer of this kind")),
        }
    }

    /// Member `index` of a struct or an array.
    pub(super) fn member(&self, id: u32, index: u64) -> Result<Member> {
        let found = match self.ty(id)?.shape {
            Shape::Struct(ref members) => members.get(index as usize).copied(),
            Shape::Array(ty, len) if index < len => {
                let &Ty { size, leaves, .. } = self.ty(ty)?;
                Some(Member { ty, offset: size * index, first_leaf: leaves.saturating_mul(index) })
            }
            _ => None,
        };
        found.ok_or_else(|| malformed(format_args!("the type %{id} has no member {index}")))
    }

    /// How many values a type is flattened to, if that is few enough.
    pub(super) fn leaf_count(&self, id: u32) -> Result<usize> {
        match self.ty(id)?.leaves {
            count @ ..=LEAVES => Ok(count as usize),
            _ => Err(Error::unsupported(format!("a value of more than {LEAVES} parts"))),
        }
    }

    /// Visits the type and offset of each value that a type is flattened to.
    pub(super) fn each_leaf(
        &self,
        id: u32,
        at: u64,
        visit: &mut dyn FnMut(Type, u64),
    ) -> Result<()> {
        let ty = self.ty(id)?;
        match (ty.leaf(), &ty.shape) {
            _ if self.leaf_count(id)? == 0 => {}
            (Some(leaf), _) => visit(leaf, at),
            (_, Shape::Struct(members)) => {
                self.budget.spend(members.len() * Budget::PART)?;
                members.iter().try_for_each(|it| self.each_leaf(it.ty, at + it.offset, visit))?;
            }
            (_, &Shape::Array(element, len)) => {
                self.budget.spend(len as usize * Budget::PART)?;
                let size = self.ty(element)?.size;
                (0..len).try_for_each(|n| self.each_leaf(element, at + n * size, visit))?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn leaves(&self, id: u32) -> Result<Leaves> {
        let mut leaves = Leaves::new();
        self.each_leaf(id, 0, &mut |leaf, _| leaves.push(leaf))?;
        Ok(leaves)
    }

    /// The depth of a type that is made of these.
    fn depth(&self, parts: &[u32]) -> Result<u32> {
        match parts.iter().try_fold(0, |most, &id| self.ty(id).map(|ty| most.max(ty.depth)))? {
            SPIRV_DEPTH.. => Err(malformed(format_args!("a type is more than {SPIRV_DEPTH} deep"))),
            depth => Ok(depth + 1),
        }
    }

    /// Defines a type that is one of the IR's, and is described by the types in `parts`.
    pub(super) fn define_leaf(&mut self, id: u32, ty: Type, parts: &[u32]) -> Result<()> {
        let lane = ty.element().store_size(self.module.pointer_bits).next_power_of_two();
        let size = u64::from(lane) * u64::from(ty.lanes().next_power_of_two());
        let (leaves, depth) = (u64::from(ty != Type::VOID), self.depth(parts)?);
        self.define(id, Def::Type(Ty { shape: Shape::Leaf(ty), size, align: size, leaves, depth }))
    }

    fn define_pointer(&mut self, id: u32, class: u32, pointee: u32) -> Result<()> {
        let Some(space) = space_of(class) else {
            let name = self.module.names.intern(&format!("pointer to storage class {class}"));
            return self.define_leaf(id, Type::opaque(name), &[]);
        };
        let (shape, size) = (Shape::Pointer(space, pointee), (self.module.pointer_bits / 8).into());
        self.define(id, Def::Type(Ty { shape, size, align: size, leaves: 1, depth: 1 }))
    }

    pub(super) fn forward_pointer(&mut self, operands: &[u32]) -> Result<()> {
        let &[id, class] = operands else { return Err(misfit(Op::TypeForwardPointer)) };
        if space_of(class).is_some() { self.define_pointer(id, class, 0) } else { Ok(()) }
    }

    pub(super) fn declare_type(&mut self, op: Op, id: u32, operands: &[u32]) -> Result<()> {
        const BFLOAT: u32 = FPEncoding::BFloat16KHR as u32;
        let leaf = match (op, operands) {
            (Op::TypeVoid, []) => Type::VOID,
            (Op::TypeBool, []) => Type::BOOL,
            (Op::TypeInt, &[bits @ 1..=Type::MAX_BITS, _]) => Type::int(bits),
            (Op::TypeFloat, [16]) => Type::F16,
            (Op::TypeFloat, [16, BFLOAT]) => Type::float(Float::BF16),
            (Op::TypeFloat, [32]) => Type::F32,
            (Op::TypeFloat, [64]) => Type::F64,
            (Op::TypeFloat, [80]) => Type::float(Float::F80),
            (Op::TypeFloat, [128]) => Type::float(Float::F128),
            (Op::TypeVector, &[lane, lanes @ 2..=Type::MAX_LANES]) => match self.leaf(lane)? {
                lane if lane.is_vector() => return Err(misfit(op)),
                lane if u64::from(lane.bits() * lanes) > VECTOR_BITS => {
                    return Err(Error::unsupported(format!(
                        "a vector has more than {VECTOR_BITS} bits"
                    )));
                }
                lane if lane.bits() > 0 || lane.is_ptr() => lane.with_lanes(lanes),
                _ => return self.declare_handle(op, id, operands),
            },
            (Op::TypePointer, &[class, pointee]) => {
                if let Some(Def::Type(Ty { shape: Shape::Pointer(_, ahead @ 0), .. })) =
                    self.defs.get_mut(&id)
                {
                    *ahead = pointee;
                    return Ok(());
                }
                return self.define_pointer(id, class, pointee);
            }
            (Op::TypeStruct, members) => return self.declare_struct(id, members),
            (Op::TypeArray, &[element, len]) => {
                let (len, depth) = (self.integer(len)?, self.depth(&[element])?);
                let &Ty { size, align, leaves, .. } = self.ty(element)?;
                let size = size
                    .checked_mul(len)
                    .filter(|&it| it < TYPE_BYTES)
                    .ok_or_else(too_large_a_type)?;
                let (shape, leaves) = (Shape::Array(element, len), leaves.saturating_mul(len));
                return self.define(id, Def::Type(Ty { shape, size, align, leaves, depth }));
            }
            (Op::TypeFunction, [result, params @ ..]) => {
                let (shape, depth) =
                    (Shape::Function(*result, params.into()), self.depth(operands)?);
                return self
                    .define(id, Def::Type(Ty { shape, size: 0, align: 1, leaves: 0, depth }));
            }
            (Op::TypeInt | Op::TypeVector, _) => return Err(misfit(op)),
            (Op::TypeOpaque, _) => return self.declare_struct(id, &[]),
            _ => return self.declare_handle(op, id, operands),
        };
        self.define_leaf(id, leaf, &[])
    }

    fn declare_struct(&mut self, id: u32, ids: &[u32]) -> Result<()> {
        let is_packed = self.remarks.has(id, Decoration::CPacked);
        let (mut members, mut size, mut align, mut leaves) = (Vec::new(), 0u64, 1, 0u64);
        for &ty in ids {
            let member = self.ty(ty)?;
            let needed = if is_packed { 1 } else { member.align };
            let offset = size.next_multiple_of(needed);
            members.push(Member { ty, offset, first_leaf: leaves });
            size = Some(offset + member.size)
                .filter(|&it| it < TYPE_BYTES)
                .ok_or_else(too_large_a_type)?;
            (align, leaves) = (align.max(needed), leaves.saturating_add(member.leaves));
        }
        let (shape, size) = (Shape::Struct(members), size.next_multiple_of(align));
        let depth = self.depth(ids)?;
        self.define(id, Def::Type(Ty { shape, size, align, leaves, depth }))
    }

    /// A type that only SPIR-V's own instructions work on.
    fn declare_handle(&mut self, op: Op, id: u32, words: &[u32]) -> Result<()> {
        let entry = spirant_grammar::instruction(op as u32).ok_or_else(|| misfit(op))?;
        let (mut operands, mut parts) = (Vec::new(), Vec::new());
        for operand in walk(entry.inputs(), words) {
            match operand.map_err(|_| misfit(op))? {
                (Kind::IdRef, &[part]) if self.ty(part).is_ok() => {
                    parts.push(part);
                    operands.push(Operand::Type(self.ty(part)?.leaf().unwrap_or_default()));
                }
                (kind, &[constant]) if kind.is_id() => operands.push(self.scalar(constant)?),
                (_, words) => operands.extend(words.iter().copied().map(Operand::Word)),
            }
        }
        let ty = self.module.define_unnamed(Compound::Spirv(Note { op, operands }));
        self.define_leaf(id, ty, &parts)
    }

    /// The type as an interface declares it. The caller has bounded the number of its leaves.
    pub(super) fn declared(&mut self, id: u32) -> Result<Type> {
        let ty = self.ty(id)?;
        let compound = match ty.shape {
            Shape::Struct(ref members) if ty.leaves > 0 => {
                self.budget.spend(members.len() * Budget::VALUE)?;
                let ids: Vec<u32> = members.iter().map(|member| member.ty).collect();
                let members = ids.into_iter().map(|id| self.declared(id)).collect::<Result<_>>()?;
                Compound::Struct { members, packed: self.remarks.has(id, Decoration::CPacked) }
            }
            Shape::Array(element, len) if ty.leaves > 0 => {
                Compound::Array(self.declared(element)?, len)
            }
            Shape::Leaf(_) | Shape::Pointer(..) => return self.leaf(id),
            _ => Compound::Struct { members: Vec::new(), packed: false },
        };
        Ok(self.module.define_unnamed(compound))
    }
}
