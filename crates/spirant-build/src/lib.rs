//! Compiles a crate of kernels from a build script, and generates functions that launch them.
//!
//! ```no_run
//! // In `main` of build.rs:
//! spirant_build::build("kernels");
//! ```
//!
//! The host depends on that crate and on `spirant-runtime`, and includes the functions with
//! `spirant_runtime::include_kernels!(kernels)`. A host with an engine of its own takes the
//! [`Module`]s instead.
//!
//! A shader, whose source declares its bindings, gets a module but no function:
//!
//! ```text
//! include_bytes!(concat!(env!("OUT_DIR"), "/spirant-shaders/main_fs.spv"))
//! ```

mod debug_info;
mod error;
mod generate;
mod inputs;
mod modules;
mod probe;
mod types;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub use error::Error;
use error::{Result, warn};
pub use spirant::{DebugInfo, reflect};
use spirant_cargo::Built;

/// Compiles the crate in this folder, with the default options. See [`Builder::build`].
pub fn build(kernels: impl AsRef<Path>) -> Output {
    Builder::new(kernels).build()
}

/// How to compile a kernel crate.
///
/// ```no_run
/// spirant_build::Builder::new("kernels").features(["fast"]).heap_size(1 << 20).build();
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is compiled until `build`"]
pub struct Builder {
    folder: PathBuf,
    name: Option<String>,
    target: Option<String>,
    opencl: bool,
    interpreter: bool,
    cargo: spirant_cargo::Options,
    compiler: spirant::Options,
}

/// What a build wrote.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Output {
    /// `spirant-NAME` in `OUT_DIR`.
    pub folder: PathBuf,
    /// One for each kernel.
    pub kernels: Vec<Module>,
    /// One for each shader.
    pub shaders: Vec<Module>,
}

/// One kernel or shader, as a module of its own: a device need have only what that one asks for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Module {
    /// Its name, which is also that of a kernel's launch function. `NAME.spv` and `NAME.json` in the
    /// output's folder hold the next two fields.
    pub name: String,
    /// Its SPIR-V.
    pub words: Vec<u32>,
    /// What a host needs to know to launch it.
    pub reflection: reflect::Reflection,
    /// The files that hold the same kernel for OpenCL, best first.
    others: Vec<String>,
}

impl Builder {
    /// For the crate in this folder. A relative path starts at the host's `Cargo.toml`.
    pub fn new(kernels: impl AsRef<Path>) -> Self {
        let mut compiler = spirant::Options::default();
        compiler.read_sources = true;
        compiler.resizable_workgroup = true;
        // Build scripts have debug assertions, which would turn it on.
        compiler.verify = env::var_os("SPIRANT_VERIFY").is_some_and(|value| value == "1");
        let (folder, cargo) = (kernels.as_ref().to_owned(), spirant_cargo::Options::default());
        Self { folder, name: None, target: None, opencl: false, interpreter: true, cargo, compiler }
    }

