//! WebGPU has no push constants, and a pipeline past a limit is refused by every default device.
//!
//! Needs a kernel whose buffers are all known. Gives the launch block a binding where it needs one,
//! and guarantees that the kernel is within the target's limits.

use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{Binding, Error, Global, GlobalFlags, Limits, Module, Result, Space, Table};
use spirant_reflect::Kernel;

use crate::control::UNIFORM_FUNCTION;
use crate::{Context, Pass};

/// See the module.
pub const FIT_RESOURCES: Pass = Pass { name: "fit-resources", run };

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let target = context.settings.target;
    if target.wgsl_subset && module.is_explicit() {
        super::interface::check(module, target.name)?;
    } else if !target.has_push_constants {
        let binding = context.next_binding();
        context.kernel.launch_binding = Some(binding);
        for data in module.globals.values_mut().filter(|data| data.space == Space::PUSH_CONSTANT) {
            data.binding = Some(Binding { set: 0, binding });
        }
    }
    if target.wgsl_subset {
        // A host's layout must say how each buffer is declared, so the arena is always writable.
        let arena = context.kernel.arena.as_ref().map(|arena| arena.binding);
        for data in module.globals.values_mut() {
            data.flags.remove(GlobalFlags::COHERENT);
            if data.binding.is_some_and(|at| Some(at.binding) == arena) {
                data.flags.remove(GlobalFlags::READ_ONLY);
            }
        }
    }
    let Some(limits) = target.limits else { return Ok(()) };
    check(module, &context.kernel, limits).map_err(|(needs, allowed, help)| {
        let (kernel, target) = (&context.kernel.name, target.name);
        let error =
            Error::unsupported(format!("`{kernel}` needs {needs}, and {target} allows {allowed}"));
        let loc = module.entries.first().map(|entry| module[entry.func].loc);
        error.help(help).at(module, loc.unwrap_or_default())
    })
}

/// Its error is what the kernel needs, the limit, and what to do about it.
fn check(
    module: &Module,
    kernel: &Kernel,
    limits: Limits,
) -> Result<(), (String, u64, &'static str)> {
    let within = |needed: u64, what: &str, allowed: u64, help| match needed <= allowed {
        true => Ok(()),
        false => Err((format!("{needed} {what}"), allowed, help)),
    };
    let smaller = "choose a smaller workgroup";
    let invocations = kernel.workgroup_size.iter().map(|&side| u64::from(side)).product();
    within(invocations, "invocations in a workgroup", limits.invocations.into(), smaller)?;
    for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
        let (side, most) = (kernel.workgroup_size[axis], limits.workgroup_size[axis]);
        within(
            side.into(),
            &format!("a workgroup's invocations along {name}"),
            most.into(),
            smaller,
        )?;
    }
    let help = "keep less in workgroup memory, or keep it in a buffer";
    within(
        workgroup_bytes(module),
        "bytes of workgroup memory",
        limits.workgroup_bytes.into(),
        help,
    )?;

    let given = kernel.params.iter().filter(|param| param.binding.is_some()).count();
    let mut uses = vec![format!("{given} for parameters")];
    uses.extend(kernel.arena.as_ref().map(|_| "1 for constants, stacks and heaps".into()));
    uses.extend(kernel.reports.as_ref().map(|_| "1 for panics and printed text".into()));
    let (count, what) = (given + uses.len() - 1, format!("storage buffers ({})", uses.join(", ")));
    let help = "pass several slices as parts of one, or as the fields of one struct";
    within(count as u64, &what, limits.storage_buffers.into(), help)?;

    let Some(arena) = &kernel.arena else { return Ok(()) };
    let bytes = arena.constants.len() as u64 + invocations * u64::from(arena.bytes_per_invocation);
    let what = "bytes in one buffer for its constants and one workgroup's stacks and heaps";
    within(bytes, what, limits.buffer_bytes, "lower the workgroup, heap or stack size")
}

/// As WebGPU counts them.
fn workgroup_bytes(module: &Module) -> u64 {
    let mut is_used = Table::<Global, bool>::default();
    for (_, body) in module.bodies() {
        let values = reverse_postorder(body).into_iter().flat_map(|block| &body[block].insts);
        values.filter_map(|&value| body.base(value)).for_each(|global| is_used[global] = true);
    }
    let used = module.globals.iter().filter(|&(global, _)| is_used[global]).map(|(_, data)| data);
    let shared = used.filter(|data| data.space == Space::WORKGROUP);
    let sizes =
        shared.map(|data| data.size.max(1)).chain(module.find_func(UNIFORM_FUNCTION).map(|_| 4));
    sizes.map(|size| size.next_multiple_of(16)).sum()
}
