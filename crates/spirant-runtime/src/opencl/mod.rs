//! The OpenCL back end.
//!
//! OpenCL counts references, so an object lasts as long as queued work uses it. All work goes
//! through one queue that keeps its order.

mod adapter;
mod commands;
mod images;
mod memory;
mod pipeline;
mod ranges;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::error_codes::{self as codes, ClError};
use opencl3::event::{CL_COMPLETE, Event};
use opencl3::memory::Sampler;

use self::adapter::{Adapter, adapters};
pub use self::memory::Memory;
pub use self::pipeline::{Launched, Pipeline};
use crate::device::choose;
use crate::pool::Pool;
use crate::split::Limits;
use crate::{DeviceInfo, DeviceKind, Error, OpenClOptions, Result, lock};

/// A host that gets further ahead of the device than this waits.
const MAX_PENDING: usize = 256;

/// An open device.
pub struct Gpu {
    pub adapter: Adapter,
    context: Context,
    /// Its lock also keeps launches from a buffer while the host has it mapped.
    queue: Mutex<Queue>,
    /// Reads the reports of a launch that has ended, without waiting for later ones.
    side_queue: CommandQueue,
    reports: Pool<Memory>,
    limits: Limits,
    /// Set when queued work fails. Buffers may then hold anything.
    is_lost: Arc<AtomicBool>,
}

struct Queue {
    raw: CommandQueue,
    /// The launches that may not have ended, oldest first.
    pending: VecDeque<Arc<Submission>>,
}

/// The last command of a launch.
pub struct Submission {
    event: Event,
    /// Not every driver holds on to these itself.
    _samplers: Mutex<Vec<Sampler>>,
    is_lost: Arc<AtomicBool>,
}

pub fn devices() -> Result<Vec<DeviceInfo>> {
    Ok(adapters()?.into_iter().map(|adapter| adapter.info).collect())
}

impl Gpu {
    pub fn open(options: &OpenClOptions) -> Result<Self> {
        let mut adapters = adapters()?;
        let names = adapters.iter().map(|adapter| adapter.info.name.clone()).collect();
        let adapter = adapters.swap_remove(choose("OpenCL", options.device.as_deref(), names)?);
        let context = Context::from_device(&adapter.raw).map_err(failed("clCreateContext"))?;
        let queue = |properties| {
            CommandQueue::create_default(&context, properties)
                .map_err(failed("clCreateCommandQueue"))
        };
        let (raw, side_queue) = (queue(CL_QUEUE_PROFILING_ENABLE)?, queue(0)?);
        // A CPU runs few invocations at once, so more room would gain nothing.
        let most = if adapter.info.kind == DeviceKind::Software { 256 << 20 } else { 1 << 30 };
        let limits = Limits {
            groups: [u32::MAX; 3],
            buffer_bytes: adapter.max_allocation,
            scratch_budget: options.scratch_budget.unwrap_or((adapter.memory / 8).min(most)),
        };
        let queue = Mutex::new(Queue { raw, pending: VecDeque::new() });
        let (reports, is_lost) = Default::default();
        Ok(Self { adapter, context, queue, side_queue, reports, limits, is_lost })
    }

    /// The queue, unless the device is lost.
    fn queue(&self) -> Result<MutexGuard<'_, Queue>> {
        let queue = lock(&self.queue);
        if self.is_lost.load(Ordering::Relaxed) { Err(Error::DeviceLost) } else { Ok(queue) }
    }

    /// Sends off a launch whose last command is `event`.
    fn submit(&self, queue: &mut Queue, event: Event, samplers: Vec<Sampler>) -> Arc<Submission> {
        let (_samplers, is_lost) = (Mutex::new(samplers), self.is_lost.clone());
        let submission = Arc::new(Submission { event, _samplers, is_lost });
        queue.pending.push_back(submission.clone());
        // If it fails, so does the wait for this launch.
        _ = queue.raw.flush();
        submission
    }
}

impl Queue {
    /// Forgets the launches that have ended, and waits until at most `most` are left.
    fn retire(&mut self, most: usize) -> Result<()> {
        while let Some(oldest) = self.pending.front() {
            if self.pending.len() > most {
                oldest.wait()?;
            } else if !oldest.is_finished()? {
                break;
            }
            self.pending.pop_front();
        }
        Ok(())
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        // A driver's threads must not still be at work when the process ends.
        _ = self.raw.finish();
    }
}

impl Submission {
    pub fn is_finished(&self) -> Result<bool> {
        match self.event.command_execution_status().map_err(failed("clGetEventInfo"))?.0 {
            code @ ..0 => Err(self.lose(ClError(code))),
            status => Ok(status == CL_COMPLETE),
        }
    }

    pub fn wait(&self) -> Result<()> {
        self.event.wait().map_err(|error| self.lose(error))
    }

    fn lose(&self, error: ClError) -> Error {
        self.is_lost.store(true, Ordering::Relaxed);
        Error::Driver(format!("a launch ended with {error}"))
    }
}

/// The error for a call that the driver refused.
fn failed(call: &'static str) -> impl Fn(ClError) -> Error {
    move |error| match error.0 {
        codes::CL_OUT_OF_HOST_MEMORY | codes::CL_MEM_OBJECT_ALLOCATION_FAILURE => {
            Error::OutOfMemory(format!("{call} gave {error}"))
        }
        _ => Error::Driver(format!("{call} gave {error}")),
    }
}
