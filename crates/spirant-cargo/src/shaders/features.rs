//! rust-gpu runs on nightly Rust, and its users turn on features that nothing needs here. Stable
//! rustc refuses the attribute itself, so such a crate is built from a copy of its sources.

use std::fs;
use std::path::Path;

use crate::{Result, files};

const NEEDLESS: [&str; 4] = ["asm_const", "asm_experimental_arch", "lang_items", "register_attr"];

/// A crate's root with a harmless attribute for each needless `feature(...)`, if it has any.
/// Every line keeps its number.
pub fn without_needless(root: &str) -> Option<String> {
    let mut pieces = root.split("feature(");
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let is_needless = |list: &str| {
            let mut names = list.trim().trim_end_matches(',').split(',');
            names.all(|name| NEEDLESS.contains(&name.trim()))
        };
        match piece.split_once(')').filter(|(list, _)| is_needless(list)) {
            Some((list, rest)) => {
                let breaks: String = list.matches('\n').collect();
                text.extend(["allow(stable_features", &breaks, ")", rest]);
            }
            None => text.extend(["feature(", piece]),
        }
    }
    (text != root).then_some(text)
}

/// Makes the files of `to` those of `from`, and with `deep` its folders too. It leaves alone the
/// names in `except`, and any file that is right already, since cargo goes by the time of writing.
pub fn mirror(from: &Path, to: &Path, except: &[&Path], deep: bool) -> Result<()> {
    let entries = |folder: &Path| -> Result<Vec<_>> {
        let all = fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
        let names = all.map_err(files::error(folder))?.into_iter().map(|entry| entry.file_name());
        Ok(names.filter(|name| !except.contains(&Path::new(name))).collect())
    };
    fs::create_dir_all(to).map_err(files::error(to))?;
    for stale in entries(to)?.iter().filter(|name| !from.join(name).exists()) {
        let path = to.join(stale);
        fs::remove_file(&path)
            .or_else(|_| fs::remove_dir_all(&path))
            .map_err(files::error(&path))?;
    }
    for name in entries(from)? {
        let (source, copy) = (from.join(&name), to.join(&name));
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        if source.is_file() {
            let bytes = fs::read(&source).map_err(files::error(&source))?;
            if !fs::read(&copy).is_ok_and(|old| old == bytes) {
                fs::write(&copy, bytes).map_err(files::error(&copy))?;
            }
        } else if deep && source.is_dir() && !is_hidden && !to.starts_with(&source) {
            mirror(&source, &copy, &[], true)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_needless_features_go() {
        let root =
            "#![cfg_attr(a, no_std, feature(\n lang_items,\n asm_const,\n))]\n#![feature(b)]";
        let wanted = "#![cfg_attr(a, no_std, allow(stable_features\n\n\n))]\n#![feature(b)]";
        assert_eq!(without_needless(root).as_deref(), Some(wanted));
        assert_eq!(without_needless("#![feature(lang_items, never_type)] fn feature() {}"), None);
    }
}
