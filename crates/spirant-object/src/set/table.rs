//! The table of Spirant's instruction set.
//!
//! It only grows. No released number, name or operand may change, since objects outlive releases.
//! An addition changes the hash, and so needs a new [`VERSION`](super::VERSION).

use spirant_ir::debug::{Item, Kind as ItemKind, Level};
use spirant_ir::{
    Access, AtomicOp, BinaryOp, CastOp, Flags, FuncFlags, GlobalFlags, IntCond, Order, OverflowOp,
    Scope, Space, TernaryOp, UnaryOp,
};

use super::field::{Bytes, Field, Id, List, Shown, Tagged};
use super::{AbortKind, Enumeration, Reading, Row, Tag};

instructions! {
    /// Further operands of the instruction before it, which SPIR-V limits to 65,535 words.
    0 More { words: List<u32> }
    /// Starts one reading of the source, which lasts until the next or the end.
    1 Reading { reading: Reading, pointer_bits: u32, triple: Bytes }
    /// Ends the object, with a checksum of all words before this instruction.
    2 End { checksum: u32 }
    /// A string that has a zero byte.
    3 Text { text: Bytes }
    /// An instruction about the whole module, such as `OpSource`.
    4 ModuleNote { opcode: spirv::Op, operands: List<Tagged> }

    /// Sets the source location of what follows, within the innermost frame.
    10 SetLocation { file: Id, line: u32, column: u32, end_line: u32, end_column: u32, scope: Item }
    /// What follows has no source location.
    11 ClearLocation {}
    /// Enters a function. The location in force is the call that it was inlined at, if there is one.
    12 PushFrame { callee: Id }
    /// Leaves the innermost frame, whose call is the location again.
    13 PopFrame {}
    /// How much debug information the source was read with.
    14 DebugLevel { level: Level }
    /// The next item of debug information. They are numbered from 1, and 0 is none.
    15 DebugItem {
        kind: ItemKind, name: Id, symbol: Id, file: Id, line: u32, column: u32, parent: Item,
        ty: Item, bits: u64, offset: u64, code: u32, children: List<Item>
    }
    /// Gives some bits of a source variable a value or an address, or makes them unknown.
    16 Watch { variable: Item, offset: u32, bits: u32, in_memory: bool, value: Option<Id> }

    /// A pointer with no pointee.
    20 TypePointer { space: Space }
    /// The type of a call that has several results.
    21 TypeTuple {}
    /// A type of which only the name is known.
    22 TypeOpaque { name: Id }
    /// A struct as the source declares it. A structural type is the same as any equal one.
    23 TypeStruct { name: Id, structural: bool, packed: bool, members: List<Id> }
    /// An array as the source declares it.
    24 TypeArray { name: Id, structural: bool, element: Id, length: u64 }
    /// A pointer as the source declares it.
    25 TypePointerTo { name: Id, structural: bool, space: Space, pointee: Id }
    /// A function's type as the source declares it.
    26 TypeFunction { name: Id, structural: bool, result: Id, parameters: List<Id> }
    /// The type that an instruction declares, such as an image.
    27 TypeHandle { name: Id, structural: bool, opcode: spirv::Op, operands: List<Tagged> }

    /// A global variable, in the space of its type.
    30 Variable { size: u64, align: Access, flags: GlobalFlags, declared: Id }
    /// The first bytes of a variable; the rest are zero.
    31 Initialize { variable: Id, bytes: Bytes }
    /// An address in a variable's initial value, or a 32-bit distance from the variable's start.
    32 Relocate { variable: Id, offset: u64, target: Id, addend: u64, relative: bool }
    /// What the source says about a function.
    33 Function { function: Id, flags: FuncFlags, declared: Id }
    /// The workgroup size that a kernel requires.
    34 WorkgroupSize { function: Id, x: u32, y: u32, z: u32 }
    /// Describes a function's next parameter, and what it points to if that is passed by copy.
    35 Parameter { function: Id, name: Id, read_only: bool, copied: Option<(u64, Access)> }
    /// A decoration or execution mode, not yet checked against a target.
    36 SymbolNote { symbol: Id, opcode: spirv::Op, operands: List<Tagged> }
    /// The address of a function or variable, as a constant of any pointer type.
    37 Address { symbol: Id }

    /// Promises and requests for the next operation.
    40 Flags { flags: Flags }
    /// Arithmetic on one operand.
    41 Unary { op: UnaryOp, a: Id }
    /// Arithmetic on two operands.
    42 Binary { op: BinaryOp, a: Id, b: Id }
    /// Arithmetic on three operands.
    43 Ternary { op: TernaryOp, a: Id, b: Id, c: Id }
    /// Whether arithmetic overflows.
    44 Overflows { op: OverflowOp, a: Id, b: Id }
    /// Compares pointers or single bits.
    45 Compare { condition: IntCond, a: Id, b: Id }
    /// Converts a value.
    46 Cast { op: CastOp, a: Id }
    /// A float times a power of two.
    47 Ldexp { a: Id, exponent: Id }
    /// Bytes on the stack, times a count if there is one.
    48 Alloca { size: u64, align: Access, count: Option<Id> }
    /// Moves a pointer by a number of bytes.
    49 PointerAdd { pointer: Id, bytes: Id }
    /// A pointer, which an instruction is to see as pointing to this type.
    50 Pointee { pointee: Id, pointer: Id }
    /// Copies bytes.
    51 Copy { to_align: Access, from_align: Access, overlap: bool, to: Id, from: Id, length: Id }
    /// Sets bytes to one value.
    52 Fill { align: Access, to: Id, byte: Id, length: Id }
    /// An atomic access: the pointer, then any values.
    53 Atomic { op: AtomicOp, order: Order, scope: Scope, operands: List<Id> }
    /// A memory fence.
    54 Fence { order: Order, scope: Scope }
    /// Calls its first operand.
    55 CallIndirect { operands: List<Id> }
    /// One of a call's several results.
    56 Result { index: u32, tuple: Id }
    /// One component of a built-in variable.
    57 BuiltIn { builtin: spirv::BuiltIn, component: u32 }
    /// A specialisation constant.
    58 SpecConstant { id: u32, default: Option<Id> }
    /// Any instruction, with constants in the place of its literals.
    59 Instruction { opcode: spirv::Op, operands: List<Id> }
    /// Inline assembly, with LLVM's constraints.
    60 Assembly { text: Id, constraints: Id, operands: List<Id> }
    /// What cannot be compiled. It is an error only if an entry reaches it.
    61 Unsupported { what: Id, operands: List<Id> }

    /// Ends a block by returning several values.
    70 Return { values: List<Id> }
    /// Ends a block and the invocation, from any depth of calls. A message is a format for `printf`, then its arguments.
    71 Abort { kind: AbortKind, message: List<Id> }
}

