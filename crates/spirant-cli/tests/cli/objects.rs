//! The format of objects: exact, versioned, and safe to read when damaged. Also `spirant dis`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use spirant::DiagnosticKind;
use spirant::link::Linker;
use spirant_ir::debug::Level;
use spirant_ir::text::{parse, print};
use spirant_ir::{Module, Target};
use spirant_object::{Binary, Reading, set};

use crate::harness::{APIS, Done, Folder, fixture, is_sweep, words_of};
use crate::link::{caller, folder_with, link_and_run, spirant, translate};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const OUTSIDE: &str = "target triple = \"spirv64-unknown-unknown\"
    define spir_func i32 @outside(i32 %x) { %y = add i32 %x, 1 ret i32 %y }";

fn stored(version: u32) -> Vec<u8> {
    let path = fixture(&format!("link/version{version}.spo"));
    std::fs::read(&path).unwrap_or_else(|_| panic!("make {path} of stored.ll, with `build -c -g`"))
}

#[track_caller]
fn round_trip(module: &Module, what: &str) {
    let words = spirant_object::write(&[(Reading::General, module)]).unwrap();
    let back = Binary::parse(&words).and_then(|it| it.read(Reading::General)).unwrap();
    let [before, after] = [module, &back].map(print);
    let difference = before.lines().zip(after.lines()).find(|(a, b)| a != b);
    assert!(before == after, "{what} changes: {difference:#?}");
    assert_eq!(back.unnamed.len(), module.unnamed.len(), "{what}");
}

/// Gives in how many of the two ways the input can be read.
fn round_trip_llvm(bytes: &[u8], what: &str) -> usize {
    let modules = [Target::DEFAULT, Target::OPENCL64].into_iter().filter_map(|target| {
        let mut input = spirant_llvm::parse(bytes).ok()?;
        input.set_debug(Level::Full);
        input.read_whole(&target).ok().filter(|it| spirant_ir::verify(it, &target).is_ok())
    });
    modules.map(|module| round_trip(&module, what)).count()
}

fn llvm_files(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("target") {
            llvm_files(&path, found);
        } else if path.extension().is_some_and(|it| it == "ll" || it == "bc") {
            found.push(path);
        }
    }
}

/// `SPIRANT_CORPUS` names another folder of LLVM IR.
#[test]
fn the_ir_of_every_test_file_comes_back_whole() {
    let (corpus, mut files) = (std::env::var("SPIRANT_CORPUS"), Vec::new());
    llvm_files(Path::new(&corpus.unwrap_or(format!("{PROJECT}/crates"))), &mut files);
    let trip =
        |path: &PathBuf| round_trip_llvm(&std::fs::read(path).unwrap(), &path.to_string_lossy());
    let count: usize = files.iter().map(trip).sum();
    assert!(count > files.len(), "only {count} readings of {} files", files.len());
}

#[test]
fn rust_and_c_come_back_whole_with_their_debug_information() {
    let folder = folder_with(&["translated.cl"]);
    folder
        .tool("clang-22", &["--target=spirv64", "-O2", "-g", "-c", "-emit-llvm", "translated.cl"]);
    assert_eq!(round_trip_llvm(&folder.read("translated.bc"), "C"), 2);

    let mut options = spirant_cargo::Options::default();
    options.debug_info = true;
    options.target_dir = Some(Path::new(env!("CARGO_TARGET_TMPDIR")).join("kernels"));
    let built = spirant_cargo::build(Path::new(&fixture("kernels/command.rs")), &options).unwrap();
    assert_ne!(round_trip_llvm(&std::fs::read(built.bitcode).unwrap(), "Rust"), 0);
}