    /// Names the output, in place of the crate's name: for a renamed dependency, or a second build.
    pub fn name(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// What the modules may use, such as `vulkan1.2`, the default, `webgpu` or `opencl64`.
    pub fn target(self, target: &str) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// Turns on features of the crate. Give the same as the host's dependency on it has.
    pub fn features(mut self, features: impl IntoIterator<Item: Into<String>>) -> Self {
        self.cargo.features.extend(features.into_iter().map(Into::into));
        self
    }

    /// Whether the crate's default features are on, as they are by default.
    pub fn default_features(mut self, on: bool) -> Self {
        self.cargo.no_default_features = !on;
        self
    }

    /// Bytes of heap for each invocation; 64 KiB by default.
    pub fn heap_size(mut self, bytes: u32) -> Self {
        self.compiler.heap_size = bytes;
        self
    }

    /// Bytes of stack for each invocation's recursive calls; 16 KiB by default.
    pub fn stack_size(mut self, bytes: u32) -> Self {
        self.compiler.stack_size = bytes;
        self
    }

    /// Whether the program holds code for `opencl64` too, whatever the target. It is off by default.
    pub fn opencl(self, on: bool) -> Self {
        Self { opencl: on, ..self }
    }

    /// Whether the program holds code for the interpreter too, as it does by default.
    pub fn interpreter(self, on: bool) -> Self {
        Self { interpreter: on, ..self }
    }

    /// How much the modules say about their source; nothing by default. With any debug information
    /// a panic has a backtrace. Modules for OpenCL have at most lines.
    pub fn debug_info(mut self, level: DebugInfo) -> Self {
        self.compiler.debug_info = level;
        self.cargo.debug_info = level == DebugInfo::Full;
        self
    }

    /// Has the modules name source paths that start with `from` as if they started with `to`.
    pub fn remap_path_prefix(mut self, from: impl AsRef<Path>, to: impl AsRef<Path>) -> Self {
        let [from, to] = [from.as_ref(), to.as_ref()].map(|it| it.to_string_lossy().into_owned());
        self.cargo.remap_paths.push((from, to));
        self.compiler.remap_paths.clone_from(&self.cargo.remap_paths);
        self
    }

    /// Whether modules for Vulkan print a panic through `DebugPrintf`, for a host that binds no
    /// buffer to record it in. The launch functions then do not learn of it.
    pub fn print_panics(mut self, on: bool) -> Self {
        self.compiler.print_panics = on;
        self
    }

    /// Whether a failed check, such as that of an index, is a panic, as it is by default.
    ///
    /// # Safety
    ///
    /// With checks off, no launch may do what would have panicked. It would leave anything in the
    /// buffers that it can write.
    #[allow(unsafe_code)] // The launch functions are safe only by this promise.
    pub unsafe fn checks(mut self, on: bool) -> Self {
        self.compiler.checks = on;
        self
    }

    /// Whether a device may fuse and reorder float operations, as it may in GLSL. Off by default.
    pub fn fast_math(mut self, on: bool) -> Self {
        self.compiler.fast_math = on;
        self
    }

    /// Compiles, shows warnings, and tells cargo when to run the build script again. On an error,
    /// shows it and ends the build script.
    #[allow(clippy::print_stderr)] // Cargo shows what a failed script wrote there.
    pub fn build(self) -> Output {
        self.try_build().unwrap_or_else(|error| {
            eprintln!("{error}");
            std::process::exit(1)
        })
    }

    /// Like [`build`](Self::build), but gives back an error.
    pub fn try_build(mut self) -> Result<Output, Error> {
        let outside =
            || Error::new("spirant-build runs only in a build script: OUT_DIR is not set");
        let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or_else(outside)?);
        if let Some(target) = &self.target {
            self.compiler.target = target.parse().map_err(Error::new)?;
        }
        let is_word = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        if let Some(name) = self.name.as_deref().filter(|name| !is_word(name)) {
            return Err(Error::new(format!(
                "the name {name:?} is not letters, digits, `_` and `-`"
            )));
        }
        let built = self.run_cargo(&out_dir)?;
        warn(&built.warnings);

        let folder = out_dir.join(format!("spirant-{}", self.name.as_ref().unwrap_or(&built.name)));
        // It may hold kernels that are gone.
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).map_err(Error::file(&folder))?;
        let all = self.compile(&built, &folder)?.into_iter();
        let (kernels, shaders): (Vec<_>, _) = all.partition(|it| it.reflection.shaders.is_empty());
        if kernels.is_empty() {
            return Ok(Output { folder, kernels, shaders });
        }
        let signatures =
            probe::signatures(&built, &kernels, self.cargo.rust_target.as_deref(), &folder)?;
        let sizes = self.interpreter.then_some((self.compiler.heap_size, self.compiler.stack_size));
        write(&folder.join("launch.rs"), generate::source(&kernels, &signatures, sizes))?;
        Ok(Output { folder, kernels, shaders })
    }

    fn run_cargo(&mut self, out_dir: &Path) -> Result<Built> {
        let host_folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let folder = host_folder.join(&self.folder);
        if !folder.join("Cargo.toml").is_file() {
            return Err(Error::new(format!("there is no Cargo.toml in {}", folder.display())));
        }
        // Cargo does not tell a script its target folder, but tags it. Every profile shares it.
        let target_dir = out_dir.ancestors().take(6).find(|it| it.join("CACHEDIR.TAG").is_file());
        let target_dir = target_dir.unwrap_or(out_dir);
        self.cargo.target_dir = Some(target_dir.to_owned());
        self.cargo.rust_target = env::var("TARGET").ok();

        // Nor does it pass on `--offline`. It has fetched what an ordinary dependency needs.
        self.cargo.offline = true;
        let mut built = spirant_cargo::build(&folder, &self.cargo);
        if let Err(spirant_cargo::Error::Compile { messages, diagnostics, .. }) = &built
            && messages.is_empty()
            && diagnostics.contains("offline")
        {
            self.cargo.offline = false;
            built = spirant_cargo::build(&folder, &self.cargo);
        }
        let built = built.map_err(Error::of_cargo)?;
        inputs::announce(&built)?;
        Ok(built)
    }
}

impl Module {
    fn kernel(&self) -> &reflect::Kernel {
        &self.reflection.kernels[0]
    }

    /// The path of the kernel's function.
    fn path(&self) -> &str {
        self.kernel().path.as_deref().unwrap_or_default()
    }
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).map_err(Error::file(path))
}
