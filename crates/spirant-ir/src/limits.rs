//! The limits on what is compiled, which docs/limits.md lists for users. Each is far above what
//! real programs need, and keeps the work on an absurd one small.
//!
//! The widest integer and the longest vector are those that a [`Type`](crate::Type) can hold.

use std::cell::Cell;

use crate::{Error, Result};

/// The bytes of one input. Offsets into it and counts of its parts fit in 32 bits.
pub const INPUT_BYTES: usize = 1 << 30;
/// The bytes of a source file that is read only to be quoted.
pub const SOURCE_BYTES: u64 = 64 << 20;
/// How deep LLVM's types and constants may nest.
pub const DEPTH: u32 = 200;
/// How deep SPIR-V's may. An object wraps LLVM's types in pointers and function types.
pub const SPIRV_DEPTH: u32 = DEPTH + 56;
/// Every type is smaller than this many bytes, so that sums of a few sizes cannot overflow.
pub const TYPE_BYTES: u64 = 1 << 62;
/// The scalars and vectors that an aggregate is flattened to. A larger one stays in memory.
pub const LEAVES: u64 = 1024;
/// The bytes of all initial values, less the zeros at the end of each.
pub const INITIAL_BYTES: u64 = 64 << 20;
/// The bytes of one variable on Vulkan, and of all that one invocation has.
pub const VARIABLE_BYTES: u64 = 1 << 30;
/// The bytes of one parameter of a kernel or shader that is passed by value.
pub const PARAMETER_BYTES: u64 = 1 << 28;
/// The parameters of a kernel on Vulkan, counting each member of an aggregate.
pub const KERNEL_PARAMETERS: usize = 4096;
/// The invocations of one workgroup.
pub const WORKGROUP_INVOCATIONS: u64 = 1 << 16;
/// The bits in all the lanes of a vector.
pub const VECTOR_BITS: u64 = 1 << 20;
/// The widest multiplication or division.
pub const PRODUCT_BITS: u32 = 4096;
/// The instructions of one `asm!`. Some steps look through all of them for each.
pub const ASSEMBLY_INSTRUCTIONS: usize = 2048;
/// The instructions and blocks that the inlining of what must be inlined may add.
pub const INLINED_VALUES: u64 = 1 << 20;

/// The values that taking vectors and wide numbers apart may add to a module that has this many.
pub const fn split_values(values: usize) -> usize {
    values.saturating_mul(32).saturating_add(1 << 20)
}

/// The values that a kernel which was read with this many may have after any pass. What one pass
/// adds the next may multiply, so the limits on each are not enough. The same holds of all the
/// kernels of an input together, once they are lowered.
pub const fn kernel_values(values: usize) -> usize {
    values.saturating_mul(64).saturating_add(1 << 20)
}

/// The universal limits of SPIR-V's specification.
#[allow(missing_docs, reason = "the names are the specification's")]
pub mod spirv {
    pub const INSTRUCTION_WORDS: usize = 65_535;
    pub const STRING_CHARACTERS: usize = 65_535;
    pub const ID_BOUND: usize = 4_194_303;
    pub const NESTING: usize = 1_023;
    pub const GLOBAL_VARIABLES: usize = 65_535;
    pub const LOCAL_VARIABLES: usize = 524_287;
    pub const PARAMETERS: usize = 255;
    pub const SWITCH_CASES: usize = 16_383;
    pub const STRUCT_MEMBERS: usize = 16_383;
}

/// Bounds what a reader makes of one input, in bytes.
///
/// A few bytes can name something large, such as an array that is flattened or a string that is
/// copied, and can do so again and again. Whatever is not written out in the input is paid for here.
#[derive(Debug)]
pub struct Budget {
    /// `None` once too much has been asked for.
    left: Cell<Option<usize>>,
}

impl Budget {
    const BASE: usize = 128 << 20;
    const PER_BYTE: usize = 128;
    /// What one instruction or parameter costs.
    pub const VALUE: usize = 128;
    /// What one operand, or one step of a walk, costs.
    pub const PART: usize = 16;
    /// The lists of ordinary programs are no longer, and cost nothing.
    const FREE_PARTS: usize = 16;

    /// The budget for an input of this many bytes.
    pub fn new(input_bytes: usize) -> Self {
        let bytes = input_bytes.saturating_mul(Self::PER_BYTE).saturating_add(Self::BASE);
        Self { left: Cell::new(Some(bytes)) }
    }

    /// Takes some bytes. Once it has failed it always does, so a lost error is found again.
    #[inline]
    pub fn spend(&self, bytes: usize) -> Result<()> {
        self.left.set(self.left.get().and_then(|left| left.checked_sub(bytes)));
        if self.is_spent() { Err(Self::exceeded()) } else { Ok(()) }
    }

    /// Pays for a list of things that cost `each`, unless it is short.
    #[inline]
    pub fn spend_on(&self, count: usize, each: usize) -> Result<()> {
        if count > Self::FREE_PARTS { self.spend(count.saturating_mul(each)) } else { Ok(()) }
    }

    /// Whether too much has been asked for.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.left.get().is_none()
    }

    #[cold]
    fn exceeded() -> Error {
        let (base, times) = (Self::BASE >> 20, Self::PER_BYTE);
        Error::unsupported(format!(
            "the input expands to more than {base} MiB plus {times} times its size"
        ))
        .help("keep large aggregates and long vectors in memory, and pass pointers to them")
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(0)
    }
}

/// Refuses an input of more than [`INPUT_BYTES`].
pub fn check_input(bytes: u64) -> Result<()> {
    if bytes <= INPUT_BYTES as u64 {
        return Ok(());
    }
    Err(Error::unsupported(format!("the input is larger than {} GiB", INPUT_BYTES >> 30)))
}

/// Refuses initial values of more than [`INITIAL_BYTES`].
pub fn check_initial_values(bytes: u64) -> Result<()> {
    if bytes <= INITIAL_BYTES {
        return Ok(());
    }
    Err(Error::unsupported(format!("more than {} MiB of data", INITIAL_BYTES >> 20)))
}

/// The error for a type of [`TYPE_BYTES`] or more.
pub fn too_large_a_type() -> Error {
    Error::invalid(format!("a type is too large: the limit is 2^{} bytes", TYPE_BYTES.ilog2()))
}
