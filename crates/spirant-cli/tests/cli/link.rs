//! `spirant link`: languages together, the rules for symbols, and what is refused.

use serde_json::{Value, json};

use crate::harness::{APIS, Done, Folder, OPENCL, fixture, random_words, words_arg, words_of};

const SPIRV64: &str = "target triple = \"spirv64-unknown-unknown\"\n";

/// A kernel that stores what `@f` gives, which `declarations` must declare.
pub fn caller(declarations: &str) -> String {
    format!(
        "{SPIRV64}{declarations}
        define spir_kernel void @k(ptr addrspace(1) %out) {{
          %x = call i32 @f()
          store i32 %x, ptr addrspace(1) %out
          ret void
        }}"
    )
}

#[track_caller]
pub fn spirant(folder: &Folder, args: &str) -> Done {
    folder.spirant(&args.split_whitespace().collect::<Vec<_>>())
}

#[track_caller]
fn tool(folder: &Folder, line: &str) {
    let words: Vec<_> = line.split_whitespace().collect();
    folder.tool(words[0], &words[1..]);
}

/// A folder with these files of `tests/link`.
pub fn folder_with(names: &[&str]) -> Folder {
    let folder = Folder::new();
    for name in names {
        folder.write(name, std::fs::read(fixture(&format!("link/{name}"))).unwrap());
    }
    folder
}

/// Has the Translator make `NAME.spv` of `NAME.cl`.
pub fn translate(folder: &Folder, name: &str, flags: &str) {
    let clang = "clang-19 --target=spir64 -cl-std=CL2.0 -fno-vectorize -fno-slp-vectorize";
    tool(folder, &format!("{clang} {flags} -c -emit-llvm {name}.cl"));
    tool(folder, &format!("llvm-spirv-19 {name}.bc -o {name}.spv"));
}

/// Links for each API, and gives the runs' JSON.
#[track_caller]
pub fn link_and_run(folder: &Folder, inputs: &str, args: &[&str]) -> [Value; 3] {
    let [vulkan, cpu] = APIS;
    let ways =
        [(vulkan, "", "out.spv"), (OPENCL, "--target=opencl64", "out.spv"), (cpu, "-c", "out.spo")];
    ways.map(|(api, flags, output)| {
        spirant(folder, &format!("link {inputs} {flags} -o {output}")).ok();
        folder.run(api, &[&[output], args].concat())
    })
}

#[test]
fn rust_calls_rust_opencl_c_zig_and_a_translated_library() {
    let folder = folder_with(&["kernel.rs", "digits.rs", "library.cl", "fill.cl", "gcd.zig"]);
    tool(&folder, "clang-22 --target=spirv64 -cl-std=CL2.0 -O2 -c -emit-llvm library.cl");
    spirant(&folder, "build -c library.bc").ok();
    spirant(&folder, "build -c digits.rs").ok();
    translate(&folder, "fill", "-O1");
    let zig = "zig build-obj gcd.zig -fllvm --cache-dir . --global-cache-dir . -O ReleaseFast";
    tool(
        &folder,
        &format!("{zig} -target x86_64-freestanding -fno-emit-bin -femit-llvm-bc=gcd.bc"),
    );

    let seeds = [0, 6, 13, 48, 1234, 987_654];
    let buffer = words_arg(&seeds.map(|seed| [seed, 0, 0, 0, 0]).concat());
    let native = |(id, x): (u32, u32)| {
        let sum = (0..x % 7).map(|n| x.rotate_left(n)).sum();
        let gcd = (1..=360).rfind(|n| x % n == 0 && 360 % n == 0).unwrap();
        let reversed = x.to_string().chars().rev().collect::<String>().parse().unwrap();
        let results =
            [x * 3 + x.count_ones() + id, sum, [2, 3, 5, 7][x as usize % 4], gcd, reversed];
        if x == 13 { [x, 0, 0, 0, 0] } else { results }
    };
    let wanted: Vec<u32> = (0..).zip(seeds).flat_map(native).collect();
    for run in link_and_run(&folder, "kernel.rs digits.spo library.spo fill.spv gcd.bc", &[&buffer])
    {
        assert_eq!(words_of(&run, 0), wanted, "{}", run["device"]);
        let [panic] = &run["panics"].as_array().unwrap()[..] else { panic!("{run}") };
        assert_eq!(
            (&panic["message"], &panic["file"]),
            (&json!("13 is unlucky"), &json!("digits.rs"))
        );
    }
}

