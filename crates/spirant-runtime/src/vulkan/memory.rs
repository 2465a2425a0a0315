//! Buffers, and copies between them and the host.

use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ash::vk::{self, BufferUsageFlags as Usage, MemoryPropertyFlags as Flags};

use super::instance::Adapter;
use super::queue::Submission;
use super::{Context, Gpu, failed};
use crate::bytes::{self, Raw};
use crate::{DeviceKind, Error, Result, lock};

/// The largest staging buffer; longer copies go in pieces.
const STAGING_BYTES: usize = 32 << 20;
const MAPPABLE: Flags =
    Flags::from_raw(Flags::HOST_VISIBLE.as_raw() | Flags::HOST_COHERENT.as_raw());

/// Where a buffer should lie.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    /// Where the device is fastest, and not mapped.
    Device,
    /// Mapped, and quick for the host to read.
    Host,
}

/// A buffer with its own allocation.
pub struct Memory {
    context: Arc<Context>,
    /// Unlike its handles, it is never used again.
    pub id: u64,
    pub buffer: vk::Buffer,
    allocation: vk::DeviceMemory,
    pub size: u64,
    mapped: Option<NonNull<u8>>,
    /// The number of the last submission that uses it. It changes under the queue's lock.
    pub last_use: AtomicU64,
}

// SAFETY: the mapping is plain memory, and `host_bytes` leaves exclusion to its callers.
unsafe impl Send for Memory {}
// SAFETY: as for `Send`.
unsafe impl Sync for Memory {}

fn staging_size(unit: usize) -> usize {
    STAGING_BYTES.next_multiple_of(unit.max(1))
}

/// Whether memory that the host reads quickly is also the device's own.
pub fn is_unified(adapter: &Adapter) -> bool {
    let wanted = MAPPABLE | Flags::HOST_CACHED | Flags::DEVICE_LOCAL;
    adapter.info.kind != DeviceKind::Discrete
        && adapter
            .memory
            .memory_types_as_slice()
            .iter()
            .any(|it| it.property_flags.contains(wanted))
}

/// The memory types to try for a buffer, best first.
///
/// Vulkan promises every buffer a type that is mappable and coherent, so nothing is ever flushed.
pub fn memory_types(adapter: &Adapter, needs: vk::MemoryRequirements, home: Home) -> Vec<u32> {
    let cached = MAPPABLE | Flags::HOST_CACHED;
    let choices: &[Flags] = match home {
        Home::Device => &[Flags::DEVICE_LOCAL, Flags::empty()],
        Home::Host if is_unified(adapter) => &[cached | Flags::DEVICE_LOCAL, cached, MAPPABLE],
        Home::Host => &[cached, MAPPABLE],
    };
    let (types, heaps) = (adapter.memory.memory_types_as_slice(), &adapter.memory.memory_heaps);
    let mut found: Vec<u32> = Vec::new();
    for &wanted in choices {
        // Drivers list them from the plainest and fastest on. Further flags need features.
        for (index, it) in (0..).zip(types) {
            if needs.memory_type_bits >> index & 1 == 1
                && it.property_flags.contains(wanted)
                && (cached | Flags::DEVICE_LOCAL).contains(it.property_flags)
                && heaps[it.heap_index as usize].size >= needs.size
                && found.iter().all(|&other| types[other as usize].heap_index != it.heap_index)
            {
                found.push(index);
            }
        }
    }
    // An error is better than a kernel that works across the bus because memory was short.
    if home == Home::Device && adapter.info.kind == DeviceKind::Discrete {
        found.truncate(1);
    }
    found
}

impl Memory {
    /// A buffer whose contents are undefined. `size` is not 0.
    pub fn new(context: &Arc<Context>, size: u64, home: Home) -> Result<Self> {
        Self::with_usage(context, size, home, Usage::empty())
    }

