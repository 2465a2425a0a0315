//! Control flow becomes what SPIR-V allows.

mod aborts;
mod graph;
mod prepare;
mod repair;
mod slots;
mod structurize;

pub use aborts::LOWER_ABORTS;
pub use structurize::STRUCTURIZE;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_ABORTS, STRUCTURIZE];
