//! The module block: symbols, and the tables that bodies refer to.

use spirant_ir::{FuncFlags, Result, Space};

use super::attributes::{Resolved, too_old};
use super::codes::{block, module as code};
use super::stream::{Block, BlockInfo, Fields, Item, Record, malformed, word};
use super::types::space;
use super::{Reader, constants, operators};
use crate::ast::{
    Def, Linkage, MdKind, Module, Symbol, SymbolId, SymbolKind, Type, Value, scope_named,
};

/// The first version that keeps names in a string table.
const VERSION: u64 = 2;
/// `ptx_kernel`, `spir_kernel` and `amdgpu_kernel`.
const KERNEL_CONVENTIONS: [u64; 3] = [71, 76, 91];
/// Where a function's address space is, after its attributes.
const FUNCTION_SPACE: usize = 11;
/// Where a variable's attributes are, after its alignment.
const VARIABLE_ATTRIBUTES: usize = 7;

struct Parser<'r, 'a> {
    reader: &'r mut Reader<'a>,
    module: Module,
    names: &'a [u8],
    bodies: Vec<Block<'a>>,
}

impl<'a> Reader<'a> {
    pub(super) fn module(
        &mut self,
        block: Block<'a>,
        names: &'a [u8],
        size: usize,
    ) -> Result<Module> {
        let mut cursor = block.enter(&self.info)?;
        let mut parser =
            Parser { reader: self, module: Module::new(size), names, bodies: Vec::new() };
        let mut record = Record::default();
        loop {
            match cursor.next(&mut record)? {
                Item::Record => parser.record(record.code, record.read())?,
                Item::Block(block) => parser.block(block)?,
                Item::End => return parser.finish(),
            }
        }
    }
}

impl<'a> Parser<'_, 'a> {
    fn block(&mut self, block: Block<'a>) -> Result<()> {
        let Self { reader, module, .. } = self;
        let (cursor, mut record) = (|| block.enter(&reader.info), Record::default());
        match block.kind {
            block::INFO => reader.info = BlockInfo::read(cursor()?)?,
            block::TYPES => reader.types.read(cursor()?, &mut module.types)?,
            block::ATTRIBUTE_LISTS => reader.attributes.read_lists(cursor()?)?,
            block::ATTRIBUTE_GROUPS => reader.attributes.read_groups(cursor()?)?,
            block::CONSTANTS => {
                constants::read(cursor()?, &reader.types, &module.types, &mut module.pool)?;
            }
            block::METADATA => {
                reader.metadata.read(cursor()?)?;
                reader.metadata_blocks.push(block.enter(&reader.info)?);
            }
            block::METADATA_KINDS => {
                let mut cursor = cursor()?;
                while cursor.next_record(&mut record)? {
                    let mut fields = record.read();
                    let number = fields.next()?;
                    if let Some(kind) = MdKind::named(fields.text().as_bytes()) {
                        reader.attachment_kinds.insert(number, kind);
                    }
                }
            }
            block::SYNC_SCOPES => {
                let mut cursor = cursor()?;
                while cursor.next_record(&mut record)? {
                    reader.scopes.push(scope_named(record.read().text().as_bytes()));
                }
            }
            block::FUNCTION => self.bodies.push(block),
            _ => {}
        }
        Ok(())
    }

    fn record(&mut self, kind: u32, mut fields: Fields<'_>) -> Result<()> {
        match kind {
            code::VERSION if fields.next()? < VERSION => return Err(too_old()),
            code::TRIPLE => self.module.triple = fields.text(),
            code::LAYOUT => self.module.layout = fields.text(),
            code::VARIABLE | code::FUNCTION | code::ALIAS | code::IFUNC => {
                let symbol = self.symbol(kind, fields)?;
                let id = SymbolId(self.module.symbols.len() as u32);
                self.module
                    .pool
                    .push(self.module.types.intern(Type::Ptr(symbol.space)), Def::Symbol(id));
                self.module.symbols.push(symbol);
            }
            _ => {}
        }
        Ok(())
    }

    fn attributes(&mut self, list: u64, params: usize) -> Result<Resolved> {
        let list = self.reader.attributes.list(word(list)?)?;
        self.reader.attributes.resolve(list, params, &self.reader.types, &self.module.budget)
    }

    fn symbol(&mut self, code: u32, mut fields: Fields<'_>) -> Result<Symbol> {
        let (start, len) = (fields.word()? as usize, fields.word()? as usize);
        let name = self.names.get(start..).and_then(|rest| rest.get(..len));
        let name = name.ok_or_else(|| malformed("a symbol's name is missing"))?;
        // Symbols may share a name.
        self.module.budget.spend(len)?;
        let ty = self.reader.types.get(fields.next()?)?;
        let (first, second, linkage) = (fields.next()?, fields.next()?, linkage(fields.next()?));
        let mut settings = Vec::new();
        let (kind, number) = match code {
            code::VARIABLE => {
                let init = word(second)?.checked_sub(1).map(Value);
                let align = operators::alignment(fields.next()?)?;
                let list = fields.0.get(VARIABLE_ATTRIBUTES).copied().unwrap_or(0);
                settings = self.attributes(list, 0)?.settings;
                (SymbolKind::Variable { init, constant: first & 1 == 1, align }, first >> 2)
            }
            code::FUNCTION => {
                let Type::Function { params, .. } = &self.module.types[ty] else {
                    return Err(malformed("a function has the wrong type"));
                };
                let found = self.attributes(fields.next()?, params.len())?;
                let Resolved { mut flags, params, result, .. } = found;
                settings = found.settings;
                flags.set(FuncFlags::KERNEL, KERNEL_CONVENTIONS.contains(&first));
                let space = fields.0.get(FUNCTION_SPACE).copied().unwrap_or(0);
                (SymbolKind::Function { defined: second == 0, flags, params, result }, space)
            }
            code::ALIAS => (SymbolKind::Alias(Value(word(second)?)), first),
            _ => (SymbolKind::IFunc, first),
        };
        let name = String::from_utf8_lossy(name).into_owned();
        Ok(Symbol { name, linkage, space: space(number)?, ty, kind, settings })
    }

    fn finish(self) -> Result<Module> {
        let Self { reader, module, bodies, .. } = self;
        reader.attributes.finish();
        reader.metadata.share();
        let stack = module.layout.split('-').find_map(|part| part.strip_prefix('A')?.parse().ok());
        reader.alloca_space = Space(stack.unwrap_or(0));

        // Bodies come in the order of their functions.
        let mut bodies = bodies.into_iter();
        for (id, symbol) in (0..).zip(&module.symbols) {
            if let SymbolKind::Function { defined: true, .. } = symbol.kind {
                let body = bodies.next().ok_or_else(|| malformed("a function has no body"))?;
                reader.bodies.insert(SymbolId(id), body);
            }
        }
        if bodies.next().is_some() { Err(malformed("a body has no function")) } else { Ok(module) }
    }
}

fn linkage(code: u64) -> Linkage {
    match code {
        3 | 9 | 13 | 14 => Linkage::Internal,
        12 => Linkage::Available,
        1 | 4 | 7 | 8 | 10 | 11 | 16..=19 => Linkage::Weak,
        _ => Linkage::External,
    }
}
