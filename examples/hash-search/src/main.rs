//! Finds the least number that solves a puzzle on the device, and then again on the CPU.
//!
//! Usage: `cargo run --release -p hash-search -- [TEXT [ZERO_BITS]]`

use std::error::Error;
use std::time::Instant;

use hash_search_kernels::Puzzle;
use spirant_runtime::Device;

mod gpu {
    spirant_runtime::include_kernels!(hash_search_kernels);
}

/// Numbers to try before looking whether one worked.
const BATCH: u32 = 1 << 18;
/// Stands for no solution, so it is never one.
const NONE: u32 = u32::MAX;

fn solve(device: &Device, puzzle: Puzzle) -> spirant_runtime::Result<Option<u32>> {
    let mut least = device.buffer(&[NONE])?;
    for first in (0..NONE).step_by(BATCH as usize) {
        gpu::search(device, BATCH, puzzle, first, &mut least)?;
        let found = least.read()?[0];
        if found != NONE {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let text = args.next().unwrap_or("Spirant".into());
    let puzzle = Puzzle::new(&text, args.next().map_or(Ok(20), |bits| bits.parse())?);
    if puzzle.zero_bits > 32 {
        return Err("a puzzle has at most 32 zero bits".into());
    }

    let device = Device::new()?;
    let start = Instant::now();
    let number = solve(&device, puzzle)?.ok_or("no number solves this puzzle")?;
    println!("found {number} in {:.1?} on {}", start.elapsed(), device.info().name);
    println!("{}", puzzle.hash(number).map(|byte| format!("{byte:02x}")).concat());

    let start = Instant::now();
    if (0..=number).find(|&it| puzzle.is_solved_by(it)) != Some(number) {
        return Err("the device and the CPU differ".into());
    }
    println!("the CPU agrees, after {:.1?} on one core", start.elapsed());
    Ok(())
}
