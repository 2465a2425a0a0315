//! Reads from a SPIR-V module its entry points, and their interface if it has no reflection.
//! This finds a module that is cut short, but it is not a validator.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_reflect::{Kernel, Param, ParamKind, words};
use spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass};

use crate::{Error, Result};

#[derive(Default)]
pub struct Scan<'a> {
    /// The compute entry points' functions and names.
    pub entries: Vec<(u32, String)>,
    local_sizes: FxHashMap<u32, (ExecutionMode, &'a [u32])>,
    /// The constant that overrides every entry's local size.
    workgroup_size: Option<u32>,
    names: FxHashMap<u32, &'a [u32]>,
    decorations: FxHashMap<(u32, Decoration), u32>,
    read_only_members: FxHashMap<u32, usize>,
    /// The operands of structs, and the pointees of pointers.
    types: FxHashMap<u32, (Op, &'a [u32])>,
    /// Bytes in a type, leaving out padding.
    sizes: FxHashMap<u32, u32>,
    constants: FxHashMap<u32, &'a [u32]>,
    /// Each global's id, pointer type and storage class.
    variables: Vec<(u32, u32, StorageClass)>,
    functions: FxHashSet<u32>,
    callees: Vec<u32>,
    in_function: bool,
    /// Whether it has a built-in that would differ if a launch were enqueued in parts.
    pub sees_launch: bool,
}

fn malformed(why: &str) -> Error {
    Error::Program(format!("malformed SPIR-V: {why}"))
}

impl<'a> Scan<'a> {
    pub fn new(module: &'a [u32]) -> Result<Self> {
        let mut scan = Self::default();
        for instruction in words::instructions(module) {
            let (opcode, operands) = instruction?;
            if let Some(op) = Op::from_u32(opcode) {
                scan.visit(op, operands)?;
            }
        }
        let mut used = scan.entries.iter().map(|(function, _)| function).chain(&scan.callees);
        if scan.in_function || used.any(|function| !scan.functions.contains(function)) {
            return Err(malformed("it is cut short, or calls a function that it does not have"));
        }
        if scan.entries.is_empty() {
            return Err(Error::Program("the module has no compute entry point".into()));
        }
        Ok(scan)
    }

    fn visit(&mut self, op: Op, operands: &'a [u32]) -> Result<()> {
        match (op, operands) {
            (Op::EntryPoint, &[model, function, ref rest @ ..])
                if [ExecutionModel::GLCompute as u32, ExecutionModel::Kernel as u32]
                    .contains(&model) =>
            {
                self.entries.push((function, words::string(rest)?.0));
            }
            (Op::ExecutionMode | Op::ExecutionModeId, &[function, mode, ref rest @ ..]) => {
                let mode = ExecutionMode::from_u32(mode)
                    .ok_or_else(|| malformed("an execution mode is unknown"))?;
                if matches!(mode, ExecutionMode::LocalSize | ExecutionMode::LocalSizeId) {
                    self.local_sizes.insert(function, (mode, rest));
                }
            }
            (Op::Name, &[id, ref name @ ..]) => _ = self.names.insert(id, name),
            (Op::Decorate, &[id, decoration, ref rest @ ..]) => {
                let value = rest.first().copied().unwrap_or(0);
                match Decoration::from_u32(decoration) {
                    Some(Decoration::BuiltIn) if value == BuiltIn::WorkgroupSize as u32 => {
                        self.workgroup_size = Some(id);
                    }
                    Some(Decoration::BuiltIn) => {
                        use BuiltIn::*;
                        let all =
                            [WorkgroupId, NumWorkgroups, GlobalSize, GlobalOffset, GlobalLinearId];
                        let all =
                            all.into_iter().chain([EnqueuedWorkgroupSize, NumEnqueuedSubgroups]);
                        self.sees_launch |= all.into_iter().any(|it| it as u32 == value);
                    }
                    None | Some(Decoration::NoContraction) => {}
                    Some(decoration) => _ = self.decorations.insert((id, decoration), value),
                }
            }
            (Op::MemberDecorate, &[id, _, what]) if what == Decoration::NonWritable as u32 => {
                *self.read_only_members.entry(id).or_default() += 1;
            }
            (Op::TypeBool, &[id]) => _ = self.sizes.insert(id, 4),
            (Op::TypeInt | Op::TypeFloat, &[id, bits, ..]) => _ = self.sizes.insert(id, bits / 8),
            (Op::TypeVector | Op::TypeMatrix, &[id, element, count]) => {
                self.sizes.insert(id, self.size(element).saturating_mul(count));
            }
            (Op::TypeArray, &[id, element, count]) => {
                let count = self.constant(count).unwrap_or(1);
                self.sizes.insert(id, self.size(element).saturating_mul(count));
            }
            (Op::TypeStruct, &[id, ref members @ ..]) => {
                let size = members.iter().map(|&ty| self.size(ty)).fold(0, u32::saturating_add);
                self.sizes.insert(id, size);
                self.types.insert(id, (op, members));
            }
            (Op::TypePointer, &[id, _, ref pointee @ ..]) => {
                self.types.insert(id, (op, pointee));
            }
            (
                Op::Constant | Op::SpecConstant | Op::ConstantComposite | Op::SpecConstantComposite,
                &[_, id, ref value @ ..],
            ) => _ = self.constants.insert(id, value),
            (Op::Variable, &[ty, id, class, ..]) if !self.in_function => {
                let class = StorageClass::from_u32(class)
                    .ok_or_else(|| malformed("a storage class is unknown"))?;
                self.variables.push((id, ty, class));
            }
            (Op::Function, &[_, id, ..]) => {
                self.functions.insert(id);
                self.in_function = true;
            }
            (Op::FunctionEnd, _) => self.in_function = false,
            (Op::FunctionCall, &[_, _, callee, ..]) => self.callees.push(callee),
            _ => {}
        }
        Ok(())
    }

    fn size(&self, ty: u32) -> u32 {
        self.sizes.get(&ty).copied().unwrap_or(0)
    }

    fn constant(&self, id: u32) -> Option<u32> {
        self.constants.get(&id)?.first().copied()
    }

    fn name(&self, id: u32) -> Option<String> {
        Some(words::string(self.names.get(&id)?).ok()?.0).filter(|name| !name.is_empty())
    }

    fn pointee(&self, pointer: u32) -> u32 {
        match self.types.get(&pointer) {
            Some(&(Op::TypePointer, &[pointee])) => pointee,
            _ => 0,
        }
    }

    fn local_size(&self, function: u32) -> Option<[u32; 3]> {
        let (mode, operands) = match self.workgroup_size {
            Some(id) => (ExecutionMode::LocalSizeId, *self.constants.get(&id)?),
            None => *self.local_sizes.get(&function)?,
        };
        match (mode, operands) {
            (ExecutionMode::LocalSize, &[x, y, z]) => Some([x, y, z]),
            (_, &[x, y, z]) => Some([self.constant(x)?, self.constant(y)?, self.constant(z)?]),
            _ => None,
        }
    }

    /// Describes each entry point as a kernel that takes one buffer per binding.
    pub fn kernels(&self) -> Result<Vec<Kernel>> {
        let mut common = Kernel::default();
        for &(id, pointer, class) in &self.variables {
            let ty = self.pointee(pointer);
            match class {
                StorageClass::Input | StorageClass::Output | StorageClass::Private => {}
                StorageClass::Workgroup => {
                    common.workgroup_bytes = common.workgroup_bytes.saturating_add(self.size(ty));
                }
                _ => common.params.push(self.buffer(id, ty, class)?),
            }
        }
        common.params.sort_by_key(|param| param.binding);
        common.params.dedup_by(|view, first| {
            first.writable |= view.binding == first.binding && view.writable;
            view.binding == first.binding
        });
        let kernel = |(function, name): &(u32, String)| {
            let mut kernel = common.clone();
            kernel.name = name.clone();
            kernel.workgroup_size = (self.local_size(*function))
                .ok_or_else(|| malformed("an entry point has no workgroup size"))?;
            Ok(kernel)
        };
        self.entries.iter().map(kernel).collect()
    }

    fn buffer(&self, id: u32, ty: u32, class: StorageClass) -> Result<Param> {
        let decoration = |id, decoration| self.decorations.get(&(id, decoration)).copied();
        let name = self.name(id).or_else(|| self.name(ty)).unwrap_or_else(|| format!("%{id}"));
        let is_storage = class == StorageClass::StorageBuffer
            || class == StorageClass::Uniform && decoration(ty, Decoration::BufferBlock).is_some();
        let set = decoration(id, Decoration::DescriptorSet);
        let (true, Some(0), Some(binding), Some((Op::TypeStruct, members))) =
            (is_storage, set, decoration(id, Decoration::Binding), self.types.get(&ty))
        else {
            return Err(Error::Unsupported(format!(
                "the module's variable `{name}` ({class:?}) cannot be bound: a module from another \
                 compiler may use only single storage buffers in descriptor set 0"
            )));
        };
        let mut param = Param::default();
        (param.name, param.kind, param.binding) = (name, ParamKind::Pointer, Some(binding));
        param.writable = decoration(id, Decoration::NonWritable).is_none()
            && self.read_only_members.get(&ty) != Some(&members.len());
        Ok(param)
    }
}
