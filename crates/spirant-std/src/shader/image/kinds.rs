//! The parameters of an image's type, and the types of texels and coordinates that follow from them.

use crate::glam::{IVec2, IVec3, IVec4, UVec2, UVec3, UVec4, Vec2, Vec3, Vec4};
use crate::{Scalar, ScalarOrVector, Vector};

macro_rules! enums {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u32)]
        #[allow(missing_docs, reason = "the variants are SPIR-V's")]
        pub enum $name {
            $($variant,)*
        }
    )*};
}

enums! {
    /// The shape of an image.
    Dimensionality { OneD TwoD ThreeD Cube Rect Buffer SubpassData }
    /// Whether an image holds depths.
    ImageDepth { False True Unknown }
    /// Whether an image has layers.
    Arrayed { False True }
    /// Whether a texel has several samples.
    Multisampled { False True }
    /// Whether an image is a texture, and not a storage image.
    Sampled { Unknown Yes No }
    /// How a storage image's texels are stored.
    #[non_exhaustive]
    ImageFormat {
        Unknown Rgba32f Rgba16f R32f Rgba8 Rgba8Snorm Rg32f Rg16f R11fG11fB10f R16f Rgba16 Rgb10A2
        Rg16 Rg8 R16 R8 Rgba16Snorm Rg16Snorm Rg8Snorm R16Snorm R8Snorm
        Rgba32i Rgba16i Rgba8i R32i Rg32i Rg16i Rg8i R16i R8i
        Rgba32ui Rgba16ui Rgba8ui R32ui Rgb10A2ui Rg32ui Rg16ui Rg8ui R16ui R8ui
    }
}

/// The type of the lanes of an image's texels.
#[diagnostic::on_unimplemented(message = "Vulkan's images have texels of `f32`, `u32` or `i32`")]
pub trait SampleType<const FORMAT: u32, const COMPONENTS: u32>: Scalar {
    /// A texel: a scalar or a vector of `COMPONENTS` lanes.
    type SampleResult: ScalarOrVector;
    /// Four lanes.
    type Vec4: ScalarOrVector;
}

macro_rules! texels {
    ($($scalar:ty: $two:ty, $three:ty, $four:ty;)*) => {$(
        texels!(@ $scalar, $four, 1 $scalar, 2 $two, 3 $three, 4 $four);
    )*};
    (@ $scalar:ty, $four:ty, $($components:literal $texel:ty),*) => {$(
        impl<const FORMAT: u32> SampleType<FORMAT, $components> for $scalar {
            type SampleResult = $texel;
            type Vec4 = $four;
        }
    )*};
}

texels! {
    f32: Vec2, Vec3, Vec4;
    u32: UVec2, UVec3, UVec4;
    i32: IVec2, IVec3, IVec4;
}

/// A place in an image: a lane of `T` for each dimension, and one more for the layer.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a coordinate for this image",
    note = "it needs a lane for each dimension, three for a cube, and one more for a layer"
)]
pub trait ImageCoordinate<T, const DIM: u32, const ARRAYED: u32>: ScalarOrVector {}

/// An offset from the fragment's own place in an attachment, which Vulkan wants to be zero.
pub trait ImageCoordinateSubpassData<T, const ARRAYED: u32>: ScalarOrVector {}

/// The size of an image, and then the number of its layers.
pub trait ImageSizeQuery<T, const DIM: u32, const ARRAYED: u32>: ScalarOrVector {}

macro_rules! lanes {
    ($trait:ident<$scalar:ty>: $($dim:ident $arrayed:literal => $lanes:tt),*) => {$(
        lanes!(@ $trait<$scalar, { Dimensionality::$dim as u32 }, $arrayed>, $lanes);
    )*};
    (@ $trait:ident<$scalar:ty, $dim:block, $arrayed:literal>, 1) => {
        impl $trait<$scalar, $dim, $arrayed> for $scalar {}
    };
    (@ $trait:ident<$scalar:ty, $dim:block, $arrayed:literal>, $lanes:literal) => {
        impl<V: Vector<$scalar, $lanes>> $trait<$scalar, $dim, $arrayed> for V {}
    };
}

macro_rules! coordinates {
    ($($scalar:ty),*) => {$(
        lanes!(ImageCoordinate<$scalar>:
            OneD 0 => 1, OneD 1 => 2, TwoD 0 => 2, TwoD 1 => 3, ThreeD 0 => 3, ThreeD 1 => 4,
            Cube 0 => 3, Cube 1 => 4, Rect 0 => 2, Rect 1 => 3, Buffer 0 => 1);
    )*};
}

coordinates!(f32, u32, i32);
lanes!(ImageSizeQuery<u32>:
    OneD 0 => 1, OneD 1 => 2, TwoD 0 => 2, TwoD 1 => 3, ThreeD 0 => 3,
    Cube 0 => 2, Cube 1 => 3, Rect 0 => 2, Rect 1 => 3, Buffer 0 => 1);

impl<V: Vector<i32, 2>> ImageCoordinateSubpassData<i32, 0> for V {}
impl<V: Vector<u32, 2>> ImageCoordinateSubpassData<u32, 0> for V {}
