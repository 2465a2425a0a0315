//! The optimisations for speed, at their edges. The interpreter runs the code from before them.

use serde_json::{Value, json};

use crate::harness::{Folder, fixture, random_words, words_arg};

fn run(entry: &str, args: &[&str]) -> Value {
    let input = fixture("kernels/optimized.rs");
    Folder::new().run_everywhere(&[&[&*input, "--entry", entry], args].concat())
}

fn panicked(json: &Value) -> Vec<u64> {
    let panics = json["panics"].as_array().unwrap().iter();
    panics.map(|it| it["invocation"][0].as_u64().unwrap()).collect()
}

fn disassembly(entry: &str, flags: &[&str]) -> String {
    let (folder, input) = (Folder::new(), fixture("kernels/optimized.rs"));
    folder.spirant(&[&["build", &input, "--entry", entry, "-o", "k.spv"], flags].concat()).ok();
    folder.tool("spirv-dis", &["k.spv"])
}

#[test]
fn a_check_that_left_its_loop_still_fails_where_it_should() {
    assert_eq!(disassembly("rows", &[]).matches("OpLoopMerge").count(), 2);
    for (width, stride, len, failing) in [
        (3, 5, 38, &[][..]),
        (3, 5, 37, &[7]),
        (0, 5, 0, &[]),
        (1, 0, 0, &[0, 1, 2, 3, 4, 5, 6, 7]),
        // Cut to 32 bits, every other row would start at 0.
        (2, 1u32 << 31, 9, &[1, 2, 3, 4, 5, 6, 7]),
    ] {
        let values = [width, stride].map(|it| format!("--arg=u32={it}"));
        let table = words_arg(&random_words(1, len));
        let json = run("rows", &[&values[0], &values[1], &table, "--arg=u32[8]"]);
        assert_eq!(panicked(&json), failing, "{width} {stride} {len}");
    }
}

#[test]
fn an_index_that_wraps_is_still_checked() {
    let table = words_arg(&random_words(2, 9));
    for (start, failing) in [(0, 0), (1, 4), (u32::MAX - 3, 4)] {
        let start = format!("--arg=u32={start}");
        let json = run("wraps", &[&start, "--arg=u32=5", &table, "--arg=u32[4]"]);
        assert_eq!(panicked(&json).len(), failing, "{start}");
    }
}

#[test]
fn workgroups_with_barriers_take_either_copy_in_a_whole_or_ragged_launch() {
    for (len, threads, elements, failing) in
        [(164, 8, 8, &[][..]), (163, 8, 8, &[7]), (163, 7, 8, &[]), (163, 8, 7, &[])]
    {
        let table = words_arg(&random_words(3, len));
        let (sums, threads) = (format!("--arg=u32[{elements}]"), format!("--threads={threads}"));
        assert_eq!(panicked(&run("tiles", &[&table, &sums, &threads])), failing, "{len} {threads}");
    }
}

#[test]
fn a_barrier_covers_buffers_only_if_they_are_shared() {
    const WITH_BUFFERS: &str = "OpControlBarrier %uint_2 %uint_2 %uint_328";
    assert!(!disassembly("tiles", &[]).contains(WITH_BUFFERS));
    assert!(disassembly("relay", &[]).contains(WITH_BUFFERS));
    assert_eq!(
        run("relay", &["--arg=u32[4]", "--arg=u32[]=1,2,3,4"])["args"][1],
        json!([2, 1, 4, 3])
    );
}

#[test]
fn whole_vectors_are_moved_at_once() {
    let text = disassembly("quads", &[]);
    for name in ["table", "x"] {
        let has = |view| text.contains(&format!("%_ptr_StorageBuffer_{view} %{name} "));
        assert!(has("v4uint") && !has("uint"), "{name}\n{text}");
    }
    let json =
        run("quads", &["--arg=u32[]=9,0,1,2,3,0,4,5", "--arg=u32[]=0,1,8,3,1,5,8,7,2,0,0,0"]);
    assert_eq!(json["args"][1], json!([3, 14, 1, 9, 7, 13, 5, 3, 2, 0, 0, 0]));
    assert_eq!(panicked(&json), [2]);
}

#[test]
fn other_accesses_stay_words() {
    let text = disassembly("ragged", &[]);
    assert!(!text.contains("OpLoad %v4uint") && !text.contains("OpLoad %v2uint"), "{text}");
    let buffers = ["--arg=u32[]=1,2,3,4", "--arg=u32[]=1,2,3,4,5,6", "--arg=u32[]=0,0,0,7,1,0,0,8"];
    assert_eq!(run("ragged", &buffers)["args"][2], json!([0, 5, 8, 7, 1, 8, 17, 8]));
}

#[test]
fn floats_may_be_fused_only_on_request() {
    assert!(disassembly("fused", &[]).contains("NoContraction"));
    assert!(!disassembly("fused", &["--fast-math"]).contains("NoContraction"));
    let json = run("fused", &["--fast-math", "--arg=f32=2", "--arg=f32[]=3"]);
    assert_eq!(json["args"][1], json!([7.0]));
}

#[test]
fn an_invocations_own_element_stays_in_a_register() {
    let text = disassembly("own", &[]);
    let chains = text.lines().filter(|line| line.contains("%_ptr_Workgroup_uint %cells"));
    let ids: Vec<_> = chains.filter_map(|line| line.split_whitespace().next()).collect();
    let is_load = |line: &&str| ids.iter().any(|id| line.ends_with(&format!("OpLoad %uint {id}")));
    assert_eq!(text.lines().filter(is_load).count(), 1, "{text}");
    assert_eq!(text.matches("OpControlBarrier").count(), 2 + 2, "{text}");
    for (rounds, threads) in [(0, "4,2"), (3, "4,2"), (3, "3,2"), (3, "4,1")] {
        let flags = [format!("--arg=u32={rounds}"), format!("--threads={threads}")];
        let json = run("own", &[&flags[0], &flags[1], "--arg=u32[]=1,9,2,3,5,4,7,11"]);
        assert_eq!(panicked(&json), [1]);
    }
}

#[test]
fn an_element_that_two_invocations_write_stays_in_memory() {
    let json = run("columns", &["--threads=4,2", "--arg=u32[]=1,2,3,4,10,20,30,40"]);
    assert_eq!(json["args"][0], json!([11, 22, 33, 44, 11, 22, 33, 44]));
}

#[test]
fn zeros_are_waited_for_where_another_invocation_reads_them() {
    assert_eq!(disassembly("early", &[]).matches("OpControlBarrier").count(), 3);
    assert_eq!(run("early", &["--arg=u32[]=1,2,3,4"])["args"][0], json!([2, 1, 4, 3]));
}

#[test]
fn a_check_that_is_left_out_still_bounds_its_index() {
    let phis = |flags| disassembly("stack", flags).matches("OpPhi").count();
    assert!(phis(&["--no-checks"]) <= phis(&[]));
    assert!(!disassembly("stack", &["--no-checks"]).contains("Barrier"));
    let json = run("stack", &["--no-checks", "--arg=u32[]=0,5,10"]);
    assert_eq!(json["args"][0], json!([1, 8, 89]));
}
