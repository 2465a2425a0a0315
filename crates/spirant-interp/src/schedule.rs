//! Runs workgroups one after another, and their invocations in turns.
//!
//! An invocation runs alone until it needs others or its time slice ends. Which ones then meet is
//! decided by their progress (see [`Code::progress`](crate::code::Code::progress)): in a subgroup,
//! those that are furthest behind go first, so all that can still reach an operation in the same
//! call and iteration have reached it by the time it runs. That is maximal reconvergence.

use std::ops::Range;

use spirant_ir::{Func, Op, Order, Result};

use crate::Finding;
use crate::calls::Stop;
use crate::clock::Clock;
use crate::code::Other;
use crate::fault::{Fault, MAX_CALLS_SHOWN, Mistake, frames};
use crate::machine::{Grid, Invocation, Machine, Thread, show};
use crate::memory::Class;
use crate::races::order_of;
use crate::subgroup::{self, Member};
use crate::word::Word;

/// Jumps and calls in one time slice.
const SLICE: i64 = 1 << 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Unborn,
    Ready,
    /// At this one of its function's `others`, which concerns its subgroup.
    InSubgroup(u32),
    /// At this one of its function's `others`, a barrier for the workgroup.
    AtBarrier(u32),
    Returned,
    /// It panicked or faulted, and nobody waits for it.
    Aborted,
}

#[derive(Default)]
struct Lane {
    state: State,
    /// Only while it is live, so that a kernel with no barriers needs just one.
    invocation: Invocation,
    /// As of its last stop.
    progress: Vec<u64>,
}

impl Lane {
    /// The operation that it waits at, and its frame.
    fn waiting(&mut self) -> Option<(&Other, &mut [Word])> {
        let (State::InSubgroup(n) | State::AtBarrier(n)) = self.state else { return None };
        let top = self.invocation.thread.calls.last()?;
        Some((&top.code.others[n as usize], &mut self.invocation.regs[top.base..]))
    }

    fn resume(&mut self) {
        self.invocation.thread.advance();
        self.state = State::Ready;
    }

    fn note_progress(&mut self) {
        self.progress.clear();
        for call in &self.invocation.thread.calls {
            call.code.progress(call.pc, &self.invocation.regs[call.base..], &mut self.progress);
        }
    }
}

