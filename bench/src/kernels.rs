//! Nine Rust kernels beside handwritten GLSL, on the same device, buffers and workgroup size.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use spirant_runtime::Device;

use crate::census::Census;
use crate::measure::Summary;
use crate::race::race;
use crate::{glsl, options, program, project, workloads};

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
        let [glsl, checked, unchecked, relaxed] = modules.map(program);
        let runners = [
            ("GLSL", device.pipeline(&glsl?, "main")?),
            ("Rust", device.pipeline(&checked?, name)?),
            ("Rust without checks", device.pipeline(&unchecked?, name)?),
            ("Rust with fast maths", device.pipeline(&relaxed?, name)?),
        ];
        let [glsl, rust @ ..] = race(device, workload, &runners, rounds).context(name)?;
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
