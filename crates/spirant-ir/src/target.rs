//! What each target allows. Passes ask this table, and never the target's name.

use crate::Extensions;

/// The API whose rules a module follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// Vulkan 1.`minor`.
    Vulkan {
        /// 1 to 4.
        minor: u8,
    },
    /// WebGPU with no optional feature. Its modules are valid for Vulkan 1.1 too.
    WebGpu,
    /// OpenCL, whose pointers are real and this wide.
    OpenCl {
        /// 32 or 64.
        pointer_bits: u8,
    },
}

/// What one kernel may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Storage buffers, hidden ones included.
    pub storage_buffers: u32,
    /// Bytes in one of them.
    pub buffer_bytes: u64,
    /// Invocations in a workgroup.
    pub invocations: u32,
    /// The sides of a workgroup.
    pub workgroup_size: [u32; 3],
    /// Bytes of workgroup memory, with each variable rounded up to 16.
    pub workgroup_bytes: u32,
}

/// A target environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its API.
    pub api: Api,
    /// The major and minor version of SPIR-V to write, unless the module needs a later one.
    pub spirv_version: (u8, u8),
    /// The latest version that may be written.
    pub latest_version: (u8, u8),
    /// The extensions that may be used.
    pub extensions: Extensions,
    /// The integer widths that arithmetic may have. Others become 32-bit words.
    pub int_widths: &'static [u32],
    /// Whether arithmetic may have `f64`. If not, it is done on integers.
    pub has_f64: bool,
    /// Bytes of push constants that every device has, or of the buffer that stands in for them.
    pub push_constant_bytes: u32,
    /// Whether it has push constants. If not, they are read from a uniform buffer.
    pub has_push_constants: bool,
    /// Whether it has specialisation constants. If not, such values come with each launch. WGSL's
    /// overrides will not do, since arithmetic on them can make a pipeline an error.
    pub has_spec_constants: bool,
    /// The limits that are checked when compiling. With none, each device has its own.
    pub limits: Option<Limits>,
    /// Whether a module may say only what WGSL can, in a form that naga reads with the same meaning.
    pub wgsl_subset: bool,
}

impl Target {
    /// The target when none is named.
    pub const DEFAULT: Self = Self::ALL[1];

    /// Every target.
    pub const ALL: &[Self] = &[
        Self::vulkan("vulkan1.1", 1, 3),
        Self::vulkan("vulkan1.2", 2, 5),
        Self::vulkan("vulkan1.3", 3, 6),
        Self::vulkan("vulkan1.4", 4, 6),
        Self::WEBGPU,
        Self::opencl("opencl32", 32),
        Self::OPENCL64,
    ];

    /// OpenCL with 64-bit pointers and no extension.
    pub const OPENCL64: Self = Self::opencl("opencl64", 64);

    /// WebGPU, within its default limits.
    pub const WEBGPU: Self = Self {
        name: "webgpu",
        api: Api::WebGpu,
        spirv_version: (1, 3),
        latest_version: (1, 3),
        extensions: Extensions::ALL,
        int_widths: &[32],
        has_f64: false,
        // The step between dynamic offsets, so that one buffer can hold a block for each dispatch.
        push_constant_bytes: 256,
        has_push_constants: false,
        has_spec_constants: false,
        limits: Some(Limits {
            storage_buffers: 8,
            buffer_bytes: 128 << 20,
            invocations: 256,
            workgroup_size: [256, 256, 64],
            workgroup_bytes: 16 << 10,
        }),
        // WGSL allows 127 levels of braces. A switch takes two, and a few are needed to spare.
        wgsl_subset: true,
    };

    const fn vulkan(name: &'static str, minor: u8, spirv_minor: u8) -> Self {
        Self {
            name,
            api: Api::Vulkan { minor },
            spirv_version: (1, spirv_minor),
            latest_version: (1, spirv_minor),
            extensions: Extensions::ALL,
            int_widths: &[32],
            has_f64: true,
            push_constant_bytes: 128,
            has_push_constants: true,
            has_spec_constants: true,
            limits: None,
            // Within SPIR-V's limit of 1,023, and within the stack of a driver that recurses.
            wgsl_subset: false,
        }
    }

    const fn opencl(name: &'static str, pointer_bits: u8) -> Self {
        Self {
            name,
            api: Api::OpenCl { pointer_bits },
            // Drivers differ in the versions that they take, so the lowest that will do is best.
            spirv_version: (1, 0),
            latest_version: (1, 6),
            extensions: Extensions::NONE,
            int_widths: &[8, 16, 32, 64],
            has_spec_constants: false,
            ..Self::vulkan(name, 0, 0)
        }
    }

    /// Whether pointers are real, and control flow may be any graph.
    pub const fn is_physical(&self) -> bool {
        matches!(self.api, Api::OpenCl { .. })
    }

    /// The target with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|target| target.name == name).copied()
    }
}
