//! Function bodies.

use spirant_ir::{Access, AtomicOp, BinaryOp, CastOp, Flags, FloatCond, IntCond, Order, Scope};

use super::{Attachment, List, Location, Md, MdKind, ParamAttrs, Pool, Ty, Value, Watch};

#[derive(Default)]
pub struct Body {
    pub pool: Pool,
    /// In the source's order. Each terminator ends a block, and blocks are numbered from 0.
    pub insts: Vec<Inst>,
    /// Empty for a numbered parameter. Those at the end may be left out.
    pub param_names: Vec<String>,
    pub attachments: Vec<Attachment>,
    /// The `byval` arguments of calls, in order of instruction and place. Only variable arguments
    /// need be listed.
    pub by_value: Vec<((usize, usize), ParamAttrs)>,
    /// In the source's order.
    pub watches: Vec<Watch>,
}

impl Body {
    /// Attaches metadata to the instruction at an index, or to the function.
    pub fn attach(&mut self, inst: Option<u32>, kind: MdKind, node: Md) {
        match (inst.and_then(|inst| self.insts.get_mut(inst as usize)), kind) {
            (Some(inst), MdKind::Debug) => inst.loc = DebugLoc::Node(node),
            (Some(inst), MdKind::NoUndef) => inst.flags |= Flags::NOUNDEF,
            (Some(inst), MdKind::NonTemporal) => inst.flags |= Flags::NONTEMPORAL,
            _ => self.attachments.push(Attachment { inst, kind, node }),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    /// The result's type.
    pub ty: Ty,
    /// A [`Def::Local`](super::Def::Local), unless the type is void.
    pub result: Option<Value>,
    /// In [`Pool::operands`].
    pub operands: List,
    /// In [`Pool::numbers`]: blocks, or member indices.
    pub numbers: List,
    /// On a `getelementptr`, `NSW` stands for `nusw`. The translator drops those that do not apply.
    pub flags: Flags,
    pub loc: DebugLoc,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum DebugLoc {
    #[default]
    None,
    /// A `DILocation` node.
    Node(Md),
    Inline(Location),
}

pub type Atomic = (Order, Scope);

/// An opcode. Operands are in the order of LLVM's text, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Binary(BinaryOp),
    FNeg,
    /// `ptrtoaddr` is `PtrToInt`.
    Cast(CastOp),
    ICmp(IntCond),
    FCmp(FloatCond),
    /// `fcmp true` or `fcmp false`.
    FCmpAlways(bool),
    Select,
    Freeze,
    /// `getelementptr` with this source type.
    Gep(Ty),
    /// The numbers are the indices.
    ExtractValue,
    /// The numbers are the indices.
    InsertValue,
    ExtractElement,
    InsertElement,
    Shuffle,
    /// One number, a block, for each operand.
    Phi,
    /// The operand is the count, even if that is 1.
    Alloca(Ty, Option<Access>),
    /// `unordered` and `monotonic` are both relaxed.
    Load(Option<Access>, Option<Atomic>),
    /// Value, pointer.
    Store(Option<Access>, Option<Atomic>),
    Rmw(AtomicOp, Atomic),
    /// The second order is that on failure.
    CmpXchg(Atomic, Order),
    Fence(Atomic),
    /// A call with this function type: the callee, then the arguments. Bundles are dropped.
    /// It has the call site's `align` attributes of the first two arguments, which `llvm.memcpy`
    /// and its like need.
    Call(Ty, [Option<Access>; 2]),
    /// The operand is the list.
    VaArg,
    /// `landingpad`, `catchpad` or `cleanuppad`. It needs no operands.
    Pad,

    // Terminators. Their numbers are the blocks that they lead to.
    Ret,
    /// No operand and one block, or a condition and two.
    Br,
    /// The selector and the cases; the default block and the cases' blocks.
    Switch,
    IndirectBr,
    /// Like `Call`, with the normal block alone.
    Invoke(Ty),
    /// It needs no operands. The default block comes first.
    CallBr,
    /// `resume`, `catchswitch`, `catchret` or `cleanupret`. It needs no operands or blocks.
    Unwind,
    Unreachable,
}

impl Op {
    pub fn is_terminator(self) -> bool {
        use Op::*;
        matches!(self, Ret | Br | Switch | IndirectBr | Invoke(_) | CallBr | Unwind | Unreachable)
    }
}

/// The flags for LLVM's fast-math bits, as bitcode has them: from bit 0, the old `fast`, `nnan`,
/// `ninf`, `nsz`, `arcp`, `contract`, `afn` and `reassoc`.
pub fn fast_math(bits: u64) -> Flags {
    let bits = if bits & 1 == 0 { bits } else { 0xff };
    let mut flags = Flags::empty();
    flags.set(Flags::CONTRACT, bits & 0x20 != 0);
    flags.set(Flags::FAST, bits & 0xde == 0xde);
    flags
}

/// The scope for a `syncscope` name. The widest is right for any that is unknown.
pub fn scope_named(name: &[u8]) -> Scope {
    match name {
        b"singlethread" | b"work_item" => Scope::Invocation,
        b"subgroup" | b"sub_group" | b"wavefront" => Scope::Subgroup,
        b"workgroup" | b"work_group" | b"block" => Scope::Workgroup,
        b"device" | b"agent" => Scope::Device,
        _ => Scope::System,
    }
}
