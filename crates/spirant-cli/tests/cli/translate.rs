//! `spirant-llc` and `spirant-llvm-spirv`, run as toolchains run them, and the call behind them.

use std::fs::File;
use std::process::Command;

use spirant::translate::{Extensions, Options, translate};
use spirant::{DiagnosticKind, Dump};

use crate::harness::{Done, Folder};

const LLC: &str = env!("CARGO_BIN_EXE_spirant-llc");
const LLVM_SPIRV: &str = env!("CARGO_BIN_EXE_spirant-llvm-spirv");

const PLAIN: &str = "
define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p
  %y = fmul float %x, 0x7FF8000020000000
  store float %y, ptr addrspace(1) %p
  ret void
}";

const SHADER: &str = r#"
@n = internal addrspace(3) global i32 undef
define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  store volatile i32 1, ptr addrspace(3) @n
  ret void
}"#;

/// A module whose one function calls `callee`.
fn calling(callee: &str) -> String {
    format!(
        "declare spir_func i64 @{callee}()
        define spir_func i64 @f() {{
          %x = call spir_func i64 @{callee}()
          ret i64 %x
        }}"
    )
}

/// Needs SPV_KHR_shader_clock.
fn clock() -> String {
    calling("_Z17clock_read_devicev")
}

/// Needs SPIR-V 1.3, and no extension can stand in.
const ELECT: &str = "
declare spir_func i32 @_Z15sub_group_electv()
define spir_func i32 @f() {
  %x = call spir_func i32 @_Z15sub_group_electv()
  ret i32 %x
}";

const INDIRECT: &str = "
define spir_func void @f(ptr addrspace(9) %g) {
  call spir_func addrspace(9) void %g()
  ret void
}";

fn command(folder: &Folder, program: &str, line: &str) -> Command {
    let mut command = Command::new(program);
    command.args(line.split_whitespace()).current_dir(folder.path(""));
    command.envs([("SPIRANT_VERIFY", "1"), ("NO_COLOR", "1")]);
    command
}

fn run(folder: &Folder, program: &str, line: &str) -> Done {
    Done::of(&mut command(folder, program, line))
}

/// The text of the module, which must be valid.
#[track_caller]
fn text(program: &str, source: &str, flags: &str) -> String {
    let folder = Folder::with("in.ll", source);
    let binary = if program == LLC { "-filetype=obj" } else { "" };
    run(&folder, program, &format!("{binary} {flags} in.ll -o out")).ok();
    folder.tool("spirv-val", &["out"]);
    folder.tool("spirv-dis", &["out"])
}

#[track_caller]
fn gives(program: &str, source: &str, flags: &str, parts: &[&str]) {
    let text = text(program, source, flags);
    parts.iter().for_each(|part| assert!(text.contains(part), "`{part}` is not in:\n{text}"));
}

#[track_caller]
fn refuses(program: &str, source: &str, flags: &str, status: i32, part: &str) {
    let folder = Folder::with("in.ll", source);
    run(&folder, program, &format!("in.ll -o out {flags}")).refused(status, part);
    assert_eq!(folder.names(), ["in.ll"]);
}

#[test]
fn outputs_have_the_usual_names_and_text_assembles_to_the_binary() {
    let folder = Folder::with("é.ll", format!("\u{feff}{}", PLAIN.replace('\n', "\r\n")));
    folder.write("b.v2", PLAIN);
    for line in ["é.ll", "--filetype obj é.ll", "b.v2", "-filetype=null b.v2"] {
        run(&folder, LLC, line).ok();
    }
    run(&folder, LLVM_SPIRV, "é.ll").ok();
    assert_eq!(folder.names(), ["b.v2", "b.v2.s", "é.ll", "é.o", "é.s", "é.spv"]);

    folder.tool("spirv-as", &["--preserve-numeric-ids", "é.s", "-o", "again"]);
    let (again, binary) = (folder.read("again"), folder.read("é.o"));
    // Between these lie the generator and the bound.
    assert_eq!((&again[..8], &again[20..]), (&binary[..8], &binary[20..]));

    let piped = |program, line| {
        let input = File::open(folder.path("é.ll")).unwrap();
        command(&folder, program, line).stdin(input).output().unwrap().stdout
    };
    assert_eq!(piped(LLC, ""), folder.read("é.s"));
    assert_eq!(piped(LLC, "-filetype=obj - -o -"), binary);
    assert_eq!(piped(LLVM_SPIRV, "-"), folder.read("é.spv"));
    assert!(piped(LLVM_SPIRV, "--spirv-tools-dis").starts_with(b"; SPIR-V\n; Version: 1.0\n"));

    folder.write("flags", "\u{feff}-filetype=obj\r\n@more é.ll\r\n");
    folder.write("more", "-o \"a b.spv\"");
    run(&folder, LLC, "@flags").ok();
    assert_eq!(folder.read("a b.spv"), binary);
    folder.write("more", "@flags");
    run(&folder, LLC, "@flags").refused(2, "includes itself");
}

