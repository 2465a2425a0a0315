//! Operations among the invocations that the device runs in step, which are called lanes.
//!
//! Each concerns the active lanes: those of the subgroup that reach the call together. Reading
//! from a lane that is not active gives an unspecified value. On the host there is one lane.

use crate::intrinsic;
use crate::shared::SHARED_MEMORY;

/// SPIR-V's number for the scope.
const SUBGROUP: u32 = 3;

/// Calls `OpGroupNonUniform<name>`. The suffix keeps symbols of different types apart.
macro_rules! group {
    ($name:expr, $suffix:expr, ($($arg:ident: $ty:ty = $value:expr),*) -> $to:ty, else $host:expr) => {
        intrinsic!(
            concat!("__spirv_GroupNonUniform", $name, "_", $suffix),
            (scope: u32 = SUBGROUP $(, $arg: $ty = $value)*) -> $to,
            else $host
        )
    };
}

/// The number of lanes in a subgroup, active or not: a power of two up to 128.
#[inline(always)]
pub fn size() -> u32 {
    intrinsic!("__spirv_BuiltInSubgroupSize", () -> u32, else 1)
}

/// This invocation's lane, below [`size`].
#[inline(always)]
pub fn lane() -> u32 {
    intrinsic!("__spirv_BuiltInSubgroupLocalInvocationId", () -> u32, else 0)
}

/// This subgroup's number in its workgroup, below [`count`].
#[inline(always)]
pub fn id() -> u32 {
    intrinsic!("__spirv_BuiltInSubgroupId", () -> u32, else 0)
}

/// The number of subgroups in a workgroup.
#[inline(always)]
pub fn count() -> u32 {
    intrinsic!("__spirv_BuiltInNumSubgroups", () -> u32, else 1)
}

/// Like [`barrier`](crate::barrier), for the subgroup.
#[inline(always)]
pub fn barrier() {
    intrinsic!(
        "__spirv_ControlBarrier",
        (execution: u32 = SUBGROUP, memory: u32 = SUBGROUP, semantics: u32 = SHARED_MEMORY) -> (),
        else ()
    )
}

/// True in the lowest active lane only.
#[inline(always)]
pub fn elect() -> bool {
    group!("Elect", "bool", () -> bool, else true)
}

/// Whether the condition holds in every active lane.
#[inline(always)]
pub fn all(condition: bool) -> bool {
    group!("All", "bool", (condition: bool = condition) -> bool, else condition)
}

/// Whether the condition holds in any active lane.
#[inline(always)]
pub fn any(condition: bool) -> bool {
    group!("Any", "bool", (condition: bool = condition) -> bool, else condition)
}

/// A mask whose bit `n` is set if lane `n` is active and the condition holds there.
#[inline(always)]
pub fn ballot(condition: bool) -> u128 {
    let word0 = group!("Ballot", "lane0of4", (c: bool = condition) -> u32, else condition as u32);
    let word1 = group!("Ballot", "lane1of4", (c: bool = condition) -> u32, else 0u32);
    let word2 = group!("Ballot", "lane2of4", (c: bool = condition) -> u32, else 0u32);
    let word3 = group!("Ballot", "lane3of4", (c: bool = condition) -> u32, else 0u32);
    u128::from(word0) | u128::from(word1) << 32 | u128::from(word2) << 64 | u128::from(word3) << 96
}

/// The value of `lane`, which must be the same in every active lane.
#[inline(always)]
pub fn broadcast<T: Number>(value: T, lane: u32) -> T {
    // Before SPIR-V 1.5, the broadcast instruction takes only a constant lane.
    shuffle(value, lane)
}

/// The value of the lowest active lane.
#[inline(always)]
pub fn broadcast_first<T: Number>(value: T) -> T {
    let bits: u32 = bytemuck::cast(value);
    bytemuck::cast(group!("BroadcastFirst", "u32", (bits: u32 = bits) -> u32, else bits))
}

macro_rules! shuffles {
    ($($(#[$doc:meta])* $name:ident($operand:ident) = $op:literal;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<T: Number>(value: T, $operand: u32) -> T {
            let bits: u32 = bytemuck::cast(value);
            bytemuck::cast(group!($op, "u32", (bits: u32 = bits, n: u32 = $operand) -> u32, else bits))
        }
    )*};
}

