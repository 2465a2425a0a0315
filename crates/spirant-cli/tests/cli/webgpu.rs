//! `--target webgpu` from the command. The tests through wgpu are in `examples/wgpu`.

use crate::harness::{Folder, fixture, words_of};

#[test]
fn its_module_runs_on_vulkan_with_a_uniform_launch_block() {
    let input = fixture("kernels/add.ll");
    let run = ["run", &input, "--json", "--api=vulkan", "--target=webgpu", "--threads=1"];
    let done = Folder::new().spirant(&[&run[..], &["--arg=u32=2", "--arg=u32[]=40"]].concat()).ok();
    assert_eq!(words_of(&done.json(), 1), [42]);
}

#[test]
#[cfg(feature = "wgsl")]
fn an_output_named_wgsl_is_wgsl() {
    let (folder, input) = (Folder::new(), fixture("kernels/add.ll"));
    folder.spirant(&["build", &input, "-o", "k.wgsl"]).refused(2, "needs the target webgpu");
    folder.spirant(&["build", &input, "--target=webgpu", "-o", "k.wgsl"]).ok();
    let text = String::from_utf8(folder.read("k.wgsl")).unwrap();
    let kernel = &spirant::reflect::Reflection::from_wgsl(&text).unwrap().unwrap().kernels[0];
    assert!(text.contains(&format!("fn {}(", kernel.name)), "{text}");
    assert_eq!(kernel.launch_binding, Some(1));
}
