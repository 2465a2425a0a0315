//! Shaders of every stage in rust-gpu's dialect, which between them use all that its library has.

#![no_std]

use spirv_std::arch::{self, Derivative};
use spirv_std::glam::*;
use spirv_std::image::{Cubemap, Image2d, Image2dI, ImageWithMethods, SampledImage, sample_with};
use spirv_std::matrix::Matrix4x3;
use spirv_std::ray_tracing::{AccelerationStructure, RayFlags};
use spirv_std::{Image, RuntimeArray, Sampler, TypedBuffer, debug_printfln, ray_query, spirv};

/// Rust reorders these fields, and pads them.
#[derive(Clone, Copy)]
pub struct Surface {
    shine: f32,
    color: Vec4,
    uv: Vec2,
}

pub mod web {
    use super::*;

    #[spirv(vertex)]
    pub fn vertex(
        place: Vec3A,
        turn: Mat2,
        #[spirv(location = 7)] kind: i32,
        weight: f32,
        #[spirv(position, invariant)] position: &mut Vec4,
        surface: &mut Surface,
        #[spirv(flat)] kind_out: &mut i32,
    ) {
        *position = place.extend(1.0);
        *surface = Surface { shine: weight, color: *position, uv: turn * place.truncate() };
        *kind_out = kind;
    }

    #[cfg_attr(target_arch = "spirv", spirv(fragment(entry_point_name = "shade")))]
    pub fn fragment(
        surface: Surface,
        kind_in: i32,
        #[cfg_attr(target_arch = "spirv", spirv(front_facing))] is_front: bool,
        #[spirv(descriptor_set = 0, binding = 0)] texture: &Image2d,
        #[spirv(descriptor_set = 0, binding = 1)] sampler: &Sampler,
        #[cfg(any())] absent: f32,
        color: &mut Vec4,
    ) {
        *color = texture.sample(*sampler, surface.uv) * surface.color + surface.shine.fwidth();
        if !is_front || kind_in < 0 {
            arch::kill();
        }
    }
}

