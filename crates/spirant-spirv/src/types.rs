//! The types and constants that mean something only in one module.

use spirant_ir::{Body, Compound, Error, Float, Operand, Result, Space, Type, TypeKind, Value};
use spirv::{Capability, Decoration, Op};

use crate::binary::{Id, Words, check_limit, limit};
use crate::unit::Unit;

const ANY_WIDTH: [&str; 2] =
    ["SPV_ALTERA_arbitrary_precision_integers", "SPV_INTEL_arbitrary_precision_integers"];

impl Unit<'_> {
    /// The type of a value.
    #[inline]
    pub fn value_type(&mut self, ty: Type) -> Result<Id> {
        if ty.element() == Type::F16 {
            self.out.require(Capability::Float16)?;
        }
        self.ty(ty)
    }

    /// A type that may be only pointed to, which for `f16` asks less of the device.
    #[inline]
    pub fn ty(&mut self, ty: Type) -> Result<Id> {
        if ty.bits() > 0 || ty == Type::VOID {
            return self.out.ty(ty);
        }
        if let Some(&id) = self.types.get(&ty) {
            return Ok(id);
        }
        let module = self.module;
        let id = match (ty.kind(), module.compound(ty)) {
            (TypeKind::Ptr(space), _) if !ty.is_vector() => self.pointer_to(space, Type::I8)?,
            (TypeKind::Opaque(name), Some(compound)) => self.compound(compound, &module[name])?,
            (TypeKind::Opaque(name), None) => {
                return Err(Error::unsupported(format!("SPIR-V has no type `{}`", &module[name])));
            }
            _ => return Err(Error::bug(format!("the type {ty:?} was not lowered"))),
        };
        self.types.insert(ty, id);
        Ok(id)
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
            &Compound::Array(element, 0) if !self.out.target.is_physical() => {
                self.out.require(Capability::RuntimeDescriptorArray)?;
                let element = self.ty(element)?;
                Ok(self.out.declare_type(Op::TypeRuntimeArray, &[element]))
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
                self.out.require_for_type(note.op, &operands)?;
                if note.op == Op::TypeCooperativeMatrixKHR {
                    self.require_for_matrix(note.operands[0])?;
                }
                Ok(self.out.declare_type(note.op, &operands))
            }
        }
    }

    /// Declares what a cooperative matrix of this component needs.
    fn require_for_matrix(&mut self, component: Operand) -> Result<()> {
        let Operand::Type(ty) = component else { return Ok(()) };
        let name = match self.module.compound(ty) {
            Some(Compound::Spirv(note)) if note.operands.first() == Some(&Operand::Word(8)) => {
                "Float8CooperativeMatrixEXT"
            }
            _ if ty == Type::float(Float::BF16) => "BFloat16CooperativeMatrixKHR",
            _ if ty == Type::int(4) && self.out.needs.allows("SPV_INTEL_int4") => {
                "Int4CooperativeMatrixINTEL"
            }
            _ => return Ok(()),
        };
        self.out.needs.named(name, &"a cooperative matrix of that component")
    }

    pub fn struct_of(&mut self, members: &[Id], packed: bool) -> Result<Id> {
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
    pub fn array_of(&mut self, element: Id, len: u64) -> Result<Id> {
        let len = self.constant(if len >> 31 == 0 { Type::I32 } else { Type::I64 }, len.max(1))?;
        Ok(self.out.declare_type(Op::TypeArray, &[element, len]))
    }

    /// A pointer type. Where the pointee has no form, it points to bytes.
    pub fn pointer_to(&mut self, space: Space, pointee: Type) -> Result<Id> {
        let (class, pointee) = (self.class(space)?, self.pointee(pointee)?);
        Ok(self.out.pointer_type(class, pointee))
    }

    pub fn pointee(&mut self, ty: Type) -> Result<Id> {
        let is_plain = ty.bits() == 32 && ty.lanes() <= 4;
        let ty = if is_plain || self.is_writable(ty) { ty } else { Type::I8 };
        self.ty(ty)
    }

    /// Whether the type can be declared as it is, other than void.
    pub fn is_writable(&mut self, ty: Type) -> bool {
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

    /// A constant with these bits, lowest first. A handle can only be null.
    pub fn wide_constant(&mut self, ty: Type, bits: &[u64]) -> Result<Id> {
        let id = self.value_type(ty)?;
        match ty.bits() {
            0 => Ok(self.out.declare_constant(Op::ConstantNull, id, &[])),
            _ => self.out.wide_constant(ty, bits),
        }
    }

    pub fn constant(&mut self, ty: Type, bits: u64) -> Result<Id> {
        self.wide_constant(ty, &[bits])
    }

    /// The id of a constant that is no pointer.
    pub fn literal_value(&mut self, body: &Body, value: Value) -> Result<Id> {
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
