//! `spirant run --api opencl`, with kernels in OpenCL C.

use serde_json::{Value, json};

use crate::harness::{Done, Folder, OPENCL, fixture, words_of};

/// A folder with the kernels' bitcode, and one module of them all, which the driver builds once.
fn kernels() -> Folder {
    let folder = Folder::new();
    let source = fixture("kernels/opencl.cl");
    let flags = ["--target=spirv64", "-O2", "-c", "-emit-llvm", "-fno-discard-value-names"];
    folder.tool("clang-22", &[&flags[..], &[&source, "-o", "k.bc"]].concat());
    folder.spirant(&["build", "k.bc", "--target=opencl64", "-o", "k.spv"]).ok();
    folder
}

#[track_caller]
fn run(folder: &Folder, args: &str) -> Value {
    folder.run(OPENCL, &args.split_whitespace().collect::<Vec<_>>())
}

fn spirant(folder: &Folder, args: &str) -> Done {
    folder.spirant(&args.split_whitespace().collect::<Vec<_>>())
}

#[test]
fn each_kind_of_parameter() {
    let folder = kernels();
    let args = "k.spv --entry=values --threads=1 --arg=i8=-3 --arg=i64=1099511627776 \
                --arg=f32=2,3,4,0 --arg=i16=5,0,7,0,1,-2 --arg=i32[]=8,9 --arg=i64[4]";
    assert_eq!(run(&folder, args)["args"][5], json!([(1i64 << 40) - 3, 10, 33, 9]));

    let args = "k.spv --entry=reverse --threads=6 --workgroup=3 --arg=u32[]=1,2,3,4,5,6";
    assert_eq!(words_of(&run(&folder, &format!("{args} --arg=local=12")), 0), [3, 2, 1, 6, 5, 4]);
    spirant(&folder, &format!("run {args} --arg=local=1024M")).refused(1, "LOCAL_MEM_SIZE");
    spirant(&folder, &format!("run {args} --arg=u32[3]")).refused(2, "local=4096");

    let say = "k.spv --entry=say --threads=1 --arg=i32=-7";
    assert_eq!(run(&folder, say)["prints"], json!([{"invocation": null, "text": "-7 is odd\n"}]));
    assert_eq!(spirant(&folder, &format!("run {say}")).ok().stdout, "-7 is odd\n");

    let shift = |from: &str, sampler: &str| {
        format!("k.spv --entry=shift --threads=3,2 --arg={from} --arg={sampler} --arg=f32[2,3]")
    };
    let from = "f32[2,3]=0,2,6,10,20,40";
    for (sampler, wanted) in [
        ("sampler=clamp-to-edge,linear", [1.0, 4.0, 6.0, 15.0, 30.0, 40.0]),
        ("sampler=clamp,nearest", [2.0, 6.0, 0.0, 20.0, 40.0, 0.0]),
    ] {
        assert_eq!(run(&folder, &shift(from, sampler))["args"][2], json!(wanted), "{sampler}");
    }
    for (from, sampler, why) in [
        (from, "sampler=clamp,repeat", "`repeat` goes against"),
        (from, "sampler=blurry", "`blurry` is not one of"),
        (from, "u32=1", "it is a sampler"),
        ("f32[6]", "sampler=clamp", "2 sides"),
        ("f64[2,3]", "sampler=clamp", "channels of f64"),
    ] {
        spirant(&folder, &format!("run {}", shift(from, sampler))).refused(2, why);
    }
}

#[test]
fn a_lowered_kernel_reads_the_first_word_of_workgroup_memory() {
    let source = "
        @tile = addrspace(3) global [2 x i32] undef
        declare i32 @__spirv_BuiltInLocalInvocationId(i32)
        declare void @__spirv_ControlBarrier(i32, i32, i32)
        define spir_kernel void @k(ptr %words) {
          %id = call i32 @__spirv_BuiltInLocalInvocationId(i32 0)
          %own = getelementptr i32, ptr %words, i32 %id
          %word = load i32, ptr %own
          %slot = getelementptr i32, ptr addrspace(3) @tile, i32 %id
          store i32 %word, ptr addrspace(3) %slot
          call void @__spirv_ControlBarrier(i32 2, i32 2, i32 264)
          %first = load i32, ptr addrspace(3) @tile
          store i32 %first, ptr %own
          ret void
        }";
    let done = run(&Folder::with("k.ll", source), "k.ll --threads=2 --workgroup=2 --arg=u32[]=7,9");
    assert_eq!(words_of(&done, 0), [7, 7]);
}

#[test]
fn workgroups_need_not_divide_the_launch() {
    let (folder, args) = (kernels(), "--entry=shape --threads=5,2 --workgroup=3,2 --arg=u32[40]");
    let row = [[2, 0, 3, 2], [2, 0, 3, 2], [2, 0, 3, 2], [2, 1, 2, 2], [2, 1, 2, 2]];
    assert_eq!(words_of(&run(&folder, &format!("k.bc {args}")), 0), row.as_flattened().repeat(2));
}

