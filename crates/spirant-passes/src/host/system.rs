//! What only some operating systems' libraries have.

use smallvec::smallvec;
use spirant_ir::{Access, BinaryOp, Builder, IntCond, Op, Type, UnaryOp, Value};

use super::expansion::{Declared, Expansion};
use super::{libc, libm};

const BYTE: Access = Access::aligned(1);
const PTR: Type = Type::PTR;

pub fn find(d: &Declared<'_>) -> Option<Expansion> {
    let size = d.size;
    match d.name {
        // These touch the pages of a large stack frame.
        "__chkstk" | "___chkstk_ms" | "__chkstk_darwin" | "__rust_probestack" => {
            d.effect(&[], |_, _| {})
        }
        "_hypot" | "_hypotf" | "__exp10" | "__exp10f" => {
            libm::find(&Declared { name: d.name.trim_start_matches('_'), ..*d })
        }
        // The last operand is the size of the destination, for a check that is left out.
        "__memcpy_chk" | "__memmove_chk" | "__memset_chk" if d.params.len() == 4 => {
            let name = d.name.trim_start_matches('_').trim_end_matches("_chk");
            let plain = libc::find(&Declared { name, params: &d.params[..3], ..*d })?;
            Some(Box::new(move |b, args| plain(b, &args[..3])))
        }
        "memset_pattern4" => d.effect(&[PTR, PTR, size], |b, args| fill(b, args, 4)),
        "memset_pattern8" => d.effect(&[PTR, PTR, size], |b, args| fill(b, args, 8)),
        "memset_pattern16" => d.effect(&[PTR, PTR, size], |b, args| fill(b, args, 16)),
        "__sincosf_stret" => sine_and_cosine(d, Type::F32),
        "__sincos_stret" => sine_and_cosine(d, Type::F64),
        // On Arm, crates ask the system which extensions the CPU has. It has none.
        "getauxval" => d.value(&[size], size, move |b, _| b.constant(size, 0)),
        "IsProcessorFeaturePresent" => d.value(&[Type::I32], Type::I32, |b, _| b.word(0)),
        _ => None,
    }
}

/// The body of Apple's `sysctlbyname`, for which every setting is zero.
pub fn zero_setting(b: &mut Builder<'_>, args: &[Value], size: Type) -> Value {
    let is_wanted = b.icmp_imm(IntCond::Ne, args[1], 0);
    b.when(is_wanted, |b| {
        let (zero, len) = (b.constant(Type::I8, 0), b.load(size, args[2], Access::aligned(4)));
        b.emit(Op::Fill(BYTE), Type::VOID, &[args[1], zero, len]);
    });
    b.word(0)
}

/// Repeats a pattern of `period` bytes. The last copy may be cut short.
fn fill(b: &mut Builder<'_>, args: &[Value], period: u64) {
    let start = b.constant(b.ty(args[2]), 0);
    b.count(start, args[2], period, |b, offset| {
        let left = b.sub(args[2], offset);
        let (to, len) = (b.ptr_add(args[0], offset), b.binary_imm(BinaryOp::UMin, left, period));
        b.emit(Op::Copy { to: BYTE, from: BYTE, overlap: false }, Type::VOID, &[to, args[1], len]);
    });
}

/// The pair comes back in two registers, or on x86-64 in two lanes of one.
fn sine_and_cosine(d: &Declared<'_>, ty: Type) -> Option<Expansion> {
    let both = |b: &mut Builder<'_>, x| [UnaryOp::Sin, UnaryOp::Cos].map(|op| b.unary(op, x));
    d.values(&[ty], &[ty, ty], move |b, args| Some(both(b, args[0])[..].into())).or_else(|| {
        d.values(&[ty], &[ty.with_lanes(2)], move |b, args| {
            let lanes = both(b, args[0]);
            Some(smallvec![b.vector(&lanes)])
        })
    })
}
