//! Launchable kernels for OpenCL.

use crate::Pass;

/// Makes kernel parameters of buffers.
pub const PASS_BUFFERS: Pass = Pass { name: "pass-buffers", run: |_, _| Ok(()) };

/// The passes of this module.
pub const PASSES: &[Pass] = &[PASS_BUFFERS];
