//! The lines of source that go between instructions.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use spirant_grammar::{Set, string};
use spirant_object::set::Own;
use spirv::Op;

use crate::Instruction;

/// Of a line, no more than this many characters are shown.
const WIDEST: usize = 200;

/// The bytes of source that are held, of all files together. The rest is not shown.
const MOST_BYTES: usize = 64 << 20;

pub struct Sources<'a> {
    read_file: &'a dyn Fn(&str) -> Option<String>,
    strings: FxHashMap<u32, String>,
    constants: FxHashMap<u32, u32>,
    /// The text that the module has for a file, by the id of the file's name.
    embedded: FxHashMap<u32, String>,
    /// The file whose text the next instruction may go on with.
    continued: Option<u32>,
    /// The file of each `DebugSource`.
    files: FxHashMap<u32, u32>,
    /// The text of each file, and where its lines are.
    lines: FxHashMap<u32, (String, Vec<u32>)>,
    shown: Option<(u32, u32)>,
    held: usize,
}

fn text(words: &[u32]) -> String {
    String::from_utf8_lossy(&string(words)).into_owned()
}

impl<'a> Sources<'a> {
    pub fn new(read_file: &'a dyn Fn(&str) -> Option<String>) -> Self {
        let (strings, constants, embedded, continued, files, lines, shown) = Default::default();
        Self { read_file, strings, constants, embedded, continued, files, lines, shown, held: 0 }
    }

    fn embed(&mut self, file: Option<u32>, text: &str) {
        self.continued = file;
        if let Some(file) = file.filter(|_| self.held < MOST_BYTES) {
            self.held += text.len();
            self.embedded.entry(file).or_default().push_str(text);
        }
    }

    /// The file and the line that an instruction moves to. `set` is that of an extended one.
    fn follow(&mut self, found: &Instruction<'_>, set: Option<Set>) -> Option<(u32, u32)> {
        match (Op::from_u32(found.opcode)?, found.operands) {
            (Op::String, [id, words @ ..]) => _ = self.strings.insert(*id, text(words)),
            (Op::Constant, &[_, id, value]) => _ = self.constants.insert(id, value),
            (Op::Source, [_, _, file, words @ ..]) if !words.is_empty() => {
                // For SPIR-V 1.0, glslang puts its options before the first line.
                let text = text(words);
                let own = text
                    .strip_prefix("// OpModuleProcessed")
                    .and_then(|it| it.split_once("\n#line 1\n"));
                self.embed(Some(*file), own.map_or(&text, |(_, rest)| rest));
            }
            (Op::SourceContinued, words) => self.embed(self.continued, &text(words)),
            (Op::Function, _) => self.shown = None,
            (Op::Line, &[file, line, _]) => return Some((file, line)),
            (Op::ExtInst | Op::ExtInstWithForwardRefsKHR, &[_, id, _, number, ref rest @ ..]) => {
                match (set?.instructions().get(number)?.name(), rest) {
                    ("DebugSourceContinued", _) if self.held >= MOST_BYTES => {}
                    ("DebugSource", [file, contents @ ..]) => {
                        self.files.insert(id, *file);
                        let contents = contents.first().filter(|_| self.held < MOST_BYTES)?;
                        self.embed(Some(*file), &self.strings.get(contents)?.clone());
                    }
                    ("DebugSourceContinued", [more]) => {
                        self.embed(self.continued, &self.strings.get(more)?.clone());
                    }
                    ("DebugLine", [source, line, ..]) => {
                        return Some((*self.files.get(source)?, *self.constants.get(line)?));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    /// Writes a comment if the instruction moves to another line.
    pub fn show(
        &mut self,
        out: &mut String,
        found: &Instruction<'_>,
        set: Option<Set>,
        own: Option<&Own>,
    ) {
        let place = match own {
            Some(&Own::SetLocation { file, line, .. }) => Some((file.0, line)),
            _ => self.follow(found, set),
        };
        let Some((file, line @ 1..)) = place.filter(|&place| self.shown != Some(place)) else {
            return;
        };
        let Some(path) = self.strings.get(&file) else { return };
        self.shown = place;
        let (text, starts) = self.lines.entry(file).or_insert_with(|| {
            let text = self.embedded.remove(&file).or_else(|| {
                let text = (self.held < MOST_BYTES).then(|| (self.read_file)(path))??;
                self.held += text.len();
                Some(text)
            });
            let text = text.unwrap_or_default().trim_start_matches('\u{feff}').to_owned();
            let lines = text.lines().map(|line| line.trim_start().as_ptr().addr());
            let starts = lines.map(|start| (start - text.as_ptr().addr()) as u32).collect();
            (text, starts)
        });
        let rest = starts.get(line as usize - 1).map_or("", |&start| &text[start as usize..]);
        let source: String = rest.chars().take(WIDEST).take_while(|&it| it != '\n').collect();
        let source = source.trim_end();
        // A comment ends with its line, and must not drive a terminal.
        let clean = |text: &str| -> String {
            text.chars().take(WIDEST).map(|it| if it.is_control() { ' ' } else { it }).collect()
        };
        let separator = if source.is_empty() { "" } else { ": " };
        _ = writeln!(out, "; {}:{line}{separator}{}", clean(path), clean(source));
    }
}
