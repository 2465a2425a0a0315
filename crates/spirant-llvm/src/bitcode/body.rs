//! Function blocks.
//!
//! An operand is mostly stored as its distance back from the next value, and is followed by its
//! type only when it points ahead. So the parser must work out the type of every result.

use spirant_ir::{Error, Flags, Result, Scope};

use super::codes::{block, inst as code};
use super::metadata::optional;
use super::stream::{Block, Fields, Item, Record, malformed, signed, word};
use super::types::space;
use super::{Reader, constants, operators};
use crate::ast::{
    Atomic, Body, DebugLoc, Def, Inst, List, Location, Md, Module, Op, SymbolId, Ty, Type, Value,
    Watch, fast_math,
};

/// The bit of a call's convention field which says that fast-math flags follow.
const CALL_HAS_FLAGS: u64 = 1 << 17;
/// The record that names a value.
const VALUE_NAME: u32 = 1;
/// How many instructions get room before any is read.
const MOST_RESERVED: usize = 2048;

/// An opcode, its flags and its result's type.
type Parsed = (Op, Flags, Ty);

struct Parser<'r, 'a> {
    reader: &'r mut Reader<'a>,
    module: &'r mut Module,
    body: Body,
    param_count: usize,
    last_loc: DebugLoc,
    /// The places and types of operands that are metadata or labels, and so have no value number.
    stand_ins: Vec<(usize, Ty)>,
}

pub(super) fn parse(
    reader: &mut Reader<'_>,
    module: &mut Module,
    symbol: SymbolId,
) -> Result<Body> {
    let ty = &module.types[module.symbols[symbol.0 as usize].ty];
    let (Some(block), Type::Function { params, .. }) = (reader.bodies.get(&symbol), ty) else {
        return Err(malformed("a function has no body"));
    };
    let mut cursor = block.enter(&reader.info)?;
    reader.metadata.start_body();
    let mut body = Body::default();
    // Growing would copy, and touch twice the pages. An instruction seldom takes under four bytes.
    body.insts.reserve((block.size() / 4).min(MOST_RESERVED));
    body.pool.first = module.pool.values.len() as u32;
    body.pool.values.extend(params.iter().map(|&ty| (ty, Def::Local)));

    let (param_count, last_loc, stand_ins) = (params.len(), DebugLoc::None, Vec::new());
    let mut parser = Parser { reader, module, body, param_count, last_loc, stand_ins };
    let mut record = Record::default();
    loop {
        match cursor.next(&mut record)? {
            Item::Record => parser.record(record.code, record.read())?,
            Item::Block(block) => parser.block(block)?,
            Item::End => break,
        }
    }
    let Parser { mut body, stand_ins, .. } = parser;
    for (place, ty) in stand_ins {
        let node = Md(body.pool.operands[place].0);
        let wrapped = module.wants_watches.then(|| reader.metadata.value(node)).flatten();
        let def = match module.types[ty] {
            Type::Metadata => wrapped.map_or(Def::Metadata(node), Def::Same),
            _ => Def::Undef,
        };
        body.pool.operands[place] = body.pool.push(ty, def);
    }
    Ok(body)
}

