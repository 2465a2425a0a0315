//! Ordinary Rust gives through wgpu what it gives natively, panics included.

use std::cell::Cell;
use std::path::Path;
use std::sync::Once;

use wgpu_test_kernels::CASES;

use crate::{KERNELS, Subject, words};

/// A message, the name of a file, a line and a column.
type Panic = (String, String, u32, u32);

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: Cell<Option<Panic>> = const { Cell::new(None) };
}

fn file_name(path: &str) -> String {
    Path::new(path).file_name().unwrap().to_string_lossy().into()
}

fn natively(case: fn(u32) -> u32, seed: u32) -> Result<u32, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| match info.location() {
            Some(at) if IS_EXPECTED.get() => {
                let payload = info.payload();
                let owned = payload.downcast_ref::<String>().map(String::as_str);
                let text = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
                CAUGHT.set(Some((text.into(), file_name(at.file()), at.line(), at.column())));
            }
            _ => usual(info),
        }));
    });
    IS_EXPECTED.set(true);
    let result = std::panic::catch_unwind(|| case(seed));
    IS_EXPECTED.set(false);
    result.map_err(|_| CAUGHT.take().unwrap())
}

fn compare(name: &str) {
    let (_, case) = CASES.iter().find(|case| case.0 == name).expect("a case has that name");
    let spread = (1..=67u32).map(|n| n.wrapping_mul(0x9e37_79b9));
    let seeds: Vec<u32> = (0..25).chain([1 << 31, u32::MAX]).chain(spread).collect();
    let args = [bytemuck::cast_slice(&seeds)];
    Subject::new(&KERNELS, Some(name)).run(0, seeds.len() as u32, &args, |args, outcome| {
        for ((at, &seed), result) in (0..).zip(&seeds).zip(words(&args[0])) {
            let found = match outcome.panics.iter().find(|panic| panic.invocation[0] == at) {
                Some(it) if result == seed => {
                    Err((it.text.clone(), file_name(&it.file), it.line, it.column))
                }
                _ => Ok(result),
            };
            assert_eq!(found, natively(*case, seed), "{name}({seed})");
        }
    });
}

#[test]
fn calls() {
    ["function_table", "trait_objects", "tree_recursion"].into_iter().for_each(compare);
}

#[test]
fn heap() {
    ["growing_vec", "boxed_tree"].into_iter().for_each(compare);
}

#[test]
fn panics() {
    ["out_of_bounds", "formatted_message", "unequal_structs"].into_iter().for_each(compare);
}

#[test]
fn numbers() {
    ["signed_words", "high_products"].into_iter().for_each(compare);
    ["odd_floats", "exact_floats", "soft_doubles"].into_iter().for_each(compare);
}

#[test]
fn chosen() {
    let names = std::env::var("SPIRANT_CASES").unwrap_or("deep_in_a_loop".into());
    if names == "all" {
        CASES.iter().for_each(|case| compare(case.0));
    } else {
        names.split(',').for_each(compare);
    }
}
