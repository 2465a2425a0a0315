//! Debug information as a debugger sees it, and backtraces.

mod debugger;

use std::process::Command;

use serde_json::{Value, json};

use self::debugger::{Stop, step_through};
use crate::harness::{APIS, Done, Folder, PANICKED, fixture, line_of};
use crate::printf::under_the_layer;

const RUST: &str = include_str!("../../kernels/debugged.rs");
const C: &str = include_str!("../../kernels/debugged.cl");

/// The stops at the line that has this text.
fn at<'a>(stops: &'a [Stop], text: &str) -> Vec<&'a Stop> {
    let found: Vec<_> = stops.iter().filter(|stop| stop.text.contains(text)).collect();
    assert!(!found.is_empty(), "nothing stops at `{text}`: {stops:#?}");
    found
}

#[track_caller]
fn assert_values(stop: &Stop, wanted: &[(&str, u32)]) {
    for (path, value) in wanted {
        assert_eq!(stop.values.get(*path), Some(value), "`{path}` in {stop:#?}");
    }
}

/// Functions, each with the number of the line of `source` that has some text.
fn stack(source: &str, frames: &[(&str, &str)]) -> Vec<(String, u32)> {
    frames.iter().map(|&(function, text)| (function.into(), line_of(source, text) as u32)).collect()
}

/// A folder with the C kernel and its bitcode, `k.bc`.
fn c_kernel(flags: &[&str]) -> Folder {
    let folder = Folder::with("k.cl", C);
    let always = ["--target=spirv64", "-g", "-c", "-emit-llvm", "k.cl"];
    folder.tool("clang-22", &[&always, flags].concat());
    folder
}

#[test]
fn a_debugger_steps_through_rust() {
    let (folder, input) = (Folder::new(), fixture("kernels/debugged.rs"));
    folder.spirant(&["build", &input, "-g", "--entry=stepping", "--workgroup=1", "-ok.spv"]).ok();
    let stops = step_through(&folder, "k.spv", &["--arg=u32=3", "--arg=u32[1]"]);

    let turns = at(&stops, "scaled ^");
    let frames = [("debugged::advance", "scaled ^"), ("debugged::stepping", "advance(&ray, turn)")];
    assert_eq!(turns[0].stack[..2], stack(RUST, &frames));
    let seen: Vec<_> = turns.iter().map(|it| (it.values["by"], it.values["scaled"])).collect();
    assert_eq!(seen, [(0, 12), (1, 13), (2, 14)]);

    let end = at(&stops, "*out = total")[0];
    assert_eq!(end.stack[..1], stack(RUST, &[("debugged::stepping", "*out = total")]));
    let total = (12..15).fold(0, |total, scaled| (total * 5) ^ scaled ^ 6 ^ 1);
    assert_values(end, &[("seed", 3), ("total", total), ("ray.origin", 1.5f32.to_bits())]);
    assert_values(end, &[("ray.steps", 4), ("ray@0", 0x8000_0003), ("ray@32", 1)]);
    assert!(!end.values.contains_key("turn"), "{end:#?}");
}

#[test]
fn a_debugger_steps_through_c() {
    let folder = c_kernel(&["-O0"]);
    folder.spirant(&["build", "k.bc", "-g", "--workgroup=1", "-ok.spv"]).ok();
    let stops = step_through(&folder, "k.spv", &["--arg=i32=6", "--arg=i32[]=2"]);

    let inner = at(&stops, "return sum ^ 5")[0];
    assert_eq!(inner.stack[0], stack(C, &[("blend", "return sum")])[0]);
    assert_eq!(inner.stack[1].1 as usize, line_of(C, "*out = blend"));
    assert_values(inner, &[("a", 7), ("b", 9), ("sum", 30)]);
    assert!(!inner.values.contains_key("n"), "{inner:#?}");

    assert_values(at(&stops, "table[n & 3] = 9")[0], &[("table[2]", 3), ("n", 6)]);
    let last = at(&stops, "*out = blend")[0];
    assert_values(last, &[("sample.count", 7), ("sample.weight", 0.5f32.to_bits())]);
    assert_values(last, &[("table[1]", 2), ("table[2]", 9), ("wide@0", 0), ("wide@32", 12)]);
}

