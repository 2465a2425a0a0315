//! The variables that stand for globals and built-ins, and constant pointers.

use spirant_grammar::Kind;
use spirant_ir::{Error, Func, Global, GlobalData, GlobalFlags, Result, Symbol, Type};
use spirv::{BuiltIn, Capability, Decoration, Op, StorageClass};

use super::interface::Role;
use super::pointers::{Pointer, route};
use super::spaces::has_value;
use crate::binary::Id;
use crate::notes::has_decoration;
use crate::unit::Unit;

pub fn is_import(data: &GlobalData) -> bool {
    data.flags.contains(GlobalFlags::IMPORTED)
}

impl Unit<'_> {
    /// A global's variable. It is declared when it is first asked for, after those that it names.
    pub(super) fn variable(&mut self, global: Global) -> Result<Pointer> {
        if let Some(variable) = self.physical.variables[global] {
            return Ok(variable);
        }
        let module = self.module;
        let relocs = |global: Global| module[global].init.iter().flat_map(|init| &init.relocs);
        let (mut path, mut open) =
            (vec![(global, relocs(global))], rustc_hash::FxHashSet::default());
        while let Some((last, rest)) = path.last_mut() {
            let last = *last;
            open.insert(last);
            let next = rest.find_map(|reloc| match reloc.target {
                Symbol::Global(next) if self.physical.variables[next].is_none() => Some(next),
                _ => None,
            });
            let name = &module[last].name;
            match next {
                Some(next) if open.contains(&next) => {
                    let message = format!("the initial value of `{name}` leads back to itself");
                    return Err(Error::unsupported(message)
                        .help("SPIR-V cannot say that; set the pointer in a kernel"));
                }
                Some(next) => path.push((next, relocs(next))),
                None => {
                    let variable = self.declare_variable(last).map_err(|mut error| {
                        error.message += &format!(", in the variable `{name}`");
                        error
                    })?;
                    self.physical.variables[last] = Some(variable);
                    path.pop();
                }
            }
        }
        self.physical.variables[global].ok_or_else(|| Error::bug("a variable was not declared"))
    }

    fn declare_variable(&mut self, global: Global) -> Result<Pointer> {
        let data = &self.module[global];
        let class = self.home(global, data)?;
        let mut used = Vec::new();
        let (pointee, init) = self.contents(data, &mut used)?;
        if class == StorageClass::Workgroup && has_value(data) {
            return Err(Error::unsupported("workgroup memory cannot have an initial value"));
        }
        // The constants that a decoration names must come before its target.
        for note in &data.declared.notes {
            self.note_operands(note, Id::MAX, &[])?;
        }
        let id = self.out.variable(class, pointee, init.filter(|_| class != StorageClass::Input));
        self.out.name(id, &data.name);
        self.physical.variable_classes.insert(id, class);
        self.physical.uses.insert(id, used);
        for note in &data.declared.notes {
            self.note(note, id, &[])?;
        }
        if !has_decoration(&data.declared, Decoration::Alignment) {
            self.out.decorate(
                id,
                Decoration::Alignment,
                &[data.access.align().min(1 << 31) as u32],
            );
        }
        // PoCL moves variables when it loads a module, and mends no constant that points to one.
        let has_addresses = data.init.iter().any(|init| !init.relocs.is_empty());
        let may_say_constant = match class {
            StorageClass::CrossWorkgroup => !has_addresses,
            class => class != StorageClass::Workgroup,
        };
        if data.flags.contains(GlobalFlags::READ_ONLY) && may_say_constant {
            self.decorate(Op::Decorate, &[id, Decoration::Constant as u32])?;
        }
        // The driver supplies a built-in.
        if !has_decoration(&data.declared, Decoration::BuiltIn) {
            self.link(Symbol::Global(global), id, is_import(data))?;
        }
        Ok(Pointer { id, class, pointee })
    }

    /// The input variable of a built-in, and its type.
    pub(super) fn builtin(&mut self, builtin: BuiltIn) -> Result<(Id, Type)> {
        use BuiltIn::*;
        if let Some(&found) = self.physical.builtins.get(&builtin) {
            return Ok(found);
        }
        let size = self.module.size_type();
        let ty = match builtin {
            NumWorkgroups
            | WorkgroupSize
            | WorkgroupId
            | LocalInvocationId
            | GlobalSize
            | GlobalInvocationId
            | EnqueuedWorkgroupSize
            | GlobalOffset => size.with_lanes(3),
            LocalInvocationIndex | GlobalLinearId => size,
            SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask => {
                Type::I32.with_lanes(4)
            }
            _ => Type::I32,
        };
        self.out.needs.operand(Kind::BuiltIn, builtin as u32)?;
        let pointee = self.ty(ty)?;
        let id = self.out.variable(StorageClass::Input, pointee, None);
        self.out.name(id, &format!("__spirv_BuiltIn{builtin:?}"));
        self.out.decorate(id, Decoration::Constant, &[]);
        self.out.decorate(id, Decoration::BuiltIn, &[builtin as u32]);
        self.physical.variable_classes.insert(id, StorageClass::Input);
        self.physical.builtins.insert(builtin, (id, ty));
        Ok((id, ty))
    }

    /// The address of a function, for a pointer of this class, and the function's id.
    pub(super) fn function_pointer(
        &mut self,
        func: Func,
        class: StorageClass,
    ) -> Result<(Pointer, Id)> {
        let what = format_args!("taking the address of `{}`", self.module[func].name);
        self.out.needs.capability(Capability::FunctionPointersINTEL, &what)?;
        let callee = self.callee(func, Role::Indirect)?;
        let (function, pointee) = (callee.id, callee.ty);
        let class =
            if class == StorageClass::CodeSectionINTEL { class } else { StorageClass::Function };
        let ty = self.out.pointer_type(class, pointee);
        let id = self.out.declare_constant(Op::ConstantFunctionPointerINTEL, ty, &[function]);
        Ok((Pointer { id, class, pointee }, function))
    }

    /// A constant that is the result of `op`.
    pub(super) fn constant_op(&mut self, op: Op, ty: Id, operands: &[Id]) -> Id {
        self.out.declare_constant(Op::SpecConstantOp, ty, &[&[op as u32], operands].concat())
    }

    /// A constant pointer of another class and pointee.
    pub(super) fn convert_constant(
        &mut self,
        from: Pointer,
        class: StorageClass,
        pointee: Id,
    ) -> Result<Id> {
        let ty = self.out.pointer_type(from.class, pointee);
        // Even with nothing to change, since a variable is no constant and this is.
        let mut id = self.constant_op(Op::Bitcast, ty, &[from.id]);
        for (op, to) in route(from.class, class)? {
            let ty = self.step_type(to, pointee)?;
            id = self.constant_op(op, ty, &[id]);
        }
        Ok(id)
    }

    /// The result type of one step of a [`route`].
    pub(super) fn step_type(&mut self, class: Option<StorageClass>, pointee: Id) -> Result<Id> {
        let Some(class) = class else { return self.ty(self.module.size_type()) };
        self.out.needs.operand(Kind::StorageClass, class as u32)?;
        Ok(self.out.pointer_type(class, pointee))
    }
}
