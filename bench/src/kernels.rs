//! Nine Rust kernels beside handwritten GLSL, on the same device, buffers and workgroup size.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use spirant_runtime::{Arg, Buffer, Device, Pipeline};

use crate::measure::Summary;
use crate::workloads::{self, Workload};
use crate::{options, program, project, tool};

const VARIANTS: [&str; 3] = ["GLSL", "Rust", "Rust without checks"];

pub fn run(device: &Device, only: &str, rounds: u32) -> Result<()> {
    let bitcode = std::fs::read(crate::bitcode(&project().join("bench/kernels"))?)?;
    println!("milliseconds: the median of {rounds} launches, ± half the interquartile range");
    println!(
        "{:<12}{:>14}{:>14}{:>7}{:>14}{:>7}",
        "kernel", "GLSL", "Rust", "ratio", "no checks", "ratio"
    );
    let mut ratios = Vec::new();
    for workload in workloads::ALL.iter().filter(|workload| workload.name.contains(only)) {
        let name = workload.name;
        let rust = |checks| {
            let mut options = options(name);
            options.checks = checks;
            let words = spirant::compile(&bitcode, &options).context(name)?.words;
            anyhow::Ok(device.pipeline(&program(words)?, name)?)
        };
        let pipelines = [glsl(device, name)?, rust(true)?, rust(false)?];
        let [glsl, checked, unchecked] =
            measure(device, workload, &pipelines, rounds).context(name)?;
        let [with, without] = [&checked, &unchecked].map(|rust| rust.median / glsl.median);
        println!("{name:<12}{glsl:>14}{checked:>14}{with:>7.2}{unchecked:>14}{without:>7.2}");
        ratios.push([with, without]);
    }
    ensure!(!ratios.is_empty(), "no kernel's name contains `{only}`");
    let mean =
        |n: usize| (ratios.iter().map(|it| it[n].ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("geomean {:.3} {:.3}", mean(0), mean(1));
    Ok(())
}

fn glsl(device: &Device, name: &str) -> Result<Pipeline> {
    let (folder, target) = (tempfile::tempdir()?, spirant::Target::default().to_string());
    let [plain, optimized] = ["plain.spv", "optimized.spv"].map(|file| folder.path().join(file));
    let source = project().join(format!("bench/glsl/{name}.comp"));
    tool(Command::new("glslang").args(["--target-env", &target, "-o"]).args([&plain, &source]))?;
    tool(Command::new("spirv-opt").args(["-O", "-o"]).args([&optimized, &plain]))?;
    let bytes = std::fs::read(optimized)?;
    let words = bytes.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect();
    Ok(device.pipeline(&program(words)?, "main")?)
}

fn measure(
    device: &Device,
    workload: &Workload,
    pipelines: &[Pipeline; 3],
    rounds: u32,
) -> Result<[Summary; 3]> {
    let inputs = (workload.buffers)(&mut fastrand::Rng::with_seed(1));
    let buffers = inputs.iter().map(|words| device.zeroed_buffer(4 * words.len()));
    let mut buffers: Vec<Buffer> = buffers.collect::<Result<_, _>>()?;
    let launch = |pipeline: &Pipeline, buffers: &[Buffer]| -> Result<Duration> {
        let args: Vec<_> = buffers.iter().map(Arg::Buffer).collect();
        let start = Instant::now();
        let outcome = pipeline.launch(workload.threads, &args)?.wait()?;
        ensure!(outcome.panic_count == 0, "it panicked: {:?}", outcome.panics.first());
        Ok(outcome.device_time.unwrap_or_else(|| start.elapsed()))
    };

    // These first launches also have the driver finish compiling.
    let mut wanted = None;
    for (pipeline, variant) in pipelines.iter().zip(VARIANTS) {
        let size = pipeline.kernel().workgroup_size;
        ensure!(
            size == pipelines[0].kernel().workgroup_size,
            "{variant} has workgroups of {size:?}"
        );
        let mut results = inputs.clone();
        for (buffer, words) in buffers.iter_mut().zip(&inputs) {
            buffer.write(0, bytemuck::cast_slice(words))?;
        }
        launch(pipeline, &buffers)?;
        for (buffer, words) in buffers.iter().zip(&mut results) {
            buffer.read_into(0, bytemuck::cast_slice_mut(words))?;
        }
        ensure!(results != inputs, "{variant} wrote nothing");
        let wanted = wanted.get_or_insert_with(|| results.clone());
        let agrees = results.iter().zip(&*wanted).all(|(a, b)| workload.agreement.holds(a, b));
        ensure!(agrees, "{variant} does not give GLSL's results");
    }

    // Each round starts with another variant, so that drift and warm caches favour none.
    let mut times: [Vec<Duration>; 3] = Default::default();
    for round in 0..rounds as usize {
        for variant in (round..round + 3).map(|turn| turn % 3) {
            times[variant].push(launch(&pipelines[variant], &buffers)?);
        }
    }
    Ok(times.map(Summary::of))
}
