//! All that a wgpu program needs to launch a Spirant kernel. Copy it into your engine and change it.

use std::error::Error;
use std::path::Path;

use spirant_reflect::{BASE_GROUP_OFFSET, Kernel, ParamKind, Reflection, THREADS_OFFSET};
use spirant_runtime::{Outcome, ReportDecoder};
use wgpu::BufferUsages as Usage;

/// A value, or whatever went wrong.
pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Scratch memory for one dispatch. Larger launches take several.
const SCRATCH_BYTES: u64 = 32 << 20;

/// Reads what `spirant build --target webgpu` wrote, as SPIR-V or as WGSL.
pub fn read_module(path: &Path) -> Result<(wgpu::ShaderSource<'static>, Reflection)> {
    let (source, reflection) = if path.extension().is_some_and(|it| it == "wgsl") {
        let text = std::fs::read_to_string(path)?;
        let reflection = Reflection::from_wgsl(&text)?;
        (wgpu::ShaderSource::Wgsl(text.into()), reflection)
    } else {
        let words: Vec<u32> = bytemuck::pod_collect_to_vec(&std::fs::read(path)?);
        let reflection = Reflection::from_spirv(&words)?;
        (wgpu::ShaderSource::SpirV(words.into()), reflection)
    };
    Ok((source, reflection.ok_or("Spirant did not write this module")?))
}

/// A device with WebGPU's default limits and no optional feature.
pub struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
}

/// A buffer, and how the kernel binds it.
struct Bound {
    binding: u32,
    ty: wgpu::BufferBindingType,
    buffer: wgpu::Buffer,
}

impl Gpu {
    /// Opens the default adapter.
    pub fn new() -> Result<Self> {
        let instance = wgpu::Instance::default();
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        Ok(Self { device, queue })
    }

    /// Hands wgpu a module, which it checks as it does any other.
    pub fn module(&self, source: wgpu::ShaderSource<'_>) -> wgpu::ShaderModule {
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
    }

    /// Runs a grid of invocations, given the bytes of each parameter, and waits. Buffers that the
    /// kernel may write are read back in place.
    pub fn launch(
        &self,
        module: &wgpu::ShaderModule,
        kernel: &Kernel,
        threads: [u32; 3],
        args: &mut [&mut [u8]],
    ) -> Result<Outcome> {
        let launch_binding = kernel.launch_binding.ok_or("compile it with --target webgpu")?;
        if args.len() != kernel.params.len() {
            return Err(format!("`{}` takes {} arguments", kernel.name, kernel.params.len()).into());
        }

        // Parameters are in the launch block, or in buffers whose lengths are.
        let mut block = vec![0; kernel.push_constant_bytes as usize];
        put(&mut block, THREADS_OFFSET, bytemuck::bytes_of(&threads));
        let mut bound = Vec::new();
        for (param, bytes) in kernel.params.iter().zip(&*args) {
            match (param.kind, param.push_offset) {
                (ParamKind::Value, Some(offset)) => put(&mut block, offset, bytes),
                (_, Some(offset)) => {
                    let count = u32::try_from(bytes.len() / param.size.max(1) as usize)?;
                    put(&mut block, offset, &count.to_le_bytes());
                }
                (_, None) => {}
            }
            bound.extend(param.binding.map(|at| self.storage(at, param.writable, bytes, 0)));
        }

        // Then the kernel's own buffers: constants and scratch memory, and panics.
        let groups = [0, 1, 2].map(|axis| threads[axis].div_ceil(kernel.workgroup_size[axis]));
        let (step, scratch_bytes) = self.dispatch_size(kernel, groups);
        if let Some(arena) = &kernel.arena {
            bound.push(self.storage(arena.binding, true, &arena.constants, scratch_bytes));
        }
        let decoder = ReportDecoder::new(kernel);
        if let Some((reports, decoder)) = kernel.reports.as_ref().zip(decoder.as_ref()) {
            bound.push(self.storage(reports.binding, true, &[], decoder.buffer_bytes()));
        }
        let uniform = self.buffer(block.len() as u64, Usage::UNIFORM | Usage::COPY_DST);
        let ty = wgpu::BufferBindingType::Uniform;
        bound.push(Bound { binding: launch_binding, ty, buffer: uniform.clone() });

        let (pipeline, bind_group) = self.pipeline(module, kernel, &bound);
        let starts = |axis: usize| (0..groups[axis]).step_by(step[axis] as usize);
        for base in
            starts(2).flat_map(|z| starts(1).flat_map(move |y| starts(0).map(move |x| [x, y, z])))
        {
            put(&mut block, BASE_GROUP_OFFSET, bytemuck::bytes_of(&base));
            self.queue.write_buffer(&uniform, 0, &block);
            let mut encoder = self.device.create_command_encoder(&Default::default());
            let mut pass = encoder.begin_compute_pass(&Default::default());
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, &bind_group, &[]);
            let [x, y, z] = [0, 1, 2].map(|axis| step[axis].min(groups[axis] - base[axis]));
            pass.dispatch_workgroups(x, y, z);
            drop(pass);
            self.queue.submit([encoder.finish()]);
        }

