//! Files and folders of our own.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, Hash};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{Error, Options, Result};

/// The name of the work folder.
pub const WORK: &str = "spirant";

pub fn error(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::File { path: path.to_owned(), cause }
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(error(path))
}

/// Writes a file unless it has this text already, since cargo goes by the time of the last write.
/// It is replaced whole or not at all. The caller holds the work folder's lock.
pub fn update(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(error(folder))?;
    }
    let draft = path.with_file_name(".draft");
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_file(&draft)).map_err(error(path))
}

/// Removes a file, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(error(path)(cause)),
        _ => Ok(()),
    }
}

/// The path as text, for a manifest or a flag.
pub fn text(path: &Path) -> Result<&str> {
    let refuse = || Error::Input(format!("cargo needs paths in UTF-8: {}", path.display()));
    path.to_str().ok_or_else(refuse)
}

/// A part of a file name that stands for `key`.
pub fn digest(key: impl Hash) -> String {
    format!("{:016x}", rustc_hash::FxBuildHasher.hash_one(key))
}

/// The folder that a build works in, which no other build uses meanwhile.
pub struct WorkFolder {
    pub path: PathBuf,
    _lock: File,
}

impl WorkFolder {
    /// Waits for the folder under `target`. Without one, or if that is read-only and was not asked
    /// for, it is in the user's cache.
    pub fn lock(target: Option<&Path>, was_asked_for: bool, options: &Options) -> Result<Self> {
        if let Some(target) = target {
            use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
            match Self::lock_under(target, options) {
                Err(cause)
                    if !was_asked_for
                        && matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem) => {}
                result => return result.map_err(error(target)),
            }
        }
        let refuse = || Error::Input("there is no cache folder; set CARGO_TARGET_DIR".into());
        let cache = dirs::cache_dir().ok_or_else(refuse)?;
        Self::lock_under(&cache, options).map_err(|cause| {
            let cache = cache.display();
            Error::Input(format!(
                "cannot build in the cache folder {cache}: {cause}; set CARGO_TARGET_DIR to another"
            ))
        })
    }

    fn lock_under(parent: &Path, options: &Options) -> io::Result<Self> {
        let path = parent.join(WORK);
        fs::create_dir_all(&path)?;
        let lock = File::create(path.join("lock"))?;
        let locked = lock.try_lock().or_else(|error| match error {
            TryLockError::Error(error) => Err(error),
            TryLockError::WouldBlock => {
                if options.progress {
                    _ = writeln!(io::stderr(), "Waiting for another build in {}", path.display());
                }
                lock.lock()
            }
        });
        match locked {
            // Like cargo, go on where the file system has no locks.
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(Self { path: dunce::canonicalize(path)?, _lock: lock }),
        }
    }
}
