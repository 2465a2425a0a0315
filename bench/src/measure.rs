//! The compiler's time and memory.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};

pub use crate::summary::{Summary, milliseconds};

/// The time from the input's bytes to the module's words, and the result of the median round.
pub fn compile(input: &Path, entry: &str, rounds: u32) -> Result<(Summary, spirant::Compiled)> {
    compile_with(input, entry, rounds, false)
}

/// The same, and with `debug` as for `-g`.
pub fn compile_with(
    input: &Path,
    entry: &str,
    rounds: u32,
    debug: bool,
) -> Result<(Summary, spirant::Compiled)> {
    let (bytes, mut options) = (std::fs::read(input)?, crate::options(entry));
    if debug {
        (options.debug_info, options.read_sources) = (spirant::DebugInfo::Full, true);
    }
    let mut runs = Vec::new();
    for _ in 0..rounds {
        let start = Instant::now();
        let compiled = spirant::compile(&bytes, &options).with_context(|| entry.to_owned())?;
        runs.push((start.elapsed(), compiled));
    }
    runs.sort_by_key(|&(time, _)| time);
    let summary = Summary::of(runs.iter().map(|&(time, _)| time).collect());
    Ok((summary, runs.swap_remove(runs.len() / 2).1))
}

/// The peak resident bytes of a process that does nothing but compile this.
pub fn peak_bytes(input: &Path, entry: &str) -> Result<f64> {
    peak_bytes_with(input, entry, false)
}

pub fn peak_bytes_with(input: &Path, entry: &str, debug: bool) -> Result<f64> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("peak").arg(input).arg(entry).args(debug.then_some("-g"));
    let kibibytes: f64 = crate::tool(&mut command)?.trim().parse()?;
    Ok(kibibytes * 1024.0)
}

pub fn print_peak(input: &Path, entry: &str, debug: bool) -> Result<()> {
    compile_with(input, entry, 1, debug)?;
    let status = std::fs::read_to_string("/proc/self/status").context("this needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    println!("{}", peak.context("the system gives no peak memory")?);
    Ok(())
}
