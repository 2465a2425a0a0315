//! Past each limit of docs/limits.md the refusal names it, and small inputs stay cheap.

use spirant::link::Linker;
use spirant::reflect::{Reflection, Shader};
use spirant::translate::{self, translate};
use spirant::{Diagnostic, DiagnosticKind, Options};
use spirv::Op;

use crate::harness::{Done, Folder, fixture};

const EXPANDS: &str = "more than 128 MiB plus 128 times its size";

fn kernel(declarations: &str, body: &str) -> String {
    format!(
        "target triple = \"spirv64\"\n{declarations}
        define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {{\n{body}\nret void }}"
    )
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| line(n) + "\n").collect()
}

/// Reads a byte of the global `@g`.
fn with_global(declarations: &str) -> String {
    let body = "%at = getelementptr i8, ptr addrspace(1) @g, i32 %n
        %x = load i8, ptr addrspace(1) %at
        store i8 %x, ptr addrspace(1) %p";
    kernel(declarations, body)
}

/// `%t0` is `first`, and each later type holds the last one twice.
fn doubling_types(first: &str, count: usize) -> String {
    format!("%t0 = type {first}\n")
        + &lines(count, |n| format!("%t{} = type {{%t{n}, %t{n}}}", n + 1))
}

/// `@f0` has this body, and each later function calls the last one twice.
fn doubling_calls(first: &str, count: usize) -> String {
    let call = |n| format!("call void @f{n}()\n");
    let others =
        lines(count, |n| format!("define void @f{}() {{ {} ret void }}", n + 1, call(n).repeat(2)));
    let first =
        format!("declare void @_Z7barrierj(i32)\ndefine void @f0() {{ {first} ret void }}\n");
    kernel(&(first + &others), &call(count))
}

fn for_opencl(source: &str) -> Result<Vec<u32>, Diagnostic> {
    translate(source.as_bytes(), &translate::Options::default()).map(|it| it.words)
}

fn for_vulkan(source: &str) -> Result<Vec<u32>, Diagnostic> {
    spirant::compile(source.as_bytes(), &Options::default()).map(|it| it.words)
}

#[track_caller]
fn refused<T>(result: Result<T, Diagnostic>, text: &str) {
    let error = result.map(drop).expect_err(text);
    assert!(error.kind != DiagnosticKind::Bug && error.message.contains(text), "{text}: {error}");
}

#[test]
fn what_a_small_input_expands_to_is_bounded() {
    let (long, arrays) = ("a".repeat(1 << 18), ["[1024 x i8]"; 2000].join(","));
    let kernels = lines(900, |n| {
        format!("define spir_kernel void @f{n}(i32) !kernel_arg_name !0 {{ ret void }}")
    });
    let cases = lines(2000, |n| format!("i32 {n}, label %end"));
    let phis = lines(20, |n| format!("%a{n} = phi [1024 x i8] [undef, %0]"));
    for source in [
        format!("define spir_kernel void @k({arrays}) {{ ret void }}"),
        kernel("", &format!("switch i32 %n, label %end [{cases}]\nend: {phis}")),
        format!("{kernels} !0 = !{{!\"{long}\"}}"),
        lines(900, |n| format!("declare void @f{n}() #0"))
            + &format!("attributes #0 = {{\"hlsl.x\"=\"{long}\"}}"),
        with_global(&format!(
            "@g = addrspace(1) global [9000 x i65535] [{}]",
            ["i65535 0"; 9000].join(",")
        )),
    ] {
        refused(for_opencl(&source), EXPANDS);
    }
}

#[test]
fn each_use_of_an_annotations_text_is_counted() {
    let (length, uses) = (1 << 18, 900);
    let text = format!("@a = constant [{length} x i8] c\"{}\"\n", "a".repeat(length));
    let on_pointer = "call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %p, ptr @a)\n";
    refused(for_opencl(&kernel(&text, &on_pointer.repeat(uses))), EXPANDS);
    let list = vec!["{ptr, ptr} {ptr @k, ptr @a}"; uses].join(",");
    let on_symbol =
        format!("@llvm.global.annotations = appending global [{uses} x {{ptr, ptr}}] [{list}]");
    refused(for_opencl(&kernel(&(text + &on_symbol), "")), EXPANDS);
}

