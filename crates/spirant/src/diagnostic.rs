//! Errors and warnings, as callers see them.

use std::fmt;

use spirant_ir::{Allow, ErrorKind};
use spirant_reflect::Frame;

/// What a diagnostic is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// The options are wrong, or do not fit the input.
    Usage,
    /// The input is malformed.
    Invalid,
    /// The input is well formed, but cannot run on the target or passes a limit.
    Unsupported,
    /// The compiler is at fault.
    Bug,
}

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What it is about.
    pub kind: DiagnosticKind,
    /// The cause.
    pub message: String,
    /// The place, then the calls that led there.
    pub frames: Vec<Frame>,
    /// What to do about it.
    pub help: Option<String>,
    /// What would make it go away, for whoever knows the flag.
    pub(crate) allow: Option<Allow>,
    /// The symbol whose definition is missing, for the linker to say who uses it.
    pub(crate) missing: Option<Box<str>>,
}

impl Diagnostic {
    pub(crate) fn usage(message: String) -> Self {
        Self { kind: DiagnosticKind::Usage, ..Self::of(spirant_ir::Error::invalid(message)) }
    }

    pub(crate) fn of(error: spirant_ir::Error) -> Self {
        let kind = match error.kind {
            ErrorKind::Invalid => DiagnosticKind::Invalid,
            ErrorKind::Unsupported => DiagnosticKind::Unsupported,
            ErrorKind::Bug => DiagnosticKind::Bug,
        };
        let frame = |spirant_ir::Frame { function, file, line, column }| {
            Frame::new(function, file, line, column)
        };
        let frames = error.frames.into_iter().map(frame).collect();
        Self {
            kind,
            message: error.message,
            frames,
            help: error.help,
            allow: error.allow,
            missing: error.missing,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        for Frame { file, line, column, .. } in self.frames.iter().filter(|frame| frame.line > 0) {
            let file = if file.is_empty() { "input" } else { file };
            write!(f, "\n  at {file}:{line}:{column}")?;
        }
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

impl std::error::Error for Diagnostic {}
