//! `asm!` for operands of any type.
//!
//! rustc lets only some scalars into a register, and tells LLVM nothing of what a pointer points
//! to. So each operand stays in memory, and its address passes through a call that names its type.

use core::marker::PhantomData;

use crate::intrinsic;

/// As [`core::arch::asm!`] with SPIR-V text, for operands of any type.
///
/// It takes what rustc refuses, such as a `bool`, a `u8` or a vector, and it tells the compiler the
/// type behind each pointer, for `typeof*{p}` and `OpLoad _ {p}`. On the host it panics.
///
/// ```no_run
/// fn is_shorter(a: &[f32; 3], b: [f32; 3]) -> bool {
///     let result;
///     // SAFETY: the assembly only reads `a`.
///     unsafe {
///         spirant_std::asm!(
///             "%a = OpLoad _ {a}",
///             "%aa = OpDot _ %a %a",
///             "%bb = OpDot _ {b} {b}",
///             "{result} = OpFOrdLessThan _ %aa %bb",
///             a = in(reg) a,
///             b = in(reg) b,
///             result = out(reg) result,
///         );
///     }
///     result
/// }
/// ```
#[macro_export]
macro_rules! asm {
    ($($input:tt)*) => { $crate::__asm!([] [] [] [] $($input)*,) };
}

/// Takes the arguments one by one. The brackets hold the statements before the assembly, its
/// arguments, the statements after it, and `noreturn` if that was asked for.
#[doc(hidden)]
#[macro_export]
macro_rules! __asm {
    ([$($before:tt)*] $arguments:tt [$($after:tt)*] $end:tt $(,)?) => {{
        $($before)*
        $crate::__asm_run!($arguments $end);
        $($after)*
    }};

    // Several lines at once, or a long template would reach the limit of recursion.
    ($before:tt [$($done:tt)*] $after:tt $end:tt
        $a:literal, $b:literal, $c:literal, $d:literal, $e:literal, $f:literal, $($rest:tt)*) => {
        $crate::__asm!($before [$($done)* $a, $b, $c, $d, $e, $f,] $after $end $($rest)*)
    };

    // The other options are promises about memory, which passing operands there would break.
    ($before:tt $done:tt $after:tt $end:tt options(noreturn $($more:tt)*), $($rest:tt)*) => {
        $crate::__asm!($before $done $after [noreturn] $($rest)*)
    };
    ($before:tt $done:tt $after:tt $end:tt options($other:ident, $($more:tt)*), $($rest:tt)*) => {
        $crate::__asm!($before $done $after $end options($($more)*), $($rest)*)
    };
    ($before:tt $done:tt $after:tt $end:tt options($($other:ident)?), $($rest:tt)*) => {
        $crate::__asm!($before $done $after $end $($rest)*)
    };

    ($before:tt [$($done:tt)*] $after:tt $end:tt $name:ident = $($rest:tt)*) => {
        $crate::__asm!($before [$($done)* $name =] $after $end $($rest)*)
    };
    ($before:tt [$($done:tt)*] $after:tt $end:tt const $value:expr, $($rest:tt)*) => {
        $crate::__asm!($before [$($done)* const $value,] $after $end $($rest)*)
    };
    ($before:tt $done:tt $after:tt $end:tt lateout $($rest:tt)*) => {
        $crate::__asm!($before $done $after $end out $($rest)*)
    };
    ($before:tt $done:tt $after:tt $end:tt inlateout $($rest:tt)*) => {
        $crate::__asm!($before $done $after $end inout $($rest)*)
    };
    ([$($before:tt)*] [$($done:tt)*] $after:tt $end:tt in($class:tt) $value:expr, $($rest:tt)*) => {
        $crate::__asm!(
            [$($before)* let value = &$value; let _at = $crate::__asm_operand!(value, true, false);]
            [$($done)* in(reg) _at,] $after $end $($rest)*
        )
    };
    ($before:tt [$($done:tt)*] $after:tt $end:tt out($class:tt) _, $($rest:tt)*) => {
        $crate::__asm!($before [$($done)* out(reg) _,] $after $end $($rest)*)
    };
    ([$($before:tt)*] [$($done:tt)*] [$($after:tt)*] $end:tt
        out($class:tt) $place:expr, $($rest:tt)*) => {
        $crate::__asm!(
            [
                $($before)*
                let mut value = ::core::mem::MaybeUninit::uninit();
                let _at = $crate::__private::assembly::operand(value.as_mut_ptr(), false, true, 0);
            ]
            [$($done)* in(reg) _at,] [$($after)* $place = value.assume_init();] $end $($rest)*
        )
    };
    ([$($before:tt)*] [$($done:tt)*] [$($after:tt)*] $end:tt
        inout($class:tt) $value:expr => $place:expr, $($rest:tt)*) => {
        $crate::__asm!(
            [
                $($before)*
                let mut copy = $value;
                let value = &mut copy;
                let _at = $crate::__asm_operand!(value, true, true);
            ]
            [$($done)* in(reg) _at,] [$($after)* $place = copy;] $end $($rest)*
        )
    };
    ([$($before:tt)*] [$($done:tt)*] $after:tt $end:tt
        inout($class:tt) $place:expr, $($rest:tt)*) => {
        $crate::__asm!(
            [$($before)* let value = &mut $place; let _at = $crate::__asm_operand!(value, true, true);]
            [$($done)* in(reg) _at,] $after $end $($rest)*
        )
    };
    ($before:tt [$($done:tt)*] $after:tt $end:tt $template:expr, $($rest:tt)*) => {
        $crate::__asm!($before [$($done)* $template,] $after $end $($rest)*)
    };
}

