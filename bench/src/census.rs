//! What a module has of the things whose cost lavapipe hides.

use std::collections::HashMap;
use std::fmt;

use spirv::{Op, StorageClass};

pub const HEADER_WORDS: usize = 5;

/// The opcode and all the words of each instruction of a valid module.
pub fn instructions(module: &[u32]) -> impl Iterator<Item = (Op, &[u32])> {
    let mut rest = &module[HEADER_WORDS..];
    std::iter::from_fn(move || {
        let first = rest.first()?;
        let words = rest.split_off(..(first >> 16) as usize)?;
        Some((Op::from_u32(first & 0xffff).unwrap_or(Op::Nop), words))
    })
}

#[derive(Default)]
pub struct Census {
    instructions: u32,
    /// Those whose result has 64-bit lanes.
    wide: u32,
    private_bytes: u32,
}

impl Census {
    pub fn of(words: &[u32]) -> Self {
        // The bytes of each type or pointee and of its lanes, and the value of each constant.
        let (mut types, mut constants) = (HashMap::<u32, (u32, u32)>::new(), HashMap::new());
        let (mut census, mut is_code) = (Self::default(), false);
        for (op, instruction) in instructions(words) {
            let of = |id: &u32| types.get(id).copied().unwrap_or_default();
            is_code |= op == Op::Function;
            let (id, sizes) = match (op, &instruction[1..]) {
                (Op::TypeBool, [id]) => (id, (4, 4)),
                (Op::TypeInt | Op::TypeFloat, [id, bits, ..]) => (id, (bits / 8, bits / 8)),
                (Op::TypeVector, [id, lane, count]) => (id, (of(lane).0 * count, of(lane).1)),
                (Op::TypeArray, [id, part, len]) => (id, (of(part).0 * constants[len], 0)),
                (Op::TypeStruct, [id, parts @ ..]) => {
                    (id, (parts.iter().map(|it| of(it).0).sum(), 0))
                }
                (Op::TypePointer, [id, _, pointee]) => (id, (of(pointee).0, 0)),
                (Op::Constant, &[_, id, value, ..]) => {
                    constants.insert(id, value);
                    continue;
                }
                (Op::Variable, [ty, _, class, ..]) => {
                    let private =
                        [StorageClass::Private, StorageClass::Function].map(|it| it as u32);
                    census.private_bytes += if private.contains(class) { of(ty).0 } else { 0 };
                    continue;
                }
                (_, operands) => {
                    census.instructions += u32::from(is_code);
                    census.wide +=
                        u32::from(is_code && operands.first().map(|ty| of(ty).1) == Some(8));
                    continue;
                }
            };
            types.insert(*id, sizes);
        }
        census
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} / {} / {}", self.instructions, self.wide, self.private_bytes))
    }
}
