//! The interface of rust-gpu's `spirv-std`, which the crate's root re-exports.

pub mod arch;
pub mod buffers;
pub mod entry;
pub mod image;
pub mod indirect_command;
pub mod instruction;
pub mod matrix;
pub mod memory;
pub mod packing;
pub mod ray_tracing;
mod scalar;
mod vector;

/// What belongs in the crate's root.
pub mod exports {
    pub use num_traits;

    pub use super::buffers::{ByteAddressableBuffer, RuntimeArray, TypedBuffer};
    pub use super::image::sampler::Sampler;
    pub use super::scalar::{Integer, Number, Scalar, SignedInteger, UnsignedInteger};
    pub use super::scalar::{ScalarComposite, ScalarOrVector, ScalarOrVectorTransform};
    pub use super::vector::{Vector, glam};
    pub use super::{arch, image, indirect_command, matrix, memory, packing as float, ray_tracing};

    /// Reading and writing a buffer of words as any type.
    pub mod byte_addressable_buffer {
        pub use super::ByteAddressableBuffer;
    }

    /// The macros, which are in the crate's root too.
    pub mod macros {
        pub use spirant_macros::ScalarComposite;

        pub use crate::{Image, asm, debug_printf, debug_printfln, spirv};
    }

    pub use spirant_macros::ScalarComposite;
}

/// Prints through `NonSemantic.DebugPrintf`, which Vulkan's validation layer and RenderDoc show.
///
/// The format is C's. `%d` takes an `i32`, `%u`, `%x` and `%o` a `u32`, `%lu` and `%lx` a `u64`, and
/// `%f`, `%e`, `%g` and `%a` an `f32`. `%v3f` takes a vector of three. Call it in an `unsafe` block.
#[macro_export]
macro_rules! debug_printf {
    ($($input:tt)*) => { $crate::__private::printf!($crate, "", $($input)*) };
}

/// As [`debug_printf!`], and ends the line.
#[macro_export]
macro_rules! debug_printfln {
    ($($input:tt)*) => { $crate::__private::printf!($crate, "\n", $($input)*) };
}
