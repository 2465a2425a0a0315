//! OpenCL C from clang, on a Vulkan device and on the interpreter. `SPIRANT_SWEEP=1` tries more.

mod images;
mod maths;
mod programs;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use spirant::{Interpreted, Options};
use spirant_runtime::{
    Arg, Device, InterpreterOptions, OpenClOptions, Outcome, Pipeline, Program, VulkanOptions,
};

fn is_sweep() -> bool {
    std::env::var_os("SPIRANT_SWEEP").is_some_and(|value| value == "1")
}

/// Runs a program in the folder of kernels. It must read all its input before it writes much.
fn tool(program: impl AsRef<std::ffi::OsStr>, args: &[&str], input: &[u8]) -> Output {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/opencl_c/kernels");
    let mut command = Command::new(program);
    command.args(args).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// Bitcode, from a file among `args` or else from `source`.
fn clang(args: &[&str], source: &str) -> Vec<u8> {
    let usual = ["--target=spirv64", "-cl-std=CL2.0", "-w", "-c", "-emit-llvm", "-o-", "-xcl"];
    let output = tool("clang-22", &[&usual, args].concat(), source.as_bytes());
    assert!(output.status.success());
    output.stdout
}

fn options(entry: &str, target: &str) -> Options {
    let mut options = Options::default();
    (options.entry, options.target) = (Some(entry.into()), target.parse().unwrap());
    options
}

#[allow(unsafe_code)] // The boundary with the driver.
fn load(words: Vec<u32>) -> Program {
    // SAFETY: the words are what the compiler wrote.
    unsafe { Program::from_spirv(words) }.unwrap()
}

/// A kernel that is ready for a device.
struct Runner(Device, Program);

impl Runner {
    fn vulkan(bitcode: &[u8], options: &Options) -> Self {
        let words = spirant::compile(bitcode, options).unwrap().words;
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        assert!(tool("spirv-val", &["--target-env", "vulkan1.2", "-"], &bytes).status.success());
        Self(Device::vulkan(&VulkanOptions::default()).unwrap(), load(words))
    }

    fn opencl(bitcode: &[u8], options: &Options) -> Self {
        let words = spirant::compile(bitcode, options).unwrap().words;
        Self(Device::opencl(&OpenClOptions::default()).unwrap(), load(words))
    }

    fn interpreter(ir: Interpreted, check: bool) -> Self {
        let mut options = InterpreterOptions::default();
        options.check = check;
        let program = Program::from_ir(&ir.code, ir.kernel, 0, 1 << 16).unwrap();
        Self(Device::interpreter(&options).unwrap(), program)
    }

    fn pipeline(&self) -> Pipeline {
        let Self(device, program) = self;
        device.pipeline(program, &program.kernels()[0].name).unwrap()
    }

    /// Passes an input buffer and an output buffer of `bytes`, and gives the latter.
    fn run(&self, threads: [u32; 3], input: &[u8], bytes: usize) -> (Vec<u8>, Outcome) {
        let (device, pipeline) = (&self.0, self.pipeline());
        let (input, output) = (device.buffer(input).unwrap(), device.zeroed_buffer(bytes).unwrap());
        let launch = pipeline.launch(threads, &[Arg::Buffer(&input), Arg::Buffer(&output)]);
        let outcome = launch.unwrap().wait().unwrap();
        (output.read().unwrap(), outcome)
    }
}
