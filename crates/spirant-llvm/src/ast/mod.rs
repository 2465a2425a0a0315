//! LLVM IR as both parsers give it and as the translator takes it.
//!
//! A parser gives a [`Module`] of types, symbols and constants, and a [`Source`] that parses bodies
//! and metadata on demand. It checks syntax only: the translator checks every [`Value`], block
//! number, operand count and type. Handles of the other kinds, and [`List`]s, must be in range.

mod code;
mod dwarf;
mod handles;
mod metadata;
mod types;

pub use code::{Atomic, Body, DebugLoc, Inst, Op, fast_math, scope_named};
pub use dwarf::{
    Dwarf, DwarfKind, Watch, Watched, dwarf_number, encoding, flag, language, operation, tag,
};
pub use metadata::{Attachment, Location, Md, MdKind, ModuleMetadata, Node, PerParam, is_wanted};
use spirant_ir::limits::Budget;
pub use spirant_ir::limits::DEPTH as MAX_DEPTH;
use spirant_ir::{Access, Flags, FuncFlags, Result, Space};
pub use spirv::FunctionParameterAttribute as Mark;
pub use types::{Ty, Type, Types};

/// What a parser has left unread.
pub trait Source {
    /// Parses the body of a defined function. It may add types and declarations, but no values, to
    /// the module.
    fn body(&mut self, module: &mut Module, symbol: SymbolId) -> Result<Body>;

    /// Parses one metadata node, without those that it refers to.
    fn metadata(&mut self, module: &Module, node: Md) -> Result<Node>;

    /// Finds the named metadata that [`is_wanted`], and what is attached outside bodies.
    fn module_metadata(&mut self) -> Result<ModuleMetadata>;

    /// Handles below this mean the same in every body. The others last until the next is parsed.
    fn shared_metadata(&self) -> u32;

    /// The line and column of an instruction of the last body, if the source has lines.
    fn place(&self, _inst: usize) -> Option<(u32, u32)> {
        None
    }
}

/// Everything outside function bodies and metadata.
#[derive(Default)]
pub struct Module {
    /// The target triple, or the empty string.
    pub triple: String,
    /// The data layout, or the empty string.
    pub layout: String,
    pub types: Types,
    /// In any order, so long as those of one kind are in the source's.
    pub symbols: Vec<Symbol>,
    /// The symbols' addresses and the constants outside bodies.
    pub pool: Pool,
    /// Whether bodies are to be parsed with the values of their variables.
    pub wants_watches: bool,
    /// For what the parser makes. The translator has another.
    pub budget: Budget,
    pub input_bytes: usize,
}

impl Module {
    /// An empty one, for an input of this many bytes.
    pub fn new(input_bytes: usize) -> Self {
        Self { budget: Budget::new(input_bytes), input_bytes, ..Self::default() }
    }

    /// Pays for parsing a metadata node of this many bytes, which any number of others may name.
    pub fn spend_on_node(&self, bytes: usize) -> Result<()> {
        self.budget.spend(2 * Budget::PART + bytes)
    }
}

/// An index into [`Module::symbols`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolId(pub u32);

pub struct Symbol {
    /// Empty for a numbered symbol.
    pub name: String,
    pub linkage: Linkage,
    pub space: Space,
    /// The type of the variable, function or aliasee.
    pub ty: Ty,
    pub kind: SymbolKind,
    /// The attributes in quotes whose keys are [`wanted`](is_wanted_key).
    pub settings: Vec<Setting>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    /// `private` or `internal`.
    Internal,
    /// `external` or `appending`.
    External,
    /// `available_externally`.
    Available,
    /// Any other.
    Weak,
}

/// A key, and its value or the empty string.
pub type Setting = (String, String);

pub fn is_wanted_key(key: &[u8]) -> bool {
    key.starts_with(b"hlsl.") || key.starts_with(b"VC") || key == b"referenced-indirectly"
}

impl Symbol {
    pub fn setting(&self, key: &str) -> Option<&str> {
        self.settings.iter().find(|setting| setting.0 == key).map(|setting| &setting.1[..])
    }

    pub fn is_defined(&self) -> bool {
        use SymbolKind::*;
        matches!(
            self.kind,
            Function { defined: true, .. } | Variable { init: Some(_), .. } | Alias(_)
        )
    }

