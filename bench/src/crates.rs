//! What each unmodified crate costs Spirant and then the driver.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use spirant_runtime::{Arg, Device};

use crate::measure::{self, milliseconds};
use crate::{program, project, quoted, work_folder};

pub fn run(device: &Device, cases: &Path, only: &str, rounds: u32) -> Result<()> {
    let (folder, names) = kernels(cases)?;
    ensure!(names.iter().any(|name| name.contains(only)), "no case's name contains `{only}`");
    let bitcode = crate::bitcode(&folder)?;

    println!(
        "the driver's time is the pipeline's, plus what its first launch takes over its second"
    );
    println!(
        "{:<22}{:>15}{:>10}{:>12}{:>11}",
        "case", "Spirant ms", "peak MiB", "module KiB", "driver ms"
    );
    for name in names.iter().filter(|name| name.contains(only)) {
        let (time, compiled) = measure::compile(&bitcode, name, rounds)?;
        let peak = measure::peak_bytes(&bitcode, name)? / f64::from(1 << 20);
        let size = compiled.words.len() as f64 / 256.0;
        let pipeline = device.pipeline(&program(compiled.words)?, name)?;
        let launch = || {
            let (seed, start) = (device.zeroed_buffer(4)?, Instant::now());
            let panics = pipeline.launch([1; 3], &[Arg::Buffer(&seed)])?.wait()?.panics;
            ensure!(panics.is_empty(), "{name} panicked: {panics:?}");
            Ok(start.elapsed())
        };
        let driver = milliseconds(pipeline.build_time() + launch()?.saturating_sub(launch()?));
        println!("{name:<22}{time:>15}{peak:>10.1}{size:>12.1}{driver:>11.0}");
    }
    Ok(())
}

/// The folder of a crate with one kernel for each case, and their names.
pub fn kernels(cases: &Path) -> Result<(std::path::PathBuf, Vec<String>)> {
    let list = cases.join("src/crates.rs");
    let source = std::fs::read_to_string(&list).with_context(|| list.display().to_string())?;
    let names =
        source.lines().filter_map(|it| it.strip_prefix("pub fn ")?.split_once("(seed: u32)"));
    let names: Vec<_> = names.map(|(name, _)| name).collect();
    let folder = write_kernels(&cases.canonicalize()?, &names)?;
    Ok((folder, names.into_iter().map(str::to_owned).collect()))
}

/// A crate with one kernel for each case.
fn write_kernels(cases: &Path, names: &[&str]) -> Result<std::path::PathBuf> {
    let manifest = format!(
        "[package]\nname = \"crate-kernels\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n\
         cases = {{ path = {}, features = [\"crates\"] }}\nspirant-std.path = {}\n",
        quoted(cases),
        quoted(&project().join("crates/spirant-std")),
    );
    let kernel = |name| {
        let body = format!("*x = cases::crates::{name}(*x);");
        format!("#[spirant_std::kernel]\npub fn {name}(x: &mut u32) {{ {body} }}\n")
    };
    let source = format!("#![no_std]\n{}", names.iter().map(kernel).collect::<String>());
    let folder = work_folder().join("crate-kernels");
    std::fs::create_dir_all(folder.join("src"))?;
    for (file, text) in [("Cargo.toml", manifest), ("src/lib.rs", source)] {
        // An untouched file needs no rebuild.
        if std::fs::read_to_string(folder.join(file)).ok().as_ref() != Some(&text) {
            std::fs::write(folder.join(file), text)?;
        }
    }
    Ok(folder)
}
