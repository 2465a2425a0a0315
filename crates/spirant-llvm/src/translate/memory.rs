//! Memory accesses and the members of aggregates.
//!
//! An aggregate is accessed leaf by leaf, unless it has many and only moves from memory or a
//! constant to memory. One that is too large to flatten lives in a stack slot of its own.

use spirant_ir::limits::TYPE_BYTES;
use spirant_ir::{
    Access, Args, AtomicOp, Builder, CastOp, Error, Flags, IntCond, Op, Order, Result, Space, Type,
    Value,
};

use super::function::{Translator, mismatch};
use super::shapes::{Class, Member, Shape};
use super::values::{Val, too_large};
use crate::ast::{self, Def, Inst, Ty};

/// An aggregate with more leaves is copied whole where it can be.
const FEW_LEAVES: u64 = 32;
const ACCESS: Flags = Flags::VOLATILE.union(Flags::NONTEMPORAL);
const BYTE: Access = Access::aligned(1);

/// An address and its alignment.
pub type Place = (Value, Access);

/// The place `offset` bytes further on.
pub fn offset_by(b: &mut Builder<'_>, size_type: Type, place: Place, offset: u64) -> Place {
    if offset == 0 {
        return place;
    }
    let bytes = b.constant(size_type, offset);
    (b.ptr_add(place.0, bytes), place.1.at(offset))
}

