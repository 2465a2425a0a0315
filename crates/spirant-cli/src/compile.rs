//! Reads the input, by way of cargo for Rust, and hands it to the compiler.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use spirant::{Compiled, DebugInfo, Dump, Log, Options, Target};
use spirant_report::command::env_switch;
use spirant_runtime::Program;

use crate::diagnostic::{Diagnostic, Emit};
use crate::failure::{Failure, Result};
use crate::link::{Code, OBJECT};
use crate::{flags, messages, output, progress};

const SPIRV_MAGIC: u32 = 0x0723_0203;

pub enum Input {
    Llvm(Source),
    Spirv(Vec<u32>),
}

/// LLVM IR or objects, and where it came from.
pub struct Source {
    pub code: Code,
    /// Empty for the linker, whose messages name their inputs.
    pub path: PathBuf,
    /// What to call the output.
    pub name: OsString,
    /// Where the relative paths of its source files start.
    pub root: PathBuf,
    pub time_passes: bool,
}

pub fn target(name: &str) -> Result<Target> {
    name.parse().map_err(|error: spirant::Diagnostic| Failure::usage(error.message))
}

pub fn options(flags: &flags::Compile) -> Result<Options> {
    let mut options = Options::default();
    options.target = flags.target.as_deref().map(target).transpose()?.unwrap_or_default();
    options.entry = flags.entry.clone();
    options.workgroup_size = flags.workgroup;
    options.local_sizes = flags.local_sizes.clone();
    options.subgroups = !flags.no_subgroups;
    options.stack_size = flags.stack_size.unwrap_or(options.stack_size);
    options.heap_size = flags.heap_size.unwrap_or(options.heap_size);
    options.checks = !flags.no_checks;
    options.debug_info = match (flags.debug_info, flags.debug_lines) {
        (true, _) => DebugInfo::Full,
        (_, true) => DebugInfo::Lines,
        _ => DebugInfo::None,
    };
    (options.read_sources, options.remap_paths) = (true, flags.remap_path_prefix.clone());
    options.fast_math = flags.fast_math;
    options.jobs = flags.jobs;
    options.verify = flags.verify_ir || env_switch("SPIRANT_VERIFY");
    options.dump = flags.dump_after.as_deref().map(|pass| Dump::after(pass, output::stderr));
    Ok(options)
}

impl Input {
    pub fn read(flags: &flags::Compile) -> Result<Self> {
        Self::read_noting(flags, &mut Vec::new())
    }

    /// Also adds to `sources` the other files and folders that the result or the error comes from.
    pub fn read_noting(flags: &flags::Compile, sources: &mut Vec<PathBuf>) -> Result<Self> {
        let path = &flags.input;
        let unreadable = |cause| Failure::file("read", path, cause);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if is_crate(path)? {
            return build_crate(flags, sources).map(Self::Llvm);
        }
        if !["ll", "bc", OBJECT, "spv"].iter().any(|known| extension == *known) {
            let why = "is not a crate's folder, or a .rs, .ll, .bc, .spo or .spv file";
            return Err(Failure::usage(format!("`{}` {why}", path.display())));
        }
        refuse_cargo_flags(flags)?;
        let bytes = spirant_report::input::read(path).map_err(unreadable)?;
        let is_object = extension == OBJECT || spirant::link::is_object(&bytes);
        if extension == "spv" && !is_object {
            return spirv_words(&bytes)
                .map(Self::Spirv)
                .map_err(|why| Failure::file("read", path, why));
        }
        let name = path.file_stem().unwrap_or_default().to_owned();
        let code = Code::of(path, bytes, is_object);
        let path = if is_object { PathBuf::new() } else { path.clone() };
        let (root, time_passes) = (PathBuf::new(), flags.time_passes);
        Ok(Self::Llvm(Source { code, path, name, root, time_passes }))
    }
}

pub fn is_crate(path: &Path) -> Result<bool> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_folder = path.metadata().map_err(|cause| Failure::file("read", path, cause))?.is_dir();
    Ok(is_folder || extension == "rs" || extension == "toml")
}

pub fn refuse_cargo_flags(flags: &flags::Compile) -> Result<()> {
    let chooses_features = flags.all_features || flags.no_default_features;
    if chooses_features || flags.package.is_some() || !flags.features.is_empty() {
        return Err(Failure::usage("--package and the --features flags apply only to crates"));
    }
    Ok(())
}

pub fn spirv_words(bytes: &[u8]) -> Result<Vec<u32>, &'static str> {
    let (words, []) = bytes.as_chunks() else {
        return Err("malformed SPIR-V: its length is not a multiple of 4 bytes");
    };
    let is_big_endian = bytes.starts_with(&SPIRV_MAGIC.to_be_bytes());
    let word = if is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
    Ok(words.iter().copied().map(word).collect())
}

