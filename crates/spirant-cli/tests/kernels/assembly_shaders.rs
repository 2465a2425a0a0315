//! `asm!` with the handles of shaders.

#![cfg_attr(target_arch = "spirv", no_std)]

use spirv_std::glam::{IVec2, UVec2, UVec3, Vec2, Vec3A, Vec4};
use spirv_std::{Image, Sampler, spirv};

type Texture = Image!(2D, type=f32, sampled);

#[inline(never)]
fn fetch(image: &Texture, at: IVec2) -> Vec4 {
    let mut texel = Vec4::ZERO;
    unsafe {
        spirv_std::asm!(
            "%image = OpLoad _ {image}",
            "%at = OpLoad _ {at}",
            "%texel = OpImageFetch typeof*{texel} %image %at Lod {level}",
            "OpStore {texel} %texel",
            image = in(reg) image,
            at = in(reg) &at,
            level = in(reg) 0,
            texel = in(reg) &mut texel,
        );
    }
    texel
}

#[spirv(vertex)]
pub fn corner(at: Vec2, #[spirv(position)] position: &mut Vec4) {
    *position = Vec4::new(at.x, at.y, 0.0, 1.0);
}

/// Red is sampled from one texture, green fetched from another, and blue is that one's width.
#[spirv(fragment)]
pub fn textures(
    #[spirv(frag_coord)] pixel: Vec4,
    #[spirv(descriptor_set = 0, binding = 0)] first: &Texture,
    #[spirv(descriptor_set = 0, binding = 1)] second: &Texture,
    #[spirv(descriptor_set = 0, binding = 2)] sampler: &Sampler,
    color: &mut Vec4,
) {
    if pixel.x < 1.0 && pixel.y < 1.0 {
        unsafe { core::arch::asm!("OpKill", options(noreturn)) }
    }
    let (at, mut sampled) = (Vec2::new(pixel.x, pixel.y) / 2.0, Vec4::ZERO);
    let (size, square): (UVec2, f32);
    unsafe {
        core::arch::asm!(
            "%image = OpLoad _ {image}",
            "%sampler = OpLoad _ {sampler}",
            "%at = OpLoad _ {at}",
            "%both = OpSampledImage _ %image %sampler",
            "%texel = OpImageSampleExplicitLod typeof*{texel} %both %at Lod {level}",
            "OpStore {texel} %texel",
            image = in(reg) first,
            sampler = in(reg) sampler,
            at = in(reg) &at,
            level = in(reg) 0f32,
            texel = in(reg) &mut sampled,
        );
        spirv_std::asm!(
            "%image = OpLoad _ {image}",
            "{size} = OpImageQuerySizeLod _ %image {level}",
            "{square} = OpDot _ {padded} {padded}",
            image = in(reg) second,
            level = in(reg) 0,
            size = out(reg) size,
            padded = in(reg) Vec3A::new(0.0, 0.0, 1.0),
            square = out(reg) square,
        );
    }
    let fetched = fetch(second, IVec2::new(pixel.x as i32, pixel.y as i32));
    *color = Vec4::new(sampled.x, fetched.y, size.x as f32 / 255.0, square);
}

#[spirv(compute(threads(4)))]
pub fn texel_atomics(
    #[spirv(global_invocation_id)] id: UVec3,
    #[spirv(descriptor_set = 0, binding = 0)] counts: &Image!(2D, format = r32i, sampled = false),
    #[spirv(storage_buffer, descriptor_set = 0, binding = 1)] before: &mut [i32],
) {
    unsafe {
        spirv_std::asm!(
            "%texel = OpImageTexelPointer _ {counts} {at} {zero}",
            "%old = OpAtomicIAdd _ %texel Device AcquireRelease|ImageMemory {step}",
            "{before} = OpAtomicCompareExchange _ %texel Device None None %old {step}",
            counts = in(reg) counts,
            at = in(reg) UVec2::new(id.x, 0),
            zero = in(reg) 0,
            step = in(reg) -2,
            before = out(reg) before[id.x as usize],
        );
    }
}
