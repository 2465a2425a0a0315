//! Rewrites only the types and operations that the OpenCL flavour lacks.
//!
//! OpenCL has four widths of integer and five lengths of vector, no Booleans in memory, and only
//! some of LLVM's operations and atomics. The pass needs pointers in their real address spaces.
//! Afterwards `Target::has_inst` holds of every instruction, no switch is on a Boolean, and
//! signatures and declared types have only what `Target::has_type` allows.
//!
//! One scan finds what each function needs. Most need nothing, and are not looked at again.

mod atomics;
mod bulk;
mod declared;
mod expand;
mod foreign;
mod signatures;
mod vectors;

use spirant_ir::{
    Body, Error, Exit, Func, Inst, Loc, Module, Op, Result, Rewrite, Table, Target, Type,
    try_rewrite,
};

pub use self::expand::has_short_form;
use self::vectors::OddVectors;
use super::floats::Floats;
use super::integers::Integers;
use super::split::split_some;
use crate::Pass;

/// Rewrites only the types and operations that a target with real pointers lacks.
pub const FIT_NUMBERS: Pass =
    Pass { name: "fit-numbers", run: |module, context| fit(module, &context.settings.target) };

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    /// Some instructions become a few others on the same types.
    Expansion,
    Everything,
}

fn fit(module: &mut Module, target: &Target) -> Result<()> {
    if !target.is_physical() {
        return Ok(());
    }
    // The routines that get added are not surveyed.
    let mut needs = Table::filled(module.funcs.len(), Need::Everything);
    module.funcs.keys().for_each(|func| needs[func] = survey(module, target, func));
    declared::fit(module, target);
    if module.funcs.keys().any(|func| needs[func] == Need::Everything) {
        let chosen = |func| needs[func] == Need::Everything;
        signatures::widen(module, target, chosen);
        module.edit_bodies(|module, func, body| match chosen(func) {
            true => prepare(module, target, func, body),
            false => Ok(()),
        })?;
        split_some(module, &mut OddVectors(*target), chosen)?;
        split_some(module, &mut Floats::new(*target), chosen)?;
        split_some(module, &mut Integers::new(module, *target), chosen)?;
    }
    module.edit_bodies(|module, func, body| {
        if needs[func] != Need::Nothing {
            expand::body(module, target, body);
        }
        Ok(())
    })
}

fn survey(module: &Module, target: &Target, func: Func) -> Need {
    let function = &module[func];
    let lacks_any = |types: &[Type]| types.iter().any(|&ty| !target.has_type(ty));
    if lacks_any(&function.signature.params) || lacks_any(&function.signature.results) {
        return Need::Everything;
    }
    let Some(body) = &function.body else { return Need::Nothing };
    let mut need = Need::Nothing;
    // Garbage can only make the answer too high.
    for inst in body.values.values() {
        let is_hard = match inst.op {
            // A result that is never read still decides the numbers of the others.
            Op::Call(callee) if inst.ty == Type::TUPLE => {
                lacks_any(&module[callee].signature.results)
            }
            Op::Pointee(ty) if !target.has_type(ty) => true,
            Op::Spirv(_) if foreign::loses_target(target, body, inst) => true,
            _ if target.has_inst(body, inst) => false,
            _ => {
                need = Need::Expansion;
                !expand::takes(body, inst)
            }
        };
        if is_hard {
            return Need::Everything;
        }
    }
    let mut terms = body.blocks.values().map(|block| &block.term);
    match terms
        .any(|term| matches!(term.exit, Exit::Switch(_)) && body.ty(term.args[0]) == Type::BOOL)
    {
        true => Need::Everything,
        false => need,
    }
}

/// Deals with the instructions that splitting cannot.
fn prepare(module: &mut Module, target: &Target, func: Func, body: &mut Body) -> Result<()> {
    foreign::check(module, target, func, body)?;
    if !body.values.values().any(|inst| matches!(inst.op, Op::Atomic(..))) {
        return Ok(());
    }
    try_rewrite(body, |b, value| match b.body[value] {
        ref inst @ Inst { op: Op::Atomic(op, order, scope), .. }
            if !target.has_inst(b.body, inst) =>
        {
            let inst = inst.clone();
            let old = atomics::emulate(module, target, b, &inst, (op, order, scope));
            old.map(Rewrite::Replace).map_err(|error| at(error, module, func, &inst))
        }
        _ => Ok(Rewrite::Keep),
    })
}

/// Places an error at an instruction, or else at its function.
fn at(error: Error, module: &Module, func: Func, inst: &Inst) -> Error {
    error.at(module, if inst.loc == Loc::NONE { module[func].loc } else { inst.loc })
}
