//! Every invocation of a workgroup must reach a barrier, or none. No validator checks that.
//!
//! Warns of a barrier that depends on a branch which is shown to go different ways, by working the
//! branch out for the invocations of one workgroup. Edges into code that can only abort do not count,
//! and nothing is said of a condition that depends on memory. Needs inlined code whose variables are
//! promoted, and changes nothing.

use std::cell::Cell;

use rustc_hash::FxHashSet;
use spirant_ir::analysis::{Lists, postorder, reverse_postorder};
use spirant_ir::{Block, Body, Error, Func, Inst, Loc, Module, Op, Result, Space, Table};
use spirant_reflect::{BASE_GROUP_OFFSET, THREADS_OFFSET};
use spirv::BuiltIn;

use super::graph::is_barrier;
use super::simulate::{Inputs, Simulator};
use super::skeleton::{Role, Skeleton};
use crate::{Context, Pass};

/// Warns of barriers that only part of a workgroup reaches.
pub const CHECK_BARRIERS: Pass = Pass { name: "check-barriers", run };

const MOST_INVOCATIONS: u32 = 1024;
const MOST_TRIPS: u32 = 256;
/// No device has smaller subgroups.
const LEAST_SUBGROUP_SIZE: u32 = 4;

fn run(module: &mut Module, context: &mut Context) -> Result<()> {
    let Some(size) = module.entries.first().map(|entry| entry.workgroup_size) else {
        return Ok(());
    };
    let waits = functions_with_barriers(module);
    let counts = |body: &Body, inst: &Inst| match inst.op {
        Op::Call(callee) => waits[callee],
        _ => is_barrier(body, inst),
    };
    let mut warned = FxHashSet::default();
    for (func, body) in module.bodies().filter(|&(func, _)| waits[func]) {
        let body = &mut body.clone();
        let skeleton =
            Skeleton::new(body, &counts).map_err(|error| error.at(module, module[func].loc))?;
        let workgroup = Workgroup { module, body, size };
        let simulator = Simulator::new(body, &skeleton.graph);
        let nearest = nearest_barriers(&skeleton);
        for decision in skeleton.with_role(Role::Decision) {
            let term = &body[decision].term;
            let barriers = term.successors().filter_map(|to| nearest[to]);
            if let Some(barrier) = barriers.min_by_key(|&block| skeleton.graph.cfg.rank(block))
                && !warned.contains(&(func, barrier))
                && workgroup.parts_at(&simulator, decision)
            {
                warned.insert((func, barrier));
                let places = [term.loc, body[term.args[0]].loc];
                let condition = places.into_iter().find(|&loc| module[loc].line > 0);
                context.warnings.push(warning(module, body[body[barrier].insts[0]].loc, condition));
            }
        }
    }
    Ok(())
}

fn warning(module: &Module, barrier: Loc, condition: Option<Loc>) -> Error {
    let place = condition.map_or(String::new(), |loc| {
        let at = module[loc];
        format!(" at {}:{}:{}", &module[at.file], at.line, at.column)
    });
    Error::invalid("only some invocations of a workgroup reach this barrier")
        .at(module, barrier)
        .help(format!(
            "it depends on a condition{place} that differs between invocations; \
             keep the work under the condition, and move the barrier out"
        ))
}

fn functions_with_barriers(module: &Module) -> Table<Func, bool> {
    let (mut calls, mut direct) = (Vec::new(), Vec::new());
    for (func, body) in module.bodies() {
        for &value in reverse_postorder(body).into_iter().flat_map(|block| &body[block].insts) {
            match body[value].op {
                Op::Call(callee) => calls.push((callee, func)),
                _ if is_barrier(body, &body[value]) => direct.push(func),
                _ => {}
            }
        }
    }
    let callers = Lists::group(module.funcs.len(), &calls);
    let mut waits = Table::default();
    for func in postorder(module.funcs.len(), direct, |func| callers[func].iter().copied()) {
        waits[func] = true;
    }
    waits
}

/// For each block, the barrier that is the fewest steps ahead.
fn nearest_barriers(skeleton: &Skeleton) -> Table<Block, Option<Block>> {
    let mut nearest = Table::default();
    let mut queue: Vec<Block> = skeleton.with_role(Role::Barrier).collect();
    queue.iter().for_each(|&barrier| nearest[barrier] = Some(barrier));
    let mut done = 0;
    while let Some(&block) = queue.get(done) {
        for from in skeleton.graph.preds(block) {
            if nearest[from].is_none() {
                nearest[from] = nearest[block];
                queue.push(from);
            }
        }
        done += 1;
    }
    nearest
}

struct Workgroup<'a> {
    module: &'a Module,
    body: &'a Body,
    size: [u32; 3],
}

impl Workgroup<'_> {
    /// Whether two invocations are shown to leave the block by different ways, or at different times.
    fn parts_at(&self, simulator: &Simulator<'_>, block: Block) -> bool {
        let last = self.size.iter().fold(1u32, |all, &side| all.saturating_mul(side)) - 1;
        let target = |inputs: Inputs<'_>| simulator.target(block, inputs);
        let trips = |inputs: Inputs<'_>| simulator.trips(block, MOST_TRIPS, inputs);
        self.differs((1..last.min(MOST_INVOCATIONS)).chain([last]), target)
            || self.differs([last].into_iter(), trips)
    }

    /// Whether one of these invocations is known to get another outcome than invocation 0.
    fn differs<T: PartialEq>(
        &self,
        others: impl Iterator<Item = u32>,
        outcome: impl Fn(Inputs<'_>) -> Option<T>,
    ) -> bool {
        let saw_id = Cell::new(false);
        let of = |index| outcome(&|inst| self.input(inst, index, &saw_id));
        let first = of(0).filter(|_| saw_id.get());
        first.is_some_and(|first| others.filter_map(of).any(|other| other != first))
    }

    /// What an invocation of the first workgroup reads.
    fn input(&self, inst: &Inst, index: u32, saw_id: &Cell<bool>) -> Option<u64> {
        let [x, y, _] = self.size;
        let id = match inst.op {
            Op::Builtin(BuiltIn::LocalInvocationId | BuiltIn::GlobalInvocationId, axis) => {
                *[index % x, index / x % y, index / x / y].get(usize::from(axis))?
            }
            Op::Builtin(BuiltIn::LocalInvocationIndex, _) => index,
            Op::Builtin(BuiltIn::SubgroupLocalInvocationId, _) => index % LEAST_SUBGROUP_SIZE,
            Op::Builtin(BuiltIn::WorkgroupId, _) => return Some(0),
            Op::Builtin(BuiltIn::WorkgroupSize, axis) => {
                return self.size.get(usize::from(axis)).map(|&side| side.into());
            }
            Op::SpecConstant(_) => return Some(1),
            Op::Load(_) => return self.push_constant(inst),
            _ => return None,
        };
        saw_id.set(true);
        Some(id.into())
    }

    /// Arguments are taken to be 1: a condition must be uniform whatever they are. The launch's size
    /// is left unknown, since nothing runs beyond it.
    fn push_constant(&self, load: &Inst) -> Option<u64> {
        let address = &self.body[load.args[0]];
        let (base, offset) = match address.op {
            Op::PtrAdd => (self.body[address.args[0]].op, self.body.as_const(address.args[1])?),
            op => (op, 0),
        };
        let Op::Global(global) = base else { return None };
        let is_within = |start: u32| offset.wrapping_sub(start.into()) < 12;
        (self.module[global].space == Space::PUSH_CONSTANT && !is_within(THREADS_OFFSET))
            .then_some(u64::from(!is_within(BASE_GROUP_OFFSET)))
    }
}
