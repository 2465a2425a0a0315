//! The interpreter of the Spirant compiler. Internal: any version may change it.
//!
//! It runs verified IR at any stage, so it is both the device for those who have none and the
//! oracle for passes. Each function is decoded on its first call (`decode`) and run by `execute`,
//! one invocation at a time; `schedule` brings invocations together at barriers and subgroup
//! operations.

mod access;
mod calls;
mod clock;
mod code;
mod decode;
mod execute;
mod fault;
mod layout;
mod loops;
mod machine;
mod memory;
mod narrow;
mod printf;
mod races;
mod report;
mod schedule;
mod subgroup;
mod word;

use spirant_ir::eval::Bits;
use spirant_ir::{Binding, Error, Frame, Func, Module, Result};

use crate::layout::Inputs;
use crate::machine::{Grid, Machine};
use crate::word::{Word, lane_bits, lane_words};

/// The most panic messages that a dispatch keeps. All are counted.
pub const MAX_PANICS: usize = 1024;
/// The most bytes of printed text that a dispatch keeps, counting 64 more for each message.
pub const MAX_PRINTED_BYTES: usize = 16 << 20;
/// The most bytes of one message. A longer one is cut and ends in `...`.
pub const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// The most findings that a dispatch keeps.
pub const MAX_FINDINGS: usize = 256;

/// How the interpreted device behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Invocations per subgroup: a power of two up to 128.
    pub subgroup_size: u32,
    /// Whether to look for faults and give them as [`Finding`]s. If not, a fault that leaves no
    /// way to go on is an error, and the others pass unseen.
    pub check: bool,
    /// Whether the buffers hold types without padding, so that an uninitialised byte that is
    /// written to one is a finding.
    pub plain_buffers: bool,
    /// Bytes of heap for each invocation.
    pub heap_size: u32,
    /// Bytes of stack for each invocation's recursive calls.
    pub stack_size: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            subgroup_size: 32,
            check: false,
            plain_buffers: false,
            heap_size: 16 << 20,
            stack_size: 1 << 20,
        }
    }
}

/// One dispatch of an entry point.
#[derive(Debug)]
pub struct Launch<'a> {
    /// The entry point's name.
    pub entry: &'a str,
    /// The number of workgroups along each axis.
    pub groups: [u32; 3],
    /// The push constants.
    pub push_constants: &'a [u8],
    /// The buffers, which are changed in place.
    pub buffers: Vec<(Binding, &'a mut [u8])>,
    /// How the device behaves.
    pub settings: Settings,
}

/// What a dispatch did, besides changing its buffers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Panics and printed text, in the order in which they happened.
    pub messages: Vec<Message>,
    /// The number of panics, kept or not.
    pub panic_count: u64,
    /// The number of prints past [`MAX_PRINTED_BYTES`].
    pub dropped_prints: u64,
    /// The faults that the checker found, one for each kind and place.
    pub findings: Vec<Finding>,
}

/// A panic, or printed text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// Whether it is a panic's.
    pub panic: bool,
    /// The global id of the invocation.
    pub invocation: [u32; 3],
    /// The text.
    pub text: String,
    /// The source file, or the empty string.
    pub file: String,
    /// From 1; 0 when unknown.
    pub line: u32,
    /// From 1; 0 when unknown.
    pub column: u32,
    /// For a panic in a module with debug information, its place and the calls that led there.
    pub frames: Vec<Frame>,
}

/// A fault in the program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// The global id of the first invocation that showed it.
    pub invocation: [u32; 3],
    /// What is wrong, starting in lower case and with no full stop.
    pub message: String,
    /// What happened at each place concerned, and the calls that led there, innermost first.
    pub places: Vec<(String, Vec<Frame>)>,
}

/// How a [`call`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Called {
    /// The results, one for each lane, each in exactly as many words as its type needs.
    Returned(Vec<Bits>),
    /// It aborted after these messages.
    Aborted(Vec<Message>),
}

/// Runs an entry point's workgroups, one after another.
pub fn dispatch(module: &Module, launch: Launch<'_>) -> Result<Outcome> {
    let Launch { entry, groups, push_constants, buffers, settings } = launch;
    let entry = (module.entries.iter().find(|found| found.name == entry))
        .ok_or_else(|| Error::invalid(format!("there is no entry point named `{entry}`")))?;
    let grid = Grid::new(groups, entry.workgroup_size, settings.subgroup_size)?;
    let inputs = Inputs { push_constants, buffers, ..Inputs::default() };
    let mut machine = Machine::new(module, settings, Some(grid), inputs)?;
    machine.run_grid(grid, entry.func, &[])?;
    Ok(machine.finish())
}

/// Runs the writer of an [`Op::Report`](spirant_ir::Op::Report) that a device recorded.
///
/// `memory` holds copies of the device's bytes at their addresses, which override the initial
/// values of globals. Nothing in it is trusted: the writer's steps and memory are bounded. The
/// message counts as a panic's if the writer itself reports one, and its invocation is zero.
pub fn write_message(
    module: &Module,
    writer: Func,
    args: &[u64],
    memory: &[(u64, &[u8])],
) -> Result<Message> {
    let args: Vec<_> = args.iter().map(std::slice::from_ref).collect();
    let args = argument_words(module, writer, &args)?;
    let inputs = Inputs { pieces: memory, ..Inputs::default() };
    Machine::new(module, Settings::default(), None, inputs)?.write_alone(writer, &args)
}

/// Calls a function as the only invocation of a dispatch, with one argument for each lane.
pub fn call(module: &Module, func: Func, args: &[Bits]) -> Result<Called> {
    let args: Vec<_> = args.iter().map(|arg| &arg[..]).collect();
    let args = argument_words(module, func, &args)?;
    let settings = Settings::default();
    let grid = Grid::new([1; 3], [1; 3], settings.subgroup_size)?;
    let mut machine = Machine::new(module, settings, Some(grid), Inputs::default())?;
    machine.run_grid(grid, func, &args)?;
    let Some(words) = machine.returned.take() else {
        return Ok(Called::Aborted(machine.finish().messages));
    };
    let mut words = words.iter().map(|word| word.bits);
    let lanes = lanes_of(&module[func].signature.results);
    Ok(Called::Returned(lanes.map(|ty| words.by_ref().take(lane_words(ty)).collect()).collect()))
}

fn lanes_of(types: &[spirant_ir::Type]) -> impl Iterator<Item = spirant_ir::Type> {
    types.iter().flat_map(|ty| std::iter::repeat_n(ty.element(), ty.lanes() as usize))
}

/// The registers that hold `args`, each cut or zero-extended to its parameter's width.
fn argument_words(module: &Module, func: Func, args: &[&[u64]]) -> Result<Vec<Word>> {
    let function = &module[func];
    let wanted = lanes_of(&function.signature.params).count();
    if wanted != args.len() {
        let (name, given) = (&function.name, args.len());
        return Err(Error::invalid(format!("`{name}` takes {wanted} arguments, not {given}")));
    }
    let mut words = Vec::new();
    for (ty, arg) in lanes_of(&function.signature.params).zip(args) {
        words.extend((0..lane_words(ty)).map(|n| {
            let spare = (64 * (n as u32 + 1)).saturating_sub(lane_bits(ty));
            Word::new(arg.get(n).map_or(0, |bits| bits & u64::MAX >> spare))
        }));
    }
    Ok(words)
}
