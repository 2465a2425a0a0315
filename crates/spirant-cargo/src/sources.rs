//! The files that a build read.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;

use crate::{Built, Error, Result, files};

impl Built {
    /// The files and folders whose change calls for another build: the sources of the crate and its
    /// local dependencies, what they include or their scripts watch, manifests and configuration.
    pub fn sources(&self) -> Result<Vec<PathBuf>, Error> {
        let list = self.list_of_sources();
        let list = list.ok_or_else(|| Error::Cargo(io::Error::other("it named no output")))?;
        let mut all = prerequisites(&files::read(&list)?);
        all.extend(self.mirrored.iter().cloned());
        let mut folders = BTreeSet::new();
        for manifest in self.units.iter().map(|unit| &unit.manifest).filter(|it| it.is_file()) {
            let folder = manifest.with_file_name("");
            if all.iter().any(|file| file.starts_with(&folder)) {
                // A manifest may inherit from its workspace's.
                folders.extend(manifest.ancestors().skip(1));
            }
        }
        for folder in folders {
            all.extend([folder.join("Cargo.toml"), folder.join(".cargo").join("config.toml")]);
        }
        all.extend(["Cargo.toml", "Cargo.lock"].map(|name| self.source_root.join(name)));

        // A file that is missing, or that the build wrote, would seem to change each time.
        let work = self.bitcode.ancestors().nth(3).unwrap_or(&self.bitcode);
        Ok(all.into_iter().filter(|file| file.exists() && !file.starts_with(work)).collect())
    }

    /// Cargo's list for the root, which covers every path dependency.
    pub(crate) fn list_of_sources(&self) -> Option<PathBuf> {
        Some(self.units.last()?.files.first()?.with_extension("d"))
    }
}

/// What the first rule of a dep-info file depends on. Only spaces are escaped there.
fn prerequisites(text: &str) -> BTreeSet<PathBuf> {
    let rule = text.lines().next().and_then(|line| line.split_once(": ")).unwrap_or_default();
    let names = rule.1.replace("\\ ", "\0");
    let names = names.split(' ').filter(|name| !name.is_empty());
    names.map(|name| name.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_keep_their_spaces_and_backslashes() {
        let found = prerequisites("C:\\a\\ b\\x.lib: C:\\a\\ b\\lib.rs /é/c.rs\r\nnext: line");
        assert_eq!(found, ["/é/c.rs", "C:\\a b\\lib.rs"].map(PathBuf::from).into());
    }
}
