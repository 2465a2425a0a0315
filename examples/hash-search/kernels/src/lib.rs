//! A proof of work, with the `sha2` crate as it is published.

#![no_std]
#![forbid(unsafe_code)]

use sha2::{Digest, Sha256};
use spirant_std::prelude::*;

/// Asks for a number that, hashed after the challenge, gives a hash that starts with zeros.
#[derive(Clone, Copy)]
pub struct Puzzle {
    pub challenge: [u8; 32],
    pub zero_bits: u32,
}

impl Puzzle {
    pub fn new(text: &str, zero_bits: u32) -> Self {
        Self { challenge: Sha256::digest(text).into(), zero_bits }
    }

    pub fn hash(&self, number: u32) -> [u8; 32] {
        let hasher = Sha256::new().chain_update(self.challenge).chain_update(number.to_le_bytes());
        hasher.finalize().into()
    }

    pub fn is_solved_by(&self, number: u32) -> bool {
        let [a, b, c, d, ..] = self.hash(number);
        u32::from_be_bytes([a, b, c, d]).leading_zeros() >= self.zero_bits
    }
}

/// Tries one number in each invocation, from `first` on, and keeps the least that works.
#[kernel]
pub fn search(puzzle: Puzzle, first: u32, least: &AtomicU32) {
    let number = first + global_id().x;
    if puzzle.is_solved_by(number) {
        least.fetch_min(number, Ordering::Relaxed);
    }
}
