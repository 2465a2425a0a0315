//! Keeps the shortest input for each distinct fault, and lets the run go on.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};
use std::{env, fs, panic};

use spirant::{Diagnostic, DiagnosticKind};

use crate::{FOLDER, TARGET};

/// What tells it from other faults, and its whole message.
type Fault = (String, String);

static FOUND: Mutex<Vec<Fault>> = Mutex::new(Vec::new());
/// The length of the input that is kept for each fault.
static KEPT: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());
/// Starting the validator costs more than compiling, so it is for replaying a corpus.
pub static VALIDATES: LazyLock<bool> = LazyLock::new(|| env::var_os("FUZZ_VALIDATE").is_some());

pub fn record_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        if place.starts_with("src/") && !place.contains("crates") {
            usual(info);
        }
        FOUND.lock().unwrap().push((place, info.to_string()));
    }));
}

/// Notes a fault that has no place. Its message, less names and numbers, tells it from others.
pub fn report(message: String) {
    let words = message.lines().next().unwrap_or_default().split(" (in ").next();
    let outside_quotes = words.unwrap_or_default().split(['`', '\'']).step_by(2);
    let key = outside_quotes.flat_map(str::chars).filter(char::is_ascii_alphabetic).take(120);
    FOUND.lock().unwrap().push((key.collect(), message));
}

/// Any refusal will do, unless it blames the compiler.
pub fn accepted<T>(result: Result<T, Diagnostic>) -> Option<T> {
    let is_news = |error: &Diagnostic| !error.message.starts_with("the compiler panicked");
    match result {
        Err(error) if error.kind == DiagnosticKind::Bug && is_news(&error) => report(error.message),
        result => return result.ok(),
    }
    None
}

pub fn validate(words: &[u32], environment: &str) {
    if !*VALIDATES {
        return;
    }
    let mut command = Command::new("spirv-val");
    command.args(["--target-env", environment, "-"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&crate::targets::bytes_of(words)).unwrap();
    let output = child.wait_with_output().unwrap();
    if !output.status.success() {
        report(format!("spirv-val: {}", String::from_utf8_lossy(&output.stderr)));
    }
}

pub fn watch(input: &[u8], run: fn(&[u8]) -> Option<()>) {
    _ = panic::catch_unwind(|| run(input));
    let mut kept = KEPT.lock().unwrap();
    for (key, message) in std::mem::take(&mut *FOUND.lock().unwrap()) {
        if kept.get(&key).is_some_and(|&shortest| shortest <= input.len()) {
            continue;
        }
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let path = FOLDER.join(format!("faults/{}-{:08x}", TARGET.name, hasher.finish() as u32));
        fs::write(&path, input).unwrap();
        fs::write(path.with_extension("txt"), message + "\n").unwrap();
        kept.insert(key, input.len());
    }
}
