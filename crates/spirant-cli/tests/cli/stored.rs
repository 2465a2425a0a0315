//! The files in `tests/stored` stand for those that users keep. Never make one again to pass a test.

use serde_json::json;
use spirant::reflect::Reflection;

use crate::harness::{Folder, fixture, words_of};

const MODULE: &[u8] = include_bytes!("../stored/version1.spv");
const LAUNCH: [&str; 4] = ["kept.spv", "--entry=halve", "--arg=u8[]=65", "--arg=u32[]=4,7"];

/// A folder with the stored module, in which one piece of text has become another as long.
fn folder_with_later(old: &str, new: &str) -> Folder {
    let mut module = MODULE.to_vec();
    let at = module.windows(old.len()).position(|it| it == old.as_bytes()).unwrap();
    module[at..][..old.len()].copy_from_slice(new.as_bytes());
    Folder::with("kept.spv", module)
}

#[test]
fn a_module_still_runs_and_formats_its_messages() {
    let run = Folder::with("kept.spv", MODULE).run("--api=vulkan", &LAUNCH);
    assert_eq!(words_of(&run, 1), [2, 7]);
    assert_eq!(run["prints"][0]["text"], "4\n");
    assert_eq!(run["panics"][0]["message"], "7 is odd, says A");
    let frame = json!({"function": "stored::halve", "file": "stored.rs", "line": 11, "column": 5});
    assert_eq!(run["panics"][0]["backtrace"], json!([frame]));
}

#[test]
fn its_reflection_still_says_the_same() {
    let kept = std::fs::read_to_string(fixture("stored/version1.json")).unwrap();
    let now = Folder::with("kept.spv", MODULE).spirant(&["inspect", "kept.spv", "--json"]).ok();
    let [kept, now] = [kept, now.stdout].map(|json| Reflection::from_json(&json).unwrap());
    assert_eq!((&kept.kernels, &kept.shaders), (&now.kernels, &now.shaders));
    assert_eq!(kept.shader("tint").unwrap().descriptors.len(), 2);
}

#[test]
fn later_reflection_is_refused() {
    let folder = folder_with_later(r#""version":1"#, r#""version":2"#);
    for command in ["inspect", "run"] {
        folder.spirant(&[command, "kept.spv"]).refused(1, "has version 2, but this library reads");
    }
}

#[test]
fn later_formatting_code_is_not_run() {
    let run = folder_with_later("; version 1", "; version 2").run("--api=vulkan", &LAUNCH);
    assert_eq!((words_of(&run, 1), &run["panic_count"]), (vec![2, 7], &json!(1)));
    let message = run["panics"][0]["message"].as_str().unwrap();
    assert!(message.contains("the release that compiled the kernel"), "{message}");
}

#[test]
fn a_later_descriptor_is_refused() {
    for symbol in ["spirant.kernel.2.demo::k", "spirant.shader.2.demo::k"] {
        let folder = Folder::with("later.ll", format!("@\"{symbol}\" = constant i64 0"));
        let message = format!("`{symbol}` is from another release of spirant-std");
        folder.spirant(&["build", "later.ll"]).refused(1, &message);
        folder.spirant(&["link", "later.ll"]).refused(1, &message);
    }
}