impl Machine<'_> {
    pub fn run_grid(&mut self, grid: Grid, func: Func, args: &[Word]) -> Result<()> {
        let objects = self.memory.objects.iter().enumerate();
        let shared: Vec<_> =
            objects.filter(|(_, o)| o.class == Class::Workgroup).map(|(n, _)| n).collect();
        let mut lanes: Vec<_> = (0..grid.group_len).map(|_| Lane::default()).collect();
        let mut spare = Vec::new();
        for first in (0..grid.group_count).map(|group| group * grid.group_len) {
            shared.iter().for_each(|&object| self.memory.renew(object));
            lanes.iter_mut().for_each(|lane| lane.state = State::Unborn);
            let mut has_diverged = false;
            loop {
                for (who, lane) in (first..).zip(&mut lanes) {
                    if lane.state == State::Unborn {
                        lane.invocation = spare.pop().unwrap_or_default();
                        let thread = &mut lane.invocation.thread;
                        (thread.who, thread.held.owner, lane.state) = (who, who, State::Ready);
                        if let Err(fault) = self.start(&mut lane.invocation, func, args) {
                            self.stop(lane, fault)?;
                        }
                    }
                    if lane.state == State::Ready {
                        self.take_turn(lane)?;
                        if matches!(lane.state, State::Returned | State::Aborted) {
                            self.end(&mut lane.invocation.thread);
                            spare.push(std::mem::take(&mut lane.invocation));
                        }
                    }
                }
                let len = grid.subgroup_len as usize;
                for (first, subgroup) in (first..).step_by(len).zip(lanes.chunks_mut(len)) {
                    self.meet(subgroup, first, grid.subgroup_len)?;
                }
                if lanes.iter().any(|lane| lane.state == State::Ready) {
                    continue;
                }
                let is_at_barrier = |lane: &Lane| matches!(lane.state, State::AtBarrier(_));
                let Some(waiter) = lanes.iter().position(is_at_barrier) else { break };
                // What follows a divergent barrier is out of step as a matter of course.
                has_diverged = has_diverged || self.check && self.diverges(&lanes, first, waiter);
                let mut waiters: Vec<_> =
                    lanes.iter_mut().filter(|lane| is_at_barrier(lane)).collect();
                self.synchronise(&mut waiters, first..first + grid.group_len);
            }
        }
        Ok(())
    }

    fn take_turn(&mut self, lane: &mut Lane) -> Result<()> {
        self.fuel = SLICE;
        lane.state = loop {
            match self.run(&mut lane.invocation) {
                Ok(Stop::Reporting(n)) => self.report(&mut lane.invocation, n)?,
                Ok(Stop::Returned) => break State::Returned,
                Ok(Stop::Aborted) => break State::Aborted,
                Ok(Stop::Yielded) => break State::Ready,
                Ok(Stop::Waiting(n)) => break State::InSubgroup(n),
                Err(fault) => return self.stop(lane, fault),
            }
        };
        if let (State::InSubgroup(n), Some((other, regs))) = (lane.state, lane.waiting()) {
            let is_barrier = other.op == Op::Spirv(spirv::Op::ControlBarrier);
            let scope = other.args.first().map(|scope| scope.get(regs).bits);
            if is_barrier && scope != Some(spirv::Scope::Subgroup as u64) {
                lane.state = State::AtBarrier(n);
            }
        }
        if self.count_loops {
            lane.note_progress();
        }
        Ok(())
    }

    fn stop(&mut self, lane: &mut Lane, fault: Fault) -> Result<()> {
        let thread = &lane.invocation.thread;
        let chain: Vec<_> = thread.chain().take(MAX_CALLS_SHOWN).collect();
        lane.state = State::Aborted;
        self.blame(fault, thread.who, &chain)
    }

    /// Runs the earliest operation that a subgroup waits at, unless a lane may yet come to it.
    fn meet(&mut self, lanes: &mut [Lane], first: u32, size: u32) -> Result<()> {
        let is_waiting = |lane: &Lane| matches!(lane.state, State::InSubgroup(_));
        let waiters = (0..lanes.len()).filter(|&n| is_waiting(&lanes[n]));
        let Some(leader) = waiters.min_by_key(|&n| &lanes[n].progress) else { return Ok(()) };
        let earliest = &lanes[leader].progress;
        if lanes.iter().any(|lane| lane.state == State::Ready && lane.progress <= *earliest) {
            return Ok(());
        }
        let tangle = (0..lanes.len())
            .filter(|&n| is_waiting(&lanes[n]) && lanes[n].progress == *earliest)
            .fold(0u128, |tangle, n| tangle | 1 << n);
        let (State::InSubgroup(n), Some(top)) =
            (lanes[leader].state, lanes[leader].invocation.thread.calls.last())
        else {
            return Ok(());
        };
        let code = top.code.clone();
        let other = &code.others[n as usize];
        let who = first..first + lanes.len() as u32;
        let tangle = (0..).zip(lanes).filter(|(index, _)| tangle >> index & 1 == 1);
        let (indices, mut tangle): (Vec<u32>, Vec<_>) = tangle.unzip();
        if other.op == Op::Spirv(spirv::Op::ControlBarrier) {
            self.synchronise(&mut tangle, who);
            return Ok(());
        }
        let members = indices.into_iter().zip(&mut tangle);
        let members =
            members.filter_map(|(index, lane)| Some(Member { index, regs: lane.waiting()?.1 }));
        if let Err(fault) = subgroup::run(other, &mut members.collect::<Vec<_>>(), size) {
            return self.stop(tangle[0], fault);
        }
        tangle.into_iter().for_each(Lane::resume);
        Ok(())
    }

    /// Lets lanes through a barrier, after which each knows all that the invocations `who` did.
    fn synchronise(&mut self, lanes: &mut [&mut Lane], who: Range<u32>) {
        if self.check {
            let semantics =
                lanes[0].waiting().and_then(|(other, regs)| Some(other.args.get(2)?.get(regs)));
            let is_fence = semantics.is_some_and(|word| order_of(word.bits) != Order::Relaxed);
            let mut known = Clock::default();
            self.races.stamp(&mut known, who);
            for Thread { who, view, .. } in lanes.iter_mut().map(|lane| &mut lane.invocation.thread)
            {
                if is_fence {
                    self.races.fence(Order::Acquire, *who, view);
                }
                known.join(&view.known);
            }
            for Thread { view, .. } in lanes.iter_mut().map(|lane| &mut lane.invocation.thread) {
                view.known.set(&known);
                if is_fence {
                    view.released.set(&known);
                }
            }
        }
        lanes.iter_mut().for_each(|lane| lane.resume());
    }

    /// Whether some invocation is not at the barrier where `lanes[waiter]` is. That is a finding.
    fn diverges(&mut self, lanes: &[Lane], first: u32, waiter: usize) -> bool {
        let here = &lanes[waiter];
        let is_absent = |lane: &Lane| match lane.state {
            State::Aborted => false,
            State::AtBarrier(_) => lane.progress != here.progress,
            _ => true,
        };
        let Some(absent) = lanes.iter().position(is_absent) else { return false };
        let [own, other] = [waiter, absent].map(|n| self.global_id(first + n as u32));
        let (module, thread, stray) = (self.module, &here.invocation.thread, &lanes[absent]);
        let mut places =
            vec![(format!("{} waits here", show(own)), frames(module, thread.chain()))];
        let (why, place) = if stray.state == State::Returned {
            ("returns without reaching it", thread.place())
        } else {
            let stray = &stray.invocation.thread;
            places.push((format!("{} waits here", show(other)), frames(module, stray.chain())));
            let spots = |thread: &Thread| -> Vec<_> {
                thread.calls.iter().map(|call| (call.code.func, call.pc)).collect()
            };
            let (own, other) = (spots(thread), spots(stray));
            let why = if own == other {
                "reaches it in another iteration of a loop"
            } else if own.last() == other.last() {
                "reaches it through other calls"
            } else {
                "waits at another barrier"
            };
            (why, stray.place())
        };
        let message = format!("only some of a workgroup reach this barrier: {} {why}", show(other));
        let finding = || Finding { invocation: own, message, places };
        self.findings.add(module, Mistake::Barrier, [thread.place(), place], finding);
        true
    }
}
