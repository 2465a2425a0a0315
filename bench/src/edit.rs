//! From saving a small kernel that uses glam to seeing its result.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::summary::{Summary, milliseconds};
use crate::{project, release_command};

const KERNEL: &str = "#![no_std]
use glam::Vec3;

#[spirant_std::kernel]
pub fn length(x: &mut f32) {
    *x = Vec3::new(*x, 0.0, 0.0).cross(Vec3::Y).length_squared() + ADDED.0;
}
";

/// One run's time: in all, then rustc's, Spirant's, the driver's, and that of opening the device,
/// which overlaps rustc's.
type Shares = [Duration; 5];

fn show(command: &Path, folder: &Path, added: u32, is_cached: bool) -> Result<Shares> {
    let mut run = Command::new(command);
    run.env("MESA_SHADER_CACHE_DISABLE", (!is_cached).to_string());
    run.env("MESA_SHADER_CACHE_DIR", folder.join("driver-cache"));
    run.args(["run", ".", "--api=vulkan", "--arg=f32[]=2", "--time-passes"]).current_dir(folder);
    let start = Instant::now();
    let output = run.env_remove("CARGO_TARGET_DIR").output()?;
    let mut shares = Shares::default();
    shares[0] = start.elapsed();
    let [result, said] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(result.contains(&format!("[{}.0]", 4 + added)), "wrong result:\n{result}{said}");
    for (time, step) in said.lines().filter_map(|line| line.split_once(" ms  ")) {
        let share = match step {
            "cargo and rustc" => 1,
            "Spirant in all" => 2,
            "driver's pipeline" | "launch" => 3,
            "opening the device, meanwhile" => 4,
            _ => continue,
        };
        shares[share] += Duration::from_secs_f64(time.trim().parse::<f64>()? / 1e3);
    }
    Ok(shares)
}

pub fn run(rounds: u32) -> Result<()> {
    let command = release_command()?;
    let folder = tempfile::tempdir()?;
    let library = crate::quoted(&project().join("crates/spirant-std"));
    let manifest = format!(
        "[package]\nname = \"edited\"\nedition = \"2024\"\n[workspace]\n[lib]\npath = \"lib.rs\"\n\
         [dependencies]\nspirant-std = {{ path = {library}, default-features = false }}\n\
         glam = {{ version = \"0.30\", default-features = false, features = [\"libm\"] }}\n"
    );
    std::fs::write(folder.path().join("Cargo.toml"), manifest)?;
    let save = |added: u32| {
        std::fs::write(folder.path().join("lib.rs"), KERNEL.replace("ADDED", &added.to_string()))
    };
    save(0)?;
    let cold = show(&command, folder.path(), 0, false)?;
    let [mut edited, mut unchanged, mut cached] = [const { Vec::new() }; 3];
    for added in 1..=rounds {
        save(added)?;
        edited.push(show(&command, folder.path(), added, false)?);
        unchanged.push(show(&command, folder.path(), added, false)?);
        // A user's driver has its cache on, and the run before has filled it.
        show(&command, folder.path(), added, true)?;
        cached.push(show(&command, folder.path(), added, true)?);
    }

    println!(
        "milliseconds for `spirant run`: the median of {rounds}, with the driver's cache off but for the last row"
    );
    let row = |label: &str, [all, rustc, own, driver, opening]: [String; 5]| {
        println!("{label:<16}{all:>16}{rustc:>16}{own:>16}{driver:>16}{opening:>16}");
    };
    row("", ["in all", "cargo and rustc", "Spirant", "driver", "opening"].map(String::from));
    row("cold", cold.map(|time| format!("{:.0}", milliseconds(time))));
    for (label, runs) in
        [("one line edited", edited), ("no change", unchanged), ("with the cache", cached)]
    {
        let summary = |n: usize| Summary::of(runs.iter().map(|run| run[n]).collect()).to_string();
        row(label, std::array::from_fn(summary));
    }
    Ok(())
}
