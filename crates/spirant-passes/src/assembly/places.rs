//! Where each instruction stands in the source. LLVM knows only where its `asm!` starts.

use rustc_hash::FxHashMap;
use spirant_ir::limits::SOURCE_BYTES;
use spirant_ir::{Loc, Location, Module, Name};

use super::lex::{self, Line};

/// The lines of each file that was asked for; none if it cannot be read.
#[derive(Default)]
pub struct Sources(FxHashMap<Name, Vec<String>>);

fn read(path: &str) -> Vec<String> {
    let is_file =
        std::fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() <= SOURCE_BYTES);
    let text = is_file.then(|| std::fs::read_to_string(path).ok()).flatten();
    text.unwrap_or_default().trim_start_matches('\u{feff}').lines().map(str::to_owned).collect()
}

/// The number and text of each line of the macro call that starts on the line `first`.
fn call(lines: &[String], first: u32) -> impl Iterator<Item = (u32, &str)> {
    let lines = lines.get((first as usize).wrapping_sub(1)..).unwrap_or_default();
    let code = (first..).zip(lines).filter(|(_, line)| !line.trim_start().starts_with("//"));
    code.scan(None, |open: &mut Option<usize>, (number, line)| {
        let before = Some(open.unwrap_or(0)).filter(|_| *open != Some(0))?;
        let [more, fewer] = [['(', '{', '['], [')', '}', ']']].map(|it| line.matches(it).count());
        *open = Some((before + more).saturating_sub(fewer));
        Some((number, &line[..]))
    })
}

impl Sources {
    /// Looks for the opcodes, one after another. From the first that is not there, as when a macro
    /// made it, they get the location of the whole.
    pub fn locate(&mut self, module: &mut Module, whole: Loc, lines: &[Line<'_>]) -> Vec<Loc> {
        let start = module[whole];
        let source = self.0.entry(start.file).or_insert_with(|| read(&module[start.file]));
        let (mut source, mut skipped) = (call(source, start.line).peekable(), 0);
        let mut find = |opcode: &str| loop {
            let &(line, text) = source.peek()?;
            if let Some(at) = text[skipped..].find(opcode).map(|at| skipped + at) {
                skipped = at + opcode.len();
                // As in debug information, it counts bytes.
                let column = at as u32 + 1;
                return Some(module.locations.push(Location { line, column, ..start }));
            }
            source.next();
            skipped = 0;
        };
        lines.iter().map(|line| lex::opcode(line).and_then(&mut find).unwrap_or(whole)).collect()
    }
}