    /// One that serves for more than kernels and copies.
    pub fn with_usage(context: &Arc<Context>, size: u64, home: Home, more: Usage) -> Result<Self> {
        let (device, adapter) = (&context.device, &context.adapter);
        let refuse = |why: String| Error::OutOfMemory(format!("a buffer of {size} bytes {why}"));
        // From here on, dropping it undoes whatever has been done.
        let others = context.allocations.fetch_add(1, Ordering::Relaxed);
        let (buffer, allocation, mapped, last_use) = Default::default();
        let id = context.memories.fetch_add(1, Ordering::Relaxed);
        let mut memory =
            Self { context: context.clone(), id, buffer, allocation, size, mapped, last_use };
        let check = |needed: u64, limit: u64, name: &str| match needed <= limit {
            true => Ok(()),
            false => Err(refuse(format!("passes the device's {name} of {limit}"))),
        };
        let most = adapter.limits.max_memory_allocation_count.into();
        check(u64::from(others) + 1, most, "maxMemoryAllocationCount")?;
        check(size, adapter.max_allocation, "maxMemoryAllocationSize")?;
        check(size, context.features.max_buffer_size.unwrap_or(u64::MAX), "maxBufferSize")?;

        let usage = Usage::STORAGE_BUFFER | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        let usage = usage | Usage::UNIFORM_BUFFER | more;
        // SAFETY: the size is within the limit, and the buffer is this device's.
        let needs = unsafe {
            let info = vk::BufferCreateInfo::default().size(size).usage(usage);
            memory.buffer = device.create_buffer(&info, None).map_err(failed("vkCreateBuffer"))?;
            device.get_buffer_memory_requirements(memory.buffer)
        };
        let mut flags =
            vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        let mut info = vk::MemoryAllocateInfo::default().allocation_size(needs.size);
        if more.contains(Usage::SHADER_DEVICE_ADDRESS) {
            info = info.push_next(&mut flags);
        }
        let mut allocated = Err(refuse("is larger than the device's memory".into()));
        for index in memory_types(adapter, needs, home) {
            // SAFETY: the type and size meet the buffer's needs.
            let result = unsafe { device.allocate_memory(&info.memory_type_index(index), None) };
            allocated = result.map_err(failed("vkAllocateMemory"));
            if !matches!(allocated, Err(Error::OutOfMemory(_))) {
                break;
            }
        }
        memory.allocation = allocated?;
        // SAFETY: the memory fits the buffer, and only a mappable type is mapped.
        unsafe {
            (device.bind_buffer_memory(memory.buffer, memory.allocation, 0))
                .map_err(failed("vkBindBufferMemory"))?;
            if home == Home::Host {
                let start = device.map_memory(memory.allocation, 0, size, Default::default());
                memory.mapped = NonNull::new(start.map_err(failed("vkMapMemory"))?.cast());
            }
        }
        Ok(memory)
    }

    /// The mapping, or no bytes if there is none. It is aligned to at least 64 bytes.
    ///
    /// # Safety
    ///
    /// Neither the device nor other code may use the buffer while the slice lives.
    #[allow(clippy::mut_from_ref)] // The caller vouches for exclusion.
    pub unsafe fn host_bytes(&self) -> &mut [u8] {
        match self.mapped {
            // SAFETY: this many bytes stay mapped until `self` is dropped.
            Some(start) => unsafe {
                std::slice::from_raw_parts_mut(start.as_ptr(), self.size as usize)
            },
            None => &mut [],
        }
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        self.context.allocations.fetch_sub(1, Ordering::Relaxed);
        // SAFETY: submissions hold the buffers that they use, and null handles are allowed.
        unsafe {
            self.context.device.destroy_buffer(self.buffer, None);
            self.context.device.free_memory(self.allocation, None);
        }
    }
}

impl Gpu {
    /// A buffer for kernels, whose contents are undefined.
    pub fn allocate(&self, size: u64) -> Result<Arc<Memory>> {
        let home = if self.maps_buffers { Home::Host } else { Home::Device };
        self.allocate_in(size, home).map(Arc::new)
    }

