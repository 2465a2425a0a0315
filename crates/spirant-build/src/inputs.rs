//! Tells cargo what the kernels were built from, so that the script runs again only if that changes.
//!
//! Options are in the script itself, and cargo watches the compiler and its flags on its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use spirant_cargo::{Built, Unit};

use crate::error::{Error, Result};

#[allow(clippy::print_stdout)] // That is how a script speaks to cargo.
pub fn announce(built: &Built, folder: &Path) -> Result<()> {
    let root = built.units.last().and_then(|unit| unit.files.first());
    let root = root.ok_or_else(|| Error::new("cargo did not say what it built"))?;
    // Cargo's list for the root has the sources of every path dependency, and what their scripts watch.
    let list = root.with_extension("d");
    let mut files = sources(&fs::read_to_string(&list).map_err(Error::file(&list))?);
    for unit in built.units.iter().filter(|unit| unit.manifest.is_file()) {
        // A manifest may inherit from its workspace's.
        let is_local = files.iter().any(|it| it.starts_with(unit.manifest.with_file_name("")));
        let above = unit.manifest.ancestors().skip(1).filter(|_| is_local);
        files.extend(above.map(|folder| folder.join("Cargo.toml")));
    }
    files.extend(["Cargo.toml", "Cargo.lock"].map(|name| built.source_root.join(name)));
    files.extend(folder.ancestors().map(|folder| folder.join(".cargo").join("config.toml")));

    // Cargo would take a file that is missing, or that this run wrote, as a change each time.
    let work = built.bitcode.ancestors().nth(3).unwrap_or(&built.bitcode);
    for file in files.iter().filter(|file| file.exists() && !file.starts_with(work)) {
        if let Some(file) = file.to_str().filter(|file| !file.contains('\n')) {
            println!("cargo::rerun-if-changed={file}");
        }
    }
    let variables: BTreeSet<String> = built.units.iter().flat_map(variables).collect();
    variables.iter().for_each(|name| println!("cargo::rerun-if-env-changed={name}"));
    Ok(())
}

/// What the first rule of a dep-info file depends on. Only spaces are escaped there.
fn sources(text: &str) -> BTreeSet<PathBuf> {
    let rule = text.lines().next().and_then(|line| line.split_once(": ")).unwrap_or_default();
    let names = rule.1.replace("\\ ", "\0");
    names
        .split(' ')
        .filter(|name| !name.is_empty())
        .map(|it| it.replace('\0', " ").into())
        .collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_keep_their_spaces_and_backslashes() {
        let found = sources("C:\\a\\ b\\x.lib: C:\\a\\ b\\lib.rs /é/c.rs\r\nnext: line");
        assert_eq!(found, ["/é/c.rs", "C:\\a b\\lib.rs"].map(PathBuf::from).into());
    }
}