shuffles! {
    /// The value of `lane`, which each lane chooses for itself.
    shuffle(lane) = "Shuffle";
    /// The value of lane `lane() ^ mask`.
    shuffle_xor(mask) = "ShuffleXor";
    /// The value of lane `lane() - distance`.
    shuffle_up(distance) = "ShuffleUp";
    /// The value of lane `lane() + distance`.
    shuffle_down(distance) = "ShuffleDown";
}

/// `u32`, `i32` or `f32`.
pub trait Number: sealed::Arithmetic + crate::Pod {}

/// `u32` or `i32`.
pub trait Integer: Number + sealed::Bitwise {}

impl Number for u32 {}
impl Number for i32 {}
impl Number for f32 {}
impl Integer for u32 {}
impl Integer for i32 {}

// SPIR-V's group operations.
const REDUCE: u32 = 0;
const INCLUSIVE: u32 = 1;
const EXCLUSIVE: u32 = 2;

mod sealed {
    use super::{SUBGROUP, intrinsic};

    pub trait Arithmetic {
        fn add<const OPERATION: u32>(self) -> Self;
        fn mul<const OPERATION: u32>(self) -> Self;
        fn min<const OPERATION: u32>(self) -> Self;
        fn max<const OPERATION: u32>(self) -> Self;
    }

    pub trait Bitwise {
        fn and<const OPERATION: u32>(self) -> Self;
        fn or<const OPERATION: u32>(self) -> Self;
        fn xor<const OPERATION: u32>(self) -> Self;
    }

    macro_rules! implement {
        ($trait:ident for $ty:ident: $($method:ident $op:literal $identity:expr),*) => {
            impl $trait for $ty {$(
                #[inline(always)]
                fn $method<const OPERATION: u32>(self) -> Self {
                    group!(
                        $op, stringify!($ty), (op: u32 = OPERATION, value: $ty = self) -> $ty,
                        else if OPERATION == super::EXCLUSIVE { $identity } else { self }
                    )
                }
            )*}
        };
    }

    implement!(Arithmetic for u32: add "IAdd" 0, mul "IMul" 1, min "UMin" u32::MAX, max "UMax" 0);
    implement!(Arithmetic for i32:
        add "IAdd" 0, mul "IMul" 1, min "SMin" i32::MAX, max "SMax" i32::MIN);
    implement!(Arithmetic for f32:
        add "FAdd" 0.0, mul "FMul" 1.0, min "FMin" f32::INFINITY, max "FMax" f32::NEG_INFINITY);
    implement!(Bitwise for u32: and "BitwiseAnd" !0, or "BitwiseOr" 0, xor "BitwiseXor" 0);
    implement!(Bitwise for i32: and "BitwiseAnd" !0, or "BitwiseOr" 0, xor "BitwiseXor" 0);
}

macro_rules! folds {
    ($($what:literal, $bound:ident::$method:ident: $all:ident $inclusive:ident $exclusive:ident;)*) => {$(
        #[doc = concat!("The ", $what, " over the active lanes.")]
        #[inline(always)]
        pub fn $all<T: $bound>(value: T) -> T {
            value.$method::<REDUCE>()
        }

        #[doc = concat!("The ", $what, " over the active lanes up to and including this one.")]
        #[inline(always)]
        pub fn $inclusive<T: $bound>(value: T) -> T {
            value.$method::<INCLUSIVE>()
        }

        #[doc = concat!("The ", $what, " over the active lanes below this one, or the identity.")]
        #[inline(always)]
        pub fn $exclusive<T: $bound>(value: T) -> T {
            value.$method::<EXCLUSIVE>()
        }
    )*};
}

folds! {
    "sum (wrapping, in any order)", Number::add: sum inclusive_sum exclusive_sum;
    "product (wrapping, in any order)", Number::mul: product inclusive_product exclusive_product;
    "minimum", Number::min: min inclusive_min exclusive_min;
    "maximum", Number::max: max inclusive_max exclusive_max;
    "bitwise and", Integer::and: and inclusive_and exclusive_and;
    "bitwise or", Integer::or: or inclusive_or exclusive_or;
    "bitwise exclusive or", Integer::xor: xor inclusive_xor exclusive_xor;
}
