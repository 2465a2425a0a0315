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
fn the_interpreter_binds_the_launch_block_too() {
    let input = fixture("kernels/add.ll");
    let run =
        ["run", &input, "--json", "--stop-after=structurize", "--target=webgpu", "--threads=1"];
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

#[test]
fn a_shader_is_refused_what_wgsl_lacks() {
    let source = "#![no_std]
        use spirv_std::{glam::*, image::SampledImage, Image, spirv};
        #[spirv(geometry(triangles, output_points, output_vertices = 1))] pub fn stage() {}
        #[spirv(vertex)] pub fn nowhere(_color: &mut Vec4) {}
        #[spirv(vertex)] pub fn sized(#[spirv(point_size)] _size: &mut f32) {}
        #[spirv(vertex)] pub fn writes(#[spirv(storage_buffer, descriptor_set = 0, binding = 0)] to: &mut u32) { *to = 1 }
        #[spirv(fragment)] pub fn pushed(#[spirv(push_constant)] _tint: &Vec4) {}
        #[spirv(fragment)] pub fn joined(#[spirv(descriptor_set = 0, binding = 0)] _it: &SampledImage<Image!(2D, type = f32, sampled)>) {}
        #[spirv(fragment)] pub fn shared(#[spirv(descriptor_set = 0, binding = 0)] _a: &Image!(2D, type = f32, sampled), #[spirv(descriptor_set = 0, binding = 0)] _b: &spirv_std::Sampler) {}
        #[spirv(fragment)] pub fn stored(#[spirv(descriptor_set = 0, binding = 0)] _it: &Image!(2D, type = f32, sampled = false)) {}
        #[spirv(fragment)] pub fn shaped(#[spirv(descriptor_set = 0, binding = 0)] _it: &Image!(1D, type = f32, sampled, arrayed)) {}";
    let folder = Folder::with("s.rs", source);
    for (entry, what) in [
        ("stage", "the stage Geometry"),
        ("nowhere", "no position"),
        ("sized", "the built-in PointSize in `_size`"),
        ("writes", "a buffer that a vertex shader writes"),
        ("pushed", "push constants"),
        ("joined", "a combined image and sampler"),
        ("shared", "one binding for `_a` and `_b`"),
        ("stored", "a storage image of this format"),
        ("shaped", "an image of this shape"),
    ] {
        let done = folder.spirant(&["build", "s.rs", "--target=webgpu", "--entry", entry]);
        done.refused(1, &format!("`{entry}` has {what}"));
    }
}
