//! Fits a compute shader to the interpreter, which has buffers and built-ins but no other interface.

use spirant_ir::{
    Access, Block, Builder, Compound, Error, GlobalData, Module, Op, Result, Space, Type,
};
use spirv::ExecutionModel;

use super::built_in;

/// Makes each input a private variable that the entry fills, and refuses what is left over.
pub fn fit_to_interpreter(module: &mut Module) -> Result<()> {
    let entry = module.entries[0].clone();
    let refuse = |module: &Module, what: String| {
        let error = Error::unsupported(format!("the interpreter cannot run {what}"));
        Err(error.help("use a Vulkan device").at(module, module[entry.func].loc))
    };
    if entry.stage != ExecutionModel::GLCompute {
        return refuse(module, format!("`{}`, which is not a compute shader", entry.name));
    }
    let mut inputs = Vec::new();
    for (global, data) in module.globals.iter().filter(|(_, data)| data.is_interface()) {
        let is_array = matches!(module.compound(data.declared.ty), Some(Compound::Array(..)));
        match (built_in(data), data.space) {
            (Some(which), _) => inputs.push((global, which, data.size / 4)),
            (_, Space::STORAGE_BUFFER | Space::UNIFORM | Space::PUSH_CONSTANT) if !is_array => {}
            _ => {
                return refuse(
                    module,
                    format!("a shader with `{}`: it binds only single buffers", data.name),
                );
            }
        }
    }
    for &(global, ..) in &inputs {
        let data = &mut module[global];
        *data = GlobalData::new(&data.name, data.space, data.size, 4);
    }
    let spaces: Vec<_> = inputs.iter().map(|it| module[it.0].space).collect();
    let Some(body) = &mut module[entry.func].body else { return Ok(()) };
    let rest = std::mem::take(&mut body[Block::ENTRY].insts);
    let mut b = Builder::new(body, Block::ENTRY);
    for ((global, which, lanes), space) in inputs.into_iter().zip(spaces) {
        for lane in 0..lanes as u8 {
            let (value, index) =
                (b.emit(Op::Builtin(which, lane), Type::I32, &[]), b.word(lane.into()));
            let at = b.element(global, space, Type::I32, index);
            b.store(at, value, Access::aligned(4));
        }
    }
    body[Block::ENTRY].insts.extend(rest);
    Ok(())
}
