//! The bitcode parser, for files from LLVM 9 and later.
//!
//! It reads the types, symbols and constants at once, and only notes where bodies and metadata
//! nodes are. Blocks, attributes and metadata that it does not know are skipped.

mod attributes;
mod body;
mod codes;
mod constants;
mod dwarf;
mod metadata;
mod module;
mod operators;
mod stream;
mod types;

use rustc_hash::FxHashMap;
use spirant_ir::{Result, Scope, Space};

use crate::ast::{Body, Md, MdKind, Module, ModuleMetadata, Node, Source, SymbolId};
use attributes::Attributes;
use codes::block;
use metadata::Metadata;
use stream::{Block, BlockInfo, Cursor, Record, malformed};
use types::TypeTable;

/// What is needed to parse the rest of a module later.
#[derive(Default)]
struct Reader<'a> {
    info: BlockInfo,
    types: TypeTable,
    attributes: Attributes,
    bodies: FxHashMap<SymbolId, Block<'a>>,
    metadata: Metadata<'a>,
    /// The start of each of the module's own. Zig defines more abbreviations after them.
    metadata_blocks: Vec<Cursor<'a>>,
    attachment_kinds: FxHashMap<u64, MdKind>,
    /// By the number that instructions use.
    scopes: Vec<Scope>,
    alloca_space: Space,
}

/// Parses the first module of a bitcode file.
pub fn parse(bytes: &[u8]) -> Result<(Module, Box<dyn Source + '_>)> {
    let stream = unwrap(bytes).and_then(|bytes| bytes.strip_prefix(b"BC\xc0\xde"));
    let blocks = Block::top_level(stream.ok_or_else(|| malformed("its wrapper is invalid"))?)?;
    let mut blocks = blocks.into_iter();
    let module = blocks.find(|found| found.kind == block::MODULE);
    let module = module.ok_or_else(|| malformed("it holds no module"))?;

    let mut reader = Reader::default();
    let mut strings = Record::default();
    if let Some(table) = blocks.find(|found| found.kind == block::STRING_TABLE) {
        table.enter(&reader.info)?.next_record(&mut strings)?;
    }
    let module = reader.module(module, strings.blob, bytes.len())?;
    Ok((module, Box::new(reader)))
}

/// The bitcode inside the header that Apple's targets add, if there is one.
fn unwrap(bytes: &[u8]) -> Option<&[u8]> {
    if !bytes.starts_with(b"\xde\xc0\x17\x0b") {
        return Some(bytes);
    }
    let field = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    bytes.get(field(8)?..)?.get(..field(12)?)
}

impl Source for Reader<'_> {
    fn body(&mut self, module: &mut Module, symbol: SymbolId) -> Result<Body> {
        body::parse(self, module, symbol)
    }

    fn metadata(&mut self, module: &Module, node: Md) -> Result<Node> {
        self.metadata.node(module, node)
    }

    fn module_metadata(&mut self) -> Result<ModuleMetadata> {
        let mut found = ModuleMetadata::default();
        for block in &self.metadata_blocks {
            metadata::read_roots(block.clone(), &self.attachment_kinds, &mut found)?;
        }
        Ok(found)
    }

    fn shared_metadata(&self) -> u32 {
        self.metadata.shared_count()
    }
}
