//! Calls and inline assembly, and the making and taking apart of the aggregates that they pass.

use spirant_ir::{Compound, Error, Flags, Func, Inst, Name, Result, Signature, Type, Value};
use spirv::{Capability, Decoration, Op};

use super::function::Writer;
use super::interface::{Callee, Role, Slot};
use super::pointers::Form;
use crate::binary::{Id, Words, literal};
use crate::operands::result_types;

impl Writer<'_, '_> {
    /// The members of a struct or array; of a tuple, none are known.
    fn members(&self, ty: Type) -> Option<Vec<Type>> {
        // Empty structs can hold any number of others.
        if self.unit.module.natural_layout(ty).is_some_and(|(size, _)| size == 0) {
            return Some(Default::default());
        }
        match self.unit.module.compound(ty)? {
            Compound::Struct { members, .. } => Some(members.clone()),
            &Compound::Array(element, len) => Some(vec![element; len as usize]),
            _ => None,
        }
    }

    /// The class and pointee of a slot that holds one typed pointer.
    fn pointer_in(&mut self, slot: Slot) -> Result<Option<Form>> {
        match slot {
            Slot::Pointer(class, pointee) => Ok(Some((class, pointee))),
            Slot::Value(ty) => match self.unit.module.compound(ty) {
                Some(&Compound::Pointer(space, pointee)) => {
                    Ok(Some((self.unit.class(space)?, self.unit.pointee(pointee)?)))
                }
                _ => Ok(None),
            },
        }
    }

    /// Makes one value for a slot of the first of `values`, and takes those off.
    pub fn gather(&mut self, (slot, ty): (Slot, Id), values: &mut &[Value]) -> Result<Id> {
        let parts = match slot {
            Slot::Value(Type::TUPLE) => Some(self.values(std::mem::take(values))?),
            Slot::Value(whole) => self
                .members(whole)
                .map(|members| {
                    let parts = members.into_iter().map(|member| {
                        let id = self.unit.value_type(member)?;
                        self.gather((Slot::Value(member), id), values)
                    });
                    parts.collect::<Result<Words>>()
                })
                .transpose()?,
            Slot::Pointer(..) => None,
        };
        match parts {
            Some(parts) if parts.is_empty() => {
                Ok(self.unit.out.declare_constant(Op::Undef, ty, &[]))
            }
            Some(parts) => Ok(self.emit_typed(Op::CompositeConstruct, ty, &parts)),
            None => {
                let value =
                    *values.split_off_first().ok_or_else(|| Error::bug("too few values"))?;
                match self.pointer_in(slot)? {
                    Some((class, pointee)) => self.convert(value, class, pointee),
                    None => self.value(value),
                }
            }
        }
    }

    /// Appends to `results` the values that the `id` in a slot holds.
    fn scatter(&mut self, slot: Slot, id: Id) -> Result<()> {
        match slot {
            Slot::Value(Type::VOID) => return Ok(()),
            Slot::Value(whole) => {
                if let Some(members) = self.members(whole) {
                    return self.scatter_members(&members, id);
                }
            }
            Slot::Pointer(..) => {}
        }
        let pointer = self.pointer_in(slot)?;
        self.results.push((id, pointer));
        Ok(())
    }

    pub fn scatter_members(&mut self, members: &[Type], id: Id) -> Result<()> {
        for (n, &member) in (0..).zip(members) {
            let part = self.emit(Op::CompositeExtract, member, &[id, n])?;
            self.scatter(Slot::Value(member), part)?;
        }
        Ok(())
    }

    /// Makes `value` the `n`th of the last results.
    pub fn take_result(&mut self, value: Value, n: u32) -> Result<Id> {
        let found =
            self.results.get(n as usize).ok_or_else(|| Error::bug("a result is missing"))?;
        (self.ids[value], self.pointers[value]) = *found;
        Ok(found.0)
    }

