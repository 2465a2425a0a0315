//! Debug information, and source locations as changes to a stack of frames.

use smallvec::SmallVec;
use spirant_ir::debug::{Info, ItemData, Level};
use spirant_ir::{Loc, Location, Module, Name, Table};

use super::{Section, Writer};
use crate::set::Own;

/// What a reader will know at this point.
pub(super) struct Lines {
    /// How many calls each location was inlined through.
    depths: Table<Loc, usize>,
    /// Each function and its call, outermost first.
    frames: Vec<(Name, Loc)>,
    at: Loc,
}

impl Lines {
    pub fn new(module: &Module) -> Self {
        let mut depths = Table::filled(module.locations.len(), 0);
        for (loc, at) in module.locations.iter().filter(|(_, at)| at.inlined_at != Loc::NONE) {
            depths[loc] = depths[at.inlined_at] + 1;
        }
        Self { depths, frames: Vec::new(), at: Loc::NONE }
    }

    /// Nothing lasts past `OpFunction` or `OpFunctionEnd`.
    pub fn reset(&mut self) {
        self.frames.clear();
        self.at = Loc::NONE;
    }
}

impl Writer<'_> {
    pub(super) fn debug(&mut self, info: &Info) {
        if info.level != Level::None {
            self.out.own(Section::Globals, &Own::DebugLevel { level: info.level });
        }
        for (_, data) in info.iter() {
            let &ItemData { kind, line, column, parent, ty, bits, offset, code, .. } = data;
            let [name, symbol, file] =
                [data.name, data.symbol, data.file].map(|it| self.string(it));
            let children = data.children[..].into();
            let own = Own::DebugItem {
                kind,
                name,
                symbol,
                file,
                line,
                column,
                parent,
                ty,
                bits,
                offset,
                code,
                children,
            };
            self.out.own(Section::Globals, &own);
        }
    }

    /// Makes `loc` the location of what follows.
    pub(super) fn locate(&mut self, loc: Loc) {
        if loc == Loc::NONE || loc == self.lines.at {
            return self.set_location(loc);
        }
        let module = self.module;
        let frame = |loc: Loc| (module[loc].function, module[loc].inlined_at);
        // The locations whose frames are not on the stack, innermost first.
        let (mut missing, mut next) = (SmallVec::<[Loc; 8]>::new(), loc);
        while next != Loc::NONE
            && self.lines.frames.get(self.lines.depths[next]) != Some(&frame(next))
        {
            missing.push(next);
            next = module[next].inlined_at;
        }
        let kept = if next == Loc::NONE { 0 } else { self.lines.depths[next] + 1 };
        for (_, call) in self.lines.frames.drain(kept..).rev() {
            self.out.own(Section::Code, &Own::PopFrame {});
            self.lines.at = call;
        }
        self.set_location(next);
        for &inner in missing.iter().rev() {
            let callee = self.string(module[inner].function);
            self.out.own(Section::Code, &Own::PushFrame { callee });
            self.lines.frames.push(frame(inner));
            self.set_location(inner);
        }
    }

    fn set_location(&mut self, loc: Loc) {
        if std::mem::replace(&mut self.lines.at, loc) == loc {
            return;
        }
        let Location { file, line, column, scope, function: _, inlined_at: _ } = self.module[loc];
        let own = if loc == Loc::NONE {
            Own::ClearLocation {}
        } else {
            let file = self.string(file);
            Own::SetLocation { file, line, column, end_line: line, end_column: column, scope }
        };
        self.out.own(Section::Code, &own);
    }
}
