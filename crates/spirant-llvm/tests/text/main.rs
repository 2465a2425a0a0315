//! Tests of the text parser and the translator: `cargo test -p spirant-llvm --test text`.
//!
//! Each `files/NAME.ll` must give the IR in `files/NAME.sir`, from its exported symbols. `BLESS=1`
//! writes or rewrites those. `ROUNDS=n` sets how many mutations of each module are tried.

mod errors;
mod native;

use std::path::{Path, PathBuf};
use std::{env, fs};

use spirant_ir::text::print;
use spirant_ir::{ErrorKind, Module, Result, Target, verify};

fn read(text: &str) -> Result<Module> {
    spirant_llvm::read(text.as_bytes(), &|symbol| symbol.is_exported)
}

fn files() -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/text/files");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    paths.sort();
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn files_give_the_expected_ir() {
    for (path, text) in files() {
        let module = read(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        verify(&module, &Target::DEFAULT).unwrap();
        let (found, path) = (print(&module), path.with_extension("sir"));
        if env::var_os("BLESS").is_some_and(|value| value == "1") {
            fs::write(&path, &found).unwrap();
        }
        let expected = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(found == expected, "{} differs from:\n{found}", path.display());
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for (_, text) in files() {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(print(&read(&windows).unwrap()), print(&read(&text).unwrap()));
    }
}

#[test]
fn newer_spellings_mean_what_the_older_do() {
    let function = |body: &str| format!("define void @f(ptr %p) {{ {body} ret void }}");
    for (new, old) in [
        ("store float -0x1.8p+1, ptr %p", "store float -3.0, ptr %p"),
        ("store double 0x1.0p-1074, ptr %p", "store double 0x0000000000000001, ptr %p"),
        ("store half +nan(0x5), ptr %p", "store half 0xH7E05, ptr %p"),
        ("store double -snan(0x1), ptr %p", "store double 0xFFF0000000000001, ptr %p"),
        ("%x = bitcast ptr %p to b64", "%x = ptrtoint ptr %p to i64"),
        (
            "%x = load b64, ptr %p  %y = bitcast b64 %x to ptr",
            "%x = load i64, ptr %p  %y = inttoptr i64 %x to ptr",
        ),
        (
            "atomicrmw elementwise fmaximumnum ptr %p, <2 x half> undef monotonic",
            "atomicrmw fmax ptr %p, <2 x half> undef monotonic",
        ),
    ] {
        let [new, old] = [new, old].map(|body| print(&read(&function(body)).unwrap()));
        assert_eq!(new, old);
    }
}

#[test]
fn what_no_root_reaches_is_not_read() {
    let module = read(
        "define void @f() { ret void }
         define internal void @unused() { no such instruction }
         !0 = !DILocation(line: none)",
    );
    assert_eq!(module.unwrap().funcs.len(), 1);
}

#[test]
fn a_module_with_no_layout_has_its_targets() {
    for (triple, pointer_bits, size) in [
        ("spirv64", 64, 48),
        ("spir-unknown-unknown", 32, 40),
        ("i686-pc-linux-gnu", 32, 48),
        ("x86_64-pc-linux-gnu", 64, 48),
        ("armv7-none-eabi", 32, 40),
    ] {
        let text =
            format!("target triple = \"{triple}\"\n@g = global {{ i8, ptr, i64, i8, i128 }} undef");
        let module = read(&text).unwrap();
        let found = (module.pointer_bits, module.globals.values().next().unwrap().size);
        assert_eq!(found, (pointer_bits, size), "{triple}");
    }
}

/// Whether the text is accepted. If not, the fault must be laid on the text.
fn is_accepted(text: &str) -> bool {
    match std::panic::catch_unwind(|| read(text).map(|module| verify(&module, &Target::DEFAULT))) {
        Ok(Ok(verdict)) => verdict.is_ok(),
        Ok(Err(error)) if error.kind != ErrorKind::Bug => false,
        _ => panic!("the reader failed on:\n{text}"),
    }
}

#[test]
fn a_cut_function_is_an_error() {
    for (_, text) in files() {
        for end in (0..text.len()).step_by(23).filter(|&end| text.is_char_boundary(end)) {
            let cut = &text[..end];
            let in_function = cut.rfind("\ndefine") > cut.rfind("\n}");
            assert!(!(is_accepted(cut) && in_function), "{cut}");
        }
    }
}

#[test]
fn swapped_words_never_crash_the_reader() {
    let mut state = 1u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % below
    };
    let odd = "0 1 -1 4294967295 18446744073709551615 i1 i64 i65536 void ptr half token undef \
               zeroinitializer {} <1 <3 [0 x86_fp80 i16> ptr> float> i1> label metadata";
    let odd: Vec<_> = odd.split(' ').collect();
    let rounds = env::var("ROUNDS").map_or(100, |rounds| rounds.parse().unwrap());
    let (mut accepted, mut refused) = (0, 0);
    for text in files().into_iter().map(|file| file.1).chain(native::modules()) {
        let ends: Vec<_> = text.split_inclusive([' ', ',', '(', ')', '\n']).collect();
        let words: Vec<_> = ends.iter().map(|word| word.split_at(word.len() - 1)).collect();
        for _ in 0..rounds {
            let old = words[random(words.len())].0;
            let new =
                if random(2) == 0 { odd[random(odd.len())] } else { words[random(words.len())].0 };
            // Changing every use of a type keeps the text consistent, and so reaches further in.
            let (all, only) = (random(2) == 0 && !old.is_empty(), random(words.len()));
            let pick = |(n, &(word, end))| {
                [if all && word == old || !all && n == only { new } else { word }, end]
            };
            let changed: String = words.iter().enumerate().flat_map(pick).collect();
            *(if is_accepted(&changed) { &mut accepted } else { &mut refused }) += 1;
        }
    }
    assert!(accepted > 0 && refused > 0);
}
