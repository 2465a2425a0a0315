//! Records launches. Once a kernel has run, one makes no Vulkan objects unless more are in flight
//! than ever before.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use ash::vk;
use spirant_reflect::{Arena, Kernel, ParamKind};

use super::compiled::{COMPUTE, Compiled};
use super::context::Bindings;
use super::memory::Home;
use super::queue::Submission;
use super::{Gpu, Memory};
use crate::arguments::{Bound, Resource, Specialization};
use crate::buffer::Storage;
use crate::error::within;
use crate::pipeline::Cache;
use crate::program::{Spirv, bindings};
use crate::report::HEADER_WORDS;
use crate::split::Split;
use crate::{ReportDecoder, Result, bytes, lock, padded};

/// The most that one `vkCmdUpdateBuffer` takes.
const UPDATE_BYTES: usize = 65536;

/// One kernel on one device. Launches share its buffers, since they do not overlap.
pub struct Pipeline {
    gpu: Arc<Gpu>,
    code: Arc<Spirv>,
    /// By number.
    sets: Vec<Bindings>,
    compiled: Cache<Specialization, Compiled>,
    /// One for each value that has a binding.
    values: Vec<Arc<Memory>>,
    /// Stands in for push constants, on a target that has none.
    block: Option<Arc<Memory>>,
    /// The largest so far.
    arena: Mutex<Option<Arc<Memory>>>,
}

/// A launch on the queue.
pub struct Launched {
    pub submission: Arc<Submission>,
    reports: Option<Arc<Memory>>,
    is_timed: bool,
}

/// The descriptors of each set, in the order of [`bindings`].
fn sets(kernel: &Kernel, limits: &vk::PhysicalDeviceLimits) -> Result<Vec<Bindings>> {
    use vk::DescriptorType as Type;
    let mut params = kernel.params.iter().filter(|param| param.binding.is_some());
    let mut sets = vec![Bindings::new()];
    for binding in bindings(kernel) {
        let (set, is_uniform) = match params.next() {
            Some(param) => (param.set, param.kind == ParamKind::Uniform),
            None => (0, kernel.launch_binding == Some(binding)),
        };
        let count = u64::from(set) + 1;
        within(count, limits.max_bound_descriptor_sets.into(), "maxBoundDescriptorSets", || {
            format!("`{}` needs {count} descriptor sets", kernel.name)
        })?;
        sets.resize(sets.len().max(count as usize), Bindings::new());
        let ty = if is_uniform { Type::UNIFORM_BUFFER } else { Type::STORAGE_BUFFER };
        sets[set as usize].push((binding, ty));
    }
    Ok(sets)
}

impl Pipeline {
    pub fn new(gpu: &Arc<Gpu>, code: &Arc<Spirv>, kernel: &Kernel) -> Result<Self> {
        let values = (kernel.params.iter())
            .filter(|it| {
                matches!(it.kind, ParamKind::Value | ParamKind::Uniform) && it.binding.is_some()
            })
            .map(|param| gpu.allocate(padded(param.size.into())));
        let block_bytes = u64::from(kernel.push_constant_bytes).max(1).next_multiple_of(16);
        Ok(Self {
            gpu: gpu.clone(),
            code: code.clone(),
            sets: sets(kernel, &gpu.context.adapter.limits)?,
            compiled: Cache::default(),
            values: values.collect::<Result<_>>()?,
            block: kernel.launch_binding.map(|_| gpu.allocate(block_bytes)).transpose()?,
            arena: Mutex::default(),
        })
    }

    pub fn compile(&self, kernel: &Kernel, how: &Specialization) -> Result<Arc<Compiled>> {
        let compile = || Compiled::new(&self.gpu.context, &self.code, kernel, &self.sets, how);
        self.compiled.get_or_make(how, compile)
    }

