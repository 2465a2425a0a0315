//! Atomics on plain references. They are `core`'s, whose scope is as wide as the memory is shared,
//! and so covers any `SCOPE`.

use core::sync::atomic::Ordering;

use crate::memory::Semantics;
use crate::{Float, Integer, Number, SignedInteger, UnsignedInteger};

/// The ordering for `semantics`, less what an access that does not read, or write, cannot have.
const fn ordering(semantics: u32, reads: bool, writes: bool) -> Ordering {
    let both = Semantics::ACQUIRE_RELEASE.bits() | Semantics::SEQUENTIALLY_CONST.bits();
    let acquires = reads && semantics & (both | Semantics::ACQUIRE.bits()) != 0;
    let releases = writes && semantics & (both | Semantics::RELEASE.bits()) != 0;
    match (acquires, releases) {
        (false, false) => Ordering::Relaxed,
        (true, false) => Ordering::Acquire,
        (false, true) => Ordering::Release,
        (true, true) => Ordering::AcqRel,
    }
}

/// Reads a number atomically.
///
/// # Safety
/// No other invocation writes it meanwhile, except atomically.
#[inline(always)]
pub unsafe fn atomic_load<N: Number, const SCOPE: u32, const SEMANTICS: u32>(ptr: &N) -> N {
    // SAFETY: the caller's.
    unsafe {
        N::load(core::ptr::from_ref(ptr).cast_mut(), const { ordering(SEMANTICS, true, false) })
    }
}

/// Writes a number atomically.
///
/// # Safety
/// No other invocation uses it meanwhile, except atomically.
#[inline(always)]
pub unsafe fn atomic_store<N: Number, const SCOPE: u32, const SEMANTICS: u32>(
    ptr: &mut N,
    value: N,
) {
    // SAFETY: the caller's.
    unsafe { N::store(ptr, value, const { ordering(SEMANTICS, false, true) }) }
}

/// Writes `value` if the integer is `comparator`, and gives the old value either way.
///
/// # Safety
/// No other invocation uses it meanwhile, except atomically.
#[inline(always)]
pub unsafe fn atomic_compare_exchange<
    I: Integer,
    const SCOPE: u32,
    const EQUAL: u32,
    const UNEQUAL: u32,
>(
    ptr: &mut I,
    value: I,
    comparator: I,
) -> I {
    let orders = const { [ordering(EQUAL, true, true), ordering(UNEQUAL, true, false)] };
    // SAFETY: the caller's.
    unsafe { I::compare(ptr, comparator, value, orders) }
}

/// A loop of exchanges, which needs no feature of the device.
#[inline(always)]
unsafe fn modify<N: Number>(at: *mut N, order: Ordering, change: impl Fn(N) -> N) -> N {
    // SAFETY: the caller's.
    let mut old = unsafe { N::load(at, Ordering::Relaxed) };
    loop {
        // SAFETY: the caller's.
        let seen = unsafe { N::compare(at, old, change(old), [order, Ordering::Relaxed]) };
        if seen.to_lanes()[0] == old.to_lanes()[0] {
            return old;
        }
        old = seen;
    }
}

macro_rules! updates {
    ($($what:literal $name:ident<$ty:ident: [$($bound:tt)*]>($ptr:ident $(, $value:ident)?)
        |$order:ident| $update:expr;)*) => {$(
        #[doc = concat!($what, " atomically, and gives the old value.")]
        ///
        /// # Safety
        /// No other invocation uses it meanwhile, except atomically.
        #[inline(always)]
        pub unsafe fn $name<$ty: $($bound)*, const SCOPE: u32, const SEMANTICS: u32>(
            $ptr: &mut $ty $(, $value: $ty)?
        ) -> $ty {
            let $order = const { ordering(SEMANTICS, true, true) };
            // SAFETY: the caller's.
            unsafe { $update }
        }
    )*};
}

updates! {
    "Writes" atomic_exchange<N: [Number]>(ptr, value) |order| N::swap(ptr, value, order);
    "Adds 1" atomic_i_increment<I: [Integer]>(ptr) |order| I::fetch_add(ptr, I::one(), order);
    "Subtracts 1" atomic_i_decrement<I: [Integer]>(ptr) |order| I::fetch_sub(ptr, I::one(), order);
    "Adds" atomic_i_add<I: [Integer]>(ptr, value) |order| I::fetch_add(ptr, value, order);
    "Subtracts" atomic_i_sub<I: [Integer]>(ptr, value) |order| I::fetch_sub(ptr, value, order);
    "Keeps the smaller" atomic_s_min<S: [SignedInteger]>(ptr, value)
        |order| S::fetch_min(ptr, value, order);
    "Keeps the smaller" atomic_u_min<U: [UnsignedInteger]>(ptr, value)
        |order| U::fetch_min(ptr, value, order);
    "Keeps the larger" atomic_s_max<S: [SignedInteger]>(ptr, value)
        |order| S::fetch_max(ptr, value, order);
    "Keeps the larger" atomic_u_max<U: [UnsignedInteger]>(ptr, value)
        |order| U::fetch_max(ptr, value, order);
    "Clears bits" atomic_and<I: [Integer]>(ptr, value) |order| I::fetch_and(ptr, value, order);
    "Sets bits" atomic_or<I: [Integer]>(ptr, value) |order| I::fetch_or(ptr, value, order);
    "Flips bits" atomic_xor<I: [Integer]>(ptr, value) |order| I::fetch_xor(ptr, value, order);
    "Keeps the smaller" atomic_f_min<F: [Float + Number + num_traits::Float]>(ptr, value)
        |order| modify(ptr, order, |old| old.min(value));
    "Keeps the larger" atomic_f_max<F: [Float + Number + num_traits::Float]>(ptr, value)
        |order| modify(ptr, order, |old| old.max(value));
    "Adds" atomic_f_add<F: [Float + Number + num_traits::Float]>(ptr, value)
        |order| modify(ptr, order, |old| old + value);
}
