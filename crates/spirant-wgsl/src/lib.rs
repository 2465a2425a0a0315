//! Turns a module for WebGPU into WGSL, through naga. Internal: any version may change it.

mod names;
mod patch;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use spirant_ir::{Error, Result};

/// naga recurses over statements, with large frames in a debug build.
const STACK_BYTES: usize = 64 << 20;
/// WGSL's limit on the nesting of braces in a function.
const MAX_BRACES: usize = 127;

/// The text, and the name in it of each entry point, in the order of `entries`.
///
/// Functions named `uniform` are those that `show-uniformity` made.
///
/// # Errors
///
/// If its loops nest too deep for WGSL. Any other error is a bug.
pub fn write(words: &[u32], entries: &[&str], uniform: &str) -> Result<(String, Vec<String>)> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let thread = thread.spawn_scoped(scope, || translate(words, entries, uniform));
        let thread =
            thread.map_err(|why| Error::unsupported(format!("cannot start a thread: {why}")))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn translate(words: &[u32], entries: &[&str], uniform: &str) -> Result<(String, Vec<String>)> {
    // As when wgpu reads SPIR-V, a position means in WGSL what its numbers say.
    let options =
        naga::front::spv::Options { adjust_coordinate_space: false, ..Default::default() };
    let parser = naga::front::spv::Frontend::new(words.iter().copied(), &options);
    let mut module = parser.parse().map_err(|error| refused("read", &error))?;
    patch::patch(&mut module, uniform);
    names::hold_places(&mut module, entries);
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    let info =
        validator.validate(&module).map_err(|error| refused("validate", error.as_inner()))?;
    let mut text =
        naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty())
            .map_err(|error| refused("write", &error))?;
    // A browser would refuse to sample after any branch that can end an invocation, such as a check.
    if module.entry_points.iter().any(|entry| entry.stage == naga::ShaderStage::Fragment) {
        text.insert_str(0, "diagnostic(off, derivative_uniformity);\n");
    }
    let braces = nesting(&text);
    if braces > MAX_BRACES {
        let message =
            format!("the kernel needs {braces} levels of braces, and WGSL allows {MAX_BRACES}");
        return Err(Error::unsupported(message).help("nest fewer loops, or write SPIR-V"));
    }
    Ok(names::fill_places(&text, entries))
}

fn refused(step: &str, error: &dyn std::error::Error) -> Error {
    let causes = std::iter::successors(Some(error), |error| error.source());
    let causes: Vec<String> = causes.map(|cause| cause.to_string()).collect();
    Error::bug(format!("naga cannot {step} the module: {}", causes.join(": ")))
}

fn nesting(text: &str) -> usize {
    let depths = text.bytes().scan(0usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}
