//! Sorts random keys on the device, and checks them against the CPU's sort.
//!
//! Usage: `cargo run --release -p radix-sort -- [KEYS]`

use std::error::Error;
use std::time::Instant;

use radix_sort_kernels::{BLOCK, DIGIT_BITS, DIGITS};
use spirant_runtime::Device;

mod gpu {
    spirant_runtime::include_kernels!(radix_sort_kernels);
}

/// Every pass is queued before the first is waited for, and the keys stay on the device.
fn sort(device: &Device, keys: &[u32]) -> spirant_runtime::Result<Vec<u32>> {
    let blocks = keys.len().div_ceil(BLOCK);
    let (mut from, mut to) = (device.buffer(keys)?, device.zeroed_buffer(keys.len())?);
    let mut table = device.zeroed_buffer(DIGITS * blocks)?;
    let mut totals = device.zeroed_buffer(DIGITS)?;
    for shift in (0..u32::BITS).step_by(DIGIT_BITS as usize) {
        gpu::count(device, blocks * BLOCK, shift, &from, &mut table)?;
        gpu::scan(device, DIGITS * BLOCK, &mut table, &mut totals)?;
        gpu::scatter(device, blocks * BLOCK, shift, &from, &table, &totals, &mut to)?;
        std::mem::swap(&mut from, &mut to);
    }
    from.read()
}

fn main() -> Result<(), Box<dyn Error>> {
    let count = std::env::args().nth(1).map_or(Ok(1_000_000), |count| count.parse())?;
    let next = |&x: &u64| Some(x.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    let random = std::iter::successors(Some(1), next).map(|x| (x >> 32) as u32);
    let mut keys: Vec<u32> = random.take(count).collect();

    let device = Device::new()?;
    let start = Instant::now();
    let sorted = sort(&device, &keys)?;
    println!("sorted {count} keys in {:.1?} on {}", start.elapsed(), device.info().name);

    keys.sort_unstable();
    if sorted != keys {
        return Err("the device and the CPU differ".into());
    }
    println!("the CPU agrees");
    Ok(())
}
