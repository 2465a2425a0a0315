//! Owns the Vulkan objects of one drawing.

use std::sync::Arc;
use std::time::Duration;

use ash::prelude::VkResult;
use ash::vk;

use super::{Parts, Record};
use crate::vulkan::memory::Home;
use crate::vulkan::{Context, Gpu, Memory, Submission, failed};
use crate::{Result, lock};

/// No device asks for more of an address.
pub const ALIGNMENT: u64 = 256;

/// Its method for destroying an object of some type.
type Destroy<T> = unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks<'_>>);

pub struct Objects {
    gpu: Arc<Gpu>,
    pub context: Arc<Context>,
    buffers: Vec<Arc<Memory>>,
    /// They run from the last to the first.
    pub endings: Vec<Ending>,
}

type Ending = Box<dyn FnOnce(&ash::Device)>;

impl Objects {
    pub fn new(gpu: &Arc<Gpu>) -> Self {
        Self { gpu: gpu.clone(), context: gpu.context.clone(), buffers: vec![], endings: vec![] }
    }

    /// Takes the result of the `call` that made an object.
    pub fn own<T: Copy + 'static>(
        &mut self,
        call: &'static str,
        made: VkResult<T>,
        destroy: Destroy<T>,
    ) -> Result<T> {
        if let Ok(object) = made {
            // SAFETY: all work has been waited for, and later objects are gone.
            self.endings.push(Box::new(move |device| unsafe { destroy(device, object, None) }));
        }
        self.context.instance.validated()?;
        made.map_err(failed(call))
    }

    pub fn own_pipeline(
        &mut self,
        made: Result<Vec<vk::Pipeline>, (Vec<vk::Pipeline>, vk::Result)>,
    ) -> Result<vk::Pipeline> {
        let made = made.map(|all| all[0]).map_err(|(_, result)| result);
        self.own("making a pipeline", made, ash::Device::destroy_pipeline)
    }

    /// A mapped buffer of at least `size` bytes: these, and then zeros.
    pub fn buffer(
        &mut self,
        bytes: &[u8],
        size: u64,
        usage: vk::BufferUsageFlags,
    ) -> Result<Arc<Memory>> {
        let size = crate::padded(size.max(bytes.len() as u64));
        let memory = Arc::new(Memory::with_usage(&self.context, size, Home::Host, usage)?);
        // SAFETY: nothing else knows the buffer yet.
        let (start, rest) = unsafe { memory.host_bytes() }.split_at_mut(bytes.len());
        start.copy_from_slice(bytes);
        rest.fill(0);
        self.buffers.push(memory.clone());
        Ok(memory)
    }

    /// The aligned address of `size` bytes that start with these. The device has addresses.
    pub fn addressed(
        &mut self,
        bytes: &[u8],
        size: u64,
        usage: vk::BufferUsageFlags,
    ) -> Result<u64> {
        let usage = usage | vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS;
        let memory = self.buffer(&[], size.max(bytes.len() as u64) + ALIGNMENT, usage)?;
        let info = vk::BufferDeviceAddressInfo::default().buffer(memory.buffer);
        // SAFETY: the buffer was made to have an address, and the device has not seen it.
        unsafe {
            let start = self.context.device.get_buffer_device_address(&info);
            let address = start.next_multiple_of(ALIGNMENT);
            memory.host_bytes()[(address - start) as usize..][..bytes.len()].copy_from_slice(bytes);
            Ok(address)
        }
    }

    /// Runs commands to their end, and makes what they wrote visible to all that follows.
    pub fn run(
        &self,
        record: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<Option<Duration>> {
        use vk::{AccessFlags as Access, PipelineStageFlags as Stage};
        let submission = Submission::begin(&self.context)?;
        let (device, commands) = (&self.context.device, submission.commands());
        submission.timestamp(0);
        record(device, commands);
        submission.timestamp(1);
        let barrier = vk::MemoryBarrier::default()
            .src_access_mask(Access::MEMORY_WRITE)
            .dst_access_mask(Access::MEMORY_READ | Access::MEMORY_WRITE);
        let (all, flags) = (Stage::ALL_COMMANDS, vk::DependencyFlags::empty());
        // SAFETY: the commands are being recorded.
        unsafe { device.cmd_pipeline_barrier(commands, all, all, flags, &[barrier], &[], &[]) };
        let submission = lock(&self.gpu.queue).submit(submission)?;
        submission.wait()?;
        Ok(submission.device_time())
    }

    pub fn module(&mut self, words: &[u32]) -> Result<vk::ShaderModule> {
        let info = vk::ShaderModuleCreateInfo::default().code(words);
        // SAFETY: the caller of `prepare` vouched for the module.
        let made = unsafe { self.context.device.create_shader_module(&info, None) };
        self.own("vkCreateShaderModule", made, ash::Device::destroy_shader_module)
    }

    pub fn pipeline_layout(
        &mut self,
        sets: &[vk::DescriptorSetLayout],
        stage_flags: vk::ShaderStageFlags,
        push_bytes: u32,
    ) -> Result<vk::PipelineLayout> {
        let range = vk::PushConstantRange { stage_flags, offset: 0, size: push_bytes };
        let range = Some(range).filter(|_| push_bytes > 0);
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(sets);
        let info = info.push_constant_ranges(range.as_slice());
        // SAFETY: the sets and the range are within the device's limits.
        let made = unsafe { self.context.device.create_pipeline_layout(&info, None) };
        self.own("vkCreatePipelineLayout", made, ash::Device::destroy_pipeline_layout)
    }

    pub fn compute_pipeline(&mut self, parts: &Parts<'_>) -> Result<(vk::Pipeline, Record)> {
        let info =
            vk::ComputePipelineCreateInfo::default().stage(parts.stages[0]).layout(parts.layout);
        // SAFETY: the layout has all that the shader uses.
        let made = unsafe {
            self.context.device.create_compute_pipelines(Default::default(), &[info], None)
        };
        let [x, y] = parts.scene.count;
        // SAFETY: the pipeline and its sets are bound before this.
        let record: Record =
            Box::new(move |device, commands| unsafe { device.cmd_dispatch(commands, x, y, 1) });
        Ok((self.own_pipeline(made)?, record))
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        self.endings.drain(..).rev().for_each(|end| end(&self.context.device));
    }
}
