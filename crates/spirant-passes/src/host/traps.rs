//! Code that a baseline CPU never runs.
//!
//! An instruction from a later extension would be illegal there, so it becomes `llvm.trap`. Code
//! that can only go on to one goes too, back to the last instruction whose effect could be seen: a
//! device's driver would otherwise spend its time on a crate's AVX and SHA paths.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::analysis::Cfg;
use spirant_ir::{
    Block, Builder, Effect, Entity, Exit, Func, FuncFlags, Function, Inst, Linkage, Loc, Module,
    Op, Rewrite, Signature, Table, Value,
};

const TRAP: &str = "llvm.trap";

/// The illegal instructions.
#[derive(Default)]
pub struct Traps(FxHashSet<(Func, Value)>);

/// A place in a block from which nothing but a trap can follow.
#[derive(Clone, Copy)]
struct Cut {
    func: Func,
    block: Block,
    index: usize,
    loc: Loc,
}

/// Whether it may store, print, panic or meet other invocations.
fn may_be_seen(module: &Module, inst: &Inst) -> bool {
    match inst.op {
        Op::Call(callee) if module[callee].name.starts_with("llvm.x86.") => false,
        Op::Unsupported(_) => false,
        _ => inst.effect() >= Effect::Writes,
    }
}

impl Traps {
    /// Notes that an instruction is illegal.
    pub fn note(&mut self, func: Func, value: Value) -> Rewrite {
        self.0.insert((func, value));
        Rewrite::Keep
    }

    /// Replaces each with a trap, and so too the calls and branches that lead straight to one.
    pub fn cut_dead_code(self, module: &mut Module) {
        if self.0.is_empty() {
            return;
        }
        let trap = declare_trap(module);
        let (mut work, mut callers) = (Vec::new(), Table::<Func, Vec<Cut>>::default());
        let mut graphs: Vec<Option<(Cfg, Table<Block, usize>)>> = Vec::new();
        for (func, function) in module.funcs.iter() {
            graphs.push(function.body.as_ref().map(|body| {
                let (cfg, mut live_edges) = (Cfg::new(body), Table::default());
                for &block in &cfg.order {
                    live_edges[block] = body[block].term.edges.len();
                    for (index, &value) in body[block].insts.iter().enumerate() {
                        let cut = Cut { func, block, index, loc: body[value].loc };
                        if self.0.contains(&(func, value)) {
                            work.push(cut);
                        } else if let Op::Call(callee) = body[value].op {
                            callers[callee].push(cut);
                        }
                    }
                }
                (cfg, live_edges)
            }));
        }

        // How many instructions are left of each block that was cut.
        let mut left = FxHashMap::default();
        while let Some(Cut { func, block, index, loc }) = work.pop() {
            if left.get(&(func, block)).is_some_and(|&count| count <= index) {
                continue;
            }
            let (Some(mut body), Some((cfg, live_edges))) =
                (module[func].body.take(), &mut graphs[func.index()])
            else {
                continue;
            };
            let is_seen = |&value: &Value| may_be_seen(module, &body[value]);
            let count = body[block].insts[..index].iter().rposition(is_seen).map_or(0, |at| at + 1);
            left.insert((func, block), count);
            body[block].insts.truncate(count);
            let mut b = Builder { body: &mut body, block, loc };
            b.call(trap, &[], &[]);
            b.terminate(Exit::Unreachable, &[], Default::default());
            for &(from, _) in cfg.preds[block].iter().filter(|_| count == 0) {
                live_edges[from] -= 1;
                if live_edges[from] == 0 {
                    work.push(Cut { func, block: from, index: body[from].insts.len(), loc });
                }
            }
            if count == 0 && block == Block::ENTRY {
                work.append(&mut callers[func]);
            }
            module[func].body = Some(body);
        }
    }
}

fn declare_trap(module: &mut Module) -> Func {
    let known =
        module.find_func(TRAP).filter(|&func| module[func].signature == Signature::default());
    known.unwrap_or_else(|| {
        let flags = FuncFlags::NO_RETURN | FuncFlags::COLD;
        let trap = Function {
            name: TRAP.into(),
            linkage: Linkage::External,
            flags,
            ..Function::default()
        };
        module.funcs.push(trap)
    })
}
