//! The handles and variables that SPIR-V instructions take.
//!
//! Such an operand is an address. It becomes two: the variable, as a constant of type
//! [`Type::TEXT`], and the `i32` byte offset into it. Where there may be several variables, the
//! instruction is repeated for each.

use spirant_ir::{Args, Builder, Compound, Global, GlobalData, Inst, Module, Op, Space, Type};

use super::access::{Place, switch};

/// Whether the global is an array of handles, each of which holds its own address.
pub(super) fn is_descriptor(data: &GlobalData) -> bool {
    data.is_interface() && data.space == Space::UNIFORM_CONSTANT
}

/// Whether an operand that is seen as a `ty` can be this global. A handle's type with no
/// operands stands for all of its kind.
pub(super) fn fits(module: &Module, global: Global, ty: Type) -> bool {
    let data = &module[global];
    let held = match module.compound(data.declared.ty) {
        Some(&Compound::Array(element, _)) => element,
        _ => data.declared.ty,
    };
    let opcode = |ty| match module.compound(ty) {
        Some(Compound::Spirv(note)) => Some((note.op, note.operands.is_empty())),
        _ => None,
    };
    match ty {
        Type::VOID => data.is_interface() && !is_descriptor(data),
        _ if !is_descriptor(data) => false,
        _ => match (opcode(ty), opcode(held)) {
            (Some((wanted, true)), Some((found, _))) => wanted == found,
            _ => module.compound(held) == module.compound(ty),
        },
    }
}

/// Emits `inst` with `done` as its first operands, for each choice of the variables of the rest.
/// `places` has the variables that each of those can be; none for a plain value.
pub(super) fn expand(b: &mut Builder<'_>, inst: &Inst, places: &[Vec<Place>], done: &Args) -> Args {
    let results = (inst.ty != Type::VOID).then_some(inst.ty);
    let Some((first, rest)) = places.split_first() else {
        let result = b.emit_with(inst.op, inst.ty, done, inst.flags);
        return results.iter().map(|_| result).collect();
    };
    let (arg, mut done) = (inst.args[inst.args.len() - places.len()], done.clone());
    if first.is_empty() {
        done.push(arg);
        return expand(b, inst, rest, &done);
    }
    // Blocks pass only scalars.
    let lanes = results.map_or(0, Type::lanes);
    let types = vec![inst.ty.element(); lanes as usize];
    let joined = switch(b, first, arg, &types, |b, place, offset| {
        let mut done = done.clone();
        done.extend([b.body.intern(Op::Global(place.backing.global), Type::TEXT), offset]);
        let whole = expand(b, inst, rest, &done);
        (0..lanes).map(|lane| b.extract(whole[0], lane)).collect()
    });
    results.iter().map(|_| b.vector(&joined)).collect()
}
