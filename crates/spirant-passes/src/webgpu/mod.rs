//! What a target that goes through WGSL needs beyond Vulkan's passes. `docs/targets.md` has the rules.
//!
//! Each of these passes leaves a module alone unless the target's table asks for it.

mod interface;
mod limits;
mod operations;
mod rounding;
mod views;

pub use limits::FIT_RESOURCES;
pub use operations::RESTRICT_OPERATIONS;
pub use rounding::PIN_ROUNDING;
pub use views::UNIFY_VIEWS;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[RESTRICT_OPERATIONS, UNIFY_VIEWS, PIN_ROUNDING, FIT_RESOURCES];
