//! Shaders in rust-gpu's dialect.

use serde_json::{Value, json};

use crate::harness::{APIS, Folder, fixture, random_words, words_arg, words_of};

fn bitcode(file: &str) -> std::path::PathBuf {
    let mut options = spirant_cargo::Options::default();
    options.target_dir = Some(concat!(env!("CARGO_TARGET_TMPDIR"), "/kernels").into());
    spirant_cargo::build(fixture(file).as_ref(), &options).unwrap_or_else(|e| panic!("{e}")).bitcode
}

/// The arguments after a run of one of the compute shaders.
#[track_caller]
fn run(api: &str, entry: &str, args: &[&str]) -> Value {
    static BITCODE: std::sync::OnceLock<std::path::PathBuf> = std::sync::OnceLock::new();
    let input = BITCODE.get_or_init(|| bitcode("kernels/dialect.rs")).to_str().unwrap();
    Folder::new().run(api, &[&[input, "--entry", entry], args].concat())
}

#[test]
fn a_reduction_with_barriers_in_a_loop_and_a_callee_gives_the_sums() {
    let input: Vec<u32> = random_words(6, 150).iter().map(|word| word >> 8).collect();
    let sums: Vec<u32> = input.chunks(64).flat_map(|group| [group.iter().sum(); 64]).collect();
    for api in APIS {
        let json = run(api, "reduce", &["--threads=192", &words_arg(&input), "--arg=u32[192]"]);
        assert_eq!(words_of(&json, 1), sums, "{api}");
    }
}

#[test]
fn a_panic_ends_only_its_own_invocation() {
    let json = run(APIS[0], "panics", &["--threads=8", "--arg=u32[]=5,6,7", "--arg=u32[8]"]);
    assert_eq!(words_of(&json, 1), [105, 106, 107, 1, 1, 1, 1, 1]);
}

#[test]
fn buffers_have_the_layout_of_glam_on_the_host() {
    let counting = |len: u32| (0..len).map(|n| n.to_string()).collect::<Vec<_>>().join(",");
    let [light, points] = [28, 8].map(|len| format!("--arg=f32[]={}", counting(len)));
    for api in APIS {
        let json =
            run(api, "layout", &["--threads=1", &light, &points, "--arg=f32[9]", "--arg=u32=2"]);
        assert_eq!(json["args"][2], json!([2.0, 3.0, 4.0, 6.0, 8.0, 21.0, 2.0, 3.0, 7.0]), "{api}");
    }
}

#[test]
fn the_maths_of_glam_and_num_traits_is_the_devices_own() {
    let json = run(APIS[0], "maths", &["--threads=1", "--arg=f32[]=0.5,3,7,1,6.25,1.0002"]);
    let length = (1f32.cos() * 0.6 + 1f32.sin() * 0.8) * 2.5;
    let wanted = [0.5f32.sin(), 3f32.powf(2.5), 7f32.ln(), length, 6.0, 1.0];
    let found: [f32; 6] = serde_json::from_value(json["args"][0].clone()).unwrap();
    assert!(found.iter().zip(wanted).all(|(a, b)| (a / b - 1.0).abs() < 1e-4), "{found:?}");

    let folder = Folder::new();
    folder.spirant(&["build", &fixture("kernels/dialect.rs"), "--entry=maths", "-om.spv"]).ok();
    let text = folder.tool("spirv-dis", &["m.spv"]);
    assert!(
        text.contains(" Sin ") && text.contains(" Pow ") && !text.contains("Float64"),
        "{text}"
    );
}

#[test]
fn atomics_work_through_plain_references() {
    for api in APIS {
        let args = ["--threads=64", "--arg=i32[3]", "--arg=f32[1]", "--arg=u32[1]"];
        assert_eq!(run(api, "atomics", &args)["args"], json!([[2016, -58, 9], [32.0], [128]]));
    }
}

#[test]
fn subgroups_exchange_vectors_and_structs() {
    let json = run(APIS[0], "subgroups", &["--threads=4", "--arg=u32[20]"]);
    let wanted = [[11, 0], [0, 10], [31, 30], [20, 60]].map(|[a, b]| [a, b, 2, 0b1010, 6]);
    assert_eq!(words_of(&json, 0), wanted.as_flattened());
}

#[test]
fn each_buffer_of_an_array_has_its_own_length() {
    let json =
        run(APIS[0], "buffers", &["--threads=2", "--arg=u32[]=1,2,0", "--arg=u32[]=5,6,0,0"]);
    assert_eq!(json["args"], json!([[1, 4, 5], [5, 9, 10, 0]]));
}

#[test]
fn recursion_and_dyn_need_no_binding_of_their_own() {
    let json = run(APIS[0], "language", &["--threads=2", "--arg=u32[]=12,10"]);
    assert_eq!(words_of(&json, 0), [144, (10u128.pow(30) >> 90) as u32]);
}

