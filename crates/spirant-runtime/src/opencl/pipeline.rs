//! Has the driver build a kernel, and queues its launches.

use std::ptr::null;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use opencl3::event::Event;
use opencl3::kernel::set_kernel_arg;
use opencl3::memory::ClMem;
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;
use spirant_reflect::{Arena, Kernel};

use super::{Gpu, MAX_PENDING, Memory, Queue, Submission, direct, failed};
use crate::arguments::{Bound, Resource};
use crate::buffer::Storage;
use crate::error::within;
use crate::program::{Spirv, bindings};
use crate::report::HEADER_WORDS;
use crate::split::{Split, volume};
use crate::{Error, ReportDecoder, Result, bytes, lock};

/// The lines of a build log that an error shows.
const LOG_LINES: usize = 12;

/// One kernel on one device. Launches share its arena, since they do not overlap.
pub struct Pipeline {
    gpu: Arc<Gpu>,
    /// Its lock keeps one launch's arguments from another's.
    raw: Mutex<opencl3::kernel::Kernel>,
    sees_launch: bool,
    max_invocations: u64,
    /// Leaves out what parameters point to.
    workgroup_bytes: u64,
    /// The largest so far.
    arena: Mutex<Option<Arc<Memory>>>,
    /// Each launch has its own, so that its panics can be read at any time.
    reports: Mutex<Vec<Arc<Memory>>>,
}

/// A launch on the queue.
pub struct Launched {
    gpu: Arc<Gpu>,
    pub submission: Arc<Submission>,
    /// The first command, if there are several.
    first: Option<Event>,
    reports: Option<Arc<Memory>>,
    is_timed: bool,
}

/// The invocations of one command.
#[derive(Clone, Copy)]
pub struct Range {
    pub offset: [usize; 3],
    pub global: [usize; 3],
    /// With none, the driver chooses.
    pub local: Option<[u32; 3]>,
    pub dimensions: u32,
}

/// The commands of one launch.
struct Commands<'a> {
    kernel: &'a opencl3::kernel::Kernel,
    queue: &'a Queue,
    first: Option<Event>,
    last: Option<Event>,
}

impl Commands<'_> {
    /// `bytes` are a value of the parameter's type, or a buffer's handle.
    fn set(&self, index: u32, bytes: &[u8]) -> Result<()> {
        // SAFETY: the driver copies that many bytes, and checks their number against the parameter.
        unsafe { set_kernel_arg(self.kernel.get(), index, bytes.len(), bytes.as_ptr().cast()) }
            .map_err(|code| failed("clSetKernelArg")(code.into()))
    }

    fn set_buffer(&self, index: u32, memory: &Memory) -> Result<()> {
        // SAFETY: the reflection says that the parameter is a buffer, and the handle is alive.
        unsafe { self.kernel.set_arg(index, &memory.raw.get()) }.map_err(failed("clSetKernelArg"))
    }

    fn run(&mut self, Range { offset, global, local, dimensions }: Range) -> Result<()> {
        let local = local.map(|size| size.map(|side| side as usize));
        let (kernel, local) = (self.kernel.get(), local.as_ref().map_or(null(), |it| it.as_ptr()));
        // SAFETY: each array has three sides, every argument is set, and the maker of the program
        // vouched for what the kernel does with them.
        let event = unsafe {
            let (offset, global) = (offset.as_ptr(), global.as_ptr());
            self.queue.raw.enqueue_nd_range_kernel(kernel, dimensions, offset, global, local, &[])
        };
        let before = self.last.replace(event.map_err(failed("clEnqueueNDRangeKernel"))?);
        self.first = self.first.take().or(before);
        Ok(())
    }
}

