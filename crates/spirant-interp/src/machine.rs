//! The state of a dispatch and of its invocations.

use std::rc::Rc;

use spirant_ir::{Error, Frame, Func, Module, Op, Properties, Result, Table};
use spirv::BuiltIn;

use crate::clock::View;
use crate::code::Code;
use crate::fault::{Cause, Fault, Findings, Place, frames};
use crate::layout::Inputs;
use crate::memory::{Holdings, Memory, WRITER};
use crate::races::{Races, Site};
use crate::word::Word;
use crate::{Finding, Message, Outcome, Settings};

const MAX_WORKGROUP_SIZE: u32 = 1 << 16;

/// The shape of a dispatch. Invocations are numbered through it, one workgroup after another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    groups: [u32; 3],
    size: [u32; 3],
    pub group_count: u32,
    pub group_len: u32,
    pub subgroup_len: u32,
}

impl Grid {
    pub fn new(groups: [u32; 3], size: [u32; 3], subgroup_len: u32) -> Result<Self> {
        let product = |counts: [u32; 3]| counts.into_iter().fold(1, u32::saturating_mul);
        let (group_count, group_len) = (product(groups), product(size));
        if !subgroup_len.is_power_of_two() || subgroup_len > 128 {
            let message =
                format!("the subgroup size {subgroup_len} is not a power of two up to 128");
            return Err(Error::invalid(message));
        }
        if !(1..=MAX_WORKGROUP_SIZE).contains(&group_len) {
            let message = format!("a workgroup must have 1 to {MAX_WORKGROUP_SIZE} invocations");
            return Err(Error::unsupported(message));
        }
        if group_count.saturating_mul(group_len) >= WRITER {
            let message = format!("the interpreter runs fewer than {WRITER} invocations at once");
            return Err(Error::unsupported(message));
        }
        Ok(Self { groups, size, group_count, group_len, subgroup_len })
    }

    pub fn global_id(&self, who: u32) -> [u32; 3] {
        let group = coordinates(who / self.group_len, self.groups);
        let local = coordinates(who % self.group_len, self.size);
        std::array::from_fn(|axis| group[axis] * self.size[axis] + local[axis])
    }

    pub fn builtin(&self, who: u32, builtin: BuiltIn, component: u8) -> Option<u32> {
        let axis = |values: [u32; 3]| values.get(usize::from(component)).copied();
        let local = who % self.group_len;
        let lane = local % self.subgroup_len;
        let all = u128::MAX >> (128 - self.subgroup_len);
        let (own, below) = (1u128 << lane, (1u128 << lane) - 1);
        let mask = |mask: u128| Some((mask & all).checked_shr(32 * u32::from(component))? as u32);
        match builtin {
            BuiltIn::GlobalInvocationId => axis(self.global_id(who)),
            BuiltIn::LocalInvocationId => axis(coordinates(local, self.size)),
            BuiltIn::LocalInvocationIndex => Some(local),
            BuiltIn::WorkgroupId => axis(coordinates(who / self.group_len, self.groups)),
            BuiltIn::NumWorkgroups => axis(self.groups),
            BuiltIn::WorkgroupSize => axis(self.size),
            BuiltIn::SubgroupSize => Some(self.subgroup_len),
            BuiltIn::SubgroupLocalInvocationId => Some(lane),
            BuiltIn::SubgroupId => Some(local / self.subgroup_len),
            BuiltIn::NumSubgroups => Some(self.group_len.div_ceil(self.subgroup_len)),
            BuiltIn::SubgroupEqMask => mask(own),
            BuiltIn::SubgroupGeMask => mask(!below),
            BuiltIn::SubgroupGtMask => mask(!(below | own)),
            BuiltIn::SubgroupLeMask => mask(below | own),
            BuiltIn::SubgroupLtMask => mask(below),
            _ => None,
        }
    }
}

fn coordinates(index: u32, [x, y, _]: [u32; 3]) -> [u32; 3] {
    [index % x, index / x % y, index / x / y]
}

/// A call in progress.
pub(crate) struct Activation {
    pub code: Rc<Code>,
    /// The instruction that is running, or that will run next after a time slice.
    pub pc: usize,
    /// Where its registers start.
    pub base: usize,
    /// The stack objects of its callers.
    pub outer_objects: usize,
    /// The bytes of stack that recursion has used, up to and with this call.
    pub stack_bytes: u64,
    /// The calls that led to it, once the race detector has asked.
    pub caller: Option<Site>,
}

