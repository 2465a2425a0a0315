//! The types of numbers and their vectors, and constants of them.

use spirant_ir::{Error, Float, Result, Type, TypeKind};
use spirv::{Capability, Op};

use crate::binary::{Binary, Id, Words};

impl Binary {
    /// Void, a number or a vector of numbers.
    #[inline]
    pub fn ty(&mut self, ty: Type) -> Result<Id> {
        if ty.is_float() {
            self.float_widths |= ty.bits();
        }
        if let Some(&id) = self.numbers.get(&ty) {
            return Ok(id);
        }
        let id = self.declare_number(ty)?;
        self.numbers.insert(ty, id);
        Ok(id)
    }

    fn declare_number(&mut self, ty: Type) -> Result<Id> {
        let what = &format_args!("the type {ty:?}");
        if ty.is_vector() {
            match ty.lanes() {
                2..=4 => {}
                8 | 16 => self.require(Capability::Vector16)?,
                _ => self.needs.capability(Capability::VectorAnyINTEL, what)?,
            }
            let element = self.ty(ty.element())?;
            return Ok(self.declare_type(Op::TypeVector, &[element, ty.lanes()]));
        }
        let (op, operands): (Op, &[u32]) = match ty.kind() {
            TypeKind::Void => (Op::TypeVoid, &[]),
            TypeKind::Int(1) => (Op::TypeBool, &[]),
            TypeKind::Int(bits) => {
                let needs = &mut self.needs;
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
                if !self.needs.has(Capability::Float16) {
                    self.require(Capability::Float16Buffer)?;
                }
                (Op::TypeFloat, &[16])
            }
            TypeKind::Float(Float::BF16) => {
                self.needs.capability(Capability::BFloat16TypeKHR, what)?;
                (Op::TypeFloat, &[16, spirv::FPEncoding::BFloat16KHR as u32])
            }
            TypeKind::Float(Float::F32) => (Op::TypeFloat, &[32]),
            TypeKind::Float(Float::F64) => {
                self.require(Capability::Float64)?;
                (Op::TypeFloat, &[64])
            }
            _ => {
                return Err(Error::unsupported(format!("{} has no type {ty:?}", self.target.name)));
            }
        };
        Ok(self.declare_type(op, operands))
    }

    /// An integer or float with these bits, lowest first, in each lane.
    pub fn wide_constant(&mut self, ty: Type, bits: &[u64]) -> Result<Id> {
        let id = self.ty(ty)?;
        if ty.is_vector() {
            let lanes =
                Words::from_elem(self.wide_constant(ty.element(), bits)?, ty.lanes() as usize);
            return Ok(self.declare_constant(Op::ConstantComposite, id, &lanes));
        }
        let halves = bits.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        let words: Words =
            halves.chain(std::iter::repeat(0)).take(ty.bits().div_ceil(32) as usize).collect();
        Ok(match (ty.bits(), &words[..]) {
            (1, [0]) => self.declare_constant(Op::ConstantFalse, id, &[]),
            (1, _) => self.declare_constant(Op::ConstantTrue, id, &[]),
            _ => self.declare_constant(Op::Constant, id, &words),
        })
    }

    pub fn constant(&mut self, ty: Type, bits: u64) -> Result<Id> {
        self.wide_constant(ty, &[bits])
    }
}
