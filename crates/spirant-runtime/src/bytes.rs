//! Values as bytes. Padding is uninitialised, so it is never read as `u8` where it lies.

use std::mem::MaybeUninit;

/// Bytes of which some may be padding.
pub type Raw = [MaybeUninit<u8>];

pub fn of<T: Copy>(values: &[T]) -> &Raw {
    // SAFETY: any memory is `MaybeUninit`, and a `Copy` type has no interior mutability.
    unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
}

pub fn of_uninit<T>(values: &mut [MaybeUninit<T>]) -> &mut Raw {
    // SAFETY: any bytes are valid on both sides.
    unsafe { std::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(values)) }
}

/// Copies to the start of `to`. Padding becomes bytes that are arbitrary, but can be read.
pub fn freeze(to: &mut [u8], from: &Raw) {
    let to = to[..from.len()].as_mut_ptr();
    // SAFETY: both have this length. Rust has no operation that freezes memory, but the assembly
    // counts as storing to every byte what the machine has there, before any is read.
    unsafe {
        to.copy_from_nonoverlapping(from.as_ptr().cast(), from.len());
        std::arch::asm!("/* {} */", in(reg) to, options(nostack, preserves_flags));
    }
}

/// Copies from a device, which may have left some bytes as they were allocated. All of `to` can
/// then be read.
pub fn thaw(to: &mut Raw, from: &Raw) {
    to.copy_from_slice(from);
    // SAFETY: as in `freeze`.
    unsafe {
        std::arch::asm!("/* {} */", in(reg) to.as_mut_ptr(), options(nostack, preserves_flags))
    };
}

/// Fills `to` from the start of `from`.
pub fn copy(to: &mut Raw, from: &[u8]) {
    to.copy_from_slice(of(&from[..to.len()]));
}
