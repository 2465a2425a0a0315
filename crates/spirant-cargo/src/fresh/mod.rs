//! Spares a build from running cargo, which takes a tenth of a second to find nothing to do.
//!
//! A build leaves a record in two parts. While the manifests and the [`setup`] are unchanged, so
//! are cargo's answers about the project and the toolchain. While the sources, the variables that
//! they read and the outputs are unchanged too, so is the result. What is in doubt is left out of
//! the record, or counts as changed.

mod inputs;
mod ledger;
mod setup;
mod stamps;

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub use inputs::{Inputs, Package};
pub use ledger::Ledger;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use stamps::{Stamps, Start};

use crate::cargo::{Cargo, Toolchain};
use crate::project::Project;
use crate::{Built, Options, Result, Unit, files};

/// The folder of records. Its number changes with their format.
const RECORDS: &str = "records-1";

#[derive(Clone, Serialize, Deserialize)]
pub struct Answers {
    pub toolchain: Toolchain,
    /// What `cargo metadata` printed. A lone file has none.
    pub metadata: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    environment: u64,
    setup: Stamps,
    answers: Answers,
    /// The sources and the outputs.
    files: Stamps,
    /// Values may be secret, so there is only a hash of them.
    variables: (BTreeSet<String>, u64),
    result: Option<Outcome>,
}

/// A [`Built`], whose stored form is no part of its interface.
#[derive(Serialize, Deserialize)]
struct Outcome(#[serde(with = "StoredBuilt")] Built);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Built")]
struct StoredBuilt {
    bitcode: PathBuf,
    name: String,
    source_root: PathBuf,
    warnings: String,
    messages: Vec<String>,
    fresh: bool,
    units: Vec<Unit>,
    mirrored: Vec<PathBuf>,
}

/// What a build read.
pub struct Sources {
    pub stamps: Stamps,
    pub are_complete: bool,
}

pub enum Found {
    /// Nothing has changed.
    Fresh(Built),
    Stale(Recorder),
}

/// A build that has to run.
pub struct Recorder {
    pub start: Start,
    /// Those of the last build, if they still hold.
    pub answers: Option<Answers>,
    name: PathBuf,
    environment: u64,
    setup: Stamps,
}

/// Looks for the record of the same build. It takes no lock, since files are replaced whole.
pub fn find(input: &Path, cargo: &Cargo, options: &Options) -> Found {
    let target_dir = options.target_dir.as_ref().and_then(|it| std::path::absolute(it).ok());
    let key = Options { target_dir, offline: false, progress: false, ..options.clone() };
    let name = Path::new(RECORDS).join(format!("{:016x}.json", hash((input, format!("{key:?}")))));
    let targets = match key.target_dir {
        Some(folder) => vec![folder],
        None => setup::target_folders(cargo).into_iter().chain(dirs::cache_dir()).collect(),
    };
    let environment = setup::environment();
    let records = targets.iter().filter_map(|it| load(&it.join(files::WORK).join(&name)));
    let mut records =
        records.filter(|it: &Record| it.environment == environment && it.setup.hold());
    let (answers, last_change) = match records.next() {
        Some(Record { result: Some(Outcome(built)), files, variables: (names, hash), .. })
            if hash == values(&names) && files.hold() =>
        {
            return Found::Fresh(Built { fresh: true, ..built });
        }
        Some(Record { answers, files, .. }) => (Some(answers), files.last_change()),
        None => (None, None),
    };
    let start = Start::after(last_change);
    // These are stamped first, since one that is gone after the build may have been part of it.
    let setup = Stamps::of_inputs(setup::files(cargo), start);
    Found::Stale(Recorder { start, answers, name, environment, setup })
}

impl Recorder {
    /// Leaves a record if it can. Without one, the next build only takes longer.
    pub fn finish(
        self,
        cargo: &Cargo,
        project: &Project,
        toolchain: Toolchain,
        built: &Built,
        sources: Sources,
    ) {
        let Self { start, name, environment, mut setup, .. } = self;
        let sysroot = toolchain.sysroot.as_deref().filter(|it| setup::is_understood(cargo, it));
        let Some(sysroot) = sysroot else { return };
        let programs = setup::programs(sysroot).into_iter();
        setup.add(&Stamps::of_inputs(programs.chain(manifests(project, &built.units)), start));

        let mut files = sources.stamps;
        let outputs = built.units.iter().filter(|it| it.on_device).flat_map(|it| it.files.clone());
        let outputs = outputs.chain([built.bitcode.clone()]).chain(built.list_of_sources());
        files.add(&Stamps::of_outputs(outputs));
        let names = built.units.iter().flat_map(|unit| &unit.variables).cloned().collect();
        let hash = values(&names);
        let record = Record {
            environment,
            setup,
            answers: Answers { toolchain, metadata: project.metadata.clone() },
            files,
            variables: (names, hash),
            result: sources.are_complete.then(|| Outcome(built.clone())),
        };
        _ = store(&project.work.path.join(name), &record);
    }
}

/// The files that describe the user's packages, or would if they existed.
fn manifests(project: &Project, units: &[Unit]) -> Vec<PathBuf> {
    let mut files = project.manifests.clone();
    let local = units.iter().filter(|it| it.is_local).map(|unit| &unit.manifest);
    for manifest in local.filter(|it| !it.starts_with(&project.work.path)) {
        // A package may inherit from a workspace above it, and has a script if there is one.
        files.extend(manifest.ancestors().skip(1).map(|folder| folder.join("Cargo.toml")));
        files.push(manifest.with_file_name("build.rs"));
    }
    files
}

fn values(names: &BTreeSet<String>) -> u64 {
    hash(names.iter().map(env::var_os).collect::<Vec<_>>())
}

/// It differs between versions of Rust, which only makes records stale.
fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn load<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn store(path: &Path, value: &impl Serialize) -> Result<()> {
    let text = serde_json::to_string(value).map_err(io::Error::other);
    files::update(path, &text.map_err(files::error(path))?)
}