#[test]
fn shared_types_and_calls_are_not_unfolded() {
    let global = "@g = addrspace(1) global %t40 zeroinitializer";
    for first in ["{}", "{i8}"] {
        assert!(
            for_opencl(&with_global(&(doubling_types(first, 40) + global))).unwrap().len() < 999
        );
    }
    let identity = "define {i8, %t40} @f({i8, %t40} %x) { ret {i8, %t40} %x }";
    assert!(for_opencl(&(doubling_types("{}", 40) + identity)).unwrap().len() < 999);
    let array = "%t40 = type { [4000000000000 x {}] }\n";
    assert!(for_opencl(&(array.to_owned() + identity)).unwrap().len() < 999);
    assert!(for_vulkan(&doubling_calls("", 40)).unwrap().len() < 9999);
    refused(for_vulkan(&doubling_calls("call void @_Z7barrierj(i32 1)", 20)), "1048576");
}

#[test]
fn types_and_data_have_limits() {
    for (ty, limit) in [
        ("i65536", "65535 bits"),
        ("<8193 x i8>", "8192 lanes"),
        ("<8192 x i129>", "1048576 bits in a vector"),
    ] {
        let body = format!("%x = load volatile {ty}, ptr addrspace(1) %p");
        refused(for_vulkan(&kernel("", &body)), limit);
    }
    let zeros = "@g = addrspace(1) constant [900000000 x i8] zeroinitializer";
    refused(for_vulkan(&with_global(zeros)), "more than 64 MiB");
    let parameters = ["i32"; 4097].join(",");
    refused(
        for_vulkan(&format!("define spir_kernel void @k({parameters}) {{ ret void }}")),
        "4096",
    );
    let name = "a".repeat(65_536);
    refused(for_opencl(&format!("define void @{name}() {{ ret void }}")), "cannot hold the string");
}

#[test]
fn the_lanes_of_arguments_count_as_growth() {
    let callee = "define void @f(<8192 x i32> %a) { ret void }";
    let calls = "call void @f(<8192 x i32> %a)\n".repeat(500);
    let body = format!("%a = load <8192 x i32>, ptr addrspace(1) %p\n{calls}");
    refused(for_vulkan(&kernel(callee, &body)), "taken apart");
}

#[test]
#[ignore = "slow"]
fn what_several_passes_add_together_is_bounded() {
    let rests = lines(4, |n| format!("%x{} = frem <8192 x double> %x{n}, %x0", n + 1));
    let body = format!(
        "%x0 = load <8192 x double>, ptr addrspace(1) %p
        {rests} store <8192 x double> %x4, ptr addrspace(1) %p"
    );
    refused(for_vulkan(&kernel("", &body)), "grows to more than");

    let shared = "define void @f(ptr addrspace(1) %p) {
        %x = load volatile <8192 x i32>, ptr addrspace(1) %p
        ret void }";
    let kernels = lines(1000, |n| {
        format!(
            "define spir_kernel void @k{n}(ptr addrspace(1) %p) {{
             call void @f(ptr addrspace(1) %p) ret void }}"
        )
    });
    refused(for_vulkan(&kernel(&format!("{shared}\n{kernels}"), "")), "together grow");
}

#[test]
fn a_long_fill_is_not_spelled_out() {
    let fill = "call void @llvm.memset(ptr addrspace(1) %p, i8 1, i64 4096, i1 false)";
    assert!(for_opencl(&kernel("", fill)).unwrap().len() < 500);
}

