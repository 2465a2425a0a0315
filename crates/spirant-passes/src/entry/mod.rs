//! A function or a `#[kernel]` becomes an entry point that a host can launch.

mod intrinsics;
mod launch;
mod whole;
mod wrap;

pub use intrinsics::LOWER_INTRINSICS;
pub use whole::LIMIT_VARIANTS;
pub use wrap::WRAP_ENTRY;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[LIMIT_VARIANTS, LOWER_INTRINSICS, WRAP_ENTRY];
