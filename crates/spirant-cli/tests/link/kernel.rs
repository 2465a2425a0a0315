//! A kernel whose work is done in other languages.

#![no_std]

unsafe extern "C" {
    safe fn c_scaled(x: u32) -> u32;
    fn c_sum(words: *const u32, count: u32) -> u32;
    safe static C_PRIMES: [u32; 4];
    safe fn zig_gcd(a: u32, b: u32) -> u32;
    fn spirv_fill(words: *mut u32, count: u32, first: u32);
    safe fn rust_digits(x: u32) -> u32;
}

#[unsafe(no_mangle)]
pub extern "C" fn rust_triple(x: u32) -> u32 {
    x.wrapping_mul(3)
}

#[spirant_std::kernel]
pub fn mixed(out: &mut [u32; 5]) {
    let (x, mut words) = (out[0], [0; 6]);
    let count = x % 7;
    // SAFETY: there is room for six words.
    let sum = unsafe {
        spirv_fill(words.as_mut_ptr(), count, x);
        c_sum(words.as_ptr(), count)
    };
    *out = [c_scaled(x), sum, C_PRIMES[x as usize % 4], zig_gcd(x, 360), rust_digits(x)];
}
