//! Pointers: their making, and their casts to the class and pointee that a use wants.

use smallvec::{SmallVec, smallvec};
use spirant_ir::{CastOp, Error, Flags, Inst, Op as Ir, Result, Type, TypeKind, Value};
use spirv::{Op, StorageClass};

use super::function::Writer;
use super::plan::{Count, count};
use crate::binary::Id;

/// A pointer as it was written. Its class may be more exact than its type in the IR.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: Id,
    pub class: StorageClass,
    pub pointee: Id,
}

/// A pointer's class and pointee.
pub type Form = (StorageClass, Id);

/// Casts, each with the class of its result; none for an integer.
type Route = SmallVec<[(Op, Option<StorageClass>); 2]>;

/// The casts from one class to another.
pub fn route(from: StorageClass, to: StorageClass) -> Result<Route> {
    use StorageClass::*;
    let is_named = |class| matches!(class, Function | Workgroup | CrossWorkgroup);
    let is_usm = |class: StorageClass| matches!(class as u32, 5936 | 5937);
    let join = |via| Ok([route(from, via)?, route(via, to)?].concat().into());
    match (from, to) {
        _ if from == to => Ok(SmallVec::new()),
        (_, Generic) if is_named(from) => Ok(smallvec![(Op::PtrCastToGeneric, Some(to))]),
        (Generic, _) if is_named(to) => Ok(smallvec![(Op::GenericCastToPtr, Some(to))]),
        (CodeSectionINTEL, _) | (_, CodeSectionINTEL) => {
            Ok(smallvec![(Op::ConvertPtrToU, None), (Op::ConvertUToPtr, Some(to))])
        }
        (_, CrossWorkgroup) if is_usm(from) => {
            Ok(smallvec![(Op::PtrCastToCrossWorkgroupALTERA, Some(to))])
        }
        (CrossWorkgroup, _) if is_usm(to) => {
            Ok(smallvec![(Op::CrossWorkgroupCastToPtrALTERA, Some(to))])
        }
        _ if is_usm(from) || is_usm(to) => join(CrossWorkgroup),
        _ if is_named(from) && is_named(to) => join(Generic),
        _ => Err(Error::unsupported(format!("a {from:?} pointer cannot be cast to {to:?}"))
            .help("only global, local and private memory are part of the generic address space")),
    }
}

impl Writer<'_, '_> {
    /// The class that a pointer type of the IR stands for.
    pub fn class_of(&mut self, ty: Type) -> Result<StorageClass> {
        let TypeKind::Ptr(space) = ty.kind() else {
            return Err(Error::bug("a pointer was expected"));
        };
        self.unit.class(space)
    }

    /// The type that a new pointer is to point to.
    pub fn wish(&mut self, value: Value) -> Result<Id> {
        self.unit.pointee(self.plan.wishes[value])
    }

    pub fn define_pointer(&mut self, value: Value, pointer: Pointer) -> Id {
        self.pointers[value] = Some((pointer.class, pointer.pointee));
        self.ids[value] = pointer.id;
        pointer.id
    }

    /// A pointer, as it is.
    pub fn pointer(&mut self, value: Value) -> Result<Pointer> {
        if let Some((class, pointee)) = self.pointers[value] {
            return Ok(Pointer { id: self.ids[value], class, pointee });
        }
        let Inst { op, ty, .. } = self.body[value];
        let pointer = match op {
            Ir::Global(global) => {
                let variable = self.unit.variable(global)?;
                self.used.push(variable.id);
                variable
            }
            Ir::Func(func) => {
                let class = self.class_of(ty)?;
                let (pointer, function) = self.unit.function_pointer(func, class)?;
                self.used.push(function);
                pointer
            }
            _ => {
                let (class, pointee) = (self.class_of(ty)?, self.unit.ty(Type::I8)?);
                let id = if op.is_constant() {
                    self.literal_pointer(value, class, pointee)?
                } else {
                    self.ids[value]
                };
                Pointer { id, class, pointee }
            }
        };
        self.define_pointer(value, pointer);
        Ok(pointer)
    }

    /// A null, undefined or numeric pointer, which can have any type at no cost.
    fn literal_pointer(&mut self, value: Value, class: StorageClass, pointee: Id) -> Result<Id> {
        let unit = &mut *self.unit;
        let ty = unit.out.pointer_type(class, pointee);
        Ok(match self.body.as_const(value) {
            None => unit.out.declare_constant(Op::Undef, ty, &[]),
            Some(0) => unit.out.declare_constant(Op::ConstantNull, ty, &[]),
            Some(bits) => {
                let address = unit.constant(unit.module.size_type(), bits)?;
                unit.constant_op(Op::ConvertUToPtr, ty, &[address])
            }
        })
    }

