//! Source files and their text. A place in a file that has text must lie within that text.

use std::rc::Rc;

use spirant_ir::Name;
use spirant_ir::debug::{ItemData, Kind, Level};

use super::{Dbg, split_within};
use crate::binary::{Id, string};
use crate::unit::Unit;

/// The most bytes of text in one `OpString`.
const PIECE_BYTES: usize = 250_000;

#[derive(Clone)]
pub(super) struct Source {
    /// Its `DebugSource`, or for `OpLine` its path.
    id: Id,
    /// The bytes in each line, if it has text.
    lines: Option<Rc<[u32]>>,
}

impl Unit<'_> {
    pub(super) fn start_sources(&mut self) {
        let module = self.module;
        for (_, data) in module.debug.iter().filter(|(_, data)| data.kind == Kind::Source) {
            if !module[data.name].is_empty() && !module[data.name].contains('\0') {
                self.debug.texts.entry(data.file).or_insert(data.name);
            }
        }
    }

    /// A file's id, and the line and column as far as they can be true of it; else 0.
    pub(super) fn position(&mut self, file: Name, line: u32, column: u32) -> (Id, u32, u32) {
        if !self.debug.files.contains_key(&file) {
            let source = self.source(file);
            self.debug.files.insert(file, source);
        }
        let Source { id, lines } = &self.debug.files[&file];
        let Some(lines) = lines else { return (*id, line, column) };
        match (line as usize).checked_sub(1).and_then(|index| lines.get(index)) {
            Some(&length) => (*id, line, column.min(length)),
            None => (*id, 0, 0),
        }
    }

    /// The source, line and column of an item, as operands.
    pub(super) fn place(&mut self, data: &ItemData) -> [Id; 3] {
        let (source, line, column) = match self.debug.main_unit {
            Some((_, file)) if data.file == Name::default() => self.position(file, 0, 0),
            _ => self.position(data.file, data.line, data.column),
        };
        [source, self.number(line), self.number(column)]
    }

    fn source(&mut self, file: Name) -> Source {
        let module = self.module;
        let path = module.debug.shown_path(&module[file]);
        if self.debug.level == Level::Lines {
            return Source { id: self.text(&path), lines: None };
        }
        if let Some(known) = self.out.debug.sources.get(&*path) {
            return known.clone();
        }
        let text = self.debug.texts.get(&file).map(|&text| &module[text]);
        let (mut pieces, mut rest) = (vec![self.text(&path)], text.unwrap_or_default());
        while !rest.is_empty() {
            let (most, beyond) = split_within(rest, PIECE_BYTES);
            let line_end = most.rfind('\n').filter(|_| !beyond.is_empty());
            let piece;
            (piece, rest) = rest.split_at(line_end.map_or(most.len(), |at| at + 1));
            pieces.push(self.out.string(string(piece)));
        }
        let (first, others) = pieces.split_at(pieces.len().min(2));
        let id = self.declare_distinct(Dbg::DebugSource, first);
        others.iter().for_each(|&it| _ = self.declare_distinct(Dbg::DebugSourceContinued, &[it]));
        let lines = text.map(|text| text.lines().map(|line| line.len() as u32).collect());
        self.out.debug.sources.insert(path.into_owned(), Source { id, lines: lines.clone() });
        Source { id, lines }
    }
}
