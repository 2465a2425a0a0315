//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum};

/// Compiles Rust and LLVM IR to SPIR-V, and runs it.
#[derive(Parser)]
#[command(name = "spirant", version)]
pub enum Command {
    /// Make a project with a host program and a kernel crate
    New(New),
    /// Compile kernels to a SPIR-V module
    Build(Build),
    /// Link objects, LLVM IR, crates and SPIR-V libraries, and compile the result
    Link(Link),
    /// Compile one kernel and run it
    Run(Run),
    /// Draw with a fragment shader, and write a PNG
    Render(Render),
    /// Show what a host needs to know to launch kernels
    Inspect(Inspect),
    /// Print a SPIR-V module or an object as text
    Dis(Dis),
    /// List the devices that can run kernels, best first
    Devices,
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct New {
    /// The folder to make; it must not exist
    #[arg(value_name = "NAME")]
    pub path: PathBuf,
}

#[derive(Args)]
pub struct Inspect {
    /// Print the reflection as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub compile: Compile,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MessageFormat {
    /// Text on standard error
    Human,
    /// One object to a line on standard output
    Json,
}

#[derive(Args)]
pub struct Build {
    /// Where to write the module; `-` is standard output, and a name in .wgsl gives WGSL [default: the input's name, with .spv]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print panics through DebugPrintf, for a host that binds no buffer for them
    #[arg(long)]
    pub print_panics: bool,
    /// Write an object for `spirant link`, named with .spo, in place of a module
    #[arg(short = 'c', long)]
    pub object: bool,
    /// Build again whenever a source changes, until interrupted
    #[arg(long)]
    pub watch: bool,
    /// The form of errors and warnings, rustc's included
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    pub message_format: MessageFormat,
    #[command(flatten)]
    pub compile: Compile,
}

#[derive(Args)]
pub struct Link {
    /// Where to write the module; `-` is standard output, and a name in .wgsl gives WGSL [default: the first input's name, with .spv]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write one object, named with .spo, in place of a module
    #[arg(short = 'c', long)]
    pub object: bool,
    /// Write a module for each entry, into the folder that --output names
    #[arg(long, conflicts_with = "object")]
    pub per_entry: bool,
    /// Print panics through DebugPrintf, for a host that binds no buffer for them
    #[arg(long)]
    pub print_panics: bool,
    #[command(flatten)]
    pub compile: Compile,
    /// Further inputs
    #[arg(help_heading = None)]
    pub more: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Dis {
    /// A module or an object
    pub input: PathBuf,
    /// Number the ids and leave out the source, so that spirv-as gives the same words back
    #[arg(long)]
    pub raw: bool,
}

#[derive(Args)]
pub struct Run {
    /// One per parameter: f32=2.5, u8=1,2,3,4 (one value), u32[]=1,2,3, f32[1024] (zeros), @data.npy, local=4096
    #[arg(long = "arg", value_name = "SPEC", verbatim_doc_comment)]
    pub args: Vec<std::ffi::OsString>,
    /// Invocations to run [default: the length of the `&mut T` buffer]
    #[arg(long, value_name = "X[,Y,Z]", value_parser = threads)]
    pub threads: Option<Threads>,
    /// What to run on [default: Vulkan, or the interpreter if there is no device]
    #[arg(long)]
    pub api: Option<Api>,
    /// The device: its number in `spirant devices`, or part of its name
    #[arg(long, value_name = "DEVICE")]
    pub device: Option<String>,
    /// Write an argument, by name or number, to a .npy, .bin or .png file after the run
    #[arg(long, value_name = "PARAM=FILE")]
    pub save: Vec<std::ffi::OsString>,
    /// Print the arguments after the run, and any panics, as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Do not look for data races and bad accesses in the interpreter
    #[arg(long)]
    pub no_race_check: bool,
    /// Interpret the IR as this pass leaves it; PASS:2 is its second run
    #[arg(long, value_name = "PASS")]
    pub stop_after: Option<String>,
    #[command(flatten)]
    pub compile: Compile,
}

#[derive(Args)]
pub struct Render {
    /// Where to write the picture [default: the shader's name, with .png]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The picture's size
    #[arg(long, value_name = "WIDTH,HEIGHT", default_value = "800,600", value_parser = picture)]
    pub size: [u32; 2],
    /// One per buffer and image, then one for the push constants: f32=800,600, u32[]=1,2,3, @texture.png
    #[arg(long = "arg", value_name = "SPEC", verbatim_doc_comment)]
    pub args: Vec<std::ffi::OsString>,
    /// The vertex shader [default: one that covers the picture]
    #[arg(long, value_name = "NAME")]
    pub vertex: Option<String>,
    /// How many vertices it draws; each three make a triangle
    #[arg(long, value_name = "COUNT", default_value_t = 3, requires = "vertex")]
    pub vertices: u32,
    /// Take the colours as linear light, and encode them as an sRGB target would
    #[arg(long)]
    pub srgb: bool,
    /// The device: its number in `spirant devices`, or part of its name
    #[arg(long, value_name = "DEVICE")]
    pub device: Option<String>,
    #[command(flatten)]
    pub compile: Compile,
}

/// The size of a launch.
#[derive(Clone, Copy)]
pub struct Threads {
    pub size: [u32; 3],
    /// How many sides were given.
    pub dimensions: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Api {
    /// A Vulkan device
    Vulkan,
    /// An OpenCL device
    Opencl,
    /// The built-in interpreter
    Cpu,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Compiling")]
pub struct Compile {
    /// A crate's folder, or a .rs, .ll, .bc or .spo file; except to `build`, also a .spv file
    #[arg(help_heading = None)]
    pub input: PathBuf,
    /// The one kernel to compile; in LLVM IR, any defined function
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,
    /// vulkan1.1, vulkan1.2, vulkan1.3, vulkan1.4, webgpu, opencl32 or opencl64 [default: vulkan1.2]
    #[arg(long)]
    pub target: Option<String>,
    /// Invocations per workgroup, in place of the kernel's own choice
    #[arg(long, value_name = "X[,Y,Z]", value_parser = workgroup)]
    pub workgroup: Option<[u32; 3]>,
    /// Bytes for each `local` pointer parameter, between commas; OpenCL needs none
    #[arg(long, value_name = "BYTES", value_parser = bytes, value_delimiter = ',')]
    pub local_sizes: Vec<u32>,
    /// On OpenCL, make each invocation of a Rust kernel a subgroup of its own
    #[arg(long)]
    pub no_subgroups: bool,
    /// Each invocation's stack for recursive calls, such as 16K
    #[arg(long, value_name = "BYTES", value_parser = bytes)]
    pub stack_size: Option<u32>,
    /// Each invocation's heap, such as 64K or 1M
    #[arg(long, value_name = "BYTES", value_parser = bytes)]
    pub heap_size: Option<u32>,
    /// Assume that nothing panics, and leave the checks out
    #[arg(long)]
    pub no_checks: bool,
    /// Let the device fuse and reorder float operations
    #[arg(long)]
    pub fast_math: bool,
    /// The most threads that compile a module's kernels [default: one for each core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Write debug information for a shader debugger, and give panics a backtrace
    #[arg(short = 'g', help_heading = "Debugging")]
    pub debug_info: bool,
    /// Like -g, but write only files and lines
    #[arg(long, conflicts_with = "debug_info", help_heading = "Debugging")]
    pub debug_lines: bool,
    /// Name source paths that start with FROM as if they started with TO
    #[arg(long, value_name = "FROM=TO", value_parser = path_rule, help_heading = "Debugging")]
    pub remap_path_prefix: Vec<(String, String)>,

    /// The workspace member to build
    #[arg(short, long, value_name = "NAME", help_heading = "Cargo")]
    pub package: Option<String>,
    /// Features to turn on, between commas or spaces
    #[arg(short = 'F', long, help_heading = "Cargo")]
    pub features: Vec<String>,
    /// Turn on every feature
    #[arg(long, help_heading = "Cargo")]
    pub all_features: bool,
    /// Leave the default features off
    #[arg(long, help_heading = "Cargo")]
    pub no_default_features: bool,
    /// The Rust target of the program that will launch the kernels [default: this machine's]
    #[arg(long, value_name = "TRIPLE", help_heading = "Cargo")]
    pub rust_target: Option<String>,
    /// Do not use the network
    #[arg(long, help_heading = "Cargo")]
    pub offline: bool,
    /// Fail if the lock file is missing or out of date
    #[arg(long, help_heading = "Cargo")]
    pub locked: bool,

    /// Verify the IR after every pass (also SPIRANT_VERIFY=1)
    #[arg(long, help_heading = "Looking inside")]
    pub verify_ir: bool,
    /// Print the IR after this pass, after `read`, or after `all`
    #[arg(long, value_name = "PASS", help_heading = "Looking inside")]
    pub dump_after: Option<String>,
    /// Print the time of rustc, each pass, the driver and the launch
    #[arg(long, help_heading = "Looking inside")]
    pub time_passes: bool,
}

fn path_rule(text: &str) -> Result<(String, String), String> {
    let (from, to) = text.rsplit_once('=').ok_or("write FROM=TO, where TO may be empty")?;
    Ok((from.into(), to.into()))
}

fn extent(text: &str) -> Result<[u32; 3], String> {
    let mut extent = [1; 3];
    for (axis, number) in text.split(',').enumerate() {
        *extent.get_mut(axis).ok_or("there are at most three axes")? = (number.trim().parse())
            .map_err(|_| format!("`{number}` is not a whole number from 0 to {}", u32::MAX))?;
    }
    Ok(extent)
}

fn threads(text: &str) -> Result<Threads, String> {
    Ok(Threads { size: extent(text)?, dimensions: text.split(',').count() })
}

fn picture(text: &str) -> Result<[u32; 2], String> {
    match (extent(&text.replace('x', ","))?, text.split([',', 'x']).count()) {
        ([width, height, _], 2) if width > 0 && height > 0 => Ok([width, height]),
        _ => Err("write a width and a height above 0, such as 800,600".into()),
    }
}

fn workgroup(text: &str) -> Result<[u32; 3], String> {
    let size = extent(text)?;
    if size.contains(&0) { Err("a workgroup cannot be empty".into()) } else { Ok(size) }
}

pub fn bytes(text: &str) -> Result<u32, String> {
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match &*unit.to_ascii_lowercase() {
        "" => Some(1),
        "k" | "kib" => Some(1 << 10),
        "m" | "mib" => Some(1 << 20),
        _ => None,
    };
    (number.parse::<u32>().ok().zip(unit).and_then(|(number, unit)| number.checked_mul(unit)))
        .ok_or_else(|| "write a size below 4 GiB, such as 4096, 64K or 2M".into())
}
