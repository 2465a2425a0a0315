//! Draws with the shaders of `kernels/stages.rs`, under the validation layer, and compares each
//! pixel with the CPU's.

mod command;
mod raster;
mod rays;
mod reference;

use std::sync::LazyLock;

use spirant::reflect::Reflection;
use spirant_runtime::VulkanOptions;
use spirant_runtime::draw::{Painter, Resource, Scene};

use self::reference::{Color, SIZE, assert_picture};
use crate::harness::{Folder, fixture};

/// One module with every shader.
static MODULE: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let folder = Folder::new();
    folder.spirant(&["build", &fixture("kernels/stages.rs")]).ok();
    folder.read("stages.spv").as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
});

static REFLECTION: LazyLock<Reflection> =
    LazyLock::new(|| Reflection::from_spirv(&MODULE).unwrap().unwrap());

/// A scene with these shaders, and three vertices.
fn scene<'a>(names: &[&str]) -> Scene<'a> {
    let stages =
        names.iter().map(|&name| (&MODULE[..], REFLECTION.shader(name).unwrap())).collect();
    Scene { size: SIZE, stages, count: [3, 1], ..Scene::default() }
}

/// The picture after drawing this many times.
#[allow(unsafe_code)] // The boundary with the driver.
pub fn draw(scene: &Scene<'_>, times: u32) -> Vec<Color> {
    let mut options = VulkanOptions::default();
    options.validate = true;
    // SAFETY: the validation layer stops what is invalid.
    let drawing = Painter::open(&options).and_then(|painter| unsafe { painter.prepare(scene) });
    let pixels = drawing.and_then(|drawing| {
        (0..times).try_for_each(|_| drawing.draw().map(drop))?;
        drawing.pixels()
    });
    pixels.unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_compute_shader_reads_and_writes_an_image() {
    let resources = vec![([0, 0], Resource::Picture)];
    let pixels = draw(&Scene { resources, count: SIZE.map(|it| it / 8), ..scene(&["paint"]) }, 2);
    let [width, height] = SIZE.map(|it| it as f32);
    assert_picture(&pixels, 0.0, |[x, y]| {
        Some([x - 0.5, y - 0.5, width, height].map(|it| 2.0 * it))
    });
}

#[test]
fn each_shader_of_a_module_has_its_own_interface() {
    let reflection = &*REFLECTION;
    assert_eq!(reflection.kernels, []);
    let shader = reflection.shader("textured").unwrap();
    let inputs =
        shader.inputs.iter().map(|it| format!("{}: {} {}", it.name, it.ty, it.interpolation));
    assert_eq!(inputs.collect::<Vec<_>>(), ["uv: f32x2 smooth", "layer: u32 flat"]);
    let descriptors = shader.descriptors.iter().map(|it| (&*it.name, it.set, it.binding, it.count));
    assert_eq!(
        descriptors.collect::<Vec<_>>(),
        [("textures", 1, 0, None), ("sampler", 1, 1, Some(1))]
    );
    assert_eq!((shader.push_constants.as_ref().unwrap().size, shader.constants.len()), (16, 0));
    let constants = &reflection.shader("texels").unwrap().constants;
    assert_eq!(constants.iter().map(|it| (it.id, it.default)).collect::<Vec<_>>(), [(3, 1)]);
    assert_eq!(reflection.shader("corners").unwrap().mode("OutputVertices"), Some(&[9][..]));
    assert!(reflection.requires.vulkan_features.iter().any(|it| it == "taskShader"));
}
