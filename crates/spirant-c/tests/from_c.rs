//! Builds `caller.c` against each form of the library, and runs it.
#![cfg(unix)]

use std::env::consts::DLL_SUFFIX;
use std::process::{Command, Output};

#[track_caller]
fn run(command: &mut Command) -> Output {
    let output = command.output().unwrap_or_else(|why| panic!("cannot run {command:?}: {why}"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    output
}

#[test]
fn a_c_program_translates_on_many_threads() {
    let folder = tempfile::tempdir().unwrap();
    let (program, module) = (folder.path().join("caller"), folder.path().join("now.spv"));
    for suffix in [DLL_SUFFIX, ".a"] {
        // Cargo builds the libraries beside the tests.
        let library =
            std::env::current_exe().unwrap().with_file_name(format!("libspirant_c{suffix}"));
        let mut compiler = Command::new("cc");
        compiler.current_dir(env!("CARGO_MANIFEST_DIR"));
        compiler.args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-Iinclude"]);
        run(compiler
            .arg("tests/caller.c")
            .arg(library)
            .args(["-pthread", "-ldl", "-lm", "-o"])
            .arg(&program));

        let output = run(&mut Command::new(&program));
        assert_eq!(String::from_utf8_lossy(&output.stderr), env!("CARGO_PKG_VERSION"));
        std::fs::write(&module, output.stdout).unwrap();
        run(Command::new("spirv-val").args(["--target-env", "spv1.2"]).arg(&module));
        let text = String::from_utf8(run(Command::new("spirv-dis").arg(&module)).stdout).unwrap();
        assert!(text.contains("Physical32") && text.contains("OpReadClockKHR"), "{text}");
    }
}
