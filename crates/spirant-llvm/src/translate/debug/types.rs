//! Types. Qualifiers and templates are dropped, a base class is a member, and an enum whose
//! variants have fields is a union of its tag and those variants.

use spirant_ir::Result;
use spirant_ir::debug::{Item, ItemData, Kind};

use super::Reader;
use crate::ast::{Dwarf, DwarfKind, Md, encoding, flag, tag};

pub(super) fn kind(node: &Dwarf) -> Option<Kind> {
    use DwarfKind::{Basic, Composite, Derived, Enumerator};
    Some(match (node.kind, node.tag) {
        (Basic, _) => Kind::Basic,
        (Enumerator, _) => Kind::Enumerator,
        (Derived, tag::POINTER | tag::REFERENCE | tag::RVALUE_REFERENCE) => Kind::Pointer,
        (Derived, tag::TYPEDEF) => Kind::Alias,
        (Derived, tag::MEMBER | tag::INHERITANCE) => Kind::Member,
        (Composite, tag::ARRAY) if node.flags & flag::VECTOR != 0 => Kind::Vector,
        (Composite, tag::ARRAY) => Kind::Array,
        (Composite, tag::ENUMERATION) => Kind::Enum,
        (Composite, tag::STRUCTURE | tag::CLASS) => Kind::Struct,
        (Composite, tag::UNION) => Kind::Union,
        _ => return None,
    })
}

/// SPIR-V's number for one of DWARF's encodings.
fn spirv_encoding(number: i64) -> u32 {
    match number {
        encoding::ADDRESS => 1,
        encoding::BOOLEAN => 2,
        encoding::FLOAT => 3,
        encoding::SIGNED => 4,
        encoding::SIGNED_CHAR => 5,
        encoding::UNSIGNED | encoding::UTF => 6,
        encoding::UNSIGNED_CHAR => 7,
        _ => 0,
    }
}

impl Reader<'_> {
    pub(super) fn describe_type(&mut self, node: &Dwarf, data: &mut ItemData) -> Result<()> {
        (data.ty, data.bits, data.offset) = (self.item(node.ty)?, node.bits, node.offset);
        let elements = self.members(node.elements)?;
        match data.kind {
            Kind::Basic => data.code = spirv_encoding(node.number),
            Kind::Enumerator => (data.offset, data.code) = (node.number as u64, 0),
            Kind::Array | Kind::Vector => self.dimensions(&elements, data)?,
            Kind::Enum => {
                data.children = elements.iter().map(|&it| self.item(it)).collect::<Result<_>>()?;
            }
            Kind::Struct | Kind::Union => {
                for element in elements {
                    let Some(part) = self.dwarf(element)? else { continue };
                    if part.tag == tag::VARIANT_PART {
                        data.kind = Kind::Union;
                        for member in
                            [part.discriminator].into_iter().chain(self.members(part.elements)?)
                        {
                            data.children.extend(self.member(member)?);
                        }
                    } else {
                        data.children.extend(self.member(element)?);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The item for an element that takes up room, unlike a method or a static member.
    fn member(&mut self, element: Option<Md>) -> Result<Option<Item>> {
        let is_field = |node: Dwarf| {
            kind(&node) == Some(Kind::Member) && node.flags & flag::STATIC_MEMBER == 0
        };
        self.dwarf(element)?.is_some_and(is_field).then(|| self.item(element)).transpose()
    }

    /// Makes an array of several dimensions an array of arrays. An unknown count is 0.
    fn dimensions(&mut self, ranges: &[Option<Md>], data: &mut ItemData) -> Result<()> {
        let (mut levels, mut bits) = (Vec::new(), data.bits);
        for &range in ranges {
            let count = self.dwarf(range)?.map_or(0, |range| range.number.max(0) as u64);
            levels.push((count, bits));
            bits = bits.checked_div(count).unwrap_or(0);
        }
        for &(offset, bits) in levels.iter().skip(1).rev() {
            let inner = ItemData { ty: data.ty, offset, bits, ..ItemData::new(Kind::Array) };
            data.ty = self.out.module.debug.push(inner);
        }
        data.offset = levels.first().map_or(0, |level| level.0);
        Ok(())
    }
}
