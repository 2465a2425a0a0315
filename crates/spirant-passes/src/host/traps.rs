//! Code that a baseline CPU never runs.
//!
//! An instruction from a later extension would be illegal there, so it becomes `llvm.trap`. Code
//! that can only go on to one is dead for the same reason, and goes too: a device's driver would
//! otherwise spend its time on a crate's AVX and SHA paths.

use rustc_hash::FxHashSet;
use spirant_ir::analysis::Cfg;
use spirant_ir::{
    Block, Builder, Entity, Exit, Func, FuncFlags, Function, Linkage, Loc, Module, Op, Rewrite,
    Signature, Table,
};

const TRAP: &str = "llvm.trap";

/// The blocks that hold an illegal instruction.
#[derive(Default)]
pub struct Traps(Vec<(Func, Block, Loc)>);

impl Traps {
    /// Notes that the instruction being visited is illegal.
    pub fn note(&mut self, func: Func, b: &Builder<'_>) -> Rewrite {
        self.0.push((func, b.block, b.loc));
        Rewrite::Keep
    }

    /// Reduces every block that can only lead to one, through calls too, to a trap.
    pub fn cut_dead_code(self, module: &mut Module) {
        let mut work = self.0;
        if work.is_empty() {
            return;
        }
        let trap = declare_trap(module);
        let mut callers = Table::<Func, Vec<(Func, Block, Loc)>>::default();
        let mut graphs: Vec<Option<(Cfg, Table<Block, usize>)>> = Vec::new();
        for (func, function) in module.funcs.iter() {
            graphs.push(function.body.as_ref().map(|body| {
                let (cfg, mut live_edges) = (Cfg::new(body), Table::default());
                for &block in &cfg.order {
                    live_edges[block] = body[block].term.edges.len();
                    for &value in &body[block].insts {
                        if let Op::Call(callee) = body[value].op {
                            callers[callee].push((func, block, body[value].loc));
                        }
                    }
                }
                (cfg, live_edges)
            }));
        }

        let mut dead = FxHashSet::default();
        while let Some((func, block, loc)) = work.pop() {
            let (Some(body), Some((cfg, live_edges))) =
                (&mut module[func].body, &mut graphs[func.index()])
            else {
                continue;
            };
            if !dead.insert((func, block)) {
                continue;
            }
            body[block].insts.clear();
            let mut b = Builder { body, block, loc };
            b.call(trap, &[], &[]);
            b.terminate(Exit::Unreachable, &[], Default::default());
            for &(from, _) in &cfg.preds[block] {
                live_edges[from] -= 1;
                if live_edges[from] == 0 {
                    work.push((func, from, loc));
                }
            }
            if block == Block::ENTRY {
                work.append(&mut callers[func]);
            }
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
