//! HLSL through clang, with and without optimisation.

use serde_json::json;
use spirant::reflect::Reflection;
use spirant_runtime::draw::{Resource, Scene};

use crate::drawing::draw;
use crate::harness::{Folder, fixture, words_arg, words_of};

const LEVELS: [&str; 2] = ["-O0", "-O2"];

/// A folder with `shader.ll`.
#[track_caller]
fn compiled(source: &str, stage: &str, level: &str) -> Folder {
    let (folder, target) = (Folder::new(), format!("--target=spirv-unknown-vulkan1.3-{stage}"));
    let flags = ["-xhlsl", "-w", "-S", "-emit-llvm", "-oshader.ll", "-I", &fixture("hlsl")];
    folder.tool("clang-22", &[&flags[..], &[&target, level, source]].concat());
    folder
}

#[test]
fn each_kind_of_memory() {
    let mut scene = [0; 32];
    (scene[2], scene[3], scene[4], scene[8], scene[12]) = (2f32.to_bits(), 10, 100, 200, 300);
    (scene[20], scene[28], scene[29]) = (1000, 2000, 1);
    let pairs = [&[0, 10, 0, 20][..], &[0, 30, 0, 40, 0, 0]];
    let buffers: [&[u32]; 8] =
        [&scene, pairs[0], pairs[1], &[0; 32], &[0; 2], &[1], &[3, 0, 0, 0, 0, 4, 0, 0], &[0, 20]];
    let buffers = buffers.map(words_arg);
    let mut args = vec!["shader.ll", "--threads=4,2"];
    args.extend(buffers.iter().map(String::as_str));
    let row = |n: u32| {
        let tile = |at: u32| pairs[at as usize % 2][at as usize / 2 * 2 + 1] + n / 4 * 4 + at;
        let total = 7 + (0..=n % 4).map(|i| tile(3 - i)).sum::<u32>();
        [total, 12 + 100 * (n % 3 + 1) + 2000 * (n % 2 + 1), 143, 302]
    };
    for level in LEVELS {
        let json =
            compiled(&fixture("hlsl/memory.hlsl"), "compute", level).run("--api=vulkan", &args);
        assert_eq!(words_of(&json, 3), (0..8).flat_map(row).collect::<Vec<_>>(), "{level}");
        assert_eq!([&json["args"][4], &json["args"][5]], [&json!([0, 5]), &json!([2])], "{level}");
    }
}

#[test]
fn arithmetic_and_waves() {
    let input = "--arg=f32[]=0.5,-2.25,3,0,1,2,2,4,0,0,0,0,0,1,0,0";
    let args = ["shader.ll", "--threads=4", input, "--arg=f32[28]", "--arg=i32[32]"];
    let floats = [
        [1.125, -0.4375, 2.75, 1.0],
        [60.5, -90.0, 201.0, 10.0],
        [-10.5, 2.0, 3.25, 2.0],
        [1.2, 0.9, 0.9, 1.05],
        [5.0, 22f32.sqrt(), 0.5f32.to_degrees(), 0.5f32.to_radians()],
        [1.0, 2.25, 4.0, 0.0],
        [-1.0, -3.0, -2.0, -4.0],
    ];
    let words = [[-101, 1, 1, 3], [1100, -1099, 1102, -1], [0, 1, 53, 5], [525, 5, 4, 5]];
    let waves = [[310, 13, 9, 81], [310, 3, 4, 81], [310, 3, 1, 81], [310, 3, 0, 81]];
    for level in LEVELS {
        let folder = compiled(&fixture("hlsl/arithmetic.hlsl"), "compute", level);
        let json = folder.run("--api=vulkan", &args);
        assert_eq!(json["args"][2], json!([words, waves].as_flattened().as_flattened()), "{level}");
        let found: Vec<f32> = serde_json::from_value(json["args"][1].clone()).unwrap();
        let mut pairs = found.iter().zip(floats.as_flattened());
        assert!(pairs.all(|(found, wanted)| (found - wanted).abs() < 1e-4), "{level}: {found:?}");
    }
}

#[test]
fn typed_buffers_are_images() {
    for level in LEVELS {
        let folder = compiled(&fixture("hlsl/texels.hlsl"), "compute", level);
        folder.spirant(&["build", "shader.ll", "-o", "shader.spv"]).ok();
        let text = folder.tool("spirv-dis", &["shader.spv"]);
        let wanted = [
            ("OpImageFetch %v4int", 1),
            ("OpImageQuerySize", 1),
            // Writing one lane reads the others first.
            ("OpImageRead %v4float", 2),
            ("OpImageWrite", 3),
        ];
        for (instruction, count) in wanted {
            assert_eq!(text.matches(instruction).count(), count, "{level} {instruction}:\n{text}");
        }
    }
}

#[test]
fn a_vertex_and_a_pixel_shader_draw() {
    let vertices = [-1f32, -1.0, 3.0, -1.0, -1.0, 3.0].map(f32::to_ne_bytes);
    let gain = [2f32; 4].map(f32::to_ne_bytes);
    for level in LEVELS {
        let modules = ["vertex", "pixel"].map(|stage| {
            let folder = compiled(&fixture("hlsl/stages.hlsl"), stage, level);
            folder.spirant(&["build", "shader.ll", "-o", "shader.spv"]).ok();
            let bytes = folder.read("shader.spv");
            let words: Vec<_> =
                bytes.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect();
            (Reflection::from_spirv(&words).unwrap().unwrap(), words)
        });
        let stages = modules.iter().map(|(reflection, words)| (&words[..], &reflection.shaders[0]));
        let scene = Scene {
            size: [4, 2],
            stages: stages.collect(),
            resources: vec![([0, 0], Resource::Buffer(gain.as_flattened()))],
            vertices: vertices.as_flattened(),
            count: [3, 1],
            ..Scene::default()
        };
        for (n, pixel) in draw(&scene, 1).into_iter().enumerate() {
            let (x, y) = ((n % 4) as f32 - 1.5, (n / 4 * 2) as f32 - 1.0);
            let wanted = [x, y, 0.5, 3.0];
            let is_drawn = pixel.iter().zip(wanted).all(|(found, it)| (found - it).abs() < 1e-4);
            assert_eq!(is_drawn, n % 4 > 0, "{level}: pixel {n} is {pixel:?}");
        }
    }
}

#[test]
fn what_cannot_be_compiled_is_refused() {
    let cases = [
        ("StructuredBuffer<float> b : register(t0);", "b[0]", "have the same binding"),
        ("cbuffer C { float3 b[2]; };", "b[1].x", "clang gives `b` no consistent place"),
        ("", "EACH(ddx_fine)(a[1])", "the stage `compute` cannot have derivatives"),
    ];
    for (declaration, value, message) in cases {
        let main = format!("[numthreads(1, 1, 1)] void main() {{ a[0] = {value}; }}");
        let source = format!("RWStructuredBuffer<float> a : register(u0); {declaration} {main}");
        let sources = Folder::with("s.hlsl", source);
        let folder = compiled(sources.path("s.hlsl").to_str().unwrap(), "compute", "-O0");
        folder.spirant(&["build", "shader.ll"]).refused(1, message);
        assert_eq!(folder.names(), ["shader.ll"]);
    }
}
