//! The intrinsics of a baseline x86-64: SSE, SSE2 and arithmetic with a carry.
//!
//! Results are the CPU's in its default rounding mode. The exceptions are `rcp` and `rsqrt`, which
//! differ between CPUs and are more precise here than on any.

use smallvec::smallvec;
use spirant_ir::{
    Access, Args, BinaryOp, Builder, CastOp, FloatCond, IntCond, Op, Order, OverflowOp, Scope,
    Type, UnaryOp, Value,
};

use super::expansion::{
    Declared, Expansion, Lanes, build_vector, extend, float, lanes, map_lanes, reduce,
};

const BYTES: Type = Type::I8.with_lanes(16);
const WORDS: Type = Type::I16.with_lanes(8);
const DWORDS: Type = Type::I32.with_lanes(4);
const QWORDS: Type = Type::I64.with_lanes(2);
const SINGLES: Type = Type::F32.with_lanes(4);
const DOUBLES: Type = Type::F64.with_lanes(2);

/// What `xgetbv` answers: the system saves the x87 and SSE registers, and no others.
pub const SAVED_STATE: u64 = 0b11;
/// The control register as a process starts: rounding to nearest, and no exception raised.
const DEFAULT_CONTROL: u32 = 0x1f80;

/// Whether the name is that of an intrinsic which a baseline CPU does not have.
pub fn is_beyond_baseline(name: &str) -> bool {
    const BASELINE: [&str; 12] = [
        "sse",
        "sse2",
        "mmx",
        "addcarry",
        "subborrow",
        "xgetbv",
        "rdtsc",
        "flags",
        "fxsave",
        "fxsave64",
        "fxrstor",
        "fxrstor64",
    ];
    let family = name.strip_prefix("llvm.x86.").and_then(|name| name.split('.').next());
    family.is_some_and(|family| !BASELINE.contains(&family))
}

pub fn find(d: &Declared<'_>) -> Option<Expansion> {
    let (family, name) = split(d.name.strip_prefix("llvm.x86.")?);
    match family {
        "sse" | "sse2" => {
            let (name, suffix) = split(name);
            floats(d, name, suffix)
                .or_else(|| conversion(d, name))
                .or_else(|| integers(d, name, suffix))
                .or_else(|| state(d, name))
        }
        "addcarry" => with_carry(d, BinaryOp::Add, OverflowOp::UAdd),
        "subborrow" => with_carry(d, BinaryOp::Sub, OverflowOp::USub),
        "xgetbv" => d.value(&[Type::I32], Type::I64, |b, _| b.constant(Type::I64, SAVED_STATE)),
        _ => None,
    }
}

fn split(name: &str) -> (&str, &str) {
    name.split_once('.').unwrap_or((name, ""))
}

fn with_carry(d: &Declared<'_>, op: BinaryOp, overflow: OverflowOp) -> Option<Expansion> {
    let ty = *d.params.last().filter(|ty| matches!(**ty, Type::I32 | Type::I64))?;
    d.values(&[Type::I8, ty, ty], &[Type::I8, ty], move |b, args| {
        let carry = b.icmp_imm(IntCond::Ne, args[0], 0);
        let (carry, partial) = (b.resize(ty, carry), b.binary(op, args[1], args[2]));
        let first = b.emit(Op::Overflows(overflow), Type::BOOL, &args[1..]);
        let second = b.emit(Op::Overflows(overflow), Type::BOOL, &[partial, carry]);
        let either = b.or(first, second);
        Some(smallvec![b.resize(Type::I8, either), b.binary(op, partial, carry)])
    })
}

/// Hints, fences and control.
fn state(d: &Declared<'_>, name: &str) -> Option<Expansion> {
    match name {
        "pause" => d.effect(&[], |_, _| {}),
        "clflush" => d.effect(&[Type::PTR], |_, _| {}),
        "sfence" | "lfence" | "mfence" => d.effect(&[], |b, _| fence(b)),
        "stmxcsr" => d.effect(&[Type::PTR], |b, args| {
            let control = b.word(DEFAULT_CONTROL);
            b.store(args[0], control, Access::aligned(1));
        }),
        _ => None,
    }
}

pub fn fence(b: &mut Builder<'_>) {
    b.emit(Op::Fence(Order::SeqCst, Scope::System), Type::VOID, &[]);
}

