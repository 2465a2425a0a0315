//! Two fragment shaders in Rust beside handwritten GLSL, and the time to rebuild their crate.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use spirant::reflect::Shader;
use spirant_runtime::VulkanOptions;
use spirant_runtime::draw::{Drawing, Painter, Resource, Scene};

use crate::measure::Summary;
use crate::race::interleave;
use crate::{glsl, options, project, work_folder};

const SIZE: [u32; 2] = [512, 512];
const TEXTURE: [u32; 2] = [256, 256];

pub fn run(device: &VulkanOptions, only: &str, rounds: u32) -> Result<()> {
    let painter = Painter::open(device)?;
    println!("device: {}", painter.info().name);
    let bitcode = fs::read(crate::bitcode(&project().join("bench/shaders"))?)?;
    let (cover, mut random) = (glsl("cover.vert")?, fastrand::Rng::with_seed(1));
    let mut light =
        |_| [1.0, 1.0, 0.5, 0.0, 0.05, 0.05, 0.05, 0.0].map(|it| it * (0.3 + random.f32()));
    let mut lights: Vec<_> = (0..16).flat_map(&mut light).flat_map(f32::to_ne_bytes).collect();
    lights.extend(16u32.to_ne_bytes());
    let mut texture = |()| (0..4 * TEXTURE[0] * TEXTURE[1]).map(|_| random.u8(..)).collect();
    let [colors, bumps]: [Vec<u8>; 2] = [(); 2].map(&mut texture);
    let resources = vec![
        ([0, 0], Resource::Buffer(&lights)),
        ([0, 1], Resource::Texture(TEXTURE, &colors)),
        ([0, 2], Resource::Texture(TEXTURE, &bumps)),
        ([0, 3], Resource::Sampler { is_linear: true }),
    ];

    println!("milliseconds: the median of {rounds} pictures, ± half the interquartile range");
    println!("{:<12}{:>14}{:>14}{:>7}", "shader", "GLSL", "Rust", "ratio");
    for name in ["march", "lights"].into_iter().filter(|name| name.contains(only)) {
        let prepare = |words: &[u32]| {
            let (vertex, fragment) = (Shader::from_spirv(&cover)?, Shader::from_spirv(words)?);
            let stages = vec![(&cover[..], &vertex[0]), (words, &fragment[0])];
            let scene = Scene {
                size: SIZE,
                stages,
                resources: resources.clone(),
                count: [3, 1],
                ..Scene::default()
            };
            // SAFETY: each module comes straight from Spirant or spirv-opt, and takes `uv`.
            unsafe { painter.prepare(&scene) }
        };
        let rust = spirant::compile(&bitcode, &options(name)).context(name)?.words;
        let drawings = [prepare(&glsl(&format!("{name}.frag"))?)?, prepare(&rust)?];
        let [glsl, rust] = measure(&drawings, rounds).context(name)?;
        println!("{name:<12}{glsl:>14}{rust:>14}{:>7.2}", rust.median / glsl.median);
    }
    if "rebuild".contains(only) {
        println!("from an edit of their crate to SPIR-V: {}", rebuild(rounds.min(5))?);
    }
    Ok(())
}

fn measure(drawings: &[Drawing; 2], rounds: u32) -> Result<[Summary; 2]> {
    let draw = |drawing: &Drawing| -> Result<Duration> {
        let start = Instant::now();
        Ok(drawing.draw()?.unwrap_or_else(|| start.elapsed()))
    };
    // These first pictures also have the driver finish compiling.
    drawings.iter().try_for_each(|drawing| draw(drawing).map(drop))?;
    let (glsl, rust) = (drawings[0].pixels()?, drawings[1].pixels()?);
    ensure!(glsl.iter().any(|pixel| *pixel != glsl[0]), "GLSL drew nothing");
    let is_close = |(a, b): &(&[f32; 4], &[f32; 4])| (0..4).all(|n| (a[n] - b[n]).abs() < 0.004);
    let others = glsl.len() - glsl.iter().zip(&rust).filter(is_close).count();
    // Rounding may decide whether a ray grazes a shape.
    ensure!(others * 1000 < glsl.len(), "{others} of Rust's pixels are not GLSL's");

    interleave(rounds, |variant| draw(&drawings[variant]))
}

/// Changes a constant in a copy of the crate, and builds all its shaders.
fn rebuild(rounds: u32) -> Result<Summary> {
    let (original, copy) = (project().join("bench/shaders"), work_folder().join("shaders"));
    fs::create_dir_all(copy.join("src"))?;
    let manifest = fs::read_to_string(original.join("Cargo.toml"))?;
    fs::write(copy.join("Cargo.toml"), manifest.replace("../../crates", "../../../crates"))?;
    let (source, mut all) = (fs::read_to_string(original.join("src/lib.rs"))?, options(""));
    all.entry = None;
    let (mut times, mut previous) = (Vec::new(), Vec::new());
    for round in 0..=rounds {
        let edited = source.replace("AMBIENT: f32 = 0.05", &format!("AMBIENT: f32 = 0.05{round}"));
        fs::write(copy.join("src/lib.rs"), edited)?;
        let start = Instant::now();
        let words = spirant::compile(&fs::read(crate::bitcode(&copy)?)?, &all)?.words;
        // The first builds the dependencies.
        times.extend((round > 0).then(|| start.elapsed()));
        ensure!(words != previous, "the edit did not change the module");
        previous = words;
    }
    Ok(Summary::of(times))
}
