//! What the OpenCL flavour has, with the extensions that the target allows.

use crate::{
    AtomicOp, BinaryOp, Body, CastOp, Extensions, Float, Inst, IntCond, Op, Target, TernaryOp,
    Type, TypeKind, UnaryOp,
};

const ANY_WIDTH: [Extensions; 2] = [
    Extensions::of("SPV_ALTERA_arbitrary_precision_integers"),
    Extensions::of("SPV_INTEL_arbitrary_precision_integers"),
];
const INT4: Extensions = Extensions::of("SPV_INTEL_int4");
const ANY_LENGTH: Extensions = Extensions::of("SPV_INTEL_vector_compute");
const BFLOAT: Extensions = Extensions::of("SPV_KHR_bfloat16");
const ATOMIC_ADD: Extensions = Extensions::of("SPV_EXT_shader_atomic_float_add");
const ATOMIC_HALF_ADD: Extensions = Extensions::of("SPV_EXT_shader_atomic_float16_add");
const ATOMIC_MIN_MAX: Extensions = Extensions::of("SPV_EXT_shader_atomic_float_min_max");

const BF16: Type = Type::float(Float::BF16);
/// The most bytes that a fill may copy from a constant.
const MAX_FILL: u64 = 4096;
/// The same for a byte other than zero, whose constant takes a word for each.
const MAX_SPELLED_FILL: u64 = 256;

fn is_usual_width(bits: u32) -> bool {
    matches!(bits, 8 | 16 | 32 | 64)
}

fn is_usual_length(ty: Type) -> bool {
    matches!(ty.lanes(), 1..=4 | 8 | 16)
}

/// Whether OpenCL.std takes it. The extensions that add widths and lengths add none there.
fn is_usual(ty: Type) -> bool {
    is_usual_width(ty.bits()) && is_usual_length(ty)
}

fn is_boolean(ty: Type) -> bool {
    ty.element() == Type::BOOL
}

impl Target {
    fn allows(&self, extension: &Extensions) -> bool {
        self.is_physical() && self.extensions.meets(extension)
    }

    pub(super) fn has_odd_width(&self, bits: u32) -> bool {
        ANY_WIDTH.iter().any(|name| self.allows(name)) || bits == 4 && self.allows(&INT4)
    }

    pub(super) fn has_short_float(&self, ty: Type) -> bool {
        ty == Type::F16 && self.is_physical() || ty == BF16 && self.allows(&BFLOAT)
    }

    /// Whether a value may have this type on a target with real pointers.
    #[inline]
    pub fn has_type(&self, ty: Type) -> bool {
        let has_lane = match ty.kind() {
            TypeKind::Int(bits) => is_usual_width(bits) || bits == 1 || self.has_odd_width(bits),
            TypeKind::Float(_) => self.has_float(ty.element()),
            _ => return !ty.is_vector(),
        };
        has_lane && (is_usual_length(ty) || self.allows(&ANY_LENGTH))
    }

    /// Whether a target with real pointers has an instruction as it stands. Of the operands'
    /// types, it looks only at those that the operation itself depends on.
    #[inline]
    pub fn has_inst(&self, body: &Body, inst: &Inst) -> bool {
        let (ty, args) = (inst.ty, &inst.args[..]);
        let constant = |n: usize| body.as_const(args[n]);
        let has_index =
            |n: usize| self.has_int(body.ty(args[n])) && self.has_type(body.ty(args[0]));
        self.has_type(ty)
            && match inst.op {
                // A driver may touch a fourth lane. Reading it is harmless in the same aligned block.
                Op::Load(access)
                    if ty.lanes() == 3 && access.align() < u64::from(ty.bits()) / 2 =>
                {
                    false
                }
                Op::Load(_) => !is_boolean(ty),
                Op::Store(_) => {
                    let ty = body.ty(args[1]);
                    self.has_type(ty) && !is_boolean(ty) && ty.lanes() != 3
                }
                // A constant size must not be zero.
                Op::Copy { overlap, .. } => !overlap && constant(2) != Some(0),
                Op::Fill(_) => matches!(
                    (constant(1), constant(2)),
                    (Some(0), Some(1..=MAX_FILL)) | (Some(_), Some(1..=MAX_SPELLED_FILL))
                ),
                Op::Atomic(op, ..) => self.has_atomic(op, args.get(1).map_or(ty, |&x| body.ty(x))),
                Op::Ternary(TernaryOp::FShl) => args[0] == args[1] && is_usual(ty),
                Op::Select => !matches!(ty.kind(), TypeKind::Opaque(_)),
                Op::Extract => has_index(1),
                Op::Insert => has_index(2),
                op @ (Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_)) => {
                    self.has_op(op, ty, body.ty(args[0]))
                }
                op => has_typed_op(op, ty, ty),
            }
    }

    /// Whether a target with real pointers has an atomic access to a value of this type.
    pub fn has_atomic(&self, op: AtomicOp, ty: Type) -> bool {
        use AtomicOp::*;
        let is_whole = !ty.is_vector() && (ty.is_ptr() || matches!(ty.bits(), 32 | 64));
        match op {
            Load | Store | Exchange | CompareExchange | Add | Sub | And | Or | Xor => is_whole,
            UMin | UMax | SMin | SMax => is_whole,
            FAdd => {
                self.allows(&ATOMIC_ADD)
                    && (is_whole || ty == Type::F16 && self.allows(&ATOMIC_HALF_ADD))
            }
            FMin | FMax => self.allows(&ATOMIC_MIN_MAX) && (is_whole || ty == Type::F16),
            Nand | FSub | FMinimum | FMaximum | UIncWrap | UDecWrap | USubCond | USubSat => false,
        }
    }

    pub(super) fn has_physical_op(&self, op: Op, ty: Type, from: Type) -> bool {
        self.has_type(ty) && self.has_type(from) && has_typed_op(op, ty, from)
    }
}

/// Both types exist.
#[inline]
fn has_typed_op(op: Op, ty: Type, from: Type) -> bool {
    use {BinaryOp::*, CastOp::*, UnaryOp::*};
    // The grammar has no capability for arithmetic on `bf16`.
    let computes = || !is_boolean(from) && from.element() != BF16;
    match op {
        Op::Binary(And | Or | Xor) | Op::ICmp(IntCond::Eq | IntCond::Ne) => true,
        Op::Binary(Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr)
        | Op::Binary(FAdd | FSub | FMul | FDiv | FRem)
        | Op::Unary(FNeg)
        | Op::ICmp(_)
        | Op::FCmp(_) => computes(),
        Op::Unary(Bswap | BitReverse) | Op::Binary(Minimum | Maximum) => false,
        Op::Ternary(TernaryOp::FShr) | Op::Overflows(_) => false,
        Op::Unary(_) | Op::Binary(_) | Op::Ternary(_) | Op::Ldexp => is_usual(ty) && computes(),
        Op::Cast(Trunc | FpToUi | FpToSi) => !is_boolean(ty),
        Op::Cast(FpToUiSat | FpToSiSat) => is_usual(ty) && computes(),
        Op::Cast(Bitcast) => !is_boolean(ty) && !is_boolean(from),
        _ => true,
    }
}