/// Applies `each` to all lanes, or to the first only, with the others as in the first operand.
fn packed_or_single(
    b: &mut Builder<'_>,
    packed: bool,
    args: &[Value],
    each: impl Fn(&mut Builder<'_>, &[Value]) -> Value,
) -> Value {
    if packed {
        return map_lanes(b, args, each);
    }
    let firsts: Args = args.iter().map(|&vector| b.extract(vector, 0)).collect();
    let first = each(b, &firsts);
    with_first(b, args[0], first)
}

fn with_first(b: &mut Builder<'_>, vector: Value, first: Value) -> Value {
    let zero = b.word(0);
    b.emit(Op::Insert, b.ty(vector), &[vector, first, zero])
}

fn floats(d: &Declared<'_>, name: &str, suffix: &str) -> Option<Expansion> {
    let (ty, packed) = match suffix {
        "ps" | "ss" => (SINGLES, suffix == "ps"),
        "pd" | "sd" => (DOUBLES, suffix == "pd"),
        _ => return None,
    };
    let lanewise = |arity: usize, each: fn(&mut Builder<'_>, &[Value]) -> Value| {
        d.value(&[ty; 2][..arity], ty, move |b, args| packed_or_single(b, packed, args, each))
    };
    match name {
        "add" => lanewise(2, |b, x| b.binary(BinaryOp::FAdd, x[0], x[1])),
        "sub" => lanewise(2, |b, x| b.binary(BinaryOp::FSub, x[0], x[1])),
        "mul" => lanewise(2, |b, x| b.binary(BinaryOp::FMul, x[0], x[1])),
        "div" => lanewise(2, |b, x| b.binary(BinaryOp::FDiv, x[0], x[1])),
        "min" => lanewise(2, |b, x| first_if(b, FloatCond::Olt, x)),
        "max" => lanewise(2, |b, x| first_if(b, FloatCond::Ogt, x)),
        "sqrt" => lanewise(1, |b, x| b.unary(UnaryOp::Sqrt, x[0])),
        "rsqrt" => lanewise(1, |b, x| b.unary(UnaryOp::InverseSqrt, x[0])),
        "rcp" => lanewise(1, |b, x| {
            let one = float(b, b.ty(x[0]), 1.0);
            b.binary(BinaryOp::FDiv, one, x[0])
        }),
        "movmsk" => d.value(&[ty], Type::I32, |b, args| sign_mask(b, args[0])),
        "cmp" => d.values(&[ty, ty, Type::I8], &[ty], move |b, args| {
            let predicate = b.body.as_const(args[2])?;
            Some(smallvec![packed_or_single(b, packed, &args[..2], |b, x| compare(
                b, predicate, x
            ))])
        }),
        _ => {
            let cond = match name.trim_start_matches('u').strip_prefix("comi")? {
                "eq" => FloatCond::Oeq,
                "neq" => FloatCond::Une,
                "lt" => FloatCond::Olt,
                "le" => FloatCond::Ole,
                "gt" => FloatCond::Ogt,
                "ge" => FloatCond::Oge,
                _ => return None,
            };
            d.value(&[ty, ty], Type::I32, move |b, args| {
                let (x, y) = (b.extract(args[0], 0), b.extract(args[1], 0));
                let holds = b.fcmp(cond, x, y);
                b.resize(Type::I32, holds)
            })
        }
    }
}

/// With a NaN or two zeros, `min` and `max` give their second operand.
fn first_if(b: &mut Builder<'_>, cond: FloatCond, x: &[Value]) -> Value {
    let first = b.fcmp(cond, x[0], x[1]);
    b.select(first, x[0], x[1])
}

/// A lane of ones if the predicate holds. Bit 4 only says whether a NaN raises an exception.
fn compare(b: &mut Builder<'_>, predicate: u64, x: &[Value]) -> Value {
    use FloatCond::*;
    let holds = match predicate as usize & 15 {
        n @ 0..=10 => {
            b.fcmp([Oeq, Olt, Ole, Uno, Une, Uge, Ugt, Ord, Ueq, Ult, Ule][n], x[0], x[1])
        }
        n @ 12..=14 => b.fcmp([One, Oge, Ogt][n - 12], x[0], x[1]),
        n => b.bool(n == 15),
    };
    let mask = b.cast(CastOp::SExt, Type::int(b.ty(x[0]).bits()), holds);
    b.cast(CastOp::Bitcast, b.ty(x[0]), mask)
}

/// The top bit of each lane.
fn sign_mask(b: &mut Builder<'_>, vector: Value) -> Value {
    let (int, all) = (Type::int(b.ty(vector).bits()), lanes(b, vector));
    let bit = |(place, lane)| {
        let bits = b.cast(CastOp::Bitcast, int, lane);
        let sign = b.binary_imm(BinaryOp::LShr, bits, (int.bits() - 1).into());
        let sign = b.resize(Type::I32, sign);
        b.binary_imm(BinaryOp::Shl, sign, place)
    };
    let bits = (0..).zip(all).map(bit).collect();
    reduce(b, BinaryOp::Or, bits)
}

fn conversion(d: &Declared<'_>, name: &str) -> Option<Expansion> {
    let name = name.strip_prefix("cvt")?;
    let (name, rounding) = match name.strip_prefix('t') {
        Some(name) => (name, UnaryOp::FTrunc),
        None => (name, UnaryOp::RoundEven),
    };
    let first = |from: Type, to: Type| {
        d.value(&[from], to, move |b, args| {
            let lane = b.extract(args[0], 0);
            convert(b, rounding, to, lane)
        })
    };
    // Lanes that have no source are zero.
    let all = |from: Type, to: Type| {
        d.value(&[from], to, move |b, args| {
            let lanes = lanes(b, args[0]);
            build_vector(b, to.lanes(), |b, n| match lanes.get(n) {
                Some(&lane) => convert(b, rounding, to.element(), lane),
                None => b.constant(to.element(), 0),
            })
        })
    };
    let into_first = |from: Type, to: Type| {
        d.value(&[to, from], to, move |b, args| {
            let lane = b.extract(args[1], 0);
            let lane = convert(b, rounding, to.element(), lane);
            with_first(b, args[0], lane)
        })
    };
    match name {
        "ss2si" => first(SINGLES, Type::I32),
        "ss2si64" => first(SINGLES, Type::I64),
        "sd2si" => first(DOUBLES, Type::I32),
        "sd2si64" => first(DOUBLES, Type::I64),
        "ps2dq" => all(SINGLES, DWORDS),
        "pd2dq" => all(DOUBLES, DWORDS),
        "dq2ps" => all(DWORDS, SINGLES),
        "dq2pd" => all(DWORDS, DOUBLES),
        "pd2ps" => all(DOUBLES, SINGLES),
        "ps2pd" => all(SINGLES, DOUBLES),
        "si2ss" => into_first(Type::I32, SINGLES),
        "si642ss" => into_first(Type::I64, SINGLES),
        "si2sd" => into_first(Type::I32, DOUBLES),
        "si642sd" => into_first(Type::I64, DOUBLES),
        "sd2ss" => into_first(DOUBLES, SINGLES),
        "ss2sd" => into_first(SINGLES, DOUBLES),
        _ => None,
    }
}

fn convert(b: &mut Builder<'_>, rounding: UnaryOp, to: Type, value: Value) -> Value {
    let from = b.ty(value);
    if from.is_int() {
        return b.cast(CastOp::SiToFp, to, value);
    } else if to.is_float() {
        return b.cast(if to == Type::F32 { CastOp::FpTrunc } else { CastOp::FpExt }, to, value);
    }
    // Whatever does not fit, NaN included, gives the lowest integer.
    let lowest = 1u64 << (to.bits() - 1);
    let whole = b.unary(rounding, value);
    let (magnitude, limit) = (b.unary(UnaryOp::FAbs, whole), float(b, from, lowest as f64));
    let fits = b.fcmp(FloatCond::Olt, magnitude, limit);
    let lowest = float(b, from, -(lowest as f64));
    let safe = b.select(fits, whole, lowest);
    b.cast(CastOp::FpToSi, to, safe)
}

fn integers(d: &Declared<'_>, name: &str, suffix: &str) -> Option<Expansion> {
    let ty = match suffix {
        "b" | "bw" | "128" | "dqu" => BYTES,
        "w" | "wd" => WORDS,
        "d" => DWORDS,
        "q" => QWORDS,
        _ => return None,
    };
    let lanewise = |op| d.value(&[ty, ty], ty, move |b, args| b.binary(op, args[0], args[1]));
    let pack = |from: Type, to: Type, low: i64, high: u64| {
        d.value(&[from, from], to, move |b, args| {
            let all = [lanes(b, args[0]), lanes(b, args[1])].concat();
            build_vector(b, to.lanes(), |b, n| {
                let raised = b.binary_imm(BinaryOp::SMax, all[n], low as u64);
                let clamped = b.binary_imm(BinaryOp::SMin, raised, high);
                b.resize(to.element(), clamped)
            })
        })
    };
    match name {
        "psll" | "pslli" => shift(d, ty, name, BinaryOp::Shl),
        "psrl" | "psrli" => shift(d, ty, name, BinaryOp::LShr),
        "psra" | "psrai" => shift(d, ty, name, BinaryOp::AShr),
        "pmulh" => lanewise(BinaryOp::SMulHi),
        "pmulhu" => lanewise(BinaryOp::UMulHi),
        "packsswb" => pack(WORDS, BYTES, -0x80, 0x7f),
        "packuswb" => pack(WORDS, BYTES, 0, 0xff),
        "packssdw" => pack(DWORDS, WORDS, -0x8000, 0x7fff),
        "pmovmskb" => d.value(&[BYTES], Type::I32, |b, args| sign_mask(b, args[0])),
        "pavg" => d.value(&[ty, ty], ty, |b, args| {
            map_lanes(b, args, |b, x| {
                let (either, one) = (b.or(x[0], x[1]), b.xor(x[0], x[1]));
                let half = b.binary_imm(BinaryOp::LShr, one, 1);
                b.sub(either, half)
            })
        }),
        "pmadd" => d.value(&[WORDS, WORDS], DWORDS, |b, args| {
            sum_groups(b, DWORDS, args, |b, x, y| {
                let (x, y) = (extend(b, true, Type::I32, x), extend(b, true, Type::I32, y));
                b.mul(x, y)
            })
        }),
        "psad" => d.value(&[BYTES, BYTES], QWORDS, |b, args| {
            sum_groups(b, QWORDS, args, |b, x, y| {
                let (high, low) = (b.binary(BinaryOp::UMax, x, y), b.binary(BinaryOp::UMin, x, y));
                let distance = b.sub(high, low);
                b.resize(Type::I32, distance)
            })
        }),
        "maskmov" => {
            let size = d.size;
            d.effect(&[BYTES, BYTES, Type::PTR], move |b, args| {
                for n in 0..BYTES.lanes() {
                    let mask = b.extract(args[1], n);
                    let chosen = b.icmp_imm(IntCond::Slt, mask, 0);
                    b.when(chosen, |b| {
                        let (byte, offset) = (b.extract(args[0], n), b.constant(size, n.into()));
                        let place = b.ptr_add(args[2], offset);
                        b.store(place, byte, Access::aligned(1));
                    });
                }
            })
        }
        _ => None,
    }
}

/// Gives each lane of the result the sum of `term` over the narrower lanes that lie under it.
fn sum_groups(
    b: &mut Builder<'_>,
    result: Type,
    args: &[Value],
    term: fn(&mut Builder<'_>, Value, Value) -> Value,
) -> Value {
    let (left, right) = (lanes(b, args[0]), lanes(b, args[1]));
    let terms: Lanes = left.iter().zip(&right).map(|(&x, &y)| term(b, x, y)).collect();
    let group = terms.len() / result.lanes() as usize;
    build_vector(b, result.lanes(), |b, n| {
        let sum = reduce(b, BinaryOp::Add, terms[n * group..][..group].into());
        b.resize(result.element(), sum)
    })
}

/// Shifts every lane by one count: an `i32`, or the low 64 bits of a vector. A count of the width
/// or more shifts everything out.
fn shift(d: &Declared<'_>, ty: Type, name: &str, op: BinaryOp) -> Option<Expansion> {
    let count_ty = if name.ends_with('i') { Type::I32 } else { ty };
    d.value(&[ty, count_ty], ty, move |b, args| {
        let mut count = args[1];
        if count_ty.is_vector() {
            let halves = b.cast(CastOp::Bitcast, QWORDS, count);
            count = b.extract(halves, 0);
        }
        let most = u64::from(ty.bits() - 1);
        let (within, count) =
            (b.icmp_imm(IntCond::Ule, count, most), b.binary_imm(BinaryOp::UMin, count, most));
        let (count, zero) = (b.resize(ty.element(), count), b.constant(ty.element(), 0));
        map_lanes(b, &args[..1], |b, x| {
            let shifted = b.binary(op, x[0], count);
            if op == BinaryOp::AShr { shifted } else { b.select(within, shifted, zero) }
        })
    })
}
