//! The ways in which a plain optimised build breaks barriers and subgroup operations.
//!
//! The guards rest on LLVM flags that carry no promise. So each kernel must run correctly, and
//! must also go wrong with its guard left out, or it no longer probes anything. The broken builds
//! run in the interpreter, where a divergent barrier cannot hang.

use std::path::Path;

use spirant_cargo::Guard;

use crate::harness::{APIS, Done, Folder, fixture, words_arg, words_of};

const KERNELS: &str = "kernels/hazards.rs";

fn inputs() -> Vec<u32> {
    (1..=64).collect()
}

#[track_caller]
fn expect_right(args: &[&str], wanted: &[u32]) {
    let (input, words) = (fixture(KERNELS), words_arg(&inputs()));
    for api in APIS {
        let json = Folder::new().run(api, &[&[&*input], args, &[&words]].concat());
        assert_eq!(words_of(&json, args.len() - 1), wanted, "{api}");
    }
}

fn run_without(guard: Guard, args: &[&str]) -> Done {
    let mut options = spirant_cargo::Options::default();
    options.target_dir = Some(Path::new(env!("CARGO_TARGET_TMPDIR")).join("kernels"));
    options.without_guard = Some(guard);
    let built = spirant_cargo::build(fixture(KERNELS).as_ref(), &options).unwrap();
    let run = ["run", "--json", "--api=cpu", built.bitcode.to_str().unwrap()];
    Folder::new().spirant(&[&run, args, &[&words_arg(&inputs())]].concat())
}

#[track_caller]
fn expect_divergent_barrier(done: Done) {
    let json = done.exits(1).json();
    let findings = json["findings"].as_array().unwrap();
    let about_barrier = |text: &str| text.contains("barrier") && !text.contains("race");
    assert!(findings.iter().any(|it| about_barrier(it["message"].as_str().unwrap())), "{json}");
}

#[test]
fn rustc_does_not_copy_a_barrier_into_two_arms() {
    let args = ["--entry=jump_threading"];
    expect_right(&args, &(65..128).chain([0]).collect::<Vec<_>>());
    expect_divergent_barrier(run_without(Guard::UnoptimizedMir, &args));
}

#[test]
fn llvm_does_not_unswitch_a_loop_around_a_barrier() {
    let args = ["--entry=unswitching", "--arg=u32=3"];
    expect_right(&args, &inputs().iter().map(|x| x + 64 + 128 + 256).collect::<Vec<_>>());
    expect_divergent_barrier(run_without(Guard::Convergent, &args));
}

#[test]
fn llvm_does_not_merge_subgroup_operations() {
    let (args, wanted) = (["--entry=merging"], [100, 7].repeat(32));
    expect_right(&args, &wanted);
    assert_eq!(
        words_of(&run_without(Guard::Convergent, &args).ok().json(), 0),
        [100, 8].repeat(32)
    );
}

#[test]
fn loads_do_not_move_across_barriers() {
    let args = ["--entry=aliasing"];
    expect_right(&args, &(2..=64).chain([0]).collect::<Vec<_>>());
    assert_eq!(words_of(&run_without(Guard::UnoptimizedMir, &args).ok().json(), 0), [0; 64]);
}
