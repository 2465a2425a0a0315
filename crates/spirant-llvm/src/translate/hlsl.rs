//! What clang says of a shader in types and metadata, as notes for the pass `lower-hlsl`.
//!
//! - A handle is a pointer, and a function that takes or makes one is declared with its real type:
//!   an image, or a pointer to the bytes of a buffer's element.
//! - An entry point has an `OpEntryPoint` with its stage.
//! - A member of a `cbuffer` has its `Offset`, and the variable that holds the buffer's handle as
//!   its `UserSemantic`. It has no offset if clang contradicts itself about it.
//! - An input or output has its type and decorations.

use rustc_hash::FxHashMap;
use spirant_ir::{Compound, Declared, Error, Note, Operand, Result, Space, Symbol, Type};
use spirv::{Decoration, ExecutionModel, Op, StorageClass};

use super::physical::Describer;
use super::{Output, plain_name};
use crate::ast::{self, MdKind, Node, SymbolId, Ty, Types};

/// The notes of the variables that metadata describes.
pub type Notes = FxHashMap<SymbolId, Vec<Note>>;

/// Whether a target type is a resource's handle.
pub fn is_handle(name: &str) -> bool {
    matches!(name, "spirv.VulkanBuffer" | "spirv.Image" | "spirv.SignedImage")
}

/// The bytes of a type that only fills a gap.
pub fn padding(ty: &ast::Type) -> Option<u64> {
    match ty {
        ast::Type::Target { name, numbers, .. } if &name[..] == "spirv.Padding" => {
            numbers.first().map(|&bytes| bytes.into())
        }
        _ => None,
    }
}

fn stage(name: &str) -> Result<ExecutionModel> {
    match name {
        "compute" => Ok(ExecutionModel::GLCompute),
        "vertex" => Ok(ExecutionModel::Vertex),
        "pixel" => Ok(ExecutionModel::Fragment),
        _ => Err(Error::unsupported(format!("HLSL's `{name}` stage"))
            .help("compute, vertex and pixel shaders can be compiled")),
    }
}

/// Whether something follows a vector of three inside the type. In a `cbuffer`, clang pads as if
/// such a vector ended with its third lane, and then addresses as if it had a fourth.
fn follows_three_lanes(types: &Types, ty: Ty) -> bool {
    let mut pending = vec![(ty, false)];
    let mut seen = rustc_hash::FxHashSet::default();
    while let Some((ty, is_followed)) = pending.pop() {
        match &types[ty] {
            _ if !seen.insert((ty, is_followed)) => {}
            ast::Type::Vector(3, _) if is_followed => return true,
            &ast::Type::Array(len, element) => pending.push((element, is_followed || len > 1)),
            ast::Type::Struct { members, .. } => pending.extend(
                (1..).zip(members).map(|(n, &member)| (member, is_followed || n < members.len())),
            ),
            _ => {}
        }
    }
    false
}

impl Describer<'_> {
    pub fn shader_notes(&mut self) -> Result<Notes> {
        let (found, mut notes) = (self.source.module_metadata()?, Notes::default());
        for &(symbol, _, node) in found.attached.iter().filter(|it| it.1 == MdKind::Decorations) {
            let list = self.members(Some(node))?;
            let decorate = |rest: Vec<Operand>| Note {
                op: Op::Decorate,
                operands: [vec![Operand::This], rest].concat(),
            };
            notes.insert(symbol, self.decorations(&list)?.into_iter().map(decorate).collect());
        }
        for &node in found.named.iter().filter(|it| it.0 == "hlsl.cbs").flat_map(|it| &it.1) {
            let mut symbols = Vec::new();
            for member in self.members(Some(node))? {
                // A member that nothing uses may have been dropped.
                symbols.push(if let Node::Symbol(id) = self.node(member)? {
                    Some(id)
                } else {
                    None
                });
            }
            if let [Some(buffer), members @ ..] = &symbols[..] {
                self.constant_buffer(*buffer, members, &mut notes)?;
            }
        }
        Ok(notes)
    }

    fn constant_buffer(
        &mut self,
        buffer: SymbolId,
        members: &[Option<SymbolId>],
        notes: &mut Notes,
    ) -> Result<()> {
        let (types, buffer) = (&self.input.types, &self.input.symbols[buffer.0 as usize]);
        let layout = match &types[buffer.ty] {
            ast::Type::Target { types: inner, .. } => inner.first().map(|&layout| &types[layout]),
            _ => None,
        };
        let Some(ast::Type::Struct { members: fields, .. }) = layout else {
            return Err(Error::unsupported(format!("the layout of `{}`", plain_name(buffer)))
                .help("compile the shader with clang 22"));
        };
        let mut holder = Note::decorate(Operand::This, Decoration::UserSemantic, &[]);
        holder.operands.push(Operand::Text(self.out.module.names.intern(plain_name(buffer))));
        let (mut members, mut end) = (members.iter(), Some(0u64));
        for &field in fields {
            let shape = self.out.shape(types, field)?;
            let offset = end.filter(|_| !follows_three_lanes(types, field));
            let size = shape.leaf().map_or(shape.size, |leaf| leaf.store_size(64).into());
            end = offset.and_then(|offset| offset.checked_add(size));
            if padding(&types[field]).is_none()
                && let Some(&Some(member)) = members.next()
            {
                let offset = offset.and_then(|offset| u32::try_from(offset).ok());
                let offset =
                    offset.map(|at| Note::decorate(Operand::This, Decoration::Offset, &[at]));
                notes.insert(member, [holder.clone()].into_iter().chain(offset).collect());
            }
        }
        Ok(())
    }
}

