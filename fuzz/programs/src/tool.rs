//! Running other programs.

use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// What a command writes for an input, if it succeeds.
pub fn run(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    let output = command.stdin(file).output().with_context(|| format!("cannot run {name}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let complaint = Vec::from_iter(complaint.lines().take(3)).join("\n");
    ensure!(output.status.success(), "{name} failed, with {}\n{complaint}", output.status);
    Ok(output.stdout)
}
