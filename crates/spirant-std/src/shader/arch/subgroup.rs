//! Operations among the active invocations of a subgroup.

use crate::glam::UVec4;
use crate::shader::instruction::{Argument, Operand, instruction};
use crate::{Float, Integer, SignedInteger, UnsignedInteger};
use crate::{ScalarComposite, ScalarOrVector, ScalarOrVectorTransform};

const SUBGROUP: u32 = crate::memory::Scope::Subgroup as u32;

// SPIR-V's group operations.
const REDUCE: u32 = 0;
const INCLUSIVE: u32 = 1;
const EXCLUSIVE: u32 = 2;
const CLUSTERED: u32 = 3;

/// A bit for each invocation of a subgroup.
pub type SubgroupMask = UVec4;

/// The neighbour in a quad that [`subgroup_quad_swap`] reads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuadDirection {
    /// The one in the same row.
    Horizontal,
    /// The one in the same column.
    Vertical,
    /// The other.
    Diagonal,
}

macro_rules! votes {
    ($($(#[$doc:meta])* $name:ident($($arg:ident: $ty:ty),*) -> $result:ty
        = $opcode:literal $($operation:ident)?;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name($($arg: $ty),*) -> $result {
            instruction!($opcode, SUBGROUP $(, $operation)? $(, $arg)*)
        }
    )*};
}

votes! {
    /// True in the lowest active invocation only.
    subgroup_elect() -> bool = 333;
    /// Whether the predicate holds in every active invocation.
    subgroup_all(predicate: bool) -> bool = 334;
    /// Whether the predicate holds in any active invocation.
    subgroup_any(predicate: bool) -> bool = 335;
    /// The active invocations in which the predicate holds.
    subgroup_ballot(predicate: bool) -> SubgroupMask = 339;
    /// One bit of a mask.
    subgroup_ballot_bit_extract(value: SubgroupMask, index: u32) -> bool = 341;
    /// How many of the subgroup's bits are set.
    subgroup_ballot_bit_count(value: SubgroupMask) -> u32 = 342 REDUCE;
    /// How many bits are set, up to and including this invocation's.
    subgroup_ballot_inclusive_bit_count(value: SubgroupMask) -> u32 = 342 INCLUSIVE;
    /// How many bits are set below this invocation's.
    subgroup_ballot_exclusive_bit_count(value: SubgroupMask) -> u32 = 342 EXCLUSIVE;
    /// The lowest bit that is set.
    subgroup_ballot_find_lsb(value: SubgroupMask) -> u32 = 343;
    /// The highest of the subgroup's bits that is set.
    subgroup_ballot_find_msb(value: SubgroupMask) -> u32 = 344;
}

/// This invocation's bit of a mask.
///
/// # Safety
/// The mask is the same in every active invocation.
#[inline(always)]
pub unsafe fn subgroup_inverse_ballot(value: SubgroupMask) -> bool {
    const INVERSE_BALLOT: u32 = 340;
    instruction!(INVERSE_BALLOT, SUBGROUP, value)
}

/// Whether the value is the same in every active invocation.
#[inline(always)]
pub fn subgroup_all_equal<T: ScalarComposite>(value: T) -> bool {
    struct AllEqual(bool);

    impl ScalarOrVectorTransform for AllEqual {
        #[inline(always)]
        fn transform<T: ScalarOrVector>(&mut self, value: T) -> T {
            const ALL_EQUAL: u32 = 336;
            let is_equal: bool = instruction!(ALL_EQUAL, SUBGROUP, value);
            self.0 &= is_equal;
            value
        }
    }

    let mut all = AllEqual(true);
    value.transform(&mut all);
    all.0
}

/// An instruction that reads another invocation's value. Its last operand is a word, unless it is
/// the first invocation's.
struct Exchange<const OPCODE: u32>(u32);

const BROADCAST_FIRST: u32 = 338;
const SHUFFLE: u32 = 345;

impl<const OPCODE: u32> ScalarOrVectorTransform for Exchange<OPCODE> {
    #[inline(always)]
    fn transform<T: ScalarOrVector>(&mut self, value: T) -> T {
        let source = if OPCODE == BROADCAST_FIRST { Operand::NONE } else { self.0.operand() };
        instruction!(OPCODE, SUBGROUP, value, source)
    }
}

/// The value of invocation `id`.
///
/// # Safety
/// `id` is the same in every active invocation, and is one of them.
#[inline(always)]
pub unsafe fn subgroup_broadcast<T: ScalarComposite>(value: T, id: u32) -> T {
    // Before SPIR-V 1.5, the broadcast instruction takes only a constant.
    subgroup_shuffle(value, id)
}

/// The value of invocation `ID`.
///
/// # Safety
/// That invocation is active.
#[inline(always)]
pub unsafe fn subgroup_broadcast_const<T: ScalarOrVector, const ID: u32>(value: T) -> T {
    const BROADCAST: u32 = 337;
    instruction!(BROADCAST, SUBGROUP, value, ID)
}

/// The value of the lowest active invocation.
#[inline(always)]
pub fn subgroup_broadcast_first<T: ScalarComposite>(value: T) -> T {
    value.transform(&mut Exchange::<BROADCAST_FIRST>(0))
}

/// The value of a neighbour in the quad. `DIRECTION` is a [`QuadDirection`].
#[inline(always)]
pub fn subgroup_quad_swap<const DIRECTION: u32, T: ScalarComposite>(value: T) -> T {
    const QUAD_SWAP: u32 = 366;
    value.transform(&mut Exchange::<QUAD_SWAP>(DIRECTION))
}

macro_rules! exchanges {
    ($($(#[$doc:meta])* $name:ident($source:ident) = $opcode:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<T: ScalarComposite>(value: T, $source: u32) -> T {
            value.transform(&mut Exchange::<{ $opcode }>($source))
        }
    )*};
}

exchanges! {
    /// The value of invocation `id`, which each chooses for itself.
    subgroup_shuffle(id) = SHUFFLE;
    /// The value of the invocation whose number differs by the bits of `mask`.
    subgroup_shuffle_xor(mask) = 346;
    /// The value of the invocation `delta` below this one.
    subgroup_shuffle_up(delta) = 347;
    /// The value of the invocation `delta` above this one.
    subgroup_shuffle_down(delta) = 348;
    /// The value of one invocation of the quad, which all four agree on.
    subgroup_quad_broadcast(index) = 365;
}

macro_rules! folds {
    ($($what:literal of $scalar:ty = $opcode:literal:
        $all:ident $inclusive:ident $exclusive:ident $clustered:ident;)*) => {$(
        #[doc = concat!("The ", $what, " over the active invocations.")]
        #[inline(always)]
        pub fn $all<I: ScalarOrVector<Scalar = $scalar>>(value: I) -> I {
            instruction!($opcode, SUBGROUP, REDUCE, value)
        }

        #[doc = concat!("The ", $what, " over those up to and including this one.")]
        #[inline(always)]
        pub fn $inclusive<I: ScalarOrVector<Scalar = $scalar>>(value: I) -> I {
            instruction!($opcode, SUBGROUP, INCLUSIVE, value)
        }

        #[doc = concat!("The ", $what, " over those below this one, or the identity.")]
        #[inline(always)]
        pub fn $exclusive<I: ScalarOrVector<Scalar = $scalar>>(value: I) -> I {
            instruction!($opcode, SUBGROUP, EXCLUSIVE, value)
        }

        #[doc = concat!("The ", $what, " over each run of `CLUSTER_SIZE`, a power of two.")]
        ///
        /// # Safety
        /// A subgroup is no smaller than that.
        #[inline(always)]
        pub unsafe fn $clustered<const CLUSTER_SIZE: u32, I: ScalarOrVector<Scalar = $scalar>>(
            value: I,
        ) -> I {
            instruction!($opcode, SUBGROUP, CLUSTERED, value, CLUSTER_SIZE)
        }
    )*};
}

folds! {
    "sum" of impl Integer = 349: subgroup_i_add
        subgroup_inclusive_i_add subgroup_exclusive_i_add subgroup_clustered_i_add;
    "sum" of impl Float = 350: subgroup_f_add
        subgroup_inclusive_f_add subgroup_exclusive_f_add subgroup_clustered_f_add;
    "product" of impl Integer = 351: subgroup_i_mul
        subgroup_inclusive_i_mul subgroup_exclusive_i_mul subgroup_clustered_i_mul;
    "product" of impl Float = 352: subgroup_f_mul
        subgroup_inclusive_f_mul subgroup_exclusive_f_mul subgroup_clustered_f_mul;
    "minimum" of impl SignedInteger = 353: subgroup_s_min
        subgroup_inclusive_s_min subgroup_exclusive_s_min subgroup_clustered_s_min;
    "minimum" of impl UnsignedInteger = 354: subgroup_u_min
        subgroup_inclusive_u_min subgroup_exclusive_u_min subgroup_clustered_u_min;
    "minimum" of impl Float = 355: subgroup_f_min
        subgroup_inclusive_f_min subgroup_exclusive_f_min subgroup_clustered_f_min;
    "maximum" of impl SignedInteger = 356: subgroup_s_max
        subgroup_inclusive_s_max subgroup_exclusive_s_max subgroup_clustered_s_max;
    "maximum" of impl UnsignedInteger = 357: subgroup_u_max
        subgroup_inclusive_u_max subgroup_exclusive_u_max subgroup_clustered_u_max;
    "maximum" of impl Float = 358: subgroup_f_max
        subgroup_inclusive_f_max subgroup_exclusive_f_max subgroup_clustered_f_max;
    "bitwise and" of impl Integer = 359: subgroup_and
        subgroup_inclusive_and subgroup_exclusive_and subgroup_clustered_and;
    "bitwise or" of impl Integer = 360: subgroup_or
        subgroup_inclusive_or subgroup_exclusive_or subgroup_clustered_or;
    "bitwise exclusive or" of impl Integer = 361: subgroup_xor
        subgroup_inclusive_xor subgroup_exclusive_xor subgroup_clustered_xor;
    "conjunction" of bool = 362: subgroup_logical_and
        subgroup_inclusive_logical_and subgroup_exclusive_logical_and subgroup_clustered_logical_and;
    "disjunction" of bool = 363: subgroup_logical_or
        subgroup_inclusive_logical_or subgroup_exclusive_logical_or subgroup_clustered_logical_or;
    "parity" of bool = 364: subgroup_logical_xor
        subgroup_inclusive_logical_xor subgroup_exclusive_logical_xor subgroup_clustered_logical_xor;
}
