//! The verifier. It takes linear time, and looks only at reachable blocks. The invariants:
//!
//! **Module**
//! - Every handle is in range, and a location's `inlined_at` is below its own handle.
//! - A global's initial bytes and relocations lie within it. The relocations rise, do not overlap,
//!   and have zeros under them.
//! - An entry has a name of its own and a workgroup that is not empty. Its function is defined, has
//!   no parameters or results, and is never called.
//! - A signature has no void or tuple, and the entry block's parameters are the signature's.
//!
//! **Body**
//! - Each parameter and instruction stands once, in one block, and dominates its uses. Constants
//!   stand in none, are interned, and have no bits above their width.
//! - Every operation and terminator has the operands and types that it documents.
//! - An edge passes one value of the right type per parameter, and none leads to the entry block.
//! - A tuple is used only by the `result`s right after it. A fixed `alloca` is in the entry block.
//!
//! **[`Properties`](crate::Properties)**
//! - `SCALAR`: only `vector`, `bitcast`, loads and SPIR-V instructions give vectors, and only
//!   `extract` at a constant lane, `bitcast`, stores and SPIR-V instructions take them.
//! - `LOGICAL`: every pointer is an `element`, used as the address of an access of its type or by a
//!   SPIR-V instruction. There is no `alloca`, `copy`, `fill` or indirect call.
//! - `LEGAL`: [`Target::has_op`] holds for every instruction. Integers are `i1` or have one of the
//!   target's widths, but a bitcast, atomic, load, store or SPIR-V instruction may have `i64`.
//!   Floats have one of the target's formats.
//! - `NO_PANICS`: there is no `report` or `abort`.
//! - `STRUCTURED`: a switch has a merge, and so has a branch that is no break or continue. No block
//!   is the merge or the latch of two headers. A header dominates its merge and latch, where these
//!   are reachable. A cycle is closed only by one edge to a loop's header, from its latch onwards.

mod body;
mod operands;
mod properties;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use crate::{Entry, Error, Function, GlobalData, Loc, Module, Result, Symbol, Target, Type};

/// The rule that was broken, if any.
type Check = Result<(), &'static str>;

fn ensure(holds: bool, rule: &'static str) -> Check {
    if holds { Ok(()) } else { Err(rule) }
}

/// Whether a parameter, operand or stored value may have the type.
fn is_value(ty: Type) -> bool {
    ty != Type::VOID && ty != Type::TUPLE
}

/// Checks the invariants of the IR, and those of the module's properties.
pub fn verify(module: &Module, target: &Target) -> Result<()> {
    fn within<'a>(kind: &'a str, name: &'a str) -> impl Fn(&str) -> Error + 'a {
        move |rule| Error::bug(format!("invalid IR in {kind} `{name}`: {rule}"))
    }
    settings(module).map_err(|rule| Error::bug(format!("invalid IR: {rule}")))?;
    for data in module.globals.values() {
        global(module, data).map_err(within("global", &data.name))?;
    }
    let (mut entry_names, mut entry_funcs) = (FxHashSet::default(), FxHashSet::default());
    for data in &module.entries {
        entry_funcs.insert(data.func);
        ensure(entry_names.insert(&data.name), "two entries have this name")
            .and_then(|()| entry(module, data))
            .map_err(within("entry", &data.name))?;
    }
    for data in module.funcs.values() {
        declaration(module, data).map_err(within("function", &data.name))?;
    }
    for (func, body) in module.bodies() {
        body::check(module, target, &entry_funcs, func, body).map_err(|fault| {
            let place = crate::text::describe(module, func, fault.block, fault.value);
            within("function", &module[func].name)(&format!("{} (in {place})", fault.rule))
        })?;
    }
    Ok(())
}

fn settings(module: &Module) -> Check {
    ensure(matches!(module.pointer_bits, 32 | 64), "pointers have 32 or 64 bits")?;
    let mut locations = module.locations.iter();
    let ordered = locations.all(|(loc, at)| at.inlined_at < loc || at.inlined_at == Loc::NONE);
    ensure(ordered, "a location must come after the call that it was inlined into")
}

fn global(module: &Module, data: &GlobalData) -> Check {
    let Some(init) = &data.init else { return Ok(()) };
    ensure(init.bytes.len() as u64 <= data.size, "the initial value is larger than the global")?;
    let mut end = 0;
    for reloc in &init.relocs {
        ensure(reloc.offset >= end, "relocations must rise and not overlap")?;
        let len = if reloc.relative { 4 } else { module.pointer_bits / 8 };
        end = reloc.offset.saturating_add(len.into());
        ensure(end <= data.size, "a relocation lies outside the global")?;
        let mut under = init.bytes.iter().skip(reloc.offset as usize).take(len as usize);
        ensure(under.all(|&byte| byte == 0), "the bytes under a relocation must be zero")?;
        let exists = match reloc.target {
            Symbol::Func(func) => module.funcs.get(func).is_some(),
            Symbol::Global(global) => module.globals.get(global).is_some(),
        };
        ensure(exists, "the target of a relocation does not exist")?;
    }
    Ok(())
}

fn entry(module: &Module, data: &Entry) -> Check {
    let function = module.funcs.get(data.func).filter(|function| function.body.is_some());
    let signature = &function.ok_or("the function is not defined")?.signature;
    ensure(*signature == Default::default(), "the function has parameters or results")?;
    ensure(!data.workgroup_size.contains(&0), "the workgroup is empty")
}

fn declaration(module: &Module, data: &Function) -> Check {
    let (params, results) = (&data.signature.params, &data.signature.results);
    ensure(params.iter().chain(results).all(|&ty| is_value(ty)), "a void or tuple is passed")?;
    let attrs = data.param_attrs.len();
    ensure(attrs == 0 || attrs == params.len(), "only some parameters have attributes")?;
    ensure(module.locations.get(data.loc).is_some(), "the location does not exist")?;
    let Some(body) = &data.body else { return Ok(()) };
    let first = body.blocks.values().next().ok_or("there is no entry block")?;
    let types = first.params.iter().map(|&param| body.values.get(param).map(|inst| inst.ty));
    let same = types.eq(params.iter().copied().map(Some));
    ensure(same, "the entry block's parameters differ from the signature's")
}
