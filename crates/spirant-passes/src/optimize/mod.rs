//! Passes that make code smaller and faster.
//!
//! The passes that lower memory and numbers emit naive code, and drivers compile large modules
//! slowly, so `simplify` runs between them. It takes a module at any stage and keeps its properties,
//! except `STRUCTURED`. It never copies code, and never merges or moves a convergent instruction.
//! It draws no fact from a promise such as `nuw`, which may be broken where the result is unused.
//!
//! A round is a few linear walks: `params`, `fold`, `dead_code` and `flow`. Rounds go on
//! while they pay, up to a fixed number.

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

use std::hash::BuildHasher;

pub use facts::KnownBits;
pub use latches::{MERGE_LATCHES, REUSE_COUNTERS};
pub use loops::JOIN_LOOPS;
pub use narrow::NARROW_INTEGERS;
use rustc_hash::FxBuildHasher;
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
/// A round leaves little for the next, so one that changes less than one value in this many is the
/// last.
const WORTH_A_ROUND: usize = 32;
/// A body smaller than this is cheap enough to be finished properly.
const SMALL_BODY: usize = 512;
/// One smaller than this leaves nothing for later passes either.
const TINY_BODY: usize = 128;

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
    if body.simplified.is_some_and(|hash| hash == fingerprint(module, body)) {
        return;
    }
    let is_final = module.properties.contains(Properties::NO_PANICS);
    // What is left in a legal body may take a register when calls are dispatched.
    let finish_below =
        if module.properties.contains(Properties::LEGAL) { SMALL_BODY } else { TINY_BODY };
    let (mut cfg, mut is_finished) = (Cfg::new(body), false);
    for round in 0..MAX_ROUNDS {
        let shape = Shape::new(cfg);
        let merged = params::merge(body, &shape);
        // Loops are analysed once the bulk has gone, and again if much still changes.
        let analyse = shape.has_loops() && matches!(round, 1 | 3);
        let known =
            if analyse { KnownBits::of(module, body, &shape) } else { KnownBits::default() };
        let folded = merged + fold::run(module, body, &shape, &known, fold::Goal::Simplify);
        let mut reshaped = 0;
        cfg = tidy(module, body, &mut reshaped);

        let size: usize = cfg.order.iter().map(|&block| body[block].insts.len() + 1).sum();
        let pays = |changes| changes * WORTH_A_ROUND >= size || size < SMALL_BODY && changes > 0;
        let awaits_analysis = round == 0 && shape.has_loops();
        is_finished = !(pays(folded + reshaped) || awaits_analysis && size < SMALL_BODY);
        // Folding follows its own results, so the little that it leaves can wait for a later pass.
        let can_wait = !(is_final || awaits_analysis || size < finish_below || pays(reshaped));
        if is_finished || can_wait {
            break;
        }
    }
    compact::rebuild(body, &cfg.order);
    body.simplified = is_finished.then(|| fingerprint(module, body));
}

/// Most passes leave most bodies alone, and this costs far less than a round that finds nothing.
fn fingerprint(module: &Module, body: &Body) -> u64 {
    let (values, blocks) = (body.values.values().as_slice(), body.blocks.values().as_slice());
    FxBuildHasher.hash_one((module.properties.bits(), values, blocks))
}

/// Removes the values and blocks that folding has left idle.
fn tidy(module: &Module, body: &mut Body, changes: &mut usize) -> Cfg {
    let mut cfg = Cfg::new(body);
    let (removed, uses) = dead_code::remove(body, &cfg);
    *changes += removed + flow::simplify(module, body, &mut cfg, &uses);
    cfg
}
