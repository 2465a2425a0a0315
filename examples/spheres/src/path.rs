//! The same scene, path traced: light bounces at random, and the picture sharpens as samples add up.

use core::f32::consts::TAU;

use glam::{UVec2, Vec3, uvec2, vec2, vec3};
use spirant_std::prelude::*;

use crate::{
    GAP, Hit, Material, Ray, SUN, SUNLIGHT, camera, encode, reflectance, refract, sky, unit,
};

const BOUNCES: u32 = 8;
/// The sun's size, which softens shadows.
const SUN_RADIUS: f32 = 0.06;

/// Which of each pixel's samples to take.
#[derive(Clone, Copy)]
pub struct Samples {
    pub first: u32,
    pub count: u32,
}

/// A PCG generator. Being all integers, it gives a device and the CPU the same paths.
struct Random(u32);

impl Random {
    fn word(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let word = ((self.0 >> ((self.0 >> 28) + 4)) ^ self.0).wrapping_mul(277_803_737);
        (word >> 22) ^ word
    }

    fn fraction(&mut self) -> f32 {
        (self.word() >> 8) as f32 / (1 << 24) as f32
    }

    fn direction(&mut self) -> Vec3 {
        let (z, angle) = (2.0 * self.fraction() - 1.0, TAU * self.fraction());
        let radius = (1.0 - z * z).sqrt();
        vec3(radius * angle.cos(), radius * angle.sin(), z)
    }
}

/// The sun is too small to be found by chance, so each matt surface looks for it.
fn sunlight(hit: &Hit, random: &mut Random) -> Vec3 {
    let direction = unit(SUN + random.direction() * SUN_RADIUS);
    let clear = match (Ray { origin: hit.point + hit.normal * GAP, direction }).hit() {
        None => 1.0,
        Some(Hit { material: Material::Glass { .. }, .. }) => 0.55,
        Some(_) => 0.0,
    };
    SUNLIGHT * clear * hit.normal.dot(direction).max(0.0)
}

fn follow(mut ray: Ray, random: &mut Random) -> Vec3 {
    let (mut color, mut filter) = (Vec3::ZERO, Vec3::ONE);
    let mut is_scattered = false;
    for _ in 0..BOUNCES {
        let Some(hit) = ray.hit() else {
            // A scattered path has counted the sun already.
            let light = sky(ray.direction);
            return color + filter * if is_scattered { light.min(Vec3::ONE) } else { light };
        };
        let cosine = -ray.direction.dot(hit.normal);
        let mut direction = ray.direction.reflect(hit.normal);
        match hit.material {
            _ if random.fraction() < reflectance(cosine) => {}
            Material::Paint(paint) => {
                filter *= paint;
                color += filter * sunlight(&hit, random);
                direction = hit.normal + random.direction() * 0.999;
                is_scattered = true;
            }
            Material::Metal(tint) => filter *= tint,
            Material::Glass { index } => direction = refract(ray.direction, hit.normal, index),
        }
        let direction = unit(direction);
        ray = Ray { origin: hit.point + direction * GAP, direction };
    }
    color
}

/// The sum of some samples of one pixel.
pub fn gather(pixel: [u32; 2], size: [u32; 2], samples: Samples) -> [f32; 3] {
    let (pixel, size) = (UVec2::from(pixel), UVec2::from(size));
    let seed = Random(pixel.dot(uvec2(1, size.x))).word();
    let sample = |number: u32| {
        let mut random = Random(Random(seed ^ number).word());
        let point = pixel.as_vec2() + vec2(random.fraction(), random.fraction());
        follow(camera(point, size.as_vec2()), &mut random).min(Vec3::splat(4.0))
    };
    (samples.first..samples.first + samples.count).map(sample).sum::<Vec3>().into()
}

/// The colour of a pixel whose `count` samples have this sum.
pub fn average(sum: [f32; 3], count: u32) -> [u8; 4] {
    encode(Vec3::from(sum) / count as f32)
}

/// Adds samples to an image as large as the launch.
#[kernel(workgroup_size(8, 8))]
pub fn accumulate(samples: Samples, sum: &mut [f32; 3]) {
    let (at, size) = (global_id(), launch_size());
    *sum = (Vec3::from(*sum) + Vec3::from(gather([at.x, at.y], [size.x, size.y], samples))).into();
}

/// Turns the sums into pixels.
#[kernel]
pub fn develop(count: u32, sums: &[[f32; 3]], pixel: &mut [u8; 4]) {
    *pixel = average(sums[global_id().x as usize], count);
}
