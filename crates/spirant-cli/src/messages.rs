//! `--message-format json`: one object to a line on standard output, in the form of cargo's.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::failure::Result;
use crate::output;

static ON: AtomicBool = AtomicBool::new(false);

/// Sends every later diagnostic here, in place of standard error.
pub fn turn_on() {
    ON.store(true, Ordering::Relaxed);
}

pub fn are_on() -> bool {
    ON.load(Ordering::Relaxed)
}

/// Writes one line of JSON. If nobody reads it, the exit status still tells the result.
pub fn line(json: impl std::fmt::Display) {
    if are_on() {
        _ = output::stdout(|out| writeln!(out, "{json}"));
    }
}

/// `message` has the fields of one of rustc's diagnostics.
pub fn diagnostic(message: Value) {
    line(json!({ "reason": "spirant-message", "message": message }));
}

pub fn artifact(path: &Path, reflection: &spirant::reflect::Reflection) {
    let kernels: Vec<_> = reflection.kernels.iter().map(|kernel| &kernel.name).collect();
    line(json!({
        "reason": "spirant-artifact",
        "filename": std::path::absolute(path).as_deref().unwrap_or(path).to_string_lossy(),
        "target": reflection.target,
        "kernels": kernels,
        "shaders": reflection.shaders.iter().map(|shader| &shader.name).collect::<Vec<_>>(),
    }));
}

/// The last line of a build. If it cannot be written, as on a full disk, messages go back to
/// standard error, which is where that error has to be told.
pub fn finished(success: bool) -> Result<()> {
    let json = json!({ "reason": "build-finished", "success": success });
    let written = if are_on() { output::stdout(|out| writeln!(out, "{json}")) } else { Ok(()) };
    written.inspect_err(|_| ON.store(false, Ordering::Relaxed))
}
