//! Checks a kernel against a device's limits, before the driver sees it.

use ash::vk;
use spirant_reflect::{Kernel, ParamKind};

use super::context::Bindings;
use crate::Result;
use crate::error::within;
use crate::split::volume;

/// `size` is a workgroup's.
pub fn check(
    kernel: &Kernel,
    sets: &[Bindings],
    size: [u32; 3],
    limits: &vk::PhysicalDeviceLimits,
) -> Result<()> {
    let check = |needed: u64, what: &str, limit: u32, limit_name| {
        within(needed, limit.into(), limit_name, || {
            format!("`{}` needs {needed} {what}", kernel.name)
        })
    };
    let most = limits.max_compute_work_group_invocations;
    check(volume(size), "invocations in a workgroup", most, "maxComputeWorkGroupInvocations")?;
    for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
        let what = format!("invocations along {name} in a workgroup");
        let most = limits.max_compute_work_group_size[axis];
        check(size[axis].into(), &what, most, "maxComputeWorkGroupSize")?;
    }
    let (bytes, most) = (kernel.workgroup_bytes.into(), limits.max_compute_shared_memory_size);
    check(bytes, "bytes of workgroup memory", most, "maxComputeSharedMemorySize")?;
    let (most, limit_name) = match kernel.launch_binding {
        Some(_) => (limits.max_uniform_buffer_range, "maxUniformBufferRange"),
        None => (limits.max_push_constants_size, "maxPushConstantsSize"),
    };
    check(kernel.push_constant_bytes.into(), "bytes of push constants", most, limit_name)?;
    let uniforms = kernel.params.iter().filter(|param| param.kind == ParamKind::Uniform);
    let (bytes, most) = (uniforms.map(|it| it.size).max(), limits.max_uniform_buffer_range);
    check(bytes.unwrap_or(0).into(), "bytes in a uniform buffer", most, "maxUniformBufferRange")?;

    let count = |ty| sets.iter().flatten().filter(|binding| binding.1 == ty).count() as u64;
    let [uniform, storage] =
        [vk::DescriptorType::UNIFORM_BUFFER, vk::DescriptorType::STORAGE_BUFFER].map(count);
    let most = limits.max_per_stage_descriptor_uniform_buffers;
    check(uniform, "uniform buffers", most, "maxPerStageDescriptorUniformBuffers")?;
    let most = limits.max_descriptor_set_uniform_buffers;
    check(uniform, "uniform buffers", most, "maxDescriptorSetUniformBuffers")?;
    let what = match (&kernel.arena, &kernel.reports) {
        (None, None) => "buffers",
        (Some(_), None) => "buffers, with one for constants, stacks and heaps",
        (None, Some(_)) => "buffers, with one for panics",
        (Some(_), Some(_)) => {
            "buffers, with one for panics and one for constants, stacks and heaps"
        }
    };
    let most = limits.max_per_stage_descriptor_storage_buffers;
    check(storage, what, most, "maxPerStageDescriptorStorageBuffers")?;
    let most = limits.max_descriptor_set_storage_buffers;
    check(storage, what, most, "maxDescriptorSetStorageBuffers")?;
    check(uniform + storage, what, limits.max_per_stage_resources, "maxPerStageResources")
}
