//! Spirant's SPIR-V writers. Internal: any version may change them.
//!
//! [`write()`] is for shaders. It takes modules that are scalar, logical, legal, free of panics and
//! structured, and writes their words in one walk. [`write_physical`] is for OpenCL. What they
//! cannot write is an error, never invalid output.

mod arithmetic;
mod binary;
mod debug;
mod finite;
mod function;
mod generic;
mod image_rules;
mod images;
mod interface;
mod memory;
mod module;
mod needs;
mod notes;
mod numbers;
mod operands;
mod physical;
mod specialize;
mod trusted;
mod types;
mod unit;
mod variables;
mod wgsl_subset;

pub use generic::subgroup_signature;
pub use module::write;
pub use physical::write_physical;
