//! The dispatch as a careful person would write it on ash: all objects are made and the descriptors
//! written once, only the last of a batch has a fence, and nothing looks for panics.
//!
//! It lives until the process ends. Every call is given valid handles of its one device.

use anyhow::{Context, Result};
use ash::vk;
use spirant_runtime::reflect::{Kernel, THREADS_OFFSET};
use spirant_runtime::{Module, ReportDecoder};

const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;
const STORAGE: vk::DescriptorType = vk::DescriptorType::STORAGE_BUFFER;

pub struct Direct {
    gpu: Gpu,
    kernel: Kernel,
    threads: u32,
    layout: vk::PipelineLayout,
    pipeline: vk::Pipeline,
    set: vk::DescriptorSet,
    pool: vk::CommandPool,
    commands: Vec<vk::CommandBuffer>,
    fence: vk::Fence,
    y: vk::DeviceMemory,
}

struct Gpu {
    device: ash::Device,
    family: u32,
    queue: vk::Queue,
    memory: vk::PhysicalDeviceMemoryProperties,
}

impl Gpu {
    unsafe fn open(name: &str) -> Result<Self> {
        unsafe {
            let entry = Box::leak(Box::new(ash::Entry::load()?));
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
            let info = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = entry.create_instance(&info, None)?;
            let is_named = |&it: &_| {
                let properties = instance.get_physical_device_properties(it);
                properties.device_name_as_c_str().is_ok_and(|it| it.to_string_lossy() == name)
            };
            let physical = instance.enumerate_physical_devices()?.into_iter().find(is_named);
            let physical = physical.context("the device is gone")?;
            let families = instance.get_physical_device_queue_family_properties(physical);
            let family =
                families.iter().position(|it| it.queue_flags.contains(vk::QueueFlags::COMPUTE));
            let family = family.context("the device cannot compute")? as u32;
            let queues = [vk::DeviceQueueCreateInfo::default()
                .queue_family_index(family)
                .queue_priorities(&[1.0])];
            // As in the runtime, so that the driver compiles the same code.
            let features = vk::PhysicalDeviceFeatures::default().robust_buffer_access(true);
            let info = vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .enabled_features(&features);
            let device = instance.create_device(physical, &info, None)?;
            let memory = instance.get_physical_device_memory_properties(physical);
            Ok(Self { queue: device.get_device_queue(family, 0), device, family, memory })
        }
    }

    /// A buffer full of `value`, in mappable memory that is the device's own if there is such.
    unsafe fn buffer(&self, bytes: u64, value: f32) -> Result<(vk::Buffer, vk::DeviceMemory)> {
        use vk::MemoryPropertyFlags as Flags;
        let (device, mappable) = (&self.device, Flags::HOST_VISIBLE | Flags::HOST_COHERENT);
        unsafe {
            let info = vk::BufferCreateInfo::default()
                .size(bytes)
                .usage(vk::BufferUsageFlags::STORAGE_BUFFER);
            let buffer = device.create_buffer(&info, None)?;
            let needs = device.get_buffer_memory_requirements(buffer);
            let find = |flags| {
                (0..self.memory.memory_type_count).find(|&index| {
                    let found = self.memory.memory_types[index as usize].property_flags;
                    needs.memory_type_bits >> index & 1 == 1 && found.contains(flags)
                })
            };
            let index = find(mappable | Flags::DEVICE_LOCAL).or(find(mappable));
            let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
            let memory = device
                .allocate_memory(&info.memory_type_index(index.context("no memory")?), None)?;
            device.bind_buffer_memory(buffer, memory, 0)?;
            let start = device.map_memory(memory, 0, bytes, Default::default())?;
            std::slice::from_raw_parts_mut(start.cast(), bytes as usize / 4).fill(value);
            device.unmap_memory(memory);
            Ok((buffer, memory))
        }
    }
}

