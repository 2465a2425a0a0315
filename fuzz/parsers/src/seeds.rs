//! The first inputs of each target, all made from the repository's tests.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use spirant::link::Linker;
use spirant::{DebugInfo, Options};

use crate::data;
use crate::targets::{bytes_of, compiled, options, translated};

/// Longer inputs run too slowly to be worth their coverage.
const LONGEST: usize = 12_000;

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates");
    let (mut pending, mut found) = (vec![crates.join(folder)], Vec::new());
    while let Some(path) = pending.pop() {
        match path.read_dir() {
            Ok(_) if path.ends_with("target") => {}
            Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                found.extend(Some(path).filter(|it| it.extension() == Some(extension.as_ref())))
            }
        }
    }
    found.sort();
    found
}

fn texts(folder: &str, extension: &str) -> Vec<String> {
    files(folder, extension).iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The string literals of Rust files, near enough.
fn literals(folder: &str) -> Vec<String> {
    let mut found = Vec::new();
    for text in texts(folder, "rs") {
        let text = text.replace("'\"'", "").replace("\\\"", "\0").replace("\\\n", "");
        let quoted = text.split('"').skip(1).step_by(2);
        found.extend(quoted.map(|it| it.replace('\0', "\"").replace("\\n", "\n")));
    }
    found
}

fn short(seeds: impl IntoIterator<Item: Into<Vec<u8>>>) -> Vec<Vec<u8>> {
    let seeds = seeds.into_iter().map(Into::into).filter(|seed: &Vec<u8>| seed.len() <= LONGEST);
    seeds.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The output of a tool, unless it refuses the input.
fn tool(line: &str, input: &[u8]) -> Option<Vec<u8>> {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next()?);
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{line}: {error}"));
    child.stdin.take()?.write_all(input).ok()?;
    child.wait_with_output().ok().filter(|it| it.status.success()).map(|it| it.stdout)
}

/// The tests' LLVM IR, and what clang makes of their OpenCL C and HLSL.
fn modules() -> Vec<String> {
    let mut modules = texts("", "ll");
    let opencl = "clang-22 --target=spirv64 -xcl -cl-std=CL2.0 -S -emit-llvm -o- -";
    let hlsl = "clang-22 --target=spirv-unknown-vulkan1.3-compute -xhlsl -S -emit-llvm -O1 -o- -";
    let mut jobs = Vec::new();
    for source in texts("spirant-cli", "cl") {
        jobs.extend(
            [" -O0 -g", " -O2 -g", " -O2"].map(|it| (opencl.to_owned() + it, source.clone())),
        );
    }
    let header = texts("spirant-cli/tests/hlsl", "h").concat();
    for source in texts("spirant-cli", "hlsl") {
        jobs.push((hlsl.to_owned(), header.clone() + &source));
    }
    let outputs = jobs.iter().filter_map(|(line, source)| tool(line, source.as_bytes()));
    modules.extend(outputs.map(|text| String::from_utf8(text).unwrap()));
    modules
}

fn uncommented(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(';')).collect()
}

pub fn text() -> Vec<Vec<u8>> {
    short(modules().iter().map(|text| uncommented(text)))
}

pub fn bitcode() -> Vec<Vec<u8>> {
    short(modules().iter().filter_map(|text| tool("llvm-as-22 -o -", text.as_bytes())))
}

pub fn spirv() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for module in modules() {
        seeds.extend(translated(module.as_bytes(), DebugInfo::Lines));
        seeds.extend(compiled(module.as_bytes(), &Options::default()).map(|it| it.words));
    }
    short(seeds.iter().map(|words| bytes_of(words)))
}

pub fn objects() -> Vec<Vec<u8>> {
    let options = options("vulkan1.2", DebugInfo::Full);
    let object = |text: &String| Linker::new().add("input", text.as_bytes()).object(&options).ok();
    short(modules().iter().filter_map(object))
}

