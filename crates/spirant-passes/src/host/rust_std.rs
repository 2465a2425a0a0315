//! A Rust crate that links `std` gets its handlers for panics and for a full heap, and those need
//! an operating system.
//!
//! Each becomes a call of the handler that spirant-std exports. The rest of `std` stays, and is an
//! error only where an entry reaches the system.

use spirant_ir::{Block, Body, Builder, Exit, Module};

/// The symbol of spirant-std's panic handler.
pub const PANIC_HANDLER: &str = "spirant.panic";

/// The end of the symbol of each of `std`'s handlers, and ours, which takes its first argument.
const HANDLERS: [(&str, &str); 2] = [
    ("___rustc17rust_begin_unwind", PANIC_HANDLER),
    ("___rustc26___rust_alloc_error_handler", "spirant.heap.full"),
];

pub(super) fn replace_handlers(module: &mut Module) {
    if !module.funcs.values().any(|function| function.name.contains("3std9panicking")) {
        return;
    }
    for (suffix, name) in HANDLERS {
        let theirs = module.funcs.keys().find(|&func| module[func].name.ends_with(suffix));
        let Some((theirs, ours)) = theirs.zip(module.find_func(name)) else { continue };
        let params = &module[theirs].signature.params;
        if params.get(..1) == Some(&module[ours].signature.params) {
            let mut body = Body::new(params);
            let mut b = Builder::new(&mut body, Block::ENTRY);
            let args = b.enter(Block::ENTRY);
            b.call(ours, &[], &args[..1]);
            b.terminate(Exit::Unreachable, &[], Default::default());
            module[theirs].body = Some(body);
        }
    }
}
