//! The variables of an explicit shader. They have the types that the source declared, and code
//! sees them as words, so each access is turned into a path to one scalar.

use spirant_grammar::Kind;
use spirant_ir::{
    BUFFER_STRIDE, BinaryOp, Compound, Error, Flags, Global, GlobalData, Inst, Module, Op as Ir,
    Result, Space, Type, Value,
};
use spirv::{Capability, Decoration, Op, StorageClass};

use crate::binary::{Id, Words};
use crate::function::Writer;
use crate::unit::Unit;
use crate::variables::{Shape, Variable, Variables, bind, describe_buffer};

const WORD: Type = Type::I32;
const QUAD: Type = WORD.with_lanes(4);

/// An index, as a multiple of a value plus a constant.
#[derive(Clone, Copy)]
pub struct Index {
    scaled: Option<(Id, u32)>,
    offset: u32,
}

impl Index {
    pub const ZERO: Self = Self { scaled: None, offset: 0 };

    fn of(id: Id) -> Self {
        Self { scaled: Some((id, 1)), offset: 0 }
    }
}

/// The length of a binding that is an array, which is 0 if the host chooses it.
fn descriptor_count(module: &Module, data: &GlobalData) -> Option<u64> {
    let Compound::Array(_, len) = module.compound(data.declared.ty)? else { return None };
    data.binding.map(|_| *len)
}

impl Variables {
    /// The variable of a global that is part of the interface.
    pub fn declared(&mut self, unit: &mut Unit<'_>, global: Global) -> Result<Variable> {
        if let Some(variable) = self.interface[global] {
            return Ok(variable);
        }
        let (module, data) = (unit.module, &unit.module[global]);
        let count = descriptor_count(module, data);
        let variable = if data.space == Space::STORAGE_BUFFER && count.is_none() {
            self.view(&mut unit.out, module, global, WORD)?
        } else {
            declare(unit, data, count).map_err(|mut error| {
                error.message += &format!(", in `{}`", data.name);
                error
            })?
        };
        self.interface[global] = Some(variable);
        Ok(variable)
    }
}

fn declare(unit: &mut Unit<'_>, data: &GlobalData, count: Option<u64>) -> Result<Variable> {
    let class = data.space.class().ok_or_else(|| Error::bug("a variable has no storage class"))?;
    unit.out.needs.operand(Kind::StorageClass, class as u32)?;
    let block = match class {
        StorageClass::StorageBuffer => Some(unit.out.buffer_type(WORD, 4)?),
        // Every layout rule allows an array of these.
        StorageClass::Uniform => Some(sized_block(unit, QUAD, data.size)?),
        StorageClass::PushConstant => Some(sized_block(unit, WORD, data.size)?),
        _ => None,
    };
    let ty = match (block, count) {
        (None, _) => unit.ty(data.declared.ty)?,
        (Some(block), None) => block,
        (Some(block), Some(0)) => {
            unit.out.require(Capability::RuntimeDescriptorArray)?;
            unit.out.declare_type(Op::TypeRuntimeArray, &[block])
        }
        (Some(block), Some(len)) => unit.array_of(block, len)?,
    };
    let id = unit.out.variable(class, ty, None);
    unit.out.name(id, &data.name);
    match data.binding {
        Some(at) if class == StorageClass::StorageBuffer => {
            describe_buffer(&mut unit.out, id, data, at)
        }
        at => at.into_iter().for_each(|at| bind(&mut unit.out, id, at)),
    }
    data.declared.notes.iter().try_for_each(|note| unit.note(note, id, &[]))?;
    Ok(Variable { id, class, shape: Shape::Single })
}

