//! The descriptor that `#[kernel]` exports, and the meaning of each type of parameter.
//!
//! The compiler reads a static named `spirant.kernel.1.<path>`, generates the real entry from it,
//! and has that call `run` with a pointer and a count for each parameter.

use core::marker::PhantomData;

use crate::{Constant, Workgroup, Zeroable};

/// Exports a descriptor, on a device.
#[cfg(spirant)]
#[doc(hidden)]
#[macro_export]
macro_rules! __export {
    ($name:literal, $kernel:expr) => {
        #[unsafe(export_name = concat!("spirant.kernel.1.", module_path!(), "::", $name))]
        static __SPIRANT_KERNEL: $crate::__private::Kernel = $kernel;
    };
}

/// Only checks a descriptor, on the host.
#[cfg(not(spirant))]
#[doc(hidden)]
#[macro_export]
macro_rules! __export {
    ($name:literal, $kernel:expr) => {
        const _: $crate::__private::Kernel = $kernel;
    };
}

/// A kernel, as the compiler reads it.
#[repr(C)]
pub struct Kernel {
    run: *const (),
    /// Zeros when the source does not say.
    workgroup_size: [u64; 3],
    params: *const Param,
    param_count: u64,
}

// SAFETY: it points only at code and constants.
unsafe impl Sync for Kernel {}

impl Kernel {
    /// Checks the options, at compile time.
    #[track_caller]
    pub const fn new(run: *const (), sizes: &[u64], params: &'static [Param]) -> Self {
        let mut workgroup_size = [if sizes.is_empty() { 0 } else { 1 }; 3];
        let mut axis = 0;
        while axis < sizes.len() {
            let size = sizes[axis];
            assert!(size > 0 && size <= u32::MAX as u64, "a workgroup size must be a positive u32");
            workgroup_size[axis] = size;
            axis += 1;
        }
        Self { run, workgroup_size, params: params.as_ptr(), param_count: params.len() as u64 }
    }
}

/// A parameter, as the compiler reads it.
#[repr(C)]
pub struct Param {
    name: *const u8,
    name_len: u64,
    type_name: *const u8,
    type_name_len: u64,
    shape: Shape,
    read_only: u64,
}

impl Param {
    /// Checks the parameter, at compile time.
    #[track_caller]
    pub const fn new(name: &'static str, ty: &'static str, shape: Shape, read_only: bool) -> Self {
        let is_buffer = matches!(shape.kind, Kind::Slice | Kind::Own | Kind::One);
        assert!(shape.size > 0 || !is_buffer, "a buffer's elements cannot be zero-sized");
        Self {
            name: name.as_ptr(),
            name_len: name.len() as u64,
            type_name: ty.as_ptr(),
            type_name_len: ty.len() as u64,
            shape,
            read_only: read_only as u64,
        }
    }

    /// Whether it has this kind and size, and this alignment unless that is 0.
    pub const fn is(&self, kind: u64, size: u64, align: u64) -> bool {
        let shape = &self.shape;
        shape.kind as u64 == kind && shape.size == size && (align == 0 || shape.align == align)
    }
}

#[derive(Clone, Copy)]
#[repr(u64)]
enum Kind {
    Value,
    Slice,
    Own,
    One,
    Workgroup,
    Constant,
}

/// How a parameter is passed, and the layout of the value or of one element.
#[repr(C)]
pub struct Shape {
    kind: Kind,
    size: u64,
    align: u64,
}

impl Shape {
    const fn of<T>(kind: Kind) -> Self {
        Self { kind, size: size_of::<T>() as u64, align: align_of::<T>() as u64 }
    }
}

/// A local of `run` that every argument borrows from, so that none can be `'static`.
#[derive(Default)]
pub struct Scope(());

impl Scope {
    /// A scope.
    #[inline(always)]
    pub fn new() -> Self {
        Self(())
    }
}

/// Answers questions about a parameter's type. An inherent item wins over [`Fallback`]'s, which
/// tells references from values where trait impls would overlap.
///
/// Each `argument` is safe to call only with what the compiler passes for that `SHAPE`.
pub struct Probe<T>(PhantomData<T>);

