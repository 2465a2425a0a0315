//! What can be done with an image. The compiler refuses what does not fit its kind or the stage.

use super::sample_with::{self, PLAIN, Params};
use super::{Image, SampledImage, any_image, for_images};
use super::{ImageCoordinate, ImageCoordinateSubpassData, ImageSizeQuery, SampleType};
use crate::glam::Vec2;
use crate::shader::instruction::{Argument, Code, Lanes, Operand, Outcome, instruction};
use crate::shader::vector::with_lanes;
use crate::{Float, Integer, Sampler, ScalarOrVector};

// Each way to sample is followed by its form with an explicit level of detail.
const SAMPLE: u32 = 87;
const COMPARE: u32 = 89;
const PROJECT: u32 = 91;
const PROJECT_AND_COMPARE: u32 = 93;
const FETCH: u32 = 95;
const GATHER: u32 = 96;
const READ: u32 = 98;
const WRITE: u32 = 99;
const QUERY_SIZE_LOD: u32 = 103;
const QUERY_SIZE: u32 = 104;
const QUERY_LOD: u32 = 105;
const QUERY_LEVELS: u32 = 106;
const QUERY_SAMPLES: u32 = 107;

const NONE: Operand = Operand::NONE;

/// The first lanes of the four that an instruction gives.
struct Texel<T>(T);

impl<T: ScalarOrVector> Outcome for Texel<T> {
    const RESULT: Code = with_lanes(T::CODE, 4);

    #[inline(always)]
    fn from_columns(columns: &[Lanes; 4]) -> Self {
        Self(T::from_columns(columns))
    }
}

/// `last` is a depth to compare with, a component to gather or a texel to write.
#[inline(always)]
fn access<R: Outcome, P: Params>(
    opcode: u32,
    [image, sampler]: [Operand; 2],
    coordinate: impl ScalarOrVector,
    last: impl Argument,
    params: P,
) -> R {
    let opcode = opcode + (opcode < FETCH && P::IS_EXPLICIT) as u32;
    let [mask, bias, lod, dx, dy, sample] = params.operands();
    instruction!(opcode, image, sampler, coordinate, last, mask, bias, lod, dx, dy, sample)
}

#[inline(always)]
fn texel<T: ScalarOrVector>(
    opcode: u32,
    handles: [Operand; 2],
    coordinate: impl ScalarOrVector,
    last: impl Argument,
    params: impl Params,
) -> T {
    access::<Texel<T>, _>(opcode, handles, coordinate, last, params).0
}

/// Defines a way to sample in its forms for each source of the level of detail. `[sampler]` is that
/// parameter, if the image needs one.
macro_rules! forms {
    ([$($sampler:ident)?] $what:literal, $arrayed:tt, ($($depth:ident)?) -> $result:ty,
        $run:ident($opcode:ident, $last:expr): $plain:ident $by_lod:ident $by_gradient:ident) => {
        #[doc = concat!($what, ", in a fragment shader.")]
        #[inline(always)]
        pub fn $plain<F: Float>(
            &self,
            $($sampler: Sampler,)?
            coordinate: impl ImageCoordinate<F, DIM, $arrayed>,
            $($depth: f32,)?
        ) -> $result {
            $run($opcode, self.handles($($sampler)?), coordinate, $last, PLAIN)
        }

        #[doc = concat!($what, ", at a level of detail.")]
        #[inline(always)]
        pub fn $by_lod<F: Float>(
            &self,
            $($sampler: Sampler,)?
            coordinate: impl ImageCoordinate<F, DIM, $arrayed>,
            $($depth: f32,)?
            lod: f32,
        ) -> $result {
            $run($opcode, self.handles($($sampler)?), coordinate, $last, sample_with::lod(lod))
        }

        #[doc = concat!($what, ", as if the coordinate had these derivatives.")]
        #[inline(always)]
        pub fn $by_gradient<F: Float, G: ImageCoordinate<F, DIM, 0, Scalar = f32>>(
            &self,
            $($sampler: Sampler,)?
            coordinate: impl ImageCoordinate<F, DIM, $arrayed>,
            $($depth: f32,)?
            gradient_dx: G,
            gradient_dy: G,
        ) -> $result {
            let params = sample_with::grad(gradient_dx, gradient_dy);
            $run($opcode, self.handles($($sampler)?), coordinate, $last, params)
        }
    };
}

