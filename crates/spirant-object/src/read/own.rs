//! The instructions of Spirant's own set.

use smallvec::smallvec;
use spirant_ir::debug::ItemData;
use spirant_ir::limits::TYPE_BYTES;
use spirant_ir::{
    Compound, Error, Exit, Global, GlobalData, Init, Note, Op, Operand, ParamAttrs, Reloc, Result,
    Symbol, Type, TypeKind, Value,
};

use super::body::Code;
use super::constants::Constant;

use super::{Def, Reader, not_a};
use crate::abort;
use crate::binary::malformed;
use crate::set::{AbortKind, Id, List, Own, Tag, Tagged};

fn misplaced() -> Error {
    malformed("one of Spirant's instructions is out of place or has an impossible operand")
}

impl Reader<'_> {
    /// An instruction outside functions.
    pub(super) fn own_declaration(&mut self, ty: u32, id: u32, own: Own) -> Result<()> {
        if self.own_line(&own)? || self.own_type(id, &own)? {
            return Ok(());
        }
        match own {
            Own::Text { text } => {
                let name = self.module.names.intern(&String::from_utf8_lossy(&text.0));
                self.define(id, Def::String(name))?;
            }
            Own::ModuleNote { opcode, operands } => {
                let note = self.note(opcode, &operands)?;
                self.module.notes.push(note);
            }
            Own::DebugLevel { level } => self.module.debug.level = level,
            Own::DebugItem {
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
            } => {
                let (name, symbol) = (self.string(name.0)?, self.string(symbol.0)?);
                let (file, children) = (self.string(file.0)?, children.into_vec());
                self.module.debug.push(ItemData {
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
                });
            }
            Own::Variable { size: size @ ..TYPE_BYTES, align, flags, declared } => {
                let TypeKind::Ptr(space) = self.leaf(ty)?.kind() else {
                    return Err(not_a(ty, "a pointer"));
                };
                let (name, linkage, _) = self.linkage(id);
                let mut data = GlobalData::new(name, space, size, align.align());
                (data.linkage, data.flags, data.declared.ty) =
                    (linkage, flags, self.leaf(declared.0)?);
                let global = self.module.globals.push(data);
                self.define(id, Def::Constant(ty, Constant::Symbol(Symbol::Global(global))))?;
            }
            Own::Initialize { variable, bytes } => {
                let global = self.global(variable)?;
                self.module[global].init = Some(Init { bytes: bytes.0, relocs: Vec::new() });
            }
            Own::Relocate { variable, offset, target, addend, relative } => {
                let (global, target) = (self.global(variable)?, self.symbol(target.0)?);
                let reloc = Reloc { offset, target, addend: addend as i64, relative };
                self.module[global].init.get_or_insert_default().relocs.push(reloc);
            }
            Own::Function { function, flags, declared } => {
                let (func, declared) = (self.func(function.0)?, self.leaf(declared.0)?);
                (self.module[func].flags, self.module[func].declared.ty) = (flags, declared);
            }
            Own::WorkgroupSize { function, x: x @ 1.., y: y @ 1.., z: z @ 1.. } => {
                let func = self.func(function.0)?;
                self.module[func].workgroup_size = Some([x, y, z]);
            }
            Own::Parameter {
                function,
                name,
                read_only,
                copied: copied @ (None | Some((..TYPE_BYTES, _))),
            } => {
                let (func, name) = (self.func(function.0)?, self.string(name.0)?);
                self.module[func].param_attrs.push(ParamAttrs {
                    name,
                    read_only,
                    by_value: copied,
                });
            }
            Own::SymbolNote { symbol, opcode, operands } => {
                let (symbol, note) = (self.symbol(symbol.0)?, self.note(opcode, &operands)?);
                self.module.declared_mut(symbol).notes.push(note);
            }
            Own::Address { symbol } => {
                let symbol = self.symbol(symbol.0)?;
                self.define(id, Def::Constant(ty, Constant::Symbol(symbol)))?;
            }
            _ => return Err(misplaced()),
        }
        Ok(())
    }

    fn global(&self, Id(id): Id) -> Result<Global> {
        match self.symbol(id)? {
            Symbol::Global(global) => Ok(global),
            Symbol::Func(_) => Err(not_a(id, "a variable")),
        }
    }

    fn note(&self, op: spirv::Op, operands: &[Tagged]) -> Result<Note> {
        let operand = |&Tagged(tag, word): &Tagged| {
            Ok(match tag {
                Tag::Word => Operand::Word(word),
                Tag::Text => Operand::Text(self.string(word)?),
                Tag::String => Operand::String(self.string(word)?),
                Tag::Type => Operand::Type(self.leaf(word)?),
                Tag::Constant => self.scalar(word)?,
                Tag::This => Operand::This,
                Tag::Parameter => Operand::Param(word),
            })
        };
        Ok(Note { op, operands: operands.iter().map(operand).collect::<Result<_>>()? })
    }

    /// Gives whether the instruction declares a type.
    fn own_type(&mut self, id: u32, own: &Own) -> Result<bool> {
        let mut parts = Vec::new();
        let mut part = |&Id(id): &Id| {
            parts.push(id);
            self.leaf(id)
        };
        let (name, structural, compound) = match *own {
            Own::TypePointer { space } => {
                return self.define_leaf(id, Type::ptr(space), &[]).map(|()| true);
            }
            Own::TypeTuple {} => return self.define_leaf(id, Type::TUPLE, &[]).map(|()| true),
            Own::TypeOpaque { name } => (name, false, None),
            Own::TypeStruct { name, structural, packed, ref members } => {
                let members = members.iter().map(part).collect::<Result<_>>()?;
                (name, structural, Some(Compound::Struct { members, packed }))
            }
            Own::TypeArray { name, structural, element, length } => {
                (name, structural, Some(Compound::Array(part(&element)?, length)))
            }
            Own::TypePointerTo { name, structural, space, pointee } => {
                (name, structural, Some(Compound::Pointer(space, part(&pointee)?)))
            }
            Own::TypeFunction { name, structural, result, ref parameters } => {
                let params = parameters.iter().map(&mut part).collect::<Result<_>>()?;
                (name, structural, Some(Compound::Function(part(&result)?, params)))
            }
            Own::TypeHandle { name, structural, opcode, ref operands } => {
                for &Tagged(tag, word) in operands {
                    match tag {
                        Tag::Type => parts.push(word),
                        Tag::Constant => parts.push(self.constant_at(word)?.0),
                        _ => {}
                    }
                }
                (name, structural, Some(Compound::Spirv(self.note(opcode, operands)?)))
            }
            _ => return Ok(false),
        };
        let name = self.string(name.0)?;
        // Or a type could come to contain itself.
        if !self.opaques.insert(name) || self.module.compounds.contains_key(&name) {
            return Err(malformed("two types have one name"));
        }
        if let Some(compound) = compound {
            self.module.unnamed.extend(structural.then(|| (compound.clone(), Type::opaque(name))));
            self.module.add_compound(name, compound);
        }
        self.define_leaf(id, Type::opaque(name), &parts).map(|()| true)
    }
}

