//! What Vulkan demands of an instruction, and Rust's types do not see to.

use spirant_ir::{Body, Error, Inst, Result, Type, Value};
use spirv::Dim::{Dim2D, DimBuffer, DimCube, DimSubpassData};
use spirv::{ExecutionModel, ImageOperands as Mask, Op::*, Scope};

use super::handles::Image;
use super::stage::{self, *};

pub(crate) fn check_stage(body: &Body, inst: &Inst, model: ExecutionModel) -> Result<()> {
    let spirant_ir::Op::Spirv(op) = inst.op else { return Ok(()) };
    let scopes = inst.args.iter().rev().skip(1).map(|&scope| body.as_const(scope));
    let is_of_workgroup = || scopes.clone().any(|scope| scope == Some(Scope::Workgroup as u64));
    let (what, allowed) = match op {
        ImageSampleImplicitLod
        | ImageSampleDrefImplicitLod
        | ImageSampleProjImplicitLod
        | ImageSampleProjDrefImplicitLod => {
            return stage::require(model, FRAGMENT, "sampling with no level of detail")
                .map_err(|error| error.help("give one, as `sample_by_lod` does"));
        }
        ImageQueryLod | DPdx | DPdy | Fwidth | DPdxFine | DPdyFine | FwidthFine | DPdxCoarse
        | DPdyCoarse | FwidthCoarse => ("derivatives", FRAGMENT),
        Kill | TerminateInvocation | DemoteToHelperInvocation | IsHelperInvocationEXT => {
            ("discarding", FRAGMENT)
        }
        EmitVertex | EndPrimitive | EmitStreamVertex | EndStreamPrimitive => {
            ("strips of vertices", GEOMETRY)
        }
        SetMeshOutputsEXT => ("`set_mesh_outputs_ext`", MESH),
        EmitMeshTasksEXT => ("`emit_mesh_tasks_ext`", TASK),
        TraceRayKHR => ("`trace_ray`", TRACERS),
        ExecuteCallableKHR => ("`execute_callable`", TRACERS | CALLABLE),
        ReportIntersectionKHR => ("`report_intersection`", INTERSECTION),
        IgnoreIntersectionKHR | TerminateRayKHR => ("a verdict on a hit", ANY_HIT),
        ControlBarrier | MemoryBarrier if is_of_workgroup() => {
            ("a workgroup's barrier", WORKGROUPS | CONTROL)
        }
        _ => return Ok(()),
    };
    stage::require(model, allowed, what)
}

/// `operands` are the image, a sampler if it needs one, and the rest.
pub(super) fn check_image(
    body: &Body,
    op: spirv::Op,
    image: Image,
    operands: &[Value],
) -> Result<()> {
    let has_levels = image.is_texture() && !image.is_multisampled && image.dim != DimBuffer;
    let demand = |holds: bool, rule: &str| if holds { Ok(()) } else { Err(Error::invalid(rule)) };
    match op {
        ImageQuerySize => {
            return demand(!has_levels, "the image has mip levels: use `query_size_lod`");
        }
        ImageQuerySizeLod | ImageQueryLevels | ImageQueryLod => {
            return demand(has_levels, "the image has no mip levels");
        }
        ImageQuerySamples => {
            return demand(image.is_multisampled && image.dim == Dim2D, "the image has no samples");
        }
        _ => {}
    }
    let is_sampling = (ImageSampleImplicitLod as u32..ImageFetch as u32).contains(&(op as u32));
    let is_compared = is_sampling && format!("{op:?}").contains("Dref");
    let is_projected = is_sampling && format!("{op:?}").contains("Proj");
    let needs_sampler = (is_sampling || op == ImageGather) && !image.has_sampler;
    let after_coordinate = operands.get(2 + usize::from(needs_sampler)..).unwrap_or_default();
    let has_last = is_compared || matches!(op, ImageGather | ImageWrite);
    let further = after_coordinate.get(has_last.into()..).unwrap_or_default();
    let mask = further.first().and_then(|&mask| body.as_const(mask)).unwrap_or(0);
    let mask = Mask::from_bits_retain(mask as u32);
    let (levels, first_type) = (mask - Mask::SAMPLE, further.get(1).map(|&value| body.ty(value)));

    if is_sampling || op == ImageGather {
        demand(has_levels, "only a `sampled` image that is not `multisampled` can be sampled")?;
    }
    demand(
        mask.contains(Mask::SAMPLE) == image.is_multisampled,
        "a `multisampled` image, and no other, is read with `sample_with::sample_index`",
    )?;
    let sample = further.last().filter(|_| image.is_multisampled);
    demand(sample.is_none_or(|&it| body.ty(it) == Type::I32), "a sample's index is an integer")?;
    match op {
        ImageRead | ImageWrite => {
            demand(
                !image.is_texture(),
                "a `sampled` image cannot be written, and is read by `fetch`",
            )?;
            demand(levels.is_empty(), "a storage image has no mip levels")?;
            let place = operands.get(1).map(|&place| &body[place].args);
            let is_own = op == ImageRead
                && place.is_some_and(|lanes| lanes.iter().all(|&it| body.as_const(it) == Some(0)));
            demand(image.dim != DimSubpassData || is_own, "a subpass has only `read_subpass`")
        }
        ImageFetch => {
            demand(image.is_texture(), "a storage image is read by `read`, not `fetch`")?;
            demand(image.dim != DimCube, "a cube's texels cannot be fetched")?;
            let has_level = levels == Mask::LOD && has_levels && first_type == Some(Type::I32);
            demand(levels.is_empty() || has_level, "`fetch` takes only an integer mip level")
        }
        ImageGather => {
            demand(matches!(image.dim, Dim2D | DimCube), "`gather` needs a `2D` or `cube` image")?;
            demand(levels.is_empty(), "`gather` takes no level of detail")?;
            let component = after_coordinate.first().and_then(|&it| body.as_const(it));
            demand(matches!(component, Some(0..4)), "`gather` needs a constant component below 4")
        }
        _ => {
            let is_flat = image.dim != DimCube && !image.is_arrayed;
            demand(is_flat || !is_projected, "a cube or an array cannot be sampled by projection")?;
            let has_depths = image.has_floats() && image.dim != spirv::Dim::Dim3D;
            demand(
                has_depths || !is_compared,
                "only an image of `f32` that is not `3D` has depths",
            )?;
            demand(levels.bits().count_ones() <= 1, "give one of `bias`, `lod` and `grad`")?;
            let lanes = match image.dim {
                _ if levels != Mask::GRAD => 1,
                DimCube => 3,
                dim => dim as u32 + 1,
            };
            demand(
                first_type.is_none_or(|ty| ty == Type::F32.with_lanes(lanes)),
                "`bias` and `lod` are an `f32`, and `grad` has an `f32` for each dimension",
            )
        }
    }
}
