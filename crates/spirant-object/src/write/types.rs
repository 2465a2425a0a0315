//! Strings, types and constants, each written once, when it is first used.

use spirant_ir::{Compound, Float, Name, Note, Operand, Signature, Symbol, Type, TypeKind};
use spirv::Op;

use super::{Section, VOID, Writer, with_text};
use crate::set::{Bytes, Id, List, Own, Tag, Tagged};

impl Writer<'_> {
    pub(super) fn string(&mut self, name: Name) -> Id {
        let (text, out) = (&self.module[name], &mut *self.out);
        Id(*self.strings.entry(name).or_insert_with(|| {
            if text.contains('\0') {
                return out.own(Section::Names, &Own::Text { text: Bytes(text.into()) });
            }
            let id = out.id();
            out.core(Section::Names, Op::String, &with_text(&[id], text));
            id
        }))
    }

    /// The one instruction with these operands. Its result goes after `before` of them.
    fn shared(&mut self, op: Op, before: usize, operands: Vec<u32>) -> u32 {
        let out = &mut *self.out;
        *self.shared.entry((op, operands)).or_insert_with_key(|(_, operands)| {
            let (id, (first, rest)) = (out.id(), operands.split_at(before));
            out.core(Section::Globals, op, &[first, &[id], rest].concat());
            id
        })
    }

    /// It recurses as deep as a compound, which every reader bounds.
    pub(super) fn ty(&mut self, ty: Type) -> Id {
        if let Some(&id) = self.types.get(&ty) {
            return Id(id);
        }
        let id = match ty.kind() {
            _ if ty.is_vector() => {
                let operands = vec![self.ty(ty.element()).0, ty.lanes()];
                self.shared(Op::TypeVector, 0, operands)
            }
            TypeKind::Void => VOID,
            TypeKind::Int(1) => self.shared(Op::TypeBool, 0, Vec::new()),
            TypeKind::Int(bits) => self.shared(Op::TypeInt, 0, vec![bits, 0]),
            TypeKind::Float(Float::BF16) => {
                self.shared(Op::TypeFloat, 0, vec![16, spirv::FPEncoding::BFloat16KHR as u32])
            }
            TypeKind::Float(format) => self.shared(Op::TypeFloat, 0, vec![format.bits()]),
            TypeKind::Ptr(space) => self.out.own(Section::Globals, &Own::TypePointer { space }),
            TypeKind::Tuple => self.out.own(Section::Globals, &Own::TypeTuple {}),
            TypeKind::Opaque(name) => {
                let own = self.opaque(ty, name);
                self.out.own(Section::Globals, &own)
            }
        };
        self.types.insert(ty, id);
        Id(id)
    }

    fn opaque(&mut self, ty: Type, name: Name) -> Own {
        let (module, name) = (self.module, self.string(name));
        let Some(compound) = module.compound(ty) else { return Own::TypeOpaque { name } };
        let structural = module.unnamed.get(compound) == Some(&ty);
        let mut all = |types: &[Type]| types.iter().map(|&ty| self.ty(ty)).collect();
        match *compound {
            Compound::Struct { ref members, packed } => {
                Own::TypeStruct { name, structural, packed, members: all(members) }
            }
            Compound::Array(element, length) => {
                Own::TypeArray { name, structural, element: self.ty(element), length }
            }
            Compound::Pointer(space, pointee) => {
                Own::TypePointerTo { name, structural, space, pointee: self.ty(pointee) }
            }
            Compound::Function(result, ref params) => {
                let parameters = all(params);
                Own::TypeFunction { name, structural, result: self.ty(result), parameters }
            }
            Compound::Spirv(ref note) => {
                let operands = self.note_operands(note);
                Own::TypeHandle { name, structural, opcode: note.op, operands }
            }
        }
    }

    /// The ids of a function's result type and of its own. Several results are a struct.
    pub(super) fn signature(&mut self, signature: &Signature) -> (u32, u32) {
        let results: Vec<u32> = signature.results.iter().map(|&ty| self.ty(ty).0).collect();
        let result = match results[..] {
            [] => VOID,
            [only] => only,
            _ => self.shared(Op::TypeStruct, 0, results),
        };
        let mut operands = vec![result];
        operands.extend(signature.params.iter().map(|&ty| self.ty(ty).0));
        (result, self.shared(Op::TypeFunction, 0, operands))
    }

    pub(super) fn note_operands(&mut self, note: &Note) -> List<Tagged> {
        let operand = |&operand: &Operand| match operand {
            Operand::Word(word) => Tagged(Tag::Word, word),
            Operand::Text(text) => Tagged(Tag::Text, self.string(text).0),
            Operand::String(text) => Tagged(Tag::String, self.string(text).0),
            Operand::Type(ty) => Tagged(Tag::Type, self.ty(ty).0),
            Operand::Constant(ty, bits) => Tagged(Tag::Constant, self.number(ty, &[bits])),
            Operand::This => Tagged(Tag::This, 0),
            Operand::Param(n) => Tagged(Tag::Parameter, n),
        };
        note.operands.iter().map(operand).collect()
    }

    /// A scalar constant with these bits, lowest first.
    pub(super) fn number(&mut self, ty: Type, bits: &[u64]) -> u32 {
        let mut operands = vec![self.ty(ty).0];
        let op = match bits {
            [0] if ty == Type::BOOL => Op::ConstantFalse,
            _ if ty == Type::BOOL => Op::ConstantTrue,
            [0] if ty.is_ptr() => Op::ConstantNull,
            _ => {
                operands.extend(bits.iter().flat_map(|&bits| [bits as u32, (bits >> 32) as u32]));
                operands
                    .resize(1 + ty.store_size(self.module.pointer_bits).div_ceil(4) as usize, 0);
                Op::Constant
            }
        };
        self.shared(op, 1, operands)
    }

    pub(super) fn undef(&mut self, ty: Type) -> u32 {
        let operands = vec![self.ty(ty).0];
        self.shared(Op::Undef, 1, operands)
    }

    pub(super) fn address(&mut self, ty: Type, symbol: Symbol) -> u32 {
        let id = self.symbol(symbol);
        if matches!(symbol, Symbol::Global(global) if ty == Type::ptr(self.module[global].space)) {
            return id.0;
        }
        let mut operands = vec![self.ty(ty).0, super::SET];
        Own::Address { symbol: id }.encode(&mut operands);
        self.shared(Op::ExtInst, 1, operands)
    }
}
