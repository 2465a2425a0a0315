//! Passes that make code smaller and faster.

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[];
