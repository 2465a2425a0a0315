//! Renders on the device, checks pixels against the same code on the CPU, and writes a PNG.
//!
//! Usage: `cargo run --release -p path-tracer -- [FILE [WIDTH [SAMPLES]]]`

use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::time::Instant;

use spheres::path::{Samples, average, gather};
use spirant_runtime::Device;

mod gpu {
    spirant_runtime::include_kernels!(spheres);
}

/// Short launches leave a desktop responsive, and its driver does not give up on them.
const SAMPLES_PER_LAUNCH: u32 = 8;
const PIXELS_TO_CHECK: usize = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args_os().skip(1);
    let file = args.next().unwrap_or("spheres.png".into());
    let mut number = |default| args.next().map_or(Ok(default), |it| it.to_string_lossy().parse());
    let (width, samples): (u32, u32) = (number(800)?, number(64)?);
    if !(2..=8192).contains(&width) || samples == 0 {
        return Err("the width is from 2 to 8192, and there is at least one sample".into());
    }
    let size @ [_, height] = [width, width * 3 / 4];
    let area = (width * height) as usize;

    let device = Device::new()?;
    let start = Instant::now();
    // The sums stay on the device, and no launch is waited for until the pixels are read.
    let mut sums = device.zeroed_buffer(area)?;
    for first in (0..samples).step_by(SAMPLES_PER_LAUNCH as usize) {
        let count = SAMPLES_PER_LAUNCH.min(samples - first);
        gpu::accumulate(&device, size, Samples { first, count }, &mut sums)?;
    }
    let mut pixels = device.zeroed_buffer(area)?;
    gpu::develop(&device, area, samples, &sums, &mut pixels)?;
    let pixels: Vec<[u8; 4]> = pixels.read()?;
    let name = &device.info().name;
    println!("{width}x{height} with {samples} samples in {:.1?} on {name}", start.elapsed());

    // A device's `sin` and `sqrt` differ in their last bits, which sends a rare path elsewhere.
    let agrees = |&index: &usize| {
        let at = [index as u32 % width, index as u32 / width];
        let on_cpu = average(gather(at, size, Samples { first: 0, count: samples }), samples);
        on_cpu.iter().zip(pixels[index]).all(|(cpu, device)| cpu.abs_diff(device) <= 2)
    };
    let checked = (0..area).step_by(area.div_ceil(PIXELS_TO_CHECK) | 1);
    let (all, same) = (checked.len(), checked.filter(agrees).count());
    println!("the CPU agrees on {same} of {all} pixels");
    if same * 100 < all * 98 {
        return Err("the device and the CPU differ".into());
    }

    let mut encoder = png::Encoder::new(BufWriter::new(File::create(&file)?), width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    println!("wrote {}", file.display());
    Ok(())
}
