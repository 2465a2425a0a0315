//! The host runs the writers of reports, so the passes that follow must not lower them.
//!
//! `split-writers` sets aside a copy of every function that a writer may run. Handles stay the
//! same on both sides, because later passes only append functions and globals.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::{Func, Function, Global, Module, Op, Properties, Result, Symbol};

use crate::common::{HEAP_PREFIX, drop_unreached, each_reference, reachable};
use crate::{Context, Pass};

/// See the module.
pub const SPLIT_WRITERS: Pass = Pass { name: "split-writers", run };

/// The code that the host may run.
#[derive(Default)]
pub(crate) struct Writers {
    functions: FxHashMap<Func, Function>,
    /// The writers that rebuild objects which the device no longer has.
    rebuilding: FxHashSet<Func>,
    /// The globals that this code names.
    pub globals: Vec<Global>,
}

impl Writers {
    /// Adds a writer that rebuilds objects, and declares it in the device's module.
    pub fn add(&mut self, module: &mut Module, function: Function) -> Func {
        let func = module.funcs.push(Function { body: None, ..function.clone() });
        self.functions.insert(func, function);
        self.rebuilding.insert(func);
        func
    }

    /// Whether the writer may take pointers as integers.
    pub fn rebuilds_objects(&self, writer: Func) -> bool {
        self.rebuilding.contains(&writer)
    }

    /// The host's module: the device's globals, with the code that was set aside.
    pub fn take_module(&mut self, device: &Module) -> Module {
        let mut host = Module { pointer_bits: device.pointer_bits, ..Module::default() };
        (host.names, host.globals) = (device.names.clone(), device.globals.clone());
        for (func, on_device) in device.funcs.iter() {
            let mut function = self.functions.remove(&func).unwrap_or_else(|| Function {
                name: on_device.name.clone(),
                signature: on_device.signature.clone(),
                ..Function::default()
            });
            function.address = on_device.address;
            host.funcs.push(function);
        }
        host
    }
}

impl Context {
    /// Makes a module that is partly lowered fit for the interpreter, by giving back to the reports
    /// that it still has the writers that were set aside.
    pub fn restore_writers(&mut self, module: &mut Module) {
        if module.properties.contains(Properties::LOGICAL) {
            return;
        }
        for (func, function) in std::mem::take(&mut self.writers.functions) {
            if module[func].body.is_none() {
                module[func] = function;
            }
        }
    }
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    // A writer can come by any function whose address is taken.
    let mut entries: Vec<_> = module.entries.iter().map(|entry| Symbol::Func(entry.func)).collect();
    let allocator =
        module.funcs.iter().filter(|(_, function)| function.name.starts_with(HEAP_PREFIX));
    entries.extend(allocator.map(|(func, _)| Symbol::Func(func)));
    let (mut roots, mut reports) = (Vec::new(), false);
    for symbol in reachable(module, &entries, false) {
        match symbol {
            Symbol::Func(func) => module[func].body.iter().for_each(|body| {
                each_reference(body, |op, symbol, for_host| {
                    reports |= for_host;
                    if matches!(op, Op::Func(_)) || for_host {
                        roots.push(symbol);
                    }
                });
            }),
            Symbol::Global(global) => {
                let relocs = module[global].init.iter().flat_map(|init| &init.relocs);
                let targets = relocs.map(|reloc| reloc.target);
                roots.extend(targets.filter(|target| matches!(target, Symbol::Func(_))));
            }
        }
    }
    for symbol in reachable(module, &roots, true).into_iter().filter(|_| reports) {
        match symbol {
            Symbol::Func(func) => {
                let mut function = module[func].clone();
                function.body.iter_mut().for_each(crate::debug::remove_watches);
                context.writers.functions.insert(func, function);
            }
            Symbol::Global(global) => context.writers.globals.push(global),
        }
    }
    drop_unreached(module, &entries);
    Ok(())
}
