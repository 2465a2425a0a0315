//! Tells cargo what the kernels were built from, so that the script runs again only if that changes.
//!
//! Options are in the script itself, and cargo watches the compiler and its flags on its own.

use std::collections::BTreeSet;
use std::fs;

use spirant_cargo::{Built, Unit};

use crate::error::{Error, Result};

#[allow(clippy::print_stdout)] // That is how a script speaks to cargo.
pub fn announce(built: &Built) -> Result<()> {
    for file in built.sources().map_err(Error::of_cargo)? {
        if let Some(file) = file.to_str().filter(|file| !file.contains('\n')) {
            println!("cargo::rerun-if-changed={file}");
        }
    }
    let variables: BTreeSet<String> = built.units.iter().flat_map(variables).collect();
    variables.iter().for_each(|name| println!("cargo::rerun-if-env-changed={name}"));
    Ok(())
}

/// The variables that a crate read with `env!`, or that a build script watches.
fn variables(unit: &Unit) -> Vec<String> {
    let Some(file) = unit.files.first() else { return Vec::new() };
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let record = match file.is_dir() {
        true => file.with_file_name("output"),
        false => file.with_file_name(format!("{}.d", stem.strip_prefix("lib").unwrap_or(&stem))),
    };
    let name = |line: &str| {
        let prefixes =
            ["# env-dep:", "cargo:rerun-if-env-changed=", "cargo::rerun-if-env-changed="];
        let rest = prefixes.iter().find_map(|prefix| line.strip_prefix(prefix))?;
        let name = rest.split('=').next()?;
        // Cargo sets these itself.
        (name != "OUT_DIR" && !name.starts_with("CARGO_")).then(|| name.to_owned())
    };
    fs::read_to_string(record).unwrap_or_default().lines().filter_map(name).collect()
}
