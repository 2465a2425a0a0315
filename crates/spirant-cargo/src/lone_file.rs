//! Makes a package of one `.rs` file, with the `spirant-std` that this crate was built with.

use std::path::{Path, PathBuf};

use spirant_std::__private::{MACROS_SOURCES, SOURCES};
use toml::{Table, Value, toml};

use crate::files::{self, WorkFolder};
use crate::project::Project;
use crate::shaders::{self, Copies};
use crate::{Error, Options, Result};

pub fn project(file: &Path, work: WorkFolder, options: &Options) -> Result<Project> {
    if options.package.is_some() || !options.features.is_empty() {
        let file = file.display();
        return Err(Error::Input(format!("{file} is one file, with no packages or features")));
    }
    let has_shaders = files::read(file).is_ok_and(|text| shaders::is_named_in(&text));
    let library = unpack_library(&work.path, has_shaders)?;
    let name = crate_name(file);
    let package = format!("kernel-{}", files::digest((file, &library)));
    let folder = work.path.join("files").join(&package);
    let (library, path) = (files::text(&library)?, files::text(file)?);
    let manifest = toml! {
        [workspace]
        [package]
        name = (package.as_str())
        edition = "2024"
        [lib]
        name = (name.as_str())
        path = path
        [dependencies]
        spirant-std = { path = library }
    };
    files::update(&folder.join("Cargo.toml"), &manifest.to_string())?;
    Ok(Project {
        name,
        package,
        folder,
        features: Vec::new(),
        overrides: Table::new(),
        lock_file: None,
        metadata: None,
        manifests: Vec::new(),
        source_root: file.with_file_name(""),
        lone_file: Some(file.to_owned()),
        has_shaders,
        copies: Copies::default(),
        work,
    })
}

/// The file's stem, made into an identifier.
fn crate_name(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_ascii_lowercase();
    let words: Vec<_> = name.split('_').filter(|word| !word.is_empty()).collect();
    let name = words.join("_");
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) { name } else { format!("kernel{name}") }
}

/// Writes `spirant-std` and its macros, and returns the former's folder.
fn unpack_library(work: &Path, has_shaders: bool) -> Result<PathBuf> {
    let folder = work.join("library").join(files::digest((SOURCES, MACROS_SOURCES, has_shaders)));
    let version = env!("CARGO_PKG_VERSION");
    let mut library = toml! {
        [workspace]
        [package]
        name = "spirant-std"
        version = version
        edition = "2024"
        [lints.rust]
        unexpected_cfgs = "allow"
        [dependencies]
        bytemuck = { version = "1.16", features = ["min_const_generics", "zeroable_atomics"] }
        libm = { version = "0.2.8", default-features = false }
        spirant-macros = { path = "macros" }
    };
    if let (true, Some(Value::Table(dependencies))) = (has_shaders, library.get_mut("dependencies"))
    {
        dependencies.extend(toml! {
            bitflags = "2"
            num-traits = { version = "0.2.15", default-features = false, features = ["libm"] }
            [glam_0_34]
            package = "glam"
            version = "0.34"
            default-features = false
            features = ["nostd-libm", "f64", "i32", "u32"]
        });
        library.extend(toml! { [features] default = ["__shaders"] __shaders = [] });
    }
    let macros = toml! {
        [package]
        name = "spirant-macros"
        version = version
        edition = "2024"
        [lib]
        proc-macro = true
        [dependencies]
        proc-macro2 = "1"
        quote = "1"
        [dependencies.syn]
        version = "3"
        default-features = false
        features = ["clone-impls", "full", "parsing", "printing", "proc-macro"]
    };
    files::update(&folder.join("Cargo.toml"), &library.to_string())?;
    for (name, text) in SOURCES {
        files::update(&folder.join("src").join(name), text)?;
    }
    files::update(&folder.join("macros").join("Cargo.toml"), &macros.to_string())?;
    for (name, text) in MACROS_SOURCES {
        files::update(&folder.join("macros").join("src").join(name), text)?;
    }
    Ok(folder)
}
