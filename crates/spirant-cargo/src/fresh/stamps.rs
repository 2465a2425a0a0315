//! Tells whether files have changed, without reading them.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// The clock that dates files can be this far behind the system's.
const TICK: Duration = Duration::from_millis(16);
/// A file system that keeps whole seconds can round down by this much.
const COARSE_TICK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stamp {
    Absent,
    Present(u64),
    /// It changed while a build ran, which may have read it before or after.
    Doubtful,
}

impl Stamp {
    fn of(metadata: Option<&Metadata>) -> Self {
        metadata.map_or(Self::Absent, |it| {
            Self::Present(super::hash((it.len(), it.modified().ok(), changed(it), identity(it))))
        })
    }
}

/// How some files were.
#[derive(Default, Serialize, Deserialize)]
pub struct Stamps(BTreeMap<PathBuf, Stamp>);

impl Stamps {
    /// Of what a build reads.
    pub fn of_inputs(paths: impl IntoIterator<Item = PathBuf>, start: Start) -> Self {
        let stamp = |path: &Path| match path.metadata().ok() {
            Some(it) if !changed(&it).is_some_and(|time| start.is_after(time)) => Stamp::Doubtful,
            metadata => Stamp::of(metadata.as_ref()),
        };
        Self::with(paths, stamp)
    }

    /// Of what a build wrote.
    pub fn of_outputs(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        Self::with(paths, |path| Stamp::of(path.metadata().ok().as_ref()))
    }

    fn with(paths: impl IntoIterator<Item = PathBuf>, stamp: impl Fn(&Path) -> Stamp) -> Self {
        let mut stamps = BTreeMap::new();
        for path in paths {
            stamps.entry(path).or_insert_with_key(|path| stamp(path));
        }
        Self(stamps)
    }

    /// Adds the files that it does not have yet.
    pub fn add(&mut self, other: &Self) {
        for (path, &stamp) in &other.0 {
            self.0.entry(path.clone()).or_insert(stamp);
        }
    }

    /// Whether every file is as it was.
    pub fn hold(&self) -> bool {
        self.0.iter().all(|(path, &stamp)| stamp == Stamp::of(path.metadata().ok().as_ref()))
    }

    pub fn last_change(&self) -> Option<SystemTime> {
        self.0.keys().filter_map(|path| changed(&path.metadata().ok()?)).max()
    }
}

/// A time before that of any file which changes from now on.
#[derive(Clone, Copy)]
pub struct Start(SystemTime);

impl Start {
    /// If an input may just have changed, this waits for the clock of files to move on. That change
    /// could not otherwise be told from the next.
    pub fn after(last_change: Option<SystemTime>) -> Self {
        let now = SystemTime::now();
        match now.checked_sub(TICK) {
            Some(earlier) if last_change.is_some_and(|time| time < earlier) => Self(earlier),
            _ => {
                std::thread::sleep(TICK);
                Self(now)
            }
        }
    }

    fn is_after(self, change: SystemTime) -> bool {
        let is_whole = change.duration_since(UNIX_EPOCH).is_ok_and(|it| it.subsec_nanos() == 0);
        let rounding = if is_whole { COARSE_TICK } else { Duration::ZERO };
        self.0.duration_since(change).is_ok_and(|age| age > rounding)
    }
}

/// When a file last changed. Unlike the time of the last write, no program can set this back.
#[cfg(unix)]
fn changed(metadata: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let (seconds, nanoseconds) = (metadata.ctime().try_into(), metadata.ctime_nsec().try_into());
    UNIX_EPOCH.checked_add(Duration::new(seconds.ok()?, nanoseconds.ok()?))
}

#[cfg(not(unix))]
fn changed(metadata: &Metadata) -> Option<SystemTime> {
    metadata.modified().ok().max(metadata.created().ok())
}

/// What tells a file from another that has been moved into its place.
#[cfg(unix)]
fn identity(metadata: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(metadata)
}

#[cfg(not(unix))]
fn identity(metadata: &Metadata) -> Option<SystemTime> {
    metadata.created().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_in_the_tick_of_the_start_is_in_doubt() {
        let at = |millis| UNIX_EPOCH + Duration::from_millis(millis);
        let start = Start(at(100_500));
        assert!(start.is_after(at(100_499)));
        assert!(!start.is_after(at(100_500)) && !start.is_after(at(999_001)));
        // Whole seconds may have been rounded down.
        assert!(!start.is_after(at(99_000)) && start.is_after(at(98_000)));
    }
}
