//! The variables that stand for globals and built-ins. Each is declared when it is first used.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use spirant_grammar::Kind;
use spirant_ir::{
    Binding, Error, Global, GlobalData, GlobalFlags, Module, Result, Space, Table, Type,
};
use spirv::{BuiltIn, Capability, Decoration, ExecutionModel as Model, Op, StorageClass};

use crate::binary::{Binary, Id, Words, check_limit, limit};
use crate::images::has_storage_images;
use crate::unit::Unit;

/// How a variable holds its elements.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// It is its only element.
    Single,
    Array,
    /// A block around a runtime array.
    Buffer,
    /// A block with this many words as members.
    Words(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    pub id: Id,
    pub class: StorageClass,
    pub shape: Shape,
}

/// The variables of one module.
#[derive(Default)]
pub struct Variables {
    views: Table<Global, Vec<(Type, Variable)>>,
    builtins: FxHashMap<BuiltIn, Variable>,
    zero: Option<Variable>,
    pub interface: Table<Global, Option<Variable>>,
    pub written: Table<Global, bool>,
    /// Whether a barrier covers images.
    pub orders_images: bool,
}

impl Variables {
    /// The variable that shows a global as elements of type `view`.
    pub fn view(
        &mut self,
        out: &mut Binary,
        module: &Module,
        global: Global,
        view: Type,
    ) -> Result<Variable> {
        let data = &module[global];
        let is_push = data.space == Space::PUSH_CONSTANT;
        if !matches!(view.bits(), 32 | 64) || !matches!(view.lanes(), 1 | 2 | 4) {
            return Err(Error::bug(format!("`{}` cannot be an array of {view:?}", data.name)));
        }
        let views = &mut self.views[global];
        if let Some(&(_, variable)) = views.iter().find(|&&(ty, _)| ty == view || is_push) {
            return Ok(variable);
        }
        let variable = match data.binding {
            _ if is_push => push_constants(out, data)?,
            Some(binding) => buffer(out, data, binding, view)?,
            None if views.is_empty() => array(out, data, view)?,
            None => return Err(Error::bug(format!("`{}` is seen as two types", data.name))),
        };
        out.name(variable.id, &data.name);
        views.push((view, variable));
        Ok(variable)
    }

    /// The id of a global's variable, if it has been declared.
    pub fn first(&self, global: Global) -> Option<Id> {
        let view = self.views[global].first().map(|view| view.1);
        Some(self.interface[global].or(view)?.id)
    }

    /// A private word that is always zero.
    pub fn zero(&mut self, out: &mut Binary) -> Result<Variable> {
        let (class, word, init) = (StorageClass::Private, out.ty(Type::I32)?, out.word(0));
        Ok(*self.zero.get_or_insert_with(|| {
            let id = out.variable(class, word, Some(init));
            out.name(id, "zero");
            Variable { id, class, shape: Shape::Single }
        }))
    }

    /// The input variable of a built-in, and its type.
    pub fn builtin(&mut self, unit: &mut Unit<'_>, builtin: BuiltIn) -> Result<(Variable, Type)> {
        use BuiltIn::*;
        let (out, entries) = (&mut unit.out, &unit.module.entries);
        let lanes = match builtin {
            LocalInvocationIndex | SubgroupSize | NumSubgroups | SubgroupId => 1,
            SubgroupLocalInvocationId | DeviceIndex => 1,
            NumWorkgroups | WorkgroupId | LocalInvocationId | GlobalInvocationId => 3,
            SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask => 4,
            _ => {
                let target = out.target.name;
                let message = format!("compute shaders on {target} have no built-in {builtin:?}");
                return Err(Error::unsupported(message));
            }
        };
        let ty = Type::I32.with_lanes(lanes);
        let pointee = out.ty(ty)?;
        // The grammar has a vendor's older capability ahead of the standard one.
        match lanes {
            4 => out.require(Capability::GroupNonUniformBallot)?,
            _ => out.needs.operand(Kind::BuiltIn, builtin as u32)?,
        }
        let variable = *self.builtins.entry(builtin).or_insert_with(|| {
            let id = out.variable(StorageClass::Input, pointee, None);
            out.decorate(id, Decoration::BuiltIn, &[builtin as u32]);
            out.name(id, &format!("{builtin:?}"));
            if entries.iter().any(|entry| entry.stage == Model::Fragment) {
                out.decorate(id, Decoration::Flat, &[]);
            }
            // A device may regroup the invocations whenever one ray shader calls another.
            let rays = Model::RayGenerationKHR as u32..=Model::CallableKHR as u32;
            if builtin != DeviceIndex && entries.iter().any(|it| rays.contains(&(it.stage as u32)))
            {
                out.decorate(id, Decoration::Volatile, &[]);
            }
            Variable { id, class: StorageClass::Input, shape: Shape::Single }
        });
        Ok((variable, ty))
    }

    /// A barrier orders only the images that are marked for it.
    pub fn decorate_images(&self, out: &mut Binary, module: &Module) {
        if !self.orders_images || out.target.wgsl_subset {
            return;
        }
        for global in module.globals.keys().filter(|&it| has_storage_images(module, it)) {
            if let Some(variable) = self.interface[global] {
                out.decorate(variable.id, Decoration::Coherent, &[]);
            }
        }
    }

