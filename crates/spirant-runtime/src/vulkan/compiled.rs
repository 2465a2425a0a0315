//! Has the driver compile one specialisation of a kernel.

use std::ffi::CString;
use std::sync::Arc;

use ash::vk;
use spirant_reflect::{Kernel, ParamKind};

use super::context::Bindings;
use super::{Context, failed};
use crate::arguments::Specialization;
use crate::error::within;
use crate::program::{Spirv, bindings};
use crate::split::volume;
use crate::{Error, Result};

pub const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

pub struct Compiled {
    context: Arc<Context>,
    pub set_layouts: Vec<vk::DescriptorSetLayout>,
    pub layout: vk::PipelineLayout,
    pub raw: vk::Pipeline,
}

fn check_limits(kernel: &Kernel, size: [u32; 3], limits: &vk::PhysicalDeviceLimits) -> Result<()> {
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
    let uniforms = || kernel.params.iter().filter(|param| param.kind == ParamKind::Uniform);
    let (bytes, most) = (uniforms().map(|it| it.size).max(), limits.max_uniform_buffer_range);
    check(bytes.unwrap_or(0).into(), "bytes in a uniform buffer", most, "maxUniformBufferRange")?;
    let (count, most) = (uniforms().count(), limits.max_per_stage_descriptor_uniform_buffers);
    check(count as u64, "uniform buffers", most, "maxPerStageDescriptorUniformBuffers")?;
    let (count, most) =
        (bindings(kernel).count() - count, limits.max_per_stage_descriptor_storage_buffers);
    check(count as u64, "buffers", most, "maxPerStageDescriptorStorageBuffers")
}

impl Compiled {
    pub fn new(
        context: &Arc<Context>,
        code: &Spirv,
        kernel: &Kernel,
        sets: &[Bindings],
        specialization: &Specialization,
    ) -> Result<Self> {
        let Context { device, adapter, features, instance, .. } = &**context;
        features.check(&code.needs, &adapter.info.name)?;
        check_limits(kernel, specialization.workgroup_size, &adapter.limits)?;
        let name =
            CString::new(&*kernel.name).map_err(|error| Error::Program(error.to_string()))?;

        let sides = kernel.workgroup_size_ids.into_iter().flatten();
        let constants =
            sides.zip(specialization.workgroup_size).chain(specialization.constants.clone());
        let (mut entries, mut values) = (Vec::new(), Vec::new());
        for (constant_id, value) in constants {
            let offset = values.len() as u32;
            entries.push(vk::SpecializationMapEntry { constant_id, offset, size: 4 });
            values.extend(value.to_ne_bytes());
        }
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&values);

        let set_layouts = sets.iter().map(|set| context.set_layout(set)).collect::<Result<_>>()?;
        // From here on, dropping it undoes whatever has been done.
        let (layout, raw) = Default::default();
        let mut this = Self { context: context.clone(), set_layouts, layout, raw };
        let size = kernel.push_constant_bytes.next_multiple_of(4);
        let range = (size > 0 && kernel.launch_binding.is_none())
            .then_some(vk::PushConstantRange { stage_flags: COMPUTE, offset: 0, size });
        // SAFETY: the limits and features are checked, and the maker of the program vouched for the
        // module and its reflection.
        unsafe {
            let info = vk::PipelineLayoutCreateInfo::default()
                .set_layouts(&this.set_layouts)
                .push_constant_ranges(range.as_slice());
            this.layout = device
                .create_pipeline_layout(&info, None)
                .map_err(failed("vkCreatePipelineLayout"))?;
            let info = vk::ShaderModuleCreateInfo::default().code(&code.words);
            let module = device.create_shader_module(&info, None);
            let built = instance.validated().and_then(|()| {
                let stage = vk::PipelineShaderStageCreateInfo::default()
                    .stage(COMPUTE)
                    .module(module.map_err(failed("vkCreateShaderModule"))?)
                    .specialization_info(&constants)
                    .name(&name);
                let info =
                    vk::ComputePipelineCreateInfo::default().stage(stage).layout(this.layout);
                (device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None))
                    .map_err(|(_, result)| failed("vkCreateComputePipelines")(result))
            });
            device.destroy_shader_module(module.unwrap_or_default(), None);
            this.raw = built?[0];
        }
        instance.validated()?;
        Ok(this)
    }
}

impl Drop for Compiled {
    fn drop(&mut self) {
        // SAFETY: submissions hold the pipeline that they use, and null handles are allowed.
        unsafe {
            self.context.device.destroy_pipeline(self.raw, None);
            self.context.device.destroy_pipeline_layout(self.layout, None);
        }
    }
}