fn backtrace(panic: &Value) -> Vec<(String, u32)> {
    let frame = |it: &Value| {
        assert!(it["file"].as_str().unwrap().ends_with("debugged.rs"), "{it}");
        (it["function"].as_str().unwrap().into(), it["line"].as_u64().unwrap() as u32)
    };
    panic["backtrace"].as_array().unwrap().iter().map(frame).collect()
}

#[test]
fn a_panic_has_its_inlined_and_real_calls() {
    let (folder, input) = (Folder::new(), fixture("kernels/debugged.rs"));
    let args = [&*input, "--entry=failing", "--arg=u32[]=5,6", "--arg=u32=2", "--arg=u32[]=1,7,99"];
    let mut json = folder.run_everywhere(&[&args[..], &["-g"]].concat());
    let again = ("debugged::descend", "rotate_left");
    let outer = [again, again, ("debugged::failing", "*at = descend")];
    let inner = [
        [("debugged::look_up", "table[at as usize]"), ("debugged::descend", "=> look_up")],
        [("debugged::give_up", "gave up at"), ("debugged::descend", "=> give_up")],
    ];
    for (panic, inner) in json["panics"].as_array_mut().unwrap().iter_mut().zip(inner) {
        assert_eq!(backtrace(panic), stack(RUST, &[&inner[..], &outer].concat()));
        panic.as_object_mut().unwrap().remove("backtrace");
    }
    // Nothing else differs.
    let mut plain = folder.run(APIS[0], &args);
    plain["device"].take();
    assert_eq!((&json, json["panic_count"].as_u64()), (&plain, Some(2)));

    let deep = ["run", "-g", APIS[0], &input, args[1], args[2], "--arg=u32=40", "--arg=u32[]=7"];
    let done =
        folder.spirant(&deep).exits(PANICKED).says("stack backtrace:\n   0: debugged::look_up\n");
    done.says("   2: <9 more calls>\n").says("  34: debugged::failing\n");
}

#[test]
fn panics_can_be_printed_in_place_of_being_recorded() {
    let (folder, input) = (Folder::new(), fixture("kernels/debugged.rs"));
    folder.spirant(&["build", &input, "--entry=failing", "--print-panics", "-ok.spv"]).ok();
    let reflection = folder.spirant(&["inspect", "--json", "k.spv"]).ok().json();
    assert_eq!(reflection["kernels"][0]["reports"], Value::Null);
    let args = ["k.spv", "--arg=u32[]=5,6", "--arg=u32=0", "--arg=u32[]=1,7,99"];
    let lines = under_the_layer(&folder, &args);
    let place = |text| format!("debugged.rs:{}:5", line_of(RUST, text));
    for line in [
        format!("invocation (1, 0, 0) panicked at {}:", place("table[at as usize]")),
        "index out of bounds: the len is 2 but the index is 7".into(),
        format!(
            "invocation (2, 0, 0) panicked at {}",
            fixture(&format!("kernels/{}", place("gave up at")))
        ),
        "at: u32[3] = [6, 7, 99]".into(),
    ] {
        assert!(lines.contains(&line), "`{line}` is not in {lines:#?}");
    }
    let refused = folder.spirant(&["build", &input, "--print-panics", "--target=webgpu"]);
    refused.refused(2, "webgpu has no DebugPrintf");
}

#[test]
fn remapped_paths_make_builds_in_two_folders_equal() {
    let [first, second] = [(); 2].map(|()| {
        let folder = c_kernel(&["-O2"]);
        let rule = format!("--remap-path-prefix={}=/src", folder.path("").display());
        folder.spirant(&["build", "k.bc", "-g", &rule, "-ok.spv"]).ok();
        folder.tool("spirv-dis", &["k.spv"])
    });
    assert_eq!(first, second);
    assert!(
        first.contains("OpString \"/src/k.cl\"") && first.contains("int sum = a * 3"),
        "{first}"
    );
}

