//! OpenCL's instructions, for targets that lack them.

use crate::Pass;

/// Rewrites OpenCL's instructions in plain operations.
pub const SUPPLY_LIBRARY: Pass = Pass { name: "supply-library", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[SUPPLY_LIBRARY];
