//! Operands. A constant that takes instructions to make is made once, in the entry block.

use smallvec::SmallVec;
use spirant_ir::limits::{Budget, LEAVES};
use spirant_ir::{
    Args, Builder, CastOp, Error, GlobalData, GlobalFlags, Op, Result, Space, Symbol, Type,
    TypeKind, Value,
};

use super::function::{Translator, mismatch};
use super::shapes::Class;
use super::{Values, too_deep};
use crate::ast::{self, Def, List, MAX_DEPTH, Pool, SymbolKind, Ty, Types};

/// What an LLVM value became.
#[derive(Clone, Copy)]
pub enum Val {
    One(Value),
    /// The leaves of an aggregate, in [`Translator::leaves`].
    Many(List),
    /// A pointer to a large aggregate that nothing else writes. Its alignment is not known.
    Memory(Value),
}

impl Val {
    pub const NOTHING: Self = Self::Many(List { start: 0, end: 0 });
}

pub type Lanes = SmallVec<[Value; 16]>;

/// One lane of a vector, with no instruction if the vector was made from its lanes.
pub fn lane(b: &mut Builder<'_>, vector: Value, index: u32) -> Value {
    let inst = &b.body[vector];
    match (inst.op, inst.args.get(index as usize)) {
        (Op::Vector, Some(&lane)) => lane,
        (Op::Undef, _) => b.body.undef(inst.ty.element()),
        _ => b.extract(vector, index),
    }
}

pub fn lanes(b: &mut Builder<'_>, vector: Value) -> Lanes {
    (0..b.ty(vector).lanes()).map(|index| lane(b, vector, index)).collect()
}

/// The value of type `ty` that has these lanes.
pub fn vector(b: &mut Builder<'_>, ty: Type, lanes: &[Value]) -> Result<Value> {
    let fits = lanes.iter().all(|&lane| b.ty(lane) == ty.element());
    if fits && lanes.len() == ty.lanes() as usize { Ok(b.vector(lanes)) } else { Err(mismatch()) }
}

/// The constant with this number in every lane.
pub fn splat(b: &mut Builder<'_>, ty: Type, number: i64) -> Value {
    let lane = b.body.signed_constant(ty.element(), number);
    b.vector(&Lanes::from_elem(lane, ty.lanes() as usize))
}

pub fn too_large() -> Error {
    Error::unsupported(format!("passing an aggregate of more than {LEAVES} members by value"))
}

fn misfit() -> Error {
    Error::invalid("a constant does not fit its type")
}

pub(super) fn check_members(values: Values<'_>, ty: Ty, members: &[ast::Value]) -> Result<()> {
    let found = members.iter().map(|&member| values.get(member).map_or(Ty::VOID, |found| found.0));
    if values.input.types.has_members(ty, found) { Ok(()) } else { Err(misfit()) }
}

/// The bytes of each member of a [`Def::Data`] that has `len` in all.
pub fn data_stride(types: &Types, ty: Ty, len: usize) -> Result<usize> {
    let (count, element) = match types[ty] {
        ast::Type::Array(count, element) => (count, element),
        ast::Type::Vector(count, element) => (count.into(), element),
        _ => return Err(misfit()),
    };
    let bits = match types[element] {
        ast::Type::Int(bits) => bits,
        ast::Type::Float(format) => format.bits(),
        _ => 0,
    };
    let fits = matches!(bits, 8 | 16 | 32 | 64)
        && count.checked_mul((bits / 8).into()) == Some(len as u64);
    if fits { Ok(bits as usize / 8) } else { Err(misfit()) }
}

/// The bytes of a [`Def::Bits`] or [`Def::Wide`] of this width.
pub fn constant_bytes(def: Def, pool: &Pool, bits: u32) -> SmallVec<[u8; 16]> {
    let (mut bytes, fill) = match def {
        Def::Bits(number) => (SmallVec::from_slice(&number.to_le_bytes()), (number >> 63) as u8),
        Def::Wide(list) => (SmallVec::from_slice(list.of(&pool.bytes)), 0),
        _ => (SmallVec::new(), 0),
    };
    bytes.resize(bits.div_ceil(8) as usize, fill);
    if let Some(partial) = bytes.get_mut(bits as usize / 8) {
        *partial &= (1 << (bits % 8)) - 1;
    }
    bytes
}

