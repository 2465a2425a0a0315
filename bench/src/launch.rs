//! What using kernels from a program costs: a build with nothing changed, and a launch.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::summary::Summary;
use crate::{project, tool, work_folder};

pub fn run(rounds: u32) -> Result<()> {
    let cargo = |subcommand: &str| {
        let mut command = Command::new(env!("CARGO"));
        command.current_dir(project().join("bench/launch")).args([subcommand, "--release"]);
        command.arg("--target-dir").arg(work_folder());
        command
    };
    tool(&mut cargo("build"))?;
    let mut times = Vec::new();
    for _ in 0..rounds {
        let start = Instant::now();
        let output = cargo("build").args(["--verbose", "--color=never"]).output()?;
        times.push(start.elapsed());
        let said = String::from_utf8_lossy(&output.stderr);
        let is_idle = said.contains("Fresh launch-bench") && !said.contains("Running");
        ensure!(
            output.status.success() && is_idle,
            "a build with nothing changed did work:\n{said}"
        );
    }
    println!("cargo build with nothing changed runs nothing, in {} ms", Summary::of(times));
    ensure!(cargo("run").args(["--quiet", &rounds.to_string()]).status()?.success(), "it failed");
    Ok(())
}
