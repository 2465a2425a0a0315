//! Has the driver compile one specialisation of a kernel.

use std::ffi::CString;
use std::sync::Arc;

use ash::vk;
use spirant_reflect::Kernel;

use super::context::Bindings;
use super::subgroups::{Lanes, reconverging};
use super::{Context, failed, limits};
use crate::arguments::Specialization;
use crate::program::Spirv;
use crate::{Error, Result};

pub const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

pub struct Compiled {
    context: Arc<Context>,
    pub set_layouts: Vec<vk::DescriptorSetLayout>,
    pub layout: vk::PipelineLayout,
    pub raw: vk::Pipeline,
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
        let workgroup_size = specialization.workgroup_size;
        limits::check(kernel, sets, workgroup_size, &adapter.limits)?;
        let lanes = Lanes::new(features, &code.needs, adapter.info.subgroup_size, workgroup_size);
        let changed = reconverging(features, code, &kernel.name);
        let name =
            CString::new(&*kernel.name).map_err(|error| Error::Program(error.to_string()))?;

        let sides = kernel.workgroup_size_ids.into_iter().flatten();
        let constants = sides.zip(workgroup_size).chain(specialization.constants.clone());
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
            let info =
                vk::ShaderModuleCreateInfo::default().code(changed.as_ref().unwrap_or(&code.words));
            let module = device.create_shader_module(&info, None);
            let built = instance.validated().and_then(|()| {
                let mut stage = vk::PipelineShaderStageCreateInfo::default()
                    .stage(COMPUTE)
                    .module(module.map_err(failed("vkCreateShaderModule"))?)
                    .specialization_info(&constants)
                    .name(&name);
                let mut count = vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo::default();
                if let Some(lanes) = lanes.count {
                    count.required_subgroup_size = lanes;
                    stage = stage.push_next(&mut count);
                }
                if lanes.are_full {
                    stage.flags |= vk::PipelineShaderStageCreateFlags::REQUIRE_FULL_SUBGROUPS;
                }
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
