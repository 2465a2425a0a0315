//! Describes each entry point from what the scan found.

use spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass};

use super::kernel::LONGEST_ARRAY;
use super::scan::{Entry, Scan, Target};
use super::{
    DataType, Descriptor, DescriptorKind, Dimension, Interpolation, Mode, Payload, PushConstants,
    Shader, SpecConstant, Stage, Variable,
};
use crate::Error;
use crate::budget::ITEM;

impl Shader {
    /// Every entry point of a Vulkan module from any compiler, as its instructions describe it.
    ///
    /// A module's only entry point has every variable in it. One of several has those that it lists
    /// or uses.
    ///
    /// # Errors
    ///
    /// If the words are malformed. This is not a validator.
    pub fn from_spirv(module: &[u32]) -> Result<Vec<Self>, Error> {
        Self::chosen(module, |_| true)
    }

    pub(crate) fn chosen(
        module: &[u32],
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<Self>, Error> {
        let scan = Scan::new(module, &wanted)?;
        let chosen = scan.entries.iter().filter(|entry| wanted(&entry.name));
        let staged = chosen.filter_map(|entry| Some((entry, stage(entry.model)?)));
        staged.map(|(entry, stage)| scan.shader(entry, stage)).collect()
    }

    /// The operands of the execution mode with this name, if it has that mode.
    pub fn mode(&self, name: &str) -> Option<&[u32]> {
        self.modes.iter().find(|mode| mode.name == name).map(|mode| &mode.operands[..])
    }
}

pub fn stage(model: u32) -> Option<Stage> {
    use ExecutionModel as M;
    Some(match M::from_u32(model)? {
        M::Vertex => Stage::Vertex,
        M::TessellationControl => Stage::TessellationControl,
        M::TessellationEvaluation => Stage::TessellationEvaluation,
        M::Geometry => Stage::Geometry,
        M::Fragment => Stage::Fragment,
        M::GLCompute => Stage::Compute,
        M::TaskEXT | M::TaskNV => Stage::Task,
        M::MeshEXT | M::MeshNV => Stage::Mesh,
        M::RayGenerationKHR => Stage::RayGeneration,
        M::IntersectionKHR => Stage::Intersection,
        M::AnyHitKHR => Stage::AnyHit,
        M::ClosestHitKHR => Stage::ClosestHit,
        M::MissKHR => Stage::Miss,
        M::CallableKHR => Stage::Callable,
        M::Kernel => return None,
    })
}

fn name_or_number(known: Option<impl std::fmt::Debug>, number: u32) -> String {
    known.map_or(number.to_string(), |known| format!("{known:?}"))
}

impl Scan<'_> {
    fn shader(&self, entry: &Entry<'_>, stage: Stage) -> Result<Shader, Error> {
        let mut shader = Shader { name: entry.name.clone(), stage, ..Shader::default() };
        self.add_modes(&mut shader, entry.function)?;
        for id in self.reached(entry) {
            self.budget.spend(ITEM / 8)?;
            shader.constants.extend(self.spec_constant(id));
            let Some(&(ty, class)) = self.variables.get(&id) else { continue };
            let (name, size) = (self.variable_name(id, ty), self.ty(ty).size);
            self.budget.spend(ITEM)?;
            match class {
                StorageClass::Private => {}
                StorageClass::Input => self.add_variables(&mut shader.inputs, id, ty)?,
                StorageClass::Output => self.add_variables(&mut shader.outputs, id, ty)?,
                StorageClass::Workgroup => {
                    shader.workgroup_bytes = shader.workgroup_bytes.saturating_add(size);
                }
                StorageClass::PushConstant => {
                    let offsets =
                        self.members(ty).map(|it| self.decoration(it, Decoration::Offset));
                    let offset = offsets.flatten().min().unwrap_or(0);
                    let size = size.saturating_sub(offset);
                    shader.push_constants = Some(PushConstants { name, offset, size });
                }
                StorageClass::UniformConstant
                | StorageClass::Uniform
                | StorageClass::StorageBuffer => {
                    let unknown = Error::Spirv("a resource has no binding, or an unknown type");
                    let descriptor = self.descriptor(id, ty, class).ok_or(unknown)?;
                    // As a kernel, the shader has a parameter for each buffer of an array.
                    let copies = descriptor.count.filter(|&it| it <= LONGEST_ARRAY).unwrap_or(1);
                    self.budget.spend((ITEM + name.len()).saturating_mul(copies as usize))?;
                    shader.descriptors.push(Descriptor { name, ..descriptor });
                }
                _ => shader.payloads.push(Payload { name, class: format!("{class:?}"), size }),
            }
        }
        for variables in [&mut shader.inputs, &mut shader.outputs] {
            variables.sort_by_key(|it| (it.location.is_none(), it.location, it.component));
        }
        shader.constants.sort_by_key(|constant| constant.id);
        shader.constants.dedup_by_key(|constant| constant.id);
        shader.descriptors.sort_by_key(|it| (it.set, it.binding));
        shader.descriptors.dedup_by(|view, first| first.absorb(view));
        Ok(shader)
    }

