//! Vectors, integers and floats become what the target has.

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[];
