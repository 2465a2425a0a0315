//! Random graphs: irreducible, with switches, shared targets and values that cross many joins.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;
use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::text::{parse, print};
use spirant_ir::{
    Access, BinaryOp, Block, Builder, Edge, Entity, Func, Global, IntCond, Module, Op, Space,
    Table, Type, Value,
};
use spirant_passes::control::STRUCTURIZE;
use spirv::BuiltIn;

use crate::{Random, apply, dispatch, seeds, validate};

const WORD: Access = Access::aligned(4);

/// The targets of each block. The first leads forward, and is taken once the fuel has run out.
fn targets(random: &mut Random, len: usize) -> Vec<Vec<usize>> {
    let (reach, backward) = (random.pick(&[2, 4, len]), random.pick(&[0, 1, 3]));
    let mut all = Vec::new();
    for at in 0..len - 1 {
        let count =
            if at > 0 && random.below(30) == 0 { 0 } else { random.pick(&[1, 2, 2, 2, 2, 4]) };
        let target = |n| match random.below(10) {
            _ if n == 0 && random.below(3) > 0 => at + 1,
            roll if n > 0 && at > 0 && roll < backward => at - random.below(reach.min(at)),
            9 => len - 1,
            _ => (at + 1 + random.below(reach)).min(len - 1),
        };
        all.push((0..count).map(target).collect());
    }
    all.push(Vec::new());
    all
}

/// How many `if`s leave no room for a graph inside them without relays.
pub const DEEP: usize = 42;

/// A random graph inside `depth` nested `if`s. Those past [`DEEP`] hold a loop each.
pub fn program(seed: u64, depth: usize) -> Module {
    let random = &mut Random(seed);
    let len = 2 + random.pick(&[6, 12, 30, 90]) * (1 + random.below(3)) / 3;
    let targets = targets(random, len);
    with_targets(&format!("graph{seed}"), random, &targets, depth)
}

/// Each block mixes values from its dominators into a hash in the buffer, and branches on that.
fn with_targets(name: &str, random: &mut Random, targets: &[Vec<usize>], depth: usize) -> Module {
    let mut module = parse(&format!(
        "global @out space 11 align 4 bind 0 0
         global @push space 13 size 4 align 4
         func @main() {{
           ret
         }}
         entry \"{name}\" @main 8 1 1"
    ))
    .unwrap();
    let mut b = Builder::new(module[Func::new(0)].body.as_mut().unwrap(), Block::ENTRY);
    let mut blocks = vec![b.body.add_block(&[])];
    for _ in 1..targets.len() {
        let types = [random.pick(&[Type::I32, Type::F32]), Type::I32, Type::I32];
        blocks.push(b.body.add_block(&types[..random.below(4)]));
    }
    let (zero, lane) =
        (b.word(0), b.emit(Op::Builtin(BuiltIn::LocalInvocationIndex, 0), Type::I32, &[]));
    let slot = |b: &mut Builder<'_>, row: u64| {
        let index = b.binary_imm(BinaryOp::Add, lane, row * 8);
        b.element(Global::new(0), Space::STORAGE_BUFFER, Type::I32, index)
    };
    let argument = b.element(Global::new(1), Space::PUSH_CONSTANT, Type::I32, zero);
    let argument = b.load(Type::I32, argument, WORD);
    let argument = b.add(argument, lane);
    let mut end = b.body.add_block(&[]);
    Builder::new(b.body, end).ret(&[]);
    for level in 0..depth {
        let (inner, join) = (b.body.add_block(&[]), b.body.add_block(&[]));
        let cond = b.icmp_imm(IntCond::Ne, argument, 100 + level as u64);
        b.branch(cond, inner, end);
        b.block = join;
        if level < DEEP {
            b.jump(end, &[]);
        } else {
            let again = b.icmp_imm(IntCond::Eq, argument, 99);
            b.branch(again, inner, end);
        }
        (b.block, end) = (inner, join);
    }
    let fuel = slot(&mut b, 1);
    b.jump(blocks[0], &[]);
    for (&block, targets) in blocks.iter().zip(targets) {
        b.body[block].term.edges = targets.iter().map(|&to| Edge::from(blocks[to])).collect();
    }

    let cfg = Cfg::new(b.body);
    let doms = Dominators::new(&cfg);
    let mut scopes = Table::<Block, (Vec<Value>, Vec<Value>)>::default();
    for &block in &cfg.order {
        let Some(at) = blocks.iter().position(|&other| other == block) else { continue };
        let (mut words, mut addresses) = scopes[doms.parent(block).unwrap()].clone();
        words.push(argument);
        if addresses.is_empty() || random.below(4) == 0 {
            b.block = block;
            addresses.push(slot(&mut b, 0));
        }
        let address = random.pick(&addresses);
        let params = b.enter(block);
        let mut hash = b.load(Type::I32, address, WORD);
        for value in params.into_iter().chain([random.pick(&words)]) {
            let word = b.cast(spirant_ir::CastOp::Bitcast, Type::I32, value);
            words.push(word);
            hash = b.xor(hash, word);
            hash = b.binary_imm(BinaryOp::Add, hash, at as u64 + 1);
            hash = b.binary_imm(BinaryOp::Mul, hash, 0x9e37_79b1);
        }
        b.store(address, hash, WORD);
        words.push(hash);
        let steps = b.load(Type::I32, fuel, WORD);
        let steps = b.binary_imm(BinaryOp::Add, steps, 1);
        b.store(fuel, steps, WORD);
        let may_go_on = b.icmp_imm(IntCond::Ult, steps, 200);
        let choice = b.binary_imm(BinaryOp::LShr, hash, 30);
        let choice = b.select(may_go_on, choice, zero);

        let mut edges = Vec::new();
        for &to in &targets[at] {
            let mut edge = Edge::from(blocks[to]);
            for param in b.body[edge.to].params.clone() {
                let (word, ty) = (random.pick(&words), b.ty(param));
                edge.args.push(b.cast(spirant_ir::CastOp::Bitcast, ty, word));
            }
            edges.push(edge);
        }
        match &edges[..] {
            [] if depth > 0 => b.jump(end, &[]),
            [] => b.ret(&[]),
            [only] => b.jump(only.to, &only.args),
            [first, second] => {
                let (bound, flip) = (1 + random.below(3) as u64, random.below(2) == 0);
                let cond =
                    b.icmp_imm(if flip { IntCond::Uge } else { IntCond::Ult }, choice, bound);
                let (yes, no) = if flip { (second, first) } else { (first, second) };
                b.branch(cond, yes.clone(), no.clone());
            }
            [default, cases @ ..] => b.switch(choice, default.clone(), (1..).zip(cases.to_vec())),
        }
        scopes[block] = (words, addresses);
    }
    module
}

