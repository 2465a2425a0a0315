//! The instructions of each stage. Those that need a device panic on the host.

mod atomics;
mod barriers;
mod stages;
mod subgroup;

pub use atomics::*;
pub use barriers::*;
pub use stages::*;
pub use subgroup::*;

use super::instruction::instruction;
use super::scalar::sealed::Bits;
use crate::glam::UVec2;
use crate::{Scalar, SignedInteger, UnsignedInteger, Vector};

/// Whether any lane is true.
#[inline]
pub fn any<V: Vector<bool, N>, const N: usize>(vector: V) -> bool {
    vector.to_lanes()[..N].iter().any(|&lane| lane != 0)
}

/// Whether every lane is true.
#[inline]
pub fn all<V: Vector<bool, N>, const N: usize>(vector: V) -> bool {
    vector.to_lanes()[..N].iter().all(|&lane| lane != 0)
}

/// One lane of a vector.
///
/// # Safety
/// The index is below `N`.
#[inline]
pub unsafe fn vector_extract_dynamic<T: Scalar, const N: usize>(
    vector: impl Vector<T, N>,
    index: usize,
) -> T {
    <T as Bits>::from_lanes([vector.to_lanes()[index % 4], 0, 0, 0])
}

/// A vector with one lane replaced.
///
/// # Safety
/// The index is below `N`.
#[inline]
pub unsafe fn vector_insert_dynamic<T: Scalar, V: Vector<T, N>, const N: usize>(
    vector: V,
    index: usize,
    element: T,
) -> V {
    let mut lanes = vector.to_lanes();
    lanes[index % 4] = element.to_lanes()[0];
    V::from_lanes(lanes)
}

/// The clock of the device or the subgroup, as `SCOPE` says.
#[inline(always)]
pub fn read_clock_khr<const SCOPE: u32>() -> u64 {
    let halves = read_clock_uvec2_khr::<SCOPE>();
    u64::from(halves.x) | u64::from(halves.y) << 32
}

/// The same in two halves, the lower first.
#[inline(always)]
pub fn read_clock_uvec2_khr<const SCOPE: u32>() -> UVec2 {
    const READ_CLOCK: u32 = 5056;
    instruction!(READ_CLOCK, SCOPE)
}

macro_rules! extremes {
    ($($name:ident: $bound:ident $method:ident;)*) => {$(
        #[doc = concat!("As [`Ord::", stringify!($method), "`].")]
        #[inline]
        pub fn $name<T: $bound>(a: T, b: T) -> T {
            a.$method(b)
        }
    )*};
}

extremes! {
    unsigned_min: UnsignedInteger min;
    unsigned_max: UnsignedInteger max;
    signed_min: SignedInteger min;
    signed_max: SignedInteger max;
}

/// Indexing with no bounds check.
pub trait IndexUnchecked<T> {
    /// An element.
    ///
    /// # Safety
    /// The index is in bounds.
    unsafe fn index_unchecked(&self, index: usize) -> &T;

    /// An element, to change.
    ///
    /// # Safety
    /// The index is in bounds.
    unsafe fn index_unchecked_mut(&mut self, index: usize) -> &mut T;
}

macro_rules! index_unchecked {
    () => {
        #[inline(always)]
        unsafe fn index_unchecked(&self, index: usize) -> &T {
            // SAFETY: the caller's.
            unsafe { self.get_unchecked(index) }
        }

        #[inline(always)]
        unsafe fn index_unchecked_mut(&mut self, index: usize) -> &mut T {
            // SAFETY: the caller's.
            unsafe { self.get_unchecked_mut(index) }
        }
    };
}

impl<T> IndexUnchecked<T> for [T] {
    index_unchecked!();
}

impl<T, const N: usize> IndexUnchecked<T> for [T; N] {
    index_unchecked!();
}