impl Translator<'_> {
    #[inline]
    pub fn get(&mut self, value: ast::Value) -> Result<Val> {
        let local = value.0.checked_sub(self.body.pool.first).map(|index| index as usize);
        let known = match local {
            Some(index) => self.locals.get(index).copied().flatten(),
            None => self.constants.get(&value).copied(),
        };
        if let Some(val) = known {
            return Ok(val);
        }
        if self.depth > MAX_DEPTH {
            return Err(too_deep("constant"));
        }
        self.depth += 1;
        let val = self.at_entry(|this| this.constant(value));
        self.depth -= 1;
        let val = val?;
        self.remember(value, val);
        Ok(val)
    }

    /// Notes what a value that exists became.
    pub fn remember(&mut self, value: ast::Value, val: Val) {
        match value.0.checked_sub(self.body.pool.first) {
            Some(index) => self.locals[index as usize] = Some(val),
            None => drop(self.constants.insert(value, val)),
        }
    }

    /// An operand that is a scalar or vector.
    #[inline]
    pub fn one(&mut self, value: ast::Value) -> Result<Value> {
        if let Val::One(value) = self.get(value)? { Ok(value) } else { Err(mismatch()) }
    }

    /// Appends an operand's leaves.
    pub fn flatten(&mut self, value: ast::Value, args: &mut Args) -> Result<()> {
        let val = self.get(value)?;
        self.append(val, args)
    }

    pub fn append(&mut self, val: Val, args: &mut Args) -> Result<()> {
        match val {
            Val::One(value) => args.push(value),
            Val::Many(list) => {
                let leaves = list.of(&self.leaves);
                self.out.budget.spend_on(leaves.len(), Budget::PART)?;
                args.extend_from_slice(leaves);
            }
            Val::Memory(_) => return Err(too_large()),
        }
        Ok(())
    }

    /// The value of type `ty` that has these leaves.
    pub fn pack(&mut self, ty: Ty, leaves: &[Value]) -> Result<Val> {
        let shape = self.shape(ty)?;
        match (shape.class, leaves) {
            (Class::Leaf(leaf), &[value]) if self.b.ty(value) == leaf => Ok(Val::One(value)),
            (Class::Large, &[value]) => Ok(Val::One(value)),
            (Class::Flat, []) if shape.leaf_count() == 0 => Ok(Val::NOTHING),
            (Class::Flat, _) => {
                let types = self.leaf_types(ty)?;
                if !leaves.iter().map(|&leaf| self.b.ty(leaf)).eq(types) {
                    return Err(mismatch());
                }
                Ok(Val::Many(List::push(&mut self.leaves, leaves.iter().copied())))
            }
            _ => Err(mismatch()),
        }
    }

    fn constant(&mut self, value: ast::Value) -> Result<Val> {
        let (ty, def, pool) = self.values.get(value)?;
        let shape = self.shape(ty)?;
        let mut leaves = Args::new();
        if shape.class != Class::Large && !shape.foreign {
            // A long vector has an operand for each lane.
            self.out.budget.spend_on(shape.size.min(1 << 16) as usize / 8, 2 * Budget::PART)?;
        }
        match (def, shape.class) {
            (Def::Local, _) => return Err(Error::invalid("a value does not dominate its use")),
            (_, Class::Flat) if shape.leaf_count() == 0 => {}
            (_, Class::Large) => return self.constant_in_memory(value).map(Val::Memory),
            (Def::Undef, _) => {
                leaves.extend(self.leaf_types(ty)?.into_iter().map(|ty| self.b.body.undef(ty)));
            }
            (Def::Expr(op, flags, list), _) => {
                return self.operation(op, ty, flags, list.of(&pool.operands));
            }
            _ if shape.foreign => return self.check_known(ty, &[]).map(|()| Val::NOTHING),
            (Def::Zero, _) => {
                leaves.extend(self.leaf_types(ty)?.into_iter().map(|ty| self.zero(ty)));
            }
            (Def::Same(other), _) => self.flatten(other, &mut leaves)?,
            (Def::Symbol(id), Class::Leaf(leaf)) => {
                let input = self.values.input;
                leaves.push(match input.symbols[id.0 as usize].kind {
                    SymbolKind::Alias(target) => self.one(target)?,
                    _ => match self.out.symbol(input, id)? {
                        Symbol::Func(func) => self.b.body.intern(Op::Func(func), leaf),
                        Symbol::Global(global) => {
                            let address = self.b.body.global(global, self.out.module[global].space);
                            self.b.cast(CastOp::SpaceCast, leaf, address)
                        }
                    },
                });
            }
            (Def::BlockAddress(block), Class::Leaf(leaf)) => {
                leaves.push(self.b.constant(leaf, u64::from(block) + 1));
            }
            (Def::Bits(bits), Class::Leaf(leaf)) if leaf.bits() > 0 => {
                leaves.push(splat(&mut self.b, leaf, bits));
            }
            (_, Class::Leaf(leaf)) => {
                let lanes = self.constant_lanes(value)?;
                leaves.push(vector(&mut self.b, leaf, &lanes)?);
            }
            (Def::Data(list), _) => leaves.extend(self.data(ty, list.of(&pool.bytes))?),
            (Def::Aggregate(list), _) => {
                let members = list.of(&pool.operands);
                check_members(self.values, ty, members)?;
                members.iter().try_for_each(|&member| self.flatten(member, &mut leaves))?;
            }
            _ => return Err(misfit()),
        }
        self.pack(ty, &leaves)
    }

    /// The lanes of a constant scalar or vector, without the vector itself.
    pub fn constant_lanes(&mut self, value: ast::Value) -> Result<Lanes> {
        let (ty, def, pool) = self.values.get(value)?;
        let leaf = self.leaf_type(ty)?;
        let element = leaf.element();
        let lane = match def {
            Def::Data(list) => return self.data(ty, list.of(&pool.bytes)),
            Def::Aggregate(list) => {
                let members = list.of(&pool.operands);
                check_members(self.values, ty, members)?;
                return members.iter().map(|&member| self.one(member)).collect();
            }
            Def::Splat(lane) => self.one(lane)?,
            Def::Undef => self.b.body.undef(element),
            Def::Zero => self.zero(element),
            Def::Bits(_) | Def::Wide(_) if element.bits() > 0 => {
                self.number(element, &constant_bytes(def, pool, element.bits()))
            }
            _ => return Err(misfit()),
        };
        Ok(Lanes::from_elem(lane, leaf.lanes() as usize))
    }

    fn data(&mut self, ty: Ty, bytes: &[u8]) -> Result<Lanes> {
        let stride = data_stride(self.types, ty, bytes.len())?;
        let element = self.leaf_type(self.types.member(ty, 0).unwrap_or(self.types.element(ty)))?;
        Ok(bytes.chunks(stride).map(|bytes| self.number(element, bytes)).collect())
    }

    fn number(&mut self, ty: Type, bytes: &[u8]) -> Value {
        let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        let words: SmallVec<[u64; 4]> = bytes.chunks(8).map(word).collect();
        self.b.body.wide_constant(ty, &words)
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        match ty.kind() {
            TypeKind::Opaque(_) => self.b.emit(Op::Spirv(spirv::Op::ConstantNull), ty, &[]),
            _ => splat(&mut self.b, ty, 0),
        }
    }

    /// The address of a read-only global that holds a constant.
    pub fn constant_in_memory(&mut self, value: ast::Value) -> Result<Value> {
        let ty = self.type_of(value)?;
        let shape = self.shape(ty)?;
        let space =
            if self.out.flavour.physical { Space::UNIFORM_CONSTANT } else { Space::FUNCTION };
        let mut data = GlobalData::new("constant", space, shape.size, shape.access.align());
        if self.out.flavour.physical {
            data.declared.ty = self.out.declared_memory(self.types, ty)?.unwrap_or_default();
        }
        data.flags = GlobalFlags::READ_ONLY;
        let global = self.out.module.globals.push(data);
        self.out.initialize(self.values, global, ty, value)?;
        Ok(self.b.body.global(global, space))
    }
}