/// Defines what an image has both with a sampler of its own and without.
macro_rules! textures {
    ($($sampler:ident)?) => {
        forms!([$($sampler)?] "Samples the image", ARRAYED, () -> T::SampleResult,
            texel(SAMPLE, NONE): sample sample_by_lod sample_by_gradient);
        forms!([$($sampler)?] "Compares the image's depths with one", ARRAYED, (depth) -> T,
            access(COMPARE, depth): sample_depth_reference sample_depth_reference_by_lod
            sample_depth_reference_by_gradient);
        forms!([$($sampler)?] "Samples at a coordinate that is divided by its last lane", 1,
            () -> T::SampleResult, texel(PROJECT, NONE): sample_with_project_coordinate
            sample_with_project_coordinate_by_lod sample_with_project_coordinate_by_gradient);
        forms!([$($sampler)?] "Compares depths, after dividing by the coordinate's last lane", 1,
            (depth) -> T, access(PROJECT_AND_COMPARE, depth):
            sample_depth_reference_with_project_coordinate
            sample_depth_reference_with_project_coordinate_by_lod
            sample_depth_reference_with_project_coordinate_by_gradient);

        /// Samples the image in a fragment shader, with `bias` added to the level of detail.
        #[inline(always)]
        pub fn sample_bias<F: Float>(
            &self,
            $($sampler: Sampler,)?
            coordinate: impl ImageCoordinate<F, DIM, ARRAYED>,
            bias: f32,
        ) -> T::SampleResult {
            texel(SAMPLE, self.handles($($sampler)?), coordinate, NONE, sample_with::bias(bias))
        }

        /// One component, a constant, of each of the four texels around a place.
        #[inline(always)]
        pub fn gather<F: Float>(
            &self,
            $($sampler: Sampler,)?
            coordinate: impl ImageCoordinate<F, DIM, ARRAYED>,
            component: u32,
        ) -> T::Vec4 {
            texel(GATHER, self.handles($($sampler)?), coordinate, component, PLAIN)
        }

        /// The mip level that sampling here would read, and the level of detail.
        #[inline(always)]
        pub fn query_lod(
            &self,
            $($sampler: Sampler,)?
            coordinate: impl ImageCoordinate<f32, DIM, 0>,
        ) -> Vec2 {
            access(QUERY_LOD, self.handles($($sampler)?), coordinate, NONE, PLAIN)
        }

        /// One texel of a texture, unfiltered.
        #[inline(always)]
        pub fn fetch<I: Integer>(
            &self,
            coordinate: impl ImageCoordinate<I, DIM, ARRAYED>,
        ) -> T::SampleResult {
            texel(FETCH, [self.handle(), NONE], coordinate, NONE, PLAIN)
        }

        /// One texel of a mip level, unfiltered.
        #[inline(always)]
        pub fn fetch_with_lod<I: Integer>(
            &self,
            coordinate: impl ImageCoordinate<I, DIM, ARRAYED>,
            lod: u32,
        ) -> T::SampleResult {
            texel(FETCH, [self.handle(), NONE], coordinate, NONE, sample_with::lod(lod))
        }

        /// The size of an image that has no mip levels.
        #[inline(always)]
        pub fn query_size<Size: ImageSizeQuery<u32, DIM, ARRAYED>>(&self) -> Size {
            instruction!(QUERY_SIZE, self.handle())
        }

        /// The size of a mip level.
        #[inline(always)]
        pub fn query_size_lod<Size: ImageSizeQuery<u32, DIM, ARRAYED>>(&self, lod: u32) -> Size {
            instruction!(QUERY_SIZE_LOD, self.handle(), lod)
        }

        /// The number of mip levels.
        #[inline(always)]
        pub fn query_levels(&self) -> u32 {
            instruction!(QUERY_LEVELS, self.handle())
        }

        /// The number of samples in a texel.
        #[inline(always)]
        pub fn query_samples(&self) -> u32 {
            instruction!(QUERY_SAMPLES, self.handle())
        }
    };
}

for_images! { impl SampledImage<any_image!()> {
    #[inline(always)]
    fn handles(&self) -> [Operand; 2] {
        [self.handle(), NONE]
    }

    textures!();
}}

