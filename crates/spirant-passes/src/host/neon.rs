//! The common intrinsics of AArch64's vector unit. Each is overloaded, so its types come from its
//! declaration.

use spirant_ir::BinaryOp::{self, *};
use spirant_ir::{Builder, CastOp, IntCond, Op, Type, UnaryOp, Value};

use super::expansion::{Declared, Expansion, build_vector, extend, lanes, map_lanes, reduce};

pub fn find(d: &Declared<'_>) -> Option<Expansion> {
    let name = match d.name.strip_prefix("llvm.aarch64.")? {
        "isb" | "hint" => return d.effect(&[Type::I32], |_, _| {}),
        name => name.strip_prefix("neon.")?.split('.').next()?,
    };
    let (&ty, &[result]) = (d.params.first()?, d.results) else { return None };
    let is_float = name.starts_with('f');
    if !(if is_float { ty.is_float() } else { ty.is_int() }) || ty.bits() * ty.lanes() > 128 {
        return None;
    }
    if let Some(op) = operation(name) {
        d.value(&[ty, ty], ty, move |b, args| b.binary(op, args[0], args[1]))
    } else if let Some(op) = name.strip_suffix('p').and_then(operation) {
        // Neighbours in the two operands, laid end to end.
        d.value(&[ty, ty], ty, move |b, args| {
            let all = [lanes(b, args[0]), lanes(b, args[1])].concat();
            build_vector(b, ty.lanes(), |b, n| b.binary(op, all[2 * n], all[2 * n + 1]))
        })
    } else if let Some(op) = name.strip_suffix('v').and_then(operation) {
        // A narrow integer comes back in a whole word.
        let signed = name.starts_with('s');
        let result = if result == Type::I32 && ty.is_int() && ty.bits() < 32 {
            result
        } else {
            ty.element()
        };
        d.value(&[ty], result, move |b, args| {
            let all = lanes(b, args[0]);
            let total = reduce(b, op, all);
            extend(b, signed, result, total)
        })
    } else if is_float {
        floats(d, name, ty, result)
    } else {
        integers(d, name, ty, result)
    }
}

/// The operation that works on matching lanes, on neighbours with `p` after its name, and across a
/// whole vector with `v`.
fn operation(name: &str) -> Option<BinaryOp> {
    Some(match name {
        "add" | "uadd" | "sadd" => Add,
        "fadd" => FAdd,
        "fmin" => Minimum,
        "fmax" => Maximum,
        "fminnm" => MinNum,
        "fmaxnm" => MaxNum,
        "umin" => UMin,
        "umax" => UMax,
        "smin" => SMin,
        "smax" => SMax,
        "uqadd" => UAddSat,
        "sqadd" => SAddSat,
        "uqsub" => USubSat,
        "sqsub" => SSubSat,
        _ => return None,
    })
}

fn floats(d: &Declared<'_>, name: &str, ty: Type, result: Type) -> Option<Expansion> {
    match (name, name.strip_prefix("fcvt").map(str::as_bytes)) {
        ("frintn", _) => d.value(&[ty], ty, |b, args| b.unary(UnaryOp::RoundEven, args[0])),
        ("fabd", _) => d.value(&[ty, ty], ty, |b, args| {
            let difference = b.binary(FSub, args[0], args[1]);
            b.unary(UnaryOp::FAbs, difference)
        }),
        (_, Some(&[rounding, sign @ (b's' | b'u')]))
            if result.is_int() && result.lanes() == ty.lanes() =>
        {
            let rounding = match rounding {
                b'z' => UnaryOp::FTrunc,
                b'n' => UnaryOp::RoundEven,
                b'a' => UnaryOp::Round,
                b'm' => UnaryOp::Floor,
                b'p' => UnaryOp::Ceil,
                _ => return None,
            };
            let cast = if sign == b's' { CastOp::FpToSiSat } else { CastOp::FpToUiSat };
            d.value(&[ty], result, move |b, args| {
                let whole = b.unary(rounding, args[0]);
                b.cast(cast, result, whole)
            })
        }
        _ => None,
    }
}

fn integers(d: &Declared<'_>, name: &str, ty: Type, result: Type) -> Option<Expansion> {
    let signed = name.starts_with('s');
    let wide = Type::int(2 * ty.bits());
    match name {
        "abs" => d.value(&[ty], ty, |b, args| b.unary(UnaryOp::Abs, args[0])),
        "uabd" | "sabd" => d.value(&[ty, ty], ty, move |b, args| {
            let [high, low] = if signed { [SMax, SMin] } else { [UMax, UMin] };
            let (high, low) = (b.binary(high, args[0], args[1]), b.binary(low, args[0], args[1]));
            b.sub(high, low)
        }),
        "umull" | "smull" => d.value(&[ty, ty], wide.with_lanes(ty.lanes()), move |b, args| {
            let (x, y) = (extend(b, signed, result, args[0]), extend(b, signed, result, args[1]));
            b.mul(x, y)
        }),
        "uaddlp" | "saddlp" if ty.lanes().is_multiple_of(2) => {
            d.value(&[ty], wide.with_lanes(ty.lanes() / 2), move |b, args| {
                let widened = extend(b, signed, wide.with_lanes(ty.lanes()), args[0]);
                let all = lanes(b, widened);
                build_vector(b, result.lanes(), |b, n| b.add(all[2 * n], all[2 * n + 1]))
            })
        }
        "uaddlv" | "saddlv" => {
            let sum = Type::int(wide.bits().max(32));
            d.value(&[ty], sum, move |b, args| {
                let widened = extend(b, signed, sum.with_lanes(ty.lanes()), args[0]);
                let all = lanes(b, widened);
                reduce(b, Add, all)
            })
        }
        "tbl1" if result.element() == Type::I8 => {
            d.value(&[Type::I8.with_lanes(16), result], result, |b, args| {
                map_lanes(b, &args[1..], |b, index| look_up(b, args[0], index[0]))
            })
        }
        _ => None,
    }
}

