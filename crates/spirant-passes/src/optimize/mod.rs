//! Passes that make code smaller and faster.
//!
//! The passes that lower memory and numbers emit naive code, and drivers compile large modules
//! slowly, so `simplify` runs between them. It takes a module at any stage and keeps its properties,
//! except `STRUCTURED`. It never copies code, and never merges or moves a convergent instruction.
//! It draws no fact from a promise such as `nuw`, which may be broken where the result is unused.
//!
//! A round is a few linear walks: `params`, `fold`, `dead_code` and `flow`. Rounds go on
//! while they remove enough edges to pay, up to a fixed number.

mod compact;
mod dead_code;
mod facts;
mod flow;
mod fold;
mod latches;
mod loops;
mod narrow;
mod params;
mod selects;
mod shape;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};
use std::ops::Add;

pub use facts::KnownBits;
pub use latches::{MERGE_LATCHES, REUSE_COUNTERS};
pub use loops::JOIN_LOOPS;
pub use narrow::NARROW_INTEGERS;
use rustc_hash::FxHasher;
use shape::Shape;
use spirant_ir::analysis::Cfg;
use spirant_ir::{Body, Module, Properties, Result};

use crate::Pass;

/// The passes of this module.
pub const PASSES: &[Pass] = &[SIMPLIFY, JOIN_LOOPS, MERGE_LATCHES, REUSE_COUNTERS, NARROW_INTEGERS];

/// Simplifies every body.
pub const SIMPLIFY: Pass =
    Pass { name: "simplify", run: |module, _| each_body(module, simplify_body) };

const MAX_ROUNDS: usize = 8;
/// A round leaves little for the next, so one that removes less than one edge for this many values
/// is the last.
const WORTH_A_ROUND: usize = 32;
/// A body smaller than this is cheap enough to be finished properly.
const SMALL_BODY: usize = 512;
/// One smaller than this leaves nothing for later passes either.
const TINY_BODY: usize = 128;

/// What is still worth doing to a body.
#[derive(Clone, Copy, PartialEq)]
enum Left {
    Round,
    /// A round, but only if the analysis of its loops finds something.
    Loops,
    Nothing,
}

/// How much a walk has changed.
#[derive(Clone, Copy, Default)]
struct Changes {
    /// Edges that have gone, after which more may be known where they led.
    edges: usize,
    /// The rest. A walk follows up such changes itself, and leaves little for another.
    minor: usize,
}

impl Changes {
    fn total(self) -> usize {
        self.edges + self.minor
    }
}

impl Add for Changes {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { edges: self.edges + other.edges, minor: self.minor + other.minor }
    }
}

fn each_body(module: &mut Module, edit: fn(&Module, &mut Body)) -> Result<()> {
    module.properties.remove(Properties::STRUCTURED);
    module.edit_bodies(|module, _, body| {
        edit(module, body);
        Ok(())
    })
}

/// Simplifies one body, which may have been taken out of the module. Afterwards it holds no
/// garbage, its blocks are in reverse postorder, and its old handles mean nothing.
pub fn simplify_body(module: &Module, body: &mut Body) {
    simplify_in(module, body, MAX_ROUNDS);
}

fn simplify_in(module: &Module, body: &mut Body, rounds: usize) {
    let (mut cfg, mut left) = match body.simplified.map(|then| (then, fingerprint(module, body))) {
        Some((then, now)) if then == now => return,
        Some(([then, _], [now, _])) if then == now => {
            let (cfg, changes) = tidy(module, body);
            (cfg, if changes.edges == 0 { Left::Nothing } else { Left::Round })
        }
        _ => (Cfg::new(body), Left::Round),
    };
    for number in 0..rounds {
        if left == Left::Nothing {
            break;
        }
        (cfg, left) = round(module, body, Shape::new(cfg), number, left);
    }
    compact::rebuild(body, &cfg.order);
    body.simplified = (left == Left::Nothing).then(|| fingerprint(module, body));
}

fn round(module: &Module, body: &mut Body, shape: Shape, number: usize, left: Left) -> (Cfg, Left) {
    let merged = Changes { minor: params::merge(body, &shape), edges: 0 };
    // Loops are analysed once the bulk has gone, and again if much still changes.
    let analyse = shape.has_loops() && matches!(number, 1 | 3);
    let known =
        if analyse { KnownBits::of_loops(module, body, &shape) } else { KnownBits::default() };
    if left == Left::Loops && merged.total() == 0 && !known.bounds_a_loop(body, &shape) {
        return (shape.cfg, Left::Nothing);
    }
    let folded = fold::run(module, body, &shape, &known, fold::Goal::Simplify);
    let (cfg, tidied) = tidy(module, body);
    let changes = merged + folded + tidied;

    let size: usize = cfg.order.iter().map(|&block| body[block].insts.len() + 1).sum();
    let pays = |changes| changes * WORTH_A_ROUND >= size || size < SMALL_BODY && changes > 0;
    // What is left in a legal body may take a register when calls are dispatched.
    let finish_below =
        if module.properties.contains(Properties::LEGAL) { SMALL_BODY } else { TINY_BODY };
    let awaits_analysis = number == 0 && shape.has_loops();
    let left = match () {
        () if pays(if size < finish_below { changes.total() } else { changes.edges }) => {
            Left::Round
        }
        () if awaits_analysis && (size < SMALL_BODY || pays(changes.total())) => Left::Loops,
        () => Left::Nothing,
    };
    (cfg, left)
}

/// A hash of what folding looks at, and one of everything. Most passes leave most bodies alone, or
/// only change how they end, and this costs far less than a round that finds nothing.
fn fingerprint(module: &Module, body: &Body) -> [u64; 2] {
    let (mut folded, mut rest) = (FxHasher::default(), FxHasher::default());
    // The other properties allow no more than their lack does.
    (module.properties & (Properties::LEGAL | Properties::ASSUMES_CHECKS)).bits().hash(&mut folded);
    body.values.values().as_slice().hash(&mut folded);
    for (block, data) in body.blocks.iter() {
        if !data.params.is_empty() || !data.insts.is_empty() {
            (block, &data.params, &data.insts).hash(&mut folded);
        }
        let hasher = if data.term.uses().next().is_some() { &mut folded } else { &mut rest };
        (block, &data.term, data.merge).hash(hasher);
    }
    [folded.finish(), rest.finish()]
}

/// Removes the values and blocks that folding has left idle.
fn tidy(module: &Module, body: &mut Body) -> (Cfg, Changes) {
    let mut cfg = Cfg::new(body);
    let (removed, uses) = dead_code::remove(body, &cfg);
    let changes = flow::simplify(module, body, &mut cfg, &uses);
    (cfg, changes + Changes { minor: removed, edges: 0 })
}
