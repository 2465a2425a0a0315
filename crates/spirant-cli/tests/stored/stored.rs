//! The source of `version1.spv`, from `spirant build --debug-lines --remap-path-prefix "$PWD/="`.

#![no_std]
use spirv_std::glam::{Vec2, Vec4};
use spirv_std::{Image, Sampler, kernel, println, spirv};
extern crate spirv_std as spirant_std;

#[kernel]
pub fn halve(name: &[u8], x: &mut u32) {
    println!("{}", *x);
    assert!(*x % 2 == 0, "{} is odd, says {}", *x, char::from(name[0]));
    *x /= 2;
}

#[spirv(fragment)]
pub fn tint(
    uv: Vec2,
    #[spirv(push_constant)] by: &Vec4,
    #[spirv(spec_constant(id = 3, default = 1))] gain: u32,
    #[spirv(descriptor_set = 1, binding = 0)] texture: &Image!(2D, type = f32, sampled),
    #[spirv(descriptor_set = 1, binding = 1)] sampler: &Sampler,
    color: &mut Vec4,
) {
    *color = texture.sample(*sampler, uv) * *by * gain as f32;
}
