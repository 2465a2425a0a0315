//! LLVM's types, interned so that equal types have one handle.

use std::ops::Index;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirant_ir::{Float, Space};

/// An index into [`Types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ty(pub u32);

impl Ty {
    pub const VOID: Self = Self(0);
    pub const BOOL: Self = Self(1);
    pub const I32: Self = Self(2);
    /// A pointer in space 0.
    pub const PTR: Self = Self(3);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    /// Of any width.
    Int(u32),
    Float(Float),
    /// A typed pointer loses its pointee, unless it stands for a target type.
    Ptr(Space),
    Vector(u32, Ty),
    /// A vector of a multiple of this many lanes.
    Scalable(u32, Ty),
    Array(u64, Ty),
    Struct {
        members: SmallVec<[Ty; 4]>,
        packed: bool,
    },
    /// A named struct with no body, or none yet.
    Opaque,
    Function {
        result: Ty,
        params: SmallVec<[Ty; 4]>,
        variadic: bool,
    },
    /// `target("name", types..., numbers...)`.
    Target {
        name: Box<str>,
        types: Box<[Ty]>,
        numbers: Box<[u32]>,
    },
    Label,
    Metadata,
    Token,
    /// `ppc_fp128`, `x86_amx` or `x86_mmx`, by that name.
    Foreign(&'static str),
}

/// The types of a module. Index it with a [`Ty`].
pub struct Types {
    types: Vec<Type>,
    index: FxHashMap<Type, Ty>,
    /// The names of structs, by rising handle.
    names: Vec<(Ty, String)>,
}

impl Default for Types {
    fn default() -> Self {
        let mut types = Self { types: Vec::new(), index: FxHashMap::default(), names: Vec::new() };
        for ty in [Type::Void, Type::Int(1), Type::Int(32), Type::Ptr(Space::FUNCTION)] {
            types.intern(ty);
        }
        types
    }
}

impl Types {
    pub fn intern(&mut self, ty: Type) -> Ty {
        *self.index.entry(ty).or_insert_with_key(|ty| {
            self.types.push(ty.clone());
            Ty(self.types.len() as u32 - 1)
        })
    }

    /// Adds a named struct, which equals no other type and is opaque until it is defined.
    pub fn declare(&mut self, name: String) -> Ty {
        let ty = Ty(self.types.len() as u32);
        self.types.push(Type::Opaque);
        self.names.push((ty, name));
        ty
    }

    /// The name of a struct, which is empty if it has only a number.
    pub fn name_mut(&mut self, ty: Ty) -> Option<&mut String> {
        self.name_index(ty).map(|index| &mut self.names[index].1)
    }

    /// The name of a struct, or the empty string.
    pub fn name(&self, ty: Ty) -> &str {
        self.name_index(ty).map_or("", |index| &self.names[index].1)
    }

    fn name_index(&self, ty: Ty) -> Option<usize> {
        self.names.binary_search_by_key(&ty.0, |named| named.0.0).ok()
    }

    /// What a typed pointer is.
    pub fn pointer_to(&mut self, pointee: Ty, space: Space) -> Type {
        let name = self.name(pointee);
        if self[pointee] != Type::Opaque || !name.starts_with(['o', 's']) {
            return Type::Ptr(space);
        }
        let name = name.to_owned();
        self.handle_named(&name).unwrap_or(Type::Ptr(space))
    }

    /// Gives a named struct its body.
    pub fn define(&mut self, named: Ty, body: Type) {
        self.types[named.0 as usize] = body;
    }

    /// The type of a vector's lanes; any other type is its own.
    pub fn element(&self, ty: Ty) -> Ty {
        match self[ty] {
            Type::Vector(_, element) | Type::Scalable(_, element) => element,
            _ => ty,
        }
    }

    /// A vector of `element` as long as `shape`, or `element` if that is no vector.
    pub fn shaped(&mut self, shape: Ty, element: Ty) -> Ty {
        match self[shape] {
            Type::Vector(lanes, _) => self.intern(Type::Vector(lanes, element)),
            Type::Scalable(lanes, _) => self.intern(Type::Scalable(lanes, element)),
            _ => element,
        }
    }

    /// The type of one member of a struct or array.
    pub fn member(&self, ty: Ty, index: u32) -> Option<Ty> {
        match &self[ty] {
            Type::Struct { members, .. } => members.get(index as usize).copied(),
            &Type::Array(len, element) if u64::from(index) < len => Some(element),
            _ => None,
        }
    }

    /// Whether these are all the members of a struct, array or vector.
    pub fn has_members(&self, ty: Ty, mut found: impl ExactSizeIterator<Item = Ty>) -> bool {
        let (len, element) = match self[ty] {
            Type::Struct { ref members, .. } => return found.eq(members.iter().copied()),
            Type::Array(len, element) => (len, element),
            Type::Vector(lanes, element) => (lanes.into(), element),
            _ => return false,
        };
        found.len() as u64 == len && found.all(|member| member == element)
    }

    /// A type as LLVM writes it, but with named structs spelled out and a long one cut short.
    pub fn spell(&self, ty: Ty) -> String {
        let mut text = String::new();
        self.spell_into(ty, &mut text, 0);
        text
    }

    fn spell_into(&self, ty: Ty, text: &mut String, depth: u32) {
        let mut around = |open: &str, inner: &[Ty], close: &str| {
            text.push_str(open);
            for (n, &ty) in inner.iter().enumerate() {
                text.push_str(if n == 0 { "" } else { ", " });
                if depth == 16 || text.len() > 1000 {
                    text.push_str("...");
                    break;
                }
                self.spell_into(ty, text, depth + 1);
            }
            text.push_str(close);
        };
        let word = match &self[ty] {
            Type::Int(bits) => &format!("i{bits}"),
            Type::Float(format) => {
                ["half", "bfloat", "float", "double", "x86_fp80", "fp128"][*format as usize]
            }
            Type::Ptr(Space::FUNCTION) => "ptr",
            Type::Ptr(space) => &format!("ptr addrspace({})", space.0),
            Type::Vector(lanes, lane) => return around(&format!("<{lanes} x "), &[*lane], ">"),
            Type::Scalable(n, lane) => return around(&format!("<vscale x {n} x "), &[*lane], ">"),
            Type::Array(len, element) => return around(&format!("[{len} x "), &[*element], "]"),
            Type::Struct { members, packed: false } => return around("{ ", members, " }"),
            Type::Struct { members, packed: true } => return around("<{ ", members, " }>"),
            Type::Function { result, params, .. } => {
                around("", &[*result], " ");
                return around("(", params, ")");
            }
            Type::Target { name, types, numbers } => {
                let comma = if types.is_empty() { "" } else { ", " };
                around(&format!("target(\"{name}\"{comma}"), types, "");
                text.extend(numbers.iter().map(|number| format!(", {number}")));
                ")"
            }
            Type::Void => "void",
            Type::Opaque => "opaque",
            Type::Label => "label",
            Type::Metadata => "metadata",
            Type::Token => "token",
            Type::Foreign(name) => name,
        };
        text.push_str(word);
    }

    /// The result of a `cmpxchg` of `ty`.
    pub fn with_flag(&mut self, ty: Ty) -> Ty {
        self.intern(Type::Struct { members: smallvec::smallvec![ty, Ty::BOOL], packed: false })
    }
}

impl Index<Ty> for Types {
    type Output = Type;
    fn index(&self, ty: Ty) -> &Type {
        &self.types[ty.0 as usize]
    }
}