#[test]
fn every_stage_declares_its_interface() {
    let (folder, input) = (Folder::new(), fixture("kernels/interfaces.rs"));
    folder.spirant(&["build", &input, "-oall.spv"]).ok();
    let text = folder.tool("spirv-dis", &["all.spv"]);
    for line in [
        "\"web::vertex\"",
        "OpEntryPoint Fragment %shade \"shade\"",
        "OpDecorate %turn Location 1",
        "OpDecorate %weight Location 8",
        "OpDecorate %kind_out Location 3",
        "OpDecorate %kind_in Location 3",
        "OpDecorate %kind_in Flat",
        "OpDecorate %earlier InputAttachmentIndex 2",
        "OpDecorate %blend Index 1",
        "OpDecorate %middle Location 10",
        "OpDecorate %levels Patch",
        "OpDecorate %ids PerPrimitiveEXT",
        "OpExecutionMode %geometry OutputVertices 2",
        "\"%u at %.2v2f, 100%% of %f\n\"",
    ] {
        assert!(text.contains(line), "no `{line}` in\n{text}");
    }
    assert_eq!(text.lines().filter(|line| line.contains("OpEntryPoint")).count(), 14);

    for entry in ["web::vertex", "shade"] {
        folder.spirant(&["build", &input, "--entry", entry, "--target=webgpu", "-ow.wgsl"]).ok();
        let text = String::from_utf8(folder.read("w.wgsl")).unwrap();
        assert!(text.contains("@location(3) @interpolate(flat"), "{text}");
    }
}

#[test]
fn a_mistake_in_a_shader_is_named_at_its_line() {
    let input = std::fs::read(bitcode("kernels/bad_shaders.rs")).unwrap();
    let lines: Vec<&str> = include_str!("../kernels/bad_shaders.rs").lines().collect();
    let mut tried = 0;
    for (line, pair) in (2..).zip(lines.windows(2)) {
        let Some(wanted) = pair[0].strip_prefix("// ") else { continue };
        let mut options = spirant::Options::default();
        options.entry =
            pair[1].split([' ', '(']).skip_while(|&word| word != "fn").nth(1).map(Into::into);
        let Err(error) = spirant::compile(&input, &options) else { panic!("line {line} compiles") };
        assert!(error.message.contains(wanted), "line {line}: {error}");
        let is_here = |it: &spirant::Frame| it.line == line && it.file.ends_with("bad_shaders.rs");
        assert!(error.frames.iter().any(is_here), "line {line}: {:?}", error.frames);
        tried += 1;
    }
    assert_eq!(tried, spirant::kernel_names(&input).unwrap().len());
}

#[test]
fn the_macros_refuse_what_they_cannot_read() {
    let cases = [
        ("#[spirv(vertex, fragment)] fn a() {}", "expected one stage"),
        ("#[spirv(vertex)] fn b() -> u32 { 0 }", "a shader cannot return a value"),
        ("#[spirv(vertex)] fn c<T>() {}", "a shader cannot be generic"),
        ("#[spirv(vertex)] fn d(#[spirv(spec_constant(1))] _: u32) {}", "expected ident"),
        ("#[spirv(vertex)] fn e(#[spirv(spec_constant(default = 1))] _: u32) {}", "(id = N)"),
        ("type F = Image!(4D, type = f32);", "expected one of 1D, 2D"),
        ("type G = Image!(2D, sampled);", "an image needs a `type` or a `format`"),
        ("type H = Image!(2D, format = rgb8);", "expected one of rgba32f"),
        ("fn i() { unsafe { debug_printf!(\"%d %f\", 1) } }", "takes 2 arguments, and has 1"),
        ("fn j() { unsafe { debug_printf!(\"%d\", 1.5) } }", "expected `i32`"),
    ];
    let source = cases.map(|case| case.0).join("\n") + "\nuse spirv_std::macros::*;";
    let done = Folder::with("bad.rs", source).spirant(&["build", "bad.rs"]).exits(1);
    let errors: Vec<&str> = done.stderr.split("\nerror").collect();
    for (line, (_, wanted)) in (1..).zip(cases) {
        let at = format!("bad.rs:{line}:");
        assert!(errors.iter().any(|it| it.contains(&at) && it.contains(wanted)), "{}", done.stderr);
    }
}

#[test]
fn stages_that_share_a_name_share_a_module() {
    let (folder, input) = (Folder::new(), bitcode("kernels/interfaces.rs"));
    let input = input.to_str().unwrap();
    let entries = |file| folder.spirant(&["dis", file]).ok().stdout.matches("OpEntryPoint").count();
    folder.spirant(&["link", input, "--entry=miss", "--per-entry"]).ok();
    assert_eq!((folder.names(), entries("miss.spv")), (vec!["miss.spv".into()], 2));
    let run = ["run", input, "--entry=miss", "--api=cpu"];
    folder.spirant(&run).refused(2, "`interfaces::callable`, `interfaces::miss`");
    folder.spirant(&["build", input, "--entry=interfaces::miss", "-oone.spv"]).ok();
    assert_eq!(entries("one.spv"), 1);
}

#[test]
fn a_shader_is_refused_where_it_cannot_run() {
    let (folder, input) = (Folder::new(), fixture("kernels/dialect.rs"));
    let build = |flag| folder.spirant(&["build", &input, "--entry=reduce", flag]);
    build("--target=opencl64").refused(1, "OpenCL has no shaders");
    build("--workgroup=32").refused(1, "workgroup size is the one in its source");
}