    /// Marks the variables that share a written binding: drivers take others to be disjoint.
    pub fn decorate_aliases(&self, out: &mut Binary, module: &Module) {
        let mut bindings = BTreeMap::<Binding, (bool, Vec<Id>)>::new();
        for (global, data) in module.globals.iter() {
            if let Some(binding) = data.binding {
                let (written, ids) = bindings.entry(binding).or_default();
                *written |= self.written[global];
                ids.extend(self.views[global].iter().map(|(_, variable)| variable.id));
            }
        }
        for (_, ids) in bindings.values().filter(|(written, ids)| *written && ids.len() > 1) {
            ids.iter().for_each(|&id| out.decorate(id, Decoration::Aliased, &[]));
        }
    }
}

/// The bytes from one element to the next.
pub fn stride(view: Type) -> u32 {
    view.bits() / 8 * view.lanes()
}

pub fn bind(out: &mut Binary, id: Id, at: Binding) {
    out.decorate(id, Decoration::DescriptorSet, &[at.set]);
    out.decorate(id, Decoration::Binding, &[at.binding]);
}

fn buffer(out: &mut Binary, data: &GlobalData, at: Binding, view: Type) -> Result<Variable> {
    let class = StorageClass::StorageBuffer;
    let block = out.buffer_type(view, stride(view))?;
    let id = out.variable(class, block, None);
    describe_buffer(out, id, data, at);
    Ok(Variable { id, class, shape: Shape::Buffer })
}

pub fn describe_buffer(out: &mut Binary, id: Id, data: &GlobalData, at: Binding) {
    bind(out, id, at);
    if data.flags.contains(GlobalFlags::READ_ONLY) {
        out.decorate(id, Decoration::NonWritable, &[]);
    }
    if data.flags.contains(GlobalFlags::COHERENT) {
        out.decorate(id, Decoration::Coherent, &[]);
    }
}

/// With a binding, the block is a uniform buffer.
fn push_constants(out: &mut Binary, data: &GlobalData) -> Result<Variable> {
    let words = data.size.div_ceil(4).max(1);
    check_limit(words as usize, limit::STRUCT_MEMBERS, "words of push constants")?;
    let class = data.binding.map_or(StorageClass::PushConstant, |_| StorageClass::Uniform);
    let word = out.ty(Type::I32)?;
    let block = out.block_type(word, words as u32);
    let id = out.variable(class, block, None);
    data.binding.into_iter().for_each(|at| bind(out, id, at));
    Ok(Variable { id, class, shape: Shape::Words(words as u32) })
}

fn array(out: &mut Binary, data: &GlobalData, view: Type) -> Result<Variable> {
    let name = &data.name;
    let Ok(len) = u32::try_from(data.size.div_ceil(stride(view).into()).max(1)) else {
        return Err(Error::unsupported(format!("`{name}` is too large, at {} bytes", data.size)));
    };
    let (mut ty, shape) = (out.ty(view)?, if len == 1 { Shape::Single } else { Shape::Array });
    if len > 1 {
        let len = out.word(len);
        ty = out.declare_type(Op::TypeArray, &[ty, len]);
    }
    let is_shared = data.space == Space::WORKGROUP;
    let init = match &data.init {
        None => None,
        // Vulkan can start workgroup memory at zero only as an optional feature.
        Some(init) if is_shared || !init.relocs.is_empty() => {
            return Err(Error::bug(format!("the initial value of `{name}` was not lowered")));
        }
        Some(init) if init.bytes.iter().all(|&byte| byte == 0) => {
            Some(out.declare_constant(Op::ConstantNull, ty, &[]))
        }
        Some(init) if len == 1 => Some(element(out, view, &init.bytes, 0)?),
        Some(init) => {
            let what = format!("elements in the initial value of `{name}`");
            check_limit(len as usize, limit::INSTRUCTION_WORDS - 3, &what)?;
            let elements = (0..len).map(|n| element(out, view, &init.bytes, n * stride(view)));
            let elements = elements.collect::<Result<Words>>()?;
            Some(out.declare_constant(Op::ConstantComposite, ty, &elements))
        }
    };
    let class = if is_shared { StorageClass::Workgroup } else { StorageClass::Private };
    Ok(Variable { id: out.variable(class, ty, init), class, shape })
}

/// The constant at `offset` in bytes that go on as zeros.
fn element(out: &mut Binary, ty: Type, bytes: &[u8], offset: u32) -> Result<Id> {
    let size = ty.bits() / 8;
    if ty.is_vector() {
        let lanes = (0..ty.lanes()).map(|n| element(out, ty.element(), bytes, offset + n * size));
        let (lanes, ty) = (lanes.collect::<Result<Words>>()?, out.ty(ty)?);
        return Ok(out.declare_constant(Op::ConstantComposite, ty, &lanes));
    }
    let bytes = bytes.iter().skip(offset as usize).take(size as usize);
    out.constant(ty, bytes.rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
}