impl Output {
    /// Fills in what a shader's symbol declares.
    pub(super) fn describe_for_shader(
        &mut self,
        input: &ast::Module,
        id: SymbolId,
        symbol: Symbol,
        notes: &mut Notes,
    ) -> Result<()> {
        let (types, source) = (&input.types, &input.symbols[id.0 as usize]);
        let mut declared =
            Declared { ty: Type::VOID, notes: notes.remove(&id).unwrap_or_default() };
        if let Some(name) = source.setting("hlsl.shader") {
            let operands = vec![Operand::Word(stage(name)? as u32)];
            declared.notes.push(Note { op: Op::EntryPoint, operands });
        } else if let Space::INPUT | Space::OUTPUT = source.space {
            declared.ty = self.declared_value(types, source.ty)?.unwrap_or_default();
        } else if let ast::Type::Function { result, params, .. } = &types[source.ty]
            && source.name.starts_with("llvm.spv.resource.")
        {
            let is_target = |&&ty: &&Ty| matches!(types[ty], ast::Type::Target { .. });
            if let Some(&handle) = [result].into_iter().chain(params).find(is_target) {
                declared = self.resource(types, handle)?;
            }
        }
        *self.module.declared_mut(symbol) = declared;
        Ok(())
    }

    fn resource(&mut self, types: &Types, handle: Ty) -> Result<Declared> {
        let unknown = || Error::unsupported(format!("the resource `{}`", types.spell(handle)));
        let ast::Type::Target { name, types: inner, numbers } = &types[handle] else {
            return Err(unknown());
        };
        let mut notes = Vec::new();
        let compound = match (&name[..], &inner[..], &numbers[..]) {
            ("spirv.VulkanBuffer", &[contents], &[class, writable]) => {
                let element = match types[contents] {
                    ast::Type::Array(0, element) => element,
                    _ => contents,
                };
                let bytes = Compound::Array(Type::I8, self.shape(types, element)?.size);
                let space = Space::of(StorageClass::from_u32(class).ok_or_else(unknown)?);
                let read_only = Note::decorate(Operand::This, Decoration::NonWritable, &[]);
                notes.extend((writable == 0).then_some(read_only));
                Compound::Pointer(space, self.module.define_unnamed(bytes))
            }
            ("spirv.Image" | "spirv.SignedImage", &[texel], [_, _, _, _, _, _]) => {
                let texel = self.shape(types, texel)?.leaf();
                let mut texel =
                    texel.filter(|ty| [Type::F32, Type::I32].contains(ty)).ok_or_else(unknown)?;
                if &name[..] == "spirv.SignedImage" {
                    let operands = vec![Operand::Word(32), Operand::Word(1)];
                    let signed = Compound::Spirv(Note { op: Op::TypeInt, operands });
                    texel = self.module.define_unnamed(signed);
                }
                let words = numbers.iter().map(|&word| Operand::Word(word));
                let operands = [Operand::Type(texel)].into_iter().chain(words).collect();
                Compound::Spirv(Note { op: Op::TypeImage, operands })
            }
            _ => return Err(unknown()),
        };
        Ok(Declared { ty: self.module.define_unnamed(compound), notes })
    }
}
