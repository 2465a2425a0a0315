//! Shaders in rust-gpu's dialect.

use crate::Pass;

/// Makes the entry point of a Rust shader.
pub const LOWER_DIALECT: Pass = Pass { name: "lower-dialect", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_DIALECT];
