//! A module: functions, globals, entry points, and what passes have established about them.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use crate::{
    Access, Arena, Body, Compound, Declared, Func, Global, Loc, Location, Name, Names, Note, Space,
    Type, debug,
};

/// How a symbol is seen from other modules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Linkage {
    /// Not at all.
    #[default]
    Internal,
    /// Exported if it is defined here, and imported if not.
    External,
    /// Like `External`, but another definition may take its place.
    Weak,
}

/// A function's parameters and results, with aggregates flattened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The parameters.
    pub params: Vec<Type>,
    /// The results.
    pub results: Vec<Type>,
}

impl Signature {
    /// The type of a call.
    pub fn call_type(&self) -> Type {
        match self.results[..] {
            [] => Type::VOID,
            [ty] => ty,
            _ => Type::TUPLE,
        }
    }
}

/// What the source says about a parameter of a kernel or exported function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParamAttrs {
    /// Its name, or the empty one.
    pub name: Name,
    /// Nothing is written through it.
    pub read_only: bool,
    /// It points to a value of this size and alignment that is passed by copy. The copy is already
    /// explicit in the callee.
    pub by_value: Option<(u64, Access)>,
}

bitflags::bitflags! {
    /// What the source says about a function.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FuncFlags: u8 {
        /// It has a kernel's calling convention.
        const KERNEL = 1;
        /// It asks to be inlined always.
        const INLINE = 1 << 1;
        /// It asks never to be inlined.
        const NO_INLINE = 1 << 2;
        /// It is seldom called.
        const COLD = 1 << 3;
        /// It never returns.
        const NO_RETURN = 1 << 4;
        /// It takes more arguments than its signature has.
        const VARIADIC = 1 << 5;
    }
}

/// A function, defined or only declared.
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// Its symbol. Names of internal symbols need not be unique.
    pub name: String,
    /// Its type.
    pub signature: Signature,
    /// Either empty, or one per parameter.
    pub param_attrs: Vec<ParamAttrs>,
    /// How other modules see it.
    pub linkage: Linkage,
    /// What the source says about it.
    pub flags: FuncFlags,
    /// The workgroup size that the source requires, if it is a kernel.
    pub workgroup_size: Option<[u32; 3]>,
    /// The address that it must have when interpreted, because a device's data refers to it.
    pub address: Option<u64>,
    /// Its type before flattening, decorations and execution modes.
    pub declared: Declared,
    /// Where it is defined.
    pub loc: Loc,
    /// Its code.
    pub body: Option<Body>,
}

impl Function {
    /// An internal function whose entry block is yet to be filled.
    pub fn new(name: impl Into<String>, params: &[Type], results: &[Type]) -> Self {
        Self {
            name: name.into(),
            signature: Signature { params: params.to_vec(), results: results.to_vec() },
            body: Some(Body::new(params)),
            ..Self::default()
        }
    }
}

/// Something with an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symbol {
    /// A function.
    Func(Func),
    /// A global.
    Global(Global),
}

/// An address inside a global's initial value. The bytes under it are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reloc {
    /// Where in the global it is.
    pub offset: u64,
    /// What it points to.
    pub target: Symbol,
    /// Bytes past the target's start.
    pub addend: i64,
    /// It is not a pointer but a 32-bit distance from the start of the global that holds it.
    pub relative: bool,
}

/// The initial value of a global, little-endian.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Init {
    /// The first bytes; the rest are zero.
    pub bytes: Vec<u8>,
    /// Addresses, by rising offset.
    pub relocs: Vec<Reloc>,
}

/// Where the host binds a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Binding {
    /// The descriptor set.
    pub set: u32,
    /// The binding within it.
    pub binding: u32,
}

bitflags::bitflags! {
    /// What is known about a global.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct GlobalFlags: u8 {
        /// Nothing writes it during a launch.
        const READ_ONLY = 1;
        /// Invocations may read what others wrote to it during the launch.
        const COHERENT = 1 << 1;
        /// It is declared here and defined elsewhere.
        const IMPORTED = 1 << 2;
        /// It is private, but will be part of a buffer.
        const SCRATCH = 1 << 3;
        /// It is part of an explicit shader's interface, and is written as it was declared.
        const INTERFACE = 1 << 4;
    }
}

