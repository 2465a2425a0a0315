//! Metadata. Reading a block only notes where each node is; a node is parsed when it is asked for.

use rustc_hash::FxHashMap;
use spirant_ir::{Float, Result};

use super::codes::metadata as code;
use super::dwarf;
use super::stream::{Bits, Cursor, Record, malformed, word};
use crate::ast::{
    Def, Location, Md, MdKind, Module, ModuleMetadata, Node, SymbolId, Type, Value, Watched,
    is_wanted,
};

#[derive(Clone, Copy)]
enum Place<'a> {
    String(&'a [u8]),
    Record { block: u32, position: usize },
}

/// The module's nodes, followed by those of the body that was parsed last.
#[derive(Default)]
pub struct Metadata<'a> {
    blocks: Vec<Cursor<'a>>,
    nodes: Vec<Place<'a>>,
    shared_blocks: usize,
    shared_nodes: usize,
    record: Record<'a>,
}

impl<'a> Metadata<'a> {
    /// Makes the nodes so far the module's.
    pub fn share(&mut self) {
        (self.shared_blocks, self.shared_nodes) = (self.blocks.len(), self.nodes.len());
    }

    pub fn shared_count(&self) -> u32 {
        self.shared_nodes as u32
    }

    /// Forgets the nodes of the last body.
    pub fn start_body(&mut self) {
        self.blocks.truncate(self.shared_blocks);
        self.nodes.truncate(self.shared_nodes);
    }

    /// Numbers the nodes of a block.
    pub fn read(&mut self, mut cursor: Cursor<'a>) -> Result<()> {
        let block = self.blocks.len() as u32;
        loop {
            let position = cursor.position();
            if !cursor.next_record(&mut self.record)? {
                break;
            }
            match self.record.code {
                code::STRINGS => self.strings()?,
                // A large block lists where its nodes are, so they need not be decoded.
                code::INDEX_OFFSET => {
                    self.index(&cursor, block)?;
                    break;
                }
                code::NAME | code::KIND | code::NAMED_NODE | code::GLOBAL_ATTACHMENT => {}
                _ => self.nodes.push(Place::Record { block, position }),
            }
        }
        self.blocks.push(cursor);
        Ok(())
    }

    /// Reads a blob that holds the lengths of some strings, and then their bytes.
    fn strings(&mut self) -> Result<()> {
        let bad = || malformed("the metadata strings are invalid");
        let mut fields = self.record.read();
        let (count, offset) = (fields.next()?, fields.word()?);
        let (lengths, mut text) =
            self.record.blob.split_at_checked(offset as usize).ok_or_else(bad)?;
        let mut lengths = Bits::new(lengths);
        for _ in 0..count {
            let len = word(lengths.vbr(6))?;
            lengths.check()?;
            self.nodes.push(Place::String(text.split_off(..len as usize).ok_or_else(bad)?));
        }
        Ok(())
    }

    fn index(&mut self, cursor: &Cursor<'a>, block: u32) -> Result<()> {
        let bad = || malformed("the metadata index is invalid");
        let after = |position: usize, bits: u64| position.checked_add(bits.try_into().ok()?);
        let mut fields = self.record.read();
        let distance = fields.next()? | fields.next()? << 32;
        let mut position = cursor.position();
        cursor.record_at(after(position, distance).ok_or_else(bad)?, &mut self.record)?;
        if self.record.code != code::INDEX {
            return Err(bad());
        }
        for &step in &self.record.fields {
            position = after(position, step).ok_or_else(bad)?;
            self.nodes.push(Place::Record { block, position });
        }
        Ok(())
    }

