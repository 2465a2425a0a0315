//! Medians, and the compiler's time and memory.

use std::fmt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Times in milliseconds.
pub struct Summary {
    pub median: f64,
    /// Half the distance between the quartiles, as a share of the median.
    spread: f64,
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

impl Summary {
    pub fn of(mut times: Vec<Duration>) -> Self {
        times.sort();
        let [low, median, high] = [1, 2, 3].map(|n| milliseconds(times[times.len() * n / 4]));
        Self { median, spread: (high - low) / 2.0 / median }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.2} ±{:>2.0}%", self.median, 100.0 * self.spread))
    }
}

/// The time from the input's bytes to the module's words, and the result of the median round.
pub fn compile(input: &Path, entry: &str, rounds: u32) -> Result<(Summary, spirant::Compiled)> {
    let (bytes, options) = (std::fs::read(input)?, crate::options(entry));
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
    let mut command = Command::new(std::env::current_exe()?);
    let kibibytes: f64 = crate::tool(command.arg("peak").arg(input).arg(entry))?.trim().parse()?;
    Ok(kibibytes * 1024.0)
}

pub fn print_peak(input: &Path, entry: &str) -> Result<()> {
    compile(input, entry, 1)?;
    let status = std::fs::read_to_string("/proc/self/status").context("this needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    println!("{}", peak.context("the system gives no peak memory")?);
    Ok(())
}
