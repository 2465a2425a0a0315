//! What a host needs to know to launch a kernel that Spirant compiled.
//!
//! A kernel takes storage buffers in descriptor set 0 and one block of push constants. The block
//! starts with the first workgroup of the dispatch ([`BASE_GROUP_OFFSET`]) and the size of the
//! whole launch ([`THREADS_OFFSET`]), so a launch may be split into any number of dispatches.
//! Every buffer is padded to a multiple of 4 bytes, and is at least 4 bytes long.
//!
//! On OpenCL the buffers are the kernel's first arguments, by binding, and each word of that block
//! is one more. A [`direct`](Kernel::direct) kernel has its source's parameters instead.
//!
//! A [`Shader`] has none of that: its source declares its whole interface.

mod budget;
mod direct;
#[doc(hidden)]
pub mod image;
mod json;
#[doc(hidden)]
pub mod needs;
mod shader;
mod wgsl;
#[doc(hidden)]
pub mod words;

use serde::{Deserialize, Serialize};
pub use shader::{
    DataType, Descriptor, DescriptorKind, Dimension, Image, Interpolation, Mode, Payload,
    PushConstants, Shader, SpecConstant, Stage, Variable,
};

/// The version of the JSON that this crate writes.
pub const FORMAT_VERSION: u32 = 1;
/// Where the push constants hold the dispatch's first workgroup, as three `u32`.
pub const BASE_GROUP_OFFSET: u32 = 0;
/// Where the push constants hold the number of invocations in the launch, as three `u32`.
pub const THREADS_OFFSET: u32 = 12;

/// How [`Reports::writers`] starts. Raise its number whenever text that an earlier release wrote would
/// no longer parse, or would mean something else. Not a stable interface.
#[doc(hidden)]
pub const WRITERS_HEADER: &str = "; version 1\n";

/// The address that writers have for the start of the buffer at `binding`. Not a stable interface.
#[doc(hidden)]
pub const fn buffer_address(binding: u32) -> u64 {
    (0x100 + binding as u64) << 32
}

/// Why reflection could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The words are not a SPIR-V module.
    #[error("malformed SPIR-V: {0}")]
    Spirv(&'static str),
    /// The JSON does not describe kernels.
    #[error("malformed reflection: {0}")]
    Json(String),
    /// The JSON has this version, which is not [`FORMAT_VERSION`].
    #[error("the reflection has version {0}, but this library reads version {FORMAT_VERSION}")]
    Version(u32),
}

/// The kernels and shaders of one module.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reflection {
    /// The version of this format.
    pub version: u32,
    /// The target's name, such as `vulkan1.2`.
    pub target: String,
    /// The entry points whose interface the compiler chose.
    pub kernels: Vec<Kernel>,
    /// The entry points whose source declares their interface.
    #[serde(default)]
    pub shaders: Vec<Shader>,
    /// What a device must have to load the module.
    #[serde(default)]
    pub requires: Requirements,
}

/// What a module asks of a device. Each list is sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Requirements {
    /// The major and minor version of SPIR-V.
    pub spirv_version: [u32; 2],
    /// Its SPIR-V capabilities, such as `Float64`.
    pub capabilities: Vec<String>,
    /// Its SPIR-V extensions, such as `SPV_KHR_float_controls`.
    pub extensions: Vec<String>,
    /// The features to enable, and the properties and subgroup flags that must be set, under
    /// their names in Vulkan, such as `shaderFloat64`.
    pub vulkan_features: Vec<String>,
    /// The device extensions to enable, unless the device's version of Vulkan includes them.
    pub vulkan_extensions: Vec<String>,
    /// For an OpenCL module, the extensions that a device must have, such as `cl_khr_fp64`.
    pub opencl_extensions: Vec<String>,
}

/// One entry point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kernel {
    /// Its name in the module.
    pub name: String,
    /// The path of its function, if it is a Rust kernel.
    pub path: Option<String>,
    /// Whether it is an OpenCL kernel with its source's own parameters, and no hidden ones. The
    /// `binding` of each is then its index, and a value is passed as such.
    #[serde(default)]
    pub direct: bool,
    /// Whether it stands for a compute [`Shader`]. It is then not told the size of its launch, and
    /// its push constants are its own.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub explicit: bool,
    /// Invocations per workgroup. For a direct kernel that is resizable, `[1, 1, 1]` means any.
    pub workgroup_size: [u32; 3],
    /// Whether the host may change that size: unless it is direct, to at most 1024 invocations.
    #[serde(default)]
    pub resizable: bool,
    /// If it is resizable and for Vulkan, the `SpecId` of each side.
    pub workgroup_size_ids: Option<[u32; 3]>,
    /// The `SpecId` of a word that makes the kernel faster. A host may set it to 1 if each side of
    /// the launch is a multiple of the workgroup's, and each [`ParamKind::Element`] buffer has an
    /// element for every invocation.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub whole_launch_id: Option<u32>,
    /// Bytes of workgroup memory.
    pub workgroup_bytes: u32,
    /// Bytes of push constants.
    pub push_constant_bytes: u32,
    /// Where the push constants hold the launch's number of dimensions, if the kernel reads it.
    pub dimensions_offset: Option<u32>,
    /// On a target with no push constants, the uniform buffer that holds their bytes instead.
    pub launch_binding: Option<u32>,
    /// The parameters that the host supplies, in order.
    pub params: Vec<Param>,
    /// The buffer for large constants, stacks and heaps, if the kernel needs one.
    pub arena: Option<Arena>,
    /// The buffer for panics and printed text, if the kernel needs one.
    pub reports: Option<Reports>,
}

