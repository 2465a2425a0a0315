//! The arrays of words that hold objects on the device.

use spirant_ir::{Access, Builder, Flags, Global, GlobalData, Module, Op, Space, Type, Value};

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
        Backing { global: self.global, space: Space::PRIVATE }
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

/// A global seen as an array of words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Backing {
    pub global: Global,
    pub space: Space,
}

impl Backing {
    pub fn element(self, b: &mut Builder<'_>, word: Value) -> Value {
        b.element(self.global, self.space, Type::I32, word)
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
    pub scratch: Backing,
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
