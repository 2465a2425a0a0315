//! The programs in `examples`. Each fails unless the device's result is the CPU's.

use std::path::Path;
use std::process::Command;
use std::sync::Once;

use crate::harness::{Done, Folder, fixture};

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/projects");

/// Cargo in a project, with every check on. Projects share their dependencies' builds.
pub fn cargo(project: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(project).envs([("SPIRANT_VERIFY", "1"), ("SPIRANT_VALIDATE", "1")]);
    command.envs([("CARGO_TARGET_DIR", TARGET), ("CARGO_PROFILE_DEV_DEBUG", "false")]);
    command
}

/// Runs an example on Vulkan.
fn run(folder: &Folder, example: &str, args: &[&str]) -> String {
    static BUILT: Once = Once::new();
    BUILT
        .call_once(|| _ = Done::of(cargo(fixture("../../../examples").as_ref()).arg("build")).ok());
    let mut command = Command::new(Path::new(TARGET).join("debug").join(example));
    command.args(args).current_dir(folder.path("")).env("SPIRANT_VALIDATE", "1");
    let said = Done::of(&mut command).ok().stdout;
    assert!(said.contains("the CPU agrees") && !said.contains("interpreter"), "{said}");
    said
}

#[test]
fn the_path_tracer_writes_a_picture() {
    let folder = Folder::new();
    run(&folder, "path-tracer", &["out.png", "40", "20"]);
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(folder.read("out.png"))).read_info().unwrap();
    let mut pixels = vec![0; 40 * 30 * 4];
    reader.next_frame(&mut pixels).unwrap();
    let [r, g, b, a] = pixels.as_chunks().0[16 * 40 + 7];
    assert!(r / 2 > g && r / 2 > b && a == 255, "the left sphere is not red: {r}, {g}, {b}");
}

#[test]
fn the_radix_sort_takes_any_number_of_keys() {
    for count in ["0", "1", "128", "40003"] {
        run(&Folder::new(), "radix-sort", &[count]);
    }
}

#[test]
fn the_hash_search_finds_the_least_solution() {
    // The number is from Python's hashlib.
    assert!(run(&Folder::new(), "hash-search", &["Spirant", "12"]).contains("found 5850 in"));
}
