//! A vertex and a fragment shader. The host calls the same code to check the picture.
#![no_std]

pub use spirv_std::glam;
use spirv_std::glam::{Mat4, Vec2, Vec3, Vec4};
#[allow(unused_imports)] // Only a build without `std` needs it.
use spirv_std::num_traits::Float;
use spirv_std::{Image, Sampler, spirv};

/// What both shaders know of the whole picture.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct View {
    pub world_to_clip: Mat4,
    pub eye: Vec4,
    pub lamp: Vec4,
}

impl View {
    /// The light that reaches the eye from a point of this colour.
    pub fn shade(&self, point: Vec3, normal: Vec3, albedo: Vec3) -> Vec3 {
        let normal = normal.normalize();
        let to_lamp = (self.lamp.truncate() - point).normalize();
        let halfway = (to_lamp + (self.eye.truncate() - point).normalize()).normalize();
        let shine = normal.dot(halfway).max(0.0).powi(32);
        albedo * (0.15 + 0.85 * normal.dot(to_lamp).max(0.0)) + 0.4 * shine
    }
}

#[spirv(vertex)]
#[allow(clippy::too_many_arguments)]
pub fn place(
    corner: Vec3,
    corner_normal: Vec3,
    corner_uv: Vec2,
    #[spirv(uniform, descriptor_set = 0, binding = 0)] view: &View,
    #[spirv(position)] position: &mut Vec4,
    point: &mut Vec3,
    normal: &mut Vec3,
    uv: &mut Vec2,
) {
    *position = view.world_to_clip * corner.extend(1.0);
    (*point, *normal, *uv) = (corner, corner_normal, corner_uv);
}

#[spirv(fragment)]
pub fn paint(
    point: Vec3,
    normal: Vec3,
    uv: Vec2,
    #[spirv(uniform, descriptor_set = 0, binding = 0)] view: &View,
    #[spirv(descriptor_set = 0, binding = 1)] texture: &Image!(2D, type = f32, sampled),
    #[spirv(descriptor_set = 0, binding = 2)] sampler: &Sampler,
    color: &mut Vec4,
) {
    let albedo: Vec4 = texture.sample(*sampler, uv);
    *color = view.shade(point, normal, albedo.truncate()).extend(1.0);
}
