//! Types. Nothing may be named before it is written, so a struct that leads back to itself does so
//! by way of a declaration with no members.

use spirant_ir::Space;
use spirant_ir::debug::{Item, ItemData, Kind};
use spirv::StorageClass;

use super::Dbg;
use super::items::MAX_CHILDREN;
use crate::binary::{Id, Words};
use crate::unit::Unit;

const TYPES: &[Kind] = {
    use Kind::*;
    &[Basic, Pointer, Array, Vector, Alias, Struct, Union, Enum]
};
const IS_PUBLIC: u32 = 0x03;
const IS_DECLARATION: u32 = 0x10;
/// The longest chain of aliases that is followed.
const MAX_ALIASES: usize = 64;

/// The storage class for one of OpenCL's address spaces.
fn class(space: u32) -> StorageClass {
    match u16::try_from(space).map(Space) {
        Ok(Space::CROSS_WORKGROUP) => StorageClass::CrossWorkgroup,
        Ok(Space::UNIFORM_CONSTANT) => StorageClass::UniformConstant,
        Ok(Space::WORKGROUP) => StorageClass::Workgroup,
        Ok(Space::GENERIC) => StorageClass::Generic,
        _ => StorageClass::Function,
    }
}

impl<'a> Unit<'a> {
    /// The type behind any aliases.
    pub(super) fn resolve(&self, ty: Item) -> Option<(Item, &'a ItemData)> {
        let found = |item| Some((item, self.data(item)?));
        let chain = std::iter::successors(found(ty), |(_, data)| found(data.ty));
        chain.take(MAX_ALIASES).find(|(_, data)| data.kind != Kind::Alias)
    }

    /// The size of a type; 0 if it is not known.
    pub(super) fn bits(&self, ty: Item) -> u64 {
        match self.resolve(ty) {
            Some((_, data)) if data.kind == Kind::Pointer && data.bits == 0 => {
                self.module.pointer_bits.into()
            }
            found => found.map_or(0, |(_, data)| data.bits),
        }
    }

    /// The members of a struct or union, as they are written.
    pub(super) fn members(&self, data: &'a ItemData) -> impl Iterator<Item = Item> {
        let is_written = |&member: &Item| self.written(member, &[Kind::Member]).is_some();
        data.children.iter().copied().filter(is_written).take(MAX_CHILDREN)
    }

    /// The id of a type that has been written, or of a stand-in for it.
    pub(super) fn type_id(&mut self, ty: Item) -> Id {
        if let Some(id) = self.written(ty, TYPES) {
            return id;
        }
        match self.resolve(ty) {
            Some((_, data)) if data.kind == Kind::Pointer => {
                let base = self.declaration(data.ty);
                self.pointer(base, data)
            }
            _ => self.declaration(ty),
        }
    }

    /// A struct or union with no members; for any other type, `void`.
    fn declaration(&mut self, ty: Item) -> Id {
        match self.resolve(ty) {
            Some((_, data)) if matches!(data.kind, Kind::Struct | Kind::Union) => {
                self.composite(data, IS_DECLARATION, &[])
            }
            _ => {
                let (name, zero) = (self.text("void"), self.number(0u32));
                self.declare(Dbg::DebugTypeBasic, &[name, zero, zero, zero])
            }
        }
    }

    pub(super) fn write_type(&mut self, data: &'a ItemData) -> Option<Id> {
        Some(match data.kind {
            Kind::Basic => {
                let [bits, encoding, flags] =
                    [data.bits, data.code.into(), 0].map(|it| self.number(it));
                let name = self.name(data.name);
                self.declare(Dbg::DebugTypeBasic, &[name, bits, encoding, flags])
            }
            Kind::Pointer => {
                let base = self.type_id(data.ty);
                self.pointer(base, data)
            }
            Kind::Array | Kind::Vector => {
                let is_vector = data.kind == Kind::Vector && (1..=4).contains(&data.offset);
                let lane = self.resolve(data.ty).filter(|_| is_vector);
                let (op, base) = match lane.and_then(|it| self.written(it.0, &[Kind::Basic])) {
                    Some(lane) => (Dbg::DebugTypeVector, lane),
                    None => (Dbg::DebugTypeArray, self.type_id(data.ty)),
                };
                let count = self.number(data.offset);
                self.declare(op, &[base, count])
            }
            Kind::Alias => {
                // spirv-val allows a typedef only of a basic type.
                let Some(base) =
                    self.resolve(data.ty).and_then(|it| self.written(it.0, &[Kind::Basic]))
                else {
                    return Some(self.type_id(data.ty));
                };
                let name = self.name(data.name);
                let ([source, line, column], unit) = (self.place(data), self.main_unit(data.file));
                self.declare(Dbg::DebugTypedef, &[name, base, source, line, column, unit])
            }
            Kind::Member => {
                let (name, ty) = (self.name(data.name), self.type_id(data.ty));
                let [source, line, column] = self.place(data);
                let bits = if data.bits == 0 { self.bits(data.ty) } else { data.bits };
                let [offset, bits, flags] =
                    [data.offset, bits, IS_PUBLIC.into()].map(|it| self.number(it));
                let operands = [name, ty, source, line, column, offset, bits, flags];
                self.declare(Dbg::DebugTypeMember, &operands)
            }
            Kind::Struct | Kind::Union => {
                let members = self.members(data).filter_map(|it| self.written(it, &[Kind::Member]));
                let members: Words = members.collect();
                self.composite(data, IS_PUBLIC, &members)
            }
            Kind::Enum if data.bits > 0 => self.enumeration(data),
            _ => return None,
        })
    }

    fn pointer(&mut self, base: Id, data: &ItemData) -> Id {
        let [class, flags] = [class(data.code) as u32, 0].map(|it| self.number(it));
        self.declare(Dbg::DebugTypePointer, &[base, class, flags])
    }

    fn composite(&mut self, data: &ItemData, flags: u32, members: &[Id]) -> Id {
        let tag = if data.kind == Kind::Union { 2 } else { 1 };
        let [tag, bits, flags] = [tag, data.bits, flags.into()].map(|it| self.number(it));
        let (name, [source, line, column]) = (self.name(data.name), self.place(data));
        let head = [name, tag, source, line, column, self.main_unit(data.file), name, bits, flags];
        self.declare(Dbg::DebugTypeComposite, &[&head, members].concat())
    }

    fn enumeration(&mut self, data: &ItemData) -> Id {
        let underlying = match data.ty {
            Item::NONE => self.declare(Dbg::DebugInfoNone, &[]),
            ty => self.type_id(ty),
        };
        let (name, [source, line, column]) = (self.name(data.name), self.place(data));
        let [bits, flags] = [data.bits, IS_PUBLIC.into()].map(|it| self.number(it));
        let unit = self.main_unit(data.file);
        let mut operands = vec![name, underlying, source, line, column, unit, bits, flags];
        for &child in data.children.iter().take(MAX_CHILDREN) {
            if let Some(value) = self.data(child).filter(|it| it.kind == Kind::Enumerator) {
                operands.extend([self.number(value.offset as u32), self.name(value.name)]);
            }
        }
        self.declare(Dbg::DebugTypeEnum, &operands)
    }
}
