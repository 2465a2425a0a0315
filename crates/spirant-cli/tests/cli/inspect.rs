//! `spirant inspect`.

use serde_json::json;
use spirant::reflect::Reflection;

use crate::harness::Folder;

const KERNEL: &str = "#![no_std]
extern crate alloc;
#[spirant_std::kernel(workgroup_size(8, 2))]
pub fn grow(scale: f32, x: &[f32], y: &mut f32) {
    let copy = core::hint::black_box(x.to_vec());
    *y = scale * copy[spirant_std::subgroup::sum(1u32) as usize];
}";

#[test]
fn a_source_and_its_module_show_the_same_interface() {
    let folder = Folder::with("grow.rs", KERNEL);
    folder.spirant(&["build", "grow.rs", "--target=vulkan1.1", "--heap-size=1K"]).ok();
    let text = folder.spirant(&["inspect", "grow.spv"]).ok().stdout;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in [
        "SPIR-V 1.3 for vulkan1.1",
        "kernel grow(scale: f32, x: &[f32], y: &mut f32) workgroups of 8,2,1",
        "binding 0 x: &[f32] read only; elements of 4 bytes",
        "binding 1 y: &mut f32 read and write",
        "offset 24 u32 the number of elements in `x`",
        "offset 32 4 bytes scale: f32",
        "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT",
        "it holds stacks and heaps",
        "clear the first 16 bytes of the reports",
    ] {
        assert!(words.contains(part), "no `{part}` in:\n{text}");
    }

    let module = folder.spirant(&["inspect", "grow.spv", "--json"]).ok();
    let args = ["inspect", "grow.rs", "--json", "--target=vulkan1.1", "--heap-size=1K"];
    assert_eq!(folder.spirant(&args).ok().stdout, module.stdout);
    let requires = Reflection::from_json(&module.stdout).unwrap().requires;
    assert_eq!(requires.vulkan_extensions, ["VK_KHR_shader_float_controls"]);
    assert!(requires.vulkan_features.contains(&"shaderSignedZeroInfNanPreserveFloat32".into()));

    folder.spirant(&["inspect", "grow.spv", "--entry=shrink"]).refused(1, "grow");
    folder.write("cut.spv", &folder.read("grow.spv")[..400]);
    folder.spirant(&["inspect", "cut.spv"]).refused(1, "malformed SPIR-V");
}

#[cfg(feature = "wgsl")]
#[test]
fn wgsl_carries_its_reflection() {
    let ir = "define spir_kernel void @k(ptr addrspace(1) %p) {
        store i32 1, ptr addrspace(1) %p
        ret void
    }";
    let folder = Folder::with("k.ll", ir);
    folder.spirant(&["build", "k.ll", "--target=webgpu", "-o", "k.wgsl"]).ok();
    assert!(
        folder.spirant(&["inspect", "k.wgsl"]).ok().stdout.contains("uniform buffer at binding")
    );
    folder.write("other.wgsl", "fn f() {}");
    folder.spirant(&["inspect", "other.wgsl"]).refused(1, "did not write it");
}

#[test]
fn another_compilers_module_shows_its_bindings_and_features() {
    let source = "#version 450
        layout(local_size_x = 4) in;
        layout(binding = 3) buffer Data { double x[]; } data;
        void main() { data.x[0] *= 2.0; }";
    let folder = Folder::with("k.comp", source);
    folder.tool("glslang", &["--target-env", "vulkan1.2", "k.comp", "-o", "k.spv"]);
    let json = folder.spirant(&["inspect", "k.spv", "--json"]).ok().json();
    assert_eq!(json["requires"]["vulkan_features"], json!(["shaderFloat64"]));
    assert_eq!(json["shaders"][0]["descriptors"][0]["binding"], 3);
    assert!(folder.spirant(&["inspect", "k.spv"]).ok().stdout.contains("from another compiler"));
}
