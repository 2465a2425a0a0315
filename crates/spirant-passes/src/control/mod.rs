//! Control flow becomes what SPIR-V allows.

mod aborts;
mod barriers;
mod graph;
mod prepare;
mod repair;
mod simulate;
mod skeleton;
mod slots;
mod structurize;

pub use aborts::LOWER_ABORTS;
pub use barriers::CHECK_BARRIERS;
pub use structurize::STRUCTURIZE;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[CHECK_BARRIERS, LOWER_ABORTS, STRUCTURIZE];
