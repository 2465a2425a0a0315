//! Sends errors and warnings to the terminal, or out as JSON.

pub use spirant_report::{Diagnostic, position};
use spirant_report::{Frame, Level};

use crate::messages;

pub fn frame(frame: &spirant_runtime::Frame) -> Frame {
    let (function, file) = (frame.function.clone(), frame.file.clone());
    Frame { function, file, line: frame.line, column: frame.column }
}

pub trait Emit {
    fn emit(&self, level: Level);

    fn error(&self) {
        self.emit(Level::Error);
    }

    fn warning(&self) {
        self.emit(Level::Warning);
    }

    fn note(&self) {
        self.emit(Level::Note);
    }
}

impl Emit for Diagnostic {
    fn emit(&self, level: Level) {
        if messages::are_on() { messages::diagnostic(self.json(level)) } else { self.print(level) }
    }
}