    fn add_modes(&self, shader: &mut Shader, function: u32) -> Result<(), Error> {
        let mut side_ids = None;
        for &(number, operands, are_ids) in self.modes.get(&function).into_iter().flatten() {
            self.budget.spend(ITEM + size_of_val(operands))?;
            match ExecutionMode::from_u32(number) {
                Some(ExecutionMode::LocalSize) => shader.workgroup_size = operands.try_into().ok(),
                Some(ExecutionMode::LocalSizeId) => side_ids = Some(operands),
                mode => {
                    let value = |&it| self.constant(it).filter(|_| are_ids).unwrap_or(it);
                    let operands = operands.iter().map(value).collect();
                    shader.modes.push(Mode { name: name_or_number(mode, number), operands });
                }
            }
        }
        if !matches!(shader.stage, Stage::Compute | Stage::Task | Stage::Mesh) {
            return Ok(());
        }
        let fixed = self.workgroup_size.and_then(|id| Some(self.constants.get(&id)?.words));
        if let Some(&[x, y, z]) = fixed.or(side_ids) {
            shader.workgroup_size = Some([x, y, z].map(|id| self.constant(id).unwrap_or(0)));
            shader.workgroup_size_ids = [x, y, z].map(|id| self.spec_ids.get(&id).copied());
        }
        match shader.workgroup_size {
            Some(size) if !size.contains(&0) => Ok(()),
            _ => Err(Error::Spirv("an entry point has no workgroup size")),
        }
    }

    fn spec_constant(&self, id: u32) -> Option<SpecConstant> {
        let (&spec_id, constant) = (self.spec_ids.get(&id)?, self.constants.get(&id)?);
        let words = constant.words.iter().take(2).rev();
        Some(SpecConstant {
            name: self.name((id, None)),
            id: spec_id,
            scalar: self.scalar(constant.ty),
            size: self.ty(constant.ty).size,
            default: words.fold(0, |high, &low| high << 32 | u64::from(low)),
        })
    }

    /// A block with no name of its own goes by its type's.
    fn variable_name(&self, id: u32, ty: u32) -> String {
        let own = self.name((id, None));
        if own.is_empty() { self.name((self.peel(ty).0, None)) } else { own }
    }

    fn members(&self, id: u32) -> impl Iterator<Item = Target> + use<> {
        let ty = self.ty(id);
        let count = if ty.op == Op::TypeStruct { ty.operands.len() as u32 } else { 0 };
        self.budget.note(count as usize * ITEM / 8);
        (0..count).map(move |index| (id, Some(index)))
    }

    fn add_variables(&self, list: &mut Vec<Variable>, id: u32, ty: u32) -> Result<(), Error> {
        let (own, whole, (block, _)) = ((id, None), self.data_type(ty), self.peel(ty));
        let mut next = self.decoration(own, Decoration::Location);
        if self.decoration((block, None), Decoration::Block).is_none() {
            list.push(self.variable([own, own], whole, next));
            return Ok(());
        }
        for (member, &ty) in self.members(block).zip(self.ty(block).operands) {
            let location = self.decoration(member, Decoration::Location).or(next);
            next = location.map(|location| location.saturating_add(self.ty(ty).locations));
            self.budget.spend(ITEM + size_of_val(&whole.lengths[..]))?;
            let inner = self.data_type(ty);
            let lengths = [&whole.lengths[..], &inner.lengths].concat();
            list.push(self.variable([member, own], DataType { lengths, ..inner }, location));
        }
        Ok(())
    }

