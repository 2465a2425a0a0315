//! Operations. Unless one says otherwise, it works lane by lane and means what LLVM's does.

use crate::debug::Item;
use crate::{Func, Global, Name, Type, Wide};

/// Defines an enum whose variants each have a word in the IR's text.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`.")] $(#[$note])* $variant,)*
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The word for it in the IR's text.
            pub const fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }

            /// The variant with this word.
            pub fn from_keyword(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use keywords;

keywords! {
    /// An operation whose operand and result have one type. Counts of zeros are defined for 0.
    UnaryOp {
        Abs "abs", Ctpop "ctpop", Ctlz "ctlz", Cttz "cttz", Bswap "bswap", BitReverse "bitreverse",
        FNeg "fneg", FAbs "fabs", Sqrt "sqrt", Floor "floor", Ceil "ceil", FTrunc "ftrunc",
        /// Ties go away from zero.
        Round "round",
        RoundEven "roundeven",
        /// The device's reciprocal square root.
        InverseSqrt "inversesqrt",
        Sin "sin", Cos "cos", Tan "tan", Asin "asin", Acos "acos", Atan "atan",
        Sinh "sinh", Cosh "cosh", Tanh "tanh",
        Exp "exp", Exp2 "exp2", Exp10 "exp10", Log "log", Log2 "log2", Log10 "log10",
    }
}

keywords! {
    /// An operation whose two operands and result have one type.
    ///
    /// A shift by the width or more gives an unspecified value. Division by zero, and signed
    /// division that overflows, must not be executed.
    BinaryOp {
        Add "add", Sub "sub", Mul "mul", UDiv "udiv", SDiv "sdiv", URem "urem", SRem "srem",
        And "and", Or "or", Xor "xor", Shl "shl", LShr "lshr", AShr "ashr",
        UMin "umin", UMax "umax", SMin "smin", SMax "smax",
        /// The upper half of the double-width product.
        UMulHi "umulhi",
        SMulHi "smulhi",
        UAddSat "uaddsat", SAddSat "saddsat", USubSat "usubsat", SSubSat "ssubsat",
        FAdd "fadd", FSub "fsub", FMul "fmul", FDiv "fdiv", FRem "frem",
        /// A NaN operand is ignored.
        MinNum "minnum",
        MaxNum "maxnum",
        /// A NaN operand is passed on, and -0 is below +0.
        Minimum "minimum",
        Maximum "maximum",
        CopySign "copysign", Pow "pow", Atan2 "atan2",
    }
}

impl BinaryOp {
    /// Whether the operands can be swapped.
    pub fn is_commutative(self) -> bool {
        use BinaryOp::*;
        matches!(self, Add | Mul | And | Or | Xor | UMin | UMax | SMin | SMax | UMulHi | SMulHi)
            || matches!(self, UAddSat | SAddSat | FAdd | FMul | Minimum | Maximum)
    }

    /// Whether it is an integer division or remainder, which is unsafe to run speculatively.
    pub fn is_division(self) -> bool {
        matches!(self, Self::UDiv | Self::SDiv | Self::URem | Self::SRem)
    }
}

keywords! {
    /// An operation whose three operands and result have one type.
    TernaryOp {
        FShl "fshl", FShr "fshr",
        /// Rounds once.
        Fma "fma",
        /// Rounds once or twice, as the device prefers.
        MulAdd "muladd",
    }
}

keywords! {
    /// Arithmetic whose overflow can be asked about.
    OverflowOp {
        UAdd "uadd", SAdd "sadd", USub "usub", SSub "ssub", UMul "umul", SMul "smul",
    }
}

keywords! {
    /// A conversion to the instruction's type.
    CastOp {
        Trunc "trunc", ZExt "zext", SExt "sext", FpTrunc "fptrunc", FpExt "fpext",
        /// Out of range, the result is unspecified.
        FpToUi "fptoui",
        FpToSi "fptosi",
        FpToUiSat "fptouisat", FpToSiSat "fptosisat", UiToFp "uitofp", SiToFp "sitofp",
        /// The integer is as wide as the pointer.
        PtrToInt "ptrtoint",
        /// The integer is as wide as the pointer.
        IntToPtr "inttoptr",
        /// Between integers, floats and their vectors of the same total width; lane 0 is lowest.
        Bitcast "bitcast",
        /// Between pointers of different address spaces.
        SpaceCast "spacecast",
    }
}

keywords! {
    /// A comparison of integers or pointers.
    IntCond {
        Eq "eq", Ne "ne", Ult "ult", Ule "ule", Ugt "ugt", Uge "uge",
        Slt "slt", Sle "sle", Sgt "sgt", Sge "sge",
    }
}

impl IntCond {
    /// The condition that holds exactly when this one does not.
    pub fn inverse(self) -> Self {
        use IntCond::*;
        [Ne, Eq, Uge, Ugt, Ule, Ult, Sge, Sgt, Sle, Slt][self as usize]
    }

    /// The same condition with the operands swapped.
    pub fn swapped(self) -> Self {
        use IntCond::*;
        [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle][self as usize]
    }

    /// Whether the operands are read as signed.
    pub fn is_signed(self) -> bool {
        self >= Self::Slt
    }
}

keywords! {
    /// A comparison of floats. `o` is false for NaN, and `u` true.
    FloatCond {
        Oeq "oeq", Ogt "ogt", Oge "oge", Olt "olt", Ole "ole", One "one", Ord "ord",
        Uno "uno", Ueq "ueq", Ugt "ugt", Uge "uge", Ult "ult", Ule "ule", Une "une",
    }
}

keywords! {
    /// An atomic access. Operands: the pointer, then the value if there is one. All but `store`
    /// give the old value.
    AtomicOp {
        Load "load", Store "store", Exchange "exchange",
        /// Strong. Operands: pointer, expected, new.
        CompareExchange "cmpxchg",
        Add "add", Sub "sub", And "and", Nand "nand", Or "or", Xor "xor",
        UMin "umin", UMax "umax", SMin "smin", SMax "smax",
        FAdd "fadd", FSub "fsub", FMin "fmin", FMax "fmax", FMinimum "fminimum", FMaximum "fmaximum",
        UIncWrap "uincwrap", UDecWrap "udecwrap", USubCond "usubcond", USubSat "usubsat",
    }
}

keywords! {
    /// The ordering of an atomic access or fence.
    Order {
        Relaxed "relaxed", Acquire "acquire", Release "release", AcqRel "acqrel", SeqCst "seqcst",
    }
}

keywords! {
    /// The invocations that an atomic access or fence concerns.
    Scope {
        Invocation "invocation", Subgroup "subgroup", Workgroup "workgroup", Device "device",
        System "system",
    }
}

/// The alignment that a memory access may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Access {
    log2: u8,
}

