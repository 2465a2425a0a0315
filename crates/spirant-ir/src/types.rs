//! Types. Each is packed into one word, so none needs a table to be understood.

use std::fmt;

use spirv::StorageClass;

use crate::op::keywords;
use crate::{Entity, Name};

keywords! {
    /// A floating-point format.
    Float {
        F16 "f16", BF16 "bf16", F32 "f32", F64 "f64", F80 "f80", F128 "f128",
    }
}

impl Float {
    /// The width of the format.
    #[inline]
    pub const fn bits(self) -> u32 {
        match self {
            Self::F16 | Self::BF16 => 16,
            Self::F32 => 32,
            Self::F64 => 64,
            Self::F80 => 80,
            Self::F128 => 128,
        }
    }
}

/// An address space, numbered as LLVM's SPIR-V target numbers them.
///
/// On a pointer it is a hint: rustc puts every pointer in space 0, whatever it points to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Space(pub u16);

#[allow(missing_docs, reason = "named after SPIR-V's storage classes")]
impl Space {
    pub const FUNCTION: Self = Self(0);
    pub const CROSS_WORKGROUP: Self = Self(1);
    pub const UNIFORM_CONSTANT: Self = Self(2);
    pub const WORKGROUP: Self = Self(3);
    pub const GENERIC: Self = Self(4);
    pub const INPUT: Self = Self(7);
    pub const OUTPUT: Self = Self(8);
    pub const PRIVATE: Self = Self(10);
    pub const STORAGE_BUFFER: Self = Self(11);
    pub const UNIFORM: Self = Self(12);
    pub const PUSH_CONSTANT: Self = Self(13);
    pub const TASK_PAYLOAD: Self = Self(StorageClass::TaskPayloadWorkgroupEXT as u16);

    const OF_SHADERS: [(Self, StorageClass); 9] = [
        (Self::FUNCTION, StorageClass::Function),
        (Self::UNIFORM_CONSTANT, StorageClass::UniformConstant),
        (Self::WORKGROUP, StorageClass::Workgroup),
        (Self::INPUT, StorageClass::Input),
        (Self::OUTPUT, StorageClass::Output),
        (Self::PRIVATE, StorageClass::Private),
        (Self::STORAGE_BUFFER, StorageClass::StorageBuffer),
        (Self::UNIFORM, StorageClass::Uniform),
        (Self::PUSH_CONSTANT, StorageClass::PushConstant),
    ];

    /// The space of a shader's storage class. One that LLVM lacks has the class's own number.
    pub fn of(class: StorageClass) -> Self {
        Self::OF_SHADERS.iter().find(|it| it.1 == class).map_or(Self(class as u16), |it| it.0)
    }

    /// The inverse of [`Self::of`].
    pub fn class(self) -> Option<StorageClass> {
        let known = Self::OF_SHADERS.iter().find(|it| it.0 == self).map(|it| it.1);
        known.or_else(|| StorageClass::from_u32(self.0.into()))
    }
}

/// The type of a value: a scalar, or a vector of two or more scalars.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type(u32);

/// What a scalar, or each lane of a vector, is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    /// No value.
    Void,
    /// An integer of this many bits, with no sign of its own.
    Int(u32),
    /// A floating-point number.
    Float(Float),
    /// A pointer, of [`Module::pointer_bits`](crate::Module::pointer_bits) bits.
    Ptr(Space),
    /// Several results, read with [`Op::Result`](crate::Op::Result).
    Tuple,
    /// A handle such as an image, or another [`Compound`](crate::Compound), by its name.
    Opaque(Name),
}

// Bits 0..3 hold the kind, 3..19 its argument and 19..32 the lane count less one. An opaque type
// is never a vector, and its name takes all the upper bits.
const KIND_BITS: u32 = 3;
const LANE_SHIFT: u32 = 19;
const INT: u32 = 1;
const FLOAT: u32 = 2;
const PTR: u32 = 3;
const TUPLE: u32 = 4;
const OPAQUE: u32 = 5;

#[allow(missing_docs, reason = "the names say it all")]
impl Type {
    pub const VOID: Self = Self(0);
    pub const TUPLE: Self = Self(TUPLE);
    /// The type of [`Op::Text`](crate::Op::Text): the opaque one with the empty name.
    pub const TEXT: Self = Self(OPAQUE);
    pub const BOOL: Self = Self::int(1);
    pub const I8: Self = Self::int(8);
    pub const I16: Self = Self::int(16);
    pub const I32: Self = Self::int(32);
    pub const I64: Self = Self::int(64);
    pub const F16: Self = Self::float(Float::F16);
    pub const F32: Self = Self::float(Float::F32);
    pub const F64: Self = Self::float(Float::F64);
    pub const PTR: Self = Self::ptr(Space::FUNCTION);
}

