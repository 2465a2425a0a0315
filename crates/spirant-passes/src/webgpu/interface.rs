//! Refuses the stages, variables and resources of an explicit shader that WebGPU lacks.

use spirant_ir::{Compound, Error, GlobalData, GlobalFlags, Module, Note, Operand, Result, Space};
use spirv::{BuiltIn, Dim, ExecutionModel, ImageFormat, Op, StorageClass};

use crate::shader::built_in;

const VULKAN: &str = "compile it for Vulkan";

/// What a shader has, and what to do about it.
type Lack = (String, &'static str);

pub fn check(module: &Module, target: &str) -> Result<()> {
    let entry = &module.entries[0];
    check_entry(module, entry.stage).map_err(|(what, help)| {
        let message = format!("`{}` has {what}, which {target} does not allow", entry.name);
        Error::unsupported(message).help(help).at(module, module[entry.func].loc)
    })
}

fn check_entry(module: &Module, stage: ExecutionModel) -> Result<(), Lack> {
    use ExecutionModel::{Fragment, GLCompute, Vertex};
    if !matches!(stage, Vertex | Fragment | GLCompute) {
        return Err((format!("the stage {stage:?}"), VULKAN));
    }
    let mut interface = module.globals.values().filter(|data| data.is_interface());
    let mut bindings = rustc_hash::FxHashMap::default();
    for data in interface.clone() {
        if let Some(other) = data.binding.and_then(|at| bindings.insert(at, &data.name)) {
            let what = format!("one binding for `{other}` and `{}`", data.name);
            return Err((what, "give each a binding of its own"));
        }
        check_variable(module, data, stage)
            .map_err(|(what, help)| (format!("{what} in `{}`", data.name), help))?;
    }
    if stage == Vertex && !interface.any(|data| built_in(data) == Some(BuiltIn::Position)) {
        return Err(("no position".into(), "give it an output with that built-in"));
    }
    Ok(())
}

fn check_variable(module: &Module, data: &GlobalData, stage: ExecutionModel) -> Result<(), Lack> {
    use BuiltIn::*;
    let lack = |what: &str, help| Err((what.to_owned(), help));
    let is_varying = matches!(data.space.class(), Some(StorageClass::Input | StorageClass::Output));
    match (built_in(data), module.compound(data.declared.ty)) {
        (Some(VertexIndex | InstanceIndex | Position), _)
        | (Some(FragCoord | FrontFacing | FragDepth | SampleId), _)
        | (Some(LocalInvocationIndex | LocalInvocationId | GlobalInvocationId), _)
        | (Some(WorkgroupId | NumWorkgroups), _) => Ok(()),
        (Some(other), _) => lack(&format!("the built-in {other:?}"), VULKAN),
        _ if data.space == Space::PUSH_CONSTANT => lack("push constants", "use a uniform buffer"),
        _ if stage == ExecutionModel::Vertex
            && data.space == Space::STORAGE_BUFFER
            && !data.flags.contains(GlobalFlags::READ_ONLY) =>
        {
            lack("a buffer that a vertex shader writes", "write it in another stage")
        }
        (_, Some(Compound::Array(..))) if data.binding.is_some() => {
            lack("an array of descriptors", "give each a binding of its own")
        }
        (
            _,
            Some(
                Compound::Array(..)
                | Compound::Struct { .. }
                | Compound::Spirv(Note { op: Op::TypeMatrix, .. }),
            ),
        ) if is_varying => lack(
            "an array, a matrix or a struct between stages",
            "pass each scalar or vector as a parameter of its own",
        ),
        _ if is_varying && data.declared.ty.bits() == 64 => {
            lack("64-bit numbers between stages", VULKAN)
        }
        (_, Some(Compound::Spirv(note))) => match note.op {
            Op::TypeSampledImage => {
                lack("a combined image and sampler", "bind the image and the sampler apart")
            }
            Op::TypeAccelerationStructureKHR | Op::TypeRayQueryKHR => lack("ray queries", VULKAN),
            Op::TypeImage => check_image(&note.operands),
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

fn check_image(operands: &[Operand]) -> Result<(), Lack> {
    use ImageFormat::*;
    use Operand::Word;
    let &[_, Word(dim), _, Word(arrayed), Word(multisampled), Word(sampled), Word(format), ..] =
        operands
    else {
        return Ok(());
    };
    let is_storage = sampled == 2;
    let has_shape = match (Dim::from_u32(dim), arrayed, multisampled) {
        (Some(Dim::Dim1D | Dim::Dim3D), 0, 0) | (Some(Dim::Dim2D), _, 0) => true,
        (Some(Dim::DimCube), _, 0) | (Some(Dim::Dim2D), 0, _) => !is_storage,
        _ => false,
    };
    let has_format = ImageFormat::from_u32(format).is_some_and(|format| {
        matches!(format, Rgba8 | Rgba8Snorm | Rgba8i | Rgba8ui | Rgba16f | Rgba16i | Rgba16ui)
            || matches!(format, R32f | R32i | R32ui | Rg32f | Rg32i | Rg32ui)
            || matches!(format, Rgba32f | Rgba32i | Rgba32ui)
    });
    match (has_shape, has_format || !is_storage) {
        (false, _) => Err(("an image of this shape".into(), VULKAN)),
        (_, false) => {
            Err(("a storage image of this format".into(), "name one such as `rgba8` or `r32f`"))
        }
        _ => Ok(()),
    }
}
