//! The frame of a function body: its blocks, and the names of its values.

use rustc_hash::FxHashMap;
use spirant_ir::Result;

use super::lexer::{Key, Kind, Token};
use super::{Named, Parser, first_undefined};
use crate::ast::{Body, Def, MdKind, Op, Ty, Value};

#[derive(Default)]
pub struct Locals<'a> {
    values: FxHashMap<Key<'a>, Named<Value>>,
    /// Blocks, numbered by first mention.
    blocks: FxHashMap<Key<'a>, Named<u32>>,
    /// Each of those blocks' places in the function.
    order: Vec<u32>,
    /// The number of the next value or block that has no name.
    next: u32,
    /// Where each instruction starts.
    pub offsets: Vec<u32>,
    /// As in [`Body::by_value`].
    pub by_value: Vec<((usize, usize), crate::ast::ParamAttrs)>,
}

impl<'a> Parser<'a, '_> {
    /// Parses a function from its parameter list on.
    pub(super) fn body(&mut self) -> Result<Body> {
        self.in_body = true;
        let mut body = Body::default();
        let list = self.parameters()?;
        for (&ty, &name) in list.types.iter().zip(&list.names) {
            self.define_local(name, ty)?;
            body.param_names.push(name.map_or_else(String::new, |name| name.name()));
        }
        self.attributes(|_| false)?;
        while self.lex.token.kind == Kind::Metadata {
            self.attachment(&mut body, None)?;
        }
        self.lex.expect(b'{')?;
        for number in 0.. {
            self.block(&mut body, number)?;
            while self.lex.word().starts_with(b"uselistorder") {
                self.use_list_order()?;
            }
            if self.lex.is(b'}') {
                break;
            }
        }
        let undefined =
            [first_undefined(&self.locals.values), first_undefined(&self.locals.blocks)];
        if let Some(offset) = undefined.into_iter().flatten().min() {
            return Err(self.lex.name_error(offset, "not defined"));
        }
        body.pool = std::mem::take(&mut self.pool);
        body.by_value = std::mem::take(&mut self.locals.by_value);
        for inst in body.insts.iter().filter(|inst| inst.op == Op::Phi || inst.op.is_terminator()) {
            let range = inst.numbers.start as usize..inst.numbers.end as usize;
            for block in &mut body.pool.numbers[range] {
                *block = self.locals.order[*block as usize];
            }
        }
        Ok(body)
    }

    /// The number of each block of the body that was parsed.
    pub(super) fn labels(self) -> FxHashMap<Key<'a>, u32> {
        let Locals { blocks, order, .. } = self.locals;
        blocks.into_iter().map(|(key, named)| (key, order[named.item as usize])).collect()
    }

    fn block(&mut self, body: &mut Body, number: u32) -> Result<()> {
        let start = self.lex.token.offset;
        let label = self.lex.take(Kind::Label);
        let key = self.next_key(label);
        let named = self.mention_block(key, start);
        let (item, undefined) = (named.item, named.undefined_at.take());
        if undefined.is_none() {
            return Err(self.lex.name_error(start, "defined twice"));
        }
        self.locals.order[item as usize] = number;
        loop {
            self.debug_records(body)?;
            self.locals.offsets.push(self.lex.token.offset);
            let name = self.lex.take(Kind::Local);
            if name.is_some() {
                self.lex.expect(b'=')?;
            }
            let mut inst = self.instruction()?;
            if inst.ty != Ty::VOID {
                inst.result = Some(self.define_local(name, inst.ty)?);
            } else if let Some(name) = name {
                return Err(self.lex.name_error(name.offset, "given no value by this instruction"));
            }
            body.insts.push(inst);
            while self.lex.eat(b',') {
                self.attachment(body, Some(body.insts.len() as u32 - 1))?;
            }
            if inst.op.is_terminator() {
                return Ok(());
            }
        }
    }

    fn attachment(&mut self, body: &mut Body, inst: Option<u32>) -> Result<()> {
        if let Some(kind) = MdKind::named(self.lex.need(Kind::Metadata, "metadata")?.text) {
            body.attach(inst, kind, self.index.handle(&self.lex)?);
        }
        self.lex.skip_metadata()
    }

    /// The key of a value or block that is being defined.
    fn next_key(&mut self, name: Option<Token<'a>>) -> Key<'a> {
        let key = name.map_or(Key::Number(self.locals.next), |name| name.key());
        if let Key::Number(number) = key {
            self.locals.next = number.wrapping_add(1);
        }
        key
    }

    fn define_local(&mut self, name: Option<Token<'a>>, ty: Ty) -> Result<Value> {
        let key = self.next_key(name);
        let token = name.unwrap_or(self.lex.token);
        let named = self.mention_value(key, ty, token.offset);
        let value = named.item;
        match named.undefined_at.take() {
            Some(_) => self.check_type(&token, value, ty),
            None => Err(self.lex.name_error(token.offset, "defined twice")),
        }
    }

    /// Reads `%name` as a value of type `ty`.
    pub(super) fn local(&mut self, ty: Ty) -> Result<Value> {
        let name = self.lex.bump();
        let value = self.mention_value(name.key(), ty, name.offset).item;
        self.check_type(&name, value, ty)
    }

    /// Reads `%name` as a block, and appends it to the pool's numbers.
    pub(super) fn block_name(&mut self) -> Result<()> {
        let name = self.lex.need(Kind::Local, "a block")?;
        let block = self.mention_block(name.key(), name.offset).item;
        self.pool.numbers.push(block);
        Ok(())
    }

    fn mention_value(&mut self, key: Key<'a>, ty: Ty, offset: u32) -> &mut Named<Value> {
        let fresh = || Named { item: self.pool.push(ty, Def::Local), undefined_at: Some(offset) };
        self.locals.values.entry(key).or_insert_with(fresh)
    }

    fn mention_block(&mut self, key: Key<'a>, offset: u32) -> &mut Named<u32> {
        let order = &mut self.locals.order;
        self.locals.blocks.entry(key).or_insert_with(|| {
            order.push(0);
            Named { item: order.len() as u32 - 1, undefined_at: Some(offset) }
        })
    }
}