#[test]
fn what_opencl_forbids_runs_with_a_warning() {
    let source = "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
        kernel void k(global int *x) { x[get_global_id(0)] = fib(x[get_global_id(0)]); }";
    let folder = Folder::with("k.cl", source);
    folder.tool("clang-22", &["--target=spirv64", "-O1", "-c", "-emit-llvm", "k.cl"]);
    let done = spirant(&folder, "run k.bc --api=opencl --json --threads=3 --arg=u32[]=1,10,15");
    assert_eq!(words_of(&done.ok().says("the recursive function `fib`").json(), 0), [1, 55, 610]);
}

#[test]
fn a_mismatch_is_named() {
    let (folder, add) = (kernels(), fixture("kernels/add.ll"));
    spirant(&folder, "build k.bc --target=opencl32").refused(1, "64-bit pointers");
    spirant(&folder, "build k.bc --target=opencl64 --workgroup=65536,65536")
        .refused(1, "cannot have the workgroup size");
    let say = "run k.spv --entry=say --threads=1 --arg=i32=1";
    spirant(&folder, &format!("{say} --api=vulkan")).refused(1, "OpenCL");
    spirant(&folder, &format!("{say} --api=opencl --device=abacus")).refused(1, "abacus");

    folder.spirant(&["build", &add, "-o", "add.spv"]).ok();
    let add = "run add.spv --api=opencl --threads=1 --arg=u32=2 --arg=u32[]=5";
    spirant(&folder, add).refused(1, "build it for the target opencl64");
    let mut driverless = folder.command(&add.split(' ').collect::<Vec<_>>());
    folder.write("vendors/none", "");
    Done::of(driverless.env("OCL_ICD_VENDORS", folder.path("vendors")))
        .refused(1, "no OpenCL device");
    assert!(spirant(&folder, "devices").ok().stdout.contains("\nopencl 0 "));
}

#[test]
fn reflection_has_the_sources_parameters() {
    let json = spirant(&kernels(), "inspect k.spv --json").ok().json();
    let kernels = json["kernels"].as_array().unwrap();
    assert!(kernels.iter().all(|kernel| kernel["direct"] == true));
    let params = kernels.iter().flat_map(|kernel| kernel["params"].as_array().unwrap());
    let brief = |it: &Value| json!([it["kind"], it["size"], it["binding"], it["writable"]]);
    let wanted = json!([
        ["value", 1, 0, false],
        ["value", 8, 1, false],
        ["value", 16, 2, false],
        ["value", 12, 3, false],
        ["pointer", 1, 4, false],
        ["pointer", 1, 5, true],
        ["pointer", 1, 0, true],
        ["workgroup", 0, 1, false],
        ["pointer", 1, 0, true],
        ["value", 4, 0, false],
        ["image", 0, 0, false],
        ["sampler", 0, 1, false],
        ["image", 0, 2, true],
    ]);
    assert_eq!(params.map(brief).collect::<Value>(), wanted);
}

#[test]
fn a_first_run_avoids_the_faults_of_pocl() {
    let source = "
        target triple = \"spirv64\"
        declare i64 @_Z12get_local_idj(i32)
        declare void @_Z7barrierj(i32)
        define spir_kernel void @k(ptr addrspace(1) %words) {
          %id = call i64 @_Z12get_local_idj(i32 0)
          %own = getelementptr i32, ptr addrspace(1) %words, i64 %id
          %word = load i32, ptr addrspace(1) %own
          %sum = add i32 %word, 10
          store i32 0, ptr addrspace(1) %own
          call void @_Z7barrierj(i32 3)
          %partner = xor i64 %id, 1
          %other = getelementptr i32, ptr addrspace(1) %words, i64 %partner
          store i32 %sum, ptr addrspace(1) %other
          ret void
        }";
    let folder = Folder::with("k.ll", source);
    spirant(&folder, "build k.ll --target=opencl64 -o k.spv").ok();
    // With no `--api`, the module chooses. PoCL would crash if lavapipe had been loaded first.
    let args = ["run", "k.spv", "--threads=2", "--workgroup=2", "--arg=u32[]=1,2"];
    // Both faults show only when PoCL compiles.
    let done = Done::of(folder.command(&args).env("POCL_CACHE_DIR", folder.path("cache"))).ok();
    assert_eq!((&*done.stdout, &*done.stderr), ("words: u32[2] = [12, 11]\n", ""));
    let settings =
        [("POCL_PREGION_VALUE_REMAT", "1".into()), ("POCL_CACHE_DIR", folder.path("new"))];
    let devices = Done::of(folder.command(&["devices"]).envs(settings)).ok();
    assert!(devices.stdout.contains("may move a load past a store"), "{}", devices.stdout);
}
