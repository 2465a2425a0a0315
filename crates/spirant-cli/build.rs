//! Puts the source of the libraries that a project needs into the command, for `spirant new`.
//!
//! They are in no registry, and the folder that the command was built in may not last. In a
//! checkout and among unpacked packages alike, they lie beside this crate.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::{Table, Value};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What a new project names. They name the others.
const ROOTS: [&str; 3] = ["spirant-build", "spirant-runtime", "spirant-std"];

/// For each file of the bundle, a Rust expression for its bytes.
#[derive(Default)]
struct Bundle(BTreeMap<String, String>);

fn main() -> Result<()> {
    let here = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").ok_or("cargo runs this")?);
    println!("cargo::rerun-if-changed=build.rs");
    let mut list = String::from("&[\n");
    for (name, bytes) in Bundle::beside(&here)?.unwrap_or_default().0 {
        writeln!(list, "({name:?}, {bytes}),")?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo runs this")?);
    Ok(fs::write(out.join("libraries.rs"), list + "]")?)
}

fn read_manifest(folder: &Path) -> Result<Table> {
    let path = folder.join("Cargo.toml");
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(fs::read_to_string(path)?.parse()?)
}

impl Bundle {
    /// `None` if a library is elsewhere, as it may be under a `[patch]`.
    fn beside(here: &Path) -> Result<Option<Self>> {
        let siblings = here.parent().ok_or("a crate has a parent folder")?;
        let mut bundle = Self::default();
        let mut wanted = ROOTS.map(String::from).to_vec();
        while let Some(name) = wanted.pop() {
            let place = format!("crates/{name}");
            if bundle.0.contains_key(&format!("{place}/Cargo.toml")) {
                continue;
            }
            let names = [format!("{name}-{}", env!("CARGO_PKG_VERSION")), name];
            let mut folders = names.iter().map(|name| siblings.join(name));
            let Some(folder) = folders.find(|it| it.join("Cargo.toml").is_file()) else {
                return Ok(None);
            };
            let mut manifest = read_manifest(&folder)?;
            wanted.extend(as_dependency(&mut manifest));
            bundle.add_text(&format!("{place}/Cargo.toml"), &manifest.to_string());
            bundle.add(&format!("{place}/src"), &folder.join("src"))?;
            bundle.add(&format!("{place}/build.rs"), &folder.join("build.rs"))?;
        }

        // A package's manifest is complete; in a checkout, it inherits from the workspace.
        let mut workspace = Table::new();
        if read_manifest(here)?["package"]["version"].is_table() {
            let root = read_manifest(&siblings.join(".."))?;
            workspace = root["workspace"].as_table().ok_or("a workspace is a table")?.clone();
            workspace.retain(|key, _| ["package", "dependencies"].contains(&key));
        }
        workspace.extend(toml::toml! { resolver = "3" members = ["crates/*"] });
        bundle.add_text("Cargo.toml", &toml::toml! { workspace = workspace }.to_string());
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            bundle.add(licence, &here.join(licence))?;
        }
        Ok(Some(bundle))
    }

    fn add_text(&mut self, name: &str, text: &str) {
        self.0.insert(name.into(), format!("{text:?}.as_bytes()"));
    }

    /// Adds a file, or all that is under a folder.
    fn add(&mut self, name: &str, path: &Path) -> Result<()> {
        if path.is_dir() {
            println!("cargo::rerun-if-changed={}", path.display());
            for entry in fs::read_dir(path)? {
                let entry = entry?;
                self.add(&format!("{name}/{}", entry.file_name().display()), &entry.path())?;
            }
        } else if path.is_file() {
            let path = path.to_str().ok_or("cargo needs paths in UTF-8")?;
            self.0.insert(name.into(), format!("include_bytes!({path:?})"));
        }
        Ok(())
    }
}

/// Leaves only what building the library needs, with Spirant's other crates beside it. Returns
/// their names.
fn as_dependency(manifest: &mut Table) -> Vec<String> {
    for section in ["dev-dependencies", "test", "example", "bench", "lints"] {
        manifest.remove(section);
    }
    // Unlike a registry's crates, these would show a newer compiler's warnings.
    manifest.extend(toml::toml! { [lints.rust] warnings = "allow" });
    let mut names = Vec::new();
    for section in ["dependencies", "build-dependencies"] {
        let list = manifest.get_mut(section).and_then(Value::as_table_mut).into_iter().flatten();
        for (name, dependency) in list.filter(|(name, _)| name.starts_with("spirant")) {
            if let Some(table) = dependency.as_table_mut()
                && !table.contains_key("workspace")
            {
                table.insert("path".into(), format!("../{name}").into());
            }
            names.push(name.clone());
        }
    }
    names
}
