//! What every command does alike: exit statuses, caught panics, and output that is whole or absent.

mod files;
mod signals;

use std::io::{self, BufWriter, Write};
use std::sync::Mutex;

pub use files::replace_files;
pub use signals::uninterrupted;
use spirant::DiagnosticKind;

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

/// Keeps panics quiet, unless a backtrace is wanted, so that they can be reported as bugs; and has
/// a limit on the size of files be reported too.
pub fn start() {
    signals::survive_large_files();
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