/// The address that stands for what a reference leads to.
#[doc(hidden)]
#[macro_export]
macro_rules! __asm_operand {
    ($value:ident, $is_read:expr, $is_written:expr) => {{
        #[allow(unused_imports)]
        use $crate::__private::assembly::{Plain as _, Pointer as _};
        let size = (&$crate::__private::assembly::Probe::of(&*$value)).pointee_size();
        $crate::__private::assembly::operand($value, $is_read, $is_written, size)
    }};
}

#[cfg(spirant)]
#[doc(hidden)]
#[macro_export]
macro_rules! __asm_run {
    ([$($arguments:tt)*] [$($end:tt)?]) => {{
        // LLVM neither copies nor merges such a call, and so not the assembly after it.
        $crate::__private::assembly::operand(&(), false, false, 0);
        ::core::arch::asm!($($arguments)* options($($end)?))
    }};
}

#[cfg(not(spirant))]
#[doc(hidden)]
#[macro_export]
macro_rules! __asm_run {
    ([$($arguments:tt)*] []) => {
        $crate::__private::assembly::on_host::<()>()
    };
    ([$($arguments:tt)*] [noreturn]) => {
        match $crate::__private::assembly::on_host::<::core::convert::Infallible>() {}
    };
}

/// Stands for assembly where there is no device.
///
/// # Safety
///
/// It is always safe, and is marked so that the host needs the same `unsafe` block as a device.
#[cfg(not(spirant))]
#[track_caller]
pub unsafe fn on_host<T>() -> T {
    panic!("SPIR-V assembly cannot run on the host")
}

/// Gives `address`, and tells the compiler of the value there.
#[inline(always)]
pub fn operand<T>(address: *const T, is_read: bool, is_written: bool, pointee: usize) -> *const u8 {
    let name = core::any::type_name::<T>();
    intrinsic!(
        "__spirant_asm_operand",
        (
            address: *const u8 = address.cast(),
            is_read: u32 = is_read.into(),
            is_written: u32 = is_written.into(),
            name: *const u8 = name.as_ptr(),
            len: usize = name.len(),
            size: usize = size_of::<T>(),
            pointee: usize = pointee
        ) -> *const u8,
        else address.cast()
    )
}

/// Finds the size of what a `T` points to. A method call on `&Probe` takes [`Pointer`]'s if it can.
pub struct Probe<T>(PhantomData<T>);

impl<T> Probe<T> {
    /// The probe for a value's type.
    #[inline(always)]
    pub fn of(_: &T) -> Self {
        Self(PhantomData)
    }
}

/// A probe of a thin pointer.
pub trait Pointer {
    /// The bytes that it points to.
    fn pointee_size(&self) -> usize;
}

/// Any other probe.
pub trait Plain {
    /// None.
    #[inline(always)]
    fn pointee_size(&self) -> usize {
        0
    }
}

impl<T> Plain for &Probe<T> {}

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<T> Pointer for Probe<$pointer> {
            #[inline(always)]
            fn pointee_size(&self) -> usize {
                size_of::<T>()
            }
        }
    )*};
}
pointers!(&T, &mut T, *const T, *mut T);
