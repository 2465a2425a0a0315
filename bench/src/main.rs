//! Spirant's benchmarks. `scripts/bench` sets up the tools and runs this.

mod census;
mod chart;
mod compile;
mod crates;
mod debug;
mod edit;
mod growth;
mod kernels;
mod launch;
mod link;
mod measure;
mod opencl;
mod race;
mod shaders;
mod summary;
mod workloads;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use spirant_runtime::{Device, Program, VulkanOptions};

#[derive(Parser)]
struct Flags {
    #[command(subcommand)]
    suite: Option<Suite>,
    /// Run only the cases whose name contains this
    #[arg(long, global = true, default_value = "")]
    only: String,
    /// How many times to take each measurement
    #[arg(long, global = true, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// Open the device without robustBufferAccess
    #[arg(long, global = true)]
    no_robust_access: bool,
}

#[derive(Subcommand)]
enum Suite {
    /// Nine Rust kernels beside the same in GLSL (the default)
    Kernels {
        /// Draw the ratios in this SVG file
        #[arg(long)]
        chart: Option<PathBuf>,
    },
    /// Two fragment shaders beside the same in GLSL, and the time to rebuild their crate
    Shaders,
    /// Compile time by pass, and its growth with the input
    Compile {
        /// The most instructions to try
        #[arg(long, default_value_t = 1_000_000)]
        largest: usize,
    },
    /// Time and memory at ten times the usual size, along each axis of an input
    Growth {
        /// The `spirant` to measure [default: a release build of this checkout]
        #[arg(long)]
        command: Option<PathBuf>,
    },
    /// The cost of compiling unmodified crates, to Spirant and to the driver
    Crates {
        /// The crate of cases [default: tests/cases]
        cases: Option<PathBuf>,
    },
    /// What -g adds to the compiler's time and memory
    Debug {
        /// The crate of cases [default: tests/cases]
        cases: Option<PathBuf>,
    },
    /// OpenCL C through Spirant beside the same through llc
    Opencl,
    /// From saving a kernel to seeing its result
    Edit,
    /// A typed launch beside the same on ash, and a build with nothing changed
    Launch,
    /// Linking time as the inputs grow, beside spirv-link
    Link {
        /// The most inputs to try
        #[arg(long, default_value_t = 1000)]
        largest: usize,
    },
    /// Compiles once, and prints the peak memory.
    #[command(hide = true)]
    Peak {
        input: PathBuf,
        entry: String,
        #[arg(short = 'g')]
        debug: bool,
    },
}

fn main() -> Result<()> {
    let Flags { suite, only, rounds, no_robust_access } = Flags::parse();
    let mut vulkan = VulkanOptions::default();
    vulkan.without_robust_access = no_robust_access;
    let device = || device(&vulkan);
    match suite.unwrap_or(Suite::Kernels { chart: None }) {
        Suite::Kernels { chart } => {
            kernels::run(&device()?, &only, rounds.unwrap_or(31), chart.as_deref())
        }
        Suite::Opencl => opencl::run(&only, rounds.unwrap_or(31)),
        Suite::Edit => edit::run(rounds.unwrap_or(9)),
        Suite::Shaders => shaders::run(&vulkan, &only, rounds.unwrap_or(15)),
        Suite::Compile { largest } => compile::run(largest, &only, rounds.unwrap_or(5)),
        Suite::Growth { command } => {
            let command = command.map_or_else(release_command, Ok)?;
            growth::run(&command, work_folder().join("growth"), &only, rounds.unwrap_or(5))
        }
        Suite::Crates { cases } => {
            let cases = cases.unwrap_or_else(|| project().join("tests/cases"));
            crates::run(&device()?, &cases, &only, rounds.unwrap_or(3))
        }
        Suite::Debug { cases } => {
            let cases = cases.unwrap_or_else(|| project().join("tests/cases"));
            debug::run(&cases, &only, rounds.unwrap_or(5))
        }
        Suite::Launch => launch::run(rounds.unwrap_or(15)),
        Suite::Link { largest } => link::run(largest, rounds.unwrap_or(5)),
        Suite::Peak { input, entry, debug } => measure::print_peak(&input, &entry, debug),
    }
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the benchmarks are in the project")
}

/// A path as a string in TOML.
fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display().to_string().replace('\\', "\\\\").replace('"', "\\\""))
}

fn work_folder() -> PathBuf {
    project().join("target/bench")
}

/// Builds the commands, and gives the path of `spirant`.
fn release_command() -> Result<PathBuf> {
    let target = project().join("target");
    let mut build = Command::new(env!("CARGO"));
    tool(build.args(["build", "--release", "--target-dir"]).arg(&target).current_dir(project()))?;
    Ok(target.join("release/spirant"))
}

/// Builds a kernel crate, and gives the path of its bitcode.
fn bitcode(folder: &Path) -> Result<PathBuf> {
    bitcode_with(folder, false)
}

fn bitcode_with(folder: &Path, debug: bool) -> Result<PathBuf> {
    let mut options = spirant_cargo::Options::default();
    (options.target_dir, options.debug_info) = (Some(work_folder()), debug);
    Ok(spirant_cargo::build(folder, &options)?.bitcode)
}

/// The options of a release build of the command.
fn options(entry: &str) -> spirant::Options {
    let mut options = spirant::Options::default();
    (options.entry, options.verify) = (Some(entry.into()), false);
    options
}

fn tool(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let [out, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(output.status.success(), "{command:?} failed:\n{out}{errors}");
    Ok(out.into_owned())
}

/// Compiles and optimises a file of `bench/glsl`.
fn glsl(file: &str) -> Result<Vec<u32>> {
    let (folder, target) = (tempfile::tempdir()?, spirant::Target::default().to_string());
    let [plain, optimized] = ["plain.spv", "optimized.spv"].map(|file| folder.path().join(file));
    let source = project().join("bench/glsl").join(file);
    tool(Command::new("glslang").args(["--target-env", &target, "-o"]).args([&plain, &source]))?;
    tool(Command::new("spirv-opt").args(["-O", "-o"]).args([&optimized, &plain]))?;
    read_words(&optimized)
}

fn device(options: &VulkanOptions) -> Result<Device> {
    let device = Device::vulkan(options)?;
    println!("device: {}", device.info().name);
    Ok(device)
}

fn read_words(path: &Path) -> Result<Vec<u32>> {
    Ok(std::fs::read(path)?.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect())
}

fn program(words: Vec<u32>) -> Result<Program> {
    // SAFETY: every module here comes straight from Spirant, spirv-opt or llc.
    Ok(unsafe { Program::from_spirv(words) }?)
}