    /// A pointer of this class and pointee.
    pub fn convert(&mut self, value: Value, class: StorageClass, pointee: Id) -> Result<Id> {
        if let Ir::Const(_) | Ir::Undef = self.body[value].op {
            return self.literal_pointer(value, class, pointee);
        }
        let from = self.pointer(value)?;
        if (from.class, from.pointee) == (class, pointee) {
            return Ok(from.id);
        }
        if let Some(&id) = self.casts.get(&(from.id, class, pointee)) {
            return Ok(id);
        }
        let mut id = from.id;
        if from.pointee != pointee {
            let ty = self.unit.out.pointer_type(from.class, pointee);
            id = self.emit_typed(Op::Bitcast, ty, &[id]);
        }
        for (op, to) in route(from.class, class)? {
            let ty = self.unit.step_type(to, pointee)?;
            id = self.emit_typed(op, ty, &[id]);
        }
        // These concern only the accesses that name the decorated id.
        if let Some(hints) = self.cache_controls.get(&from.id).cloned() {
            for hint in &hints {
                self.unit.decorate(Op::Decorate, &[&[id], &hint[..]].concat())?;
            }
        }
        self.casts.insert((from.id, class, pointee), id);
        Ok(id)
    }

    /// A pointer in the class that it has, to be accessed as a `pointee`.
    pub fn view(&mut self, value: Value, pointee: Id) -> Result<Pointer> {
        let class = self.pointer(value)?.class;
        Ok(Pointer { id: self.convert(value, class, pointee)?, class, pointee })
    }

    /// A pointer in the class that its type stands for, with the pointee that it has.
    pub fn nominal(&mut self, value: Value) -> Result<Pointer> {
        let (class, pointee) = (self.class_of(self.body.ty(value))?, self.pointer(value)?.pointee);
        Ok(Pointer { id: self.convert(value, class, pointee)?, class, pointee })
    }

    /// A pointer as an integer.
    pub fn address(&mut self, value: Value) -> Result<Id> {
        let size_type = self.unit.module.size_type();
        match self.body.as_const(value) {
            // The null of some address spaces need not be zero.
            Some(bits @ 1..) => self.unit.constant(size_type, bits),
            _ => {
                let pointer = self.nominal(value)?;
                self.emit(Op::ConvertPtrToU, size_type, &[pointer.id])
            }
        }
    }

    /// Appends an instruction whose result is the pointer `value`.
    pub fn emit_pointer(&mut self, value: Value, op: Op, like: Form, operands: &[Id]) -> Id {
        let (class, pointee) = like;
        let ty = self.unit.out.pointer_type(class, pointee);
        let id = self.emit_typed(op, ty, operands);
        self.define_pointer(value, Pointer { id, class, pointee })
    }

    pub fn offset(&mut self, value: Value, inst: &Inst) -> Result<Id> {
        let (base, offset, wish) = (inst.args[0], inst.args[1], self.plan.wishes[value]);
        let (element, index) = match count(self.body, offset, wish) {
            Some(Count::Fixed(n)) => {
                let ty = self.body.ty(offset);
                (wish, self.unit.constant(ty, n as u64)?)
            }
            Some(Count::Value(index)) => (wish, self.value(index)?),
            None => (Type::I8, self.value(offset)?),
        };
        let pointee = self.unit.ty(element)?;
        let base = self.view(base, pointee)?;
        let inbounds = inst.flags.contains(Flags::INBOUNDS);
        let op = if inbounds { Op::InBoundsPtrAccessChain } else { Op::PtrAccessChain };
        Ok(self.emit_pointer(value, op, (base.class, pointee), &[base.id, index]))
    }

    /// A cast from or to a pointer.
    pub fn pointer_cast(&mut self, value: Value, op: CastOp, inst: &Inst) -> Result<Id> {
        let from = inst.args[0];
        if op == CastOp::PtrToInt {
            return self.address(from);
        }
        let class = self.class_of(inst.ty)?;
        if op == CastOp::IntToPtr {
            let (address, pointee) = (self.value(from)?, self.wish(value)?);
            return Ok(self.emit_pointer(value, Op::ConvertUToPtr, (class, pointee), &[address]));
        }
        let mut pointer = self.pointer(from)?;
        // A pointer becomes generic only where it must, since accesses of a named class are faster.
        if class != StorageClass::Generic
            || self.body[from].op.is_constant() && !matches!(self.body[from].op, Ir::Global(_))
        {
            pointer = Pointer { id: self.cast_now(from, class, pointer)?, class, ..pointer };
        }
        Ok(self.define_pointer(value, pointer))
    }

    /// Unlike [`Self::convert`], it does not take one space's null for another's.
    fn cast_now(&mut self, from: Value, class: StorageClass, pointer: Pointer) -> Result<Id> {
        if !matches!(self.body[from].op, Ir::Const(1..)) {
            return self.convert(from, class, pointer.pointee);
        }
        self.unit.convert_constant(pointer, class, pointer.pointee)
    }
}
