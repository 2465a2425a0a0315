//! Says which part of a variable a value is: by the indices of a member where it is exactly one,
//! since debuggers know those best, and else as a fragment.

use spirant_ir::debug::{Item, ItemData, Kind};

use super::Dbg;
use crate::binary::{Id, Words};
use crate::unit::Unit;

const DEREFERENCE: u32 = 0;
const FRAGMENT: u32 = 9;
/// The most indices that name one member.
const MAX_DEPTH: usize = 32;

/// Some bits of a variable.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub variable: Item,
    pub offset: u32,
    /// 0 for all of the variable.
    pub bits: u32,
}

impl<'a> Unit<'a> {
    /// The expression and indices for the value of a part, unless that lies outside the variable.
    pub(super) fn value_operands(&mut self, part: Part) -> Option<Words> {
        let key = (part.variable, part.offset, part.bits);
        if let Some(known) = self.debug.parts.get(&key) {
            return known.clone();
        }
        let operands = self.trim(part).map(|(ty, offset, bits)| {
            let Some(indices) = self.indices(ty, offset, bits) else {
                return Words::from_elem(self.expression(part, false), 1);
            };
            let plain = self.declare(Dbg::DebugExpression, &[]);
            [plain].into_iter().chain(indices.into_iter().map(|it| self.number(it))).collect()
        });
        self.debug.parts.insert(key, operands.clone());
        operands
    }

    /// The expression for a part, which may first load it from its address.
    pub(super) fn expression(&mut self, part: Part, dereferences: bool) -> Id {
        let mut operations = Words::new();
        if dereferences {
            let operation = self.number(DEREFERENCE);
            operations.push(self.declare(Dbg::DebugOperation, &[operation]));
        }
        if let Some((ty, offset, bits)) = self.trim(part)
            && bits != 0
            && bits != self.bits(ty)
        {
            let operands = [FRAGMENT.into(), offset, bits].map(|it| self.number(it));
            operations.push(self.declare(Dbg::DebugOperation, &operands));
        }
        self.declare(Dbg::DebugExpression, &operations)
    }

    /// The variable's type, and the offset and size of as much of the part as lies within it.
    fn trim(&self, Part { variable, offset, bits }: Part) -> Option<(Item, u64, u64)> {
        let (ty, offset) = (self.data(variable)?.ty, u64::from(offset));
        let rest = self.bits(ty).checked_sub(offset).filter(|&rest| rest > 0)?;
        Some((ty, offset, rest.min(bits.into())))
    }

    /// The way to the innermost member that is exactly these bits, if that is a number or vector.
    fn indices(&self, mut ty: Item, mut offset: u64, bits: u64) -> Option<Vec<u64>> {
        let mut indices = Vec::new();
        while bits > 0 && indices.len() < MAX_DEPTH {
            let (_, data) = self.resolve(ty)?;
            let (index, start);
            (index, start, ty) = match data.kind {
                Kind::Basic | Kind::Enum | Kind::Pointer | Kind::Vector
                    if (offset, bits) == (0, self.bits(ty)) =>
                {
                    return Some(indices);
                }
                Kind::Array | Kind::Vector => {
                    let index = offset.checked_div(self.bits(data.ty))?;
                    (index < data.offset).then(|| (index, index * self.bits(data.ty), data.ty))?
                }
                Kind::Struct => self.member_at(data, offset)?,
                _ => return None,
            };
            indices.push(index);
            offset -= start;
        }
        (bits == 0).then_some(indices)
    }

    /// The index, offset and type of the member that holds a bit.
    fn member_at(&self, data: &'a ItemData, bit: u64) -> Option<(u64, u64, Item)> {
        (0..).zip(self.members(data)).find_map(|(index, member)| {
            let member = self.data(member)?;
            let bits = if member.bits == 0 { self.bits(member.ty) } else { member.bits };
            (bit.checked_sub(member.offset)? < bits).then_some((index, member.offset, member.ty))
        })
    }
}
