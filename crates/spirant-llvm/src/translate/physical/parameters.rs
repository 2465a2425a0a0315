//! The declared type of a function, and the decorations of its parameters.

use spirant_ir::{Compound, Func, Note, Operand, Result, Type, TypeKind};
use spirv::{Decoration, Op};

use super::{Attached, Describer, note};
use crate::ast::{self, Mark, Marks, Md, MdKind, Node, ParamAttrs, PerParam, SymbolKind};
use crate::translate::shapes::Class;

/// The pointee in a `kernel_arg_base_type`, if it is a number or vector. A `half` is left out,
/// since a device without it still takes pointers to it.
fn pointee_named(name: &str) -> Option<Type> {
    let name = name.strip_suffix('*')?;
    let (name, lanes) = match name.split_once(" __attribute__((ext_vector_type(") {
        Some((name, rest)) => (name, rest.strip_suffix(")))")?),
        None => name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len()),
    };
    let lane = match name.trim_start_matches("unsigned ").trim_start_matches('u') {
        "char" => Type::I8,
        "short" => Type::I16,
        "int" => Type::I32,
        "long" => Type::I64,
        "float" => Type::F32,
        "double" => Type::F64,
        _ => return None,
    };
    let lanes = if lanes.is_empty() { 1 } else { lanes.parse().ok()? };
    matches!(lanes, 1..=4 | 8 | 16).then(|| lane.with_lanes(lanes))
}

fn is_pointer(ty: Type) -> bool {
    ty.is_ptr() && !ty.is_vector()
}

fn mark(target: Operand, mark: Mark) -> Note {
    Note::decorate(target, Decoration::FuncParamAttr, &[mark as u32])
}

/// Without `promises`, only those that change how the value is passed.
fn add_marks(notes: &mut Vec<Note>, target: Operand, ty: Type, marks: Marks, promises: bool) {
    let applies = |found: &Mark| match found {
        Mark::Zext | Mark::Sext => ty.is_int() && !ty.is_vector(),
        Mark::ByVal | Mark::Sret => is_pointer(ty),
        _ => is_pointer(ty) && promises,
    };
    notes.extend(marks.iter().filter(applies).map(|found| mark(target, found)));
}

