//! Each of these has a twin in `bench/glsl`.
#![no_std]

use spirv_std::glam::{Vec2, Vec3, Vec3Swizzles, Vec4, vec2, vec3};
use spirv_std::num_traits::Float;
use spirv_std::{Image, Sampler, spirv};

/// The benchmark of rebuilding changes this.
const AMBIENT: f32 = 0.05;

/// A ring and a rounded box that melt together, above a floor.
fn distance(p: Vec3) -> f32 {
    let ring = vec2(p.xz().length() - 1.2, p.y).length() - 0.3;
    let block = (p.abs() - vec3(0.5, 0.7, 0.5)).max(Vec3::ZERO).length() - 0.1;
    let blend = (0.5 + (block - ring)).clamp(0.0, 1.0);
    (block + (ring - block) * blend - 0.5 * blend * (1.0 - blend)).min(p.y + 1.0)
}

/// Arithmetic in loops that end early.
#[spirv(fragment)]
pub fn march(uv: Vec2, color: &mut Vec4) {
    let eye = vec3(0.0, 1.2, -3.5);
    let ray = vec3(uv.x - 0.5, 0.15 - uv.y, 1.0).normalize();
    let mut t = 0.0;
    for _ in 0..64 {
        let step = distance(eye + ray * t);
        t += step;
        if step < 0.001 || t > 20.0 {
            break;
        }
    }
    let at = eye + ray * t;
    let slope = |along: Vec3| distance(at + along * 0.01) - distance(at - along * 0.01);
    let normal = vec3(slope(Vec3::X), slope(Vec3::Y), slope(Vec3::Z)).normalize();
    let (sun, mut lit, mut reach) = (vec3(0.6, 0.64, -0.48), 1.0f32, 0.05);
    for _ in 0..24 {
        let step = distance(at + sun * reach);
        lit = lit.min(8.0 * step / reach);
        reach += step.clamp(0.02, 0.3);
    }
    let light = AMBIENT + normal.dot(sun).max(0.0) * lit.max(0.0);
    *color = (vec3(1.0, 0.9, 0.7) * light * (-0.1 * t).exp()).extend(1.0);
}

#[repr(C)]
pub struct Light {
    position: Vec4,
    color: Vec4,
}

#[repr(C)]
pub struct Lights {
    all: [Light; 16],
    count: u32,
}

/// Textures, and a loop over lights in a uniform buffer.
#[spirv(fragment)]
pub fn lights(
    uv: Vec2,
    #[spirv(uniform, descriptor_set = 0, binding = 0)] lights: &Lights,
    #[spirv(descriptor_set = 0, binding = 1)] colors: &Image!(2D, type = f32, sampled),
    #[spirv(descriptor_set = 0, binding = 2)] bumps: &Image!(2D, type = f32, sampled),
    #[spirv(descriptor_set = 0, binding = 3)] sampler: &Sampler,
    color: &mut Vec4,
) {
    let (albedo, bump): (Vec4, Vec4) = (colors.sample(*sampler, uv), bumps.sample(*sampler, uv));
    let normal = vec3(bump.x - 0.5, bump.y - 0.5, 1.0).normalize();
    let roughness = 0.3 + 0.5 * bump.z;
    let at = uv.extend(0.0);
    let view = (vec3(0.5, 0.5, 2.0) - at).normalize();
    let mut sum = albedo.truncate() * AMBIENT;
    for n in 0..lights.count as usize {
        let light = &lights.all[n];
        let to = light.position.truncate() - at;
        let direction = to.normalize();
        let half = (direction + view).normalize();
        let (cosine, square) = (normal.dot(half).max(0.0), roughness * roughness);
        let spread = cosine * cosine * (square - 1.0) + 1.0;
        let fresnel = 0.04 + 0.96 * (1.0 - half.dot(view).clamp(0.0, 0.999)).powf(5.0);
        let surface = albedo.truncate() * (1.0 - fresnel) + fresnel * square / (spread * spread);
        sum += surface * light.color.truncate() * (normal.dot(direction).max(0.0) / to.dot(to));
    }
    *color = (sum / (sum + 1.0)).powf(1.0 / 2.2).extend(1.0);
}
