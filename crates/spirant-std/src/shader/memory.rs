//! The constants that barriers and atomics take.

/// The invocations that an operation concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Scope {
    /// Those of all devices.
    CrossDevice,
    /// Those of the device.
    Device,
    /// Those of the workgroup.
    Workgroup,
    /// Those of the subgroup.
    Subgroup,
    /// This one.
    Invocation,
    /// Those of the queue family.
    QueueFamily,
}

bitflags::bitflags! {
    /// An ordering, and the kinds of memory that it holds for.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[repr(transparent)]
    pub struct Semantics: u32 {
        /// No ordering.
        const NONE = 0;
        /// Later accesses stay after it.
        const ACQUIRE = 1 << 1;
        /// Earlier accesses stay before it.
        const RELEASE = 1 << 2;
        /// Both.
        const ACQUIRE_RELEASE = 1 << 3;
        /// On Vulkan, the same as both.
        const SEQUENTIALLY_CONST = 1 << 4;
        /// Buffers.
        const UNIFORM_MEMORY = 1 << 6;
        /// Memory of the subgroup.
        const SUBGROUP_MEMORY = 1 << 7;
        /// Memory of the workgroup.
        const WORKGROUP_MEMORY = 1 << 8;
        /// OpenCL's global memory, which is taken to mean buffers.
        const CROSS_WORKGROUP_MEMORY = 1 << 9;
        /// OpenGL's atomic counters.
        const ATOMIC_COUNTER_MEMORY = 1 << 10;
        /// Images.
        const IMAGE_MEMORY = 1 << 11;
        /// Outputs.
        const OUTPUT_MEMORY = 1 << 12;
        /// Implied by a release.
        const MAKE_AVAILABLE = 1 << 13;
        /// Implied by an acquire.
        const MAKE_VISIBLE = 1 << 14;
        /// Implied: no atomic is dropped or merged.
        const VOLATILE = 1 << 15;
    }
}
