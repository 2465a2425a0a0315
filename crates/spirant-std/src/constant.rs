//! Values that the driver compiles into a kernel.

use core::ops::Deref;

/// A value that is a specialisation constant: the host gives it at launch, and the driver compiles
/// the kernel once for each value, with its loops unrolled and its branches folded.
///
/// ```
/// use spirant_std::prelude::*;
///
/// #[kernel]
/// fn power(Constant(exponent): Constant<u32>, x: &mut f32) {
///     *x = (0..exponent).map(|_| *x).product();
/// }
///
/// let mut x = 2.0;
/// power(Constant(3), &mut x);
/// assert_eq!(x, 8.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Constant<T>(pub T);

impl<T> Deref for Constant<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}
