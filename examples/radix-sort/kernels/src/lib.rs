//! One pass of a radix sort, which orders keys by one digit and keeps the order of equal ones.
//!
//! Each workgroup takes one block of keys. Nothing orders workgroups within a launch, so a pass is
//! three launches: `count`, `scan` and `scatter`.

#![no_std]
#![forbid(unsafe_code)]

use spirant_std::prelude::*;

pub const DIGIT_BITS: u32 = 4;
/// The values that a digit can have.
pub const DIGITS: usize = 1 << DIGIT_BITS;
/// Keys in a block, and invocations in a workgroup.
pub const BLOCK: usize = 128;

fn digit(key: u32, shift: u32) -> usize {
    (key >> shift) as usize % DIGITS
}

/// This block's place in a table that has a row for each digit.
fn cell(digit: usize) -> usize {
    digit * workgroup_count().x as usize + workgroup_id().x as usize
}

/// Fills the table with how often each digit occurs in each block.
#[kernel(workgroup_size(BLOCK))]
pub fn count(
    shift: u32,
    keys: &[u32],
    table: &[Shared<u32>],
    seen: Workgroup<[AtomicU32; DIGITS]>,
) {
    // The last block may be short. Its spare invocations must still reach the barrier.
    if let Some(&key) = keys.get(global_id().x as usize) {
        seen[digit(key, shift)].fetch_add(1, Ordering::Relaxed);
    }
    barrier();
    let lane = local_index() as usize;
    if lane < DIGITS {
        table[cell(lane)].set(seen[lane].load(Ordering::Relaxed));
    }
}

/// With a workgroup to each row of the table, replaces each count by the sum of those before it.
#[kernel(workgroup_size(BLOCK))]
pub fn scan(table: &[Shared<u32>], totals: &[Shared<u32>], sums: Workgroup<[Shared<u32>; BLOCK]>) {
    let (digit, lane) = (workgroup_id().x as usize, local_index() as usize);
    let blocks = table.len() / DIGITS;
    let row = &table[digit * blocks..][..blocks];
    let share = blocks.div_ceil(BLOCK);
    let mine = &row[blocks.min(lane * share)..blocks.min((lane + 1) * share)];

    let own: u32 = mine.iter().map(Shared::get).sum();
    let mut through_mine = own;
    for step in 0..BLOCK.ilog2() {
        sums[lane].set(through_mine);
        barrier();
        if let Some(earlier) = lane.checked_sub(1 << step) {
            through_mine += sums[earlier].get();
        }
        barrier();
    }

    let mut before = through_mine - own;
    for cell in mine {
        let count = cell.get();
        cell.set(before);
        before += count;
    }
    if lane == BLOCK - 1 {
        totals[digit].set(through_mine);
    }
}

/// Moves each key behind those with a lower digit, and those with the same one that came earlier.
#[kernel(workgroup_size(BLOCK))]
pub fn scatter(
    shift: u32,
    keys: &[u32],
    table: &[u32],
    totals: &[u32],
    sorted: &[Shared<u32>],
    holders: Workgroup<[[AtomicU32; BLOCK / 32]; DIGITS]>,
) {
    // For each digit, `holders` has a bit for each invocation whose key has it.
    let (word, bit) = (local_index() as usize / 32, 1 << (local_index() % 32));
    let key = keys.get(global_id().x as usize).copied();
    if let Some(key) = key {
        holders[digit(key, shift)][word].fetch_or(bit, Ordering::Relaxed);
    }
    barrier();
    let Some(key) = key else { return };
    let digit = digit(key, shift);
    let bits = |word: usize| holders[digit][word].load(Ordering::Relaxed);
    let in_earlier_words: u32 = (0..word).map(|word| bits(word).count_ones()).sum();
    let in_block = in_earlier_words + (bits(word) & (bit - 1)).count_ones();
    let lower: u32 = totals[..digit].iter().sum();
    sorted[(lower + table[cell(digit)] + in_block) as usize].set(key);
}