impl Pipeline {
    pub fn new(gpu: &Arc<Gpu>, code: &Spirv, kernel: &Kernel) -> Result<Self> {
        let (adapter, device) = (&gpu.adapter, gpu.adapter.raw.id());
        adapter.check(&code.needs, kernel)?;
        let il: Vec<u8> = code.words.iter().flat_map(|word| word.to_ne_bytes()).collect();
        let mut program =
            Program::create_from_il(&gpu.context, &il).map_err(failed("clCreateProgramWithIL"))?;
        program.build(&[device], adapter.build_options).map_err(|error| {
            let log = program.get_build_log(device).unwrap_or_default();
            let log: String = log.lines().take(LOG_LINES).map(|it| format!("\n  {it}")).collect();
            Error::Driver(format!("clBuildProgram gave {error} for `{}`{log}", kernel.name))
        })?;
        let raw = opencl3::kernel::Kernel::create(&program, &kernel.name)
            .map_err(failed("clCreateKernel"))?;
        let failed = failed("clGetKernelWorkGroupInfo");
        Ok(Self {
            gpu: gpu.clone(),
            sees_launch: code.sees_launch,
            max_invocations: raw.get_work_group_size(device).map_err(&failed)? as u64,
            workgroup_bytes: raw.get_local_mem_size(device).map_err(&failed)?,
            raw: Mutex::new(raw),
            arena: Mutex::default(),
            reports: Mutex::default(),
        })
    }

    fn check_limits(&self, kernel: &Kernel, bound: &Bound) -> Result<()> {
        let (size, adapter) = (bound.specialization.workgroup_size, &self.gpu.adapter);
        let check = |needed: u64, what: &str, limit, limit_name| {
            within(needed, limit, limit_name, || format!("`{}` needs {needed} {what}", kernel.name))
        };
        let (what, most) = ("invocations in a workgroup", self.max_invocations);
        check(volume(size), what, most, "CL_KERNEL_WORK_GROUP_SIZE")?;
        for (side, &most) in size.into_iter().zip(&adapter.workgroup_sides) {
            let what = "invocations along one side of a workgroup";
            check(side.into(), what, most as u64, "CL_DEVICE_MAX_WORK_ITEM_SIZES")?;
        }
        let asked = bound.workgroup_memory.iter().map(|&(_, bytes)| u64::from(bytes)).sum::<u64>();
        let bytes = self.workgroup_bytes.max(kernel.workgroup_bytes.into()) + asked;
        let what = "bytes of workgroup memory";
        check(bytes, what, adapter.workgroup_bytes, "CL_DEVICE_LOCAL_MEM_SIZE")
    }

    pub fn launch(
        &self,
        kernel: &Kernel,
        decoder: Option<&ReportDecoder>,
        bound: &mut Bound,
        is_timed: bool,
    ) -> Result<Launched> {
        let (gpu, size) = (&self.gpu, bound.specialization.workgroup_size);
        self.check_limits(kernel, bound)?;
        let split = || Split::new(kernel, size, bound.threads, gpu.limits);
        let split = (!kernel.direct).then(split).transpose()?;
        // The buffers that the caller did not give, by binding.
        let mut hidden = Vec::new();
        for (binding, resource) in &bound.resources {
            if let (Resource::Value(value), false) = (resource, kernel.direct) {
                let memory = gpu.allocate(value.len() as u64)?;
                gpu.write(&memory, 0, bytes::of(value))?;
                hidden.push((*binding, Arc::new(memory)));
            }
        }
        if let (Some(arena), Some(split)) = (&kernel.arena, &split) {
            hidden.push((arena.binding, self.arena(arena, split.arena_bytes)?));
        }
        let reports = decoder.map(|it| self.reports(it.buffer_bytes())).transpose()?;
        hidden.extend(decoder.map(ReportDecoder::binding).zip(reports.clone()));

        let (raw, mut queue) = (lock(&self.raw), gpu.queue()?);
        queue.retire(MAX_PENDING)?;
        reports.iter().try_for_each(|it| it.clear(&queue.raw, 4 * HEADER_WORDS as u64))?;
        let mut commands = Commands { kernel: &raw, queue: &queue, first: None, last: None };
        hidden.iter().try_for_each(|(binding, memory)| commands.set_buffer(*binding, memory))?;
        let queued = self.enqueue(&mut commands, kernel, bound, split);
        let Commands { first, last, .. } = commands;
        if queued.is_err() && last.is_some() {
            // Part of the launch runs, and nothing will look at its panics.
            gpu.is_lost.store(true, std::sync::atomic::Ordering::Relaxed);
        }
        queued?;
        let is_timed = is_timed && last.is_some();
        // SAFETY: there is no list to wait for.
        let last = last.map_or_else(|| unsafe { queue.raw.enqueue_marker_with_wait_list(&[]) }, Ok);
        let submission = gpu.submit(&mut queue, last.map_err(failed("clEnqueueMarker"))?);
        Ok(Launched { gpu: gpu.clone(), submission, first, reports, is_timed })
    }

