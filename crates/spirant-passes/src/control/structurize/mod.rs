//! SPIR-V for shaders allows only nested selections, switches and loops, each with a merge block,
//! and a branch may leave only the innermost loop or switch.
//!
//! Needs nothing: the graph may be irreducible. Guarantees [`Properties::STRUCTURED`]. No block is
//! copied, and invocations reconverge at every join and after every loop.
//!
//! [`plan`] arranges the blocks in a tree that follows the dominators, so a join is placed by where
//! its edges come from and not by where the others go: the edges of failed checks do not move it.
//! [`emit`] walks the tree and draws new edges, with a selector where one merge block serves several
//! destinations.

mod detour;
mod emit;
mod mesa;
mod plan;
mod relays;
mod route;
mod wgsl;

use spirant_ir::analysis::{Cfg, reverse_postorder};
use spirant_ir::{Block, Body, Error, Exit, Loc, Merge, Module, Properties, Result, Table, Target};

use self::emit::{Source, emit};
use self::plan::Plan;
use self::relays::LAVAPIPE_LEVELS;
use super::prepare::prepare;
use super::repair::repair;
use crate::{Context, Pass};

/// Gives control flow the structure that SPIR-V requires.
pub const STRUCTURIZE: Pass = Pass { name: "structurize", run };

/// How deep constructs should nest. WGSL and [lavapipe](relays) allow little more.
const DEEPEST: u32 = 60;

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    module.edit_bodies(|module, func, body| {
        let too_deep = structurize(module, body, &context.settings.target)
            .map_err(|error| error.at(module, module[func].loc))?;
        context.warnings.extend(too_deep.map(|loc| {
            let message = format!(
                "lavapipe may give wrong results after {LAVAPIPE_LEVELS} conditions in a row or within each other"
            );
            Error::unsupported(message).help("split the kernel, or use another driver").at(module, loc)
        }));
        Ok(())
    })?;
    module.properties |= Properties::STRUCTURED;
    Ok(())
}

/// Gives the place where the result is too deep for lavapipe, if there is one.
fn structurize(module: &Module, body: &mut Body, target: &Target) -> Result<Option<Loc>> {
    let graph = prepare(body)?;
    let plan = Plan::nested(module, body, &graph, target);
    let mut too_deep = plan.too_deep.map(|block| body[block].term.loc);
    let source = Source::take(body, &graph);
    let mut replaced = emit(body, &source, &graph, &plan, target);
    // A row of guarded blocks is slower, but nests only as deep as its loops.
    if nesting(body) > DEEPEST {
        replaced = emit(body, &source, &graph, &Plan::flat(&graph), target);
        too_deep = None;
    }
    replaced.apply(body);
    if target.wgsl_subset {
        wgsl::reshape(body);
    }
    mesa::reshape(body, target);
    repair(body);
    fuse(body);
    Ok(too_deep)
}

fn nesting(body: &Body) -> u32 {
    let mut depths = Table::<Block, Option<u32>>::filled(body.blocks.len(), None);
    let mut deepest = 0;
    for block in reverse_postorder(body) {
        let mut depth = depths[block].unwrap_or(0);
        if let Merge::Selection(merge) | Merge::Loop { merge, .. } = body[block].merge {
            depths[merge] = Some(depth);
            depth += 1;
        }
        if let Merge::Loop { latch, .. } = body[block].merge {
            depths[latch] = Some(depth);
        }
        for to in body[block].term.successors() {
            depths[to].get_or_insert(depth);
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Joins each block to the one that it jumps to, where no construct needs them apart.
fn fuse(body: &mut Body) {
    let cfg = Cfg::new(body);
    let mut is_merge = Table::filled(body.blocks.len(), false);
    let mut loop_of_latch = Table::filled(body.blocks.len(), None);
    for &block in &cfg.order {
        match body[block].merge {
            Merge::None => {}
            Merge::Selection(merge) => is_merge[merge] = true,
            Merge::Loop { merge, latch } => {
                (is_merge[merge], loop_of_latch[latch]) = (true, Some(block));
            }
        }
    }
    let mut is_arm = Table::filled(body.blocks.len(), false);
    for &block in &cfg.order {
        while body[block].term.exit == Exit::Jump {
            let next = body[block].term.edges[0].to;
            let heads_loop = body[block].merge != Merge::None;
            if is_merge[next] || cfg.preds[next].len() > 1 {
                break;
            }
            if let Some(header) = loop_of_latch[next] {
                if heads_loop || is_merge[block] || is_arm[block] || !body[block].insts.is_empty() {
                    break;
                }
                if let Merge::Loop { latch, .. } = &mut body[header].merge {
                    *latch = block;
                }
            } else if heads_loop && body[next].merge != Merge::None {
                break;
            }
            let mut next = std::mem::take(&mut body[next]);
            let data = &mut body[block];
            data.insts.append(&mut next.insts);
            data.term = next.term;
            if !heads_loop {
                data.merge = next.merge;
            }
        }
        if let Merge::Selection(_) = body[block].merge {
            body[block].term.successors().for_each(|arm| is_arm[arm] = true);
        }
    }
}
