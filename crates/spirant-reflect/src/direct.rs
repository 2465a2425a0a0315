//! Describes OpenCL kernels from their own signatures, whichever compiler wrote them.

use std::collections::{HashMap, HashSet};

use spirv::{
    AccessQualifier, Decoration, ExecutionMode, ExecutionModel, FunctionParameterAttribute, Op,
    StorageClass,
};

use crate::budget::{Budget, ITEM};
use crate::{Error, Kernel, Param, ParamKind, words};

/// A type, laid out as in OpenCL C.
#[derive(Clone, Default)]
struct Type {
    name: String,
    /// 0 for a type that has no bytes, such as an image.
    size: u32,
    align: u32,
    /// A pointer's storage class and pointee.
    target: Option<(u32, u32)>,
    /// What a parameter of it is, unless it is a pointer.
    kind: ParamKind,
    is_writable: bool,
}

impl Type {
    fn plain(name: String, size: u32) -> Self {
        Self { name, size, align: size, ..Self::default() }
    }

    fn object(kind: ParamKind, name: &str) -> Self {
        Self { name: name.into(), kind, ..Self::default() }
    }
}

#[derive(Default)]
struct Scan<'a> {
    pointer_bytes: u32,
    /// By function, in the module's order.
    entries: Vec<(u32, String)>,
    /// By function and mode.
    modes: HashMap<(u32, u32), &'a [u32]>,
    names: HashMap<u32, &'a [u32]>,
    packed: HashSet<u32>,
    read_only: HashSet<u32>,
    types: HashMap<u32, Type>,
    constants: HashMap<u32, u32>,
    function: u32,
    /// The type and id of each parameter, by function.
    params: HashMap<u32, Vec<(u32, u32)>>,
}

/// Each entry point of a module whose pointers have this many bits.
pub(crate) fn kernels(module: &[u32], pointer_bits: u32) -> Result<Vec<Kernel>, Error> {
    let mut scan = Scan { pointer_bytes: pointer_bits / 8, ..Scan::default() };
    for instruction in words::instructions(module) {
        let (opcode, operands) = instruction?;
        if let Some(op) = Op::from_u32(opcode) {
            scan.visit(op, operands)?;
        }
    }
    let budget = Budget::new(module);
    for (function, _) in &scan.entries {
        for (_, id) in scan.params.get(function).into_iter().flatten() {
            budget.spend(ITEM + scan.names.get(id).map_or(0, |name| size_of_val(*name)))?;
        }
    }
    Ok(scan.entries.iter().map(|(function, name)| scan.kernel(*function, name)).collect())
}

impl<'a> Scan<'a> {
    fn visit(&mut self, op: Op, operands: &'a [u32]) -> Result<(), Error> {
        const NO_WRITE: u32 = FunctionParameterAttribute::NoWrite as u32;
        match (op, operands) {
            (Op::EntryPoint, &[model, function, ref rest @ ..])
                if model == ExecutionModel::Kernel as u32 =>
            {
                self.entries.push((function, words::string(rest)?.0));
            }
            (Op::ExecutionMode | Op::ExecutionModeId, &[function, mode, ref rest @ ..]) => {
                self.modes.insert((function, mode), rest);
            }
            (Op::Name, &[id, ref name @ ..]) => _ = self.names.insert(id, name),
            (Op::Decorate, &[id, what]) if what == Decoration::CPacked as u32 => {
                self.packed.insert(id);
            }
            (Op::Decorate, &[id, what, NO_WRITE]) if what == Decoration::FuncParamAttr as u32 => {
                self.read_only.insert(id);
            }
            (Op::Constant | Op::SpecConstant, &[_, id, low, ..]) => {
                self.constants.insert(id, low);
            }
            (Op::Function, &[_, id, ..]) => self.function = id,
            (Op::FunctionParameter, &[ty, id]) => {
                self.params.entry(self.function).or_default().push((ty, id));
            }
            (_, &[id, ref rest @ ..]) => {
                let ty = self.declare(op, id, rest);
                self.types.extend(ty.map(|ty| (id, ty)));
            }
            _ => {}
        }
        Ok(())
    }

    fn ty(&self, id: u32) -> Type {
        self.types.get(&id).cloned().unwrap_or_default()
    }

