//! Barriers. On the host, where an invocation is alone, they do nothing.

use crate::intrinsic;
use crate::memory::{Scope, Semantics};

/// Waits for the invocations of the scope `EXECUTION`, which must all make this call, and is a
/// [`memory_barrier`] too.
#[inline(always)]
pub fn control_barrier<const EXECUTION: u32, const MEMORY: u32, const SEMANTICS: u32>() {
    intrinsic!(
        "__spirv_ControlBarrier",
        (execution: u32 = EXECUTION, memory: u32 = MEMORY, semantics: u32 = SEMANTICS) -> (),
        else ()
    )
}

/// Orders this invocation's accesses, as those of the scope `MEMORY` see them.
#[inline(always)]
pub fn memory_barrier<const MEMORY: u32, const SEMANTICS: u32>() {
    intrinsic!(
        "__spirv_MemoryBarrier",
        (memory: u32 = MEMORY, semantics: u32 = SEMANTICS) -> (),
        else ()
    )
}

const ORDER: u32 = Semantics::ACQUIRE_RELEASE.bits();
const SHARED: u32 = ORDER | Semantics::WORKGROUP_MEMORY.bits();
const BUFFERS: u32 = ORDER | Semantics::UNIFORM_MEMORY.bits();
const IMAGES: u32 = ORDER | Semantics::IMAGE_MEMORY.bits();
const ALL: u32 = SHARED | BUFFERS | IMAGES;

macro_rules! barriers {
    ($($(#[$doc:meta])* $name:ident = $barrier:ident($($scope:ident),*; $semantics:expr);)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name() {
            $barrier::<$({ Scope::$scope as u32 },)* { $semantics }>()
        }
    )*};
}

barriers! {
    /// Orders accesses to workgroup memory.
    workgroup_memory_barrier = memory_barrier(Workgroup; SHARED);
    /// Waits for the workgroup, and orders accesses to workgroup memory.
    workgroup_memory_barrier_with_group_sync = control_barrier(Workgroup, Workgroup; SHARED);
    /// Orders accesses to buffers and images.
    device_memory_barrier = memory_barrier(Device; BUFFERS | IMAGES);
    /// Waits for the workgroup, and orders accesses to buffers and images.
    device_memory_barrier_with_group_sync = control_barrier(Workgroup, Device; BUFFERS | IMAGES);
    /// Orders all accesses.
    all_memory_barrier = memory_barrier(Device; ALL);
    /// Waits for the workgroup, and orders all accesses.
    all_memory_barrier_with_group_sync = control_barrier(Workgroup, Device; ALL);
    /// Waits for the subgroup, and orders all accesses within it.
    subgroup_barrier = control_barrier(Subgroup, Subgroup; ALL);
    /// Orders all accesses within the subgroup.
    subgroup_memory_barrier = memory_barrier(Subgroup; ALL);
    /// Orders accesses to buffers within the subgroup.
    subgroup_memory_barrier_buffer = memory_barrier(Subgroup; BUFFERS);
    /// Orders accesses to workgroup memory within the subgroup.
    subgroup_memory_barrier_shared = memory_barrier(Subgroup; SHARED);
    /// Orders accesses to images within the subgroup.
    subgroup_memory_barrier_image = memory_barrier(Subgroup; IMAGES);
}
