//! The further operands of [`ImageWithMethods`](super::ImageWithMethods), which can be chained:
//! `sample_with::lod(2).sample_index(0)`.

use crate::ScalarOrVector;
use crate::shader::instruction::{Argument, Operand};

mod sealed {
    use super::Operand;

    pub trait Operands: Sized {
        fn operands(self) -> [Operand; 2];
    }

    /// A number of 32 bits, which lets a literal have one of these types.
    pub trait Word: crate::Scalar {}
    impl Word for f32 {}
    impl Word for u32 {}
    impl Word for i32 {}
}
use sealed::{Operands, Word};

/// An operand that is given or not, as its type says.
pub trait OptionTy: Operands {
    /// Whether it is given.
    const EXISTS: bool;
}

/// An operand that is not given.
pub struct NoneTy;

/// An operand that is given.
pub struct SomeTy<T>(pub T);

impl OptionTy for NoneTy {
    const EXISTS: bool = false;
}

impl<T> OptionTy for SomeTy<T>
where
    Self: Operands,
{
    const EXISTS: bool = true;
}

impl Operands for NoneTy {
    #[inline(always)]
    fn operands(self) -> [Operand; 2] {
        [Operand::NONE; 2]
    }
}

impl<T: Word> Operands for SomeTy<T> {
    #[inline(always)]
    fn operands(self) -> [Operand; 2] {
        [self.0.operand(), Operand::NONE]
    }
}

impl<T: ScalarOrVector<Scalar = f32>> Operands for SomeTy<(T, T)> {
    #[inline(always)]
    fn operands(self) -> [Operand; 2] {
        [self.0.0.operand(), self.0.1.operand()]
    }
}

/// A set of further operands.
pub struct SampleParams<B: OptionTy, L: OptionTy, G: OptionTy, S: OptionTy> {
    /// What is added to the level of detail.
    pub bias: B,
    /// The level of detail.
    pub lod: L,
    /// The coordinate's derivatives.
    pub grad: G,
    /// One sample of a multisampled texel.
    pub sample_index: S,
}

pub(super) const PLAIN: SampleParams<NoneTy, NoneTy, NoneTy, NoneTy> =
    SampleParams { bias: NoneTy, lod: NoneTy, grad: NoneTy, sample_index: NoneTy };

/// Adds to the level of detail.
#[inline(always)]
pub fn bias<B: Word>(bias: B) -> SampleParams<SomeTy<B>, NoneTy, NoneTy, NoneTy> {
    PLAIN.bias(bias)
}

/// Sets the level of detail: a float to sample, and an integer to fetch.
#[inline(always)]
pub fn lod<L: Word>(lod: L) -> SampleParams<NoneTy, SomeTy<L>, NoneTy, NoneTy> {
    PLAIN.lod(lod)
}

/// Sets the coordinate's derivatives.
#[inline(always)]
pub fn grad<T: ScalarOrVector<Scalar = f32>>(
    grad_x: T,
    grad_y: T,
) -> SampleParams<NoneTy, NoneTy, SomeTy<(T, T)>, NoneTy> {
    PLAIN.grad(grad_x, grad_y)
}

/// Chooses one sample of a multisampled texel.
#[inline(always)]
pub fn sample_index<S: Word>(index: S) -> SampleParams<NoneTy, NoneTy, NoneTy, SomeTy<S>> {
    PLAIN.sample_index(index)
}

impl<B: OptionTy, L: OptionTy, G: OptionTy, S: OptionTy> SampleParams<B, L, G, S> {
    /// See [`bias`].
    #[inline(always)]
    pub fn bias<T: Word>(self, bias: T) -> SampleParams<SomeTy<T>, L, G, S> {
        let Self { lod, grad, sample_index, .. } = self;
        SampleParams { bias: SomeTy(bias), lod, grad, sample_index }
    }

    /// See [`lod`].
    #[inline(always)]
    pub fn lod<T: Word>(self, lod: T) -> SampleParams<B, SomeTy<T>, G, S> {
        let Self { bias, grad, sample_index, .. } = self;
        SampleParams { bias, lod: SomeTy(lod), grad, sample_index }
    }

    /// See [`grad`].
    #[inline(always)]
    pub fn grad<T: ScalarOrVector<Scalar = f32>>(
        self,
        grad_x: T,
        grad_y: T,
    ) -> SampleParams<B, L, SomeTy<(T, T)>, S> {
        let Self { bias, lod, sample_index, .. } = self;
        SampleParams { bias, lod, grad: SomeTy((grad_x, grad_y)), sample_index }
    }

    /// See [`sample_index`].
    #[inline(always)]
    pub fn sample_index<T: Word>(self, index: T) -> SampleParams<B, L, G, SomeTy<T>> {
        let Self { bias, lod, grad, .. } = self;
        SampleParams { bias, lod, grad, sample_index: SomeTy(index) }
    }
}

/// A [`SampleParams`], as an instruction takes it.
pub trait Params {
    /// Whether the level of detail is given, and not found from neighbouring fragments.
    #[doc(hidden)]
    const IS_EXPLICIT: bool;

    /// The mask of image operands, and what it announces.
    #[doc(hidden)]
    fn operands(self) -> [Operand; 6];
}

impl<B: OptionTy, L: OptionTy, G: OptionTy, S: OptionTy> Params for SampleParams<B, L, G, S> {
    const IS_EXPLICIT: bool = L::EXISTS || G::EXISTS;

    #[inline(always)]
    fn operands(self) -> [Operand; 6] {
        let levels = B::EXISTS as u32 | (L::EXISTS as u32) << 1 | (G::EXISTS as u32) << 2;
        let mask = match levels | (S::EXISTS as u32) << 6 {
            0 => Operand::NONE,
            mask => mask.operand(),
        };
        let ([bias, _], [lod, _]) = (self.bias.operands(), self.lod.operands());
        let ([dx, dy], [sample, _]) = (self.grad.operands(), self.sample_index.operands());
        [mask, bias, lod, dx, dy, sample]
    }
}
