//! Kernels for the tests of the command itself.

#![no_std]

use core::sync::atomic::Ordering::Relaxed;

use spirant_std::prelude::*;

#[kernel]
pub fn saxpy(a: f32, x: &[f32], y: &mut f32) {
    *y += a * x[global_id().x as usize];
}

#[kernel]
pub fn gradient(pixel: &mut [u8; 3]) {
    *pixel = [global_id().x as u8, global_id().y as u8, 7];
}

/// Counts the invocations, and adds up their coordinates.
#[kernel]
pub fn census(sums: &[AtomicU32]) {
    let Dim3 { x, y, z, .. } = global_id();
    for (sum, add) in sums.iter().zip([1, x, y, z]) {
        sum.fetch_add(add, Relaxed);
    }
}

#[kernel]
pub fn picky(x: &mut u32) {
    assert!(*x != 1, "one is too few");
    assert!(*x < 10, "{x} is too many");
    *x *= 2;
}

#[kernel]
pub fn chatty(x: &mut u32) {
    spirant_std::println!("x is {x}");
}

#[kernel]
pub fn racy(cells: &[Shared<u32>]) {
    cells[0].set(global_id().x);
}
