//! Storage classes.
//!
//! A kernel has no variable of class Function outside its functions, yet front ends put globals in
//! space 0. Such a global moves to memory that outlasts a call. While its address is only offset
//! and accessed, nothing else changes. If it goes further, any pointer in space 0 may lead to it,
//! and all of them become generic.
//!
//! Workgroup memory has no initial values, so a constant there moves to constant memory likewise.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Body, CastOp, Error, Global, GlobalData, GlobalFlags, Linkage, Module, Op as Ir, Result, Space,
    Symbol, Table, Type, Value,
};
use spirv::StorageClass;

use crate::unit::Unit;

const DEVICE_ONLY: Space = Space(5);
const HOST_ONLY: Space = Space(6);
pub const CODE: Space = Space(9);

/// What the uses of the globals in space 0 call for.
#[derive(Default)]
pub struct Placement {
    /// Whether pointers in space 0 are generic.
    pub is_flat: bool,
    /// Whether a global's address is cast to another space.
    is_cast: Table<Global, bool>,
}

fn is_workgroup_constant(data: &GlobalData) -> bool {
    data.space == Space::WORKGROUP && data.flags.contains(GlobalFlags::READ_ONLY) && has_value(data)
}

/// Whether a global starts as anything but zeros.
pub fn has_value(data: &GlobalData) -> bool {
    data.init.iter().any(|init| !init.relocs.is_empty() || init.bytes.iter().any(|&byte| byte != 0))
}

impl Placement {
    pub fn of(module: &Module) -> Self {
        let mut placement = Self::default();
        let is_homeless = |global: Global| {
            module[global].space == Space::FUNCTION || is_workgroup_constant(&module[global])
        };
        if !module.globals.keys().any(is_homeless) {
            return placement;
        }
        for reloc in module.globals.values().flat_map(|data| &data.init).flat_map(|it| &it.relocs) {
            match reloc.target {
                Symbol::Global(global) if is_homeless(global) => placement.escape(module, global),
                _ => {}
            }
        }
        module.bodies().for_each(|(_, body)| placement.follow(module, body, &is_homeless));
        placement
    }

    fn escape(&mut self, module: &Module, global: Global) {
        self.is_cast[global] = true;
        self.is_flat |= module[global].space == Space::FUNCTION;
    }

    fn follow(&mut self, module: &Module, body: &Body, is_homeless: &dyn Fn(Global) -> bool) {
        let mut derived = Table::<Value, Option<Global>>::default();
        let origin = |derived: &Table<Value, Option<Global>>, value: Value| match body[value].op {
            Ir::Global(global) => Some(global).filter(|&global| is_homeless(global)),
            _ => derived[value],
        };
        for block in reverse_postorder(body) {
            for &value in &body[block].insts {
                for (n, &arg) in body[value].args.iter().enumerate() {
                    let Some(global) = origin(&derived, arg) else { continue };
                    if body.ty(arg) != Type::ptr(module[global].space) {
                        self.is_cast[global] = true;
                        continue;
                    }
                    match (body[value].op, n) {
                        (Ir::PtrAdd, 0) => derived[value] = Some(global),
                        (Ir::Cast(CastOp::SpaceCast) | Ir::Atomic(..), 0) => {
                            self.is_cast[global] = true
                        }
                        (Ir::Load(_) | Ir::Store(_) | Ir::Fill(_), 0) | (Ir::Copy { .. }, _) => {}
                        (Ir::Spirv(spirv::Op::Decorate), _) => {}
                        _ => self.escape(module, global),
                    }
                }
            }
            for global in body[block].term.uses().filter_map(|arg| origin(&derived, arg)) {
                self.escape(module, global);
            }
        }
    }
}

impl Unit<'_> {
    /// The class of a pointer in this space.
    pub fn class(&mut self, space: Space) -> Result<StorageClass> {
        if let Some(&class) = self.physical.classes.get(&space) {
            return Ok(class);
        }
        let needs = &mut self.out.needs;
        let class = match space {
            Space::FUNCTION if self.physical.placement.is_flat => StorageClass::Generic,
            Space::FUNCTION => StorageClass::Function,
            DEVICE_ONLY | HOST_ONLY if needs.allows("SPV_INTEL_usm_storage_classes") => {
                let class = if space == HOST_ONLY { 5937 } else { 5936 };
                StorageClass::from_u32(class).unwrap_or(StorageClass::CrossWorkgroup)
            }
            Space::CROSS_WORKGROUP | DEVICE_ONLY | HOST_ONLY => StorageClass::CrossWorkgroup,
            Space::UNIFORM_CONSTANT => StorageClass::UniformConstant,
            Space::WORKGROUP => StorageClass::Workgroup,
            Space::GENERIC => StorageClass::Generic,
            Space::INPUT => StorageClass::Input,
            CODE => StorageClass::CodeSectionINTEL,
            Space::PRIVATE if needs.allows("SPV_INTEL_vector_compute") => StorageClass::Private,
            Space(n @ (8 | 10..=13)) => {
                return Err(Error::unsupported(format!("address space {n} is only for shaders"))
                    .help("compile for a Vulkan triple"));
            }
            Space(n) => {
                return Err(Error::unsupported(format!("SPIR-V has no address space {n}")));
            }
        };
        needs.operand(spirant_grammar::Kind::StorageClass, class as u32)?;
        self.physical.classes.insert(space, class);
        Ok(class)
    }

    /// The class of a global's variable.
    pub(super) fn home(&mut self, global: Global, data: &GlobalData) -> Result<StorageClass> {
        let Placement { is_flat, is_cast } = &self.physical.placement;
        // Constant memory is no part of the generic space.
        let stays = !is_flat && !is_cast[global] && data.linkage == Linkage::Internal;
        match data.space {
            Space::FUNCTION if stays && data.flags.contains(GlobalFlags::READ_ONLY) => {
                Ok(StorageClass::UniformConstant)
            }
            _ if is_workgroup_constant(data) && !is_cast[global] => {
                Ok(StorageClass::UniformConstant)
            }
            Space::FUNCTION | Space::GENERIC => Ok(StorageClass::CrossWorkgroup),
            space => self.class(space),
        }
    }
}
