//! The arrays of words that hold objects on the device.

use spirant_ir::{
    Access, BinaryOp, Builder, Flags, Global, GlobalData, IntCond, Module, Op, Space, Type, Value,
};

const WORD: Access = Access::aligned(4);

/// A word that each invocation has to itself, and that drivers keep in a register.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variable {
    pub global: Global,
}

impl Variable {
    pub fn new(module: &mut Module, name: &str) -> Self {
        Self { global: module.globals.push(GlobalData::new(name, Space::PRIVATE, 4, 4)) }
    }

    pub fn backing(self) -> Backing {
        Backing::Array { global: self.global, space: Space::PRIVATE }
    }

    pub fn load(self, b: &mut Builder<'_>) -> Value {
        let first = b.word(0);
        self.backing().load(b, first)
    }

    pub fn store(self, b: &mut Builder<'_>, word: Value) {
        let first = b.word(0);
        self.backing().store(b, first, word);
    }
}

/// The invocation's part of the arena. The words of a workgroup's invocations are interleaved, so
/// that neighbours which use the same offset touch neighbouring memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Scratch {
    pub arena: Global,
    /// Holds the index that word 0 would have.
    pub base: Variable,
    /// Invocations in a workgroup.
    pub stride: u32,
    /// The first word that is scratch; constants have the addresses below it.
    pub first_word: u32,
}

/// How the index of a word in an address becomes an element of a global.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Backing {
    /// It is the index.
    Array { global: Global, space: Space },
    /// It is in the invocation's scratch memory.
    Scratch(Scratch),
    /// It is there or among the arena's constants.
    ScratchOrConstant(Scratch),
}

impl Backing {
    pub fn element(self, b: &mut Builder<'_>, word: Value) -> Value {
        let scratch = match self {
            Self::Array { global, space } => return b.element(global, space, Type::I32, word),
            Self::Scratch(scratch) | Self::ScratchOrConstant(scratch) => scratch,
        };
        let (base, row) =
            (scratch.base.load(b), b.binary_imm(BinaryOp::Mul, word, scratch.stride.into()));
        let mut index = b.add(base, row);
        if let Self::ScratchOrConstant(_) = self {
            let constant = b.icmp_imm(IntCond::Ult, word, scratch.first_word.into());
            index = b.select(constant, word, index);
        }
        b.element(scratch.arena, Space::STORAGE_BUFFER, Type::I32, index)
    }

    pub fn load(self, b: &mut Builder<'_>, word: Value) -> Value {
        self.load_with(b, word, Flags::empty())
    }

    pub fn store(self, b: &mut Builder<'_>, word: Value, value: Value) {
        self.store_with(b, word, value, Flags::empty());
    }

    pub fn load_with(self, b: &mut Builder<'_>, word: Value, flags: Flags) -> Value {
        let at = self.element(b, word);
        b.emit_with(Op::Load(WORD), Type::I32, &[at], flags)
    }

    pub fn store_with(self, b: &mut Builder<'_>, word: Value, value: Value, flags: Flags) {
        let at = self.element(b, word);
        b.emit_with(Op::Store(WORD), Type::VOID, &[at, value], flags);
    }
}

/// The stack of recursive calls and run-time allocas. It grows upwards.
#[derive(Clone, Copy)]
pub(crate) struct Stack {
    pub scratch: Scratch,
    /// The offset of the first free byte, a multiple of 4.
    pub top: Variable,
    /// What `top` may reach. Past it there is room for one frame of each recursive function.
    pub limit: u32,
    /// The size that the user chose.
    pub size: u32,
}

impl Stack {
    pub fn overflow_message(self) -> String {
        let size = self.size;
        format!("stack overflow: the stack of {size} bytes is full; raise it with --stack-size")
    }
}
