//! The command's CPU time and peak memory on an input of a usual size, and on one ten times that.

mod axes;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::summary::milliseconds;

const TARGETS: [&str; 2] = ["vulkan1.2", "opencl64"];
const FACTOR: usize = 10;

#[derive(Clone, Copy)]
struct Cost {
    milliseconds: f64,
    mebibytes: f64,
}

struct Runner<'a> {
    command: &'a Path,
    folder: PathBuf,
    rounds: u32,
}

impl Runner<'_> {
    fn once(&self, input: &Path, target: &str, flags: &[&str]) -> Result<Cost> {
        // A child's peak memory starts from its parent's, which this resets.
        std::fs::write("/proc/self/clear_refs", "5").context("this needs Linux")?;
        let log = self.folder.join("log");
        let mut build = Command::new(self.command);
        build.arg("build").arg(input).args(["--target", target, "-o", "-"]).args(flags);
        build.env_remove("SPIRANT_VERIFY").env_remove("SPIRANT_VALIDATE");
        build.stdout(Stdio::null()).stderr(std::fs::File::create(&log)?);
        let used = build.spawn().with_context(|| format!("cannot run {build:?}"))?.wait4()?;
        ensure!(used.status.success(), "{build:?} failed:\n{}", std::fs::read_to_string(log)?);
        Ok(Cost {
            milliseconds: milliseconds(used.rusage.utime + used.rusage.stime),
            mebibytes: used.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }

    /// The cost of the quickest round, for each target.
    fn costs(&self, name: &str, text: String, flags: &[&str]) -> Result<Vec<Cost>> {
        let input = self.folder.join(format!("{}.ll", name.replace(' ', "-")));
        std::fs::write(&input, text)?;
        let quickest = |target| {
            let rounds = (0..self.rounds).map(|_| self.once(&input, target, flags));
            let rounds = rounds.collect::<Result<Vec<_>>>()?.into_iter();
            rounds.min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds)).context("no rounds")
        };
        TARGETS.into_iter().map(quickest).collect()
    }
}

/// The inputs stay in `folder`, for a profiler.
pub fn run(command: &Path, folder: PathBuf, only: &str, rounds: u32) -> Result<()> {
    let chosen: Vec<_> = axes::AXES.iter().filter(|axis| axis.name.contains(only)).collect();
    ensure!(!chosen.is_empty(), "no axis's name contains `{only}`");
    std::fs::create_dir_all(&folder)?;
    let runner = Runner { command, folder, rounds };
    let idle = runner.costs("empty", axes::empty(), &[])?;

    println!("CPU milliseconds and peak MiB, the quickest of {rounds} runs, at a usual size and");
    println!("at {FACTOR} times that; ratios leave out what an empty kernel takes\n");
    println!("{:22}{}", "", TARGETS.map(|target| format!("{target:>42}")).concat());
    let columns = format!("{:>9}{:>9}{:>7}{:>9}{:>8}", "ms", "ms", "ratio", "MiB", "ratio");
    println!("{:16}{:>6}{}", "axis", "usual", columns.repeat(TARGETS.len()));
    for axis in chosen {
        let costs = |size| {
            runner.costs(&format!("{} {size}", axis.name), (axis.generate)(size), axis.flags)
        };
        let (usual, large) = (costs(axis.usual)?, costs(axis.usual * FACTOR)?);
        let mut row = format!("{:16}{:>6}", axis.name, axis.usual);
        for ((usual, large), idle) in usual.into_iter().zip(large).zip(&idle) {
            // What is too near the empty kernel's figure gives no ratio worth printing.
            let ratio = |of: fn(Cost) -> f64| match of(usual) - of(*idle) {
                added if added < 0.5 => "-".to_owned(),
                added => format!("{:.1}", (of(large) - of(*idle)) / added),
            };
            row += &format!(
                "{:>9.1}{:>9.1}{:>7}{:>9.0}{:>8}",
                usual.milliseconds,
                large.milliseconds,
                ratio(|cost| cost.milliseconds),
                large.mebibytes,
                ratio(|cost| cost.mebibytes),
            );
        }
        println!("{row}");
    }
    Ok(())
}
