//! The last resort, for code in which invocations may part at a decision and yet come to the same
//! barrier. The living cannot tell the dead anything on the way, since that takes barriers too.
//!
//! So all barriers become one, at the head of a new loop. Each invocation goes there with the number
//! of the place where it is to go on. One that has aborted or returned keeps coming back, until all have.

use rustc_hash::{FxHashMap, FxHashSet};
use spirant_ir::analysis::{Cfg, Dominators};
use spirant_ir::{
    Access, Args, Block, Body, Builder, Edge, Exit, Inst, IntCond, Module, Op, Table, Terminator,
    Type, Value,
};

use super::publish::Channel;
use crate::common::ssa;
use crate::control::graph::{Graph, split};
use crate::control::skeleton::{Role, Skeleton};

/// The most steps of the search. With no answer by then, the last resort is taken.
const MOST_STEPS: usize = 1 << 22;

/// Whether two arms of one of the decisions can lead to one barrier, or to the end, past no other.
pub fn arms_may_meet(
    body: &Body,
    skeleton: &Skeleton,
    mut decisions: impl Iterator<Item = Block>,
) -> bool {
    let (graph, roles, mut steps) = (&skeleton.graph, &skeleton.roles, 0);
    // None stands for the end.
    let onward = |point: Block| {
        let live = body[point].term.successors().filter(|&to| roles[to] != Role::Doomed);
        live.map(|to| skeleton.next[to])
    };
    decisions.any(|decision| {
        // A barrier in the decision's loop is another one in the next iteration.
        let header = graph.innermost(decision);
        let mut work: Vec<_> = onward(decision).map(|arm| (arm, arm, false)).collect();
        let mut arms = FxHashMap::default();
        while let Some((arm, point, is_later)) = work.pop() {
            let inner = point.and_then(|point| graph.innermost(point));
            let loops = std::iter::successors(inner, |&it| graph.outer[it]);
            let is_inside = loops.inspect(|_| steps += 1).any(|it| Some(it) == header);
            let is_later = is_inside && (is_later || point == header);
            steps += 1;
            match arms.insert((point, is_later), arm) {
                _ if steps > MOST_STEPS => return true,
                Some(other) if other != arm => return true,
                Some(_) => {}
                None => {
                    let passed = point.filter(|&point| roles[point] != Role::Barrier);
                    work.extend(passed.into_iter().flat_map(onward).map(|to| (arm, to, is_later)));
                }
            }
        }
        false
    })
}

/// Afterwards nothing aborts, and only `exit` leads to the end.
pub fn meet_in_one_place(
    module: &mut Module,
    body: &mut Body,
    skeleton: &Skeleton,
    channel: &mut Channel,
    exit: &Edge,
) {
    // Its parameters are where to go on, which is 0 for nowhere, and the function's results.
    let meeting = body.add_block(&[Type::I32]);
    let results: Args = exit.args.iter().map(|&it| body.add_param(meeting, body.ty(it))).collect();
    let arrive = |body: &mut Body, number: u64, results: &[Value]| {
        Edge::new(meeting, &[&[body.constant(Type::I32, number)], results].concat())
    };
    let (graph, mut kinds) = (&skeleton.graph, FxHashSet::default());
    let mut ways = Ways::new(body, skeleton);
    // To head the loop, it must also come before all else.
    let rest = split(body, Block::ENTRY, 0);
    let first = ways.add(body, graph, Block::ENTRY, rest.into());
    body[Block::ENTRY].term.edges[0] = arrive(body, first, &exit.args);
    for &block in &graph.cfg.order {
        let term = body[block].term.clone();
        let barrier = body[block].insts.first().copied().filter(|&it| {
            skeleton.roles[block] == Role::Barrier
                && body[it].op == Op::Spirv(spirv::Op::ControlBarrier)
        });
        let edge = match (barrier, &term.exit) {
            (Some(barrier), _) => {
                body[block].insts.clear();
                if kinds.insert(body[barrier].args.clone()) {
                    body[meeting].insts.push(barrier);
                }
                let number = ways.add(body, graph, block, term.edges[0].clone());
                arrive(body, number, &exit.args)
            }
            (_, Exit::Return) => arrive(body, 0, &term.args),
            (_, Exit::Abort) => arrive(body, 0, &exit.args),
            _ => continue,
        };
        body[block].term = Terminator::jump(edge, term.loc);
    }

    let (number, again) = (body[meeting].params[0], arrive(body, 0, &results));
    let mut b = Builder::new(body, meeting);
    let is_done = b.icmp_imm(IntCond::Eq, number, 0);
    channel.exchange(module, &mut b, is_done, None, &Edge::new(exit.to, &results));
    b.switch(number, again, ways.outermost);
    for (header, cases) in
        ways.headers.into_iter().map(|it| (it, std::mem::take(&mut ways.cases[it])))
    {
        let (number, rest) =
            (body[header].params[body[header].params.len() - 1], split(body, header, 0));
        Builder::new(body, header).switch(number, rest, cases);
    }
    carry_values(body);
}

