//! Buffers, and copies between them and the host.

use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering;

use opencl3::command_queue::{self as commands, CommandQueue};
use opencl3::event::Event;
use opencl3::memory::{
    Buffer, CL_MAP_READ, CL_MAP_WRITE_INVALIDATE_REGION, CL_MEM_READ_WRITE, ClMem,
};
use opencl3::types::{CL_BLOCKING, cl_map_flags};

use super::{Gpu, failed};
use crate::bytes::{self, Raw};
use crate::{Error, Result};

/// A buffer.
pub struct Memory {
    pub(super) raw: Buffer<u8>,
    pub size: u64,
}

impl Memory {
    /// Queues the zeroing of its first bytes: a multiple of 4, and not 0.
    pub(super) fn clear(&self, queue: &CommandQueue, bytes: u64) -> Result<()> {
        let (queue, buffer, zero) = (queue.get(), self.raw.get(), [0u8; 4].as_ptr().cast());
        // SAFETY: the pattern is copied at once, and the driver checks the range.
        let event = unsafe {
            commands::enqueue_fill_buffer(queue, buffer, zero, 4, 0, bytes as usize, 0, null())
        };
        event.map(|it| drop(Event::new(it))).map_err(|it| failed("clEnqueueFillBuffer")(it.into()))
    }
}

impl Gpu {
    /// A buffer whose contents are undefined. `size` is not 0.
    pub fn allocate(&self, size: u64) -> Result<Memory> {
        let most = self.adapter.max_allocation.min(isize::MAX as u64);
        if size > most {
            return Err(Error::OutOfMemory(format!(
                "a buffer of {size} bytes passes the device's CL_DEVICE_MAX_MEM_ALLOC_SIZE of {most}"
            )));
        }
        // SAFETY: there is no host memory to go with it.
        let raw =
            unsafe { Buffer::create(&self.context, CL_MEM_READ_WRITE, size as usize, null_mut()) };
        Ok(Memory { raw: raw.map_err(failed("clCreateBuffer"))?, size })
    }

    /// `size` is a multiple of 4.
    pub fn zeroed(&self, size: u64) -> Result<Memory> {
        let memory = self.allocate(size)?;
        memory.clear(&self.queue()?.raw, size)?;
        Ok(memory)
    }

    /// The range lies within the buffer. After an error, nothing is half copied.
    pub fn write(&self, memory: &Memory, offset: u64, from: &Raw) -> Result<()> {
        self.with_mapping(memory, CL_MAP_WRITE_INVALIDATE_REGION, offset, from.len(), |to| {
            to.copy_from_slice(from);
        })
    }

    /// As for `write`.
    pub fn read(&self, memory: &Memory, offset: u64, into: &mut Raw) -> Result<()> {
        self.with_mapping(memory, CL_MAP_READ, offset, into.len(), |from| bytes::thaw(into, from))
    }

    fn with_mapping(
        &self,
        memory: &Memory,
        flags: cl_map_flags,
        offset: u64,
        len: usize,
        act: impl FnOnce(&mut Raw),
    ) -> Result<()> {
        if len == 0 {
            return Ok(());
        }
        let mut queue = self.queue()?;
        queue.retire(0)?;
        let (offset, mut start) = (offset as usize, null_mut());
        // SAFETY: the driver checks the range, and has mapped it when the call returns. Nothing else
        // uses the buffer meanwhile, since that needs the queue's lock.
        unsafe {
            (queue.raw.enqueue_map_buffer(
                &memory.raw,
                CL_BLOCKING,
                flags,
                offset,
                len,
                &mut start,
                &[],
            ))
            .map_err(failed("clEnqueueMapBuffer"))?;
            act(std::slice::from_raw_parts_mut(start.cast(), len));
            let unmapped = queue.raw.enqueue_unmap_mem_object(memory.raw.get(), start, &[]);
            unmapped.and_then(|event| event.wait()).map_err(|error| {
                self.is_lost.store(true, Ordering::Relaxed);
                failed("clEnqueueUnmapMemObject")(error)
            })
        }
    }
}
