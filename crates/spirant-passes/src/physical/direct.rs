//! OpenCL allows no recursion, call through a pointer, array of variable length, or global of which
//! each invocation has a copy. A kernel with one of those cannot be direct.

use spirant_ir::analysis::components;
use spirant_ir::{Func, Global, GlobalData, GlobalFlags, Module, Op, Space, Symbol, Table};

use crate::common::{CallGraph, instructions, reachable};

/// Finds what keeps a kernel from running on OpenCL as it is.
pub struct Obstacles<'a> {
    module: &'a Module,
    graph: CallGraph,
    /// Whether the initial value of a global leads back to it.
    is_cyclic: Table<Global, bool>,
}

impl<'a> Obstacles<'a> {
    /// For the kernels of this module.
    pub fn new(module: &'a Module) -> Self {
        let targets = |global: Global| {
            let relocs = module[global].init.iter().flat_map(|init| &init.relocs);
            relocs.filter_map(|it| if let Symbol::Global(to) = it.target { Some(to) } else { None })
        };
        let mut is_cyclic = Table::default();
        for group in components(module.globals.len(), module.globals.keys(), targets) {
            is_cyclic[group[0]] = group.len() > 1 || targets(group[0]).any(|to| to == group[0]);
        }
        Self { module, graph: CallGraph::new(module), is_cyclic }
    }

    /// The first one that a kernel has, as a phrase that follows its name.
    pub fn of(&self, kernel: Func) -> Option<String> {
        let reached = reachable(self.module, &[Symbol::Func(kernel)], true);
        reached.into_iter().find_map(|symbol| match symbol {
            Symbol::Global(global) if self.is_cyclic[global] => Some(format!(
                "has `{}`, whose initial value leads back to it",
                self.module[global].name
            )),
            Symbol::Global(global) => {
                let GlobalData { name, space, flags, .. } = &self.module[global];
                let is_own = matches!(*space, Space::FUNCTION | Space::PRIVATE | Space::GENERIC);
                (is_own && !flags.intersects(GlobalFlags::IMPORTED | GlobalFlags::READ_ONLY))
                    .then(|| format!("has `{name}`, a global of which each invocation has a copy"))
            }
            Symbol::Func(func) if self.graph.recursive[func] => {
                Some(format!("reaches the recursive function `{}`", self.module[func].name))
            }
            Symbol::Func(func) => {
                let body = self.module[func].body.as_ref()?;
                instructions(body).find_map(|value| match body[value].op {
                    Op::CallIndirect => Some("calls through a pointer".into()),
                    Op::Alloca { .. } if !body[value].args.is_empty() => {
                        Some("has an array of variable length".into())
                    }
                    _ => None,
                })
            }
        })
    }
}
