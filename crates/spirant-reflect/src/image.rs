//! The formats that an image of OpenCL C may have where it is a buffer of pixels.
//!
//! The compiler and the runtime share this. It is not part of the public interface.

use crate::Param;

/// The place of a channel that a pixel lacks.
pub const ABSENT: u32 = 4;

/// Each `cl_channel_order`, and the places of red, green, blue and alpha in its pixels.
pub const ORDERS: [(u32, [u32; 4]); 11] = [
    (0x10b0, [0, ABSENT, ABSENT, ABSENT]), // CL_R
    (0x10b1, [ABSENT, ABSENT, ABSENT, 0]), // CL_A
    (0x10b2, [0, 1, ABSENT, ABSENT]),      // CL_RG
    (0x10b3, [0, ABSENT, ABSENT, 1]),      // CL_RA
    (0x10b5, [0, 1, 2, 3]),                // CL_RGBA
    (0x10b6, [2, 1, 0, 3]),                // CL_BGRA
    (0x10b7, [1, 2, 3, 0]),                // CL_ARGB
    (0x10b8, [0, 0, 0, 0]),                // CL_INTENSITY
    (0x10b9, [0, 0, 0, ABSENT]),           // CL_LUMINANCE
    (0x10bd, [0, ABSENT, ABSENT, ABSENT]), // CL_DEPTH
    (0x10c2, [3, 2, 1, 0]),                // CL_ABGR
];

/// What the bits of a channel are.
#[derive(Clone, Copy)]
pub enum Class {
    /// An integer, which may stand for a number from 0 to 1.
    Unsigned,
    /// An integer, which may stand for a number from -1 to 1.
    Signed,
    /// A float.
    Float,
}

/// Each `cl_channel_type`, and its class and bytes.
pub const TYPES: [(u32, Class, u32); 12] = [
    (0x10d0, Class::Signed, 1),   // CL_SNORM_INT8
    (0x10d1, Class::Signed, 2),   // CL_SNORM_INT16
    (0x10d2, Class::Unsigned, 1), // CL_UNORM_INT8
    (0x10d3, Class::Unsigned, 2), // CL_UNORM_INT16
    (0x10d7, Class::Signed, 1),   // CL_SIGNED_INT8
    (0x10d8, Class::Signed, 2),   // CL_SIGNED_INT16
    (0x10d9, Class::Signed, 4),   // CL_SIGNED_INT32
    (0x10da, Class::Unsigned, 1), // CL_UNSIGNED_INT8
    (0x10db, Class::Unsigned, 2), // CL_UNSIGNED_INT16
    (0x10dc, Class::Unsigned, 4), // CL_UNSIGNED_INT32
    (0x10dd, Class::Float, 2),    // CL_HALF_FLOAT
    (0x10de, Class::Float, 4),    // CL_FLOAT
];

/// How many channels a pixel with these places stores.
pub fn channels(places: [u32; 4]) -> u32 {
    places.into_iter().filter(|&place| place != ABSENT).max().map_or(0, |last| last + 1)
}

/// The bytes of a pixel, if the tables have its format.
pub fn pixel_bytes(channel_order: u32, channel_type: u32) -> Option<u32> {
    let &(_, places) = ORDERS.iter().find(|row| row.0 == channel_order)?;
    let &(.., bytes) = TYPES.iter().find(|row| row.0 == channel_type)?;
    Some(channels(places) * bytes)
}

/// The bytes that an image has in the push constants: its sides, and its format unless that is a
/// specialisation constant.
pub fn push_bytes(param: &Param) -> u32 {
    param.size.saturating_add(if param.constant_id.is_some() { 0 } else { 4 })
}
