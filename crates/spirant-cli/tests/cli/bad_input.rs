//! Each kind of bad input gets one clear error, and leaves no output.

use crate::harness::{APIS, Done, Folder, fixture};

#[test]
fn a_cut_or_malformed_module_leaves_the_old_output() {
    let folder = Folder::with("old.spv", "old");
    let text = std::fs::read(fixture("kernels/add.ll")).unwrap();
    folder.tool("llvm-as-22", &[&fixture("kernels/add.ll"), "-o", "whole.bc"]);
    let bitcode = folder.read("whole.bc");
    for (name, bytes) in [
        ("cut.ll", &text[..text.len() - 20]),
        ("cut.bc", &bitcode[..bitcode.len() / 2]),
        ("empty.ll", &[]),
        ("noise.bc", &[0xff; 64]),
    ] {
        folder.write(name, bytes);
        for output in ["old.spv", "new.spv"] {
            folder.spirant(&["build", name, "-o", output]).refused(1, name);
        }
    }
    assert_eq!(folder.read("old.spv"), b"old");
    assert_eq!(folder.names(), ["cut.bc", "cut.ll", "empty.ll", "noise.bc", "old.spv", "whole.bc"]);
}

#[test]
fn a_cut_spirv_file_is_refused() {
    let folder = Folder::new();
    folder.spirant(&["build", &fixture("kernels/add.ll")]).ok();
    let module = folder.read("add.spv");
    for length in [0, 10, 20, module.len() / 8 * 4, module.len() - 4, module.len() - 1] {
        folder.write("cut.spv", &module[..length]);
        let mut command = folder.command(&["run", "cut.spv", "--threads=1"]);
        Done::of(command.env_remove("SPIRANT_VALIDATE")).refused(1, "cut.spv");
    }
}

#[test]
fn what_cannot_run_is_shown_at_the_users_line() {
    let source = "int getpid(void);\n\
                  static int who(void) {\n  return 1 + getpid();\n}\n\
                  void k(int *out) { *out = who(); }\n";
    let folder = Folder::with("k.c", source.replace('\n', "\r\n"));
    folder.tool("clang-22", &["-g", "-O1", "-c", "-emit-llvm", "k.c"]);
    let done = folder.spirant(&["build", "k.bc", "--entry=k"]).refused(1, "getpid");
    done.says("--> k.c:3:14").says("return 1 + getpid();").says("^^^^^^").says("`k` at k.c:5");
    assert_eq!(folder.names(), ["k.bc", "k.c"]);
}

#[test]
fn rustc_speaks_for_itself() {
    let folder = Folder::with("broken.rs", "#![no_std]\npub fn f() -> u32 { \"\" }\n");
    folder.spirant(&["build", "broken.rs"]).exits(1).says("error[E0308]: mismatched types");
    assert_eq!(folder.names(), ["broken.rs"]);
}

#[test]
fn a_missing_entry_lists_those_there_are() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    for api in APIS {
        folder.spirant(&["run", &input, api, "--entry=saxby"]).refused(1, "saxby").says("`saxpy`");
        folder.spirant(&["run", &input, api]).refused(2, "`gradient`").says("--entry");
    }
    folder.spirant(&["build", &fixture("kernels/add.ll")]).ok();
    folder.spirant(&["run", "add.spv", "--entry=sub"]).refused(1, "the kernels are `add`");
}

#[test]
fn a_wrong_arg_names_the_parameter_and_what_it_wants() {
    let folder = Folder::with("notes.txt", "1 2 3");
    folder.spirant(&["build", &fixture("kernels/command.rs"), "--entry=saxpy", "-o", "k.spv"]).ok();
    for (specs, status, texts) in [
        ("f32=1 f32[]=1", 2, ["takes 3 --arg, not 2", "`y: &mut f32` takes a buffer of 4-byte"]),
        ("f32=1 f32[1] f32[1] f32[1]", 2, ["saxpy(a: f32, x: &[f32], y: &mut f32)", "not 4"]),
        ("f32=one f32[1] f32[1]", 2, ["`a: f32`: `one` is not a number", "such as `f32=1`"]),
        ("f64=1 f32[1] f32[1]", 2, ["`a: f32`", "8 bytes, not 4"]),
        ("f32[1] f32[1] f32[1]", 2, ["`a: f32`", "a buffer was given"]),
        ("f32=1 f32=1 f32[1]", 2, ["`x: &[f32]`: a value was given", "`f32[]=1,...`"]),
        ("f32=1 u8[]=1,2,3,256 f32[1]", 2, ["`x: &[f32]`", "256 is out of range for u8"]),
        ("f32=1 f32[1] u8[6]", 2, ["`y: &mut f32`", "6 bytes are not a whole number"]),
        ("f32=1 f32[1] f32[99999999999]", 2, ["`y: &mut f32`", "4 GiB"]),
        ("f32=1 @gone.npy f32[1]", 1, ["cannot read `gone.npy`", "`x: &[f32]`"]),
        ("f32=1 @notes.txt f32[1]", 1, ["notes.txt", "not a .npy file"]),
    ] {
        let args = specs.split(' ').flat_map(|spec| ["--arg", spec]);
        let args: Vec<_> = ["run", "k.spv"].into_iter().chain(args).collect();
        folder.spirant(&args).refused(status, texts[0]).says(texts[1]);
    }
    let args = ["run", "k.spv", "--arg=u32=2", "--arg=f32[1]", "--arg=f32[1]"];
    folder.spirant(&args).ok().says("warning: `a: f32` gets the bits of the u32");
}

