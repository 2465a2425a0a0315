//! Parses LLVM's assembly text.
//!
//! The first reading takes the module's symbols and constants, and only notes where each function
//! body and metadata node starts. A fault inside one of those is found when it is asked for.

mod attributes;
mod body;
mod constants;
mod dwarf;
mod instructions;
mod lexer;
mod literals;
mod metadata;
mod symbols;
mod types;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::{Error, Result};

use self::body::Locals;
use self::lexer::{Key, Lexer, Token};
use crate::ast::{
    Body, Def, MAX_DEPTH, Md, MdKind, Module, ModuleMetadata, Node, Pool, Source, SymbolId, Ty,
    Value,
};

/// Parses all but the bodies and the metadata.
pub fn parse(bytes: &[u8]) -> Result<(Module, Box<dyn Source + '_>)> {
    let text = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let (mut module, mut index) = (Module::new(bytes.len()), Index { text, ..Index::default() });
    let mut parser = Parser::new(&mut index, &mut module, 0);
    parser.module()?;
    let Parser { pool, block_addresses, .. } = parser;
    module.pool = pool;
    for address in block_addresses {
        module.pool.values[address.value.0 as usize].1 = index.resolve(&mut module, &address)?;
    }
    Ok((module, Box::new(index)))
}

/// Something that may be used before it is defined.
#[derive(Clone, Copy)]
struct Named<T> {
    item: T,
    /// Where it was first used, until it is defined.
    undefined_at: Option<u32>,
}

/// The first use among `names` of one that has no definition.
fn first_undefined<T>(names: &FxHashMap<Key<'_>, Named<T>>) -> Option<u32> {
    names.values().filter_map(|named| named.undefined_at).min()
}

/// A `blockaddress` whose block is yet to be numbered.
struct BlockAddress<'a> {
    value: Value,
    function: Token<'a>,
    block: Token<'a>,
}

/// The module's names, and where its unread parts are.
#[derive(Default)]
struct Index<'a> {
    text: &'a [u8],
    globals: FxHashMap<Key<'a>, Named<Value>>,
    types: FxHashMap<Key<'a>, Named<Ty>>,
    /// Where the parameter list of each defined function starts.
    bodies: FxHashMap<SymbolId, u32>,
    /// Where each numbered metadata node starts.
    nodes: FxHashMap<u64, u32>,
    /// The wanted named metadata, and where each list starts.
    named: Vec<(String, u32)>,
    /// Where each attachment outside a body starts.
    attached: Vec<(SymbolId, MdKind, u32)>,
    /// The intrinsics that were called with no declaration.
    implicit: FxHashMap<(Key<'a>, Ty), SymbolId>,
    /// The block numbers of the functions that a `blockaddress` has named.
    labels: FxHashMap<SymbolId, FxHashMap<Key<'a>, u32>>,
    /// Where each instruction of the last body starts.
    offsets: Vec<u32>,
}

impl<'a> Index<'a> {
    fn parser<'p>(&'p mut self, module: &'p mut Module, id: SymbolId) -> Result<Parser<'a, 'p>> {
        let offset =
            *self.bodies.get(&id).ok_or_else(|| Error::bug("a declaration has no body"))?;
        Ok(Parser::new(self, module, offset))
    }

    fn resolve(&mut self, module: &mut Module, address: &BlockAddress<'a>) -> Result<Def> {
        let lexer = Lexer::new(self.text, 0);
        let function = self.globals.get(&address.function.key());
        let id = match function.and_then(|named| module.pool.get(named.item)) {
            Some((_, Def::Symbol(id))) if self.bodies.contains_key(&id) => id,
            _ => return Err(lexer.name_error(address.function.offset, "not a defined function")),
        };
        if !self.labels.contains_key(&id) {
            let mut parser = self.parser(module, id)?;
            parser.body()?;
            let labels = parser.labels();
            self.labels.insert(id, labels);
        }
        let block = self.labels[&id].get(&address.block.key()).copied();
        block
            .map(Def::BlockAddress)
            .ok_or_else(|| lexer.name_error(address.block.offset, "no block"))
    }
}

impl Source for Index<'_> {
    fn body(&mut self, module: &mut Module, symbol: SymbolId) -> Result<Body> {
        let mut parser = self.parser(module, symbol)?;
        let mut body = parser.body()?;
        let Parser { block_addresses, locals, .. } = parser;
        self.offsets = locals.offsets;
        for address in block_addresses {
            let slot = (address.value.0 - body.pool.first) as usize;
            body.pool.values[slot].1 = self.resolve(module, &address)?;
        }
        Ok(body)
    }

    fn metadata(&mut self, module: &Module, node: Md) -> Result<Node> {
        let mut lex = Lexer::new(self.text, node.0);
        let parsed = self.node(module, &mut lex)?;
        module.spend_on_node(lex.end() - node.0 as usize)?;
        Ok(parsed)
    }

    fn module_metadata(&mut self) -> Result<ModuleMetadata> {
        let mut found = ModuleMetadata::default();
        for (name, offset) in &self.named {
            let mut lex = Lexer::new(self.text, *offset);
            lex.expect(b'!')?;
            lex.expect(b'{')?;
            found
                .named
                .push((name.clone(), self.members(&mut lex)?.into_iter().flatten().collect()));
        }
        for &(symbol, kind, offset) in &self.attached {
            found.attached.push((symbol, kind, self.handle(&Lexer::new(self.text, offset))?));
        }
        Ok(found)
    }

    fn shared_metadata(&self) -> u32 {
        u32::MAX
    }

    fn place(&self, inst: usize) -> Option<(u32, u32)> {
        Some(lexer::place(self.text, *self.offsets.get(inst)?))
    }
}

/// Parses either the module's top level or one body.
struct Parser<'a, 'p> {
    lex: Lexer<'a>,
    index: &'p mut Index<'a>,
    module: &'p mut Module,
    /// The pool being filled.
    pool: Pool,
    in_body: bool,
    locals: Locals<'a>,
    /// A body's constants by type, kind and contents. Equal ones are shared, as bitcode's are.
    constants: FxHashMap<(Ty, Def, SmallVec<[u32; 4]>), Value>,
    block_addresses: Vec<BlockAddress<'a>>,
    depth: u32,
}

impl<'a, 'p> Parser<'a, 'p> {
    fn new(index: &'p mut Index<'a>, module: &'p mut Module, offset: u32) -> Self {
        Self {
            lex: Lexer::new(index.text, offset),
            pool: Pool { first: module.pool.values.len() as u32, ..Pool::default() },
            index,
            module,
            in_body: false,
            locals: Locals::default(),
            constants: FxHashMap::default(),
            block_addresses: Vec::new(),
            depth: 0,
        }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(self.lex.error(format!("this is nested more than {MAX_DEPTH} deep")));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    fn type_of(&self, value: Value) -> Ty {
        let found = self.pool.get(value).or_else(|| self.module.pool.get(value));
        found.map_or(Ty::VOID, |(ty, _)| ty)
    }

    /// Checks that the value named by `token` has the type that the text gives it.
    fn check_type(&self, token: &Token<'_>, value: Value, ty: Ty) -> Result<Value> {
        let (types, other) = (&self.module.types, self.type_of(value));
        if other == ty {
            return Ok(value);
        }
        let is = format!("`{}` here but `{}` elsewhere", types.spell(ty), types.spell(other));
        Err(self.lex.name_error(token.offset, &is))
    }
}
