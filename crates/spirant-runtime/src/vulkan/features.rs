//! The optional features that kernels may need, and the check of a module against them.
//!
//! Buffers outlive any one module, so a device is opened with all of these that it has. The tables
//! follow the Vulkan specification's appendix on the SPIR-V environment.

use std::ffi::CStr;

use ash::vk;
use spirv::{Capability, ExecutionMode};

use super::failed;
use super::instance::{Adapter, Instance};
use crate::scan::Needs;
use crate::{Error, Result};

/// The version of an extension that is used only when the device offers it by name.
const NEVER: u32 = u32::MAX;

/// A Vulkan extension, the Vulkan 1.x that includes it, and the SPIR-V extension that it allows.
type Extension = (&'static CStr, u32, &'static str);

const FLOAT_CONTROLS: Extension = (c"VK_KHR_shader_float_controls", 2, "SPV_KHR_float_controls");
const SPIRV_1_4: Extension = (c"VK_KHR_spirv_1_4", 2, "");
const CLOCK: Extension = (c"VK_KHR_shader_clock", NEVER, "SPV_KHR_shader_clock");

/// Those with no features of their own to switch on.
const PLAIN: &[Extension] = &[
    FLOAT_CONTROLS,
    SPIRV_1_4,
    (c"VK_KHR_storage_buffer_storage_class", 1, "SPV_KHR_storage_buffer_storage_class"),
    (c"VK_KHR_shader_non_semantic_info", 3, "SPV_KHR_non_semantic_info"),
    (c"VK_EXT_shader_atomic_float2", NEVER, "SPV_EXT_shader_atomic_float16_add"),
    (c"VK_GOOGLE_decorate_string", NEVER, "SPV_GOOGLE_decorate_string"),
    (c"VK_GOOGLE_hlsl_functionality1", NEVER, "SPV_GOOGLE_hlsl_functionality1"),
    (c"VK_GOOGLE_user_type", NEVER, "SPV_GOOGLE_user_type"),
    // A device that offers this one must be opened with it.
    (c"VK_KHR_portability_subset", NEVER, ""),
];

macro_rules! optional_features {
    ($($field:ident: $ty:ident = $extension:expr;)*) => {
        const WITH_FEATURES: &[Extension] = &[$($extension),*];

        #[derive(Default)]
        struct Optional {
            $($field: vk::$ty<'static>,)*
        }

        impl Optional {
            /// Links the structures that the device knows.
            fn chain(&mut self, has: impl Fn(Extension) -> bool) -> vk::PhysicalDeviceFeatures2<'_> {
                let mut chain = vk::PhysicalDeviceFeatures2::default();
                $(if has($extension) {
                    self.$field.p_next = std::ptr::null_mut();
                    chain = chain.push_next(&mut self.$field);
                })*
                chain
            }
        }
    };
}

