//! OpenCL C's built-in functions.

use crate::Pass;

/// Makes instructions of calls to built-in functions.
pub const LOWER_BUILTINS: Pass = Pass { name: "lower-builtins", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_BUILTINS];
