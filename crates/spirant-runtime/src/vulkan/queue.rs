//! Records and submits work, and keeps what it uses alive until it ends.
//!
//! Each submission ends in a barrier, so that work takes effect in order and the host sees it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use ash::vk;

use super::compiled::Compiled;
use super::context::Bindings;
use super::descriptors::Sets;
use super::{Context, Memory, failed};
use crate::{Result, lock};

/// A host that gets further ahead of the device than this waits.
const MAX_PENDING: usize = 256;

/// The objects that one submission needs. They are used again.
#[derive(Default)]
pub struct Slot {
    command_pool: vk::CommandPool,
    commands: vk::CommandBuffer,
    fence: vk::Fence,
    timestamps: vk::QueryPool,
    sets: Sets,
}

impl Slot {
    fn new(context: &Context) -> Result<Self> {
        let device = &context.device;
        let mut slot = Self::default();
        // SAFETY: these calls only create objects, from valid descriptions.
        let mut fill = || unsafe {
            let info = vk::CommandPoolCreateInfo::default();
            let info = info.queue_family_index(context.adapter.queue_family);
            slot.command_pool = device.create_command_pool(&info, None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(slot.command_pool);
            slot.commands = device.allocate_command_buffers(&info.command_buffer_count(1))?[0];
            slot.fence = device.create_fence(&Default::default(), None)?;
            let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::TIMESTAMP);
            slot.timestamps = device.create_query_pool(&info.query_count(2), None)?;
            Ok(())
        };
        if let Err(result) = fill() {
            // SAFETY: the device has not seen it.
            unsafe { slot.destroy(device) };
            return Err(failed("preparing a command buffer")(result));
        }
        Ok(slot)
    }

    /// # Safety
    ///
    /// The slot is this device's, and is not in use.
    pub unsafe fn destroy(self, device: &ash::Device) {
        // SAFETY: the caller vouches for it, and null handles are allowed.
        unsafe {
            device.destroy_command_pool(self.command_pool, None);
            device.destroy_fence(self.fence, None);
            device.destroy_query_pool(self.timestamps, None);
            self.sets.destroy(device);
        }
    }
}

/// One command buffer: first recorded by its one owner, then shared with the queue.
pub struct Submission {
    context: Arc<Context>,
    slot: Slot,
    number: u64,
    buffers: Vec<Arc<Memory>>,
    pub pipeline: Option<Arc<Compiled>>,
}

impl Submission {
    pub fn begin(context: &Arc<Context>) -> Result<Self> {
        context.check_not_lost()?;
        let spare = lock(&context.spare_slots).pop();
        let slot = spare.map_or_else(|| Slot::new(context), Ok)?;
        let this =
            Self { context: context.clone(), slot, number: 0, buffers: vec![], pipeline: None };
        let (device, slot) = (&context.device, &this.slot);
        let once = vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT;
        let info = vk::CommandBufferBeginInfo::default().flags(once);
        // SAFETY: the slot is new, or its last submission has ended.
        unsafe {
            (device.reset_fences(&[slot.fence]))
                .and_then(|()| device.reset_command_pool(slot.command_pool, Default::default()))
                .and_then(|()| device.begin_command_buffer(slot.commands, &info))
                .map_err(failed("vkBeginCommandBuffer"))?;
        }
        Ok(this)
    }

    pub fn commands(&self) -> vk::CommandBuffer {
        self.slot.commands
    }

    /// The buffer's handle, good until this submission ends.
    pub fn uses(&mut self, memory: &Arc<Memory>) -> vk::Buffer {
        self.buffers.push(memory.clone());
        memory.buffer
    }

    /// This submission's set with this number and layout. It holds the buffers that the submission
    /// uses from the `first` on: one for each descriptor.
    pub fn descriptor_set(
        &mut self,
        set: (usize, vk::DescriptorSetLayout),
        bindings: &Bindings,
        first: usize,
    ) -> Result<vk::DescriptorSet> {
        let buffers = &self.buffers[first..][..bindings.len()];
        // SAFETY: the slot's last submission has ended, and this one holds the buffers.
        unsafe { self.slot.sets.get(&self.context.device, set, bindings, buffers) }
    }

    /// Makes all earlier work finish, and its writes visible, before any later work.
    pub fn barrier(&self) {
        use vk::{AccessFlags as Access, PipelineStageFlags as Stage};
        let stages = Stage::COMPUTE_SHADER | Stage::TRANSFER;
        let writes = Access::SHADER_WRITE | Access::TRANSFER_WRITE;
        let reads = Access::SHADER_READ | Access::TRANSFER_READ | Access::HOST_READ;
        let reads = reads | Access::UNIFORM_READ;
        let barrier = vk::MemoryBarrier::default()
            .src_access_mask(writes)
            .dst_access_mask(reads | writes | Access::HOST_WRITE);
        let (device, commands) = (&self.context.device, self.slot.commands);
        let (later, flags) = (stages | Stage::HOST, vk::DependencyFlags::empty());
        // SAFETY: the commands are being recorded.
        unsafe {
            device.cmd_pipeline_barrier(commands, stages, later, flags, &[barrier], &[], &[])
        };
    }

