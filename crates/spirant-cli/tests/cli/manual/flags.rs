//! The flags that the commands have, against the manual and the listing in `api`.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::sync::LazyLock;

use super::{PAGES, expect_none, path, read};
use crate::harness::{Done, Folder};

const STAND_INS: [(&str, &str); 2] = [
    ("spirant-llc", env!("CARGO_BIN_EXE_spirant-llc")),
    ("spirant-llvm-spirv", env!("CARGO_BIN_EXE_spirant-llvm-spirv")),
];

/// Those of cargo, rustc and clang that the manual names by themselves.
const FOREIGN: [&str; 1] = ["--cfg"];
/// These pages are about the flags of scripts.
const ABOUT_SCRIPTS: [&str; 2] = ["docs/fuzzing.md", "docs/performance.md"];

/// The flags of each command and subcommand.
static FLAGS: LazyLock<BTreeMap<String, BTreeSet<String>>> = LazyLock::new(|| {
    let folder = Folder::new();
    let help = folder.spirant(&["-h"]).ok().stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let subcommands = listed.map_while(|line| line.split_whitespace().next());
    let mut all = BTreeMap::from([("spirant".to_owned(), declared(&help))]);
    for name in subcommands.filter(|name| *name != "help") {
        all.insert(format!("spirant {name}"), declared(&folder.spirant(&[name, "-h"]).ok().stdout));
    }
    for (name, program) in STAND_INS {
        all.insert(name.into(), declared(&folder.tool(program, &["--help"])));
    }
    all
});

fn flag(word: &str) -> Option<&str> {
    let end = word.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(word.len());
    Some(&word[..end]).filter(|name| name.starts_with('-') && name.contains(char::is_alphabetic))
}

/// The flags with which the lines of a command's help start.
fn declared(help: &str) -> BTreeSet<String> {
    let lines = help.lines().filter(|line| !line.starts_with("        "));
    lines.flat_map(|line| line.split_whitespace().map_while(flag)).map(Into::into).collect()
}

/// The stand-ins also know flags that their help leaves out, if only to explain a refusal.
fn knows(command: &str, flag: &str) -> bool {
    let recognises = |&(name, program): &(&str, &str)| {
        name == command
            && !Done::of(Command::new(program).arg(flag)).stderr.contains("is not known")
    };
    FLAGS[command].contains(flag) || STAND_INS.iter().any(recognises)
}

/// What is wrong with the flags in a line of code.
fn faults_in(line: &str, may_be_alone: bool) -> Vec<String> {
    let words: Vec<_> = line.trim_start_matches("$ ").split_whitespace().collect();
    let mut named = [2, 1].into_iter().filter_map(|length| Some(words.get(..length)?.join(" ")));
    let command = named.find(|name| FLAGS.contains_key(name));
    let is_alone = may_be_alone && line.starts_with("--");
    let own = words.into_iter().take_while(|word| !["&&", "|", "#"].contains(word));
    let is_wrong = |flag: &&str| match &command {
        Some(command) => !knows(command, flag),
        None => is_alone && !FOREIGN.contains(flag) && !FLAGS.keys().any(|it| knows(it, flag)),
    };
    own.filter_map(flag).filter(is_wrong).map(|flag| format!("no {flag}, in `{line}`")).collect()
}

#[test]
fn the_manual_names_only_flags_that_exist() {
    let mut faults = Vec::new();
    for page in PAGES.iter() {
        let lines = page.blocks.iter().flat_map(|(_, text)| text.lines());
        for line in lines.chain(page.spans.iter().map(String::as_str)) {
            let found = faults_in(line, !ABOUT_SCRIPTS.contains(&&*page.name));
            faults.extend(found.iter().map(|fault| format!("{}: {fault}", page.name)));
        }
    }
    expect_none(&faults);
    for wrong in ["--no-such", "spirant build --threads 1", "spirant-llc -no-such"] {
        assert_eq!(faults_in(wrong, true).len(), 1, "{wrong}");
    }
}

#[test]
fn the_manual_names_every_flag() {
    let page = PAGES.iter().find(|page| page.name == "docs/command.md").unwrap();
    let named: BTreeSet<_> =
        page.spans.iter().flat_map(|it| it.split(' ')).filter_map(flag).collect();
    let own = FLAGS.iter().filter(|(command, _)| command.starts_with("spirant "));
    let flags = own.flat_map(|(_, flags)| flags).filter(|it| !["-h", "--help"].contains(&&it[..]));
    expect_none(&flags.filter(|flag| !named.contains(&flag[..])).cloned().collect::<Vec<_>>());
}

#[test]
fn the_listing_has_every_flag() {
    let lines = |(command, flags): (&String, &BTreeSet<String>)| {
        flags.iter().map(|flag| format!("{command} {flag}\n")).collect::<Vec<_>>()
    };
    let now: String = FLAGS.iter().flat_map(lines).collect();
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path("api/commands.txt"), &now).unwrap();
    }
    let listed = read("api/commands.txt");
    let [now, listed] = [&now, &listed].map(|text| text.lines().collect::<BTreeSet<_>>());
    let changed: Vec<_> = now.symmetric_difference(&listed).collect();
    assert!(changed.is_empty(), "BLESS=1 rewrites api/commands.txt, which differs in {changed:?}");
}
