//! Compute shaders in rust-gpu's dialect, which share memory through `&mut`.

#![cfg_attr(target_arch = "spirv", no_std)]
#![deny(warnings)]

use core::sync::atomic::{AtomicU32, Ordering};

use spirv_std::arch::{self, workgroup_memory_barrier_with_group_sync as barrier};
use spirv_std::glam::{Mat4, UVec2, UVec3, Vec2, Vec3, Vec4};
use spirv_std::memory::{Scope, Semantics};
use spirv_std::num_traits::Float;
use spirv_std::{ByteAddressableBuffer, RuntimeArray, ScalarComposite, TypedBuffer, float, spirv};

const SIZE: usize = 64;

#[inline(never)]
fn fold(shared: &mut [u32; SIZE], lane: usize, half: usize) {
    if lane < half {
        shared[lane] += shared[lane + half];
    }
    barrier();
}

/// Every invocation reads the total, so a load that moved across a barrier would show.
#[spirv(compute(threads(SIZE)))]
pub fn reduce(
    #[spirv(global_invocation_id)] id: UVec3,
    #[spirv(local_invocation_index)] lane: u32,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 0)] input: &[u32],
    #[spirv(storage_buffer, descriptor_set = 0, binding = 1)] sums: &mut [u32],
    #[spirv(workgroup)] shared: &mut [u32; SIZE],
) {
    let (id, lane) = (id.x as usize, lane as usize);
    shared[lane] = input.get(id).copied().unwrap_or(0);
    barrier();
    let mut half = SIZE / 2;
    while half > 4 {
        if lane < half {
            shared[lane] += shared[lane + half];
        }
        barrier();
        half /= 2;
    }
    while half > 0 {
        fold(shared, lane, half);
        half /= 2;
    }
    sums[id] = shared[0];
}

/// Those that index past the end panic between two barriers.
#[spirv(compute(threads(8)))]
pub fn panics(
    #[spirv(local_invocation_index)] lane: u32,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 0)] input: &[u32],
    #[spirv(storage_buffer, descriptor_set = 0, binding = 1)] output: &mut [u32],
) {
    let lane = lane as usize;
    output[lane] = 1;
    barrier();
    output[lane] = input[lane];
    barrier();
    output[lane] += 100;
}

#[repr(C)]
pub struct Light {
    place: Vec3,
    power: f32,
    scale: f32,
    shift: Vec2,
    color: Vec4,
    turn: Mat4,
}

#[spirv(compute(threads(1)))]
pub fn layout(
    #[spirv(uniform, descriptor_set = 0, binding = 0)] light: &Light,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 1)] points: &[Vec3],
    #[spirv(storage_buffer, descriptor_set = 1, binding = 0)] out: &mut [f32; 9],
    #[spirv(push_constant)] column: &u32,
    #[spirv(spec_constant(id = 3, default = 7))] seven: u32,
) {
    let Light { place, power, scale, shift, color, turn } = light;
    let (turn, count) = (turn.col(*column as usize).y, points.len() as f32);
    *out = [place.z, *power, *scale, shift.y, color.x, turn, count, points[1].x, seven as f32];
}

#[spirv(compute(threads(1)))]
pub fn maths(#[spirv(storage_buffer, descriptor_set = 0, binding = 0)] x: &mut [f32; 6]) {
    let length = Vec2::from_angle(x[3]).dot(Vec2::new(3.0, 4.0).normalize() * x[4].sqrt());
    let rounded = float::f16_to_f32(float::f32_to_f16(x[5]));
    *x = [x[0].sin(), x[1].powf(2.5), x[2].ln(), length, x[4].floor(), rounded];
}

#[spirv(compute(threads(32)))]
pub fn atomics(
    #[spirv(global_invocation_id)] id: UVec3,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 0)] words: &mut RuntimeArray<i32>,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 1)] total: &mut f32,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 2)] cell: &AtomicU32,
) {
    const DEVICE: u32 = Scope::Device as u32;
    const NONE: u32 = Semantics::NONE.bits();
    unsafe {
        arch::atomic_i_add::<_, DEVICE, NONE>(words.index_mut(0), id.x as i32);
        arch::atomic_s_min::<_, DEVICE, NONE>(words.index_mut(1), 5 - id.x as i32);
        arch::atomic_compare_exchange::<_, DEVICE, NONE, NONE>(words.index_mut(2), 9, 0);
        arch::atomic_f_add::<_, DEVICE, NONE>(total, 0.5);
    }
    cell.fetch_add(2, Ordering::Relaxed);
}

#[derive(Clone, Copy, ScalarComposite)]
struct Pair {
    place: UVec2,
    is_odd: bool,
}

#[spirv(compute(threads(4)))]
pub fn subgroups(
    #[spirv(subgroup_local_invocation_id)] lane: u32,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 0)] out: &mut [[u32; 5]],
) {
    let pair = Pair { place: UVec2::new(lane, 10 * lane), is_odd: lane % 2 == 1 };
    let other = arch::subgroup_shuffle_xor(pair, 1);
    out[lane as usize] = [
        other.place.y + other.is_odd as u32,
        arch::subgroup_inclusive_i_add(pair.place).y,
        arch::subgroup_s_min(1 - lane as i32).unsigned_abs(),
        arch::subgroup_ballot(pair.is_odd).x,
        arch::subgroup_f_max(lane as f32 * 2.0) as u32,
    ];
}

/// lavapipe gives one length to all of a subgroup, so each buffer has a workgroup.
#[spirv(compute(threads(1)))]
pub fn buffers(
    #[spirv(workgroup_id)] group: UVec3,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 0)] all: &mut [TypedBuffer<[u32]>; 2],
) {
    let words: &mut [u32] = &mut all[group.x as usize];
    let len = words.len() as u32;
    let mut bytes = ByteAddressableBuffer::from_mut_slice(words);
    unsafe { bytes.store(4, bytes.load::<UVec2>(0) + len) };
}

fn fibonacci(n: u32) -> u32 {
    if n < 2 { n } else { fibonacci(n - 1) + fibonacci(n - 2) }
}

#[spirv(compute(threads(2)))]
pub fn language(
    #[spirv(local_invocation_index)] lane: u32,
    #[spirv(storage_buffer, descriptor_set = 0, binding = 0)] words: &mut [u32],
) {
    let word = &mut words[lane as usize];
    let steps: [&dyn Fn(u32) -> u32; 2] = [&fibonacci, &|n| (u128::from(n).pow(30) >> 90) as u32];
    *word = steps[lane as usize](*word);
}
