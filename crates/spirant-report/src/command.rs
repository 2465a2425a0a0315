//! What every command does alike: exit statuses, caught panics, and output that is whole or absent.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use spirant::DiagnosticKind;
use tempfile::NamedTempFile;

use crate::{Diagnostic, Level};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// All went well.
    Success = 0,
    /// An error was reported.
    Error = 1,
    /// The command line is wrong.
    Usage = 2,
    /// Spirant is at fault.
    Bug = 70,
    /// A kernel panicked.
    Panicked = 101,
}

impl From<DiagnosticKind> for Status {
    fn from(kind: DiagnosticKind) -> Self {
        match kind {
            DiagnosticKind::Usage => Self::Usage,
            DiagnosticKind::Bug => Self::Bug,
            _ => Self::Error,
        }
    }
}

/// The help for [`Status::Bug`].
pub const BUG_HELP: &str = concat!(
    "this is a bug in Spirant ",
    env!("CARGO_PKG_VERSION"),
    "; please report it with the input"
);

impl Diagnostic {
    /// Shows it on standard error, in colour if that is a terminal.
    pub fn print(&self, level: Level) {
        // If standard error is closed, there is nobody left to tell.
        _ = writeln!(anstream::stderr(), "{}", self.render(level, true));
    }
}

/// Whether a variable such as `SPIRANT_VERIFY` is switched on.
pub fn env_switch(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| value == "1")
}

static PANIC: Mutex<Option<String>> = Mutex::new(None);

/// Keeps panics quiet, unless a backtrace is wanted, so that they can be reported as bugs.
pub fn record_panics() {
    let default_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        if std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0") {
            default_hook(info);
        }
        if let Ok(mut text) = PANIC.lock() {
            *text = Some(info.to_string().replacen(":\n", ": ", 1));
        }
    }));
}

/// The place and the message of the last panic.
pub fn last_panic() -> Option<String> {
    PANIC.lock().ok()?.clone()
}

/// Writes to standard output. A reader that has gone away is no error.
pub fn stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes to standard error, if it is open.
pub fn stderr(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

/// One row of `--time-passes`.
pub fn time(what: &str, time: std::time::Duration) {
    stderr(&format!("{:>10.3} ms  {what}\n", time.as_secs_f64() * 1e3));
}

/// Writes every file in full beside its place, and only then puts them there.
pub fn replace_files(files: &[(&Path, Vec<u8>)]) -> Result<(), String> {
    let failure = |path: &Path, cause| format!("cannot write `{}`: {cause}", path.display());
    let mut drafts = Vec::new();
    for &(path, ref bytes) in files {
        drafts.push((path, draft(path, bytes).map_err(|cause| failure(path, cause))?));
    }
    for (path, draft) in drafts {
        if let Some((file, place)) = draft {
            file.persist(place).map_err(|cause| failure(path, cause.error))?;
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
