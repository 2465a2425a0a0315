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

/// Each invocation writes only its own element, and reads its own and others'.
#[kernel(workgroup_size(4, 2))]
fn own(rounds: u32, x: &mut u32, cells: Workgroup<[[Shared<u32>; 4]; 2]>) {
    let (column, row) = (local_id().x as usize, local_id().y as usize);
    if *x % 2 == 1 {
        cells[row][column].set(100 / (*x ^ 9));
    }
    for _ in 0..rounds {
        barrier();
        let other = cells[row ^ 1][3 - column].get();
        barrier();
        cells[row][column].update(|own| own.wrapping_mul(3).wrapping_add(other));
    }
    *x = cells[row][column].get();
}

/// The index looks like an invocation's own, but two rows share it.
#[kernel(workgroup_size(4, 2))]
fn columns(x: &mut u32, cells: Workgroup<[Shared<u32>; 4]>) {
    let cell = &cells[local_id().x as usize];
    for row in 0..2 {
        if local_id().y == row {
            cell.update(|sum| sum + *x);
        }
        barrier();
    }
    *x = cell.get();
}

/// Reads the zeros of others before any barrier of its own.
#[kernel(workgroup_size(4))]
fn early(x: &mut u32, cells: Workgroup<[Shared<u32>; 4]>) {
    let lane = local_id().x as usize;
    let zero = cells[3 - lane].get();
    barrier();
    cells[lane].set(*x + zero);
    barrier();
    *x = cells[lane ^ 1].get();
}

/// Without checks, only they say that the depth fits in a word.
#[kernel]
fn stack(x: &mut u32) {
    let (mut stack, mut depth, mut leaves) = ([*x; 12], 1, 0u32);
    while depth > 0 {
        depth -= 1;
        let n = stack[depth];
        if n < 2 {
            leaves += 1;
        } else {
            (stack[depth], stack[depth + 1]) = (n - 1, n - 2);
            depth += 2;
        }
    }
    *x = leaves;
}
