//! What passes share besides the module.

use spirant_ir::debug::Level;
use spirant_ir::{Error, Symbol, Target};
use spirant_reflect::Kernel;

use crate::common::{Element, Stack};
use crate::library::Written;
use crate::memory::{Heap, Placement};
use crate::panics::{Recorder, Writers};

/// What the user chose.
#[derive(Clone, Debug)]
pub struct Settings {
    /// What the output may use.
    pub target: Target,
    /// Replaces the workgroup size that the source asks for.
    pub workgroup_size: Option<[u32; 3]>,
    /// Whether the host may change a workgroup size that nothing fixes.
    pub resizable_workgroup: bool,
    /// The one launch size that a direct OpenCL kernel is for, if it is known.
    pub launch_size: Option<[u32; 3]>,
    /// Bytes for each parameter that points to workgroup memory, where the host cannot choose.
    pub local_sizes: Vec<u32>,
    /// Whether an OpenCL device has subgroup operations that only some lanes may reach.
    pub subgroups: bool,
    /// Bytes of stack for each invocation's recursive calls.
    pub stack_size: u32,
    /// Bytes of heap for each invocation.
    pub heap_size: u32,
    /// Whether a failed check is a panic. If not, checks are assumed to pass.
    pub checks: bool,
    /// Whether float operations may be fused and reordered.
    pub fast_math: bool,
    /// Whether the source files that the input names may be read.
    pub read_sources: bool,
    /// Whether the interpreter will run the result, in place of a driver.
    pub is_interpreted: bool,
    /// Whether panics go to `DebugPrintf`, and not to a buffer.
    pub print_panics: bool,
    /// How much debug information is wanted.
    pub debug: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            target: Target::DEFAULT,
            workgroup_size: None,
            resizable_workgroup: false,
            launch_size: None,
            local_sizes: Vec::new(),
            subgroups: true,
            stack_size: 16 << 10,
            heap_size: 64 << 10,
            checks: true,
            fast_math: false,
            read_sources: false,
            is_interpreted: false,
            print_panics: false,
            debug: Level::None,
        }
    }
}

/// The state of one entry point's compilation.
#[derive(Default)]
pub struct Context {
    /// What the user chose.
    pub settings: Settings,
    /// What the host will need to know, as far as passes have decided it.
    pub kernel: Kernel,
    /// Things that compile but look wrong.
    pub warnings: Vec<Error>,
    /// The kernel's function, or its descriptor.
    pub root: Option<Symbol>,
    /// The library's routines, which the entries of one input may share.
    pub routines: Written,
    pub(crate) bindings: u32,
    pub(crate) elements: Vec<Element>,
    pub(crate) heap: Option<Heap>,
    pub(crate) arena: Option<Placement>,
    pub(crate) stack: Option<Stack>,
    pub(crate) writers: Writers,
    pub(crate) recorder: Recorder,
}

impl Context {
    /// The state before any pass has run on the kernel `root`, which the host will call `name`.
    pub fn new(settings: Settings, name: &str, root: Symbol) -> Self {
        let mut context = Self { settings, root: Some(root), ..Self::default() };
        let Settings { debug, print_panics, .. } = context.settings;
        context.recorder.tells_places = debug != Level::None || print_panics;
        context.kernel.name = name.to_owned();
        context
    }

    pub(crate) fn next_binding(&mut self) -> u32 {
        self.bindings += 1;
        self.bindings - 1
    }
}