impl Direct {
    pub fn new(name: &str, module: &Module, threads: usize, queued: usize) -> Result<Self> {
        let kernel = module.reflection()?.kernels.remove(0);
        let report_bytes = ReportDecoder::new(&kernel).context("it has a check")?.buffer_bytes();
        unsafe {
            let gpu = Gpu::open(name)?;
            let (device, bytes) = (&gpu.device, 4 * threads as u64);
            let buffers =
                [gpu.buffer(bytes, 1.0)?, gpu.buffer(bytes, 0.0)?, gpu.buffer(report_bytes, 0.0)?];
            let bindings = [0, 1, 2].map(|binding| {
                let it = vk::DescriptorSetLayoutBinding::default().binding(binding);
                it.descriptor_type(STORAGE).descriptor_count(1).stage_flags(COMPUTE)
            });
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let set_layouts = [device.create_descriptor_set_layout(&info, None)?];
            let size = kernel.push_constant_bytes;
            let ranges = [vk::PushConstantRange { stage_flags: COMPUTE, offset: 0, size }];
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&set_layouts);
            let layout =
                device.create_pipeline_layout(&info.push_constant_ranges(&ranges), None)?;
            let words = module.words();
            let shader = device
                .create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&words), None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default().stage(COMPUTE).module(shader);
            let info =
                vk::ComputePipelineCreateInfo::default().stage(stage.name(c"saxpy")).layout(layout);
            let pipelines = device.create_compute_pipelines(Default::default(), &[info], None);
            let pipeline = pipelines.map_err(|(_, error)| error)?[0];

            let sizes = [vk::DescriptorPoolSize { ty: STORAGE, descriptor_count: 3 }];
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(device.create_descriptor_pool(&info, None)?);
            let set = device.allocate_descriptor_sets(&info.set_layouts(&set_layouts))?[0];
            for (binding, (buffer, _)) in (0..).zip(buffers) {
                let range = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
                let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding);
                device.update_descriptor_sets(
                    &[write.descriptor_type(STORAGE).buffer_info(&range)],
                    &[],
                );
            }

            let info = vk::CommandPoolCreateInfo::default().queue_family_index(gpu.family);
            let pool = device.create_command_pool(&info, None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool);
            let commands =
                device.allocate_command_buffers(&info.command_buffer_count(queued as u32))?;
            let fence = device.create_fence(&Default::default(), None)?;
            let (threads, y) = (threads as u32, buffers[1].1);
            Ok(Self { gpu, kernel, threads, layout, pipeline, set, pool, commands, fence, y })
        }
    }

    /// Submits each command buffer with one dispatch, and waits for the last.
    pub fn launch_and_wait(&self, a: f32) -> Result<()> {
        use vk::{AccessFlags as Access, PipelineStageFlags as Stage};
        let (device, point) = (&self.gpu.device, vk::PipelineBindPoint::COMPUTE);
        let mut block = [0; 128];
        let offsets = self.kernel.params.iter().filter_map(|param| param.push_offset);
        let offsets = [0, 4, 8].map(|at| THREADS_OFFSET + at).into_iter().chain(offsets);
        for (at, word) in offsets.zip([self.threads, 1, 1, a.to_bits(), self.threads, self.threads])
        {
            block[at as usize..][..4].copy_from_slice(&word.to_le_bytes());
        }
        let block = &block[..self.kernel.push_constant_bytes as usize];
        let barrier = [vk::MemoryBarrier::default()
            .src_access_mask(Access::SHADER_WRITE)
            .dst_access_mask(Access::SHADER_READ | Access::SHADER_WRITE | Access::HOST_READ)];
        let (before, after) = (Stage::COMPUTE_SHADER, Stage::COMPUTE_SHADER | Stage::HOST);
        let begin = vk::CommandBufferBeginInfo::default()
            .flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        unsafe {
            device.reset_command_pool(self.pool, Default::default())?;
            for (index, &commands) in self.commands.iter().enumerate() {
                device.begin_command_buffer(commands, &begin)?;
                device.cmd_bind_pipeline(commands, point, self.pipeline);
                device.cmd_bind_descriptor_sets(commands, point, self.layout, 0, &[self.set], &[]);
                device.cmd_push_constants(commands, self.layout, COMPUTE, 0, block);
                device.cmd_dispatch(
                    commands,
                    self.threads.div_ceil(self.kernel.workgroup_size[0]),
                    1,
                    1,
                );
                device.cmd_pipeline_barrier(
                    commands,
                    before,
                    after,
                    Default::default(),
                    &barrier,
                    &[],
                    &[],
                );
                device.end_command_buffer(commands)?;
                let fence =
                    if index + 1 == self.commands.len() { self.fence } else { vk::Fence::null() };
                let info =
                    vk::SubmitInfo::default().command_buffers(std::slice::from_ref(&commands));
                device.queue_submit(self.gpu.queue, &[info], fence)?;
            }
            device.wait_for_fences(&[self.fence], true, u64::MAX)?;
            Ok(device.reset_fences(&[self.fence])?)
        }
    }

    pub fn result(&self) -> Result<Vec<f32>> {
        unsafe {
            let start =
                self.gpu.device.map_memory(self.y, 0, vk::WHOLE_SIZE, Default::default())?;
            Ok(std::slice::from_raw_parts(start.cast(), self.threads as usize).to_vec())
        }
    }
}
