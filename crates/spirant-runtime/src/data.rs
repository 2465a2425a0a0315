//! Which bytes are values of a type, as `spirant-build` learnt from rustc.

use std::ops::RangeInclusive;

/// What must be checked of an element that a kernel may have written.
pub struct Data {
    /// All of them hold for a valid element.
    pub rules: &'static [Rule],
    /// Whether it has private fields, whose invariants no rule describes.
    pub is_opaque: bool,
}

/// A condition on bytes.
pub enum Rule {
    /// The little-endian number at an offset, of so many bytes, is in one of the ranges.
    Within(usize, usize, &'static [RangeInclusive<u128>]),
    /// From an offset on, at a stride, so many values each obey the rules.
    Each(usize, usize, usize, &'static [Rule]),
    /// One of these lists of rules holds.
    Any(&'static [&'static [Rule]]),
}

/// It recurses as deep as types nest.
pub fn holds(rules: &[Rule], bytes: &[u8]) -> bool {
    rules.iter().all(|rule| match *rule {
        Rule::Within(offset, size, ranges) => {
            let bytes = bytes[offset..][..size].iter().rev();
            let number = bytes.fold(0, |high, &byte| high << 8 | u128::from(byte));
            ranges.iter().any(|range| range.contains(&number))
        }
        Rule::Each(offset, stride, count, rules) => {
            (0..count).all(|index| holds(rules, &bytes[offset + index * stride..]))
        }
        Rule::Any(choices) => choices.iter().any(|rules| holds(rules, bytes)),
    })
}
