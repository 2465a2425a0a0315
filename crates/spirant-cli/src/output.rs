//! Standard output, standard error and output files.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};

/// Writes to standard output. A reader that has gone away is no error.
pub fn stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::error(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes to standard error, if it is open.
pub fn stderr(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

/// One row of `--time-passes`.
pub fn time(what: &str, time: Duration) {
    stderr(&format!("{:>10.3} ms  {what}\n", time.as_secs_f64() * 1e3));
}

/// Writes every file in full beside its place, and only then puts them there.
pub fn replace_files(files: &[(&Path, Vec<u8>)]) -> Result<()> {
    let mut drafts = Vec::new();
    for &(path, ref bytes) in files {
        drafts
            .push((path, draft(path, bytes).map_err(|cause| Failure::file("write", path, cause))?));
    }
    for (path, draft) in drafts {
        if let Some((file, place)) = draft {
            file.persist(place).map_err(|cause| Failure::file("write", path, cause.error))?;
        }
    }
    Ok(())
}

/// The finished file and where it belongs; `None` for a device or pipe, which is written directly.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return std::fs::write(path, bytes).map(|()| None);
    }
    // A symbolic link stays, and what it points to is replaced.
    let place = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    // Opened like any new file, so that it is not private to its owner.
    let mut file = tempfile::Builder::new()
        .prefix(".spirant")
        .make_in(place.parent().unwrap_or(&place), |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(Some((file, place)))
}
