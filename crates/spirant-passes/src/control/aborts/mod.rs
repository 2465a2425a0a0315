//! A compute shader can end an invocation only by returning, and a barrier hangs or misbehaves
//! unless the whole workgroup reaches it.
//!
//! Needs legal, logical code in which no called function aborts or has a barrier. Guarantees
//! [`Properties::NO_PANICS`], and one returning block that every invocation reaches.
//!
//! An abort jumps to that block if no barrier can follow. Otherwise the invocation goes *dead*: it
//! skips every segment of the [`skeleton`](super::skeleton) and visits only its points ([`guard`]).
//! At a decision it works out a condition that is the same for the whole workgroup ([`uniform`]), and
//! is told any other by the living ([`funnel`], [`publish`]). Where the living may
//! themselves be apart by then, all barriers become one ([`meeting`]).

mod funnel;
mod guard;
mod meeting;
mod publish;
mod uniform;

use spirant_ir::analysis::{Cfg, postorder, reverse_postorder};
use spirant_ir::{
    Block, Body, Builder, Edge, Entry, Error, Exit, Func, Module, Op, Properties, Result, Table,
    Terminator,
};
use spirv::ExecutionModel;

pub(super) use self::funnel::{funnel, merge_decisions};
use self::publish::Channel;
use self::uniform::Uniform;
use super::graph::{has_barrier, is_barrier};
use super::repair::repair;
use super::simulate::Simulator;
use super::skeleton::{Role, Skeleton, fates};
use crate::{Context, Pass};

/// Leads every abort and return to one returning block.
pub const LOWER_ABORTS: Pass = Pass { name: "lower-aborts", run };

/// A loop that is sure to end within this many iterations need not look for survivors.
const SHORT_LOOP: u32 = 1024;

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    refuse_calls(module)?;
    let mut channel = Channel::default();
    module.edit_bodies(|module, func, body| {
        let results = module[func].signature.results.clone();
        let exit = Edge {
            to: body.add_block(&results),
            args: results.iter().map(|&ty| body.undef(ty)).collect(),
        };
        if !is_alone(module, func) && aborts_before_barrier(body) {
            keep_the_dead_in_step(module, body, &mut channel, &exit)
                .map_err(|error| error.at(module, module[func].loc))?;
        }
        let reached = reverse_postorder(body);
        let mut is_reached = Table::filled(body.blocks.len(), false);
        reached.iter().for_each(|&block| is_reached[block] = true);
        for block in body.blocks.keys() {
            let term = &mut body[block].term;
            match term.exit {
                _ if !is_reached[block] => *term = Terminator::default(),
                Exit::Return => *term = Terminator::jump(Edge::new(exit.to, &term.args), term.loc),
                Exit::Abort => *term = Terminator::jump(exit.clone(), term.loc),
                _ => {}
            }
        }
        let mut b = Builder::new(body, exit.to);
        let results = b.enter(exit.to);
        b.ret(&results);
        Ok(())
    })?;
    let bytes = &mut context.kernel.workgroup_bytes;
    *bytes = bytes.saturating_add(channel.workgroup_bytes());
    module.properties |= Properties::NO_PANICS;
    Ok(())
}

fn refuse_calls(module: &Module) -> Result<()> {
    let mut is_checked = Table::<Func, bool>::default();
    for (_, body) in module.bodies() {
        for &value in reverse_postorder(body).into_iter().flat_map(|block| &body[block].insts) {
            if let Op::Call(callee) = body[value].op
                && !std::mem::replace(&mut is_checked[callee], true)
                && let Some(code) = &module[callee].body
                && (reverse_postorder(code).into_iter())
                    .any(|block| code[block].term.exit == Exit::Abort || has_barrier(code, block))
            {
                let name = &module[callee].name;
                return Err(Error::bug(format!("`{name}` aborts or waits, and is still called")));
            }
        }
    }
    Ok(())
}

/// Whether the function is an entry whose invocations have nobody to wait for.
fn is_alone(module: &Module, func: Func) -> bool {
    let mut entries = module.entries.iter().filter(|entry| entry.func == func).peekable();
    entries.peek().is_some() && entries.all(|it| it.largest_size() == [1; 3] && !is_for_patches(it))
}

