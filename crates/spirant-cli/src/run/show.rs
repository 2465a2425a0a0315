//! Prints what a run did, for a person or as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};
use spirant_runtime::{Finding, Message, Outcome, Place};

use crate::data::Array;
use crate::diagnostic::{Diagnostic, Emit, frame, position};
use crate::output;

/// Numbers shown at each end of a long buffer.
const ENDS: usize = 8;
/// Invocations listed for a site, after the first.
const OTHERS: usize = 5;

/// `printed` is what the driver wrote for `printf`.
pub fn json(
    out: &mut dyn Write,
    device: &str,
    args: &[Array],
    outcome: &Outcome,
    printed: &str,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        device: &'a str,
        args: &'a [Array],
        panics: Vec<Value>,
        panic_count: u64,
        prints: Vec<Value>,
        findings: Vec<Value>,
    }
    let print = |it: &Message| json!({"invocation": it.invocation, "text": it.text});
    let frame = |spirant_runtime::Frame { function, file, line, column, .. }: &_| json!({"function": function, "file": file, "line": line, "column": column});
    let panic = |Message { invocation, text, file, line, column, backtrace, .. }: &Message| {
        let mut panic = json!({"invocation": invocation, "message": text, "file": file, "line": line, "column": column});
        if !backtrace.is_empty() {
            panic["backtrace"] = backtrace.iter().map(frame).collect();
        }
        panic
    };
    let place = |Place { label, frames, .. }: &Place| json!({"label": label, "frames": frames.iter().map(frame).collect::<Value>()});
    let finding = |Finding { invocation, message, places, .. }: &Finding| {
        let places: Value = places.iter().map(place).collect();
        json!({"invocation": invocation, "message": message, "places": places})
    };
    let printed = (!printed.is_empty()).then(|| json!({"invocation": null, "text": printed}));
    let report = Report {
        device,
        args,
        panics: outcome.panics.iter().map(panic).collect(),
        panic_count: outcome.panic_count,
        prints: outcome.prints.iter().map(print).chain(printed).collect(),
        findings: outcome.findings.iter().map(finding).collect(),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

pub fn array(out: &mut dyn Write, name: &str, array: &Array) -> io::Result<()> {
    if let Some(number) = array.lone() {
        return writeln!(out, "{name}: {} = {number}", array.scalar.name);
    }
    let count = array.numbers().len();
    let mut items: Vec<_> = array.numbers().take(2 * ENDS).map(|it| it.to_string()).collect();
    if count > 2 * ENDS {
        let last = array.numbers().rev().take(ENDS).map(|it| it.to_string());
        items.splice(ENDS.., last.chain(["...".into()]));
        items[ENDS..].reverse();
    }
    let shape: Vec<_> = array.shape.iter().map(u64::to_string).collect();
    writeln!(out, "{name}: {}[{}] = [{}]", array.scalar.name, shape.join(","), items.join(", "))
}

/// Writes panics, findings and what there was no room for to standard error.
pub fn faults(outcome: &Outcome, threads: [u32; 3], source_root: &Path) {
    let id = |[x, y, z]: [u32; 3]| match threads {
        [_, 1, 1] => x.to_string(),
        [_, _, 1] => format!("({x}, {y})"),
        _ => format!("({x}, {y}, {z})"),
    };
    for finding in &outcome.findings {
        let message = format!("in invocation {}: {}", id(finding.invocation), finding.message);
        let start = Diagnostic { source_root: source_root.into(), ..Diagnostic::new(message) };
        let at = |all: Diagnostic, it: &Place| all.at(&it.label, it.frames.iter().map(frame));
        finding.places.iter().fold(start, at).error();
    }

    let mut sites: BTreeMap<_, Vec<&Message>> = BTreeMap::new();
    for panic in &outcome.panics {
        // Panics with no place can be told apart only by their text.
        let text = if panic.file.is_empty() { &*panic.text } else { "" };
        sites.entry((&panic.file, panic.line, panic.column, text)).or_default().push(panic);
    }
    for ((file, line, column, _), panics) in sites {
        let (first, others) = (panics[0], &panics[1..]);
        let at = if file.is_empty() {
            "".into()
        } else {
            format!(" at {}", position(file, line, column))
        };
        let who = id(first.invocation);
        output::stderr(&format!("\ninvocation {who} panicked{at}:\n{}\n", first.text));
        output::stderr(&first.backtrace_text());
        if !others.is_empty() {
            let mut ids: Vec<_> = others.iter().take(OTHERS).map(|it| id(it.invocation)).collect();
            ids.extend((others.len() > OTHERS).then(|| "...".into()));
            Diagnostic::new(format!("{} more panicked here: {}", others.len(), ids.join(", ")))
                .note();
        }
    }
    let (count, recorded) = (outcome.panic_count, outcome.panics.len() as u64);
    if count > recorded {
        let text =
            format!("{count} invocations panicked in all; there was room to record {recorded}");
        Diagnostic::new(text).note();
    }
    if outcome.dropped_prints > 0 {
        let text = format!("there was no room to record {} more prints", outcome.dropped_prints);
        Diagnostic::new(text).warning();
    }
}
