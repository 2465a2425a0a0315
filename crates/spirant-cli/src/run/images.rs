//! Arguments for OpenCL's images and samplers.

use spirant_runtime::reflect::Param;

use crate::data::{Array, Class};

/// The words of a `sampler=`, and OpenCL C's `CLK_` flag and mask for each.
const SAMPLER_WORDS: [(&str, u32, u32); 7] = [
    ("normalized", 1, 1),
    ("clamp-to-edge", 2, 0xe),
    ("clamp", 4, 0xe),
    ("repeat", 6, 0xe),
    ("mirror", 8, 0xe),
    ("nearest", 0x10, 0x30),
    ("linear", 0x20, 0x30),
];

pub fn sampler_flags(words: &str) -> Result<u32, String> {
    words.split(',').try_fold(0, |flags, word| {
        match SAMPLER_WORDS.iter().find(|it| it.0 == word.trim()) {
            Some(&(_, flag, mask)) if flags & mask == 0 => Ok(flags | flag),
            Some(_) => Err(format!("`{word}` goes against an earlier word")),
            None => {
                let known = SAMPLER_WORDS.map(|it| it.0).join(", ");
                Err(format!("`{word}` is not one of {known}"))
            }
        }
    })
}

/// How many sides an image has, with its layers as one.
pub fn sides(param: &Param) -> usize {
    let digit = param.type_name.chars().find_map(|it| it.to_digit(10)).unwrap_or(2);
    digit as usize + usize::from(param.type_name.contains("array"))
}

/// The size, channel order and channel type of the image that an array stands for.
pub fn format(param: &Param, array: &Array) -> Result<([u32; 3], u32, u32), String> {
    let count = sides(param).min(3);
    let (sides, channel_order) = match array.shape.split_at_checked(count) {
        // CL_R, CL_RG and CL_RGBA.
        Some((sides, [] | [1])) => (sides, 0x10b0),
        Some((sides, [2])) => (sides, 0x10b2),
        Some((sides, [4])) => (sides, 0x10b5),
        _ => return Err(format!("its shape is not {count} sides and then 1, 2 or 4 channels")),
    };
    // From CL_SIGNED_INT8, CL_UNSIGNED_INT8 and CL_HALF_FLOAT on.
    let channel_type = match (array.scalar.class, array.scalar.size.ilog2()) {
        (Class::Signed, step @ ..=2) => 0x10d7 + step,
        (Class::Unsigned, step @ ..=2) => 0x10da + step,
        (Class::Float, step @ 1..=2) => 0x10dd + step - 1,
        _ => return Err(format!("an image cannot have channels of {}", array.scalar.name)),
    };
    let mut size = [1; 3];
    for (to, &side) in size.iter_mut().zip(sides.iter().rev()) {
        *to = side.try_into().map_err(|_| "it is too large")?;
    }
    Ok((size, channel_order, channel_type))
}