#[test]
fn a_failure_points_at_the_line_and_leaves_no_output() {
    let folder = Folder::with("in.ll", PLAIN.replace("fmul", "fmull"));
    for program in [LLC, LLVM_SPIRV] {
        folder.write("old", "from an earlier run");
        run(&folder, program, "in.ll -o old").refused(1, "--> in.ll:4:").says("%y = fmull float");
        run(&folder, program, "in.ll -o ./in.ll").refused(2, "is the input");
        run(&folder, program, "gone.ll").refused(1, "cannot read `gone.ll`");
        run(&folder, program, "in.ll in.ll").refused(2, "one input");
        assert_eq!(folder.names(), ["in.ll"]);
        assert!(run(&folder, program, "-help").ok().stdout.contains("--spirv-ext=LIST"));
        assert!(run(&folder, program, "--version").ok().stdout.contains(env!("CARGO_PKG_VERSION")));
    }
    refuses(LLC, PLAIN, "-o gone/out", 1, "cannot write `gone/out`");
    refuses(LLC, PLAIN, "--spirv-exts=all", 2, "there is `--spirv-ext`");
    refuses(LLC, PLAIN, "--spirv-max-version=1.2", 2, "`--spirv-max-version=1.2` is not known");
    refuses(LLC, PLAIN, "-O4", 2, "`4`");
    refuses(LLC, PLAIN, "-filetype=exe", 2, "`exe`");
    refuses(LLC, PLAIN, "-mtriple", 2, "needs a value");
    refuses(LLVM_SPIRV, PLAIN, "--spirv-max-version=1.7", 2, "`1.7`");
    refuses(LLVM_SPIRV, PLAIN, "--spirv-target-env=CL2.0 -r", 2, "does not read SPIR-V");
    refuses(LLVM_SPIRV, PLAIN, "--spec-const-info", 2, "does not read SPIR-V");
}

#[test]
fn the_triple_and_the_dialect_choose_the_version() {
    let own = |triple: &str, source: &str| format!("target triple = \"{triple}\"\n{source}");
    gives(LLC, PLAIN, "", &["Version: 1.4", "Physical64"]);
    gives(LLC, PLAIN, "-mtriple spirv32v1.1-unknown-unknown", &["Version: 1.1", "Physical32"]);
    gives(LLC, &clock(), "--mtriple=spirv64-amd-amdhsa", &["Version: 1.6", "OpReadClockKHR"]);
    gives(LLC, INDIRECT, "-mtriple=spirv64-intel", &["OpFunctionPointerCallINTEL"]);
    gives(LLC, &own("spir64", PLAIN), "-march=spirv32", &["Physical32"]);
    gives(LLVM_SPIRV, &own("spir-unknown-unknown", PLAIN), "", &["Version: 1.0", "Physical32"]);
    gives(LLVM_SPIRV, &own("spir64_gen", ELECT), "-spirv-max-version=1.5", &["Version: 1.3"]);
    gives(
        LLC,
        &own("spirv1.6-unknown-vulkan1.3-compute", SHADER),
        "",
        &["Version: 1.6", "GLCompute"],
    );
    gives(LLC, SHADER, "-mtriple=spirv-unknown-vulkan1.2", &["Version: 1.4", "Logical"]);
    gives(LLC, SHADER, "-mtriple=spirv-vulkan1.1", &["Version: 1.3"]);

    refuses(LLC, ELECT, "-mtriple=spirv64v1.2-a-b", 1, "`-mtriple=spirv64v1.3-a-b`");
    refuses(LLVM_SPIRV, ELECT, "--spirv-max-version=1.1", 1, "`--spirv-max-version=1.3`");
    refuses(LLC, &own("x86_64-pc-linux-gnu", PLAIN), "", 1, "`x86_64-pc-linux-gnu`");
    refuses(LLC, PLAIN, "-mtriple=spirv64v1.7", 1, "`spirv64v1.7`");
    refuses(LLC, SHADER, "-mtriple=spirv1.6-unknown-vulkan1.2", 1, "`-mtriple=spirv1.5-");
    refuses(LLC, SHADER, "-mtriple=spirv-unknown-vulkan1.3-pixel", 1, "the stage `pixel`");
    refuses(LLC, &clock(), "-mtriple=spirv-unknown-vulkan", 1, "needs a compute entry point");
}

