//! Symbols that several passes make or recognise.

use spirant_ir::{Binding, Global, GlobalData, GlobalFlags, Space};

/// How the symbols of the device's allocator start.
pub const HEAP_PREFIX: &str = "spirant.heap.";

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
