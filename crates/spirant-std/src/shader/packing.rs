//! Floats packed into a word, with the first lane in its lowest bits.

use super::instruction::{EXT_INST, instruction, text};
use crate::glam::{Vec2, Vec4};

macro_rules! conversions {
    ($($(#[$doc:meta])* $name:ident($from:ty) -> $to:ty = $number:literal;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(value: $from) -> $to {
            instruction!(EXT_INST, text("GLSL.std.450"), $number, value)
        }
    )*};
}

conversions! {
    /// Four lanes from -1 to 1, as bytes.
    vec4_to_u8x4_snorm(Vec4) -> u32 = 54;
    /// Four lanes from 0 to 1, as bytes.
    vec4_to_u8x4_unorm(Vec4) -> u32 = 55;
    /// Two lanes from -1 to 1, in 16 bits each.
    vec2_to_u16x2_snorm(Vec2) -> u32 = 56;
    /// Two lanes from 0 to 1, in 16 bits each.
    vec2_to_u16x2_unorm(Vec2) -> u32 = 57;
    /// Two lanes, as 16-bit floats.
    vec2_to_f16x2(Vec2) -> u32 = 58;
    /// Undoes [`vec2_to_u16x2_snorm`].
    u16x2_to_vec2_snorm(u32) -> Vec2 = 60;
    /// Undoes [`vec2_to_u16x2_unorm`].
    u16x2_to_vec2_unorm(u32) -> Vec2 = 61;
    /// Undoes [`vec2_to_f16x2`].
    f16x2_to_vec2(u32) -> Vec2 = 62;
    /// Undoes [`vec4_to_u8x4_snorm`].
    u8x4_to_vec4_snorm(u32) -> Vec4 = 63;
    /// Undoes [`vec4_to_u8x4_unorm`].
    u8x4_to_vec4_unorm(u32) -> Vec4 = 64;
}

/// A 16-bit float, in the lower half of a word.
#[inline(always)]
pub fn f32_to_f16(value: f32) -> u32 {
    vec2_to_f16x2(Vec2::new(value, 0.0))
}

/// Undoes [`f32_to_f16`].
#[inline(always)]
pub fn f16_to_f32(packed: u32) -> f32 {
    f16x2_to_vec2(packed).x
}