impl<'a> Parser<'_, 'a> {
    fn block(&mut self, block: Block<'a>) -> Result<()> {
        let Self { reader, module, body, .. } = self;
        let (mut cursor, mut record) = (block.enter(&reader.info)?, Record::default());
        match block.kind {
            block::CONSTANTS => {
                constants::read(cursor, &reader.types, &module.types, &mut body.pool)?
            }
            block::METADATA => reader.metadata.read(cursor)?,
            block::ATTACHMENTS => {
                while cursor.next_record(&mut record)? {
                    let mut fields = record.read();
                    let inst = if fields.0.len() % 2 == 1 { Some(fields.word()?) } else { None };
                    if inst.is_some_and(|inst| inst as usize >= body.insts.len()) {
                        return Err(malformed("metadata is attached to no instruction"));
                    }
                    for pair in fields.0.chunks_exact(2) {
                        if let Some(&kind) = reader.attachment_kinds.get(&pair[0]) {
                            body.attach(inst, kind, Md(word(pair[1])?));
                        }
                    }
                }
            }
            block::VALUE_NAMES if self.param_count > 0 => {
                body.param_names.resize(self.param_count, String::new());
                while cursor.next_record(&mut record)? {
                    let mut fields = record.read();
                    let index = fields.word()?.wrapping_sub(body.pool.first) as usize;
                    if let (VALUE_NAME, Some(name)) = (record.code, body.param_names.get_mut(index))
                    {
                        *name = fields.text();
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn record(&mut self, kind: u32, mut fields: Fields<'_>) -> Result<()> {
        match kind {
            code::BLOCK_COUNT | code::BUNDLE | code::BLOCK_ADDRESS_USERS => {}
            code::FIRST_DEBUG_RECORD..=code::LAST_DEBUG_RECORD => {
                if self.module.wants_watches && kind != code::DEBUG_LABEL {
                    self.watch(kind, fields)?;
                }
            }
            code::LOCATION | code::SAME_LOCATION => {
                if kind == code::LOCATION {
                    self.last_loc = DebugLoc::Inline(Location {
                        line: fields.next()? as u32,
                        column: fields.next()? as u32,
                        scope: optional(fields.next()?),
                        inlined_at: optional(fields.next()?),
                    });
                }
                let inst = self.body.insts.last_mut();
                inst.ok_or_else(|| malformed("a location has no instruction"))?.loc = self.last_loc;
            }
            _ => {
                let (operands, numbers) =
                    (self.body.pool.operands.len(), self.body.pool.numbers.len());
                let (op, flags, ty) = self.instruction(kind, &mut fields)?;
                let pool = &mut self.body.pool;
                self.body.insts.push(Inst {
                    op,
                    ty,
                    result: (ty != Ty::VOID).then(|| pool.push(ty, Def::Local)),
                    operands: List::since(&pool.operands, operands),
                    numbers: List::since(&pool.numbers, numbers),
                    flags,
                    loc: DebugLoc::None,
                });
            }
        }
        Ok(())
    }

    /// Parses a debug record, which is stored after the instruction that it comes before.
    fn watch(&mut self, kind: u32, mut fields: Fields<'_>) -> Result<()> {
        let loc = DebugLoc::Node(Md(fields.word()?));
        let (variable, expression) = (Md(fields.word()?), Md(fields.word()?));
        let values = match (kind, fields.next()? as u32) {
            (code::DEBUG_PLAIN_VALUE, back) => {
                smallvec::smallvec![Value(self.next_value().wrapping_sub(back))]
            }
            (_, node) => self.reader.metadata.values(Md(node)),
        };
        let before = self.body.insts.len().saturating_sub(1) as u32;
        let in_memory = kind == code::DEBUG_DECLARE;
        self.body.watches.push(Watch { before, in_memory, values, variable, expression, loc });
        Ok(())
    }

    /// Parses an instruction, and appends its operands and numbers to the pool.
    fn instruction(&mut self, kind: u32, f: &mut Fields<'_>) -> Result<Parsed> {
        let none = Flags::empty();
        let math = |field: Option<u64>| fast_math(field.unwrap_or(0));
        let first = self.body.pool.operands.len();
        Ok(match kind {
            code::BINARY => {
                let ty = self.typed(f)?;
                self.operand(f)?;
                let (op, flags) =
                    operators::binary(&self.module.types, ty, f.next()?, f.optional())?;
                (op, flags, ty)
            }
            code::UNARY => match (self.typed(f)?, f.next()?) {
                (ty, 0) => (Op::FNeg, math(f.optional()), ty),
                _ => return Err(malformed("an operator is unknown")),
            },
            code::CAST => {
                self.typed(f)?;
                let ty = self.ty(f)?;
                let (op, flags) = operators::cast(f.next()?, f.optional())?;
                (op, flags, ty)
            }
            code::COMPARE | code::OLD_COMPARE => {
                let ty = self.typed(f)?;
                self.operand(f)?;
                let (op, flags) = operators::compare(f.next()?, f.optional())?;
                (op, flags, self.module.types.shaped(ty, Ty::BOOL))
            }
            code::SELECT => {
                let ty = self.typed(f)?;
                self.operand(f)?;
                self.typed(f)?;
                self.body.pool.operands[first..].rotate_right(1);
                (Op::Select, math(f.optional()), ty)
            }
            code::FREEZE => (Op::Freeze, none, self.typed(f)?),
            code::GEP => {
                let (flags, source) = (operators::gep_flags(f.next()?), self.ty(f)?);
                let mut ty = self.typed(f)?;
                while !f.0.is_empty() {
                    let index = self.typed(f)?;
                    if self.module.types.element(ty) == ty {
                        ty = self.module.types.shaped(index, ty);
                    }
                }
                (Op::Gep(source), flags, ty)
            }
            code::EXTRACT_VALUE => {
                let whole = self.typed(f)?;
                let member = |ty, &index| self.module.types.member(ty, word(index).ok()?);
                let ty = f.0.iter().try_fold(whole, member);
                self.numbers(f.0)?;
                (Op::ExtractValue, none, ty.ok_or_else(|| malformed("a member does not exist"))?)
            }
            code::INSERT_VALUE => {
                let (ty, _) = (self.typed(f)?, self.typed(f)?);
                self.numbers(f.0)?;
                (Op::InsertValue, none, ty)
            }
            code::EXTRACT_ELEMENT => {
                let (vector, _) = (self.typed(f)?, self.typed(f)?);
                (Op::ExtractElement, none, self.module.types.element(vector))
            }
            code::INSERT_ELEMENT | code::SHUFFLE => {
                let (vector, (), last) = (self.typed(f)?, self.operand(f)?, self.typed(f)?);
                let types = &mut self.module.types;
                match kind {
                    code::SHUFFLE => (Op::Shuffle, none, types.shaped(last, types.element(vector))),
                    _ => (Op::InsertElement, none, vector),
                }
            }
            code::PHI => {
                let ty = self.ty(f)?;
                while f.0.len() >= 2 {
                    self.relative(signed(f.next()?) as u32);
                    self.numbers(f.take(1)?)?;
                }
                (Op::Phi, math(f.optional()), ty)
            }
            code::CALL => {
                let (attributes, convention) = (f.word()?, f.next()?);
                let aligns = self.reader.attributes.call_aligns(attributes);
                let flags =
                    if convention & CALL_HAS_FLAGS == 0 { none } else { math(f.optional()) };
                let (function, result) = self.call(f, attributes)?;
                (Op::Call(function, aligns), flags, result)
            }
            code::VA_ARG => {
                f.next()?;
                self.operand(f)?;
                (Op::VaArg, none, self.ty(f)?)
            }
            code::LANDING_PAD => (Op::Pad, none, self.ty(f)?),
            code::CATCH_PAD | code::CLEANUP_PAD => {
                (Op::Pad, none, self.module.types.intern(Type::Token))
            }
            _ => return self.memory(kind, f),
        })
    }

    fn memory(&mut self, kind: u32, f: &mut Fields<'_>) -> Result<Parsed> {
        let first = self.body.pool.operands.len();
        Ok(match kind {
            code::ALLOCA => {
                let (ty, _, count, bits) = (self.ty(f)?, f.next()?, f.word()?, f.next()?);
                self.body.pool.operands.push(Value(count));
                // Three flags lie between the parts of the alignment.
                let align = operators::alignment(bits & 0x1f | (bits >> 8 & 7) << 5)?;
                let space = f.optional().map_or(Ok(self.reader.alloca_space), space)?;
                (Op::Alloca(ty, align), Flags::empty(), self.module.types.intern(Type::Ptr(space)))
            }
            code::LOAD | code::ATOMIC_LOAD => {
                let (_, ty) = (self.typed(f)?, self.ty(f)?);
                let (align, flags) =
                    (operators::alignment(f.next()?)?, operators::volatile(f.next()?));
                let atomic = if kind == code::LOAD { None } else { Some(self.atomic(f)?) };
                (Op::Load(align, atomic), flags, ty)
            }
            code::STORE | code::ATOMIC_STORE => {
                self.typed(f)?;
                self.typed(f)?;
                self.body.pool.operands.swap(first, first + 1);
                let (align, flags) =
                    (operators::alignment(f.next()?)?, operators::volatile(f.next()?));
                let atomic = if kind == code::STORE { None } else { Some(self.atomic(f)?) };
                (Op::Store(align, atomic), flags, Ty::VOID)
            }
            code::RMW | code::OLD_RMW => {
                // The old form differs only for a value that is defined later in the file.
                let (_, ty) = (self.typed(f)?, self.typed(f)?);
                let (op, flags) = (operators::atomic(f.next()?)?, operators::volatile(f.next()?));
                (Op::Rmw(op, self.atomic(f)?), flags, ty)
            }
            code::CMPXCHG => {
                let (_, ty, ()) = (self.typed(f)?, self.typed(f)?, self.operand(f)?);
                let flags = operators::volatile(f.next()?);
                let op = Op::CmpXchg(self.atomic(f)?, operators::order(f.next()?)?);
                (op, flags, self.module.types.with_flag(ty))
            }
            code::FENCE => (Op::Fence(self.atomic(f)?), Flags::empty(), Ty::VOID),
            _ => return self.terminator(kind, f),
        })
    }

    fn terminator(&mut self, kind: u32, f: &mut Fields<'_>) -> Result<Parsed> {
        let mut ty = Ty::VOID;
        let op = match kind {
            code::RET => {
                if !f.0.is_empty() {
                    self.typed(f)?;
                }
                Op::Ret
            }
            code::BR => {
                self.numbers(f.take(1)?)?;
                if !f.0.is_empty() {
                    self.numbers(f.take(1)?)?;
                    self.operand(f)?;
                }
                Op::Br
            }
            code::SWITCH => {
                f.next()?;
                self.operand(f)?;
                self.numbers(f.take(1)?)?;
                while !f.0.is_empty() {
                    self.body.pool.operands.push(Value(f.word()?));
                    self.numbers(f.take(1)?)?;
                }
                Op::Switch
            }
            code::INDIRECT_BR => {
                f.next()?;
                self.operand(f)?;
                self.numbers(f.0)?;
                Op::IndirectBr
            }
            code::INVOKE => {
                // Attributes, convention, the normal block and the one that unwinds.
                let attributes = f.word()?;
                self.numbers(&f.take(3)?[1..2])?;
                let function;
                (function, ty) = self.call(f, attributes)?;
                Op::Invoke(function)
            }
            code::CALL_BR => {
                self.numbers(&f.take(3)?[2..])?;
                let count = f.next()?;
                self.numbers(f.take(count)?)?;
                (_, ty) = self.call(f, 0)?;
                Op::CallBr
            }
            code::CATCH_SWITCH => {
                ty = self.module.types.intern(Type::Token);
                Op::Unwind
            }
            code::RESUME | code::CLEANUP_RET | code::CATCH_RET => Op::Unwind,
            code::UNREACHABLE => Op::Unreachable,
            0..=code::LAST_DEBUG_RECORD => return Err(malformed("an instruction is unknown")),
            _ => {
                let message = format!("the bitcode has an instruction of the unknown kind {kind}");
                return Err(Error::unsupported(message).help("it may be from a newer LLVM than 22"));
            }
        };
        Ok((op, Flags::empty(), ty))
    }

    /// Parses a function type, a callee and its arguments. Gives that type and its result.
    fn call(&mut self, f: &mut Fields<'_>, attributes: u32) -> Result<(Ty, Ty)> {
        let function = self.ty(f)?;
        self.typed(f)?;
        let next = self.next_value();
        let Type::Function { result, ref params, .. } = self.module.types[function] else {
            return Err(malformed("a call has the wrong type"));
        };
        for &param in params {
            if matches!(self.module.types[param], Type::Metadata | Type::Label) {
                self.stand_ins.push((self.body.pool.operands.len(), param));
            }
            self.body.pool.operands.push(Value(next.wrapping_sub(f.next()? as u32)));
        }
        let fixed = params.len();
        let mut count = fixed;
        while !f.0.is_empty() {
            self.typed(f)?;
            count += 1;
        }
        if count > fixed {
            let Reader { attributes: all, types, .. } = &*self.reader;
            let params = all
                .resolve(all.list(attributes)?, count, types, &self.module.budget)?
                .params
                .into_iter()
                .enumerate();
            let copied = params.filter(|(_, attrs)| attrs.marks.contains(crate::ast::Mark::ByVal));
            let inst = self.body.insts.len();
            self.body.by_value.extend(copied.map(|(n, attrs)| ((inst, n), attrs)));
        }
        Ok((function, result))
    }

    fn atomic(&self, f: &mut Fields<'_>) -> Result<Atomic> {
        let (order, number) = (operators::order(f.next()?)?, f.word()?);
        // The first two scopes need no table.
        let fixed = if number == 0 { Scope::Invocation } else { Scope::System };
        Ok((order, self.reader.scopes.get(number as usize).copied().unwrap_or(fixed)))
    }

    #[inline]
    fn ty(&self, f: &mut Fields<'_>) -> Result<Ty> {
        self.reader.types.get(f.next()?)
    }

    #[inline]
    fn next_value(&self) -> u32 {
        self.body.pool.first + self.body.pool.values.len() as u32
    }

    #[inline]
    fn relative(&mut self, distance: u32) -> Value {
        let value = Value(self.next_value().wrapping_sub(distance));
        self.body.pool.operands.push(value);
        value
    }

    /// Appends an operand that is never followed by its type.
    #[inline]
    fn operand(&mut self, f: &mut Fields<'_>) -> Result<()> {
        self.relative(f.next()? as u32);
        Ok(())
    }

    /// Appends an operand, and gives its type.
    #[inline]
    fn typed(&mut self, f: &mut Fields<'_>) -> Result<Ty> {
        let value = self.relative(f.next()? as u32);
        match self.body.pool.get(value).or_else(|| self.module.pool.get(value)) {
            Some((ty, _)) => Ok(ty),
            None => self.ty(f),
        }
    }

    fn numbers(&mut self, numbers: &[u64]) -> Result<()> {
        for &number in numbers {
            self.body.pool.numbers.push(word(number)?);
        }
        Ok(())
    }
}