#[spirv(fragment(depth_greater))]
pub fn images(
    uv: Vec2,
    #[spirv(flat)] n: u32,
    #[spirv(descriptor_set = 0, binding = 0)] many: &RuntimeArray<SampledImage<Image2d>>,
    #[spirv(descriptor_set = 0, binding = 1)] samplers: &[Sampler; 2],
    #[spirv(descriptor_set = 0, binding = 2)] cube: &Cubemap,
    #[spirv(descriptor_set = 0, binding = 3)] first: &Image2dI,
    #[spirv(descriptor_set = 0, binding = 4)] second: &Image2dI,
    #[spirv(descriptor_set = 0, binding = 5)] depths: &Image!(2D, type = f32, sampled, depth),
    #[spirv(descriptor_set = 0, binding = 6)] samples: &Image!(2D, type = f32, sampled, multisampled),
    #[spirv(descriptor_set = 0, binding = 7)] stored: &Image!(3D, format = rg32ui, sampled = false),
    #[spirv(descriptor_set = 0, binding = 8)] row: &Image!(buffer, type = f32, sampled),
    #[spirv(descriptor_set = 0, binding = 9, input_attachment_index = 2)] earlier: &Image!(
        subpass,
        type = f32,
        sampled = false
    ),
    #[spirv(uniform, descriptor_set = 1, binding = 0)] tints: &RuntimeArray<TypedBuffer<Vec4>>,
    #[spirv(frag_depth)] depth: &mut f32,
    color: &mut Vec4,
    #[spirv(location = 0, index = 1)] blend: &mut IVec4,
) {
    let (sampler, at, deep) = (samplers[n as usize % 2], uv.as_ivec2(), uv.extend(0.5));
    let texture = unsafe { many.index(n as usize) };
    *color = texture.sample_bias(uv, 1.0)
        + texture.sample_with_project_coordinate_by_gradient(deep, uv.dfdx(), uv.dfdy_fine())
        + texture.fetch_with_lod(at, texture.query_levels() - 1)
        + cube.gather(sampler, deep, 2)
        + cube.sample_with(sampler, deep, sample_with::lod(2.0))
        + samples.fetch_with(at, sample_with::sample_index(samples.query_samples() - 1))
        + row.fetch(row.query_size::<u32>() - 1)
        + earlier.read_subpass(IVec2::ZERO)
        + **unsafe { tints.index(n as usize) };
    *blend = if n > 3 { first } else { second }.fetch(first.query_size_lod::<UVec2>(0));
    *depth = depths.sample_depth_reference(sampler, uv, depths.query_lod(sampler, uv).y)
        + depths.sample_depth_reference_with_project_coordinate_by_lod(sampler, deep, 0.5, 0.0);
    unsafe {
        stored.write(UVec3::splat(n), stored.read(IVec3::ZERO) + 1);
        debug_printfln!("%u at %.2v2f, 100%% of %f", n, uv, 1.5);
    }
    if arch::is_helper_invocation() {
        arch::demote_to_helper_invocation();
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Corner {
    normal: Vec3,
    weights: [f32; 8],
    height: f32,
}

#[spirv(tessellation_control(output_vertices = 3))]
pub fn control(
    #[spirv(invocation_id)] id: u32,
    corners: [Corner; 3],
    corners_out: &mut [Corner; 3],
    #[spirv(patch)] middle: &mut f32,
    #[spirv(tess_level_outer)] levels: &mut [f32; 4],
) {
    corners_out[id as usize] = corners[id as usize];
    arch::workgroup_memory_barrier_with_group_sync();
    (*middle, *levels) = (corners_out[0].height, [2.0; 4]);
}

#[spirv(tessellation_evaluation(triangles, spacing_equal, vertex_order_cw))]
pub fn evaluate(
    #[spirv(tess_coord)] at: Vec3,
    corners: &[Corner; 3],
    #[spirv(patch)] middle: f32,
    #[spirv(position)] position: &mut Vec4,
    #[spirv(layer)] layer: &mut i32,
) {
    let corner = &corners[at.x as usize];
    (*position, *layer) = (corner.normal.extend(middle * corner.weights[at.y as usize]), 1);
}

#[spirv(geometry(input_lines, output_line_strip = 2))]
pub fn geometry(#[spirv(position)] ends: [Vec4; 2], #[spirv(position)] position: &mut Vec4) {
    for end in ends {
        *position = end;
        unsafe { arch::emit_vertex() };
    }
    unsafe { arch::end_primitive() };
}

pub struct Batch {
    count: u32,
    places: [Vec4; 4],
}

#[spirv(task_ext(threads(4)))]
pub fn task(
    #[spirv(local_invocation_index)] lane: u32,
    #[spirv(task_payload_workgroup_ext)] batch: &mut Batch,
) {
    (batch.count, batch.places[lane as usize]) = (3, Vec4::ONE);
    unsafe { arch::emit_mesh_tasks_ext_payload(1, 1, 1, batch) }
}

#[spirv(mesh_ext(threads(3), output_vertices = 3, output_primitives_ext = 2, output_triangles_ext))]
pub fn mesh(
    #[spirv(local_invocation_index)] lane: u32,
    #[spirv(task_payload_workgroup_ext)] batch: &Batch,
    #[spirv(position)] positions: &mut [Vec4; 3],
    #[spirv(primitive_triangle_indices_ext)] triangles: &mut [UVec3; 2],
    #[spirv(primitive_id)] ids: &mut [u32; 2],
    #[spirv(per_primitive_ext)] shades: &mut [f32; 2],
) {
    unsafe { arch::set_mesh_outputs_ext(batch.count, 1) };
    positions[lane as usize] = batch.places[lane as usize];
    (triangles[0], ids[0], shades[0]) = (uvec3(0, 1, 2), 7, 0.5);
}

#[spirv(ray_generation)]
pub fn rays(
    #[spirv(launch_id)] id: UVec3,
    #[spirv(descriptor_set = 0, binding = 0)] scene: &AccelerationStructure,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 1)] found: &mut [f32],
    #[spirv(ray_payload)] payload: &mut Surface,
    #[spirv(callable_data)] data: &mut f32,
) {
    let (from, flags) = (id.as_vec3(), RayFlags::OPAQUE | RayFlags::TERMINATE_ON_FIRST_HIT);
    ray_query!(let mut query);
    unsafe {
        scene.trace_ray(flags, 0xff, 0, 0, 0, from, 0.0, Vec3::Z, 9.0, payload);
        query.initialize(scene, flags, 0xff, from, 0.0, Vec3::Z, 9.0);
        while query.proceed() {
            query.confirm_intersection();
        }
        *data = query.get_committed_intersection_object_to_world().w_axis.y;
        arch::execute_callable::<_, 1>(data);
    }
    found[id.x as usize] = payload.shine + *data;
}

#[spirv(intersection)]
pub fn intersect(#[spirv(ray_tmin)] near: f32, #[spirv(hit_attribute)] normal: &mut Vec3) {
    *normal = Vec3::Y;
    unsafe { arch::report_intersection(near, 0) };
}

#[spirv(any_hit)]
pub fn any_hit(#[spirv(hit_kind)] kind: u32) {
    if kind == 0 { unsafe { arch::ignore_intersection() } } else { unsafe { arch::terminate_ray() } }
}

#[spirv(closest_hit)]
pub fn closest_hit(
    #[spirv(object_to_world)] transform: Matrix4x3,
    #[spirv(hit_attribute)] normal: &Vec3,
    #[spirv(incoming_ray_payload)] payload: &mut Surface,
) {
    payload.color = transform.to_mat4() * normal.extend(0.0);
}

#[spirv(miss)]
pub fn miss(#[spirv(incoming_ray_payload)] payload: &mut Surface) {
    payload.uv = Vec2::ZERO;
}

#[spirv(callable(entry_point_name = "miss"))]
pub fn callable(#[spirv(incoming_callable_data)] data: &mut f32) {
    *data *= 2.0;
}
