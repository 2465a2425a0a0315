//! `spirant new`.

use crate::examples::cargo;
use crate::harness::{Done, Folder};

#[test]
fn a_new_project_runs_after_it_is_moved() {
    let folder = Folder::new();
    // A quote cannot be in a name on Windows.
    let name = if cfg!(windows) { "My l'été $x" } else { "My \"l'été\" $x" };
    folder.spirant(&["new", &format!("first/{name}")]).ok().says("Created `my-l-t-x`");
    std::fs::rename(folder.path("first"), folder.path("second")).unwrap();
    let project = folder.path("second").join(name);

    let picture = Done::of(cargo(&project).arg("run")).ok();
    assert!(!picture.stderr.contains("warning"), "{}", picture.stderr);
    assert!(picture.stdout.contains("@@@@@@") && picture.stdout.ends_with("The CPU agrees.\n"));
    let tree = Done::of(cargo(&project).args(["tree", "--prefix=none"])).ok().stdout;
    for line in tree.lines().filter(|line| line.starts_with("spirant")) {
        assert!(line.contains("third-party"), "{line}");
    }
    Done::of(cargo(&project).args(["test", "-p", "kernels", "--lib"])).ok();
    Done::of(cargo(&project).args(["fmt", "--check"])).ok();
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::with("old/Cargo.toml", "mine");
    std::fs::create_dir(folder.path("empty")).unwrap();
    for name in ["old", "empty", "old/Cargo.toml", "."] {
        folder.spirant(&["new", name]).refused(1, "already exists");
    }
    folder.spirant(&["new", "old/Cargo.toml/inner"]).refused(1, "cannot create");
    assert_eq!(folder.read("old/Cargo.toml"), b"mine");
    assert_eq!(folder.names(), ["empty", "old"]);
}
