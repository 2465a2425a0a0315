//! The types that functions and variables are declared with, before aggregates are flattened.

use spirant_ir::limits::spirv::STRUCT_MEMBERS;
use spirant_ir::{Compound, Float, Result, Type, TypeKind};

use super::Output;
use crate::ast::{self, Ty, Types};

#[derive(Clone, Copy)]
pub struct Described {
    ty: Type,
    /// Its alignment in OpenCL C, if that lays it out as LLVM does and every device can store it.
    align: Option<u64>,
}

/// Whether every device with real pointers has the type.
pub fn is_storable(ty: Type) -> bool {
    let lanes_fit = matches!(ty.lanes(), 1..=4 | 8 | 16);
    match ty.kind() {
        TypeKind::Int(8 | 16 | 32 | 64) => lanes_fit,
        TypeKind::Float(Float::F16 | Float::F32 | Float::F64) => lanes_fit,
        TypeKind::Ptr(_) | TypeKind::Opaque(_) => !ty.is_vector(),
        _ => false,
    }
}

impl Output {
    /// The type of a parameter or result, if the IR has all its parts.
    pub(super) fn declared_value(&mut self, types: &Types, ty: Ty) -> Result<Option<Type>> {
        Ok(self.describe(types, ty)?.map(|found| found.ty))
    }

    /// The type of a variable or pointee, if its members would be where LLVM has them.
    pub(super) fn declared_memory(&mut self, types: &Types, ty: Ty) -> Result<Option<Type>> {
        Ok(self.describe(types, ty)?.filter(|found| found.align.is_some()).map(|found| found.ty))
    }

    /// Defines a compound under a name, unless that is taken.
    pub(super) fn define_named(&mut self, name: &str, compound: Compound) -> Type {
        let interned = self.module.names.intern(name);
        if self.module.compounds.contains_key(&interned) {
            return self.module.define_unnamed(compound);
        }
        self.module.define(name, compound)
    }

    /// Finding the shape first bounds the depth.
    fn describe(&mut self, types: &Types, ty: Ty) -> Result<Option<Described>> {
        let shape = self.shape(types, ty)?;
        if shape.foreign {
            return Ok(None);
        }
        if let Some(leaf) = shape.leaf() {
            let layout = self.module.natural_layout(leaf).filter(|_| is_storable(leaf));
            let align = layout.filter(|layout| layout.0 == shape.size).map(|layout| layout.1);
            return Ok(Some(Described { ty: leaf, align }));
        }
        if let Some(&found) = self.described.get(&ty) {
            return Ok(found);
        }
        let found = match types[ty] {
            // No array is empty in SPIR-V.
            ast::Type::Array(0, _) => {
                let nothing = Compound::Struct { members: Vec::new(), packed: false };
                Some(Described { ty: self.module.define_unnamed(nothing), align: Some(1) })
            }
            ast::Type::Array(len, element) => {
                self.describe(types, element)?.map(|element| Described {
                    ty: self.module.define_unnamed(Compound::Array(element.ty, len)),
                    ..element
                })
            }
            ast::Type::Struct { ref members, packed } if members.len() <= STRUCT_MEMBERS => {
                self.describe_struct(types, ty, members.len(), packed)?
            }
            _ => None,
        };
        self.described.insert(ty, found);
        Ok(found)
    }

    fn describe_struct(
        &mut self,
        types: &Types,
        ty: Ty,
        count: usize,
        packed: bool,
    ) -> Result<Option<Described>> {
        let (mut members, mut end, mut align, mut agrees) = (Vec::new(), 0u64, 1, true);
        for index in 0..count as u64 {
            let member = self.member(types, ty, index)?;
            if matches!(types[member.ty], ast::Type::Array(0, _)) {
                continue;
            }
            let Some(found) = self.describe(types, member.ty)? else { return Ok(None) };
            let needed = found.align.filter(|_| !packed).unwrap_or(1);
            agrees &= found.align.is_some() && end.next_multiple_of(needed) == member.offset;
            (end, align) = (member.offset + self.shape(types, member.ty)?.size, align.max(needed));
            members.push(found.ty);
        }
        agrees &= end.next_multiple_of(align) == self.shape(types, ty)?.size;
        let compound = Compound::Struct { members, packed };
        let ty = match types.name(ty) {
            "" => self.module.define_unnamed(compound),
            name => self.define_named(&format!("%{name}"), compound),
        };
        Ok(Some(Described { ty, align: agrees.then_some(align) }))
    }
}
