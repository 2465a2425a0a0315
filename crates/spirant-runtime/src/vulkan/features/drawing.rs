//! The features that a device is opened with only to draw.

use std::ffi::CStr;

use ash::vk;

use super::Features;

/// Some cost every launch a little, or need much of the driver.
pub const EXTENSIONS: &[&CStr] = &[
    c"VK_EXT_mesh_shader",
    c"VK_KHR_acceleration_structure",
    c"VK_KHR_buffer_device_address",
    c"VK_KHR_deferred_host_operations",
    c"VK_KHR_ray_query",
    c"VK_KHR_ray_tracing_pipeline",
];

impl Features {
    /// Like [`Features::feature`], for those that only drawing has a use for.
    pub(super) fn for_drawing(&self, name: &str) -> Option<vk::Bool32> {
        let (core, it) = (Some(&self.core).filter(|_| self.draws)?, &self.optional);
        Some(match name {
            "geometryShader" => core.geometry_shader,
            "tessellationShader" => core.tessellation_shader,
            "shaderTessellationAndGeometryPointSize" => {
                core.shader_tessellation_and_geometry_point_size
            }
            "shaderClipDistance" => core.shader_clip_distance,
            "shaderCullDistance" => core.shader_cull_distance,
            "multiViewport" => core.multi_viewport,
            "sampleRateShading" => core.sample_rate_shading,
            "fragmentStoresAndAtomics" => core.fragment_stores_and_atomics,
            "vertexPipelineStoresAndAtomics" => core.vertex_pipeline_stores_and_atomics,
            "imageCubeArray" => core.image_cube_array,
            "shaderImageGatherExtended" => core.shader_image_gather_extended,
            "shaderResourceMinLod" => core.shader_resource_min_lod,
            "shaderStorageImageReadWithoutFormat" => core.shader_storage_image_read_without_format,
            "shaderStorageImageWriteWithoutFormat" => {
                core.shader_storage_image_write_without_format
            }
            "shaderSampledImageArrayDynamicIndexing" => {
                core.shader_sampled_image_array_dynamic_indexing
            }
            "shaderSampledImageArrayNonUniformIndexing" => {
                it.indexing.shader_sampled_image_array_non_uniform_indexing
            }
            "runtimeDescriptorArray" => it.indexing.runtime_descriptor_array,
            "shaderDrawParameters" => it.parameters.shader_draw_parameters,
            "shaderDemoteToHelperInvocation" => it.demote.shader_demote_to_helper_invocation,
            "taskShader" => it.mesh.task_shader,
            "meshShader" => it.mesh.mesh_shader,
            "accelerationStructure" => it.structures.acceleration_structure,
            "rayQuery" => it.ray_query.ray_query,
            "rayTracingPipeline" => it.rays.ray_tracing_pipeline,
            "rayTraversalPrimitiveCulling" => it.rays.ray_traversal_primitive_culling,
            _ => return None,
        })
    }
}
