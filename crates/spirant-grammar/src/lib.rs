//! The grammar of SPIR-V: its instructions, their operands, and what each needs of a module.
//!
//! The tables are static and refer to each other by index, so they cost nothing at start-up.
//! [`Cursor`] and [`walk`] say what kind each operand of an instruction is.

#[rustfmt::skip]
mod generated;
mod table;
mod walk;

pub use generated::{Class, Kind, Set};
pub use table::{Category, Entry, Operand, Quantifier, Table, Version};
pub use walk::{Cursor, Fault, Walk, string, walk};

/// The core instructions.
pub const fn instructions() -> Table {
    generated::INSTRUCTIONS
}

/// The instruction with this opcode.
pub fn instruction(opcode: u32) -> Option<&'static Entry> {
    instructions().get(opcode)
}

/// The instruction with this name or alias, less its `Op`: `"ControlBarrier"`.
pub fn instruction_named(name: &str) -> Option<&'static Entry> {
    instructions().named(name)
}
