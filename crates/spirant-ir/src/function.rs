//! The body of a function: values, blocks and the edges between them.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Arena, Block, Effect, Flags, Func, Global, Loc, Op, Space, Type, Value, Wide};

/// A short list of values.
pub type Args = SmallVec<[Value; 4]>;

/// The definition of a value.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Inst {
    /// What it does.
    pub op: Op,
    /// The result's type.
    pub ty: Type,
    /// The operands.
    pub args: Args,
    /// Promises and requests.
    pub flags: Flags,
    /// Where it came from.
    pub loc: Loc,
}

impl Inst {
    /// An instruction with no flags or location.
    #[inline]
    pub fn new(op: Op, ty: Type, args: &[Value]) -> Self {
        Self { op, ty, args: Args::from_slice(args), flags: Flags::empty(), loc: Loc::NONE }
    }

    /// How far it may be moved, merged or dropped.
    #[inline]
    pub fn effect(&self) -> Effect {
        self.op.effect(self.flags)
    }
}

/// A jump, with a value for each parameter of its target.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Edge {
    /// The target.
    pub to: Block,
    /// The values passed.
    pub args: Args,
}

impl Edge {
    /// An edge that passes `args`.
    pub fn new(to: Block, args: &[Value]) -> Self {
        Self { to, args: Args::from_slice(args) }
    }
}

impl From<Block> for Edge {
    fn from(to: Block) -> Self {
        Self::new(to, &[])
    }
}

/// How a block ends.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub enum Exit {
    /// One edge.
    Jump,
    /// An `i1` operand; the first edge is taken when it is true, the second when it is false.
    Branch,
    /// An integer operand of at most 64 bits. Edge 0 is the default, and edge `n + 1` is taken for
    /// the `n`th of these distinct, zero-extended values.
    Switch(Vec<u64>),
    /// One operand per result.
    Return,
    /// Ends the invocation, from any depth of calls.
    Abort,
    /// Is never reached.
    #[default]
    Unreachable,
}

/// The end of a block. Several edges may lead to one block.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Terminator {
    /// Its kind.
    pub exit: Exit,
    /// The condition, selector or results.
    pub args: Args,
    /// Where it can go.
    pub edges: SmallVec<[Edge; 2]>,
    /// Where it came from.
    pub loc: Loc,
}

impl Terminator {
    /// An unconditional jump.
    pub fn jump(edge: impl Into<Edge>, loc: Loc) -> Self {
        Self { exit: Exit::Jump, args: Args::new(), edges: smallvec::smallvec![edge.into()], loc }
    }

    /// The blocks that it can go to, with repeats.
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator {
        self.edges.iter().map(|edge| edge.to)
    }

    /// Every value that it uses, those on edges included.
    pub fn uses(&self) -> impl Iterator<Item = Value> {
        self.args.iter().chain(self.edges.iter().flat_map(|edge| &edge.args)).copied()
    }

    /// Every value that it uses, to change.
    pub fn uses_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.args.iter_mut().chain(self.edges.iter_mut().flat_map(|edge| &mut edge.args))
    }
}

/// The construct that a block heads, once control flow is structured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Merge {
    /// None.
    #[default]
    None,
    /// A branch or switch whose arms meet at this block.
    Selection(Block),
    /// A loop.
    Loop {
        /// Where the loop ends.
        merge: Block,
        /// Its continue target.
        latch: Block,
    },
}

/// A basic block.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct BlockData {
    /// The values that edges pass in.
    pub params: Vec<Value>,
    /// The instructions, in order.
    pub insts: Vec<Value>,
    /// How it ends.
    pub term: Terminator,
    /// The construct that it heads.
    pub merge: Merge,
}

/// The code of a function. Index it with a [`Value`] or a [`Block`].
///
/// Blocks that cannot be reached from [`Block::ENTRY`], and values that stand in no reachable
/// block, are garbage: nothing may rely on their contents. Constants are interned, so equal
/// constants are one value, and must not be changed in place.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// Every value.
    pub values: Arena<Value, Inst>,
    /// Every block.
    pub blocks: Arena<Block, BlockData>,
    /// Hashes of the code as simplifying left it, which tell what has changed since.
    pub simplified: Option<[u64; 2]>,
    constants: FxHashMap<(Op, Type), Value>,
    wides: Arena<Wide, Box<[u64]>>,
    wide_index: FxHashMap<Box<[u64]>, Wide>,
}

impl Body {
    /// A body whose entry block has these parameters.
    pub fn new(params: &[Type]) -> Self {
        let mut body = Self::default();
        body.add_block(params);
        body
    }

    /// Adds an empty block with these parameters.
    pub fn add_block(&mut self, params: &[Type]) -> Block {
        let params = params.iter().map(|&ty| self.values.push(Inst::new(Op::Param, ty, &[])));
        self.blocks.push(BlockData { params: params.collect(), ..BlockData::default() })
    }