for_images! { impl any_image!() {
    #[inline(always)]
    fn handles(&self, sampler: Sampler) -> [Operand; 2] {
        [self.handle(), sampler.handle()]
    }

    textures!(sampler);

    /// One texel of a storage image.
    #[inline(always)]
    pub fn read<I: Integer>(
        &self,
        coordinate: impl ImageCoordinate<I, DIM, ARRAYED>,
    ) -> T::SampleResult {
        texel(READ, [self.handle(), NONE], coordinate, NONE, PLAIN)
    }

    /// Writes one texel of a storage image.
    ///
    /// # Safety
    /// No other invocation uses that texel meanwhile.
    #[inline(always)]
    pub unsafe fn write<I: Integer>(
        &self,
        coordinate: impl ImageCoordinate<I, DIM, ARRAYED>,
        texel: T::SampleResult,
    ) {
        let texel = Operand { code: Texel::<T>::RESULT, ..texel.operand() };
        access(WRITE, [self.handle(), NONE], coordinate, texel, PLAIN)
    }

    /// What an earlier subpass wrote for this fragment. Vulkan allows no offset but zero, so the
    /// coordinate is ignored.
    #[inline(always)]
    pub fn read_subpass<I: Integer>(
        &self,
        _coordinate: impl ImageCoordinateSubpassData<I, ARRAYED>,
    ) -> T::SampleResult {
        const { assert!(DIM == super::Dimensionality::SubpassData as u32, "this is no subpass") };
        texel(READ, [self.handle(), NONE], crate::glam::IVec2::ZERO, NONE, PLAIN)
    }
}}

/// Reading an image with the operands of [`sample_with`]. Each method is like the image's own of
/// the same name without `_with`.
#[allow(missing_docs, reason = "see the trait")]
pub trait ImageWithMethods<
    T: SampleType<FORMAT, COMPONENTS>,
    const DIM: u32,
    const ARRAYED: u32,
    const FORMAT: u32,
    const COMPONENTS: u32,
>
{
    #[doc(hidden)]
    fn __handle(&self) -> Operand;

    #[inline(always)]
    fn fetch_with<I: Integer>(
        &self,
        coordinate: impl ImageCoordinate<I, DIM, ARRAYED>,
        params: impl Params,
    ) -> T::SampleResult {
        texel(FETCH, [self.__handle(), NONE], coordinate, NONE, params)
    }

    #[inline(always)]
    fn read_with<I: Integer>(
        &self,
        coordinate: impl ImageCoordinate<I, DIM, ARRAYED>,
        params: impl Params,
    ) -> T::SampleResult {
        texel(READ, [self.__handle(), NONE], coordinate, NONE, params)
    }

    #[inline(always)]
    fn gather_with<F: Float>(
        &self,
        sampler: Sampler,
        coordinate: impl ImageCoordinate<F, DIM, ARRAYED>,
        component: u32,
        params: impl Params,
    ) -> T::Vec4 {
        texel(GATHER, [self.__handle(), sampler.handle()], coordinate, component, params)
    }

    #[inline(always)]
    fn sample_with<F: Float>(
        &self,
        sampler: Sampler,
        coordinate: impl ImageCoordinate<F, DIM, ARRAYED>,
        params: impl Params,
    ) -> T::SampleResult {
        texel(SAMPLE, [self.__handle(), sampler.handle()], coordinate, NONE, params)
    }

    #[inline(always)]
    fn sample_depth_reference_with<F: Float>(
        &self,
        sampler: Sampler,
        coordinate: impl ImageCoordinate<F, DIM, ARRAYED>,
        depth: f32,
        params: impl Params,
    ) -> T {
        access(COMPARE, [self.__handle(), sampler.handle()], coordinate, depth, params)
    }

    #[inline(always)]
    fn sample_with_project_coordinate_with<F: Float>(
        &self,
        sampler: Sampler,
        coordinate: impl ImageCoordinate<F, DIM, 1>,
        params: impl Params,
    ) -> T::SampleResult {
        texel(PROJECT, [self.__handle(), sampler.handle()], coordinate, NONE, params)
    }

    #[inline(always)]
    fn sample_depth_reference_with_project_coordinate_with<F: Float>(
        &self,
        sampler: Sampler,
        coordinate: impl ImageCoordinate<F, DIM, 1>,
        depth: f32,
        params: impl Params,
    ) -> T {
        access(PROJECT_AND_COMPARE, [self.__handle(), sampler.handle()], coordinate, depth, params)
    }
}

for_images! { impl ImageWithMethods<T, DIM, ARRAYED, FORMAT, COMPONENTS> for any_image!() {
    #[inline(always)]
    fn __handle(&self) -> Operand {
        self.handle()
    }
}}
