//! The passes, in order. Each entry point goes through them as a module of its own.

use spirant_passes::{
    Pass, annotations, assembly, calls, control, debug, dialect, entry, hlsl, host, library,
    memory, numbers, opencl, optimize, panics, physical, webgpu,
};

/// For OpenCL, from a module whose pointers have address spaces. It keeps its functions and memory.
pub(crate) const TRANSLATE: &[Pass] = &[
    debug::SPLIT_WATCHES,
    annotations::LOWER_ANNOTATIONS,
    host::LOWER_RELATIVE,
    opencl::LOWER_BUILTINS,
    numbers::FIT_NUMBERS,
];

/// After that, for kernels that are to be launched.
pub(crate) const LAUNCH: &[Pass] = &[physical::CHECK_IMPORTS, physical::FIX_LAUNCH];

/// From what a front end wrote to a kernel that can be launched. The interpreter runs the result.
pub(crate) const PREPARE: &[Pass] = &[
    debug::SPLIT_WATCHES,
    hlsl::LOWER_HLSL,
    annotations::LOWER_ANNOTATIONS,
    opencl::LOWER_BUILTINS,
    library::SUPPLY_LIBRARY,
    hlsl::BIND_HLSL,
    dialect::LOWER_DIALECT,
    assembly::LOWER_ASSEMBLY,
    host::LOWER_HOST,
    entry::LOWER_INTRINSICS,
    entry::WRAP_ENTRY,
    library::SUPPLY_IMAGES,
    panics::FIND_PANICS,
    panics::REMOVE_CHECKS,
];

/// From there to one function with no pointers, and only the numbers that the target allows.
pub(crate) const LOWER: &[Pass] = &[
    panics::SPLIT_WRITERS,
    numbers::RELAX_FLOATS,
    memory::LINK_HEAP,
    // Until the arguments of panics are out of memory, all that formats them looks callable.
    numbers::SCALARIZE,
    memory::PROMOTE_ALLOCAS,
    calls::DEVIRTUALIZE,
    calls::INLINE,
    memory::PROMOTE_ALLOCAS,
    host::FOLD_FLAGS,
    optimize::SIMPLIFY,
    calls::CHECK_REACHABLE,
    control::CHECK_BARRIERS,
    debug::WATCH_MEMORY,
    memory::LOWER_MEMORY,
    panics::TRACE_CALLS,
    entry::LIMIT_VARIANTS,
    optimize::NARROW_INTEGERS,
    optimize::JOIN_LOOPS,
    optimize::MERGE_LATCHES,
    control::HOIST_CHECKS,
    // Nothing may simplify between the two legalisers: it would undo the first one's conversions.
    numbers::LEGALIZE_FLOATS,
    numbers::LEGALIZE_INTEGERS,
    optimize::SIMPLIFY,
    // Lowering memory and numbers made functions of their own.
    calls::INLINE,
    debug::CONFINE_WATCHES,
    calls::DISPATCH_CALLS,
    control::LOWER_ABORTS,
    panics::RECORD_PANICS,
    memory::PLACE_SCRATCH,
    webgpu::UNIFY_VIEWS,
    optimize::SIMPLIFY,
];

/// From there to a module for Vulkan or WebGPU.
pub(crate) const STRUCTURE: &[Pass] = &[
    memory::WIDEN_VIEWS,
    memory::NARROW_BARRIERS,
    optimize::REUSE_COUNTERS,
    webgpu::RESTRICT_OPERATIONS,
    webgpu::PIN_ROUNDING,
    control::SHOW_UNIFORMITY,
    webgpu::FIT_RESOURCES,
    control::SPLIT_SWITCHES,
    control::STRUCTURIZE,
];

/// Or else to a kernel for OpenCL, whose control flow may be any graph.
pub(crate) const PHYSICAL: &[Pass] =
    &[physical::FIT_GROUPS, physical::PASS_BUFFERS, numbers::FIT_NUMBERS];

/// The whole way to Vulkan or WebGPU.
pub(crate) fn logical() -> impl Iterator<Item = &'static Pass> {
    PREPARE.iter().chain(LOWER).chain(STRUCTURE)
}

/// Every pass, with repeats.
pub(crate) fn all() -> impl Iterator<Item = &'static Pass> {
    logical().chain(PHYSICAL).chain(TRANSLATE).chain(LAUNCH)
}
