//! The writer for OpenCL. Each file in `physical/` is IR under lines of these kinds:
//!
//! | Line | Meaning |
//! |---|---|
//! | `; allow NAME` | The target has this extension. |
//! | `; has TEXT`, `; lacks TEXT` | What the listing holds, or does not. |
//! | `; error TEXT` | The module is refused, with this in the message. |
//!
//! A module is written for SPIR-V 1.0 and for 1.4, and must be valid for both.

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

fn check(text: &str) {
    let lines = |start| text.lines().filter_map(move |line| line.strip_prefix(start));
    let module = module(text);
    let mut target = Target::named(&format!("opencl{}", module.pointer_bits)).unwrap();
    lines("; allow ").for_each(|name| assert!(target.extensions.set(name, true)));
    if let Some(wanted) = lines("; error ").next() {
        let error = write_physical(&module, &target, "").unwrap_err();
        return assert!(error.message.contains(wanted), "{error}");
    }
    listing(&module, &Target { spirv_version: (1, 4), ..target });
    let listing = listing(&module, &target);
    assert!(lines("; has ").next().is_some());
    lines("; has ").for_each(|it| assert!(listing.contains(it), "no {it}\n{listing}"));
    lines("; lacks ").for_each(|it| assert!(!listing.contains(it), "{it}\n{listing}"));
}

#[test]
fn files() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/write/physical");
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