optional_features! {
    storage16: PhysicalDevice16BitStorageFeatures =
        (c"VK_KHR_16bit_storage", 1, "SPV_KHR_16bit_storage");
    pointers: PhysicalDeviceVariablePointersFeatures =
        (c"VK_KHR_variable_pointers", 1, "SPV_KHR_variable_pointers");
    storage8: PhysicalDevice8BitStorageFeatures =
        (c"VK_KHR_8bit_storage", 2, "SPV_KHR_8bit_storage");
    narrow: PhysicalDeviceShaderFloat16Int8Features = (c"VK_KHR_shader_float16_int8", 2, "");
    atomic64: PhysicalDeviceShaderAtomicInt64Features = (c"VK_KHR_shader_atomic_int64", 2, "");
    subgroup_types: PhysicalDeviceShaderSubgroupExtendedTypesFeatures =
        (c"VK_KHR_shader_subgroup_extended_types", 2, "");
    scalar_layout: PhysicalDeviceScalarBlockLayoutFeatures = (c"VK_EXT_scalar_block_layout", 2, "");
    memory_model: PhysicalDeviceVulkanMemoryModelFeatures =
        (c"VK_KHR_vulkan_memory_model", 2, "SPV_KHR_vulkan_memory_model");
    zeroed: PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures =
        (c"VK_KHR_zero_initialize_workgroup_memory", 3, "");
    maintenance4: PhysicalDeviceMaintenance4Features = (c"VK_KHR_maintenance4", 3, "");
    dot_product: PhysicalDeviceShaderIntegerDotProductFeatures =
        (c"VK_KHR_shader_integer_dot_product", 3, "SPV_KHR_integer_dot_product");
    rotate: PhysicalDeviceShaderSubgroupRotateFeaturesKHR =
        (c"VK_KHR_shader_subgroup_rotate", 4, "SPV_KHR_subgroup_rotate");
    assume: PhysicalDeviceShaderExpectAssumeFeaturesKHR =
        (c"VK_KHR_shader_expect_assume", 4, "SPV_KHR_expect_assume");
    float_controls2: PhysicalDeviceShaderFloatControls2FeaturesKHR =
        (c"VK_KHR_shader_float_controls2", 4, "SPV_KHR_float_controls2");
    atomic_float: PhysicalDeviceShaderAtomicFloatFeaturesEXT =
        (c"VK_EXT_shader_atomic_float", NEVER, "SPV_EXT_shader_atomic_float_add");
    atomic_float2: PhysicalDeviceShaderAtomicFloat2FeaturesEXT =
        (c"VK_EXT_shader_atomic_float2", NEVER, "SPV_EXT_shader_atomic_float_min_max");
    clock: PhysicalDeviceShaderClockFeaturesKHR = CLOCK;
    uniform_flow: PhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR = (
        c"VK_KHR_shader_subgroup_uniform_control_flow",
        NEVER,
        "SPV_KHR_subgroup_uniform_control_flow",
    );
    reconvergence: PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR =
        (c"VK_KHR_shader_maximal_reconvergence", NEVER, "SPV_KHR_maximal_reconvergence");
    layout: PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR = (
        c"VK_KHR_workgroup_memory_explicit_layout",
        NEVER,
        "SPV_KHR_workgroup_memory_explicit_layout",
    );
}

/// What a device has, and is opened with.
#[derive(Default)]
pub struct Features {
    minor: u32,
    /// Those that the device offers, and its version does not include.
    pub extensions: Vec<&'static CStr>,
    core: vk::PhysicalDeviceFeatures,
    optional: Optional,
    subgroup: vk::SubgroupFeatureFlags,
    floats: vk::PhysicalDeviceFloatControlsProperties<'static>,
}

