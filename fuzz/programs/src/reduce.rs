//! Shrinking a program by whole statements, so that what is left still has one right result.

use std::ops::Range;

use crate::{Case, Form, Kind};

/// The lines of each statement, after those of any statement around it.
fn statements(lines: &[&str], is_c: bool) -> Vec<Range<usize>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (at, line) in lines.iter().map(|line| line.trim()).enumerate() {
        match if is_c { line } else { line.strip_prefix("; ").unwrap_or_default() } {
            "{" => open.push(at),
            "}" => found.extend(open.pop().map(|start| start..at + 1)),
            _ if is_c && line.ends_with(';') && !open.is_empty() => found.push(at..at + 1),
            _ => {}
        }
    }
    found.sort_by_key(|lines| lines.start);
    found
}

/// The source without its `index`th statement, and then with only the statements within that.
fn variants(case: &Case, index: usize) -> Option<Vec<String>> {
    let (lines, is_c) =
        (Vec::from_iter(case.source.split_inclusive('\n')), case.kind == Kind::Csmith);
    let all = statements(&lines, is_c);
    let outer = all.get(index)?;
    let (mut inner, mut end) = (String::new(), 0);
    for within in all[index + 1..].iter().take_while(|it| it.end < outer.end) {
        if within.start >= end {
            inner += &lines[within.clone()].concat();
            end = within.end;
        }
    }
    let replacements = match is_c {
        true if outer.len() > 1 => vec!["{}\n"],
        false if !inner.is_empty() => vec!["", &inner],
        _ => vec![""],
    };
    let (before, after) = (lines[..outer.start].concat(), lines[outer.end..].concat());
    Some(replacements.into_iter().map(|middle| [&before, middle, &after].concat()).collect())
}

/// A case from which no statement can be taken while it `fails`.
pub fn reduce(mut case: Case, mut fails: impl FnMut(&Case) -> bool) -> Case {
    loop {
        let (before, mut index) = (case.source.len(), 0);
        while let Some(sources) = variants(&case, index) {
            let mut smaller = sources.into_iter().map(|source| Case { source, ..case.clone() });
            match smaller.find(&mut fails) {
                Some(smaller) => case = smaller,
                None => index += 1,
            }
        }
        if case.source.len() == before {
            // SSA form is the easiest to read, and nearest to the source.
            let promoted = Case { form: Form::Promoted, ..case.clone() };
            return if case.form != Form::Promoted && fails(&promoted) { promoted } else { case };
        }
    }
}
