//! The bytes of an output file, which is WGSL if its name says so.

use std::path::Path;

use spirant::Compiled;
use spirant::reflect::Reflection;

use crate::binary;
use crate::compile::Source;
use crate::failure::Result;

/// With the reflection that goes with them.
pub fn module_bytes(
    source: &Source,
    compiled: Compiled,
    path: &Path,
) -> Result<(Vec<u8>, Reflection)> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wgsl")) {
        return text(source, &compiled);
    }
    Ok((binary::bytes(&compiled.words), compiled.reflection))
}

#[cfg(feature = "wgsl")]
fn text(source: &Source, compiled: &Compiled) -> Result<(Vec<u8>, Reflection)> {
    let wgsl = compiled.to_wgsl().map_err(|error| source.failure(error))?;
    Ok((wgsl.text.into_bytes(), wgsl.reflection))
}

#[cfg(not(feature = "wgsl"))]
fn text(_: &Source, _: &Compiled) -> Result<(Vec<u8>, Reflection)> {
    let failure = crate::failure::Failure::error("this build of spirant cannot write WGSL");
    Err(failure.help("install it with its default feature `wgsl`"))
}
