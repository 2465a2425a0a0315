#![no_std]

use spirant_std::kernel;

struct Ray {
    origin: f32,
    steps: u32,
    far: u64,
}

fn advance(ray: &Ray, by: u32) -> u32 {
    let scaled = ray.steps * 3 + by;
    scaled ^ (ray.far >> 30) as u32 ^ ray.origin as u32
}

#[kernel]
pub fn stepping(seed: u32, out: &mut u32) {
    let far = u64::from(seed) * 0x8000_0001;
    let ray = Ray { origin: seed as f32 / 2.0, steps: seed + 1, far };
    let mut total = 0u32;
    for turn in 0..seed {
        total = total.wrapping_mul(5) ^ advance(&ray, turn);
    }
    *out = total;
}

fn look_up(table: &[u32], at: u32) -> u32 {
    table[at as usize]
}

#[cold]
#[inline(never)]
fn give_up(depth: u32) -> ! {
    panic!("gave up at {depth}")
}

#[inline(never)]
fn descend(table: &[u32], depth: u32, at: u32) -> u32 {
    match (depth, at) {
        (0, 99) => give_up(depth + table[0]),
        (0, _) => look_up(table, at),
        _ => descend(table, depth - 1, at).rotate_left(depth) / depth,
    }
}

#[kernel]
pub fn failing(table: &[u32], depth: u32, at: &mut u32) {
    *at = descend(table, depth, *at);
}