/// One parameter of a kernel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Param {
    /// Its name in the source.
    pub name: String,
    /// Its type as the source spells it.
    pub type_name: String,
    /// What it is.
    pub kind: ParamKind,
    /// Bytes in the value, or in one element of the buffer.
    pub size: u32,
    /// Its buffer. A value with none is in the push constants, or has a `constant_id`.
    pub binding: Option<u32>,
    /// That binding's descriptor set, which is 0 unless the kernel is [explicit](Kernel::explicit).
    /// There, parameters in a row with one set and binding are the elements of an array.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub set: u32,
    /// For a value in specialisation constants, the `SpecId` of its first 4 bytes, as a `u32`. Each
    /// further 4 bytes have the next id.
    pub constant_id: Option<u32>,
    /// Where the push constants hold the value, or the buffer's number of elements as a `u32`.
    pub push_offset: Option<u32>,
    /// Whether the kernel may write the buffer; `false` is a promise that it never does.
    ///
    /// For SPIR-V the compiler looks at the code. For the interpreter it goes by the type alone,
    /// so a `&mut T`, an atomic or a pointer that is only read is writable there.
    pub writable: bool,
}

/// What a parameter is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ParamKind {
    /// One value for the whole launch.
    #[default]
    Value,
    /// `&[T]`: a buffer of any number of elements.
    Slice,
    /// `&mut T`: a buffer in which each invocation has its own element.
    Element,
    /// `&T`: a buffer of exactly one element.
    Single,
    /// A pointer in LLVM IR: a buffer whose size the kernel is not told.
    Pointer,
    /// A `local` pointer in OpenCL C. A direct kernel gets as many bytes as the host asks for, and
    /// any other has `size`.
    Workgroup,
    /// An OpenCL image or array of images, whose `type_name` is OpenCL C's.
    ///
    /// Unless the kernel is direct, it is a buffer of pixels with `size` bytes of sides in the push
    /// constants. Its format, `channel_order << 16 | channel_type`, has a `constant_id` or follows.
    /// With no `push_offset`, the sides have the ids after that one.
    Image,
    /// An OpenCL sampler. Unless the kernel is direct, it is a value: OpenCL C's `CLK_` flags.
    Sampler,
    /// Any other object, such as a pipe or a shader's image. Its `type_name` says which.
    Handle,
    /// A value in a shader's uniform buffer. The padding up to the next 16 bytes may be left out.
    Uniform,
}

/// A buffer that starts with constants and goes on with scratch memory for one dispatch.
///
/// It needs `constants.len() + bytes_per_invocation * n` bytes, where `n` counts every invocation
/// of the dispatch's workgroups. The scratch memory need not be cleared, and dispatches that share
/// it must not overlap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arena {
    /// Its binding.
    pub binding: u32,
    /// What the host writes at its start; a multiple of 4 bytes. In JSON it is Base64.
    #[serde(with = "json::base64_text")]
    pub constants: Vec<u8>,
    /// Scratch memory for each invocation, which may be none.
    pub bytes_per_invocation: u32,
}

/// A buffer of `u32` words in which invocations record panics and printed text.
///
/// It has a header of four words, which the host clears before a launch: the number of panics, the
/// words that their records asked for, and the same two for prints. Then come `panic_words` of
/// panic records and `print_words` of print records. In each part the records lie end to end, up
/// to the words asked for, the end of the part or a length of 0; later ones were dropped.
///
/// A record is its length in words, the index of its site, the invocation's three coordinates,
/// the site's arguments, and pieces of memory up to its end. A piece is the low and high word of
/// an address, a length in words, and those words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reports {
    /// Its binding.
    pub binding: u32,
    /// Room for panics.
    pub panic_words: u32,
    /// Room for prints.
    pub print_words: u32,
    /// The places that make records.
    pub sites: Vec<Site>,
    /// The code that sites name as their writer, in a form that only `spirant-runtime` reads. It has
    /// a version of its own, and looks at the pieces of memory in a record and the kernel's buffers.
    pub writers: String,
    /// With debug information, the calls that a record can name by their index: for each, its own
    /// frame and then those of the calls that it was inlined through.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Vec<Frame>>,
}

/// One step in a chain of calls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// The function, or the empty string.
    pub function: String,
    /// The source file. It is empty if it is unknown, or for a place in the compiler's input itself.
    pub file: String,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 when unknown.
    pub column: u32,
}

impl Frame {
    /// The frame with these fields.
    pub fn new(
        function: impl Into<String>,
        file: impl Into<String>,
        line: u32,
        column: u32,
    ) -> Self {
        Self { function: function.into(), file: file.into(), line, column }
    }
}

/// One place that panics or prints.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Site {
    /// The number of words of arguments in its records.
    pub arguments: u32,
    /// How many of the last of those words are a trace: the number of calls under way, and then the
    /// index in [`Reports::calls`] of each, from the outermost for as many as fit.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub trace_words: u32,
    /// With debug information, the place of a panic and the calls that it was inlined through.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<Frame>,
    /// The function that writes the message and place, given each argument as an `i32`. With
    /// none, the fields below say all.
    pub writer: Option<String>,
    /// The message, with one more piece than it has numbers. Between each two pieces stands the
    /// next two arguments' `u64`, low word first, in decimal.
    pub text: Vec<String>,
    /// The source file, or the empty string.
    pub file: String,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 when unknown.
    pub column: u32,
}
