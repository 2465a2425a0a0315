//! Kernels with mistakes for the checker to find, and with code that no device can run.

#![no_std]

use core::hint::black_box;
use core::mem::MaybeUninit;

use spirant_std::prelude::*;

#[kernel(workgroup_size(4))]
fn race(x: &mut u32, tile: Workgroup<[Shared<u32>; 4]>) {
    let lane = local_index() as usize;
    tile[lane].set(*x); // racing write
    *x = tile[3 - lane].get(); // racing read
}

#[kernel(workgroup_size(4))]
fn divergent(x: &mut u32) {
    if *x < 2 {
        barrier(); // for some only
    }
    *x += 1;
}

#[kernel]
fn overrun(x: &mut u32) {
    let words = black_box([1, 2, 3]);
    // SAFETY: none; an `x` of 3 is the mistake.
    *x = unsafe { *words.get_unchecked(*x as usize) }; // past the end
}

#[kernel]
fn uninitialised(x: &mut u32) {
    let mut words = [MaybeUninit::<u32>::uninit(); 4];
    words[..3].fill(MaybeUninit::new(5));
    let words = black_box(&mut words);
    // SAFETY: none; an `x` of 3 is the mistake.
    if unsafe { words[*x as usize % 4].assume_init() } == 5 { // never written
        increment(x);
    }
}

#[inline(never)]
fn increment(x: &mut u32) {
    *x += 1;
}

unsafe extern "C" {
    safe fn getpid() -> u32;
}

#[inline(never)]
fn process() -> u32 {
    getpid() + 1 // the system call
}

fn salted(x: u32) -> u32 {
    x ^ process() // asks for the process
}

#[kernel]
fn system_call(x: &mut u32) {
    *x = salted(*x); // salts
}

#[inline(never)]
fn ticks() -> u32 {
    let ticks: u64;
    // SAFETY: these only read a counter.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        core::arch::asm!("rdtsc", out("rax") ticks, out("rdx") _); // x86_64 counter
        #[cfg(target_arch = "aarch64")]
        core::arch::asm!("mrs {}, cntvct_el0", out(reg) ticks); // aarch64 counter
    }
    ticks as u32
}

#[kernel]
fn assembly(x: &mut u32) {
    *x += ticks(); // reads the clock
}

/// The other kernels' system call and assembly are in the same crate.
#[kernel]
fn innocent(x: &mut u32) {
    *x += 1;
}

/// Makes a message read the cell itself.
struct Shown<'a>(&'a Shared<u32>);

impl core::fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.get().fmt(f)
    }
}

/// Its messages read an invocation's own byte and cell, while its neighbours write theirs.
#[kernel(workgroup_size(4))]
fn neighbourly(x: &mut u8, tile: Workgroup<[Shared<u32>; 4]>) {
    let own = &tile[local_index() as usize];
    own.set(u32::from(*x) * 10);
    *x += 1;
    spirant_std::println!("{x} {}", Shown(own));
    assert!(*x != 3, "{x} {}", Shown(own));
}
