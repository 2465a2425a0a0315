//! Inputs, and what cargo would honour in them.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Tree, expect_in, has_kernel};

const KERNEL: &str = "#![no_std]\n#[spirant_std::kernel] pub fn step(x: &mut u32) { *x += 1; }\n";

fn package(name: &str, rest: &str) -> String {
    format!(
        "[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2024'\n\
         [dependencies]\nspirant-std.path = $STD\n{rest}"
    )
}

fn list(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| name(entry).unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_lone_file_is_rebuilt_only_when_it_changes() {
    let file = "2 my=kernél.rs";
    let tree = Tree::new("lone", &[(file, &format!("\u{feff}{}", KERNEL.replace('\n', "\r\n")))]);
    let first = tree.build(file);
    assert!(has_kernel(&first, &format!("{}::step", first.name)) && !first.fresh);
    assert!(tree.build(file).fresh);

    fs::remove_file(&first.bitcode).unwrap();
    assert!(has_kernel(&tree.build(file), &first.name));
    tree.write(file, &KERNEL.replace("step", "other"));
    assert!(has_kernel(&tree.build(file), &format!("{}::other", first.name)));
    assert_eq!(list(&tree.0), [file]);
}

#[test]
fn diagnostics_are_passed_through() {
    let tree = Tree::new("diagnostics", &[("k.rs", &format!("{KERNEL}fn unused() {{}}"))]);
    for _ in 0..2 {
        expect_in(&tree.build("k.rs").warnings, "warning: function `unused` is never used");
    }
    tree.write("k.rs", &format!("{KERNEL}const X: u32 = 1.5;"));
    let error = tree.error("k.rs");
    expect_in(&error, "error[E0308]: mismatched types");
    expect_in(&error, "k.rs:3:16");
}

#[test]
fn std_may_come_and_go() {
    let tree = Tree::new("std", &[]);
    for source in [KERNEL, &KERNEL.replace("#![no_std]", ""), KERNEL] {
        tree.write("k.rs", source);
        let built = tree.build("k.rs");
        assert!(has_kernel(&built, "k::step"));
        assert_eq!(built.warnings, "");
    }
}

#[test]
fn a_member_gets_its_workspace_features_patches_and_configuration() {
    let workspace = "[workspace]\nmembers = ['gpu', 'host']\nresolver = '3'\n\
                     [workspace.dependencies]\nlibm = '0.2'\n\
                     [patch.crates-io]\nitoa.path = 'our itoa'\n\
                     [profile.release]\ndebug-assertions = true";
    let gpu = "libm.workspace = true\nitoa = '1'\n[features]\ndefault = ['a']\na = []\nb = []";
    let source = r#"#![no_std]
        const _: () = assert!(itoa::PATCHED && !cfg!(debug_assertions));
        const _: &str = env!("FROM_CONFIG");
        const _: () = assert!(file!().len() == "gpu/src/lib.rs".len());
        #[cfg(feature = "a")] #[spirant_std::kernel] fn a() {}
        #[cfg(feature = "b")] #[spirant_std::kernel] fn b() {}"#;
    let config = "[env]\nFROM_CONFIG = '1'\n[build]\nrustflags = ['-Cno-such-flag']\n\
                  [profile.release]\ndebug-assertions = true\npackage.'*'.opt-level = 3";
    let tree = Tree::new(
        "workspace",
        &[
            ("Cargo.toml", workspace),
            (".cargo/config.toml", config),
            ("gpu/Cargo.toml", &package("gpu-code", gpu)),
            ("gpu/src/lib.rs", source),
            ("host/Cargo.toml", &package("host", "")),
            ("host/src/main.rs", "fn main() {}"),
            ("our itoa/Cargo.toml", "[package]\nname = 'itoa'\nversion = '1.99.0'"),
            ("our itoa/src/lib.rs", "#![no_std] pub const PATCHED: bool = true;"),
        ],
    );
    let kernels = |built| ["gpu_code::a", "gpu_code::b"].map(|name| has_kernel(&built, name));
    assert_eq!(kernels(tree.build("gpu")), [true, false]);
    let only_b = tree.build_with("Cargo.toml", |options| {
        options.package = Some("gpu-code".into());
        (options.features, options.no_default_features) = (vec!["gpu-code/b,".into()], true);
    });
    assert_eq!(kernels(only_b.unwrap()), [false, true]);
    let all = tree.build_with("gpu", |options| options.all_features = true);
    assert_eq!(kernels(all.unwrap()), [true, true]);

    expect_in(&tree.error(""), "choose one with --package: gpu-code, host");
    expect_in(&tree.error("host"), "`host` has no Rust library");
    let unknown = tree.build_with("gpu", |options| options.features = vec!["c".into()]);
    expect_in(&unknown.unwrap_err().to_string(), "no feature `c`; it has a, b, default");
    assert_eq!(list(&tree.0), [".cargo", "Cargo.toml", "gpu", "host", "our itoa"]);
    assert_eq!(list(&tree.0.join("gpu")), ["Cargo.toml", "src"]);
}

#[test]
fn an_override_that_would_break_barriers_is_refused() {
    let config = "[profile.release.package.eager]\nopt-level = 2";
    let manifest = package("eager", "[workspace]");
    let files =
        [("Cargo.toml", &*manifest), ("src/lib.rs", KERNEL), (".cargo/config.toml", config)];
    expect_in(&Tree::new("override", &files).error(""), "sets an opt-level for `eager`");
}

#[test]
fn the_lock_file_decides_versions() {
    // A registry in a folder, with two versions that each name a kernel.
    let config = "[registries.local]\nindex = 'sparse+https://registry.invalid/'\n\
                  [source.original]\nregistry = 'sparse+https://registry.invalid/'\n\
                  replace-with = 'folder'\n[source.folder]\ndirectory = 'registry'";
    let manifest = package("locked", "named = { version = '1', registry = 'local' }\n[workspace]");
    let source = "#![no_std] named::kernel!();";
    let files =
        [("Cargo.toml", &*manifest), ("src/lib.rs", source), (".cargo/config.toml", config)];
    let tree = Tree::new("locked", &files);
    let publish = |minor: u32| {
        let write = |file, text: &str| tree.write(&format!("registry/{minor}/{file}"), text);
        write("Cargo.toml", &format!("[package]\nname = 'named'\nversion = '1.{minor}.0'"));
        write(".cargo-checksum.json", r#"{"files": {}}"#);
        let body = format!("#[spirant_std::kernel] fn v{minor}() {{}}");
        write(
            "src/lib.rs",
            &format!("#![no_std] #[macro_export] macro_rules! kernel {{ () => {{ {body} }} }}"),
        );
    };
    let lock = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["generate-lockfile", "--offline", "--quiet"]).current_dir(&tree.0);
        assert!(cargo.status().unwrap().success());
        fs::read(tree.0.join("Cargo.lock")).unwrap()
    };
    let build_locked =
        || tree.build_with("", |options| (options.locked, options.offline) = (true, true));

    publish(0);
    expect_in(&build_locked().unwrap_err().to_string(), "--locked");
    let first_lock = lock();
    publish(1);
    assert!(has_kernel(&build_locked().unwrap(), "locked::v0"));
    assert_eq!(fs::read(tree.0.join("Cargo.lock")).unwrap(), first_lock);
    lock();
    assert!(has_kernel(&build_locked().unwrap(), "locked::v1"));
}

