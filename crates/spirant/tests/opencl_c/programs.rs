//! Kernels that check themselves, `printf`, and what is refused.

use std::sync::LazyLock;

use spirant_runtime::{Arg, Device, InterpreterOptions};

use crate::{Runner, clang, is_sweep, options};

const THREADS: [u32; 3] = [10, 7, 1];

fn check(entry: &str, workgroup: [u32; 3], builds: &[(&[&str], &str)]) {
    let input: Vec<u8> = (0..256).flat_map(i32::to_le_bytes).collect();
    for &(flags, target) in builds {
        let bitcode = clang(&[flags, &["programs.cl"]].concat(), "");
        let mut options = options(entry, target);
        options.workgroup_size = Some(workgroup);
        let ir = spirant::compile_for_interpreter(&bitcode, &options).unwrap();
        for runner in [Runner::interpreter(ir, true), Runner::vulkan(&bitcode, &options)] {
            let (lines, outcome) = runner.run(THREADS, &input, 4 * 70);
            let lines: Vec<_> =
                lines.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect();
            let device = &runner.0.info().name;
            assert!(outcome.findings.is_empty(), "{flags:?}: {:#?}", outcome.findings);
            assert_eq!(lines, [1; 70], "failed lines with {flags:?} for {target} on {device}");
        }
    }
}

/// Has the interpreter check what a device would get.
fn check_last_stage(entry: &str, workgroup: [u32; 3], subgroup_size: u32) {
    static BITCODE: LazyLock<Vec<u8>> = LazyLock::new(|| clang(&["-O2", "programs.cl"], ""));
    let (mut options, mut device) = (options(entry, "vulkan1.2"), InterpreterOptions::default());
    (options.workgroup_size, options.stop_after) = (Some(workgroup), Some("structurize".into()));
    device.subgroup_size = subgroup_size;
    let ir = spirant::compile_for_interpreter(&BITCODE, &options).unwrap();
    let runner = Runner(Device::interpreter(&device).unwrap(), Runner::interpreter(ir, true).1);
    let input: Vec<u8> = (0..256).flat_map(i32::to_le_bytes).collect();
    let (lines, outcome) = runner.run(THREADS, &input, 4 * 70);
    assert_eq!(outcome.findings, []);
    assert_eq!(lines, 1i32.to_le_bytes().repeat(70), "with subgroups of {subgroup_size}");
}

/// One build, or in a sweep each kind.
fn builds(usual: usize) -> &'static [(&'static [&'static str], &'static str)] {
    const ALL: &[(&[&str], &str)] = &[
        (&["-O2"], "vulkan1.2"),
        (&["-O0", "--target=spir"], "vulkan1.2"),
        (&["-O2", "--target=spirv32"], "webgpu"),
        (&["-O0"], "webgpu"),
    ];
    if is_sweep() { ALL } else { &ALL[usual..=usual] }
}

#[test]
fn integers() {
    check("integers", [8, 5, 1], builds(2));
}

#[test]
fn conversions() {
    check("conversions", [8, 5, 1], builds(0));
}

#[test]
fn atomics() {
    check("atomics", [8, 5, 1], builds(0));
}

#[test]
fn vectors() {
    check("vectors", [8, 5, 1], builds(0));
}

#[test]
fn partial_workgroups() {
    check("groups", [8, 5, 1], builds(1));
}

#[test]
fn subgroups() {
    check("subgroups", [8, 5, 1], &[(&["-O2"], "vulkan1.2")]);
    for subgroup_size in [4, 32, 64, 128] {
        check_last_stage("subgroups", [6, 3, 2], subgroup_size);
    }
}

#[test]
fn parts_of_a_word_make_no_race() {
    check("neighbours", [8, 5, 1], builds(0));
    check_last_stage("neighbours", [8, 5, 1], 32);
}

#[test]
fn pointers() {
    check("pointers", [8, 5, 1], builds(0));
}

#[test]
fn pointers_of_32_bits() {
    check("pointers", [8, 5, 1], &[(&["-O0", "--target=spir"], "vulkan1.2")]);
}

