//! Blocks of constants. Their operands are absolute numbers, and may point ahead.

use spirant_ir::{Error, Flags, Float, Result};

use super::attributes::too_old;
use super::codes::constant as code;
use super::operators;
use super::stream::{Cursor, Fields, Record, malformed, signed, word};
use super::types::TypeTable;
use crate::ast::{Def, List, Op, Pool, Ty, Type, Types, Value};

/// Appends the constants of a block to a pool.
pub fn read(
    mut cursor: Cursor<'_>,
    table: &TypeTable,
    types: &Types,
    pool: &mut Pool,
) -> Result<()> {
    let mut record = Record::default();
    let mut parser = Parser { table, types, pool, ty: Ty::I32 };
    while cursor.next_record(&mut record)? {
        if record.code == code::SET_TYPE {
            parser.ty = table.get(record.read().next()?)?;
        } else {
            let def = parser.constant(record.code, record.read())?;
            parser.pool.push(parser.ty, def);
        }
    }
    Ok(())
}

struct Parser<'a> {
    table: &'a TypeTable,
    types: &'a Types,
    pool: &'a mut Pool,
    ty: Ty,
}

impl Parser<'_> {
    fn constant(&mut self, kind: u32, mut fields: Fields<'_>) -> Result<Def> {
        let plain = |op| (op, Flags::empty());
        Ok(match (kind, fields.0) {
            (code::NULL, _) => Def::Zero,
            (code::UNDEF | code::POISON, _) => Def::Undef,
            (code::INTEGER, &[value]) => Def::Bits(signed(value)),
            (code::WIDE_INTEGER, words) => self.wide(words.iter().map(|&word| signed(word) as u64)),
            (code::FLOAT, &[bits]) => Def::Bits(bits as i64),
            (code::FLOAT, &[first, second]) => match self.types[self.types.element(self.ty)] {
                // The top 64 of the 80 bits come first.
                Type::Float(Float::F80) => self.wide([first << 16 | second & 0xffff, first >> 48]),
                _ => self.wide([first, second]),
            },
            (code::AGGREGATE, members) => Def::Aggregate(self.values(members)?),
            (code::STRING | code::C_STRING, _) => {
                let end = (kind == code::C_STRING).then_some(0);
                Def::Data(List::push(&mut self.pool.bytes, fields.bytes().chain(end)))
            }
            (code::DATA, elements) => self.data(elements)?,
            (code::UNARY, &[0, value]) => self.expr(plain(Op::FNeg), &[value])?,
            (code::BINARY, &[op, a, b, ref flags @ ..]) => {
                let op = operators::binary(self.types, self.ty, op, flags.first().copied())?;
                self.expr(op, &[a, b])?
            }
            (code::CAST, &[op, _, value, ..]) => self.expr(operators::cast(op, None)?, &[value])?,
            (code::COMPARE, &[_, a, b, cond]) => {
                self.expr(operators::compare(cond, None)?, &[a, b])?
            }
            (code::SELECT, operands) => self.expr(plain(Op::Select), operands)?,
            (code::EXTRACT_ELEMENT, &[_, vector, .., index]) => {
                self.expr(plain(Op::ExtractElement), &[vector, index])?
            }
            (code::INSERT_ELEMENT, &[vector, lane, .., index]) => {
                self.expr(plain(Op::InsertElement), &[vector, lane, index])?
            }
            (code::SHUFFLE | code::RESIZING_SHUFFLE, &[.., a, b, mask]) => {
                self.expr(plain(Op::Shuffle), &[a, b, mask])?
            }
            (code::OLD_GEP | code::OLD_INBOUNDS_GEP, all) if all.len() % 2 == 0 => {
                return Err(too_old());
            }
            (code::OLD_GEP | code::OLD_INBOUNDS_GEP | code::OLD_RANGED_GEP, _)
            | (code::RANGED_GEP | code::GEP, _) => self.gep(kind, fields)?,
            (code::BLOCK_ADDRESS, &[_, _, block]) => Def::BlockAddress(word(block)?),
            (code::DSO_LOCAL | code::NO_CFI, &[_, value])
            | (code::PTRAUTH | code::PTRAUTH_2, &[value, ..]) => Def::Same(Value(word(value)?)),
            (code::OLD_ASM | code::OLD_ASM_2 | code::OLD_ASM_3 | code::ASM, _) => {
                fields.take((kind == code::ASM).into())?;
                let side_effect = fields.next()? & 1 == 1;
                let text = self.text(&mut fields)?;
                Def::Asm { text, constraints: self.text(&mut fields)?, side_effect }
            }
            (0..=code::PTRAUTH_2, _) => return Err(malformed("a constant has the wrong fields")),
            _ => {
                let message = format!("the bitcode has a constant of the unknown kind {kind}");
                return Err(Error::unsupported(message).help("it may be from a newer LLVM than 22"));
            }
        })
    }

    fn wide(&mut self, words: impl IntoIterator<Item = u64>) -> Def {
        Def::Wide(List::push(&mut self.pool.bytes, words.into_iter().flat_map(u64::to_le_bytes)))
    }

    fn data(&mut self, elements: &[u64]) -> Result<Def> {
        let element = match self.types[self.ty] {
            Type::Array(_, element) => element,
            _ => self.types.element(self.ty),
        };
        let size = match self.types[element] {
            Type::Int(bits @ (8 | 16 | 32 | 64)) => bits / 8,
            Type::Float(format) if format.bits() <= 64 => format.bits() / 8,
            _ => return Err(malformed("a table has the wrong type")),
        };
        let bytes =
            elements.iter().flat_map(|bits| bits.to_le_bytes().into_iter().take(size as usize));
        Ok(Def::Data(List::push(&mut self.pool.bytes, bytes)))
    }

    /// A length and that many bytes.
    fn text(&mut self, fields: &mut Fields<'_>) -> Result<List> {
        let len = fields.next()?;
        Ok(List::push(&mut self.pool.bytes, Fields(fields.take(len)?).bytes()))
    }

    fn values<'n>(&mut self, numbers: impl IntoIterator<Item = &'n u64>) -> Result<List> {
        let start = self.pool.operands.len();
        for &number in numbers {
            self.pool.operands.push(Value(word(number)?));
        }
        Ok(List::since(&self.pool.operands, start))
    }

    fn expr(&mut self, (op, flags): (Op, Flags), operands: &[u64]) -> Result<Def> {
        Ok(Def::Expr(op, flags, self.values(operands)?))
    }

    fn gep(&mut self, kind: u32, mut fields: Fields<'_>) -> Result<Def> {
        let source = self.table.get(fields.next()?)?;
        let flags = match kind {
            code::OLD_GEP => 0,
            code::OLD_INBOUNDS_GEP => 1,
            code::OLD_RANGED_GEP => fields.next()? & 1,
            _ => fields.next()?,
        };
        if kind == code::RANGED_GEP {
            let width = fields.next()?;
            fields.skip_range(width)?;
        }
        // Each operand follows its type.
        let operands = self.values(fields.0.iter().skip(1).step_by(2))?;
        Ok(Def::Expr(Op::Gep(source), operators::gep_flags(flags), operands))
    }
}
