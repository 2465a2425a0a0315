//! Names of entry points. naga would change many that WGSL allows, such as `sha256`, and does not
//! say what it chose. So it writes placeholders, which are then replaced.

use naga::keywords::wgsl::RESERVED;
use rustc_hash::{FxHashMap, FxHashSet};

const PLACEHOLDER: &str = "spirant_entry_point";

fn placeholder(n: usize) -> String {
    format!("{PLACEHOLDER}{n}x")
}

pub fn hold_places(module: &mut naga::Module, entries: &[&str]) {
    let numbers: FxHashMap<&str, usize> = entries.iter().copied().zip(0..).collect();
    for entry in &mut module.entry_points {
        if let Some(&n) = numbers.get(&entry.name[..]) {
            entry.name = placeholder(n);
        }
    }
    // Nothing else should take a kernel's name, or a placeholder.
    for (_, function) in module.functions.iter_mut() {
        function.name = Some("code".into());
    }
    for (_, variable) in module.global_variables.iter_mut() {
        variable.name = variable.name.take().filter(|name| name.is_ascii() && name.len() <= 40);
        variable.name.iter_mut().for_each(|name| name.insert_str(0, "g_"));
    }
}

/// Gives each entry point its own name if WGSL allows that and the text does not use it already.
pub fn fill_places(text: &str, entries: &[&str]) -> (String, Vec<String>) {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let used: FxHashSet<&str> =
        text.split(|c| !is_part(c)).chain(RESERVED.iter().copied()).collect();
    let is_free = |name: &str| {
        let starts_well = name.trim_start_matches('_').len() + 1 >= name.len()
            && name.starts_with(|c: char| !c.is_ascii_digit());
        starts_well && name != "_" && name.chars().all(is_part) && !used.contains(name)
    };
    let mut taken: FxHashSet<String> = entries.iter().map(|&name| name.to_owned()).collect();
    let mut choose = |name: &str| {
        if is_free(name) {
            return name.to_owned();
        }
        let mut name = format!("kernel_{}", name.replace(|c| !is_part(c), "_"));
        while !is_free(&name) || !taken.insert(name.clone()) {
            name.push('_');
        }
        name
    };
    let names: Vec<String> = entries.iter().map(|name| choose(name)).collect();

    let marker = format!("fn {PLACEHOLDER}");
    let mut pieces = text.split(&marker);
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (number, rest) = piece.split_once('x').unwrap_or(("", piece));
        match number.parse().ok().and_then(|n: usize| names.get(n)) {
            Some(name) => filled.extend(["fn ", name, rest]),
            None => filled.extend([&marker, piece]),
        }
    }
    (filled, names)
}