    fn enqueue(
        &self,
        commands: &mut Commands<'_>,
        kernel: &Kernel,
        bound: &mut Bound,
        split: Option<Split>,
    ) -> Result<()> {
        for (binding, resource) in &bound.resources {
            match resource {
                Resource::Buffer { contents, .. } => match &contents.storage {
                    Storage::OpenCl(_, memory) => commands.set_buffer(*binding, memory)?,
                    _ => unreachable!("the buffer is this device's"),
                },
                Resource::Value(value) if kernel.direct => {
                    let param = kernel.params.iter().find(|it| it.binding == Some(*binding));
                    commands.set(*binding, &value[..param.map_or(0, |it| it.size as usize)])?;
                }
                Resource::Value(_) => {}
            }
        }
        for &(index, bytes) in &bound.workgroup_memory {
            // SAFETY: the reflection says that the parameter points to workgroup memory.
            unsafe { commands.kernel.set_arg_local_buffer(index, bytes.max(1) as usize) }
                .map_err(failed("clSetKernelArg"))?;
        }
        let Some(split) = split else {
            let is_uneven = self.gpu.adapter.has_uneven_launches;
            let ranges = direct::ranges(kernel, bound, is_uneven, self.sees_launch)?;
            return ranges.into_iter().try_for_each(|range| commands.run(range));
        };
        let (first, size) = (bindings(kernel).count() as u32, bound.specialization.workgroup_size);
        split.for_each(&mut bound.push_constants, |block, groups| {
            (first..)
                .zip(block.chunks(4))
                .try_for_each(|(index, word)| commands.set(index, word))?;
            let global = [0, 1, 2].map(|axis| groups[axis] as usize * size[axis] as usize);
            commands.run(Range { offset: [0; 3], global, local: Some(size), dimensions: 3 })
        })
    }

    fn arena(&self, arena: &Arena, bytes: u64) -> Result<Arc<Memory>> {
        let mut kept = lock(&self.arena);
        let memory = match kept.take().filter(|memory| memory.size >= bytes) {
            Some(memory) => memory,
            None => {
                let memory = self.gpu.allocate(bytes)?;
                self.gpu.write(&memory, 0, bytes::of(&arena.constants))?;
                Arc::new(memory)
            }
        };
        Ok(kept.insert(memory).clone())
    }

    /// A report buffer that no other launch will read.
    fn reports(&self, bytes: u64) -> Result<Arc<Memory>> {
        let mut all = lock(&self.reports);
        let free = all.iter_mut().position(|memory| Arc::get_mut(memory).is_some());
        if free.is_none() {
            all.push(Arc::new(self.gpu.allocate(bytes)?));
        }
        Ok(all[free.unwrap_or(all.len() - 1)].clone())
    }
}

impl Launched {
    /// Gives the device's time, and the report buffer as far as it is in use.
    pub fn wait(&self, decoder: Option<&ReportDecoder>) -> Result<(Option<Duration>, Vec<u32>)> {
        self.submission.wait()?;
        let time = self.is_timed.then(|| self.device_time()).flatten();
        let (Some(memory), Some(decoder)) = (&self.reports, decoder) else {
            return Ok((time, Vec::new()));
        };
        let read = |first: usize, words: &mut [u32]| {
            // SAFETY: the driver checks the range and is done on return, and any bits are a `u32`.
            let read = unsafe {
                let into = words.align_to_mut::<u8>().1;
                self.gpu.side_queue.enqueue_read_buffer(
                    &memory.raw,
                    CL_BLOCKING,
                    4 * first,
                    into,
                    &[],
                )
            };
            read.map(drop).map_err(failed("clEnqueueReadBuffer"))
        };
        let mut header = [0; HEADER_WORDS];
        read(0, &mut header)?;
        let mut words = header.to_vec();
        for part in decoder.parts_in_use(header).into_iter().filter(|part| !part.is_empty()) {
            words.resize(part.end, 0);
            read(part.start, &mut words[part])?;
        }
        Ok((time, words))
    }

    fn device_time(&self) -> Option<Duration> {
        let last = &self.submission.event;
        let start = self.first.as_ref().unwrap_or(last).profiling_command_start().ok()?;
        Some(Duration::from_nanos(last.profiling_command_end().ok()?.saturating_sub(start)))
    }
}
