//! Counters for timing code inside a kernel.
//!
//! Their unit and their start are the device's choice, so only differences mean anything, and only
//! beside each other. On the host they count nanoseconds.

use crate::intrinsic;

/// A count that every invocation on the device shares. It needs `shaderDeviceClock` on Vulkan, and
/// `cl_khr_kernel_clock` on OpenCL.
#[inline(always)]
pub fn device() -> u64 {
    intrinsic!("__spirv_ReadClockKHR", (scope: u32 = 1) -> u64, else host())
}

/// A count that may be compared only within one subgroup. It is often finer than the device's. It
/// needs `shaderSubgroupClock` on Vulkan, and `cl_khr_kernel_clock` on OpenCL.
#[inline(always)]
pub fn subgroup() -> u64 {
    intrinsic!("__spirv_ReadClockKHR", (scope: u32 = 3) -> u64, else host())
}

#[cfg(not(spirant))]
fn host() -> u64 {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START.get_or_init(std::time::Instant::now).elapsed().as_nanos() as u64
}
