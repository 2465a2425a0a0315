//! `spirant build --watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::harness::{Folder, fixture};

/// Ends a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(600);

struct Watcher(Child, Receiver<String>);

impl Watcher {
    fn start(folder: &Folder, input: &str) -> Self {
        let mut command = folder.command(&["build", input, "--watch", "-o", "k.spv"]);
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, receiver)) =
            (BufReader::new(child.stderr.take().unwrap()).lines(), channel());
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|it| sender.send(it)));
        Self(child, receiver)
    }

    /// All that the next build says.
    fn next_build(&self) -> String {
        let mut said = String::new();
        while !said.ends_with("Waiting for changes.") {
            said += &self.1.recv_timeout(PATIENCE).unwrap_or_else(|why| panic!("{why}: {said}"));
        }
        said
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn it_follows_dependencies_and_included_files_through_errors() {
    let package = |name| format!("[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n");
    let library = serde_json::Value::from(fixture("../../spirant-std"));
    let dependencies =
        format!("[dependencies]\nspirant-std.path = {library}\nother.path = '../other'");
    let folder = Folder::with("main/Cargo.toml", package("watched") + &dependencies);
    let kernel = "#![no_std]\n#[spirant_std::kernel] pub fn k(x: &mut u32) { *x = other::N; }";
    folder.write("main/src/lib.rs", kernel);
    folder.write("other/Cargo.toml", package("other"));
    folder.write("other/src/lib.rs", "#![no_std]\npub const N: u32 = false;");
    folder.write("number.txt", "1");
    let result = || folder.run("--api=vulkan", &["k.spv", "--arg=u32[1]"])["args"][0][0].take();

    let watcher = Watcher::start(&folder, "main");
    assert!(watcher.next_build().contains("mismatched types"));
    folder.write(
        "other/src/lib.rs",
        "#![no_std]\npub const N: u32 = include!(\"../../number.txt\");",
    );
    assert_eq!(watcher.next_build(), "Wrote `k.spv`. Waiting for changes.");
    assert_eq!(result(), 1);

    folder.write("number.txt", "twenty");
    assert!(watcher.next_build().contains("cannot find value"));
    assert_eq!(result(), 1);
    folder.write("number.txt", "20");
    assert!(watcher.next_build().starts_with("Wrote"));
    assert_eq!(result(), 20);
}
