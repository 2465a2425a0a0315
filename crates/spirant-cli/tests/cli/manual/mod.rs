//! Holds the manual and the READMEs to the product.
//!
//! | In a page | Check |
//! |---|---|
//! | A link | Its file and heading exist. |
//! | A flag | The command has it. Every flag of `spirant` is in the manual. |
//! | A block whose first line is a comment with a file's name | It is that file, or more of it, and is compiled. |
//! | Any other Rust block | Its items are compiled in a host program or its build script. |
//! | A `console` block | Each `$` line is run beside those files, and prints the lines after it. |
//! | An `sh` block | It is not run, but its flags are checked. |

mod flags;
mod layers;
#[cfg(unix)] // The commands are for a POSIX shell.
mod samples;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[derive(Default)]
struct Page {
    /// From the top of the project.
    name: String,
    anchors: Vec<String>,
    links: Vec<String>,
    /// Code within a line.
    spans: Vec<String>,
    /// The language and text of each block of code.
    blocks: Vec<(String, String)>,
}

/// The README comes first.
static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let manual = names_in("docs").into_iter().map(|name| format!("docs/{name}"));
    let crates = names_in("crates").into_iter().map(|name| format!("crates/{name}/README.md"));
    let names = ["README.md".into(), "examples/README.md".into()].into_iter().chain(manual);
    names.filter(|name| name.ends_with(".md")).chain(crates).map(Page::read).collect()
});

fn path(name: &str) -> PathBuf {
    Path::new(PROJECT).join(name)
}

fn read(name: &str) -> String {
    let text = fs::read_to_string(path(name));
    text.unwrap_or_else(|why| panic!("cannot read {name}: {why}")).replace("\r\n", "\n")
}

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
fn expect_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

impl Page {
    fn read(name: String) -> Self {
        let source = read(&name);
        let (mut page, mut text) = (Self { name, ..Self::default() }, String::new());
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(kind)) => {
                    let CodeBlockKind::Fenced(language) = kind else {
                        panic!("{}: a block of code must name its language", page.name)
                    };
                    page.blocks.push((language.into_string(), String::new()));
                    text.clear();
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Text(piece) => text += &piece,
                Event::Code(code) => {
                    text += &code;
                    page.spans.push(code.into_string());
                }
                Event::End(TagEnd::CodeBlock) => page.blocks.last_mut().unwrap().1 = text.clone(),
                Event::End(TagEnd::Heading(_)) => {
                    let mut anchor = text.to_lowercase().replace(' ', "-");
                    anchor.retain(|c| c.is_alphanumeric() || "-_".contains(c));
                    page.anchors.push(anchor);
                }
                _ => {}
            }
        }
        page
    }

    fn leads_somewhere(&self, link: &str) -> bool {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let own = path(&self.name);
        let target = if file.is_empty() { own } else { own.with_file_name(file) };
        let Ok(target) = target.canonicalize() else { return false };
        let is_target = |page: &&Page| path(&page.name).canonicalize().unwrap() == target;
        anchor.is_empty()
            || PAGES
                .iter()
                .find(is_target)
                .is_some_and(|page| page.anchors.contains(&anchor.into()))
    }
}

#[test]
fn links_lead_somewhere() {
    let mut faults = Vec::new();
    for page in PAGES.iter() {
        let local = page.links.iter().filter(|link| !link.contains("://"));
        let broken = local.filter(|link| !page.leads_somewhere(link));
        faults.extend(broken.map(|link| format!("{}: nothing is at {link}", page.name)));
        if page.name.starts_with("docs/") && !PAGES[0].links.contains(&page.name) {
            faults.push(format!("the README does not list {}", page.name));
        }
    }
    expect_none(&faults);
}