/// The reference is the driver's own reading of the same module.
#[test]
fn what_the_translator_writes_is_read_as_a_driver_reads_it() {
    let folder = folder_with(&["translated.cl"]);
    let seeds = words_arg(&[&[0, 1, 3, u32::MAX][..], &random_words(5, 12)].concat());
    let args = ["--threads=16", "--arg=i32=3,5,-6,7", &seeds, "--arg=u32[256]", "--arg=u32[2]"];
    for flags in ["-O0 -g", "-O2"] {
        translate(&folder, "translated", flags);
        let wanted = folder.run(OPENCL, &[&["translated.spv"], &args[..]].concat());
        assert_ne!(words_of(&wanted, 2), [0; 256]);
        for run in link_and_run(&folder, "translated.spv", &args) {
            assert_eq!(run["args"], wanted["args"], "{flags} on {}", run["device"]);
        }
    }
}

#[test]
fn a_library_from_glslang_is_linked() {
    let folder = folder_with(&["shade.comp"]);
    tool(&folder, "glslang -V --no-link shade.comp -o shade.spv");
    let main = "declare i32 @glsl_shade(ptr)
        define i32 @f() {
          %slot = alloca i32
          store i32 9, ptr %slot
          %x = call i32 @glsl_shade(ptr %slot)
          ret i32 %x
        }";
    folder.write("k.ll", caller(main));
    for run in link_and_run(&folder, "k.ll shade.spv", &["--threads=1", "--arg=u32[1]"]) {
        assert_eq!(words_of(&run, 0), [15 + 4 + 2]);
    }
}

#[test]
fn a_strong_definition_wins_or_else_the_first() {
    let folder = Folder::with("k.ll", caller("declare i32 @f()"));
    for (linkage, value) in [("weak", 1), ("linkonce_odr", 2), ("dso_local", 3)] {
        // Each has a function of its own with the kernel's name.
        let text = format!(
            "{SPIRV64}@v = {linkage} addrspace(2) constant i32 {value}0
            define internal i32 @k() {{ ret i32 {value} }}
            define {linkage} i32 @f() {{
              %a = call i32 @k()
              %b = load i32, ptr addrspace(2) @v
              %sum = add i32 %a, %b
              ret i32 %sum
            }}"
        );
        folder.write(format!("{value}.ll"), text);
        spirant(&folder, &format!("build -c {value}.ll")).ok();
    }
    for (inputs, wanted) in [("1.spo 2.spo", 11), ("2.ll 1.spo", 22), ("1.spo 3.spo 2.spo", 33)] {
        spirant(&folder, &format!("link k.ll {inputs} -c -o all.spo")).ok();
        let run = folder.run(APIS[1], &["all.spo", "--threads=1", "--arg=u32[1]"]);
        assert_eq!(words_of(&run, 0), [wanted], "{inputs}");
    }
}

#[test]
fn each_entry_can_have_a_module_without_what_is_dead() {
    let folder = Folder::with("k.ll", caller("declare i32 @f()"));
    let library = "declare void @nowhere()
        define void @dead() { call void @nowhere() ret void }
        define i32 @f() { ret i32 7 }
        define spir_kernel void @\"a/b\"() { ret void }";
    folder.write("l.ll", format!("{SPIRV64}{library}"));
    spirant(&folder, "link k.ll l.ll --target=opencl64 --per-entry -o each").ok();
    for (file, name, has_f) in [("k.spv", "k", true), ("a%2f%b.spv", "a/b", false)] {
        let text = spirant(&folder, &format!("dis each/{file}")).ok().stdout;
        let entries: Vec<_> = text.lines().filter(|line| line.contains("OpEntryPoint")).collect();
        assert!(matches!(entries[..], [only] if only.contains(&format!("\"{name}\""))), "{text}");
        assert_eq!((text.contains("OpName %f "), text.contains("dead")), (has_f, false), "{text}");
    }
}

#[test]
fn a_missing_symbol_is_named_with_its_user() {
    let folder = Folder::with("k.ll", caller("declare i32 @f()"));
    let library = "@v = external addrspace(1) global i32
        define i32 @f() { %x = load i32, ptr addrspace(1) @v ret i32 %x }";
    folder.write("l.ll", format!("{SPIRV64}{library}"));
    spirant(&folder, "build -c k.ll").ok();
    for target in ["vulkan1.2", "opencl64"] {
        spirant(&folder, &format!("link k.spo --target={target}"))
            .refused(1, "`f` is not defined, but is used in `k.spo`");
        spirant(&folder, &format!("link k.spo l.ll --target={target}"))
            .refused(1, "`v` is not defined, but is used in `l.ll`")
            .says("the inputs are `k.spo`, `l.ll`");
    }
    assert_eq!(folder.names(), ["k.ll", "k.spo", "l.ll"]);
}

