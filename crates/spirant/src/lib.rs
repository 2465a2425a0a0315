//! A SPIR-V back end in pure Rust: LLVM IR from rustc, clang or Zig in, SPIR-V out.
//!
//! ```
//! let source = "
//!     define spir_kernel void @answer(ptr addrspace(1) %out) {
//!       store i32 42, ptr addrspace(1) %out
//!       ret void
//!     }";
//! let compiled = spirant::compile(source.as_bytes(), &spirant::Options::default())?;
//! assert_eq!(compiled.reflection.kernels[0].name, "answer");
//! assert_eq!(compiled.words[0], 0x0723_0203);
//! # Ok::<(), spirant::Diagnostic>(())
//! ```

mod debug;
mod diagnostic;
mod kernels;
mod launchable;
pub mod link;
mod options;
mod parallel;
mod pipeline;
mod session;
pub mod translate;
#[cfg(feature = "wgsl")]
mod wgsl;

use std::time::Duration;

pub use debug::DebugInfo;
pub use diagnostic::{Diagnostic, DiagnosticKind};
use kernels::{Kernels, Source};
pub use options::{Dump, Options, Target};
use pipeline::Route;
use session::Session;
pub use spirant_reflect::{self as reflect, Frame};
#[cfg(feature = "wgsl")]
pub use wgsl::Wgsl;

/// What happened on the way to a result.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Log {
    /// Things that compile but look wrong.
    pub warnings: Vec<Diagnostic>,
    /// The time that each step took on all threads together, in the order in which they first ran.
    /// The steps' names may change in any version.
    pub timings: Vec<(&'static str, Duration)>,
}

/// A SPIR-V module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// Its words. They hold the reflection too.
    pub words: Vec<u32>,
    /// What a host needs to know to launch its kernels and use its shaders.
    pub reflection: reflect::Reflection,
    /// Warnings and timings.
    pub log: Log,
}

/// One kernel, ready for the interpreter. Not a stable interface.
#[doc(hidden)]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Interpreted {
    /// Its code, in a form that only the same version of Spirant reads.
    pub code: String,
    /// What a host needs to know to launch it.
    pub kernel: reflect::Kernel,
    /// Warnings and timings.
    pub log: Log,
}

/// Compiles LLVM IR, as text or bitcode: the entry that `options` names, or else every kernel.
///
/// # Errors
///
/// If the input is malformed, has no such entry, or cannot run on the target.
pub fn compile(input: &[u8], options: &Options) -> Result<Compiled, Diagnostic> {
    compile_source(Source::Llvm(input), options)
}

fn compile_source(input: Source<'_>, options: &Options) -> Result<Compiled, Diagnostic> {
    if options.target.is_opencl() {
        return launchable::compile(input, options);
    }
    let mut session = Session::new(options)?;
    let (mut modules, mut reflection) = (Vec::new(), reflect::Reflection::default());
    (reflection.version, reflection.target) = (reflect::FORMAT_VERSION, options.target.to_string());
    let kernels = session.read(input)?;
    for (module, kernel) in session.lower(kernels, Route::Logical)? {
        modules.push(module);
        reflection.kernels.extend(Some(kernel).filter(|kernel| !kernel.explicit));
    }
    let write = || spirant_spirv::write(&modules, &options.target.0, &reflection.to_json());
    let words = session.time("write", write).map_err(Diagnostic::of)?;
    reflection
        .complete(&words)
        .map_err(|error| Diagnostic::of(spirant_ir::Error::bug(error.to_string())))?;
    Ok(Compiled { words, reflection, log: session.log })
}

/// Prepares one kernel for the interpreter: the entry that `options` names, or the only one. Not a
/// stable interface.
///
/// # Errors
///
/// If the input is malformed, or the entry is missing or ambiguous.
#[doc(hidden)]
pub fn compile_for_interpreter(input: &[u8], options: &Options) -> Result<Interpreted, Diagnostic> {
    interpret_source(Source::Llvm(input), options)
}

fn interpret_source(input: Source<'_>, options: &Options) -> Result<Interpreted, Diagnostic> {
    // It shows no variables, and reports its own panics.
    let debug_info = options.debug_info.min(DebugInfo::Lines);
    let options = &Options { debug_info, print_panics: false, ..options.clone() };
    let mut session = Session::new(options)?;
    let Kernels { mut module, chosen, .. } = session.read(input)?;
    let [(name, root)] = &chosen[..] else {
        return Err(kernels::ambiguous(&module, &chosen));
    };
    let mut context = session.context(name, *root);
    context.settings.is_interpreted = true;
    let position = |(name, run): (&str, usize)| {
        let runs = pipeline::logical().enumerate().filter(|(_, pass)| pass.name == name);
        let runs: Vec<usize> = runs.map(|(position, _)| position).collect();
        let missing = || match runs.len() {
            0 => format!("the interpreter cannot run the IR as `{name}` leaves it"),
            count => format!("`{name}` has no run {run}; its last is `{name}:{count}`"),
        };
        runs.get(run.wrapping_sub(1)).copied().ok_or_else(|| Diagnostic::usage(missing()))
    };
    let last = options.last_pass().map(position).transpose()?;
    let count = last.map_or(0, |last| last + 1);
    pipeline::run(Route::Interpreted(count), &mut session, &mut module, &mut context)?;
    if context.kernel.explicit {
        spirant_passes::shader::fit_to_interpreter(&mut module).map_err(Diagnostic::of)?;
        // A shader's interface is read from its SPIR-V.
        let options = Options { target: Target::default(), dump: None, ..options.clone() };
        let shaders = compile_source(input, &options)?.reflection.shaders;
        context.kernel = shaders.first().and_then(reflect::Shader::to_kernel).unwrap_or_default();
    }
    debug::remap_locations(&mut module);
    let code = session.time("write", || {
        let entry = module.entries[0].clone();
        let root = [spirant_ir::Symbol::Func(entry.func)];
        if count > pipeline::PREPARE.len() {
            context.restore_writers(&mut module);
            return spirant_ir::text::print(&module);
        }
        let (mut reached, _) = spirant_passes::subset(&module, &root, true);
        reached.entries.push(spirant_ir::Entry { func: Default::default(), ..entry });
        spirant_ir::text::print(&reached)
    });
    Ok(Interpreted { code, kernel: context.kernel, log: session.log })
}

/// The names of the kernels in LLVM IR. One that several stages share is listed once.
///
/// # Errors
///
/// If the input is malformed.
pub fn kernel_names(input: &[u8]) -> Result<Vec<String>, Diagnostic> {
    kernels::list(Source::Llvm(input))
}