    pub fn node(&mut self, module: &Module, node: Md) -> Result<Node> {
        match self.nodes.get(node.0 as usize) {
            None => return Err(malformed("a metadata node is not defined")),
            Some(Place::String(text)) => {
                module.spend_on_node(text.len())?;
                return Ok(Node::String(String::from_utf8_lossy(text).into()));
            }
            Some(&Place::Record { block, position }) => {
                self.blocks[block as usize].record_at(position, &mut self.record)?;
                module.spend_on_node(self.record.fields.len())?;
            }
        }
        Ok(match (self.record.code, &self.record.fields[..]) {
            (code::VALUE, &[_, value]) => constant(module, Value(word(value)?)),
            (code::TUPLE | code::DISTINCT_TUPLE, items) => {
                Node::Tuple(items.iter().map(|&item| optional(item)).collect())
            }
            (code::LOCATION, &[_, line, column, scope, inlined_at, ..]) => {
                Node::Location(Location {
                    line: line as u32,
                    column: column as u32,
                    scope: Some(Md(word(scope)?)),
                    inlined_at: optional(inlined_at),
                })
            }
            (code::EXPRESSION, [_, operations @ ..]) => Node::Expression(operations.to_vec()),
            _ => {
                // Finding a constant reads another record.
                let record = std::mem::take(&mut self.record);
                let found = dwarf::node(record.code, &record.fields, |node| {
                    let value = node.and_then(|node| self.value(node));
                    match value.map(|value| constant(module, value)) {
                        Some(Node::Int(number)) => number,
                        _ => 0,
                    }
                });
                self.record = record;
                found.map_or(Node::Other, Node::Dwarf)
            }
        })
    }

    /// Reads the record of a node that has one.
    fn load(&mut self, node: Md) -> Option<()> {
        let &Place::Record { block, position } = self.nodes.get(node.0 as usize)? else {
            return None;
        };
        self.blocks[block as usize].record_at(position, &mut self.record).ok()
    }

    /// The values that a node wraps or lists.
    pub fn values(&mut self, node: Md) -> Watched {
        if let Some(value) = self.value(node) {
            return Watched::from_elem(value, 1);
        }
        let is_list = self.load(node).is_some() && self.record.code == code::VALUE_LIST;
        let nodes = if is_list { self.record.fields.clone() } else { Vec::new() };
        let values = nodes.into_iter().map(|node| self.value(Md(word(node).ok()?)));
        values.collect::<Option<_>>().unwrap_or_default()
    }

    /// The value that a node wraps, if it is one that does.
    pub fn value(&mut self, node: Md) -> Option<Value> {
        self.load(node)?;
        match (self.record.code, &self.record.fields[..]) {
            (code::VALUE, &[_, value]) => word(value).ok().map(Value),
            _ => None,
        }
    }
}

fn constant(module: &Module, value: Value) -> Node {
    let Some((ty, def)) = module.pool.get(value) else { return Node::Other };
    match (&module.types[ty], def) {
        (Type::Int(1), Def::Bits(bits)) => Node::Int(bits & 1),
        (Type::Int(..=64) | Type::Float(Float::F32), Def::Bits(bits)) => Node::Int(bits),
        (Type::Int(..=64) | Type::Float(Float::F32), Def::Zero) => Node::Int(0),
        (&Type::Vector(lanes, lane), Def::Undef) => Node::undef(&module.types[lane], lanes),
        (scalar, Def::Undef) => Node::undef(scalar, 1),
        (_, Def::Symbol(symbol)) => Node::Symbol(symbol),
        _ => Node::Other,
    }
}

/// Reads the named metadata and the attachments that follow the nodes of a block.
pub fn read_roots(
    mut cursor: Cursor<'_>,
    kinds: &FxHashMap<u64, MdKind>,
    found: &mut ModuleMetadata,
) -> Result<()> {
    let (mut record, mut name) = (Record::default(), String::new());
    while cursor.next_record(&mut record)? {
        match (record.code, &record.fields[..]) {
            (code::INDEX_OFFSET, &[low, high]) => cursor.skip(low | high << 32)?,
            (code::NAME, _) => name = record.read().text(),
            (code::NAMED_NODE, nodes) if is_wanted(name.as_bytes()) => {
                let nodes = nodes.iter().map(|&node| word(node).map(Md)).collect::<Result<_>>()?;
                found.named.push((std::mem::take(&mut name), nodes));
            }
            // The first values are the symbols.
            (code::GLOBAL_ATTACHMENT, &[symbol, ref pairs @ ..]) => {
                for pair in pairs.chunks_exact(2) {
                    if let Some(&kind) = kinds.get(&pair[0]) {
                        found.attached.push((SymbolId(word(symbol)?), kind, Md(word(pair[1])?)));
                    }
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// A node that is stored as its number plus one, or 0 for none.
pub fn optional(field: u64) -> Option<Md> {
    (field as u32).checked_sub(1).map(Md)
}
