//! The passes of the Spirant compiler. Internal: any version may change it.
//!
//! The `spirant` crate puts them in order. Each pass opens with the rule that forces it, what it
//! needs and what it guarantees.

mod context;
pub mod control;
pub mod host;
pub mod numbers;
pub mod optimize;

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
    [control::PASSES, host::PASSES, numbers::PASSES, optimize::PASSES].into_iter().flatten()
}
