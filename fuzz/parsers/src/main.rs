//! Fuzzes the parsers with libFuzzer. `run` builds and starts it; docs/fuzzing.md says how.
//!
//! `FUZZ_TARGET` names the target. `FUZZ_FOLDER` holds its corpus, which is seeded if it is
//! missing, and the faults that are found.

#![no_main]

#[allow(dead_code, unused_imports, reason = "the command has no library to take it from")]
#[path = "../../../crates/spirant-cli/src/data/mod.rs"]
mod data;
mod faults;
mod mutate;
mod seeds;
mod targets;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use targets::{TARGETS, Target};

static FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| env::var_os("FUZZ_FOLDER").expect("FUZZ_FOLDER is not set").into());

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").expect("FUZZ_TARGET is not set");
    TARGETS.iter().find(|target| target.name == name).expect("there is no such target")
});

static STOCK: LazyLock<mutate::Stock> = LazyLock::new(|| {
    let files = fs::read_dir(FOLDER.join("seeds").join(TARGET.name)).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    mutate::Stock::new(paths.iter().map(|path| fs::read(path).unwrap()).collect())
});

fn start() {
    faults::record_panics();
    let folder = FOLDER.join("seeds").join(TARGET.name);
    fs::create_dir_all(&folder).unwrap();
    if folder.read_dir().unwrap().next().is_none() {
        for (number, seed) in (TARGET.seeds)().iter().enumerate() {
            fs::write(folder.join(number.to_string()), seed).unwrap();
        }
    }
}

fuzz_target!(init: start(), |input: &[u8]| faults::watch(input, TARGET.run));

fuzz_mutator!(|room: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let mut input = room[..size].to_vec();
    if random.u8(..5) == 0 || (TARGET.mutate)(&mut input, &STOCK, &mut random).is_none() {
        return libfuzzer_sys::fuzzer_mutate(room, size, most);
    }
    input.truncate(most);
    room[..input.len()].copy_from_slice(&input);
    input.len()
});