/// A global variable.
///
/// Its space says who shares it. One with a binding, and the one in [`Space::PUSH_CONSTANT`], come
/// from the host. Each workgroup has its own copy of one in [`Space::WORKGROUP`]. Each invocation
/// has its own copy of any other, unless it is [`GlobalFlags::COHERENT`]: the launch shares that.
#[derive(Clone, Debug, PartialEq)]
pub struct GlobalData {
    /// Its symbol. Names of internal symbols need not be unique.
    pub name: String,
    /// Its address space.
    pub space: Space,
    /// Its size in bytes; 0 for a buffer, whose size the host chooses.
    pub size: u64,
    /// Its alignment.
    pub access: Access,
    /// Its initial value; with none, it starts undefined or comes from outside.
    pub init: Option<Init>,
    /// Where it is bound, if it is a buffer.
    pub binding: Option<Binding>,
    /// How other modules see it.
    pub linkage: Linkage,
    /// What is known about it.
    pub flags: GlobalFlags,
    /// The address that it must have when interpreted, because a device's data refers to it.
    pub address: Option<u64>,
    /// Its type and decorations.
    pub declared: Declared,
}

/// The bytes from one buffer to the next, in a binding that has an array of them.
pub const BUFFER_STRIDE: u64 = 16 << 20;

impl GlobalData {
    /// Whether it has [`GlobalFlags::INTERFACE`].
    pub fn is_interface(&self) -> bool {
        self.flags.contains(GlobalFlags::INTERFACE)
    }

    /// An internal, writable global that starts undefined.
    pub fn new(name: impl Into<String>, space: Space, size: u64, align: u64) -> Self {
        Self {
            name: name.into(),
            space,
            size,
            access: Access::aligned(align),
            init: None,
            binding: None,
            linkage: Linkage::Internal,
            flags: GlobalFlags::empty(),
            address: None,
            declared: Declared::default(),
        }
    }
}

/// An entry point. Its function has no parameters or results, and is never called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name that the host uses.
    pub name: String,
    /// Its code.
    pub func: Func,
    /// Invocations per workgroup.
    pub workgroup_size: [u32; 3],
    /// Whether that size is only a default, which the host may change.
    pub resizable: bool,
    /// Its stage. Its execution modes are notes on its function.
    pub stage: spirv::ExecutionModel,
    /// Whether the source names all its bindings, so that the compiler may add none.
    pub is_explicit: bool,
}

impl Entry {
    /// An explicit shader, with one invocation per workgroup.
    pub fn new(name: impl Into<String>, func: Func, stage: spirv::ExecutionModel) -> Self {
        let name = name.into();
        Self { name, func, workgroup_size: [1; 3], resizable: false, stage, is_explicit: true }
    }

    /// Whether its stage runs in workgroups.
    pub fn has_workgroups(&self) -> bool {
        use spirv::ExecutionModel::*;
        matches!(self.stage, GLCompute | TaskEXT | MeshEXT | TaskNV | MeshNV)
    }
}

bitflags::bitflags! {
    /// What passes have established. The verifier holds later passes to it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Properties: u8 {
        /// Vectors are only made (`vector`, `bitcast`), taken apart at constant lanes, and used by
        /// or given by loads, stores and SPIR-V instructions.
        const SCALAR = 1;
        /// Every pointer is an `element` of a global, used only as the address of a load, store or
        /// atomic of the element's type. There are no allocas, copies, fills or indirect calls.
        const LOGICAL = 1 << 1;
        /// Arithmetic has only the types and operations that [`Target`](crate::Target) allows.
        const LEGAL = 1 << 2;
        /// There are no reports or aborts.
        const NO_PANICS = 1 << 3;
        /// Control flow obeys SPIR-V's rules, with [`Merge`](crate::Merge)s on the headers.
        const STRUCTURED = 1 << 4;
        /// A branch to an unreachable block may be a check that is assumed to pass. It stays, for
        /// what it tells about the other side.
        const ASSUMES_CHECKS = 1 << 5;
    }
}

