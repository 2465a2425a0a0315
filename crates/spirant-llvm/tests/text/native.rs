//! Runs each line of `intrinsics.txt` in the interpreter and as clang compiles it for this machine,
//! on every combination of edge values.

use std::fmt::Write;
use std::fs::{self, File};
use std::process::Command;

use spirant_interp::Called;
use spirant_ir::eval::Bits;
use spirant_ir::{Target, verify};

/// Reads a function's number and two arguments from each line, and prints the result.
const DRIVER: &str = r#"
#include <stdio.h>
typedef unsigned long long u64;
extern unsigned __int128 (*const table[])(u64, u64);
int main(void) {
    for (u64 n, a, b; scanf("%llu %llu %llu", &n, &a, &b) == 3;) {
        unsigned __int128 r = table[n](a, b);
        printf("%llu %llu\n", (u64)r, (u64)(r >> 64));
    }
}"#;

/// A type's width, and the values to try.
fn samples(ty: &str) -> (u32, Vec<u64>) {
    let floats =
        [0.0, -0.0, 1.0, -1.5, 2.5, 0.1, -7.75, 1e6, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let edges = |bits: u32| {
        let (top, all) = (1 << (bits - 1), u64::MAX >> (64 - bits));
        let values = [0, 1, 2, 7, 100, top - 1, top, all, all ^ 2, 0x9e37_79b9_7f4a_7c15 & all];
        (bits, values.map(|value| value & all).to_vec())
    };
    match ty {
        "float" => {
            let bits = floats.map(|value| (value as f32).to_bits().into());
            (32, [&bits[..], &[1, 0x8040_0001, 0x0080_0000]].concat())
        }
        "double" => (64, [&floats.map(f64::to_bits)[..], &[3, 1 << 63 | 1 << 51]].concat()),
        "<2 x float>" => {
            (64, vec![0x3fc0_0000_c020_0000, 0x7fc0_0000_3dcc_cccd, 1 << 31 | 0x41 << 56])
        }
        "<4 x i16>" => edges(64),
        "<4 x i1>" => (4, (0..16).collect()),
        _ => edges(ty[1..].parse().unwrap()),
    }
}

/// The function for one line, and its arguments.
fn function(n: usize, line: &str) -> (String, Vec<[u64; 2]>) {
    let [types, code, result] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
    let mut text =
        format!("define i128 @f{n}(i64 %a.0, i64 %b.0) {{\n%m = alloca i128, align 16\n");
    text += "store i128 u0x0f1e2d3c4b5a69788796a5b4c3d2e1f0, ptr %m\n";
    let mut values = [vec![0], vec![0]];
    for ((ty, name), values) in types.split(", ").zip(["a", "b"]).zip(&mut values) {
        let bits;
        (bits, *values) = samples(ty);
        let narrow = if bits == 64 { "bitcast" } else { "trunc" };
        writeln!(text, "%{name}.1 = {narrow} i64 %{name}.0 to i{bits}").unwrap();
        writeln!(text, "%{name} = bitcast i{bits} %{name}.1 to {ty}").unwrap();
    }
    writeln!(text, "{}\n%out = alloca i128, align 16", code.replace("; ", "\n")).unwrap();
    writeln!(text, "store i128 0, ptr %out\nstore {result} %r, ptr %out").unwrap();
    text += "%all = load i128, ptr %out\nret i128 %all\n}\n";
    (text, values[0].iter().flat_map(|&a| values[1].iter().map(move |&b| [a, b])).collect())
}

fn lines() -> impl Iterator<Item = &'static str> {
    include_str!("intrinsics.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// A module for each line.
pub fn modules() -> impl Iterator<Item = String> {
    lines().map(|line| function(0, line).0)
}

#[test]
fn expansions_give_llvms_results() {
    let lines: Vec<_> = lines().collect();
    let cases: Vec<_> = lines.iter().enumerate().map(|(n, line)| function(n, line)).collect();
    let (mut module, mut table, mut input) = (String::new(), Vec::new(), String::new());
    for (n, (text, args)) in cases.iter().enumerate() {
        module += text;
        table.push(format!("ptr @f{n}"));
        args.iter().for_each(|[a, b]| writeln!(input, "{n} {a} {b}").unwrap());
    }
    writeln!(module, "@table = constant [{} x ptr] [{}]", table.len(), table.join(", ")).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (name, text) in [("cases.ll", &*module), ("main.c", DRIVER), ("input", &*input)] {
        fs::write(path(name), text).unwrap();
    }
    let mut clang = Command::new("clang-22");
    clang.args(["-w", "cases.ll", "main.c", "-lm", "-o", "cases"]).current_dir(&folder);
    assert!(clang.status().expect("clang-22 is installed").success());
    let output = Command::new(path("cases")).stdin(File::open(path("input")).unwrap()).output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap();

    let (mut expected, mut wrong) = (output.lines(), Vec::new());
    for (line, (text, args)) in lines.iter().zip(&cases) {
        let module = super::read(text).unwrap_or_else(|error| panic!("{line}: {error}"));
        verify(&module, &Target::DEFAULT).unwrap();
        assert_eq!(module.funcs.len(), 1, "an intrinsic is left as a call: {line}");
        let func = module.funcs.keys().next().unwrap();
        for args in args {
            let called =
                spirant_interp::call(&module, func, &args.map(|arg| Bits::from_slice(&[arg])));
            let Ok(Called::Returned(results)) = called else { panic!("{line}: {called:?}") };
            let (found, expected) =
                (format!("{} {}", results[0][0], results[0][1]), expected.next());
            if Some(&*found) != expected {
                wrong.push(format!("{line}\n  of {args:x?} is {found}, not {expected:?}"));
            }
        }
    }
    wrong.dedup_by(|a, b| a.lines().next() == b.lines().next());
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
