//! A kernel in a crate that links `std`.

#[spirant_std::kernel]
fn roots(x: &mut u32) {
    assert!(*x != 0, "{x} is too few");
    let roots: Vec<f32> = (0..*x).map(|n| (n as f32).sqrt().round()).collect();
    *x = std::hint::black_box(roots).iter().sum::<f32>() as u32;
}
