//! rustc's `usize` has 64 bits, and on a device each such operation takes several.
//!
//! Makes 64-bit integers 32-bit ones where their upper half is proven constant. Once they are
//! pairs of words, a counter's bound is spread over carries and is hard to see, so this runs first.
//! It never narrows on trust: a cut index could pass its bounds check.

use spirant_ir::analysis::Cfg;
use spirant_ir::{BinaryOp, Block, Body, Builder, CastOp, Module, Op, Replacements, Type};

use super::facts::{Fact, KnownBits, width};
use super::{Shape, compact, each_body, fold, simplify_in, tidy};
use crate::Pass;

/// Narrows every body, and folds what that brings to light.
pub const NARROW_INTEGERS: Pass =
    Pass { name: "narrow-integers", run: |module, _| each_body(module, narrow_body) };

/// Whether the type is one that this pass narrows.
pub(super) fn is_wide(ty: Type) -> bool {
    width(ty).is_some_and(|bits| bits > 32)
}

/// The bits above the lowest 32, in place, if they are known.
pub(super) fn upper_half(fact: Fact) -> Option<u64> {
    fact.known(!u64::from(u32::MAX))
}

fn narrow_body(module: &Module, body: &mut Body) {
    if !body.values.values().any(|inst| is_wide(inst.ty)) {
        return;
    }
    let mut shape = Shape::new(Cfg::new(body));
    if shape.has_loops() {
        // This turns the tests that end loops into bounds, and leaves less to analyse.
        simplify_in(module, body, 1);
        shape = Shape::new(Cfg::new(body));
    }
    shape.cfg.order.iter().for_each(|&block| define_undefs(body, block));
    let mut params = shape.cfg.order[1..].iter().flat_map(|&block| &body[block].params);
    // Otherwise folding finds as much on its way.
    let needs_analysis = shape.has_loops() || params.any(|&param| is_wide(body.ty(param)));
    let mut known = KnownBits::default();
    if needs_analysis {
        known = KnownBits::of(module, body, &shape);
        let mut replaced = Replacements::default();
        for &block in &shape.cfg.order[1..] {
            narrow_params(body, &shape.cfg, block, &mut known, &mut replaced);
        }
        replaced.apply(body);
    }
    fold::run(module, body, &shape, &known, fold::Goal::Narrow);
    let (cfg, _) = tidy(module, body);
    compact::rebuild(body, &cfg.order);
}

/// Nothing is known of `undef`, so a parameter that may get it could not be narrowed.
fn define_undefs(body: &mut Body, block: Block) {
    let mut term = std::mem::take(&mut body[block].term);
    for arg in term.edges.iter_mut().flat_map(|edge| &mut edge.args) {
        if body[*arg].op == Op::Undef && is_wide(body.ty(*arg)) {
            *arg = body.constant(body.ty(*arg), 0);
        }
    }
    body[block].term = term;
}

fn narrow_params(
    body: &mut Body,
    cfg: &Cfg,
    block: Block,
    known: &mut KnownBits,
    replaced: &mut Replacements,
) {
    let mut insts = std::mem::take(&mut body[block].insts);
    let mut narrowed = Vec::new();
    for n in 0..body[block].params.len() {
        let wide = body[block].params[n];
        let (ty, fact) = (body.ty(wide), known.facts[wide]);
        let Some(upper) = upper_half(fact).filter(|_| is_wide(ty)) else { continue };
        let narrow = body.add_param(block, Type::I32);
        body[block].params.swap_remove(n);
        known.facts[narrow] = fact.truncate(32);
        let mut b = Builder::new(body, block);
        let lower = b.cast(CastOp::ZExt, ty, narrow);
        replaced.insert(wide, b.binary_imm(BinaryOp::Or, lower, upper));
        narrowed.push(n);
    }
    body[block].insts.append(&mut insts);
    for &(from, edge) in &cfg.preds[block] {
        let mut b = Builder { loc: body[from].term.loc, body, block: from };
        for &n in &narrowed {
            let narrow =
                b.cast(CastOp::Trunc, Type::I32, b.body[from].term.edges[edge as usize].args[n]);
            b.body[from].term.edges[edge as usize].args[n] = narrow;
        }
    }
}
