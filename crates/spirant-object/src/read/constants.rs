//! Constants, and the initial values of variables. A specialisation constant is its default.

use smallvec::{SmallVec, smallvec};
use spirant_ir::limits::{self, Budget};
use spirant_ir::{Error, Global, Init, Operand, Reloc, Result, Symbol, Type};
use spirv::Op;

use super::types::Shape;
use super::{Def, Reader, misfit, not_a};

#[derive(Clone)]
pub(super) enum Constant {
    /// A scalar's bits, lowest first.
    Bits(SmallVec<[u64; 1]>),
    Null,
    Undef,
    /// One id for each member or lane, each of the right type.
    Composite(Vec<u32>),
    /// An address, whose type may be any pointer.
    Symbol(Symbol),
    /// A place in a variable, converted to a pointer or an integer.
    Offset(Global, i64),
    /// The operands of `OpConstantSampler`.
    Sampler([u32; 3]),
    /// What cannot be used, as a noun phrase.
    Unknown(String),
}

impl Reader<'_> {
    /// The id of its type, and its value.
    pub(super) fn constant_at(&self, id: u32) -> Result<(u32, &Constant)> {
        match self.defs.get(&id) {
            Some(Def::Constant(ty, constant)) => Ok((*ty, constant)),
            _ => Err(not_a(id, "a value that is defined before its use")),
        }
    }

    pub(super) fn symbol(&self, id: u32) -> Result<Symbol> {
        match self.constant_at(id) {
            Ok((_, &Constant::Symbol(symbol))) => Ok(symbol),
            _ => Err(not_a(id, "a function or variable")),
        }
    }

    pub(super) fn integer(&self, id: u32) -> Result<u64> {
        match self.constant_at(id)?.1 {
            Constant::Null => Ok(0),
            Constant::Bits(bits) => Ok(bits[0]),
            _ => {
                Err(Error::unsupported(format!("%{id} is not a plain number, as it must be here")))
            }
        }
    }

    fn signed(&self, id: u32) -> Option<i64> {
        let bits = self.leaf(self.constant_at(id).ok()?.0).ok()?.bits();
        let spare = 64u32.checked_sub(bits).filter(|&spare| spare < 64)?;
        Some((self.integer(id).ok()? as i64) << spare >> spare)
    }

    /// A constant as the operand of a note.
    pub(super) fn scalar(&self, id: u32) -> Result<Operand> {
        Ok(Operand::Constant(self.leaf(self.constant_at(id)?.0)?, self.integer(id)?))
    }

    pub(super) fn constant(&self, op: Op, ty: u32, operands: &[u32]) -> Result<Constant> {
        let leaf = self.ty(ty)?.leaf().unwrap_or_default();
        let is_scalar = !leaf.is_vector() && (leaf.bits() > 0 || leaf.is_ptr());
        Ok(match (op, operands) {
            (Op::Undef, _) => Constant::Undef,
            (Op::ConstantNull | Op::ConstantFalse | Op::SpecConstantFalse, _) => Constant::Null,
            (Op::ConstantTrue | Op::SpecConstantTrue, _) if leaf == Type::BOOL => {
                Constant::Bits(smallvec![1])
            }
            (Op::Constant | Op::SpecConstant, [_, ..]) if is_scalar => {
                let long = |words: &[u32]| words.iter().rfold(0, |n, &it| n << 32 | u64::from(it));
                Constant::Bits(operands.chunks(2).map(long).collect())
            }
            (Op::ConstantComposite | Op::SpecConstantComposite, members)
                if self.members_fit(ty, members)? =>
            {
                Constant::Composite(members.into())
            }
            (Op::ConstantSampler, &[a, b, c]) => Constant::Sampler([a, b, c]),
            (Op::SpecConstantOp, [opcode, operands @ ..]) => {
                let op = Op::from_u32(*opcode).ok_or_else(|| misfit(op))?;
                let unknown = || Constant::Unknown(format!("a constant made with Op{op:?}"));
                self.expression(op, ty, operands).filter(|_| is_scalar).unwrap_or_else(unknown)
            }
            (Op::Constant | Op::ConstantTrue | Op::ConstantComposite, _) => return Err(misfit(op)),
            _ => Constant::Unknown(format!("a constant made with Op{op:?}")),
        })
    }

    /// Since members have the right types, constants nest no deeper than types.
    fn members_fit(&self, ty: u32, members: &[u32]) -> Result<bool> {
        let (count, lane) = match self.ty(ty)?.shape {
            Shape::Leaf(ty) if ty.is_vector() => (ty.lanes().into(), Some(ty.element())),
            Shape::Struct(ref members) => (members.len() as u64, None),
            Shape::Array(_, len) => (len, None),
            _ => return Ok(false),
        };
        let mut fit = count == members.len() as u64;
        for (n, &member) in (0..count).zip(members) {
            let found = self.constant_at(member)?.0;
            fit &= match lane {
                Some(_) => self.ty(found)?.leaf() == lane,
                None => self.member(ty, n)?.ty == found,
            };
        }
        Ok(fit)
    }

    /// What LLVM's constant expressions come to: an address and an offset, or a number.
    fn expression(&self, op: Op, result: u32, operands: &[u32]) -> Option<Constant> {
        use Op::{
            AccessChain, Bitcast, ConvertPtrToU, ConvertUToPtr, GenericCastToPtr, IAdd, ISub,
            InBoundsAccessChain, InBoundsPtrAccessChain, PtrAccessChain, PtrCastToGeneric,
        };
        let (&first, rest) = operands.split_first()?;
        let (ty, constant) = self.constant_at(first).ok()?;
        let step = match (op, rest) {
            (Bitcast | PtrCastToGeneric | GenericCastToPtr | ConvertPtrToU | ConvertUToPtr, []) => {
                0
            }
            (IAdd, &[other]) => self.signed(other)?,
            (ISub, &[other]) => self.signed(other)?.wrapping_neg(),
            (AccessChain | InBoundsAccessChain, _) => self.chain_offset(ty, rest)?,
            (PtrAccessChain | InBoundsPtrAccessChain, [element, rest @ ..]) => {
                // The two are one type, except where the Translator leaves out a cast to bytes.
                let stepped = if rest.is_empty() { result } else { ty };
                let size = self.ty(self.pointee(stepped).ok()?).ok()?.size as i64;
                self.signed(*element)?.wrapping_mul(size).wrapping_add(self.chain_offset(ty, rest)?)
            }
            _ => return None,
        };
        let result = self.leaf(result).ok()?;
        let is_whole = result.is_ptr() || result == self.module.size_type();
        match *constant {
            Constant::Symbol(Symbol::Global(global)) if is_whole => {
                Some(Constant::Offset(global, step))
            }
            Constant::Offset(global, offset) if is_whole => {
                Some(Constant::Offset(global, offset.wrapping_add(step)))
            }
            _ if result.bits() > 64 || self.leaf(ty).ok()?.is_vector() => None,
            _ => {
                Some(Constant::Bits(smallvec![self.integer(first).ok()?.wrapping_add_signed(step)]))
            }
        }
    }

    /// The bytes that constant indices go into what a pointer type points to.
    fn chain_offset(&self, pointer: u32, indices: &[u32]) -> Option<i64> {
        let (mut ty, mut offset) = (self.pointee(pointer).ok()?, 0i64);
        for &index in indices {
            let (index, step) = (self.signed(index)?, self.ty(ty).ok()?);
            let bytes;
            (ty, bytes) = match step.shape {
                Shape::Array(element, _) => {
                    (element, index.wrapping_mul(self.ty(element).ok()?.size as i64))
                }
                _ => self.member(ty, index as u64).map(|it| (it.ty, it.offset as i64)).ok()?,
            };
            offset = offset.wrapping_add(bytes);
        }
        Some(offset)
    }

    pub(super) fn initialize(&mut self, global: Global, value: u32) -> Result<()> {
        if matches!(self.constant_at(value)?.1, Constant::Undef) {
            return Ok(());
        }
        if !matches!(self.constant_at(value)?.1, Constant::Null) {
            self.initial_bytes += self.module[global].size;
        }
        let mut init = Init::default();
        let done = limits::check_initial_values(self.initial_bytes)
            .and_then(|()| self.lay_out(&mut init, 0, value));
        done.map_err(|mut error| {
            error.message += &format!(" in the value of `{}`", self.module[global].name);
            error
        })?;
        self.module[global].init = Some(init);
        Ok(())
    }

    /// Appends a constant that starts at an offset.
    fn lay_out(&self, init: &mut Init, offset: u64, id: u32) -> Result<()> {
        let (ty, constant) = self.constant_at(id)?;
        // A constant that is shared is visited at each of its places.
        self.budget.spend(Budget::PART)?;
        let (size, lanes) = (self.ty(ty)?.size, self.ty(ty)?.leaf().map(Type::lanes));
        let mut point = |target, addend| {
            init.relocs.push(Reloc { offset, target, addend, relative: false });
        };
        match *constant {
            _ if size == 0 => {}
            Constant::Null | Constant::Undef => {}
            Constant::Symbol(target) => point(target, 0),
            Constant::Offset(global, addend) => point(Symbol::Global(global), addend),
            Constant::Bits(ref bits) => {
                init.bytes.resize(offset as usize, 0);
                init.bytes.extend(bits.iter().flat_map(|it| it.to_le_bytes()).take(size as usize));
            }
            Constant::Composite(ref members) => {
                for (n, &member) in (0..).zip(members) {
                    let within = match lanes {
                        Some(lanes) => n * size / u64::from(lanes.next_power_of_two()),
                        None => self.member(ty, n)?.offset,
                    };
                    self.lay_out(init, offset + within, member)?;
                }
            }
            Constant::Sampler(_) => return Err(Error::unsupported("a sampler")),
            Constant::Unknown(ref what) => return Err(Error::unsupported(what)),
        }
        Ok(())
    }
}
