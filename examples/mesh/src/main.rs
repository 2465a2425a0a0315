//! Compiles the crate in `shaders` for WebGPU, draws a knot with it, and checks the picture.
//!
//! Its arguments are the PNG to write and the picture's side. `--spirv` gives wgpu SPIR-V, not WGSL.
#![allow(clippy::print_stdout)]

mod cpu;
mod gpu;
mod scene;

use std::path::Path;

use crate::scene::Scene;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let (flags, args): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|it| it == "--spirv");
    let path = args.first().map_or("mesh.png", |path| path);
    let side = args.get(1).map_or(Ok(768), |side| side.parse())?;

    // A program that ships would do this in its build script, or with `spirant build`.
    let shaders = Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders");
    let bitcode = spirant_cargo::build(&shaders, &Default::default())?.bitcode;
    let mut options = spirant::Options::default();
    options.target = "webgpu".parse()?;
    let compiled = spirant::compile(&std::fs::read(bitcode)?, &options)?;
    let source = match flags.is_empty() {
        true => wgpu::ShaderSource::Wgsl(compiled.to_wgsl()?.text.into()),
        false => wgpu::ShaderSource::SpirV(compiled.words.into()),
    };

    let scene = Scene::knot();
    let pixels = gpu::draw(source, &scene, side)?;
    let mut encoder = png::Encoder::new(std::fs::File::create(path)?, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;

    // Devices differ in which triangle gets a pixel on an edge, and in how finely they blend texels.
    let expected = cpu::draw(&scene, side);
    let differs = |(a, b): &(&[u8; 4], &[u8; 4])| (0..4).any(|n| a[n].abs_diff(b[n]) > 4);
    let others = pixels.iter().zip(&expected).filter(differs).count();
    let covered = expected.iter().filter(|pixel| pixel[3] > 0).count();
    if others * 100 > covered {
        return Err(format!("{others} pixels are not the CPU's").into());
    }
    println!(
        "wrote {path}; the mesh covers {covered} pixels, and the CPU agrees on all but {others}"
    );
    Ok(())
}
