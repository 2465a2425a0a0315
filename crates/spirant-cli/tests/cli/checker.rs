//! The interpreter's checker finds each kind of mistake in Rust, and nothing in sound kernels.

use serde_json::json;

use crate::harness::{Folder, fixture, line_of, random_words, words_arg, words_of};

/// The kernel has one finding, which says `text` and shows the lines with these comments.
fn expect_finding(entry: &str, text: &str, comments: &[&str]) {
    let input = fixture("kernels/mistakes.rs");
    let args = ["run", &input, "--api=cpu", "--json", "--entry", entry, "--arg=u32[]=0,1,2,3"];
    let mut done = Folder::new().spirant(&args).exits(1).says(text);
    assert_eq!(done.json()["findings"].as_array().unwrap().len(), 1, "{}", done.stderr);
    for comment in comments {
        let line = line_of(include_str!("../kernels/mistakes.rs"), comment);
        done = done.says(&format!("mistakes.rs:{line}:"));
    }
}

#[test]
fn a_race() {
    expect_finding("race", "data race", &["// racing write", "// racing read"]);
}

#[test]
fn the_memory_that_a_message_reads_is_copied_without_a_race() {
    let input = fixture("kernels/mistakes.rs");
    for flags in [
        &["--api=cpu", "--stop-after=structurize"][..],
        &["--api=vulkan"],
        &["--api=vulkan", "--target=webgpu"],
    ] {
        let args = [&[&input, "--entry=neighbourly", "--arg=u8[]=1,2,3,4"], &flags[1..]].concat();
        let json = Folder::new().run(flags[0], &args);
        let prints = json["prints"].as_array().unwrap().iter().map(|it| it["text"].as_str());
        assert_eq!(prints.flatten().collect::<String>(), "2 10\n3 20\n4 30\n5 40\n", "{flags:?}");
        assert_eq!(
            (&json["panics"][0]["message"], &json["findings"]),
            (&json!("3 20"), &json!([]))
        );
    }
}

#[test]
fn a_divergent_barrier() {
    expect_finding("divergent", "only some of a workgroup", &["// for some only"]);
}

#[test]
fn a_read_out_of_bounds() {
    expect_finding("overrun", "out-of-bounds read", &["// past the end"]);
}

#[test]
fn an_uninitialised_read() {
    expect_finding("uninitialised", "uninitialised", &["// never written"]);
}

#[test]
fn a_frozen_value_counts_as_initialised() {
    let kernel = |operation: &str| {
        let text = format!(
            "define void @k(ptr %out) {{
               %slot = alloca <2 x i32>
               %raw = load volatile <2 x i32>, ptr %slot
               %pair = {operation}
               %lane = extractelement <2 x i32> %pair, i32 1
               %zero = icmp eq i32 %lane, 0
               br i1 %zero, label %detour, label %end
             detour:
               store i32 1, ptr %out
               br label %end
             end:
               store i32 7, ptr %out
               ret void
             }}"
        );
        Folder::with("k.ll", text)
    };
    let args = ["k.ll", "--entry=k", "--threads=1", "--arg=u32[1]"];
    assert_eq!(words_of(&kernel("freeze <2 x i32> %raw").run_everywhere(&args), 0), [7]);
    let unfrozen = kernel("add <2 x i32> %raw, %raw");
    unfrozen.spirant(&[&["run", "--api=cpu"], &args[..]].concat()).exits(1).says("uninitialised");
}

#[test]
fn the_benchmarks_kernels_have_no_findings() {
    let input = fixture("../../../bench/kernels");
    let words = |count| words_arg(&random_words(2, count));
    let zeros = |kind: &str, count: usize| format!("--arg={kind}[{count}]");
    let boxes = |count| format!("--arg=f32[]={}", vec!["0,0,1,1"; count].join(","));
    let launches = [
        ("saxpy", "300", vec![boxes(300), boxes(300)]),
        ("mandelbrot", "16,16", vec![zeros("u32", 256)]),
        (
            "matmul",
            "16,16",
            vec![zeros("f32", 16 * 512), zeros("f32", 512 * 512), zeros("f32", 256)],
        ),
        ("nbody", "70", vec![boxes(70), zeros("f32", 4 * 70)]),
        ("reduce", "512", vec![words(8192), zeros("u32", 1)]),
        ("scan", "512", vec![words(512)]),
        ("histogram", "512", vec![zeros("u8", 32768), zeros("u32", 256)]),
        ("chacha", "70", vec![words(8), zeros("u32", 16 * 70)]),
        ("bvh", "70", vec![boxes(15), boxes(70), zeros("u32", 70)]),
    ];
    for (entry, threads, buffers) in launches {
        let mut args = vec![&*input, "--entry", entry, "--threads", threads];
        args.extend(buffers.iter().map(String::as_str));
        let json = Folder::new().run("--api=cpu", &args);
        assert_eq!((&json["findings"], &json["panics"]), (&json!([]), &json!([])), "{entry}");
    }
}
