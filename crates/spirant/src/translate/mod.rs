//! Translates a whole module, as `llc` and `llvm-spirv` do.
//!
//! ```
//! use spirant::translate::{Options, translate};
//!
//! let source = "
//!     define spir_func i32 @twice(i32 %x) {
//!       %y = add i32 %x, %x
//!       ret i32 %y
//!     }";
//! let options = Options::from_strings(["SPV_KHR_shader_clock"], ["-mtriple=spirv64v1.2"])?;
//! let translated = translate(source.as_bytes(), &options)?;
//! assert_eq!(translated.words[..2], [0x0723_0203, 0x0001_0200]);
//! # Ok::<(), spirant::Diagnostic>(())
//! ```

mod adjust;
mod extensions;
mod flags;
mod options;
mod triple;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

pub use extensions::Extensions;
pub use options::{Contraction, Dialect, Options};
use spirant_ir::{Error, ErrorKind};
use spirant_llvm::Input;
use spirant_passes::Context;
pub use triple::Triple;

use crate::pipeline::{self, Route};
use crate::{Diagnostic, Log, Session, Target};

/// A SPIR-V module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Translated {
    /// Its words.
    pub words: Vec<u32>,
    /// Warnings and timings.
    pub log: Log,
}

/// Translates LLVM IR, as text or bitcode. Calls share nothing, so any number may run at once.
///
/// # Errors
///
/// If the input is malformed, or needs what the options forbid. A panic in the compiler is caught,
/// and becomes an error of the kind [`Bug`](crate::DiagnosticKind::Bug).
pub fn translate(input: &[u8], options: &Options) -> Result<Translated, Diagnostic> {
    let work = || run(input, options);
    let outcome = thread::scope(|scope| {
        let spawn = |bytes| thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work).ok();
        match options.thread_stack.and_then(spawn) {
            Some(thread) => thread.join(),
            // Nothing that the work changes outlives it.
            None => catch_unwind(AssertUnwindSafe(work)),
        }
    });
    outcome.unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref().copied()).unwrap_or("no message");
        Err(Diagnostic::of(Error::bug(format!("the compiler panicked: {text}"))))
    })
}

fn run(bytes: &[u8], options: &Options) -> Result<Translated, Diagnostic> {
    let start = std::time::Instant::now();
    let mut input = spirant_llvm::parse(bytes).map_err(Diagnostic::of)?;
    let parsed = start.elapsed();
    let triple = options.triple_for(input.triple())?;
    let compiler = crate::Options {
        target: Target(options.target(&triple)?),
        verify: options.verify,
        dump: options.dump.clone(),
        debug_info: options.debug_info,
        remap_paths: options.remap_paths.clone(),
        ..crate::Options::default()
    };
    let result = if compiler.target.0.is_physical() {
        if triple.as_str() != input.triple() {
            input.set_triple(triple.as_str());
        }
        input.set_debug(compiler.debug_level());
        let mut session = Session::new(&compiler)?;
        session.log.timings.push(("read", parsed));
        kernels(input, options, &triple, &compiler, session)
    } else {
        shaders(bytes, &compiler)
    };
    result.map_err(|mut error| {
        let advice = error.allow.map(|allow| options.advice(allow, &triple));
        error.help = advice.into_iter().chain(error.help).reduce(|a, b| format!("{a}; {b}"));
        error
    })
}

/// For OpenCL: every function stays as it is, with its linkage.
fn kernels(
    input: Input<'_>,
    options: &Options,
    triple: &Triple,
    compiler: &crate::Options,
    mut session: Session<'_>,
) -> Result<Translated, Diagnostic> {
    let target = &compiler.target.0;
    let mut module = session.time("read", || input.read_whole(target)).map_err(Diagnostic::of)?;
    compiler.prepare_debug(&mut module);
    session.dump("read", &module);
    // Always, since every pass trusts the rules that this checks.
    let verified = session.time("verify", || spirant_ir::verify(&module, target));
    verified.map_err(|error| Diagnostic::of(Error { kind: ErrorKind::Invalid, ..error }))?;

    let mut context = Context::default();
    context.settings = compiler.settings();
    pipeline::run(Route::Whole, &mut session, &mut module, &mut context)?;
    adjust::import_intrinsics(&mut module, options, triple).map_err(Diagnostic::of)?;
    adjust::set_contraction(&mut module, options.contraction);
    let words = session.time("write", || spirant_spirv::write_physical(&module, target, ""));
    Ok(Translated { words: words.map_err(Diagnostic::of)?, log: session.log })
}

/// For Vulkan, which has no linkage: the entry points, and what they reach.
fn shaders(bytes: &[u8], compiler: &crate::Options) -> Result<Translated, Diagnostic> {
    match crate::compile(bytes, compiler) {
        Ok(compiled) => Ok(Translated { words: compiled.words, log: compiled.log }),
        Err(_) if crate::kernel_names(bytes).is_ok_and(|names| names.is_empty()) => {
            let error = Error::unsupported("a module for Vulkan needs a compute entry point");
            let help = "give a function the attribute `\"hlsl.shader\"=\"compute\"`, \
                or the calling convention `spir_kernel`";
            Err(Diagnostic::of(error.help(help)))
        }
        Err(error) => Err(error),
    }
}