/// The ways back from the meeting. Each enters a loop by its header, so that loops keep their shape
/// and subgroups reconverge in them as before.
#[derive(Default)]
struct Ways {
    count: u64,
    /// Those of loops with barriers. The last parameter of each is where to go on, or 0.
    headers: Vec<Block>,
    cases: Table<Block, Vec<(u64, Edge)>>,
    outermost: Vec<(u64, Edge)>,
}

impl Ways {
    fn new(body: &mut Body, skeleton: &Skeleton) -> Self {
        let headers: Vec<_> =
            skeleton.with_role(Role::Start).filter(|&it| it != Block::ENTRY).collect();
        let zero = body.constant(Type::I32, 0);
        for &header in &headers {
            body.add_param(header, Type::I32);
            for &(from, n) in &skeleton.graph.cfg.preds[header] {
                body[from].term.edges[n as usize].args.push(zero);
            }
        }
        Self { headers, ..Self::default() }
    }

    /// Gives the number of a new way, which ends in an edge that left `block`.
    fn add(&mut self, body: &mut Body, graph: &Graph, block: Block, mut edge: Edge) -> u64 {
        self.count += 1;
        let number = body.constant(Type::I32, self.count);
        for header in std::iter::successors(graph.innermost(block), |&it| graph.outer[it]) {
            let kept = &body[header].params[..body[header].params.len() - 1];
            let outer = Edge::new(header, &[kept, &[number]].concat());
            self.cases[header].push((self.count, std::mem::replace(&mut edge, outer)));
        }
        self.outermost.push((self.count, edge));
        self.count
    }
}

/// Restores SSA. Unlike [`repair`](crate::control::repair), it can carry values round a loop.
fn carry_values(body: &mut Body) {
    const ACCESS: Access = Access::aligned(4);
    let cfg = Cfg::new(body);
    let (dominators, mut homes) = (Dominators::new(&cfg), Table::<Value, Block>::default());
    for &block in &cfg.order {
        body[block].params.iter().chain(&body[block].insts).for_each(|&it| homes[it] = block);
    }
    // The operands of an address are read again after they have been replaced.
    let original = body.values.clone();
    let (mut variables, mut all) = (Table::<Value, Option<Value>>::default(), Vec::new());
    for &block in &cfg.order {
        let is_out_of_reach = |value: Value| !dominators.dominates(homes[value], block);
        let mut reload = |b: &mut Builder<'_>, value: Value| {
            if !is_out_of_reach(value) {
                return value;
            }
            let ty = b.ty(value);
            let variable = *variables[value].get_or_insert_with(|| {
                all.push(b.body.values.push(Inst::new(Op::Param, ty, &[])));
                all[all.len() - 1]
            });
            b.emit(Op::Load(ACCESS), ty, &[variable])
        };
        let insts = std::mem::take(&mut body[block].insts);
        let mut b = Builder::new(body, block);
        for value in insts {
            for n in 0..b.body[value].args.len() {
                let arg = b.body[value].args[n];
                b.body[value].args[n] = match original[arg] {
                    // An address cannot be a parameter.
                    Inst { op: op @ Op::Element(_), ty, ref args, .. } if is_out_of_reach(arg) => {
                        let index = reload(&mut b, args[1]);
                        b.emit(op, ty, &[args[0], index])
                    }
                    _ => reload(&mut b, arg),
                };
            }
            b.body[block].insts.push(value);
        }
        let mut term = std::mem::take(&mut b.body[block].term);
        term.uses_mut().for_each(|arg| *arg = reload(&mut b, *arg));
        body[block].term = term;
    }
    for &block in &cfg.order {
        let insts = std::mem::take(&mut body[block].insts);
        let params = body[block].params.clone().into_iter().map(|it| (it, false));
        let mut b = Builder::new(body, block);
        for (value, is_inst) in params.chain(insts.into_iter().map(|it| (it, true))) {
            b.body[block].insts.extend(is_inst.then_some(value));
            if let Some(variable) = variables[value] {
                b.emit(Op::Store(ACCESS), Type::VOID, &[variable, value]);
            }
        }
    }
    ssa::construct(body, &all);
}