    /// Appends a parameter. The caller extends the edges.
    pub fn add_param(&mut self, block: Block, ty: Type) -> Value {
        let param = self.values.push(Inst::new(Op::Param, ty, &[]));
        self.blocks[block].params.push(param);
        param
    }

    /// A value's type.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.values[value].ty
    }

    /// The value of a constant operation.
    pub fn intern(&mut self, op: Op, ty: Type) -> Value {
        debug_assert!(op.is_constant());
        *self.constants.entry((op, ty)).or_insert_with(|| self.values.push(Inst::new(op, ty, &[])))
    }

    /// The scalar constant with these bits, cut or zero-extended to its width.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        let width = ty.bits();
        let bits = if (1..64).contains(&width) { bits & ((1 << width) - 1) } else { bits };
        self.intern(Op::Const(bits), ty)
    }

    /// The integer or float with these bits, lowest word first, cut or zero-extended to its width.
    pub fn wide_constant(&mut self, ty: Type, words: &[u64]) -> Value {
        if let &[bits] = words {
            return self.constant(ty, bits);
        }
        let width = ty.bits() as usize;
        let mut words: SmallVec<[u64; 4]> =
            words.iter().copied().take(width.div_ceil(64)).collect();
        if let Some(partial) = words.get_mut(width / 64) {
            *partial &= (1 << (width % 64)) - 1;
        }
        while words.last() == Some(&0) {
            words.pop();
        }
        if words.len() <= 1 {
            return self.constant(ty, words.first().copied().unwrap_or(0));
        }
        let wide = *self
            .wide_index
            .entry(words[..].into())
            .or_insert_with(|| self.wides.push(words[..].into()));
        self.intern(Op::WideConst(wide), ty)
    }

    /// The integer constant `value`, cut or sign-extended to its width.
    pub fn signed_constant(&mut self, ty: Type, value: i64) -> Value {
        if ty.bits() <= 64 || value >= 0 {
            return self.constant(ty, value as u64);
        }
        let mut words = vec![u64::MAX; ty.bits().div_ceil(64) as usize];
        words[0] = value as u64;
        self.wide_constant(ty, &words)
    }

    /// The undefined value of a type.
    pub fn undef(&mut self, ty: Type) -> Value {
        self.intern(Op::Undef, ty)
    }

    /// The address of a global, as a pointer in `space`.
    pub fn global(&mut self, global: Global, space: Space) -> Value {
        self.intern(Op::Global(global), Type::ptr(space))
    }

    /// The address of a function.
    pub fn func(&mut self, func: Func) -> Value {
        self.intern(Op::Func(func), Type::PTR)
    }

    /// The global that a logical pointer is, or is an element of.
    pub fn base(&self, pointer: Value) -> Option<Global> {
        let inst = &self[pointer];
        let base = if let Op::Element(_) = inst.op { &self[inst.args[0]] } else { inst };
        if let Op::Global(global) = base.op { Some(global) } else { None }
    }

    /// The constant that `value` is in another body of the same module.
    pub fn import_constant(&mut self, from: &Self, value: Value) -> Value {
        match from[value].op {
            Op::WideConst(wide) => self.wide_constant(from.ty(value), from.wide(wide)),
            op => self.intern(op, from.ty(value)),
        }
    }

    /// The bits of a constant that fits in 64.
    #[inline]
    pub fn as_const(&self, value: Value) -> Option<u64> {
        if let Op::Const(bits) = self.values[value].op { Some(bits) } else { None }
    }

    /// The signed value of an integer constant that is at most 64 bits wide.
    pub fn as_signed(&self, value: Value) -> Option<i64> {
        let spare = 64u32.checked_sub(self.ty(value).bits()).filter(|&spare| spare < 64)?;
        Some((self.as_const(value)? as i64) << spare >> spare)
    }

    /// The words of a wide constant, lowest first and without the zeros on top.
    pub fn wide(&self, wide: Wide) -> &[u64] {
        &self.wides[wide]
    }

    /// The words of any scalar constant, lowest first. Those left out on top are zero.
    #[inline]
    pub fn const_words(&self, value: Value) -> Option<&[u64]> {
        match &self.values[value].op {
            Op::Const(bits) => Some(std::slice::from_ref(bits)),
            Op::WideConst(wide) => Some(self.wide(*wide)),
            _ => None,
        }
    }
}

macro_rules! index {
    ($key:ty, $field:ident, $item:ty) => {
        impl Index<$key> for Body {
            type Output = $item;
            #[inline]
            fn index(&self, key: $key) -> &$item {
                &self.$field[key]
            }
        }

        impl IndexMut<$key> for Body {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut $item {
                &mut self.$field[key]
            }
        }
    };
}
index!(Value, values, Inst);
index!(Block, blocks, BlockData);
