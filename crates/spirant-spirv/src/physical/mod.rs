//! The writer for OpenCL, where pointers are real and control flow is any graph.
//!
//! The IR's pointers have no pointee and SPIR-V's have one. Each pointer is given the type of its
//! first access, and is cast wherever another is wanted; where two modules meet, it has the type
//! that the source declared, or else points to bytes.

mod arithmetic;
mod calls;
mod function;
mod generic;
mod globals;
mod initializers;
mod interface;
mod loops;
mod memory;
mod plan;
mod pointers;
mod rules;
mod spaces;
mod stack;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use spirant_ir::{
    Api, Error, Func, FuncFlags, Global, Linkage, Module, Name, Result, Space, Symbol, Table,
    Target, Type,
};
use spirv::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, LinkageType,
    MemoryModel, Op, StorageClass,
};

use self::interface::{Callee, Role};
use self::pointers::Pointer;
use self::spaces::Placement;
use crate::binary::{Binary, Id, literal};
use crate::notes;
use crate::unit::Unit;

/// What has been written of a module, beyond its types.
#[derive(Default)]
pub struct State {
    placement: Placement,
    /// Whether integer arithmetic may say that it does not wrap.
    says_no_wrap: bool,
    has_float_controls2: bool,
    classes: FxHashMap<Space, StorageClass>,
    variables: Table<Global, Option<Pointer>>,
    builtins: FxHashMap<BuiltIn, (Id, Type)>,
    callees: FxHashMap<(Func, Role), Callee>,
    /// Functions that have an id, and are yet to be written.
    pending: VecDeque<(Func, Role)>,
    /// The functions and variables that each function or variable names.
    uses: FxHashMap<Id, Vec<Id>>,
    /// The class of each variable outside functions.
    variable_classes: FxHashMap<Id, StorageClass>,
    assembly: FxHashMap<(Id, Name, Name, bool), Id>,
    /// Constant arrays that stand for fills, by their byte and length.
    fills: FxHashMap<(u8, u32), Id>,
}

/// Writes a module for OpenCL: its kernels, its exports and all that they reach.
///
/// `notes` is embedded as by [`write`](crate::write).
pub fn write_physical(module: &Module, target: &Target, notes: &str) -> Result<Vec<u32>> {
    let mut unit = Unit::for_opencl(module, target)?;
    unit.module_notes()?;
    unit.start_debug()?;
    unit.debug_units();
    for (global, data) in module.globals.iter() {
        let is_export = data.linkage != Linkage::Internal && !globals::is_import(data);
        if is_export || !data.declared.notes.is_empty() && !globals::is_import(data) {
            unit.variable(global)?;
        }
    }
    let mut entries = Vec::new();
    for (func, _) in module.bodies() {
        let function = &module[func];
        let is_kernel = function.flags.contains(FuncFlags::KERNEL);
        let role = if is_kernel { Role::Entry } else { Role::Declared };
        let id = unit.callee(func, role).map_err(|error| error.at(module, function.loc))?.id;
        entries.extend(is_kernel.then_some((func, id)));
    }
    while let Some((func, role)) = unit.physical.pending.pop_front() {
        function::write(&mut unit, func, role)?;
    }
    unit.debug_globals(|unit, global| Some(unit.physical.variables[global]?.id));
    entries.iter().for_each(|&(func, id)| unit.debug_entry(func, id));
    unit.entry_points(&entries)?;
    crate::module::write_notes(&mut unit.out, notes)?;
    unit.out.finish()
}

impl<'a> Unit<'a> {
    fn for_opencl(module: &'a Module, target: &Target) -> Result<Self> {
        let bits = module.pointer_bits;
        if target.api != (Api::OpenCl { pointer_bits: bits as u8 }) {
            let name = target.name;
            let message = format!("the module has {bits}-bit pointers, and {name} does not");
            return Err(Error::unsupported(message));
        }
        let mut out = Binary::new(*target);
        out.require(Capability::Addresses)?;
        out.require(Capability::Kernel)?;
        let addressing = [AddressingModel::Physical32, AddressingModel::Physical64];
        out.memory_model = [addressing[usize::from(bits == 64)] as u32, MemoryModel::OpenCL as u32];
        let says_no_wrap = target.spirv_version >= (1, 4)
            || out.needs.allows("SPV_KHR_no_integer_wrap_decoration");
        let has_float_controls2 = out.needs.allows("SPV_KHR_float_controls2");
        let placement = Placement::of(module);
        let physical = State { placement, says_no_wrap, has_float_controls2, ..State::default() };
        Ok(Self { physical, ..Self::new(module, out) })
    }

    /// Exports or imports a symbol, unless one of its notes does.
    fn link(&mut self, symbol: Symbol, id: Id, is_import: bool) -> Result<()> {
        let module = self.module;
        let (name, linkage, declared) = match symbol {
            Symbol::Func(func) => {
                (&module[func].name, module[func].linkage, &module[func].declared)
            }
            Symbol::Global(g) => (&module[g].name, module[g].linkage, &module[g].declared),
        };
        let kind = match linkage {
            _ if notes::has_decoration(declared, Decoration::LinkageAttributes) => return Ok(()),
            _ if is_import => LinkageType::Import,
            Linkage::Internal => return Ok(()),
            // Nothing can name it.
            _ if name.is_empty() => return Ok(()),
            Linkage::Weak if self.out.needs.allows("SPV_KHR_linkonce_odr") => {
                self.out.needs.extension("SPV_KHR_linkonce_odr", &"link-once linkage")?;
                LinkageType::LinkOnceODR
            }
            _ => LinkageType::Export,
        };
        self.out.require(Capability::Linkage)?;
        let mut operands = literal(name)?;
        operands.push(kind as u32);
        self.out.decorate(id, Decoration::LinkageAttributes, &operands);
        Ok(())
    }

    /// They come last, because their interfaces depend on the version.
    fn entry_points(&mut self, entries: &[(Func, Id)]) -> Result<()> {
        if entries.is_empty() {
            self.out.require(Capability::Linkage)?;
        }
        let lists_all = self.out.needs.version >= (1, 4);
        let mut seen = FxHashMap::<Id, Id>::default();
        for &(func, id) in entries {
            let function = &self.module[func];
            let (mut rest, mut pending) = (literal(&function.name)?, vec![id]);
            while let Some(user) = pending.pop() {
                for &used in self.physical.uses.get(&user).into_iter().flatten() {
                    if seen.insert(used, id) != Some(id) {
                        pending.push(used);
                        let class = self.physical.variable_classes.get(&used);
                        if class.is_some_and(|&class| lists_all || class == StorageClass::Input) {
                            rest.push(used);
                        }
                    }
                }
            }
            self.out.entry_points.push(Op::EntryPoint, &[ExecutionModel::Kernel as u32, id], &rest);
            if let Some(size) = function.workgroup_size
                && !notes::has_mode(&function.declared, ExecutionMode::LocalSize)
            {
                crate::module::check_workgroup(&function.name, size)?;
                let head = [id, ExecutionMode::LocalSize as u32];
                self.out.execution_modes.push(Op::ExecutionMode, &head, &size);
            }
        }
        Ok(())
    }
}
