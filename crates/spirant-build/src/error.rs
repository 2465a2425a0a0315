//! Errors and warnings, shown at the user's own line in the manner of rustc.

use std::path::Path;
use std::{fmt, fs, io};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use spirant::{Diagnostic, DiagnosticKind};

/// Longer chains of calls are cut.
const MAX_CALLS: usize = 16;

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
        Self(render(Level::ERROR, message, place, None, Some(help)))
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

    pub(crate) fn of_compiler(error: &Diagnostic, root: &Path) -> Self {
        let shown = show(Level::ERROR, error, root);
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

pub(crate) fn warning(warning: &Diagnostic, root: &Path) -> String {
    show(Level::WARNING, warning, root)
}

/// Has cargo show the text.
#[allow(clippy::print_stdout)] // That is how a script speaks to cargo.
pub(crate) fn warn(text: &str) {
    text.trim_end().lines().for_each(|line| println!("cargo::warning={line}"));
}

fn is_library(file: &str) -> bool {
    const FOLDERS: [&str; 4] =
        ["/lib/rustlib/", "/registry/src/", "/git/checkouts/", "/spirant-std/src/"];
    let file = file.replace('\\', "/");
    file.starts_with("/rust") && !Path::new(&file).exists()
        || FOLDERS.iter().any(|folder| file.contains(folder))
}

fn show(level: Level<'_>, diagnostic: &Diagnostic, root: &Path) -> String {
    // What calls the kernel's own function is generated, and says nothing to its author.
    let frames = diagnostic.frames.iter().enumerate();
    let frames = frames.take_while(|(depth, it)| *depth == 0 || it.function != "__spirant_run");
    let frames: Vec<_> = frames.map(|(_, frame)| frame).filter(|frame| frame.line > 0).collect();
    let own = frames.iter().find(|frame| !is_library(&frame.file)).or(frames.first());
    let file = own.map(|frame| root.join(&frame.file)).unwrap_or_default();
    let place = own.map(|frame| Place { file: &file, line: frame.line, column: frame.column });
    let calls = frames.iter().take(MAX_CALLS).enumerate().map(|(depth, frame)| {
        let spirant::Frame { function, file, line, column, .. } = frame;
        let (word, name) = (if depth == 0 { "in" } else { "called from" }, function);
        format!("{word} `{name}` at {file}:{line}:{column}")
    });
    let calls = (frames.len() > 1).then(|| calls.collect::<Vec<_>>().join("\n"));
    render(level, &diagnostic.message, place, calls, diagnostic.help.as_deref())
}

fn render(
    level: Level<'_>,
    message: &str,
    place: Option<Place<'_>>,
    note: Option<String>,
    help: Option<&str>,
) -> String {
    let mut group = Group::with_title(level.primary_title(message));
    if let Some(Place { file, line, column }) = place {
        let (path, text) =
            (file.display().to_string(), fs::read_to_string(file).unwrap_or_default());
        let lines = text.trim_start_matches('\u{feff}').lines();
        group = match lines.zip(1..).find(|&(_, number)| number == line) {
            Some((source, _)) => {
                let at = column.checked_sub(1).and_then(|n| source.char_indices().nth(n as usize));
                let whole = source.len() - source.trim_start().len()..source.len();
                let span = at.map_or(whole, |(start, first)| start..start + first.len_utf8());
                let snippet = Snippet::source(source.to_owned()).line_start(line as usize);
                group.element(snippet.path(path).annotation(AnnotationKind::Primary.span(span)))
            }
            None => group.element(Origin::path(format!("{path}:{line}"))),
        };
    }
    let group = group.elements(note.map(|note| Level::NOTE.message(note)));
    Renderer::plain().render(&[group.elements(help.map(|help| Level::HELP.message(help)))])
}
