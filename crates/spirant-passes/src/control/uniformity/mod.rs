//! WGSL refuses a barrier unless a simple analysis shows that the whole workgroup reaches it. That
//! analysis trusts constants, uniform buffers and `workgroupUniformLoad`, and sees invocations meet
//! again only after a statement that has no other way out.
//!
//! Needs code with no aborts, and nothing but `structurize` may change its graph afterwards. At each
//! decision of the [`skeleton`](super::skeleton) that the analysis would [`doubt`], the number of the
//! next point goes through a call of [`UNIFORM_FUNCTION`]; and each of the [`regions`] between points
//! ends in a join of its own.

mod doubt;
mod regions;

use rustc_hash::FxHashMap;
use spirant_ir::analysis::reverse_postorder;
use spirant_ir::{
    Block, Body, Builder, CastOp, Edge, Error, Exit, Func, Function, IntCond, Module, Op, Result,
    Table, Type, Value,
};
use spirv::BuiltIn;

use self::doubt::doubted_decisions;
use self::regions::Regions;
use super::aborts::merge_decisions;
use super::graph::{has_barrier, is_barrier};
use super::repair::repair;
use super::skeleton::{Role, Skeleton};
use crate::{Context, Pass};

/// See the module.
pub const SHOW_UNIFORMITY: Pass = Pass { name: "show-uniformity", run };

/// The function that takes a word that is the same in the whole workgroup, and the invocation's local
/// index. It gives the word back, which costs SPIR-V nothing; in WGSL it gets a body that the
/// analysis trusts, which waits and needs a word of workgroup memory.
pub const UNIFORM_FUNCTION: &str = "spirant.uniform";

/// How many of the barriers that may follow a decision are compared, nearest first.
const MOST_COMPARED: usize = 64;

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    if !context.settings.target.wgsl_subset {
        return Ok(());
    }
    let mut uniform = None;
    module.edit_bodies(|module, func, body| {
        if reverse_postorder(body).into_iter().any(|block| has_barrier(body, block)) {
            let warning = show(module, body, &mut uniform);
            context.warnings.extend(warning.map_err(|error| error.at(module, module[func].loc))?);
        }
        Ok(())
    })
}

/// Gives a warning if it cannot.
fn show(module: &mut Module, body: &mut Body, uniform: &mut Option<Func>) -> Result<Option<Error>> {
    let mut skeleton = with_tails_merged(body)?;
    let mut is_doubted = doubted_decisions(module, body, &skeleton);
    // In WGSL the call waits, so it must not stand where invocations may have parted.
    if merge_decisions(body, &skeleton, |block| is_doubted[block]) {
        repair(body);
        skeleton = Skeleton::new(body, &is_barrier)?;
        is_doubted = doubted_decisions(module, body, &skeleton);
    }
    if let Some(block) = decision_that_may_differ(body, &skeleton, &is_doubted) {
        let warning = Error::unsupported("a browser may refuse the barriers after this branch")
            .help(
                "WGSL must see that the whole workgroup takes it; work out one condition for all",
            );
        return Ok(Some(warning.at(module, body[block].term.loc)));
    }
    for block in skeleton.with_role(Role::Decision).filter(|&block| is_doubted[block]) {
        let uniform = *uniform.get_or_insert_with(|| module.funcs.push(identity()));
        share_decision(body, &skeleton, block, uniform);
    }
    let skeleton = with_tails_merged(body)?;
    Regions::new(&skeleton).add_joins(body);
    Ok(None)
}

fn with_tails_merged(body: &mut Body) -> Result<Skeleton> {
    let skeleton = Skeleton::new(body, &is_barrier)?;
    if !Regions::new(&skeleton).merge_shared_tails(body) {
        return Ok(skeleton);
    }
    repair(body);
    Skeleton::new(body, &is_barrier)
}

fn identity() -> Function {
    let mut function = Function::new(UNIFORM_FUNCTION, &[Type::I32; 2], &[Type::I32]);
    if let Some(body) = &mut function.body {
        let mut b = Builder::new(body, Block::ENTRY);
        let word = b.enter(Block::ENTRY)[0];
        b.ret(&[word]);
    }
    function
}

/// A doubted decision at which invocations may part and yet meet at one barrier, by way of another.
fn decision_that_may_differ(
    body: &Body,
    skeleton: &Skeleton,
    is_doubted: &Table<Block, bool>,
) -> Option<Block> {
    let cfg = &skeleton.graph.cfg;
    // The ranks of the barriers and loop headers that can come first after each decision.
    let mut firsts = Table::<Block, Vec<u32>>::default();
    for &block in cfg.order.iter().rev().filter(|&&it| skeleton.roles[it] == Role::Decision) {
        let mut points: Vec<_> =
            body[block].term.successors().filter_map(|to| skeleton.next[to]).collect();
        points.sort_unstable();
        points.dedup();
        let mut all = Vec::new();
        for point in points {
            match skeleton.roles[point] {
                Role::Decision => all.extend_from_slice(&firsts[point]),
                _ => all.push(cfg.rank(point)),
            }
        }
        all.sort_unstable();
        if is_doubted[block] && all.windows(2).any(|pair| pair[0] == pair[1]) {
            return Some(block);
        }
        all.dedup();
        all.truncate(MOST_COMPARED);
        firsts[block] = all;
    }
    None
}

/// Has all invocations agree on the next point. Which way each takes to it stays its own choice.
fn share_decision(body: &mut Body, skeleton: &Skeleton, block: Block, uniform: Func) {
    let term = body[block].term.clone();
    let mut b = Builder { body, block, loc: term.loc };
    let share = |b: &mut Builder<'_>, word: Value| {
        let index = b.emit(Op::Builtin(BuiltIn::LocalInvocationIndex, 0), Type::I32, &[]);
        b.call(uniform, &[Type::I32], &[word, index])[0]
    };
    let (own, Exit::Switch(cases)) = (term.args[0], &term.exit) else {
        let word = b.cast(CastOp::ZExt, Type::I32, term.args[0]);
        let word = share(&mut b, word);
        b.body[block].term.args[0] = b.icmp_imm(IntCond::Ne, word, 0);
        return;
    };

    // For each next point, a default edge and the other cases that lead there.
    let mut ways = vec![(term.edges[0].clone(), Vec::new())];
    let mut numbers = FxHashMap::from_iter([(skeleton.next[term.edges[0].to], 0)]);
    let mut number = b.word(0);
    for (&case, edge) in cases.iter().zip(&term.edges[1..]) {
        let way = *numbers.entry(skeleton.next[edge.to]).or_insert(ways.len());
        match ways.get_mut(way) {
            Some((_, others)) => others.push((case, edge.clone())),
            None => ways.push((edge.clone(), Vec::new())),
        }
        let (is_taken, way) = (b.icmp_imm(IntCond::Eq, own, case), b.word(way as u32));
        number = b.select(is_taken, way, number);
    }
    let number = share(&mut b, number);
    let mut edges = Vec::new();
    for (default, others) in ways {
        edges.push(Edge::from(b.body.add_block(&[])));
        b.block = edges[edges.len() - 1].to;
        b.switch(own, default, others);
    }
    b.block = block;
    b.switch(number, edges[0].clone(), (0..).zip(edges).skip(1));
}
