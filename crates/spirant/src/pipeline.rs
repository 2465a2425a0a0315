//! The passes, in order. Each entry point goes through them as a module of its own.

use spirant_ir::{Error, Module, Target, limits};
use spirant_passes::{
    Context, Pass, annotations, assembly, calls, control, debug, dialect, entry, hlsl, host,
    library, memory, numbers, opencl, optimize, panics, physical, webgpu,
};

use crate::Diagnostic;
use crate::session::Session;

/// A way from what a reader gave to what a writer or the interpreter takes.
#[derive(Clone, Copy)]
pub(crate) enum Route {
    /// To Vulkan or WebGPU.
    Logical,
    /// To the interpreter, with this many passes of the logical route, and at least those that prepare.
    Interpreted(usize),
    /// To this OpenCL target, for IR with no address spaces.
    Lowered(Target),
    /// To a kernel for OpenCL that keeps its source's pointers and parameters.
    Direct,
    /// To a module for OpenCL that keeps its imports and exports, as `llc` writes one.
    Whole,
}

/// The pipeline.
pub(crate) fn run(
    route: Route,
    session: &mut Session<'_>,
    module: &mut Module,
    context: &mut Context,
) -> Result<(), Diagnostic> {
    let limit = limits::kernel_values(module.value_count());
    match route {
        Route::Logical => session.run(logical(), module, context, limit),
        Route::Interpreted(count) => {
            session.run(logical().take(count.max(PREPARE.len())), module, context, limit)
        }
        Route::Lowered(target) => {
            session.run(PREPARE.iter(), module, context, limit)?;
            refuse_shaders(module).map_err(Diagnostic::of)?;
            session.run(LOWER.iter(), module, context, limit)?;
            context.settings.target = target;
            session.run(PHYSICAL.iter(), module, context, limit)
        }
        Route::Direct => session.run(TRANSLATE.iter().chain(LAUNCH), module, context, limit),
        Route::Whole => session.run(TRANSLATE.iter(), module, context, limit),
    }
}

/// For OpenCL, from a module whose pointers have address spaces. It keeps its functions and memory.
const TRANSLATE: &[Pass] = &[
    debug::SPLIT_WATCHES,
    annotations::LOWER_ANNOTATIONS,
    host::LOWER_RELATIVE,
    opencl::LOWER_BUILTINS,
    numbers::FIT_NUMBERS,
];

/// After that, for kernels that are to be launched.
const LAUNCH: &[Pass] = &[physical::CHECK_IMPORTS, physical::FIX_LAUNCH];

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
const LOWER: &[Pass] = &[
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
    panics::FORGET_CHECKS,
    optimize::JOIN_LOOPS,
    optimize::MERGE_LATCHES,
    memory::KEEP_OWN_SLOTS,
    control::HOIST_CHECKS,
    // Nothing may simplify between the two legalisers: it would undo the first one's conversions.
    numbers::LEGALIZE_FLOATS,
    numbers::LEGALIZE_INTEGERS,
    optimize::SIMPLIFY,
    // Lowering memory and numbers made functions of their own.
    calls::INLINE,
    debug::CONFINE_WATCHES,
    control::UNROLL_LOOPS,
    calls::DISPATCH_CALLS,
    control::LOWER_ABORTS,
    panics::RECORD_PANICS,
    memory::PLACE_SCRATCH,
    webgpu::UNIFY_VIEWS,
    optimize::SIMPLIFY,
];

/// From there to a module for Vulkan or WebGPU.
const STRUCTURE: &[Pass] = &[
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

/// Or else to a kernel for OpenCL, whose control flow needs no structure.
const PHYSICAL: &[Pass] =
    &[control::REDUCE_LOOPS, physical::FIT_GROUPS, physical::PASS_BUFFERS, numbers::FIT_NUMBERS];

/// The whole way to Vulkan or WebGPU.
pub(crate) fn logical() -> impl Iterator<Item = &'static Pass> {
    PREPARE.iter().chain(LOWER).chain(STRUCTURE)
}

/// Every pass, with repeats.
pub(crate) fn all() -> impl Iterator<Item = &'static Pass> {
    logical().chain(PHYSICAL).chain(TRANSLATE).chain(LAUNCH)
}

fn refuse_shaders(module: &Module) -> Result<(), Error> {
    let Some(entry) = module.entries.iter().find(|entry| entry.is_explicit) else { return Ok(()) };
    let error = Error::unsupported(format!("OpenCL has no shaders, and `{}` is one", entry.name));
    Err(error.help("compile it for Vulkan, or make it a kernel").at(module, module[entry.func].loc))
}
