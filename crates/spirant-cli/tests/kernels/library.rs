//! A kernel for each part of spirant-std.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

use alloc::{boxed::Box, vec, vec::Vec};
use core::hint::black_box;
use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::Relaxed;

use spirant_std::prelude::*;

#[kernel(workgroup_size(4, 2, 2))]
fn ids(out: &mut [[u32; 3]; 7]) {
    let index = Dim3 { x: local_index(), y: 0, z: 0 };
    let (size, count) = (workgroup_size(), workgroup_count());
    *out = [global_id(), local_id(), index, workgroup_id(), size, count, launch_size()]
        .map(Into::into);
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Line {
    slope: u32,
    offset: u32,
}

type Bytes<'a> = &'a [u8];

#[kernel]
fn parameters(
    Line { slope, offset }: Line,
    mut flag: u8,
    bytes: Bytes,
    one: &[u16; 2],
    own: &mut u32,
) {
    flag += bytes[global_id().x as usize];
    *own += slope * u32::from(flag) + offset + u32::from(one[1]) * bytes.len() as u32;
}

#[kernel(workgroup_size(8))]
fn cells(
    bytes: &[Shared<u8>],
    pairs: &[Shared<[f32; 2]>],
    tile: Workgroup<[Shared<u8>; 8]>,
    never_set: Workgroup<Shared<u64>>,
) {
    let (at, lane) = (global_id().x as usize, local_index() as usize);
    tile[lane].update(|zero| zero + bytes[at].get());
    barrier();
    bytes[at].set(tile[7 - lane].get() + never_set.get() as u8);
    pairs[pairs.len() - 1 - at].set([at as f32, 0.5]);
}

#[kernel(workgroup_size(32))]
fn atomics(
    words: &[AtomicU32; 7],
    signed: &[AtomicI32; 2],
    bytes: &[AtomicU8; 4],
    floats: &[AtomicF32; 6],
    local: Workgroup<AtomicF32>,
) {
    let n = global_id().x;
    words[0].fetch_add(n, Relaxed);
    words[1].fetch_sub(1, Ordering::SeqCst);
    words[2].fetch_or(1 << (n % 20), Ordering::AcqRel);
    words[3].fetch_and(!(1 << (n % 4)), Relaxed);
    words[4].fetch_xor(n * n, Relaxed);
    words[5].fetch_max(n, Relaxed);
    let _ = words[6].fetch_update(Relaxed, Relaxed, |old| Some(old.wrapping_mul(3)));
    signed[0].fetch_min(5 - n as i32, Relaxed);
    signed[1].fetch_max(5 - n as i32, Relaxed);
    bytes[n as usize % 3].fetch_add(10, Relaxed);
    floats[0].fetch_sub(0.25, Relaxed);
    floats[1].fetch_min(3.0 - n as f32, Relaxed);
    floats[2].fetch_max(n as f32, Relaxed);
    local.fetch_add(n as f32, Relaxed);
    barrier();
    if local_index() == 0 {
        floats[3].fetch_add(local.load(Relaxed), Relaxed);
    }
    if n == 9 {
        floats[5].store(floats[4].swap(1.5, Relaxed), Relaxed);
    }
}

/// Takes a value in the first word.
#[kernel(workgroup_size(128))]
fn exchanges(out: &mut [u32; 19]) {
    use subgroup::*;
    let (x, odd) = (out[0], out[0] % 2 == 1);
    let votes = [elect(), all(odd), any(odd), all(x < 1000), any(x >= 1000)];
    let mask = ballot(odd);
    barrier();
    *out = [
        x,
        id(),
        lane(),
        size(),
        count(),
        votes.iter().rfold(0, |bits, &vote| bits * 2 + u32::from(vote)),
        mask as u32,
        (mask >> 32) as u32,
        (mask >> 64) as u32,
        (mask >> 96) as u32,
        broadcast(x, size() - 1),
        broadcast_first(x as f32) as u32,
        shuffle(x as i32, size() - 1 - lane()) as u32,
        shuffle_xor(x, 1),
        shuffle_up(x, 1),
        shuffle_down(x, 2),
        // Only the lanes that take a branch take part.
        if odd { sum(x) } else { 0 },
        if odd { broadcast_first(x) } else { 0 },
        u32::from(!odd && elect()),
    ];
}

macro_rules! folds {
    ($name:ident, $ty:ty, $($fold:ident)*) => {
        /// Takes a value in the first element. Gives the subgroup's id and the lane, then the folds.
        #[kernel(workgroup_size(32))]
        fn $name(out: &mut [$ty; 24]) {
            let x = out[0];
            let results = [subgroup::id() as $ty, subgroup::lane() as $ty, $(subgroup::$fold(x)),*];
            out[1..][..results.len()].copy_from_slice(&results);
        }
    };
    ($name:ident, $ty:ty; $($more:ident)*) => {
        folds!($name, $ty, sum inclusive_sum exclusive_sum product inclusive_product
            exclusive_product min inclusive_min exclusive_min max inclusive_max exclusive_max $($more)*);
    };
    ($name:ident, $ty:ty) => {
        folds!($name, $ty; and inclusive_and exclusive_and or inclusive_or exclusive_or
            xor inclusive_xor exclusive_xor);
    };
}

folds!(folds_u32, u32);
folds!(folds_i32, i32);
folds!(folds_f32, f32;);

#[kernel]
fn maths_f32(pairs: &[[f32; 2]], out: &mut [f32; 38]) {
    let [x, y] = pairs[global_id().x as usize];
    *out = include!("float_methods.in");
}

#[kernel]
fn maths_f64(pairs: &[[f64; 2]], out: &mut [f64; 38]) {
    let [x, y] = pairs[global_id().x as usize];
    *out = include!("float_methods.in");
}

/// Reads both clocks before and after some work on the last element.
#[kernel]
fn timed(out: &mut [u64; 5]) {
    use spirant_std::clock;
    let before = [clock::device(), clock::subgroup()];
    let mut x = out[4] as u32;
    while x > 0 && x < 5000 {
        x += 1 + x % 3;
    }
    *out = [before[0], before[1], clock::device(), clock::subgroup(), x.into()];
}

#[kernel]
fn printing(x: &mut u32) {
    print!("{:>3}|", { *x });
    println!("{:?} {:.2}", [Some(*x), None], *x as f32 / 8.0);
    *x = dbg!(*x + 1);
    eprintln!("done");
}

#[kernel]
fn panicking(x: &mut u32) {
    assert!(*x != 3, "{} is {:?}", x, "unlucky");
    *x += 10;
}

/// Allocates far more in all than the heap holds, in blocks that must be joined to be of use.
#[kernel]
fn churn(x: &mut u32) {
    #[repr(align(256))]
    struct Aligned(u32);
    for round in 0..50 {
        let small: Vec<_> = (0..40).map(|n| black_box(Box::new([n; 8]))).collect();
        let aligned = black_box(Box::new(Aligned(small[round % 40][7])));
        assert!(black_box(&raw const *aligned).is_aligned());
        drop(small);
        let mut grown = Vec::new();
        (0..200).for_each(|n| grown.push(n));
        *x += black_box(grown).iter().sum::<u32>() + aligned.0;
    }
}

#[kernel]
fn exhaust(x: &mut u32) {
    *x = black_box(vec![1u8; *x as usize]).len() as u32 + 1;
}
