//! Has the dead go from point to point.
//!
//! Each point that they may reach gets a parameter that says whether the invocation is dead. An edge
//! from it into a segment first tests that, and a failed check ends at the segment's next point.

use rustc_hash::FxHashMap;
use spirant_ir::{Block, Body, Builder, Edge, Error, Exit, Result, Table, Terminator, Type, Value};

use super::uniform::{Uniform, is_harmless};
use crate::control::skeleton::{Role, Skeleton};

/// The most instructions and blocks that are copied because several segments share them.
const MOST_COPIED: usize = 1 << 22;

/// Gives each point's new parameter. Leaves SSA to be repaired.
pub fn skip_segments(
    body: &mut Body,
    skeleton: &Skeleton,
    uniform: &Uniform,
    is_haunted: &Table<Block, bool>,
    exit: &Edge,
) -> Result<Table<Block, Option<Value>>> {
    let (graph, roles) = (&skeleton.graph, &skeleton.roles);
    let (no, yes) = (body.constant(Type::BOOL, 0), body.constant(Type::BOOL, 1));
    let mut dead = Table::<Block, Option<Value>>::default();
    // For each group of segments, the edge by which the dead leave it.
    let mut shortcuts = FxHashMap::<Block, Edge>::default();
    for &block in graph.cfg.order.iter().filter(|&&block| is_haunted[block]) {
        // A test would cost more than a little arithmetic does.
        let runs_anyway = roles[block] == Role::Segment
            && body[block].term.exit == Exit::Jump
            && graph.preds(block).all(|from| dead[from].is_some())
            && body[block].insts.iter().all(|&value| is_harmless(body, &body[value]));
        if !roles[block].is_point() && !runs_anyway {
            continue;
        }
        for &(from, n) in &graph.cfg.preds[block] {
            if roles[block].is_point() && roles[from] == Role::Segment {
                shortcuts.entry(uniform.groups[from]).or_insert_with(|| {
                    let mut edge = body[from].term.edges[n as usize].clone();
                    for (n, arg) in edge.args.iter_mut().enumerate() {
                        if !uniform.is_needed[body[block].params[n]] {
                            *arg = body.undef(body.ty(*arg));
                        }
                    }
                    edge.args.push(yes);
                    edge
                });
            }
        }
        dead[block] = Some(body.add_param(block, Type::BOOL));
    }
    let shortcut = |block| shortcuts.get(&uniform.groups[block]).unwrap_or(exit);

    let unchanged = unchanged_by_group(body, skeleton, uniform, &dead);
    let unchanged = |block| unchanged.get(&uniform.groups[block]).copied().flatten();

    let mut failures = Vec::new();
    let mut guards = FxHashMap::<Block, Block>::default();
    for &block in graph.cfg.order.iter().filter(|&&block| roles[block] > Role::Past) {
        let mut term = std::mem::take(&mut body[block].term);
        guards.clear();
        for (n, edge) in term.edges.iter_mut().enumerate() {
            if dead[edge.to].is_some() {
                edge.args.push(dead[block].or(unchanged(block)).unwrap_or(no));
            } else if let Some(dead) = dead[block] {
                *edge = Edge::from(*guards.entry(edge.to).or_insert_with(|| {
                    let guard = body.add_block(&[]);
                    let mut past = shortcut(edge.to).clone();
                    if unchanged(edge.to).is_some() {
                        past.args.pop();
                        past.args.push(dead);
                    }
                    Builder { body, block: guard, loc: term.loc }.branch(dead, past, edge.clone());
                    guard
                }));
            } else if roles[edge.to] == Role::Doomed && roles[block] == Role::Segment {
                failures.push((uniform.groups[block], block, n));
            }
        }
        body[block].term = term;
    }

    failures.sort_unstable();
    let mut copied = 0;
    for failures in failures.chunk_by(|a, b| a.0 == b.0) {
        let mut copier = Copier::default();
        for &(_, block, n) in failures {
            body[block].term.edges[n].to = copier.block(body, body[block].term.edges[n].to);
        }
        copied += copier.finish(body, shortcut(failures[0].0));
        if copied > MOST_COPIED {
            return Err(Error::unsupported("too much code that panics is shared across barriers")
                .help("split the kernel"));
        }
    }
    Ok(dead)
}

/// For each group of segments that has one guard and no check, the guard's condition. Passing that
/// on, rather than a constant from each side, spares the join a parameter.
fn unchanged_by_group(
    body: &Body,
    skeleton: &Skeleton,
    uniform: &Uniform,
    dead: &Table<Block, Option<Value>>,
) -> FxHashMap<Block, Option<Value>> {
    let (roles, mut conditions) = (&skeleton.roles, FxHashMap::default());
    for block in skeleton.with_role(Role::Segment).filter(|&block| dead[block].is_none()) {
        let is_outside = |&from: &Block| roles[from].is_point() || dead[from].is_some();
        let entries = skeleton.graph.preds(block).filter(is_outside).map(|from| dead[from]);
        let checks = body[block].term.successors().filter(|&to| roles[to] == Role::Doomed);
        for condition in entries.chain(checks.map(|_| None)) {
            let known = conditions.entry(uniform.groups[block]).or_insert(condition);
            *known = known.filter(|_| *known == condition);
        }
    }
    conditions
}

/// Copies doomed code. Several segments may share it, and each needs it to end in its own way.
#[derive(Default)]
struct Copier {
    blocks: FxHashMap<Block, Block>,
    values: FxHashMap<Value, Value>,
    copies: Vec<Block>,
}

impl Copier {
    fn block(&mut self, body: &mut Body, block: Block) -> Block {
        *self.blocks.entry(block).or_insert_with(|| {
            let mut data = body[block].clone();
            for value in data.params.iter_mut().chain(&mut data.insts) {
                let copy = body.values.push(body[*value].clone());
                self.values.insert(std::mem::replace(value, copy), copy);
            }
            let copy = body.blocks.push(data);
            self.copies.push(copy);
            copy
        })
    }

    /// Copies all that the copies lead to, with `onward` for each abort. Gives the size of it all.
    fn finish(mut self, body: &mut Body, onward: &Edge) -> usize {
        let mut done = 0;
        while let Some(&copy) = self.copies.get(done) {
            for n in 0..body[copy].term.edges.len() {
                body[copy].term.edges[n].to = self.block(body, body[copy].term.edges[n].to);
            }
            done += 1;
        }
        let rename = |value: &mut Value| *value = *self.values.get(value).unwrap_or(value);
        for &copy in &self.copies {
            let data = &mut body.blocks[copy];
            data.insts.iter().for_each(|&v| body.values[v].args.iter_mut().for_each(rename));
            data.term.uses_mut().for_each(rename);
            if data.term.exit == Exit::Abort {
                data.term = Terminator::jump(onward.clone(), data.term.loc);
            }
        }
        self.copies.len() + self.values.len()
    }
}
