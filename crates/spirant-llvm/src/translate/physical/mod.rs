//! What only a target with real pointers takes from the source: declared types, decorations,
//! execution modes and hints. They are carried as the source has them; the pass `lower-annotations`
//! checks them against the grammar and drops the hints that the target lacks.

mod annotations;
mod contraction;
mod hints;
mod instructions;
mod loops;
mod matrices;
mod module;
mod parameters;
mod symbols;

pub use contraction::forbid_contraction;
use spirant_ir::{Error, Note, Operand, Result};
use spirv::Decoration;

use super::Output;
use crate::ast::{self, Md, MdKind, Node};

/// The members of a tuple.
type Members = Vec<Option<Md>>;

/// The metadata of one symbol.
pub type Attached = Vec<(MdKind, Members)>;

pub(super) struct Describer<'a> {
    pub out: &'a mut Output,
    pub input: &'a ast::Module,
    pub source: &'a mut dyn ast::Source,
}

pub fn is_linkage(note: &Note) -> bool {
    const LINKAGE: Operand = Operand::Word(Decoration::LinkageAttributes as u32);
    note.op == spirv::Op::Decorate && note.operands.get(1) == Some(&LINKAGE)
}

/// A decoration or execution mode.
fn note(op: spirv::Op, target: Operand, rest: impl IntoIterator<Item = Operand>) -> Note {
    Note { op, operands: [target].into_iter().chain(rest).collect() }
}

impl Describer<'_> {
    pub fn node(&mut self, node: Option<Md>) -> Result<Node> {
        node.map_or(Ok(Node::Other), |node| self.source.metadata(self.input, node))
    }

    /// Anything but a tuple has none.
    pub fn members(&mut self, node: Option<Md>) -> Result<Members> {
        Ok(if let Node::Tuple(members) = self.node(node)? { members } else { Vec::new() })
    }

    fn text(&mut self, node: Option<Md>) -> Result<String> {
        Ok(if let Node::String(text) = self.node(node)? { text } else { String::new() })
    }

    fn operands(&mut self, members: &[Option<Md>]) -> Result<Vec<Operand>> {
        let operand = |&member| match self.node(member)? {
            Node::Int(number @ -0x8000_0000..=0xffff_ffff) => Ok(Operand::Word(number as u32)),
            Node::String(text) => Ok(Operand::Text(self.out.module.names.intern(&text))),
            Node::Undef(ty) => Ok(Operand::Type(ty)),
            _ => Err(Error::invalid(
                "a decoration or execution mode has an operand that is no word or string",
            )),
        };
        members.iter().map(operand).collect()
    }

    /// Each decoration of a list: its number, then its operands.
    pub fn decorations(&mut self, list: &[Option<Md>]) -> Result<Vec<Vec<Operand>>> {
        let decoration = |&node| {
            let members = self.members(node)?;
            match self.operands(&members)? {
                operands if matches!(operands[..], [Operand::Word(_), ..]) => Ok(operands),
                _ => Err(Error::invalid("a decoration does not start with its number")),
            }
        };
        list.iter().map(decoration).collect()
    }
}