    /// `targets` are it and what it inherits decorations from.
    fn variable(&self, targets: [Target; 2], ty: DataType, location: Option<u32>) -> Variable {
        use Decoration as D;
        let find = |what| targets.iter().find_map(|&target| self.decoration(target, what));
        let interpolations = [
            (D::PerVertexKHR, Interpolation::PerVertex),
            (D::Flat, Interpolation::Flat),
            (D::NoPerspective, Interpolation::NoPerspective),
        ];
        let interpolation = interpolations.into_iter().find(|it| find(it.0).is_some());
        let others = [D::Centroid, D::Sample, D::Patch, D::Invariant, D::PerPrimitiveEXT];
        let others = others.into_iter().filter(|&it| find(it).is_some());
        Variable {
            name: self.name(targets[0]),
            ty,
            location,
            component: find(D::Component).unwrap_or(0),
            index: find(D::Index).unwrap_or(0),
            built_in: find(D::BuiltIn).map(|it| name_or_number(BuiltIn::from_u32(it), it)),
            interpolation: interpolation.map_or(Interpolation::Smooth, |it| it.1),
            decorations: others.map(|it| format!("{it:?}")).collect(),
        }
    }

    fn descriptor(&self, id: u32, ty: u32, class: StorageClass) -> Option<Descriptor> {
        use DescriptorKind as K;
        let own = |what| self.decoration((id, None), what);
        let (element_id, lengths) = self.peel(ty);
        let element = self.ty(element_id);
        let (kind, mut image) = match element.op {
            Op::TypeStruct => {
                let is_storage = class == StorageClass::StorageBuffer
                    || self.decoration((element_id, None), Decoration::BufferBlock).is_some();
                (if is_storage { K::StorageBuffer } else { K::UniformBuffer }, None)
            }
            Op::TypeSampler => (K::Sampler, None),
            Op::TypeAccelerationStructureKHR => (K::AccelerationStructure, None),
            op => {
                let is_combined = op == Op::TypeSampledImage;
                let inner = if is_combined { *element.operands.first()? } else { element_id };
                let (image, is_storage) = self.image(inner)?;
                let kind = match (image.dimension, is_storage) {
                    (Dimension::Subpass, _) => K::InputAttachment,
                    (Dimension::Buffer, true) => K::StorageTexelBuffer,
                    (Dimension::Buffer, false) => K::UniformTexelBuffer,
                    (_, true) => K::StorageImage,
                    _ if is_combined => K::CombinedImageSampler,
                    _ => K::SampledImage,
                };
                (kind, Some(image))
            }
        };
        image.iter_mut().for_each(|it| it.attachment_index = own(Decoration::InputAttachmentIndex));
        let is_writable = |member| self.decoration(member, Decoration::NonWritable).is_none();
        let writable = is_writable((id, None))
            && match kind {
                K::StorageBuffer => self.members(element_id).any(is_writable),
                _ => matches!(kind, K::StorageImage | K::StorageTexelBuffer),
            };
        let tail = element.operands.last().filter(|_| element.op == Op::TypeStruct);
        let tail = tail.filter(|&&tail| self.ty(tail).op == Op::TypeRuntimeArray);
        Some(Descriptor {
            name: String::new(),
            set: own(Decoration::DescriptorSet)?,
            binding: own(Decoration::Binding)?,
            kind,
            count: lengths.into_iter().try_fold(1u32, |all, it| Some(all.saturating_mul(it?))),
            writable,
            size: element.size,
            stride: tail.and_then(|&tail| self.decoration((tail, None), Decoration::ArrayStride)),
            image,
        })
    }
}

impl Descriptor {
    /// Takes in another view of the same binding, and says whether it is one.
    fn absorb(&mut self, view: &Self) -> bool {
        use DescriptorKind::{CombinedImageSampler, SampledImage, Sampler};
        if (self.set, self.binding) != (view.set, view.binding) {
            return false;
        }
        // An image and a sampler may be the halves of one descriptor.
        let is_half = |it: &Self| matches!(it.kind, SampledImage | Sampler | CombinedImageSampler);
        if self.kind != view.kind && is_half(self) && is_half(view) {
            self.kind = CombinedImageSampler;
            self.image = self.image.take().or_else(|| view.image.clone());
        }
        self.count = self.count.zip(view.count).map(|(own, other)| own.max(other));
        (self.size, self.writable) = (self.size.max(view.size), self.writable || view.writable);
        self.stride = self.stride.into_iter().chain(view.stride).min();
        true
    }
}
