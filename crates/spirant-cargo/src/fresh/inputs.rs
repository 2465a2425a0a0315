//! What one crate or one run of a build script read, from the notes that lie beside its output.
//!
//! Cargo does not promise where those are. If they are not found, the list is not complete.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Unit;
use crate::project::Project;

/// A script that watches more than this is left to cargo.
const MAX_FILES: usize = 10_000;

#[derive(Default)]
pub struct Inputs {
    /// Without those that cargo or a build put there.
    pub files: Vec<PathBuf>,
    pub variables: Vec<String>,
    pub is_complete: bool,
    /// A file without which cargo does this step again.
    pub product: PathBuf,
}

/// The package that a step belongs to.
pub struct Package {
    pub folder: PathBuf,
    /// If not, it is from a registry or from git, and its files are taken never to change.
    pub is_local: bool,
}

impl Inputs {
    pub fn of_crate(unit: &Unit, is_script: bool, package: &Package, project: &Project) -> Self {
        let Some(output) = unit.files.first() else { return Self::default() };
        let Some(notes) = dep_info(output, is_script) else { return Self::default() };
        let Ok(text) = fs::read_to_string(&notes) else { return Self::default() };
        let product = if is_script { notes.with_extension(EXE_EXTENSION) } else { output.clone() };
        let (files, variables) = parse_dep_info(&text);
        let is_complete = !files.is_empty();
        Self { files, variables, is_complete, product }.resolve(package, project)
    }

    pub fn of_script_run(out_dir: &Path, package: &Package, project: &Project) -> Self {
        let product = out_dir.with_file_name("output");
        let Ok(bytes) = fs::read(&product) else { return Self::default() };
        let text = String::from_utf8_lossy(&bytes);
        let values = |key: &'static str| {
            let lines = text.lines().filter_map(|line| line.trim().strip_prefix("cargo:"));
            lines.filter_map(move |line| line.trim_start_matches(':').strip_prefix(key))
        };
        let files: Vec<_> = values("rerun-if-changed=").map(PathBuf::from).collect();
        let variables: Vec<_> = values("rerun-if-env-changed=").map(String::from).collect();
        // A script that names nothing depends on what cargo counts as part of its package.
        let is_complete = !package.is_local || !files.is_empty() || !variables.is_empty();
        Self { files, variables, is_complete, product }.resolve(package, project)
    }

    /// Makes the paths those of the user's own files, and adds what is in folders.
    fn resolve(mut self, package: &Package, project: &Project) -> Self {
        let named = std::mem::take(&mut self.files).into_iter();
        let mut pending: Vec<_> = named
            .map(|file| project.copies.original_source(package.folder.join(file)))
            .filter(|file| package.is_local || !file.starts_with(&package.folder))
            .collect();
        while let Some(path) = pending.pop() {
            let metadata = path.metadata().ok().filter(|_| self.files.len() < MAX_FILES);
            self.is_complete &= metadata.is_some();
            let Some(metadata) = metadata.filter(|_| !path.starts_with(&project.work.path)) else {
                continue;
            };
            if metadata.is_dir() {
                let entries = fs::read_dir(&path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
                self.is_complete &= entries.is_ok();
                pending.extend(entries.iter().flatten().map(fs::DirEntry::path));
            }
            self.files.push(path);
        }
        self
    }
}

/// rustc's list of what it read to make `output`.
fn dep_info(output: &Path, is_script: bool) -> Option<PathBuf> {
    if is_script {
        // Cargo names a link to the program, which has a folder to itself.
        let mut files = fs::read_dir(output.parent()?).ok()?.flatten().map(|entry| entry.path());
        return files.find(|file| file.extension().is_some_and(|it| it == "d"));
    }
    let stem = output.file_stem()?.to_str()?;
    let stems = stem.strip_prefix("lib").into_iter().chain([stem]);
    stems.map(|stem| output.with_file_name(format!("{stem}.d"))).find(|file| file.is_file())
}

/// The files, each of which has a rule to itself, and the variables. Only spaces are escaped.
fn parse_dep_info(text: &str) -> (Vec<PathBuf>, Vec<String>) {
    let (mut files, mut variables) = (Vec::new(), Vec::new());
    for line in text.lines() {
        if let Some(variable) = line.strip_prefix("# env-dep:") {
            variables.extend(variable.split('=').next().map(String::from));
        } else if let Some(file) = line.strip_suffix(':').filter(|it| !it.contains(": ")) {
            files.push(file.replace("\\ ", " ").into());
        }
    }
    (files, variables)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_names_come_through() {
        let text = "x.d: a:\\ b.rs c:\r\n\r\na:\\ b.rs:\r\nC:\\é\\\\ $#.rs:\nc::\n\n\
                    # env-dep:SET=a=b:\n# env-dep:UNSET\n";
        let (files, variables) = parse_dep_info(text);
        assert_eq!(files, ["a: b.rs", "C:\\é\\ $#.rs", "c:"].map(PathBuf::from));
        assert_eq!(variables, ["SET", "UNSET"]);
    }
}
