//! The types of functions. The IR has flattened their aggregates, and other modules have not.

use std::rc::Rc;

use smallvec::SmallVec;
use spirant_ir::{Compound, Error, Func, FuncFlags, Function, Result, Signature, Space, Type};
use spirv::{Op, StorageClass};

use crate::binary::{Id, Words, check_limit, limit};
use crate::unit::Unit;

/// Why a function is written. One that is wanted in ways that clash is written for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// As an entry point, which nothing may call.
    Entry,
    /// To be called and linked, with the types that the source declared.
    Declared,
    /// To be called through a pointer, by code that knows only the flattened types.
    Indirect,
}

/// A parameter or result as SPIR-V has it.
#[derive(Clone, Copy)]
pub enum Slot {
    /// One or more values of the IR, or none.
    Value(Type),
    /// A pointer whose class or pointee no type of the IR has.
    Pointer(StorageClass, Id),
}

/// How a function is called.
#[derive(Clone)]
pub struct Callee {
    pub id: Id,
    /// Its `OpTypeFunction`.
    pub ty: Id,
    pub result: (Slot, Id),
    pub params: Rc<[(Slot, Id)]>,
    /// Whether the parameters are those that the function's notes count.
    pub fits_notes: bool,
}

impl Unit<'_> {
    /// Gives a function its id and type, and sees to it that it will be written.
    pub(super) fn callee(&mut self, func: Func, role: Role) -> Result<Callee> {
        if let Some(callee) = self.physical.callees.get(&(func, role)) {
            return Ok(callee.clone());
        }
        let function = &self.module[func];
        if role == Role::Entry && !function.signature.results.is_empty() {
            return Err(Error::invalid(format!("the kernel `{}` returns a value", function.name))
                .help("store the result through a pointer"));
        }
        let declared = self.declared_slots(function, role)?;
        let is_flat = function.param_attrs.iter().all(|attrs| attrs.by_value.is_none())
            && declared.iter().flatten().all(|&slot| !self.is_aggregate(slot));
        let callee = match role {
            Role::Indirect if is_flat => self.callee(func, Role::Declared)?,
            Role::Indirect if function.body.is_none() => {
                let name = &function.name;
                return Err(Error::unsupported(format!(
                    "`{name}` is imported and passes aggregates, so its address cannot be taken"
                )));
            }
            _ => {
                let declared = declared.filter(|_| role != Role::Indirect);
                let fits_notes = declared.is_some() || function.declared.ty == Type::VOID;
                let mut callee = match declared {
                    Some(slots) => self.with_slots(&slots)?,
                    None => self.flat(&function.signature)?,
                };
                (callee.id, callee.fits_notes) =
                    (self.out.id(), fits_notes && role != Role::Indirect);
                self.physical.pending.push_back((func, role));
                callee
            }
        };
        self.physical.callees.insert((func, role), callee.clone());
        Ok(callee)
    }

    /// A function that takes each value on its own, and returns several in a struct.
    pub(super) fn flat(&mut self, signature: &Signature) -> Result<Callee> {
        let slot = |unit: &mut Self, ty| Ok((Slot::Value(ty), unit.value_type(ty)?));
        let result = match signature.results[..] {
            [_, _, ..] => (Slot::Value(Type::TUPLE), self.tuple_of(&signature.results)?),
            _ => slot(self, signature.call_type())?,
        };
        let params = signature.params.iter().map(|&ty| slot(self, ty)).collect::<Result<_>>()?;
        self.function_type(result, params)
    }

    pub(super) fn tuple_of(&mut self, types: &[Type]) -> Result<Id> {
        let members = types.iter().map(|&ty| self.value_type(ty)).collect::<Result<Words>>()?;
        self.struct_of(&members, false)
    }

    fn with_slots(&mut self, slots: &[Slot]) -> Result<Callee> {
        let mut typed = slots.iter().map(|&slot| match slot {
            Slot::Value(ty) => Ok((slot, self.value_type(ty)?)),
            Slot::Pointer(class, pointee) => Ok((slot, self.out.pointer_type(class, pointee))),
        });
        let result = typed.next().ok_or_else(|| Error::bug("a function has no result"))??;
        let params = typed.collect::<Result<_>>()?;
        self.function_type(result, params)
    }

    fn function_type(&mut self, result: (Slot, Id), params: Rc<[(Slot, Id)]>) -> Result<Callee> {
        check_limit(params.len(), limit::PARAMETERS, "parameters of one function")?;
        let types: Words = [&result].into_iter().chain(&*params).map(|slot| slot.1).collect();
        let ty = self.out.declare_type(Op::TypeFunction, &types);
        Ok(Callee { id: 0, ty, result, params, fits_notes: false })
    }

    fn is_aggregate(&self, slot: Slot) -> bool {
        let Slot::Value(ty) = slot else { return false };
        matches!(self.module.compound(ty), Some(Compound::Struct { .. } | Compound::Array(..)))
    }

    /// The result and then the parameters as they were declared, if they still fit the signature.
    fn declared_slots(&mut self, function: &Function, role: Role) -> Result<Option<Vec<Slot>>> {
        let (module, Signature { params, results }) = (self.module, &function.signature);
        let Some(Compound::Function(result, declared)) = module.compound(function.declared.ty)
        else {
            return Ok(None);
        };
        let (mut slots, mut rest) = (Vec::with_capacity(declared.len() + 1), &results[..]);
        let mut fits = self.slot(*result, &mut rest, None, &mut slots)? && rest.is_empty();
        rest = params;
        for &ty in declared {
            let attrs = function.param_attrs.get(params.len() - rest.len());
            let by_value = attrs.and_then(|attrs| attrs.by_value).map(|(size, _)| size);
            fits = fits && self.slot(ty, &mut rest, by_value, &mut slots)?;
        }
        match fits && rest.is_empty() {
            false if role == Role::Entry && function.flags.contains(FuncFlags::KERNEL) => {
                let name = &function.name;
                Err(Error::unsupported(format!("OpenCL has no type for a parameter of `{name}`")))
            }
            fits => Ok(fits.then_some(slots)),
        }
    }

    /// Adds the slot for a declared type, and takes the values that it stands for off `rest`.
    fn slot(
        &mut self,
        ty: Type,
        rest: &mut &[Type],
        by_value: Option<u64>,
        slots: &mut Vec<Slot>,
    ) -> Result<bool> {
        let mut leaves = SmallVec::new();
        if !self.module.flatten(ty, rest.len(), &mut leaves) {
            return Ok(false);
        }
        let (found, after) = rest.split_at(leaves.len());
        *rest = after;
        slots.push(match (self.module.compound(ty), found) {
            (Some(&Compound::Pointer(space, pointee)), _) if found == &leaves[..] => {
                let is_copy = by_value.is_some() && space == Space::FUNCTION;
                let class = if is_copy { StorageClass::Function } else { self.class(space)? };
                let size = self.module.natural_layout(pointee).map(|(size, _)| size);
                match by_value {
                    // The driver copies as much as the pointee holds.
                    Some(bytes) if size != Some(bytes) || !self.is_writable(pointee) => {
                        let byte = self.ty(Type::I8)?;
                        let bytes = self.array_of(byte, bytes)?;
                        Slot::Pointer(class, self.struct_of(&[bytes], false)?)
                    }
                    _ => Slot::Pointer(class, self.pointee(pointee)?),
                }
            }
            _ if found == &leaves[..] && (ty == Type::VOID || self.is_writable(ty)) => {
                Slot::Value(ty)
            }
            // A number that was widened.
            (None, &[widened]) => Slot::Value(widened),
            _ => return Ok(false),
        });
        Ok(true)
    }
}
