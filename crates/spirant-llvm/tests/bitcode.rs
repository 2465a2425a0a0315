//! The bitcode parser against the text parser: for bitcode from each producer, both it and its
//! disassembly give the same IR. Damaged bitcode gives an error.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use spirant_ir::text::print;
use spirant_ir::{ErrorKind, Module, Result, Target, verify};

fn input(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bitcode").join(name)
}

/// What a command writes to the file `out`. It runs in an empty folder, with `file` as its last
/// argument.
fn output_of(command: &str, file: &Path) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let mut words = command.split(' ');
    let tool = words.next().unwrap();
    let run = Command::new(tool).args(words).arg(file).current_dir(&folder).output();
    let run = run.unwrap_or_else(|error| panic!("{tool} is needed: {error}"));
    assert!(run.status.success(), "{command}: {}", String::from_utf8_lossy(&run.stderr));
    fs::read(folder.path().join("out")).unwrap()
}

fn read(bytes: &[u8]) -> Result<Module> {
    spirant_llvm::read(bytes, &|symbol| symbol.is_defined)
}

/// Checks that bitcode gives the IR of its disassembly, and gives that IR.
fn compare(bitcode: &[u8], disassembler: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bitcode).unwrap();
    same_ir(bitcode, &output_of(&format!("{disassembler} -o out"), file.path()))
}

fn same_ir(bitcode: &[u8], text: &[u8]) -> String {
    let [found, expected] = [bitcode, text].map(|bytes| {
        let mut input = spirant_llvm::parse(bytes).unwrap();
        input.set_debug(spirant_ir::debug::Level::Full);
        let module = input.read(&Target::DEFAULT, &|symbol| symbol.is_defined).unwrap();
        verify(&module, &Target::DEFAULT).unwrap();
        print(&module)
    });
    for (found, expected) in found.lines().zip(expected.lines()) {
        assert_eq!(found, expected);
    }
    assert_eq!(found.len(), expected.len());
    found
}

fn forms() -> Vec<u8> {
    output_of("llvm-as-22 -o out", &input("forms.ll"))
}

fn clang(version: u32, flags: &str) -> Vec<u8> {
    output_of(&format!("clang-{version} -w -c -emit-llvm {flags} -o out"), &input("program.c"))
}

/// A newer disassembler would upgrade the module.
fn disassembler(version: u32) -> String {
    format!("clang-{version} -w --target=x86_64-linux-gnu -S -emit-llvm -x ir")
}

#[test]
fn every_form() {
    assert!(compare(&forms(), "llvm-dis-22").contains("workgroup 8 4 1"));
}

#[test]
fn inputs_of_the_text_tests() {
    // The other files there mix forms that no one version of LLVM accepts.
    for name in ["aggregates", "control", "operations"] {
        let file = input(&format!("../text/files/{name}.ll"));
        same_ir(&output_of("llvm-as-22 -o out", &file), &fs::read(&file).unwrap());
    }
}

#[test]
fn from_clang() {
    for version in [15, 19, 22] {
        for level in [0, 2] {
            let bitcode = clang(version, &format!("--target=x86_64-linux-gnu -g -O{level}"));
            assert!(compare(&bitcode, &disassembler(version)).contains("in \"square\""));
        }
    }
}

#[test]
fn with_typed_pointers() {
    let bitcode = clang(15, "--target=x86_64-linux-gnu -O1 -Xclang -no-opaque-pointers");
    let disassembler = disassembler(15) + " -Xclang -no-opaque-pointers";
    assert!(compare(&bitcode, &disassembler).contains("func @walk"));
}

#[test]
fn inside_a_wrapper() {
    let bitcode = clang(22, "--target=arm64-apple-macos -O1");
    assert!(!bitcode.starts_with(b"BC"));
    assert!(compare(&bitcode, "llvm-dis-22").contains("func @walk"));
}

#[test]
fn from_rustc() {
    for flags in ["-Copt-level=0 -Cdebuginfo=2", "-Copt-level=3 -Cdebuginfo=line-tables-only"] {
        // Its own text is used, since its LLVM may be newer than any disassembler here.
        let [bitcode, text] = [("bc", "ir"), ("ir", "bc")].map(|(wanted, other)| {
            let emit = format!("--emit=llvm-{wanted}=out,llvm-{other}=unused");
            let command = format!("rustc --edition=2024 --crate-type=lib {emit} {flags}");
            output_of(&command, &input("program.rs"))
        });
        assert!(same_ir(&bitcode, &text).contains("in \"program::describe\""));
    }
}

#[test]
fn from_zig() {
    let flags = "-OReleaseFast -fno-strip -fno-emit-bin --cache-dir . --global-cache-dir .";
    let command = format!("zig build-obj {flags} -femit-llvm-bc=unused --verbose-llvm-bc=out");
    let bitcode = output_of(&command, &input("program.zig"));
    assert!(compare(&bitcode, "llvm-dis-22").contains("in \"scale\""));
}

#[test]
fn cut_files_are_invalid() {
    let bitcode = forms();
    let whole = print(&read(&bitcode).unwrap());
    for len in (4..bitcode.len()).step_by(3) {
        match read(&bitcode[..len]) {
            Err(error) => assert_eq!(error.kind, ErrorKind::Invalid, "{len}: {error}"),
            // Only a table for linkers follows what is needed.
            Ok(module) => assert_eq!(print(&module), whole, "{len}"),
        }
    }
}

#[test]
fn damaged_files_are_read_or_refused() {
    for bitcode in [forms(), clang(22, "--target=x86_64-linux-gnu -O1 -gline-tables-only")] {
        let (mut state, mut refused) = (1u64, 0);
        for _ in 0..1000 {
            let mut damaged = bitcode.clone();
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let place = 4 + (state >> 32) as usize % (bitcode.len() - 4);
            damaged[place] ^= (state >> 24) as u8 | 1 << (state >> 21 & 7);
            if let Err(error) = read(&damaged) {
                assert_ne!(error.kind, ErrorKind::Bug, "{error}");
                refused += 1;
            }
        }
        assert!(refused > 100);
    }
}
