//! Shaders of every stage, in rust-gpu's dialect. `cli/drawing` says what each must draw.
#![no_std]

use spirv_std::glam::{IVec2, Mat4, UVec2, UVec3, Vec2, Vec3, Vec4, vec3, vec4};
use spirv_std::image::SampledImage;
#[allow(unused_imports)] // Only a build without `std` needs it.
use spirv_std::num_traits::Float;
use spirv_std::ray_tracing::{AccelerationStructure, CommittedIntersection, RayFlags};
use spirv_std::{Image, RuntimeArray, Sampler, arch, spirv};

type Texture = Image!(2D, type = f32, sampled);
type Picture = Image!(2D, format = rgba32f, sampled = false);

#[repr(C)]
pub struct Camera {
    projection: Mat4,
    step: Vec4,
}

#[spirv(vertex)]
pub fn place(
    corner: Vec3,
    corner_uv: Vec2,
    #[spirv(instance_index)] instance: u32,
    #[spirv(uniform, descriptor_set = 0, binding = 0)] camera: &Camera,
    #[spirv(position)] position: &mut Vec4,
    uv: &mut Vec2,
    #[spirv(flat)] layer: &mut u32,
) {
    *position = camera.projection * (corner.extend(1.0) + camera.step * instance as f32);
    (*uv, *layer) = (corner_uv, instance);
}

#[spirv(fragment)]
pub fn textured(
    uv: Vec2,
    #[spirv(flat)] layer: u32,
    #[spirv(descriptor_set = 1, binding = 0)] textures: &RuntimeArray<Texture>,
    #[spirv(descriptor_set = 1, binding = 1)] sampler: &Sampler,
    #[spirv(push_constant)] tint: &Vec4,
    color: &mut Vec4,
) {
    let texel: Vec4 = unsafe { textures.index(layer as usize) }.sample(*sampler, uv);
    *color = texel * *tint;
}

#[spirv(vertex)]
pub fn cover(#[spirv(vertex_index)] index: i32, #[spirv(position)] position: &mut Vec4) {
    *position = vec4((index & 1) as f32 * 4.0 - 1.0, (index & 2) as f32 * 2.0 - 1.0, 0.0, 1.0);
}

#[spirv(fragment)]
pub fn texels(
    #[spirv(frag_coord)] at: Vec4,
    #[spirv(descriptor_set = 0, binding = 0)] texture: &Texture,
    #[spirv(descriptor_set = 0, binding = 1)] combined: &SampledImage<Texture>,
    #[spirv(descriptor_set = 0, binding = 2)] sampler: &Sampler,
    #[spirv(spec_constant(id = 3, default = 1))] stripe: u32,
    color: &mut Vec4,
) {
    let slope = arch::Derivative::dfdx(at.x * at.y);
    if at.x as u32 % stripe == 0 {
        arch::kill();
    }
    let size: UVec2 = texture.query_size_lod(0);
    let cell = UVec2::new(at.x as u32, at.y as u32) % size;
    let fetched: Vec4 = texture.fetch(IVec2::new(cell.x as i32, cell.y as i32));
    let corner = cell.as_vec2() / size.as_vec2();
    let blended: Vec4 = combined.sample_by_lod(corner, 0.0);
    let gathered: Vec4 = texture.gather(*sampler, corner, 2);
    *color = vec4(fetched.x, blended.y, gathered.z, slope);
}

#[spirv(fragment)]
pub fn powers(#[spirv(frag_coord)] at: Vec4, color: &mut Vec4) {
    let x = at.x / 16.0 - 1.5;
    let bounded = Vec2::splat(x).max(Vec2::new(-0.5, -9.0)).min(Vec2::new(9.0, 0.25));
    *color = vec4(x.powf(3.0) + x.powf(6.0), x.powf(8.0), bounded.x, bounded.y.clamp(-1.0, 0.0));
}

#[spirv(fragment)]
pub fn special(#[spirv(frag_coord)] at: Vec4, color: &mut Vec4) {
    let x = (at.x - 2.5) / (at.y - 2.5);
    *color = vec4(x.is_nan().into(), x.is_infinite().into(), x.max(-7.0).min(7.0), 0.0);
}

/// Nothing hands a panic to the host, so the invocation just ends.
#[spirv(fragment)]
pub fn table(
    #[spirv(frag_coord)] at: Vec4,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 0)] levels: &[f32],
    color: &mut Vec4,
) {
    *color = Vec4::ONE;
    let mut sorted = [0.0; 4];
    for (place, offset) in sorted.iter_mut().zip(0..) {
        *place = levels[at.x as usize + offset];
    }
    sorted.sort_unstable_by(f32::total_cmp);
    *color = Vec4::from(sorted);
}