#[test]
fn two_builds_at_once_agree() {
    let tree = Tree::new("concurrent", &[("k.rs", KERNEL)]);
    let build = || fs::read(tree.build("k.rs").bitcode).unwrap();
    std::thread::scope(|scope| {
        let other = scope.spawn(build);
        assert!(build() == other.join().unwrap());
    });
}

#[test]
fn bad_inputs_are_named() {
    let manifest = package("broken", "gone.path = 'gone'\n[workspace]");
    let files = [("notes.txt", ""), ("a/Cargo.toml", "[package"), ("b/Cargo.toml", &manifest)];
    let tree = Tree::new("bad", &files);
    tree.write("b/src/lib.rs", KERNEL);
    expect_in(&tree.error("missing.rs"), "missing.rs");
    expect_in(&tree.error("notes.txt"), "neither a folder with a Cargo.toml nor a .rs file");
    expect_in(&tree.error(""), "neither a folder with a Cargo.toml nor a .rs file");
    expect_in(&tree.error("a"), "Cargo.toml:1:9");
    expect_in(&tree.error("b"), "gone");
}

/// Runs itself again as a build script would find itself: among another build's variables.
#[test]
fn the_surrounding_build_does_not_leak_in() {
    if std::env::var_os("CARGO_FEATURE_OUTER").is_none() {
        let mut test = Command::new(std::env::current_exe().unwrap());
        test.args(["--exact", std::thread::current().name().unwrap()]).envs([
            ("CARGO_FEATURE_OUTER", "1"),
            ("CARGO_ENCODED_RUSTFLAGS", "-Copt-level=3\x1f-Cdebug-assertions\x1f--cfg\x1fkept"),
            ("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true"),
            ("CARGO_PROFILE_SPIRANT_OPT_LEVEL", "2"),
            ("CARGO_BUILD_TARGET", "no-such-target"),
            ("CARGO_INCREMENTAL", "1"),
            ("RUSTC_WORKSPACE_WRAPPER", "no-such-wrapper"),
        ]);
        return expect_in(&String::from_utf8_lossy(&test.output().unwrap().stdout), "ok. 1 passed");
    }
    let check = r#"const _: () = assert!(
        cfg!(kept) && !cfg!(debug_assertions) && option_env!("CARGO_FEATURE_OUTER").is_none());"#;
    let tree = Tree::new("environment", &[("k.rs", &format!("{KERNEL}{check}"))]);
    assert!(has_kernel(&tree.build("k.rs"), "k::step"));
}
