//! Dependencies run one way, in the order of the tables in `docs/architecture.md`.

use std::collections::BTreeMap;

use super::{expect_none, names_in, path, read};

/// The row of each name in the first column of the table under a heading.
fn layers(heading: &str) -> BTreeMap<String, usize> {
    let page = read("docs/architecture.md");
    let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix('|')?.split('|').next());
    let rows = cells.enumerate().flat_map(|(row, cell)| {
        cell.split('`').skip(1).step_by(2).map(move |name| (name.to_owned(), row))
    });
    rows.collect()
}

/// The text of every file in and under a folder.
fn sources(folder: &str) -> String {
    let inner = names_in(folder).into_iter().map(|name| format!("{folder}/{name}"));
    inner.map(|name| if path(&name).is_dir() { sources(&name) } else { read(&name) }).collect()
}

#[test]
fn a_group_of_passes_uses_only_those_above_it() {
    let (layers, mut faults) = (layers("Groups of passes"), Vec::new());
    let root = "crates/spirant-passes/src";
    for group in names_in(root).iter().filter(|name| !name.contains('.')) {
        let own = layers.get(group).unwrap_or_else(|| panic!("the table lacks `{group}`"));
        let source = sources(&format!("{root}/{group}"));
        let code: String = source.lines().filter(|it| !it.trim_start().starts_with("//")).collect();
        for (other, _) in layers.iter().filter(|&(other, row)| other != group && row >= own) {
            let forms = [format!("crate::{other}::"), format!("crate::{other};")];
            if forms.iter().any(|form| code.contains(form)) {
                faults.push(format!("`{group}` uses `{other}`"));
            }
        }
    }
    expect_none(&faults);
}

#[test]
fn a_crate_depends_only_on_those_above_it() {
    let (layers, mut faults) = (layers("Crates"), Vec::new());
    for name in names_in("crates") {
        let own = layers.get(&name).unwrap_or_else(|| panic!("the table lacks `{name}`"));
        let manifest = read(&format!("crates/{name}/Cargo.toml"));
        let table = manifest.split("\n[").find(|table| table.starts_with("dependencies]"));
        let keys = table.unwrap_or_default().lines().filter_map(|it| it.split(['.', ' ']).next());
        let below = keys.filter(|key| layers.get(*key).is_some_and(|row| row > own));
        faults.extend(below.map(|other| format!("`{name}` depends on `{other}`")));
    }
    expect_none(&faults);
}
