//! Which function calls which.

use spirant_ir::analysis::{Lists, components, reverse_postorder};
use spirant_ir::{Body, Func, Module, Op, Table, Value};

/// The reachable instructions of a body, definitions before uses.
pub(crate) fn instructions(body: &Body) -> impl Iterator<Item = Value> {
    reverse_postorder(body).into_iter().flat_map(|block| body[block].insts.iter().copied())
}

/// The direct calls between a module's functions.
pub(crate) struct CallGraph {
    /// The callee of each call, with repeats.
    pub callees: Lists<Func, Func>,
    /// The groups of functions that call each other, callees first.
    pub groups: Vec<Vec<Func>>,
    /// Whether a function can call itself.
    pub recursive: Table<Func, bool>,
}

impl CallGraph {
    pub fn new(module: &Module) -> Self {
        let mut calls = Vec::new();
        for (caller, body) in module.bodies() {
            calls.extend(instructions(body).filter_map(|value| match body[value].op {
                Op::Call(callee) => Some((caller, callee)),
                _ => None,
            }));
        }
        let callees = Lists::group(module.funcs.len(), &calls);
        let roots = module.bodies().map(|(func, _)| func);
        let groups = components(module.funcs.len(), roots, |func| callees[func].iter().copied());
        let mut recursive = Table::default();
        for group in &groups {
            for &func in group {
                recursive[func] = group.len() > 1 || callees[func].contains(&func);
            }
        }
        Self { callees, groups, recursive }
    }

    /// Every function, callees first.
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = Func> {
        self.groups.iter().flatten().copied()
    }

    /// Whether each function, or one that it leads to, has an operation that `wanted` accepts.
    pub fn leads_to(&self, module: &Module, wanted: impl Fn(Op) -> bool) -> Table<Func, bool> {
        let mut found = Table::default();
        for group in &self.groups {
            let any = group.iter().any(|&func| {
                let mut bodies = module[func].body.iter();
                self.callees[func].iter().any(|&callee| found[callee])
                    || bodies.any(|body| instructions(body).any(|value| wanted(body[value].op)))
            });
            group.iter().for_each(|&func| found[func] = any);
        }
        found
    }
}
