//! Spirant's SPIR-V writer. Internal: any version may change it.
//!
//! It takes modules that are scalar, logical, legal, free of panics and structured, and writes
//! their words in one walk. What it cannot write is an error, never invalid output.

mod arithmetic;
mod binary;
mod function;
mod generic;
mod grammar;
mod memory;
mod module;
mod specialize;
mod variables;
mod wgsl_subset;

pub use grammar::{builtin_named, opcode_named};
pub use module::write;