impl Type {
    /// The widest integer.
    pub const MAX_BITS: u32 = 65_535;
    /// The longest vector.
    pub const MAX_LANES: u32 = 8_192;

    /// The integer of 1 to [`Self::MAX_BITS`] bits.
    pub const fn int(bits: u32) -> Self {
        assert!(bits >= 1 && bits <= Self::MAX_BITS);
        Self(INT | bits << KIND_BITS)
    }

    /// A floating-point type.
    pub const fn float(format: Float) -> Self {
        Self(FLOAT | (format as u32) << KIND_BITS)
    }

    /// A pointer type.
    pub const fn ptr(space: Space) -> Self {
        Self(PTR | (space.0 as u32) << KIND_BITS)
    }

    /// An opaque type.
    pub fn opaque(name: Name) -> Self {
        Self(OPAQUE | (name.index() as u32) << KIND_BITS)
    }

    /// This type's element in 1 to [`Self::MAX_LANES`] lanes. One lane is the scalar itself.
    pub const fn with_lanes(self, lanes: u32) -> Self {
        assert!(lanes >= 1 && lanes <= Self::MAX_LANES);
        assert!(lanes == 1 || matches!(self.tag(), INT | FLOAT | PTR));
        Self(self.element().0 | (lanes - 1) << LANE_SHIFT)
    }

    #[inline]
    const fn tag(self) -> u32 {
        self.0 & ((1 << KIND_BITS) - 1)
    }

    /// The number of lanes; 1 for a scalar.
    #[inline]
    pub const fn lanes(self) -> u32 {
        if self.tag() == OPAQUE { 1 } else { (self.0 >> LANE_SHIFT) + 1 }
    }

    /// The type of one lane; a scalar's is itself.
    #[inline]
    pub const fn element(self) -> Self {
        if self.tag() == OPAQUE { self } else { Self(self.0 & ((1 << LANE_SHIFT) - 1)) }
    }

    /// What each lane is.
    #[inline]
    pub fn kind(self) -> TypeKind {
        let argument = self.element().0 >> KIND_BITS;
        match self.tag() {
            INT => TypeKind::Int(argument),
            FLOAT => TypeKind::Float(Float::ALL[argument as usize]),
            PTR => TypeKind::Ptr(Space(argument as u16)),
            TUPLE => TypeKind::Tuple,
            OPAQUE => TypeKind::Opaque(Name::new(argument as usize)),
            _ => TypeKind::Void,
        }
    }

    /// Whether there is more than one lane.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.0 >> LANE_SHIFT != 0 && self.tag() != OPAQUE
    }

    /// Whether the lanes are integers.
    #[inline]
    pub const fn is_int(self) -> bool {
        self.tag() == INT
    }

    /// Whether the lanes are floating-point numbers.
    #[inline]
    pub const fn is_float(self) -> bool {
        self.tag() == FLOAT
    }

    /// Whether the lanes are pointers.
    #[inline]
    pub const fn is_ptr(self) -> bool {
        self.tag() == PTR
    }

    /// The width of a scalar integer.
    #[inline]
    pub const fn int_bits(self) -> Option<u32> {
        let argument = (1 << LANE_SHIFT) - (1 << KIND_BITS);
        if self.0 & !argument == INT { Some(self.0 >> KIND_BITS) } else { None }
    }

    /// The width of one lane of integers or floats; 0 for other types.
    #[inline]
    pub fn bits(self) -> u32 {
        let argument = (self.0 & ((1 << LANE_SHIFT) - 1)) >> KIND_BITS;
        match self.tag() {
            INT => argument,
            FLOAT => Float::ALL[argument as usize].bits(),
            _ => 0,
        }
    }

    /// The bytes that a load or store touches. Lanes are packed bit by bit, lane 0 lowest.
    pub fn store_size(self, pointer_bits: u32) -> u32 {
        let lane = match self.kind() {
            TypeKind::Ptr(_) | TypeKind::Opaque(_) => pointer_bits,
            _ => self.bits(),
        };
        (lane * self.lanes()).div_ceil(8)
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            TypeKind::Void => write!(f, "void"),
            TypeKind::Int(bits) => write!(f, "i{bits}"),
            TypeKind::Float(format) => f.write_str(format.keyword()),
            TypeKind::Ptr(Space::FUNCTION) => write!(f, "ptr"),
            TypeKind::Ptr(space) => write!(f, "ptr{}", space.0),
            TypeKind::Tuple => write!(f, "tuple"),
            TypeKind::Opaque(name) => write!(f, "opaque({name:?})"),
        }?;
        if self.is_vector() { write!(f, "x{}", self.lanes()) } else { Ok(()) }
    }
}
