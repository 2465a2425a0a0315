//! What C and C++ have and Rust does not, where native code is no guide or each target differs.

use crate::harness::{APIS, Folder, OPENCL, fixture, random_words, words_arg, words_of};
use crate::native_ir::NATIVE_MAIN;

#[test]
fn variable_arguments_are_found_by_each_targets_code() {
    let (folder, source) = (Folder::with("main.c", NATIVE_MAIN), fixture("kernels/varargs.c"));
    folder.tool("clang-22", &["main.c", &source, "-o", "native"]);
    let words = random_words(1, 32);
    let args: Vec<_> = words.iter().map(u32::to_string).collect();
    let native = folder.tool(folder.path("native"), &args);
    let native: Vec<u32> = native.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let builds = [
        ("x86_64-linux-gnu", "-S", &APIS[..]),
        ("x86_64-linux-gnu", "-c", &APIS[1..]),
        ("x86_64-windows-msvc", "-c", &APIS[1..]),
        ("aarch64-linux-gnu", "-c", &APIS[1..]),
        ("arm64-apple-macos", "-c", &APIS[..]),
    ];
    for (target, form, apis) in builds {
        let file = if form == "-S" { "k.ll" } else { "k.bc" };
        let flags = ["-O1", "-ffreestanding", "-fno-stack-protector", "-emit-llvm", "-target"];
        folder.tool("clang-22", &[&flags[..], &[target, form, &source, "-o", file]].concat());
        for api in apis {
            let json = folder.run(api, &[file, "--entry=k", "--threads=1", &words_arg(&words)]);
            assert_eq!(words_of(&json, 0), native, "{target} {form} with {api}");
        }
    }
    folder
        .tool("clang-22", &["-O1", "-emit-llvm", "--target=spirv64", "-c", &source, "-o", "k.bc"]);
    let done = folder.spirant(&["build", "k.bc", "--entry=k", "-o", "k.spv"]);
    done.refused(1, "passing a struct as a variable argument");
}

fn refused(ir: &str, message: &str) {
    let folder = Folder::with("k.ll", ir);
    folder.spirant(&["build", "k.ll", "-o", "k.spv"]).refused(1, message);
}

#[test]
fn workgroup_variables_have_their_initial_values() {
    let ir = "
        @count = internal addrspace(3) global i32 0
        @step = internal addrspace(3) global i32 7
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %step = load volatile i32, ptr addrspace(3) @step
          %old = atomicrmw add ptr addrspace(3) @count, i32 %step monotonic
          atomicrmw add ptr addrspace(1) %out, i32 %old monotonic
          ret void
        }";
    let args = ["k.ll", "--threads=64", "--workgroup=4", "--arg=u32[]=0"];
    let json = Folder::with("k.ll", ir).run_everywhere(&args);
    assert_eq!(words_of(&json, 0), [16 * (7 + 14 + 21)]);
    refused(&ir.replace("global i32 0", "global i32 1"), "`count` cannot have an initial value");
}

#[test]
fn a_constructor_of_a_shared_variable_is_refused() {
    let ir = "
        @shared = addrspace(1) global i32 0
        @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [
          { i32, ptr, ptr } { i32 65535, ptr @init, ptr null }]
        define internal void @init() {
          store i32 1, ptr addrspace(1) @shared
          ret void
        }
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %value = load i32, ptr addrspace(1) @shared
          store i32 %value, ptr addrspace(1) %out
          ret void
        }";
    refused(ir, "a global constructor, which uses `shared`,");
}

#[test]
fn a_call_with_the_wrong_types_is_refused() {
    let ir = "
        define internal i32 @same(i32 %x) {
          ret i32 %x
        }
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %value = call i32 @same(float 1.0)
          store i32 %value, ptr addrspace(1) %out
          ret void
        }";
    refused(ir, "a call of `same` with the wrong types");
}

#[test]
fn a_ring_of_constants_runs_on_opencl() {
    let source = "
        typedef struct Node { constant struct Node *next; uint value; } Node;
        constant Node ring[3] = {{&ring[2], 10}, {&ring[0], 20}, {&ring[1], 30}};
        kernel void k(global uint *words) {
            constant Node *node = ring;
            for (uint n = 0; n < words[0]; n++) node = node->next;
            words[0] = node->value;
        }";
    let folder = Folder::with("k.cl", source);
    folder.tool("clang-22", &["--target=spirv64", "-O1", "-emit-llvm", "-c", "k.cl"]);
    let json = folder.run(OPENCL, &["k.bc", "--threads=1", "--arg=u32[]=5"]);
    assert_eq!(words_of(&json, 0), [20]);
}
