//! `--message-format json`, and shell completions.

use serde_json::{Value, json};

use crate::harness::Folder;

/// Each line of a build's standard output. Nothing may go to standard error.
fn build(folder: &Folder, input: &str, status: i32) -> Vec<Value> {
    let done = folder.spirant(&["build", input, "--message-format=json"]).exits(status);
    assert_eq!(done.stderr, "");
    let lines: Vec<Value> =
        done.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(lines.last(), Some(&json!({ "reason": "build-finished", "success": status == 0 })));
    lines
}

fn kernel(body: &str) -> String {
    format!("#![no_std]\n#[spirant_std::kernel]\npub fn k(x: &mut u32) {{\n{body}\n}}\n")
}

#[test]
fn rustcs_and_spirants_diagnostics_have_one_form() {
    let folder = Folder::with("k.rs", kernel("let unused = 1; *x = 2;"));
    let lines = build(&folder, "k.rs", 0);
    assert_eq!(lines[0]["reason"], "compiler-message");
    assert_eq!(lines[0]["message"]["code"]["code"], "unused_variables");
    assert_eq!(
        (&lines[1]["reason"], &lines[1]["kernels"]),
        (&json!("spirant-artifact"), &json!(["k"]))
    );
    assert_eq!(
        std::fs::read(lines[1]["filename"].as_str().unwrap()).unwrap(),
        folder.read("k.spv")
    );

    folder.write("k.rs", kernel("*x = true;"));
    let theirs = build(&folder, "k.rs", 1).remove(0)["message"].take();
    assert_eq!(
        (&theirs["code"]["code"], &theirs["spans"][0]["line_start"]),
        (&json!("E0308"), &json!(4))
    );

    let source = kernel("unsafe extern \"C\" { safe fn fork() -> u32; } /* é */ *x = fork();");
    folder.write("k.rs", &source);
    let mut line = build(&folder, "k.rs", 1).remove(0);
    assert_eq!(line["reason"], "spirant-message");
    let ours = line["message"].take();
    assert!(ours["rendered"].as_str().unwrap().starts_with("error: "), "{ours}");
    let span = &ours["spans"][0];
    let [start, end] = ["byte_start", "byte_end"].map(|key| span[key].as_u64().unwrap() as usize);
    assert_eq!((&source[start..end], &span["line_start"]), ("fork", &json!(4)));
    for key in theirs["spans"][0].as_object().unwrap().keys() {
        assert!(span.get(key).is_some(), "no {key} in {span}");
    }
}

#[test]
fn errors_outside_rustc_are_json_too() {
    let folder = Folder::with("broken/Cargo.toml", "[package");
    for (input, text) in [("broken", "Cargo.toml"), ("missing.ll", "cannot read")] {
        let lines = build(&folder, input, 1);
        assert_eq!(lines[0]["message"]["level"], "error");
        assert!(lines[0]["message"]["message"].as_str().unwrap().contains(text), "{lines:?}");
    }
    folder.spirant(&["build", "k.ll", "-o-", "--message-format=json"]).refused(2, "output file");
}

#[test]
fn bash_completes_commands_and_flags() {
    let folder = Folder::new();
    folder.write("complete.sh", folder.spirant(&["completions", "bash"]).ok().stdout);
    let ask = r#"source complete.sh; COMP_WORDS=(spirant "$@"); COMP_CWORD=$#
        _spirant spirant "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}""#;
    assert_eq!(folder.tool("bash", &["-c", ask, "bash", "ins"]), "inspect\n");
    assert_eq!(folder.tool("bash", &["-c", ask, "bash", "build", "--wa"]), "--watch\n");
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert!(folder.spirant(&["completions", shell]).ok().stdout.contains("message-format"));
    }
}