    /// Gives the entry block's parameters the values in the function's.
    pub fn receive(&mut self, slots: &[(Slot, Id)], ids: &[Id], params: &[Value]) -> Result<()> {
        self.results.clear();
        for (&(slot, _), &id) in slots.iter().zip(ids) {
            self.scatter(slot, id)?;
        }
        (0..).zip(params).try_for_each(|(n, &param)| self.take_result(param, n).map(drop))
    }

    /// Writes a call of any kind: `op`, then `target`, then the arguments.
    fn invoke(
        &mut self,
        value: Value,
        (op, target): (Op, Id),
        callee: &Callee,
        mut args: &[Value],
        results: &[Type],
    ) -> Result<Id> {
        let mut operands = Words::from_elem(target, 1);
        for &param in callee.params.iter() {
            operands.push(self.gather(param, &mut args)?);
        }
        let id = self.emit_typed(op, callee.result.1, &operands);
        self.results.clear();
        match callee.result.0 {
            Slot::Value(Type::TUPLE) => self.scatter_members(results, id)?,
            slot => self.scatter(slot, id)?,
        }
        if results.len() == 1 { self.take_result(value, 0) } else { Ok(id) }
    }

    pub fn call(&mut self, value: Value, inst: &Inst, func: Func) -> Result<Id> {
        let function = &self.unit.module[func];
        let name = &function.name;
        if function.body.is_none() && inst.args.len() > function.signature.params.len() {
            let message = format!("`{name}` takes a variable number of arguments");
            return Err(Error::unsupported(message).help("in SPIR-V only `printf` can"));
        }
        let callee = self.unit.callee(func, Role::Declared)?;
        self.used.push(callee.id);
        self.invoke(
            value,
            (Op::FunctionCall, callee.id),
            &callee,
            &inst.args,
            &function.signature.results,
        )
    }

    fn signature(&self, args: &[Value], inst: &Inst, following: &[Value]) -> Signature {
        let params = args.iter().map(|&arg| self.body.ty(arg)).collect();
        Signature { params, results: result_types(self.body, inst, following) }
    }

    pub fn call_indirect(&mut self, value: Value, inst: &Inst, following: &[Value]) -> Result<Id> {
        let what = "a call through a pointer, or with the wrong types,";
        self.unit.out.needs.capability(Capability::FunctionPointersINTEL, &what)?;
        let signature = self.signature(&inst.args[1..], inst, following);
        let callee = self.unit.flat(&signature)?;
        let target = (Op::FunctionPointerCallINTEL, self.view(inst.args[0], callee.ty)?.id);
        self.invoke(value, target, &callee, &inst.args[1..], &signature.results)
    }

    pub fn assembly(
        &mut self,
        value: Value,
        inst: &Inst,
        texts: [Name; 2],
        following: &[Value],
    ) -> Result<Id> {
        self.unit.out.needs.capability(Capability::AsmINTEL, &"inline assembly")?;
        let signature = self.signature(&inst.args, inst, following);
        let (unit, has_effects) = (&mut *self.unit, inst.flags.contains(Flags::SIDE_EFFECT));
        let (module, callee) = (unit.module, unit.flat(&signature)?);
        let key = (callee.ty, texts[0], texts[1], has_effects);
        let code = match unit.physical.assembly.get(&key) {
            Some(&code) => code,
            None => {
                let target = unit.out.declare_type(Op::AsmTargetINTEL, &literal(&module.triple)?);
                let id = unit.out.id();
                let texts = [literal(&module[texts[0]])?, literal(&module[texts[1]])?].concat();
                unit.out.declarations.push(
                    Op::AsmINTEL,
                    &[callee.result.1, id, callee.ty, target],
                    &texts,
                );
                if has_effects {
                    unit.out.decorate(id, Decoration::SideEffectsINTEL, &[]);
                }
                unit.physical.assembly.insert(key, id);
                id
            }
        };
        self.invoke(value, (Op::AsmCallINTEL, code), &callee, &inst.args, &signature.results)
    }
}