#[spirv(vertex)]
pub fn forward(point: Vec4, #[spirv(position)] position: &mut Vec4) {
    *position = point;
}

#[spirv(fragment)]
pub fn plain(shade: Vec4, color: &mut Vec4) {
    *color = shade;
}

/// Makes a smaller triangle at each corner.
#[spirv(geometry(triangles, invocations = 1, output_triangle_strip, output_vertices = 9))]
pub fn corners(
    #[spirv(position)] points: [Vec4; 3],
    #[spirv(primitive_id)] primitive: u32,
    #[spirv(position)] position: &mut Vec4,
    shade: &mut Vec4,
) {
    for (corner, from) in points.into_iter().enumerate() {
        for (vertex, to) in points.into_iter().enumerate() {
            *position = from.lerp(to, 0.4);
            *shade = vec4(corner as f32, vertex as f32, primitive as f32, 1.0);
            unsafe { arch::emit_vertex() };
        }
        unsafe { arch::end_primitive() };
    }
}

/// Moves each corner of a patch towards the middle of the picture.
#[spirv(tessellation_control(output_vertices = 4))]
pub fn shrink(
    #[spirv(invocation_id)] corner: u32,
    #[spirv(position)] points: [Vec4; 4],
    #[spirv(push_constant)] level: &f32,
    #[spirv(position)] moved: &mut [Vec4; 4],
    weights: &mut [f32; 4],
    #[spirv(tess_level_inner)] inner: &mut [f32; 2],
    #[spirv(tess_level_outer)] outer: &mut [f32; 4],
) {
    let own = corner as usize;
    moved[own] = points[own] * vec4(0.75, 0.75, 1.0, 1.0);
    weights[own] = (corner + 1) as f32;
    if corner == 0 {
        (*inner, *outer) = ([*level; 2], [*level; 4]);
    }
}

#[spirv(tessellation_evaluation(quads, spacing_equal, vertex_order_cw))]
pub fn bend(
    #[spirv(tess_coord)] at: Vec3,
    #[spirv(position)] points: [Vec4; 4],
    weights: [f32; 4],
    #[spirv(position)] position: &mut Vec4,
    shade: &mut Vec4,
) {
    *position = points[0].lerp(points[1], at.x).lerp(points[2].lerp(points[3], at.x), at.y);
    *shade = vec4(at.x * at.x, at.y * at.y * at.y, weights[1], weights[3]);
}

pub struct Row {
    top: f32,
    hues: [f32; 3],
}

/// The second invocation panics, and must emit the tasks all the same.
#[spirv(task_ext(threads(2)))]
pub fn rows(
    #[spirv(workgroup_id)] group: UVec3,
    #[spirv(local_invocation_index)] own: u32,
    #[spirv(task_payload_workgroup_ext)] row: &mut Row,
) {
    assert!(own == 0);
    *row = Row { top: group.x as f32 - 0.95, hues: [0.25, 0.5, 0.75] };
    unsafe { arch::emit_mesh_tasks_ext_payload(group.x + 2, 1, 1, row) };
}

/// Each invocation places a corner of a rectangle, and the first two a triangle each.
#[spirv(mesh_ext(
    threads(4),
    output_vertices = 4,
    output_primitives_ext = 2,
    output_triangles_ext
))]
pub fn tile(
    #[spirv(workgroup_id)] group: UVec3,
    #[spirv(local_invocation_index)] own: u32,
    #[spirv(task_payload_workgroup_ext)] row: &Row,
    #[spirv(position)] positions: &mut [Vec4; 4],
    #[spirv(primitive_triangle_indices_ext)] triangles: &mut [UVec3; 2],
    shades: &mut [Vec4; 4],
) {
    unsafe { arch::set_mesh_outputs_ext(4, 2) };
    let (across, down) = ((own & 1) as f32, (own >> 1) as f32);
    let left = group.x as f32 * 0.65 - 0.95;
    positions[own as usize] = vec4(left + 0.55 * across, row.top + 0.85 * down, 0.0, 1.0);
    shades[own as usize] = vec4(across, down, row.hues[group.x as usize], 1.0);
    if own < 2 {
        triangles[own as usize] = UVec3::new(own, own + 1, own + 2);
    }
}

/// Rays go along z from each pixel's centre. Hits too near a triangle's second corner do not count.
const HOLE: f32 = 0.6;

