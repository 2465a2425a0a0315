//! What the target asks of the translation, worked out once.

use spirant_ir::{Error, Result, Space, Target};

use super::varargs::Convention;

const DEVICE_ONLY: Space = Space(5);
const HOST_ONLY: Space = Space(6);

#[derive(Clone, Copy, Default)]
pub struct Flavour {
    /// The module will be written as it is: each pointer in its space, with declared types,
    /// decorations, execution modes and hints.
    pub physical: bool,
    /// The source numbers its address spaces as SPIR-V does.
    pub spirv_spaces: bool,
    /// The version of SPIR-V that a hint may need.
    pub version: (u8, u8),
    /// The source is a shader for Vulkan, as clang makes of HLSL.
    pub shader: bool,
    pub assume: bool,
    pub fence: bool,
    pub function_pointers: bool,
    pub matrices: bool,
    pub stack_arrays: bool,
    /// None where a function cannot read its variable arguments.
    pub varargs: Option<Convention>,
    usm: bool,
}

impl Flavour {
    pub fn new(target: &Target, triple: &str) -> Self {
        let physical = target.is_physical();
        let mut flavour = Self {
            physical,
            spirv_spaces: physical || triple.starts_with("spir"),
            version: target.spirv_version,
            shader: !physical && triple.starts_with("spirv") && triple.contains("-vulkan"),
            varargs: Convention::of(triple).filter(|_| !physical),
            ..Self::default()
        };
        for name in physical.then(|| target.extensions.iter()).into_iter().flatten() {
            match name {
                "SPV_KHR_expect_assume" => flavour.assume = true,
                "SPV_EXT_arithmetic_fence" | "SPV_INTEL_arithmetic_fence" => flavour.fence = true,
                "SPV_KHR_cooperative_matrix" => flavour.matrices = true,
                "SPV_INTEL_function_pointers" => flavour.function_pointers = true,
                "SPV_INTEL_variable_length_array" => flavour.stack_arrays = true,
                "SPV_INTEL_usm_storage_classes" | "SPV_ALTERA_usm_storage_classes" => {
                    flavour.usm = true;
                }
                _ => {}
            }
        }
        flavour
    }

    /// The IR's space for one of the source's.
    pub fn space(&self, space: Space) -> Result<Space> {
        match space {
            _ if !self.spirv_spaces => Ok(space),
            DEVICE_ONLY | HOST_ONLY if !self.usm => Ok(Space::CROSS_WORKGROUP),
            _ if space <= Space::PUSH_CONSTANT => Ok(space),
            _ => Err(Error::unsupported(format!("the unknown address space {}", space.0))
                .help("SPIR-V has storage classes for the address spaces 0 to 13")),
        }
    }
}
