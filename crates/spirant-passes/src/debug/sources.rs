//! Stable rustc cannot embed a source's text, so that is read from the disk.

use std::collections::BTreeSet;
use std::fs;

use spirant_ir::debug::{ItemData, Kind, Level, is_standard_library};
use spirant_ir::{Module, Name};

const MAX_BYTES: u64 = 16 << 20;

fn read(path: &str) -> Option<String> {
    fs::metadata(path).ok().filter(|found| found.is_file() && found.len() <= MAX_BYTES)?;
    // Compilers do not count a byte order mark among the columns.
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).trim_start_matches('\u{feff}').to_owned())
}

/// Gives its text to each file that has code and none yet, if the file can be read. Rust's standard
/// library is left out, so that the output does not depend on whether its source is installed.
pub fn embed_sources(module: &mut Module) {
    if module.debug.level != Level::Full {
        return;
    }
    let mut files: BTreeSet<Name> = module.locations.values().map(|at| at.file).collect();
    for (_, data) in module.debug.iter().filter(|(_, data)| data.kind == Kind::Source) {
        files.remove(&data.file);
    }
    for file in files {
        let path = Some(&module[file]).filter(|path| !is_standard_library(path));
        if let Some(text) = path.and_then(read) {
            let name = module.names.intern(&text);
            module.debug.push(ItemData { name, file, ..ItemData::new(Kind::Source) });
        }
    }
}