#[test]
fn a_duplicate_or_a_mismatch_is_named_with_both_files() {
    let uses = "@v = external addrspace(1) global i32
        declare i32 @g(ptr addrspace(1))
        define i32 @f() { %x = call i32 @g(ptr addrspace(1) @v) ret i32 %x }";
    let folder = Folder::with("k.ll", caller(uses));
    spirant(&folder, "build -c k.ll").ok();
    let declared = "`g` is declared as `fn(ptr addrspace(1)) -> i32` in `k.spo`, but is defined as";
    for (library, message) in [
        ("define i32 @f() { ret i32 1 }", "`f` is defined in both `k.spo` and `l.ll`".into()),
        (
            "define float @g(ptr addrspace(1)) { ret float 1.0 }",
            format!("{declared} `fn(ptr addrspace(1)) -> f32` in `l.ll`"),
        ),
        (
            "define i32 @g(ptr addrspace(3)) { ret i32 1 }",
            format!("{declared} `fn(ptr addrspace(3)) -> i32` in `l.ll`"),
        ),
        ("@g = addrspace(1) global i32 0", format!("{declared} a variable of 4 bytes")),
        (
            "@v = addrspace(1) global i8 0",
            "4 bytes and address space 1 in `k.spo`, but is defined as a variable of 1 bytes"
                .into(),
        ),
    ] {
        folder.write("l.ll", format!("{SPIRV64}{library}"));
        spirant(&folder, "link k.spo l.ll").refused(1, &message);
    }
    folder.write("l.ll", "target triple = \"spirv32-unknown-unknown\"");
    spirant(&folder, "link k.spo l.ll")
        .refused(1, "`k.spo` has 64-bit pointers, and `l.ll` 32-bit");
    assert_eq!(folder.names(), ["k.ll", "k.spo", "l.ll"]);
}

#[test]
fn what_is_no_library_is_refused_by_name() {
    let folder = Folder::with("k.ll", caller("define i32 @f() { ret i32 1 }"));
    folder.write("bad.ll", "\ndefine oops");
    spirant(&folder, "build k.ll -o done.spv").ok();
    spirant(&folder, "link k.ll done.spv")
        .refused(1, "cannot link `done.spv`: it is SPIR-V with no linkage");
    spirant(&folder, "link k.ll bad.ll").refused(1, "cannot link `bad.ll`").says("bad.ll:2");
    spirant(&folder, "link k.ll gone.spo").refused(1, "cannot read `gone.spo`");
    spirant(&folder, "link k.ll bad.ll -o bad.ll").refused(2, "is the input");
}

#[test]
fn each_input_keeps_its_debug_information() {
    let kernel = "int twice(int);\nkernel void k(global int *out) {\n  int given = *out;\n  *out = twice(given);\n}\n";
    let folder = Folder::with("k.cl", kernel);
    folder.write("l.cl", "int twice(int x) {\n  int doubled = x * 2;\n  return doubled;\n}\n");
    for name in ["k", "l"] {
        tool(&folder, &format!("clang-22 --target=spirv64 -O1 -g -c -emit-llvm {name}.cl"));
        spirant(&folder, &format!("build -c -g {name}.bc")).ok();
    }
    for target in ["vulkan1.2", "opencl64"] {
        let text = |flags: &str| {
            spirant(&folder, &format!("link k.spo l.spo --target={target} {flags}")).ok();
            spirant(&folder, "dis k.spv").ok().stdout
        };
        let full = text("-g");
        assert_eq!(full.matches(" DebugCompilationUnit ").count(), 2, "{full}");
        assert_eq!(full.matches(" DebugTypeBasic %s_int ").count(), 1, "{full}");
        let wanted = ["k.cl:4: *out = twice(given);", "l.cl:2: int doubled = x * 2;"];
        let locals = ["DebugLocalVariable %s_given ", "DebugLocalVariable %s_doubled "];
        assert!(wanted.iter().chain(&locals).all(|it| full.contains(it)), "{full}");
        assert!(!text("").contains("Debug"));
    }
}
