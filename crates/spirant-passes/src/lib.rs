//! The passes of the Spirant compiler. Internal: any version may change it.
//!
//! The `spirant` crate puts them in order. Each pass opens with the rule that forces it, what it
//! needs and what it guarantees.

pub mod annotations;
pub mod assembly;
pub mod calls;
mod common;
mod context;
pub mod control;
pub mod debug;
pub mod dialect;
pub mod entry;
pub mod hlsl;
pub mod host;
pub mod library;
pub mod memory;
pub mod numbers;
pub mod opencl;
pub mod optimize;
pub mod panics;
pub mod physical;
pub mod shader;
mod signatures;
pub mod webgpu;

pub use common::{HEAP_PREFIX, kernel_name, subset};
pub use context::{Context, Settings};
use spirant_ir::{Module, Result};

/// A step of the pipeline.
#[derive(Clone, Copy)]
pub struct Pass {
    /// Its name in flags, timings and file tests.
    pub name: &'static str,
    /// Runs it.
    pub run: fn(&mut Module, &mut Context) -> Result<()>,
}

/// Every pass.
pub fn all() -> impl Iterator<Item = &'static Pass> {
    [
        annotations::PASSES,
        assembly::PASSES,
        calls::PASSES,
        control::PASSES,
        debug::PASSES,
        dialect::PASSES,
        entry::PASSES,
        hlsl::PASSES,
        host::PASSES,
        library::PASSES,
        memory::PASSES,
        numbers::PASSES,
        opencl::PASSES,
        optimize::PASSES,
        panics::PASSES,
        physical::PASSES,
        webgpu::PASSES,
    ]
    .into_iter()
    .flatten()
}
