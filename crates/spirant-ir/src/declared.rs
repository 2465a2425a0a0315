//! What SPIR-V says about a module beyond its code: the types that other modules and the host see,
//! decorations and execution modes. Passes that rewrite code need not look at any of it.

use smallvec::SmallVec;

use crate::{Module, Name, Space, Type, TypeKind};

/// An operand of a [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// A literal or an enumerant.
    Word(u32),
    /// A literal string.
    Text(Name),
    /// The id of an `OpString`.
    String(Name),
    /// The id of a type.
    Type(Type),
    /// The id of a scalar constant with these bits.
    Constant(Type, u64),
    /// The id of the function or global that holds the note.
    This,
    /// The id of one of that function's parameters, counted as its declared type counts them.
    Param(u32),
}

/// A SPIR-V instruction that stands outside function bodies, less its result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    /// The instruction, which also says in which section it goes.
    pub op: spirv::Op,
    /// Its operands.
    pub operands: Vec<Operand>,
}

impl Note {
    /// An `OpDecorate` of `target`, with literal operands.
    pub fn decorate(target: Operand, decoration: spirv::Decoration, words: &[u32]) -> Self {
        let words = [decoration as u32].into_iter().chain(words.iter().copied());
        let operands = [target].into_iter().chain(words.map(Operand::Word)).collect();
        Self { op: spirv::Op::Decorate, operands }
    }
}

/// What an opaque type stands for.
///
/// Only [`Compound::Spirv`] is ever the type of an ordinary value. The others describe interfaces,
/// pointees, and the results of SPIR-V instructions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Compound {
    /// A struct, laid out as in OpenCL C.
    Struct {
        /// Its members.
        members: Vec<Type>,
        /// Whether they have no padding between them.
        packed: bool,
    },
    /// An array of this many elements.
    Array(Type, u64),
    /// A pointer that has a pointee.
    Pointer(Space, Type),
    /// A function's result, which may be void, and its parameters.
    Function(Type, Vec<Type>),
    /// The type that this instruction declares: an image, a sampler, a cooperative matrix.
    Spirv(Note),
}

/// What the source declares about a function or global.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Declared {
    /// A function's [`Compound::Function`], or the type of a global's value; void if unknown. It is
    /// ignored once it no longer fits the signature or the size.
    pub ty: Type,
    /// Decorations and execution modes.
    pub notes: Vec<Note>,
}

impl Module {
    /// What a type stands for, if it is opaque and was defined.
    pub fn compound(&self, ty: Type) -> Option<&Compound> {
        let TypeKind::Opaque(name) = ty.kind() else { return None };
        self.compounds.get(&name)
    }

    /// The opaque type with this name, which is defined as `compound` unless it was before. A
    /// compound may refer only to those defined before it.
    pub fn define(&mut self, name: &str, compound: Compound) -> Type {
        let name = self.names.intern(name);
        if !self.compounds.contains_key(&name) {
            self.add_compound(name, compound);
        }
        Type::opaque(name)
    }

    /// Defines a name that is new, as a compound of types that are defined already.
    pub fn add_compound(&mut self, name: Name, compound: Compound) {
        self.compounds.insert(name, compound);
        self.layouts.insert(name, self.natural_layout(Type::opaque(name)));
    }

    /// The opaque type for `compound`, under a name that only equal compounds get.
    pub fn define_unnamed(&mut self, compound: Compound) -> Type {
        if let Some(&ty) = self.unnamed.get(&compound) {
            return ty;
        }
        let mut numbers = self.compounds.len()..;
        let name = loop {
            let name = self.names.intern(&format!("#{}", numbers.next().unwrap_or(0)));
            if !self.compounds.contains_key(&name) {
                break name;
            }
        };
        self.add_compound(name, compound.clone());
        self.unnamed.insert(compound, Type::opaque(name));
        Type::opaque(name)
    }

    /// Appends the types of the values that a declared type is flattened to. Gives `false`, and
    /// stops, once there are more than `most`.
    pub fn flatten(&self, ty: Type, most: usize, leaves: &mut SmallVec<[Type; 8]>) -> bool {
        match self.compound(ty) {
            // Empty structs can hold any number of others.
            Some(_) if self.natural_layout(ty).is_some_and(|(size, _)| size == 0) => {}
            Some(Compound::Struct { members, .. }) => {
                return members.iter().all(|&member| self.flatten(member, most, leaves));
            }
            Some(&Compound::Array(element, len)) => {
                return len <= most as u64 && (0..len).all(|_| self.flatten(element, most, leaves));
            }
            Some(&Compound::Pointer(space, _)) => leaves.push(Type::ptr(space)),
            _ => leaves.extend((ty != Type::VOID).then_some(ty)),
        }
        leaves.len() <= most
    }

    /// The type and number of the parts of an array, a matrix or a vector.
    pub fn repetition(&self, ty: Type) -> Option<(Type, u64)> {
        use spirv::Op::{TypeMatrix, TypeVector};
        match self.compound(ty) {
            Some(&Compound::Array(element, len)) => Some((element, len)),
            Some(Compound::Spirv(Note { op: TypeVector | TypeMatrix, operands })) => {
                match operands[..] {
                    [Operand::Type(part), Operand::Word(count)] => Some((part, count.into())),
                    _ => None,
                }
            }
            _ => ty.is_vector().then(|| (ty.element(), ty.lanes().into())),
        }
    }

    /// The words in a shader's variable of this type, whose scalars lie end to end.
    pub fn packed_words(&self, ty: Type) -> u64 {
        match (self.repetition(ty), self.compound(ty)) {
            (Some((part, count)), _) => self.packed_words(part).saturating_mul(count),
            (_, Some(Compound::Struct { members, .. })) => {
                members.iter().fold(0, |sum, &member| sum.saturating_add(self.packed_words(member)))
            }
            (_, Some(Compound::Spirv(Note { op: spirv::Op::TypeInt, operands }))) => {
                1 + u64::from(operands.first() == Some(&Operand::Word(64)))
            }
            _ => ty.bits().div_ceil(32).max(1).into(),
        }
    }

    /// The size and alignment that OpenCL C gives a type, if it can be in memory.
    pub fn natural_layout(&self, ty: Type) -> Option<(u64, u64)> {
        if let TypeKind::Opaque(name) = ty.kind()
            && let Some(&known) = self.layouts.get(&name)
        {
            return known;
        }
        match self.compound(ty) {
            Some(Compound::Struct { members, packed }) => {
                let (mut size, mut align) = (0u64, 1);
                for &member in members {
                    let (member_size, member_align) = self.natural_layout(member)?;
                    let member_align = if *packed { 1 } else { member_align };
                    size = size.checked_next_multiple_of(member_align)?.checked_add(member_size)?;
                    align = align.max(member_align);
                }
                Some((size.checked_next_multiple_of(align)?, align))
            }
            Some(&Compound::Array(element, len)) => {
                let (size, align) = self.natural_layout(element)?;
                Some((size.checked_mul(len)?, align))
            }
            Some(Compound::Function(..)) => None,
            _ => {
                let lane = u64::from(ty.element().store_size(self.pointer_bits));
                let is_whole = ty.bits() == 0 || u64::from(ty.bits()) == lane * 8;
                let size = lane * u64::from(ty.lanes().next_power_of_two());
                (is_whole && lane.is_power_of_two()).then_some((size, size))
            }
        }
    }
}
