//! Shaders from HLSL.

use crate::Pass;

/// Makes the entry point of an HLSL shader.
pub const LOWER_HLSL: Pass = Pass { name: "lower-hlsl", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_HLSL];