/// A block around an array that holds `bytes`. No other variable shares the array's decorated type.
fn sized_block(unit: &mut Unit<'_>, element: Type, bytes: u64) -> Result<Id> {
    let stride = element.lanes() * 4;
    let len = u32::try_from(bytes.div_ceil(stride.into()).max(1));
    let len =
        len.map_err(|_| Error::unsupported(format!("a block of {bytes} bytes is too large")))?;
    let out = &mut unit.out;
    let (operands, array) = ([out.ty(element)?, out.word(len)], out.id());
    out.declarations.push(Op::TypeArray, &[array], &operands);
    out.decorate(array, Decoration::ArrayStride, &[stride]);
    Ok(out.block_type(array, 1))
}

impl Writer<'_, '_> {
    /// The global that an `element` points into, if its accesses need a path.
    pub fn typed_variable(&self, element: &Inst) -> Option<Global> {
        let Ir::Global(global) = self.body[*element.args.first()?].op else { return None };
        let data = &self.module[global];
        let is_words =
            data.space == Space::STORAGE_BUFFER && descriptor_count(self.module, data).is_none();
        (data.is_interface() && !is_words).then_some(global)
    }

    pub fn interface_variable(&mut self, global: Global) -> Result<Variable> {
        self.variables.declared(self.unit, global)
    }

    /// Sees through the arithmetic of an index. One that is in range has not overflowed.
    pub fn index_of(&mut self, value: Value, depth: u32) -> Result<Index> {
        let inst = &self.body[value];
        if let Some(offset) = self.body.as_const(value) {
            return Ok(Index { scaled: None, offset: offset as u32 });
        }
        let constant = inst.args.get(1).and_then(|&arg| self.body.as_const(arg));
        if let (Ir::Binary(op), Some(n), 1..) = (inst.op, constant.map(|n| n as u32), depth) {
            let Index { scaled, offset } = self.index_of(inst.args[0], depth - 1)?;
            let times = |n: u32| Index {
                scaled: scaled.map(|(id, scale)| (id, scale.wrapping_mul(n))),
                offset: offset.wrapping_mul(n),
            };
            let low_bits = scaled.map_or(0, |it| it.1) | offset;
            match op {
                BinaryOp::Add => return Ok(Index { scaled, offset: offset.wrapping_add(n) }),
                BinaryOp::Or
                    if inst.flags.contains(Flags::DISJOINT)
                        || scaled.is_some_and(|it| {
                            it.1.is_power_of_two() && n < it.1 && offset == 0
                        }) =>
                {
                    return Ok(Index { scaled, offset: offset.wrapping_add(n) });
                }
                BinaryOp::Mul => return Ok(times(n)),
                BinaryOp::Shl if n < 32 => return Ok(times(1 << n)),
                BinaryOp::LShr
                    if n <= 3 && low_bits.trailing_zeros() >= n && low_bits >> 31 == 0 =>
                {
                    let scaled = scaled.map(|(id, scale)| (id, scale >> n));
                    return Ok(Index { scaled, offset: offset >> n });
                }
                _ => {}
            }
        }
        self.value(value).map(Index::of)
    }

    fn index_id(&mut self, index: Index) -> Result<Id> {
        let Some((mut id, scale)) = index.scaled else {
            return Ok(self.unit.out.word(index.offset));
        };
        for (op, operand, neutral) in [(Op::IMul, scale, 1), (Op::IAdd, index.offset, 0)] {
            if operand != neutral {
                let operand = self.unit.out.word(operand);
                id = self.emit(op, WORD, &[id, operand])?;
            }
        }
        Ok(id)
    }

    /// Which of `count` parts, each `stride` long, holds an index, and where in that part it is.
    /// A count of 0 sets no bound.
    pub fn split(&mut self, index: Index, stride: u32, count: u64) -> Result<(Id, Index)> {
        // A negative constant goes with a value that makes up for it.
        let (signed, step) = (i64::from(index.offset as i32), i64::from(stride));
        let rest = Index { scaled: None, offset: signed.rem_euclid(step) as u32 };
        let offset = signed.div_euclid(step) as u32;
        let part = match index.scaled {
            // Out of range, it is never reached, but it must be valid.
            None => Index { scaled: None, offset: offset.min((count as u32).wrapping_sub(1)) },
            Some((id, scale)) if scale % stride == 0 && scale >> 31 == 0 => {
                Index { scaled: Some((id, scale / stride)), offset }
            }
            Some(_) => {
                let operands = [self.index_id(index)?, self.unit.out.word(stride)];
                let part = self.emit(Op::UDiv, WORD, &operands)?;
                return Ok((part, Index::of(self.emit(Op::UMod, WORD, &operands)?)));
            }
        };
        Ok((self.index_id(part)?, rest))
    }