/// Whether a device has something, and its name in Vulkan.
type Support = (vk::Bool32, &'static str);
const ALWAYS: Support = (vk::TRUE, "");

fn known() -> impl Iterator<Item = Extension> {
    PLAIN.iter().chain(WITH_FEATURES).copied()
}

impl Features {
    pub fn of(instance: &Instance, adapter: &Adapter, robust: bool) -> Result<Self> {
        // SAFETY: the adapter is the instance's.
        let offered = unsafe { instance.raw.enumerate_device_extension_properties(adapter.raw) }
            .map_err(failed("vkEnumerateDeviceExtensionProperties"))?;
        let mut features =
            Self { minor: adapter.minor, subgroup: adapter.subgroup_operations, ..Self::default() };
        for extension @ (name, ..) in known() {
            let is_offered = offered.iter().any(|it| it.extension_name_as_c_str() == Ok(name));
            if is_offered && !features.has(extension) {
                features.extensions.push(name);
            }
        }
        if features.has(FLOAT_CONTROLS) {
            let mut query =
                vk::PhysicalDeviceProperties2::default().push_next(&mut features.floats);
            // SAFETY: the device knows the structure.
            unsafe { instance.raw.get_physical_device_properties2(adapter.raw, &mut query) };
        }
        let mut query = features.chain();
        // SAFETY: the device knows each structure in the chain.
        unsafe { instance.raw.get_physical_device_features2(adapter.raw, &mut query) };
        let core = query.features;
        features.core = vk::PhysicalDeviceFeatures {
            // It keeps a kernel's stray access from the host's memory and from other buffers.
            robust_buffer_access: core.robust_buffer_access & u32::from(robust),
            shader_float64: core.shader_float64,
            shader_int64: core.shader_int64,
            shader_int16: core.shader_int16,
            ..Default::default()
        };
        // The model without its device scope would forbid that scope to every module.
        let model = &mut features.optional.memory_model;
        model.vulkan_memory_model &= model.vulkan_memory_model_device_scope;
        model.vulkan_memory_model_availability_visibility_chains &= model.vulkan_memory_model;
        Ok(features)
    }

    /// The features as Vulkan takes them.
    pub fn chain(&mut self) -> vk::PhysicalDeviceFeatures2<'_> {
        let has = |(name, since, _)| self.minor >= since || self.extensions.contains(&name);
        self.optional.chain(has).features(self.core)
    }

    fn has(&self, (name, since, _): Extension) -> bool {
        self.minor >= since || self.extensions.contains(&name)
    }

    /// Names the first thing that the module needs and the device lacks.
    pub fn check(&self, needs: &Needs, device: &str) -> Result<()> {
        let require = |(has, name): (vk::Bool32, &str), what: std::fmt::Arguments<'_>| match has {
            vk::FALSE => Err(Error::Unsupported(format!(
                "the module uses {what}, which needs {name}, and {device} does not have that"
            ))),
            _ => Ok(()),
        };
        let unknown = |what: String| {
            Error::Unsupported(format!("the module uses {what}, which this runtime cannot enable"))
        };
        let newest = match self.minor {
            1 => 3 + u32::from(self.has(SPIRV_1_4)),
            2 => 5,
            _ => 6,
        };
        if let (major, minor) = needs.version
            && (major != 1 || minor > newest)
        {
            return Err(Error::Unsupported(format!(
                "the module is SPIR-V {major}.{minor}, but {device} takes at most 1.{newest}; build \
                 it for the target vulkan1.{}",
                self.minor
            )));
        }
        for &number in &needs.capabilities {
            let capability = Capability::from_u32(number)
                .ok_or_else(|| unknown(format!("capability {number}")))?;
            let support = (self.capability(capability))
                .ok_or_else(|| unknown(format!("the capability {capability:?}")))?;
            require(support, format_args!("the capability {capability:?}"))?;
        }
        for name in &needs.extensions {
            let extension = (known().find(|&(_, _, allowed)| allowed == name))
                .ok_or_else(|| unknown(format!("the extension {name}")))?;
            let support = (self.has(extension).into(), &*extension.0.to_string_lossy());
            require(support, format_args!("the extension {name}"))?;
        }
        for &(mode, operand) in &needs.modes {
            if let Some((has, name)) = self.float_mode(mode, operand) {
                require((has, &format!("shader{mode:?}Float{operand}")), format_args!("{name}"))?;
            }
            require(self.mode(mode), format_args!("the execution mode {mode:?}"))?;
        }
        if needs.zeroed_workgroup_memory {
            let has = self.optional.zeroed.shader_zero_initialize_workgroup_memory;
            let what = format_args!("initialized workgroup memory");
            require((has, "shaderZeroInitializeWorkgroupMemory"), what)?;
        }
        Ok(())
    }

    fn capability(&self, capability: Capability) -> Option<Support> {
        use Capability as C;
        use vk::SubgroupFeatureFlags as S;
        let (core, it) = (&self.core, &self.optional);
        let (add, min_max) = (&it.atomic_float, &it.atomic_float2);
        let subgroup = |flag, name| (self.subgroup.contains(flag).into(), name);
        Some(match capability {
            C::Matrix | C::Shader | C::DeviceGroup => ALWAYS,
            // Each is checked with the execution mode that gives its width.
            C::DenormPreserve
            | C::DenormFlushToZero
            | C::SignedZeroInfNanPreserve
            | C::RoundingModeRTE
            | C::RoundingModeRTZ => ALWAYS,
            C::Float64 => (core.shader_float64, "shaderFloat64"),
            C::Int64 => (core.shader_int64, "shaderInt64"),
            C::Int16 => (core.shader_int16, "shaderInt16"),
            C::Int8 => (it.narrow.shader_int8, "shaderInt8"),
            C::Float16 => (it.narrow.shader_float16, "shaderFloat16"),
            C::Int64Atomics => {
                (it.atomic64.shader_buffer_int64_atomics, "shaderBufferInt64Atomics")
            }
            C::StorageBuffer16BitAccess => {
                (it.storage16.storage_buffer16_bit_access, "storageBuffer16BitAccess")
            }
            C::UniformAndStorageBuffer16BitAccess => (
                it.storage16.uniform_and_storage_buffer16_bit_access,
                "uniformAndStorageBuffer16BitAccess",
            ),
            C::StoragePushConstant16 => {
                (it.storage16.storage_push_constant16, "storagePushConstant16")
            }
            C::StorageBuffer8BitAccess => {
                (it.storage8.storage_buffer8_bit_access, "storageBuffer8BitAccess")
            }
            C::UniformAndStorageBuffer8BitAccess => (
                it.storage8.uniform_and_storage_buffer8_bit_access,
                "uniformAndStorageBuffer8BitAccess",
            ),
            C::StoragePushConstant8 => (it.storage8.storage_push_constant8, "storagePushConstant8"),
            C::VariablePointersStorageBuffer => {
                (it.pointers.variable_pointers_storage_buffer, "variablePointersStorageBuffer")
            }
            C::VariablePointers => (it.pointers.variable_pointers, "variablePointers"),
            C::VulkanMemoryModel | C::VulkanMemoryModelDeviceScope => {
                (it.memory_model.vulkan_memory_model, "vulkanMemoryModelDeviceScope")
            }
            C::GroupNonUniform => subgroup(S::BASIC, "basic subgroup operations"),
            C::GroupNonUniformVote => subgroup(S::VOTE, "subgroup votes"),
            C::GroupNonUniformArithmetic => subgroup(S::ARITHMETIC, "subgroup arithmetic"),
            C::GroupNonUniformBallot => subgroup(S::BALLOT, "subgroup ballots"),
            C::GroupNonUniformShuffle => subgroup(S::SHUFFLE, "subgroup shuffles"),
            C::GroupNonUniformShuffleRelative => {
                subgroup(S::SHUFFLE_RELATIVE, "relative subgroup shuffles")
            }
            C::GroupNonUniformClustered => subgroup(S::CLUSTERED, "clustered subgroup operations"),
            C::GroupNonUniformQuad => subgroup(S::QUAD, "quad subgroup operations"),
            C::GroupNonUniformRotateKHR => {
                (it.rotate.shader_subgroup_rotate, "shaderSubgroupRotate")
            }
            C::DotProduct
            | C::DotProductInputAll
            | C::DotProductInput4x8Bit
            | C::DotProductInput4x8BitPacked => {
                (it.dot_product.shader_integer_dot_product, "shaderIntegerDotProduct")
            }
            C::ExpectAssumeKHR => (it.assume.shader_expect_assume, "shaderExpectAssume"),
            C::FloatControls2 => {
                (it.float_controls2.shader_float_controls2, "shaderFloatControls2")
            }
            C::ShaderClockKHR => (self.has(CLOCK).into(), "VK_KHR_shader_clock"),
            C::AtomicFloat16AddEXT => {
                (min_max.shader_buffer_float16_atomic_add, "shaderBufferFloat16AtomicAdd")
            }
            C::AtomicFloat32AddEXT => {
                (add.shader_buffer_float32_atomic_add, "shaderBufferFloat32AtomicAdd")
            }
            C::AtomicFloat64AddEXT => {
                (add.shader_buffer_float64_atomic_add, "shaderBufferFloat64AtomicAdd")
            }
            C::AtomicFloat16MinMaxEXT => {
                (min_max.shader_buffer_float16_atomic_min_max, "shaderBufferFloat16AtomicMinMax")
            }
            C::AtomicFloat32MinMaxEXT => {
                (min_max.shader_buffer_float32_atomic_min_max, "shaderBufferFloat32AtomicMinMax")
            }
            C::AtomicFloat64MinMaxEXT => {
                (min_max.shader_buffer_float64_atomic_min_max, "shaderBufferFloat64AtomicMinMax")
            }
            C::WorkgroupMemoryExplicitLayoutKHR => {
                (it.layout.workgroup_memory_explicit_layout, "workgroupMemoryExplicitLayout")
            }
            C::WorkgroupMemoryExplicitLayout8BitAccessKHR => (
                it.layout.workgroup_memory_explicit_layout8_bit_access,
                "workgroupMemoryExplicitLayout8BitAccess",
            ),
            C::WorkgroupMemoryExplicitLayout16BitAccessKHR => (
                it.layout.workgroup_memory_explicit_layout16_bit_access,
                "workgroupMemoryExplicitLayout16BitAccess",
            ),
            _ => return None,
        })
    }

    fn mode(&self, mode: ExecutionMode) -> Support {
        let it = &self.optional;
        match mode {
            ExecutionMode::LocalSizeId => (it.maintenance4.maintenance4, "maintenance4"),
            ExecutionMode::MaximallyReconvergesKHR => {
                (it.reconvergence.shader_maximal_reconvergence, "shaderMaximalReconvergence")
            }
            ExecutionMode::SubgroupUniformControlFlowKHR => (
                it.uniform_flow.shader_subgroup_uniform_control_flow,
                "shaderSubgroupUniformControlFlow",
            ),
            _ => ALWAYS,
        }
    }

    /// Whether floats of this width can have the mode, and what it asks for; `None` for other modes.
    fn float_mode(&self, mode: ExecutionMode, bits: u32) -> Option<Support> {
        let it = &self.floats;
        let (by_width, what) = match mode {
            ExecutionMode::SignedZeroInfNanPreserve => (
                [
                    it.shader_signed_zero_inf_nan_preserve_float16,
                    it.shader_signed_zero_inf_nan_preserve_float32,
                    it.shader_signed_zero_inf_nan_preserve_float64,
                ],
                "signed zeros, infinities and NaNs",
            ),
            ExecutionMode::DenormPreserve => (
                [
                    it.shader_denorm_preserve_float16,
                    it.shader_denorm_preserve_float32,
                    it.shader_denorm_preserve_float64,
                ],
                "subnormal floats",
            ),
            ExecutionMode::DenormFlushToZero => (
                [
                    it.shader_denorm_flush_to_zero_float16,
                    it.shader_denorm_flush_to_zero_float32,
                    it.shader_denorm_flush_to_zero_float64,
                ],
                "flushing of subnormal floats",
            ),
            ExecutionMode::RoundingModeRTE => (
                [
                    it.shader_rounding_mode_rte_float16,
                    it.shader_rounding_mode_rte_float32,
                    it.shader_rounding_mode_rte_float64,
                ],
                "rounding to even",
            ),
            ExecutionMode::RoundingModeRTZ => (
                [
                    it.shader_rounding_mode_rtz_float16,
                    it.shader_rounding_mode_rtz_float32,
                    it.shader_rounding_mode_rtz_float64,
                ],
                "rounding towards zero",
            ),
            _ => return None,
        };
        let index = [16, 32, 64].iter().position(|&width| width == bits);
        Some((index.map_or(vk::FALSE, |index| by_width[index]), what))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_device_names_what_it_lacks() {
        let bare = Features { minor: 1, ..Features::default() };
        let base = || Needs { version: (1, 3), ..Needs::default() };
        assert_eq!(bare.check(&base(), "it"), Ok(()));
        let capability = |it: Capability| Needs { capabilities: vec![it as u32], ..base() };
        let mode = |mode, operand| Needs { modes: vec![(mode, operand)], ..base() };
        let extension = |name: &str| Needs { extensions: vec![name.into()], ..base() };
        for (needs, named) in [
            (Needs { version: (1, 5), ..base() }, "SPIR-V 1.5, but it takes at most 1.3"),
            (capability(Capability::Float64), "shaderFloat64"),
            (capability(Capability::GroupNonUniformBallot), "subgroup ballots"),
            (capability(Capability::Kernel), "Kernel, which this runtime cannot enable"),
            (extension("SPV_KHR_float_controls"), "VK_KHR_shader_float_controls"),
            (extension("SPV_X_y"), "SPV_X_y"),
            (mode(ExecutionMode::DenormPreserve, 32), "shaderDenormPreserveFloat32"),
            (mode(ExecutionMode::LocalSizeId, 9), "maintenance4"),
            (Needs { zeroed_workgroup_memory: true, ..base() }, "shaderZeroInitialize"),
        ] {
            let error = bare.check(&needs, "it").unwrap_err().to_string();
            assert!(error.contains(named), "{error}");
        }
    }
}
