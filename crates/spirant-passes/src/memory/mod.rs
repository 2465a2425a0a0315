//! Vulkan has typed variables and no pointer values. LLVM has bytes and addresses.
//!
//! An address becomes the 64-bit integer `number << 32 | offset`, where the number names an array
//! of words. Analysis finds the arrays that each access can touch; mostly that is one, and then the
//! number is dead code.

mod access;
mod arena;
mod atomics;
mod barriers;
mod bulk;
mod heap;
mod layout;
mod lower;
mod narrow;
mod own_slots;
mod points_to;
mod promote;
mod resources;
mod snapshot;
mod vectors;

pub use arena::PLACE_SCRATCH;
pub(crate) use arena::Placement;
pub use barriers::NARROW_BARRIERS;
pub(crate) use heap::Heap;
pub use heap::LINK_HEAP;
pub use lower::LOWER_MEMORY;
pub use own_slots::KEEP_OWN_SLOTS;
pub use promote::PROMOTE_ALLOCAS;
pub use vectors::WIDEN_VIEWS;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[
    KEEP_OWN_SLOTS,
    LINK_HEAP,
    LOWER_MEMORY,
    NARROW_BARRIERS,
    PLACE_SCRATCH,
    PROMOTE_ALLOCAS,
    WIDEN_VIEWS,
];
