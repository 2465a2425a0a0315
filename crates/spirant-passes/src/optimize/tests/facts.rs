//! Facts hold of every value that they are about.

use spirant_ir::text::parse;
use spirant_ir::{BinaryOp, Block, CastOp, Op, Type, eval};

use super::{Random, seeds};
use crate::optimize::KnownBits;
use crate::optimize::facts::{Fact, mask};

fn holds(fact: Fact, value: u64) -> bool {
    fact.join(Fact::exactly(value)) == fact
}

#[test]
fn arithmetic_on_facts_covers_arithmetic_on_values() {
    for seed in seeds() {
        let mut random = Random::new(seed);
        let bits = random.one_of(&[1, 3, 8, 32, 33, 64]);
        let ty = Type::int(bits);
        let [xs, ys] = [(); 2].map(|()| [(); 3].map(|()| random.bits() & mask(bits)));
        let [a, b] = [xs, ys]
            .map(|values| values.map(Fact::exactly).into_iter().reduce(Fact::join).unwrap());
        for (x, y) in xs.into_iter().flat_map(|x| ys.map(|y| (x, y))) {
            for &op in &BinaryOp::ALL[..BinaryOp::FAdd as usize] {
                let Some(result) = eval::scalar(Op::Binary(op), ty, ty, &[&[x], &[y]]) else {
                    continue;
                };
                assert!(
                    holds(Fact::binary(op, a, b, bits), result[0]),
                    "{op:?} {ty:?} {a:x?} {b:x?}"
                );
            }
            let extended = eval::scalar(Op::Cast(CastOp::SExt), Type::I64, ty, &[&[x]]).unwrap();
            assert!(holds(a.sign_extend(bits, 64), extended[0]), "{ty:?} {a:x?}");
            assert!(holds(a.truncate(3), x & 7), "{a:x?}");
            assert!([x, y].iter().all(|&either| holds(a.widen(b, bits), either)), "{a:x?} {b:x?}");
        }
    }
}

#[test]
fn loops_keep_their_alignment_and_bounds() {
    let text = r#"
        entry "e" @e 64 2 1
        func @e() {
          ret
        }
        func @f(%n: i32) -> i32, i32, i32, i32, i32 {
          %lane = builtin LocalInvocationId 0
          %global = builtin GlobalInvocationId 0
          %start = shl %lane, 4
          jump head(0, %start, 0)
        head(%i: i32, %at: i32, %any: i32):
          %next = add %i, 1
          %on = add %at, 48
          %wild = add %any, %n
          %more = icmp ult %next, 10
          br %more, head(%next, %on, %wild), done
        done:
          ret %lane, %global, %i, %at, %any
        }"#;
    let module = parse(text).unwrap();
    let (_, body) = module.bodies().last().unwrap();
    let known = KnownBits::new(&module, body);
    let last: Block = body.blocks.keys().last().unwrap();
    let found = body[last].term.args.iter().map(|&v| (known.range(v), known.trailing_zeros(v)));
    let any = (0..=u32::MAX.into(), 0);
    let expected = [(0..=63, 0), any.clone(), (0..=9, 0), (0..=63 * 16 + 9 * 48, 4), any];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}
