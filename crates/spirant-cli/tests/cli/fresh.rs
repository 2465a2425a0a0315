//! Cargo is run exactly when something that a build depends on may have changed.

#![cfg(unix)]

use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use crate::harness::{Done, Folder, fixture};

/// Stands in for cargo. It notes each run, and after a build runs the commands in `then`, once.
const SPY: &str = r#"#!/bin/sh
here=$(dirname "$0")
echo "$*" >> "$here/log"
"$REAL_CARGO" "$@" || exit
cd "$here"
case "$*" in *" rustc "*) if [ -e then ]; then mv then now; . ./now; fi ;; esac
"#;

struct Project {
    folder: Folder,
    input: &'static str,
}

impl Project {
    fn new(input: &'static str) -> Self {
        let folder = Folder::with("spy.sh", SPY);
        // A file that this process wrote could still be open in another test's child.
        folder.tool("install", &["spy.sh", "spy"]);
        Self { folder, input }
    }

    fn command(&self) -> Command {
        let mut command = self.folder.command(&["run", self.input, "--api=cpu", "--arg=u32[1]"]);
        command.env("CARGO", self.folder.path("spy")).env("REAL_CARGO", env!("CARGO"));
        command
    }

    /// Checks the kernel's result, and gives the run and what cargo was asked.
    #[track_caller]
    fn gives(&self, command: &mut Command, result: u32) -> (Done, String) {
        self.folder.write("log", "");
        let done = Done::of(command).ok();
        assert_eq!(done.stdout, format!("x: u32[1] = [{result}]\n"));
        (done, String::from_utf8(self.folder.read("log")).unwrap())
    }

    #[track_caller]
    fn builds(&self, result: u32) -> String {
        let (_, asked) = self.gives(&mut self.command(), result);
        assert!(asked.contains(" rustc "), "cargo was not run");
        asked
    }

    #[track_caller]
    fn is_fresh(&self, result: u32) -> Done {
        let (done, asked) = self.gives(&mut self.command(), result);
        assert_eq!(asked, "");
        done
    }
}

fn backdate(path: &Path) {
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30);
    File::options().append(true).open(path).unwrap().set_modified(long_ago).unwrap();
}

#[test]
fn a_lone_file_is_followed_whatever_its_times_say() {
    const NUMBER: &str = "a \"é\" $x,#=\\/number: 1.txt";
    let project = Project::new("a \"é\" $x,#=\\/k.rs");
    let folder = &project.folder;
    let kernel = r#"#![no_std] fn unused() {}
        #[spirant_std::kernel] pub fn k(x: &mut u32) {
            *x = include!("number: 1.txt") + option_env!("WORD").map_or(0, str::len) as u32;
        }"#;
    folder.write(project.input, kernel);
    let write = |number: &str| {
        folder.write(NUMBER, number);
        backdate(&folder.path(NUMBER));
    };
    write("1");
    project.builds(1);
    project.is_fresh(1).says("function `unused` is never used");
    assert_eq!(project.gives(project.command().env("UNRELATED", "1"), 1).1, "");

    // The size and the time are the same, so cargo alone would not notice.
    write("2");
    folder.write(
        "then",
        "for it in */number*; do printf 3 > \"$it\"; touch -t 200101010000 \"$it\"; done",
    );
    assert_eq!(project.builds(2).lines().count(), 1, "an edit needs no questions");
    // That edit came during the build.
    project.builds(3);
    project.is_fresh(3);
    project.gives(project.command().env("WORD", "four"), 7);

    // An interrupted build leaves half a lock file, and nothing that the next one trusts.
    let script = r#"while [ "$1" != --manifest-path ]; do shift; done
        printf '[[pack' > "$(dirname "$2")/Cargo.lock"; kill -TERM $PPID"#;
    folder.write("then", script);
    assert_eq!(project.command().output().unwrap().status.signal(), Some(15));
    project.builds(3);
}

#[test]
fn a_crate_is_followed_through_its_manifests_scripts_and_configuration() {
    let project = Project::new("gpu");
    let folder = &project.folder;
    let library = serde_json::Value::from(fixture("../../spirant-std"));
    let manifest = format!(
        "[package]\nname = 'followed'\nedition = '2024'\n[workspace]\n[dependencies]\n\
         spirant-std.path = {library}\nother.path = '../other'\n"
    );
    folder.write("gpu/Cargo.toml", format!("\u{feff}{}", manifest.replace('\n', "\r\n")));
    let kernel = "#![no_std]\n#[spirant_std::kernel] pub fn k(x: &mut u32) { *x = other::N; }";
    folder.write("gpu/src/lib.rs", kernel);
    folder.write("other/Cargo.toml", "[package]\nname = 'other'\nedition = '2024'\n[workspace]");
    let source = "#![no_std] pub const N: u32 =
        match option_env!(\"WORD\") { Some(it) => it.len() as u32, None => 0 };";
    folder.write("other/src/lib.rs", source);
    project.builds(0);
    folder.write("gpu/src/no_module.rs", "");
    project.is_fresh(0);

    folder.write(".cargo/config.toml", "[env]\nWORD = 'a'");
    project.builds(1);
    fs::remove_file(folder.path(".cargo/config.toml")).unwrap();
    let script = r#"fn main() {
        println!("cargo::rerun-if-changed=data");
        println!("cargo::rerun-if-env-changed=MORE");
        let count = std::fs::read_dir("data").unwrap().count() + std::env::var("MORE").iter().count();
        println!("cargo::rustc-env=WORD={}", "x".repeat(count));
    }"#;
    folder.write("other/data/one", "");
    project.builds(0);
    folder.write("other/build.rs", script);
    project.builds(1);
    project.is_fresh(1);
    folder.write("other/data/two", "");
    project.builds(2);
    project.gives(project.command().env("MORE", ""), 3);
    project.builds(2);

    for (file, text) in [
        ("other/Cargo.toml", "[package]\nname = 'other'\nedition = '2024'\n[workspace] # New."),
        ("gpu/Cargo.lock", "version = 4"),
        (".cargo/config", ""),
    ] {
        folder.write(file, text);
        project.builds(2);
    }
    project.is_fresh(2);
    // The toolchain stays, since the variable that rustup has set for the tests comes first.
    folder.write("rust-toolchain.toml", "[toolchain]\ncomponents = []");
    project.builds(2);
    assert_ne!(project.gives(project.command().env("RUSTFLAGS", "-Wunused"), 2).1, "");

    // What a script that names no input depends on is for cargo to say.
    folder.write("other/build.rs", "fn main() {}");
    project.builds(0);
    project.builds(0);
}

/// Cargo still has the first build then, and does not run rustc.
#[test]
fn going_back_to_an_earlier_manifest_gives_the_earlier_result() {
    let project = Project::new("gpu");
    let kernel = "#![no_std] #[spirant_std::kernel]
        pub fn k(x: &mut u32) { *x = cfg!(feature = \"one\").into(); }";
    project.folder.write("gpu/src/lib.rs", kernel);
    let library = serde_json::Value::from(fixture("../../spirant-std"));
    for (default, result) in [("'one'", 1), ("", 0), ("'one'", 1)] {
        let manifest = format!(
            "[package]\nname = 'returning'\nedition = '2024'\n[workspace]\n[dependencies]\n\
             spirant-std.path = {library}\n[features]\none = []\ndefault = [{default}]\n"
        );
        project.folder.write("gpu/Cargo.toml", manifest);
        project.builds(result);
    }
    project.is_fresh(1);
}
