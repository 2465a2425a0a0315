//! Kernels for OpenCL that a host can launch.
//!
//! One whose pointers have address spaces is direct: it is translated, and keeps its parameters.
//! Any other is lowered as for Vulkan, which finds its objects, and is then made physical.

use spirant_ir::{Api, Error, Extensions, FuncFlags, Module, Symbol, Target};
use spirant_object::has_address_spaces;
use spirant_passes::{Context, Settings, physical};

use crate::kernels::{Kernels, Source};
use crate::pipeline::{self, Route};
use crate::session::Session;
use crate::{Compiled, DebugInfo, Diagnostic, Options, reflect};

/// Extensions that the output has only if the source asks for what they give.
const ON_DEMAND: [&str; 9] = [
    "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max",
    "SPV_INTEL_cache_controls",
    "SPV_INTEL_global_variable_host_access",
    "SPV_INTEL_inline_assembly",
    "SPV_INTEL_subgroups",
    "SPV_KHR_shader_clock",
    "SPV_KHR_subgroup_rotate",
    "SPV_KHR_uniform_group_instructions",
];

/// The rules by which a kernel is lowered on its way to `target`.
pub(crate) fn logical(target: Target) -> Target {
    match target.is_physical() {
        true => Target { name: target.name, has_spec_constants: false, ..Target::DEFAULT },
        false => target,
    }
}

/// The rules by which a kernel is translated for `target`, which is OpenCL.
pub(crate) fn direct(target: Target) -> Target {
    let mut target = Target { extensions: Extensions::NONE, ..target };
    ON_DEMAND.iter().for_each(|name| _ = target.extensions.set(name, true));
    target
}

/// The rules by which IR for a triple is first read.
pub(crate) fn rules(target: Target, triple: &str) -> Target {
    if target.is_physical() && has_address_spaces(triple) {
        direct(target)
    } else {
        logical(target)
    }
}

pub(crate) fn compile(input: Source<'_>, options: &Options) -> Result<Compiled, Diagnostic> {
    let mut session = Session::new(options)?;
    let mut target = direct(options.target.0);
    _ = target.extensions.set("SPV_KHR_non_semantic_info", options.debug_info == DebugInfo::Full);

    let mut kernels = session.read_kernels(input, |triple| rules(target, triple))?;
    let (order, mut module): (Vec<_>, _) =
        (kernels.chosen.iter().map(|(name, _)| name.clone()).collect(), None);
    if has_address_spaces(&kernels.module.triple) {
        let others;
        (module, others) = translate(&mut session, kernels, target)?;
        kernels = match others.is_empty() {
            true => Kernels::default(),
            false => session.read_kernels(input, |_| logical(target))?,
        };
        kernels.chosen.retain(|(name, _)| others.contains(name));
    }

    let mut reflection = reflect::Reflection::new(target.name, Vec::new());
    for (own, kernel) in session.lower(kernels, Route::Lowered(target))? {
        match &mut module {
            Some(module) => physical::merge(module, &own),
            None => module = Some(own),
        }
        reflection.kernels.push(kernel);
    }

    let bug = |message: String| Diagnostic::of(Error::bug(message));
    let module = module.ok_or_else(|| bug("no kernel was chosen".into()))?;
    // Direct kernels describe themselves.
    let notes = if reflection.kernels.is_empty() { String::new() } else { reflection.to_json() };
    let write = || spirant_spirv::write_physical(&module, &target, &notes);
    let words = session.time("write", write).map_err(Diagnostic::of)?;
    let read_back = session.time("write", || reflect::Reflection::from_spirv(&words));
    let mut reflection = read_back.map_err(|it| bug(it.to_string()))?.unwrap_or(reflection);
    reflection.kernels.sort_by_cached_key(|kernel| order.iter().position(|it| *it == kernel.name));
    Ok(Compiled { words, reflection, log: session.log })
}

/// One module of the kernels that can be direct, if there are any, and the names of the others.
fn translate(
    session: &mut Session<'_>,
    Kernels { module, chosen, .. }: Kernels,
    target: Target,
) -> Result<(Option<Module>, Vec<String>), Diagnostic> {
    let (mut roots, mut others) = (Vec::new(), Vec::new());
    let (is_alone, obstacles) = (chosen.len() == 1, physical::Obstacles::new(&module));
    for (name, root) in chosen {
        match root {
            Symbol::Func(func) if module[func].flags.contains(FuncFlags::KERNEL) => {
                let Some(obstacle) = obstacles.of(func) else {
                    roots.push(root);
                    continue;
                };
                let message = format!("`{name}` {obstacle}, which OpenCL does not allow");
                let help = "it runs, but with the hidden parameters that `spirant inspect` shows";
                let warning = Error::unsupported(message).at(&module, module[func].loc).help(help);
                session.log.warnings.push(Diagnostic::of(warning));
            }
            _ => {}
        }
        others.push(name);
    }
    if roots.is_empty() {
        return Ok((None, others));
    }
    let bits = module.pointer_bits;
    if target.api != (Api::OpenCl { pointer_bits: bits as u8 }) {
        let message =
            format!("the input has {bits}-bit pointers, unlike the target {}", target.name);
        let help =
            format!("use the target opencl{bits}, or have the front end write for the other");
        return Err(Diagnostic::of(Error::unsupported(message).help(help)));
    }
    let mut module =
        if others.is_empty() { module } else { spirant_passes::subset(&module, &roots, true).0 };
    let settings = session.options.settings();
    let launch_size = settings.launch_size.filter(|_| is_alone);
    let mut context = Context::default();
    context.settings = Settings { target, launch_size, ..settings };
    pipeline::run(Route::Direct, session, &mut module, &mut context)?;
    Ok((Some(module), others))
}
