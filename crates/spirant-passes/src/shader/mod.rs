//! The interface of an explicit shader: one whose source names its stage and its bindings.
//!
//! A front end declares each variable here, and then uses it as ordinary memory. `lower-memory`
//! finds the variables that each access and each SPIR-V instruction can lead to.
//!
//! A handle, such as an image, is a pointer: the address of its 8-byte element in a descriptor
//! variable. That element holds its own address, so handles are copied and chosen like any pointer.
//! A SPIR-V instruction takes one as `Op::Pointee` of the handle's type, and takes another variable
//! as `Op::Pointee(Type::VOID)`.

pub(crate) mod glsl;
mod interpret;

pub use interpret::fit_to_interpreter;
use spirant_ir::{
    Binding, Compound, Global, GlobalData, GlobalFlags, Init, Module, Note, Operand, Reloc, Space,
    Symbol, Type,
};
use spirv::{Op, StorageClass};

/// The bytes from one buffer of an array to the next, and so the most that each can hold.
pub const BUFFER_STRIDE: u64 = spirant_ir::BUFFER_STRIDE;

/// How many descriptors a binding has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// One, which is no array.
    One,
    /// An array of this many.
    Fixed(u32),
    /// An array of as many as the host binds.
    Runtime,
}

/// What a buffer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffer {
    /// A storage buffer, of any size.
    Storage {
        /// Whether the source may write it.
        writable: bool,
    },
    /// A uniform buffer.
    Uniform {
        /// Its bytes.
        size: u64,
    },
}

/// The signed counterpart of an integer scalar or vector.
pub fn signed(module: &mut Module, ty: Type) -> Type {
    let scalar = vec![Operand::Word(ty.bits()), Operand::Word(1)];
    let scalar = module.define_unnamed(Compound::Spirv(Note { op: Op::TypeInt, operands: scalar }));
    if ty.is_vector() { repeat(module, Op::TypeVector, scalar, ty.lanes()) } else { scalar }
}

/// A matrix of `count` columns.
pub fn matrix(module: &mut Module, column: Type, count: u32) -> Type {
    repeat(module, Op::TypeMatrix, column, count)
}

fn repeat(module: &mut Module, op: Op, part: Type, count: u32) -> Type {
    let operands = vec![Operand::Type(part), Operand::Word(count)];
    module.define_unnamed(Compound::Spirv(Note { op, operands }))
}

fn declare(name: &str, space: Space, size: u64, read_only: bool) -> GlobalData {
    let mut data = GlobalData::new(name, space, size, 16);
    data.flags = GlobalFlags::INTERFACE;
    data.flags.set(GlobalFlags::READ_ONLY, read_only);
    data
}

/// An array with no length is a runtime array.
fn counted(module: &mut Module, ty: Type, count: Count) -> Type {
    match count {
        Count::One => ty,
        Count::Fixed(len) => module.define_unnamed(Compound::Array(ty, len.max(1).into())),
        Count::Runtime => module.define_unnamed(Compound::Array(ty, 0)),
    }
}

/// An input, an output, a payload or a ray query. In memory its scalars lie end to end, a word
/// each or two for 64 bits.
pub fn variable(
    module: &mut Module,
    name: &str,
    class: StorageClass,
    ty: Type,
    notes: Vec<Note>,
) -> Global {
    // Whether an invocation is a helper changes as it runs.
    let is_helper = Note::decorate(
        Operand::This,
        spirv::Decoration::BuiltIn,
        &[spirv::BuiltIn::HelperInvocation as u32],
    );
    let read_only = class == StorageClass::Input && !notes.contains(&is_helper);
    let mut data =
        declare(name, Space::of(class), module.packed_words(ty).saturating_mul(4), read_only);
    (data.declared.ty, data.declared.notes) = (ty, notes);
    module.globals.push(data)
}

/// The built-in that a variable is, if any.
pub fn built_in(data: &GlobalData) -> Option<spirv::BuiltIn> {
    const BUILT_IN: u32 = spirv::Decoration::BuiltIn as u32;
    data.declared.notes.iter().find_map(|note| match (note.op, &note.operands[..]) {
        (Op::Decorate, &[_, Operand::Word(BUILT_IN), Operand::Word(it)]) => {
            spirv::BuiltIn::from_u32(it)
        }
        _ => None,
    })
}

/// A buffer, or an array of them that lie [`BUFFER_STRIDE`] apart.
pub fn buffer(
    module: &mut Module,
    name: &str,
    binding: Binding,
    kind: Buffer,
    count: Count,
) -> Global {
    let mut data = match kind {
        Buffer::Storage { writable } => declare(name, Space::STORAGE_BUFFER, 0, !writable),
        Buffer::Uniform { size } => declare(name, Space::UNIFORM, size, true),
    };
    (data.binding, data.declared.ty) = (Some(binding), counted(module, Type::I32, count));
    module.globals.push(data)
}

/// The block of push constants.
pub fn push_constants(module: &mut Module, name: &str, size: u64) -> Global {
    module.globals.push(declare(name, Space::PUSH_CONSTANT, size, true))
}

/// An image, a sampler, both together or an acceleration structure, or an array of them.
pub fn descriptor(
    module: &mut Module,
    name: &str,
    binding: Binding,
    ty: Type,
    count: Count,
    notes: Vec<Note>,
) -> Global {
    let mut data = declare(name, Space::UNIFORM_CONSTANT, 1 << 31, false);
    (data.binding, data.declared.notes) = (Some(binding), notes);
    data.declared.ty = counted(module, ty, count);
    let global = module.globals.push(data);
    // The first element stands for them all: it tells the analyses that memory holds the address.
    let own = Reloc { offset: 0, target: Symbol::Global(global), addend: 0, relative: false };
    module[global].init = Some(Init { bytes: Vec::new(), relocs: vec![own] });
    global
}
