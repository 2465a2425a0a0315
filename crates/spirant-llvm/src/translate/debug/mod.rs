//! Debug information. Locations are always read; the rest only as far as it is wanted and reached.

mod expressions;
mod items;
mod locations;
mod types;
mod watches;

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::debug::{Item, Level};
use spirant_ir::{Loc, Location, Name, Result, Value};

use self::locations::Known;
use super::Output;
use super::function::Translator;
use crate::ast::{self, Dwarf, Md, Node, SymbolId};

/// The longest chain of qualifiers or namespaces that is followed.
const MAX_STEPS: usize = 64;

/// What has been made of some nodes.
#[derive(Default)]
struct Cache {
    known: FxHashMap<Md, Known>,
    items: FxHashMap<Md, Item>,
}

/// What has been read so far.
#[derive(Default)]
pub struct State {
    interned: FxHashMap<Location, Loc>,
    shared: Cache,
    /// For the nodes whose handles last for one body.
    local: Cache,
    /// Items that have a handle, and are yet to be filled.
    pending: Vec<(Item, Dwarf)>,
    /// The files whose text has been taken.
    sources: FxHashSet<Name>,
    /// The nodes that describe each variable outside functions.
    globals: FxHashMap<SymbolId, Vec<Md>>,
    dwarf_version: u64,
    /// The instructions of the body at hand that only compute a watch's operand.
    computed: FxHashSet<Value>,
}

/// Reads nodes into the module.
pub(super) struct Reader<'a> {
    pub out: &'a mut Output,
    pub input: &'a ast::Module,
    pub source: &'a mut dyn ast::Source,
}

impl Translator<'_> {
    pub(super) fn debug(&mut self) -> Reader<'_> {
        Reader { out: self.out, input: self.values.input, source: self.source }
    }
}

impl Reader<'_> {
    /// Forgets the nodes of the last body.
    pub fn start_body(&mut self) {
        (self.out.debug.local, self.out.debug.computed) = Default::default();
    }

    fn level(&self) -> Level {
        self.out.module.debug.level
    }

    fn cache(&mut self, node: Md) -> &mut Cache {
        let State { shared, local, .. } = &mut self.out.debug;
        if node.0 < self.source.shared_metadata() { shared } else { local }
    }

    fn node(&mut self, node: Option<Md>) -> Result<Node> {
        node.map_or(Ok(Node::Other), |node| self.source.metadata(self.input, node))
    }

    fn dwarf(&mut self, node: Option<Md>) -> Result<Option<Dwarf>> {
        Ok(if let Node::Dwarf(found) = self.node(node)? { Some(found) } else { None })
    }

    fn members(&mut self, node: Option<Md>) -> Result<Vec<Option<Md>>> {
        Ok(if let Node::Tuple(members) = self.node(node)? { members } else { Vec::new() })
    }

    pub fn string(&mut self, node: Option<Md>) -> Result<String> {
        Ok(if let Node::String(text) = self.node(node)? { text } else { String::new() })
    }

    fn name(&mut self, node: Option<Md>) -> Result<Name> {
        let text = self.string(node)?;
        Ok(self.out.module.names.intern(&text))
    }
}
