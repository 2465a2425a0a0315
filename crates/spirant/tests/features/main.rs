//! Translates each `.ll` file here and checks the directives in its first comment. Its bitcode must
//! give the same module or the same error.
//!
//! | Directive | Meaning |
//! |---|---|
//! | `FLAGS: ..` | llc's flags. |
//! | `VAL: ..` | Flags for spirv-val, or `skip` and why. |
//! | `HAS: RE`, `NOT: RE`, `COUNT n: RE` | How often the output of `spirv-dis --raw-id` matches. |
//! | `WORDS: ..` | Words that the module has in a row, with `_` for any. It is not disassembled. |
//! | `WARNING: RE` | A warning matches. |
//! | `ERROR: RE` | The translation fails, and its message and help match. |

mod library;
mod operands;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use fancy_regex::Regex;
use libtest_mimic::{Arguments, Failed, Trial};
use spirant::translate::{Options, translate};
use tempfile::NamedTempFile;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/features");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    paths.sort();
    assert!(!paths.is_empty());
    let trials = paths.into_iter().map(|path| {
        Trial::test(path.file_stem().unwrap().to_str().unwrap().to_owned(), move || check(&path))
    });
    let libraries = [
        Trial::test("operands", operands::check),
        Trial::test("library_64", || library::check("spirv64")),
        // Slow.
        Trial::test("library_32", || library::check("spirv32")).with_ignored_flag(true),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.chain(libraries).collect()).exit();
}

fn saved(words: &[u32]) -> Result<NamedTempFile, Failed> {
    let file = NamedTempFile::new()?;
    fs::write(&file, words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())?;
    Ok(file)
}

fn output_of(command: &mut Command) -> Result<Vec<u8>, Failed> {
    let run = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !run.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&run.stderr)).into());
    }
    Ok(run.stdout)
}

fn check(path: &Path) -> Result<(), Failed> {
    let text = fs::read_to_string(path)?;
    let lines = text.lines().map_while(|line| line.strip_prefix("; ")?.split_once(':'));
    let directives: Vec<(&str, &str)> = lines.map(|(kind, rest)| (kind, rest.trim())).collect();
    let directive = |name| directives.iter().find(|found| found.0 == name).map(|found| found.1);
    let flags = directive("FLAGS").ok_or("there is no FLAGS line")?.split_whitespace();
    let options = Options::from_strings([""; 0], flags)?;

    let bitcode = output_of(Command::new("llvm-as-22").arg(path).args(["-o", "-"]))?;
    let [result, from_bitcode] = [text.as_bytes(), &bitcode].map(|input| {
        let failure = |error: spirant::Diagnostic| {
            format!("{}\n{}", error.message, error.help.unwrap_or_default())
        };
        translate(input, &options).map_err(failure).map(|translated| {
            let warnings = translated.log.warnings.into_iter().map(|it| it.message + "\n");
            (translated.words, warnings.collect::<String>())
        })
    });
    if result != from_bitcode {
        return Err(format!("the bitcode gives {from_bitcode:x?}\nand the text {result:x?}").into());
    }
    let (words, warnings, listing) = match (result, directive("ERROR")) {
        (Err(message), Some(_)) => (Vec::new(), String::new(), message),
        (Err(message), None) => return Err(message.into()),
        (Ok(_), Some(_)) => return Err("there is no error".into()),
        (Ok((words, warnings)), None) => {
            let file = saved(&words)?;
            let flags = directive("VAL").unwrap_or_default();
            if !flags.starts_with("skip") {
                output_of(
                    Command::new("spirv-val").args(flags.split_whitespace()).arg(file.path()),
                )?;
            }
            let listing = match directive("WORDS") {
                Some(_) => Vec::new(),
                None => output_of(Command::new("spirv-dis").arg("--raw-id").arg(file.path()))?,
            };
            (words, warnings, String::from_utf8(listing)?)
        }
    };
    for &(kind, pattern) in directives.iter().filter(|found| !matches!(found.0, "FLAGS" | "VAL")) {
        let count = match kind {
            "WORDS" => count_words(&words, pattern),
            _ => Regex::new(&format!("(?m){pattern}"))?
                .find_iter(if kind == "WARNING" { &warnings } else { &listing })
                .collect::<Result<Vec<_>, _>>()?
                .len(),
        };
        let is_met = match kind {
            "HAS" | "ERROR" | "WARNING" | "WORDS" => count > 0,
            "NOT" => count == 0,
            _ => kind == format!("COUNT {count}"),
        };
        if !is_met {
            return Err(format!("{kind}: {pattern} matches {count} times in\n{listing}").into());
        }
    }
    Ok(())
}

fn count_words(words: &[u32], pattern: &str) -> usize {
    let pattern: Vec<&str> = pattern.split(' ').collect();
    let fits = |(word, wanted): (&u32, &&str)| *wanted == "_" || *wanted == word.to_string();
    words.windows(pattern.len()).filter(|run| run.iter().zip(&pattern).all(fits)).count()
}
