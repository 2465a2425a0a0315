//! A launch links nothing in, so an import that is left after built-ins are lowered is an error.
//!
//! Afterwards the module has only what its kernels reach, and exports nothing else.

use spirant_ir::{Error, FuncFlags, GlobalFlags, Module, Op, Result, Symbol};

use crate::common::instructions;
use crate::{Context, Pass};

/// See the module.
pub const CHECK_IMPORTS: Pass = Pass { name: "check-imports", run };

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let is_import = |op| match op {
        Op::Call(func) | Op::Func(func) => module[func].body.is_none().then(|| &module[func].name),
        Op::Global(global) => {
            module[global].flags.contains(GlobalFlags::IMPORTED).then(|| &module[global].name)
        }
        _ => None,
    };
    for (_, body) in module.bodies() {
        for value in instructions(body) {
            let inst = &body[value];
            let constants = inst.args.iter().map(|&arg| body[arg].op);
            if let Some(name) = constants.chain([inst.op]).find_map(is_import) {
                return Err(Error::unsupported(format!("`{name}` is not defined for the device"))
                    .help("`spirant link` takes the library that defines it")
                    .missing(name)
                    .at(module, inst.loc));
            }
        }
    }
    // The calls of these were lowered, and the writer would declare them as imports.
    let kernels = module.funcs.iter().filter(|(_, it)| it.flags.contains(FuncFlags::KERNEL));
    let kernels: Vec<_> = kernels.map(|(func, _)| Symbol::Func(func)).collect();
    *module = crate::subset(module, &kernels, true).0;
    // Nothing links to it, and drivers do better with what they know to be internal.
    for function in module.funcs.values_mut().filter(|it| !it.flags.contains(FuncFlags::KERNEL)) {
        function.linkage = Default::default();
    }
    Ok(())
}
