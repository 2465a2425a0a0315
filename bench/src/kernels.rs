//! Nine Rust kernels beside handwritten GLSL, on the same device, buffers and workgroup size.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use spirant_runtime::{Arg, Buffer, Device, Pipeline};

use crate::census::Census;
use crate::measure::Summary;
use crate::workloads::{self, Workload};
use crate::{glsl, options, program, project};

const VARIANTS: [&str; 4] = ["GLSL", "Rust", "Rust without checks", "Rust with fast maths"];

pub fn run(device: &Device, only: &str, rounds: u32, chart: Option<&Path>) -> Result<()> {
    let bitcode = std::fs::read(crate::bitcode(&project().join("bench/kernels"))?)?;
    println!("milliseconds: the median of {rounds} launches, ± half the interquartile range");
    let titles = ["Rust", "no checks", "fast maths"].map(|it| format!("{it:>14}{:>7}", "ratio"));
    println!("{:<12}{:>14}{}", "kernel", "GLSL", titles.concat());
    let (mut ratios, mut censuses) = (Vec::new(), Vec::new());
    for workload in workloads::ALL.iter().filter(|workload| workload.name.contains(only)) {
        let name = workload.name;
        let rust = |checks, fast_math| {
            let mut options = options(name);
            (options.checks, options.fast_math) = (checks, fast_math);
            anyhow::Ok(spirant::compile(&bitcode, &options).context(name)?.words)
        };
        let glsl = glsl(&format!("{name}.comp"))?;
        let modules = [glsl, rust(true, false)?, rust(false, false)?, rust(true, true)?];
        censuses.push((name, [0, 1, 2].map(|n| Census::of(&modules[n]))));
        let pipelines = (modules.into_iter().zip(["main", name, name, name]))
            .map(|(words, entry)| Ok(device.pipeline(&program(words)?, entry)?))
            .collect::<Result<Vec<_>>>()?;
        let [glsl, rust @ ..] = measure(device, workload, &pipelines, rounds).context(name)?;
        let ratio = |rust: &Summary| rust.median / glsl.median;
        let cells = rust.each_ref().map(|rust| format!("{rust:>14}{:>7.2}", ratio(rust)));
        println!("{name:<12}{glsl:>14}{}", cells.concat());
        ratios.push((name, rust.each_ref().map(ratio)));
    }
    ensure!(!ratios.is_empty(), "no kernel's name contains `{only}`");

    println!("\ninstructions / 64-bit operations / bytes of private memory");
    println!("{:<12}{:>18}{:>18}{:>18}", "kernel", "GLSL", "Rust", "no checks");
    for (name, [glsl, checked, unchecked]) in censuses {
        println!("{name:<12}{glsl:>18}{checked:>18}{unchecked:>18}");
    }
    let means = [0, 1, 2]
        .map(|n| (ratios.iter().map(|it| it.1[n].ln()).sum::<f64>() / ratios.len() as f64).exp());
    if let Some(path) = chart {
        ratios.push(("geomean", means));
        let rows: Vec<_> =
            ratios.iter().map(|&(name, [with, without, _])| (name, [with, without])).collect();
        std::fs::write(path, crate::chart::draw(&device.info().name, &rows))?;
    }
    println!("\nwith checks and fast maths {:.3}", means[2]);
    println!("geomean {:.3} {:.3}", means[0], means[1]);
    Ok(())
}

fn measure(
    device: &Device,
    workload: &Workload,
    pipelines: &[Pipeline],
    rounds: u32,
) -> Result<[Summary; VARIANTS.len()]> {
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
    let mut times: [Vec<Duration>; VARIANTS.len()] = Default::default();
    for round in 0..rounds as usize {
        for variant in (round..round + times.len()).map(|turn| turn % VARIANTS.len()) {
            times[variant].push(launch(&pipelines[variant], &buffers)?);
        }
    }
    Ok(times.map(Summary::of))
}
