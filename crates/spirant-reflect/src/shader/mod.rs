//! Entry points whose source declares their interface.

mod interface;
mod kernel;
pub(crate) mod needs;
mod scan;
mod types;

use std::fmt;

use serde::{Deserialize, Serialize};

/// An entry point of any stage that has no bindings but those that its source declares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shader {
    /// Its name in the module.
    pub name: String,
    /// Where in a pipeline it runs.
    pub stage: Stage,
    /// Its execution modes, but for the size of its workgroups.
    pub modes: Vec<Mode>,
    /// Invocations per workgroup, in a compute, task or mesh shader.
    pub workgroup_size: Option<[u32; 3]>,
    /// The `SpecId` of each side that has one.
    pub workgroup_size_ids: [Option<u32>; 3],
    /// Bytes of workgroup memory, without padding.
    pub workgroup_bytes: u32,
    /// By location, and then the built-ins. Each member of a block is a variable of its own.
    pub inputs: Vec<Variable>,
    /// As for `inputs`.
    pub outputs: Vec<Variable>,
    /// What it shares with other ray-tracing, task or mesh shaders.
    pub payloads: Vec<Payload>,
    /// By set and binding.
    pub descriptors: Vec<Descriptor>,
    /// Its push constants, if it has any.
    pub push_constants: Option<PushConstants>,
    /// Its specialisation constants, by id.
    pub constants: Vec<SpecConstant>,
}

/// A stage of a pipeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)] // Vulkan's names say it all.
pub enum Stage {
    Vertex,
    TessellationControl,
    TessellationEvaluation,
    Geometry,
    Fragment,
    #[default]
    Compute,
    Task,
    Mesh,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
}

/// An execution mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mode {
    /// Its name in SPIR-V, such as `OutputVertices`.
    pub name: String,
    /// Its operands. A constant is given by its value.
    pub operands: Vec<u32>,
}

/// An input or an output.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Variable {
    /// Its name in the source, or the empty string.
    pub name: String,
    /// Its type, with the outer array of a stage that sees several vertices.
    #[serde(rename = "type")]
    pub ty: DataType,
    /// Its first location, unless it is a built-in.
    pub location: Option<u32>,
    /// Its first component there.
    pub component: u32,
    /// 1 for the second source of dual-source blending.
    pub index: u32,
    /// Its name in SPIR-V, such as `FragCoord`, if it is a built-in.
    pub built_in: Option<String>,
    /// How it varies over a primitive.
    pub interpolation: Interpolation,
    /// Those that it has of the decorations `Centroid`, `Sample`, `Patch`, `Invariant` and
    /// `PerPrimitiveEXT`.
    pub decorations: Vec<String>,
}

/// How a variable varies over a primitive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Interpolation {
    /// With perspective.
    #[default]
    Smooth,
    /// Linearly on the screen.
    NoPerspective,
    /// Not at all.
    Flat,
    /// The shader sees each vertex's value.
    PerVertex,
}

/// A scalar, vector or matrix, or arrays of one. It prints as `f32`, `f32x3` or `[f32x4x4; 2]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DataType {
    /// `bool`, a number such as `f32`, `i32` or `u16`, or else `struct`.
    pub scalar: String,
    /// The lanes of a vector or of a matrix's column; otherwise 1.
    pub lanes: u32,
    /// The columns of a matrix; otherwise 1.
    pub columns: u32,
    /// The lengths of the arrays round it, outermost first.
    pub lengths: Vec<u32>,
}

/// Data that shaders pass to each other outside their inputs and outputs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Payload {
    /// Its name in the source, or the empty string.
    pub name: String,
    /// Its storage class in SPIR-V, such as `RayPayloadKHR` or `ShaderRecordBufferKHR`.
    pub class: String,
    /// Its bytes.
    pub size: u32,
}

/// What a shader has at one binding.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Descriptor {
    /// Its name in the source, or the empty string.
    pub name: String,
    /// Its descriptor set.
    pub set: u32,
    /// Its binding there.
    pub binding: u32,
    /// Its type.
    pub kind: DescriptorKind,
    /// How many there are: 1 if it is no array, and `None` if the host chooses.
    pub count: Option<u32>,
    /// Whether the shader may write it.
    pub writable: bool,
    /// The least bytes that a storage or uniform buffer must have.
    pub size: u32,
    /// If the buffer ends in an array of any length, the bytes from one element to the next.
    pub stride: Option<u32>,
    /// The type of an image, a texel buffer or an input attachment.
    pub image: Option<Image>,
}

/// A type of descriptor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)] // Vulkan's names say it all.
pub enum DescriptorKind {
    #[default]
    StorageBuffer,
    UniformBuffer,
    StorageTexelBuffer,
    UniformTexelBuffer,
    StorageImage,
    SampledImage,
    CombinedImageSampler,
    Sampler,
    InputAttachment,
    AccelerationStructure,
}

/// The type of an image.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Image {
    /// How its texels are addressed.
    pub dimension: Dimension,
    /// What the shader gets for each channel: `f32`, `i32`, `u32`, `i64` or `u64`.
    pub scalar: String,
    /// Whether it has layers.
    pub arrayed: bool,
    /// Whether it has several samples to a texel.
    pub multisampled: bool,
    /// Whether it is declared to hold depths.
    pub depth: bool,
    /// The format that it must have, by its name in SPIR-V, such as `Rgba8`.
    pub format: Option<String>,
    /// For an input attachment, its index in the subpass.
    pub attachment_index: Option<u32>,
}

/// How an image's texels are addressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dimension {
    /// By one coordinate.
    #[serde(rename = "1d")]
    D1,
    /// By two.
    #[default]
    #[serde(rename = "2d")]
    D2,
    /// By three.
    #[serde(rename = "3d")]
    D3,
    /// By a direction.
    Cube,
    /// By an index into a buffer.
    Buffer,
    /// By the fragment's own place.
    Subpass,
}

/// A shader's push constants.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PushConstants {
    /// Their name in the source, or the empty string.
    pub name: String,
    /// The offset of the first member.
    pub offset: u32,
    /// The bytes from there to the end of the last.
    pub size: u32,
}

/// A specialisation constant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpecConstant {
    /// Its name in the source, or the empty string.
    pub name: String,
    /// Its `SpecId`.
    pub id: u32,
    /// `bool`, or a number such as `u32`.
    pub scalar: String,
    /// The bytes that the host gives for it; 4 for a `bool`.
    pub size: u32,
    /// Its bits if the host gives none.
    pub default: u64,
}

/// Writes a variant's name as words in lower case.
fn words(name: impl fmt::Debug, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = String::new();
    for letter in format!("{name:?}").chars() {
        text.extend((letter.is_uppercase() && !text.is_empty()).then_some(' '));
        text.push(letter.to_ascii_lowercase());
    }
    f.pad(&text)
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        words(self, f)
    }
}

impl fmt::Display for DescriptorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        words(self, f)
    }
}

impl fmt::Display for Interpolation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        words(self, f)
    }
}

impl fmt::Display for Dimension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::D1 => f.pad("1D"),
            Self::D2 => f.pad("2D"),
            Self::D3 => f.pad("3D"),
            _ => words(self, f),
        }
    }
}

impl fmt::Display for DataType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", "[".repeat(self.lengths.len()), self.scalar)?;
        for count in [self.columns, self.lanes].into_iter().filter(|&count| count > 1) {
            write!(f, "x{count}")?;
        }
        self.lengths.iter().rev().try_for_each(|length| write!(f, "; {length}]"))
    }
}