/// A byte of the table, or zero past its end.
fn look_up(b: &mut Builder<'_>, table: Value, index: Value) -> Value {
    let (byte, zero) = (b.emit(Op::Extract, Type::I8, &[table, index]), b.constant(Type::I8, 0));
    let within = b.icmp_imm(IntCond::Ult, index, b.ty(table).lanes().into());
    b.select(within, byte, zero)
}

#[cfg(test)]
mod tests {
    use spirant_interp::{Called, call};
    use spirant_ir::{Target, text, verify};

    use crate::Context;
    use crate::host::LOWER_HOST;

    /// The lanes that an intrinsic of this type gives for these lanes.
    fn run(name: &str, params: &[&str], result: &str, lanes: &[u64]) -> Vec<u64> {
        let names = &["%x", "%y"][..params.len()];
        let typed: Vec<_> = names.iter().zip(params).map(|(x, ty)| format!("{x}: {ty}")).collect();
        let (typed, names, params) = (typed.join(", "), names.join(", "), params.join(", "));
        let name = format!("@llvm.aarch64.neon.{name}");
        let source = format!(
            "func {name}({params}) -> {result} external\n\
             func @f({typed}) -> {result} {{\n %r = call {name}({names})\n ret %r\n}}\n"
        );
        let mut module = text::parse(&source).unwrap();
        (LOWER_HOST.run)(&mut module, &mut Context::default()).unwrap();
        verify(&module, &Target::DEFAULT).unwrap();
        let args: Vec<_> = lanes.iter().map(|&lane| [lane][..].into()).collect();
        match call(&module, module.find_func("f").unwrap(), &args).unwrap() {
            Called::Returned(lanes) => lanes.iter().map(|lane| lane[0]).collect(),
            _ => panic!("{name} aborted"),
        }
    }

    fn bits<const N: usize>(lanes: [f32; N]) -> [u64; N] {
        lanes.map(|lane| lane.to_bits().into())
    }

    #[test]
    fn floats() {
        let pair = ["f32x2"; 2];
        let with_nan = bits([f32::NAN, 0.0, 1.0, -0.0]);
        assert_eq!(run("fmin.v2f32", &pair, "f32x2", &with_nan), bits([f32::NAN, -0.0]));
        assert_eq!(run("fmaxnm.v2f32", &pair, "f32x2", &with_nan)[..1], bits([1.0]));
        let lanes = bits([1.0, 2.0, 4.0, 8.0]);
        assert_eq!(run("faddp.v2f32", &pair, "f32x2", &lanes), bits([3.0, 12.0]));
        assert_eq!(run("fabd.v2f32", &pair, "f32x2", &lanes), bits([3.0, 6.0]));
        // Summed from left to right, these would give 1.
        let cancelling = bits([1e8, 1.0, -1e8, 1.0]);
        assert_eq!(run("faddv.f32.v4f32", &["f32x4"], "f32", &cancelling), bits([0.0]));
        let lanes = bits([2.5, -1.5, 1e20, f32::NAN]);
        assert_eq!(
            run("fcvtns.v4i32.v4f32", &["f32x4"], "i32x4", &lanes),
            [2, 0xffff_fffe, 0x7fff_ffff, 0]
        );
    }

    #[test]
    fn integers() {
        let (pair, lanes) = (["i16x2"; 2], [0xffff, 2, 3, 0x8000]);
        assert_eq!(run("uqadd", &pair, "i16x2", &lanes), [0xffff, 0x8002]);
        assert_eq!(run("sabd", &pair, "i16x2", &lanes), [4, 0x8002]);
        assert_eq!(run("umaxp", &pair, "i16x2", &lanes), [0xffff, 0x8000]);
        assert_eq!(run("smull", &pair, "i32x2", &lanes), [0xffff_fffd, 0xffff_0000]);
        assert_eq!(run("uaddlp", &["i16x4"], "i32x2", &lanes), [0x1_0001, 0x8003]);
        assert_eq!(run("uaddv", &["i16x4"], "i32", &lanes), [0x8004]);
        assert_eq!(run("uaddlv", &["i16x4"], "i32", &lanes), [0x1_8004]);
        assert_eq!(run("sminv", &["i16x4"], "i32", &lanes), [0xffff_8000]);
        let lanes: Vec<_> = (100..116).chain([15, 16, 0, 255]).collect();
        assert_eq!(run("tbl1", &["i8x16", "i8x4"], "i8x4", &lanes), [115, 0, 100, 0]);
    }
}