#[test]
fn backtraces_have_remapped_paths() {
    let folder = Folder::with("k.c", "void k(int *x) {\n  if (*x) __builtin_trap();\n}\n");
    folder.tool("clang-22", &["-g", "-O1", "-c", "-emit-llvm", "k.c"]);
    let rule = format!("--remap-path-prefix={}=/src", folder.path("").display());
    let args = ["k.bc", "--entry=k", "--debug-lines", &rule, "--threads=1", "--arg=i32[]=1"];
    let panic = folder.run_everywhere(&args)["panics"][0].take();
    let frame = json!({"function": "k", "file": "/src/k.c", "line": 2, "column": 11});
    assert_eq!((&panic["file"], &panic["backtrace"]), (&frame["file"], &json!([frame])));
}

#[test]
fn each_switch_gives_its_level() {
    let (llc, llvm_spirv) =
        (env!("CARGO_BIN_EXE_spirant-llc"), env!("CARGO_BIN_EXE_spirant-llvm-spirv"));
    let spirant = env!("CARGO_BIN_EXE_spirant");
    let (none, lines, full) = ([false; 2], [true, false], [false, true]);
    let folder = c_kernel(&["-O0", "-gdwarf-5", "-gembed-source"]);
    let full_llc = "-filetype=obj --spv-emit-nonsemantic-debug-info";
    for (program, flags, level) in [
        (llc, "-filetype=obj", none),
        (llc, "-filetype=obj --spv-emit-lines", lines),
        (llc, &format!("{full_llc} --spirv-ext=+SPV_KHR_non_semantic_info"), full),
        (llc, &format!("{full_llc} -mtriple=spirv64v1.6"), full),
        (llvm_spirv, "--spirv-max-version=1.1", none),
        (llvm_spirv, "--spirv-debug-info-version=ocl-100", lines),
        (llvm_spirv, "--spirv-debug-info-version=nonsemantic-shader-200", full),
        (spirant, "build", none),
        (spirant, "build --debug-lines", lines),
        (spirant, "build -g --target=webgpu", lines),
        (spirant, "build -g --target=opencl64", full),
    ] {
        folder.tool(program, &flags.split(' ').chain(["k.bc", "-o", "k.spv"]).collect::<Vec<_>>());
        folder.tool("spirv-val", &["k.spv"]);
        let text = folder.tool("spirv-dis", &["k.spv"]);
        assert_eq!(["OpLine", "DebugLine"].map(|word| text.contains(word)), level, "{flags}");
        // With real pointers a variable in memory is declared once.
        for word in ["DebugDeclare", "DebugEntryPoint", "typedef struct", "\"weight\""] {
            assert_eq!(text.contains(word), level == full, "`{word}` with {flags}");
        }
    }
    let mut command = Command::new(llc);
    command.args(full_llc.split(' ')).arg(folder.path("k.bc"));
    Done::of(&mut command).refused(1, "--spirv-ext=+SPV_KHR_non_semantic_info");
}

#[test]
fn long_and_outdated_sources_give_valid_modules() {
    let folder = Folder::with("k.cl", format!("{}{C}", "// é is two bytes\r\n".repeat(40_000)));
    folder.tool("clang-22", &["--target=spirv64", "-g", "-O2", "-c", "-emit-llvm", "k.cl"]);
    folder.spirant(&["build", "k.bc", "-g", "-ok.spv"]).ok();
    let text = folder.tool("spirv-dis", &["k.spv"]);
    assert_eq!(text.matches("DebugSourceContinued").count(), 3);
    assert!(text.contains("DebugLine"));
    for changed in ["one line".into(), "\n".repeat(50_000), "a\0b".into()] {
        folder.write("k.cl", changed);
        folder.spirant(&["build", "k.bc", "-g", "-ok.spv"]).ok();
    }
}
