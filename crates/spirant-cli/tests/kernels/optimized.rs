//! Kernels that the optimisations for speed apply to, or must not.

#![no_std]

use spirant_std::prelude::*;

/// Its check can leave the loop.
#[kernel(workgroup_size(4))]
fn rows(width: u32, stride: u32, table: &[u32], sum: &mut u32) {
    let first = global_id().x as usize * stride as usize;
    for column in 0..width as usize {
        *sum = sum.wrapping_mul(3).wrapping_add(table[first + column]);
    }
}

/// The index wraps.
#[kernel(workgroup_size(4))]
fn wraps(start: u32, count: u32, table: &[u32], sum: &mut u32) {
    for step in 0..count {
        *sum = sum.wrapping_mul(3) ^ table[start.wrapping_add(step.wrapping_mul(2)) as usize];
    }
}

/// A check in a loop with barriers.
#[kernel(workgroup_size(4))]
fn tiles(table: &[u32], sum: &mut u32, tile: Workgroup<[Shared<u32>; 4]>) {
    let lane = local_id().x as usize;
    for start in (0..160).step_by(4) {
        tile[lane].set(table[start + global_id().x as usize]);
        barrier();
        *sum = sum.wrapping_mul(3).wrapping_add(tile[0].get());
        barrier();
    }
}

/// Neighbours talk through a buffer.
#[kernel(workgroup_size(4))]
fn relay(cells: &[Shared<u32>], out: &mut u32) {
    let at = global_id().x as usize;
    cells[at].set(*out);
    barrier();
    *out = cells[at ^ 1].get();
}

#[kernel]
fn quads(table: &[[u32; 4]], x: &mut [u32; 4]) {
    let row = &table[x[0] as usize];
    let last = if row[0] > 5 { row[3] + 4 } else { table[row[1] as usize][2] ^ 4 };
    *x = [x[3], x[2] ^ last, x[1], row[0]];
}

/// Writes part of its vector, reads words of any alignment, and has elements that are no vectors.
#[kernel]
fn ragged(pairs: &[[u32; 2]], triples: &[[u32; 3]], x: &mut [u32; 4]) {
    let (words, at) = (pairs.as_flattened(), x[0] as usize);
    x[1] = words[at] + 2 * words[at + 1];
    x[2] = triples[at][1] + 2 * triples[at][2];
}

#[kernel]
fn fused(a: f32, x: &mut f32) {
    *x = *x * a + 1.0;
}
