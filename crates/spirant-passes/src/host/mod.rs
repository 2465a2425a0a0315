//! What code compiled for a CPU brings with it: calls to its C library, its intrinsics and its
//! assembly.
//!
//! A device has none of these. `lower-host` needs a module as it was read, and guarantees that
//! each one it knows has become plain IR with the CPU's result. The CPU is taken to be a baseline
//! one, so code that is guarded by feature detection never runs. A function that it does not
//! know stays declared, and assembly that it does not know becomes `unsupported`.

mod arm_sha;
mod asm;
mod compiler_rt;
mod expansion;
mod flags;
mod formulas;
mod libc;
mod libm;
mod machine;
mod neon;
mod relative;
mod rust_std;
mod system;
mod traps;
mod weak;
mod x86;

use spirant_ir::{
    Args, Block, Body, Builder, Entity, Func, Linkage, Module, Op, Result, Rewrite, Symbol, Table,
    Type, Value, rewrite,
};

use crate::{Context, Pass};
use expansion::{Declared, Expansion};
pub use flags::FOLD_FLAGS;
pub use relative::LOWER_RELATIVE;
use relative::RelativeTables;
pub use rust_std::PANIC_HANDLER;
use traps::Traps;

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_HOST, LOWER_RELATIVE, FOLD_FLAGS];

/// Replaces the host's library calls, intrinsics and assembly with plain IR.
pub const LOWER_HOST: Pass = Pass { name: "lower-host", run };

/// What becomes of the calls to a declared function.
enum Lowering {
    Expand(Expansion),
    LoadRelative,
    /// A baseline CPU never makes the call.
    Trap,
}

fn classify(declared: &Declared<'_>) -> Option<Lowering> {
    if relative::is_load(declared) {
        return Some(Lowering::LoadRelative);
    } else if x86::is_beyond_baseline(declared.name) {
        return Some(Lowering::Trap);
    }
    let libraries = [
        libc::find,
        libm::find,
        compiler_rt::find,
        system::find,
        x86::find,
        neon::find,
        arm_sha::find,
    ];
    libraries.iter().find_map(|find| find(declared)).map(Lowering::Expand)
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    rust_std::replace_handlers(module);
    let mut lowerings = Vec::new();
    for func in module.funcs.keys() {
        let declared = Declared::new(&module[func], module.size_type());
        lowerings.push(declared.as_ref().and_then(classify));
        if let Some(body) = declared.as_ref().and_then(libc::define) {
            define(module, func, body);
        }
    }
    let lowering = |func: Func| lowerings.get(func.index())?.as_ref();

    let (mut tables, mut traps) = (RelativeTables::default(), Traps::default());
    let mut address_taken = Table::<Func, bool>::default();
    module.edit_bodies(|module, func, body| -> Result<()> {
        let mut has_work = false;
        for inst in body.values.values() {
            match inst.op {
                Op::Func(target) => address_taken[target] = true,
                Op::Call(callee) => has_work |= lowering(callee).is_some(),
                Op::Asm { .. } => has_work = true,
                _ => {}
            }
        }
        if !has_work {
            return Ok(());
        }
        let mut tuples = asm::result_types(body);
        rewrite(body, |b, value| match b.body[value].op {
            Op::Call(callee) => match lowering(callee) {
                Some(Lowering::Expand(expand)) => {
                    let args = b.body[value].args.clone();
                    expand(b, &args).map_or(Rewrite::Keep, Rewrite::Results)
                }
                Some(Lowering::LoadRelative) => tables.load(module, b, value),
                Some(Lowering::Trap) => traps.note(func, value),
                None => Rewrite::Keep,
            },
            Op::Asm { .. } => {
                let results = tuples.remove(&value).unwrap_or_else(|| match b.ty(value) {
                    Type::VOID | Type::TUPLE => Vec::new(),
                    ty => vec![ty],
                });
                asm::lower(module, b, value, &results).unwrap_or_else(|| traps.note(func, value))
            }
            _ => Rewrite::Keep,
        });
        Ok(())
    })?;

    for reloc in
        module.globals.values().flat_map(|global| &global.init).flat_map(|init| &init.relocs)
    {
        if let Symbol::Func(func) = reloc.target {
            address_taken[func] = true;
        }
    }
    for func in module.funcs.keys().filter(|&func| address_taken[func]) {
        if let (Some(Lowering::Expand(expand)), None) = (lowering(func), &module[func].body)
            && let Some(body) = body_of(&module[func].signature.params, expand)
        {
            define(module, func, body);
        }
    }
    weak::resolve_to_null(module);
    traps.cut_dead_code(module);
    Ok(())
}

/// A body that returns what `build` makes of its parameters.
fn body_of(
    params: &[Type],
    build: impl FnOnce(&mut Builder<'_>, &[Value]) -> Option<Args>,
) -> Option<Body> {
    let mut body = Body::new(params);
    let mut b = Builder::new(&mut body, Block::ENTRY);
    let params = b.enter(Block::ENTRY);
    let results = build(&mut b, &params)?;
    b.ret(&results);
    Some(body)
}

fn define(module: &mut Module, func: Func, body: Body) {
    module[func].body = Some(body);
    module[func].linkage = Linkage::Internal;
}
