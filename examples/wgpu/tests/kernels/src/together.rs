//! Kernels whose invocations share memory, and ones that WebGPU must refuse.

use core::sync::atomic::Ordering::{Relaxed, SeqCst};
use core::sync::atomic::{AtomicI32, AtomicU32, AtomicU64};

use spirant_std::prelude::*;

/// Each round, every invocation adds its neighbour's value. The count comes from memory, and an
/// invocation that starts with 13 panics in the second round.
#[kernel(workgroup_size(8))]
pub fn rounds(counts: &[u32], x: &mut u32, tile: Workgroup<[Shared<u32>; 8]>) {
    let (lane, start) = (local_index() as usize, *x);
    for round in 0..counts[workgroup_id().x as usize] {
        assert!(start != 13 || round != 1, "unlucky in round {round}");
        tile[lane].set(*x);
        barrier();
        if lane % 2 == 0 && *x < 1000 {
            *x += tile[(lane + 1) % 8].get();
        }
        barrier();
    }
}

#[kernel]
pub fn atomics(values: &[i32], extremes: &[AtomicI32], product: &AtomicU32) {
    let value = values[global_id().x as usize];
    extremes[0].fetch_min(value, Relaxed);
    extremes[1].fetch_max(value, Relaxed);
    _ = product.fetch_update(Relaxed, Relaxed, |old| Some(old.wrapping_mul(value as u32 | 1)));
}

#[kernel]
pub fn sha256(factor: spirant_std::Constant<u8>, byte: &mut u8) {
    *byte = byte.wrapping_mul(*factor);
    if *byte == 6 {
        println!("byte {} is {byte:#x}", global_id().x);
    }
}

#[kernel]
pub fn switch(x: &mut u32) {
    *x += 1;
}

#[kernel]
pub fn ordered(count: &AtomicU32) {
    count.fetch_add(1, SeqCst);
}

#[kernel]
pub fn wide_atomic(count: &AtomicU64) {
    count.fetch_add(1, Relaxed);
}

#[kernel]
pub fn subgroups(x: &mut u32) {
    *x = subgroup::sum(*x);
}

#[kernel]
pub fn large_tile(x: &mut u32, tile: Workgroup<[Shared<u32>; 4097]>) {
    tile[*x as usize % 4097].set(1);
    barrier();
    *x = tile[0].get();
}

#[kernel]
#[allow(clippy::too_many_arguments)]
pub fn eight_buffers(a: &[u32], b: &u32, c: &u32, d: &u32, e: &u32, f: &u32, g: &u32, x: &mut u32) {
    *x = a[*x as usize] ^ b ^ c ^ d ^ e ^ f ^ g;
}