    /// Says that a descriptor's index may differ between invocations, unless it is a constant.
    pub fn diverges(&mut self, index: Index, indexing: Capability, id: Id) -> Result<()> {
        if index.scaled.is_some() {
            self.unit.out.require(Capability::ShaderNonUniform)?;
            self.unit.out.require(indexing)?;
            self.unit.decorate(Op::Decorate, &[id, Decoration::NonUniform as u32])?;
        }
        Ok(())
    }

    /// A pointer to the scalar that holds a word, its type, and the word's place in it.
    fn scalar(&mut self, global: Global, element: &Inst) -> Result<(Id, Type, Index)> {
        let (module, data) = (self.module, &self.module[global]);
        if element.op != Ir::Element(WORD) {
            return Err(Error::unsupported(format!("`{}` cannot have 64-bit atomics", data.name)));
        }
        let Variable { id, class, .. } = self.interface_variable(global)?;
        let (whole, mut path) = (self.index_of(element.args[1], 4)?, Words::from_elem(id, 1));
        let mut index = whole;
        let mut step = |this: &mut Self, index: &mut Index, stride: u64, count: u64| {
            let (part, rest) = this.split(*index, stride.clamp(1, 1 << 30) as u32, count)?;
            path.push(part);
            *index = rest;
            Ok::<_, Error>(())
        };
        let count = descriptor_count(module, data);
        count.into_iter().try_for_each(|count| step(self, &mut index, BUFFER_STRIDE / 4, count))?;
        let mut ty = data.declared.ty;
        if let StorageClass::StorageBuffer | StorageClass::Uniform | StorageClass::PushConstant =
            class
        {
            let lanes = if class == StorageClass::Uniform { 4 } else { 1 };
            step(self, &mut { Index::ZERO }, 1, 1)?;
            step(self, &mut index, lanes.into(), data.size.div_ceil(u64::from(lanes) * 4))?;
            ty = WORD.with_lanes(lanes);
        }
        loop {
            ty = match (module.repetition(ty), module.compound(ty)) {
                (Some((part, count)), _) => {
                    step(self, &mut index, module.packed_words(part), count).map(|()| part)?
                }
                (_, Some(Compound::Struct { members, .. })) => {
                    let (n, member) = member_at(module, members, &mut index).ok_or_else(|| {
                        let name = &data.name;
                        Error::unsupported(format!("a struct in `{name}` is indexed at run time"))
                            .help("copy it to a local variable first")
                    })?;
                    step(self, &mut Index { scaled: None, offset: n }, 1, 0).map(|()| member)?
                }
                _ => break,
            };
        }
        if path.len() == 1 {
            return Ok((id, ty, index));
        }
        let pointee = self.unit.ty(ty)?;
        let pointer = self.unit.out.pointer_type(class, pointee);
        let pointer = self.emit_typed(Op::AccessChain, pointer, &path);
        if count.is_some() {
            self.diverges(whole, buffer_indexing(class), pointer)?;
        }
        Ok((pointer, ty, index))
    }

    /// The address for an atomic access.
    pub fn word_pointer(&mut self, global: Global, element: &Inst) -> Result<Id> {
        match self.scalar(global, element)? {
            (pointer, WORD, _) => Ok(pointer),
            _ => Err(Error::unsupported("an atomic in a payload must be a `u32`")),
        }
    }

