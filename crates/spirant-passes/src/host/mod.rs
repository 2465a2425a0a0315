//! What code compiled for a CPU brings with it.

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[];