#[test]
fn each_program_has_its_own_extension_lists() {
    let (name, source) = ("SPV_KHR_shader_clock", clock());
    let flag = |list: &str| format!("--spirv-ext={}", list.replace('N', name));
    let advice = format!("`--spirv-ext=+{name}`");
    for (program, allowing, forbidding, malformed) in [
        (LLC, ["all", "khr", "+N,"], ["", "all,-N", "-N,khr"], ["+all", "N", "+N,-N"]),
        (LLVM_SPIRV, ["+all", "-all,+N", "-N,+N"], ["", "+all,-N", "+N,-all"], ["all", "N", "khr"]),
    ] {
        for list in allowing {
            assert_eq!(text(program, &source, &flag(list)).matches("OpExtension").count(), 1);
        }
        forbidding.iter().for_each(|list| refuses(program, &source, &flag(list), 1, &advice));
        malformed.iter().for_each(|list| refuses(program, &source, &flag(list), 2, "--spirv-ext"));
        refuses(program, &source, &flag("+Ns"), 1, &format!("there is `{name}`"));
    }

    let mut extensions = Extensions::ALL;
    extensions.forbid("SPV_INTEL_fpga_reg").unwrap();
    assert!(!extensions.contains("SPV_ALTERA_fpga_reg") && extensions.contains(name));
}

#[test]
fn unknown_intrinsics_are_imported_on_request() {
    let source = calling("llvm.maker.thing");
    refuses(LLC, &source, "", 1, "`--spv-allow-unknown-intrinsics=llvm.maker.thing`");
    refuses(
        LLVM_SPIRV,
        &source,
        "--spirv-allow-unknown-intrinsics=llvm.genx.",
        1,
        "`--spirv-allow",
    );
    let (same, renamed) = ("\"llvm.maker.thing\" Import", "\"spirv.llvm_maker_thing\" Import");
    gives(LLC, &source, "--spv-allow-unknown-intrinsics", &[same]);
    gives(LLC, &source, "--spv-allow-unknown-intrinsics=llvm.a,llvm.maker", &[renamed]);
    gives(LLC, &calling("llvm.genx.thing"), "", &["\"llvm.genx.thing\" Import"]);
    gives(LLVM_SPIRV, &source, "-spirv-allow-unknown-intrinsics=llvm.maker.", &[same]);
}

#[test]
fn the_flags_of_real_callers_are_accepted() {
    let all: Vec<_> = Extensions::registered().map(|name| format!("+{name}")).collect();
    let sycl = "-spirv-max-version=1.5 -spirv-debug-info-version=nonsemantic-shader-200 \
        -spirv-allow-extra-diexpressions -spirv-allow-unknown-intrinsics=llvm.genx. -spirv-ext=-all,";
    gives(LLVM_SPIRV, PLAIN, &format!("{sycl}{}", all.join(",")), &["OpEntryPoint Kernel"]);
    let llc = "-O0 -verify-machineinstrs --spv-emit-nonsemantic-debug-info --spirv-emit-op-names \
        --avoid-spirv-capabilities=Shader -spirv-ext=+SPV_KHR_non_semantic_info";
    gives(LLC, PLAIN, llc, &["OpEntryPoint Kernel"]);
    for (mode, count) in [("off", 1), ("fast", 0)] {
        let text = text(LLVM_SPIRV, PLAIN, &format!("--spirv-fp-contract={mode}"));
        assert_eq!(text.matches("ContractionOff").count(), count);
    }
}

#[test]
fn the_call_reads_each_form_of_options_and_catches_panics() {
    let words = |flags: &[&str]| {
        let options = Options::from_strings(["SPV_KHR_shader_clock"], flags).unwrap();
        translate(clock().as_bytes(), &options).unwrap().words
    };
    let expected = words(&["-mtriple=spirv32v1.2", "--spirv-ext=", "-filetype=obj"]);
    assert_eq!(words(&["--spirv-mtriple=spirv32v1.2", "--spirv-O2"]), expected);
    assert_eq!(words(&["spirv32v1.2", "3"]), expected);
    assert_ne!(words(&["", ""]), expected);

    for thread_stack in [None, Some(1 << 20)] {
        let mut options = Options::default();
        options.thread_stack = thread_stack;
        options.dump = Some(Dump::after("read", |_| panic!("on purpose")));
        let error = translate(PLAIN.as_bytes(), &options).unwrap_err();
        assert!(error.kind == DiagnosticKind::Bug && error.message.contains("on purpose"));
    }
}

