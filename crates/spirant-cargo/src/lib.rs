//! Builds a Rust crate into one LLVM bitcode module for Spirant, with stable cargo and rustc.
//!
//! ```no_run
//! let built = spirant_cargo::build("kernels".as_ref(), &spirant_cargo::Options::default())?;
//! eprint!("{}", built.warnings);
//! let bitcode = std::fs::read(&built.bitcode)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate is built for the host target, as a dependency of a generated root crate whose fat LTO
//! joins everything, `core` included. Nothing is written outside `spirant/` in the target folder,
//! or the user's cache folder where there is none.

mod cargo;
mod files;
mod fresh;
mod lone_file;
mod project;
mod recipe;
mod root;
mod shaders;
mod sources;

use std::io;
use std::path::{Path, PathBuf};

use crate::cargo::Cargo;
use crate::fresh::Found;
use crate::project::Project;
#[doc(hidden)]
pub use crate::recipe::Guard;
use crate::root::Root;

/// How to build. Start from `Options::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The workspace member to build, in place of the one in the input folder.
    pub package: Option<String>,
    /// Features to turn on. As with cargo, each may list several, between commas or spaces.
    pub features: Vec<String>,
    /// Turn on every feature.
    pub all_features: bool,
    /// Leave the default features off.
    pub no_default_features: bool,
    /// The target folder, in place of cargo's.
    pub target_dir: Option<PathBuf>,
    /// The Rust target of the program that will launch the kernels, if it is not this machine's.
    /// Data has that target's layout.
    pub rust_target: Option<String>,
    /// Describe types and variables too, and not only lines.
    pub debug_info: bool,
    /// Starts of paths, each with what panics name in its place. The last match counts.
    pub remap_paths: Vec<(String, String)>,
    /// Do not use the network.
    pub offline: bool,
    /// Fail if the lock file is missing or out of date.
    pub locked: bool,
    /// Colour rustc's diagnostics with ANSI codes.
    pub color: bool,
    /// Let cargo write its progress, and its own errors, to standard error.
    pub progress: bool,
    /// For tests of the recipe: a guard to leave out, which miscompiles barriers.
    #[doc(hidden)]
    pub without_guard: Option<Guard>,
}

/// A finished build.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// The bitcode file. A later build replaces it in one step.
    pub bitcode: PathBuf,
    /// The crate's name.
    pub name: String,
    /// The folder that relative file names in panics and debug information start from.
    pub source_root: PathBuf,
    /// rustc's warnings as it prints them, whether or not anything was rebuilt.
    pub warnings: String,
    /// The same warnings, each as cargo's `compiler-message` in JSON.
    pub messages: Vec<String>,
    /// Whether nothing had changed since the last build.
    pub fresh: bool,
    /// For `spirant-build`: what cargo built, dependencies first.
    #[doc(hidden)]
    pub units: Vec<Unit>,
    /// The folders of sources that rustc read a copy of.
    mirrored: Vec<PathBuf>,
}

/// One crate of a build.
#[doc(hidden)]
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Unit {
    pub name: String,
    pub manifest: PathBuf,
    /// What rustc wrote; for a run of a build script, its `OUT_DIR`.
    pub files: Vec<PathBuf>,
    pub on_device: bool,
    /// The variables that it read with `env!`, or that a build script watches.
    pub variables: Vec<String>,
    /// Whether its package is in a folder of the user's.
    is_local: bool,
}

/// Why a build failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is not something that can be built, or the options do not fit it.
    #[error("{0}")]
    Input(String),
    /// cargo or rustc refused.
    #[error("could not compile `{name}`\n\n{}", diagnostics.trim_end())]
    #[non_exhaustive]
    Compile {
        /// The crate's name, or the input's path.
        name: String,
        /// What cargo and rustc said, as they print it.
        diagnostics: String,
        /// What rustc said, each as cargo's `compiler-message` in JSON. If it was cargo that
        /// refused, there are none.
        messages: Vec<String>,
    },
    /// cargo could not be run or understood.
    #[error("cannot run cargo: {0}; Rust kernels need a toolchain from https://rustup.rs")]
    Cargo(io::Error),
    /// A file could not be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    #[non_exhaustive]
    File {
        /// The file.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
}

type Result<T, E = Error> = std::result::Result<T, E>;

/// Builds `input`: a crate's folder or `Cargo.toml`, or one `.rs` file, which can use `spirant_std`.
///
/// It can be called from a build script, and from several threads or processes at once. If nothing
/// that the last build depended on has changed, cargo is not run.
pub fn build(input: &Path, options: &Options) -> Result<Built, Error> {
    let input = dunce::canonicalize(input).map_err(files::error(input))?;
    let cargo = Cargo::new(&input, options)?;
    let mut recorder = match fresh::find(&input, &cargo, options) {
        Found::Fresh(built) => return Ok(built),
        Found::Stale(recorder) => recorder,
    };
    let find = |metadata| Project::find(&input, &cargo, options, metadata);
    let (toolchain, project) = match recorder.answers.take() {
        Some(answers) => (Ok(answers.toolchain), find(answers.metadata)),
        // Starting cargo is most of the cost of a question, so they overlap.
        None => std::thread::scope(|scope| {
            let toolchain = scope.spawn(|| cargo.toolchain());
            let project = find(None);
            (toolchain.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), project)
        }),
    };
    let (mut toolchain, project) = (toolchain?, project?);
    toolchain.host = options.rust_target.clone().unwrap_or(toolchain.host);
    let root = Root::prepare(&project, &cargo, options)?;
    let (built, sources) = root.build(&toolchain, recorder.start)?;
    recorder.finish(&cargo, &project, toolchain, &built, sources);
    Ok(built)
}
