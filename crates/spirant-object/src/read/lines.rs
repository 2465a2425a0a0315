//! The source location in force, and the frames that it is inlined into.

use rustc_hash::FxHashMap;
use spirant_ir::{Loc, Location, Name, Result};
use spirv::Op;

use super::{Reader, misfit};
use crate::binary::malformed;
use crate::set::Own;

#[derive(Default)]
pub(super) struct Lines {
    pub at: Loc,
    /// Each function and its call, outermost first.
    frames: Vec<(Name, Loc)>,
    interned: FxHashMap<Location, Loc>,
}

impl Lines {
    /// Gives the location, and forgets it with all frames.
    pub fn take(&mut self) -> Loc {
        self.frames.clear();
        std::mem::take(&mut self.at)
    }
}

impl Reader<'_> {
    fn set_location(&mut self, at: Location) {
        let locations = &mut self.module.locations;
        self.lines.at = *self.lines.interned.entry(at).or_insert_with(|| locations.push(at));
    }

    /// `OpLine` or `OpNoLine`, in a function with this name.
    pub(super) fn line(&mut self, op: Op, operands: &[u32], function: Name) -> Result<()> {
        match (op, operands) {
            (Op::Line, &[file, line, column]) => {
                let file = self.string(file)?;
                self.set_location(Location { file, line, column, function, ..Location::default() });
            }
            (Op::NoLine, []) => self.lines.at = Loc::NONE,
            _ => return Err(misfit(op)),
        }
        Ok(())
    }

    /// Follows an instruction about locations. Gives whether it is one.
    pub(super) fn own_line(&mut self, own: &Own) -> Result<bool> {
        match *own {
            Own::SetLocation { file, line, column, scope, .. } => {
                let (function, inlined_at) = self.lines.frames.last().copied().unwrap_or_default();
                let file = self.string(file.0)?;
                self.set_location(Location { file, line, column, function, inlined_at, scope });
            }
            Own::ClearLocation {} => self.lines.at = Loc::NONE,
            Own::PushFrame { callee } => {
                let callee = self.string(callee.0)?;
                self.lines.frames.push((callee, self.lines.at));
            }
            Own::PopFrame {} => {
                let frame = self.lines.frames.pop();
                self.lines.at = frame.ok_or_else(|| malformed("there is no frame to pop"))?.1;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
