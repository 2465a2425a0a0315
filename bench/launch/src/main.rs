//! Times a typed launch beside the same dispatch written directly on ash.

mod direct;
#[path = "../../src/summary.rs"]
mod summary;

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use spirant_runtime::{Device, VulkanOptions};

use crate::direct::Direct;
use crate::summary::Summary;

mod gpu {
    spirant_runtime::include_kernels!(launch_kernels);
}

const LAUNCHES: usize = 1000;
/// Invocations, and launches between two waits.
const CASES: [(usize, usize); 4] = [(64, 1), (64, 100), (16384, 1), (16384, 100)];

fn main() -> Result<()> {
    let rounds: usize = std::env::args().nth(1).context("give the number of rounds")?.parse()?;
    let device = Device::vulkan(&VulkanOptions::default())?;
    println!("device: {}", device.info().name);
    println!("{:>8}{:>8}{:>16}{:>16}{:>8}", "threads", "queued", "ash µs", "typed µs", "ratio");
    for (threads, queued) in CASES {
        let direct = Direct::new(&device.info().name, &gpu::MODULES[0], threads, queued)?;
        let (x, mut y) = (device.buffer(&vec![1.0; threads])?, device.zeroed_buffer(threads)?);
        let mut times = [Vec::new(), Vec::new()];
        // The first round warms up, and each starts with the other side.
        for round in 0..=rounds {
            for side in [round % 2, 1 - round % 2] {
                let start = Instant::now();
                for _ in 0..LAUNCHES / queued {
                    if side == 0 {
                        direct.launch_and_wait(1.0)?;
                    } else {
                        for _ in 0..queued {
                            gpu::saxpy(&device, threads, 1.0, &x, &mut y)?;
                        }
                        device.wait()?;
                    }
                }
                times[side].extend((round > 0).then(|| start.elapsed()));
            }
        }
        let wanted = vec![((rounds + 1) * LAUNCHES) as f32; threads];
        ensure!(y.read()? == wanted && direct.result()? == wanted, "the results are wrong");
        // Milliseconds for a thousand launches are microseconds for one.
        let [direct, typed] = times.map(Summary::of);
        let ratio = typed.median / direct.median;
        println!("{threads:>8}{queued:>8}{direct:>16}{typed:>16}{ratio:>8.2}");
    }
    Ok(())
}
