//! Launches kernels that Spirant compiled, on Vulkan, OpenCL or an interpreter. It does not link
//! the compiler, and loads Vulkan and OpenCL at run time.
//!
//! A [`Device`] holds [`Buffer`]s. Launches are queued without waiting and take effect in order, so
//! one may use what another wrote. Most programs compile their kernels with `spirant-build`, and
//! launch them through the functions that [`include_kernels!`] gives.
//!
//! A module that is loaded at run time is a [`Program`], and its kernels take bytes:
//!
//! ```no_run
//! use spirant_runtime::{Arg, Device, Program, VulkanOptions};
//!
//! # fn run(words: Vec<u32>, x: &[u8]) -> spirant_runtime::Result<()> {
//! let device = Device::vulkan(&VulkanOptions::default())?;
//! // SAFETY: the words are what the compiler wrote.
//! let program = unsafe { Program::from_spirv(words)? };
//! let saxpy = device.pipeline(&program, "saxpy")?;
//! let (x, y) = (device.buffer(x)?, device.zeroed_buffer(4096)?);
//! let args = [Arg::Value(&2.5f32.to_le_bytes()), Arg::Buffer(&x), Arg::Buffer(&y)];
//! let outcome = saxpy.launch([1024, 1, 1], &args)?.wait()?;
//! assert!(outcome.panics.is_empty());
//! let result = y.read()?;
//! # Ok(()) }
//! ```

mod arguments;
#[allow(unsafe_code)] // Values cross to and from the device as bytes.
mod buffer;
#[allow(unsafe_code)] // As for `buffer`.
mod bytes;
mod data;
mod device;
mod error;
mod grid;
mod interpreter;
mod ledger;
#[allow(unsafe_code)] // The boundary with the driver.
mod opencl;
mod outcome;
mod pipeline;
mod pool;
mod program;
mod report;
mod scan;
mod split;
#[allow(unsafe_code)] // Generated code vouches for its modules and types.
mod typed;
#[allow(unsafe_code)] // The boundary with the driver.
mod vulkan;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use arguments::Arg;
pub use buffer::Buffer;
pub use device::{
    Device, DeviceInfo, DeviceKind, InterpreterOptions, OpenClOptions, VulkanOptions,
    opencl_devices, vulkan_devices,
};
pub use error::{Error, Result};
pub use grid::Grid;
pub use ledger::Queued;
pub use outcome::{Finding, Message, Outcome, Place};
pub use pipeline::{Launch, Pipeline};
pub use program::Program;
pub use report::ReportDecoder;
pub use spirant_reflect::{self as reflect, Frame};
pub use spirant_std::Zeroable;
pub use typed::Module;
#[doc(hidden)]
pub use vulkan::draw;

/// For the code that `spirant-build` generates. No promise is made about it.
#[doc(hidden)]
pub mod __private {
    pub use spirant_std::__private::{Cells, Described, Key, Takes, key};
    pub use spirant_std::Constant;

    pub use crate::arguments::Argument;
    pub use crate::data::{Data, Rule};
    pub use crate::typed::{Interpretable, launch, module, params, size_of_pointee};
    pub use crate::{__field as field, __vouched as vouched};
}

/// No lock here guards anything that a panic could leave half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The size that kernels expect of a buffer with this many bytes.
fn padded(bytes: u64) -> u64 {
    bytes.max(1).checked_next_multiple_of(4).unwrap_or(u64::MAX)
}

/// Zeros, or an error in place of the abort that `vec!` would end in.
fn zeros(bytes: u64) -> Result<Vec<u8>> {
    let length = usize::try_from(bytes).unwrap_or(usize::MAX);
    // The trial leaves `vec!` free to ask for pages that are zeroed only when touched.
    match Vec::<u8>::new().try_reserve_exact(length) {
        Ok(()) => Ok(vec![0; length]),
        Err(_) => Err(Error::OutOfMemory(format!("the host cannot allocate {bytes} bytes"))),
    }
}