/// The answers for a value.
pub trait Fallback<T> {
    /// How it is passed.
    const SHAPE: Shape = Shape::of::<T>(Kind::Value);
    /// Whether the data surely has no interior mutability. `Copy` proves that.
    const READ_ONLY: bool = false;

    /// The argument.
    ///
    /// # Safety
    /// See [`Probe`].
    #[inline(always)]
    unsafe fn argument(_: &Scope, data: *mut u8, _: usize) -> T
    where
        T: Value + Send,
    {
        // SAFETY: `data` is a private copy of the value.
        unsafe { data.cast::<T>().read() }
    }
}

impl<T> Fallback<T> for Probe<T> {}

/// What can be passed by value.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be passed to a kernel by value, since it is not `Copy`",
    note = "every invocation gets a copy; for a buffer, take `&[T]`, `&T` or `&mut T`"
)]
pub trait Value {}

#[diagnostic::do_not_recommend]
impl<T: Copy> Value for T {}

impl<T: Copy> Probe<&[T]> {
    /// See [`Fallback`].
    pub const READ_ONLY: bool = true;
}

impl<T: Copy> Probe<&T> {
    /// See [`Fallback`].
    pub const READ_ONLY: bool = true;
}

impl<T> Probe<Constant<T>> {
    /// See [`Fallback`].
    pub const SHAPE: Shape = Shape::of::<T>(Kind::Constant);
}

/// Gives the answers for one kind of reference.
macro_rules! reference {
    ($ty:ty, $kind:ident, $bound:path, |$data:ident, $count:pat_param| $argument:expr) => {
        impl<'a, T> Probe<$ty> {
            /// How it is passed.
            pub const SHAPE: Shape = Shape::of::<T>(Kind::$kind);

            /// The argument.
            ///
            /// # Safety
            /// See [`Probe`].
            #[inline(always)]
            #[allow(clippy::mut_from_ref, reason = "the scope lends only its lifetime")]
            pub unsafe fn argument(_: &'a Scope, $data: *mut u8, $count: usize) -> $ty
            where
                T: $bound,
            {
                let $data = $data.cast::<T>();
                // SAFETY: the memory outlasts the invocation, and no other invocation is given
                // the element behind a `&mut`.
                unsafe { $argument }
            }
        }
    };
}

reference!(&'a [T], Slice, Sync, |data, count| core::slice::from_raw_parts(data, count));
reference!(&'a mut T, Own, Send, |data, _| &mut *data);
reference!(&'a T, One, Sync, |data, _| &*data);
reference!(Workgroup<'a, T>, Workgroup, WorkgroupData, |data, _| Workgroup::new(&*data));

/// What workgroup memory can hold.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be in workgroup memory, which starts as zeros and is shared",
    note = "use `Shared<T>`, atomics, arrays of them, or a `Sync` type that derives `Zeroable`"
)]
pub trait WorkgroupData {}

#[diagnostic::do_not_recommend]
impl<T: Zeroable + Sync> WorkgroupData for T {}

/// Makes a type of parameter an error with this text.
macro_rules! refuse {
    ($never:ident, [$($generic:ident)?] $ty:ty, $message:literal, $note:literal) => {
        #[doc = $message]
        #[diagnostic::on_unimplemented(message = $message, label = "not allowed", note = $note)]
        pub trait $never<T> {
            /// Has no implementation.
            fn never() -> T;
        }

        impl<'a, $($generic)?> Probe<$ty> {
            /// Cannot be called.
            pub fn argument<S: $never<$ty>>(_: &S, _: *mut u8, _: usize) -> $ty {
                S::never()
            }
        }
    };
}

refuse!(
    MutableSlice,
    [T] &'a mut [T],
    "a kernel cannot take `&mut [T]`: every invocation would hold the same `&mut`",
    "take `&mut T` for this invocation's own element, or `&[Shared<T>]` to write anywhere"
);
refuse!(
    Text,
    [] &'a str,
    "a kernel cannot take `&str`",
    "take `&[u8]`, and use `core::str::from_utf8`"
);
