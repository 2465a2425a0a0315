//! `__spirv_AccessChain` takes a pointer to a cooperative matrix, whose type only the variable's
//! `alloca` gives.

use spirant_ir::{Compound, Op, Result, Value};

use crate::ast::Ty;
use crate::translate::function::Translator;
use crate::translate::shapes::Class;

impl Translator<'_> {
    /// Remembers the type of a variable that starts with a matrix.
    pub fn note_matrix(&mut self, slot: Value, ty: Ty) -> Result<()> {
        if self.shape(ty)?.class != Class::Large
            && let Some(&first) = self.leaf_types(ty)?.first()
            && let Some(Compound::Spirv(note)) = self.out.module.compound(first)
            && note.op == spirv::Op::TypeCooperativeMatrixKHR
            && let Some(variable) = self.variable(slot)
        {
            self.matrices.insert(variable, first);
        }
        Ok(())
    }

    /// Gives the first argument of such a call its pointee.
    pub fn mark_matrix(&mut self, callee: &str, args: &mut [Value]) {
        if let Some(pointer) = args.first_mut().filter(|_| callee.contains("__spirv_AccessChain"))
            && let Some(&matrix) = self.variable(*pointer).and_then(|it| self.matrices.get(&it))
        {
            *pointer = self.b.emit(Op::Pointee(matrix), self.b.ty(*pointer), &[*pointer]);
        }
    }
}
