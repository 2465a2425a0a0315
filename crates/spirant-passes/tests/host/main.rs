//! `lower-host` against the real CPU and C library. The functions in `programs.rs` are linked into
//! this test, and are also compiled to bitcode, lowered and interpreted.
#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

mod programs;

use std::process::Command;
use std::sync::LazyLock;

use spirant_interp::{Called, call};
use spirant_ir::{Func, Module, Target, verify};
use spirant_passes::Context;
use spirant_passes::host::LOWER_HOST;

type Program = (&'static str, extern "C" fn(u128, u128) -> u128);

static BITCODE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let bitcode = folder.path().join("programs.bc");
    let status = Command::new("rustc")
        .args(["--edition=2024", "--crate-type=lib", "--emit=llvm-bc", "-Copt-level=1"])
        .args(["-Cpanic=abort", "-Ccodegen-units=1", "-o"])
        .arg(&bitcode)
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/host/programs.rs"))
        .status();
    assert!(status.expect("rustc is needed").success());
    std::fs::read(bitcode).unwrap()
});

fn lower(name: &str) -> (Module, Func) {
    let mut module = spirant_llvm::read(&BITCODE, &|symbol| symbol.name == name).unwrap();
    (LOWER_HOST.run)(&mut module, &mut Context::default()).unwrap();
    verify(&module, &Target::DEFAULT).unwrap();
    let func = module.find_func(name).unwrap_or_else(|| panic!("{name} was not compiled"));
    (module, func)
}

#[rustfmt::skip]
const EDGES: [f64; 30] = [
    0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 1.5, 2.5, -2.5, 27.0, 0.999, 1.001, 1e-10, -1e-10, 1e-40,
    1e-310, 3e38, -1e308, 1e20, 80.0, 2147483647.0, 2147483647.5, 2147483648.0, -2147483648.5,
    -2147483649.0, 9223372036854775808.0, -9223372036854775808.0, f64::INFINITY, f64::NEG_INFINITY,
    f64::NAN,
];

/// Pairs of 16 bytes: special floats, ordinary floats, small counts, extreme lanes and noise.
fn inputs() -> Vec<(u128, u128)> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = move || random.u128(..);
    let singles = |x: f64, y: f64| {
        [x, y, -x, x].iter().rfold(0, |all, &lane| all << 32 | u128::from((lane as f32).to_bits()))
    };
    let doubles = |x: f64, y: f64| u128::from(y.to_bits()) << 64 | u128::from(x.to_bits());
    let mut floats: Vec<_> = EDGES
        .iter()
        .flat_map(|&x| EDGES[..2].iter().chain(&EDGES[27..]).map(move |&y| (x, y)))
        .collect();
    floats.extend(EDGES.map(|x| (x, x)));
    floats.extend(
        (0..120)
            .map(|n| ((f64::from(n) - 60.3) / 23.0, 1.7f64.powi(n - 60)))
            .flat_map(|(x, y)| [(x, y), (y, x)]),
    );

    let mut all = Vec::new();
    for (x, y) in floats {
        all.extend([(singles(x, y), singles(y, x)), (doubles(x, y), doubles(y, x))]);
    }
    let counts = [0, 1, 7, 15, 16, 31, 32, 63, 64, 256, 1 << 32, 1 << 64 | 3];
    all.extend(counts.map(|count| (noise(), count)));
    let extremes = [0, u128::MAX, u128::MAX / 0xffff * 0x8000, u128::MAX / 0xffff * 0x7fff];
    all.extend(extremes.iter().flat_map(|&x| extremes.map(|y| (x, y))));
    all.extend((0..40).map(|_| (noise(), noise())));
    all.extend((0..128).step_by(5).map(|bit| (noise(), 1 << bit)).map(|(x, flip)| (x, x ^ flip)));
    all
}

fn interpret((module, func): &(Module, Func), x: u128, y: u128) -> u128 {
    let name = &module[*func].name;
    let args = [x, y].map(|arg| [arg as u64, (arg >> 64) as u64].into());
    match call(module, *func, &args) {
        Ok(Called::Returned(results)) => {
            results[0].iter().rfold(0, |all, &word| all << 64 | u128::from(word))
        }
        Ok(_) => panic!("{name} aborted"),
        Err(error) => panic!("{name}: {error}"),
    }
}

fn compare(programs: &[Program], agree: impl Fn(u128, u128) -> bool) {
    let inputs = inputs();
    let mut faults = Vec::new();
    for &(name, native) in programs {
        let lowered = lower(name);
        faults.extend(inputs.iter().find_map(|&(x, y)| {
            let (expected, found) = (native(x, y), interpret(&lowered, x, y));
            (!agree(expected, found))
                .then(|| format!("{name}({x:#x}, {y:#x}) is {found:#x}, not {expected:#x}"))
        }));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Whether each lane is NaN on both sides, or within some units in the last place.
fn lanes_agree(bits: u32, units: u128) -> impl Fn(u128, u128) -> bool {
    let infinity = if bits == 32 { 0xff << 23 } else { 0x7ff << 52 };
    let is_nan = move |lane: u128| lane & ((1 << (bits - 1)) - 1) > infinity;
    move |expected, found| {
        (0..128).step_by(bits as usize).all(|shift| {
            let [x, y] = [expected, found].map(|all| all >> shift & ((1 << bits) - 1));
            if is_nan(x) || is_nan(y) { is_nan(x) == is_nan(y) } else { x.abs_diff(y) <= units }
        })
    }
}

#[test]
fn intrinsics_give_the_bits_of_the_cpu() {
    compare(programs::INTRINSICS, |expected, found| expected == found);
}

#[test]
fn assembly_gives_the_bits_of_the_cpu() {
    compare(programs::ASSEMBLY, |expected, found| expected == found);
}

#[test]
fn library_calls_give_the_bits_of_the_library() {
    compare(programs::LIBRARY, |expected, found| expected == found);
}

#[test]
fn rounded_results_match_but_for_the_bits_of_nan() {
    compare(programs::EXACT_SINGLES, lanes_agree(32, 0));
    compare(programs::EXACT_DOUBLES, lanes_agree(64, 0));
}

#[test]
fn formulas_are_within_three_units_in_the_last_place() {
    compare(programs::CLOSE_SINGLES, lanes_agree(32, 3));
    compare(programs::CLOSE_DOUBLES, lanes_agree(64, 3));
}

#[test]
fn estimates_are_within_the_error_of_the_cpu() {
    compare(programs::ESTIMATES, lanes_agree(32, 3 << 11));
}

#[test]
fn cpuid_reports_sse2_and_nothing_later() {
    let leaf = |number| interpret(&lower(programs::DETECTION[0].0), number, 0);
    let [last, _, _, _] = words(leaf(0));
    let [_, _, extensions, baseline] = words(leaf(1));
    assert_eq!((last, extensions, baseline >> 25 & 3), (1, 0, 3));
    assert_eq!(leaf(7), 0);
}

fn words(all: u128) -> [u32; 4] {
    [0, 32, 64, 96].map(|shift| (all >> shift) as u32)
}
