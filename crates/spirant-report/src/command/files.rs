//! Output files that are whole or absent.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::uninterrupted;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes every file in full beside its place, and only then puts them there.
pub fn replace_files(files: &[(&Path, Vec<u8>)]) -> Result<(), String> {
    let failure = |path: &Path, cause| format!("cannot write `{}`: {cause}", path.display());
    let mut places = Vec::new();
    for &(path, ref bytes) in files {
        match place(path).map_err(|cause| failure(path, cause))? {
            Some(place) => places.push((path, place, bytes)),
            None => stream(path, bytes).map_err(|cause| failure(path, cause))?,
        }
    }
    uninterrupted(|| {
        let mut drafts = Vec::new();
        for (path, place, bytes) in &places {
            drafts.push(draft(place, bytes).map_err(|cause| failure(path, cause))?);
        }
        for ((path, place, _), draft) in places.iter().zip(drafts) {
            put(draft, place).map_err(|cause| failure(path, cause))?;
        }
        Ok(())
    })
}

/// The name to replace, which is at the end of any symbolic links, whether or not a file is there.
/// A device, a pipe and an open file such as `/dev/stdout` have none.
fn place(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut place = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let kind = match place.symlink_metadata() {
            // The draft has another name, so this would show only after other files were replaced.
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => return Err(error),
            found => found.ok().map(|it| it.file_type()),
        };
        if place.starts_with("/dev/fd") || kind.is_some_and(|it| !it.is_file() && !it.is_symlink())
        {
            break;
        }
        if kind.is_none_or(|it| it.is_file()) {
            return Ok(Some(place));
        }
        let folder = place.parent().unwrap_or(&place).canonicalize()?;
        if folder.starts_with("/proc") {
            break;
        }
        place = folder.join(place.read_link()?);
    }
    Ok(None)
}

/// Adds to what has been written there. As on standard output, a reader may go away.
fn stream(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match OpenOptions::new().append(true).open(path)?.write_all(bytes) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// It is closed, since there may be more drafts than a process can have open.
fn draft(place: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // Opened like any new file, so that it is not private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(".spirant")
        .make_in(place.parent().unwrap_or(place), |path| File::create_new(path))?;
    // Through the file itself, or an error would name the draft.
    draft.as_file_mut().write_all(bytes)?;
    if let Ok(old) = place.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft.into_temp_path())
}

fn put(draft: TempPath, place: &Path) -> io::Result<()> {
    // ext4 flushes a file that is renamed over another, which takes as long as a small compile.
    // After an exchange, dropping the draft removes the old file.
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        if renameat_with(CWD, &*draft, CWD, place, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
    }
    draft.persist(place).map_err(|cause| cause.error)
}