    /// Whether it has a kernel's calling convention, or is a shader.
    pub fn is_kernel(&self) -> bool {
        matches!(self.kind, SymbolKind::Function { flags, .. }
            if flags.contains(FuncFlags::KERNEL) || self.setting("hlsl.shader").is_some())
    }
}

pub enum SymbolKind {
    Function {
        defined: bool,
        /// All but `VARIADIC`, which the type gives. `INLINE` is `alwaysinline`; `KERNEL` is the
        /// convention `spir_kernel` (76), `amdgpu_kernel` (91) or `ptx_kernel` (71).
        flags: FuncFlags,
        /// Those left out at the end have no attributes.
        params: Vec<ParamAttrs>,
        result: Marks,
    },
    Variable {
        init: Option<Value>,
        constant: bool,
        align: Option<Access>,
    },
    Alias(Value),
    /// A function chosen by the loader.
    IFunc,
}

#[derive(Clone, Copy, Default)]
pub struct ParamAttrs {
    pub marks: Marks,
    /// The type in `byval` or `sret`.
    pub pointee: Option<Ty>,
    pub align: Option<Access>,
    /// Bytes; 0 if none are promised.
    pub dereferenceable: u32,
}

/// A set of the attributes that SPIR-V has too.
#[derive(Clone, Copy, Default)]
pub struct Marks(u8);

impl Marks {
    pub fn insert(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u8;
    }

    pub fn contains(self, mark: Mark) -> bool {
        self.0 >> mark as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        (0..8).filter_map(Mark::from_u32).filter(move |&mark| self.contains(mark))
    }
}

/// A value's number, as in bitcode: those of the module's pool, then those of the body's. It may
/// be used before it is defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub u32);

/// A run of items in one of the vectors of the [`Pool`] that holds its owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct List {
    pub start: u32,
    pub end: u32,
}

impl List {
    /// Appends `new` to `items`.
    pub fn push<T>(items: &mut Vec<T>, new: impl IntoIterator<Item = T>) -> Self {
        let start = items.len();
        items.extend(new);
        Self::since(items, start)
    }

    /// The items that were appended since there were `start`.
    pub fn since<T>(items: &[T], start: usize) -> Self {
        Self { start: start as u32, end: items.len() as u32 }
    }

    pub fn of<T>(self, items: &[T]) -> &[T] {
        &items[self.start as usize..self.end as usize]
    }
}

/// The values of the module or of one body.
#[derive(Default)]
pub struct Pool {
    /// The number of the first value: 0 in the module, and the module's count in a body.
    pub first: u32,
    pub values: Vec<(Ty, Def)>,
    pub operands: Vec<Value>,
    /// Block numbers and member indices.
    pub numbers: Vec<u32>,
    pub bytes: Vec<u8>,
}

impl Pool {
    pub fn push(&mut self, ty: Ty, def: Def) -> Value {
        self.values.push((ty, def));
        Value(self.first + self.values.len() as u32 - 1)
    }

    /// The type and definition of a value, if it is in this pool.
    pub fn get(&self, value: Value) -> Option<(Ty, Def)> {
        self.values.get(value.0.checked_sub(self.first)? as usize).copied()
    }
}

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Def {
    /// A parameter, or an instruction's result. A body's first values are its parameters.
    Local,
    Symbol(SymbolId),
    /// `undef` or `poison`; also an argument of type `label`, or of type `metadata` and unused.
    Undef,
    /// An argument of type `metadata`. One that wraps a value is `Same`, if watches are wanted.
    Metadata(Md),
    /// `zeroinitializer`, `null` or `none`.
    Zero,
    /// An integer, sign-extended or cut to its width, or the bits of a float. In a vector type it
    /// fills every lane.
    Bits(i64),
    /// Like `Bits`, but in [`Pool::bytes`], little-endian and zero-extended.
    Wide(List),
    /// An array or vector of integers or floats of whole bytes, in [`Pool::bytes`], little-endian.
    Data(List),
    /// The members of a struct, array or vector, in [`Pool::operands`].
    Aggregate(List),
    /// A vector with this constant in every lane.
    Splat(Value),
    /// A constant expression, with an instruction's operands.
    Expr(Op, Flags, List),
    /// Another constant under a new name: `dso_local_equivalent`, `no_cfi` or `ptrauth`.
    Same(Value),
    /// The address of the block with this number, in whichever function.
    BlockAddress(u32),
    /// Inline assembly. Both texts are in [`Pool::bytes`].
    Asm {
        text: List,
        constraints: List,
        side_effect: bool,
    },
}
