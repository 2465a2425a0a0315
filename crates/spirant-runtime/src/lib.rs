//! Launches kernels that Spirant compiled, on Vulkan or on an interpreter. It does not link the
//! compiler, and loads Vulkan at run time.
//!
//! A [`Device`] holds [`Buffer`]s, and turns one kernel of a [`Program`] into a [`Pipeline`].
//! Launches are queued without waiting and take effect in order, so one may use what another wrote.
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
mod device;
mod error;
mod interpreter;
mod outcome;
mod pipeline;
mod program;
mod report;
mod scan;
mod split;
#[allow(unsafe_code)] // The boundary with the driver.
mod vulkan;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use arguments::Arg;
pub use device::{
    Buffer, Device, DeviceInfo, DeviceKind, InterpreterOptions, VulkanOptions, vulkan_devices,
};
pub use error::{Error, Result};
pub use outcome::{Finding, Frame, Message, Outcome, Place};
pub use pipeline::{Launch, Pipeline};
pub use program::Program;
pub use report::ReportDecoder;
pub use spirant_reflect as reflect;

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