#[test]
#[ignore = "slow"]
fn growth_in_the_passes_and_the_writer_is_bounded() {
    let sums = lines(2000, |n| format!("%x{} = add i65535 %x{n}, %x0", n + 1));
    let body = format!(
        "%x0 = load i65535, ptr addrspace(1) %p\n{sums} store i65535 %x2000, ptr addrspace(1) %p"
    );
    refused(for_opencl(&kernel("", &body)), "taken apart");
    let loads = "load volatile [1024 x i8], ptr addrspace(1) %p\n".repeat(2000);
    refused(for_opencl(&kernel("", &loads)), EXPANDS);
    refused(for_opencl(&kernel("", &"alloca i8\n".repeat(1 << 19))), "524287");
}

/// A module of these instructions.
fn module(instructions: impl IntoIterator<Item = (Op, Vec<u32>)>) -> Vec<u32> {
    let mut words = vec![spirv::MAGIC_NUMBER, 0x1_0000, 0, 1 << 20, 0];
    for (op, operands) in instructions {
        words.push((operands.len() as u32 + 1) << 16 | op as u32);
        words.extend(operands);
    }
    words
}

#[test]
fn what_small_spirv_expands_to_is_bounded() {
    let name = || [vec![0x6161_6161; 60_000], vec![0]].concat();
    let entries = |model| (0..900).map(move |n| (Op::EntryPoint, vec![model, 1, 0x61 + n % 26, 2]));

    // Vertex shaders that share an array of 4,096 buffers, and OpenCL kernels that share a function.
    let buffers = [
        (Op::Name, [vec![2], name()].concat()),
        (Op::Decorate, vec![2, spirv::Decoration::DescriptorSet as u32, 0]),
        (Op::Decorate, vec![2, spirv::Decoration::Binding as u32, 0]),
        (Op::TypeInt, vec![3, 32, 0]),
        (Op::Constant, vec![3, 4, 4096]),
        (Op::TypeStruct, vec![5, 3]),
        (Op::TypeArray, vec![6, 5, 4]),
        (Op::TypePointer, vec![7, 2, 6]),
        (Op::Variable, vec![7, 2, 2]),
    ];
    let error = Shader::from_spirv(&module(entries(0).chain(buffers))).map(drop).unwrap_err();
    assert!(error.to_string().contains(EXPANDS), "{error}");
    let function = [
        (Op::MemoryModel, vec![2, 2]),
        (Op::Name, [vec![2], name()].concat()),
        (Op::Function, vec![3, 1, 0, 4]),
        (Op::FunctionParameter, vec![3, 2]),
    ];
    let error = Reflection::from_spirv(&module(entries(6).chain(function))).map(drop).unwrap_err();
    assert!(error.to_string().contains(EXPANDS), "{error}");

    // A function with 2,000 parameters of 1,024 members.
    let library = module([
        (Op::Capability, vec![spirv::Capability::Linkage as u32]),
        (Op::TypeInt, vec![1, 32, 0]),
        (Op::Constant, vec![1, 2, 1024]),
        (Op::TypeArray, vec![3, 1, 2]),
        (Op::TypeFunction, [vec![4], vec![3; 2001]].concat()),
        (Op::Function, vec![3, 5, 0, 4]),
        (Op::FunctionEnd, vec![]),
    ]);
    let bytes: Vec<u8> = library.iter().flat_map(|word| word.to_le_bytes()).collect();
    refused(Linker::new().add("library", &bytes).kernel_names(), EXPANDS);
}

#[test]
fn a_huge_file_is_not_read() {
    let folder = Folder::new();
    for name in ["huge.ll", "huge.spv"] {
        std::fs::File::create(folder.path(name)).unwrap().set_len((1 << 30) + 1).unwrap();
    }
    for args in
        [["build", "huge.ll"], ["link", "huge.ll"], ["dis", "huge.spv"], ["inspect", "huge.spv"]]
    {
        folder.spirant(&args).refused(1, "larger than the limit of 1024 MiB");
    }
    let mut llc = std::process::Command::new(env!("CARGO_BIN_EXE_spirant-llc"));
    Done::of(llc.arg(folder.path("huge.ll"))).refused(1, "1024 MiB");
}