pub fn spirv_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn build_crate(flags: &flags::Compile, sources: &mut Vec<PathBuf>) -> Result<Source> {
    let mut options = spirant_cargo::Options::default();
    (options.package, options.features) = (flags.package.clone(), flags.features.clone());
    (options.all_features, options.no_default_features) =
        (flags.all_features, flags.no_default_features);
    (options.offline, options.locked) = (flags.offline, flags.locked);
    (options.debug_info, options.remap_paths) = (flags.debug_info, flags.remap_path_prefix.clone());
    options.rust_target = flags.rust_target.clone();
    options.progress = progress::is_wanted();
    options.color = !messages::are_on()
        && anstream::AutoStream::choice(&std::io::stderr()) != anstream::ColorChoice::Never;

    let start = Instant::now();
    let built = spirant_cargo::build(&flags.input, &options).map_err(|error| match error {
        spirant_cargo::Error::Compile { name, diagnostics, messages, .. } => {
            let (summary, text) = (format!("could not compile `{name}`"), diagnostics.trim_end());
            if messages::are_on() && messages.is_empty() {
                return Failure::error(format!("{summary}\n{text}"));
            }
            sources.extend(messages.iter().flat_map(|json| places_named(json)));
            pass_on(&format!("{text}\n\n"), &messages);
            Failure::error(summary)
        }
        _ => Failure::error(error.to_string()),
    })?;
    pass_on(&built.warnings, &built.messages);
    sources.extend(built.sources().map_err(|error| Failure::error(error.to_string()))?);
    if flags.time_passes {
        output::time("cargo and rustc", start.elapsed());
    }
    let bytes =
        std::fs::read(&built.bitcode).map_err(|it| Failure::file("read", &built.bitcode, it))?;
    // The crate of a lone file has only the letters that cargo allows in its name.
    let is_lone = flags.input.extension().is_some_and(|it| it.eq_ignore_ascii_case("rs"));
    let stem = flags.input.file_stem().filter(|_| is_lone && flags.input.is_file());
    Ok(Source {
        code: Code::of(&flags.input, bytes, false),
        path: flags.input.clone(),
        name: stem.map_or_else(|| built.name.into(), OsString::from),
        root: built.source_root,
        time_passes: flags.time_passes,
    })
}

/// Shows what rustc said, in the form that was asked for.
fn pass_on(text: &str, json: &[String]) {
    if messages::are_on() { json.iter().for_each(messages::line) } else { output::stderr(text) }
}

/// The package and the files that one of rustc's messages is about.
fn places_named(json: &str) -> Vec<PathBuf> {
    let json: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    let spans = json["message"]["spans"].as_array().into_iter().flatten();
    let files = spans.filter_map(|span| span["file_name"].as_str()).map(PathBuf::from);
    let package = json["manifest_path"].as_str().map(|it| Path::new(it).with_file_name(""));
    files.chain(package).collect()
}

impl Source {
    pub fn kernel_names(&self) -> Result<Vec<String>> {
        self.code.kernel_names().map_err(|error| self.failure(error))
    }

    pub fn compile(&self, options: &Options) -> Result<Compiled> {
        let compile = || self.code.compile(options);
        let result = match options.dump {
            Some(_) => compile(),
            None => progress::during("Compiling to SPIR-V", compile),
        };
        self.finish(result.map_err(|it| self.failure(it))?, options)
    }

    /// Shows the warnings, and validates the module if that is asked for.
    pub fn finish(&self, mut compiled: Compiled, options: &Options) -> Result<Compiled> {
        self.show(std::mem::take(&mut compiled.log));
        if env_switch("SPIRANT_VALIDATE") {
            validate(&compiled.words, options.target)?;
        }
        Ok(compiled)
    }

    pub fn interpretable(&self, options: &Options) -> Result<Program> {
        let spirant::Interpreted { code, kernel, log, .. } =
            self.code.interpret(options).map_err(|it| self.failure(it))?;
        self.show(log);
        Program::from_ir(&code, kernel, options.heap_size, options.stack_size)
            .map_err(|error| Failure::bug(error.to_string()))
    }

    fn show(&self, log: Log) {
        log.warnings.into_iter().for_each(|warning| self.diagnostic(warning).warning());
        if self.time_passes {
            log.timings.iter().for_each(|&(step, time)| output::time(step, time));
            output::time("Spirant in all", log.timings.iter().map(|(_, time)| time).sum());
        }
    }

    pub fn failure(&self, error: spirant::Diagnostic) -> Failure {
        Failure::new(error.kind.into(), self.diagnostic(error))
    }

    fn diagnostic(&self, from: spirant::Diagnostic) -> Diagnostic {
        Diagnostic { source_root: self.root.clone(), ..Diagnostic::of_compiler(from, &self.path) }
    }
}

/// Has `spirv-val` check what the compiler wrote.
fn validate(words: &[u32], target: Target) -> Result<()> {
    let run = || {
        let mut command = Command::new("spirv-val");
        // It knows no WebGPU, whose modules are Vulkan 1.1's too, and no OpenCL after 2.2.
        let vulkan = target.to_string().replace("webgpu", "vulkan1.1");
        command.args(["--target-env", if target.is_opencl() { "spv1.6" } else { &vulkan }, "-"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        // If it stops reading, its own message says why.
        _ = child.stdin.take().map(|mut input| input.write_all(&spirv_bytes(words)));
        child.wait_with_output()
    };
    let output = run().map_err(|cause| {
        Failure::file("run", Path::new("spirv-val"), cause)
            .help("SPIRANT_VALIDATE=1 needs SPIRV-Tools 2026.2 or later on PATH")
    })?;
    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    Err(Failure::bug(format!("spirv-val refuses the module: {}", complaint.trim_end())))
}
