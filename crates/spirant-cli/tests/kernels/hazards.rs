//! Code that a plain optimised build miscompiles.

#![no_std]

use spirant_std::prelude::*;

/// rustc threads the first branch through to the second, and so copies the barrier between them.
#[kernel(workgroup_size(64))]
fn jump_threading(x: &mut u32, cell: Workgroup<Shared<u32>>) {
    let is_leader = if local_index() == 63 {
        cell.set(*x);
        true
    } else {
        false
    };
    barrier();
    if is_leader { *x = 0 } else { *x += cell.get() }
}

/// LLVM makes one loop for the leader and one for the rest, each with its own barriers.
#[kernel(workgroup_size(64))]
fn unswitching(rounds: u32, x: &mut u32, cell: Workgroup<Shared<u32>>) {
    let is_leader = local_index() == 63;
    for _ in 0..rounds {
        if is_leader {
            cell.set(*x);
        }
        barrier();
        *x += cell.get();
        barrier();
    }
}

/// LLVM hoists the two calls into one, in which odd and even lanes take part together.
#[kernel(workgroup_size(64))]
fn merging(x: &mut u32) {
    let odd = *x % 2;
    *x = if subgroup::lane() % 2 == 0 { subgroup::or(odd) * 100 } else { subgroup::or(odd) + 7 };
}

/// Given `noalias`, LLVM answers the second load with the first.
#[kernel(workgroup_size(64))]
fn aliasing(x: &mut u32, tile: Workgroup<[Shared<u32>; 65]>) {
    fn pass_down(tile: &mut [u32; 65], lane: usize, value: u32) -> u32 {
        let before = tile[lane + 1];
        barrier();
        tile[lane] = value;
        barrier();
        tile[lane + 1] - before
    }
    // Safe code cannot say this, but code ported from other GPU languages does.
    let tile = unsafe { &mut *tile.as_ptr().cast_mut().cast() };
    *x = pass_down(tile, local_index() as usize, *x);
}
