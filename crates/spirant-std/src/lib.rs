//! What a Spirant kernel imports.
//!
//! ```
//! use spirant_std::prelude::*;
//!
//! #[kernel]
//! pub fn saxpy(a: f32, x: &[f32], y: &mut f32) {
//!     *y += a * x[global_id().x as usize];
//! }
//!
//! // It stays an ordinary function. On the host, a call is a launch of one invocation.
//! let mut y = 1.0;
//! saxpy(2.0, &[3.0], &mut y);
//! assert_eq!(y, 7.0);
//! ```
//!
//! Each invocation has its own stack, heap and mutable statics. Invocations share only
//! [`Shared`] cells and atomics, in buffers and in [`Workgroup`] memory.

#![no_std]

// The driver sets `cfg(spirant)` when it builds for a device.
#[cfg(not(spirant))]
extern crate std;

mod atomic;
pub mod clock;
mod constant;
mod describe;
#[cfg(spirant)]
mod device;
mod entry;
mod float;
#[cfg(any(spirant, test))]
mod heap;
mod ids;
mod shared;
pub mod subgroup;

pub use atomic::AtomicF32;
pub use bytemuck::{Pod, Zeroable};
pub use constant::Constant;
pub use float::Float;
pub use ids::{Dim3, global_id, launch_size, local_id, local_index};
pub use ids::{workgroup_count, workgroup_id, workgroup_size};
pub use shared::{Shared, Workgroup, barrier};
#[cfg(not(spirant))]
pub use std::{dbg, eprint, eprintln, print, println};

/// Makes a function an entry point. It stays an ordinary function too.
///
/// | Parameter | Meaning |
/// |---|---|
/// | `T: Copy` | one value for the whole launch |
/// | [`Constant<T>`] | the same, compiled into the kernel by the driver |
/// | `&[T]` | a buffer, with its length; writable where `T` is an atomic or [`Shared`] |
/// | `&T` | a buffer of one element |
/// | `&mut T` | this invocation's own element of a buffer |
/// | [`Workgroup<T>`] | zeroed memory that a workgroup shares |
///
/// | Option | Meaning |
/// |---|---|
/// | `workgroup_size(x, y, z)` | one to three integer constants |
/// | `crate = path` | where `spirant_std` is, if the dependency was renamed |
pub use spirant_macros::kernel;

/// What most kernels need: `use spirant_std::prelude::*;`.
pub mod prelude {
    pub use core::sync::atomic::{AtomicI32, AtomicU32, Ordering};

    pub use crate::{
        AtomicF32, Constant, Dim3, Float, Shared, Workgroup, barrier, clock, kernel, subgroup,
    };
    pub use crate::{dbg, eprint, eprintln, print, println};
    pub use crate::{global_id, launch_size, local_id, local_index};
    pub use crate::{workgroup_count, workgroup_id, workgroup_size};
}

/// For this crate's macros and the driver. No promise is made about it.
#[doc(hidden)]
pub mod __private {
    pub use crate::__export as export;
    pub use crate::describe::{Cells, Described, Key, Takes, key, signature};
    #[cfg(spirant)]
    pub use crate::device::print;
    pub use crate::entry::{Fallback, Kernel, Param, Probe, Scope};

    /// The source text of `spirant-macros`.
    #[cfg(feature = "__sources")]
    pub const MACROS_SOURCE: &str = spirant_macros::source!();

    /// The name and text of each file that a build for a device reads.
    #[cfg(feature = "__sources")]
    pub const SOURCES: &[(&str, &str)] = &[
        ("atomic.rs", include_str!("atomic.rs")),
        ("clock.rs", include_str!("clock.rs")),
        ("constant.rs", include_str!("constant.rs")),
        ("describe.rs", include_str!("describe.rs")),
        ("device.rs", include_str!("device.rs")),
        ("entry.rs", include_str!("entry.rs")),
        ("float.rs", include_str!("float.rs")),
        ("heap.rs", include_str!("heap.rs")),
        ("ids.rs", include_str!("ids.rs")),
        ("lib.rs", include_str!("lib.rs")),
        ("shared.rs", include_str!("shared.rs")),
        ("subgroup.rs", include_str!("subgroup.rs")),
    ];
}

/// On a device, calls the function that the compiler knows by this name; on the host, gives the
/// value after `else`. Only for functions that take and give plain numbers.
macro_rules! intrinsic {
    ($name:expr, ($($arg:ident: $ty:ty = $value:expr),*) -> $result:ty, else $host:expr) => {{
        #[cfg(spirant)]
        {
            // SAFETY: the compiler defines the function, for every value of its arguments.
            unsafe extern "C" {
                #[link_name = $name]
                safe fn intrinsic($($arg: $ty),*) -> $result;
            }
            intrinsic($($value),*)
        }
        #[cfg(not(spirant))]
        {
            $(let _: $ty = $value;)*
            $host
        }
    }};
}
use intrinsic;
