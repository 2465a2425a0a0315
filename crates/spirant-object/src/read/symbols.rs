//! Variables, and functions less their bodies.

use spirant_grammar::Kind;
use spirant_ir::limits::Budget;
use spirant_ir::{
    Access, Compound, Func, FuncFlags, GlobalData, GlobalFlags, Init, Linkage, Note, Operand,
    Result, Signature, Space, Symbol, Type, TypeKind,
};
use spirv::{
    Decoration, ExecutionMode, FunctionControl, FunctionParameterAttribute as Attribute,
    LinkageType, Op,
};

use super::constants::Constant;
use super::types::{Shape, space_of};
use super::{Def, Reader, misfit, not_a};
use crate::set::Reading;

impl Reader<'_> {
    /// The name and linkage of a symbol, and whether it is imported.
    pub(super) fn linkage(&self, id: u32) -> (String, Linkage, bool) {
        match self.remarks.linkage(id) {
            None => (self.remarks.name(id), Linkage::Internal, false),
            Some((name, LinkageType::LinkOnceODR)) => (name, Linkage::Weak, false),
            Some((name, kind)) => (name, Linkage::External, kind == LinkageType::Import),
        }
    }

    pub(super) fn func(&self, id: u32) -> Result<Func> {
        match self.symbol(id)? {
            Symbol::Func(func) => Ok(func),
            Symbol::Global(_) => Err(not_a(id, "a function")),
        }
    }

    /// The alignment of a variable, or of what a parameter points to.
    pub(super) fn alignment(&self, id: u32, ty: u32) -> Result<Access> {
        let asked = self.remarks.word(id, Decoration::Alignment).filter(|&bytes| bytes > 0);
        Ok(Access::aligned(asked.map_or(self.ty(ty)?.align, u64::from)))
    }

    pub(super) fn variable(&mut self, operands: &[u32]) -> Result<()> {
        let &[ty, id, class, ref value @ ..] = operands else { return Err(misfit(Op::Variable)) };
        let (mut name, linkage, mut is_import) = self.linkage(id);
        let builtin = self.remarks.word(id, Decoration::BuiltIn);
        let builtin = builtin.and_then(|number| Kind::BuiltIn.enumerant(number));
        let Some(space) = space_of(class).filter(|&it| it != Space::INPUT || builtin.is_some())
        else {
            let what = format!("the variable `{name}` of a shader's interface");
            return self.define(id, Def::Constant(ty, Constant::Unknown(what)));
        };
        if let Some(builtin) = builtin {
            (name, is_import) = (format!("__spirv_BuiltIn{}", builtin.name()), true);
        }
        let pointee = self.pointee(ty)?;
        let mut data = GlobalData::new(name, space, self.ty(pointee)?.size, 1);
        data.access = self.alignment(id, pointee)?;
        data.linkage = if is_import { Linkage::External } else { linkage };
        let is_constant = self.remarks.has(id, Decoration::Constant);
        data.flags.set(GlobalFlags::READ_ONLY, is_constant || space == Space::UNIFORM_CONSTANT);
        data.flags.set(GlobalFlags::IMPORTED, is_import);
        // As in C, a variable of the program starts as zero.
        data.init = (space == Space::CROSS_WORKGROUP && !is_import).then(Init::default);
        let global = self.module.globals.push(data);
        if let (&[value], false) = (value, is_import) {
            if self.constant_at(value)?.0 != pointee {
                return Err(misfit(Op::Variable));
            }
            self.initializers.push((global, value));
        }
        self.define(id, Def::Constant(ty, Constant::Symbol(Symbol::Global(global))))
    }

    /// The ids of the result and of the parameters in a function's type.
    fn function_type(&self, id: u32) -> Result<(u32, &[u32])> {
        match &self.ty(id)?.shape {
            Shape::Function(result, params) => Ok((*result, params)),
            _ => Err(not_a(id, "a function's type")),
        }
    }

    pub(super) fn function(&mut self, operands: &[u32], is_defined: bool) -> Result<Func> {
        let &[_, id, control, ty] = operands else { return Err(misfit(Op::Function)) };
        let (func, (result, params)) = (self.func(id)?, self.function_type(ty)?);
        let mut signature =
            Signature { params: Vec::new(), results: self.leaves(result)?.to_vec() };
        for &param in params {
            signature.params.extend(self.leaves(param)?);
        }
        self.budget.spend_on(params.len().max(signature.params.len()), Budget::VALUE)?;
        let (mut name, mut linkage, _) = self.linkage(id);
        let kernel = self.remarks.kernels.get(&id).filter(|_| is_defined);
        if let Some(kernel) = kernel {
            (name, linkage) = (kernel.clone(), Linkage::External);
        } else if is_defined && self.remarks.kernel_ids.contains_key(&name) {
            // The Translator exports a kernel's code under the name of the entry that calls it.
            (name, linkage) = (name + ".body", Linkage::Internal);
        }
        let (control, function) =
            (FunctionControl::from_bits_retain(control), &mut self.module[func]);
        for (has, flag) in [
            (kernel.is_some(), FuncFlags::KERNEL),
            (control.contains(FunctionControl::INLINE), FuncFlags::INLINE),
            (control.contains(FunctionControl::DONT_INLINE), FuncFlags::NO_INLINE),
        ] {
            function.flags |= if has { flag } else { FuncFlags::empty() };
        }
        (function.name, function.linkage, function.signature) = (name, linkage, signature);
        function.loc = self.lines.take();
        self.execution_modes(func, id);
        Ok(func)
    }

    fn execution_modes(&mut self, func: Func, id: u32) {
        for &mode in self.remarks.modes.get(&id).into_iter().flatten() {
            match *mode {
                [kind, x @ (1..), y @ (1..), z @ (1..)]
                    if kind == ExecutionMode::LocalSize as u32 =>
                {
                    self.module[func].workgroup_size = Some([x, y, z]);
                }
                _ if self.reading == Reading::OpenCl => {
                    let words = mode.iter().copied().map(Operand::Word);
                    let operands = [Operand::This].into_iter().chain(words).collect();
                    self.module[func].declared.notes.push(Note { op: Op::ExecutionMode, operands });
                }
                _ => {}
            }
        }
    }

    /// A host passes a kernel's aggregates whole, so OpenCL must see them as the source does.
    /// `params` are the ids of each parameter's type and of itself.
    pub(super) fn declare_kernel(&mut self, func: Func, params: &[[u32; 2]]) -> Result<()> {
        let mut types = Vec::new();
        for (n, &[ty, id]) in (0..).zip(params) {
            let mut declared = self.declared(ty)?;
            if let (TypeKind::Ptr(space), true) =
                (declared.kind(), self.remarks.has_attribute(id, Attribute::ByVal))
            {
                let pointee = self.pointee(ty)?;
                let (size, align) = self.ty(pointee).map(|it| (it.size, it.align.min(8)))?;
                let words = Compound::Array(Type::int(align as u32 * 8), size / align);
                let members = (size > 0).then(|| self.module.define_unnamed(words));
                let copy = Compound::Struct { members: Vec::from_iter(members), packed: false };
                let copy = self.module.define_unnamed(copy);
                declared = self.module.define_unnamed(Compound::Pointer(space, copy));
                let by_value = [Attribute::ByVal as u32];
                let note = Note::decorate(Operand::Param(n), Decoration::FuncParamAttr, &by_value);
                self.module[func].declared.notes.push(note);
            }
            types.push(declared);
        }
        if types != self.module[func].signature.params {
            let ty = self.module.define_unnamed(Compound::Function(Type::VOID, types));
            self.module[func].declared.ty = ty;
        }
        Ok(())
    }
}