fn kernel(parameters: &str, body: &str) -> Vec<u8> {
    let source =
        format!("kernel void k(global int *in, global int *out{parameters}) {{\n{body}\n}}");
    // Only the header declares every extension's functions.
    clang(&["-O1", "-g", "-cl-no-stdinc", "-include", "opencl-c.h", "-"], &source)
}

#[test]
fn a_variable_outlasts_a_launch_that_needs_more_scratch_memory() {
    let body = "static global int arrivals = 10;
        volatile int scratch[500];
        scratch[*in] = 1;
        atomic_max(out, atomic_add(&arrivals, scratch[*in]));";
    let runner = Runner::vulkan(&kernel("", body), &options("k", "vulkan1.2"));
    let pipeline = runner.pipeline();
    assert!(pipeline.kernel().arena.as_ref().unwrap().bytes_per_invocation > 0);
    let [input, out] = [(); 2].map(|()| runner.0.zeroed_buffer(4).unwrap());
    for threads in [1, 200] {
        drop(pipeline.launch(threads, &[Arg::Buffer(&input), Arg::Buffer(&out)]).unwrap());
    }
    assert_eq!(out.read().unwrap(), 210i32.to_le_bytes());
}

#[test]
fn printf() {
    let body = r#"
        int n = in[0];
        float x = n / 8.0f;
        out[0] = 5 + printf("%d|%+05i|%#x|%hhu|%-4o|%ld|100%%\n", n, -n, n, n, 9, -n * (1L << 32));
        printf("%f|%9.2e|%g|%G|%a|%.0f\n", x, -x, x, x * 1e-9, x, 2.5);
        printf("%.1v2hlf|%v3hhd|%5s|%-3.1s|%c", (float2)(x, 1), (char3)(n, -1, 2), "5%", "ab", 'z');"#;
    let (bitcode, options) = (kernel("", body), options("k", "vulkan1.2"));
    let expected = [
        "300|-0300|0x12c|44|11  |-1288490188800|100%\n",
        "37.500000|-3.75e+01|37.5|3.75E-08|0x1.2cp+5|2\n",
        "37.5,1.0|44,-1,2|   5%|a  |z",
    ];
    let ir = spirant::compile_for_interpreter(&bitcode, &options).unwrap();
    for runner in [
        Runner::interpreter(ir, true),
        Runner::vulkan(&bitcode, &options),
        Runner::vulkan(&bitcode, &crate::options("k", "webgpu")),
    ] {
        let (out, outcome) = runner.run([1; 3], &300i32.to_le_bytes(), 4);
        let texts: Vec<_> = outcome.prints.iter().map(|print| &print.text[..]).collect();
        assert_eq!((&out[..], &texts[..]), (&5i32.to_le_bytes()[..], &expected[..]));
    }
}

#[test]
fn refusals_name_the_cause_and_the_line() {
    for (parameters, body, message, line) in [
        (", read_only image2d_msaa_t m", "*out = get_image_width(m);", "only OpenCL can pass", 1),
        (", write_only pipe int p", "write_pipe(p, in);", "has no pipes", 1),
        ("", "clk_event_t e = create_user_event(); *out = is_valid_event(e);", "device enqueue", 2),
        ("", "*out = intel_sub_group_shuffle(*in, 1);", "Intel's (OpSubgroupShuffleINTEL)", 2),
        ("", "*out = amd_bfm(in[0], in[1]);", "`amd_bfm` cannot be called", 2),
        ("", "printf(*in ? \"%d\" : \"%x\", *out);", "format of `printf` is not a constant", 2),
        ("", "printf(\"%s\", *in ? \"a\" : \"b\");", "as `%s`", 2),
        ("", "printf(\"%d %d\", *in);", "no argument for `%d`", 2),
    ] {
        let error = spirant::compile(&kernel(parameters, body), &options("k", "vulkan1.2"));
        let error = error.unwrap_err();
        assert!(error.message.contains(message), "{error:?}");
        assert_eq!(error.frames[0].line, line, "{error:?}");
    }
}
