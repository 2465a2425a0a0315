//! Where an invocation stands in its launch. On the host, it is the only one.

use crate::intrinsic;

/// A position or a size in three dimensions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Dim3 {
    /// The axis along which neighbouring invocations differ.
    pub x: u32,
    /// The second axis.
    pub y: u32,
    /// The third axis.
    pub z: u32,
}

impl Dim3 {
    /// `[x, y, z]`, which vector types convert from.
    #[inline]
    pub const fn to_array(self) -> [u32; 3] {
        [self.x, self.y, self.z]
    }
}

impl From<Dim3> for [u32; 3] {
    #[inline]
    fn from(value: Dim3) -> Self {
        value.to_array()
    }
}

macro_rules! dim3 {
    ($($(#[$doc:meta])* $name:ident = $symbol:literal else $host:literal;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name() -> Dim3 {
            Dim3 {
                x: intrinsic!($symbol, (axis: u32 = 0) -> u32, else $host),
                y: intrinsic!($symbol, (axis: u32 = 1) -> u32, else $host),
                z: intrinsic!($symbol, (axis: u32 = 2) -> u32, else $host),
            }
        }
    )*};
}

dim3! {
    /// This invocation's position in the launch.
    global_id = "__spirv_BuiltInGlobalInvocationId" else 0;
    /// This invocation's position in its workgroup.
    local_id = "__spirv_BuiltInLocalInvocationId" else 0;
    /// This workgroup's position in the launch.
    workgroup_id = "__spirv_BuiltInWorkgroupId" else 0;
    /// The number of invocations in a workgroup.
    workgroup_size = "__spirv_BuiltInWorkgroupSize" else 1;
    /// The number of workgroups in the launch.
    workgroup_count = "__spirv_BuiltInNumWorkgroups" else 1;
    /// The number of invocations in the launch, which need not fill the last workgroups.
    launch_size = "__spirant_launch_size" else 1;
}

/// [`local_id`] as one number, in which `x` varies fastest.
#[inline(always)]
pub fn local_index() -> u32 {
    intrinsic!("__spirv_BuiltInLocalInvocationIndex", () -> u32, else 0)
}
