//! Glass, metal and paint on a tiled floor, traced with one invocation to a pixel.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "path-tracer")]
pub mod path;

use glam::{Vec2, Vec3, vec2, vec3};
use spirant_std::prelude::*;

#[derive(Clone, Copy)]
enum Material {
    Paint(Vec3),
    Metal(Vec3),
    Glass { index: f32 },
}

struct Sphere {
    center: Vec3,
    radius: f32,
    material: Material,
}

/// A sphere that rests on the floor.
const fn ball(x: f32, z: f32, radius: f32, material: Material) -> Sphere {
    Sphere { center: vec3(x, radius, z), radius, material }
}

static SCENE: [Sphere; 6] = [
    ball(0.2, -0.6, 1.25, Material::Metal(vec3(0.85, 0.87, 0.92))),
    ball(-2.2, 0.2, 0.9, Material::Paint(vec3(0.75, 0.05, 0.03))),
    ball(2.35, 0.4, 0.85, Material::Metal(vec3(1.0, 0.65, 0.2))),
    ball(-0.75, 2.2, 0.65, Material::Glass { index: 1.5 }),
    ball(1.0, 2.5, 0.42, Material::Paint(vec3(0.02, 0.2, 0.75))),
    ball(-2.1, 2.4, 0.28, Material::Paint(vec3(0.03, 0.5, 0.2))),
];

/// The direction of the sun.
const SUN: Vec3 = vec3(-0.64, 0.6, 0.48);
const SUNLIGHT: Vec3 = vec3(1.5, 1.25, 0.95);
const BOUNCES: u32 = 5;
/// Keeps a ray from hitting the surface that it leaves.
const GAP: f32 = 1e-3;

struct Ray {
    origin: Vec3,
    direction: Vec3,
}

struct Hit {
    point: Vec3,
    normal: Vec3,
    material: Material,
}

impl Ray {
    fn distance_to(&self, sphere: &Sphere) -> Option<f32> {
        let offset = sphere.center - self.origin;
        let along = offset.dot(self.direction);
        let inside = sphere.radius.powi(2) + along * along - offset.length_squared();
        let half_chord = (inside > 0.0).then(|| inside.sqrt())?;
        [along - half_chord, along + half_chord].into_iter().find(|&distance| distance > GAP)
    }

    fn hit(&self) -> Option<Hit> {
        let nearest = SCENE
            .iter()
            .filter_map(|sphere| Some((self.distance_to(sphere)?, sphere)))
            .reduce(|best, next| if next.0 < best.0 { next } else { best });
        if let Some((distance, sphere)) = nearest {
            let point = self.origin + self.direction * distance;
            let normal = unit(point - sphere.center);
            return Some(Hit { point, normal, material: sphere.material });
        }
        let point = self.origin - self.direction * (self.origin.y / self.direction.y);
        let floor = || Hit { point, normal: Vec3::Y, material: Material::Paint(tile(point)) };
        (self.direction.y < -GAP).then(floor)
    }
}

fn unit(vector: Vec3) -> Vec3 {
    vector * vector.length_squared().rsqrt()
}

/// The pattern fades with distance, before it gets finer than a pixel.
fn tile(point: Vec3) -> Vec3 {
    let is_dark = (point.x.floor() + point.z.floor()) as i32 % 2 == 0;
    let color = if is_dark { vec3(0.1, 0.12, 0.16) } else { vec3(0.7, 0.66, 0.6) };
    vec3(0.4, 0.39, 0.38).lerp(color, (-0.004 * point.length_squared()).exp())
}

fn sky(direction: Vec3) -> Vec3 {
    let height = direction.y.max(0.0).sqrt();
    let glare = direction.dot(SUN).max(0.0).powi(256) * 24.0;
    vec3(1.0, 0.8, 0.62).lerp(vec3(0.05, 0.22, 0.75), height) + glare
}

