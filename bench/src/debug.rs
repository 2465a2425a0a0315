//! What `-g` adds to the compiler's time and memory. It is meant to at most double either.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{measure, project};

pub fn run(cases: &Path, only: &str, rounds: u32) -> Result<()> {
    let folders: [PathBuf; 2] = [project().join("bench/kernels"), crate::crates::kernels(cases)?.0];
    println!("from bitcode to SPIR-V, without and with -g; the median of {rounds}");
    println!("{:<22}{:>26}{:>26}{:>20}", "kernel", "milliseconds", "peak MiB", "module KiB");
    let mut worst = None::<[f64; 2]>;
    for folder in folders {
        let inputs = [crate::bitcode_with(&folder, false)?, crate::bitcode_with(&folder, true)?];
        let names = spirant::kernel_names(&std::fs::read(&inputs[0])?)?;
        for name in names.iter().filter(|name| name.contains(only)) {
            let figures = |input: &Path, debug| -> Result<[f64; 3]> {
                let (time, compiled) = measure::compile_with(input, name, rounds, debug)?;
                let peak = measure::peak_bytes_with(input, name, debug)? / f64::from(1 << 20);
                Ok([time.median, peak, compiled.words.len() as f64 / 256.0])
            };
            let (plain, debug) = (figures(&inputs[0], false)?, figures(&inputs[1], true)?);
            let ratios = [0, 1].map(|n| debug[n] / plain[n]);
            let [time, peak] =
                [0, 1].map(|n| format!("{:9.1}{:9.1}{:7.2}x", plain[n], debug[n], ratios[n]));
            println!("{name:<22}{time}{peak}{:10.1}{:10.1}", plain[2], debug[2]);
            worst = Some([0, 1].map(|n| worst.map_or(ratios[n], |it| it[n].max(ratios[n]))));
        }
    }
    ensure!(worst.is_some(), "no kernel's name contains `{only}`");
    let [time, memory] = worst.unwrap_or_default();
    println!("-g takes at most {time:.2} times the time and {memory:.2} times the memory");
    Ok(())
}
