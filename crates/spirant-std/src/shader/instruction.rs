//! How the library asks for a SPIR-V instruction.
//!
//! It calls one variadic function with the opcode, the [`Code`] of the result, a place for the
//! result's lanes, and the fields of each [`Operand`]. All that leads to the call is inlined, so the
//! compiler finds constants for the opcode and the codes.

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr;

use crate::ScalarOrVector;

/// A type, as bytes of which the first is a [`Class`].
pub type Code = u64;

/// The bits of a scalar or a vector.
pub type Lanes = [u64; 4];

/// What a [`Code`] stands for.
#[derive(Clone, Copy)]
pub enum Class {
    /// No result, or an operand that is left out.
    Nothing,
    /// Followed, like the next three, by the width, the lanes, and the columns of a matrix.
    Bool,
    /// Signed integers.
    Signed,
    /// Unsigned integers.
    Unsigned,
    /// Floats.
    Float,
    /// Followed by the class of its texels, and the other operands of `OpTypeImage`.
    Image,
    /// The same, with a sampler.
    SampledImage,
    /// A sampler.
    Sampler,
    /// An acceleration structure.
    AccelerationStructure,
    /// A buffer, a payload or a ray query.
    Variable,
    /// A string constant, whose length is the first lane.
    Text,
}

impl Class {
    /// The code of numbers of this class.
    pub const fn numbers(self, bits: usize, lanes: usize) -> Code {
        self as u64 | (bits as u64) << 8 | (lanes as u64) << 16
    }
}

/// An operand. Which fields count depends on its code.
#[derive(Clone, Copy)]
pub struct Operand {
    /// Its type.
    pub code: Code,
    /// A handle, or the address of a variable or a text.
    pub pointer: *const (),
    /// Numbers.
    pub lanes: Lanes,
}

impl Operand {
    /// One that is left out.
    pub const NONE: Self = Self::at(Class::Nothing as Code, ptr::null());

    /// A handle.
    #[inline(always)]
    pub const fn at(code: Code, pointer: *const ()) -> Self {
        Self { code, pointer, lanes: [0; 4] }
    }

    /// The variable at this address.
    #[inline(always)]
    pub const fn variable<T>(address: *const T) -> Self {
        Self::at(Class::Variable as Code, address.cast())
    }
}

/// What an instruction can take.
pub trait Argument {
    /// It, as an operand.
    fn operand(self) -> Operand;
}

impl Argument for Operand {
    #[inline(always)]
    fn operand(self) -> Operand {
        self
    }
}

impl<T: ScalarOrVector> Argument for T {
    #[inline(always)]
    fn operand(self) -> Operand {
        Operand { code: T::CODE, pointer: ptr::null(), lanes: self.to_lanes() }
    }
}

/// A string constant.
#[inline(always)]
pub fn text(text: &'static str) -> Operand {
    let lanes = [text.len() as u64, 0, 0, 0];
    Operand { code: Class::Text as Code, pointer: text.as_ptr().cast(), lanes }
}

/// What an instruction can give.
pub trait Outcome {
    /// Its type.
    const RESULT: Code;

    /// It, from the lanes of each column.
    fn from_columns(columns: &[Lanes; 4]) -> Self;
}

impl Outcome for () {
    const RESULT: Code = Class::Nothing as Code;

    #[inline(always)]
    fn from_columns(_: &[Lanes; 4]) {}
}

impl<T: ScalarOrVector> Outcome for T {
    const RESULT: Code = T::CODE;

    #[inline(always)]
    fn from_columns(columns: &[Lanes; 4]) -> T {
        T::from_lanes(columns[0])
    }
}

#[cfg(spirant)]
// SAFETY: the compiler defines these.
unsafe extern "C" {
    /// See the module.
    #[link_name = "__spirant_instruction"]
    pub fn call(opcode: u32, result: Code, columns: *mut [Lanes; 4], ...);
    /// Ends the invocation.
    #[link_name = "__spirant_end"]
    pub safe fn end() -> !;
    /// The address of a ray query of this call's own.
    #[link_name = "__spirant_ray_query"]
    pub safe fn ray_query() -> *mut ();
}

/// Panics, as every instruction does on the host.
#[cfg(not(spirant))]
pub fn end() -> ! {
    panic!("this function of spirant-std runs only on a device")
}

/// Panics on the host.
#[cfg(not(spirant))]
pub fn ray_query() -> *mut () {
    end()
}

/// Room for a result.
pub struct Pending<T>(MaybeUninit<[Lanes; 4]>, PhantomData<T>);

impl<T: Outcome> Pending<T> {
    /// Room that is yet to be written.
    pub const EMPTY: Self = Self(MaybeUninit::uninit(), PhantomData);

    /// The result's code, and where its columns go.
    #[inline(always)]
    pub fn request(&mut self) -> (Code, *mut [Lanes; 4]) {
        (T::RESULT, self.0.as_mut_ptr())
    }

    /// The result.
    ///
    /// # Safety
    /// All the columns have been written.
    #[inline(always)]
    pub unsafe fn take(&self) -> T {
        // SAFETY: the caller's.
        T::from_columns(unsafe { self.0.assume_init_ref() })
    }
}

/// Panics, in place of any instruction on the host.
#[cfg(not(spirant))]
pub fn on_host<T: Outcome>(_opcode: u32, _: &[Operand]) -> T {
    end()
}

/// `instruction!(opcode, operands...)` gives the [`Outcome`] that its context asks for.
#[doc(hidden)]
#[macro_export]
#[collapse_debuginfo(yes)]
macro_rules! __instruction {
    (@[$($done:ident)*] $opcode:expr, $next:expr $(, $rest:expr)*) => {{
        let operand = $crate::__private::instruction::Argument::operand($next);
        $crate::__instruction!(@[$($done)* operand] $opcode $(, $rest)*)
    }};
    (@[$($done:ident)*] $opcode:expr) => { $crate::__call!($opcode, $($done)*) };
    ($opcode:expr $(, $operand:expr)* $(,)?) => {
        $crate::__instruction!(@[] $opcode $(, $operand)*)
    };
}

#[cfg(spirant)]
#[doc(hidden)]
#[macro_export]
#[collapse_debuginfo(yes)]
macro_rules! __call {
    ($opcode:expr, $($it:ident)*) => {{
        let (opcode, mut pending) = ($opcode, $crate::__private::instruction::Pending::EMPTY);
        let (result, columns) = pending.request();
        // SAFETY: the compiler writes all the columns, and nothing else.
        unsafe {
            $crate::__private::instruction::call(
                opcode, result, columns,
                $($it.code, $it.pointer, $it.lanes[0], $it.lanes[1], $it.lanes[2], $it.lanes[3],)*
            );
            pending.take()
        }
    }};
}

#[cfg(not(spirant))]
#[doc(hidden)]
#[macro_export]
macro_rules! __call {
    ($opcode:expr, $($it:ident)*) => { $crate::__private::instruction::on_host($opcode, &[$($it),*]) };
}

pub(crate) use __instruction as instruction;

/// `OpExtInst`.
pub const EXT_INST: u32 = 12;

/// Marks `debug_printf!` as unsafe, as rust-gpu's is, and gives the set of its instruction.
///
/// # Safety
/// There is nothing to uphold.
#[inline(always)]
pub unsafe fn printf_set() -> Operand {
    text("NonSemantic.DebugPrintf")
}

/// Holds an argument of `debug_printf!` to its conversion.
#[inline(always)]
pub fn printed_vector<T: crate::Scalar, const N: usize>(it: impl crate::Vector<T, N>) -> Operand {
    it.operand()
}
