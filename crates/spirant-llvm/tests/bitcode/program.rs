//! Ordinary Rust, with trait objects, formatting, unwinding and deep inlining.

use std::fmt::{Display, Write};

pub fn describe(items: &[&dyn Display], width: usize) -> String {
    let mut text = String::new();
    for (n, item) in items.iter().enumerate().filter(|(n, _)| n % 3 != 1) {
        write!(text, "{n}: {item:>width$}").unwrap();
    }
    text
}

pub fn name(n: u8) -> &'static str {
    match n {
        0 => "zero",
        1 => "one",
        2 => "two",
        3 => "three",
        _ => "many",
    }
}

pub fn mix(words: &[u64], seed: u128) -> Option<f32> {
    let sum = words.iter().try_fold(seed, |sum, &word| sum.checked_mul(word.rotate_left(7).into()))?;
    Some((sum % 1_000_000_007) as f32 / words[3] as f32)
}
