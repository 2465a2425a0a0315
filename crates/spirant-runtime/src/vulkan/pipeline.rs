//! Builds compute pipelines and records their launches.

use std::ffi::CString;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ash::vk;
use spirant_reflect::{Arena, Kernel};

use super::memory::Home;
use super::queue::Submission;
use super::{Context, Gpu, Memory, failed};
use crate::arguments::Bound;
use crate::device::Storage;
use crate::program::{Spirv, bindings};
use crate::report::HEADER_WORDS;
use crate::split::{Split, volume};
use crate::{Error, ReportDecoder, Result, lock};

const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

fn descriptor_type(kernel: &Kernel, binding: u32) -> vk::DescriptorType {
    if kernel.launch_binding == Some(binding) {
        vk::DescriptorType::UNIFORM_BUFFER
    } else {
        vk::DescriptorType::STORAGE_BUFFER
    }
}

pub struct Pipeline {
    context: Arc<Context>,
    set_layout: vk::DescriptorSetLayout,
    layout: vk::PipelineLayout,
    raw: vk::Pipeline,
    /// The largest so far. Launches share it, since they do not overlap.
    arena: Mutex<Option<Arc<Memory>>>,
    /// Each launch has its own, so that its panics can be read at any time.
    reports: Mutex<Vec<Arc<Memory>>>,
}

/// A launch on the queue.
pub struct Launched {
    submission: Arc<Submission>,
    reports: Option<Arc<Memory>>,
}

fn within(needed: u64, limit: u64, limit_name: &str, what: impl FnOnce() -> String) -> Result<()> {
    if needed <= limit {
        return Ok(());
    }
    Err(Error::Unsupported(format!("{}, but the device allows {limit} ({limit_name})", what())))
}

fn check_limits(kernel: &Kernel, limits: &vk::PhysicalDeviceLimits) -> Result<()> {
    let check = |needed: u64, what: &str, limit: u32, limit_name| {
        within(needed, limit.into(), limit_name, || {
            format!("`{}` needs {needed} {what}", kernel.name)
        })
    };
    let (size, most) = (kernel.workgroup_size, limits.max_compute_work_group_invocations);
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
    let (count, most) = (bindings(kernel).count(), limits.max_per_stage_descriptor_storage_buffers);
    check(count as u64, "buffers", most, "maxPerStageDescriptorStorageBuffers")
}