#[test]
fn what_outgrows_spirv_comes_back_whole() {
    let mut text = format!(
        "global @large size 300000 = \"{}\", 299992: @f + -4
        func @f(%x: i64, %c: i1) -> i200, bf16, ptr3 weak {{
          %a: f80 = asm \"zero\\00byte{}\" \"=r\" side_effect %x
          br %c, two(1), two(2)
        two(%which: i32):
          switch %x, end",
        "x".repeat(299_990),
        "y".repeat(270_000)
    );
    (0..22_000u64).for_each(|case| _ = write!(text, ", {} -> end", case << 30));
    text += "\nend:\n ret 0x10000000000000000000000001, undef, @large:ptr3\n}\n";
    round_trip(&parse(&text).unwrap(), "a large module");
}

#[test]
fn a_trap_and_its_message_are_one_instruction() {
    let source = "kernel void k(global int *x) {
        if (*x == 1) { printf(\"bad %d\\n\", *x + 6); __builtin_trap(); }
        *x = 5;
    }";
    let folder = Folder::with("k.cl", source);
    folder.tool("clang-19", &["--target=spirv64", "-O1", "-c", "-emit-llvm", "k.cl"]);
    round_trip_llvm(&folder.read("k.bc"), "a trap");
    spirant(&folder, "build -c k.bc -o k.spo").ok();
    let text = spirant(&folder, "dis k.spo").ok().stdout;
    let abort = text.lines().find(|line| line.contains("Abort") && line.contains("Trap"));
    assert!(abort.is_some_and(|line| line.matches('%').count() > 3), "{text}");
    let json = folder.run_everywhere(&["k.spo", "--threads=1", "--arg=u32[]=1"]);
    assert_eq!(json["panics"][0]["message"], "reached a trap");
    assert!(json["prints"].to_string().contains("bad 7"), "{json}");
}

#[test]
fn the_verifier_keeps_the_set_out_of_final_modules() {
    let verify = |set: &str| {
        let text = format!("func @f() {{\n spirv ExtInst \"{set}\", 11\n ret\n}}");
        spirant_ir::verify(&parse(&text).unwrap(), &spirant_ir::Target::DEFAULT)
    };
    verify("NonSemantic.Other").unwrap();
    assert!(verify(set::name()).unwrap_err().message.contains("for its linker alone"));
}

/// If the table changes while the version stays, the newest of these is refused.
#[test]
fn an_object_of_each_version_still_runs() {
    for version in 1..=set::VERSION {
        let folder = Folder::with("stored.spo", stored(version));
        folder.write("outside.ll", OUTSIDE);
        let header = spirant(&folder, "dis stored.spo").ok().stdout;
        assert!(header.contains(&format!("OpExtInstImport \"{}{version}.", set::PREFIX)));
        let args = ["--threads=4", "--arg=u32[]=0,1,4,9", "--arg=u32[1]"];
        for run in link_and_run(&folder, "stored.spo outside.ll", &args) {
            assert_eq!((words_of(&run, 0), words_of(&run, 1)), (vec![22, 42, 42, 164], vec![14]));
        }
    }
}

#[test]
fn an_unknown_version_or_hash_is_refused_with_both_names() {
    let (object, ours) = (stored(set::VERSION), set::name());
    let at = object.windows(ours.len()).position(|it| it == ours.as_bytes()).unwrap();
    for place in [set::PREFIX.len(), ours.len() - 1] {
        let mut changed = object.clone();
        changed[at + place] = if changed[at + place] == b'9' { b'8' } else { b'9' };
        let theirs = String::from_utf8(changed[at..][..ours.len()].to_vec()).unwrap();
        let folder = Folder::with("new.spo", changed);
        for command in ["link", "build", "inspect"] {
            spirant(&folder, &format!("{command} new.spo"))
                .refused(1, &format!("`new.spo`: the object's format is `{theirs}`"))
                .says(&format!("its own is `{ours}`"));
        }
    }
}

#[test]
fn the_readme_has_the_table() {
    let path = format!("{PROJECT}/crates/spirant-object/README.md");
    let manual = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (prose, table) = manual.split_at(manual.find("| Number | Name |").unwrap());
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write(&path, prose.to_owned() + &set::markdown()).unwrap();
    }
    assert_eq!(table, set::markdown(), "BLESS=1 rewrites it");
    assert!(prose.contains(set::name()), "the README must list {}", set::name());
}

fn bytes_of(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

#[test]
fn any_damage_to_an_object_is_noticed() {
    let words = spirant_object::words_of(&stored(set::VERSION)).unwrap().unwrap();
    let read = |words: &[u32]| Binary::parse(words).and_then(|it| it.read(Reading::General));
    assert!(read(&words).is_ok());
    // Short of its import, it is an empty library. The last seven words are the checksum's own.
    for at in (24..words.len() - 7).step_by(7) {
        let mut changed = words.clone();
        changed[at] ^= 1 << (at % 32);
        assert!(read(&changed).is_err() && read(&words[..at]).is_err(), "word {at}");
    }
    let folder = Folder::with("cut.spo", bytes_of(&words[..words.len() - 6]));
    spirant(&folder, "link cut.spo").refused(1, "`cut.spo`: the object is damaged or cut short");
}

/// Objects get the right checksum again, so that the damage reaches the reader and the passes.
#[test]
fn no_change_to_a_module_is_a_crash() {
    let folder = folder_with(&["translated.cl"]);
    translate(&folder, "translated", "-O2");
    let mut random = fastrand::Rng::with_seed(7);
    for bytes in [stored(set::VERSION), folder.read("translated.spv")] {
        let (words, mut compiled) = (spirant_object::words_of(&bytes).unwrap().unwrap(), 0);
        for round in 0..if is_sweep() { 20_000 } else { 150 } {
            let mut changed = words.clone();
            let at = random.usize(5..words.len());
            let near = words[at].wrapping_add_signed(random.i32(-3..4));
            let choices = [0, u32::MAX, near, near, words[random.usize(..words.len())]];
            changed[at] = choices[random.usize(..choices.len())];
            if spirant_object::is_object(&words) {
                let (body, end) = changed.split_at_mut(words.len() - 6);
                let step = |hash: u32, word: &u32| (hash ^ word).wrapping_mul(0x0100_0193);
                end[5] = body.iter().fold(0x811c_9dc5, step);
            }
            _ = spirant_dis::annotate(&changed, &|_| None);
            let mut options = spirant::Options::default();
            options.target = ["opencl64", "vulkan1.2"][round % 2].parse().unwrap();
            let (bytes, what) = (bytes_of(&changed), format!("word {at} as {:#x}", changed[at]));
            let link =
                || Linker::new().add("a", &bytes).add("b", OUTSIDE.as_bytes()).compile(&options);
            match std::panic::catch_unwind(std::panic::AssertUnwindSafe(link)).expect(&what) {
                Ok(_) => compiled += 1,
                Err(error) => assert_ne!(error.kind, DiagnosticKind::Bug, "{what}: {error}"),
            }
        }
        assert_ne!(compiled, 0, "no change got past the reader");
    }
}

#[test]
fn kernels_give_the_same_results_by_way_of_an_object() {
    let folder = Folder::new();
    let source = fixture("kernels/command.rs");
    for api in APIS {
        let args = ["run", &source, "--json", api, "--entry=picky", "--arg=u32[]=0,1,4,12"];
        let direct = folder.spirant(&args).json();
        assert_eq!(words_of(&direct, 0), [0, 1, 8, 12]);
        assert_eq!(Done::of(folder.command(&args).env("SPIRANT_OBJECTS", "1")).json(), direct);
    }
}

#[test]
fn dis_shows_own_instructions_and_source_lines() {
    let folder = Folder::with("stored.spo", stored(set::VERSION));
    folder.write("stored.cl", "\u{feff}one\r\n  two\r\nthree\r\nfour\r\n");
    let text = spirant(&folder, "dis stored.spo").ok().stdout;
    for wanted in [
        "%stored = OpFunction %void",
        "\n; stored.cl:2: two\n",
        "\n; stored.cl:4: four\n",
        "%Spirant PushFrame %s_inner\n",
        "%Spirant Atomic Add Relaxed System %",
    ] {
        assert!(text.contains(wanted), "`{wanted}` is not in:\n{text}");
    }
    assert!(!text.contains("OpUnknown"), "{text}");
    folder.write("k.ll", caller("define i32 @f() { ret i32 1 }"));
    spirant(&folder, "dis k.ll").exits(1).says("cannot read `k.ll`");

    // Nothing of the set is left after linking.
    folder.write("outside.ll", OUTSIDE);
    spirant(&folder, "link stored.spo outside.ll").ok();
    let raw = spirant(&folder, "dis --raw stored.spv").ok().stdout;
    assert!(raw.contains("OpEntryPoint") && !raw.contains(set::name()));
}

#[test]
fn dis_prefers_the_source_that_a_module_holds() {
    let folder =
        Folder::with("a.comp", "#version 450\nshared int x;\nvoid main() {\n  x = 41 + 1;\n}\n");
    folder.tool("glslang", &["-V", "-g", "a.comp", "-o", "lines.spv"]);
    folder.tool("glslang", &["-V", "-gVS", "a.comp", "-o", "full.spv"]);
    folder.write("a.comp", "changed\n".repeat(9));
    for file in ["lines.spv", "full.spv"] {
        let text = spirant(&folder, &format!("dis {file}")).ok().stdout;
        assert!(
            text.contains("; a.comp:4: x = 41 + 1;\n") && text.contains("OpStore %x %i32_42"),
            "{text}"
        );
    }
}
