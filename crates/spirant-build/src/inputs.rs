//! Tells cargo what the kernels were built from, so that the script runs again only if that changes.
//!
//! Options are in the script itself, and cargo watches the compiler and its flags on its own.

use std::collections::BTreeSet;

use spirant_cargo::Built;

use crate::error::{Error, Result};

#[allow(clippy::print_stdout)] // That is how a script speaks to cargo.
pub fn announce(built: &Built) -> Result<()> {
    for file in built.sources().map_err(Error::of_cargo)? {
        if let Some(file) = file.to_str().filter(|file| !file.contains('\n')) {
            println!("cargo::rerun-if-changed={file}");
        }
    }
    let variables: BTreeSet<_> = built.units.iter().flat_map(|unit| &unit.variables).collect();
    // Cargo sets these itself.
    for name in variables.iter().filter(|it| **it != "OUT_DIR" && !it.starts_with("CARGO_")) {
        println!("cargo::rerun-if-env-changed={name}");
    }
    Ok(())
}