impl Pipeline {
    pub fn new(gpu: &Gpu, code: &Spirv, kernel: &Kernel) -> Result<Self> {
        let Context { device, adapter, features, instance, .. } = &*gpu.context;
        features.check(&code.needs, &adapter.info.name)?;
        check_limits(kernel, &adapter.limits)?;
        let name =
            CString::new(&*kernel.name).map_err(|error| Error::Program(error.to_string()))?;

        // From here on, dropping it undoes whatever has been done.
        let (set_layout, layout, raw, arena, reports) = Default::default();
        let mut this =
            Self { context: gpu.context.clone(), set_layout, layout, raw, arena, reports };
        let binding = |binding| {
            let it = vk::DescriptorSetLayoutBinding::default().binding(binding);
            it.descriptor_type(descriptor_type(kernel, binding))
                .descriptor_count(1)
                .stage_flags(COMPUTE)
        };
        let bindings: Vec<_> = bindings(kernel).map(binding).collect();
        let size = kernel.push_constant_bytes.next_multiple_of(4);
        let range = (size > 0 && kernel.launch_binding.is_none())
            .then_some(vk::PushConstantRange { stage_flags: COMPUTE, offset: 0, size });
        // SAFETY: the limits and features are checked, and the maker of the program vouched for the
        // module and its reflection.
        unsafe {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            this.set_layout = (device.create_descriptor_set_layout(&info, None))
                .map_err(failed("vkCreateDescriptorSetLayout"))?;
            let info = vk::PipelineLayoutCreateInfo::default()
                .set_layouts(std::slice::from_ref(&this.set_layout))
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

    pub fn launch(
        self: &Arc<Self>,
        gpu: &Gpu,
        kernel: &Kernel,
        decoder: Option<&ReportDecoder>,
        threads: [u32; 3],
        bound: &mut Bound,
    ) -> Result<Launched> {
        let split = Split::new(kernel, threads, gpu.limits)?;
        let arena = kernel.arena.as_ref();
        let arena = arena.map(|it| self.arena(gpu, it, split.arena_bytes)).transpose()?;
        let reports = decoder.map(|it| self.reports(it.buffer_bytes())).transpose()?;
        let block_bytes = u64::from(kernel.push_constant_bytes).max(1).next_multiple_of(16);
        let block = kernel.launch_binding.map(|_| gpu.allocate(block_bytes)).transpose()?;
        let given = bound.buffers.iter().filter_map(|(_, buffer)| match &buffer.storage {
            Storage::Vulkan(_, memory) => Some(memory),
            Storage::Host(..) => None,
        });

        let mut submission = Submission::begin(&self.context)?;
        submission.pipeline = Some(self.clone());
        self.bind(&mut submission, kernel, given.chain(&arena).chain(&reports).chain(&block))?;
        let (device, commands) = (&self.context.device, submission.commands());
        bound.push_constants.resize(bound.push_constants.len().next_multiple_of(4), 0);
        submission.timestamp(0);
        let mut is_first = true;
        split.for_each(&mut bound.push_constants, |push_constants, [x, y, z]| {
            if !std::mem::take(&mut is_first) {
                submission.barrier();
            }
            // SAFETY: all that the pipeline uses is bound, and the counts are within the limits.
            unsafe {
                match &block {
                    _ if push_constants.is_empty() => {}
                    Some(block) => {
                        device.cmd_update_buffer(commands, block.buffer, 0, push_constants);
                        submission.barrier();
                    }
                    None => {
                        device.cmd_push_constants(commands, self.layout, COMPUTE, 0, push_constants)
                    }
                }
                device.cmd_dispatch(commands, x, y, z);
            }
            Ok(())
        })?;
        submission.timestamp(1);
        Ok(Launched { submission: lock(&gpu.queue).submit(submission)?, reports })
    }

    /// Binds the pipeline, and one buffer for each of the kernel's `bindings` in order.
    fn bind<'a>(
        &self,
        submission: &mut Submission,
        kernel: &Kernel,
        buffers: impl Iterator<Item = &'a Arc<Memory>>,
    ) -> Result<()> {
        let limit = self.context.adapter.limits.max_storage_buffer_range.into();
        let mut ranges = Vec::new();
        for (binding, memory) in bindings(kernel).zip(buffers) {
            within(memory.size, limit, "maxStorageBufferRange", || {
                let param = kernel.params.iter().find(|param| param.binding == Some(binding));
                let name = param.map_or(&kernel.name, |param| &param.name);
                format!("the buffer for `{name}` has {} bytes", memory.size)
            })?;
            let buffer = submission.uses(memory);
            ranges.push((
                binding,
                [vk::DescriptorBufferInfo { buffer, offset: 0, range: memory.size }],
            ));
        }
        let (device, commands) = (&self.context.device, submission.commands());
        let point = vk::PipelineBindPoint::COMPUTE;
        // SAFETY: the commands are being recorded.
        unsafe { device.cmd_bind_pipeline(commands, point, self.raw) };
        if !ranges.is_empty() {
            let set = submission.descriptor_set(self.set_layout, ranges.len() as u32)?;
            let write = |at| {
                let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(at);
                write.descriptor_type(descriptor_type(kernel, at))
            };
            let writes: Vec<_> =
                ranges.iter().map(|(at, range)| write(*at).buffer_info(range)).collect();
            // SAFETY: the set is new and has these bindings, and the submission holds the buffers.
            unsafe {
                device.update_descriptor_sets(&writes, &[]);
                device.cmd_bind_descriptor_sets(commands, point, self.layout, 0, &[set], &[]);
            }
        }
        Ok(())
    }

    fn arena(&self, gpu: &Gpu, arena: &Arena, bytes: u64) -> Result<Arc<Memory>> {
        let mut kept = lock(&self.arena);
        let memory = match kept.take().filter(|memory| memory.size >= bytes) {
            Some(memory) => memory,
            None => {
                let memory = gpu.allocate(bytes)?;
                gpu.write(&memory, 0, &arena.constants)?;
                memory
            }
        };
        Ok(kept.insert(memory).clone())
    }

    /// A report buffer that no other launch has, with its header cleared.
    fn reports(&self, bytes: u64) -> Result<Arc<Memory>> {
        let mut all = lock(&self.reports);
        let free = all.iter_mut().position(|memory| Arc::get_mut(memory).is_some());
        if free.is_none() {
            all.push(Arc::new(Memory::new(&self.context, bytes, Home::Host)?));
        }
        let memory = all[free.unwrap_or(all.len() - 1)].clone();
        // SAFETY: no submission or launch held the buffer, and none can until it is returned.
        let contents = unsafe { memory.host_bytes() };
        contents[..4 * HEADER_WORDS].fill(0);
        Ok(memory)
    }
}

impl Drop for Pipeline {
    fn drop(&mut self) {
        let device = &self.context.device;
        // SAFETY: submissions hold the pipeline that they use, and null handles are allowed.
        unsafe {
            device.destroy_pipeline(self.raw, None);
            device.destroy_pipeline_layout(self.layout, None);
            device.destroy_descriptor_set_layout(self.set_layout, None);
        }
    }
}

impl Launched {
    pub fn is_finished(&self) -> Result<bool> {
        self.submission.is_finished()
    }

    /// Gives the device's time and the report buffer.
    pub fn wait(&self) -> Result<(Option<Duration>, &[u32])> {
        self.submission.wait()?;
        // SAFETY: the device is done with the buffer, which is this launch's alone and is only read
        // from now on. The mapping is aligned, and any bits are a `u32`.
        let words = self.reports.as_ref().map(|it| unsafe { it.host_bytes().align_to().1 });
        Ok((self.submission.device_time(), words.unwrap_or_default()))
    }
}
