//! Errors and warnings, shown at the user's own line in the manner of rustc.

use std::path::Path;
use std::{fmt, io};

use spirant::DiagnosticKind;
use spirant_report::{Diagnostic, Frame, Level};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a build failed. It displays as a compiler's diagnostics.
#[derive(Clone)]
pub struct Error(String);

/// A line of source.
pub(crate) struct Place<'a> {
    pub file: &'a Path,
    pub line: u32,
    /// 0 for the whole line.
    pub column: u32,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(format!("error: {message}"))
    }

    pub(crate) fn at(place: Option<Place<'_>>, message: &str, help: &str) -> Self {
        let frame = place.map(|Place { file, line, column }| Frame {
            file: file.display().to_string(),
            line,
            column,
            ..Frame::default()
        });
        let error = Diagnostic::new(message).at("", frame.into_iter());
        let error = Diagnostic { help: Some(help.into()), whole_paths: true, ..error };
        Self(error.render(Level::Error, false))
    }

    pub(crate) fn file(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::new(format!("cannot use {}: {cause}", path.display()))
    }

    pub(crate) fn of_cargo(error: spirant_cargo::Error) -> Self {
        match error {
            spirant_cargo::Error::Compile { name, diagnostics, .. } => Self(format!(
                "{}\n\nerror: could not compile `{name}` for a device",
                diagnostics.trim_end()
            )),
            _ => Self::new(error),
        }
    }

    pub(crate) fn of_compiler(error: &spirant::Diagnostic, root: &Path) -> Self {
        let shown = show(Level::Error, error, root);
        let is_bug = error.kind == DiagnosticKind::Bug;
        Self(if is_bug { format!("{shown}\nnote: this is a bug in Spirant") } else { shown })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same text, since that is what `unwrap` and a `main` that fails show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub(crate) fn warning(warning: &spirant::Diagnostic, root: &Path) -> String {
    show(Level::Warning, warning, root)
}

/// Has cargo show the text.
#[allow(clippy::print_stdout)] // That is how a script speaks to cargo.
pub(crate) fn warn(text: &str) {
    text.trim_end().lines().for_each(|line| println!("cargo::warning={line}"));
}

fn show(level: Level, diagnostic: &spirant::Diagnostic, root: &Path) -> String {
    let shown = Diagnostic::of_compiler(diagnostic.clone(), Path::new("the crate's LLVM IR"));
    Diagnostic { source_root: root.into(), whole_paths: true, ..shown }.render(level, false)
}
