//! The float methods that `std` has and `core` lacks.
//!
//! Devices have transcendental instructions for `f32` only, so those of `f64` come from `libm`,
//! as does everything on the host.

use crate::intrinsic;

mod sealed {
    pub trait Sealed {}
    impl Sealed for f32 {}
    impl Sealed for f64 {}
}

macro_rules! declare {
    ($($name:ident($($arg:ident: $ty:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("As `std`'s `f32::", stringify!($name), "`.")]
        fn $name(self $(, $arg: $ty)*) -> $result;
    )*};
}

/// The maths methods of `f32` and `f64`, for `no_std` code.
///
/// Rounding and `mul_add` are exact. Square roots, and the transcendental functions of `f32`, have
/// the device's precision.
pub trait Float: sealed::Sealed + Copy {
    /// `1 / sqrt(self)`, as one instruction of the device.
    fn rsqrt(self) -> Self;

    declare! {
        floor() -> Self; ceil() -> Self; round() -> Self; round_ties_even() -> Self;
        trunc() -> Self; fract() -> Self; mul_add(a: Self, b: Self) -> Self;
        div_euclid(divisor: Self) -> Self; rem_euclid(divisor: Self) -> Self;
        powi(n: i32) -> Self; powf(n: Self) -> Self;
        sqrt() -> Self; cbrt() -> Self; hypot(other: Self) -> Self;
        exp() -> Self; exp2() -> Self; exp_m1() -> Self;
        ln() -> Self; ln_1p() -> Self; log(base: Self) -> Self; log2() -> Self; log10() -> Self;
        sin() -> Self; cos() -> Self; tan() -> Self; sin_cos() -> (Self, Self);
        asin() -> Self; acos() -> Self; atan() -> Self; atan2(other: Self) -> Self;
        sinh() -> Self; cosh() -> Self; tanh() -> Self;
        asinh() -> Self; acosh() -> Self; atanh() -> Self;
    }
}

/// Methods that are one operation of the compiler's, and this `libm` function on the host.
macro_rules! native {
    ($ty:ident: $($name:ident($($arg:ident),*) $keyword:literal $host:ident,)*) => {$(
        #[inline(always)]
        fn $name(self $(, $arg: $ty)*) -> $ty {
            intrinsic!(
                concat!("__spirant_", $keyword, "_", stringify!($ty)),
                (x: $ty = self $(, $arg: $ty = $arg)*) -> $ty,
                else libm::$host(self $(, $arg)*)
            )
        }
    )*};
}

/// Methods that are this function everywhere.
macro_rules! software {
    ($($name:ident($($arg:ident),*) $function:path,)*) => {$(
        #[inline]
        fn $name(self $(, $arg: Self)*) -> Self {
            $function(self $(, $arg)*)
        }
    )*};
}

/// Methods that are made of the others.
macro_rules! derived {
    ($ty:ident) => {
        #[inline(always)]
        fn rsqrt(self) -> $ty {
            intrinsic!(
                concat!("__spirant_inversesqrt_", stringify!($ty)),
                (x: $ty = self) -> $ty,
                else 1.0 / Float::sqrt(self)
            )
        }

        #[inline]
        fn fract(self) -> $ty {
            self - Float::trunc(self)
        }

        #[inline]
        fn div_euclid(self, divisor: $ty) -> $ty {
            let quotient = Float::trunc(self / divisor);
            if self % divisor < 0.0 { quotient - divisor.signum() } else { quotient }
        }

        #[inline]
        fn rem_euclid(self, divisor: $ty) -> $ty {
            let remainder = self % divisor;
            if remainder < 0.0 { remainder + divisor.abs() } else { remainder }
        }

        #[inline]
        fn powi(self, n: i32) -> $ty {
            let (mut power, mut square, mut bits) = (1.0, self, n.unsigned_abs());
            while bits != 0 {
                if bits & 1 != 0 {
                    power *= square;
                }
                square *= square;
                bits >>= 1;
            }
            if n < 0 { 1.0 / power } else { power }
        }

        #[inline]
        fn log(self, base: $ty) -> $ty {
            Float::ln(self) / Float::ln(base)
        }

        #[inline]
        fn sin_cos(self) -> ($ty, $ty) {
            (Float::sin(self), Float::cos(self))
        }
    };
}

impl Float for f32 {
    derived!(f32);
    native! { f32:
        floor() "floor" floorf, ceil() "ceil" ceilf, round() "round" roundf,
        round_ties_even() "roundeven" rintf, trunc() "ftrunc" truncf, mul_add(a, b) "fma" fmaf,
        sqrt() "sqrt" sqrtf, powf(n) "pow" powf, exp() "exp" expf, exp2() "exp2" exp2f,
        ln() "log" logf, log2() "log2" log2f, log10() "log10" log10f,
        sin() "sin" sinf, cos() "cos" cosf, tan() "tan" tanf,
        asin() "asin" asinf, acos() "acos" acosf, atan() "atan" atanf, atan2(other) "atan2" atan2f,
        sinh() "sinh" sinhf, cosh() "cosh" coshf, tanh() "tanh" tanhf,
    }
    software! {
        cbrt() cbrt, hypot(other) hypot, exp_m1() libm::expm1f, ln_1p() libm::log1pf,
        asinh() libm::asinhf, acosh() acosh, atanh() libm::atanhf,
    }
}

impl Float for f64 {
    derived!(f64);
    native! { f64:
        floor() "floor" floor, ceil() "ceil" ceil, round() "round" round,
        round_ties_even() "roundeven" rint, trunc() "ftrunc" trunc, mul_add(a, b) "fma" fma,
        sqrt() "sqrt" sqrt,
    }
    software! {
        powf(n) libm::pow, cbrt() libm::cbrt, hypot(other) libm::hypot,
        exp() libm::exp, exp2() libm::exp2, exp_m1() libm::expm1,
        ln() libm::log, ln_1p() libm::log1p, log2() libm::log2, log10() libm::log10,
        sin() libm::sin, cos() libm::cos, tan() libm::tan,
        asin() libm::asin, acos() libm::acos, atan() libm::atan, atan2(other) libm::atan2,
        sinh() libm::sinh, cosh() libm::cosh, tanh() libm::tanh,
        asinh() libm::asinh, acosh() acosh_f64, atanh() libm::atanh,
    }
}

// `libm` gives numbers for some arguments below 1.
#[inline]
fn acosh(x: f32) -> f32 {
    if x < 1.0 { f32::NAN } else { libm::acoshf(x) }
}

#[inline]
fn acosh_f64(x: f64) -> f64 {
    if x < 1.0 { f64::NAN } else { libm::acosh(x) }
}

// `libm` computes the next two in `f64`, which many devices lack.
#[inline]
fn cbrt(x: f32) -> f32 {
    let guess = Float::exp2(Float::log2(x.abs()) / 3.0).copysign(x);
    let refined = guess + (x / (guess * guess) - guess) / 3.0;
    if x == 0.0 || !x.is_finite() { x } else { refined }
}

#[inline]
fn hypot(x: f32, y: f32) -> f32 {
    const BIG: f32 = (1u128 << 50) as f32;
    const STEP: f32 = (1u128 << 90) as f32;
    // A power of two keeps the squares in range, and costs no precision.
    let (scale, back) = match x.abs().max(y.abs()) {
        larger if larger > BIG => (1.0 / STEP, STEP),
        larger if larger < 1.0 / BIG => (STEP, 1.0 / STEP),
        _ => (1.0, 1.0),
    };
    let (a, b) = (x * scale, y * scale);
    let length = Float::sqrt(a * a + b * b) * back;
    if x.is_infinite() || y.is_infinite() { f32::INFINITY } else { length }
}
