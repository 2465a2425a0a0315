//! What a crate in rust-gpu's dialect needs besides the recipe.
//!
//! Its source expects `cfg(target_arch = "spirv")`, under which glam needs rust-gpu's compiler. Cargo
//! has no flags for single crates, so rustc runs through a small program that [`wrapper`] builds.

mod copies;
mod features;
// Only so that it is checked.
#[cfg(test)]
#[allow(dead_code, reason = "it is a program of its own")]
mod wrapper;

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};

use cargo_metadata::Package;
pub use copies::Copies;

use crate::cargo::Cargo;
use crate::{Result, files};

const SOURCES: [(&str, &str); 2] =
    [("wrapper.rs", include_str!("wrapper.rs")), ("libm.rs", include_str!("libm.rs"))];

/// Whether a package depends on our library under rust-gpu's name.
pub fn is_used_by(package: &Package) -> bool {
    package.dependencies.iter().any(|dependency| {
        let name = dependency.rename.as_deref();
        dependency.name == "spirant-std" && matches!(name, Some("spirv-std" | "spirv_std"))
    })
}

/// Whether a lone file has shaders.
pub fn is_named_in(text: &str) -> bool {
    text.contains("spirv_std") || text.contains("spirv(")
}

/// rustc's further flags. Cargo reads them too, for the `[target]` tables of manifests.
pub fn flags() -> [String; 4] {
    [
        "--cfg=target_arch=\"spirv\"".into(),
        "--check-cfg=cfg(target_arch,values(\"spirv\"))".into(),
        "-Aexplicit_builtin_cfgs_in_flags".into(),
        // Cargo does not know what the wrapper does, and would not rebuild when that changes.
        format!("-Cmetadata={}", files::digest(SOURCES)),
    ]
}

/// The program to run rustc through, which is built the first time.
pub fn wrapper(work: &Path, cargo: &Cargo) -> Result<PathBuf> {
    let folder = work.join("wrapper").join(files::digest(SOURCES));
    let program = folder.join("wrapper").with_extension(EXE_EXTENSION);
    if !program.exists() {
        for (name, text) in SOURCES {
            files::update(&folder.join(name), text)?;
        }
        let new = folder.join("new").with_extension(EXE_EXTENSION);
        let mut rustc = cargo.rustc();
        cargo
            .ask(rustc.arg("--edition=2024").arg(folder.join("wrapper.rs")).arg("-o").arg(&new))?;
        fs::rename(&new, &program).map_err(files::error(&new))?;
    }
    Ok(program)
}
