//! Errors and warnings, shown at the user's own line in the manner of rustc.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use crate::messages;

/// Longer chains of calls lose their middle.
const MAX_CALLS: usize = 16;
const KERNEL_GLUE: &str = "__spirant_run";
const MAX_SOURCE_BYTES: u64 = 64 << 20;

/// One step in a chain of calls.
pub struct Frame {
    pub function: String,
    pub file: String,
    pub line: u32,
    pub column: u32,
}

#[derive(Default)]
pub struct Diagnostic {
    pub message: String,
    /// Each place's label, then its frames from the innermost on.
    pub places: Vec<(String, Vec<Frame>)>,
    pub help: Option<String>,
    /// Where relative paths start.
    pub source_root: PathBuf,
}

impl From<&spirant_runtime::Frame> for Frame {
    fn from(frame: &spirant_runtime::Frame) -> Self {
        let (function, file) = (frame.function.clone(), frame.file.clone());
        Self { function, file, line: frame.line, column: frame.column }
    }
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
    fn is_known(&self) -> bool {
        !self.file.is_empty() && self.line > 0
    }

    fn is_library(&self) -> bool {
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

    /// The path as it is shown: from the current folder, if it lies there.
    fn path(&self, root: &Path) -> String {
        // Rust's own library is named under the hash of its commit, which is on nobody's disk.
        if let Some((_, path)) = self.file.strip_prefix("/rustc/").and_then(|it| it.split_once('/'))
        {
            return path.to_owned();
        }
        let path = root.join(&self.file);
        let here = std::env::current_dir().unwrap_or_default();
        path.strip_prefix(here).unwrap_or(&path).display().to_string()
    }

    fn describe(&self, root: &Path) -> String {
        let at = position(&self.path(root), self.line, self.column);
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
    fn source(&self, root: &Path) -> Option<(String, usize, Range<usize>)> {
        let path = root.join(&self.file);
        path.metadata().ok().filter(|it| it.is_file() && it.len() <= MAX_SOURCE_BYTES)?;
        let bytes = std::fs::read(path).ok()?;
        let text = String::from_utf8_lossy(&bytes);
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
    fn span(&self, root: &Path, label: &str) -> Value {
        let (line, offset, word) = self.source(root).unwrap_or_default();
        let column = |at| line[..at].chars().count() + 1;
        let [start, end] = match word.is_empty() {
            true => [self.column.max(1) as usize; 2],
            false => [word.start, word.end].map(column),
        };
        json!({
            "file_name": root.join(&self.file).to_string_lossy(),
            "byte_start": offset + word.start, "byte_end": offset + word.end,
            "line_start": self.line, "line_end": self.line,
            "column_start": start, "column_end": end,
            "text": [{ "text": line, "highlight_start": start, "highlight_end": end }],
            "is_primary": true, "label": Some(label).filter(|label| !label.is_empty()),
            "suggested_replacement": null, "suggestion_applicability": null, "expansion": null,
        })
    }

    fn element<'a>(&self, root: &Path, label: &'a str) -> Vec<Element<'a>> {
        let label = Some(label).filter(|label| !label.is_empty());
        if let Some((line, _, span)) = self.source(root) {
            let snippet =
                Snippet::source(line).line_start(self.line as usize).path(self.path(root));
            return vec![
                snippet.annotation(AnnotationKind::Primary.span(span).label(label)).into(),
            ];
        }
        let origin = Origin::path(position(&self.path(root), self.line, self.column)).into();
        [origin].into_iter().chain(label.map(|label| Level::NOTE.message(label).into())).collect()
    }
}

impl Diagnostic {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn at(mut self, label: &str, frames: impl Iterator<Item = Frame>) -> Self {
        let frames = frames.filter(|frame| !frame.function.is_empty() || !frame.file.is_empty());
        // What calls the kernel's own function is generated, and says nothing to its author.
        let is_callee =
            |(depth, frame): &(usize, Frame)| *depth == 0 || frame.function != KERNEL_GLUE;
        let frames = frames.enumerate().take_while(is_callee).map(|(_, frame)| frame);
        self.places.push((label.to_owned(), frames.collect()));
        self
    }

    pub fn error(&self) {
        self.emit(Level::ERROR, "error");
    }

    pub fn warning(&self) {
        self.emit(Level::WARNING, "warning");
    }

    pub fn note(&self) {
        self.emit(Level::NOTE, "note");
    }

    fn emit(&self, level: Level<'static>, level_name: &str) {
        let root = &self.source_root;
        let mut group = Group::with_title(level.primary_title(&self.message));
        for (label, frames) in &self.places {
            let shown = users_frame(frames);
            match shown {
                Some(frame) => group = group.elements(frame.element(root, label)),
                None if !label.is_empty() => group = group.element(Level::NOTE.message(label)),
                None => {}
            }
            if frames.len() > usize::from(shown.is_some()) {
                group = group.element(Level::NOTE.message(calls(frames, root)));
            }
        }
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        if messages::are_on() {
            let mut json = self.json(level_name);
            json["rendered"] = format!("{}\n", Renderer::plain().render(&[group])).into();
            return messages::diagnostic(json);
        }
        // If standard error is closed, there is nobody left to tell.
        _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
    }

    /// As rustc writes a diagnostic.
    fn json(&self, level: &str) -> Value {
        let root = &self.source_root;
        let plain = |level: &str, message: &str| json!({ "level": level, "message": message, "code": null, "spans": [], "children": [], "rendered": null });
        let chains = self.places.iter().filter(|(_, frames)| frames.len() > 1);
        let notes = chains.map(|(_, frames)| plain("note", &calls(frames, root)));
        let mut json = plain(level, &self.message);
        json["children"] = notes.chain(self.help.iter().map(|help| plain("help", help))).collect();
        json["spans"] = (self.places.iter())
            .filter_map(|(label, frames)| Some(users_frame(frames)?.span(root, label)))
            .collect();
        json
    }
}

/// The frame to point at: the innermost in the user's own code, if there is one.
fn users_frame(frames: &[Frame]) -> Option<&Frame> {
    let known = || frames.iter().filter(|frame| frame.is_known());
    known().find(|frame| !frame.is_library()).or_else(|| known().next())
}

fn calls(frames: &[Frame], root: &Path) -> String {
    let line = |(depth, frame): (usize, &Frame)| {
        format!("{} {}", if depth == 0 { "in" } else { "called from" }, frame.describe(root))
    };
    let mut lines: Vec<_> = frames.iter().enumerate().map(line).collect();
    if lines.len() > MAX_CALLS + 1 {
        let middle = MAX_CALLS / 2..lines.len() - MAX_CALLS / 2;
        lines.splice(middle.clone(), [format!("... {} more calls ...", middle.len())]);
    }
    lines.join("\n")
}
