//! Runs a kernel on plain wgpu, and checks it against the same function on the CPU.
//!
//! ```sh
//! spirant build examples/wgpu/kernel --target webgpu -o primes.wgsl   # or primes.spv
//! cargo run -p spirant-example-wgpu primes.wgsl
//! ```

#![allow(clippy::print_stdout)]

use bytemuck::{bytes_of_mut, cast_slice_mut};
use spirant_example_wgpu::{Gpu, Result, read_module};

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).ok_or("give the path of the compiled module")?;
    let (source, reflection) = read_module(path.as_ref())?;
    let kernel = reflection.kernel("factor_sums").ok_or("the module has no `factor_sums`")?;
    let gpu = Gpu::new()?;
    let module = gpu.module(source);

    // The kernel panics on the first two.
    let mut numbers: Vec<u32> = (0..2).chain(1_000_000..1_002_000).collect();
    let (mut power, mut sums) = (2u32, vec![0u64; numbers.len()]);
    let threads = [numbers.len() as u32, 1, 1];
    let args =
        &mut [bytes_of_mut(&mut power), cast_slice_mut(&mut numbers), cast_slice_mut(&mut sums)];
    let outcome = gpu.launch(&module, kernel, threads, args)?;

    for panic in &outcome.panics {
        let (at, file, line) = (panic.invocation[0], &panic.file, panic.line);
        println!("invocation {at} panicked at {file}:{line}: {}", panic.text);
    }
    for (&n, &sum) in numbers.iter().zip(&sums).skip(2) {
        let expected = primes::factor_sum(n, power);
        if sum != expected {
            return Err(format!("{n} gives {sum} on the GPU and {expected} on the CPU").into());
        }
    }
    println!("{} sums match the CPU's", sums.len() - 2);
    Ok(())
}
