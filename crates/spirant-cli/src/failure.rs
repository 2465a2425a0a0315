//! How the command ends.

use std::path::Path;

use spirant_report::command::BUG_HELP;
pub use spirant_report::command::Status;

use crate::diagnostic::{Diagnostic, Emit, frame};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// An error that ends the command.
pub struct Failure {
    status: Status,
    diagnostic: Box<Diagnostic>,
}

impl Failure {
    pub fn new(status: Status, diagnostic: Diagnostic) -> Self {
        Self { status, diagnostic: Box::new(diagnostic) }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Status::Error, Diagnostic::new(message))
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(Status::Usage, Diagnostic::new(message))
    }

    pub fn bug(message: impl Into<String>) -> Self {
        Self::new(Status::Bug, Diagnostic::new(message))
    }

    /// `verb` is what could not be done to the file.
    pub fn file(verb: &str, path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::error(format!("cannot {verb} `{}`: {cause}", path.display()))
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.diagnostic.help = Some(help.into());
        self
    }

    /// Says where the relative paths of its source files start.
    pub fn within(mut self, source_root: &Path) -> Self {
        self.diagnostic.source_root = source_root.to_owned();
        self
    }

    pub fn report(mut self) -> Status {
        if self.status == Status::Bug {
            self.diagnostic.help = Some(BUG_HELP.into());
        }
        self.diagnostic.error();
        self.status
    }
}

impl From<spirant_runtime::Error> for Failure {
    fn from(error: spirant_runtime::Error) -> Self {
        use spirant_runtime::Error;
        match error {
            Error::Interpreter { message, frames, help, .. } => {
                let diagnostic = Diagnostic::new(message).at("", frames.iter().map(frame));
                Self::new(Status::Error, Diagnostic { help, ..diagnostic })
            }
            Error::NoDevice(_) => Self::error(error.to_string())
                .help("install a driver, or use the interpreter with `--api cpu`"),
            Error::Argument(message) => Self::usage(message),
            Error::Bug(message) => Self::bug(message),
            _ => Self::error(error.to_string()),
        }
    }
}
