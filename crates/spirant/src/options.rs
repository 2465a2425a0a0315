//! What a caller can choose.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;

use spirant_passes::Settings;

use crate::{DebugInfo, Diagnostic};

/// An environment to compile for. Parse one from its name, such as `vulkan1.2`, the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target(pub(crate) spirant_ir::Target);

impl Default for Target {
    fn default() -> Self {
        Self(spirant_ir::Target::DEFAULT)
    }
}

impl Target {
    /// Whether it is `opencl32` or `opencl64`.
    pub fn is_opencl(self) -> bool {
        self.0.is_physical()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name)
    }
}

impl FromStr for Target {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self, Diagnostic> {
        spirant_ir::Target::named(name).map(Self).ok_or_else(|| {
            let known: Vec<_> = spirant_ir::Target::ALL.iter().map(|target| target.name).collect();
            Diagnostic::usage(format!(
                "there is no target `{name}`; there are {}",
                known.join(", ")
            ))
        })
    }
}

/// Shows the IR after a pass, for debugging. The names of passes and the IR's text may change in
/// any version.
#[derive(Clone)]
pub struct Dump {
    pub(crate) after: String,
    pub(crate) sink: Arc<dyn Fn(&str) + Send + Sync>,
}

impl Dump {
    /// Gives `sink` the IR after each run of the pass with this name, `read` or `all`.
    pub fn after(pass: &str, sink: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { after: pass.to_owned(), sink: Arc::new(sink) }
    }
}

impl fmt::Debug for Dump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dump").field("after", &self.after).finish_non_exhaustive()
    }
}

/// How to compile. Start from the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What the output may use.
    pub target: Target,
    /// The one kernel to compile; in LLVM IR, any defined function. With none, every kernel.
    pub entry: Option<String>,
    /// Replaces the workgroup size that the source asks for.
    pub workgroup_size: Option<[u32; 3]>,
    /// Lets the host change the workgroup size of a kernel for which neither the source nor
    /// `workgroup_size` fixes one. It applies to a module of one kernel, but not to WebGPU.
    pub resizable_workgroup: bool,
    /// Promises the number of invocations in every launch of a module of one kernel. An OpenCL C
    /// kernel then runs on any OpenCL device, even if its workgroup size does not divide that.
    #[doc(hidden)]
    pub launch_size: Option<[u32; 3]>,
    /// Bytes for each `local` pointer parameter, in order. Only OpenCL lets a launch choose them.
    pub local_sizes: Vec<u32>,
    /// Whether Rust's subgroup operations are the OpenCL device's, as they are by default. If not,
    /// each invocation is a subgroup of its own, and the device need have no extension for them.
    pub subgroups: bool,
    /// Bytes of stack for each invocation's recursive calls.
    pub stack_size: u32,
    /// Bytes of heap for each invocation.
    pub heap_size: u32,
    /// Whether a failed check is a panic. If not, a kernel that would panic is undefined.
    pub checks: bool,
    /// Whether a panic is printed through `DebugPrintf`, and not recorded in a buffer. It is for
    /// Vulkan hosts that bind none.
    pub print_panics: bool,
    /// How much of the input's debug information the output has. With any, panics have backtraces.
    pub debug_info: DebugInfo,
    /// Whether the source files that the input names are read from the disk: for their text in full
    /// debug information, and for the line of each instruction in an `asm!`. The text that the
    /// input holds is always taken.
    pub read_sources: bool,
    /// Starts of source paths, each with what the output has in its place. The last match counts.
    pub remap_paths: Vec<(String, String)>,
    /// Whether a device may fuse and reorder float operations, as it may in GLSL.
    pub fast_math: bool,
    /// The most threads that compile a module's kernels; with none, one for each core. The result
    /// does not depend on it.
    pub jobs: Option<NonZeroUsize>,
    /// Whether to verify the IR after every pass. On by default in debug builds.
    pub verify: bool,
    /// Shows the IR on the way.
    pub dump: Option<Dump>,
    /// Has the interpreter run the IR as it is after this pass, for debugging. `simplify` means its
    /// first run, and `simplify:2` its second.
    #[doc(hidden)]
    pub stop_after: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        let Settings { stack_size, heap_size, checks, workgroup_size, target, .. } =
            Settings::default();
        Self {
            target: Target(target),
            entry: None,
            workgroup_size,
            resizable_workgroup: false,
            launch_size: None,
            local_sizes: Vec::new(),
            subgroups: true,
            stack_size,
            heap_size,
            checks,
            print_panics: false,
            debug_info: DebugInfo::None,
            read_sources: false,
            remap_paths: Vec::new(),
            fast_math: false,
            jobs: None,
            verify: cfg!(debug_assertions),
            dump: None,
            stop_after: None,
        }
    }
}

impl Options {
    /// The pass that `stop_after` names, and which of its runs, from 1.
    pub(crate) fn last_pass(&self) -> Option<(&str, usize)> {
        let text = self.stop_after.as_deref()?;
        let counted = text.split_once(':').and_then(|(name, run)| Some((name, run.parse().ok()?)));
        counted.or(Some((text, 1)))
    }

    pub(crate) fn settings(&self) -> Settings {
        let target = self.target.0;
        Settings {
            target,
            workgroup_size: self.workgroup_size,
            resizable_workgroup: self.resizable_workgroup
                && (target.has_spec_constants || target.is_physical()),
            launch_size: self.launch_size,
            local_sizes: self.local_sizes.clone(),
            subgroups: self.subgroups,
            stack_size: self.stack_size,
            heap_size: self.heap_size,
            checks: self.checks,
            fast_math: self.fast_math,
            read_sources: self.read_sources,
            is_interpreted: false,
            print_panics: self.print_panics,
            debug: self.debug_level(),
        }
    }
}