    pub fn load_word(&mut self, global: Global, element: &Inst, access: Option<u32>) -> Result<Id> {
        let (pointer, ty, half) = self.scalar(global, element)?;
        let value = self.emit(Op::Load, ty, &[&[pointer], access.as_slice()].concat())?;
        match ty {
            WORD => Ok(value),
            Type::BOOL => {
                let operands = [value, self.unit.out.word(1), self.unit.out.word(0)];
                self.emit(Op::Select, WORD, &operands)
            }
            _ if self.module.packed_words(ty) == 1 => self.emit(Op::Bitcast, WORD, &[value]),
            _ => {
                let operands =
                    [self.emit(Op::Bitcast, WORD.with_lanes(2), &[value])?, self.index_id(half)?];
                self.emit(Op::VectorExtractDynamic, WORD, &operands)
            }
        }
    }

    pub fn store_word(
        &mut self,
        global: Global,
        element: &Inst,
        word: Value,
        access: Option<u32>,
    ) -> Result<Id> {
        let ((pointer, ty, half), word) = (self.scalar(global, element)?, self.value(word)?);
        let value = match ty {
            WORD => word,
            Type::BOOL => {
                // A source's `bool` is one byte, and the rest of the word is padding.
                let (one, zero) = (self.unit.out.word(1), self.unit.out.word(0));
                let bit = self.emit(Op::BitwiseAnd, WORD, &[word, one])?;
                self.emit(Op::INotEqual, ty, &[bit, zero])?
            }
            _ if self.module.packed_words(ty) == 1 => self.emit(Op::Bitcast, ty, &[word])?,
            _ => {
                let (old, pair) = (self.emit(Op::Load, ty, &[pointer])?, WORD.with_lanes(2));
                let operands = [self.emit(Op::Bitcast, pair, &[old])?, word, self.index_id(half)?];
                let new = self.emit(Op::VectorInsertDynamic, pair, &operands)?;
                self.emit(Op::Bitcast, ty, &[new])?
            }
        };
        self.variables.written[global] = true;
        Ok(self.emit_void(Op::Store, &[&[pointer, value], access.as_slice()].concat()))
    }

    /// A pointer to the variable that starts `offset` bytes into a global. Only an array of buffers
    /// has more than one.
    pub fn variable_at(&mut self, global: Global, offset: Value) -> Result<Id> {
        let (data, variable) = (&self.module[global], self.interface_variable(global)?);
        let Some(count) = descriptor_count(self.module, data) else {
            return match self.body.as_const(offset) {
                Some(0) => Ok(variable.id),
                _ => Err(Error::unsupported(format!(
                    "the instruction needs the whole of `{}`, not a part",
                    data.name
                ))),
            };
        };
        let index = self.index_of(offset, 4)?;
        let (part, _) = self.split(index, BUFFER_STRIDE as u32, count)?;
        let block = self.unit.out.buffer_type(WORD, 4)?;
        let ty = self.unit.out.pointer_type(variable.class, block);
        let pointer = self.emit_typed(Op::AccessChain, ty, &[variable.id, part]);
        self.diverges(index, buffer_indexing(variable.class), pointer).map(|()| pointer)
    }
}

fn buffer_indexing(class: StorageClass) -> Capability {
    match class {
        StorageClass::Uniform => Capability::UniformBufferArrayNonUniformIndexing,
        _ => Capability::StorageBufferArrayNonUniformIndexing,
    }
}

/// The number and type of the member that holds a word, which becomes a place in that member.
fn member_at(module: &Module, members: &[Type], index: &mut Index) -> Option<(u32, Type)> {
    let mut numbered = (0..).zip(members.iter().copied()).peekable();
    while let Some((n, member)) = numbered.next() {
        let words = module.packed_words(member) as u32;
        if numbered.peek().is_none() || index.scaled.is_none() && index.offset < words {
            return (n == 0 || index.scaled.is_none()).then_some((n, member));
        }
        index.offset = index.offset.wrapping_sub(words);
    }
    None
}
