//! glam's vectors, as instructions take them.

use core::num::NonZeroUsize;

// The latest is the default, so any other was asked for, and wins.
#[cfg(feature = "glam_0_30")]
pub use glam_0_30 as glam;
#[cfg(all(feature = "glam_0_31", not(feature = "glam_0_30")))]
pub use glam_0_31 as glam;
#[cfg(all(feature = "glam_0_32", not(any(feature = "glam_0_30", feature = "glam_0_31"))))]
pub use glam_0_32 as glam;
#[cfg(all(
    feature = "glam_0_33",
    not(any(feature = "glam_0_30", feature = "glam_0_31", feature = "glam_0_32"))
))]
pub use glam_0_33 as glam;
#[cfg(not(any(
    feature = "glam_0_30",
    feature = "glam_0_31",
    feature = "glam_0_32",
    feature = "glam_0_33"
)))]
pub use glam_0_34 as glam;

use super::instruction::{Code, Lanes};
use super::scalar::sealed::Bits;
use crate::{Scalar, ScalarComposite, ScalarOrVector, ScalarOrVectorTransform};

/// A vector of `N` lanes of `T`.
pub trait Vector<T: Scalar, const N: usize>: ScalarOrVector<Scalar = T> {}

/// The code of a scalar or vector, with this many lanes.
pub(super) const fn with_lanes(code: Code, lanes: usize) -> Code {
    code & 0xffff | (lanes as u64) << 16
}

macro_rules! vector {
    ($name:ident, $scalar:ty, $count:literal: $($lane:tt $field:ident)*) => {
        impl Vector<$scalar, $count> for glam::$name {}

        impl ScalarOrVector for glam::$name {
            type Scalar = $scalar;
            const N: NonZeroUsize = NonZeroUsize::new($count).unwrap();
        }

        impl ScalarComposite for glam::$name {
            #[inline(always)]
            fn transform<F: ScalarOrVectorTransform>(self, f: &mut F) -> Self {
                f.transform(self)
            }
        }

        impl Bits for glam::$name {
            const CODE: Code = with_lanes(<$scalar>::CODE, $count);

            #[inline(always)]
            fn to_lanes(self) -> Lanes {
                let mut lanes = [0; 4];
                $(lanes[$lane] = self.$field.to_lanes()[0];)*
                lanes
            }

            #[inline(always)]
            fn from_lanes(lanes: Lanes) -> Self {
                Self::new($(<$scalar>::from_lanes([lanes[$lane], 0, 0, 0])),*)
            }
        }
    };
}

macro_rules! vectors {
    ($($scalar:ty: $two:ident $three:ident $four:ident;)*) => {$(
        vector!($two, $scalar, 2: 0 x 1 y);
        vector!($three, $scalar, 3: 0 x 1 y 2 z);
        vector!($four, $scalar, 4: 0 x 1 y 2 z 3 w);
    )*};
}

vectors! {
    f32: Vec2 Vec3 Vec4;
    f64: DVec2 DVec3 DVec4;
    u32: UVec2 UVec3 UVec4;
    i32: IVec2 IVec3 IVec4;
    bool: BVec2 BVec3 BVec4;
}
vector!(Vec3A, f32, 3: 0 x 1 y 2 z);
