//! The nodes of debug information, with DWARF's numbers.

use super::{DebugLoc, Md, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DwarfKind {
    #[default]
    File,
    Unit,
    Subprogram,
    Block,
    /// Changes only the file of the block or function that holds it.
    BlockFile,
    Namespace,
    Basic,
    Derived,
    Composite,
    /// A function's type. Its elements are the result and then the parameters.
    Signature,
    Subrange,
    Enumerator,
    Local,
    Global,
    /// Its `ty` is the global.
    GlobalExpression,
}

/// Any node but a location or an expression. The fields that its kind lacks are empty.
#[derive(Clone, Debug, Default)]
pub struct Dwarf {
    pub kind: DwarfKind,
    /// One of [`tag`].
    pub tag: u32,
    /// Also a file's name, and a unit's producer.
    pub name: Option<Md>,
    pub linkage_name: Option<Md>,
    pub directory: Option<Md>,
    /// A file's contents.
    pub source: Option<Md>,
    pub scope: Option<Md>,
    pub unit: Option<Md>,
    pub file: Option<Md>,
    pub line: u32,
    pub column: u32,
    /// Its type, or its base type.
    pub ty: Option<Md>,
    /// A tuple.
    pub elements: Option<Md>,
    /// The member that says which variant is there.
    pub discriminator: Option<Md>,
    pub bits: u64,
    /// In bits.
    pub offset: u64,
    /// The language, scope line, encoding, address space, count, value or parameter's number.
    pub number: i64,
    /// Some of [`flag`].
    pub flags: u32,
}

/// What a debug record or a call of `llvm.dbg.*` says of a variable.
#[derive(Clone, Debug)]
pub struct Watch {
    /// The index of the instruction that it comes before.
    pub before: u32,
    /// Whether the value is the variable's address.
    pub in_memory: bool,
    /// The operands of the expression; none if the value has been optimised away.
    pub values: Watched,
    pub variable: Md,
    pub expression: Md,
    pub loc: DebugLoc,
}

pub type Watched = smallvec::SmallVec<[Value; 2]>;

impl Watch {
    /// Whether a record or intrinsic with this name after `dbg` has an address, if it is a watch.
    pub fn is_in_memory(kind: &[u8]) -> Option<bool> {
        match kind {
            b"declare" | b"addr" => Some(true),
            b"value" | b"assign" | b"declare_value" => Some(false),
            _ => None,
        }
    }
}

/// Modules of the constants that have a meaning here, and their words in LLVM's text.
macro_rules! constants {
    ($($module:ident: $ty:ty { $($name:ident $number:literal $word:literal,)* })*) => {
        $(pub mod $module {
            $(pub const $name: $ty = $number;)*
        })*

        /// The number for a word such as `DW_TAG_member`.
        pub fn dwarf_number(word: &[u8]) -> Option<i64> {
            Some(match word {
                $($($word => $number,)*)*
                _ => return None,
            })
        }
    };
}

constants! {
    tag: u32 {
        ARRAY 0x01 b"DW_TAG_array_type",
        CLASS 0x02 b"DW_TAG_class_type",
        ENUMERATION 0x04 b"DW_TAG_enumeration_type",
        MEMBER 0x0d b"DW_TAG_member",
        POINTER 0x0f b"DW_TAG_pointer_type",
        REFERENCE 0x10 b"DW_TAG_reference_type",
        STRUCTURE 0x13 b"DW_TAG_structure_type",
        TYPEDEF 0x16 b"DW_TAG_typedef",
        UNION 0x17 b"DW_TAG_union_type",
        INHERITANCE 0x1c b"DW_TAG_inheritance",
        VARIANT_PART 0x33 b"DW_TAG_variant_part",
        RVALUE_REFERENCE 0x42 b"DW_TAG_rvalue_reference_type",
    }
    encoding: i64 {
        ADDRESS 0x01 b"DW_ATE_address",
        BOOLEAN 0x02 b"DW_ATE_boolean",
        FLOAT 0x04 b"DW_ATE_float",
        SIGNED 0x05 b"DW_ATE_signed",
        SIGNED_CHAR 0x06 b"DW_ATE_signed_char",
        UNSIGNED 0x07 b"DW_ATE_unsigned",
        UNSIGNED_CHAR 0x08 b"DW_ATE_unsigned_char",
        UTF 0x10 b"DW_ATE_UTF",
    }
    language: i64 {
        OPENCL 0x15 b"DW_LANG_OpenCL",
        RUST 0x1c b"DW_LANG_Rust",
        ZIG 0x27 b"DW_LANG_Zig",
        GLSL 0x34 b"DW_LANG_GLSL",
        HLSL 0x36 b"DW_LANG_HLSL",
        OPENCL_CPP 0x37 b"DW_LANG_OpenCL_CPP",
        CPP_FOR_OPENCL 0x38 b"DW_LANG_CPP_for_OpenCL",
        SYCL 0x39 b"DW_LANG_SYCL",
    }
    flag: u32 {
        VECTOR 0x800 b"DIFlagVector",
        STATIC_MEMBER 0x1000 b"DIFlagStaticMember",
    }
    operation: u64 {
        CONSTANT 0x10 b"DW_OP_constu",
        SIGNED_CONSTANT 0x11 b"DW_OP_consts",
        SWAP 0x16 b"DW_OP_swap",
        DEREFERENCE_IN_SPACE 0x18 b"DW_OP_xderef",
        AND 0x1a b"DW_OP_and",
        MINUS 0x1c b"DW_OP_minus",
        MULTIPLY 0x1e b"DW_OP_mul",
        OR 0x21 b"DW_OP_or",
        PLUS 0x22 b"DW_OP_plus",
        PLUS_CONSTANT 0x23 b"DW_OP_plus_uconst",
        SHIFT_LEFT 0x24 b"DW_OP_shl",
        SHIFT_RIGHT 0x25 b"DW_OP_shr",
        SHIFT_RIGHT_SIGNED 0x26 b"DW_OP_shra",
        XOR 0x27 b"DW_OP_xor",
        STACK_VALUE 0x9f b"DW_OP_stack_value",
        FRAGMENT 0x1000 b"DW_OP_LLVM_fragment",
        CONVERT 0x1001 b"DW_OP_LLVM_convert",
        ARGUMENT 0x1005 b"DW_OP_LLVM_arg",
    }
}
