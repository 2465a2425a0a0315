//! Types and scalar constants.

use spirant_ir::{Body, Compound, Error, Float, Result, Space, Type, TypeKind, Value};
use spirv::{Capability, Decoration, Op};

use super::Unit;
use crate::binary::{Id, Words, check_limit, limit};

const ANY_WIDTH: [&str; 2] =
    ["SPV_ALTERA_arbitrary_precision_integers", "SPV_INTEL_arbitrary_precision_integers"];

impl Unit<'_> {
    /// The type of a value.
    #[inline]
    pub(super) fn value_type(&mut self, ty: Type) -> Result<Id> {
        if ty.element() == Type::F16 {
            self.out.require(Capability::Float16)?;
        }
        self.ty(ty)
    }

    /// A type that may be only pointed to, which for `f16` asks less of the device.
    #[inline]
    pub(super) fn ty(&mut self, ty: Type) -> Result<Id> {
        if let Some(&id) = self.types.get(&ty) {
            return Ok(id);
        }
        let id = self.declare(ty)?;
        self.types.insert(ty, id);
        Ok(id)
    }

    fn declare(&mut self, ty: Type) -> Result<Id> {
        let what = &format_args!("the type {ty:?}");
        if ty.is_vector() {
            match ty.lanes() {
                _ if ty.is_ptr() => return Err(Error::bug("a vector of pointers was not lowered")),
                2..=4 => {}
                8 | 16 => self.out.require(Capability::Vector16)?,
                _ => self.out.needs.capability(Capability::VectorAnyINTEL, what)?,
            }
            let element = self.ty(ty.element())?;
            return Ok(self.out.declare_type(Op::TypeVector, &[element, ty.lanes()]));
        }
        let (op, operands): (Op, &[u32]) = match ty.kind() {
            TypeKind::Void => (Op::TypeVoid, &[]),
            TypeKind::Int(1) => (Op::TypeBool, &[]),
            TypeKind::Int(bits) => {
                let needs = &mut self.out.needs;
                match bits {
                    8 => needs.capability(Capability::Int8, what)?,
                    16 => needs.capability(Capability::Int16, what)?,
                    32 => {}
                    64 => needs.capability(Capability::Int64, what)?,
                    4 if needs.allows("SPV_INTEL_int4") => needs.named("Int4TypeINTEL", what)?,
                    _ => needs.named("ArbitraryPrecisionIntegersALTERA", what)?,
                }
                (Op::TypeInt, &[bits, 0])
            }
            TypeKind::Float(Float::F16) => {
                if !self.out.needs.has(Capability::Float16) {
                    self.out.require(Capability::Float16Buffer)?;
                }
                (Op::TypeFloat, &[16])
            }
            TypeKind::Float(Float::BF16) => {
                self.out.needs.capability(Capability::BFloat16TypeKHR, what)?;
                (Op::TypeFloat, &[16, spirv::FPEncoding::BFloat16KHR as u32])
            }
            TypeKind::Float(Float::F32) => (Op::TypeFloat, &[32]),
            TypeKind::Float(Float::F64) => {
                self.out.require(Capability::Float64)?;
                (Op::TypeFloat, &[64])
            }
            TypeKind::Ptr(space) => return self.pointer_to(space, Type::I8),
            TypeKind::Opaque(name) => {
                let module = self.module;
                let unknown = || format!("OpenCL has no type `{}`", &module[name]);
                let compound = module.compound(ty).ok_or_else(|| Error::unsupported(unknown()))?;
                return self.compound(compound, &module[name]);
            }
            TypeKind::Float(_) | TypeKind::Tuple => {
                return Err(Error::unsupported(format!("OpenCL has no type {ty:?}")));
            }
        };
        Ok(self.out.declare_type(op, operands))
    }

    fn compound(&mut self, compound: &Compound, name: &str) -> Result<Id> {
        match compound {
            Compound::Struct { members, packed } => {
                let members = members.iter().map(|&ty| self.ty(ty)).collect::<Result<Words>>()?;
                // A named struct is a type of its own, even beside another with the same members.
                let Some(name) = name.strip_prefix('%') else {
                    return self.struct_of(&members, *packed);
                };
                let id = self.new_struct(&members, *packed)?;
                self.out.name(id, name);
                Ok(id)
            }
            &Compound::Array(element, len) => {
                let element = self.ty(element)?;
                self.array_of(element, len)
            }
            &Compound::Pointer(space, pointee) => self.pointer_to(space, pointee),
            Compound::Function(result, params) => {
                let types = [result].into_iter().chain(params).map(|&ty| self.value_type(ty));
                let types = types.collect::<Result<Words>>()?;
                Ok(self.out.declare_type(Op::TypeFunction, &types))
            }
            Compound::Spirv(note) => {
                let operands = self.note_operands(note, 0, &[])?;
                self.require_for_type(note.op, &operands)?;
                Ok(self.out.declare_type(note.op, &operands))
            }
        }
    }

    /// The grammar does not say what a kernel's images need.
    fn require_for_type(&mut self, op: Op, operands: &[u32]) -> Result<()> {
        if let Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage = op {
            self.out.require(Capability::ImageBasic)?;
        }
        if op == Op::TypeImage
            && operands.get(7) == Some(&(spirv::AccessQualifier::ReadWrite as u32))
        {
            self.out.require(Capability::ImageReadWrite)?;
        }
        Ok(())
    }

    pub(super) fn struct_of(&mut self, members: &[Id], packed: bool) -> Result<Id> {
        // No instruction has this opcode and these operands, so the key is free.
        let key = (if packed { Op::Decorate } else { Op::TypeStruct }, Words::from_slice(members));
        if let Some(&id) = self.out.declared.get(&key) {
            return Ok(id);
        }
        let id = self.new_struct(members, packed)?;
        self.out.declared.insert(key, id);
        Ok(id)
    }

    fn new_struct(&mut self, members: &[Id], packed: bool) -> Result<Id> {
        check_limit(members.len(), limit::STRUCT_MEMBERS, "members of one struct")?;
        let id = self.out.id();
        self.out.declarations.push(Op::TypeStruct, &[id], members);
        if packed {
            self.out.decorate(id, Decoration::CPacked, &[]);
        }
        Ok(id)
    }

    /// SPIR-V has no empty array, so there is at least one element.
    pub(super) fn array_of(&mut self, element: Id, len: u64) -> Result<Id> {
        let len = self.constant(if len >> 31 == 0 { Type::I32 } else { Type::I64 }, len.max(1))?;
        Ok(self.out.declare_type(Op::TypeArray, &[element, len]))
    }

    /// A pointer type. Where the pointee has no form, it points to bytes.
    pub(super) fn pointer_to(&mut self, space: Space, pointee: Type) -> Result<Id> {
        let (class, pointee) = (self.class(space)?, self.pointee(pointee)?);
        Ok(self.out.pointer_type(class, pointee))
    }

    pub(super) fn pointee(&mut self, ty: Type) -> Result<Id> {
        let is_plain = ty.bits() == 32 && ty.lanes() <= 4;
        let ty = if is_plain || self.is_writable(ty) { ty } else { Type::I8 };
        self.ty(ty)
    }

    /// Whether the type can be declared as it is, other than void.
    pub(super) fn is_writable(&mut self, ty: Type) -> bool {
        if let Some(&known) = self.writable.get(&ty) {
            return known;
        }
        let allows = |name| self.out.needs.allows(name);
        let lanes_fit = matches!(ty.lanes(), 1..=4 | 8 | 16) || allows("SPV_INTEL_vector_compute");
        let is_writable = lanes_fit
            && match (ty.kind(), self.module.compound(ty)) {
                (TypeKind::Int(1 | 8 | 16 | 32 | 64), _) => true,
                (TypeKind::Int(bits), _) => {
                    ANY_WIDTH.into_iter().any(allows) || bits == 4 && allows("SPV_INTEL_int4")
                }
                (TypeKind::Float(Float::F16 | Float::F32 | Float::F64), _) => true,
                (TypeKind::Float(Float::BF16), _) => allows("SPV_KHR_bfloat16"),
                (TypeKind::Ptr(_), _) => !ty.is_vector(),
                (_, Some(Compound::Struct { members, .. })) => {
                    members.len() <= limit::STRUCT_MEMBERS
                        && members.iter().all(|&member| self.is_writable(member))
                }
                (_, Some(&Compound::Array(element, len))) => len > 0 && self.is_writable(element),
                (_, compound) => compound.is_some(),
            };
        self.writable.insert(ty, is_writable);
        is_writable
    }

    /// An integer or float with these bits, lowest first, in each lane.
    pub(super) fn wide_constant(&mut self, ty: Type, bits: &[u64]) -> Result<Id> {
        let id = self.value_type(ty)?;
        if ty.is_vector() {
            let lanes =
                Words::from_elem(self.wide_constant(ty.element(), bits)?, ty.lanes() as usize);
            return Ok(self.out.declare_constant(Op::ConstantComposite, id, &lanes));
        }
        let halves = bits.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        let words: Words =
            halves.chain(std::iter::repeat(0)).take(ty.bits().div_ceil(32) as usize).collect();
        Ok(match (ty.bits(), &words[..]) {
            (0, _) => self.out.declare_constant(Op::ConstantNull, id, &[]),
            (1, [0]) => self.out.declare_constant(Op::ConstantFalse, id, &[]),
            (1, _) => self.out.declare_constant(Op::ConstantTrue, id, &[]),
            _ => self.out.declare_constant(Op::Constant, id, &words),
        })
    }

    pub(super) fn constant(&mut self, ty: Type, bits: u64) -> Result<Id> {
        self.wide_constant(ty, &[bits])
    }

    /// The id of a constant that is no pointer.
    pub(super) fn literal_value(&mut self, body: &Body, value: Value) -> Result<Id> {
        let ty = body.ty(value);
        match (body[value].op, body.const_words(value)) {
            (_, Some(words)) => self.wide_constant(ty, words),
            (spirant_ir::Op::Undef, _) => {
                let ty = self.value_type(ty)?;
                Ok(self.out.declare_constant(Op::Undef, ty, &[]))
            }
            (spirant_ir::Op::Text(text), _) => self.string(&self.module[text]),
            (op, _) => Err(Error::bug(format!("{op:?} of type {ty:?} has no value here"))),
        }
    }
}
