//! What a decoration is on, and whether it means anything there.

use spirant_ir::{BinaryOp, Compound, Inst, Module, Op, Operand, Space, Symbol, Type, TypeKind};
use spirv::Decoration::{self, *};

#[derive(Clone, Copy)]
pub enum Site {
    Global {
        space: Space,
        has_value: bool,
    },
    /// A function's variable.
    Local,
    Function,
    /// With its space, if it is a pointer.
    Parameter(Option<Space>),
    /// The result of an operation, likewise.
    Result(Op, Option<Space>),
}

fn space_of(ty: Type) -> Option<Space> {
    match ty.kind() {
        TypeKind::Ptr(space) if !ty.is_vector() => Some(space),
        _ => None,
    }
}

impl Site {
    /// `target` is the first operand of one of the symbol's notes.
    pub fn of_note(module: &Module, symbol: Symbol, target: Operand) -> Self {
        match (symbol, target) {
            (Symbol::Global(global), _) => Self::Global {
                space: module[global].space,
                has_value: module[global].init.is_some(),
            },
            (Symbol::Func(func), Operand::Param(n)) => {
                let params = match module.compound(module[func].declared.ty) {
                    Some(Compound::Function(_, params)) => params,
                    _ => &module[func].signature.params,
                };
                Self::Parameter(params.get(n as usize).and_then(|&ty| match module.compound(ty) {
                    Some(&Compound::Pointer(space, _)) => Some(space),
                    _ => space_of(ty),
                }))
            }
            _ => Self::Function,
        }
    }

    pub fn of_result(inst: &Inst) -> Self {
        match inst.op {
            Op::Alloca { .. } => Self::Local,
            op => Self::Result(op, space_of(inst.ty)),
        }
    }

    /// Whether a decoration that may be left out has a meaning here.
    pub fn takes(self, decoration: Decoration) -> bool {
        use BinaryOp::{Add, Mul, Shl, Sub};
        let (space, op) = match self {
            Self::Global { space, .. } => (Some(space), None),
            Self::Local => (Some(Space::FUNCTION), None),
            Self::Function => (None, None),
            Self::Parameter(space) => (space, None),
            Self::Result(op, space) => (space, Some(op)),
        };
        let is_cached =
            matches!(space, Some(Space::FUNCTION | Space::CROSS_WORKGROUP | Space::GENERIC));
        let is_object = space.is_some() && op.is_none();
        let is_call = matches!(op, Some(Op::Call(_) | Op::Spirv(_)));
        match decoration {
            CacheControlLoadINTEL => is_cached || space == Some(Space::UNIFORM_CONSTANT),
            CacheControlStoreINTEL => is_cached,
            Alignment | MaxByteOffset => space.is_some(),
            Restrict | Aliased | Volatile | Coherent | NonWritable | NonReadable => is_object,
            Constant | BuiltIn => matches!(self, Self::Global { .. }),
            LinkageAttributes => matches!(self, Self::Global { .. } | Self::Function),
            FuncParamAttr => matches!(self, Self::Parameter(_) | Self::Function),
            NoSignedWrap | NoUnsignedWrap => matches!(op, Some(Op::Binary(Add | Sub | Mul | Shl))),
            FPRoundingMode | SaturatedConversion => {
                is_call || matches!(op, Some(Op::Cast(_) | Op::Binary(_)))
            }
            FPFastMathMode => op.is_some() && space.is_none(),
            // These are for types and constants, which have no metadata.
            SpecId | CPacked => false,
            // These say how an FPGA is to build a whole variable.
            _ if (RegisterALTERA..=TrueDualPortALTERA).contains(&decoration) => op.is_none(),
            _ => true,
        }
    }
}
