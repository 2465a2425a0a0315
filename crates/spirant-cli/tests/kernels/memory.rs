//! Kernels for the tests of the heap, the stack, pointers and panics.

#![no_std]

extern crate alloc;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::hint::black_box;
use core::sync::atomic::Ordering::Relaxed;

use spirant_std::prelude::*;

/// Allocates `x` times, and keeps two blocks alive.
#[kernel(workgroup_size(1))]
fn reuse(x: &mut u32) {
    let mut last = Box::new([0u32; 4]);
    for round in 0..*x {
        last = black_box(Box::new([last[0].wrapping_add(round), 0, 0, 0]));
    }
    *x = last[0];
}

/// Holds `x` blocks of 64 bytes at once.
#[kernel]
fn hoard(x: &mut u32) {
    struct Node([u32; 14], Option<&'static Node>);
    let mut head = None;
    for n in 0..*x {
        head = black_box(Some(&*Box::leak(Box::new(Node([n; 14], head)))));
    }
    *x = core::iter::successors(head, |node| node.1).map(|node| node.0[13] + 1).sum();
}

fn descend(depth: u32, above: &u32) -> u32 {
    let here = above + depth;
    if depth == 0 { here } else { descend(depth - 1, black_box(&here)) ^ here }
}

#[kernel]
fn deep(x: &mut u32) {
    *x = descend(*x, &0);
}

/// Counts the invocations whose heap still holds what they put there.
#[kernel]
fn many_heaps(intact: &AtomicU32) {
    let id = global_id().x;
    let blocks = black_box([Box::new(id), Box::new(!id)]);
    if (*blocks[0], *blocks[1]) == (id, !id) {
        intact.fetch_add(1, Relaxed);
    }
}

#[kernel(workgroup_size(64))]
fn panic_then_barriers(x: &mut u32, tile: Workgroup<[Shared<u32>; 64]>) {
    let lane = local_index() as usize;
    assert!(*x % 5 != 0, "{x} is round");
    tile[lane].set(*x);
    for _ in 0..2 {
        barrier();
        let other = tile[(lane + 21) % 64].get();
        barrier();
        tile[lane].update(|own| own + other);
    }
    *x = tile[lane].get();
}

/// Folds a range of the tile by halves. Every invocation makes the same calls.
fn fold_tile(tile: &[Shared<u32>; 64], start: usize, len: usize) {
    if len > 1 {
        let (half, middle) = (len / 2, start + len / 2);
        fold_tile(tile, start, half);
        fold_tile(tile, middle, len - half);
        if local_index() as usize == middle * 13 % 64 {
            tile[start % 64].update(|left| left.rotate_left(3) ^ tile[middle % 64].get());
        }
        barrier();
    }
}

#[kernel(workgroup_size(64))]
fn recursive_barriers(len: u32, x: &mut u32, tile: Workgroup<[Shared<u32>; 64]>) {
    tile[local_index() as usize].set(*x);
    barrier();
    fold_tile(&tile, 0, len as usize);
    *x = tile[0].get();
}

#[kernel]
fn look_up(table: &[u32], x: &mut u32) {
    assert!(*x != 7, "seven");
    *x = table[*x as usize];
}

static CONSTANT: [u32; 4] = [10, 11, 12, 13];

/// Reads through a pointer that the low bits of `x` choose, and writes through it where it may.
#[kernel(workgroup_size(16))]
fn anywhere(buffer: &mut [u32; 4], x: &mut u32, shared: Workgroup<[Shared<[u32; 4]>; 16]>) {
    let (cell, mut stack) = (&shared[local_index() as usize], [30, 31, 32, 33]);
    cell.set([20, 21, 22, 23]);
    let in_cell = core::ptr::from_ref(cell).cast_mut().cast::<[u32; 4]>();
    let places = [&raw mut *buffer, (&raw const CONSTANT).cast_mut(), in_cell, &raw mut stack];
    let (which, index) = (*x as usize % 4, *x as usize / 4 % 4);
    let place = black_box(places)[which];
    // SAFETY: each place is alive, and only the constant is read-only or seen by others.
    unsafe {
        *x = (*place)[index];
        if which != 1 {
            (*place)[0] += 100;
        }
    }
    *x += 1000 * cell.get()[0] + 1_000_000 * stack[0];
}

static mut TALLY: u32 = 40;

#[kernel(workgroup_size(2))]
fn quote_everything(x: &mut u32, shared: Workgroup<[AtomicU32; 2]>) {
    let mut text = String::from("id-");
    text.push(char::from(b'a' + *x as u8 % 26));
    let list: Vec<u32> = (0..*x).collect();
    // SAFETY: each invocation has its own mutable statics.
    let tally = unsafe { &mut *(&raw mut TALLY) };
    *tally += *x;
    shared[local_index() as usize].store(*x * 2, Relaxed);
    barrier();
    assert!(*x != 3, "{text} {list:?} {tally} {:?}", *shared);
}

#[kernel]
fn print_then_change(x: &mut u32) {
    print!("{x}");
    *x += 100;
    print!(" {x};");
    *x += 100;
}
