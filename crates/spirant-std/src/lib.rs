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

mod assembly;
mod atomic;
pub mod clock;
mod constant;
mod describe;
#[cfg(spirant)]
mod device;
mod entry;
#[cfg(any(spirant, test))]
mod heap;
mod ids;
mod maths;
// On a device, only a crate with shaders waits for glam and the rest.
#[cfg(all(feature = "__shaders", any(not(spirant), target_arch = "spirv")))]
mod shader;
mod shared;
pub mod subgroup;

pub use atomic::AtomicF32;
pub use bytemuck::{Pod, Zeroable};
pub use constant::Constant;
pub use ids::{Dim3, global_id, launch_size, local_id, local_index};
pub use ids::{workgroup_count, workgroup_id, workgroup_size};
pub use maths::Float;
#[cfg(all(feature = "__shaders", any(not(spirant), target_arch = "spirv")))]
pub use shader::exports::*;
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

/// Makes a function a shader, as rust-gpu's attribute does. It stays an ordinary function too.
///
/// The attribute names the stage and its modes, and one on each parameter says where that is bound.
#[cfg(all(feature = "__shaders", spirant, target_arch = "spirv"))]
pub use spirant_macros::spirv;
/// Makes a function a shader, as rust-gpu's attribute does. It stays an ordinary function too.
///
/// ```
/// use spirant_std::{glam::Vec4, spirv};
///
/// #[spirv(fragment)]
/// fn tint(#[spirv(push_constant)] by: &Vec4, color: Vec4, out: &mut Vec4) {
///     *out = color * *by;
/// }
///
/// let mut out = Vec4::ZERO;
/// tint(&Vec4::splat(0.5), Vec4::ONE, &mut out);
/// assert_eq!(out, Vec4::splat(0.5));
/// ```
///
/// A crate with shaders depends on this one under the name `spirv-std`.
#[cfg(all(feature = "__shaders", not(spirant)))]
pub use spirant_macros::spirv_on_host as spirv;
#[cfg(all(spirant, not(all(feature = "__shaders", target_arch = "spirv"))))]
pub use spirant_macros::spirv_unavailable as spirv;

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
    /// For `asm!`.
    pub mod assembly {
        pub use crate::assembly::*;
    }

    pub use crate::__export as export;
    pub use crate::describe::{Cells, Described, Key, Takes, key, signature};
    #[cfg(spirant)]
    pub use crate::device::print;
    pub use crate::entry::{Fallback, Kernel, Param, Probe, Scope};
    #[cfg(all(feature = "__shaders", any(not(spirant), target_arch = "spirv")))]
    pub use {
        crate::shader::{entry as shader, instruction},
        spirant_macros::{image, printf},
    };

    /// The name and text of each file of `spirant-macros`.
    #[cfg(feature = "__sources")]
    pub const MACROS_SOURCES: &[(&str, &str)] = spirant_macros::source!();

    /// The name and text of each file that a build for a device reads.
    #[cfg(feature = "__sources")]
    pub const SOURCES: &[(&str, &str)] = &[
        ("assembly.rs", include_str!("assembly.rs")),
        ("atomic.rs", include_str!("atomic.rs")),
        ("clock.rs", include_str!("clock.rs")),
        ("constant.rs", include_str!("constant.rs")),
        ("describe.rs", include_str!("describe.rs")),
        ("device.rs", include_str!("device.rs")),
        ("entry.rs", include_str!("entry.rs")),
        ("heap.rs", include_str!("heap.rs")),
        ("ids.rs", include_str!("ids.rs")),
        ("lib.rs", include_str!("lib.rs")),
        ("maths.rs", include_str!("maths.rs")),
        ("shader/arch/atomics.rs", include_str!("shader/arch/atomics.rs")),
        ("shader/arch/barriers.rs", include_str!("shader/arch/barriers.rs")),
        ("shader/arch/mod.rs", include_str!("shader/arch/mod.rs")),
        ("shader/arch/stages.rs", include_str!("shader/arch/stages.rs")),
        ("shader/arch/subgroup.rs", include_str!("shader/arch/subgroup.rs")),
        ("shader/buffers.rs", include_str!("shader/buffers.rs")),
        ("shader/entry.rs", include_str!("shader/entry.rs")),
        ("shader/image/kinds.rs", include_str!("shader/image/kinds.rs")),
        ("shader/image/methods.rs", include_str!("shader/image/methods.rs")),
        ("shader/image/mod.rs", include_str!("shader/image/mod.rs")),
        ("shader/image/sample_with.rs", include_str!("shader/image/sample_with.rs")),
        ("shader/image/sampler.rs", include_str!("shader/image/sampler.rs")),
        ("shader/indirect_command.rs", include_str!("shader/indirect_command.rs")),
        ("shader/instruction.rs", include_str!("shader/instruction.rs")),
        ("shader/matrix.rs", include_str!("shader/matrix.rs")),
        ("shader/memory.rs", include_str!("shader/memory.rs")),
        ("shader/mod.rs", include_str!("shader/mod.rs")),
        ("shader/packing.rs", include_str!("shader/packing.rs")),
        ("shader/ray_tracing.rs", include_str!("shader/ray_tracing.rs")),
        ("shader/scalar.rs", include_str!("shader/scalar.rs")),
        ("shader/vector.rs", include_str!("shader/vector.rs")),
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
