//! What stages, images and descriptor arrays ask of a Vulkan device.

use spirv::Capability;

use super::{Shader, Stage, interface};
use crate::Error;
use crate::needs::{Cause, Support};

/// Each extension of SPIR-V, and the extension of Vulkan that allows it.
pub const EXTENSIONS: &[(&str, &str)] = &[
    ("SPV_EXT_demote_to_helper_invocation", "VK_EXT_shader_demote_to_helper_invocation"),
    ("SPV_EXT_descriptor_indexing", "VK_EXT_descriptor_indexing"),
    ("SPV_EXT_fragment_fully_covered", "VK_EXT_conservative_rasterization"),
    ("SPV_EXT_fragment_invocation_density", "VK_EXT_fragment_density_map"),
    ("SPV_EXT_fragment_shader_interlock", "VK_EXT_fragment_shader_interlock"),
    ("SPV_EXT_mesh_shader", "VK_EXT_mesh_shader"),
    ("SPV_EXT_shader_image_int64", "VK_EXT_shader_image_atomic_int64"),
    ("SPV_EXT_shader_stencil_export", "VK_EXT_shader_stencil_export"),
    ("SPV_EXT_shader_viewport_index_layer", "VK_EXT_shader_viewport_index_layer"),
    ("SPV_KHR_fragment_shader_barycentric", "VK_KHR_fragment_shader_barycentric"),
    ("SPV_KHR_fragment_shading_rate", "VK_KHR_fragment_shading_rate"),
    ("SPV_KHR_multiview", "VK_KHR_multiview"),
    ("SPV_KHR_physical_storage_buffer", "VK_KHR_buffer_device_address"),
    ("SPV_KHR_post_depth_coverage", "VK_EXT_post_depth_coverage"),
    ("SPV_KHR_quad_control", "VK_KHR_shader_quad_control"),
    ("SPV_KHR_ray_cull_mask", "VK_KHR_ray_tracing_maintenance1"),
    ("SPV_KHR_ray_query", "VK_KHR_ray_query"),
    ("SPV_KHR_ray_tracing", "VK_KHR_ray_tracing_pipeline"),
    ("SPV_KHR_ray_tracing_position_fetch", "VK_KHR_ray_tracing_position_fetch"),
    ("SPV_KHR_shader_draw_parameters", "VK_KHR_shader_draw_parameters"),
    ("SPV_KHR_terminate_invocation", "VK_KHR_shader_terminate_invocation"),
];

