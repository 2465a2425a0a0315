//! Each file in `tests/ir` defines `@k(ptr addrspace(1))`. One invocation runs it over 32 words,
//! from text and from bitcode, and must leave what the same IR leaves when clang compiles it.

use crate::harness::{Folder, apis, fixture, random_words, words_arg, words_of};

pub const NATIVE_MAIN: &str = r#"
#include <stdio.h>
#include <stdlib.h>
void k(unsigned *);
int main(int argc, char **argv) {
  _Alignas(16) unsigned words[32];
  for (int i = 0; i < 32; i++) words[i] = strtoul(argv[i + 1], 0, 10);
  k(words);
  for (int i = 0; i < 32; i++) printf("%u ", words[i]);
}
"#;

/// The IR without its target, calling conventions and address spaces.
fn for_host(ir: &str) -> String {
    let lines: Vec<_> = ir.lines().filter(|line| !line.starts_with("target ")).collect();
    let ir = lines.join("\n").replace("spir_kernel ", "").replace("spir_func ", "");
    (1..=4).fold(ir, |ir, space| {
        ir.replace(&format!(" addrspace({space})"), "").replace(&format!(".p{space}"), ".p0")
    })
}

fn compare(name: &str) {
    let text = fixture(&format!("ir/{name}.ll"));
    let folder = Folder::with("main.c", NATIVE_MAIN);
    folder.write("host.ll", for_host(&std::fs::read_to_string(&text).unwrap()));
    folder.tool("clang-22", &["-w", "main.c", "host.ll", "-lm", "-o", "native"]);
    folder.tool("llvm-as-22", &[&text, "-o", "k.bc"]);
    for (seed, module) in (0..4).zip([&*text, "k.bc"].into_iter().cycle()) {
        let words = random_words(seed, 32);
        let args: Vec<_> = words.iter().map(u32::to_string).collect();
        let native = folder.tool(folder.path("native"), &args);
        let native: Vec<u32> = native.split_whitespace().map(|it| it.parse().unwrap()).collect();
        for api in apis(name == "wide_integers") {
            let json = folder.run(api, &[module, "--entry=k", "--threads=1", &words_arg(&words)]);
            assert_eq!(words_of(&json, 0), native, "{module} with {api} on {words:?}");
        }
    }
}

macro_rules! cases {
    ($($name:ident)*) => {
        $(#[test]
        fn $name() {
            compare(stringify!($name));
        })*

        #[test]
        fn every_file_is_a_case() {
            let files = std::fs::read_dir(fixture("ir")).unwrap().count();
            assert_eq!(files, [$(stringify!($name)),*].len());
        }
    };
}

cases! {
    aggregate_phi byte_offsets c_runtime integers_as_pointers irreducible long_vectors nan_minimum
    nested_continue odd_widths one_bit_arithmetic pointer_phi wide_integers
}
