//! The variables of a function.

use spirant_ir::analysis::components;
use spirant_ir::{Access, Block, CastOp, Inst, Op as Ir, Result, Table, Type, Value};
use spirv::{Capability, Decoration, Op, StorageClass};

use super::function::Writer;
use crate::binary::{Id, check_limit, limit};

impl Writer<'_, '_> {
    /// Declares the stack variables, which must open the function.
    pub fn stack_variables(&mut self, order: &[Block]) -> Result<()> {
        let body = self.body;
        let (mut in_cycle, mut variables) = (None, 0);
        for &block in order {
            for &value in &body[block].insts {
                let Ir::Alloca { size, access } = body[value].op else { continue };
                // Each time round a loop it makes a new object.
                if block != Block::ENTRY && in_cycle.get_or_insert_with(|| self.cycles())[block] {
                    continue;
                }
                variables += 1;
                let count = body[value].args.first().map_or(Some(1), |&count| body.as_const(count));
                match count.and_then(|count| count.checked_mul(size)) {
                    Some(size) => self.stack_variable(value, size, access),
                    None => self.specialized_array(value, size, access),
                }
                .map_err(|error| error.at(self.unit.module, body[value].loc))?;
            }
        }
        check_limit(variables, limit::LOCAL_VARIABLES, "variables in one function")
    }

    fn cycles(&self) -> Table<Block, bool> {
        let (body, mut in_cycle) = (self.body, Table::default());
        let successors = |block: Block| body[block].term.successors();
        for members in components(body.blocks.len(), [Block::ENTRY], successors) {
            let is_cycle = members.len() > 1 || successors(members[0]).any(|to| to == members[0]);
            members.into_iter().for_each(|block| in_cycle[block] = is_cycle);
        }
        in_cycle
    }

    fn stack_variable(&mut self, value: Value, size: u64, access: Access) -> Result<()> {
        let wish = self.plan.wishes[value];
        let layout = self.unit.module.natural_layout(wish).filter(|_| self.unit.is_writable(wish));
        let (element, len) = match layout {
            Some((step @ 1.., _)) if size.is_multiple_of(step) => (wish, size / step),
            _ if (size | access.align()).is_multiple_of(4) => (Type::I32, size / 4),
            _ => (Type::I8, size),
        };
        let mut pointee = self.unit.ty(element)?;
        if len > 1 {
            pointee = self.unit.array_of(pointee, len)?;
        }
        let class = StorageClass::Function;
        let id = self.emit_pointer(value, Op::Variable, (class, pointee), &[class as u32]);
        self.align(id, access)
    }

    /// Declares an alloca of elements of `size` bytes, if a specialisation constant counts them.
    fn specialized_array(&mut self, value: Value, size: u64, access: Access) -> Result<()> {
        let (body, mut count) = (self.body, self.body[value].args[0]);
        while body[count].op == Ir::Cast(CastOp::ZExt) {
            count = body[count].args[0];
        }
        if body[count].op != Ir::Spirv(Op::SpecConstant) {
            return Ok(());
        }
        self.ids[count] = self.generic(count, &body[count], Op::SpecConstant, &[])?;
        let byte = self.unit.ty(Type::I8)?;
        let element = self.unit.array_of(byte, size)?;
        let array = self.unit.out.declare_type(Op::TypeArray, &[element, self.ids[count]]);
        let class = StorageClass::Function;
        let id = self.emit_pointer(value, Op::Variable, (class, array), &[class as u32]);
        self.align(id, access)
    }

    fn align(&mut self, id: Id, access: Access) -> Result<()> {
        let bytes = access.align().min(1 << 31) as u32;
        self.unit.out.decorate(id, Decoration::Alignment, &[bytes]);
        Ok(())
    }

    /// An alloca that [`Self::stack_variables`] has left.
    pub fn variable_length(
        &mut self,
        value: Value,
        inst: &Inst,
        size: u64,
        access: Access,
    ) -> Result<Id> {
        let what = "a stack variable whose size or number is not fixed";
        self.unit.out.needs.capability(Capability::VariableLengthArrayINTEL, &what)?;
        let size_type = self.unit.module.size_type();
        let mut bytes = self.unit.constant(size_type, size)?;
        if let Some(&count) = inst.args.first() {
            let operands = [self.value(count)?, bytes];
            bytes = self.emit(Op::IMul, size_type, &operands)?;
        }
        let like = (StorageClass::Function, self.unit.ty(Type::I8)?);
        let id = self.emit_pointer(value, Op::VariableLengthArrayINTEL, like, &[bytes]);
        self.align(id, access).map(|()| id)
    }
}
