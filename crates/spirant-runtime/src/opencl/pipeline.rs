//! Has the driver build a kernel, and queues its launches.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use opencl3::event::Event;
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;
use spirant_reflect::{Arena, Kernel};

use super::commands::Commands;
use super::{Gpu, MAX_PENDING, Memory, Submission, failed};
use crate::arguments::{Bound, Resource, Special};
use crate::error::within;
use crate::program::Spirv;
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
        let asked = bound.specials.iter().map(|&(_, special)| match special {
            Special::Workgroup(bytes) => bytes.into(),
            _ => 0,
        });
        let bytes = self.workgroup_bytes.max(kernel.workgroup_bytes.into()) + asked.sum::<u64>();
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
        let mut commands = Commands::new(gpu, &queue.raw, &raw);
        hidden.iter().try_for_each(|(binding, memory)| commands.set_buffer(*binding, memory))?;
        let queued = match split {
            Some(split) => commands.lowered(kernel, bound, &split),
            None => commands.direct(kernel, bound, self.sees_launch),
        };
        let Commands { first, last, samplers, .. } = commands;
        if queued.is_err() && last.is_some() {
            // Part of the launch runs, and nothing will look at its panics.
            gpu.is_lost.store(true, std::sync::atomic::Ordering::Relaxed);
        }
        queued?;
        let is_timed = is_timed && last.is_some();
        // SAFETY: there is no list to wait for.
        let last = last.map_or_else(|| unsafe { queue.raw.enqueue_marker_with_wait_list(&[]) }, Ok);
        let submission = gpu.submit(&mut queue, last.map_err(failed("clEnqueueMarker"))?, samplers);
        Ok(Launched { gpu: gpu.clone(), submission, first, reports, is_timed })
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
        let gpu = &*self.gpu;
        gpu.reports.take(bytes, || gpu.queue()?.retire(0), || gpu.allocate(bytes))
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
