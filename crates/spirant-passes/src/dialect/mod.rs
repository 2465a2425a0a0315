//! A shader in rust-gpu's dialect is a function whose parameters stand for its interface.
//!
//! If [`Context::root`] is the static that `#[spirv]` exports, makes the entry point: it declares a
//! variable for each parameter, and calls the function with their addresses. In any module, turns
//! the calls by which `spirant-std` asks for instructions into those instructions.

mod builtins;
mod data;
mod descriptor;
mod handles;
mod instructions;
mod parameters;
mod rules;
mod stage;
mod varyings;

use descriptor::Shader;
pub use descriptor::shader_name;
use parameters::Interface;
pub(crate) use rules::check_stage;
use spirant_ir::{
    Args, BinaryOp, Block, Builder, Entry, Error, Flags, Function, Module, Op, Result, Symbol,
};
use spirv::ExecutionModel::GLCompute;
use stage::Stage;

use crate::{Context, Pass};

/// See the module.
pub const LOWER_DIALECT: Pass = Pass { name: "lower-dialect", run };

/// The passes of this module.
pub const PASSES: &[Pass] = &[LOWER_DIALECT];

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let root = match context.root {
        Some(Symbol::Global(root)) if shader_name(&module[root].name).is_some() => root,
        _ => return instructions::lower(module, GLCompute),
    };
    let shader = Shader::read(module, root)?;
    let stage = Stage::new(&shader, context).map_err(|error| error.at(module, shader.loc))?;
    instructions::lower(module, stage.model)?;
    if stage.model != GLCompute {
        allow_contraction(module);
    }
    make_entry(module, context, &shader, stage)
}

/// Graphics drivers fuse a product with a sum, as they do in rust-gpu's shaders and in GLSL's.
fn allow_contraction(module: &mut Module) {
    for inst in module.bodies_mut().flat_map(|body| body.values.values_mut()) {
        if let Op::Binary(BinaryOp::FAdd | BinaryOp::FSub | BinaryOp::FMul | BinaryOp::FDiv) =
            inst.op
        {
            inst.flags |= Flags::CONTRACT;
        }
    }
}

fn make_entry(
    module: &mut Module,
    context: &mut Context,
    shader: &Shader,
    stage: Stage,
) -> Result<()> {
    let mut function = Function::new(&context.kernel.name, &[], &[]);
    let body = function.body.as_mut().ok_or_else(|| Error::bug("a new function has no body"))?;
    let mut interface = Interface::new(module, context, &stage, Builder::new(body, Block::ENTRY));
    let mut args = Args::new();
    for param in &shader.params {
        args.push(interface.bind(param)?);
    }
    interface.call(shader, &args);

    (function.loc, function.declared.notes) = (shader.loc, stage.modes);
    let entry = Entry::new(&context.kernel.name, module.funcs.push(function), stage.model);
    module.entries = vec![Entry { workgroup_size: stage.threads, ..entry }];
    Ok(())
}
