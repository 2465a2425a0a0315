//! Spirant's own extended instruction set, for what an object holds and SPIR-V cannot say.
//!
//! The IR has no operation for an instruction of the set, and the verifier refuses one
//! that comes as an ordinary `OpExtInst`, so none can reach a final module.

#[macro_use]
mod macros;
mod field;
mod table;

use std::fmt::Write;
use std::sync::LazyLock;

pub use field::{Bytes, Id, List, Shown, Tagged};
pub use table::Own;
use table::{ENUMERATIONS, ROWS};

/// How the name of every version of the set starts.
pub const PREFIX: &str = spirant_ir::OWN_SET_PREFIX;

/// The version of the format that is written.
pub const VERSION: u32 = EARLIER.len() as u32 + 1;

/// The names of the versions before it, oldest first. A new version starts by adding the last.
const EARLIER: &[&str] = &[];

/// Front ends that have address spaces are read in two ways, and an object of theirs holds both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// To be lowered, for any target.
    General,
    /// For OpenCL to take as it is, with declared types, decorations and execution modes.
    OpenCl,
}

/// Why an invocation ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbortKind {
    /// Nothing is reported.
    Silent,
    /// It panics.
    Trap,
}

/// What the word in an operand of a note is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named after the IR's operands")]
pub enum Tag {
    Word,
    Text,
    String,
    Type,
    Constant,
    This,
    Parameter,
}

/// The name of an operand, and what gives that of its kind.
type Operand = (&'static str, fn() -> String);

struct Row {
    number: u32,
    name: &'static str,
    operands: &'static [Operand],
    meaning: &'static str,
}

struct Enumeration {
    name: &'static str,
    are_bits: bool,
    members: &'static [(u32, &'static str)],
}

impl Row {
    fn operands(&self) -> String {
        let operands = self.operands.iter().map(|(name, kind)| format!("{name}: {}", kind()));
        operands.collect::<Vec<_>>().join(", ")
    }
}

impl Enumeration {
    fn members(&self) -> String {
        let members = self.members.iter().map(|(number, name)| format!("{number} {name}"));
        let start = if self.are_bits { "bits " } else { "" };
        start.to_owned() + &members.collect::<Vec<_>>().join(", ")
    }
}

/// FNV-1a, a unit at a time. Objects hold its results, so it cannot change.
pub fn hash(units: impl IntoIterator<Item = u32>) -> u32 {
    units.into_iter().fold(0x811c_9dc5, |hash, unit| (hash ^ unit).wrapping_mul(0x0100_0193))
}

/// The name that objects import: the prefix, the version, and a hash of the table.
pub fn name() -> &'static str {
    static NAME: LazyLock<String> = LazyLock::new(|| {
        let rows =
            ROWS.iter().map(|row| format!("{} {} {};", row.number, row.name, row.operands()));
        let enumerations = ENUMERATIONS.iter().map(|it| format!("{} {};", it.name, it.members()));
        let text: String = rows.chain(enumerations).collect();
        format!("{PREFIX}{VERSION}.{:08x}", hash(text.bytes().map(u32::from)))
    });
    &NAME
}

/// Whether the table holds all instructions of the set with this name.
pub fn is_known(set: &str) -> bool {
    set == name() || EARLIER.contains(&set)
}

/// The table as the manual has it.
pub fn markdown() -> String {
    let mut out = String::from("| Number | Name | Operands | Meaning |\n|---|---|---|---|\n");
    for row @ Row { number, name, meaning, .. } in ROWS {
        _ = writeln!(out, "| {number} | `{name}` | {} |{meaning} |", row.operands());
    }
    out += "\n| Kind | Values |\n|---|---|\n";
    for enumeration in ENUMERATIONS {
        _ = writeln!(out, "| {} | {} |", enumeration.name, enumeration.members());
    }
    out
}