#[test]
fn response_files_are_bounded_together() {
    let folder = Folder::with("small", "-O0");
    std::fs::File::create(folder.path("large")).unwrap().set_len((16 << 20) - 2).unwrap();
    let mut llc = std::process::Command::new(env!("CARGO_BIN_EXE_spirant-llc"));
    Done::of(llc.args(["@small", "@large"]).current_dir(folder.path("")))
        .refused(1, "larger than the limit of 16 MiB");
}

#[test]
fn one_long_name_does_not_widen_every_row() {
    let long = "a".repeat(5000);
    let source = format!(
        "target triple = \"spirv64\"
        define spir_kernel void @k(i32 %{long}, i32 %short) {{ ret void }}"
    );
    let text = Folder::with("k.ll", source).spirant(&["inspect", "k.ll"]).ok().stdout;
    let (wide, others): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.contains(&long));
    assert!(wide.len() > 1 && others.iter().any(|line| line.contains("short")), "{text}");
    assert!(others.iter().all(|line| line.len() < 300), "{text}");
}

#[test]
fn the_header_of_an_array_is_bounded() {
    let (folder, input) = (Folder::new(), fixture("kernels/add.ll"));
    let nested = [&b"\x93NUMPY\x01\0\x00\x04 \n\n\n"[..], &[b'('; 1020]].concat();
    let long = [&b"\x93NUMPY\x01\0\x00\x40"[..], &[b' '; 0x4000]].concat();
    for (bytes, text) in [
        (&b"\x93NUMPY\x02\0\xff\xff\xff\xff{}"[..], "cut short"),
        (&long, "longer than 10000 bytes"),
        (&nested, "only arrays of integers"),
    ] {
        folder.write("a.npy", bytes);
        let args = ["run", &input, "--api=cpu", "--threads=1", "--arg=u32=1", "--arg=@a.npy"];
        folder.spirant(&args).refused(1, text);
    }
}

#[test]
fn a_driver_that_crashes_on_a_module_is_reported() {
    let folder = Folder::new();
    let source = kernel("", "store i32 %n, ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1))");
    let words = for_opencl(&source).unwrap();
    folder.write("k.spv", words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>());
    let args = ["run", "k.spv", "--api=opencl", "--threads=1", "--arg=u32[1]", "--arg=u32=1"];
    folder.spirant(&args).refused(1, "the driver crashed on `k.spv`");
}

/// Each is a result, a name and parameters, with which a fuzzer got a panic or an invalid module.
#[test]
fn a_known_name_with_the_wrong_signature_is_refused() {
    let options = translate::Options::from_strings([""; 0], ["--spirv-ext=all"]).unwrap();
    for (result, name, params) in [
        ("<5 x i16>", "llvm.lifetime.end", "i64 4, ptr null"),
        ("i32", "llvm.trap", ""),
        ("ptr", "llvm.stackrestore", "ptr null"),
        ("void", "llvm.assume", "i32 1"),
        ("void", "__spirv_AssumeTrueKHR", "i32 1"),
        ("i32", "f", "void undef"),
        ("i32", "f", "target(\"spirv.Image\", void, 1, 0, 0, 2, 0, 0, 0) undef"),
    ] {
        let call = format!("call {result} @{name}({params})");
        let body = match result {
            "void" => call,
            _ => format!("%x = {call}\nstore {result} %x, ptr addrspace(1) %p"),
        };
        let types = params
            .replace(" null", "")
            .replace(" undef", "")
            .replace("i32 1", "i32")
            .replace("i64 4", "i64");
        let source = kernel(&format!("declare {result} @{name}({types})"), &body);
        let error = translate(source.as_bytes(), &options).map(drop).expect_err(name);
        assert!(
            error.kind != DiagnosticKind::Bug && !error.message.contains("expected"),
            "{error}"
        );
    }
}
