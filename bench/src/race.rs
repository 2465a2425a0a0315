//! Times several builds of one kernel in turn, once their results agree.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use spirant_runtime::{Arg, Buffer, Device, Pipeline};

use crate::measure::Summary;
use crate::workloads::Workload;

/// Each runner has a name. The first is the baseline.
pub fn race<const N: usize>(
    device: &Device,
    workload: &Workload,
    runners: &[(&str, Pipeline); N],
    rounds: u32,
) -> Result<[Summary; N]> {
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
    for (variant, pipeline) in runners {
        let size = pipeline.kernel().workgroup_size;
        ensure!(
            size == runners[0].1.kernel().workgroup_size,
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
        ensure!(agrees, "{variant} does not give {}'s results", runners[0].0);
    }

    interleave(rounds, |variant| launch(&runners[variant].1, &buffers))
}

/// Each round starts with another variant, so that drift and warm caches favour none.
pub fn interleave<const N: usize>(
    rounds: u32,
    time: impl Fn(usize) -> Result<Duration>,
) -> Result<[Summary; N]> {
    let mut times: [Vec<Duration>; N] = std::array::from_fn(|_| Vec::new());
    for round in 0..rounds as usize {
        for variant in (round..round + N).map(|turn| turn % N) {
            times[variant].push(time(variant)?);
        }
    }
    Ok(times.map(Summary::of))
}
