//! Images, samplers and the other handles that a shader's instructions take.

use spirant_ir::{
    Compound, Error, Global, Inst, Module, Note, Op as Ir, Operand, Result, Type, Value,
};
use spirv::{AccessQualifier, Capability, Dim, ImageFormat, Op, Scope, StorageClass};

use crate::binary::{Binary, Id};
use crate::function::Writer;
use crate::interface::Index;

/// The operands of `OpTypeImage` that matter here.
#[derive(Clone, Copy)]
pub struct Image {
    pub ty: Type,
    /// The type of a texel's lanes.
    pub texel: Type,
    pub dim: Option<Dim>,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    pub is_storage: bool,
    has_format: bool,
    has_atomics: bool,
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
    use {
        ImageFormat::{R32i, R32ui},
        Operand::Word,
    };
    let Note { op, operands } = definition(module, ty)?;
    match (op, &operands[..]) {
        (Op::TypeSampledImage, &[Operand::Type(image)]) => image_of(module, image),
        (
            Op::TypeImage,
            &[
                Operand::Type(texel),
                Word(dim),
                _,
                Word(arrayed),
                Word(samples),
                Word(sampled),
                Word(format),
                ..,
            ],
        ) => Some(Image {
            ty,
            texel,
            dim: Dim::from_u32(dim),
            is_arrayed: arrayed == 1,
            is_multisampled: samples == 1,
            is_storage: sampled == 2,
            has_format: format != 0,
            has_atomics: sampled == 2 && [R32i as u32, R32ui as u32].contains(&format),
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

pub fn has_storage_images(module: &Module, global: Global) -> bool {
    let image = image_of(module, held(module, global).0);
    image.is_some_and(|it| it.is_storage && it.dim != Some(Dim::DimSubpassData))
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
    /// A pointer to the handle that starts `offset` bytes into a descriptor variable.
    fn descriptor(&mut self, global: Global, offset: Value) -> Result<Handle> {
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
        Ok(handle)
    }

    /// Loads that handle.
    pub fn handle(&mut self, global: Global, offset: Value) -> Result<Handle> {
        let handle = self.descriptor(global, offset)?;
        let id = self.emit(Op::Load, held(self.module, global).0, &[handle.id])?;
        self.derived(handle, id)
    }

    /// An atomic instruction whose pointer is an image, its offset, a coordinate and a sample.
    pub fn texel_atomic(&mut self, inst: &Inst, op: Op) -> Result<Id> {
        let misfit = |what| Error::invalid(format!("Op{op:?} on a texel needs {what}"));
        let [image, offset, coordinate, sample, _, _, ref rest @ ..] = inst.args[..] else {
            return Err(misfit("more operands"));
        };
        let Ir::Global(global) = self.body[image].op else { return Err(misfit("an image")) };
        let handle = self.descriptor(global, offset)?;
        let values = &rest[usize::from(rest.len() == 3)..];
        let ty = values.first().map_or(inst.ty, |&value| self.body.ty(value));
        let image =
            handle.image.filter(|image| image.has_atomics && image.holds(ty) && ty.is_int());
        let image = image.ok_or_else(|| misfit("a storage image of the format R32ui or R32i"))?;
        if self.body.ty(coordinate) != Type::I32.with_lanes(image.texel_coordinates()) {
            return Err(misfit("a 32-bit coordinate for each dimension"));
        }
        let (texel, first) = (self.unit.ty(image.texel)?, self.unit.out.word(0));
        let sample = if image.is_multisampled { self.value(sample)? } else { first };
        let pointer_type = self.unit.out.pointer_type(StorageClass::Image, texel);
        let place = [handle.id, self.value(coordinate)?, sample];
        let pointer = self.emit_typed(Op::ImageTexelPointer, pointer_type, &place);
        // The front end puts fences round it for any order but the relaxed one.
        let mut words =
            vec![self.derived(handle, pointer)?.id, self.unit.out.word(Scope::Device as u32)];
        words.extend(std::iter::repeat_n(first, 1 + rest.len() - values.len()));
        for &value in values {
            let id = self.value(value)?;
            words.push(if image.texel == ty {
                id
            } else {
                self.emit_typed(Op::Bitcast, texel, &[id])
            });
        }
        if inst.ty == Type::VOID {
            return Ok(self.emit_void(op, &words));
        }
        let old = self.emit_typed(op, texel, &words);
        if image.texel == ty { Ok(old) } else { self.emit(Op::Bitcast, ty, &[old]) }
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
