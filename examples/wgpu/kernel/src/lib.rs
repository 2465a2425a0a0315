//! Factorises numbers, with a heap, recursion and a panic: three things that WGSL does not have.

#![no_std]

extern crate alloc;

use alloc::vec::Vec;

use spirant_std::prelude::*;

fn factorise(n: u32, from: u32, factors: &mut Vec<u32>) {
    match (from..).take_while(|&d| d <= n / d).find(|&d| n.is_multiple_of(d)) {
        Some(divisor) => {
            factorise(n / divisor, divisor, factors);
            factors.push(divisor);
        }
        None => factors.push(n),
    }
}

/// The sum of the distinct prime factors of `n`, each raised to `power`.
pub fn factor_sum(n: u32, power: u32) -> u64 {
    assert!(n > 1, "{n} has no prime factors");
    let mut factors = Vec::new();
    factorise(n, 2, &mut factors);
    factors.dedup();
    factors.iter().map(|&factor| u64::from(factor).pow(power)).sum()
}

/// One sum for each number.
#[kernel]
pub fn factor_sums(power: u32, numbers: &[u32], sum: &mut u64) {
    *sum = factor_sum(numbers[global_id().x as usize], power);
}
