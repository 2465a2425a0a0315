//! Images, samplers and the other handles that a shader's instructions take.

use spirant_ir::{Compound, Global, Module, Note, Operand, Result, Type, Value};
use spirv::{AccessQualifier, Capability, Dim, Op};

use crate::binary::{Binary, Id};
use crate::function::Writer;
use crate::interface::Index;

/// The operands of `OpTypeImage` that matter here.
#[derive(Clone, Copy)]
pub struct Image {
    pub ty: Type,
    /// The type of a texel's lanes.
    pub texel: Type,
    dim: Option<Dim>,
    is_storage: bool,
    has_format: bool,
}

/// A handle that has been loaded.
#[derive(Clone, Copy)]
pub struct Handle {
    pub id: Id,
    /// The instruction that declares its type.
    pub kind: Op,
    pub image: Option<Image>,
    index: Index,
}

fn definition(module: &Module, ty: Type) -> Option<&Note> {
    if let Compound::Spirv(note) = module.compound(ty)? { Some(note) } else { None }
}

/// The image in an image or a sampled image.
fn image_of(module: &Module, ty: Type) -> Option<Image> {
    use Operand::Word;
    let Note { op, operands } = definition(module, ty)?;
    match (op, &operands[..]) {
        (Op::TypeSampledImage, &[Operand::Type(image)]) => image_of(module, image),
        (
            Op::TypeImage,
            &[Operand::Type(texel), Word(dim), _, _, _, Word(sampled), Word(format), ..],
        ) => Some(Image {
            ty,
            texel,
            dim: Dim::from_u32(dim),
            is_storage: sampled == 2,
            has_format: format != 0,
        }),
        _ => None,
    }
}

/// The type of the handles in a descriptor variable, and how many it has if it is an array.
fn held(module: &Module, global: Global) -> (Type, Option<u64>) {
    let ty = module[global].declared.ty;
    module.repetition(ty).map_or((ty, None), |(element, len)| (element, Some(len)))
}

/// The instruction that declares the type of the handles in a descriptor variable.
pub fn kind_in(module: &Module, global: Global) -> Op {
    definition(module, held(module, global).0).map_or(Op::Nop, |note| note.op)
}

/// Whether an instruction's first operand is a sampled image.
pub fn samples(op: Op) -> bool {
    let name = spirant_grammar::instruction(op as u32).map_or("", |entry| entry.name());
    let is_sampling =
        name.contains("Sample") && op != Op::ImageQuerySamples || name.contains("Gather");
    name.starts_with("Image") && is_sampling || op == Op::ImageQueryLod
}

impl Binary {
    /// Declares what a type needs beyond what the grammar says.
    pub fn require_for_type(&mut self, op: Op, operands: &[u32]) -> Result<()> {
        use Capability::*;
        let is_kernel = self.target.is_physical();
        if is_kernel && matches!(op, Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage) {
            self.require(ImageBasic)?;
        }
        let (Op::TypeImage, &[_, dim, _, arrayed, multisampled, sampled, _, ref access @ ..]) =
            (op, operands)
        else {
            return Ok(());
        };
        let (dim, is_storage, is_array) = (Dim::from_u32(dim), sampled == 2, arrayed == 1);
        let stores_samples = is_storage && multisampled == 1 && dim != Some(Dim::DimSubpassData);
        let needed = [
            (ImageReadWrite, access == [AccessQualifier::ReadWrite as u32]),
            (Image1D, is_storage && dim == Some(Dim::Dim1D)),
            (ImageBuffer, is_storage && dim == Some(Dim::DimBuffer)),
            (ImageRect, is_storage && dim == Some(Dim::DimRect)),
            (
                if is_storage { ImageCubeArray } else { SampledCubeArray },
                is_array && dim == Some(Dim::DimCube),
            ),
            (StorageImageMultisample, stores_samples),
            (ImageMSArray, stores_samples && is_array),
        ];
        needed
            .into_iter()
            .filter(|it| it.1)
            .try_for_each(|(capability, _)| self.require(capability))
    }
}

