//! A function as flat register code.

use smallvec::SmallVec;
use spirant_ir::{Func, Loc, Op};

use crate::word::{Operand, Word};

/// What an [`Ins`] does. Unless one says otherwise, it sets register `to` from `a` and `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Move,
    /// A move whose result counts as initialised.
    Freeze,
    /// Sets `to` to zero: a loop is entered.
    Clear,
    /// Adds one to `to`: a loop goes round.
    Count,
    Trunc,
    /// `c` is the operand's number of spare bits.
    SExt,
    Add,
    Sub,
    Mul,
    UDiv,
    URem,
    And,
    Or,
    Xor,
    Shl,
    LShr,
    AShr,
    UMin,
    UMax,
    /// The count is in register `c`.
    FShl,
    Eq,
    Ne,
    Ult,
    Ule,
    Slt,
    Sle,
    /// `b` if `a`, else `c`.
    Select,
    AddF32,
    SubF32,
    MulF32,
    DivF32,
    AddF64,
    SubF64,
    MulF64,
    DivF64,
    /// A `ptradd` that stays in its object.
    Offset,
    /// `c` is the size of an element.
    Element,
    /// Reads `b` bytes past the pointer `a`, which has the bits of `c` clear.
    Load,
    /// A load of bytes that must have been initialised.
    LoadDefined,
    /// Like a load, but writes register `to`.
    Store,
    /// Goes to `b`.
    Jump,
    /// Goes to `b` if `a`, else to `c`.
    Branch,
    /// Looks `a` up in [`Code::switches`] at `b`, and goes to `c` if it is not there.
    Switch,
    /// Runs [`Code::others`] at `a`.
    Other,
    /// Runs [`Code::calls`] at `a`.
    Call,
    /// Gives [`Code::returns`] at `a`.
    Return,
    Abort,
    Unreachable,
}

/// An instruction on single words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ins {
    pub kind: Kind,
    /// 64 less the width of what it works on.
    pub spare: u8,
    pub to: u32,
    pub a: u32,
    pub b: u32,
    pub c: u32,
}

/// An operation that is too rare or too large for a [`Kind`] of its own.
#[derive(Debug)]
pub(crate) struct Other {
    pub op: Op,
    pub result: Operand,
    pub args: SmallVec<[Operand; 3]>,
}

/// A call or report. An indirect call's first argument is the callee.
#[derive(Debug)]
pub(crate) struct Call {
    pub op: Op,
    pub args: Vec<Operand>,
    /// The results that are used: which one, and where it goes.
    pub results: SmallVec<[(u32, Operand); 2]>,
}

/// A loop whose iterations are counted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loop {
    /// Where its header starts.
    pub start: u32,
    /// The register that counts.
    pub counter: u32,
    pub parent: Option<u32>,
}

/// A decoded function. Its frame holds the constants, then the parameters, then all else.
#[derive(Debug, Default)]
pub(crate) struct Code {
    pub func: Func,
    /// The blocks are in reverse postorder.
    pub ins: Vec<Ins>,
    /// The source of each instruction.
    pub locs: Vec<Loc>,
    pub constants: Vec<Word>,
    pub frame_words: usize,
    /// What a recursive call costs on a device's stack, at the least.
    pub stack_bytes: u64,
    pub others: Vec<Other>,
    pub calls: Vec<Call>,
    pub returns: Vec<Vec<Operand>>,
    /// Values in rising order, each with its target.
    pub switches: Vec<Vec<(u64, u32)>>,
    pub loops: Vec<Loop>,
    /// Where each block starts, and its innermost loop.
    pub blocks: Vec<(u32, Option<u32>)>,
}

impl Code {
    /// Appends how far a frame has come: the header and iteration of each loop around `pc`,
    /// outermost first, then `pc`. Such lists are equal for invocations that are converged, and
    /// an invocation's list only ever grows in dictionary order.
    pub fn progress(&self, pc: usize, regs: &[Word], list: &mut Vec<u64>) {
        let start = list.len();
        list.push(pc as u64);
        let block = self.blocks.partition_point(|block| block.0 as usize <= pc) - 1;
        let mut inside = self.blocks[block].1;
        while let Some(index) = inside {
            let around = self.loops[index as usize];
            list.extend([regs[around.counter as usize].bits, around.start.into()]);
            inside = around.parent;
        }
        list[start..].reverse();
    }
}