pub fn capability(capability: Capability) -> Support {
    use Capability as C;
    let name = match capability {
        C::InputAttachment | C::Sampled1D | C::Image1D | C::SampledBuffer | C::ImageBuffer => "",
        C::ImageQuery | C::DerivativeControl | C::StorageImageExtendedFormats => "",
        C::UniformDecoration => "",

        C::Geometry => "geometryShader",
        C::Tessellation => "tessellationShader",
        C::TessellationPointSize | C::GeometryPointSize => "shaderTessellationAndGeometryPointSize",
        C::MeshShadingEXT => "VK_EXT_mesh_shader",
        C::TransformFeedback => "transformFeedback",
        C::GeometryStreams => "geometryStreams",
        C::ClipDistance => "shaderClipDistance",
        C::CullDistance => "shaderCullDistance",
        C::DrawParameters => "shaderDrawParameters",
        C::MultiView => "multiview",
        C::MultiViewport => "multiViewport",
        C::ShaderLayer => "shaderOutputLayer",
        C::ShaderViewportIndex => "shaderOutputViewportIndex",
        C::ShaderViewportIndexLayerEXT => "VK_EXT_shader_viewport_index_layer",
        C::StorageInputOutput16 => "storageInputOutput16",

        C::SampleRateShading | C::InterpolationFunction => "sampleRateShading",
        C::DemoteToHelperInvocation => "shaderDemoteToHelperInvocation",
        C::FragmentBarycentricKHR => "fragmentShaderBarycentric",
        C::FragmentDensityEXT => "fragmentDensityMap",
        C::FragmentFullyCoveredEXT => "VK_EXT_conservative_rasterization",
        C::FragmentShadingRateKHR => "pipelineFragmentShadingRate",
        C::FragmentShaderPixelInterlockEXT => "fragmentShaderPixelInterlock",
        C::FragmentShaderSampleInterlockEXT => "fragmentShaderSampleInterlock",
        C::FragmentShaderShadingRateInterlockEXT => "fragmentShaderShadingRateInterlock",
        C::QuadControlKHR => "shaderQuadControl",
        C::SampleMaskPostDepthCoverage => "VK_EXT_post_depth_coverage",
        C::StencilExportEXT => "VK_EXT_shader_stencil_export",

        C::ImageCubeArray | C::SampledCubeArray => "imageCubeArray",
        C::ImageGatherExtended => "shaderImageGatherExtended",
        C::StorageImageMultisample | C::ImageMSArray => "shaderStorageImageMultisample",
        C::StorageImageReadWithoutFormat => "shaderStorageImageReadWithoutFormat",
        C::StorageImageWriteWithoutFormat => "shaderStorageImageWriteWithoutFormat",
        C::SparseResidency => "shaderResourceResidency",
        C::MinLod => "shaderResourceMinLod",
        C::Int64ImageEXT => "shaderImageInt64Atomics",

        C::ShaderNonUniform => "VK_EXT_descriptor_indexing",
        C::RuntimeDescriptorArray => "runtimeDescriptorArray",
        C::UniformBufferArrayDynamicIndexing
        | C::SampledImageArrayDynamicIndexing
        | C::StorageBufferArrayDynamicIndexing
        | C::StorageImageArrayDynamicIndexing
        | C::InputAttachmentArrayDynamicIndexing
        | C::UniformTexelBufferArrayDynamicIndexing
        | C::StorageTexelBufferArrayDynamicIndexing
        | C::UniformBufferArrayNonUniformIndexing
        | C::SampledImageArrayNonUniformIndexing
        | C::StorageBufferArrayNonUniformIndexing
        | C::StorageImageArrayNonUniformIndexing
        | C::InputAttachmentArrayNonUniformIndexing
        | C::UniformTexelBufferArrayNonUniformIndexing
        | C::StorageTexelBufferArrayNonUniformIndexing => {
            return Support::Feature(format!("shader{capability:?}"));
        }
        C::PhysicalStorageBufferAddresses => "bufferDeviceAddress",

        C::RayQueryKHR => "rayQuery",
        C::RayTracingKHR => "rayTracingPipeline",
        C::RayTraversalPrimitiveCullingKHR => "rayTraversalPrimitiveCulling",
        C::RayCullMaskKHR => "rayTracingMaintenance1",
        C::RayTracingPositionFetchKHR | C::RayQueryPositionFetchKHR => "rayTracingPositionFetch",
        _ => return Support::Unknown,
    };
    match name {
        "" => Support::Always,
        _ if name.starts_with("VK_") => Support::Extension(name),
        _ => Support::Feature(name.into()),
    }
}

/// Whether an entry point of this execution model may need what no capability shows.
pub fn has_own_needs(model: u32) -> bool {
    interface::stage(model).is_some_and(|stage| stage != Stage::Compute)
}

pub fn of_stages(module: &[u32]) -> Result<Vec<(Cause, Support)>, Error> {
    let mut list = Vec::new();
    for Shader { stage, descriptors, .. } in Shader::from_spirv(module)? {
        let writes = descriptors.iter().any(|descriptor| descriptor.writable);
        let (cause, feature) = match stage {
            Stage::Task => ("a", "taskShader"),
            Stage::Mesh => ("a", "meshShader"),
            _ if !writes => continue,
            Stage::Fragment => ("a writable binding in a", "fragmentStoresAndAtomics"),
            Stage::Vertex
            | Stage::TessellationControl
            | Stage::TessellationEvaluation
            | Stage::Geometry => ("a writable binding in a", "vertexPipelineStoresAndAtomics"),
            _ => continue,
        };
        let need =
            (Cause::Other(format!("{cause} {stage} shader")), Support::Feature(feature.into()));
        if !list.contains(&need) {
            list.push(need);
        }
    }
    Ok(list)
}
