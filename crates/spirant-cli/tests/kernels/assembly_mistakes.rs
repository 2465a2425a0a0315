//! Each entry has one mistake, some lines into its assembly.

#![cfg_attr(target_arch = "spirv", no_std)]

use spirv_std::glam::{IVec2, Vec4};
use spirv_std::{Image, asm, spirv};

type Texture = Image!(2D, type=f32, sampled);

#[spirv(fragment)]
pub fn opcode(x: f32, out: &mut f32) {
    unsafe {
        core::arch::asm!(
            "%twice = OpFAdd _ {x} {x}",

            "{out} = OpFAd _ %twice {x}",
            x = in(reg) x,
            out = out(reg) *out,
        );
    }
}

#[spirv(fragment)]
pub fn types(x: f32, out: &mut u32) {
    unsafe {
        core::arch::asm!(
            "%one = OpConstant typeof{out} 1
             %two = OpIAdd _ %one %one",
            // OpIAdd takes integers.
            "%wrong = OpIAdd _ %two {x}",
            "{out} = OpIAdd _ %two %two",
            x = in(reg) x,
            out = out(reg) *out,
        );
    }
}

#[spirv(fragment)]
pub fn through_the_macro(x: Vec4, out: &mut Vec4) {
    unsafe {
        asm!(
            "OpStore {out} {x}",
            "OpStore {out} %missing",
            x = in(reg) x,
            out = in(reg) out,
        );
    }
}

#[spirv(fragment)]
pub fn coordinate(#[spirv(descriptor_set = 0, binding = 0)] image: &Texture, out: &mut Vec4) {
    unsafe {
        asm!(
            "%image = OpLoad _ {}",
            "{} = OpImageFetch _ %image {}",
            in(reg) image,
            out(reg) *out,
            in(reg) 1,
        );
    }
}

#[spirv(fragment)]
pub fn texel(#[spirv(descriptor_set = 0, binding = 0)] image: &Texture, out: &mut Vec4) {
    unsafe { asm!("{} = OpImageRead _ {} {}", out(reg) *out, in(reg) *image, in(reg) IVec2::ONE) }
}

#[spirv(fragment)]
pub fn level(#[spirv(descriptor_set = 0, binding = 0)] image: &Texture, out: &mut IVec2) {
    unsafe { asm!("{} = OpImageQuerySize _ {}", out(reg) *out, in(reg) *image) }
}

#[spirv(fragment)]
pub fn merged(#[spirv(flat)] n: u32, sum: &mut u32, is_small: &mut u32) {
    if n < 5 {
        unsafe { core::arch::asm!("{} = OpGroupNonUniformIAdd _ Subgroup Reduce {}", out(reg) *sum, in(reg) n) }
        *is_small = 1;
    } else {
        unsafe { core::arch::asm!("{} = OpGroupNonUniformIAdd _ Subgroup Reduce {}", out(reg) *sum, in(reg) n) }
    }
}
