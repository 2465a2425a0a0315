//! `printf` on Vulkan, as the validation layer prints it.

use crate::harness::{Done, Folder};

const KERNEL: &str = r#"
kernel void k(int n) {
  printf("");
  printf("%+05i|%-4x|%8ld|%lu|%.2f|%.1f|%v2d|%s\n", n, n, -n * (1L << 32), n * (1UL << 32), n * 0.1, n / 8.0f, (int2)(n, 1), "5%");
}"#;

const SHADER: &str = r#"
target triple = "spirv-unknown-vulkan1.3-compute"
@format = private addrspace(2) constant [15 x i8] c"lane %d, %.1f\0A\00"
declare i32 @printf(ptr addrspace(2), ...)
declare i32 @llvm.spv.thread.id.i32(i32)
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
  %lane = call i32 @llvm.spv.thread.id.i32(i32 0)
  call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 %lane, double 2.5)
  ret void
}"#;

/// The lines of standard output, where the layer must have rejected no format.
pub fn under_the_layer(folder: &Folder, args: &[&str]) -> Vec<String> {
    let mut command = folder.command(&[&["run", "--api=vulkan"], args].concat());
    command.env_remove("SPIRANT_VALIDATE").envs([
        ("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"),
        ("VK_LAYER_PRINTF_ONLY_PRESET", "1"),
        ("VK_LAYER_PRINTF_TO_STDOUT", "1"),
        ("VK_LAYER_PRINTF_BUFFER_SIZE", "1000000"),
    ]);
    let stdout = Done::of(&mut command).ok().stdout;
    assert!(!stdout.contains("Validation Error"), "{stdout}");
    stdout.lines().map(str::to_owned).collect()
}

#[test]
fn a_kernel_prints_through_the_layer_and_to_its_host() {
    let folder = Folder::with("k.cl", KERNEL);
    folder.tool("clang-22", &["--target=spirv64", "-O2", "-w", "-c", "-emit-llvm", "k.cl"]);
    let lines = under_the_layer(&folder, &["k.bc", "--threads=1", "--arg=i32=300"]);
    for start in ["00300| 12c|", "+0300|12c |"] {
        let line = format!("{start}-1288490188800|1288490188800|30.00|37.5|300,1|5%");
        assert!(lines.contains(&line), "{lines:#?}");
    }
}

#[test]
fn a_shader_prints_through_the_layer_or_on_the_interpreter() {
    let folder = Folder::with("s.ll", SHADER);
    let wanted = ["lane 0, 2.5", "lane 1, 2.5"];
    let lines = under_the_layer(&folder, &["s.ll", "--threads=2"]);
    assert!(wanted.iter().all(|&line| lines.contains(&line.into())), "{lines:#?}");
    let done = folder.spirant(&["run", "s.ll", "--threads=2", "--api=cpu"]).ok();
    assert_eq!(done.stdout.lines().collect::<Vec<_>>(), wanted);
}
