//! Sizes of launch, targets, devices and the flags that look inside the compiler.

use serde_json::json;

use crate::harness::{APIS, Done, Folder, fixture, words_of};

const SAXPY: [&str; 4] =
    ["--entry=saxpy", "--arg=f32=2.5", "--arg=f32[]=1,2,4", "--arg=f32[]=1,1,inf"];

#[test]
fn every_target_gives_the_same_answer() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    let wanted = json!([2.5, [1.0, 2.0, 4.0], [3.5, 6.0, "inf"]]);
    assert_eq!(folder.run_everywhere(&[&[&*input][..], &SAXPY].concat())["args"], wanted);
    for (target, version) in
        [("vulkan1.1", 3), ("vulkan1.2", 5), ("vulkan1.3", 6), ("vulkan1.4", 6)]
    {
        folder.spirant(&["build", &input, "--target", target, "-g", "-o", "k.spv"]).ok();
        folder.tool("spirv-val", &["--target-env", target, "k.spv"]);
        assert_eq!(folder.read("k.spv")[4..8], [0, version, 1, 0]);
        assert_eq!(folder.run(APIS[0], &[&["k.spv"][..], &SAXPY].concat())["args"], wanted);
    }
}

#[test]
fn threads_are_exact_whatever_the_workgroup() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    for (threads, workgroup) in [
        ([0, 1, 1], "64"),
        ([1, 1, 1], "64"),
        ([65, 1, 1], "64"),
        ([5, 7, 3], "4,2,2"),
        // Many devices allow 65,535 workgroups along an axis.
        ([70_000, 1, 1], "1"),
        ([1, 2, 66_000], "1,2"),
    ] {
        let [x, y, z]: [u64; 3] = threads;
        let (size, workgroup) =
            (format!("--threads={x},{y},{z}"), format!("--workgroup={workgroup}"));
        let json =
            folder.run_everywhere(&[&input, "--entry=census", "--arg=u32[4]", &size, &workgroup]);
        let [xs, ys, zs] = threads.map(|side| (x * y * z * side.saturating_sub(1) / 2) as u32);
        assert_eq!(words_of(&json, 0), [(x * y * z) as u32, xs, ys, zs], "{size} {workgroup}");
    }
}

#[test]
fn invocations_past_the_end_of_their_buffer_have_no_effect() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    let run = |args: &[&str]| folder.run_everywhere(&[&[&*input], args].concat())["args"].take();
    assert_eq!(run(&["--entry=picky", "--arg=u32[]=2,3", "--threads=100"]), json!([[4, 6]]));
    assert_eq!(run(&["--entry=picky", "--arg=u32[]=2,3", "--threads=1"]), json!([[4, 3]]));
    assert_eq!(run(&["--entry=picky", "--arg=u32[]=", "--threads=9"]), json!([[]]));
    assert_eq!(run(&["--entry=picky", "--arg=u8[]=2,0,0,0"]), json!([[4, 0, 0, 0]]));
    assert_eq!(run(&["--entry=gradient", "--arg=u8[6]"]), json!([[0, 0, 7, 1, 0, 7]]));
}

#[test]
fn another_compilers_module_takes_one_buffer_per_binding() {
    let shader = "#version 450\nlayout(local_size_x = 4) in;
        layout(binding = 3) buffer Y { float y[]; };
        layout(binding = 1) readonly buffer X { float x[]; };
        void main() { y[gl_GlobalInvocationID.x] = 2 * x[gl_GlobalInvocationID.x]; }";
    let folder = Folder::with("k.comp", shader);
    folder.tool("glslang", &["-V", "k.comp", "-o", "k.spv"]);
    let done =
        folder.spirant(&["run", "k.spv", "--arg=f32[]=1,2,3,4", "--arg=f32[4]", "--threads=3"]);
    assert_eq!(done.ok().says("rounded up").stdout, "Y: f32[4] = [2.0, 4.0, 6.0, 8.0]\n");
}

#[test]
fn only_an_api_that_was_not_asked_for_falls_back() {
    let (folder, input) = (Folder::new(), fixture("kernels/command.rs"));
    let driverless =
        |args: &[&str]| Done::of(folder.command(args).env("VK_DRIVER_FILES", "none.json"));
    let racy = ["run", &input, "--entry=racy", "--arg=u32[1]", "--threads=2", "--json"];
    let json = driverless(&racy).ok().says("note: no Vulkan device").json();
    assert_eq!((&json["device"], &json["findings"]), (&json!("Spirant's interpreter"), &json!([])));
    driverless(&[&racy[..], &["--api=vulkan"]].concat()).refused(1, "no Vulkan device");

    let listed = driverless(&["devices"]).ok().stdout;
    let has = |api| listed.lines().any(|line| line.starts_with(api));
    assert!(has("cpu ") && !has("vulkan "), "{listed}");
    assert!(folder.spirant(&["devices"]).ok().stdout.starts_with("vulkan 0 "));
}

#[test]
fn passes_can_be_timed_dumped_and_stopped_after() {
    let (folder, input) = (Folder::new(), fixture("kernels/add.ll"));
    let run = |flag: &str| {
        let done =
            folder.spirant(&["run", &input, "--arg=u32=2", "--arg=u32[]=5", "--threads=1", flag]);
        assert_eq!(done.stdout, "words: u32[1] = [7]\n", "{flag}\n{}", done.stderr);
        done.ok()
    };
    run("--time-passes")
        .says("ms  structurize")
        .says("ms  driver's pipeline")
        .says("ms  launch")
        .says("ms  opening the device");
    run("--dump-after=structurize").says("structured").says("entry \"add\"");
    assert!(run("--dump-after=all").stderr.matches("entry \"add\"").count() > 5);
    for pass in ["inline", "lower-memory", "simplify:2", "structurize"] {
        assert_eq!(run(&format!("--stop-after={pass}")).stderr, "");
    }
}
