//! The intermediate representation of the Spirant compiler. Internal: any version may change it.
//!
//! A [`Module`] holds [`Function`]s in SSA form with block parameters. Values are scalars or
//! vectors; there are no aggregates, because readers flatten them, and pointers have no pointee.
//! There is no poison either: where LLVM has it, the result here is some unspecified value.

pub mod analysis;
mod builder;
pub mod debug;
mod declared;
mod entity;
mod error;
pub mod eval;
mod extensions;
mod freeze;
mod function;
mod legality;
pub mod limits;
mod location;
mod module;
mod op;
mod rewrite;
mod specialize;
mod target;
pub mod text;
mod types;
mod verify;

pub use builder::Builder;
pub use declared::{Compound, Declared, Note, Operand};
pub use entity::{Arena, Block, Entity, Func, Global, Loc, Name, Table, Value, Wide};
pub use error::{Allow, Error, ErrorKind, Frame, Result};
pub use extensions::Extensions;
pub use function::{Args, BlockData, Body, Edge, Exit, Inst, Merge, Terminator};
pub use location::{Location, Names};
pub use module::{
    BUFFER_STRIDE, Binding, Entry, FuncFlags, Function, GlobalData, GlobalFlags, Init, Linkage,
    Module, ParamAttrs, Properties, Reloc, Signature, Symbol,
};
pub use op::{
    Access, AtomicOp, BinaryOp, CastOp, Effect, Flags, FloatCond, IntCond, Op, Order, OverflowOp,
    Scope, TernaryOp, UnaryOp,
};
pub use rewrite::{Replacements, Rewrite, rewrite, try_rewrite};
pub use target::{Api, Limits, Target};
pub use types::{Float, Space, Type, TypeKind};
pub use verify::verify;

/// How the name of the instruction set of objects starts. No final module may import it.
pub const OWN_SET_PREFIX: &str = "Spirant.";
