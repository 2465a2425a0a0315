//! Buffers that are not a plain reference or slice.

use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::{ptr, slice};

use super::entry::{Descriptors, Resource};
use super::instruction::{Class, Code, Operand, instruction};

/// How many whole elements are in the storage buffer that starts here.
#[inline(always)]
pub(super) fn slice_len<T>(start: *const T) -> usize {
    const ARRAY_LENGTH: u32 = 68;
    const { assert!(size_of::<T>() > 0, "a buffer's elements cannot be zero-sized") };
    let words: u32 = instruction!(ARRAY_LENGTH, Operand::variable(start));
    words.wrapping_mul(4) as usize / size_of::<T>()
}

/// An array whose length only the host knows: of descriptors, or of a storage buffer's elements.
#[repr(C)]
pub struct RuntimeArray<T>([T; 0]);

impl<T> RuntimeArray<T> {
    /// An element. The index may differ between invocations.
    ///
    /// # Safety
    /// The host has bound that element.
    #[inline(always)]
    pub unsafe fn index(&self, index: usize) -> &T {
        // SAFETY: the caller's.
        unsafe { &*ptr::from_ref(self).cast::<T>().add(index) }
    }

    /// An element, to change.
    ///
    /// # Safety
    /// The host has bound that element.
    #[inline(always)]
    pub unsafe fn index_mut(&mut self, index: usize) -> &mut T {
        // SAFETY: the caller's.
        unsafe { &mut *ptr::from_mut(self).cast::<T>().add(index) }
    }
}

impl<R: Resource> Resource for RuntimeArray<R> {
    const DESCRIPTORS: Descriptors = R::DESCRIPTORS.array(u64::MAX);
}

/// One buffer of an array of them, as in `&RuntimeArray<TypedBuffer<[u32]>>`. It holds 16 MiB at most.
#[repr(C, align(16))]
pub struct TypedBuffer<T: ?Sized> {
    /// As far as the compiler puts the addresses of an array's buffers apart.
    bytes: MaybeUninit<[u8; 16 << 20]>,
    contents: Contents<T>,
}

/// Like `PhantomData`, but debug information leads to the type, so the compiler can check it.
struct Contents<T: ?Sized> {
    #[expect(dead_code, reason = "the compiler looks for this name")]
    spirant_contents: [*const T; 0],
}

// SAFETY: it holds no pointer, and stands for a `T`.
unsafe impl<T: ?Sized + Send> Send for Contents<T> {}
// SAFETY: likewise.
unsafe impl<T: ?Sized + Sync> Sync for Contents<T> {}

impl<T> Resource for TypedBuffer<T> {
    const DESCRIPTORS: Descriptors =
        Descriptors { size: size_of::<T>() as u64, ..Descriptors::one(Class::Variable as Code) };
}

impl<T> Resource for TypedBuffer<[T]> {
    const DESCRIPTORS: Descriptors = Descriptors::one(Class::Variable as Code);
}

impl<T> Deref for TypedBuffer<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: only the compiler makes one, at the address of a buffer of this type.
        unsafe { &*self.bytes.as_ptr().cast() }
    }
}

impl<T> DerefMut for TypedBuffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: as in `deref`.
        unsafe { &mut *self.bytes.as_mut_ptr().cast() }
    }
}

impl<T> Deref for TypedBuffer<[T]> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        let start = self.bytes.as_ptr().cast();
        // SAFETY: only the compiler makes one, at the address of a buffer of this type.
        unsafe { slice::from_raw_parts(start, reachable_len(start)) }
    }
}

impl<T> DerefMut for TypedBuffer<[T]> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        let start = self.bytes.as_mut_ptr().cast();
        // SAFETY: as in `deref`.
        unsafe { slice::from_raw_parts_mut(start, reachable_len(start)) }
    }
}

/// An element beyond these would be taken for one of the next buffer.
#[inline(always)]
fn reachable_len<T>(start: *const T) -> usize {
    slice_len(start).min(size_of::<TypedBuffer<[T]>>() / size_of::<T>())
}

/// A slice of words, in which a value of any type can be read or written at a multiple of 4 bytes.
#[repr(transparent)]
pub struct ByteAddressableBuffer<T> {
    /// The words.
    pub data: T,
}

#[inline]
#[track_caller]
fn check<T>(words: &[u32], byte_index: u32) {
    assert!(byte_index.is_multiple_of(4), "the byte index {byte_index} is not a multiple of 4");
    let (end, len) = (byte_index as usize + size_of::<T>(), size_of_val(words));
    assert!(end <= len, "the value ends at byte {end}, and the buffer has {len}");
}

/// A `T` at a word, whatever its own alignment.
#[repr(C, packed(4))]
struct AtWord<T>(T);

macro_rules! loads {
    () => {
        /// The value at `byte_index`. Panics unless that is a multiple of 4, and the value in bounds.
        ///
        /// # Safety
        /// The bytes are a valid `T`.
        #[inline]
        #[track_caller]
        pub unsafe fn load<T>(&self, byte_index: u32) -> T {
            check::<T>(self.data, byte_index);
            // SAFETY: checked, or the caller's.
            unsafe { self.load_unchecked(byte_index) }
        }

        /// The value at `byte_index`.
        ///
        /// # Safety
        /// [`load`](Self::load) would be safe, and would not panic.
        #[inline]
        pub unsafe fn load_unchecked<T>(&self, byte_index: u32) -> T {
            // SAFETY: the caller's.
            unsafe { self.data.as_ptr().add(byte_index as usize / 4).cast::<AtWord<T>>().read().0 }
        }
    };
}

impl<'a> ByteAddressableBuffer<&'a [u32]> {
    /// A view for reading.
    #[inline]
    pub fn from_slice(data: &'a [u32]) -> Self {
        Self { data }
    }

    loads!();
}

impl<'a> ByteAddressableBuffer<&'a mut [u32]> {
    /// A view for reading and writing.
    #[inline]
    pub fn from_mut_slice(data: &'a mut [u32]) -> Self {
        Self { data }
    }

    /// The same, under its older name.
    #[inline]
    pub fn new(data: &'a mut [u32]) -> Self {
        Self { data }
    }

    /// A view for reading.
    #[inline]
    pub fn as_ref(&self) -> ByteAddressableBuffer<&[u32]> {
        ByteAddressableBuffer { data: self.data }
    }

    loads!();

    /// Writes a value. Panics unless `byte_index` is a multiple of 4, and the value in bounds.
    ///
    /// # Safety
    /// The value's padding is not read as words afterwards.
    #[inline]
    #[track_caller]
    pub unsafe fn store<T>(&mut self, byte_index: u32, value: T) {
        check::<T>(self.data, byte_index);
        // SAFETY: checked, or the caller's.
        unsafe { self.store_unchecked(byte_index, value) }
    }

    /// Writes a value.
    ///
    /// # Safety
    /// [`store`](Self::store) would be safe, and would not panic.
    #[inline]
    pub unsafe fn store_unchecked<T>(&mut self, byte_index: u32, value: T) {
        let start = self.data.as_mut_ptr();
        // SAFETY: the caller's.
        unsafe { start.add(byte_index as usize / 4).cast::<AtWord<T>>().write(AtWord(value)) }
    }
}
