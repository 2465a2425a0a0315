//! The optional features that kernels may need, and the check of a module against them.
//!
//! Buffers outlive any one module, so a device is opened with all of these that it has.

mod drawing;
#[cfg(test)]
mod tests;

use std::ffi::CStr;

use ash::vk;
use spirant_reflect::needs::{Needs, Support};

use super::failed;
use super::instance::{Adapter, Instance};
use crate::{Error, Result};

/// The version of an extension that is used only when the device offers it by name.
const NEVER: u32 = u32::MAX;

/// A Vulkan extension, and the Vulkan 1.x that includes it.
type Extension = (&'static CStr, u32);

const FLOAT_CONTROLS: Extension = (c"VK_KHR_shader_float_controls", 2);
const SIZE_CONTROL: Extension = (c"VK_EXT_subgroup_size_control", 3);
const MAINTENANCE4: Extension = (c"VK_KHR_maintenance4", 3);
const SPIRV_1_4: Extension = (c"VK_KHR_spirv_1_4", 2);

/// Those with no features of their own to switch on.
const PLAIN: &[Extension] = &[
    FLOAT_CONTROLS,
    SPIRV_1_4,
    (c"VK_KHR_storage_buffer_storage_class", 1),
    (c"VK_KHR_shader_non_semantic_info", 3),
    (c"VK_GOOGLE_decorate_string", NEVER),
    (c"VK_GOOGLE_hlsl_functionality1", NEVER),
    (c"VK_GOOGLE_user_type", NEVER),
    (c"VK_KHR_deferred_host_operations", NEVER),
    // A device that offers this one must be opened with it.
    (c"VK_KHR_portability_subset", NEVER),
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
    storage16: PhysicalDevice16BitStorageFeatures = (c"VK_KHR_16bit_storage", 1);
    pointers: PhysicalDeviceVariablePointersFeatures = (c"VK_KHR_variable_pointers", 1);
    storage8: PhysicalDevice8BitStorageFeatures = (c"VK_KHR_8bit_storage", 2);
    narrow: PhysicalDeviceShaderFloat16Int8Features = (c"VK_KHR_shader_float16_int8", 2);
    atomic64: PhysicalDeviceShaderAtomicInt64Features = (c"VK_KHR_shader_atomic_int64", 2);
    subgroup_types: PhysicalDeviceShaderSubgroupExtendedTypesFeatures =
        (c"VK_KHR_shader_subgroup_extended_types", 2);
    scalar_layout: PhysicalDeviceScalarBlockLayoutFeatures = (c"VK_EXT_scalar_block_layout", 2);
    memory_model: PhysicalDeviceVulkanMemoryModelFeatures = (c"VK_KHR_vulkan_memory_model", 2);
    indexing: PhysicalDeviceDescriptorIndexingFeatures = (c"VK_EXT_descriptor_indexing", 2);
    uniform_layout: PhysicalDeviceUniformBufferStandardLayoutFeatures =
        (c"VK_KHR_uniform_buffer_standard_layout", 2);
    zeroed: PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures =
        (c"VK_KHR_zero_initialize_workgroup_memory", 3);
    maintenance4: PhysicalDeviceMaintenance4Features = MAINTENANCE4;
    size_control: PhysicalDeviceSubgroupSizeControlFeatures = SIZE_CONTROL;
    dot_product: PhysicalDeviceShaderIntegerDotProductFeatures =
        (c"VK_KHR_shader_integer_dot_product", 3);
    rotate: PhysicalDeviceShaderSubgroupRotateFeaturesKHR = (c"VK_KHR_shader_subgroup_rotate", 4);
    assume: PhysicalDeviceShaderExpectAssumeFeaturesKHR = (c"VK_KHR_shader_expect_assume", 4);
    float_controls2: PhysicalDeviceShaderFloatControls2FeaturesKHR =
        (c"VK_KHR_shader_float_controls2", 4);
    atomic_float: PhysicalDeviceShaderAtomicFloatFeaturesEXT =
        (c"VK_EXT_shader_atomic_float", NEVER);
    atomic_float2: PhysicalDeviceShaderAtomicFloat2FeaturesEXT =
        (c"VK_EXT_shader_atomic_float2", NEVER);
    clock: PhysicalDeviceShaderClockFeaturesKHR = (c"VK_KHR_shader_clock", NEVER);
    uniform_flow: PhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR =
        (c"VK_KHR_shader_subgroup_uniform_control_flow", NEVER);
    reconvergence: PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR =
        (c"VK_KHR_shader_maximal_reconvergence", NEVER);
    layout: PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR =
        (c"VK_KHR_workgroup_memory_explicit_layout", NEVER);
    parameters: PhysicalDeviceShaderDrawParametersFeatures = (c"VK_KHR_shader_draw_parameters", 1);
    demote: PhysicalDeviceShaderDemoteToHelperInvocationFeatures =
        (c"VK_EXT_shader_demote_to_helper_invocation", 3);
    terminate: PhysicalDeviceShaderTerminateInvocationFeatures =
        (c"VK_KHR_shader_terminate_invocation", 3);
    mesh: PhysicalDeviceMeshShaderFeaturesEXT = (c"VK_EXT_mesh_shader", NEVER);
    addresses: PhysicalDeviceBufferDeviceAddressFeatures = (c"VK_KHR_buffer_device_address", 2);
    structures: PhysicalDeviceAccelerationStructureFeaturesKHR =
        (c"VK_KHR_acceleration_structure", NEVER);
    ray_query: PhysicalDeviceRayQueryFeaturesKHR = (c"VK_KHR_ray_query", NEVER);
    rays: PhysicalDeviceRayTracingPipelineFeaturesKHR = (c"VK_KHR_ray_tracing_pipeline", NEVER);
}

/// What a device has, and is opened with.
#[derive(Default)]
pub struct Features {
    minor: u32,
    draws: bool,
    /// Those that the device offers, and its version does not include.
    pub extensions: Vec<&'static CStr>,
    core: vk::PhysicalDeviceFeatures,
    optional: Optional,
    subgroup: vk::SubgroupFeatureFlags,
    floats: vk::PhysicalDeviceFloatControlsProperties<'static>,
    pub subgroup_sizes: vk::PhysicalDeviceSubgroupSizeControlProperties<'static>,
    /// Only a device with `maintenance4` has this limit.
    pub max_buffer_size: Option<u64>,
}

fn known() -> impl Iterator<Item = Extension> {
    PLAIN.iter().chain(WITH_FEATURES).copied()
}

fn is_wanted(extension: &CStr, draws: bool) -> bool {
    draws || !drawing::EXTENSIONS.contains(&extension)
}

impl Features {
    pub fn of(instance: &Instance, adapter: &Adapter, robust: bool, draws: bool) -> Result<Self> {
        // SAFETY: the adapter is the instance's.
        let offered = unsafe { instance.raw.enumerate_device_extension_properties(adapter.raw) }
            .map_err(failed("vkEnumerateDeviceExtensionProperties"))?;
        let mut features = Self {
            minor: adapter.minor,
            draws,
            subgroup: adapter.subgroup_operations,
            ..Self::default()
        };
        for extension @ (name, _) in known() {
            let is_offered = offered.iter().any(|it| it.extension_name_as_c_str() == Ok(name));
            if is_offered && is_wanted(name, draws) && !features.has(extension) {
                features.extensions.push(name);
            }
        }
        features.floats =
            features.properties(instance, adapter, FLOAT_CONTROLS).unwrap_or_default();
        features.subgroup_sizes =
            features.properties(instance, adapter, SIZE_CONTROL).unwrap_or_default();
        features.max_buffer_size = (features.properties(instance, adapter, MAINTENANCE4))
            .map(|it: vk::PhysicalDeviceMaintenance4Properties<'_>| it.max_buffer_size);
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
            shader_uniform_buffer_array_dynamic_indexing: core
                .shader_uniform_buffer_array_dynamic_indexing,
            shader_storage_buffer_array_dynamic_indexing: core
                .shader_storage_buffer_array_dynamic_indexing,
            ..if draws { core } else { Default::default() }
        };
        // These two would need features that are not asked for.
        let mesh = &mut features.optional.mesh;
        (mesh.multiview_mesh_shader, mesh.primitive_fragment_shading_rate_mesh_shader) = (0, 0);
        // Some devices forbid these beside robust buffers.
        let indexing = &mut features.optional.indexing;
        indexing.descriptor_binding_uniform_buffer_update_after_bind = vk::FALSE;
        indexing.descriptor_binding_storage_buffer_update_after_bind = vk::FALSE;
        indexing.descriptor_binding_uniform_texel_buffer_update_after_bind = vk::FALSE;
        indexing.descriptor_binding_storage_texel_buffer_update_after_bind = vk::FALSE;
        // The model without its device scope would forbid that scope to every module.
        let model = &mut features.optional.memory_model;
        model.vulkan_memory_model &= model.vulkan_memory_model_device_scope;
        model.vulkan_memory_model_availability_visibility_chains &= model.vulkan_memory_model;
        Ok(features)
    }

    /// The properties that come with an extension, if the device has it.
    fn properties<T: vk::ExtendsPhysicalDeviceProperties2 + Default>(
        &self,
        instance: &Instance,
        adapter: &Adapter,
        extension: Extension,
    ) -> Option<T> {
        let mut properties = self.has(extension).then(T::default)?;
        let mut query = vk::PhysicalDeviceProperties2::default().push_next(&mut properties);
        // SAFETY: the device knows the structure.
        unsafe { instance.raw.get_physical_device_properties2(adapter.raw, &mut query) };
        Some(properties)
    }

    /// The features as Vulkan takes them.
    pub fn chain(&mut self) -> vk::PhysicalDeviceFeatures2<'_> {
        let has = |(name, since)| {
            is_wanted(name, self.draws) && (self.minor >= since || self.extensions.contains(&name))
        };
        self.optional.chain(has).features(self.core)
    }

    fn has(&self, (name, since): Extension) -> bool {
        is_wanted(name, self.draws) && (self.minor >= since || self.extensions.contains(&name))
    }

    /// Names the first thing that the module needs and the device lacks.
    pub fn check(&self, needs: &Needs, device: &str) -> Result<()> {
        if needs.pointer_bits.is_some() {
            let why = format!("the module is for OpenCL, and {device} is a Vulkan device");
            return Err(Error::Unsupported(why));
        }
        let newest = match self.minor {
            1 => 3 + u32::from(self.has(SPIRV_1_4)),
            2 => 5,
            _ => 6,
        };
        let [major, minor] = needs.version;
        if major != 1 || minor > newest {
            return Err(Error::Unsupported(format!(
                "the module is SPIR-V {major}.{minor}, but {device} takes at most 1.{newest}; build \
                 it for the target vulkan1.{}",
                self.minor
            )));
        }
        for (cause, support) in &needs.list {
            let (name, has) = match support {
                Support::Always => continue,
                Support::Feature(name) => (&name[..], self.feature(name)),
                Support::Extension(name) => (*name, self.extension(name)),
                Support::Unknown => ("", None),
            };
            let why = match has {
                Some(true) => continue,
                Some(false) => format!("needs {name}, and {device} does not have that"),
                None => "this runtime cannot enable".into(),
            };
            return Err(Error::Unsupported(format!("the module uses {cause}, which {why}")));
        }
        Ok(())
    }

    fn extension(&self, name: &str) -> Option<bool> {
        known().find(|(known, _)| known.to_bytes() == name.as_bytes()).map(|it| self.has(it))
    }

    /// Whether the device has the feature, property or subgroup flag with this name in Vulkan.
    pub fn feature(&self, name: &str) -> Option<bool> {
        use vk::SubgroupFeatureFlags as S;
        let (core, it, floats) = (&self.core, &self.optional, &self.floats);
        let (add, min_max) = (&it.atomic_float, &it.atomic_float2);
        let subgroup = |flag| self.subgroup.contains(flag).into();
        let has = match name {
            "shaderFloat64" => core.shader_float64,
            "shaderInt64" => core.shader_int64,
            "shaderInt16" => core.shader_int16,
            "shaderInt8" => it.narrow.shader_int8,
            "shaderFloat16" => it.narrow.shader_float16,
            "shaderBufferInt64Atomics" => it.atomic64.shader_buffer_int64_atomics,
            "storageBuffer16BitAccess" => it.storage16.storage_buffer16_bit_access,
            "uniformAndStorageBuffer16BitAccess" => {
                it.storage16.uniform_and_storage_buffer16_bit_access
            }
            "storagePushConstant16" => it.storage16.storage_push_constant16,
            "storageBuffer8BitAccess" => it.storage8.storage_buffer8_bit_access,
            "uniformAndStorageBuffer8BitAccess" => {
                it.storage8.uniform_and_storage_buffer8_bit_access
            }
            "storagePushConstant8" => it.storage8.storage_push_constant8,
            "variablePointersStorageBuffer" => it.pointers.variable_pointers_storage_buffer,
            "variablePointers" => it.pointers.variable_pointers,
            "shaderUniformBufferArrayDynamicIndexing" => {
                core.shader_uniform_buffer_array_dynamic_indexing
            }
            "shaderStorageBufferArrayDynamicIndexing" => {
                core.shader_storage_buffer_array_dynamic_indexing
            }
            "shaderUniformBufferArrayNonUniformIndexing" => {
                it.indexing.shader_uniform_buffer_array_non_uniform_indexing
            }
            "shaderStorageBufferArrayNonUniformIndexing" => {
                it.indexing.shader_storage_buffer_array_non_uniform_indexing
            }
            "shaderSubgroupExtendedTypes" => it.subgroup_types.shader_subgroup_extended_types,
            "subgroupSizeControl" => it.size_control.subgroup_size_control,
            "computeFullSubgroups" => it.size_control.compute_full_subgroups,
            "shaderSubgroupRotate" => it.rotate.shader_subgroup_rotate,
            "shaderIntegerDotProduct" => it.dot_product.shader_integer_dot_product,
            "shaderExpectAssume" => it.assume.shader_expect_assume,
            "shaderFloatControls2" => it.float_controls2.shader_float_controls2,
            "shaderBufferFloat32AtomicAdd" => add.shader_buffer_float32_atomic_add,
            "shaderBufferFloat64AtomicAdd" => add.shader_buffer_float64_atomic_add,
            "shaderBufferFloat16AtomicAdd" => min_max.shader_buffer_float16_atomic_add,
            "shaderBufferFloat16AtomicMinMax" => min_max.shader_buffer_float16_atomic_min_max,
            "shaderBufferFloat32AtomicMinMax" => min_max.shader_buffer_float32_atomic_min_max,
            "shaderBufferFloat64AtomicMinMax" => min_max.shader_buffer_float64_atomic_min_max,
            "workgroupMemoryExplicitLayout" => it.layout.workgroup_memory_explicit_layout,
            "workgroupMemoryExplicitLayout8BitAccess" => {
                it.layout.workgroup_memory_explicit_layout8_bit_access
            }
            "workgroupMemoryExplicitLayout16BitAccess" => {
                it.layout.workgroup_memory_explicit_layout16_bit_access
            }
            "shaderSubgroupClock" => it.clock.shader_subgroup_clock,
            "shaderDeviceClock" => it.clock.shader_device_clock,
            "maintenance4" => it.maintenance4.maintenance4,
            "shaderMaximalReconvergence" => it.reconvergence.shader_maximal_reconvergence,
            "shaderSubgroupUniformControlFlow" => {
                it.uniform_flow.shader_subgroup_uniform_control_flow
            }
            "shaderZeroInitializeWorkgroupMemory" => {
                it.zeroed.shader_zero_initialize_workgroup_memory
            }
            "vulkanMemoryModel" | "vulkanMemoryModelDeviceScope" => {
                it.memory_model.vulkan_memory_model
            }
            "VK_SUBGROUP_FEATURE_BASIC_BIT" => subgroup(S::BASIC),
            "VK_SUBGROUP_FEATURE_VOTE_BIT" => subgroup(S::VOTE),
            "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT" => subgroup(S::ARITHMETIC),
            "VK_SUBGROUP_FEATURE_BALLOT_BIT" => subgroup(S::BALLOT),
            "VK_SUBGROUP_FEATURE_SHUFFLE_BIT" => subgroup(S::SHUFFLE),
            "VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT" => subgroup(S::SHUFFLE_RELATIVE),
            "VK_SUBGROUP_FEATURE_CLUSTERED_BIT" => subgroup(S::CLUSTERED),
            "VK_SUBGROUP_FEATURE_QUAD_BIT" => subgroup(S::QUAD),
            "shaderSignedZeroInfNanPreserveFloat16" => {
                floats.shader_signed_zero_inf_nan_preserve_float16
            }
            "shaderSignedZeroInfNanPreserveFloat32" => {
                floats.shader_signed_zero_inf_nan_preserve_float32
            }
            "shaderSignedZeroInfNanPreserveFloat64" => {
                floats.shader_signed_zero_inf_nan_preserve_float64
            }
            "shaderDenormPreserveFloat16" => floats.shader_denorm_preserve_float16,
            "shaderDenormPreserveFloat32" => floats.shader_denorm_preserve_float32,
            "shaderDenormPreserveFloat64" => floats.shader_denorm_preserve_float64,
            "shaderDenormFlushToZeroFloat16" => floats.shader_denorm_flush_to_zero_float16,
            "shaderDenormFlushToZeroFloat32" => floats.shader_denorm_flush_to_zero_float32,
            "shaderDenormFlushToZeroFloat64" => floats.shader_denorm_flush_to_zero_float64,
            "shaderRoundingModeRTEFloat16" => floats.shader_rounding_mode_rte_float16,
            "shaderRoundingModeRTEFloat32" => floats.shader_rounding_mode_rte_float32,
            "shaderRoundingModeRTEFloat64" => floats.shader_rounding_mode_rte_float64,
            "shaderRoundingModeRTZFloat16" => floats.shader_rounding_mode_rtz_float16,
            "shaderRoundingModeRTZFloat32" => floats.shader_rounding_mode_rtz_float32,
            "shaderRoundingModeRTZFloat64" => floats.shader_rounding_mode_rtz_float64,
            _ => self.for_drawing(name)?,
        };
        Some(has != vk::FALSE)
    }
}
