//! The atomic that `core` lacks.

use core::fmt;
use core::sync::atomic::{AtomicU32, Ordering};

use crate::Zeroable;

/// An `f32` that is updated atomically. Its arithmetic is a compare-and-exchange loop, so it needs
/// no device feature; under contention, sum in a subgroup or workgroup first.
#[derive(Default)]
#[repr(transparent)]
pub struct AtomicF32(AtomicU32);

// SAFETY: zero bits are 0.0.
unsafe impl Zeroable for AtomicF32 {}

impl AtomicF32 {
    /// An atomic that holds `value`.
    #[inline]
    pub const fn new(value: f32) -> Self {
        Self(AtomicU32::new(value.to_bits()))
    }

    /// The value.
    #[inline]
    pub const fn into_inner(self) -> f32 {
        f32::from_bits(self.0.into_inner())
    }

    /// Reads the value.
    #[inline(always)]
    pub fn load(&self, order: Ordering) -> f32 {
        f32::from_bits(self.0.load(order))
    }

    /// Writes the value.
    #[inline(always)]
    pub fn store(&self, value: f32, order: Ordering) {
        self.0.store(value.to_bits(), order);
    }

    /// Writes the value, and returns the old one.
    #[inline(always)]
    pub fn swap(&self, value: f32, order: Ordering) -> f32 {
        f32::from_bits(self.0.swap(value.to_bits(), order))
    }

    /// Writes `new` if the value has the bits of `current`. Returns the old value either way.
    #[inline(always)]
    pub fn compare_exchange(
        &self,
        current: f32,
        new: f32,
        success: Ordering,
        failure: Ordering,
    ) -> Result<f32, f32> {
        let result = self.0.compare_exchange(current.to_bits(), new.to_bits(), success, failure);
        result.map(f32::from_bits).map_err(f32::from_bits)
    }

    /// Adds to the value, and returns the old one.
    #[inline(always)]
    pub fn fetch_add(&self, value: f32, order: Ordering) -> f32 {
        self.modify(order, |old| old + value)
    }

    /// Subtracts from the value, and returns the old one.
    #[inline(always)]
    pub fn fetch_sub(&self, value: f32, order: Ordering) -> f32 {
        self.modify(order, |old| old - value)
    }

    /// Keeps the smaller, as [`f32::min`] does, and returns the old value.
    #[inline(always)]
    pub fn fetch_min(&self, value: f32, order: Ordering) -> f32 {
        self.modify(order, |old| old.min(value))
    }

    /// Keeps the larger, as [`f32::max`] does, and returns the old value.
    #[inline(always)]
    pub fn fetch_max(&self, value: f32, order: Ordering) -> f32 {
        self.modify(order, |old| old.max(value))
    }

    #[inline(always)]
    fn modify(&self, order: Ordering, change: impl Fn(f32) -> f32) -> f32 {
        let mut old = self.load(Ordering::Relaxed);
        while let Err(seen) = self.compare_exchange(old, change(old), order, Ordering::Relaxed) {
            old = seen;
        }
        old
    }
}

impl From<f32> for AtomicF32 {
    fn from(value: f32) -> Self {
        Self::new(value)
    }
}

impl fmt::Debug for AtomicF32 {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.load(Ordering::Relaxed).fmt(formatter)
    }
}
