//! Images, and the ways to read and write them. [`Image!`](crate::Image) spells their types.

mod kinds;
mod methods;
pub mod sample_with;
pub(super) mod sampler;

use core::marker::PhantomData;

pub use kinds::{Arrayed, Dimensionality, ImageDepth, ImageFormat, Multisampled, Sampled};
pub use kinds::{ImageCoordinate, ImageCoordinateSubpassData, ImageSizeQuery, SampleType};
pub use methods::ImageWithMethods;

use super::entry::{Descriptors, Resource};
use super::instruction::{Class, Code, Operand};
pub use crate::Image;

/// The type of an image: `Image!(2D, type = f32, sampled)`.
///
/// | Argument | Values |
/// |---|---|
/// | the first | `1D`, `2D`, `3D`, `cube`, `rect`, `buffer` or `subpass` |
/// | `type` | `f32`, `u32` or `i32`, for an image of any format that has such texels |
/// | `format` | in place of `type`: an [`ImageFormat`] in snake case, such as `rgba8` |
/// | `sampled` | `true` for a texture, `false` for a storage image or an attachment |
/// | `arrayed`, `multisampled`, `depth` | `true` or `false` |
/// | `components` | beside `type`: the lanes that a texel is cut to, 1 to 4 |
///
/// A name by itself stands for `name = true`.
#[macro_export]
macro_rules! Image {
    ($($input:tt)*) => { $crate::__private::image!($crate, $($input)*) };
}

/// An image that the host binds. The constants are the enums of this module, as numbers.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Image<
    T: SampleType<FORMAT, COMPONENTS>,
    const DIM: u32,
    const DEPTH: u32,
    const ARRAYED: u32,
    const MULTISAMPLED: u32,
    const SAMPLED: u32,
    const FORMAT: u32,
    const COMPONENTS: u32,
> {
    handle: *const (),
    texel: PhantomData<T>,
}

/// An image and a sampler that the host binds as one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct SampledImage<I>(I);

/// Writes an `impl` for every kind of image, which `$image` names in its header.
macro_rules! for_images {
    (impl $($rest:tt)*) => {
        impl<
            T: SampleType<FORMAT, COMPONENTS>,
            const DIM: u32,
            const DEPTH: u32,
            const ARRAYED: u32,
            const MULTISAMPLED: u32,
            const SAMPLED: u32,
            const FORMAT: u32,
            const COMPONENTS: u32,
        > $($rest)*
    };
}
use for_images;

/// The image of [`for_images`].
macro_rules! any_image {
    () => { Image<T, DIM, DEPTH, ARRAYED, MULTISAMPLED, SAMPLED, FORMAT, COMPONENTS> };
}
use any_image;

for_images! { impl any_image!() {
    const fn code(class: Class) -> Code {
        let (texel, dim, format) = (T::CODE as u8, DIM as u8, FORMAT as u8);
        let (depth, arrayed) = (DEPTH as u8, ARRAYED as u8);
        let (multisampled, sampled) = (MULTISAMPLED as u8, SAMPLED as u8);
        Code::from_le_bytes([class as u8, texel, dim, depth, arrayed, multisampled, sampled, format])
    }

    #[inline(always)]
    fn handle(&self) -> Operand {
        Operand::at(Self::DESCRIPTORS.code, self.handle)
    }
}}

for_images! { impl SampledImage<any_image!()> {
    #[inline(always)]
    fn handle(&self) -> Operand {
        Operand::at(Self::DESCRIPTORS.code, self.0.handle)
    }
}}

for_images! { impl Resource for any_image!() {
    const DESCRIPTORS: Descriptors = Descriptors::one(Self::code(Class::Image));
}}

for_images! { impl Resource for SampledImage<any_image!()> {
    const DESCRIPTORS: Descriptors = Descriptors::one(<any_image!()>::code(Class::SampledImage));
}}

macro_rules! aliases {
    ($($dim:tt, $texel:ident: $plain:ident $array:ident $storage:ident;)*) => {$(
        #[doc = concat!("A ", stringify!($dim), " texture of `", stringify!($texel), "`.")]
        pub type $plain = Image!($dim, type = $texel, sampled);
        #[doc = concat!("An array of [`", stringify!($plain), "`]s, as one image.")]
        pub type $array = Image!($dim, type = $texel, sampled, arrayed);
        #[doc = concat!("A ", stringify!($dim), " storage image of `", stringify!($texel), "`.")]
        pub type $storage = Image!($dim, type = $texel, sampled = false);
    )*};
}

aliases! {
    1D, f32: Image1d Image1dArray StorageImage1d;
    2D, f32: Image2d Image2dArray StorageImage2d;
    3D, f32: Image3d Image3dArray StorageImage3d;
    1D, u32: Image1dU Image1dUArray StorageImage1dU;
    2D, u32: Image2dU Image2dUArray StorageImage2dU;
    3D, u32: Image3dU Image3dUArray StorageImage3dU;
    1D, i32: Image1dI Image1dIArray StorageImage1dI;
    2D, i32: Image2dI Image2dIArray StorageImage2dI;
    3D, i32: Image3dI Image3dIArray StorageImage3dI;
}

/// A cube texture of `f32`.
pub type Cubemap = Image!(cube, type = f32, sampled);