/// The signature of each function that a module declares.
pub fn calls() -> Vec<Vec<u8>> {
    let signature = |line: &str| {
        let (result, rest) = line.strip_prefix("declare ")?.split_once(" @")?;
        let (name, rest) = rest.split_once('(')?;
        let is_kept = |word: &&str| !["spir_func", "noundef", "immarg"].contains(word);
        let plain = |ty: &str| ty.split_whitespace().filter(is_kept).collect::<Vec<_>>().join(" ");
        let params = rest.rsplit_once(')')?.0.split_terminator(',').map(plain);
        Some(
            [name.to_owned(), plain(result)]
                .into_iter()
                .chain(params)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    };
    let mut modules = modules();
    let clang = "clang-22 --target=spirv64 -xcl -cl-std=CL2.0 -S -emit-llvm -o- -";
    let outputs =
        texts("spirant/tests", "cl").into_iter().filter_map(|it| tool(clang, it.as_bytes()));
    modules.extend(outputs.map(|text| String::from_utf8(text).unwrap()));
    short(modules.iter().flat_map(|text| text.lines().filter_map(signature)))
}

/// The words in the tables of built-ins and intrinsics, and the instructions of SPIR-V.
pub fn function_names() -> Vec<String> {
    let mut names = BTreeSet::new();
    for (folder, prefixes) in [
        ("spirant-passes/src/opencl", &["", "__spirv_", "__spirv_ocl_", "sub_group_"][..]),
        ("spirant-passes/src/host", &["", "llvm.", "llvm.x86.", "llvm.aarch64.neon."]),
        ("spirant-passes/src/hlsl", &["llvm.spv."]),
        ("spirant-passes/src/entry", &[""]),
        ("spirant-llvm/src/translate", &["llvm."]),
    ] {
        let is_name =
            |word: &&str| word.chars().all(|it| it.is_alphanumeric() || "_.".contains(it));
        for word in literals(folder).iter().flat_map(|text| text.split_whitespace()).filter(is_name)
        {
            names.extend(prefixes.iter().map(|prefix| format!("{prefix}{word}")));
        }
    }
    let opcodes = (0..7000).filter_map(spirv::Op::from_u32);
    names.extend(opcodes.map(|op| format!("__spirv_{op:?}")));
    names.into_iter().collect()
}

pub fn asm() -> Vec<Vec<u8>> {
    let literals = literals("spirant-cli/tests");
    let prelude = literals.iter().find(|text| text.starts_with("%u = OpTypeInt")).unwrap();
    let prelude = prelude.replace("\\\\22", "\"");
    let cases = literals.iter().filter(|text| text.contains("= Op") || text.starts_with("!Op"));
    short(cases.map(|case| {
        let end = if case.contains("$0 =") { "" } else { "\n$0 = OpCopyObject _ $1" };
        format!("{prelude}\n{}{end}", case.replace(" / ", "\n").replace('!', ""))
    }))
}

pub fn strings() -> Vec<Vec<u8>> {
    let own =
        ["%d %5.2f %s %v2hlx %#lo %%", "%-+08i %a %.3s %v2d %lu", "%c %g", "{pump:2}{params:15}"];
    let modules = texts("", "ll").concat().replace("\\22", "\0");
    let constants = modules.split("c\"").skip(1).filter_map(|rest| rest.split_once("\\00\""));
    short(constants.map(|(text, _)| text.replace('\0', "\"")).chain(own.map(str::to_owned)))
}

pub fn ir() -> Vec<Vec<u8>> {
    short(texts("", "sir").iter().map(|text| uncommented(text)))
}

pub fn json() -> Vec<Vec<u8>> {
    let modules =
        modules().into_iter().filter_map(|it| compiled(it.as_bytes(), &Options::default()));
    short(modules.map(|it| it.reflection.to_json()).chain(texts("spirant-reflect", "json")))
}

pub fn flags() -> Vec<Vec<u8>> {
    let modules = texts("", "ll").concat();
    let lines =
        modules.lines().filter_map(|line| line.strip_prefix("; FLAGS: ").map(str::to_owned));
    let names = literals("spirant/src/translate").into_iter().filter(|it| !it.contains(' '));
    short(lines.chain(names.map(|name| format!("--{name}=1"))))
}

pub fn args() -> Vec<Vec<u8>> {
    let specs = literals("spirant-cli/src/data/spec.rs");
    let arrays = specs.iter().filter_map(|spec| data::spec::parse(spec).ok());
    let files: Vec<_> = arrays.filter_map(|array| data::npy::write(&array).ok()).collect();
    let transposed = files.iter().filter_map(|file| {
        let at = file.windows(5).position(|word| word == b"False")?;
        Some([&file[..at], b"True ", &file[at + 5..]].concat())
    });
    short(transposed.chain(files.clone()).chain(specs.into_iter().map(String::into_bytes)))
}
