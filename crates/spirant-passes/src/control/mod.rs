//! Control flow becomes what SPIR-V allows.

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[];
