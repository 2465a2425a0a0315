//! Builds real crates with the installed toolchain.

mod attribute;
mod projects;
mod shaders;

use std::fs;
use std::path::{Path, PathBuf};

use spirant_cargo::{Built, Error, Options};

/// A folder of sources. All of them share a target folder, so that dependencies are built once.
struct Tree(PathBuf);

impl Tree {
    /// Writes the files afresh. `$STD` stands for the path of spirant-std, as a TOML string.
    fn new(name: &str, files: &[(&str, &str)]) -> Self {
        let tree = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("driver sources é").join(name));
        let _ = fs::remove_dir_all(&tree.0);
        for (path, text) in files {
            tree.write(path, text);
        }
        tree
    }

    fn write(&self, path: &str, text: &str) {
        let library = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("spirant-std");
        let library = toml::Value::from(library.to_str().unwrap()).to_string();
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("$STD", &library)).unwrap();
    }

    fn build_with(&self, input: &str, change: impl FnOnce(&mut Options)) -> Result<Built, Error> {
        let mut options = Options::default();
        options.target_dir = Some(env!("CARGO_TARGET_TMPDIR").into());
        change(&mut options);
        spirant_cargo::build(&self.0.join(input), &options)
    }

    #[track_caller]
    fn build(&self, input: &str) -> Built {
        self.build_with(input, |_| ()).unwrap_or_else(|error| panic!("{error}"))
    }

    #[track_caller]
    fn error(&self, input: &str) -> String {
        self.build_with(input, |_| ()).unwrap_err().to_string()
    }
}

/// Whether the bitcode has this kernel. Symbol names are stored as plain text.
fn has_kernel(built: &Built, path: &str) -> bool {
    let name = format!("spirant.kernel.1.{path}");
    fs::read(&built.bitcode).unwrap().windows(name.len()).any(|bytes| bytes == name.as_bytes())
}

#[track_caller]
fn expect_in(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
