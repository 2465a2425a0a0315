//! Memory that invocations share, and the barrier that orders its use.

use core::cell::UnsafeCell;
use core::fmt;
use core::ops::Deref;

use crate::{Pod, Zeroable, intrinsic};

/// SPIR-V's memory semantics: acquire and release, for buffers and workgroup memory.
pub(crate) const SHARED_MEMORY: u32 = 0x148;

/// Waits for the whole workgroup, and makes what it wrote to shared memory visible to all of it.
///
/// Every invocation of the workgroup must reach the same call, the same number of times.
#[inline(always)]
pub fn barrier() {
    const WORKGROUP: u32 = 2;
    intrinsic!(
        "__spirv_ControlBarrier",
        (execution: u32 = WORKGROUP, memory: u32 = WORKGROUP, semantics: u32 = SHARED_MEMORY) -> (),
        else ()
    )
}

/// Zeroed memory that the invocations of one workgroup share. It takes no argument at launch.
///
/// ```
/// use spirant_std::prelude::*;
///
/// #[kernel(workgroup_size(64))]
/// fn reverse(x: &mut f32, tile: Workgroup<[Shared<f32>; 64]>) {
///     let (lane, last) = (local_index() as usize, workgroup_size().x as usize - 1);
///     tile[lane].set(*x);
///     barrier();
///     *x = tile[last - lane].get();
/// }
///
/// reverse(&mut 1.0, Workgroup::new(&spirant_std::Zeroable::zeroed()));
/// ```
#[derive(Debug)]
pub struct Workgroup<'a, T>(&'a T);

impl<'a, T> Workgroup<'a, T> {
    /// Stands in for workgroup memory, in a call from ordinary code.
    #[inline(always)]
    pub const fn new(memory: &'a T) -> Self {
        Self(memory)
    }
}

impl<T> Clone for Workgroup<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Workgroup<'_, T> {}

impl<T> Deref for Workgroup<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        self.0
    }
}

/// A cell that any invocation may read and write, in a buffer or in workgroup memory.
///
/// Put a [`barrier`] between one invocation's write and another's access. Without one, a read
/// gives an unspecified value, which is why every bit pattern must be a valid `T`. The
/// interpreter's checker reports such races.
#[derive(Default)]
#[repr(transparent)]
pub struct Shared<T>(UnsafeCell<T>);

// SAFETY: no reference to the inside is given out, and a torn `Pod` is still valid. On the host,
// every access is atomic.
unsafe impl<T: Pod> Sync for Shared<T> {}

// SAFETY: it has the representation of `T`.
unsafe impl<T: Pod> Zeroable for Shared<T> {}

impl<T: Pod> Shared<T> {
    /// A cell that holds `value`.
    #[inline]
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// Views a slice as cells, to call a kernel from ordinary code.
    #[inline]
    pub fn from_mut_slice(values: &mut [T]) -> &[Self] {
        // SAFETY: the representations are the same, and the borrow is exclusive.
        unsafe { &*(core::ptr::from_mut(values) as *const [Self]) }
    }

    /// Reads the value.
    #[inline(always)]
    pub fn get(&self) -> T {
        #[cfg(spirant)]
        // SAFETY: see `Sync`.
        return unsafe { *self.0.get() };
        #[cfg(not(spirant))]
        {
            let mut value = T::zeroed();
            for (byte, cell) in bytemuck::bytes_of_mut(&mut value).iter_mut().zip(self.bytes()) {
                *byte = cell.load(core::sync::atomic::Ordering::Relaxed);
            }
            value
        }
    }

    /// Writes the value.
    #[inline(always)]
    pub fn set(&self, value: T) {
        #[cfg(spirant)]
        // SAFETY: see `Sync`.
        unsafe {
            *self.0.get() = value;
        }
        #[cfg(not(spirant))]
        for (&byte, cell) in bytemuck::bytes_of(&value).iter().zip(self.bytes()) {
            cell.store(byte, core::sync::atomic::Ordering::Relaxed);
        }
    }

    /// Reads the value and writes what `change` makes of it. The two steps are not atomic.
    #[inline(always)]
    pub fn update(&self, change: impl FnOnce(T) -> T) {
        self.set(change(self.get()));
    }

    /// The value.
    #[inline]
    pub fn into_inner(self) -> T {
        self.0.into_inner()
    }

    #[cfg(not(spirant))]
    fn bytes(&self) -> &[core::sync::atomic::AtomicU8] {
        // SAFETY: a `Pod` has no padding, and the bytes are inside an `UnsafeCell`.
        unsafe { core::slice::from_raw_parts(self.0.get().cast(), size_of::<T>()) }
    }
}

impl<T: Pod> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

impl<T: Pod + fmt::Debug> fmt::Debug for Shared<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(formatter)
    }
}