fn count_stores(module: &Module) -> usize {
    let body = module.bodies().next().unwrap().1;
    let insts = Cfg::new(body).order.into_iter().flat_map(|block| &body[block].insts);
    insts.filter(|&&value| matches!(body[value].op, Op::Store(_))).count()
}

pub fn structure(seed: u64, depth: usize) -> Module {
    structured(&program(seed, depth))
}

fn structured(before: &Module) -> Module {
    let after = apply(STRUCTURIZE, before);
    let same = dispatch(before, 0) == dispatch(&after, 0);
    assert!(same, "{}\n{}", print(before), print(&after));
    assert_eq!(count_stores(before), count_stores(&after), "a block was copied: {}", print(before));
    after
}

/// Any graph of up to 12 blocks in which each block's first edge leads forward.
fn small_graph() -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(vec(any::<Index>(), 1..=4), 1..12).prop_map(|blocks| {
        let last = blocks.len();
        let edges = blocks.iter().enumerate().map(|(at, edges)| {
            let least = |n| if n == 0 { at + 1 } else { 1 };
            edges.iter().zip(0..).map(|(to, n)| last - to.index(last + 1 - least(n))).collect()
        });
        edges.chain([Vec::new()]).collect()
    })
}

#[test]
fn any_small_graph_keeps_its_results_and_survives_as_text() {
    let property = |(targets, seed): (Vec<Vec<usize>>, u64)| {
        let after = structured(&with_targets("graph", &mut Random(seed), &targets, 0));
        let text = print(&after);
        prop_assert_eq!(print(&parse(&text).unwrap()), text);
        Ok(())
    };
    TestRunner::deterministic().run(&(small_graph(), any::<u64>()), property).unwrap();
}

#[test]
fn random_graphs_keep_their_results_and_validate() {
    for batch in seeds(3) {
        validate(&Vec::from_iter((0..100).map(|n| structure(batch * 100 + n, 0))));
    }
}

#[test]
fn random_graphs_that_need_relays() {
    for batch in seeds(1) {
        validate(&Vec::from_iter(
            (0..100).map(|n| structure(batch * 100 + n, DEEP + n as usize % 4)),
        ));
    }
}

#[test]
fn random_graphs_too_deep_to_nest_are_laid_out_flat() {
    for batch in seeds(1) {
        let modules = Vec::from_iter((0..8).map(|n| structure(batch * 8 + n, 120)));
        validate(&modules[..2]);
    }
}
