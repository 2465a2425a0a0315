//! The Vulkan back end.
//!
//! Every object owns its handles and holds the [`Context`] that made them, and every submission
//! holds what its commands use, so nothing is destroyed too early in whatever order users drop.

mod compiled;
mod context;
mod descriptors;
pub mod draw;
mod features;
#[cfg(test)]
mod glsl;
mod instance;
mod limits;
mod memory;
mod pipeline;
mod queue;
mod subgroups;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

use ash::vk;

use self::context::Context;
use self::features::Features;
use self::instance::Instance;
pub use self::memory::Memory;
pub use self::pipeline::{Launched, Pipeline};
use self::queue::Queue;
pub use self::queue::Submission;
use crate::device::choose;
use crate::pool::Pool;
use crate::split::Limits;
use crate::{DeviceInfo, DeviceKind, Error, Result, VulkanOptions, lock};

/// An open device.
pub struct Gpu {
    context: Arc<Context>,
    /// Its lock also keeps the device from a mapped buffer while the host uses it.
    queue: Mutex<Queue>,
    reports: Pool<Memory>,
    limits: Limits,
    /// Whether buffers are mapped, which needs no staging.
    maps_buffers: bool,
}

pub fn devices() -> Result<Vec<DeviceInfo>> {
    Ok(Instance::new(false)?.adapters()?.into_iter().map(|adapter| adapter.info).collect())
}

impl Gpu {
    pub fn open(options: &VulkanOptions) -> Result<Self> {
        Self::open_for(options, false)
    }

    fn open_for(options: &VulkanOptions, draws: bool) -> Result<Self> {
        let instance = Instance::new(options.validate)?;
        let mut adapters = instance.adapters()?;
        let names = adapters.iter().map(|adapter| adapter.info.name.clone()).collect();
        let adapter = adapters.swap_remove(choose("Vulkan", options.device.as_deref(), names)?);
        let features = Features::of(&instance, &adapter, !options.without_robust_access, draws)?;
        Ok(Self::new(Arc::new(Context::new(instance, adapter, features)?), options))
    }

    fn new(context: Arc<Context>, options: &VulkanOptions) -> Self {
        let adapter = &context.adapter;
        let heap = adapter.memory.memory_heaps_as_slice().iter();
        let heap = heap.filter(|heap| heap.flags.contains(vk::MemoryHeapFlags::DEVICE_LOCAL));
        let heap = heap.map(|heap| heap.size).max().unwrap_or(0);
        // A CPU runs few invocations at once, so more room would gain nothing.
        let most = if adapter.info.kind == DeviceKind::Software { 256 << 20 } else { 1 << 30 };
        let limits = Limits {
            groups: adapter.limits.max_compute_work_group_count,
            buffer_bytes: adapter
                .max_allocation
                .min(context.features.max_buffer_size.unwrap_or(u64::MAX))
                .min(adapter.limits.max_storage_buffer_range.into()),
            scratch_budget: options.scratch_budget.unwrap_or((heap / 8).min(most)),
        };
        let maps_buffers = !options.always_stage && memory::is_unified(adapter);
        let queue = Mutex::new(Queue::new(&context));
        Self { context, queue, reports: Pool::default(), limits, maps_buffers }
    }

    fn wait_for_all(&self) -> Result<()> {
        lock(&self.queue).wait_for(u64::MAX)
    }

    pub fn info(&self) -> &DeviceInfo {
        &self.context.adapter.info
    }
}

/// The error for a call that the driver refused.
fn failed(call: &'static str) -> impl Fn(vk::Result) -> Error {
    move |result| match result {
        vk::Result::ERROR_DEVICE_LOST => Error::DeviceLost,
        vk::Result::ERROR_OUT_OF_HOST_MEMORY
        | vk::Result::ERROR_OUT_OF_DEVICE_MEMORY
        | vk::Result::ERROR_TOO_MANY_OBJECTS => {
            Error::OutOfMemory(format!("{call} gave {result:?}"))
        }
        _ => Error::Driver(format!("{call} gave {result:?}")),
    }
}
