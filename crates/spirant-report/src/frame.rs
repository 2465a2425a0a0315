//! A place in the user's source, and the line that is there.

use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Element, Level, Origin, Snippet};
use serde_json::{Value, json};

/// One step in a chain of calls.
#[derive(Default)]
pub struct Frame {
    /// The function, or the empty string.
    pub function: String,
    /// The file, or the empty string.
    pub file: String,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 for the whole line.
    pub column: u32,
}

pub(crate) struct Folders<'a> {
    /// Where relative paths start.
    pub root: &'a Path,
    /// What paths are shown relative to.
    pub here: PathBuf,
}

/// `file:line:column`, as far as they are known.
pub fn position(file: &str, line: u32, column: u32) -> String {
    match (line, column) {
        (0, _) => file.to_owned(),
        (_, 0) => format!("{file}:{line}"),
        _ => format!("{file}:{line}:{column}"),
    }
}

impl Frame {
    pub(crate) fn is_known(&self) -> bool {
        !self.file.is_empty() && self.line > 0
    }

    pub(crate) fn is_library(&self) -> bool {
        const LIBRARIES: &[&str] = &[
            "/lib/rustlib/",
            "/registry/src/",
            "/git/checkouts/",
            "/spirant-std/src/",
            "/spirant/library/",
        ];
        let file = self.file.replace('\\', "/");
        file.starts_with("/rustc/")
            || file.starts_with("/rust/deps/")
            || LIBRARIES.iter().any(|folder| file.contains(folder))
    }

    /// The path as it is shown: from `here`, if it lies there.
    fn path(&self, folders: &Folders<'_>) -> String {
        // Rust's own library is named under the hash of its commit, which is on nobody's disk.
        if let Some((_, path)) = self.file.strip_prefix("/rustc/").and_then(|it| it.split_once('/'))
        {
            return path.to_owned();
        }
        let path = folders.root.join(&self.file);
        path.strip_prefix(&folders.here).unwrap_or(&path).display().to_string()
    }

    pub(crate) fn describe(&self, folders: &Folders<'_>) -> String {
        let at = position(&self.path(folders), self.line, self.column);
        // Type arguments can run to pages, and the place says more.
        let plain = self.function.split_once('<').map(|(name, _)| name);
        let plain = plain.filter(|name| !name.is_empty() && self.function.ends_with('>'));
        match (plain.unwrap_or(&self.function), self.file.is_empty()) {
            ("", _) => at,
            (function, true) => format!("`{function}`"),
            (function, false) => format!("`{function}` at {at}"),
        }
    }

    /// Its line of source, where that starts in the file, and the word at its column.
    fn source(&self, folders: &Folders<'_>) -> Option<(String, usize, Range<usize>)> {
        let text = crate::input::read_source(&folders.root.join(&self.file))?;
        let line = text.trim_start_matches('\u{feff}').lines().nth(self.line as usize - 1)?;
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        let Some(column) = self.column.checked_sub(1) else {
            return Some((
                line.to_owned(),
                offset,
                line.len() - line.trim_start().len()..line.len(),
            ));
        };
        // Debug information counts columns in bytes.
        let (start, first) = line.char_indices().find(|&(at, _)| at >= column as usize)?;
        let after = line[start..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let end = (line.len() - after.len()).max(start + first.len_utf8());
        Some((line.to_owned(), offset, start..end))
    }

    /// As rustc writes a span in JSON.
    pub(crate) fn span(&self, folders: &Folders<'_>, label: &str) -> Value {
        let (line, offset, word) = self.source(folders).unwrap_or_default();
        let column = |at| line[..at].chars().count() + 1;
        let [start, end] = match word.is_empty() {
            true => [self.column.max(1) as usize; 2],
            false => [word.start, word.end].map(column),
        };
        json!({
            "file_name": folders.root.join(&self.file).to_string_lossy(),
            "byte_start": offset + word.start, "byte_end": offset + word.end,
            "line_start": self.line, "line_end": self.line,
            "column_start": start, "column_end": end,
            "text": [{ "text": line, "highlight_start": start, "highlight_end": end }],
            "is_primary": true, "label": Some(label).filter(|label| !label.is_empty()),
            "suggested_replacement": null, "suggestion_applicability": null, "expansion": null,
        })
    }

    pub(crate) fn element<'a>(&self, folders: &Folders<'_>, label: &'a str) -> Vec<Element<'a>> {
        let label = Some(label).filter(|label| !label.is_empty());
        if let Some((line, _, span)) = self.source(folders) {
            let snippet =
                Snippet::source(line).line_start(self.line as usize).path(self.path(folders));
            return vec![
                snippet.annotation(AnnotationKind::Primary.span(span).label(label)).into(),
            ];
        }
        let origin = Origin::path(position(&self.path(folders), self.line, self.column)).into();
        [origin].into_iter().chain(label.map(|label| Level::NOTE.message(label).into())).collect()
    }
}
