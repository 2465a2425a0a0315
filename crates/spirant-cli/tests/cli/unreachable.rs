//! What no device can run is an error at the user's line, but only if an entry reaches it.

use crate::harness::{APIS, Folder, fixture, line_of, words_of};

/// Every back end refuses the kernel, and shows the lines with these comments in this order.
fn expect_chain(entry: &str, subject: &str, comments: &[&str]) {
    let (folder, input) = (Folder::new(), fixture("kernels/mistakes.rs"));
    for api in APIS {
        let done = folder.spirant(&["run", &input, api, "--entry", entry, "--arg=u32[1]"]);
        let stderr = done.refused(1, subject).stderr;
        let mut rest = &stderr[..];
        for comment in comments {
            let line = line_of(include_str!("../kernels/mistakes.rs"), comment);
            let found = rest.split_once(&format!("mistakes.rs:{line}:"));
            rest = found.unwrap_or_else(|| panic!("{api}: no line {line} in:\n{stderr}")).1;
        }
    }
}

#[test]
fn a_system_call_is_shown_with_the_calls_that_lead_to_it() {
    let chain = ["// the system call", "// asks for the process", "// salts"];
    expect_chain("system_call", "getpid", &chain);
}

#[test]
fn assembly_is_shown_with_the_calls_that_lead_to_it() {
    let instruction = format!("// {} counter", std::env::consts::ARCH);
    expect_chain("assembly", "assembly", &[&instruction, "// reads the clock"]);
}

#[test]
fn code_that_no_entry_reaches_is_no_error() {
    let input = fixture("kernels/mistakes.rs");
    let json = Folder::new().run_everywhere(&[&input, "--entry=innocent", "--arg=u32[]=4"]);
    assert_eq!(words_of(&json, 0), [5]);
}
