//! Has cargo rebuild after the changes that it cannot see.
//!
//! It looks only for sources that were written after its last build. One that comes back from an
//! archive, or is moved into place, has an older time.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Inputs, Stamps, Start};
use crate::{Result, files};

const NAME: &str = "ledger-1.json";

/// For each product in a work folder, how its sources were when it was made. All of the folder's
/// roots share it, as they share the products.
pub struct Ledger {
    path: PathBuf,
    sources: BTreeMap<PathBuf, Stamps>,
}

impl Ledger {
    /// Reads it, and removes each product whose sources have changed.
    pub fn open(work: &Path) -> Result<Self> {
        let path = work.join(NAME);
        let sources: BTreeMap<PathBuf, Stamps> = super::load(&path).unwrap_or_default();
        // A copy of a work folder names the products of the original.
        for (product, stamps) in sources.iter().filter(|(it, _)| it.starts_with(work)) {
            if !stamps.hold() {
                files::remove(product)?;
            }
        }
        Ok(Self { path, sources })
    }

    /// Notes the steps that cargo has finished, and gives the stamps of all that they read.
    pub fn close(mut self, steps: &[Inputs], start: Start) -> Result<Stamps> {
        let mut all = Stamps::default();
        self.sources.retain(|product, _| product.exists());
        for step in steps.iter().filter(|step| !step.files.is_empty()) {
            let stamps = Stamps::of_inputs(step.files.iter().cloned(), start);
            all.add(&stamps);
            // A file whose name is not Unicode cannot be stored.
            if step.files.iter().all(|file| file.to_str().is_some()) {
                self.sources.insert(step.product.clone(), stamps);
            }
        }
        super::store(&self.path, &self.sources).map(|()| all)
    }
}