enumerations! {
    values {
        Reading { 0 General, 1 OpenCl }
        Tag { 0 Word, 1 Text, 2 String, 3 Type, 4 Constant, 5 This, 6 Parameter }
        AbortKind { 0 Silent, 1 Trap }
        Level { 0 None, 1 Lines, 2 Full }
        ItemKind {
            0 Source, 1 Unit, 2 Function, 3 Block, 4 Local, 5 Global, 6 Basic, 7 Pointer, 8 Array,
            9 Vector, 10 Alias, 11 Struct, 12 Union, 13 Member, 14 Enum, 15 Enumerator
        }
        UnaryOp {
            0 Abs, 1 Ctpop, 2 Ctlz, 3 Cttz, 4 Bswap, 5 BitReverse, 6 FNeg, 7 FAbs, 8 Sqrt, 9 Floor,
            10 Ceil, 11 FTrunc, 12 Round, 13 RoundEven, 14 InverseSqrt, 15 Sin, 16 Cos, 17 Tan,
            18 Asin, 19 Acos, 20 Atan, 21 Sinh, 22 Cosh, 23 Tanh, 24 Exp, 25 Exp2, 26 Exp10, 27 Log,
            28 Log2, 29 Log10
        }
        BinaryOp {
            0 Add, 1 Sub, 2 Mul, 3 UDiv, 4 SDiv, 5 URem, 6 SRem, 7 And, 8 Or, 9 Xor, 10 Shl,
            11 LShr, 12 AShr, 13 UMin, 14 UMax, 15 SMin, 16 SMax, 17 UMulHi, 18 SMulHi, 19 UAddSat,
            20 SAddSat, 21 USubSat, 22 SSubSat, 23 FAdd, 24 FSub, 25 FMul, 26 FDiv, 27 FRem,
            28 MinNum, 29 MaxNum, 30 Minimum, 31 Maximum, 32 CopySign, 33 Pow, 34 Atan2
        }
        TernaryOp { 0 FShl, 1 FShr, 2 Fma, 3 MulAdd }
        OverflowOp { 0 UAdd, 1 SAdd, 2 USub, 3 SSub, 4 UMul, 5 SMul }
        IntCond { 0 Eq, 1 Ne, 2 Ult, 3 Ule, 4 Ugt, 5 Uge, 6 Slt, 7 Sle, 8 Sgt, 9 Sge }
        CastOp {
            0 Trunc, 1 ZExt, 2 SExt, 3 FpTrunc, 4 FpExt, 5 FpToUi, 6 FpToSi, 7 FpToUiSat,
            8 FpToSiSat, 9 UiToFp, 10 SiToFp, 11 PtrToInt, 12 IntToPtr, 13 Bitcast, 14 SpaceCast
        }
        AtomicOp {
            0 Load, 1 Store, 2 Exchange, 3 CompareExchange, 4 Add, 5 Sub, 6 And, 7 Nand, 8 Or,
            9 Xor, 10 UMin, 11 UMax, 12 SMin, 13 SMax, 14 FAdd, 15 FSub, 16 FMin, 17 FMax,
            18 FMinimum, 19 FMaximum, 20 UIncWrap, 21 UDecWrap, 22 USubCond, 23 USubSat
        }
        Order { 0 Relaxed, 1 Acquire, 2 Release, 3 AcqRel, 4 SeqCst }
        Scope { 0 Invocation, 1 Subgroup, 2 Workgroup, 3 Device, 4 System }
    }
    bits {
        Flags {
            0 NUW, 1 NSW, 2 EXACT, 3 INBOUNDS, 4 VOLATILE, 5 NONTEMPORAL, 6 NOUNDEF, 7 CONTRACT,
            8 FAST, 9 SIDE_EFFECT, 10 DISJOINT
        }
        FuncFlags { 0 KERNEL, 1 INLINE, 2 NO_INLINE, 3 COLD, 4 NO_RETURN, 5 VARIADIC }
        GlobalFlags { 0 READ_ONLY, 1 COHERENT, 2 IMPORTED }
    }
}
