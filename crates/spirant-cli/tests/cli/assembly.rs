//! `asm!` with SPIR-V text. `assembly_text` has the errors that need no rustc.

use spirant::reflect::Reflection;
use spirant_runtime::draw::{Resource, Scene};

use crate::drawing::draw;
use crate::harness::{APIS, Folder, fixture, line_of, words_of};

const ROWS: &str = "--arg=u32[80]";
const TABLE: &str = "--arg=u32[]=50,51,52,53,54,55,56,57";

/// Runs a kernel on each back end in `apis`, and compares the start of each invocation's row.
#[track_caller]
fn check<const N: usize>(apis: &[&str], entry: &str, args: &[&str], row: fn(u32) -> [u32; N]) {
    let input = fixture("kernels/assembly.rs");
    for api in apis {
        let json = Folder::new().run(api, &[&[&*input, "--entry", entry], args].concat());
        let found = words_of(&json, args.len() - 1);
        let found: Vec<_> = found.chunks(10).map(|row| &row[..N]).collect();
        assert_eq!(found, (0..8).map(row).collect::<Vec<_>>(), "{entry} on {api}");
    }
}

#[test]
fn each_kind_of_operand() {
    check(&APIS, "operands", &[ROWS], |n| {
        let [short, negative] = [(n * 0xfffe) & 0xffff, ((3 - n % 3) % 3).wrapping_neg()];
        [2 * n + 1, n * n, 2 * (n + 7), !n, n << 31, n >> 1, 1500 * n, short, negative]
    });
}

#[test]
fn values_behind_pointers() {
    check(&APIS, "pointers", &[TABLE, ROWS], |n| {
        let product = u64::from(n) * 0xf000_0000;
        [2 * n, 6, 2 * (n * n + 14), n + 1, n, 50 + n, product as u32, (product >> 32) as u32]
    });
}

#[test]
fn the_macro_takes_any_operand() {
    check(&APIS, "any_operand", &[TABLE, ROWS], |n| {
        let (bits, chosen) = (u32::from(n < 3) | u32::from(n == 2) << 1, [3, n][n as usize % 2]);
        [bits, chosen, 907 + 10 * n, (n + 14).pow(2) % 256, 3 * n, 50 + n, 2, 2 * n + 2, 2 * n]
    });
}

#[test]
fn labels_and_extended_instructions() {
    check(&APIS, "control", &[ROWS], |n| {
        [n * (n + 1) / 2, [0, 10, 4, 3, 10, 5, 6, 7][n as usize], n.max(2)]
    });
}

#[test]
fn built_ins_barriers_and_subgroups() {
    check(&APIS, "together", &["--arg=u32[]=0,40,0", ROWS], |n| {
        [n, 3 + 3 * if n % 2 == 1 { 40 } else { n + 1 }, n ^ 1]
    });
}

#[test]
fn the_macro_keeps_branches_apart() {
    check(&APIS, "apart", &[ROWS], |n| [n % 2]);
}

#[test]
fn capabilities_and_extensions() {
    check(&["--api=vulkan"], "device_only", &[ROWS], |n| {
        let packed = if n == 0 { 0xff00_00ff } else { 0xffff_00ff };
        [packed, 3 * n + 2, n + 1, (n + 1).ilog2() + 1, 14 + n * n]
    });
}

#[test]
fn strings() {
    let input = fixture("kernels/assembly.rs");
    let done = Folder::new().spirant(&["run", &input, "--entry=strings", "--api=cpu", ROWS]).ok();
    assert!(done.stdout.starts_with("lane \"0\"; $1\nlane \"1\"; $1\n"), "{}", done.stdout);
}

#[test]
fn images_and_samplers_by_pointer() {
    let folder = Folder::new();
    folder.spirant(&["build", &fixture("kernels/assembly_shaders.rs"), "-o", "all.spv"]).ok();
    let bytes = folder.read("all.spv");
    let words: Vec<_> = bytes.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect();
    let reflection = Reflection::from_spirv(&words).unwrap().unwrap();
    let first = [[10, 0, 0, 0], [20, 0, 0, 0], [30, 0, 0, 0], [40, 0, 0, 0]];
    let second = [50, 60, 0, 70, 80, 0].map(|green| [0, green, 0, 0]);
    let vertices = [-1f32, -1.0, 3.0, -1.0, -1.0, 3.0].map(f32::to_ne_bytes);
    let scene = Scene {
        size: [2, 2],
        stages: ["corner", "textures"]
            .map(|name| (&words[..], reflection.shader(name).unwrap()))
            .into(),
        resources: vec![
            ([0, 0], Resource::Texture([2, 2], first.as_flattened())),
            ([0, 1], Resource::Texture([3, 2], second.as_flattened())),
            ([0, 2], Resource::Sampler { is_linear: false }),
        ],
        vertices: vertices.as_flattened(),
        count: [3, 1],
        ..Scene::default()
    };
    let pixels = draw(&scene, 1).into_iter();
    let pixels: Vec<_> = pixels.map(|pixel| pixel.map(|it| (it * 255.0).round() as u8)).collect();
    assert_eq!(pixels[1..], [[20, 60, 3, 255], [30, 70, 3, 255], [40, 80, 3, 255]]);
    assert_eq!(pixels[0][..3], [0; 3], "the first pixel is discarded");
    assert!(folder.tool("spirv-dis", &["all.spv"]).contains("OpImageTexelPointer %_ptr_Image_int"));
}

#[test]
fn a_mistake_is_shown_at_its_own_line() {
    let source = include_str!("../kernels/assembly_mistakes.rs");
    let cases = [
        ("opcode", "unknown opcode `OpFAd`", "OpFAd "),
        ("types", "operand 2 of OpIAdd has the wrong type: expected i32, found f32", "%wrong"),
        ("through_the_macro", "`%missing` is not defined", "%missing"),
        ("coordinate", "OpImageFetch needs a coordinate of 2 components here", "OpImageFetch"),
        ("texel", "OpImageRead needs a storage image", "OpImageRead"),
        ("level", "OpImageQuerySize needs an image with no mip levels", "OpImageQuerySize"),
    ];
    for (entry, message, text) in cases {
        let args = ["build", &fixture("kernels/assembly_mistakes.rs"), "--entry", entry];
        let place = format!("assembly_mistakes.rs:{}:", line_of(source, text));
        Folder::new().spirant(&args).refused(1, message).says(&place);
    }
    let args = ["build", &fixture("kernels/assembly_mistakes.rs"), "--entry=merged"];
    Folder::new().spirant(&args).refused(1, "LLVM has merged this subgroup operation");
}
