//! The commands for Zig that `docs/languages.md` gives.

use serde_json::json;

use crate::harness::{Folder, fixture, is_sweep, line_of, random_words, words_arg, words_of};
use crate::native_ir::NATIVE_MAIN;

const DEVICES: [&str; 2] = ["--api=vulkan", "--api=opencl"];
const SOURCE: &str = "kernels/zig.zig";

fn zig(folder: &Folder, flags: &str) {
    let source = fixture(SOURCE);
    let start = ["build-obj", &source, "-fllvm", "--cache-dir", ".", "--global-cache-dir", "."];
    folder.tool("zig", &start.into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
}

fn bitcode(folder: &Folder, target: &str, mode: &str) {
    zig(folder, &format!("-target {target} -O {mode} -fno-emit-bin -femit-llvm-bc=k.bc"));
}

#[test]
fn zig_gives_its_native_results() {
    let folder = Folder::with("main.c", NATIVE_MAIN);
    zig(&folder, "-O ReleaseSmall -fPIC -fcompiler-rt -femit-bin=k.o");
    folder.tool("clang-22", &["main.c", "k.o", "-lm", "-o", "native"]);
    let builds = [
        ("nvptx64-cuda", "ReleaseSafe"),
        ("x86_64-freestanding", "ReleaseSmall"),
        ("nvptx64-cuda", "ReleaseFast"),
        ("x86_64-freestanding", "ReleaseSafe"),
        ("x86_64-freestanding", "Debug"),
    ];
    for (seed, (target, mode)) in (0..).zip(builds).take(if is_sweep() { 5 } else { 2 }) {
        let words = random_words(seed, 32);
        let args: Vec<_> = words.iter().map(u32::to_string).collect();
        let native = folder.tool(folder.path("native"), &args);
        let native: Vec<u32> = native.split_whitespace().map(|it| it.parse().unwrap()).collect();
        bitcode(&folder, target, mode);
        for api in DEVICES {
            let json = folder.run(api, &["k.bc", "--entry=k", "--threads=1", &words_arg(&words)]);
            assert_eq!(words_of(&json, 0), native, "{target} {mode} with {api}");
        }
    }
}

#[test]
fn zig_has_ids_and_safety_checks() {
    let folder = Folder::new();
    bitcode(&folder, "nvptx64-cuda", "ReleaseSafe -fno-strip");
    let args = ["k.bc", "--entry=gather", "--threads=4", "--workgroup=2", "--arg=u32[]=3,0,9,1"];
    for api in DEVICES {
        let json = folder.run(api, &[&args[..], &["--arg=u32[]=10,20,30,40"]].concat());
        assert_eq!(words_of(&json, 0), [40, 10, 9, 20]);
        let panic = &json["panics"][0];
        assert_eq!(panic["invocation"], json!([2, 0, 0]));
        assert_eq!(panic["message"], "index out of bounds");
        assert_eq!(panic["line"], line_of(include_str!("../kernels/zig.zig"), "table[words[n]]"));
    }
}
