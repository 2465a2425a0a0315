#![no_std]

#[spirant_std::kernel]
pub fn saxpy(a: f32, x: &[f32], y: &mut f32) {
    *y += a * x[spirant_std::global_id().x as usize];
}