        for (param, bytes) in kernel.params.iter().zip(&mut *args) {
            if let Some(it) =
                bound.iter().find(|it| param.writable && param.binding == Some(it.binding))
            {
                bytes.copy_from_slice(&self.read(&it.buffer)?[..bytes.len()]);
            }
        }
        let reports = kernel
            .reports
            .as_ref()
            .and_then(|reports| bound.iter().find(|it| it.binding == reports.binding));
        let Some((reports, decoder)) = reports.zip(decoder) else { return Ok(Outcome::default()) };
        // A message may quote the kernel's buffers.
        let quoted = |binding| {
            let place = kernel.params.iter().position(|param| param.binding == Some(binding));
            Ok(place.map_or(Vec::new(), |n| args[n].to_vec()))
        };
        Ok(decoder.decode(&bytemuck::pod_collect_to_vec(&self.read(&reports.buffer)?), quoted)?)
    }

    /// The workgroups that one dispatch takes along each axis, and their scratch memory.
    fn dispatch_size(&self, kernel: &Kernel, groups: [u32; 3]) -> ([u32; 3], u64) {
        let each = kernel.arena.as_ref().map_or(0, |arena| arena.bytes_per_invocation);
        let group_bytes =
            u64::from(each) * u64::from(kernel.workgroup_size.iter().product::<u32>());
        let most = self.device.limits().max_compute_workgroups_per_dimension;
        let (mut room, mut bytes) =
            (SCRATCH_BYTES.checked_div(group_bytes).unwrap_or(u64::MAX), group_bytes);
        let step = groups.map(|count| {
            let step = u64::from(count.min(most)).min(room).max(1);
            (room, bytes) = (room / step, bytes * step);
            step as u32
        });
        (step, bytes)
    }

    /// wgpu clears new buffers. The size is rounded up to suit any binding.
    fn buffer(&self, bytes: u64, usage: Usage) -> wgpu::Buffer {
        let size = bytes.max(1).next_multiple_of(16);
        let descriptor =
            wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }

    /// A buffer of `contents` and then `zeros`.
    fn storage(&self, binding: u32, writable: bool, contents: &[u8], zeros: u64) -> Bound {
        let usage = Usage::STORAGE | Usage::COPY_SRC | Usage::COPY_DST;
        let buffer = self.buffer(contents.len() as u64 + zeros, usage);
        let mut words = contents.to_vec();
        words.resize(contents.len().next_multiple_of(4), 0);
        self.queue.write_buffer(&buffer, 0, &words);
        Bound { binding, ty: wgpu::BufferBindingType::Storage { read_only: !writable }, buffer }
    }

    /// The layout is given, since one that wgpu derives leaves out buffers that the code never uses.
    fn pipeline(
        &self,
        module: &wgpu::ShaderModule,
        kernel: &Kernel,
        bound: &[Bound],
    ) -> (wgpu::ComputePipeline, wgpu::BindGroup) {
        let (device, label) = (&self.device, Some(&kernel.name[..]));
        let entries = Vec::from_iter(bound.iter().map(|it| wgpu::BindGroupLayoutEntry {
            binding: it.binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer {
                ty: it.ty,
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            count: None,
        }));
        let layout = &device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label,
            entries: &entries,
        });
        let entries = Vec::from_iter(bound.iter().map(|it| wgpu::BindGroupEntry {
            binding: it.binding,
            resource: it.buffer.as_entire_binding(),
        }));
        let bind_group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label,
            layout,
            entries: &entries,
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &[Some(layout)],
            immediate_size: 0,
        });
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label,
            layout: Some(&layout),
            module,
            entry_point: Some(&kernel.name),
            compilation_options: Default::default(),
            cache: None,
        });
        (pipeline, bind_group)
    }

    fn read(&self, buffer: &wgpu::Buffer) -> Result<Vec<u8>> {
        let staging = self.buffer(buffer.size(), Usage::MAP_READ | Usage::COPY_DST);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_buffer(buffer, 0, &staging, 0, buffer.size());
        self.queue.submit([encoder.finish()]);
        // A failure shows below, as a buffer that is not mapped.
        staging.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(staging.get_mapped_range(..)?.to_vec())
    }
}

fn put(block: &mut [u8], offset: u32, bytes: &[u8]) {
    block[offset as usize..][..bytes.len()].copy_from_slice(bytes);
}
