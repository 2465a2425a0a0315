//! A weak symbol that nothing defines has the address null, which code tests before it uses it.

use spirant_ir::{GlobalFlags, Linkage, Module, Op, Replacements, Symbol, Table};

/// Needs a module that has been linked, and whose known functions have been given bodies.
pub fn resolve_to_null(module: &mut Module) {
    let (mut funcs, mut globals, mut any) = (Table::default(), Table::default(), false);
    for (func, function) in module.funcs.iter() {
        funcs[func] = function.linkage == Linkage::Weak && function.body.is_none();
        any |= funcs[func];
    }
    for (global, data) in module.globals.iter() {
        globals[global] =
            data.linkage == Linkage::Weak && data.flags.contains(GlobalFlags::IMPORTED);
        any |= globals[global];
    }
    if !any {
        return;
    }
    for body in module.bodies_mut() {
        let mut replaced = Replacements::default();
        for value in body.values.keys() {
            let is_absent = match body[value].op {
                Op::Func(func) => funcs[func],
                Op::Global(global) => globals[global],
                _ => false,
            };
            if is_absent {
                replaced.insert(value, body.constant(body.ty(value), 0));
            }
        }
        replaced.apply(body);
    }
    for init in module.globals.values_mut().filter_map(|data| data.init.as_mut()) {
        init.relocs.retain(|reloc| match reloc.target {
            _ if reloc.relative || reloc.addend != 0 => true,
            Symbol::Func(func) => !funcs[func],
            Symbol::Global(global) => !globals[global],
        });
    }
}