impl Writer<'_, '_> {
    /// Loads the handle that starts `offset` bytes into a descriptor variable.
    pub fn handle(&mut self, global: Global, offset: Value) -> Result<Handle> {
        let (variable, (ty, count)) = (self.interface_variable(global)?, held(self.module, global));
        let (kind, image) = (kind_in(self.module, global), image_of(self.module, ty));
        let mut handle = Handle { id: variable.id, kind, image, index: Index::ZERO };
        if let Some(count) = count {
            handle.index = self.index_of(offset, 4)?;
            let ((element, _), pointee) = (self.split(handle.index, 8, count)?, self.unit.ty(ty)?);
            let pointer = self.unit.out.pointer_type(variable.class, pointee);
            let id = self.emit_typed(Op::AccessChain, pointer, &[variable.id, element]);
            handle = self.derived(handle, id)?;
        }
        let id = self.emit(Op::Load, ty, &[handle.id])?;
        self.derived(handle, id)
    }

    /// A value made from a handle, which differs between invocations if that does.
    fn derived(&mut self, handle: Handle, id: Id) -> Result<Handle> {
        use Capability::*;
        let indexing = match handle.image.map(|image| (image.dim, image.is_storage)) {
            Some((Some(Dim::DimSubpassData), _)) => InputAttachmentArrayNonUniformIndexing,
            Some((Some(Dim::DimBuffer), true)) => StorageTexelBufferArrayNonUniformIndexing,
            Some((Some(Dim::DimBuffer), false)) => UniformTexelBufferArrayNonUniformIndexing,
            Some((_, true)) => StorageImageArrayNonUniformIndexing,
            None if handle.kind != Op::TypeSampler => ShaderNonUniform,
            _ => SampledImageArrayNonUniformIndexing,
        };
        self.diverges(handle.index, indexing, id).map(|()| Handle { id, ..handle })
    }

    /// Joins an image and a sampler.
    pub fn combine(&mut self, image: Handle, sampler: Handle) -> Result<Handle> {
        let plain = self.unit.ty(image.image.map_or(Type::VOID, |image| image.ty))?;
        let ty = self.unit.out.declare_type(Op::TypeSampledImage, &[plain]);
        let id = self.emit_typed(Op::SampledImage, ty, &[image.id, sampler.id]);
        self.derived(sampler, id)?;
        self.derived(Handle { kind: Op::TypeSampledImage, ..image }, id)
    }

    /// A handle as `op` takes it. Declares what that use of it needs.
    pub fn operand_for(&mut self, op: Op, handle: Handle) -> Result<Id> {
        let Some(image) = handle.image else { return Ok(handle.id) };
        if image.is_storage && !image.has_format && image.dim != Some(Dim::DimSubpassData) {
            match op {
                Op::ImageRead => {
                    self.unit.out.require(Capability::StorageImageReadWithoutFormat)?
                }
                Op::ImageWrite => {
                    self.unit.out.require(Capability::StorageImageWriteWithoutFormat)?
                }
                _ => {}
            }
        }
        if handle.kind != Op::TypeSampledImage || samples(op) {
            return Ok(handle.id);
        }
        let id = self.emit(Op::Image, image.ty, &[handle.id])?;
        Ok(self.derived(handle, id)?.id)
    }

    /// The type of an image's texels with as many lanes as `like`, if it is not `like` itself.
    pub fn signed_texel(&mut self, image: Option<Image>, like: Type) -> Result<Option<Id>> {
        let Some(texel) =
            image.map(|image| image.texel).filter(|&texel| texel.bits() == 0 && like.is_int())
        else {
            return Ok(None);
        };
        let lane = self.unit.ty(texel)?;
        Ok(Some(match like.lanes() {
            1 => lane,
            lanes => self.unit.out.declare_type(Op::TypeVector, &[lane, lanes]),
        }))
    }
}
