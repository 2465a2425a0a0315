//! Waits for a build's sources to change.
//!
//! It looks at their times and sizes, which works alike on every system and file system, and with
//! editors that replace a file to save it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const PAUSE: Duration = Duration::from_millis(200);

/// The time and size of each file that exists.
type Stamps = BTreeMap<PathBuf, (Option<SystemTime>, u64)>;

pub struct Watch {
    input: PathBuf,
    /// Files, and folders whose Rust files and manifests count.
    sources: BTreeSet<PathBuf>,
    /// How they were when the last build started, and when that was.
    stamps: Stamps,
    start: SystemTime,
}

impl Watch {
    /// Call it before the first build.
    pub fn new(input: &Path) -> Self {
        let input = std::path::absolute(input).unwrap_or_else(|_| input.to_owned());
        let input = if input.ends_with("Cargo.toml") { input.with_file_name("") } else { input };
        let sources = BTreeSet::from([input.clone()]);
        Self { input, start: SystemTime::now(), stamps: stamps(&sources), sources }
    }

    /// Returns once something differs from what the last build read, and has settled. A build that
    /// failed may know only some of its sources.
    pub fn wait(&mut self, sources: Vec<PathBuf>, are_all: bool) {
        let before = stamps(&self.sources);
        if are_all {
            self.sources = BTreeSet::from([self.input.clone()]);
        }
        self.sources.extend(sources);
        let mut seen = stamps(&self.sources);
        let during_build = self.start..SystemTime::now();
        let is_new = |(path, (time, _)): (&PathBuf, &(Option<SystemTime>, u64))| {
            !before.contains_key(path) && time.is_some_and(|time| during_build.contains(&time))
        };
        let mut changed = before != self.stamps || seen.iter().any(is_new);
        loop {
            std::thread::sleep(PAUSE);
            let (start, now) = (SystemTime::now(), stamps(&self.sources));
            if changed && now == seen {
                (self.start, self.stamps) = (start, now);
                return;
            }
            changed |= now != seen;
            seen = now;
        }
    }
}

fn stamps(sources: &BTreeSet<PathBuf>) -> Stamps {
    let mut stamps = Stamps::new();
    let mut work: Vec<_> = sources.iter().cloned().collect();
    while let Some(path) = work.pop() {
        let Ok(metadata) = path.metadata() else { continue };
        if !metadata.is_dir() {
            stamps.insert(path, (metadata.modified().ok(), metadata.len()));
        } else if !path.join("CACHEDIR.TAG").exists() {
            let entries = path.read_dir().into_iter().flatten().flatten();
            work.extend(entries.filter(may_be_source).map(|entry| entry.path()));
        }
    }
    stamps
}

/// Links to folders are not followed, so there are no cycles.
fn may_be_source(entry: &std::fs::DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    if name.starts_with('.') || name == "target" {
        return false;
    }
    entry.file_type().is_ok_and(|it| it.is_dir())
        || (name.ends_with(".rs") && entry.path().is_file())
        || name == "Cargo.toml"
}
