//! Vulkan has typed variables and no pointer values. LLVM has bytes and addresses.
//!
//! An address becomes the 64-bit integer `number << 32 | offset`, where the number names an array
//! of words. Analysis finds the arrays that each access can touch; mostly that is one, and then the
//! number is dead code.

mod access;
mod arena;
mod atomics;
mod backing;
mod barriers;
mod bulk;
mod heap;
mod layout;
mod lower;
mod narrow;
mod points_to;
mod promote;
mod resources;
mod snapshot;
mod ssa;
mod vectors;

pub use arena::PLACE_SCRATCH;
pub(crate) use arena::Placement;
pub(crate) use backing::{Backing, Stack, Variable};
pub use barriers::NARROW_BARRIERS;
pub(crate) use heap::Heap;
pub use heap::{HEAP_PREFIX, LINK_HEAP};
pub use lower::LOWER_MEMORY;
pub use promote::PROMOTE_ALLOCAS;
use spirant_ir::{Binding, Global, GlobalData, GlobalFlags, Space};
pub use vectors::WIDEN_VIEWS;

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] =
    &[LINK_HEAP, LOWER_MEMORY, NARROW_BARRIERS, PLACE_SCRATCH, PROMOTE_ALLOCAS, WIDEN_VIEWS];

/// A buffer in which each invocation has its own element.
#[derive(Clone, Copy)]
pub(crate) struct Element {
    pub global: Global,
    /// Bytes in one element.
    pub size: u32,
    /// The private word that holds the invocation's index.
    pub index: Global,
}

/// A storage buffer in descriptor set 0.
pub(crate) fn buffer(name: &str, binding: u32) -> GlobalData {
    let data = GlobalData::new(name, Space::STORAGE_BUFFER, 0, 16);
    GlobalData { binding: Some(Binding { set: 0, binding }), ..data }
}

/// Whether the compiler knows every byte of the global, for good.
pub(crate) fn is_constant(data: &GlobalData) -> bool {
    data.flags.contains(GlobalFlags::READ_ONLY) && data.init.is_some()
}