/// A folder in which clang finds `spirant-llvm-spirv` under this name.
#[cfg(unix)]
fn with_link(name: &str, file: &str, source: &str) -> Folder {
    let folder = Folder::with(file, source);
    std::os::unix::fs::symlink(LLVM_SPIRV, folder.path(name)).unwrap();
    folder
}

#[cfg(unix)]
#[test]
fn clang_runs_it_as_llvm_spirv_and_the_result_runs() {
    let source = "kernel void square(global int *x) { size_t i = get_global_id(0); x[i] = mad24(x[i], x[i], 1); }";
    let folder = with_link("llvm-spirv", "k.cl", source);
    // It would prefer an `llvm-spirv-19` on PATH.
    let clang = folder.tool("sh", &["-c", "command -v clang-19"]);
    let mut clang = command(&folder, clang.trim_end(), "-v -B . --target=spirv64 -c k.cl -o k.spv");
    Done::of(clang.env("PATH", "")).ok().says("\"./llvm-spirv\"");
    folder.tool("spirv-val", &["k.spv"]);
    let json = folder.run("--api=opencl", &["k.spv", "--threads=3", "--arg=i32[]=2,-3,4"]);
    assert_eq!(json["args"][0], serde_json::json!([5, 10, 17]));
}

/// Plain C has its globals in space 0, where they must move, and may point to the stack.
const PLAIN_C: &str = "
static unsigned first = 3, second = 5;
static unsigned *const chosen = &second;
__attribute__((noinline)) static void bump(unsigned *p, unsigned by) { *p = *p * 7 + by; }
static void work(GLOBAL unsigned *x) {
  unsigned own = 1, *table[] = {&first, *(unsigned *const volatile *)&chosen};
#pragma unroll 2
  for (unsigned i = 0; i < x[0]; i++) bump(i % 3 ? table[i % 2] : &own, i);
  x[1] = first, x[2] = second, x[3] = own;
}";

#[test]
fn plain_c_gives_on_opencl_what_it_does_natively() {
    let kernel = "__attribute__((device_kernel)) void k(GLOBAL unsigned *x) { work(x); }";
    let main = r#"int printf(const char *, ...);
        int main() { unsigned x[4] = {9}; work(x); printf("[9,%u,%u,%u]", x[1], x[2], x[3]); }"#;
    let global = "__attribute__((address_space(1)))";
    let folder = Folder::with("k.c", format!("#define GLOBAL {global}{PLAIN_C}{kernel}"));
    folder.write("main.c", format!("#define GLOBAL{PLAIN_C}{main}"));
    folder.tool("clang-22", &["main.c", "-o", "native"]);
    let native = folder.tool(folder.path("native"), &[""; 0]);

    folder.tool("clang-22", &["--target=spirv64", "-O1", "-c", "-emit-llvm", "k.c"]);
    run(&folder, LLC, "-filetype=obj k.bc -o k.spv").ok();
    folder.tool("spirv-val", &["k.spv"]);
    let json = folder.run("--api=opencl", &["k.spv", "--threads=1", "--arg=u32[]=9,0,0,0"]);
    assert_eq!(json["args"][0].to_string(), native);
}

#[cfg(unix)]
#[test]
fn clang_runs_it_for_hip() {
    let source = r#"
        extern "C" __attribute__((global)) void scale(float *x, float a, int n) {
          for (int i = 0; i < n; i++) x[i] *= a;
        }"#;
    let folder = with_link("llvm-spirv-22", "k.hip", source);
    for device in ["--offload=spirv64", "--offload-arch=amdgcnspirv"] {
        let flags = "-v -B . -O1 -nogpuinc -nogpulib --offload-device-only --no-gpu-bundle-output";
        run(&folder, "clang-22", &format!("{flags} {device} -c k.hip -o k.spv"))
            .ok()
            .says("./llvm-spirv-22");
        folder.tool("spirv-val", &["k.spv"]);
        assert!(
            folder.tool("spirv-dis", &["k.spv"]).contains("OpEntryPoint Kernel %scale \"scale\"")
        );
    }
}
