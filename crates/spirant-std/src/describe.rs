//! What `#[kernel]` tells a host's generated code about the types of its parameters.
//!
//! A kernel may be in a private module, so no path leads to it. Instead it implements these traits
//! for a [`Key`] made from its path, with a type of its own as `K`. That is the only
//! implementation for the key, so `K`, and with it every parameter's type, is inferred.

use core::marker::PhantomData;
use core::sync::atomic;

use crate::entry::Param;
use crate::{AtomicF32, Pod, Shared};

/// Stands for the kernel whose path has this [`key`].
pub struct Key<const KEY: u128>;

/// The FNV-1a hash of a kernel's path.
pub const fn key(path: &str) -> u128 {
    let (mut hash, mut bytes) = (0x6c62272e07bb014262b821756295c58d_u128, path.as_bytes());
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u128).wrapping_mul((1 << 88) + 0x13b), rest);
    }
    hash
}

/// A kernel, with no mention of its types, which may be private.
#[diagnostic::on_unimplemented(
    message = "the kernel crate has a kernel on the device that it lacks on the host",
    note = "build it with the same features in build.rs and in Cargo.toml, \
            and put no kernel behind `cfg(spirant)`"
)]
pub trait Described<K> {
    /// Its parameters, as this compilation lays them out.
    const PARAMS: &'static [Param];

    /// Instantiates [`signature`], whose debug information then has the layout of every type.
    fn probe<Marker>();
}

/// See [`Described::probe`].
#[inline(never)]
pub fn signature<Marker, Signature>() -> PhantomData<(Marker, Signature)> {
    PhantomData
}

/// Says that `F` is `fn(T)`, where `T` is the type of the parameter at `INDEX`.
pub trait Takes<K, const INDEX: usize, F> {}

/// A cell, or an array of them, that has the layout of plain data. Hosts keep buffers of the latter.
pub trait Cells {
    /// What it holds.
    type Contents;
}

impl<T: Pod> Cells for Shared<T> {
    type Contents = T;
}

impl<T: Cells, const N: usize> Cells for [T; N] {
    type Contents = [T::Contents; N];
}

macro_rules! cells {
    ($($cell:ty: $contents:ty),*) => {$(
        impl Cells for $cell {
            type Contents = $contents;
        }
    )*};
}

cells!(AtomicF32: f32, atomic::AtomicBool: bool);
cells!(atomic::AtomicU8: u8, atomic::AtomicU16: u16, atomic::AtomicU32: u32);
cells!(atomic::AtomicI8: i8, atomic::AtomicI16: i16, atomic::AtomicI32: i32);
cells!(atomic::AtomicU64: u64, atomic::AtomicUsize: usize);
cells!(atomic::AtomicI64: i64, atomic::AtomicIsize: isize);
