//! The descriptor that `#[spirv]` exports.
//!
//! The compiler reads a static named `spirant.shader.1.<path>`, declares a variable for each
//! parameter, and has the entry call `run` with their addresses. It learns the types of inputs and
//! outputs, which may be the user's own structs, from the debug information of `run`.

use core::marker::PhantomData;

use super::buffers::slice_len;
use super::instruction::{Class, Code, Operand, instruction};

#[repr(C)]
struct List<T> {
    start: *const T,
    len: u64,
}

impl<T> List<T> {
    const fn new(items: &'static [T]) -> Self {
        Self { start: items.as_ptr(), len: items.len() as u64 }
    }
}

/// A shader, as the compiler reads it.
#[repr(C)]
pub struct Shader {
    run: *const (),
    stage: List<u8>,
    modes: List<Attribute>,
    params: List<Param>,
}

// SAFETY: it points only at code and constants.
unsafe impl Sync for Shader {}

impl Shader {
    /// A shader.
    pub const fn new(
        run: *const (),
        stage: &'static str,
        modes: &'static [Attribute],
        params: &'static [Param],
    ) -> Self {
        let stage = List::new(stage.as_bytes());
        Self { run, stage, modes: List::new(modes), params: List::new(params) }
    }

    /// Keeps LLVM from merging `run` with another shader's, whose types may differ.
    #[inline(always)]
    pub fn mark(&'static self) {
        const NOP: u32 = 0;
        instruction!(NOP, Operand::variable(self))
    }
}

/// `name`, `name = value` or `name(values)`.
#[repr(C)]
pub struct Attribute {
    name: List<u8>,
    values: List<u64>,
}

impl Attribute {
    /// An attribute.
    pub const fn new(name: &'static str, values: &'static [u64]) -> Self {
        Self { name: List::new(name.as_bytes()), values: List::new(values) }
    }
}

/// A parameter, as the compiler reads it.
#[repr(C)]
pub struct Param {
    name: List<u8>,
    line_and_column: [u64; 2],
    attributes: List<Attribute>,
    form: Form,
    descriptors: Descriptors,
}

impl Param {
    /// A parameter.
    pub const fn new(
        name: &'static str,
        line_and_column: [u64; 2],
        attributes: &'static [Attribute],
        form: Form,
        descriptors: Descriptors,
    ) -> Self {
        let (name, attributes) = (List::new(name.as_bytes()), List::new(attributes));
        Self { name, line_and_column, attributes, form, descriptors }
    }
}

#[repr(u64)]
enum Passing {
    Value,
    Shared,
    Mutable,
    SharedSlice,
    MutableSlice,
}

/// How a parameter is passed, and the layout of the value or of one element.
#[repr(C)]
pub struct Form {
    passing: Passing,
    size: u64,
    align: u64,
}

impl Form {
    const fn of<T>(passing: Passing) -> Self {
        Self { passing, size: size_of::<T>() as u64, align: align_of::<T>() as u64 }
    }
}

/// The descriptors that a type stands for.
#[repr(C)]
pub struct Descriptors {
    pub(super) code: Code,
    /// 0 for one that is in no array, and `u64::MAX` for as many as the host binds.
    pub(super) count: u64,
    /// The bytes in each, if they are buffers of a fixed size.
    pub(super) size: u64,
}

impl Descriptors {
    pub(super) const fn one(code: Code) -> Self {
        Self { code, count: 0, size: 0 }
    }

    pub(super) const fn array(self, count: u64) -> Self {
        assert!(self.count == 0, "an array of descriptors has only one dimension");
        assert!(count > 0, "an array of descriptors cannot be empty");
        Self { count, ..self }
    }
}

/// A type that the host binds, other than the contents of one buffer.
pub trait Resource {
    /// What it binds.
    const DESCRIPTORS: Descriptors;
}

impl<R: Resource> Resource for &R {
    const DESCRIPTORS: Descriptors = R::DESCRIPTORS;
}

impl<R: Resource> Resource for &mut R {
    const DESCRIPTORS: Descriptors = R::DESCRIPTORS;
}

impl<R: Resource, const N: usize> Resource for [R; N] {
    const DESCRIPTORS: Descriptors = R::DESCRIPTORS.array(N as u64);
}

/// Answers questions about a parameter's type. An inherent item wins over [`Fallback`]'s.
pub struct Probe<T>(PhantomData<T>);

/// The answers for plain data by value.
pub trait Fallback<T> {
    /// How it is passed.
    const FORM: Form = Form::of::<T>(Passing::Value);
    /// What it binds.
    const DESCRIPTORS: Descriptors = Descriptors::one(Class::Nothing as Code);

    /// The argument.
    ///
    /// # Safety
    /// `variable` is what the compiler passes for this parameter.
    #[inline(always)]
    unsafe fn argument(variable: *mut ()) -> T {
        // SAFETY: the caller's.
        unsafe { variable.cast::<T>().read() }
    }
}

impl<T> Fallback<T> for Probe<T> {}

impl<R: Resource> Probe<R> {
    /// See [`Fallback`].
    pub const DESCRIPTORS: Descriptors = R::DESCRIPTORS;
}

macro_rules! reference {
    ($ty:ty, $passing:ident, |$start:ident| $argument:expr) => {
        impl<'a, T> Probe<$ty> {
            /// See [`Fallback`].
            pub const FORM: Form = Form::of::<T>(Passing::$passing);

            /// The argument.
            ///
            /// # Safety
            /// See [`Fallback`].
            #[inline(always)]
            pub unsafe fn argument(variable: *mut ()) -> $ty {
                let $start = variable.cast::<T>();
                // SAFETY: the variable outlasts the invocation. Invocations share a `&mut`, as the
                // dialect demands, and the driver keeps rustc from assuming otherwise.
                unsafe { $argument }
            }
        }
    };
}

reference!(&'a T, Shared, |start| &*start);
reference!(&'a mut T, Mutable, |start| &mut *start);
reference!(&'a [T], SharedSlice, |start| core::slice::from_raw_parts(start, slice_len(start)));
reference!(&'a mut [T], MutableSlice, |start| {
    core::slice::from_raw_parts_mut(start, slice_len(start))
});
