//! The IR that other operating systems and CPUs give, by way of clang's targets.

use crate::harness::{APIS, Folder, fixture, random_words, words_arg, words_of};
use crate::native_ir::NATIVE_MAIN;

const TRIPLES: [&str; 6] = [
    "aarch64-unknown-linux-gnu",
    "arm64-apple-macosx11",
    "x86_64-apple-macosx11",
    "aarch64-pc-windows-msvc",
    "x86_64-pc-windows-msvc",
    "x86_64-pc-windows-gnu",
];

#[test]
fn every_host_gives_the_native_result() {
    let (folder, source) = (Folder::with("main.c", NATIVE_MAIN), fixture("kernels/hosts.cpp"));
    folder.tool("clang-22", &["-w", "-O1", "main.c", &source, "-lm", "-lstdc++", "-o", "native"]);
    let words = random_words(1, 32);
    let args: Vec<_> = words.iter().map(u32::to_string).collect();
    let native = folder.tool(folder.path("native"), &args);
    let native: Vec<u32> = native.split_whitespace().map(|it| it.parse().unwrap()).collect();

    let forms = [("-S", "k.ll"), ("-c", "k.bc")].into_iter().cycle();
    for (triple, (form, module)) in TRIPLES.into_iter().zip(forms) {
        let mut args = vec!["-target", triple, "-O1", "-ffreestanding", "-emit-llvm", form];
        args.extend(triple.starts_with('a').then_some("-march=armv8-a+sha2"));
        folder.tool("clang-22", &[&args[..], &["-w", &source, "-o", module]].concat());
        for api in APIS {
            let json = folder.run(api, &[module, "--entry=k", "--threads=1", &words_arg(&words)]);
            assert_eq!(words_of(&json, 0), native, "{triple} with {api}");
        }
    }
}