    pub fn launch(
        &self,
        kernel: &Kernel,
        decoder: Option<&ReportDecoder>,
        bound: &mut Bound,
        is_timed: bool,
    ) -> Result<Launched> {
        let Gpu { context, queue, limits, .. } = &*self.gpu;
        let compiled = self.compile(kernel, &bound.specialization)?;
        let split =
            Split::new(kernel, bound.specialization.workgroup_size, bound.threads, *limits)?;
        let arena = kernel.arena.as_ref();
        let arena = arena.map(|it| self.arena(it, split.arena_bytes)).transpose()?;
        let reports = decoder.map(|it| self.reports(it.buffer_bytes())).transpose()?;

        let mut submission = Submission::begin(context)?;
        submission.pipeline = Some(compiled.clone());
        let mut values = self.values.iter();
        for (binding, resource) in &bound.resources {
            let memory = match resource {
                Resource::Buffer { contents, .. } => match &contents.storage {
                    Storage::Vulkan(_, memory) => memory,
                    _ => unreachable!("the buffer is this device's"),
                },
                Resource::Value(bytes) => {
                    let memory = values.next().expect("a buffer for each value");
                    self.update(&submission, memory, bytes);
                    memory
                }
            };
            let limit = context.adapter.limits.max_storage_buffer_range.into();
            within(memory.size, limit, "maxStorageBufferRange", || {
                let param = kernel.params.iter().find(|param| param.binding == Some(*binding));
                let name = param.map_or(&kernel.name, |param| &param.name);
                format!("the buffer for `{name}` has {} bytes", memory.size)
            })?;
            submission.uses(memory);
        }
        arena.iter().chain(&reports).chain(&self.block).for_each(|it| _ = submission.uses(it));
        self.bind(&mut submission, &compiled)?;

        let (device, commands) = (&context.device, submission.commands());
        if is_timed {
            submission.timestamp(0);
        }
        let mut is_first = true;
        split.for_each(&mut bound.push_constants, |block, [x, y, z]| {
            if !std::mem::take(&mut is_first) {
                submission.barrier();
            }
            // SAFETY: all that the pipeline uses is bound, and the counts are within the limits.
            unsafe {
                match &self.block {
                    _ if block.is_empty() => {}
                    Some(memory) => self.update(&submission, memory, block),
                    None => device.cmd_push_constants(commands, compiled.layout, COMPUTE, 0, block),
                }
                device.cmd_dispatch(commands, x, y, z);
            }
            Ok(())
        })?;
        if is_timed {
            submission.timestamp(1);
        }
        Ok(Launched { submission: lock(queue).submit(submission)?, reports, is_timed })
    }

    /// Records a write of whole words to one of this pipeline's buffers.
    fn update(&self, submission: &Submission, memory: &Memory, bytes: &[u8]) {
        assert!(bytes.len() as u64 <= memory.size && bytes.len().is_multiple_of(4));
        let (device, commands) = (&self.gpu.context.device, submission.commands());
        for (piece, at) in bytes.chunks(UPDATE_BYTES).zip((0..).step_by(UPDATE_BYTES)) {
            // SAFETY: the commands are being recorded, and the range lies within the buffer.
            unsafe { device.cmd_update_buffer(commands, memory.buffer, at, piece) };
        }
        submission.barrier();
    }

    /// Binds the pipeline, and the buffers that the submission uses.
    fn bind(&self, submission: &mut Submission, compiled: &Compiled) -> Result<()> {
        let (device, commands) = (&self.gpu.context.device, submission.commands());
        let (point, layout) = (vk::PipelineBindPoint::COMPUTE, compiled.layout);
        // SAFETY: the commands are being recorded.
        unsafe { device.cmd_bind_pipeline(commands, point, compiled.raw) };
        let mut first = 0;
        for (number, bindings) in self.sets.iter().enumerate().filter(|it| !it.1.is_empty()) {
            let set = (number, compiled.set_layouts[number]);
            let (set, number) = (submission.descriptor_set(set, bindings, first)?, number as u32);
            // SAFETY: the set has the pipeline's layout.
            unsafe {
                device.cmd_bind_descriptor_sets(commands, point, layout, number, &[set], &[])
            };
            first += bindings.len();
        }
        Ok(())
    }

    fn arena(&self, arena: &Arena, bytes: u64) -> Result<Arc<Memory>> {
        let mut kept = lock(&self.arena);
        if let Some(memory) = kept.as_ref().filter(|memory| memory.size >= bytes) {
            return Ok(memory.clone());
        }
        let memory = self.gpu.allocate(bytes)?;
        match (&*kept, arena.constants.len() as u64) {
            // OpenCL's program-scope variables lie among the constants, and outlast a launch.
            (Some(old), size @ 1..) => _ = self.gpu.copy((old, 0), (&memory, 0), size)?,
            _ => self.gpu.write(&memory, 0, bytes::of(&arena.constants), 1)?,
        }
        Ok(kept.insert(memory).clone())
    }

    /// A report buffer that no other launch has, with its header cleared.
    fn reports(&self, bytes: u64) -> Result<Arc<Memory>> {
        let gpu = &*self.gpu;
        let memory = gpu.reports.take(
            bytes,
            || gpu.wait_for_all(),
            || gpu.allocate_in(bytes, Home::Host),
        )?;
        // SAFETY: no submission or launch held the buffer, and none can until it is returned.
        let contents = unsafe { memory.host_bytes() };
        contents[..4 * HEADER_WORDS].fill(0);
        Ok(memory)
    }
}

impl Launched {
    /// Gives the device's time and the report buffer.
    pub fn wait(&self) -> Result<(Option<Duration>, &[u32])> {
        self.submission.wait()?;
        // SAFETY: the device is done with the buffer, which is this launch's alone and is only read
        // from now on. The mapping is aligned, and any bits are a `u32`.
        let words = self.reports.as_ref().map(|it| unsafe { it.host_bytes().align_to().1 });
        let time = self.is_timed.then(|| self.submission.device_time()).flatten();
        Ok((time, words.unwrap_or_default()))
    }
}
