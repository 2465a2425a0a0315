//! The size of a workgroup, as code sees it: constants, unless the host may change it.

use spirant_ir::{Builder, Entry, Op, Type, Value};
use spirv::BuiltIn;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct WorkgroupSize {
    /// The size, if it is known now.
    pub fixed: Option<[u32; 3]>,
}

impl WorkgroupSize {
    pub fn of(entry: &Entry) -> Self {
        Self { fixed: (!entry.resizable).then_some(entry.workgroup_size) }
    }

    pub fn side(self, b: &mut Builder<'_>, axis: u8) -> Value {
        match self.fixed {
            Some(size) => b.word(size[usize::from(axis)]),
            None => b.emit(Op::Builtin(BuiltIn::WorkgroupSize, axis), Type::I32, &[]),
        }
    }

    /// The invocation's place in its workgroup, from its coordinates there.
    pub fn local_index(self, b: &mut Builder<'_>) -> Value {
        [2, 1, 0].into_iter().fold(b.word(0), |rows, axis| {
            let side = self.side(b, axis);
            if b.body.as_const(side) == Some(1) {
                return rows;
            }
            let id = b.emit(Op::Builtin(BuiltIn::LocalInvocationId, axis), Type::I32, &[]);
            let before = b.mul(rows, side);
            b.add(before, id)
        })
    }

    pub fn invocations(self, b: &mut Builder<'_>) -> Value {
        if let Some(size) = self.fixed {
            return b.word(size.iter().product());
        }
        let [x, y, z] = [0, 1, 2].map(|axis| self.side(b, axis));
        let layer = b.mul(x, y);
        b.mul(layer, z)
    }
}
