//! The one error type of readers, passes and the writer.

use std::fmt;

use crate::{Loc, Module};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose fault an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The input is malformed.
    Invalid,
    /// The input is well formed, but cannot run on the target or passes a limit.
    Unsupported,
    /// The compiler is at fault.
    Bug,
}

/// One step in a chain of calls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Frame {
    /// The function, or the empty string.
    pub function: String,
    /// The file, or the empty string.
    pub file: String,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 when unknown.
    pub column: u32,
}

/// What the caller could allow, so that the input compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allow {
    /// This extension.
    Extension(&'static str),
    /// This version of SPIR-V.
    Version(u8, u8),
}

/// Why compilation stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Whose fault it is.
    pub kind: ErrorKind,
    /// The cause, starting in lower case and with no full stop.
    pub message: String,
    /// The place, then the calls that led there.
    pub frames: Vec<Frame>,
    /// What to do about it.
    pub help: Option<String>,
    /// What would make it go away. Each program has its own flag for that.
    pub allow: Option<Allow>,
    /// The symbol whose definition is missing, if that is the cause.
    pub missing: Option<Box<str>>,
}

impl Error {
    fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, frames: Vec::new(), help: None, allow: None, missing: None }
    }

    /// Malformed input.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message.into())
    }

    /// Input that cannot run on the target.
    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message.into())
    }

    /// `what`, a noun phrase, needs something that the target forbids.
    pub fn forbidden(what: impl fmt::Display, allow: Allow) -> Self {
        let message = match allow {
            Allow::Extension(name) => format!("{what} requires the extension {name}"),
            Allow::Version(major, minor) => format!("{what} requires SPIR-V {major}.{minor}"),
        };
        Self { allow: Some(allow), ..Self::unsupported(message) }
    }

    /// A fault in the compiler.
    pub fn bug(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Bug, message.into())
    }

    /// Appends a location and the calls that it was inlined into.
    #[must_use]
    pub fn at(mut self, module: &Module, loc: Loc) -> Self {
        self.frames.extend(module.frames(loc));
        self
    }

    /// Says that the cause is a symbol with no definition.
    #[must_use]
    pub fn missing(self, symbol: &str) -> Self {
        Self { missing: Some(symbol.into()), ..self }
    }

    /// Says what to do about it.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match self.frames.first() {
            Some(at) if at.line > 0 => write!(f, " at {}:{}:{}", at.file, at.line, at.column),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

impl Module {
    /// A location and the calls that it was inlined into, innermost first.
    pub fn frames(&self, loc: Loc) -> impl Iterator<Item = Frame> {
        std::iter::successors(Some(loc), |&loc| Some(self[loc].inlined_at))
            .take_while(|&loc| loc != Loc::NONE)
            .map(|loc| Frame {
                function: self[self[loc].function].to_owned(),
                file: self[self[loc].file].to_owned(),
                line: self[loc].line,
                column: self[loc].column,
            })
    }
}