impl Access {
    /// An access at a multiple of `bytes`, a power of two.
    pub const fn aligned(bytes: u64) -> Self {
        Self { log2: bytes.trailing_zeros() as u8 }
    }

    /// The alignment in bytes.
    pub const fn align(self) -> u64 {
        1 << self.log2
    }

    /// The alignment of the piece that starts `offset` bytes in.
    pub const fn at(self, offset: u64) -> Self {
        Self::aligned(self.align() | offset)
    }
}

bitflags::bitflags! {
    /// Promises and requests on an instruction. A broken promise gives an unspecified result.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        /// No unsigned wrap (add, sub, mul, shl, trunc, ptradd).
        const NUW = 1;
        /// No signed wrap.
        const NSW = 1 << 1;
        /// A division or right shift drops no bits.
        const EXACT = 1 << 2;
        /// A `ptradd` stays inside its object.
        const INBOUNDS = 1 << 3;
        /// A memory access keeps its count and order.
        const VOLATILE = 1 << 4;
        /// A memory access is not worth caching.
        const NONTEMPORAL = 1 << 5;
        /// Every byte that a load reads was initialised.
        const NOUNDEF = 1 << 6;
        /// A float operation may be fused with its neighbours.
        const CONTRACT = 1 << 7;
        /// A float operation may be reordered and approximated, and sees only finite numbers.
        const FAST = 1 << 8;
        /// Inline assembly has effects beyond its results. A SPIR-V instruction comes from assembly,
        /// and its types have been checked.
        const SIDE_EFFECT = 1 << 9;
        /// The operands of an `or` share no set bit.
        const DISJOINT = 1 << 10;
    }
}

