//! Compiles the manual's samples, and runs its commands.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::{PAGES, path};
use crate::examples::cargo;
use crate::harness::{Done, Folder, PANICKED};

/// The files of the host program, and its kernels.
const PROJECT_FILES: [&str; 3] = ["build.rs", "src/main.rs", "kernels.rs"];

#[derive(Default)]
struct Samples {
    files: BTreeMap<&'static str, String>,
    /// The Rust blocks that name no file.
    items: Vec<&'static str>,
    /// Each command, and the lines that it prints.
    commands: Vec<(&'static str, Vec<&'static str>)>,
}

fn file_name(block: &str) -> Option<&str> {
    let first = block.lines().next()?;
    let name = first.strip_prefix("// ").or(first.strip_prefix("; "))?;
    Some(name).filter(|name| name.contains('.') && !name.contains(' '))
}

fn samples() -> Samples {
    let mut all = Samples::default();
    for page in PAGES.iter() {
        for (language, text) in &page.blocks {
            match (&language[..], file_name(text)) {
                (_, Some(name)) => *all.files.entry(name).or_default() += text,
                ("rust", _) => all.items.push(text),
                ("console", _) => text.lines().for_each(|line| match line.strip_prefix("$ ") {
                    Some(command) => all.commands.push((command, Vec::new())),
                    None => all.commands.last_mut().unwrap().1.push(line),
                }),
                ("sh" | "text" | "toml" | "json", _) => {}
                _ => panic!("{}: nothing would check this block:\n{text}", page.name),
            }
        }
    }
    all
}

/// A shell that finds the commands under test, with the harness's settings.
fn shell(folder: &Folder, line: &str) -> Command {
    let spirant = folder.command(&[""]);
    let programs = Path::new(spirant.get_program()).parent().unwrap().to_owned();
    let search = env::var_os("PATH").unwrap();
    let search = env::join_paths([programs].into_iter().chain(env::split_paths(&search))).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder.path("")).env("PATH", search);
    shell.envs(spirant.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.env("CPATH", path("crates/spirant-c/include")).env("ZIG_GLOBAL_CACHE_DIR", ".");
    shell
}

#[test]
fn commands_print_what_is_shown() {
    let (Samples { files, commands, .. }, folder) = (samples(), Folder::new());
    files.iter().for_each(|(name, text)| folder.write(name, text));
    for (line, shown) in &commands {
        let panics = shown.iter().any(|line| line.contains(" panicked at "));
        let done = Done::of(&mut shell(&folder, line)).exits(if panics { PANICKED } else { 0 });
        let printed = done.stdout + &done.stderr;
        let mut rest = printed.lines();
        for wanted in shown.iter().filter(|line| **line != "...") {
            assert!(rest.any(|it| it == *wanted), "`{line}` lacks\n{wanted}\nin\n{printed}");
        }
    }
    let is_used = |name| commands.iter().any(|(line, _)| line.split(' ').any(|word| word == name));
    for &name in files.keys().filter(|&&name| !is_used(name) && !PROJECT_FILES.contains(&name)) {
        folder.spirant(&["build", name]).ok();
    }
}

#[test]
fn the_host_program_runs_with_every_other_sample_in_it() {
    let Samples { files, items, .. } = samples();
    let [mut script, mut main, kernels] = PROJECT_FILES.map(|name| files[name].clone());
    for (index, text) in items.iter().enumerate() {
        // The build script has the compiler already.
        let file = if text.contains("spirant_runtime") { &mut main } else { &mut script };
        writeln!(file, "#[allow(dead_code)] mod sample{index} {{\n{text}}}").unwrap();
    }
    let ours = |name: &str| format!("{name}.path = {:?}\n", path(&format!("crates/{name}")));
    // Cargo would confuse packages of one name and version in the shared target folder.
    let package = |name| {
        format!("[package]\nname = '{name}'\nversion = '0.0.1'\nedition = '2024'\n[dependencies]\n")
    };
    let manifest = [
        package("manual"),
        "kernels.path = 'kernels'\n".into(),
        ours("spirant-runtime"),
        "[workspace]\n[build-dependencies]\n".into(),
        ["spirant", "spirant-build", "spirant-reflect"].map(ours).concat(),
    ];
    let library = ours("spirant-std") + "spirant-std.default-features = false\n";

    let project = Folder::with("Cargo.toml", manifest.concat());
    project.write("Cargo.lock", fs::read(path("Cargo.lock")).unwrap());
    project.write("build.rs", script);
    project.write("src/main.rs", main);
    project.write("kernels/Cargo.toml", package("kernels") + &library);
    project.write("kernels/src/lib.rs", kernels);
    let cargo = |args: &[&str]| Done::of(cargo(&project.path("")).args(args).arg("--offline")).ok();
    let ran = cargo(&["run"]);
    assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
    assert!(cargo(&["test", "-p", "kernels", "--lib"]).stdout.contains("1 passed"));
}
