//! Runs each case of `tests/cases` natively and as a kernel. Results must agree, and so must the
//! text and place of each panic.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{APIS, Done, Folder, OPENCL, is_sweep, random_words, words_arg, words_of};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases");
const LIBRARY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../spirant-std");

/// Drivers take seconds over a module above this size, so only a sweep runs it on Vulkan.
const QUICK_MODULE_BYTES: usize = 40_000;

/// Prints one line of JSON for each seed of each case: the result, or the panic.
const NATIVE_MAIN: &str = r#"
fn main() {
    std::panic::set_hook(Box::new(|info| {
        let (payload, at) = (info.payload(), info.location().unwrap());
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied()).unwrap();
        println!("[{message:?}, {:?}, {}, {}]", at.file(), at.line(), at.column());
    }));
    for case in CASES {
        for seed in std::env::args().skip(1).map(|arg| arg.parse().unwrap()) {
            if let Ok(result) = std::panic::catch_unwind(|| case(seed)) {
                println!("{result}");
            }
        }
    }
}
"#;

/// One file of cases, with a crate that runs them natively and a crate of kernels.
struct Group {
    folder: Folder,
    names: Vec<String>,
    seeds: Vec<u32>,
}

impl Group {
    fn new(group: &str, features: &[&str]) -> Self {
        let source = std::fs::read_to_string(format!("{CASES}/src/{group}.rs")).unwrap();
        let name = |line: &str| Some(line.strip_prefix("pub fn ")?.split_once('(')?.0.to_owned());
        let names: Vec<_> = source.lines().filter_map(name).collect();
        assert!(!names.is_empty());

        let folder = Folder::new();
        let (cases, library, features) = (json!(CASES), json!(LIBRARY), json!(features));
        let manifest = |kind: &str, rest: &str| {
            let text = format!(
                "[workspace]\n[package]\nname = '{kind}_{group}'\nedition = '2024'\n\
                 [dependencies]\ncases = {{ path = {cases}, features = {features} }}\n{rest}\n"
            );
            folder.write(format!("{kind}/Cargo.toml"), text);
        };
        // Overflow wraps in kernels, as it does in a release build.
        let profile = "debug = false\ndebug-assertions = false\noverflow-checks = false";
        manifest("native", &format!("[profile.dev]\n{profile}"));
        manifest("kernels", &format!("spirant-std.path = {library}"));

        let (mut list, mut kernels) = (String::new(), String::from("#![no_std]\n"));
        for name in &names {
            let case = format!("cases::{group}::{name}");
            list += &format!("{case}, ");
            kernels +=
                &format!("#[spirant_std::kernel]\nfn {name}(x: &mut u32) {{ *x = {case}(*x); }}\n");
        }
        let main = format!("const CASES: &[fn(u32) -> u32] = &[{list}];{NATIVE_MAIN}");
        folder.write("native/src/main.rs", main);
        folder.write("kernels/src/lib.rs", kernels);

        let mut seeds = vec![0, 1, 1 << 31, u32::MAX];
        seeds.extend(random_words(3, if is_sweep() { 196 } else { 20 }));
        Self { folder, names, seeds }
    }

    /// The outcome for each seed of each case.
    fn run_natively(&self) -> Vec<Value> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--"]).args(self.seeds.iter().map(u32::to_string));
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("native"));
        let lines = Done::of(cargo.current_dir(self.folder.path("native"))).ok().stdout;
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn expect(&self, name: &str, input: &str, api: &str, wanted: &[Value]) {
        let run = self.folder.run(api, &[input, "--entry", name, &words_arg(&self.seeds)]);
        let words = words_of(&run, 0);
        let mut got: Vec<Value> = words.iter().map(|&word| word.into()).collect();
        for panic in run["panics"].as_array().unwrap() {
            let at = panic["invocation"][0].as_u64().unwrap() as usize;
            assert_eq!(words[at], self.seeds[at], "{name} {api} wrote a result after a panic");
            got[at] = json!(["message", "file", "line", "column"].map(|key| &panic[key]));
        }
        assert_eq!(got.len(), wanted.len());
        for ((got, wanted), seed) in got.iter().zip(wanted).zip(&self.seeds) {
            assert_eq!(got, wanted, "{name}({seed}) with {api} (left) and natively");
        }
    }

    fn check(&self) {
        let (native, [vulkan, cpu]) = (self.run_natively(), APIS);
        assert_eq!(native.len(), self.names.len() * self.seeds.len());
        let mut ran_on_vulkan = false;
        for (name, wanted) in self.names.iter().zip(native.chunks(self.seeds.len())) {
            self.expect(name, "kernels", cpu, wanted);
            self.folder.spirant(&["build", "kernels", "--entry", name, "-o", "case.spv"]).ok();
            if is_sweep() || code_bytes(&self.folder.read("case.spv")) <= QUICK_MODULE_BYTES {
                self.expect(name, "case.spv", vulkan, wanted);
                ran_on_vulkan = true;
            }
            if is_sweep() {
                self.expect(name, "kernels", OPENCL, wanted);
                let debug = ["build", "kernels", "-g", "--entry", name, "-o", "debug.spv"];
                self.folder.spirant(&debug).ok();
                self.expect(name, "debug.spv", vulkan, wanted);
            }
        }
        assert!(ran_on_vulkan, "every module of the group has grown too large");
    }
}

/// The size of a module from its first function on. What precedes that costs a driver little.
fn code_bytes(module: &[u8]) -> usize {
    const HEADER_BYTES: usize = 20;
    const OP_FUNCTION: u16 = 54;
    let mut rest = &module[HEADER_BYTES..];
    loop {
        let [opcode, words] = [0, 2].map(|at| u16::from_le_bytes([rest[at], rest[at + 1]]));
        if opcode == OP_FUNCTION {
            return rest.len();
        }
        rest = &rest[4 * usize::from(words)..];
    }
}

#[test]
fn every_case_gives_the_native_outcome() {
    let mut groups = vec![];
    if is_sweep() {
        groups.extend(["crates", "more_crates"].map(|group| (group, vec![group])));
    }
    groups.extend(["basics", "pointers", "calls", "heap", "panics"].map(|group| (group, vec![])));
    std::thread::scope(|scope| {
        for (group, features) in groups {
            scope.spawn(move || Group::new(group, &features).check());
        }
    });
}
