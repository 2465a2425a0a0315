//! The codes by which `spirant-std` names types. It describes them in `shader/instruction.rs`.

use spirant_ir::{Compound, Error, Module, Note, Operand, Result, Type};
use spirv::{Dim, Op};

use crate::shader;

/// The operands of `OpTypeImage`.
#[derive(Clone, Copy)]
pub(super) struct Image {
    texel: u8,
    pub dim: Dim,
    depth: u8,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    sampled: u8,
    format: u8,
    pub has_sampler: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Code {
    Nothing,
    /// A scalar or a vector, or a matrix if it has any columns.
    Numbers {
        ty: Type,
        columns: u32,
    },
    Image(Image),
    Sampler,
    AccelerationStructure,
    Variable,
    Text,
}

const BOOL: u8 = 1;
const SIGNED: u8 = 2;
const UNSIGNED: u8 = 3;
const FLOAT: u8 = 4;

impl Code {
    pub fn decode(code: u64) -> Result<Self> {
        Self::parse(code.to_le_bytes()).ok_or_else(|| {
            Error::invalid(format!("{code:#x} stands for no type"))
                .help("use the same version of spirant-std as of Spirant")
        })
    }

    fn parse(bytes: [u8; 8]) -> Option<Self> {
        Some(match bytes {
            [0, ..] => Self::Nothing,
            [class @ BOOL..=FLOAT, bits, lanes @ 1..=4, columns @ 0..=4, ..] => {
                let lane = match (class, bits) {
                    (BOOL, _) => Type::BOOL,
                    (SIGNED | UNSIGNED, 8 | 16 | 32 | 64) => Type::int(bits.into()),
                    (FLOAT, 32) => Type::F32,
                    (FLOAT, 64) => Type::F64,
                    _ => return None,
                };
                Self::Numbers { ty: lane.with_lanes(lanes.into()), columns: columns.into() }
            }
            [
                class @ (5 | 6),
                texel,
                dim,
                depth @ 0..=2,
                arrayed,
                multisampled,
                sampled,
                format,
            ] => Self::Image(Image {
                texel,
                dim: Dim::from_u32(dim.into())?,
                depth,
                is_arrayed: arrayed != 0,
                is_multisampled: multisampled != 0,
                sampled,
                format,
                has_sampler: class == 6,
            }),
            [7, ..] => Self::Sampler,
            [8, ..] => Self::AccelerationStructure,
            [9, ..] => Self::Variable,
            [10, ..] => Self::Text,
            _ => return None,
        })
    }

    /// The type of a handle, or else void.
    pub fn handle_type(self, module: &mut Module) -> Type {
        match self {
            Self::Image(image) => image.ty(module),
            Self::Sampler => define(module, Op::TypeSampler, Vec::new()),
            Self::AccelerationStructure => {
                define(module, Op::TypeAccelerationStructureKHR, Vec::new())
            }
            _ => Type::VOID,
        }
    }
}

pub(super) fn define(module: &mut Module, op: Op, operands: Vec<Operand>) -> Type {
    module.define_unnamed(Compound::Spirv(Note { op, operands }))
}

impl Image {
    fn ty(self, module: &mut Module) -> Type {
        let texel = match self.texel {
            SIGNED => shader::signed(module, Type::I32),
            UNSIGNED => Type::I32,
            _ => Type::F32,
        };
        let (arrayed, multisampled) = (self.is_arrayed.into(), self.is_multisampled.into());
        let words = [self.dim as u8, self.depth, arrayed, multisampled, self.sampled, self.format];
        let words = words.map(|word| Operand::Word(word.into()));
        let image = define(
            module,
            Op::TypeImage,
            [Operand::Type(texel)].into_iter().chain(words).collect(),
        );
        match self.has_sampler {
            true => define(module, Op::TypeSampledImage, vec![Operand::Type(image)]),
            false => image,
        }
    }

    pub fn is_texture(self) -> bool {
        self.sampled == 1
    }

    pub fn has_floats(self) -> bool {
        self.texel == FLOAT
    }

    /// Refuses the types that Vulkan lacks.
    pub fn check(self) -> Result<()> {
        let is_subpass = self.dim == Dim::DimSubpassData;
        let fault = match () {
            () if !matches!(self.sampled, 1 | 2) => {
                let error = Error::invalid("the image does not say whether it is sampled");
                return Err(error.help("add `sampled` for a texture, or else `sampled = false`"));
            }
            () if self.dim == Dim::DimRect => "Vulkan has no `rect` images",
            () if self.has_sampler && (!self.is_texture() || self.dim == Dim::DimBuffer) => {
                "a `SampledImage` needs an image that is `sampled`, and no `buffer`"
            }
            () if is_subpass && (self.is_texture() || self.is_arrayed || self.format != 0) => {
                "a `subpass` image needs `sampled = false` and a `type`, and cannot be `arrayed`"
            }
            () if self.is_multisampled && self.dim != Dim::Dim2D && !is_subpass => {
                "only a `2D` or `subpass` image can be `multisampled`"
            }
            () if self.is_arrayed && matches!(self.dim, Dim::Dim3D | Dim::DimBuffer) => {
                "a `3D` or `buffer` image cannot be `arrayed`"
            }
            () => return Ok(()),
        };
        Err(Error::invalid(fault))
    }
}