    /// The type that an instruction declares, if it is one that a parameter can have.
    fn declare(&self, op: Op, id: u32, operands: &[u32]) -> Option<Type> {
        Some(match (op, operands) {
            (Op::TypeBool, _) => Type::plain("bool".into(), 1),
            (Op::TypeInt | Op::TypeFloat, &[bits, ..]) => {
                let letter = if op == Op::TypeInt { 'i' } else { 'f' };
                Type::plain(format!("{letter}{bits}"), bits.div_ceil(8).next_power_of_two())
            }
            (Op::TypeVector, &[lane, count]) => {
                let Type { name, size, .. } = self.types.get(&lane).filter(|it| it.size <= 16)?;
                let stride = size.saturating_mul(count.checked_next_power_of_two()?);
                Type::plain(format!("{name:.8}x{count}"), stride)
            }
            (Op::TypeArray, &[element, count]) => {
                let Type { size, align, .. } = self.ty(element);
                let size = size.saturating_mul(*self.constants.get(&count)?);
                Type { name: "array".into(), size, align, ..Type::default() }
            }
            (Op::TypeStruct, members) => {
                let round = |size: u32, align| size.checked_next_multiple_of(align);
                let (mut size, mut align) = (0, 1);
                for member in members {
                    let member = self.types.get(member)?;
                    let own = if self.packed.contains(&id) { 1 } else { member.align.max(1) };
                    (size, align) = (round(size, own)?.checked_add(member.size)?, align.max(own));
                }
                Type { name: "struct".into(), size: round(size, align)?, align, ..Type::default() }
            }
            (
                Op::TypePointer | Op::TypeForwardPointer | Op::TypeUntypedPointerKHR,
                &[class, ref pointee @ ..],
            ) => {
                let target = Some((class, pointee.first().copied().unwrap_or(0)));
                Type { target, ..Type::plain("pointer".into(), self.pointer_bytes) }
            }
            // One to three dimensions, with neither depth nor several samples.
            (Op::TypeImage, &[_, dim @ 0..3, 0 | 2, is_array, 0, _, _, access]) => {
                let name =
                    format!("image{}d{}_t", dim + 1, if is_array == 1 { "_array" } else { "" });
                let is_writable = access != AccessQualifier::ReadOnly as u32;
                Type { is_writable, ..Type::object(ParamKind::Image, &name) }
            }
            (Op::TypeImage, _) => Type::object(ParamKind::Handle, "special image"),
            (Op::TypeSampler, _) => Type::object(ParamKind::Sampler, "sampler_t"),
            (Op::TypePipe, _) => Type::object(ParamKind::Handle, "pipe"),
            (Op::TypeQueue, _) => Type::object(ParamKind::Handle, "queue_t"),
            _ => return None,
        })
    }

    fn size(
        &self,
        function: u32,
        literal: ExecutionMode,
        by_id: ExecutionMode,
    ) -> Option<[u32; 3]> {
        let operands = |mode| <[u32; 3]>::try_from(*self.modes.get(&(function, mode as u32))?).ok();
        operands(literal).or_else(|| {
            let [x, y, z] = operands(by_id)?.map(|id| self.constants.get(&id).copied());
            Some([x?, y?, z?])
        })
    }

    fn kernel(&self, function: u32, name: &str) -> Kernel {
        use ExecutionMode::{LocalSize, LocalSizeHint, LocalSizeHintId, LocalSizeId};
        let required = self.size(function, LocalSize, LocalSizeId);
        let hint = self.size(function, LocalSizeHint, LocalSizeHintId);
        let params = self.params.get(&function).into_iter().flatten();
        Kernel {
            name: name.to_owned(),
            direct: true,
            workgroup_size: required.or(hint).unwrap_or([1; 3]),
            resizable: required.is_none(),
            params: (0..).zip(params).map(|(index, &(ty, id))| self.param(index, ty, id)).collect(),
            ..Kernel::default()
        }
    }

    fn param(&self, index: u32, ty: u32, id: u32) -> Param {
        use StorageClass as C;
        let own = self.ty(ty);
        let class = own.target.and_then(|(class, _)| C::from_u32(class));
        let is_writable_image = own.is_writable;
        let value = |ty: Type| match (ty.kind, ty.size) {
            (ParamKind::Value, 0) => (ParamKind::Handle, ty.name, 0),
            (kind, size) => (kind, ty.name, size),
        };
        let (kind, type_name, size) = match (class, own.target) {
            (_, None) => value(own),
            (Some(C::Function), Some((_, pointee))) => value(self.ty(pointee)),
            (Some(C::Workgroup), _) => (ParamKind::Workgroup, "local pointer".into(), 0),
            (Some(C::UniformConstant), _) => (ParamKind::Pointer, "constant pointer".into(), 1),
            _ => (ParamKind::Pointer, "global pointer".into(), 1),
        };
        let name = self.names.get(&id).and_then(|name| words::string(name).ok());
        let name = name.map(|(name, _)| name).filter(|name| !name.is_empty());
        let is_read_only = class == Some(C::UniformConstant) || self.read_only.contains(&id);
        Param {
            name: name.unwrap_or_else(|| format!("arg{index}")),
            type_name,
            kind,
            size,
            binding: Some(index),
            writable: is_writable_image || kind == ParamKind::Pointer && !is_read_only,
            ..Param::default()
        }
    }
}
