//! A device has no allocator.
//!
//! Binds the allocator's calls to the one in `spirant-std`, and gives it a global to manage. The
//! interpreter, and so the writers of reports, have an allocator of their own.

use rustc_hash::FxHashMap;
use spirant_ir::{Global, GlobalData, Module, Op, Result, Rewrite, Space, Symbol, rewrite};

use crate::common::{HEAP_PREFIX, drop_unreached};
use crate::{Context, Pass};

/// See the module.
pub const LINK_HEAP: Pass = Pass { name: "link-heap", run };

const HEAP_ALIGN: u64 = 4096;

/// Each invocation's heap.
#[derive(Clone, Copy)]
pub(crate) struct Heap {
    pub memory: Global,
    /// The word that says how many of its bytes are in use.
    pub top: Option<Global>,
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let [Some(start), size] =
        ["__spirant_heap_start", "__spirant_heap_size"].map(|name| module.find_func(name))
    else {
        return Ok(());
    };
    let bound = ["alloc", "free", "realloc"].into_iter().filter_map(|name| {
        let from = module.find_func(&format!("__spirant_{name}"))?;
        let to = module.find_func(&format!("{HEAP_PREFIX}{name}"))?;
        (module[from].signature == module[to].signature).then_some((from, to))
    });
    let bound: FxHashMap<_, _> = bound.collect();
    let bytes = u64::from(context.settings.heap_size) / 16 * 16;
    let memory = module.globals.push(GlobalData::new("heap", Space::FUNCTION, bytes, HEAP_ALIGN));
    let top = format!("{HEAP_PREFIX}top");
    let top = module.globals.iter().find(|(_, data)| data.name == top).map(|(global, _)| global);
    context.heap = Some(Heap { memory, top });
    for body in module.bodies_mut() {
        rewrite(body, |b, value| match b.body[value].op {
            Op::Call(callee) if callee == start => {
                Rewrite::Replace(b.body.global(memory, Space::FUNCTION))
            }
            Op::Call(callee) if Some(callee) == size => {
                Rewrite::Replace(b.constant(b.ty(value), bytes))
            }
            Op::Call(callee) => {
                b.body[value].op = Op::Call(bound.get(&callee).copied().unwrap_or(callee));
                Rewrite::Keep
            }
            _ => Rewrite::Keep,
        });
    }
    let entries: Vec<_> = module.entries.iter().map(|entry| Symbol::Func(entry.func)).collect();
    drop_unreached(module, &entries);
    Ok(())
}
