//! AArch64's instructions for SHA-256. Every Apple CPU has them, so there crates use them without
//! asking.

use spirant_ir::{BinaryOp, Builder, Type, Value};

use super::expansion::{Declared, Expansion, build_vector, lanes};

pub fn find(d: &Declared<'_>) -> Option<Expansion> {
    let ty = Type::I32.with_lanes(4);
    match d.name.strip_prefix("llvm.aarch64.crypto.sha256")? {
        "h" => d.value(&[ty; 3], ty, |b, args| rounds(b, args[0], args[1], args[2])[0]),
        "h2" => d.value(&[ty; 3], ty, |b, args| rounds(b, args[1], args[0], args[2])[1]),
        "su0" => d.value(&[ty; 2], ty, |b, args| {
            let words = [lanes(b, args[0]), lanes(b, args[1])].concat();
            build_vector(b, 4, |b, n| {
                let mixed = small_sigma(b, words[n + 1], [7, 18], 3);
                b.add(words[n], mixed)
            })
        }),
        "su1" => d.value(&[ty; 3], ty, |b, args| {
            // The schedule's last eight words, to which the next four are added.
            let mut words = [lanes(b, args[1]), lanes(b, args[2])].concat();
            for (n, partial) in lanes(b, args[0]).into_iter().enumerate() {
                let mixed = small_sigma(b, words[n + 6], [17, 19], 10);
                let next = sum(b, partial, &[words[n + 1], mixed]);
                words.push(next);
            }
            b.vector(&words[8..])
        }),
        _ => None,
    }
}

/// Both halves of the state after four rounds. `inputs` have their constants added.
fn rounds(b: &mut Builder<'_>, first: Value, second: Value, inputs: Value) -> [Value; 2] {
    let mut state = [lanes(b, first), lanes(b, second)].concat();
    for input in lanes(b, inputs) {
        let differs = b.xor(state[0], state[1]);
        let majority = choose(b, differs, state[2], state[0]);
        let choice = choose(b, state[4], state[5], state[6]);
        let (low, high) =
            (rotations(b, state[0], &[2, 13, 22]), rotations(b, state[4], &[6, 11, 25]));
        let common = sum(b, state[7], &[high, choice, input]);
        (state[3], state[7]) = (b.add(state[3], common), sum(b, common, &[low, majority]));
        state.rotate_right(1);
    }
    [b.vector(&state[..4]), b.vector(&state[4..])]
}

fn sum(b: &mut Builder<'_>, first: Value, rest: &[Value]) -> Value {
    rest.iter().fold(first, |total, &term| b.add(total, term))
}

/// Bit by bit.
fn choose(b: &mut Builder<'_>, mask: Value, set: Value, clear: Value) -> Value {
    let differs = b.xor(set, clear);
    let flips = b.and(differs, mask);
    b.xor(clear, flips)
}

/// The exclusive or of a word rotated right by each count.
fn rotations(b: &mut Builder<'_>, word: Value, counts: &[u64]) -> Value {
    let zero = b.word(0);
    counts.iter().fold(zero, |all, &count| {
        let low = b.binary_imm(BinaryOp::LShr, word, count);
        let high = b.binary_imm(BinaryOp::Shl, word, 32 - count);
        let rotated = b.or(low, high);
        b.xor(all, rotated)
    })
}

fn small_sigma(b: &mut Builder<'_>, word: Value, counts: [u64; 2], shift: u64) -> Value {
    let (rotated, shifted) =
        (rotations(b, word, &counts), b.binary_imm(BinaryOp::LShr, word, shift));
    b.xor(rotated, shifted)
}