/// The light on a surface, with soft shadows from the sun and from the sky.
fn light(hit: &Hit) -> Vec3 {
    let (mut sun, mut ambient) = (hit.normal.dot(SUN).max(0.0), 0.6 + 0.4 * hit.normal.y);
    for sphere in &SCENE {
        let offset = sphere.center - hit.point;
        let (along, squared) = (offset.dot(SUN), offset.length_squared());
        let opacity = if let Material::Glass { .. } = sphere.material { 0.45 } else { 1.0 };
        if along > 0.0 {
            let clearance = (squared - along * along).max(0.0).sqrt() - sphere.radius;
            sun *= 1.0 - opacity * (0.5 - 6.0 * clearance / along).clamp(0.0, 1.0);
        }
        let facing = unit(offset).dot(hit.normal).max(0.0);
        ambient *= 1.0 - opacity * facing * sphere.radius.powi(2) / squared;
    }
    SUNLIGHT * sun + vec3(0.25, 0.33, 0.5) * ambient
}

/// The share of light that a glossy surface mirrors.
fn reflectance(cosine: f32) -> f32 {
    0.05 + 0.95 * (1.0 - cosine.abs()).powi(5)
}

/// Where a ray goes when it enters or leaves glass.
fn refract(direction: Vec3, normal: Vec3, index: f32) -> Vec3 {
    let cosine = -direction.dot(normal);
    let ratio = if cosine > 0.0 { 1.0 / index } else { index };
    let bent = (1.0 - ratio * ratio * (1.0 - cosine * cosine)).max(0.0).sqrt();
    direction * ratio + normal * (ratio * cosine - bent.copysign(cosine))
}

fn trace(mut ray: Ray) -> Vec3 {
    let (mut color, mut filter) = (Vec3::ZERO, Vec3::ONE);
    for _ in 0..BOUNCES {
        let Some(hit) = ray.hit() else { return color + filter * sky(ray.direction) };
        let reflectance = reflectance(ray.direction.dot(hit.normal));
        let mut direction = ray.direction.reflect(hit.normal);
        match hit.material {
            Material::Paint(paint) => {
                color += filter * paint * light(&hit) * (1.0 - reflectance);
                filter *= reflectance;
            }
            Material::Metal(tint) => filter *= tint.lerp(Vec3::ONE, reflectance),
            Material::Glass { index } => {
                color += filter * reflectance * sky(direction);
                filter *= 1.0 - reflectance;
                direction = refract(ray.direction, hit.normal, index);
            }
        }
        if filter.max_element() < 0.02 {
            break;
        }
        ray = Ray { origin: hit.point + direction * GAP, direction: unit(direction) };
    }
    color
}

/// The ray through a point of an image.
fn camera(point: Vec2, size: Vec2) -> Ray {
    let eye = vec3(0.0, 2.1, 7.6);
    let forward = unit(vec3(0.0, 0.75, 0.0) - eye);
    let up = Vec3::X.cross(forward);
    let at = (point - size / 2.0) / size.y;
    Ray { origin: eye, direction: unit(forward * 1.35 + Vec3::X * at.x - up * at.y) }
}

fn encode(light: Vec3) -> [u8; 4] {
    let [r, g, b] = light.to_array().map(|linear| (linear.powf(1.0 / 2.2) * 255.0) as u8);
    [r, g, b, 255]
}

/// The colour of one pixel, from four rays. The host can call this too.
pub fn shade(pixel: Vec2, size: Vec2) -> [u8; 4] {
    let samples = [vec2(0.375, 0.125), vec2(0.875, 0.375), vec2(0.625, 0.875), vec2(0.125, 0.625)];
    let mut sum = Vec3::ZERO;
    for offset in samples {
        sum += trace(camera(pixel + offset, size)).min(Vec3::ONE);
    }
    encode(sum / 4.0)
}

/// Renders an image as large as the launch.
#[kernel(workgroup_size(8, 8))]
pub fn render(pixel: &mut [u8; 4]) {
    let (at, size) = (global_id(), launch_size());
    *pixel = shade(vec2(at.x as f32, at.y as f32), vec2(size.x as f32, size.y as f32));
}
