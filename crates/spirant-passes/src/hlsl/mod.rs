//! Clang 22 gives an HLSL shader's stage as an attribute and its interface as intrinsics, and Vulkan
//! wants both declared.
//!
//! Needs the notes that the LLVM reader leaves for such a module. Makes the root an explicit entry
//! point, and replaces the `llvm.spv.*` intrinsics that only shaders have. Those that kernels have
//! too are left to `lower-builtins`. After that, `bind-hlsl` declares the inputs, outputs and
//! resources.

mod bindings;
mod intrinsics;
mod resources;
mod variables;

use spirant_ir::{
    Entry, Error, Func, Module, Op, Operand, Properties, Result, Rewrite, Symbol, try_rewrite,
};
use spirv::ExecutionModel;

use self::resources::Texels;
use crate::calls::INLINE;
use crate::common::instructions;
use crate::dialect::check_stage;
use crate::memory::PROMOTE_ALLOCAS;
use crate::numbers::SCALARIZE;
use crate::optimize::SIMPLIFY;
use crate::{Context, Pass};

/// See the module.
pub const LOWER_HLSL: Pass = Pass { name: "lower-hlsl", run };

/// See the module. It splits vectors, so no call of a built-in function may remain.
pub const BIND_HLSL: Pass = Pass { name: "bind-hlsl", run: bind };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_HLSL, BIND_HLSL];

/// An intrinsic's name without `llvm.spv.` and the types that it is overloaded on.
fn stem(symbol: &str) -> Option<&str> {
    let name = symbol.strip_prefix("llvm.spv.")?;
    let is_type = |part: &&str| {
        matches!(part.as_bytes(), [b'i' | b'f' | b'v' | b'p', b'0'..=b'9', ..] | b"tspirv")
            && *part != "i8packed"
    };
    let len: usize = name.split('.').take_while(|it| !is_type(it)).map(|it| it.len() + 1).sum();
    name.get(..len.checked_sub(1)?)
}

/// Takes the note that makes a function an entry point.
fn take_stage(module: &mut Module, func: Func) -> Option<ExecutionModel> {
    let notes = &mut module[func].declared.notes;
    let at = notes.iter().position(|note| note.op == spirv::Op::EntryPoint)?;
    match notes.remove(at).operands[..] {
        [Operand::Word(stage)] => ExecutionModel::from_u32(stage),
        _ => None,
    }
}

fn lower_calls(module: &mut Module, context: &Context) -> Result<()> {
    module.edit_bodies(|module, _, body| {
        let mut texels = Texels::default();
        try_rewrite(body, |b, value| {
            let (inst, loc) = (b.body[value].clone(), b.loc);
            let mut done = texels.access(b, value).map_err(|error| error.at(module, loc))?;
            if let (None, Op::Call(callee)) = (&done, inst.op)
                && module[callee].body.is_none()
            {
                done = match stem(&module[callee].name).and_then(|it| it.strip_prefix("resource."))
                {
                    Some(name) => texels.call(module, b, value, name),
                    None => intrinsics::lower(b, &module[callee].name, &inst, context),
                };
            }
            Ok::<_, Error>(done.unwrap_or(Rewrite::Keep))
        })?;
        texels.finish(body).map_err(|(error, loc)| error.at(module, loc))
    })
}

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let Some(Symbol::Func(func)) = context.root else { return Ok(()) };
    let Some(stage) = take_stage(module, func) else { return Ok(()) };
    let function = &module[func];
    if function.signature != Default::default() {
        let message = format!("the shader `{}` has parameters or a result", function.name);
        return Err(Error::invalid(message).at(module, function.loc));
    }
    let mut entry = Entry::new(&context.kernel.name, func, stage);
    entry.workgroup_size = function.workgroup_size.unwrap_or([1; 3]);
    if context.settings.workgroup_size.is_some_and(|size| size != entry.workgroup_size) {
        let message = format!("the shader's workgroup size is {:?}", entry.workgroup_size);
        return Err(Error::unsupported(message).help("change `numthreads` in the source"));
    }
    module.entries = vec![entry];
    lower_calls(module, context)
}

fn bind(module: &mut Module, context: &mut Context) -> Result<()> {
    // No other front end has made its entry point yet.
    let Some(&Entry { func, stage, .. }) = module.entries.first() else { return Ok(()) };
    // Without optimisation, bindings and handles pass through memory on their way to each use.
    let tidy = |module: &mut Module, context: &mut Context, passes: &[Pass]| {
        passes.iter().try_for_each(|pass| (pass.run)(module, context))
    };
    tidy(module, context, &[SCALARIZE, PROMOTE_ALLOCAS, INLINE])?;
    for (_, body) in module.bodies() {
        for inst in instructions(body).map(|value| &body[value]) {
            check_stage(body, inst, stage).map_err(|error| error.at(module, inst.loc))?;
        }
    }
    variables::declare(module, stage)?;
    variables::localise_handles(module, func);
    tidy(module, context, &[PROMOTE_ALLOCAS, SIMPLIFY])?;
    module.properties -= Properties::SCALAR;
    bindings::declare(module)
}
