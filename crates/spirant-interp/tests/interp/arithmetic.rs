//! Scalars, vectors and control flow.

use std::sync::LazyLock;

use proptest::prelude::*;
use spirant_interp::Called;
use spirant_ir::eval::{self, Bits};
use spirant_ir::{BinaryOp, CastOp, IntCond, Module, Op, TernaryOp, Type};

use crate::{call, parse};

/// An operation, its result type, and a module that applies it.
type Case = (Op, Type, Module);

static CASES: LazyLock<Vec<(Type, Vec<Case>)>> = LazyLock::new(|| {
    let ints = [1, 8, 13, 32, 64, 65].map(Type::int);
    ints.into_iter().chain([Type::F32, Type::F64]).map(|ty| (ty, cases(ty))).collect()
});

fn cases(ty: Type) -> Vec<Case> {
    let binary = BinaryOp::ALL.iter().filter(|&&op| (op >= BinaryOp::FAdd) == ty.is_float());
    let mut cases: Vec<_> =
        binary.map(|&op| (Op::Binary(op), ty, format!("{} %a, %b", op.keyword()))).collect();
    if ty.is_int() {
        let compare = |&cond: &IntCond| {
            (Op::ICmp(cond), Type::BOOL, format!("icmp {} %a, %b", cond.keyword()))
        };
        cases.extend(IntCond::ALL.iter().map(compare));
        cases.push((Op::Ternary(TernaryOp::FShl), ty, "fshl %a, %b, %c".into()));
        cases.push((Op::Cast(CastOp::SExt), Type::int(ty.bits() + 7), "sext %a".into()));
        cases.push((Op::Cast(CastOp::ZExt), Type::int(ty.bits() + 7), "zext %a".into()));
        if ty.bits() > 5 {
            cases.push((Op::Cast(CastOp::Trunc), Type::int(5), "trunc %a".into()));
        }
    }
    let module = |to: Type, text: &str| {
        parse(&format!(
            "func @f(%a: {ty:?}, %b: {ty:?}, %c: {ty:?}) -> {to:?} {{\n%r: {to:?} = {text}\nret %r\n}}"
        ))
    };
    cases.into_iter().map(|(op, to, text)| (op, to, module(to, &text))).collect()
}

fn bits() -> impl Strategy<Value = u64> {
    prop_oneof![any::<u64>(), (-2..70i64).prop_map(|n| n as u64), (0..64u32).prop_map(|n| 1 << n)]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn fast_paths_agree_with_the_folder(args in [bits(), bits(), bits()]) {
        for (ty, cases) in &*CASES {
            let args = args.map(|arg| Bits::from_elem(arg & u64::MAX >> 64u32.saturating_sub(ty.bits()), 1));
            for (op, to, module) in cases {
                let count = match op { Op::Cast(_) => 1, Op::Ternary(_) => 3, _ => 2 };
                let expected = eval::scalar(*op, *to, *ty, &[&args[0][..], &args[1], &args[2]][..count]);
                let result = spirant_interp::call(module, module.find_func("f").unwrap(), &args).ok();
                prop_assert_eq!(result, expected.map(|bits| Called::Returned(vec![bits])), "{:?} {:?}", op, ty);
            }
        }
    }
}

#[test]
fn vectors_work_lane_by_lane() {
    let module = parse(
        "func @f(%v: i8x4, %at: i32) -> i8x4, i8, i4, i32 {
          %tens: i8x4 = vector 10:i8, 20:i8, 30:i8, 250:i8
          %sum = add %v, %tens
          %grew = icmp ugt %sum, %tens
          %kept = select %grew, %sum, %v
          %changed = insert %kept, 7, %at
          %lane = extract %kept, %at
          %mask: i4 = bitcast %grew
          %word: i32 = bitcast %changed
          ret %changed, %lane, %mask, %word
        }",
    );
    assert_eq!(call(&module, &[1, 2, 3, 9, 1]).unwrap(), [11, 7, 33, 9, 22, 0b0111, 0x0921_070b]);
}

#[test]
fn wide_integers_span_words() {
    let module = parse(
        "func @f(%a: i64) -> i256, i64x4 {
          %wide: i256 = zext %a
          %square = mul %wide, %wide
          %moved = shl %square, 96
          %words: i64x4 = bitcast %moved
          ret %moved, %words
        }",
    );
    let words = [0, 1 << 32, 0xffff_fffe_0000_0000, 0xffff_ffff];
    assert_eq!(call(&module, &[u64::MAX]).unwrap(), [words, words].concat());
}

#[test]
fn block_arguments_move_at_once() {
    let module = parse(
        "func @f(%n: i32) -> i32, i32, i64 {
          jump head(%n, 1, 2, 3:i64)
        head(%left: i32, %a: i32, %b: i32, %old: i64):
          %wide: i64 = zext %a
          %less = sub %left, 1
          switch %left, head(%less, %b, %a, %wide), 0 -> done
        done:
          ret %a, %b, %old
        }",
    );
    assert_eq!(call(&module, &[0]).unwrap(), [1, 2, 3]);
    assert_eq!(call(&module, &[3]).unwrap(), [2, 1, 1]);
}

#[test]
fn unknown_float_formats_are_errors() {
    let module = parse("func @f(%a: f128) -> f128 {\n%r = fadd %a, %a\nret %r\n}");
    assert_eq!(
        call(&module, &[0]).unwrap_err().message,
        "the interpreter cannot run arithmetic on f128"
    );
}

#[test]
fn what_a_device_leaves_undefined_is_junk_once_the_code_is_legal() {
    let float = |x: f32| u64::from(x.to_bits());
    let max = u64::from(u32::MAX);
    // The results that devices commonly give, and whether SPIR-V promises the first.
    for (code, x, usual, is_defined) in [
        ("shl 1, %x", 31, &[1 << 31][..], true),
        ("shl 1, %x", 32, &[0, 1], false),
        ("lshr -1, %x", 33, &[0, max >> 1], false),
        ("ashr -8, %x", 64, &[max, max - 7], false),
        ("fptoui %float", float(-0.5), &[0], true),
        ("fptoui %float", float(-1.0), &[0, max], false),
        ("fptosi %float", float(i32::MIN as f32), &[1 << 31], true),
        ("fptosi %float", float(3e9), &[max >> 1, 1 << 31], false),
        ("fptosi %float", float(f32::NAN), &[0, 1 << 31], false),
    ] {
        let mut module = parse(&format!(
            "func @f(%x: i32) -> i32 {{\n%float: f32 = bitcast %x\n%r: i32 = {code}\nret %r\n}}"
        ));
        assert_eq!(call(&module, &[x]).unwrap()[0], usual[0], "{code}");
        module.properties |= spirant_ir::Properties::LEGAL;
        assert_eq!(usual.contains(&call(&module, &[x]).unwrap()[0]), is_defined, "{code}");
    }
}
