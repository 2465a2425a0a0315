//! Arrays on a device.
//!
//! A `Buffer<T>` holds values of `T` until a kernel writes it. From then on what is read back is
//! checked against the rules that came with that launch.

use std::fmt;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::sync::{Arc, Mutex, OnceLock};

use spirant_std::Zeroable;

use crate::bytes::{self, Raw};
use crate::data::{self, Data, Rule};
use crate::device::Backend;
use crate::ledger::Damage;
use crate::vulkan::{Gpu, Memory};
use crate::{Device, Error, Result, lock, opencl, padded, zeros};

/// An array on a device, in its own memory where it has some.
///
/// Reads and writes take effect in order with launches, and wait for those that they must. A buffer
/// may be dropped while launches use it. Its elements are never dropped.
pub struct Buffer<T = u8> {
    device: Device,
    pub(crate) contents: Arc<Contents>,
    len: usize,
    /// It is invariant, and shared between threads only as copies.
    element: PhantomData<Mutex<T>>,
}

/// What launches hold of a buffer.
pub(crate) struct Contents {
    pub storage: Storage,
    pub bytes: u64,
    /// Set before a typed launch first writes it.
    pub data: OnceLock<&'static Data>,
    pub damage: Mutex<Damage>,
}

pub(crate) enum Storage {
    Vulkan(Arc<Gpu>, Arc<Memory>),
    OpenCl(Arc<opencl::Gpu>, opencl::Memory),
    Host(Mutex<Vec<u8>>),
}

impl Contents {
    /// The range lies within the buffer. After an error, no `unit` of bytes is half copied.
    fn read(&self, offset: u64, into: &mut Raw, unit: usize) -> Result<()> {
        match &self.storage {
            Storage::Vulkan(gpu, memory) => gpu.read(memory, offset, into, unit)?,
            Storage::OpenCl(gpu, memory) => gpu.read(memory, offset, into)?,
            Storage::Host(from) => bytes::copy(into, &lock(from)[offset as usize..]),
        }
        Ok(())
    }

    /// As for `read`.
    fn write(&self, offset: u64, from: &Raw, unit: usize) -> Result<()> {
        match &self.storage {
            Storage::Vulkan(gpu, memory) => gpu.write(memory, offset, from, unit)?,
            Storage::OpenCl(gpu, memory) => gpu.write(memory, offset, from)?,
            Storage::Host(to) => bytes::freeze(&mut lock(to)[offset as usize..], from),
        }
        Ok(())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        // SAFETY: any bytes are `u8`.
        unsafe { self.to_values(0, self.bytes as usize, &[]) }
    }

    /// # Safety
    ///
    /// The buffer holds values of `T`, except where they break the rules.
    unsafe fn to_values<T>(&self, first: usize, count: usize, rules: &[Rule]) -> Result<Vec<T>> {
        let (mut values, size) = (Vec::new(), size_of::<T>());
        values.try_reserve_exact(count).map_err(|error| Error::OutOfMemory(error.to_string()))?;
        let room = bytes::of_uninit(&mut values.spare_capacity_mut()[..count]);
        self.read((first * size) as u64, room, size)?;
        // SAFETY: all of it has just been written.
        let read = unsafe { std::slice::from_raw_parts(room.as_ptr().cast::<u8>(), room.len()) };
        if !rules.is_empty() {
            let is_invalid = |element| !data::holds(rules, element);
            if let Some(index) = read.chunks(size).position(is_invalid) {
                let (index, name) = (first + index, std::any::type_name::<T>());
                return Err(Error::InvalidData(format!("element {index} is not a valid `{name}`")));
            }
        }
        // SAFETY: the caller's promise, and the check.
        unsafe { values.set_len(count) };
        Ok(values)
    }

    fn rules(&self) -> &'static [Rule] {
        self.data.get().map_or(&[], |data| data.rules)
    }
}

impl Device {
    /// A buffer with a copy of these values.
    pub fn buffer<T: Copy>(&self, values: &[T]) -> Result<Buffer<T>> {
        self.buffer_of(values.len(), Some(bytes::of(values)))
    }

