//! Control flow becomes what SPIR-V allows.

mod aborts;
mod barriers;
mod graph;
mod hoist;
mod prepare;
mod reduce;
mod repair;
mod simulate;
mod skeleton;
mod slots;
mod structurize;
mod switches;
mod uniformity;
mod unroll;

pub use aborts::LOWER_ABORTS;
pub use barriers::CHECK_BARRIERS;
pub use hoist::HOIST_CHECKS;
pub use reduce::REDUCE_LOOPS;
pub use structurize::STRUCTURIZE;
pub use switches::SPLIT_SWITCHES;
pub use uniformity::{SHOW_UNIFORMITY, UNIFORM_FUNCTION};
pub use unroll::UNROLL_LOOPS;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[
    CHECK_BARRIERS,
    HOIST_CHECKS,
    LOWER_ABORTS,
    REDUCE_LOOPS,
    SHOW_UNIFORMITY,
    SPLIT_SWITCHES,
    STRUCTURIZE,
    UNROLL_LOOPS,
];