#[spirv(fragment)]
pub fn query(
    #[spirv(frag_coord)] at: Vec4,
    #[spirv(descriptor_set = 0, binding = 0)] world: &AccelerationStructure,
    color: &mut Vec4,
) {
    *color = Vec4::NEG_ONE;
    unsafe {
        spirv_std::ray_query!(let mut ray);
        ray.initialize(world, RayFlags::NONE, 0xff, vec3(at.x, at.y, 0.0), 0.0, Vec3::Z, 99.0);
        while ray.proceed() {
            if ray.get_candidate_intersection_barycentrics().x < HOLE {
                ray.confirm_intersection();
            }
        }
        if ray.get_committed_intersection_type() == CommittedIntersection::Triangle {
            *color = vec4(
                ray.get_committed_intersection_t(),
                ray.get_committed_intersection_barycentrics().y,
                ray.get_committed_intersection_primitive_index() as f32,
                ray.get_committed_intersection_instance_custom_index() as f32,
            );
        }
    }
}

pub struct Hit {
    color: Vec4,
    is_found: bool,
}

#[spirv(ray_generation)]
pub fn cast(
    #[spirv(launch_id)] pixel: UVec3,
    #[spirv(descriptor_set = 0, binding = 0)] world: &AccelerationStructure,
    #[spirv(descriptor_set = 0, binding = 1)] picture: &Picture,
    #[spirv(ray_payload)] hit: &mut Hit,
    #[spirv(callable_data)] passed: &mut Vec4,
) {
    let from = vec3(pixel.x as f32 + 0.5, pixel.y as f32 + 0.5, 0.0);
    hit.is_found = true;
    unsafe {
        world.trace_ray(RayFlags::NONE, 0xff, 0, 0, 0, from, 0.0, Vec3::Z, 99.0, hit);
        *passed = if hit.is_found { hit.color } else { Vec4::NEG_ONE };
        arch::execute_callable::<_, 0>(passed);
        picture.write(pixel.truncate(), *passed);
    }
}

#[spirv(miss)]
pub fn sky(#[spirv(incoming_ray_payload)] hit: &mut Hit) {
    hit.is_found = false;
}

#[spirv(closest_hit)]
pub fn face(
    #[spirv(hit_attribute)] weights: &Vec2,
    #[spirv(ray_tmax)] distance: f32,
    #[spirv(primitive_id)] primitive: u32,
    #[spirv(instance_custom_index)] instance: u32,
    #[spirv(incoming_ray_payload)] hit: &mut Hit,
) {
    hit.color = vec4(distance, weights.y, primitive as f32, instance as f32);
}

#[spirv(any_hit)]
pub fn hole(#[spirv(hit_attribute)] weights: &Vec2) {
    if weights.x >= HOLE {
        unsafe { arch::ignore_intersection() };
    }
}

#[spirv(intersection)]
pub fn ball(
    #[spirv(world_ray_origin)] from: Vec3,
    #[spirv(ray_tmax)] nearest: f32,
    #[spirv(push_constant)] ball: &Vec4,
    #[spirv(hit_attribute)] attribute: &mut Vec2,
) {
    let square = ball.w * ball.w - (from - ball.truncate()).truncate().length_squared();
    // lavapipe keeps the attribute of a hit that it turns down.
    if square > 0.0 && ball.z - square.sqrt() < nearest {
        *attribute = Vec2::new(0.0, square);
        unsafe { arch::report_intersection(ball.z - square.sqrt(), 0) };
    }
}

#[spirv(callable)]
pub fn double(#[spirv(incoming_callable_data)] passed: &mut Vec4) {
    *passed *= 2.0;
}

#[spirv(compute(threads(8, 8)))]
pub fn paint(
    #[spirv(global_invocation_id)] id: UVec3,
    #[spirv(descriptor_set = 0, binding = 0)] picture: &Picture,
) {
    let (size, old): (UVec2, Vec4) = (picture.query_size(), picture.read(id.truncate()));
    let own = vec4(id.x as f32, id.y as f32, size.x as f32, size.y as f32);
    unsafe { picture.write(id.truncate(), old + own) };
}

#[spirv(fragment)]
pub fn postcard(
    uv: Vec2,
    #[spirv(descriptor_set = 0, binding = 0)] sampler: &Sampler,
    #[spirv(descriptor_set = 0, binding = 1)] texture: &Texture,
    #[spirv(uniform, descriptor_set = 0, binding = 2)] gain: &f32,
    #[spirv(push_constant)] alpha: &f32,
    color: &mut Vec4,
) {
    let texel: Vec4 = texture.sample(*sampler, uv);
    *color = vec4(uv.x, uv.y * *gain, texel.z, *alpha);
}
