//! A Rust library, with a heap and a panic of its own.

#![no_std]

extern crate alloc;
extern crate spirant_std;

#[unsafe(no_mangle)]
pub extern "C" fn rust_digits(mut x: u32) -> u32 {
    assert!(x != 13, "{x} is unlucky");
    let mut digits = alloc::vec::Vec::new();
    while x > 0 {
        digits.push(x % 10);
        x /= 10;
    }
    digits.iter().fold(0, |reversed, digit| reversed * 10 + digit)
}
