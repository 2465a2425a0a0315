//! Kernels are lowered one by one, and a physical binary is written from one module.

use spirant_ir::{Body, Entity, Func, Global, Loc, Location, Module, Name, Op};

use crate::common::splice;

/// Appends `from`, which is what `pass-buffers` and later passes left: it has no opaque type, no
/// address in an initial value, and only words in its notes.
pub fn merge(into: &mut Module, from: &Module) {
    let (funcs, globals, locs) = (into.funcs.len(), into.globals.len(), into.locations.len() - 1);
    let func = |func: Func| Func::new(func.index() + funcs);
    let loc = |loc: Loc| if loc == Loc::NONE { loc } else { Loc::new(loc.index() + locs) };
    let shift = into.append_debug(from);
    let mut name = |name: Name| into.names.intern(&from[name]);
    for at in from.locations.values().skip(1) {
        let (file, function) = (name(at.file), name(at.function));
        let (inlined_at, scope) = (loc(at.inlined_at), shift.of(at.scope));
        into.locations.push(Location { file, function, inlined_at, scope, ..*at });
    }
    from.globals.values().for_each(|data| _ = into.globals.push(data.clone()));
    for function in from.funcs.values() {
        let body = function.body.as_ref().map(|code| {
            let mut body = Body::new(&[]);
            splice(&mut body, code, true, |op, at| {
                let op = match op {
                    Op::Call(callee) => Op::Call(func(callee)),
                    Op::Global(global) => Op::Global(Global::new(global.index() + globals)),
                    Op::Text(text) => Op::Text(name(text)),
                    Op::Watch { variable, offset, bits, in_memory } => {
                        Op::Watch { variable: shift.of(variable), offset, bits, in_memory }
                    }
                    op => op,
                };
                (op, loc(at))
            });
            body
        });
        into.funcs.push(spirant_ir::Function {
            name: function.name.clone(),
            signature: function.signature.clone(),
            param_attrs: Vec::new(),
            declared: function.declared.clone(),
            loc: loc(function.loc),
            body,
            ..*function
        });
    }
    let notes = from.notes.iter().filter(|note| note.op == spirv::Op::Capability);
    into.notes.extend(notes.cloned());
}
