//! LLVM copies a loop's test into each path that goes round it, and passes out of a loop the
//! constant that its counter has reached. On a device the first parts invocations that could run
//! together, and the second takes a register and a masked move in every iteration.
//!
//! These passes undo both. Neither changes which invocations meet at a convergent instruction.

use rustc_hash::FxHashMap;
use spirant_ir::analysis::Cfg;
use spirant_ir::{Args, Block, Body, Builder, Edge, Exit, IntCond, Module, Op, Type, Value};

use super::shape::{Cycles, Shape};
use super::{KnownBits, each_body};
use crate::Pass;

/// Gives one latch to the paths round a loop that end in the same test.
pub const MERGE_LATCHES: Pass =
    Pass { name: "merge-latches", run: |module, _| each_body(module, merge) };

/// Passes a counter out of its loop in place of the constant that it equals. `simplify` may undo it.
pub const REUSE_COUNTERS: Pass =
    Pass { name: "reuse-counters", run: |module, _| each_body(module, reuse) };

/// Loops with more parameters than this are left alone, since each is searched for.
const MAX_PARAMS: usize = 64;

/// What a latch does, in terms of the values that it passes to the header.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Test {
    /// Holds when the loop ends.
    cond: IntCond,
    tested: usize,
    bound: Value,
    exit: Block,
    results: Vec<Option<usize>>,
}

fn test_of(body: &Body, latch: Block, back: usize) -> Option<Test> {
    let term = Some(&body[latch].term).filter(|term| term.exit == Exit::Branch)?;
    let (round, out) = (&term.edges[back], &term.edges[1 - back]);
    let place = |value: Value| round.args.iter().position(|&arg| arg == value);
    let (Op::ICmp(cond), &[tested, bound]) = (body[term.args[0]].op, &body[term.args[0]].args[..])
    else {
        return None;
    };
    body.as_const(bound).filter(|_| out.to != round.to && out.args.len() <= MAX_PARAMS)?;
    Some(Test {
        cond: if back == 0 { cond.inverse() } else { cond },
        tested: place(tested)?,
        bound,
        exit: out.to,
        results: out.args.iter().map(|&arg| place(arg)).collect(),
    })
}

fn merge(_: &Module, body: &mut Body) {
    let shape = Shape::new(Cfg::new(body));
    for &header in &shape.headers {
        if shape.cycles[header] != Cycles::Natural || body[header].params.len() > MAX_PARAMS {
            continue;
        }
        let (mut groups, mut numbers) = (Vec::<(Test, Vec<_>)>::new(), FxHashMap::default());
        for &(latch, back) in &shape.cfg.preds[header] {
            let is_latch = shape.dominators.dominates(header, latch);
            let Some(test) = is_latch.then(|| test_of(body, latch, back as usize)).flatten() else {
                continue;
            };
            // Where the exit is another loop's header, its latches would change under the walk.
            if shape.cycles[test.exit] == Cycles::None {
                let number = *numbers.entry(test.clone()).or_insert(groups.len());
                groups.extend((number == groups.len()).then(|| (test, Vec::new())));
                groups[number].1.push((latch, back as usize));
            }
        }
        for (test, latches) in groups.iter().filter(|group| group.1.len() > 1) {
            share_latch(body, header, test, latches);
        }
    }
}

fn share_latch(body: &mut Body, header: Block, test: &Test, latches: &[(Block, usize)]) {
    let own_results = |values: &[Value]| -> Args {
        let pairs = values.iter().zip(&test.results);
        pairs.filter(|pair| pair.1.is_none()).map(|pair| *pair.0).collect()
    };
    let mut params = own_results(&body[test.exit].params);
    params.insert_from_slice(0, &body[header].params);
    let types: Vec<Type> = params.iter().map(|&param| body.ty(param)).collect();
    let (shared, loc) = (body.add_block(&types), body[latches[0].0].term.loc);
    for &(latch, back) in latches {
        let edges = &body[latch].term.edges;
        let args = [&edges[back].args[..], &own_results(&edges[1 - back].args)].concat();
        Builder { body, block: latch, loc }.jump(shared, &args);
    }
    let mut b = Builder { body, block: shared, loc };
    let params = b.enter(shared);
    let (round, own) = params.split_at(b.body[header].params.len());
    let mut own = own.iter().copied();
    let results: Args =
        test.results.iter().filter_map(|at| at.map(|n| round[n]).or_else(|| own.next())).collect();
    let ends = b.icmp(test.cond, round[test.tested], test.bound);
    b.branch(ends, Edge::new(test.exit, &results), Edge::new(header, round));
}

fn reuse(module: &Module, body: &mut Body) {
    let shape = Shape::new(Cfg::new(body));
    let mut known = None;
    for &header in &shape.headers {
        let Some((latch, back)) = shape.only_back_edge(header) else { continue };
        let Some(test) = test_of(body, latch, back as usize) else { continue };
        let edges = &body[latch].term.edges;
        let (counter, out) = (edges[back as usize].args[test.tested], 1 - back as usize);
        if shape.cfg.preds[test.exit].len() < 2 || !edges[out].args.contains(&test.bound) {
            continue;
        }
        let is_equal = match test.cond {
            IntCond::Eq => true,
            IntCond::Uge if body.ty(counter) == Type::I32 => {
                let known = known.get_or_insert_with(|| KnownBits::of(module, body, &shape));
                Some(*known.range(counter).end()) == body.as_const(test.bound)
            }
            _ => false,
        };
        let args = body[latch].term.edges[out].args.iter_mut();
        args.filter(|arg| is_equal && **arg == test.bound).for_each(|arg| *arg = counter);
    }
}
