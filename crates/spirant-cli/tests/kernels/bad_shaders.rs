//! Shaders that the compiler must refuse, one to a line, each after what its error says.

#![no_std]
#![allow(unused)]

use spirv_std::arch::{self, Derivative};
use spirv_std::glam::*;
use spirv_std::image::*;
use spirv_std::{Sampler, TypedBuffer, spirv};

pub struct Counted { first: u32, count: usize }
pub struct Padded(Vec4, f32);
type Samples = Image!(2D, type = f32, sampled, multisampled);

// there is no stage `pixel`
#[spirv(pixel)] fn a1() {}
// the stage `vertex` has no mode `threads`
#[spirv(vertex(threads(1)))] fn a2() {}
// needs the mode `threads`
#[spirv(compute)] fn a3() {}
// a workgroup needs 1 to 65536 threads, not 0
#[spirv(compute(threads(4, 0)))] fn a4() {}
// `depth_less` cannot follow `depth_greater`
#[spirv(fragment(depth_greater, depth_less))] fn a5() {}
// needs one of the modes `output_points`
#[spirv(geometry(triangles))] fn a6() {}
// `output_vertices` takes a `u32`
#[spirv(tessellation_control(output_vertices))] fn a7() {}

// parameter `x`: there is no attribute `flatt`
#[spirv(fragment)] fn b1(#[spirv(flatt)] x: u32) {}
// `uniform` conflicts with an earlier attribute
#[spirv(fragment)] fn b2(#[spirv(push_constant, uniform)] x: &u32) {}
// it needs a `descriptor_set` and a `binding`
#[spirv(fragment)] fn b3(#[spirv(uniform, binding = 0)] x: &u32) {}
// it does not say what kind of buffer it is
#[spirv(fragment)] fn b4(#[spirv(descriptor_set = 0, binding = 0)] x: &u32) {}
// `uniform` is read-only here
#[spirv(fragment)] fn b5(#[spirv(uniform, descriptor_set = 0, binding = 0)] x: &mut u32) {}
// only a `storage_buffer` can be a slice
#[spirv(fragment)] fn b6(#[spirv(uniform, descriptor_set = 0, binding = 0)] x: &[u32]) {}
// parameter `y`: a shader has only one `push_constant`
#[spirv(fragment)] fn b7(#[spirv(push_constant)] x: &u32, #[spirv(push_constant)] y: &u32) {}
// the stage `fragment` cannot have `workgroup`
#[spirv(fragment)] fn b8(#[spirv(workgroup)] x: &mut u32) {}
// the field `count` is as wide as a pointer
#[spirv(vertex)] fn b9(#[spirv(storage_buffer, descriptor_set = 0, binding = 0)] x: &[Counted]) {}
// its type has cells or atomics
#[spirv(vertex)] fn b10(#[spirv(push_constant)] x: &core::cell::Cell<u32>) {}
// a `spec_constant` is a `u32`
#[spirv(vertex)] fn b11(#[spirv(spec_constant(id = 0))] x: f32) {}
// `flat` has no meaning here
#[spirv(vertex)] fn b12(#[spirv(flat)] x: u32) {}
// a `TypedBuffer` is a `storage_buffer`
#[spirv(vertex)] fn b13(#[spirv(descriptor_set = 0, binding = 0)] x: &TypedBuffer<u32>) {}
// the field `count` is as wide as a pointer
#[spirv(vertex)] fn b14(#[spirv(storage_buffer, descriptor_set = 0, binding = 0)] x: &[TypedBuffer<[Counted]>; 2]) {}
// its type has cells or atomics
#[spirv(vertex)] fn b15(#[spirv(uniform, descriptor_set = 0, binding = 0)] x: &[TypedBuffer<core::cell::Cell<u32>>; 2]) {}

// the stage `compute` cannot have a plain input
#[spirv(compute(threads(1)))] fn c1(x: u32) {}
// the stage `vertex` cannot have the input `position`
#[spirv(vertex)] fn c2(#[spirv(position)] x: Vec4) {}
// `position` has the type `Vec4`
#[spirv(vertex)] fn c3(#[spirv(position)] x: &mut Vec3) {}
// an earlier parameter is `frag_coord`
#[spirv(fragment)] fn c4(#[spirv(frag_coord)] x: Vec4, #[spirv(frag_coord)] y: Vec4) {}
// an earlier parameter has location 3
#[spirv(vertex)] fn c5(x: Mat4, #[spirv(location = 3)] y: f32) {}
// a `bool` cannot pass between stages
#[spirv(vertex)] fn c6(x: &mut bool) {}
// `u8` cannot pass between stages
#[spirv(vertex)] fn c7(x: &mut [u8; 4]) {}
// it must be an array of 3, with an element for each vertex
#[spirv(tessellation_control(output_vertices = 3))] fn c8(x: &mut [f32; 4]) {}
// its type has padding
#[spirv(geometry(triangles, output_points = 1))] fn c9(x: &mut Padded) {}

// the stage `vertex` cannot have discarding
#[spirv(vertex)] fn d1() { arch::kill() }
// the stage `vertex` cannot have derivatives
#[spirv(vertex)] fn d2(x: f32, y: &mut f32) { *y = x.dfdx() }
// the stage `fragment` cannot have a workgroup's barrier
#[spirv(fragment)] fn d3() { arch::workgroup_memory_barrier_with_group_sync() }
// cannot have sampling with no level of detail
#[spirv(vertex)] fn d4(#[spirv(descriptor_set = 0, binding = 0)] x: &SampledImage<Image2d>) { x.sample(Vec2::ONE); }
// the image does not say whether it is sampled
#[spirv(vertex)] fn d5(#[spirv(descriptor_set = 0, binding = 0)] x: &Image!(2D, type = f32)) {}
// it needs an `input_attachment_index`
#[spirv(fragment)] fn d6(#[spirv(descriptor_set = 0, binding = 0)] x: &Image!(subpass, type = f32, sampled = false)) {}
// is read with `sample_with::sample_index`
#[spirv(vertex)] fn d7(#[spirv(descriptor_set = 0, binding = 0)] x: &Samples) { x.fetch(IVec2::ONE); }
// the image has mip levels
#[spirv(vertex)] fn d8(#[spirv(descriptor_set = 0, binding = 0)] x: &Image2d) { x.query_size::<UVec2>(); }
// a `sampled` image cannot be written
#[spirv(vertex)] fn d9(#[spirv(descriptor_set = 0, binding = 0)] x: &Image2d) { unsafe { x.write(IVec2::ONE, Vec4::ONE) } }
// `gather` needs a constant component
#[spirv(vertex)] fn d10(#[spirv(descriptor_set = 0, binding = 0)] x: &SampledImage<Image2d>, n: u32) { x.gather(Vec2::ONE, n); }
// is not one of the shader's resources
#[spirv(task_ext(threads(1)))] fn d11() { unsafe { arch::emit_mesh_tasks_ext_payload(1, 1, 1, &mut 0u32) } }
