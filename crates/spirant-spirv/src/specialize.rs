//! Specialisation constants, and the workgroup size that is made of three.

use spirant_ir::{Entry, Result, Type};
use spirv::{BuiltIn, Decoration, Op};

use crate::binary::{Binary, Id};

impl Binary {
    /// The one 32-bit specialisation constant with this number.
    pub fn spec_constant(&mut self, number: u32, default: u32) -> Result<Id> {
        if let Some(&id) = self.spec_constants.get(&(number, default)) {
            return Ok(id);
        }
        let (ty, id) = (self.ty(Type::I32)?, self.id());
        self.declarations.push(Op::SpecConstant, &[ty, id, default], &[]);
        self.decorate(id, Decoration::SpecId, &[number]);
        self.spec_constants.insert((number, default), id);
        Ok(id)
    }

    /// A constant or specialisation constant that the source spells out.
    pub fn constant_instruction(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        // Two of these that look alike may yet get different `SpecId`s.
        if let Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse = op {
            let id = self.id();
            self.declarations.push(op, &[ty, id], operands);
            return id;
        }
        self.declare_constant(op, ty, operands)
    }

    /// One side of a resizable workgroup.
    pub fn side(&mut self, entry: &Entry, axis: usize) -> Result<Id> {
        self.spec_constant(Entry::SIZE_IDS[axis], entry.workgroup_size[axis])
    }

    /// `LocalSizeId` needs Vulkan 1.3, so the size is a built-in. That overrides `LocalSize` for
    /// every entry point in the binary.
    pub fn resizable_workgroup(&mut self, entry: &Entry) -> Result<()> {
        let sides = [self.side(entry, 0)?, self.side(entry, 1)?, self.side(entry, 2)?];
        let ty = self.ty(Type::I32.with_lanes(3))?;
        let size = self.declare_constant(Op::SpecConstantComposite, ty, &sides);
        self.decorate(size, Decoration::BuiltIn, &[BuiltIn::WorkgroupSize as u32]);
        Ok(())
    }
}