    pub(super) fn allocate_in(&self, size: u64, home: Home) -> Result<Memory> {
        Memory::new(&self.context, size, home).or_else(|_| {
            // Buffers that their user dropped are freed when the work that uses them ends.
            self.wait_for_all()?;
            Memory::new(&self.context, size, home)
        })
    }

    /// `size` is a multiple of 4.
    pub fn zeroed(&self, size: u64) -> Result<Arc<Memory>> {
        let memory = self.allocate(size)?;
        if memory.mapped.is_some() {
            // SAFETY: nothing else knows the buffer yet.
            unsafe { memory.host_bytes() }.fill(0);
        } else {
            let mut submission = Submission::begin(&self.context)?;
            let (commands, buffer) = (submission.commands(), submission.uses(&memory));
            // SAFETY: the commands are being recorded, and the range is the whole buffer.
            unsafe { self.context.device.cmd_fill_buffer(commands, buffer, 0, size, 0) };
            lock(&self.queue).submit(submission)?;
        }
        Ok(memory)
    }

    /// The range lies within the buffer. After an error, no `unit` of bytes is half copied.
    pub fn write(&self, memory: &Arc<Memory>, offset: u64, from: &Raw, unit: usize) -> Result<()> {
        if memory.mapped.is_some() {
            return self.with_mapping(memory, offset, |to| bytes::freeze(to, from));
        }
        let mut previous: Option<Arc<Submission>> = None;
        let size = staging_size(unit);
        for (piece, at) in from.chunks(size).zip((offset..).step_by(size)) {
            let staging = Arc::new(self.allocate_in(piece.len() as u64, Home::Host)?);
            // SAFETY: nothing else knows the buffer yet.
            bytes::freeze(unsafe { staging.host_bytes() }, piece);
            let copy = self.copy((&staging, 0), (memory, at), staging.size)?;
            // This bounds the staging memory that one write holds.
            previous.replace(copy).map_or(Ok(()), |previous| previous.wait())?;
        }
        Ok(())
    }

    /// As for `write`.
    pub fn read(
        &self,
        memory: &Arc<Memory>,
        offset: u64,
        into: &mut Raw,
        unit: usize,
    ) -> Result<()> {
        if memory.mapped.is_some() {
            return self.with_mapping(memory, offset, |from| bytes::copy(into, from));
        }
        let size = into.len().clamp(1, staging_size(unit));
        let staging = Arc::new(self.allocate_in(size as u64, Home::Host)?);
        for (piece, at) in into.chunks_mut(size).zip((offset..).step_by(size)) {
            self.copy((memory, at), (&staging, 0), piece.len() as u64)?;
            self.with_mapping(&staging, 0, |from| bytes::copy(piece, from))?;
        }
        Ok(())
    }

    fn with_mapping(
        &self,
        memory: &Memory,
        offset: u64,
        act: impl FnOnce(&mut [u8]),
    ) -> Result<()> {
        let mut queue = lock(&self.queue);
        queue.wait_for(memory.last_use.load(Ordering::Relaxed))?;
        // SAFETY: the device is done with the buffer, and all other use needs the queue's lock.
        act(&mut unsafe { memory.host_bytes() }[offset as usize..]);
        self.context.instance.validated()
    }

    pub(super) fn copy(
        &self,
        (from, src_offset): (&Arc<Memory>, u64),
        (to, dst_offset): (&Arc<Memory>, u64),
        size: u64,
    ) -> Result<Arc<Submission>> {
        let mut submission = Submission::begin(&self.context)?;
        let (from, to) = (submission.uses(from), submission.uses(to));
        let region = [vk::BufferCopy { src_offset, dst_offset, size }];
        // SAFETY: the commands are being recorded, and both ranges lie within their buffers.
        unsafe { self.context.device.cmd_copy_buffer(submission.commands(), from, to, &region) };
        lock(&self.queue).submit(submission)
    }
}
