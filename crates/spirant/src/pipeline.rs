//! The passes, in order. Each entry point goes through them as a module of its own.

use spirant_passes::{
    Pass, annotations, calls, control, entry, host, library, memory, numbers, opencl, optimize,
    panics, webgpu,
};

/// For OpenCL, from a module whose pointers have address spaces. It keeps its functions and memory.
pub(crate) const TRANSLATE: &[Pass] =
    &[annotations::LOWER_ANNOTATIONS, opencl::LOWER_BUILTINS, numbers::FIT_NUMBERS];

/// From what a front end wrote to a kernel that can be launched. The interpreter runs the result.
pub(crate) const PREPARE: &[Pass] = &[
    annotations::LOWER_ANNOTATIONS,
    opencl::LOWER_BUILTINS,
    library::SUPPLY_LIBRARY,
    host::LOWER_HOST,
    entry::LOWER_INTRINSICS,
    entry::WRAP_ENTRY,
    panics::FIND_PANICS,
    panics::REMOVE_CHECKS,
];

/// From there to what the target allows.
pub(crate) const LOWER: &[Pass] = &[
    panics::SPLIT_WRITERS,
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
    memory::LOWER_MEMORY,
    // Nothing may simplify between the two legalisers: it would undo the first one's conversions.
    optimize::NARROW_INTEGERS,
    numbers::LEGALIZE_FLOATS,
    numbers::LEGALIZE_INTEGERS,
    optimize::SIMPLIFY,
    optimize::JOIN_LOOPS,
    // Lowering memory and numbers made functions of their own.
    calls::INLINE,
    calls::DISPATCH_CALLS,
    control::LOWER_ABORTS,
    panics::RECORD_PANICS,
    memory::PLACE_SCRATCH,
    webgpu::UNIFY_VIEWS,
    optimize::SIMPLIFY,
    webgpu::RESTRICT_OPERATIONS,
    webgpu::PIN_ROUNDING,
    control::SHOW_UNIFORMITY,
    webgpu::FIT_RESOURCES,
    control::SPLIT_SWITCHES,
    control::STRUCTURIZE,
];
