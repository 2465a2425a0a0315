//! Crates that were written for rust-gpu.

use crate::{Tree, expect_in};

const WORKSPACE: &str = r#"
    [workspace]
    members = ["sky", "common"]
    resolver = "2"
    [workspace.package]
    edition = "2021"
    [workspace.dependencies]
    common = { path = "common" }
    spirv-std = { package = "spirant-std", path = $STD }"#;

const SKY: &str = r#"
    [package]
    name = "sky"
    edition.workspace = true
    [lib]
    crate-type = ["dylib"]
    [dependencies]
    spirv-std.workspace = true
    [target.'cfg(target_arch = "spirv")'.dependencies]
    common.workspace = true"#;

const COMMON: &str = r#"
    [package]
    name = "common"
    edition = "2021"
    [lib]
    crate-type = ["lib", "dylib"]"#;

const ROOT: &str = r#"#![cfg_attr(target_arch = "spirv", no_std, feature(asm_experimental_arch))]
    #![doc = include_str!("../README.md")]
    mod inner;"#;

const SHADER: &str =
    "#[spirv_std::spirv(fragment)] fn paint(out: &mut f32) { *out = common::BLUE }";

#[test]
fn a_dylib_with_a_nightly_feature_builds_from_its_own_sources() {
    let tree = Tree::new(
        "rust-gpu",
        &[
            ("Cargo.toml", WORKSPACE),
            ("common/Cargo.toml", COMMON),
            (
                "common/src/lib.rs",
                "#![no_std] #[cfg(target_arch = \"spirv\")] pub const BLUE: f32 = 1.0;",
            ),
            ("sky/Cargo.toml", SKY),
            ("sky/README.md", "The sky."),
            ("sky/src/lib.rs", ROOT),
            ("sky/src/inner.rs", SHADER),
        ],
    );
    // The command's tests build glam in this folder too.
    let target = Some(concat!(env!("CARGO_TARGET_TMPDIR"), "/kernels").into());
    let build = || tree.build_with("sky", |options| options.target_dir = target.clone());
    let built = build().unwrap();
    let bitcode = std::fs::read(&built.bitcode).unwrap();
    expect_in(&String::from_utf8_lossy(&bitcode), "spirant.shader.1.sky::inner::paint");
    assert_eq!(built.warnings, "");
    let sources = built.sources().unwrap();
    for file in ["sky/src", "sky/Cargo.toml", "common/src/lib.rs", "common/Cargo.toml"] {
        assert!(sources.iter().any(|it| it.ends_with(file)), "no {file} in {sources:?}");
    }
    assert!(build().unwrap().fresh);

    tree.write("sky/src/inner.rs", &SHADER.replace("BLUE", "GREEN"));
    expect_in(&build().unwrap_err().to_string().replace('\\', "/"), "rust-gpu/sky/src/inner.rs:1:");
}

#[test]
fn shaders_need_the_library_under_rust_gpus_name() {
    let manifest = "[workspace]\n[package]\nname = \"plain\"\nedition = \"2024\"\n\
        [dependencies]\nspirant-std.path = $STD";
    let source = "#![no_std] #[spirant_std::spirv(vertex)] fn main() {}";
    let tree = Tree::new("unrenamed", &[("Cargo.toml", manifest), ("src/lib.rs", source)]);
    expect_in(&tree.error(""), "spirv-std = { package = \"spirant-std\"");

    // Which spares a crate of kernels what they need.
    tree.write("src/lib.rs", "#![no_std] #[spirant_std::kernel] fn main() {}");
    let names: Vec<_> = tree.build("").units.into_iter().map(|unit| unit.name).collect();
    assert!(names.contains(&"spirant_std".into()) && !names.contains(&"glam".into()), "{names:?}");
}