#[test]
fn wrong_flags_are_wrong_usage() {
    let (folder, input) = (Folder::new(), fixture("kernels/add.ll"));
    for (flags, text) in [
        ("--threads=1,2,3,4", "at most three axes"),
        ("--threads=-1", "not a whole number"),
        ("--threads=1 --workgroup=0", "cannot be empty"),
        ("--threads=1 --heap-size=4096M", "below 4 GiB"),
        ("--threads=1 --api=metal", "metal"),
        ("--threads=1 --target=vulkan9", "vulkan1.4"),
        ("--threads=1 --dump-after=nothing", "structurize"),
        ("--threads=1 --stop-after=nothing", "structurize"),
        ("--threads=1 --stop-after=inline:9", "its last is `inline:2`"),
        ("--threads=1 --stop-after=inline --api=vulkan", "interpreter"),
        ("--threads=1 --device=0 --api=cpu", "Vulkan or OpenCL device"),
        ("--threads=1 --features=fast", "--features"),
        ("--threads=1 --save=words", "PARAM=FILE"),
        ("--threads=1 --save=2=a.npy", "amount, words"),
        ("--threads=1 --save=words=a.txt", ".npy, .bin or .png"),
        ("--threads=1 --save=words=a.png", "WIDTH,HEIGHT"),
        ("--threads=3,2 --save=words=a.png", "not 3 by 2 pixels"),
        ("--json", "--threads"),
    ] {
        let args =
            ["run", &input, "--arg=u32=1", "--arg=u32[1]"].into_iter().chain(flags.split(' '));
        folder.spirant(&args.collect::<Vec<_>>()).refused(2, text);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn an_input_of_no_known_kind_is_refused() {
    let folder = Folder::with("k.c", "");
    folder.spirant(&["build", "k.c"]).refused(2, ".rs, .ll, .bc, .spo or .spv");
    for name in ["gone", "gone.rs", "gone.ll", "gone.spv"] {
        folder.spirant(&["run", name]).refused(1, name);
    }
    folder.spirant(&["build", "."]).refused(1, "Cargo.toml");
}

#[test]
fn what_the_device_lacks_is_named() {
    let (folder, input) = (Folder::new(), fixture("kernels/add.ll"));
    let run = |input, flag| {
        folder.spirant(&["run", input, "--arg=u32=1", "--arg=u32[1]", "--threads=1", flag])
    };
    run(&input, "--workgroup=64,64").refused(1, "maxComputeWorkGroupInvocations");
    run(&input, "--device=abacus").refused(1, "no Vulkan device matches `abacus`");
    folder.spirant(&["build", &input]).ok();
    run("add.spv", "--api=cpu").refused(1, "cannot run SPIR-V");
    run("add.spv", "--workgroup=3").refused(2, "--workgroup");

    let shader = "#version 460\n#extension GL_EXT_ray_query : require\n\
                  void main() { rayQueryEXT query; rayQueryProceedEXT(query); }";
    folder.write("rays.comp", shader);
    folder.tool("glslang", &["--target-env", "vulkan1.2", "rays.comp", "-o", "rays.spv"]);
    folder.spirant(&["run", "rays.spv", "--threads=1"]).refused(1, "RayQueryKHR");
}

#[test]
fn validation_that_was_asked_for_is_never_skipped() {
    let (folder, input) = (Folder::new(), fixture("kernels/add.ll"));
    let run = ["run", &input, "--arg=u32=1", "--arg=u32[1]", "--threads=1"];
    let without = |variable| Done::of(folder.command(&run).env(variable, folder.path("none")));
    without("VK_LAYER_PATH").refused(1, "VK_LAYER_KHRONOS_validation");
    without("PATH").refused(1, "spirv-val");
}

#[cfg(unix)]
#[test]
fn a_module_that_the_validator_refuses_is_a_bug() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("/bin/sh", folder.path("spirv-val")).unwrap();
    // A shell stands in for a validator that objects, since it refuses the validator's flags.
    let mut command = folder.command(&["build", &fixture("kernels/add.ll")]);
    Done::of(command.env("PATH", folder.path(""))).refused(70, "this is a bug in Spirant");
    assert_eq!(folder.names(), ["spirv-val"]);
}

#[test]
fn a_chain_of_calls_through_core_is_short() {
    let source = "#![no_std]
        unsafe extern \"C\" { safe fn getpid() -> u32; }
        #[spirant_std::kernel]
        pub fn k(x: &mut u32) { *x = (0..*x).map(|_| getpid()).sum(); }";
    let done = Folder::with("k.rs", source).spirant(&["build", "k.rs"]).refused(1, "--> k.rs:4:");
    let done = done.says("called from `sum` at library/core/").says("called from `k` at k.rs:4:");
    assert!(!done.stderr.contains("__spirant"), "{}", done.stderr);
}
