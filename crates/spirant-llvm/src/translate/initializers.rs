//! Lays a constant out as bytes and relocations.

use rustc_hash::FxHashMap;
use spirant_ir::limits::{self, Budget};
use spirant_ir::{BinaryOp, CastOp, Error, Global, Init, Reloc, Result, Symbol};

use super::values::{check_members, constant_bytes, data_stride};
use super::{Output, Values, too_deep};
use crate::ast::{self, Def, MAX_DEPTH, Op, SymbolKind, Ty};

impl Output {
    pub(super) fn initialize(
        &mut self,
        values: Values<'_>,
        global: Global,
        ty: Ty,
        value: ast::Value,
    ) -> Result<()> {
        let (found, def, _) = values.get(value)?;
        if found != ty {
            return Err(Error::invalid("a constant has the wrong type"));
        }
        if def != Def::Undef {
            let (init, sums) = (Init::default(), FxHashMap::default());
            let mut writer = Writer { out: self, values, global, init, sums };
            writer.write(value, 0, 0)?;
            let init = writer.init;
            self.initial_bytes += init.bytes.len() as u64;
            self.module[global].init = Some(init);
        }
        Ok(())
    }
}

/// `plus - minus + offset`, which is all that a relocation can express.
#[derive(Clone, Copy, Default)]
struct Sum {
    plus: Option<Symbol>,
    minus: Option<Symbol>,
    offset: i64,
}

impl Sum {
    fn number(offset: i64) -> Self {
        Self { offset, ..Self::default() }
    }

    fn as_number(self) -> Result<i64> {
        if self.plus.or(self.minus).is_none() { Ok(self.offset) } else { Err(not_relocatable()) }
    }

    fn add(self, other: Self) -> Result<Self> {
        let one = |a: Option<Symbol>, b: Option<Symbol>| match (a, b) {
            (Some(_), Some(_)) => Err(not_relocatable()),
            _ => Ok(a.or(b)),
        };
        let (plus, minus) = (one(self.plus, other.plus)?, one(self.minus, other.minus)?);
        let offset = self.offset.wrapping_add(other.offset);
        Ok(if plus == minus { Self::number(offset) } else { Self { plus, minus, offset } })
    }
}

fn not_relocatable() -> Error {
    Error::unsupported("a constant expression other than an address plus a number")
}

struct Writer<'a> {
    out: &'a mut Output,
    values: Values<'a>,
    global: Global,
    init: Init,
    sums: FxHashMap<ast::Value, Sum>,
}

