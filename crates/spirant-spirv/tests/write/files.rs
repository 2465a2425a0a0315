//! Each file in `physical/` and `shaders/` is IR under lines of these kinds:
//!
//! | Line | Meaning |
//! |---|---|
//! | `; allow NAME` | The target has this extension. |
//! | `; has TEXT`, `; lacks TEXT` | What the listing holds, or does not. |
//! | `; error TEXT` | The module is refused, with this in the message. |
//!
//! A module for OpenCL must be valid as SPIR-V 1.0 and 1.4, and a shader for Vulkan 1.2 and 1.3.

use std::fs;
use std::path::Path;

use spirant_ir::text::parse;
use spirant_ir::{Allow, Module, Target, verify};
use spirant_spirv::write_physical;

use crate::tool;

fn module(text: &str) -> Module {
    let module = parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    verify(&module, &Target::OPENCL64).unwrap();
    module
}

fn listing(module: &Module, target: &Target) -> String {
    let words = write_physical(module, target, "").unwrap();
    assert_eq!(words, write_physical(module, target, "").unwrap());
    tool("spirv-val", &[], &words);
    tool("spirv-dis", &["--no-indent"], &words)
}

fn lines<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| line.strip_prefix(start))
}

fn check_shader(text: &str) {
    let modules = [crate::module(text)];
    crate::listing_for(&modules, &Target::ALL[2], "");
    check_listing(text, &crate::listing_for(&modules, &Target::DEFAULT, ""));
}

fn check_listing(text: &str, listing: &str) {
    assert!(lines(text, "; has ").next().is_some());
    lines(text, "; has ").for_each(|it| assert!(listing.contains(it), "no {it}\n{listing}"));
    lines(text, "; lacks ").for_each(|it| assert!(!listing.contains(it), "{it}\n{listing}"));
}

fn check_physical(text: &str) {
    let module = module(text);
    let mut target = Target::named(&format!("opencl{}", module.pointer_bits)).unwrap();
    lines(text, "; allow ").for_each(|name| assert!(target.extensions.set(name, true)));
    if let Some(wanted) = lines(text, "; error ").next() {
        let error = write_physical(&module, &target, "").unwrap_err();
        return assert!(error.message.contains(wanted), "{error}");
    }
    listing(&module, &Target { spirv_version: (1, 4), ..target });
    check_listing(text, &listing(&module, &target));
}

#[test]
fn physical() {
    check_all("physical", check_physical);
}

#[test]
fn shaders() {
    check_all("shaders", check_shader);
}

fn check_all(folder: &str, check: fn(&str)) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/write").join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let failed: Vec<_> = paths
        .filter(|path| {
            std::panic::catch_unwind(|| check(&fs::read_to_string(path).unwrap())).is_err()
        })
        .collect();
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn the_version_is_the_lowest_that_will_do() {
    let module =
        module("func @f() -> i1 external {\n%a: i1 = spirv GroupNonUniformElect 3\nret %a\n}");
    assert!(listing(&module, &Target::OPENCL64).contains("; Version: 1.3"));
    let older = Target { latest_version: (1, 2), ..Target::OPENCL64 };
    assert_eq!(write_physical(&module, &older, "").unwrap_err().allow, Some(Allow::Version(1, 3)));
}

#[test]
fn tables_longer_than_an_instruction_are_cut_up() {
    let bytes = "01".repeat(70_001);
    let text = format!("global @long space 2 size 70001 external read_only = x\"{bytes}\"");
    assert!(listing(&module(&text), &Target::OPENCL64).contains("CPacked"));
}