impl Translator<'_> {
    pub fn memory_access(&mut self, inst: &Inst, operands: &[ast::Value]) -> Result<Val> {
        let flags = inst.flags & ACCESS;
        let (op, (order, scope), operands) = match (inst.op, operands) {
            (ast::Op::Alloca(ty, access), &[count]) => return self.alloca(inst, ty, access, count),
            (ast::Op::Load(access, None), &[pointer]) => {
                let from = self.place_of(pointer, access, inst.ty)?;
                return self.load(inst.ty, from, inst.flags & (ACCESS | Flags::NOUNDEF));
            }
            (ast::Op::Store(access, None), &[value, pointer]) => {
                let to = self.place_of(pointer, access, self.type_of(value)?)?;
                return self.store(to, value, flags).map(|()| Val::NOTHING);
            }
            (ast::Op::Fence((order, scope)), _) => {
                self.b.emit(Op::Fence(order, scope), Type::VOID, &[]);
                return Ok(Val::NOTHING);
            }
            (ast::Op::Load(_, Some(atomic)), _) => (AtomicOp::Load, atomic, operands),
            (ast::Op::Store(_, Some(atomic)), &[value, pointer]) => {
                (AtomicOp::Store, atomic, &[pointer, value][..])
            }
            (ast::Op::Rmw(op, atomic), _) => (op, atomic, operands),
            (ast::Op::CmpXchg((success, scope), failure), [_, _, _]) => {
                let both = (success, failure) == (Order::Release, Order::Acquire);
                let order = if both { Order::AcqRel } else { success.max(failure) };
                (AtomicOp::CompareExchange, (order, scope), operands)
            }
            _ => return Err(mismatch()),
        };
        let args = operands.iter().map(|&operand| self.one(operand)).collect::<Result<Args>>()?;
        let ty = self.leaf_types(inst.ty)?.first().copied().unwrap_or(Type::VOID);
        let old = self.b.emit_with(Op::Atomic(op, order, scope), ty, &args, flags);
        match (op, &args[..]) {
            (AtomicOp::Store, _) => Ok(Val::NOTHING),
            (AtomicOp::CompareExchange, &[_, expected, _]) => {
                let exchanged = self.b.icmp(IntCond::Eq, old, expected);
                self.pack(inst.ty, &[old, exchanged])
            }
            _ => self.pack(inst.ty, &[old]),
        }
    }

    fn place_of(&mut self, pointer: ast::Value, access: Option<Access>, ty: Ty) -> Result<Place> {
        Ok((self.one(pointer)?, access.unwrap_or(self.shape(ty)?.access)))
    }

    fn alloca(
        &mut self,
        inst: &Inst,
        ty: Ty,
        access: Option<Access>,
        count: ast::Value,
    ) -> Result<Val> {
        self.check_known(ty, &[])?;
        let (shape, pointer, count) = (self.shape(ty)?, self.leaf_type(inst.ty)?, self.one(count)?);
        let (size, access) = (shape.size, access.unwrap_or(shape.access));
        Ok(Val::One(match self.b.body.as_const(count).filter(|_| self.runs_once) {
            Some(count) => {
                let size = size.checked_mul(count).filter(|&size| size < TYPE_BYTES);
                let size = size.ok_or_else(|| Error::unsupported("so large a stack variable"))?;
                let slot = self.stack_slot(pointer, size, access);
                if self.out.flavour.matrices {
                    self.note_matrix(slot, ty)?;
                }
                slot
            }
            None => {
                let count = self.b.resize(self.size_type, count);
                self.b.emit(Op::Alloca { size, access }, pointer, &[count])
            }
        }))
    }

    /// `llvm.stacksave` gives an alloca of no bytes, and `llvm.stackrestore` frees that and all later
    /// ones. Where every alloca is fixed, there is nothing to free.
    pub fn stack_mark(&mut self, inst: &Inst, operands: &[ast::Value]) -> Result<Val> {
        let (body, values) = (self.body, self.values);
        let grows = *self.grows_stack.get_or_insert_with(|| {
            let is_local =
                |&count: &ast::Value| matches!(values.get(count), Ok((_, Def::Local, _)));
            let entry = body.insts.iter().take_while(|inst| !inst.op.is_terminator()).count();
            let mut allocas =
                body.insts.iter().enumerate().filter(|it| matches!(it.1.op, ast::Op::Alloca(..)));
            allocas.any(|(n, inst)| {
                n > entry || inst.operands.of(&body.pool.operands).iter().any(is_local)
            })
        });
        let grows = grows && !self.out.flavour.physical;
        match (operands, &self.leaf_types(inst.ty)?[..]) {
            ([], &[ty]) if ty.is_ptr() && !ty.is_vector() => Ok(Val::One(match grows {
                true => {
                    let none = self.b.constant(self.size_type, 0);
                    self.b.emit(Op::Alloca { size: 1, access: BYTE }, ty, &[none])
                }
                false => self.b.constant(ty, 0),
            })),
            (&[mark], []) if matches!(self.types[self.type_of(mark)?], ast::Type::Ptr(_)) => {
                if grows {
                    let mark = self.one(mark)?;
                    self.b.emit(Op::Spirv(spirv::Op::RestoreMemoryINTEL), Type::VOID, &[mark]);
                }
                Ok(Val::NOTHING)
            }
            _ => Err(mismatch()),
        }
    }

    /// Keeps the stack slots out of the reach of [`Self::stack_mark`].
    pub fn fixed_allocas_first(&mut self) {
        let spirant_ir::Body { blocks, values, .. } = &mut *self.b.body;
        let is_fixed =
            |inst: &spirant_ir::Inst| matches!(inst.op, Op::Alloca { .. }) && inst.args.is_empty();
        blocks[spirant_ir::Block::ENTRY].insts.sort_by_key(|&value| !is_fixed(&values[value]));
    }

    pub fn stack_slot(&mut self, pointer: Type, size: u64, access: Access) -> Value {
        let loc = self.b.loc;
        self.at_entry(|this| {
            this.b.loc = loc;
            let is_generic = this.out.flavour.physical && pointer == Type::ptr(Space::GENERIC);
            let own = if is_generic { Type::PTR } else { pointer };
            let slot = this.b.emit(Op::Alloca { size, access }, own, &[]);
            this.b.cast(CastOp::SpaceCast, pointer, slot)
        })
    }

    pub fn copy(&mut self, to: Place, from: Place, size: u64, overlap: bool, flags: Flags) {
        let args = [to.0, from.0, self.b.constant(self.size_type, size)];
        let op = Op::Copy { to: to.1, from: from.1, overlap };
        self.b.emit_with(op, Type::VOID, &args, flags & ACCESS);
    }

    /// Copies a large aggregate to a new stack slot.
    fn snapshot(&mut self, shape: Shape, from: Place, flags: Flags) -> Value {
        let slot = self.stack_slot(Type::PTR, shape.size, shape.access);
        self.copy((slot, shape.access), from, shape.size, false, flags);
        slot
    }

    pub fn load(&mut self, ty: Ty, from: Place, flags: Flags) -> Result<Val> {
        let shape = self.shape(ty)?;
        let load = |this: &mut Self, leaf: Type, offset: u64| {
            let (pointer, access) = offset_by(&mut this.b, this.size_type, from, offset);
            this.pass_hints(from.0, pointer);
            this.b.emit_with(Op::Load(access), leaf, &[pointer], flags)
        };
        match shape.class {
            Class::Leaf(leaf) => Ok(Val::One(load(self, leaf, 0))),
            Class::Large => Ok(Val::Memory(self.snapshot(shape, from, flags))),
            Class::Flat => {
                let leaves = self.out.leaves(self.types, ty)?;
                let leaves: Args = leaves.iter().map(|leaf| load(self, leaf.0, leaf.1)).collect();
                self.pack(ty, &leaves)
            }
        }
    }

    pub fn store(&mut self, to: Place, value: ast::Value, flags: Flags) -> Result<()> {
        let (ty, def, _) = self.values.get(value)?;
        let shape = self.shape(ty)?;
        let val = match def {
            _ if shape.leaf_count() <= FEW_LEAVES => self.get(value)?,
            Def::Undef => return Ok(()),
            Def::Zero => {
                let len = self.b.constant(self.size_type, shape.size);
                let args = [to.0, self.b.constant(Type::I8, 0), len];
                self.b.emit_with(Op::Fill(to.1), Type::VOID, &args, flags);
                return Ok(());
            }
            Def::Aggregate(_) | Def::Data(_) if shape.class == Class::Flat => {
                let from = (self.constant_in_memory(value)?, shape.access);
                self.copy(to, from, shape.size, false, flags);
                return Ok(());
            }
            _ => self.get(value)?,
        };
        let store = |this: &mut Self, leaf: Value, offset: u64| {
            let (pointer, access) = offset_by(&mut this.b, this.size_type, to, offset);
            this.pass_hints(to.0, pointer);
            this.b.emit_with(Op::Store(access), Type::VOID, &[pointer, leaf], flags);
        };
        match val {
            Val::One(_) if shape.class == Class::Large => return Err(too_large()),
            Val::One(leaf) => store(self, leaf, 0),
            Val::Memory(from) => self.copy(to, (from, BYTE), shape.size, false, flags),
            Val::Many(list) => {
                for (n, leaf) in (list.start as usize..).zip(&*self.out.leaves(self.types, ty)?) {
                    store(self, self.leaves[n], leaf.1);
                }
            }
        }
        Ok(())
    }

    /// Makes one copy of a load and the store after it, if that is the only use of a big aggregate.
    pub fn copies_aggregate(&mut self, index: usize) -> Result<bool> {
        let pool = &self.body.pool;
        let [load, store, ..] = &self.body.insts[index..] else { return Ok(false) };
        let (ast::Op::Load(from, None), ast::Op::Store(to, None)) = (load.op, store.op) else {
            return Ok(false);
        };
        let (&[source], &[value, target]) =
            (load.operands.of(&pool.operands), store.operands.of(&pool.operands))
        else {
            return Ok(false);
        };
        let shape = self.shape(load.ty)?;
        if shape.leaf_count() <= FEW_LEAVES || load.result != Some(value) {
            return Ok(false);
        }
        let local = |value: ast::Value| value.0.wrapping_sub(pool.first) as usize;
        if self.uses.is_empty() {
            self.uses.resize(pool.values.len(), 0);
            for &operand in &pool.operands {
                self.uses.get_mut(local(operand)).into_iter().for_each(|uses| *uses += 1);
            }
        }
        if self.uses.get(local(value)) != Some(&1)
            || self.check_known(load.ty, &[source, target]).is_err()
        {
            return Ok(false);
        }
        let (from, to) =
            (self.place_of(source, from, load.ty)?, self.place_of(target, to, load.ty)?);
        self.copy(to, from, shape.size, true, load.flags | store.flags);
        Ok(true)
    }

    /// `extractvalue` or `insertvalue`.
    pub fn member_access(&mut self, inst: &Inst, operands: &[ast::Value]) -> Result<Val> {
        let (whole, new) = match (inst.op, operands) {
            (ast::Op::ExtractValue, &[whole]) => (whole, None),
            (ast::Op::InsertValue, &[whole, new]) => (whole, Some(new)),
            _ => return Err(mismatch()),
        };
        let ty = self.type_of(whole)?;
        let mut part = Member { ty, offset: 0, leaf: 0 };
        for &index in inst.numbers.of(&self.body.pool.numbers) {
            let Member { ty, offset, leaf } = self.out.member(self.types, part.ty, index.into())?;
            part =
                Member { ty, offset: part.offset + offset, leaf: part.leaf.saturating_add(leaf) };
        }
        let fits = match new {
            Some(new) => inst.ty == ty && self.type_of(new)? == part.ty,
            None => inst.ty == part.ty,
        };
        let (shape, count) = (self.shape(ty)?, self.shape(part.ty)?.leaf_count());
        match (self.get(whole)?, new) {
            _ if !fits || shape.leaf().is_some() => Err(mismatch()),
            (Val::One(_), _) => Err(too_large()),
            (Val::Memory(pointer), _) => {
                self.check_known(ty, &[])?;
                let Some(new) = new else {
                    let from = offset_by(&mut self.b, self.size_type, (pointer, BYTE), part.offset);
                    return self.load(part.ty, from, Flags::empty());
                };
                let slot = self.snapshot(shape, (pointer, BYTE), Flags::empty());
                let to = offset_by(&mut self.b, self.size_type, (slot, shape.access), part.offset);
                self.store(to, new, Flags::empty()).map(|()| Val::Memory(slot))
            }
            (Val::Many(list), _) => {
                let (all, start) = (list.of(&self.leaves), part.leaf as usize);
                let end = start + count as usize;
                let Some(new) = new else {
                    return self.pack(part.ty, &Args::from_slice(&all[start..end]));
                };
                let mut leaves = Args::from_slice(&all[..start]);
                self.flatten(new, &mut leaves)?;
                leaves.extend_from_slice(&list.of(&self.leaves)[end..]);
                self.pack(ty, &leaves)
            }
        }
    }
}
