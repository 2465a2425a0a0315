//! Modules for WebGPU, checked by naga and run through wgpu, each as SPIR-V and as WGSL.
//!
//! `SPIRANT_CASES=all`, or a list of names, runs more than the quick cases.

mod cases;
mod refusals;
mod together;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use spirant::{Compiled, Options, Wgsl};
use spirant_example_wgpu::Gpu;
use spirant_runtime::Outcome;

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::new().expect("wgpu finds an adapter"));
static KERNELS: LazyLock<Vec<u8>> = LazyLock::new(|| bitcode("tests/kernels"));

fn scratch() -> PathBuf {
    env!("CARGO_TARGET_TMPDIR").into()
}

fn bitcode(folder: &str) -> Vec<u8> {
    let mut options = spirant_cargo::Options::default();
    options.target_dir = Some(scratch().join("kernels"));
    let built = spirant_cargo::build(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &options);
    std::fs::read(built.unwrap_or_else(|error| panic!("{error}")).bitcode).unwrap()
}

fn options(entry: Option<&str>) -> Options {
    let mut options = Options::default();
    (options.target, options.entry) = ("webgpu".parse().unwrap(), entry.map(str::to_owned));
    options
}

/// A module that naga accepts in both forms, with no optional capability.
struct Subject {
    compiled: Compiled,
    wgsl: Wgsl,
}

impl Subject {
    fn new(input: &[u8], entry: Option<&str>) -> Self {
        let compiled = spirant::compile(input, &options(entry)).unwrap();
        let wgsl = compiled.to_wgsl().unwrap();
        let spirv =
            naga::front::spv::Frontend::new(compiled.words.iter().copied(), &<_>::default());
        let text = naga::front::wgsl::parse_str(&wgsl.text);
        let text = text.unwrap_or_else(|error| panic!("{}", error.emit_to_string(&wgsl.text)));
        for module in [spirv.parse().unwrap(), text] {
            Validator::new(ValidationFlags::all(), Capabilities::default())
                .validate(&module)
                .unwrap();
        }
        Self { compiled, wgsl }
    }

    /// Launches the `n`th kernel of each form on copies of `args`, and gives `check` the results.
    fn run(&self, n: usize, threads: u32, args: &[&[u8]], check: impl Fn(&[Vec<u8>], Outcome)) {
        let Self { compiled, wgsl } = self;
        for (source, reflection) in [
            (wgpu::ShaderSource::SpirV(compiled.words[..].into()), &compiled.reflection),
            (wgpu::ShaderSource::Wgsl(wgsl.text[..].into()), &wgsl.reflection),
        ] {
            let mut args: Vec<Vec<u8>> = args.iter().map(|arg| arg.to_vec()).collect();
            let mut places: Vec<&mut [u8]> = args.iter_mut().map(|arg| &mut arg[..]).collect();
            let (module, kernel) = (GPU.module(source), &reflection.kernels[n]);
            let outcome = GPU.launch(&module, kernel, [threads, 1, 1], &mut places).unwrap();
            check(&args, outcome);
        }
    }
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytemuck::pod_collect_to_vec(bytes)
}

#[test]
fn the_example_matches_the_cpu_and_shows_its_panics() {
    let Subject { compiled, wgsl } = Subject::new(&bitcode("kernel"), None);
    let spirv = bytemuck::cast_slice(&compiled.words);
    for (name, bytes) in [("primes.spv", spirv), ("primes.wgsl", wgsl.text.as_bytes())] {
        let path = scratch().join(name);
        std::fs::write(&path, bytes).unwrap();
        let output =
            Command::new(env!("CARGO_BIN_EXE_spirant-example-wgpu")).arg(path).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout).unwrap();
        let ends =
            ["0 has no prime factors", "1 has no prime factors", "2000 sums match the CPU's"];
        let mut lines = text.lines();
        assert!(
            ends.iter().all(|end| lines.next().is_some_and(|line| line.ends_with(end))),
            "{text}"
        );
    }
}
