//! What a host chooses when it builds a pipeline: the workgroup size, and constants.

use crate::{Entry, Module, Op, Rewrite, rewrite};

impl Entry {
    /// The ids of the specialisation constants for the sides of a resizable workgroup.
    pub const SIZE_IDS: [u32; 3] = [0, 1, 2];
    /// The most invocations that a host may put in a resizable workgroup.
    pub const MAX_RESIZED: u32 = 1024;

    /// A bound on each side of its workgroup.
    pub fn largest_size(&self) -> [u32; 3] {
        if self.resizable { [Self::MAX_RESIZED; 3] } else { self.workgroup_size }
    }
}

impl Module {
    /// Does what a driver would. `constants` are pairs of an id and a value; the others are 0.
    pub fn specialize(&mut self, workgroup_size: [u32; 3], constants: &[(u32, u32)]) {
        for entry in self.entries.iter_mut().filter(|entry| entry.resizable) {
            (entry.workgroup_size, entry.resizable) = (workgroup_size, false);
        }
        for body in self.bodies_mut() {
            if body.values.values().any(|inst| matches!(inst.op, Op::SpecConstant(_))) {
                rewrite(body, |b, value| {
                    let Op::SpecConstant(id) = b.body[value].op else { return Rewrite::Keep };
                    let given = constants.iter().find(|constant| constant.0 == id);
                    Rewrite::Replace(b.word(given.map_or(0, |constant| constant.1)))
                });
            }
        }
    }
}
