//! Kernels that keep their pointers and their parameters.

use spirant_ir::{
    BinaryOp, Builder, Error, Func, FuncFlags, GlobalData, GlobalFlags, Module, Op, Operand,
    Result, Rewrite, Space, Symbol, Type, Value, rewrite,
};
use spirv::{BuiltIn, ExecutionMode};

use crate::calls::{CallGraph, instructions};
use crate::subset::reachable;
use crate::{Context, Pass};

/// A launch links nothing in, so an import that is left after built-ins are lowered is an error.
pub const CHECK_IMPORTS: Pass = Pass { name: "check-imports", run: check_imports };

/// A device need not take a launch that its workgroups do not divide.
///
/// Gives kernels the chosen workgroup size. If that does not divide the chosen launch size, it
/// becomes a hint, and the built-ins that describe the launch are worked out from the invocation's
/// id. The host can then enqueue the smaller workgroups at the edges by themselves.
pub const FIX_LAUNCH: Pass = Pass { name: "fix-launch", run: fix_launch };

/// Finds what keeps a kernel from running on OpenCL as it is.
pub struct Obstacles<'a> {
    module: &'a Module,
    graph: CallGraph,
}

impl<'a> Obstacles<'a> {
    /// For the kernels of this module.
    pub fn new(module: &'a Module) -> Self {
        Self { module, graph: CallGraph::new(module) }
    }

    /// The first one that a kernel has, as a phrase that follows its name.
    pub fn of(&self, kernel: Func) -> Option<String> {
        let reached = reachable(self.module, &[Symbol::Func(kernel)], true);
        reached.into_iter().find_map(|symbol| match symbol {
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

fn check_imports(module: &mut Module, _: &mut Context) -> Result<()> {
    let is_import = |op| match op {
        Op::Call(func) | Op::Func(func) => module[func].body.is_none().then(|| &module[func].name),
        Op::Global(global) => {
            module[global].flags.contains(GlobalFlags::IMPORTED).then(|| &module[global].name)
        }
        _ => None,
    };
    for (_, body) in module.bodies() {
        for value in instructions(body) {
            let inst = &body[value];
            let constants = inst.args.iter().map(|&arg| body[arg].op);
            if let Some(name) = constants.chain([inst.op]).find_map(is_import) {
                return Err(Error::unsupported(format!("`{name}` is not defined for the device"))
                    .help("`spirant link` takes the library that defines it")
                    .missing(name)
                    .at(module, inst.loc));
            }
        }
    }
    // The calls of these were lowered, and the writer would declare them as imports.
    let kernels = module.funcs.iter().filter(|(_, it)| it.flags.contains(FuncFlags::KERNEL));
    let kernels: Vec<_> = kernels.map(|(func, _)| Symbol::Func(func)).collect();
    *module = crate::subset(module, &kernels, true).0;
    // Nothing links to it, and drivers do better with what they know to be internal.
    for function in module.funcs.values_mut().filter(|it| !it.flags.contains(FuncFlags::KERNEL)) {
        function.linkage = Default::default();
    }
    Ok(())
}

/// A launch whose last workgroups are smaller.
#[derive(Clone, Copy)]
struct Uneven {
    threads: [u32; 3],
    workgroup: [u32; 3],
}

impl Uneven {
    fn builtin(self, b: &mut Builder<'_>, builtin: BuiltIn, axis: u8, ty: Type) -> Option<Value> {
        let (threads, side) = (*self.threads.get(axis as usize)?, self.workgroup[axis as usize]);
        let id = |b: &mut Builder<'_>, axis| {
            b.emit(Op::Builtin(BuiltIn::GlobalInvocationId, axis), ty, &[])
        };
        Some(match builtin {
            BuiltIn::GlobalSize => b.constant(ty, threads.into()),
            BuiltIn::GlobalOffset => b.constant(ty, 0),
            BuiltIn::NumWorkgroups => b.constant(ty, threads.div_ceil(side).into()),
            BuiltIn::EnqueuedWorkgroupSize => b.constant(ty, side.into()),
            BuiltIn::WorkgroupId => {
                let id = id(b, axis);
                b.binary_imm(BinaryOp::UDiv, id, side.into())
            }
            BuiltIn::GlobalLinearId => [1, 0].into_iter().fold(id(b, 2), |rows, axis| {
                let before = b.binary_imm(BinaryOp::Mul, rows, self.threads[axis as usize].into());
                let within = id(b, axis);
                b.add(before, within)
            }),
            _ => return None,
        })
    }
}

fn fix_launch(module: &mut Module, context: &mut Context) -> Result<()> {
    let settings = &context.settings;
    let mut kernels = module.funcs.values_mut().filter(|it| it.flags.contains(FuncFlags::KERNEL));
    let mut uneven = None;
    for kernel in &mut kernels {
        kernel.workgroup_size = settings.workgroup_size.or(kernel.workgroup_size);
        let (Some(threads), Some(workgroup)) = (settings.launch_size, kernel.workgroup_size) else {
            continue;
        };
        if !workgroup.contains(&0) && (0..3).any(|axis| threads[axis] % workgroup[axis] != 0) {
            let hint = super::execution_mode(ExecutionMode::LocalSizeHint, &workgroup);
            let is_hint = |operands: &[Operand]| operands.starts_with(&hint.operands[..2]);
            kernel.declared.notes.retain(|note| note.op != hint.op || !is_hint(&note.operands));
            kernel.declared.notes.push(hint);
            kernel.workgroup_size = None;
            uneven = Some(Uneven { threads, workgroup });
        }
    }
    let Some(uneven) = uneven else { return Ok(()) };
    for body in module.bodies_mut() {
        rewrite(body, |b, value| match b.body[value].op {
            Op::Builtin(builtin, axis) => (uneven.builtin(b, builtin, axis, b.ty(value)))
                .map_or(Rewrite::Keep, Rewrite::Replace),
            _ => Rewrite::Keep,
        });
    }
    Ok(())
}
