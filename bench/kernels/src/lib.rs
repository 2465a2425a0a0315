//! Nine kernels as a user would write them. Each has the bindings, workgroup size and results of
//! the GLSL shader of the same name.

#![no_std]
#![forbid(unsafe_code)]

use core::sync::atomic::Ordering::Relaxed;

use glam::{UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};
use spirant_std::prelude::*;

/// Bound by memory.
#[kernel(workgroup_size(256))]
pub fn saxpy(x: &[Vec4], y: &mut Vec4) {
    *y += 2.5 * x[global_id().x as usize];
}

/// 1024 x 1024 pixels. A divergent loop with two exits.
#[kernel(workgroup_size(8, 8))]
pub fn mandelbrot(count: &mut u32) {
    let Dim3 { x, y, .. } = global_id();
    let c = UVec2::new(x, y).as_vec2() * (3.0 / 1024.0) - Vec2::new(2.0, 1.5);
    let (mut z, mut n) = (Vec2::ZERO, 0);
    while n < 256 && z.length_squared() <= 4.0 {
        z = Vec2::new(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        n += 1;
    }
    *count = n;
}

type Tile = [[Shared<f32>; 16]; 16];

/// 512 x 512 matrices, in tiles of workgroup memory.
#[kernel(workgroup_size(16, 16))]
pub fn matmul(a: &[f32], b: &[f32], c: &mut f32, tile_a: Workgroup<Tile>, tile_b: Workgroup<Tile>) {
    const N: usize = 512;
    let (column, row) = (global_id().x as usize, global_id().y as usize);
    let (x, y) = (local_id().x as usize, local_id().y as usize);
    let mut sum = 0.0;
    for t in (0..N).step_by(16) {
        tile_a[y][x].set(a[row * N + t + x]);
        tile_b[y][x].set(b[(t + y) * N + column]);
        barrier();
        for (left, right) in tile_a[y].iter().zip(tile_b.iter()) {
            sum += left.get() * right[x].get();
        }
        barrier();
    }
    *c = sum;
}

/// All pairs of bodies, each a position and a mass. Vector arithmetic over a slice.
#[kernel(workgroup_size(64))]
pub fn nbody(bodies: &[Vec4], force: &mut Vec4) {
    let me = bodies[global_id().x as usize].xyz();
    let pull = |other: &Vec4| {
        let d = other.xyz() - me;
        let inverse = (d.length_squared() + 0.01).rsqrt();
        d * (other.w * inverse * inverse * inverse)
    };
    *force = bodies.iter().map(pull).sum::<Vec3>().extend(0.0);
}

/// The sum of all words, 16 to an invocation. Subgroups, workgroup memory and atomics.
#[kernel(workgroup_size(256))]
pub fn reduce(words: &[u32], total: &AtomicU32, partial: Workgroup<AtomicU32>) {
    let lane = local_id().x as usize;
    let block = &words[workgroup_id().x as usize * 4096..][..4096];
    let sum = (0..16).map(|k| block[k * 256 + lane]).fold(0, u32::wrapping_add);
    let sum = subgroup::sum(sum);
    if subgroup::elect() {
        partial.fetch_add(sum, Relaxed);
    }
    barrier();
    if lane == 0 {
        total.fetch_add(partial.load(Relaxed), Relaxed);
    }
}

/// Inclusive prefix sums within each block of 256. Barriers in a loop.
#[kernel(workgroup_size(256))]
pub fn scan(word: &mut u32, sums: Workgroup<[Shared<u32>; 256]>) {
    let lane = local_id().x as usize;
    sums[lane].set(*word);
    for stride in (0..8).map(|step| 1 << step) {
        barrier();
        let left = lane.checked_sub(stride).map_or(0, |at| sums[at].get());
        barrier();
        sums[lane].update(|sum| sum.wrapping_add(left));
    }
    *word = sums[lane].get();
}

/// Counts bytes, 64 to an invocation.
#[kernel(workgroup_size(256))]
pub fn histogram(bytes: &[u8], bins: &[AtomicU32], local: Workgroup<[AtomicU32; 256]>) {
    let lane = local_id().x as usize;
    let block = &bytes[workgroup_id().x as usize * 16384..][..16384];
    for row in block.chunks_exact(1024) {
        for &byte in &row[lane * 4..][..4] {
            local[usize::from(byte)].fetch_add(1, Relaxed);
        }
    }
    barrier();
    bins[lane].fetch_add(local[lane].load(Relaxed), Relaxed);
}

fn quarter_round(s: &mut [u32; 16], a: usize, b: usize, c: usize, d: usize) {
    for (first, second) in [(16, 12), (8, 7)] {
        s[a] = s[a].wrapping_add(s[b]);
        s[d] = (s[d] ^ s[a]).rotate_left(first);
        s[c] = s[c].wrapping_add(s[d]);
        s[b] = (s[b] ^ s[c]).rotate_left(second);
    }
}

/// One ChaCha20 block to an invocation. A small private array that must end up in registers.
#[kernel(workgroup_size(64))]
pub fn chacha(key: &[u32; 8], stream: &mut [u32; 16]) {
    let mut start = [0; 16];
    start[..4].copy_from_slice(&[0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574]);
    start[4..12].copy_from_slice(key);
    start[12] = global_id().x;
    let mut s = start;
    for _ in 0..10 {
        quarter_round(&mut s, 0, 4, 8, 12);
        quarter_round(&mut s, 1, 5, 9, 13);
        quarter_round(&mut s, 2, 6, 10, 14);
        quarter_round(&mut s, 3, 7, 11, 15);
        quarter_round(&mut s, 0, 5, 10, 15);
        quarter_round(&mut s, 1, 6, 11, 12);
        quarter_round(&mut s, 2, 7, 8, 13);
        quarter_round(&mut s, 3, 4, 9, 14);
    }
    *stream = core::array::from_fn(|i| s[i].wrapping_add(start[i]));
}

/// A rectangle.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Bounds {
    pub low: Vec2,
    pub high: Vec2,
}

impl Bounds {
    fn misses(&self, other: &Self) -> bool {
        self.low.cmpgt(other.high).any() || self.high.cmplt(other.low).any()
    }
}

/// Queries against an implicit binary tree. A private stack, structs in a buffer and early exits.
#[kernel(workgroup_size(64))]
pub fn bvh(nodes: &[Bounds], queries: &[Bounds], hits: &mut u32) {
    let query = queries[global_id().x as usize];
    let (mut stack, mut depth, mut found) = ([0u32; 24], 1, 0);
    while depth > 0 {
        depth -= 1;
        let at = stack[depth];
        if nodes[at as usize].misses(&query) {
            continue;
        }
        let left = 2 * at + 1;
        if left as usize >= nodes.len() {
            found += 1;
        } else {
            stack[depth] = left;
            stack[depth + 1] = left + 1;
            depth += 2;
        }
    }
    *hits = found;
}
