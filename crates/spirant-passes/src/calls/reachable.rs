//! Some code cannot run on a device at all: system calls, host assembly, missing symbols.
//!
//! Reports the first such thing that an entry reaches, with the calls that lead to it. Runs once
//! dead code is gone and every call is direct, so what no entry reaches is never an error.

use std::collections::VecDeque;

use spirant_ir::{Body, Error, Func, GlobalFlags, Loc, Module, Op, Result, Table, Value};

use crate::common::{instructions, is_opencl};
use crate::{Context, Pass};

/// See the module.
pub const CHECK_REACHABLE: Pass = Pass { name: "check-reachable", run };

fn missing_global(module: &Module, body: &Body, value: Value) -> Option<Error> {
    let Op::Global(global) = body[value].op else { return None };
    let name = &module[global].name;
    module[global].flags.contains(GlobalFlags::IMPORTED).then(|| {
        Error::unsupported(format!("the variable `{name}` is not defined for the device"))
            .help("a kernel can use only statics that are compiled with it")
            .missing(name)
    })
}

fn fault(module: &Module, body: &Body, value: Value) -> Option<Error> {
    match body[value].op {
        Op::Call(callee) if module[callee].body.is_none() => {
            let symbol = &module[callee].name;
            let overloaded = crate::opencl::source_name(symbol).filter(|_| is_opencl(module));
            let name = overloaded.unwrap_or(symbol);
            let help = if overloaded.is_some() {
                "it has no definition, and is not a built-in function that Spirant supplies"
            } else if name.starts_with("llvm.") || name.starts_with("__spirv_") {
                "Spirant knows no intrinsic with this name and these types"
            } else {
                "a kernel cannot use the operating system, threads or a library of the host"
            };
            Some(
                Error::unsupported(format!("`{name}` cannot be called on a device"))
                    .help(help)
                    .missing(name),
            )
        }
        Op::Unsupported(what) => {
            Some(Error::unsupported(format!("{} cannot run on a device", &module[what])))
        }
        Op::Asm { .. } => Some(Error::unsupported("inline assembly cannot run on a device")),
        _ => body[value].args.iter().find_map(|&arg| missing_global(module, body, arg)),
    }
}

fn run(module: &mut Module, _: &mut Context) -> Result<()> {
    let module = &*module;
    let mut called_from: Table<Func, Option<(Func, Loc)>> = Table::default();
    let mut pending: VecDeque<Func> = module.entries.iter().map(|entry| entry.func).collect();
    while let Some(func) = pending.pop_front() {
        let Some(body) = &module[func].body else { continue };
        let on_edges = body.blocks.values().flat_map(|block| block.term.uses());
        let found = instructions(body)
            .find_map(|value| Some((fault(module, body, value)?, body[value].loc)))
            .or_else(|| {
                let mut missing = on_edges.filter_map(|value| missing_global(module, body, value));
                Some((missing.next()?, module[func].loc))
            });
        if let Some((error, loc)) = found {
            let chain = std::iter::successors(Some((func, loc)), |&(func, _)| called_from[func]);
            return Err(chain.fold(error, |error, (_, loc)| error.at(module, loc)));
        }
        for value in instructions(body) {
            if let Op::Call(callee) = body[value].op
                && called_from[callee].is_none()
            {
                called_from[callee] = Some((func, body[value].loc));
                pending.push_back(callee);
            }
        }
    }
    Ok(())
}
