//! Debug information on its way through the passes.
//!
//! A watch is an instruction, so every pass keeps it and its operand right without knowing of it.
//! These passes see to it that others meet only watches of words, which are legal everywhere.

mod memory;
mod recursion;
mod sources;
mod watches;

pub(crate) use memory::Tenant;
pub use memory::WATCH_MEMORY;
pub use recursion::CONFINE_WATCHES;
pub use sources::embed_sources;
pub use watches::SPLIT_WATCHES;
pub(crate) use watches::remove_watches;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[CONFINE_WATCHES, SPLIT_WATCHES, WATCH_MEMORY];