impl Activation {
    pub fn place(&self) -> Place {
        Place(self.code.func, self.code.locs[self.pc])
    }
}

/// An invocation, apart from its registers.
#[derive(Default)]
pub(crate) struct Thread {
    /// Its number in the [`Grid`].
    pub who: u32,
    pub calls: Vec<Activation>,
    /// How many times each function is among `calls`.
    pub depths: Table<Func, u32>,
    pub held: Holdings,
    pub view: View,
}

impl Thread {
    /// Where it is, and the calls that led there.
    pub fn chain(&self) -> impl Iterator<Item = Place> {
        self.calls.iter().rev().map(Activation::place)
    }

    pub fn place(&self) -> Place {
        self.chain().next().unwrap_or_default()
    }
}

#[derive(Default)]
pub(crate) struct Invocation {
    pub regs: Vec<Word>,
    pub thread: Thread,
}

pub(crate) struct Machine<'a> {
    pub module: &'a Module,
    pub settings: Settings,
    /// None when a writer runs for a device.
    pub grid: Option<Grid>,
    pub memory: Memory<'a>,
    pub codes: Table<Func, Option<Rc<Code>>>,
    /// Whether invocations can wait for each other, so that their progress must be compared.
    pub count_loops: bool,
    /// Whether mistakes are looked for now. They never are in a writer.
    pub check: bool,
    /// Whether the operations are a device's own, with no result for some operands.
    pub is_legal: bool,
    /// Jumps and calls left in this time slice.
    pub fuel: i64,
    /// How many times the clock was read.
    pub ticks: u64,
    pub races: Races,
    pub findings: Findings,
    pub outcome: Outcome,
    pub printed_bytes: usize,
    /// The message that a writer is writing, and its text so far.
    pub draft: Option<(Message, Vec<u8>)>,
    /// The results of the last invocation that returned.
    pub returned: Option<Vec<Word>>,
}

impl<'a> Machine<'a> {
    pub fn new(
        module: &'a Module,
        settings: Settings,
        grid: Option<Grid>,
        inputs: Inputs<'a>,
    ) -> Result<Self> {
        let mut insts = module.bodies().flat_map(|(_, body)| body.values.values());
        let count_loops = grid.is_some_and(|grid| grid.group_len > 1)
            && insts.any(|inst| matches!(inst.op, Op::Spirv(_)));
        let memory = Memory::new(module, settings.check, inputs);
        Ok(Self {
            module,
            settings,
            grid,
            memory: memory.map_err(|fault| error(fault, Vec::new()))?,
            codes: Table::default(),
            count_loops,
            check: settings.check,
            is_legal: module.properties.contains(Properties::LEGAL),
            fuel: 0,
            ticks: 0,
            races: Races::default(),
            findings: Findings::default(),
            outcome: Outcome::default(),
            printed_bytes: 0,
            draft: None,
            returned: None,
        })
    }

    pub fn finish(self) -> Outcome {
        Outcome { findings: self.findings.list, ..self.outcome }
    }

    pub fn global_id(&self, who: u32) -> [u32; 3] {
        self.grid.map_or([0; 3], |grid| grid.global_id(who))
    }

    /// Accounts for a fault of invocation `who`: as a panic, a finding, or an error that ends all.
    pub fn blame(&mut self, fault: Fault, who: u32, chain: &[Place]) -> Result<()> {
        let (module, invocation) = (self.module, self.global_id(who));
        let place = chain.first().copied().unwrap_or_default();
        match fault.0.0 {
            Cause::Stack => {
                if self.wants_message(true) {
                    let (text, frames) = (fault.0.1, self.backtrace(chain.iter().copied()));
                    self.keep(Message { text, frames, ..self.blank_message(who, place, true) });
                }
            }
            Cause::Mistake(mistake) if self.settings.check => {
                self.findings.add(module, mistake, [place; 2], || Finding {
                    invocation,
                    message: fault.0.1,
                    places: vec![("here".to_owned(), frames(module, chain.iter().copied()))],
                });
            }
            _ => return Err(error(fault, frames(module, chain.iter().copied()))),
        }
        Ok(())
    }
}

pub(crate) fn error(fault: Fault, frames: Vec<Frame>) -> Error {
    let error = match *fault.0 {
        (Cause::Mistake(_), message) => Error::invalid(message),
        (_, message) => Error::unsupported(message),
    };
    Error { frames, ..error }
}

/// An invocation's id as messages show it.
pub(crate) fn show([x, y, z]: [u32; 3]) -> String {
    format!("invocation ({x}, {y}, {z})")
}