/// The invocations of a patch have barriers, but no workgroup and none of its memory.
fn is_for_patches(entry: &Entry) -> bool {
    entry.stage == ExecutionModel::TessellationControl
}

fn aborts_before_barrier(body: &Body) -> bool {
    let cfg = Cfg::new(body);
    let roles = fates(body, &cfg, &is_barrier);
    let leads_to = |block: Block, test: fn(Role) -> bool| {
        body[block].term.successors().any(|to| test(roles[to]))
    };
    cfg.order.iter().any(|&block| {
        leads_to(block, |role| role == Role::Doomed) && leads_to(block, |role| role > Role::Past)
    })
}

/// The blocks that a dead invocation may be at or be skipping.
fn haunted(body: &Body, skeleton: &Skeleton) -> Table<Block, bool> {
    let successors = |block: Block| body[block].term.successors();
    let can_abort = |&block: &Block| successors(block).any(|to| skeleton.roles[to] == Role::Doomed);
    let checks = skeleton.with_role(Role::Segment).filter(can_abort);
    let mut haunted = Table::filled(body.blocks.len(), false);
    for block in postorder(body.blocks.len(), checks.filter_map(|at| skeleton.next[at]), successors)
    {
        haunted[block] = true;
    }
    haunted
}

fn keep_the_dead_in_step(
    module: &mut Module,
    body: &mut Body,
    channel: &mut Channel,
    exit: &Edge,
) -> Result<()> {
    let mut skeleton = Skeleton::new(body, &is_barrier)?;
    let mut is_haunted = haunted(body, &skeleton);
    let mut uniform = Uniform::new(module, body, &skeleton, &is_haunted);
    if merge_decisions(body, &skeleton, |block| uniform.is_undecided[block]) {
        repair(body);
        skeleton = Skeleton::new(body, &is_barrier)?;
        is_haunted = haunted(body, &skeleton);
        uniform = Uniform::new(module, body, &skeleton, &is_haunted);
    }
    if skeleton.with_role(Role::DecidingLoop).next().is_some() {
        return Err(Error::bug("a loop still decides which barrier follows it"));
    }

    let (graph, mut ends) = (&skeleton.graph, Table::<Block, bool>::default());
    let simulator = Simulator::new(body, graph);
    for decision in skeleton.with_role(Role::Decision) {
        if let Some(header) = graph.innermost(decision).filter(|&header| !ends[header]) {
            let trips = || simulator.trips(decision, SHORT_LOOP, &|_| None);
            let leaves = body[decision].term.successors().any(|to| graph.is_exit(decision, to));
            ends[header] = graph.is_in_each_iteration(decision, header)
                && (uniform.is_undecided[decision]
                    || leaves && trips().is_some_and(|trips| trips < SHORT_LOOP));
        }
    }

    let needs_telling = |&block: &Block| match skeleton.roles[block] {
        Role::Decision => uniform.is_undecided[block],
        Role::Start => is_haunted[block] && !ends[block],
        _ => false,
    };
    let told: Vec<Block> = graph.cfg.order.iter().copied().filter(needs_telling).collect();
    if let Some(&block) = told.first() {
        if module.entries.iter().any(is_for_patches) {
            let what = "a barrier in a long loop, or under a condition that may vary";
            let error = format!("a tessellation control shader that can panic cannot have {what}");
            return Err(Error::unsupported(error)
                .help("move the barrier out, or build with `--no-checks`")
                .at(module, body[block].term.loc));
        }
        let decisions = skeleton.with_role(Role::Decision);
        let doubtful = decisions.filter(|&it| uniform.may_differ(module, body, &skeleton, it));
        if meeting::arms_may_meet(body, &skeleton, doubtful) {
            meeting::meet_in_one_place(module, body, &skeleton, channel, exit);
            return Ok(());
        }
    }

    uniform.hoist(body, &skeleton);
    let dead = guard::skip_segments(body, &skeleton, &uniform, &is_haunted, exit)?;
    for (block, dead) in told.into_iter().filter_map(|block| Some((block, dead[block]?))) {
        match skeleton.roles[block] {
            Role::Decision => channel.publish_decision(module, body, block, dead, exit),
            _ => channel.look_for_survivors(module, body, block, dead, exit),
        }
    }
    repair(body);
    Ok(())
}
