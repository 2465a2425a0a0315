//! Errors and warnings, shown at the user's own line in the manner of rustc. Internal: any version
//! may change it.

#[cfg(feature = "command")]
pub mod command;
mod frame;
pub mod input;

use std::path::{Path, PathBuf};

use annotate_snippets::{Group, Renderer};
use frame::Folders;
pub use frame::{Frame, position};
use serde_json::{Value, json};

/// Longer chains of calls lose their middle.
const MAX_CALLS: usize = 16;
const KERNEL_GLUE: &str = "__spirant_run";

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Level {
    Error,
    Warning,
    Note,
}

/// Something to tell the user.
#[derive(Default)]
pub struct Diagnostic {
    /// The cause.
    pub message: String,
    /// Each place's label, then its frames from the innermost on.
    pub places: Vec<(String, Vec<Frame>)>,
    /// What to do about it.
    pub help: Option<String>,
    /// Where relative paths start.
    pub source_root: PathBuf,
    /// Whether paths stay whole, for a reader who is not in the current folder.
    pub whole_paths: bool,
}

impl Diagnostic {
    /// One with no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    /// What the compiler says about the file `input`.
    pub fn of_compiler(from: spirant::Diagnostic, input: &Path) -> Self {
        let message = match from.kind {
            spirant::DiagnosticKind::Invalid
                if from.frames.is_empty() && input != Path::new("") =>
            {
                format!("{}: {}", input.display(), from.message)
            }
            _ => from.message,
        };
        let frame = |spirant::Frame { function, file, line, column, .. }| {
            let is_in_input = file.is_empty() && line > 0;
            let file = if is_in_input { input.display().to_string() } else { file };
            Frame { function, file, line, column }
        };
        Self { help: from.help, ..Self::new(message).at("", from.frames.into_iter().map(frame)) }
    }

    /// Adds a place, and the calls that led there.
    #[must_use]
    pub fn at(mut self, label: &str, frames: impl Iterator<Item = Frame>) -> Self {
        let frames = frames.filter(|frame| !frame.function.is_empty() || !frame.file.is_empty());
        // What calls the kernel's own function is generated, and says nothing to its author.
        let is_callee =
            |(depth, frame): &(usize, Frame)| *depth == 0 || !frame.function.ends_with(KERNEL_GLUE);
        let frames = frames.enumerate().take_while(is_callee).map(|(_, frame)| frame);
        self.places.push((label.to_owned(), frames.collect()));
        self
    }

    fn folders(&self) -> Folders<'_> {
        let here = std::env::current_dir().ok().filter(|_| !self.whole_paths);
        Folders { root: &self.source_root, here: here.unwrap_or_default() }
    }

    /// Its text, with or without a terminal's colours.
    pub fn render(&self, level: Level, is_styled: bool) -> String {
        use annotate_snippets::Level as Shown;
        let folders = &self.folders();
        let level = match level {
            Level::Error => Shown::ERROR,
            Level::Warning => Shown::WARNING,
            Level::Note => Shown::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        for (label, frames) in &self.places {
            let shown = users_frame(frames);
            match shown {
                Some(frame) => group = group.elements(frame.element(folders, label)),
                None if !label.is_empty() => group = group.element(Shown::NOTE.message(label)),
                None => {}
            }
            if frames.len() > usize::from(shown.is_some()) {
                group = group.element(Shown::NOTE.message(calls(frames, folders)));
            }
        }
        let group = group.elements(self.help.iter().map(|help| Shown::HELP.message(help)));
        if is_styled { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    /// As rustc writes a diagnostic.
    pub fn json(&self, level: Level) -> Value {
        let folders = &self.folders();
        let plain = |level: &str, message: &str| json!({ "level": level, "message": message, "code": null, "spans": [], "children": [], "rendered": null });
        let chains = self.places.iter().filter(|(_, frames)| frames.len() > 1);
        let notes = chains.map(|(_, frames)| plain("note", &calls(frames, folders)));
        let mut json = plain(&format!("{level:?}").to_lowercase(), &self.message);
        json["rendered"] = (self.render(level, false) + "\n").into();
        json["children"] = notes.chain(self.help.iter().map(|help| plain("help", help))).collect();
        json["spans"] = (self.places.iter())
            .filter_map(|(label, frames)| Some(users_frame(frames)?.span(folders, label)))
            .collect();
        json
    }
}

/// The frame to point at: the innermost in the user's own code, if there is one.
fn users_frame(frames: &[Frame]) -> Option<&Frame> {
    let known = || frames.iter().filter(|frame| frame.is_known());
    known().find(|frame| !frame.is_library()).or_else(|| known().next())
}

fn calls(frames: &[Frame], folders: &Folders<'_>) -> String {
    let line = |(depth, frame): (usize, &Frame)| {
        format!("{} {}", if depth == 0 { "in" } else { "called from" }, frame.describe(folders))
    };
    let mut lines: Vec<_> = frames.iter().enumerate().map(line).collect();
    if lines.len() > MAX_CALLS + 1 {
        let middle = MAX_CALLS / 2..lines.len() - MAX_CALLS / 2;
        lines.splice(middle.clone(), [format!("... {} more calls ...", middle.len())]);
    }
    lines.join("\n")
}