    /// A buffer into which these values are moved: for types that are not `Copy`.
    pub fn buffer_from_vec<T>(&self, values: Vec<T>) -> Result<Buffer<T>> {
        let (start, len) = (values.as_ptr().cast(), values.len());
        // SAFETY: any memory is `MaybeUninit`, and nothing else can reach these values.
        let raw = unsafe { std::slice::from_raw_parts(start, size_of_val(&*values)) };
        let buffer = self.buffer_of(len, Some(raw))?;
        values.into_iter().for_each(std::mem::forget);
        Ok(buffer)
    }

    /// A buffer of this many zeros.
    pub fn zeroed_buffer<T: Zeroable>(&self, len: usize) -> Result<Buffer<T>> {
        self.buffer_of(len, None)
    }

    /// `values` are the bytes of `len` elements; with none, zeros are a `T`.
    fn buffer_of<T>(&self, len: usize, values: Option<&Raw>) -> Result<Buffer<T>> {
        let bytes = (len as u64).saturating_mul(size_of::<T>() as u64);
        let size = padded(bytes);
        let storage = match &self.0.backend {
            Backend::Vulkan(gpu) if values.is_some() && size == bytes => {
                Storage::Vulkan(gpu.clone(), gpu.allocate(size)?)
            }
            Backend::Vulkan(gpu) => Storage::Vulkan(gpu.clone(), gpu.zeroed(size)?),
            Backend::OpenCl(gpu) if values.is_some() && size == bytes => {
                Storage::OpenCl(gpu.clone(), gpu.allocate(size)?)
            }
            Backend::OpenCl(gpu) => Storage::OpenCl(gpu.clone(), gpu.zeroed(size)?),
            Backend::Interpreter(_) => Storage::Host(Mutex::new(zeros(size)?)),
        };
        let (data, damage) = Default::default();
        let contents = Arc::new(Contents { storage, bytes, data, damage });
        values.map_or(Ok(()), |values| contents.write(0, values, 1))?;
        Ok(Buffer { device: self.clone(), contents, len, element: PhantomData })
    }
}

impl<T> Buffer<T> {
    /// Its number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device that holds it.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Moves its elements to the host: for types that are not `Copy`.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn into_vec(self) -> Result<Vec<T>> {
        self.device.0.ledger.check(&self.contents)?;
        // SAFETY: see the module. The values leave the buffer only this once.
        unsafe { self.contents.to_values(0, self.len, self.contents.rules()) }
    }

    /// The offset in bytes of a range of elements.
    fn offset(&self, first: usize, count: usize) -> Result<u64> {
        if first.checked_add(count).is_some_and(|end| end <= self.len) {
            return Ok(first as u64 * size_of::<T>() as u64);
        }
        let len = self.len;
        Err(Error::Argument(format!("{count} elements at {first} do not fit in a buffer of {len}")))
    }
}

impl<T: Copy> Buffer<T> {
    /// A copy of its elements.
    ///
    /// # Errors
    ///
    /// [`Error::Panic`] if a launch that they depend on panicked, and nothing has reported that yet;
    /// a second read gives what the launch left. [`Error::InvalidData`] if that is not values of `T`.
    pub fn read(&self) -> Result<Vec<T>> {
        self.device.0.ledger.check(&self.contents)?;
        // SAFETY: see the module.
        unsafe { self.contents.to_values(0, self.len, self.contents.rules()) }
    }

    /// Fills `into` with the elements from `first` on.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_into(&self, first: usize, into: &mut [T]) -> Result<()> {
        let offset = self.offset(first, into.len())?;
        self.device.0.ledger.check(&self.contents)?;
        // SAFETY: see the module. Only whole values that need no check go straight to `into`.
        unsafe {
            if let rules @ [_, ..] = self.contents.rules() {
                into.copy_from_slice(&self.contents.to_values(first, into.len(), rules)?);
                return Ok(());
            }
            let into = &mut *(std::ptr::from_mut(into) as *mut [MaybeUninit<T>]);
            self.contents.read(offset, bytes::of_uninit(into), size_of::<T>())
        }
    }

    /// Replaces the elements from `first` on.
    pub fn write(&mut self, first: usize, from: &[T]) -> Result<()> {
        self.contents.write(self.offset(first, from.len())?, bytes::of(from), size_of::<T>())
    }
}

impl<T> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Buffer").field("len", &self.len).finish_non_exhaustive()
    }
}
