//! The options that act on the module itself, just before it is written.

use spirant_ir::{Error, FuncFlags, Module, Note, Op, Operand, Result};

use super::{Contraction, Dialect, Options, Triple};

/// Intrinsics of Intel's vector compiler. LLVM does not have them, so to llc they are functions.
const FOREIGN: [&str; 2] = ["llvm.genx.", "llvm.vc."];

/// Makes imports of the intrinsics that no pass knew, where the options allow it.
pub(super) fn import_intrinsics(
    module: &mut Module,
    options: &Options,
    triple: &Triple,
) -> Result<()> {
    let is_llc = options.dialect == Dialect::Llc;
    let mut refused = Vec::new();
    for func in module.funcs.keys() {
        let function = &mut module[func];
        let name = &mut function.name;
        if function.body.is_some() || !name.starts_with("llvm.") {
            continue;
        }
        let prefixes = options.unknown_intrinsics.iter().filter(|&prefix| name.starts_with(prefix));
        match prefixes.map(String::len).max() {
            // What llc calls them, and so what the readers of its modules look for.
            longest if is_llc && (longest > Some(0) || triple.is_for("amd")) => {
                *name = format!("spirv.{}", name.replace('.', "_"));
            }
            None if is_llc && FOREIGN.iter().any(|prefix| name.starts_with(prefix)) => {}
            None => refused.push(func),
            Some(_) => {}
        }
    }
    if refused.is_empty() {
        return Ok(());
    }
    // No driver would find such an import, but one that is never called does no harm.
    for (_, body) in module.bodies() {
        for &value in body.blocks.values().flat_map(|block| &block.insts) {
            let Op::Call(callee) = body[value].op else { continue };
            if refused.binary_search(&callee).is_ok() {
                let name = &module[callee].name;
                let flag = match options.dialect {
                    Dialect::Llc => "--spv-allow-unknown-intrinsics",
                    Dialect::LlvmSpirv => "--spirv-allow-unknown-intrinsics",
                };
                return Err(Error::unsupported(format!("the intrinsic `{name}` is not known"))
                    .help(format!("`{flag}={name}` makes it an imported function"))
                    .at(module, body[value].loc));
            }
        }
    }
    Ok(())
}

pub(super) fn set_contraction(module: &mut Module, contraction: Contraction) {
    if contraction == Contraction::On {
        return;
    }
    let mode = Operand::Word(spirv::ExecutionMode::ContractionOff as u32);
    let off = Note { op: spirv::Op::ExecutionMode, operands: vec![Operand::This, mode] };
    for function in module.funcs.values_mut() {
        if function.flags.contains(FuncFlags::KERNEL) && function.body.is_some() {
            function.declared.notes.retain(|note| *note != off);
            function.declared.notes.extend((contraction == Contraction::Off).then(|| off.clone()));
        }
    }
}
