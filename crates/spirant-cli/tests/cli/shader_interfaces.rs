//! Reflection of shaders, and `spirant run` of compute shaders. glslang writes these modules, so
//! the reader is checked against another compiler's habits.

use serde_json::json;

use crate::harness::Folder;

/// A folder with `s.spv`.
pub fn glsl(stage: &str, source: &str) -> Folder {
    let name = format!("s.{stage}");
    let folder = Folder::with(&name, format!("#version 460\n{source}"));
    folder.tool("glslang", &["--target-env", "vulkan1.2", &name, "-o", "s.spv"]);
    folder
}

#[track_caller]
fn assert_shows(stage: &str, source: &str, parts: &[&str]) {
    let text = glsl(stage, source).spirant(&["inspect", "s.spv"]).ok().stdout;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(words.contains(part), "no `{part}` in:\n{text}");
    }
}

#[test]
fn each_stage_shows_its_interface() {
    let fragment = "#extension GL_EXT_nonuniform_qualifier : require
        layout(location = 1, component = 2) flat in ivec2 cell;
        layout(location = 2) centroid noperspective in mat2x3 frame;
        layout(location = 0, index = 1) out vec4 second;
        layout(set = 1, binding = 2) uniform sampler2DArrayShadow shadows[3];
        layout(set = 1, binding = 3) uniform utextureCube cubes[];
        layout(binding = 0, rgba8) uniform image3D volume;
        layout(binding = 1) uniform Light { vec3 to; mat4 view; } light;
        layout(binding = 4, input_attachment_index = 2) uniform subpassInput earlier;
        layout(push_constant) uniform Push { layout(offset = 8) vec2 shift; } push;
        layout(constant_id = 7) const int taps = 5;
        void main() { second = gl_FragCoord * textureSize(shadows[0], 0).x * taps;
                      cubes[cell.x]; }";
    let parts = [
        "fragment shader main modes: OriginUpperLeft",
        "location 1, component 2 cell i32x2; flat",
        "location 2 frame f32x2x3; no perspective; Centroid",
        "FragCoord gl_FragCoord f32x4",
        "location 0, index 1 second f32x4",
        "set 0, binding 0 volume storage image; read and write; 3D of f32, Rgba8",
        "set 0, binding 1 light uniform buffer; 80 bytes",
        "earlier input attachment; subpass of f32, attachment 2",
        "set 1, binding 2 shadows combined image sampler × 3; 2D of f32, arrayed, depth",
        "cubes sampled image × any number; cube of u32",
        "offset 8 push 8 bytes",
        "id 7 taps i32; by default its bits are 0x5",
        "fragmentStoresAndAtomics",
    ];
    assert_shows("frag", fragment, &parts);

    let control = "layout(vertices = 4) out;
        layout(location = 3) patch out Pair { dvec4 wide; float after; } pair;
        void main() { gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position; }";
    let parts = [
        "tessellation control shader main modes: OutputVertices 4",
        "location 3 wide f64x4; Patch location 5 after f32; Patch",
        "Position gl_Position [f32x4; 4]",
        "tessellationShader",
    ];
    assert_shows("tesc", control, &parts);

    let rays = "#extension GL_EXT_ray_tracing : require
        layout(binding = 0) uniform accelerationStructureEXT world;
        layout(location = 0) rayPayloadEXT vec3 light;
        void main() { traceRayEXT(world, 0, 1, 0, 0, 0, vec3(0), 0, vec3(1), 1, 0); }";
    let parts =
        ["RayPayloadKHR light 12 bytes", "world acceleration structure", "rayTracingPipeline"];
    assert_shows("rgen", rays, &parts);
}

#[test]
fn a_compute_shader_takes_an_argument_for_each_binding() {
    let source = "layout(local_size_x = 2) in;
        layout(set = 2, binding = 0) buffer Out { uint sums[]; };
        layout(set = 0, binding = 3) readonly buffer In { uint words[]; } parts[2];
        layout(set = 0, binding = 1) uniform Scale { uvec3 scale; };
        layout(set = 3, binding = 0) buffer Count { uint count; };
        layout(push_constant) uniform Push { uint offsets[6]; };
        void main() {
          uint i = gl_GlobalInvocationID.x;
          sums[i] = parts[0].words[i] * scale.z + parts[1].words[i] + offsets[i];
          atomicAdd(count, 1);
        }";
    let folder = glsl("comp", source);
    let run = |scale: &str| {
        let args =
            [scale, "u32[]=1,2,3,4", "u32[]=10,20,30,40", "u32[4]", "u32=5", "u32=1,2,3,4,5,6"];
        let args = args.map(|arg| format!("--arg={arg}"));
        let flags = ["run", "s.spv", "--json", "--threads=3"].map(String::from);
        folder.spirant(&[&flags[..], &args].concat())
    };
    let json = run("u32=0,0,100").ok().says("rounded up to workgroups of 2,1,1").json();
    assert_eq!((&json["args"][3], &json["args"][4]), (&json!([111, 222, 333, 444]), &json!(9)));
    run("u32[0]").refused(2, "`Scale`: it has only 0 bytes");

    let image = glsl("comp", "layout(binding = 0, r32f) uniform image2D to; void main() {}");
    image.spirant(&["run", "s.spv", "--threads=1"]).refused(1, "`to: storage image` is of a type");
    glsl("vert", "void main() {}")
        .spirant(&["run", "s.spv"])
        .refused(1, "no kernel or compute shader");
}

#[test]
fn a_shader_is_chosen_by_its_whole_name() {
    let source = "#![no_std]
        use spirv_std::spirv;
        #[spirv(compute(threads(1)))] pub fn fill(#[spirv(storage_buffer, descriptor_set = 1, binding = 2)] to: &mut u32) { *to = 1 }
        pub mod other {
            #[spirv_std::spirv(compute(threads(1)))] pub fn fill() {}
        }";
    let json = Folder::with("s.rs", source).run_everywhere(&[
        "s.rs",
        "--entry=fill",
        "--threads=1",
        "--arg=u32=0",
    ]);
    assert_eq!(json["args"], json!([1]));
}