impl Writer<'_> {
    /// Writes a constant that starts `at` bytes in.
    fn write(&mut self, value: ast::Value, at: u64, depth: u32) -> Result<()> {
        let types = &self.values.input.types;
        let (ty, def, pool) = self.values.get(value)?;
        let shape = self.out.shape(types, ty)?;
        if depth > MAX_DEPTH {
            return Err(too_deep("constant"));
        }
        // A constant that is shared is visited at each of its places.
        self.out.budget.spend(Budget::PART)?;
        if shape.size == 0 || matches!(def, Def::Zero | Def::Undef) {
            return Ok(());
        }
        match (def, shape.leaf()) {
            (Def::Data(list), _) => {
                let bytes = list.of(&pool.bytes);
                let width = data_stride(types, ty, bytes.len())?;
                self.out.budget.spend(bytes.len())?;
                if shape.leaf().is_some() || shape.size == bytes.len() as u64 {
                    return self.put(at, bytes);
                }
                let stride =
                    self.out.member(types, ty, 0).and_then(|m| self.out.shape(types, m.ty));
                let offsets = (at..).step_by(stride?.size as usize);
                offsets.zip(bytes.chunks(width)).try_for_each(|(at, bytes)| self.put(at, bytes))
            }
            (Def::Aggregate(list), None) => {
                let members = list.of(&pool.operands);
                check_members(self.values, ty, members)?;
                for (index, &member) in (0..).zip(members) {
                    let offset = self.out.member(types, ty, index)?.offset;
                    self.write(member, at + offset, depth + 1)?;
                }
                Ok(())
            }
            (_, Some(_)) if shape.foreign => {
                Err(Error::unsupported(format!("a constant of type `{}`", types.spell(ty))))
            }
            (_, Some(leaf)) => {
                let pointer_bits = self.out.module.pointer_bits;
                let bits = if leaf.bits() == 0 { pointer_bits } else { leaf.bits() };
                if let Def::Aggregate(list) = def {
                    check_members(self.values, ty, list.of(&pool.operands))?;
                }
                (0..leaf.lanes()).try_for_each(|lane| {
                    let value = match def {
                        Def::Aggregate(list) => list.of(&pool.operands)[lane as usize],
                        Def::Splat(value) => value,
                        Def::Expr(..) if leaf.is_vector() => return Err(not_relocatable()),
                        _ => value,
                    };
                    let bit = u64::from(lane * bits);
                    self.scalar(value, at + bit / 8, (bit % 8) as u32, bits)
                })
            }
            _ => Err(Error::invalid("a constant does not fit its type")),
        }
    }

    /// Writes `bits` bits that start `shift` bits into the byte `at`.
    fn scalar(&mut self, value: ast::Value, at: u64, shift: u32, bits: u32) -> Result<()> {
        self.out.budget.spend(Budget::PART + bits as usize / 8)?;
        let (_, mut def, pool) = self.values.get(value)?;
        if !matches!(def, Def::Bits(_) | Def::Wide(_)) {
            let Sum { plus, minus, offset } = self.sum(value, 0)?;
            let relative = minus == Some(Symbol::Global(self.global)) && bits == 32;
            match plus {
                Some(target)
                    if relative || minus.is_none() && bits == self.out.module.pointer_bits =>
                {
                    self.init.relocs.push(Reloc { offset: at, target, addend: offset, relative });
                    return Ok(());
                }
                None if minus.is_none() => def = Def::Bits(offset),
                _ => return Err(not_relocatable()),
            }
        }
        let mut bytes = constant_bytes(def, pool, bits);
        if shift > 0 {
            bytes.push(0);
            let mut carry = 0;
            for byte in &mut bytes {
                (*byte, carry) = (*byte << shift | carry, *byte >> (8 - shift));
            }
        }
        self.put(at, &bytes)
    }

    fn reserve(&mut self, end: u64) -> Result<()> {
        let end = end.max(self.init.bytes.len() as u64);
        limits::check_initial_values(self.out.initial_bytes + end)?;
        self.init.bytes.resize(end as usize, 0);
        Ok(())
    }

    fn put(&mut self, at: u64, bytes: &[u8]) -> Result<()> {
        let Some(last) = bytes.iter().rposition(|&byte| byte != 0) else { return Ok(()) };
        self.reserve(at + last as u64 + 1)?;
        self.init.bytes[at as usize..].iter_mut().zip(bytes).for_each(|(to, from)| *to |= from);
        Ok(())
    }

    /// Evaluates a scalar of at most 64 bits. A number is sign-extended.
    fn sum(&mut self, value: ast::Value, depth: u32) -> Result<Sum> {
        if let Some(&sum) = self.sums.get(&value) {
            return Ok(sum);
        }
        if depth > MAX_DEPTH {
            return Err(too_deep("constant"));
        }
        let input = self.values.input;
        let (_, def, pool) = self.values.get(value)?;
        let mut sum = match def {
            Def::Zero | Def::Undef => return Ok(Sum::default()),
            Def::Bits(bits) => Sum::number(bits),
            Def::BlockAddress(block) => Sum::number(i64::from(block) + 1),
            Def::Same(other) => self.sum(other, depth + 1)?,
            Def::Symbol(id) => match input.symbols[id.0 as usize].kind {
                SymbolKind::Alias(target) => self.sum(target, depth + 1)?,
                _ => Sum { plus: Some(self.out.symbol(input, id)?), ..Sum::default() },
            },
            Def::Expr(op, _, list) => self.expression(op, list.of(&pool.operands), value, depth)?,
            Def::Wide(_) => return Err(not_relocatable()),
            _ => return Err(Error::invalid("a constant does not fit its type")),
        };
        let spare = 64 - self.width(value)?;
        sum.offset = sum.offset << spare >> spare;
        self.sums.insert(value, sum);
        Ok(sum)
    }

    fn width(&self, value: ast::Value) -> Result<u32> {
        match self.values.input.types[self.values.get(value)?.0] {
            ast::Type::Int(bits @ 1..=64) => Ok(bits),
            ast::Type::Float(format) if format.bits() <= 64 => Ok(format.bits()),
            ast::Type::Ptr(_) => Ok(self.out.module.pointer_bits),
            _ => Err(not_relocatable()),
        }
    }

    fn expression(
        &mut self,
        op: Op,
        operands: &[ast::Value],
        result: ast::Value,
        depth: u32,
    ) -> Result<Sum> {
        use CastOp::*;
        let [first, rest @ ..] = operands else { return Err(not_relocatable()) };
        let a = self.sum(*first, depth + 1)?;
        match (op, rest) {
            (Op::Cast(Trunc | ZExt | SExt | PtrToInt | IntToPtr | Bitcast | SpaceCast), []) => {
                let from = self.width(*first)?;
                if self.width(result)? <= from {
                    return Ok(a);
                }
                let kept = if op == Op::Cast(SExt) { -1 } else { !(-1 << from) };
                Ok(Sum::number(a.as_number()? & kept))
            }
            (Op::Binary(op), &[b]) => {
                let b = self.sum(b, depth + 1)?;
                match op {
                    BinaryOp::Add => a.add(b),
                    BinaryOp::Sub => {
                        a.add(Sum { plus: b.minus, minus: b.plus, offset: b.offset.wrapping_neg() })
                    }
                    BinaryOp::Mul => Ok(Sum::number(a.as_number()?.wrapping_mul(b.as_number()?))),
                    BinaryOp::Xor => Ok(Sum::number(a.as_number()? ^ b.as_number()?)),
                    _ => Err(not_relocatable()),
                }
            }
            (Op::Gep(mut ty), indices) => {
                let (types, mut offset) = (&self.values.input.types, 0i64);
                for (n, &index) in indices.iter().enumerate() {
                    let index = self.sum(index, depth + 1)?.as_number()?;
                    let step = self.out.step(types, &mut ty, n == 0, Some(index))?;
                    offset = offset.wrapping_add(step.bytes(index));
                }
                a.add(Sum::number(offset))
            }
            _ => Err(not_relocatable()),
        }
    }
}
