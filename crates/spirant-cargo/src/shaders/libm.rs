//! Stands in for `libm` in a crate with shaders. It has C's functions where a device has
//! instructions for them, which is what LLVM and Spirant both know them by.

#![no_std]

pub use libm_in_software::*;

macro_rules! native {
    ($ty:ty: $($name:ident($($arg:ident),*))*) => {$(
        #[inline(always)]
        pub fn $name($($arg: $ty),*) -> $ty {
            // SAFETY: these are C's signatures, and the functions take any number.
            unsafe extern "C" {
                safe fn $name($($arg: $ty),*) -> $ty;
            }
            $name($($arg),*)
        }
    )*};
}

native! { f32:
    fabsf(x) copysignf(x, y) fminf(x, y) fmaxf(x, y) fmodf(x, y) fmaf(x, y, z) sqrtf(x)
    floorf(x) ceilf(x) truncf(x) roundf(x) rintf(x)
    expf(x) exp2f(x) expm1f(x) logf(x) log2f(x) log10f(x) log1pf(x) powf(x, y) cbrtf(x) hypotf(x, y)
    sinf(x) cosf(x) tanf(x) asinf(x) acosf(x) atanf(x) atan2f(y, x)
    sinhf(x) coshf(x) tanhf(x) asinhf(x) acoshf(x) atanhf(x)
}

native! { f64:
    fabs(x) copysign(x, y) fmin(x, y) fmax(x, y) fma(x, y, z) sqrt(x)
    floor(x) ceil(x) trunc(x) round(x) rint(x)
}

#[inline(always)]
pub fn sincosf(x: f32) -> (f32, f32) {
    (sinf(x), cosf(x))
}