impl Code<'_, '_> {
    /// Calls a function that the object must declare.
    fn call_by_name(&mut self, name: &'static str, args: &[Value]) -> Result<()> {
        let Reader { module, named, .. } = &mut *self.reader;
        let func =
            named.entry(name).or_insert_with(|| module.find_func(name)).ok_or_else(misplaced)?;
        self.b.call(func, &module[func].signature.results, args);
        Ok(())
    }

    /// An instruction in a function.
    pub fn own(&mut self, ty: u32, id: u32, own: Own) -> Result<()> {
        if self.reader.own_line(&own)? {
            return Ok(());
        }
        self.check_open()?;
        let (op, operands): (Op, List<Id>) = match own {
            Own::Flags { flags } => {
                self.flags = flags;
                return Ok(());
            }
            Own::Return { values } => {
                let values = self.all(values.iter().map(|id| id.0))?;
                self.end(Exit::Return, &values, &[]);
                return Ok(());
            }
            Own::Abort { kind: AbortKind::Silent, message } if message.is_empty() => {
                self.end(Exit::Abort, &[], &[]);
                return Ok(());
            }
            Own::Abort { kind: AbortKind::Trap, message } => {
                let message = self.all(message.iter().map(|id| id.0))?;
                if !message.is_empty() {
                    self.call_by_name(abort::PRINT, &message)?;
                }
                self.call_by_name(abort::TRAP, &[])?;
                self.end(Exit::Unreachable, &[], &[]);
                return Ok(());
            }
            Own::Watch { variable, offset, bits, in_memory, value } => {
                (Op::Watch { variable, offset, bits, in_memory }, List::from_iter(value))
            }
            Own::Unary { op, a } => (Op::Unary(op), smallvec![a]),
            Own::Binary { op, a, b } => (Op::Binary(op), smallvec![a, b]),
            Own::Ternary { op, a, b, c } => (Op::Ternary(op), smallvec![a, b, c]),
            Own::Overflows { op, a, b } => (Op::Overflows(op), smallvec![a, b]),
            Own::Compare { condition, a, b } => (Op::ICmp(condition), smallvec![a, b]),
            Own::Cast { op, a } => (Op::Cast(op), smallvec![a]),
            Own::Ldexp { a, exponent } => (Op::Ldexp, smallvec![a, exponent]),
            Own::Alloca { size: size @ ..TYPE_BYTES, align, count } => {
                (Op::Alloca { size, access: align }, List::from_iter(count))
            }
            Own::PointerAdd { pointer, bytes } => (Op::PtrAdd, smallvec![pointer, bytes]),
            Own::Pointee { pointee, pointer } => {
                (Op::Pointee(self.reader.leaf(pointee.0)?), smallvec![pointer])
            }
            Own::Copy { to_align, from_align, overlap, to, from, length } => {
                (Op::Copy { to: to_align, from: from_align, overlap }, smallvec![to, from, length])
            }
            Own::Fill { align, to, byte, length } => (Op::Fill(align), smallvec![to, byte, length]),
            Own::Atomic { op, order, scope, operands } => (Op::Atomic(op, order, scope), operands),
            Own::Fence { order, scope } => (Op::Fence(order, scope), List::new()),
            Own::CallIndirect { operands } => (Op::CallIndirect, operands),
            Own::Result { index, tuple } => (Op::Result(index), smallvec![tuple]),
            Own::BuiltIn { builtin, component: n @ 0..4 } => {
                (Op::Builtin(builtin, n as u8), List::new())
            }
            Own::SpecConstant { id, default } => (Op::SpecConstant(id), List::from_iter(default)),
            Own::Instruction { opcode, operands } => (Op::Spirv(opcode), operands),
            Own::Assembly { text, constraints, operands } => {
                let (text, constraints) =
                    (self.reader.string(text.0)?, self.reader.string(constraints.0)?);
                (Op::Asm { text, constraints }, operands)
            }
            Own::Unsupported { what, operands } => {
                (Op::Unsupported(self.reader.string(what.0)?), operands)
            }
            _ => return Err(misplaced()),
        };
        let args = self.all(operands.iter().map(|id| id.0))?;
        let value = self.emit(op, self.reader.leaf(ty)?, &args);
        self.define(id, ty, smallvec![value])
    }
}
