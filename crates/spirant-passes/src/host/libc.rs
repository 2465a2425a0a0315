//! The C library's functions on bytes and integers.

use smallvec::smallvec;
use spirant_ir::{Access, Args, BinaryOp, Body, Builder, Edge, IntCond, Op, Type, UnaryOp, Value};

use super::body_of;
use super::expansion::{Declared, Expansion, Lanes, reduce};

const BYTE: Access = Access::aligned(1);
const PTR: Type = Type::PTR;
/// Comparing this many bytes needs no loop, so the arrays compared can stay in registers.
const MAX_UNROLLED: u64 = 64;

pub fn find(d: &Declared<'_>) -> Option<Expansion> {
    let size = d.size;
    match d.name {
        "memcpy" | "memmove" => {
            let overlap = d.name == "memmove";
            d.value(&[PTR, PTR, size], PTR, move |b, args| {
                b.emit(Op::Copy { to: BYTE, from: BYTE, overlap }, Type::VOID, args);
                args[0]
            })
        }
        "memset" => d.value(&[PTR, Type::I32, size], PTR, |b, args| {
            let byte = b.resize(Type::I8, args[1]);
            b.emit(Op::Fill(BYTE), Type::VOID, &[args[0], byte, args[2]]);
            args[0]
        }),
        "bzero" => d.effect(&[PTR, size], |b, args| {
            let zero = b.constant(Type::I8, 0);
            b.emit(Op::Fill(BYTE), Type::VOID, &[args[0], zero, args[1]]);
        }),
        "bcmp" => d.values(&[PTR, PTR, size], &[Type::I32], |b, args| {
            let len = b.body.as_const(args[2]).filter(|&len| len <= MAX_UNROLLED)?;
            Some(smallvec![differ(b, args, len)])
        }),
        // An invocation's statics end with it, and nothing could see what a destructor does to them.
        "atexit" => d.value(&[PTR], Type::I32, |b, _| b.word(0)),
        "__cxa_atexit" => d.value(&[PTR; 3], Type::I32, |b, _| b.word(0)),
        // No other invocation can be initialising the same static.
        "__cxa_guard_acquire" => d.value(&[PTR], Type::I32, |b, args| {
            let state = b.load(Type::I8, args[0], BYTE);
            let is_first = b.icmp_imm(IntCond::Eq, state, 0);
            b.resize(Type::I32, is_first)
        }),
        "__cxa_guard_release" => d.effect(&[PTR], |b, args| {
            let done = b.constant(Type::I8, 1);
            b.store(args[0], done, BYTE);
        }),
        "abs" | "labs" | "llabs" => {
            let ty = *d.params.first().filter(|ty| ty.is_int())?;
            d.value(&[ty], ty, |b, args| b.unary(UnaryOp::Abs, args[0]))
        }
        _ => None,
    }
}

/// The body of a function that needs a loop, and so is called and not expanded.
pub fn define(d: &Declared<'_>) -> Option<Body> {
    let size = d.size;
    let build: fn(&mut Builder<'_>, &[Value], Type) -> Value = match d.name {
        "memcmp" | "bcmp" if d.has_type(&[PTR, PTR, size], &[Type::I32]) => {
            |b, args, _| compare(b, args[0], args[1], args[2], false)
        }
        "strncmp" if d.has_type(&[PTR, PTR, size], &[Type::I32]) => {
            |b, args, _| compare(b, args[0], args[1], args[2], true)
        }
        "strcmp" if d.has_type(&[PTR, PTR], &[Type::I32]) => |b, args, size| {
            let endless = b.constant(size, u64::MAX);
            compare(b, args[0], args[1], endless, true)
        },
        "memchr" if d.has_type(&[PTR, Type::I32, size], &[PTR]) => |b, args, _| {
            let (wanted, null) = (b.resize(Type::I8, args[1]), b.constant(PTR, 0));
            search(b, args[2], null, |b, index| {
                let (place, byte) = byte_at(b, args[0], index);
                (b.icmp(IntCond::Eq, byte, wanted), place)
            })
        },
        "strnlen" if d.has_type(&[PTR, size], &[size]) => |b, args, _| length(b, args[0], args[1]),
        "strlen" if d.has_type(&[PTR], &[size]) => |b, args, size| {
            let endless = b.constant(size, u64::MAX);
            length(b, args[0], endless)
        },
        "sysctlbyname" if d.has_type(&[PTR, PTR, PTR, PTR, size], &[Type::I32]) => {
            super::system::zero_setting
        }
        _ => return None,
    };
    body_of(d.params, |b, args| Some(smallvec![build(b, args, size)]))
}

/// Tries the indices below `len` in turn. `test` says whether to stop, and with what result.
fn search(
    b: &mut Builder<'_>,
    len: Value,
    otherwise: Value,
    test: impl FnOnce(&mut Builder<'_>, Value) -> (Value, Value),
) -> Value {
    let (header, inside) = (b.block_for(&[len]), b.body.add_block(&[]));
    let done = b.block_for(&[otherwise]);
    let zero = b.constant(b.ty(len), 0);
    b.jump(header, &[zero]);
    let index = b.enter(header)[0];
    let more = b.icmp(IntCond::Ult, index, len);
    b.branch(more, inside, Edge::new(done, &[otherwise]));
    b.enter(inside);
    let (stop, result) = test(b, index);
    let next = b.binary_imm(BinaryOp::Add, index, 1);
    b.branch(stop, Edge::new(done, &[result]), Edge::new(header, &[next]));
    b.enter(done)[0]
}

/// The address and value of a byte.
fn byte_at(b: &mut Builder<'_>, start: Value, index: Value) -> (Value, Value) {
    let place = b.ptr_add(start, index);
    (place, b.load(Type::I8, place, BYTE))
}

fn length(b: &mut Builder<'_>, text: Value, limit: Value) -> Value {
    search(b, limit, limit, |b, index| {
        let (_, byte) = byte_at(b, text, index);
        (b.icmp_imm(IntCond::Eq, byte, 0), index)
    })
}

fn compare(
    b: &mut Builder<'_>,
    left: Value,
    right: Value,
    len: Value,
    ends_at_zero: bool,
) -> Value {
    let equal = b.word(0);
    search(b, len, equal, |b, index| {
        let [x, y] = [left, right].map(|start| {
            let (_, byte) = byte_at(b, start, index);
            b.resize(Type::I32, byte)
        });
        let mut stop = b.icmp(IntCond::Ne, x, y);
        if ends_at_zero {
            let ended = b.icmp_imm(IntCond::Eq, x, 0);
            stop = b.or(stop, ended);
        }
        (stop, b.sub(x, y))
    })
}

/// 1 if the first `len` bytes at two pointers differ, and 0 if not.
fn differ(b: &mut Builder<'_>, args: &[Value], len: u64) -> Value {
    let mut changes: Lanes = smallvec![b.word(0)];
    let mut offset = 0;
    while offset < len {
        let (ty, step) = if len - offset >= 4 { (Type::I32, 4) } else { (Type::I8, 1) };
        let bytes = b.constant(b.ty(args[2]), offset);
        let load = |&start: &Value| {
            let place = b.ptr_add(start, bytes);
            let piece = b.load(ty, place, BYTE);
            b.resize(Type::I32, piece)
        };
        let pieces: Args = args[..2].iter().map(load).collect();
        changes.push(b.xor(pieces[0], pieces[1]));
        offset += step;
    }
    let any = reduce(b, BinaryOp::Or, changes);
    let any = b.icmp_imm(IntCond::Ne, any, 0);
    b.resize(Type::I32, any)
}