impl Describer<'_> {
    /// Gives the declared type, if it says more than the signature does.
    pub(super) fn parameters(
        &mut self,
        source: &ast::Symbol,
        func: Func,
        attached: &Attached,
        notes: &mut Vec<Note>,
    ) -> Result<Option<Type>> {
        let types = &self.input.types;
        let (
            &ast::Type::Function { result, ref params, .. },
            SymbolKind::Function { params: attrs, result: result_marks, defined, .. },
        ) = (&types[source.ty], &source.kind)
        else {
            return Ok(None);
        };
        let mut declared = Vec::with_capacity(params.len() + 1);
        for &ty in params.iter().chain([&result]) {
            let is_flat = self.out.shape(types, ty)?.class != Class::Large;
            match self.out.declared_value(types, ty)? {
                _ if ty == ast::Ty::VOID => declared.push(Type::VOID),
                Some(ty) if is_flat => declared.push(ty),
                _ => return Ok(None),
            }
        }
        let result = declared.pop().unwrap_or_default();
        add_marks(notes, Operand::This, result, *result_marks, false);
        let mut pointees = vec![None; declared.len()];
        for (n, (&ty, attrs)) in declared.iter().zip(attrs).enumerate() {
            pointees[n] = self.attributes(Operand::Param(n as u32), ty, attrs, *defined, notes)?;
            // C++ passes a wide integer through memory, and the instruction wants the integer.
            if !defined
                && source.name.contains("__spirv_")
                && let Some(pointee) = attrs.pointee.filter(|_| is_pointer(ty))
                && let Some(number) = self.out.shape(types, pointee)?.leaf()
            {
                pointees[n] = Some(number);
            }
        }
        for (kind, members) in attached {
            for (n, (&ty, &member)) in declared.iter().zip(members).enumerate() {
                let target = Operand::Param(n as u32);
                match *kind {
                    MdKind::ParamDecorations => {
                        let list = self.members(member)?;
                        let list = self.decorations(&list)?.into_iter();
                        notes.extend(list.map(|rest| note(Op::Decorate, target, rest)));
                    }
                    MdKind::PerParam(PerParam::BaseType)
                        if pointees[n].is_none() && is_pointer(ty) =>
                    {
                        pointees[n] = pointee_named(&self.text(member)?);
                    }
                    MdKind::PerParam(kind) if is_pointer(ty) => {
                        self.argument(kind, target, member, notes)?
                    }
                    _ => {}
                }
            }
        }
        for (ty, pointee) in declared.iter_mut().zip(pointees) {
            if let (TypeKind::Ptr(space), Some(pointee)) = (ty.kind(), pointee) {
                *ty = self.out.module.define_unnamed(Compound::Pointer(space, pointee));
            }
        }
        let signature = &self.out.module[func].signature;
        let is_plain = declared == signature.params && result == signature.call_type();
        Ok((!is_plain)
            .then(|| self.out.module.define_unnamed(Compound::Function(result, declared))))
    }

    /// Gives the pointee, if the attributes name one.
    fn attributes(
        &mut self,
        target: Operand,
        ty: Type,
        attrs: &ParamAttrs,
        promises: bool,
        notes: &mut Vec<Note>,
    ) -> Result<Option<Type>> {
        add_marks(notes, target, ty, attrs.marks, promises);
        if !is_pointer(ty) {
            return Ok(None);
        }
        let mut add = |decoration, word| notes.push(Note::decorate(target, decoration, &[word]));
        if let Some(access) = attrs.align.filter(|_| promises || attrs.pointee.is_some()) {
            add(Decoration::Alignment, access.align().min(1 << 31) as u32);
        }
        if promises && attrs.dereferenceable > 0 && self.out.flavour.version >= (1, 1) {
            add(Decoration::MaxByteOffset, attrs.dereferenceable);
        }
        let (Some(pointee), types) = (attrs.pointee, &self.input.types) else { return Ok(None) };
        let shape = self.out.shape(types, pointee)?;
        if let Some(found) = self.out.declared_memory(types, pointee)? {
            return Ok(Some(found));
        }
        // The size says how much is copied, and the element keeps as much alignment as it can.
        let unit = shape.access.at(shape.size).align().min(8);
        let words = Compound::Array(Type::int(unit as u32 * 8), shape.size / unit);
        let members =
            (shape.size > 0).then(|| self.out.module.define_unnamed(words)).into_iter().collect();
        Ok(Some(self.out.module.define_unnamed(Compound::Struct { members, packed: false })))
    }

    /// What one of the `kernel_arg_*` lists says about a pointer.
    fn argument(
        &mut self,
        kind: PerParam,
        target: Operand,
        member: Option<Md>,
        notes: &mut Vec<Note>,
    ) -> Result<()> {
        match (kind, self.node(member)?) {
            (PerParam::Qualifiers, Node::String(words)) => {
                notes.extend(words.split(' ').filter_map(|word| match word {
                    "volatile" => Some(Note::decorate(target, Decoration::Volatile, &[])),
                    "restrict" => Some(mark(target, Mark::NoAlias)),
                    _ => None,
                }));
            }
            (PerParam::BufferLocation, Node::Int(location @ 0..)) => {
                notes.push(Note::decorate(
                    target,
                    Decoration::BufferLocationALTERA,
                    &[location as u32],
                ));
            }
            (PerParam::RuntimeAligned, Node::Int(1)) => {
                notes.push(mark(target, Mark::RuntimeAlignedALTERA))
            }
            _ => {}
        }
        Ok(())
    }
}
