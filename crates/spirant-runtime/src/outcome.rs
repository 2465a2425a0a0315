//! What a finished launch has to say.

use std::time::Duration;

use spirant_reflect::Frame;

/// The result of a launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The panics that there was room to record, by invocation.
    pub panics: Vec<Message>,
    /// How many invocations panicked, recorded or not.
    pub panic_count: u64,
    /// Printed text, by invocation and then in the order of printing.
    pub prints: Vec<Message>,
    /// How many prints there was no room to record.
    pub dropped_prints: u64,
    /// What the interpreter's checker found.
    pub findings: Vec<Finding>,
    /// How long the device worked, if it can tell.
    pub device_time: Option<Duration>,
}

impl Outcome {
    pub(crate) fn sort(&mut self) {
        let row_major = |&Message { invocation: [x, y, z], .. }: &Message| [z, y, x];
        self.panics.sort_by_key(row_major);
        self.prints.sort_by_key(row_major);
    }
}

/// A panic, or a piece of printed text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// The global id of the invocation that made it.
    pub invocation: [u32; 3],
    /// The formatted text.
    pub text: String,
    /// The source file, or the empty string.
    pub file: String,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 when unknown.
    pub column: u32,
    /// For a panic in a kernel with debug information, its place and then the calls that led there.
    /// Calls that there was no room to record are one frame with no file.
    pub backtrace: Vec<Frame>,
}

impl Message {
    /// The backtrace as Rust prints one, or the empty string.
    pub fn backtrace_text(&self) -> String {
        let entry = |(index, Frame { function, file, line, column, .. }): (usize, &Frame)| {
            let at = match (line, column) {
                _ if file.is_empty() => return format!("{index:4}: {function}\n"),
                (0, _) => String::new(),
                (_, 0) => format!(":{line}"),
                _ => format!(":{line}:{column}"),
            };
            format!("{index:4}: {function}\n             at {file}{at}\n")
        };
        let entries: String = self.backtrace.iter().enumerate().map(entry).collect();
        if entries.is_empty() { entries } else { format!("stack backtrace:\n{entries}") }
    }
}

/// Ends a backtrace at the kernel: what calls that is generated, and says nothing to its author.
pub(crate) fn up_to_kernel(mut frames: Vec<Frame>) -> Vec<Frame> {
    let is_generated = |it: &Frame| it.function.ends_with("__spirant_run") || it.file.is_empty();
    while frames.last().is_some_and(is_generated) {
        frames.pop();
    }
    frames
}

/// A data race, a barrier that not all invocations reach, or a bad access.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The global id of the invocation that showed it.
    pub invocation: [u32; 3],
    /// What is wrong.
    pub message: String,
    /// The places that take part.
    pub places: Vec<Place>,
}

/// One of the places in a [`Finding`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// What happened there.
    pub label: String,
    /// The place, then the calls that led there.
    pub frames: Vec<Frame>,
}
