//! The numbers that instructions take.

use core::num::NonZeroUsize;
use core::sync::atomic::{self, Ordering};

use super::instruction::{Class, Code, Lanes};

pub(super) mod sealed {
    use super::{Code, Lanes, Ordering};

    pub trait Bits: Sized {
        const CODE: Code;

        fn to_lanes(self) -> Lanes;
        fn from_lanes(lanes: Lanes) -> Self;
    }

    /// Each needs an aligned address that is valid for the access.
    pub trait Atomic: Sized {
        unsafe fn load(at: *mut Self, order: Ordering) -> Self;
        unsafe fn store(at: *mut Self, value: Self, order: Ordering);
        unsafe fn swap(at: *mut Self, value: Self, order: Ordering) -> Self;
        unsafe fn compare(at: *mut Self, old: Self, new: Self, orders: [Ordering; 2]) -> Self;
    }

    pub trait AtomicInteger: Sized {
        unsafe fn fetch_add(at: *mut Self, value: Self, order: Ordering) -> Self;
        unsafe fn fetch_sub(at: *mut Self, value: Self, order: Ordering) -> Self;
        unsafe fn fetch_min(at: *mut Self, value: Self, order: Ordering) -> Self;
        unsafe fn fetch_max(at: *mut Self, value: Self, order: Ordering) -> Self;
        unsafe fn fetch_and(at: *mut Self, value: Self, order: Ordering) -> Self;
        unsafe fn fetch_or(at: *mut Self, value: Self, order: Ordering) -> Self;
        unsafe fn fetch_xor(at: *mut Self, value: Self, order: Ordering) -> Self;
    }
}

/// A scalar, or one of glam's vectors.
pub trait ScalarOrVector: ScalarComposite + Default + sealed::Bits {
    /// The type of its lanes.
    type Scalar: Scalar;
    /// How many lanes it has.
    const N: NonZeroUsize;
}

/// A value made only of scalars and vectors, which invocations of a subgroup can exchange. Structs
/// can derive it.
pub trait ScalarComposite: Copy + Send + Sync + 'static {
    /// Replaces each scalar and vector in it.
    fn transform<F: ScalarOrVectorTransform>(self, f: &mut F) -> Self;
}

/// What [`ScalarComposite::transform`] does to each part.
pub trait ScalarOrVectorTransform {
    /// The new value of a part.
    fn transform<T: ScalarOrVector>(&mut self, value: T) -> T;
}

impl<T: ScalarComposite, const N: usize> ScalarComposite for [T; N] {
    #[inline]
    fn transform<F: ScalarOrVectorTransform>(self, f: &mut F) -> Self {
        self.map(|part| part.transform(f))
    }
}

/// A [`Number`] or a `bool`.
pub trait Scalar: ScalarOrVector<Scalar = Self> {}

/// An integer of up to 64 bits, or a float.
pub trait Number: Scalar + sealed::Atomic {}

/// An integer of up to 64 bits.
pub trait Integer: Number + num_traits::PrimInt + sealed::AtomicInteger {
    /// Its bits.
    const WIDTH: usize;
    /// Whether it can be negative.
    const SIGNED: bool;
}

/// `i8`, `i16`, `i32` or `i64`.
pub trait SignedInteger: Integer + num_traits::Signed {}

/// `u8`, `u16`, `u32` or `u64`.
pub trait UnsignedInteger: Integer + num_traits::Unsigned {}

macro_rules! scalar {
    ($ty:ty, $class:ident, $to:expr, $from:expr) => {
        impl Scalar for $ty {}

        impl ScalarOrVector for $ty {
            type Scalar = Self;
            const N: NonZeroUsize = NonZeroUsize::MIN;
        }

        impl ScalarComposite for $ty {
            #[inline(always)]
            fn transform<F: ScalarOrVectorTransform>(self, f: &mut F) -> Self {
                f.transform(self)
            }
        }

        impl sealed::Bits for $ty {
            const CODE: Code = Class::$class.numbers(size_of::<Self>() * 8, 1);

            #[inline(always)]
            fn to_lanes(self) -> Lanes {
                [$to(self) as u64, 0, 0, 0]
            }

            #[inline(always)]
            fn from_lanes(lanes: Lanes) -> Self {
                $from(lanes[0] as _)
            }
        }
    };
}

macro_rules! number {
    ($ty:ty, $class:ident, $atomic:ident, $to:expr, $from:expr) => {
        scalar!($ty, $class, $to, $from);

        impl Number for $ty {}

        impl sealed::Atomic for $ty {
            #[inline(always)]
            unsafe fn load(at: *mut Self, order: Ordering) -> Self {
                // SAFETY: the caller's.
                $from(unsafe { atomic::$atomic::from_ptr(at.cast()) }.load(order))
            }

            #[inline(always)]
            unsafe fn store(at: *mut Self, value: Self, order: Ordering) {
                // SAFETY: the caller's.
                unsafe { atomic::$atomic::from_ptr(at.cast()) }.store($to(value), order)
            }

            #[inline(always)]
            unsafe fn swap(at: *mut Self, value: Self, order: Ordering) -> Self {
                // SAFETY: the caller's.
                $from(unsafe { atomic::$atomic::from_ptr(at.cast()) }.swap($to(value), order))
            }

            #[inline(always)]
            unsafe fn compare(at: *mut Self, old: Self, new: Self, orders: [Ordering; 2]) -> Self {
                // SAFETY: the caller's.
                let cell = unsafe { atomic::$atomic::from_ptr(at.cast()) };
                let (Ok(seen) | Err(seen)) =
                    cell.compare_exchange($to(old), $to(new), orders[0], orders[1]);
                $from(seen)
            }
        }
    };
}

macro_rules! fetches {
    ($atomic:ident: $($name:ident)*) => {$(
        #[inline(always)]
        unsafe fn $name(at: *mut Self, value: Self, order: Ordering) -> Self {
            // SAFETY: the caller's.
            unsafe { atomic::$atomic::from_ptr(at) }.$name(value, order)
        }
    )*};
}

macro_rules! integers {
    ($class:ident, $marker:ident: $($ty:ty, $atomic:ident;)*) => {$(
        number!($ty, $class, $atomic, core::convert::identity::<$ty>, core::convert::identity::<$ty>);

        impl $marker for $ty {}

        impl Integer for $ty {
            const WIDTH: usize = Self::BITS as usize;
            const SIGNED: bool = Self::MIN != 0;
        }

        impl sealed::AtomicInteger for $ty {
            fetches!($atomic: fetch_add fetch_sub fetch_min fetch_max fetch_and fetch_or fetch_xor);
        }
    )*};
}

#[inline(always)]
fn is_set(bit: u8) -> bool {
    bit != 0
}

scalar!(bool, Bool, u8::from, is_set);
number!(f32, Float, AtomicU32, f32::to_bits, f32::from_bits);
number!(f64, Float, AtomicU64, f64::to_bits, f64::from_bits);
integers!(Signed, SignedInteger: i8, AtomicI8; i16, AtomicI16; i32, AtomicI32; i64, AtomicI64;);
integers!(Unsigned, UnsignedInteger: u8, AtomicU8; u16, AtomicU16; u32, AtomicU32; u64, AtomicU64;);