/// What defines a value. The operands are in [`Inst::args`](crate::Inst::args).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// A block parameter.
    Param,
    /// A scalar constant with these bits, zero above its width: an integer, float or pointer.
    Const(u64),
    /// A scalar constant with a set bit above the lowest 64.
    WideConst(Wide),
    /// A constant of any type whose bits do not matter.
    Undef,
    /// The address of a global.
    Global(Global),
    /// The address of a function.
    Func(Func),
    /// A string, for a SPIR-V instruction: a literal, an `OpString` or an instruction set.
    Text(Name),

    /// See [`UnaryOp`].
    Unary(UnaryOp),
    /// See [`BinaryOp`].
    Binary(BinaryOp),
    /// See [`TernaryOp`].
    Ternary(TernaryOp),
    /// Whether the operation on the two operands overflows.
    Overflows(OverflowOp),
    /// Compares two integers or pointers.
    ICmp(IntCond),
    /// Compares two floats.
    FCmp(FloatCond),
    /// Condition, value if true, value if false. A scalar condition may choose between vectors.
    Select,
    /// See [`CastOp`].
    Cast(CastOp),
    /// A float times two to the power of an `i32`.
    Ldexp,

    /// A vector of the operands, one per lane. Vector constants and shuffles are made with it.
    Vector,
    /// Vector, index of any integer type. Out of range, the result is unspecified.
    Extract,
    /// Vector, new lane, index.
    Insert,

    /// Stack memory that lasts until the function returns. With no operand it has `size` bytes and
    /// stands in the entry block; a pointer-sized operand multiplies the size. Before memory is lowered,
    /// `OpRestoreMemoryINTEL` of one that has an operand frees it, and all that were made after it.
    Alloca {
        /// Bytes.
        size: u64,
        /// Alignment.
        access: Access,
    },
    /// Pointer plus a signed, pointer-sized number of bytes. The result keeps the pointer's object.
    PtrAdd,
    /// A global's address and an `i32` index: that element of the global seen as an array of this
    /// type. The only kind of pointer under [`Properties::LOGICAL`](crate::Properties::LOGICAL).
    Element(Type),
    /// Its pointer operand, which a SPIR-V instruction is to see as pointing to this type.
    Pointee(Type),
    /// Pointer.
    Load(Access),
    /// Pointer, value.
    Store(Access),
    /// Target, source, pointer-sized length.
    Copy {
        /// The target's alignment.
        to: Access,
        /// The source's alignment.
        from: Access,
        /// Whether the two may overlap.
        overlap: bool,
    },
    /// Target, `i8`, pointer-sized length.
    Fill(Access),
    /// See [`AtomicOp`]. The pointer is naturally aligned.
    Atomic(AtomicOp, Order, Scope),
    /// A memory fence.
    Fence(Order, Scope),

    /// Calls a function. The type is void, the one result's, or a tuple.
    Call(Func),
    /// Calls the first operand with the others.
    CallIndirect,
    /// One result of the tuple that is its operand. It follows the tuple, with only its kind between.
    Result(u32),
    /// Has the host call the function with the operands, to write a message. It sees memory as it
    /// is now, and what it writes to memory is not to be relied on. It gives no value.
    Report {
        /// The function, which returns or aborts when the message is complete.
        writer: Func,
        /// Whether the message is a panic's, and so is followed by [`Exit::Abort`](crate::Exit).
        panic: bool,
    },

    /// Tells a debugger that part of a source variable now has the value of the operand, or with
    /// no operand that its value is unknown. The location says which inlined call it belongs to.
    Watch {
        /// The variable.
        variable: Item,
        /// The bit of the variable where the part starts.
        offset: u32,
        /// The size of the part; 0 for all of the variable.
        bits: u32,
        /// The operand is instead the address of the part, for as long as the variable lives.
        in_memory: bool,
    },

    /// One `i32` component of a built-in variable. For OpenCL it may be an `i64`.
    Builtin(spirv::BuiltIn, u8),
    /// The `i32` specialisation constant with this id. Unless the host sets it, it is its constant
    /// operand, or 0 if it has none.
    SpecConstant(u32),
    /// Any SPIR-V instruction, with all its operands but the result and its type. Literals are
    /// `i32` constants or text, and a type is an `undef` of it. `OpExtInst` starts with the set's
    /// name and the instruction's number. `OpDecorate` may stand anywhere after its target.
    /// For OpenCL, an `OpNop` that starts with an opcode is that instruction, which is how those
    /// that are newer than [`spirv::Op`] are named.
    Spirv(spirv::Op),
    /// Inline assembly, with results like a call's.
    Asm {
        /// The template.
        text: Name,
        /// LLVM's constraint string.
        constraints: Name,
    },
    /// Something that cannot be compiled, described as a noun phrase. It is an error only if an
    /// entry still reaches it after optimisation.
    Unsupported(Name),
}

/// How far an instruction may be moved, merged or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// The result depends on the operands alone, within one invocation.
    Pure,
    /// May be dropped when unused, but not moved or merged blindly.
    Reads,
    /// Changes nothing, but stays for as long as its block does.
    Shows,
    /// Stays.
    Writes,
    /// Stays, and so does the set of invocations that run it together: it is never copied into
    /// the arms of a branch, merged from them, or moved across one.
    Convergent,
}

impl Op {
    /// Whether it is a constant, which stands in no block.
    #[inline]
    pub fn is_constant(self) -> bool {
        use Op::*;
        matches!(self, Const(_) | WideConst(_) | Undef | Global(_) | Func(_) | Text(_))
    }

    /// The effect with these flags. A call counts as convergent, since its callee may be.
    #[inline]
    pub fn effect(self, flags: Flags) -> Effect {
        use Op::*;
        match self {
            Load(_) if flags.contains(Flags::VOLATILE) => Effect::Writes,
            Load(_) | Pointee(_) | Alloca { .. } | Param | Result(_) => Effect::Reads,
            Watch { .. } => Effect::Shows,
            Store(_) | Copy { .. } | Fill(_) | Atomic(..) | Fence(..) => Effect::Writes,
            Report { .. } | Asm { .. } | Unsupported(_) => Effect::Writes,
            Call(_) | CallIndirect | Spirv(_) => Effect::Convergent,
            _ => Effect::Pure,
        }
    }
}
