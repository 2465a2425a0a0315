//! Arithmetic that naga would misread in its usual form, or that WGSL lacks.

use core::hint::black_box;

fn next(seed: u32) -> u32 {
    seed.wrapping_mul(0x9e37_79b9).rotate_left(13) ^ 0x5bd1_e995
}

fn digest(words: impl IntoIterator<Item = u32>) -> u32 {
    words.into_iter().fold(0, |hash, word| next(hash ^ word))
}

pub fn signed_words(seed: u32) -> u32 {
    let (a, b) = (seed as i32, next(seed) as i32 >> (seed % 24) | 2);
    let quotients = [a.wrapping_div(b), a.wrapping_rem(b), a / 7];
    let others = [a >> (seed % 32), a.min(b), a.max(b), a.wrapping_abs(), (b as f32 * 0.25) as i32];
    digest(quotients.into_iter().chain(others).map(|word| word as u32))
}

pub fn high_products(seed: u32) -> u32 {
    let (a, b) = (seed, if seed.is_multiple_of(3) { u32::MAX } else { next(seed) });
    let (unsigned, signed) =
        (u64::from(a) * u64::from(b), i64::from(a as i32) * i64::from(b as i32));
    let wide = u128::from(unsigned) * u128::from(signed as u64);
    digest([
        (unsigned >> 32) as u32,
        (signed >> 32) as u32,
        (wide >> 64) as u32,
        (wide >> 96) as u32,
    ])
}

#[allow(clippy::neg_cmp_op_on_partial_ord)]
pub fn odd_floats(seed: u32) -> u32 {
    let pick = |n: u32| match n % 5 {
        0 => f32::NAN,
        1 => f32::INFINITY,
        2 => f32::NEG_INFINITY,
        3 => 1.5,
        _ => -2.0,
    };
    let (a, b) = (black_box(pick(seed)), black_box(pick(seed / 5)));
    let tests = [a == b, a != b, a < b, !(a < b), a <= b, !(a >= b), a.is_nan(), a.is_finite()];
    let extremes = [a.min(b), a.max(b)].map(|x| if x.is_nan() { 1 } else { x.to_bits() });
    digest(tests.map(u32::from).into_iter().chain(extremes).chain([a as i32 as u32, b as u32]))
}

pub fn soft_doubles(seed: u32) -> u32 {
    let wide = |word| f64::from_bits(u64::from(word) << 32 | u64::from(next(word)));
    let (a, b) = (wide(seed), f64::from(next(seed) as i32) / 1024.0);
    let results = [a + b, a * b, a / b, f64::from(a as f32), f64::from(b as i32) - b];
    let bits = results.map(|x| if x.is_nan() { 1 } else { x.to_bits() });
    digest(bits.into_iter().flat_map(|bits| [bits as u32, (bits >> 32) as u32]))
}

pub fn parsed_double(seed: u32) -> u32 {
    let text = b"d.ddde-d"
        .map(|c| if c == b'd' { b'0' + (next(seed ^ u32::from(c)) % 10) as u8 } else { c });
    let bits = str::from_utf8(&text).unwrap().parse::<f64>().unwrap().to_bits();
    digest([bits as u32, (bits >> 32) as u32])
}
