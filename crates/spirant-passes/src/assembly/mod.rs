//! Inline assembly in SPIR-V's text.

use crate::Pass;

/// Makes instructions of assembly.
pub const LOWER_ASSEMBLY: Pass = Pass { name: "lower-assembly", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_ASSEMBLY];
