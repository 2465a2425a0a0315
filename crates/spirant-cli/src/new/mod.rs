//! `spirant new`: a host program and its kernels, with a copy of the libraries that they need.

use std::path::Path;
use std::{fs, io};

use spirant_report::command::uninterrupted;

use crate::diagnostic::{Diagnostic, Emit};
use crate::failure::{Failure, Result};
use crate::{flags, output};

/// Where the copy goes. `cargo vendor` would empty `vendor`.
const COPY: &str = "third-party/spirant";

/// Each file of the copy. There are none if the build script did not find the libraries.
static LIBRARIES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/libraries.rs"));

const TEMPLATE: [(&str, &str); 6] = [
    (".gitignore", "/target\n"),
    ("Cargo.toml", include_str!("host.toml.in")),
    ("build.rs", include_str!("build.rs.in")),
    ("src/main.rs", include_str!("main.rs.in")),
    ("kernels/Cargo.toml", include_str!("kernels.toml.in")),
    ("kernels/src/lib.rs", include_str!("kernels.rs.in")),
];

pub fn create(flags: &flags::New) -> Result<()> {
    uninterrupted(|| create_in(&flags.path))
}

fn create_in(folder: &Path) -> Result<()> {
    let failed = |cause| Failure::file("create", folder, cause);
    if let Some(parent) = folder.parent() {
        fs::create_dir_all(parent).map_err(failed)?;
    }
    // Making the folder is the test, so nothing that appears meanwhile is overwritten.
    fs::create_dir(folder).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => {
            Failure::error(format!("`{}` already exists", folder.display()))
                .help("name a folder that does not")
        }
        _ => failed(cause),
    })?;
    let name = package_name(&folder.file_name().unwrap_or_default().to_string_lossy());
    if let Err(cause) = fill(folder, &name) {
        _ = fs::remove_dir_all(folder);
        return Err(failed(cause));
    }
    if LIBRARIES.is_empty() {
        let message = "this command holds no copy of Spirant's libraries, so the project names them by version";
        let help = "give it the registry or the `[patch]` that the command was installed with";
        Diagnostic { help: Some(help.into()), ..Diagnostic::new(message) }.warning();
    }
    let folder = folder.display();
    output::stderr(&format!("Created `{name}` in `{folder}`. Go there, and try `cargo run`.\n"));
    Ok(())
}

fn fill(folder: &Path, name: &str) -> io::Result<()> {
    let write = |path: &Path, bytes: &[u8]| {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    };
    for (path, text) in TEMPLATE {
        let mut text = text.replace("$NAME", name).replace("$COPY", COPY);
        for library in ["spirant-build", "spirant-runtime", "spirant-std"] {
            let source = match LIBRARIES {
                [] => format!("version = \"{}\"", env!("CARGO_PKG_VERSION")),
                _ => format!("path = \"{COPY}/crates/{library}\""),
            };
            text = text.replace(&format!("${library}"), &source);
        }
        write(&folder.join(path), text.as_bytes())?;
    }
    LIBRARIES.iter().try_for_each(|(path, bytes)| write(&folder.join(COPY).join(path), bytes))
}

/// A name that cargo takes, as near as can be to the folder's. It needs no quoting.
fn package_name(folder: &str) -> String {
    /// Cargo's own folders, and the kernel crate.
    const TAKEN: [&str; 5] = ["build", "deps", "examples", "incremental", "kernels"];
    let words = folder.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase();
    let is_taken = TAKEN.contains(&&*name) || name.starts_with("spirant");
    match name.chars().next() {
        None => "app".into(),
        Some(first) if is_taken || first.is_ascii_digit() => format!("app-{name}"),
        Some(_) => name,
    }
}

#[cfg(test)]
mod tests {
    use super::package_name;

    #[test]
    fn any_folder_gives_a_name_that_cargo_takes() {
        for (folder, name) in [
            ("demo_2", "demo_2"),
            ("My \"café\" $COPY\n[x]", "my-caf-copy-x"),
            ("3d", "app-3d"),
            ("日本", "app"),
            ("build", "app-build"),
            ("Spirant-std", "app-spirant-std"),
        ] {
            assert_eq!(package_name(folder), name);
        }
    }
}