/// A unit of compilation. Index it with a [`Func`], [`Global`], [`Name`] or [`Loc`].
#[derive(Clone, Debug)]
pub struct Module {
    /// The functions.
    pub funcs: Arena<Func, Function>,
    /// The global variables.
    pub globals: Arena<Global, GlobalData>,
    /// The entry points.
    pub entries: Vec<Entry>,
    /// Interned strings.
    pub names: Names,
    /// Source locations. The first is [`Loc::NONE`].
    pub locations: Arena<Loc, Location>,
    /// What a debugger is told about the source.
    pub debug: debug::Info,
    /// The target triple of the input, or the empty string.
    pub triple: String,
    /// The width of every pointer: 32 or 64.
    pub pointer_bits: u32,
    /// What passes have established.
    pub properties: Properties,
    /// What opaque types stand for.
    pub compounds: FxHashMap<Name, Compound>,
    /// What [`Module::natural_layout`] gives for compounds. Members that share types would make it
    /// take exponential time.
    pub layouts: FxHashMap<Name, Option<(u64, u64)>>,
    /// The compounds that [`Module::define_unnamed`] made.
    pub unnamed: FxHashMap<Compound, Type>,
    /// The source language, and capabilities and extensions that no instruction implies.
    pub notes: Vec<Note>,
}

impl Default for Module {
    fn default() -> Self {
        let mut locations = Arena::default();
        locations.push(Location::default());
        Self {
            funcs: Arena::default(),
            globals: Arena::default(),
            entries: Vec::new(),
            names: Names::default(),
            locations,
            debug: debug::Info::default(),
            triple: String::new(),
            pointer_bits: 64,
            properties: Properties::empty(),
            compounds: FxHashMap::default(),
            layouts: FxHashMap::default(),
            unnamed: FxHashMap::default(),
            notes: Vec::new(),
        }
    }
}

impl Module {
    /// The integer that is as wide as a pointer.
    pub fn size_type(&self) -> Type {
        Type::int(self.pointer_bits)
    }

    /// Whether the entry point is an explicit shader.
    pub fn is_explicit(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_explicit)
    }

    /// The first function with this symbol.
    pub fn find_func(&self, name: &str) -> Option<Func> {
        self.funcs.iter().find(|(_, function)| function.name == name).map(|(func, _)| func)
    }

    /// What the source declares about a symbol, to change.
    pub fn declared_mut(&mut self, symbol: Symbol) -> &mut Declared {
        match symbol {
            Symbol::Func(func) => &mut self[func].declared,
            Symbol::Global(global) => &mut self[global].declared,
        }
    }

    /// The bodies of the defined functions.
    pub fn bodies(&self) -> impl Iterator<Item = (Func, &Body)> {
        self.funcs.iter().filter_map(|(func, function)| Some((func, function.body.as_ref()?)))
    }

    /// The values of all bodies, garbage included.
    pub fn value_count(&self) -> usize {
        self.bodies().map(|(_, body)| body.values.len()).sum()
    }

    /// The bodies of the defined functions, to change.
    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.funcs.values_mut().filter_map(|function| function.body.as_mut())
    }

    /// Visits each body that exists now, together with the rest of the module. Meanwhile that one
    /// function looks undefined.
    pub fn edit_bodies<E>(
        &mut self,
        mut edit: impl FnMut(&mut Self, Func, &mut Body) -> Result<(), E>,
    ) -> Result<(), E> {
        for func in self.funcs.keys() {
            if let Some(mut body) = self.funcs[func].body.take() {
                let result = edit(self, func, &mut body);
                self.funcs[func].body = Some(body);
                result?;
            }
        }
        Ok(())
    }
}

macro_rules! index {
    ($key:ty, $field:ident, $item:ty $(, $mutable:ident)?) => {
        impl Index<$key> for Module {
            type Output = $item;
            #[inline]
            fn index(&self, key: $key) -> &$item {
                &self.$field[key]
            }
        }
        $(impl $mutable<$key> for Module {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut $item {
                &mut self.$field[key]
            }
        })?
    };
}
index!(Func, funcs, Function, IndexMut);
index!(Global, globals, GlobalData, IndexMut);
index!(Name, names, str);
index!(Loc, locations, Location);
