//! Builds and runs real projects with cargo. They share a target folder, so Spirant is built once.

mod refusals;
mod reruns;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");
const TEMPORARY: &str = env!("CARGO_TARGET_TMPDIR");

fn cargo(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder).args(["--offline", "--color=never"]).args(args.split(' '));
    command.env("CARGO_TARGET_DIR", Path::new(TEMPORARY).join("projects"));
    command.envs([("SPIRANT_VERIFY", "1"), ("SPIRANT_VALIDATE", "1")]);
    command
}

/// What a command wrote to both streams.
#[track_caller]
fn said(command: &mut Command, succeeds: bool) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.success(), succeeds, "{said}");
    said
}

#[track_caller]
fn expect_in(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.replace('\\', "/").contains(part), "no {part:?} in:\n{text}");
    }
}

/// Starts a project from the versions that this workspace has fetched.
fn lock_like_ours(folder: &Path) {
    fs::copy(Path::new(CRATE).join("../../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
}

/// A host whose kernels are in `gpu code`, and use a crate in `maths`.
struct Project(PathBuf);

impl Project {
    /// Cargo would confuse packages of one name in the shared target folder.
    fn new(name: &str) -> Self {
        let project = Self(Path::new(TEMPORARY).join("build sources é").join(name));
        _ = fs::remove_dir_all(&project.0);
        let ours = |name| format!("{name}.path = {:?}", Path::new(CRATE).with_file_name(name));
        let package = |part| format!("[package]\nname = '{name}-{part}'\nedition = '2024'\n");
        let manifest = format!(
            "{}[workspace]\n[profile.dev]\ndebug = false\n[build-dependencies]\n{}\n[dependencies]\n{}\n\
             kernels = {{ package = '{name}-kernels', path = 'gpu code' }}\n",
            package("host"),
            ours("spirant-build"),
            ours("spirant-runtime"),
        );
        project.write("Cargo.toml", &manifest);
        let manifest = format!(
            "{}[lints.rust]\nunexpected_cfgs = 'allow'\n[features]\nwide = []\n[dependencies]\n{}\n\
             maths = {{ package = '{name}-maths', path = '../maths' }}\n",
            package("kernels"),
            ours("spirant-std"),
        );
        project.write("gpu code/Cargo.toml", &manifest);
        project.write("maths/Cargo.toml", &package("maths"));
        project.write("maths/src/lib.rs", "#![no_std]\npub const STEP: u32 = 1;");
        lock_like_ours(&project.0);
        project.options("");
        project.host("");
        project
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.0.join(path).parent().unwrap()).unwrap();
        fs::write(self.0.join(path), text).unwrap();
    }

    fn options(&self, calls: &str) {
        let builder = r#"spirant_build::Builder::new("gpu code").name("kernels")"#;
        self.write("build.rs", &format!("fn main() {{ {builder}{calls}.build(); }}"));
    }

    /// The text starts on line 2.
    fn kernels(&self, text: &str) {
        self.write(
            "gpu code/src/lib.rs",
            &format!("#![no_std] use spirant_std::prelude::*;\n{text}"),
        );
    }

    /// The body of `main`, which starts on line 2 and has `device`.
    fn host(&self, text: &str) {
        let head = "#![allow(unused)] mod gpu { spirant_runtime::include_kernels!(kernels); } \
                    fn main() -> spirant_runtime::Result<()> { let device = &spirant_runtime::Device::new()?;";
        self.write("src/main.rs", &format!("{head}\n{text}\nOk(()) }}"));
    }

    #[track_caller]
    fn error(&self) -> String {
        said(&mut cargo(&self.0, "build"), false)
    }
}

#[test]
fn the_fixture_passes_its_tests_and_lints_and_runs_without_a_driver() {
    let fixture = Path::new(CRATE).join("tests/fixture");
    lock_like_ours(&fixture);
    let run = |args| said(&mut cargo(&fixture, args), true);
    expect_in(&run("test --test launches"), &["structs_cross_as_they_are ... ok"]);
    // In a process of its own, since the two drivers bring versions of LLVM that clash.
    let is_sweep = std::env::var_os("SPIRANT_SWEEP").is_some_and(|value| value == "1");
    let some = "test --test launches -- structs_cross a_panic_is threads_share a_second_build";
    let mut on_opencl = cargo(&fixture, if is_sweep { "test --test launches" } else { some });
    expect_in(&said(on_opencl.env("ON_OPENCL", "1"), true), &["structs_cross_as_they_are ... ok"]);
    run("clippy --all-targets -- -D warnings");
    run("fmt --check");

    let with_driver = run("run");
    let missing = fixture.join("no driver.json");
    let without = said(cargo(&fixture, "run").env("VK_DRIVER_FILES", missing), true);
    for said in [&with_driver, &without] {
        expect_in(said, &["hello from 0\nhello from 1\n[42] on "]);
        expect_in(said, &["nothing waited for a failed launch: kernel `look_up` panicked"]);
    }
    assert!(!with_driver.contains("nterpreter"), "{with_driver}");
    expect_in(&without, &["note: no Vulkan device", "on Interpreter"]);

    let linked = run("tree -p fixture-host --edges=normal --prefix=none");
    for compiler in ["spirant ", "spirant-passes ", "spirant-llvm ", "spirant-cargo "] {
        assert!(!linked.lines().any(|line| line.starts_with(compiler)), "{linked}");
    }
}

#[test]
fn shaders_get_modules_beside_the_kernels() {
    let project = Project::new("shaders");
    let manifest = fs::read_to_string(project.0.join("gpu code/Cargo.toml")).unwrap();
    let renamed = "spirv-std.package = 'spirant-std'\nspirv-std.";
    project
        .write("gpu code/Cargo.toml", &manifest.replace("\nspirant-std.", &format!("\n{renamed}")));
    let shader = "pub fn main(color: &mut f32) { *color = 1.0; }";
    project.write(
        "gpu code/src/lib.rs",
        &format!(
            "#![no_std] extern crate spirv_std as spirant_std;
        #[spirant_std::kernel] pub fn main(x: &mut u32) {{ *x = 1; }}
        pub mod sky {{ #[spirv_std::spirv(fragment)] {shader} }}"
        ),
    );
    project.host(
        r#"let json = include_str!(concat!(env!("OUT_DIR"), "/spirant-kernels/sky_main.json"));
        let shaders = spirant_runtime::reflect::Reflection::from_json(json).unwrap().shaders;
        println!("{} {}, {} kernel", shaders[0].stage, shaders[0].name, gpu::MODULES.len());"#,
    );
    expect_in(&said(&mut cargo(&project.0, "run"), true), &["fragment sky::main, 1 kernel"]);
}
