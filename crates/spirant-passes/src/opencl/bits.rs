//! Bit fields and integer dot products. Their instructions need extensions, so where those are not
//! allowed they are written out.

use spirant_ir::{BinaryOp, CastOp, IntCond, Op, Type, UnaryOp, Value};
use spirv::Op as Spirv;

use super::plan::Slot::{self, Int, Is, Literal, Word};
use super::plan::{Call, Declaration, Found, Miss, Plan, ensure, ints};

fn written_out_field(c: &mut Call<'_, '_>, op: Spirv, args: &[Value]) -> Value {
    let ty = c.ty;
    let [offset, count] = [2, 1].map(|back| args[args.len() - back]);
    // An empty field would need a shift by the whole width.
    let is_empty = c.icmp_imm(IntCond::Eq, count, 0);
    let [offset, count] = [offset, count].map(|n| {
        let n = c.resize(ty.element(), n);
        c.splat(ty, n)
    });
    let [zero, ones, width] = [0, u64::MAX, ty.bits().into()].map(|bits| c.filled(ty, bits));
    let spare = c.sub(width, count);
    if op == Spirv::BitFieldInsert {
        let mask = c.lshr(ones, spare);
        let mask = c.shl(mask, offset);
        let moved = c.shl(args[1], offset);
        let changes = c.xor(args[0], moved);
        let changes = c.and(changes, mask);
        let result = c.xor(args[0], changes);
        return c.select(is_empty, args[0], result);
    }
    let above = c.sub(spare, offset);
    let top = c.shl(args[0], above);
    let down = if op == Spirv::BitFieldSExtract { BinaryOp::AShr } else { BinaryOp::LShr };
    let field = c.binary(down, top, spare);
    c.select(is_empty, zero, field)
}

pub(super) fn field(d: &Declaration<'_>, op: Spirv) -> Found {
    let same = Is(ints(d.result())?);
    let operands = [same, same, Int(Type::I32), Int(Type::I32)];
    let operands = &operands[usize::from(op != Spirv::BitFieldInsert)..];
    if d.has_extension("SPV_KHR_bit_instructions") {
        return Plan::core(op, same, operands);
    }
    Plan::new(same, operands, move |c, args| written_out_field(c, op, args))
}

/// What is done with the third argument of a dot product.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sum {
    None,
    Wraps,
    Saturates,
}

fn written_out_dot(c: &mut Call<'_, '_>, signs: [bool; 2], args: &[Value]) -> Value {
    let ty = c.ty;
    let [a, b] = [0, 1].map(|n| {
        let mut x = args[n];
        if !c.ty(x).is_vector() {
            x = c.cast(CastOp::Bitcast, Type::I8.with_lanes(4), x);
        }
        let wide = ty.with_lanes(c.ty(x).lanes());
        if signs[n] { c.resize_signed(wide, x) } else { c.resize(wide, x) }
    });
    let products = c.mul(a, b);
    let first = c.extract(products, 0);
    (1..c.ty(products).lanes()).fold(first, |sum, lane| {
        let product = c.extract(products, lane);
        c.add(sum, product)
    })
}

/// A dot product of vectors, or of four bytes in an `i32`. `format` is the slot of the operand that
/// says so.
pub(super) fn dot(d: &Declaration<'_>, signs: [bool; 2], sum: Sum, format: Slot) -> Found {
    let (ty, input) = (ints(d.result())?, ints(d.param(0))?);
    let is_packed = input == Type::I32;
    ensure(!ty.is_vector() && (is_packed || input.is_vector() && input.bits() <= ty.bits()))?;
    let mut operands = vec![Is(input); 2];
    operands.extend((sum != Sum::None).then_some(Is(ty)));
    operands.extend(is_packed.then_some(format));
    let is_core = d.target.is_physical() && d.target.spirv_version >= (1, 6);
    if sum == Sum::Wraps || !(is_core || d.has_extension("SPV_KHR_integer_dot_product")) {
        return Plan::new(Is(ty), &operands, move |c, args| {
            let product = written_out_dot(c, signs, args);
            match sum {
                Sum::None => product,
                Sum::Wraps => c.add(product, args[2]),
                Sum::Saturates if signs == [false; 2] => {
                    c.binary(BinaryOp::UAddSat, product, args[2])
                }
                Sum::Saturates => c.binary(BinaryOp::SAddSat, product, args[2]),
            }
        });
    }
    let ops = match signs {
        [false, false] => [Spirv::UDot, Spirv::UDotAccSat],
        [true, true] => [Spirv::SDot, Spirv::SDotAccSat],
        _ => [Spirv::SUDot, Spirv::SUDotAccSat],
    };
    Plan::new(Is(ty), &operands, move |c, args| {
        let mut args = spirant_ir::Args::from_slice(args);
        if signs == [false, true] {
            args.swap(0, 1);
        }
        c.finish(Op::Spirv(ops[usize::from(sum == Sum::Saturates)]), &args)
    })
}

/// `__spirv_SDot`, `__spirv_BitFieldInsert` and their kin.
pub(super) fn instruction(d: &Declaration<'_>, op: Spirv) -> Found {
    let (signs, sum) = match op {
        Spirv::BitFieldInsert | Spirv::BitFieldSExtract | Spirv::BitFieldUExtract => {
            return field(d, op);
        }
        Spirv::SDot => ([true; 2], Sum::None),
        Spirv::UDot => ([false; 2], Sum::None),
        Spirv::SUDot => ([true, false], Sum::None),
        Spirv::SDotAccSat => ([true; 2], Sum::Saturates),
        Spirv::UDotAccSat => ([false; 2], Sum::Saturates),
        Spirv::SUDotAccSat => ([true, false], Sum::Saturates),
        _ => return Err(Miss::Foreign),
    };
    dot(d, signs, sum, Literal)
}

pub(super) fn library(d: &mut Declaration<'_>, name: &str) -> Found {
    let (name, packing) = name.split_once("_4x8packed_").unwrap_or((name, ""));
    let sum = match name {
        "bitfield_insert" => return field(d, Spirv::BitFieldInsert),
        "bitfield_extract_signed" => return field(d, Spirv::BitFieldSExtract),
        "bitfield_extract_unsigned" => return field(d, Spirv::BitFieldUExtract),
        "bit_reverse" => {
            let same = Is(ints(d.result())?);
            return Plan::plain(Op::Unary(UnaryOp::BitReverse), same, &[same]);
        }
        "dot" | "arm_dot" => Sum::None,
        "arm_dot_acc" => Sum::Wraps,
        "dot_acc_sat" | "arm_dot_acc_sat" => Sum::Saturates,
        _ => return Err(Miss::Foreign),
    };
    ensure(packing.is_empty() == d.param(0).is_vector())?;
    let signs = match packing {
        "" => [d.is_signed(0)?, d.is_signed(1)?],
        "uu_uint" => [false, false],
        "ss_int" => [true, true],
        "us_int" => [false, true],
        "su_int" => [true, false],
        _ => return Err(Miss::Foreign),
    };
    dot(d, signs, sum, Word(spirv::PackedVectorFormat::PackedVectorFormat4x8Bit as u32))
}