    /// Records the start (0) or the end (1) of the time that `device_time` gives.
    pub fn timestamp(&self, index: u32) {
        let (device, Slot { commands, timestamps, .. }) = (&self.context.device, &self.slot);
        if self.context.adapter.timestamp_bits > 0 {
            let stage = vk::PipelineStageFlags::BOTTOM_OF_PIPE;
            // SAFETY: the commands are being recorded, and the queue has timestamps.
            unsafe {
                device.cmd_reset_query_pool(*commands, *timestamps, index, 1);
                device.cmd_write_timestamp(*commands, stage, *timestamps, index);
            }
        }
    }

    /// For a submission that wrote both timestamps and has ended.
    pub fn device_time(&self) -> Option<Duration> {
        let Context { device, adapter, .. } = &*self.context;
        let mask = u64::MAX.checked_shr(64 - adapter.timestamp_bits)?;
        let mut ticks = [0u64; 2];
        let flags = vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT;
        // SAFETY: both queries have been written.
        unsafe { device.get_query_pool_results(self.slot.timestamps, 0, &mut ticks, flags) }
            .ok()?;
        let ticks = ticks[1].wrapping_sub(ticks[0]) & mask;
        Some(Duration::from_nanos(
            (ticks as f64 * f64::from(adapter.limits.timestamp_period)) as u64,
        ))
    }

    /// Whether it is known to have ended, without asking the driver.
    pub fn has_ended(&self) -> bool {
        self.number <= self.context.finished.load(Ordering::Acquire)
    }

    pub fn is_finished(&self) -> Result<bool> {
        // SAFETY: the fence is reset only after this submission is dropped.
        let ask = || unsafe { self.context.device.get_fence_status(self.slot.fence) };
        if !self.has_ended() && self.context.noting_loss("vkGetFenceStatus", ask())? {
            self.context.finished.fetch_max(self.number, Ordering::Release);
        }
        self.context.check_not_lost().map(|()| self.has_ended())
    }

    /// For a submission that has been submitted.
    pub fn wait(&self) -> Result<()> {
        self.wait_for_fence()?;
        self.context.instance.validated()
    }

    /// Leaves what the validation layer says for a later call.
    pub fn wait_for_fence(&self) -> Result<()> {
        if !self.has_ended() {
            // SAFETY: the fence is reset only after this submission is dropped.
            let waited =
                unsafe { self.context.device.wait_for_fences(&[self.slot.fence], true, u64::MAX) };
            self.context.noting_loss("vkWaitForFences", waited)?;
            // Fences are signalled in the order of submission.
            self.context.finished.fetch_max(self.number, Ordering::Release);
        }
        self.context.check_not_lost()
    }
}

impl Drop for Submission {
    fn drop(&mut self) {
        lock(&self.context.spare_slots).push(std::mem::take(&mut self.slot));
    }
}

pub struct Queue {
    context: Arc<Context>,
    raw: vk::Queue,
    /// What may not have ended, oldest first.
    pending: VecDeque<Arc<Submission>>,
    submitted: u64,
}

impl Queue {
    pub fn new(context: &Arc<Context>) -> Self {
        // SAFETY: the device was made with this queue.
        let raw = unsafe { context.device.get_device_queue(context.adapter.queue_family, 0) };
        Self { context: context.clone(), raw, pending: VecDeque::new(), submitted: 0 }
    }

    pub fn submit(&mut self, mut submission: Submission) -> Result<Arc<Submission>> {
        self.wait_for((self.submitted + 1).saturating_sub(MAX_PENDING as u64))?;
        submission.barrier();
        let (device, commands) = (&self.context.device, [submission.slot.commands]);
        // SAFETY: the commands are being recorded.
        unsafe { device.end_command_buffer(commands[0]) }.map_err(failed("vkEndCommandBuffer"))?;
        self.context.instance.validated()?;
        let info = vk::SubmitInfo::default().command_buffers(&commands);
        // SAFETY: `&mut self` is the queue's lock, and `pending` keeps all that the commands use.
        let submitted = unsafe { device.queue_submit(self.raw, &[info], submission.slot.fence) };
        if submitted == Err(vk::Result::ERROR_DEVICE_LOST) {
            // The commands count as pending, and what they use is about to be destroyed.
            self.wait_until_idle();
        }
        self.context.noting_loss("vkQueueSubmit", submitted)?;
        self.submitted += 1;
        submission.number = self.submitted;
        submission
            .buffers
            .iter()
            .for_each(|it| it.last_use.store(self.submitted, Ordering::Relaxed));
        let submission = Arc::new(submission);
        self.pending.push_back(submission.clone());
        Ok(submission)
    }

    /// Waits for the submissions up to this number, and lets go of all that have ended.
    pub fn wait_for(&mut self, number: u64) -> Result<()> {
        while let Some(oldest) = self.pending.front() {
            if oldest.number <= number {
                oldest.wait()?;
            } else if !oldest.is_finished()? {
                break;
            }
            self.pending.pop_front();
        }
        self.context.check_not_lost()
    }

    fn wait_until_idle(&mut self) {
        // SAFETY: `&mut self` is the queue's lock. It fails for a lost device, which runs nothing.
        _ = unsafe { self.context.device.queue_wait_idle(self.raw) };
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.wait_until_idle();
    }
}
